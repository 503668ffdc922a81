"""Undo on the practice table, where the camera sees every toy that has moved since."""

import re

from playwright.sync_api import expect

from tests.browser.crowds import play_on
from tests.browser.screens import cut, serious
from tests.browser.test_room import practice
from tests.tools import until


def test_undo_across_the_computers_move_asks_its_toys_back(visit):
    player = practice(visit, seed=2)
    page, session = player.page, player.room.session
    page.emulate_media(reduced_motion="reduce")
    player.set_side("Who plays Blue", "easy")

    def play_until(reached):
        while page.locator(".alert.task").count() or not reached(session.now.state.play):
            play_on(player)
        player.room.live.catch_up()
        return session.now

    def places(now):
        return {n: figure.at for n, figure in now.state.figures.items() if figure.active}

    before = play_until(lambda play: play.step == "arrow")
    after = play_until(lambda play: play.turn == 2 and play.step != "initiative" and play.step != "move")
    assert places(after).items() - places(before).items()
    while session.now.history.top.number > before.history.top.number:
        player.press("Undo", "body")
    expect(page.locator(".alert.task")).to_contain_text(re.compile("back on (its|their) ghosts?"))
    assert places(session.now) == places(before) and not serious(page) and not cut(page)
    play_on(player)
    player.room.live.catch_up()
    assert places(session.now) == places(before) and not page.locator(".alert:not(.advice)").count()


def test_a_lying_toy_is_measured_alike_by_taps_and_the_tape_and_leaves_a_trail(visit):
    player = practice(visit, "measure")
    page = player.page
    player.go_on()
    (number, spot), *_ = player.rings("Red").items()
    page.mouse.click(*spot, button="right")
    until(lambda: player.room.session.now.state.figures[int(number)].head)
    lying, other = player.rings()[number], next(iter(player.rings("Blue").values()))
    player.tap(lying, other)
    tapped = re.search(r"[\d.]+ inches", page.locator("h3.distance").inner_text())[0]
    player.look_again()
    player.tap(player.rings()[number])
    player.press("Tape", "#pool")
    page.mouse.click(*next(iter(player.rings("Blue").values())))
    expect(page.locator("#status")).to_contain_text(tapped)
    player.press("Done", "#status")
    player.look_again()
    x, y = player.rings()[number]
    player.drag((x, y), (x + 150, y))
    expect(page.locator(".mark.trail")).to_have_count(1)
