"""Each screen in its own language, and no word that a catalogue did not give."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import screens
from tests.browser.ears import VOICE
from tests.browser.test_room import practice
from tests.language.pseudo import stray

STEPS = ("camera", "ground", "toys", "sides", "game")


def test_each_screen_has_its_own_language_and_reads_the_same_game(visit):
    laptop = practice(visit)
    page, phone = laptop.page, laptop.join(role="player", locale="es-ES").page
    big_screen = page.context.new_page()  # in the same browser
    laptop.go_on()
    laptop.press("Red first")
    laptop.press("Language", "#screen")
    laptop.button("Deutsch", "dialog").click()
    big_screen.goto(f"{page.url}projector")
    for screen, language, red in ((page, "de", "Rot"), (phone, "es", "Rojo"), (big_screen, "en", "Red")):
        expect(screen.locator("html")).to_have_attribute("lang", language)
        expect(screen.locator("#result")).to_contain_text(red)
    laptop.tap(*list(laptop.rings().values())[:2])
    expect(page.locator("h3.distance")).to_contain_text(re.compile(r"\d,\d cm"))
    expect(big_screen.locator("h3.distance")).to_contain_text("inches")


@pytest.mark.parametrize(("game", "audience"), [("ed", "class"), ("monkey", "child")])
def test_a_made_up_language_shows_no_english(game, audience, visit, pseudo):
    player = practice(visit, game, audience=audience, script=VOICE, seed=4)
    page, seen = player.page, []
    page.emulate_media(reduced_motion="reduce")
    player.speak(pseudo)

    def look():
        player.idle()
        seen.extend(screens.words(page))

    for step in STEPS:
        player.set_up_to(step)
        look()
    for _ in player.each_menu():
        look()
    page.locator("#menu button").first.click()
    page.locator("dialog .row > button:has([data-icon=plus])").click()
    expect(page.locator(".editor")).to_be_visible()
    look()
    page.locator("#dialog-close").click()
    for _ in range(25):
        player.go_on()
        look()
    player.look_again()
    for figure in page.locator(".figure:not(.down)").all()[::4]:
        figure.press("Enter")
        look()
    for _ in player.each_menu():
        look()
    assert page.evaluate("spoken.length") > 5 and stray(seen) == []
