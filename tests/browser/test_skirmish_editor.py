"""Writing a game with units and special rules in the page."""

import re

from playwright.sync_api import expect

from tests.browser.screens import cut, serious
from tests.test_formats import V2

SAVE = re.compile("^Save$")


def test_units_and_a_special_rule_are_written_on_a_phone_and_each_mistake_is_marked(visit):
    player = visit("none", size=(390, 800))
    page, library = player.page, player.room.library
    wrong, error = page.locator("[aria-invalid=true]"), page.locator("#dialog-error")
    player.press("Games", "nav")
    player.press("Make a game", "dialog")
    page.get_by_role("heading", name=re.compile("^Units")).click()
    player.press("Add a unit", "dialog")
    page.get_by_label("At most").fill("2")
    page.get_by_role("heading", name=re.compile("^Special rules")).click()
    player.press("Add a special rule", "dialog")
    page.get_by_label("Add a condition…").select_option("enemy")
    page.get_by_label("Add an effect…").select_option("hit")
    page.locator(".part.unit").get_by_label("Give it a rule…").select_option("Rule 1")
    page.get_by_label("Special rule", exact=True).fill("<b>Grudge")
    page.get_by_label("Troop", exact=True).fill("Dwarf")
    expect(page.locator(".part.rule > summary")).to_contain_text("is of the troop Dwarf: +1 to hit")

    page.reload()
    player.press("Games", "nav")
    player.press("Make a game", "dialog")
    player.press(SAVE, "dialog")
    expect(error).to_have_text("Dwarf, Sword: In a game with units, every attack is rolled against a number.")
    expect(wrong).to_be_focused()
    wrong.select_option(label="Against a number")
    player.press(SAVE, "dialog")
    expect(error).to_have_text("Unit 1: “At most” cannot be less than 3.")
    expect(page.get_by_label("At most")).to_be_focused()
    assert not serious(page) and not cut(page)
    wrong.fill("6")
    player.press(SAVE, "dialog")
    expect(page.locator(".confirmation")).to_be_visible()
    design = library.open("own:my-game-game.toml")
    (unit,), (rule,) = design.units, design.rules
    assert (unit.troops[0].name, unit.troops[0].most, unit.rules) == ("Dwarf", 6, ("<b>Grudge",))
    assert (rule.name, rule.if_.enemy, rule.then.hit) == ("<b>Grudge", "Dwarf", 1)


def test_a_game_that_is_opened_and_saved_loses_no_key(visit):
    player = visit("none")
    library = player.room.library
    before = library.open(key := library.add((V2 / "game.toml").read_text(encoding="utf-8"), "ours.toml"))
    player.press("Games", "nav")
    player.press(re.compile("^Edit$"), "dialog")
    player.page.get_by_label("Title").fill("Ditch")
    player.press(SAVE, "dialog")
    expect(player.page.locator(".confirmation")).to_contain_text("Ditch")
    assert library.open(key) == before.model_copy(update={"title": "Ditch"})


def test_the_draft_of_a_new_game_outlasts_a_change_of_language(visit):
    player = visit(camera="none")
    player.press("Games", "nav")
    player.press("Make a game", "dialog")
    player.page.get_by_label("Title").fill("Half done")
    player.speak("de")
    player.press("Spiele", "nav")
    player.press("Spiel erfinden", "dialog")
    expect(player.page.get_by_label("Titel")).to_have_value("Half done")
