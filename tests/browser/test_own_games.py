"""Playing against the computer, making a game, and Just measure's tape and dice."""

import re

from playwright.sync_api import expect

from tests.browser.crowds import play_on
from tests.browser.ears import VOICE
from tests.browser.screens import cut, serious
from tests.browser.test_room import practice


def test_a_whole_game_against_the_computer_on_the_practice_table(visit):
    player = practice(visit, script=VOICE, seed=2)
    page, moved, asked = player.page, 0, 0
    page.emulate_media(reduced_motion="reduce")
    player.set_side("Who plays Blue", "hard")
    for _ in range(300):
        if "wins!" in player.headline:
            break
        if page.locator(".alert.task", has_text="please").count():
            asked += 1
            assert page.locator(".mark.ghost").count()
            if asked == 1:  # by hand, and a little out
                assert not serious(page) and not cut(page)
                for toy in page.request.get(f"{page.url}api/view").json()["table"]["figures"]:
                    if toy["goal"]:
                        player.drag(
                            *(
                                player.spot(x / 1600, y / 900 + off)
                                for (x, y), off in ((toy["at"], 0), (toy["goal"], 0.015))
                            )
                        )
                expect(page.locator(".alert.task")).to_have_count(0)
                continue
        elif player.button("Done moving").is_visible() and not moved:
            player.press("Hint")
            expect(page.locator("#hint")).to_contain_text(re.compile("Move .* to the rings?. That"))
            assert page.locator(".mark.ghost").count()
            moved += 1
        play_on(player)
    assert "wins!" in player.headline and asked >= 2 and moved
    said = page.evaluate("spoken")
    assert any(re.match("Please move my .*: ", line) for line in said) and "Blue shoots." in said


def test_a_game_is_made_in_the_editor_and_played_to_its_end(visit, tmp_path):
    player = practice(visit)
    page = player.page
    page.emulate_media(reduced_motion="reduce")
    player.press("Games", "nav")
    player.press("Make a game", "dialog")
    page.get_by_label("Title").fill("<i>Snow</i> {fight}")
    player.press("Another troop", "dialog")
    second = page.locator(".part.troop").last
    second.get_by_label("Troop", exact=True).fill("<b>Thrower")
    second.get_by_label("Range").fill("30")
    second.get_by_label("Needs").fill("7")
    page.get_by_label("Limit of turns").fill("2")
    assert not serious(page)
    player.press("Save and play", "dialog")
    expect(page.locator("#dialog-error")).to_contain_text("<b>Thrower, Bow: A d6 never shows 7.")
    expect(page.locator("[aria-invalid=true]")).to_have_count(1)
    expect(second.get_by_label("Needs")).to_be_focused()
    page.get_by_label("Held from within").fill("")
    second.get_by_label("Needs").fill("3")
    player.press("Save and play", "dialog")
    expect(page.locator("#credit")).to_contain_text("<i>Snow</i> {fight}")
    expect(page.locator(".figure[aria-label$='<b>thrower']")).to_have_count(4)
    player.press("Rules", "nav")
    expect(page.locator(".rules")).to_contain_text("After 2 turns, the most figures win.")
    player.press("Got it", "dialog")

    (written,) = (tmp_path / "data" / "rules").iterdir()
    written.write_text("version = 1")  # the game in play has its own copy
    for _ in range(40):
        if re.search("wins!|draw", player.headline):
            break
        play_on(player)
    now = player.room.session.now
    assert now.state.ending and any(figure.down for figure in now.state.figures.values())
    assert "&lt;b&gt;thrower" in page.request.get(f"{page.url}api/report.html").text()
    player.press("Games", "nav")
    expect(page.locator(".game .refusal")).to_contain_text("title is missing")
    player.press("Close", "dialog")
    written.unlink()
    player.look_again()
    while player.headline != "Set up":
        play_on(player)
    expect(page.locator("#credit")).to_contain_text("<i>Snow</i> {fight}")
    expect(page.locator("#status")).to_contain_text("file is no longer here")


def test_a_draft_outlasts_a_look_at_another_game_but_never_hides_a_change_to_its_file(visit, tmp_path):
    player = visit("none")
    title = player.page.get_by_label("Title")

    def edit(button):
        player.press("Games", "nav")
        player.press(button, "dialog")
        expect(title).to_be_visible()

    edit("Make a game")
    title.fill("Snow")
    for button in ("Edit a copy", "Make a game"):
        player.press("Close", "dialog")
        edit(button)
    expect(title).to_have_value("Snow")
    player.page.reload()
    edit("Make a game")
    expect(title).to_have_value("Snow")
    player.press(re.compile("^Save$"), "dialog")
    expect(player.page.locator(".confirmation")).to_have_text("Snow is saved with your games.")
    player.press(re.compile("^Edit$"), "dialog")
    expect(title).to_have_value("Snow")
    player.press("Close", "dialog")
    (written,) = (tmp_path / "data" / "rules").iterdir()
    written.write_text(written.read_text().replace("Snow", "Sleet"))
    edit(re.compile("^Edit$"))
    expect(title).to_have_value("Sleet")


def test_an_unfair_fight_is_charted_while_the_page_answers(visit):
    player = visit("none")
    page = player.page
    player.add("Red", *((0.3, 0.2 + 0.1 * n) for n in range(5)))
    player.add("Blue", (0.5, 0.4))
    player.use_tool("A fair fight?")
    expect(page.locator("#verdict")).to_have_text("No: it favours Red.")
    expect(page.locator("dialog")).to_contain_text("100 of 100 games")
    assert sum(map(int, page.locator(".share.wins span").all_inner_texts())) == 100 and not serious(page)


def test_the_tape_a_line_of_sight_and_a_pool_of_dice(visit):
    player = visit("none")
    page = player.page
    player.new_game("measure")
    player.add("Red", (0.2, 0.5))
    player.add("Blue", (0.6, 0.5))
    player.use_tool("+ obstacle")
    player.stroke(*(player.spot(*corner) for corner in [(0.35, 0.4), (0.45, 0.4), (0.45, 0.6), (0.35, 0.6)]))
    expect(page.locator(".terrain")).to_have_count(1)
    player.go_on()
    player.tap(*player.rings().values())
    expect(page.locator("h3.distance")).to_contain_text("hidden by the obstacle")
    expect(page.locator(".mark.blocked")).to_have_count(1)
    player.look_again()

    # The plan is 1280 mm by 830, and a base is 22 mm across.
    player.tap(player.spot(0.2, 0.5))
    player.press("Tape", "#pool")
    page.mouse.click(*player.spot(0.2, 0.2))
    expect(page.locator("#status")).to_contain_text("9.4 inches, in sight")
    page.mouse.click(*player.spot(0.4, 0.2))
    expect(page.locator("#status")).to_contain_text(
        re.compile(r"19\.[45] inches along it, 13\.[67] inches straight")
    )
    player.press("Done", "#status")

    page.get_by_text("Roll some dice").click()
    page.get_by_label("Dice", exact=True).fill("12")
    page.get_by_label("Needing").fill("4")
    words, dice = player.banner_after(lambda: player.press("Roll", "#pool"))
    assert "of 12" in words and dice == 12
