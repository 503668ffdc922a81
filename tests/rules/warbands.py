"""Warbands on a table that a test lays out, and its odds by icepool."""

from fractions import Fraction

import icepool

from assistant.game.designs.game_file import EXAMPLES, game_of
from assistant.rules.core.phases import Begin
from assistant.rules.custom.turns import EndStep
from tests.rules.table import BLUE, RED, Table

SOURCE = (EXAMPLES / "warbands.toml").read_text(encoding="utf-8")
BOWS, SPEARS = "archer,archer,archer,wizard", "captain,spearman,spearman,spearman"


def changed(*pairs, more=""):
    source = SOURCE
    for old, new in pairs:
        assert old in source
        source = source.replace(old, new)
    return game_of(source + more, "test")


def battle(reds, blues, game=None, terrain=(), faces=()):
    """Each unit is (troops, x, y), and stands in a file. Returns the table and each unit's figures."""
    table, units = Table(game or changed()), []
    for piece in terrain:
        table.terrain(*piece)
    for side, army in ((RED, reds), (BLUE, blues)):
        for troops, x, y in army:
            units.append(
                [table.add(side, x, y + 1.5 * n, troop) for n, troop in enumerate(troops.split(","))]
            )
    table.start()
    table.do(Begin(RED), *faces)
    return table, *units


def finish_turn(table):
    turn = table.play.turn
    while table.play.turn == turn and not table.state.ending:
        table.do(EndStep())


def by_icepool(volleys, wounds):
    """The chance of each number of wounds. A volley is (dice, sides, needs, blast, saves, damage, reroll)."""

    def struck(taken, hits, damage):
        for _ in range(hits):
            end = next((sum(wounds[:n]) for n in range(len(wounds) + 1) if sum(wounds[:n]) > taken), taken)
            taken = min(taken + damage, end)
        return taken

    taken = icepool.Die([0])
    for dice, sides, needs, blast, saves, damage, reroll in volleys:
        hit, through = icepool.d(sides) >= needs, icepool.Die([1])
        hit = hit.reroll([False], depth=1) if reroll else hit
        for face in saves:
            through *= icepool.d6 < face
        taken = icepool.map(struck, taken, dice @ hit.if_else(blast @ through, 0), damage)
    return {n: Fraction(ways, taken.denominator()) for n, ways in taken.items() if ways}


def shooting_into_a_fort(archers=3, spearmen=3):
    """The table, its attack, and the same written out by hand from the file."""
    bows, spears = (
        ",".join(["archer"] * archers + ["wizard"]),
        ",".join(["captain"] + ["spearman"] * spearmen),
    )
    table, red, blue = battle([(bows, 5, 2)], [(spears, 12, 2)], terrain=[("fort", 10, 0, 14, 200)])
    # The fort takes 1 from each roll. It and Locked shields add 1 to each save, and Steady aim to each bow.
    volleys = [(2 * archers, 6, 4, 1, [2], 1, False), (1, 8, 6, 3, [3], 1, False)]
    return table, (red[0], blue[0]), (volleys, [1] * spearmen + [2])
