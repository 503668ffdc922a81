"""The panel asks one thing at a time, and the focus stays on the big button."""

import pytest
from playwright.sync_api import expect

from assistant.game.sync.follower import Follower
from tests.browser.real_dice import begin
from tests.browser.test_room import practice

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
