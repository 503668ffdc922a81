"""From an army list to the story of its battle."""

import re

from playwright.sync_api import expect

from assistant.game.commands import NewGame
from tests.browser.crowds import play_on
from tests.browser.screens import cut, serious
from tests.browser.test_room import practice
from tests.game.test_army_lists import GAME, SAMPLE

GUARD = "<b>Old</b> Guard"


def test_a_list_is_built_warbands_is_played_against_the_computer_and_the_report_opens_offline(
    visit, browser, tmp_path
):
    player = visit("none")
    page = player.page
    page.emulate_media(reduced_motion="reduce")
    page.locator("[data-choice='example:warbands']").click()
    player.set_side("Who plays Blue", "hard")
    page.locator("[data-army='0']").click()
    player.press("Make a list", "dialog")
    for unit in ("Spear block", "Bow company", "Horse troop", "Lone ogre"):
        player.press(unit, ".offers")
    player.press("One more: Spearman", "dialog")
    expect(page.locator(".totals")).to_contain_text("255 of 250 points: 5 too many")
    player.press("Take this unit away", ".listed:last-child")
    expect(page.locator(".totals")).to_have_text("205 of 250 points 11 figures")
    page.get_by_label("Name this unit").first.fill(GUARD)
    assert not serious(page) and not cut(page)
    player.press("Save and use", "dialog")
    expect(page.locator("#muster")).to_contain_text("Red's list")
    expect(page.locator(".mustered", has_text=GUARD).locator(".crop")).to_have_count(5)
    assert not serious(page) and not cut(page)
    player.press("Close", "dialog")
    expect(page.locator("[data-army='1']")).to_contain_text("The suggested list")

    for _ in range(400):
        if re.search("wins!|draw", player.headline):
            break
        play_on(player)
    state, verdict = player.room.session.now.state, player.headline
    assert state.ending and any(figure.down for figure in state.figures.values())
    assert ("spear block", GUARD) in state.play.mustered.values()
    player.press("Report")
    with page.expect_download() as download:
        page.locator("dialog a[download]").click()
    download.value.save_as(report := tmp_path / "report.html")

    with browser.new_context(offline=True) as grandparent:
        reader, fetched = grandparent.new_page(), []
        reader.on("request", lambda asked: fetched.append(asked.url))
        reader.goto(report.as_uri())
        expect(reader.locator("body")).to_contain_text(verdict.rstrip("!"))
        assert reader.locator("svg.scene").count() >= state.play.turn - 1
        assert [url for url in fetched if not url.startswith("data:")] == [report.as_uri()]


def test_a_list_is_matched_to_the_toys_that_the_camera_sees(visit):
    player = practice(visit)
    page = player.page
    page.locator("[data-choice='example:warbands']").click()
    expect(page.locator("[data-army='1']")).to_contain_text("243 of 250 points")
    page.locator("[data-army='0']").click()
    player.press("Edit a copy", "dialog")
    player.press("Take this unit away", ".listed:last-child")
    expect(page.locator(".totals")).to_contain_text("10 figures · Red has 11 toys on the table")
    player.press("Save and use", "dialog")
    expect(page.locator(".mustered.spare")).to_contain_text("1 toy is not in the list.")
    spare = int(page.locator(".spare [data-toy]").get_attribute("data-toy"))
    assert player.room.session.now.state.figure(spare).tags == {"ogre"}
    expect(page.locator(".mustered", has_text="Horse troop").locator("[data-toy]")).to_have_text(
        ["Rider"] * 2
    )


def test_on_a_phone_a_list_is_loaded_edited_and_matched_by_hand(visit):
    player = visit("none", size=(390, 800))
    page = player.page
    player.room.session.submit(NewGame("custom", GAME))

    def load(text):
        file = {"name": "ours.toml", "mimeType": "text/plain", "buffer": text.encode()}
        page.locator("dialog input[type=file]").set_input_files(file)

    def edit():
        page.locator("[data-army='0']").click()
        player.press(re.compile("^Edit$"), "dialog")

    page.locator("[data-army='0']").click()
    load(SAMPLE.replace("count = 5", "count = 50"))
    expect(page.locator("#dialog-error")).to_contain_text('troops "Warden", count cannot be 50')
    load(SAMPLE)
    expect(page.locator(".confirmation")).to_have_text("The <Night> Watch is saved with your lists.")
    player.press("Close", "dialog")
    edit()
    player.press("One fewer: Warden", "dialog")
    page.get_by_label("Limit of points").fill("0")
    page.reload()
    edit()
    player.press("Save and use", "dialog")
    expect(page.get_by_label("Limit of points")).to_be_focused()
    expect(page.locator("#dialog-error")).to_contain_text("“Limit of points” must be a whole number from 1")
    assert not serious(page) and not cut(page)
    page.get_by_label("Limit of points").fill("220")
    player.press("Save and use", "dialog")
    expect(page.locator("#muster")).to_contain_text("220 of 220 points")
    expect(page.locator(".figure")).to_have_count(9)
    for toy in (1, 5):
        page.locator(f"[data-toy='{toy}']").click()
    expect(page.locator("[data-toy='1']")).to_contain_text("Reeve")
    assert not serious(page) and not cut(page)
