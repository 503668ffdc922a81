"""The panel asks one thing at a time, and the focus stays on the big button."""

import pytest
from playwright.sync_api import expect

from assistant.game.sync.follower import Follower
from assistant.rules.core.actions import Resolve
from assistant.rules.core.state import Attack
from tests.browser import screens
from tests.browser.player import BANNERS_STAY
from tests.browser.real_dice import begin
from tests.browser.test_room import practice
from tests.game.playing import do

# Notes what each click presses, and whether any button but the big one ever has the focus.
WATCH = """
    window.others = [];
    for (const kind of ["click", "focusin"]) {
        addEventListener(kind, ({ target }) => target.id === "big" || others.push(target.innerText), true);
    }
"""


@pytest.mark.parametrize(("game", "audience"), [("ed", "adults"), ("monkey", "child")])
def test_a_whole_game_by_enter_alone_presses_only_the_big_button(game, audience, visit):
    player = practice(visit, game, audience=audience, seed=4, moves_on=True)
    page, session = player.page, player.room.session
    page.emulate_media(reduced_motion="reduce")
    page.evaluate("window.setInterval = () => 0; 0")  # so Wait is offered, and only Enter goes on
    page.locator("#big").focus()
    page.evaluate(WATCH)
    waits = 0
    for _ in range(400):
        if session.now.state.ending:
            break
        chore = page.locator("#big [data-icon=hand]").count()
        waits += player.button("Wait").count()
        page.keyboard.press("Enter")
        player.idle()
        if chore:
            player.catch_up()
    assert session.now.state.ending and waits and page.evaluate("others") == []
    expect(page.locator("#big")).to_be_focused()


def test_space_presses_the_big_button_after_a_toy_is_tipped(visit):
    player = practice(visit)
    player.go_on()
    player.page.mouse.click(*next(iter(player.rings("Red").values())), button="right")
    expect(player.page.locator(".alert.question")).to_contain_text("lying down")
    player.page.keyboard.press("Space")
    expect(player.page.locator("#prompt h2")).to_have_text("Everyone moves")
    expect(player.page.locator(".figure.chosen")).to_have_count(0)


def test_one_question_is_asked_at_a_time_and_its_answer_is_not_the_next_ones(visit, monkeypatch):
    doubted = [1, 2, 3]
    monkeypatch.setattr(Follower, "_to_ask", lambda self: tuple(doubted) * self._situation.state.in_play)
    player = practice(visit)
    page, asked = player.page, player.page.locator(".alert .crop")
    player.go_on()
    expect(asked).to_have_attribute("data-figure", "1")
    player.press("And 2 more")
    expect(asked).to_have_attribute("data-figure", "2")
    player.tap(player.rings()["3"])
    expect(asked).to_have_attribute("data-figure", "3")
    player.look_again()
    doubted.remove(2)
    player.button("It is standing").press("Enter")
    expect(asked).to_have_attribute("data-figure", "1")
    assert page.evaluate("document.activeElement.tagName") == "BODY"


def test_the_ribbon_keeps_the_colour_of_the_side_that_it_names(visit):
    player = begin(visit, "yazan", [(0.3, 0.3)], [(0.32, 0.3)])
    player.press("Red first")
    player.press("Roll 1 attack")
    player.face(1).click()
    expect(player.page.locator(".entry h3")).to_contain_text("Blue, roll")
    expect(player.page.locator("#prompt h2")).to_have_text("Red's turn")
    expect(player.page.locator(".ribbon")).to_have_css("background-color", "rgb(216, 55, 47)")


def test_a_refused_attack_gives_its_reason_and_keeps_anyway_out_of_the_way(visit):
    player = begin(visit, "yazan", [(0.1, 0.3)], [(0.9, 0.3)])
    player.press("Red first")
    player.tap(*player.rings().values())
    expect(player.page.locator(".offer .refusal").first).to_contain_text("Too far")
    expect(player.page.get_by_role("button", name="anyway")).to_have_count(0)
    player.page.get_by_text("Break the rule").first.click()
    player.press("anyway", "#chosen")
    expect(player.page.locator(".entry h3")).to_be_visible()


def test_the_dice_to_correct_are_labelled_roll_by_roll(visit):
    red, blue = ([(across, down) for down in (0.2, 0.7)] for across in (0.26, 0.36))
    player = begin(visit, "yazan", red, blue)
    player.press("Blue first")
    player.press("Roll 2 attacks")
    for face in (1, 2):
        player.face(face).click()
    player.page.get_by_text("Correct a die").click()
    expect(player.page.locator("#amend [role=group] small")).to_contain_text(["(1 of 2)", "(2 of 2)"])


def test_a_fight_shows_who_won_in_pictures(visit):
    player = begin(visit, "ed", [(0.3, 0.3)], [(0.33, 0.3)], script=BANNERS_STAY)
    player.press("Red first")
    while not player.page.locator(".entry").count():
        player.go_on()
    for face in (3, 8):
        player.face(face).click()
        player.idle()
    expect(player.page.locator("#banner .total > b")).to_have_text(["3", "8"])
    expect(player.page.locator(".total:has([data-icon=trophy]) .crop")).to_have_attribute("data-figure", "2")


def test_a_charge_that_falls_short_is_pictured_with_a_gap(visit):
    player = begin(visit, "monkey", [(0.08, 0.3)], [(0.92, 0.3)], script=BANNERS_STAY)
    session = player.room.session
    for _ in range(30):  # each round rolls sixes for Red and ones for Blue, until both toys are on
        now = session.now
        if now.pool:
            player.face(1 if now.pool.request.side else 6).click()
            player.idle()
        elif now.state.play.side == 0 and all(figure.placed for figure in now.state.figures.values()):
            break
        elif now.state.play.side is None or not now.state.figures[now.state.play.side + 1].placed:
            player.go_on()
        else:
            player.press("End turn")
    do(session, Resolve((Attack("charge", 1, 2),)))
    run, gap = (player.page.locator(f"#banner .shortfall .{part}") for part in ("run", "gap"))
    expect(gap).to_be_visible()
    assert not screens.cut(player.page) and 0 < run.bounding_box()["width"] < gap.bounding_box()["width"]


def test_points_are_shown_beside_each_army(visit):
    player = practice(visit, "'example:squads'")
    player.go_on()
    expect(player.page.locator("#score .points")).to_have_text(["0", "0"])


def test_a_phone_that_is_cut_off_is_not_told_that_the_referee_has_stopped(visit):
    phone = visit("none").join(role="player").page
    expect(phone.locator("#big")).to_be_visible()
    phone.route("**/api/pulse", lambda route: route.abort())
    expect(phone.locator("#status")).to_contain_text("The laptop has stopped phones joining")
    phone.close()
    visit.errors.clear()  # it has warned of that


def test_a_wake_lock_that_is_refused_is_asked_for_again_inside_a_tap(visit):
    as_safari = """navigator.wakeLock.request = async () => {
        if (window.event?.type !== "click") throw new Error("NotAllowedError");
        return (window.lock = { released: false });
    }"""
    player = visit("none", script=as_safari)
    player.press("Rules", "nav")
    assert player.page.evaluate("Boolean(window.lock)")
