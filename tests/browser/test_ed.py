import math
import re
from collections import Counter

from playwright.sync_api import expect


def march(player, side, enemy, turn):
    """The fallen can heap up between the last few, so a long battle moves on to clear ground."""
    inch = math.dist(player.spot(0, 0), player.spot(1, 0)) / 40
    foes = player.rings(f"^{enemy}").values()
    for spot in player.rings(f"^{side}").values():
        if turn > 8 and turn % 4 == 1:
            player.drag(spot, (spot[0] + 3.5 * inch, spot[1]))
        else:
            nearest = min(foes, key=lambda foe: math.dist(foe, spot))
            player.drag_towards(spot, nearest, 4.5 * inch, 1.45 * inch)


def test_a_whole_game_on_the_practice_table(visit):
    player = visit()
    page = player.page
    expect(page.locator(".figure")).to_have_count(10)
    player.set_up_to("sides")
    expect(page.get_by_label("Name of side 1")).to_have_value("Red")
    player.set_up_to("game")
    red, blue = (list(player.rings(f"^{side}").values()) for side in ("Red", "Blue"))
    assert len(red) == len(blue) == 5
    assert max(x for x, _ in red) < min(x for x, _ in blue)

    player.tap(red[2], blue[2])
    expect(page.locator("h3.distance")).to_contain_text(re.compile(r"24\.[3-7] inches"))  # truly 24.5
    player.press("Choose nothing")
    assert (len(player.rings("archer")), len(player.rings("spearman"))) == (4, 2)
    parts = player.parts()
    player.press("Start the battle")

    results, tipped, aimed, turns = [], 0, False, Counter()
    for _ in range(200):
        headline = player.headline
        if "wins!" in headline:
            break
        for side, enemy in (("Red", "Blue"), ("Blue", "Red")):
            if headline in ("Everyone moves", f"{side} moves"):
                turns[side] += 1
                march(player, side, enemy, turns[side])
            if headline == f"{side} shoots" and not aimed:
                aimed = True
                player.tap(
                    next(iter(player.rings(f"^{side} archer").values())),
                    [*player.rings(f"^{enemy}").values()][1],
                )
                expect(page.locator("#chosen .terms")).to_contain_text(
                    re.compile(r"\d+\.\d inches.*, needs [3-6]")
                )
                expect(page.locator("#chosen .odds")).to_contain_text(re.compile(r"\d+% hit"))
        player.go_on()
        results += page.locator("#latest .result").all_inner_texts()
        tipped += player.tip_the_fallen()
        player.look_again()

    winner, loser = ("Red", "Blue") if "Red wins!" in player.headline else ("Blue", "Red")
    assert f"{winner} wins!" in player.headline
    assert player.rings(f"^{winner}") and not player.rings(f"^{loser}")
    assert tipped == len(player.rings(fallen=True)) >= 5
    assert any(re.fullmatch(r"\d+\.\d inches, needs \d, rolled \d: hit", line) for line in results)
    assert any(re.search(r"rolled \d+ against \d+", line) for line in results)

    page.reload()
    expect(page.locator("#prompt h2")).to_contain_text(f"{winner} wins!")
    player.press("Play again")
    expect(page.locator("#prompt h2")).to_have_text("Set up")
    expect(page.locator(".figure:not(.down)")).to_have_count(10)
    player.expect_parts(parts)
