"""Choosing a scenario and playing it, as a parent would."""

import re

from playwright.sync_api import expect

from tests.browser import screens
from tests.browser.ears import VOICE
from tests.tools import until
from tests.web.test_scenarios import QUICK


def choose(player, key):
    player.page.locator("#scenario").click()
    player.page.locator(f"[data-scenario='{key}']").click()
    expect(player.page.locator("dialog")).to_be_hidden()
    player.idle()


def test_the_practice_table_sets_itself_out_for_each_role_and_each_game(visit):
    player = visit()
    page, counts = player.page, player.page.locator(".missions .crest")
    choose(player, "example:last-stand")
    expect(page.locator("#scenario")).to_contain_text("A scenario of ours")
    expect(counts).to_have_text([re.compile("[234]"), "5"])
    expect(page.locator("#deployment.ready")).to_be_visible()
    player.press("Swap roles")
    expect(page.locator(".missions b").filter(has_text="ers")).to_have_text(["Attackers", "Defenders"])
    expect(counts).to_have_text(["5", re.compile("[234]")])
    expect(page.locator("#deployment.ready")).to_be_visible()

    choose(player, "example:king-of-the-hill")
    page.locator("[data-choice='example:warbands']").click()
    player.idle()
    player.catch_up()  # 22 new toys take a while to draw and to find
    expect(counts).to_have_text(["11", "11"])
    expect(page.locator("#scenario")).to_contain_text("King of the Hill")
    expect(page.locator("#deployment.ready")).to_be_visible()
    for troop, count in ("spearman", 6), ("captain", 2), ("wizard", 2), ("rider", 4), ("ogre", 2):
        expect(page.locator("#figures").get_by_label(re.compile(troop, re.IGNORECASE))).to_have_count(count)
    expect(page.locator(".mark.unit")).to_have_count(6)  # an ogre is alone
    assert not page.locator("#alerts").count()


def test_a_loaded_scenario_is_played_to_its_end_and_again_with_its_goal_always_in_view(visit):
    player = visit("none", script=VOICE)
    page, phone = player.page, player.join(role="player").page
    page.locator("#scenario").click()
    page.locator("dialog input[type=file]").set_input_files(
        {"name": "ford.toml", "mimeType": "", "buffer": QUICK}
    )
    expect(page.locator(".confirmation")).to_contain_text("<b>Ford</b>")
    assert not screens.serious(page)
    page.locator("[data-scenario^='own:']").click()
    player.press("Set them out for me")
    until(lambda: "The armies are in their zones." in screens.words(page))
    assert not screens.cut(page) and not screens.serious(page)

    player.go_on()
    for screen in page, phone:
        expect(screen.locator("#goal")).to_contain_text("Hold <i>Ford</i>.")
        expect(screen.locator("#prompt")).to_contain_text("Turn 1 of 2")
        for part in "#goal p", "#prompt", "#score .points >> nth=0":
            expect(screen.locator(part)).to_be_in_viewport(ratio=0.9)
        assert not screens.cut(screen) and not screens.covering(screen)
    player.press("Rules", "nav")
    expect(page.locator("dialog")).to_contain_text("arrives in turn 2")
    page.keyboard.press("Escape")
    while "wins" not in player.headline:
        player.go_on()
    expect(page.locator("#banner")).to_contain_text("At the end, Red has the most points.")

    player.press("Play again")
    expect(page.locator("#scenario")).to_contain_text("<b>Ford</b>")
    page.locator("#scenario").click()
    page.get_by_label("Its name").fill("Our ford")
    player.press("Save", "dialog")
    expect(page.locator(".confirmation")).to_contain_text("Our ford")
    with page.expect_download() as download:
        page.get_by_label("Download Our ford").click()
    assert 'title = "Our ford"' in download.value.path().read_text()
    page.on("dialog", lambda question: question.accept())
    player.press("Delete", "dialog")
    expect(page.locator("[data-scenario^='own:']")).to_have_count(1)
