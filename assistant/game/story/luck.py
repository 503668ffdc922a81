"""How unlikely a throw of the dice was."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from assistant.rules.core.dice import Roll, Rolled
from assistant.rules.core.odds import ways_of


def chance_of(dice: Sequence[Rolled], side: int) -> float:
    """That these dice come up at least as well for a side: that its own beat the others' by as much.

    It holds for any attack in any game, since a higher total or more hits is always better for the thrower.
    """
    signed = [(request.roll, 1 if request.side == side else -1, throw.value) for request, throw in dice]
    lead = sum(sign * value for _, sign, value in signed)
    return _at_least(tuple((roll, sign) for roll, sign, _ in signed), lead)


@lru_cache(maxsize=1024)
def _at_least(rolls: tuple[tuple[Roll, int], ...], lead: int) -> float:
    chances, least = np.ones(1), 0  # of each lead, from the least
    for roll, sign in rolls:
        ways, values = dict(ways_of(roll)), roll.values[::sign]
        chances = np.convolve(chances, [ways.get(value, 0) / roll.sides**roll.number for value in values])
        least += sign * values[0]
    return float(chances[lead - least :].sum())
