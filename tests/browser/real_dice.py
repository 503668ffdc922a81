"""Games played by hand, up to a roll of the players' own dice."""

from playwright.sync_api import expect


def begin(visit, game, red, blue, reds_are=None, **options):
    player = visit("none", **options)
    player.new_game(game)
    player.add("Red", *red)
    player.add("Blue", *blue)
    player.set_up_to("sides")
    if reds_are:
        player.press("Choose all")
        player.press(reds_are, "#chosen")
        player.press("Choose nothing")
    for side in range(2):
        player.page.locator("#armies .side").nth(side).locator("select").first.select_option("true")
        player.idle()
    player.set_up_to("game")
    player.press("Start the battle")
    return player


def roll_off(visit):
    """Red is to roll one die, and then Blue."""
    player = begin(visit, "ed", [(0.2, 0.3)], [(0.8, 0.3)])
    player.press("Roll for it")
    expect(player.page.locator(".entry h3")).to_have_text("Red, roll 1 die")
    return player


def volley(visit):
    """Blue is to roll three dice, for hits."""
    red, blue = ([(across, down) for down in (0.3, 0.355, 0.41)] for across in (0.26, 0.38))
    player = begin(visit, "yazan", red, blue)
    player.press("Blue first")
    player.press("Roll 1 attack")
    expect(player.page.locator(".entry h3")).to_have_text("Blue, roll 3 dice")
    return player
