import re

from playwright.sync_api import expect


def test_a_whole_game_by_hand(visit, tmp_path):
    player = visit("none")
    page = player.page
    player.new_game("yazan")
    expect(page.locator("#credit")).to_contain_text("The Dietz Foundation")
    player.add("Red", (0.2, 0.3), (0.2, 0.355), (0.2, 0.41), (0.3, 0.7), (0.3, 0.755))
    player.add("Blue", (0.38, 0.3), (0.38, 0.355), (0.38, 0.41), (0.7, 0.75))
    player.tap(player.spot(0.3, 0.7), player.spot(0.3, 0.755))
    player.press("Cavalry", "#chosen")
    player.press("Choose nothing")
    expect(page.locator(".mark.unit")).to_have_count(4)
    player.use_tool("+ fort")
    player.stroke(*(player.spot(*corner) for corner in [(0.35, 0.2), (0.45, 0.2), (0.45, 0.5), (0.35, 0.5)]))
    expect(page.locator(".terrain.fort")).to_have_count(1)

    (tmp_path / "ours.toml").write_bytes(b'\xef\xbb\xbf[Yazan]\r\nVictory = "Last standing"\r\n')
    player.press("Options", "nav")
    page.get_by_label("Load a file").set_input_files(tmp_path / "ours.toml")
    expect(page.get_by_label("It wins")).to_be_checked()
    page.get_by_label("Show distances in").select_option("cm")
    player.press("Close", "dialog")
    player.press("Start the battle")
    player.press("Red first")
    player.look_again()

    player.drag(player.spot(0.2, 0.3), player.spot(0.02, 0.3))
    expect(page.locator("#toast")).to_contain_text("even in a charge, infantry goes only 20.3 cm")
    player.press("Leave it", "#toast")
    player.drag(player.spot(0.2, 0.3), player.spot(0.29, 0.3))
    expect(page.locator(".alert.question")).to_contain_text("That is a little far. Is it a charge?")
    player.press("Undo")
    expect(page.locator(".alert.question")).to_have_count(0)
    player.tap(player.spot(0.2, 0.3))
    player.press("Move the unit", "#chosen")
    player.tap(player.spot(0.26, 0.3))
    player.press("End turn")
    expect(page.locator("#plan .terms")).to_have_text(re.compile(r"Fire: 13\.\d cm, 3 dice need 4"))
    player.press("Roll 1 attack")
    player.press("End turn")

    player.tap(player.spot(0.3, 0.7))
    expect(page.locator("#chosen .terms").first).to_contain_text("defenders first, 5 dice need 6")
    player.press("Charge!", "#chosen")
    expect(page.locator("#latest")).to_contain_text("Our ruling, not the author's")
    assert player.rings("cavalry.*loses a turn")
    player.press("End turn")
    player.look_again()

    for _ in range(80):
        if "wins!" in player.headline:
            break
        horse = player.rings("cavalry")
        if player.headline == "Red's turn" and horse and not player.rings("cavalry.*loses a turn"):
            player.tap(next(iter(horse.values())))
            player.press("Charge!", "#chosen")
        elif not horse:  # the infantry would take all day
            player.press("Games", "nav")
            player.press("Blue wins!", "dialog")
        else:
            player.go_on()
        player.look_again()
    assert "wins!" in player.headline
    expect(page.locator("#banner .victory")).to_contain_text(
        re.compile(r"Red: \d left, \d lost; Blue: \d left")
    )
