"""A teacher, a big screen and the class's phones."""

import re

from playwright.sync_api import expect

from assistant.situation import NameToy
from tests.browser.real_dice import volley
from tests.browser.screens import cut, serious
from tests.game.playing import do


def lesson(visit):
    """Four of Yazan's infantry are in range of four others."""
    teacher = visit("none", audience="class")
    teacher.new_game("yazan")
    for side, across in (("Red", 0.2), ("Blue", 0.3)):
        teacher.add(side, *((across, 0.3 + 0.05 * rank) for rank in range(4)))
    teacher.go_on()
    teacher.press("Red first")
    teacher.look_again()
    return teacher


def test_the_big_screen_mirrors_the_teacher_and_the_class_predicts(visit):
    teacher = lesson(visit)
    big_screen = teacher.join("projector", (1920, 1080), "viewer").page  # by its token, with no cookie yet
    pupils = [teacher.join(role="viewer") for _ in range(3)]

    teacher.tap(teacher.spot(0.2, 0.3), teacher.spot(0.3, 0.3))
    expect(big_screen.locator("h3.distance")).to_have_text(teacher.page.locator("h3.distance").text_content())
    expect(big_screen.locator("#chosen .odds").first).to_contain_text("80% some hit")  # 1 - (2/3)^4
    teacher.press("Choose nothing")
    teacher.press("Predict, then reveal")
    for page in (big_screen, pupils[0].page):
        expect(page.locator("#plan .terms")).to_be_visible()
        expect(page.locator(".odds:visible")).to_have_count(0)

    teacher.page.keyboard.press("PageDown")
    for pupil, answers in zip(pupils, (["nobody falls", "1 falls"], ["1 falls"], ["2 fall"]), strict=True):
        for answer in answers:
            pupil.press(answer)
            expect(pupil.button(answer)).to_have_attribute("aria-pressed", "true")
    pupils[2].page.reload()
    expect(pupils[2].page.locator(".poll [aria-pressed=true]")).to_have_text("2 fall")
    expect(big_screen.locator(".poll")).to_contain_text("3 votes so far")
    assert "%" not in big_screen.locator("#cards").inner_text()
    assert not serious(pupils[0].page) and not cut(pupils[0].page)
    teacher.press("Reveal the odds")
    outcomes = [
        "nobody falls0 of 3 voted20%",
        "1 falls2 of 3 voted40%",
        "2 fall1 of 3 voted30%",
        "3 to 4 fall0 of 3 voted11%",
    ]
    expect(big_screen.locator(".outcome")).to_contain_text(outcomes)
    teacher.go_on()
    lost = sum(figure.down for figure in teacher.room.session.now.state.figures.values())
    expect(big_screen.locator(".outcome.happened b")).to_contain_text(outcomes[min(lost, 3)][:6])
    assert not serious(big_screen) and not cut(big_screen)

    teacher.press("Close the vote")
    expect(big_screen.locator(".chart.hits")).to_have_attribute(
        "aria-label", f"Hits. Red: {lost}, expected 1.3; Blue: 0, expected 0.0"
    )
    expect(big_screen.locator(".chart.faces")).to_contain_text("Faces of 4 d6")
    assert not serious(big_screen) and not cut(big_screen)


def test_each_press_of_the_clicker_follows_from_the_last_however_slow_the_pulse(visit):
    teacher = lesson(visit)
    page = teacher.page
    old = page.request.get(f"{page.url}api/pulse").json()
    held = teacher.hold_first("/api/pulse")
    teacher.until_routed(lambda: held)  # the page's polling now waits for this answer
    teacher.press("Predict, then reveal")
    for label in ("Ask the class", "Reveal the odds"):
        assert page.locator("#big").inner_text() == label
        page.keyboard.press("PageDown")
        teacher.idle()
    page.route("**/api/pulse", lambda route: held.append(route))
    held[0].fulfill(json=old)
    teacher.until_routed(lambda: len(held) == 2)
    assert page.locator("#big").inner_text() == "Roll"


def test_a_revealed_vote_is_rolled_from_any_players_screen_and_is_asked_again_if_play_goes_on(visit):
    teacher = lesson(visit)
    for label in ("Predict, then reveal", "Ask the class", "Reveal the odds"):
        teacher.press(label)
    do(teacher.room.session, NameToy(1, "Bob"))
    for label in ("Ask the class", "Reveal the odds"):
        teacher.press(label)
    phone = teacher.join(role="player")
    expect(phone.page.locator("#big")).to_have_text("Roll")
    phone.go_on()
    expect(teacher.page.locator(".outcome.happened")).to_have_count(1)


def test_the_big_screen_shows_a_wait_for_dice_and_a_lost_connection(visit):
    big_screen = volley(visit).join("projector", (1920, 1080)).page
    expect(big_screen.locator(".entry")).to_contain_text(re.compile("Blue, roll 3 dice.*you need fives"))
    assert not big_screen.locator(".key").count()
    big_screen.route("**/api/pulse", lambda route: route.abort())
    expect(big_screen.locator(".pill.offline")).to_be_visible()
    big_screen.close()
    visit.errors.clear()  # it has warned of that
