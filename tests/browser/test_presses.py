"""One press does one thing, however it is made, and a request that fails can be made again."""

import json
import time

import pytest
from playwright.sync_api import expect

from assistant.geometry import Point
from assistant.practice.line_ups import opening_toys
from assistant.rules.core.actions import Correct, Move, Orders
from tests.browser.real_dice import begin, roll_off, volley
from tests.browser.test_room import practice
from tests.game.playing import do


def asking(player):
    return player.page.locator(".entry h3")


def double_tap(player, target):
    """With a finger. The times are given, so that a slow machine makes no difference."""
    session, began = player.page.context.new_cdp_session(player.page), time.time()
    x, y = player.middle(target)
    # As in a browser that gives every tap a count of one.
    player.page.evaluate("Object.defineProperty(UIEvent.prototype, 'detail', { get: () => 1 })")
    for at in (began, began + 0.2):
        for kind, points, held in (("touchStart", [{"x": x, "y": y}], 0), ("touchEnd", [], 0.05)):
            session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at + held}
            )
        player.page.wait_for_function("() => new Promise((done) => setTimeout(done, 100, true))")
        player.idle()


PRESSES = {
    "double click": lambda player, target: player.double_click(target),
    "quick double click": lambda player, target: (target.dblclick(), player.idle()),
    "double tap": double_tap,
    "held key": lambda player, target: player.hold_enter(target),
}


@pytest.mark.parametrize("how", PRESSES)
def test_one_press_of_a_face_answers_one_roll(how, visit):
    player = roll_off(visit)
    PRESSES[how](player, player.face(4))
    expect(asking(player)).to_have_text("Blue, roll 1 die")
    player.face(2).click()
    expect(player.page.locator("#latest")).to_contain_text("Red goes first")
    assert player.dice_shown() == [4, 2]


def test_the_same_face_can_answer_two_rolls(visit):
    player = roll_off(visit)
    sent = []
    player.page.on(
        "request", lambda asked: asked.method == "POST" and sent.append(asked.post_data_json["faces"])
    )
    for then in ("Blue", "Red"):  # a tie, which is rolled again
        player.face(4).click()
        expect(asking(player)).to_have_text(f"{then}, roll 1 die")
        player.idle()
    player.face(4).focus()
    for then in ("Blue", "Red"):
        player.page.keyboard.press("Enter")
        expect(asking(player)).to_have_text(f"{then}, roll 1 die")
        player.idle()
    assert sent == [[4]] * 4


@pytest.mark.parametrize(("how", "dice"), [("double click", 2), ("double tap", 2), ("held key", 1)])
def test_quick_presses_give_two_dice_of_one_roll_and_a_held_key_gives_one(how, dice, visit):
    player = volley(visit)
    PRESSES[how](player, player.face(5))
    expect(player.page.locator(".entry .roll .die")).to_have_count(dice)


def test_nothing_pressed_while_a_roll_is_on_its_way_answers_the_next(visit):
    player = roll_off(visit)
    held = player.hold_first("/api/dice")
    player.face(4).click()
    player.face(2).click()
    player.button("Let the app roll this one").click()
    player.until_routed(lambda: held)[0].continue_()
    player.idle()
    expect(asking(player)).to_have_text("Blue, roll 1 die")


@pytest.mark.parametrize(("game", "first"), [(roll_off, []), (volley, [6, 1])])
def test_the_keypad_works_after_a_request_fails(game, first, visit):
    player = game(visit)
    page = player.page
    page.route("**/api/dice", lambda route: route.abort(), times=1)
    for face in (*first, 3):
        player.face(face).click()
    expect(page.locator("#toast")).to_contain_text("The referee has stopped")
    player.idle()
    with page.expect_response("**/api/dice") as answer:
        player.face(2).click()
    assert answer.value.ok and answer.value.request.post_data_json["faces"] == [*first, 2]


@pytest.mark.parametrize("how", ["double click", "held key"])
def test_the_big_button_undo_and_the_apps_roll_each_act_once(how, visit):
    player = begin(visit, "ed", [(0.2, 0.3)], [(0.8, 0.3)])
    sent = player.posts()
    for name in ("Roll for it", "Let the app roll this one", "Undo"):
        PRESSES[how](player, player.button(name))
    assert sent == ["/api/act", "/api/dice", "/api/undo"]
    assert player.headline != "Set up"


def test_the_next_side_can_be_done_as_soon_as_it_is_asked(visit):
    player = begin(visit, "ed", [(0.3, 0.3)], [(0.6, 0.3)])
    page, held = player.page, []
    player.press("Red first")
    # The answer to the first press is slow, so the page hears of its result from the pulse.
    page.route("**/api/act", lambda route: held.append((route, route.fetch())), times=1)
    page.keyboard.press("PageDown")
    expect(page.locator("#prompt h2")).to_have_text("Blue moves")
    sent = player.posts()
    for _ in range(2):  # the second is a double press
        page.keyboard.press("PageDown")
    route, answer = player.until_routed(lambda: held)[0]
    route.fulfill(response=answer)
    player.idle()
    assert sent == ["/api/act"] and player.headline == "Who goes first?"


def test_a_press_as_the_count_runs_out_is_not_a_second_step(visit):
    player = practice(visit, moves_on=True)
    player.start_to_a_count()
    page, sent, held = player.page, player.posts(), player.hold_first("/api/act")
    page.evaluate("tick(); tick(); 0")
    page.keyboard.press("PageDown")
    player.until_routed(lambda: held)[0].continue_()
    player.idle()
    assert sent == ["/api/act"] and player.headline == "Everyone moves"


def test_the_trays_button_acts_once(visit):
    player = practice(visit, seed=2)
    player.set_side("Red's dice", "true")
    player.go_on()
    player.go_on()
    sent = player.posts()
    player.double_click(player.button("Drop the dice"))
    expect(player.page.locator("#latest")).to_contain_text("goes first")
    assert sent == ["/api/dice/drop"]


def test_a_double_click_does_not_press_what_takes_a_buttons_place(visit):
    player = practice(visit)
    player.press("Tools", "nav")
    sent = player.posts()
    player.double_click(player.button("+ Red figure"))
    expect(player.page.locator("#status")).to_contain_text("Tap the table wherever Red has a figure")
    assert not sent


def saved_toys(tmp_path):
    return json.loads(next(tmp_path.rglob("toys.json")).read_text())["toys"]


def fallen_toys(tmp_path):
    return sum(toy["fallen"] for toy in saved_toys(tmp_path))


def test_do_it_for_me_never_stands_a_toy_up(visit, tmp_path):
    player = practice(visit)
    page = player.page
    player.go_on()
    player.tap(next(iter(player.rings("Red").values())))
    page.get_by_text("Correct this figure").click()
    player.press("It has fallen")
    # The button stays until the page hears that the toy has fallen, so that news is held back.
    pulse = page.request.get(f"{page.url}api/pulse").json()
    page.route("**/api/pulse", lambda route: route.fulfill(json=pulse))
    for press in ("dblclick", "click", "click", "click"):
        with page.expect_response("**/api/practice/*"):
            getattr(player.button("Do it for me"), press)()
        player.idle()
        assert fallen_toys(tmp_path) == 1
    page.unroute_all(behavior="wait")
    expect(page.locator(".alert.task")).to_have_count(0)


def test_do_it_for_me_fells_the_toy_that_it_carried_even_if_its_place_is_taken(visit, tmp_path):
    player = practice(visit)
    player.go_on()
    session = player.room.session
    casualty, neighbour = sorted(session.now.state.figures.values(), key=lambda f: (f.side, f.at.y))[:2]
    do(
        session,
        Orders(0, (Move(casualty.id, neighbour.at),)),
        Correct((casualty.id,), down=True),
        forced=True,
    )
    expect(player.page.locator(".mark.ghost")).to_have_count(1)
    player.press("Do it for me")
    toys = saved_toys(tmp_path)
    moved = [Point(*toy["at"]) != before.at for toy, before in zip(toys, opening_toys(), strict=True)]
    assert [toy["fallen"] for toy in toys] == moved and sum(moved) == 1


@pytest.mark.parametrize("button", ["left", "right"])
def test_a_double_click_on_a_toy_tips_it_once(button, visit, tmp_path):
    player = practice(visit)
    if button == "left":
        player.use_tool("Tip toys")
    sent = player.posts()
    with player.page.expect_response("**/api/practice/tip"):
        player.double_click(next(iter(player.rings("Red").values())), button)
    assert sent == ["/api/practice/tip"] and fallen_toys(tmp_path) == 1
