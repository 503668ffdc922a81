"""What the ground and the crowd allow: a way through in The Monkey's Rules, and height in a game file."""

import pytest

from assistant.geometry import INCH, circle
from assistant.rules.core.actions import Move
from tests.rules.legal import legal_actions
from tests.rules.table import BLUE, RED, at, strike
from tests.rules.test_custom import GUN, laid_out
from tests.rules.test_monkey import battle


def ringed(tags, inside=RED):
    """One figure is inside a ring of bodies, and its enemy is three inches outside."""
    ring = [(BLUE, x / INCH, y / INCH, "") for x, y in circle(at(10, 10), 2 * INCH, 10)]
    places = [(10, 10), (15, 10)][:: 1 if inside == RED else -1]
    table, red, blue, *bodies = battle((RED, *places[0], tags), (BLUE, *places[1], ""), *ring)
    for body in bodies:
        table.state.change(body, down=True)
    return table, red, blue


@pytest.mark.parametrize("inside", [RED, BLUE])
def test_with_no_way_through_there_is_no_move_and_no_charge(inside):
    table, red, blue = ringed("", inside)
    table.refuses(Move(red, at(14, 11) if inside == RED else at(10.3, 11)), "no way through")
    table.refuses(strike("charge", (red, blue)), "^There is no way through to there without wings.$")
    assert strike("charge", (red, blue)) not in legal_actions(table.rules, table.state)


def test_wings_need_no_way_through_and_an_older_game_needed_none():
    for tags, version in (("winged", 3), ("", 2)):
        table, red, blue = ringed(tags)
        table.state.version = version
        assert table.peek(strike("charge", (red, blue)))


@pytest.mark.parametrize("elsewhere_mm", [None, 10, 37, 40])
@pytest.mark.parametrize(
    ("own_mm", "their_mm", "needs"), [(48, 44, 4), (46, 40.5, 3), (None, 15, 3), (None, 60, 4)]
)
def test_which_is_higher_depends_on_no_other_hill(own_mm, their_mm, needs, elsewhere_mm):
    hills = [
        ("hill", 4, 4, 6, 6, own_mm),
        ("hill", 14, 4, 16, 6, their_mm),
        ("hill", 30, 20, 33, 23, elsewhere_mm),
    ]
    table, red, blue = laid_out(terrain=hills)
    assert table.peek(strike(GUN, (red, blue)))[0].roll.hit_on == needs
