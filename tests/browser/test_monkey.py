import re

from playwright.sync_api import expect


def take_turn(player, side):
    """Place whoever waits, then attack with whatever is offered, until the actions are gone."""
    page = player.page
    for figure in player.rings(f"^{side}"):
        if "no actions" in player.headline or not (spot := player.rings(f"^{side}").get(figure)):
            continue
        player.tap(spot)
        offered = page.locator("#chosen .go")
        if not offered.count():
            player.press("Choose nothing")
            continue
        if words := page.locator("#chosen .offer").first.get_by_label("What does the spell do?").all():
            words[0].fill("<i>frogs</i>")
            words[0].press("Enter")
        else:
            offered.first.click()  # the second tap
        player.idle()
        expect(page.locator("#chosen .card")).to_have_count(0)
        yield from page.locator("#latest .event").all_inner_texts()
        player.catch_toys_up()
        player.look_again()
    player.press("End turn")


def test_a_whole_game_on_the_practice_table(visit):
    player = visit(seed=3)
    page = player.page
    player.new_game("monkey")
    expect(page.locator(".figure")).to_have_count(10)
    expect(page.locator("#credit")).to_contain_text("The Monkey's Rules")
    red, blue = (list(player.rings(f"^{side}").values()) for side in ("Red", "Blue"))
    for chosen, button in (([red[1], red[3]], "Knight"), ([blue[1], blue[3]], "Fairy")):
        player.tap(*chosen)
        player.press(button, "#chosen")
    player.tap(*red[::2], *blue[::2])
    player.press("Not a figure")
    assert (len(player.rings("knight")), len(player.rings("fairy"))) == (2, 2)  # each choice began afresh
    player.press("Start the battle")
    expect(page.locator(".figure.reserve")).to_have_count(4)

    told = []
    for _ in range(80):
        if page.get_by_role("button", name="wins!").count():
            break
        if player.headline == "Everyone rolls":
            player.go_on()
            player.look_again()
        told += take_turn(player, player.headline.split(":")[0])
    player.press("wins!", "#actions")

    assert "wins!" in player.headline and len(player.rings(fallen=True)) >= 2
    assert any("falls short" in line for line in told)
    assert any(re.search(r"\d dice against \d, rolled \d+ against \d+: .* falls", line) for line in told)
    assert any("“<i>frogs</i>”" in line for line in told)
