"""Exact odds, found by running the rules on every number that their dice can give."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from assistant.rules.core.dice import ATTACKER, Contest, Dice, Outcome, Roll

Result = TypeVar("Result", bound=Hashable)
Chance = TypeVar("Chance", Fraction, float)
Odds = dict[Outcome, Fraction]

# An estimate leaves out each run of dice that is rarer than one in this many.
NEGLIGIBLE = 100_000


@lru_cache(maxsize=512)
def ways_of(roll: Roll) -> tuple[tuple[int, int], ...]:
    """Each value that it can have, and in how many ways."""
    number, sides, hit_on, _ = roll
    if hit_on is not None:
        good, bad = sides - hit_on + 1, hit_on - 1
        ways = [good**number]  # each binomial term follows from the one above it
        for hits in range(number, 0, -1):
            ways.append(ways[-1] * hits * bad // ((number - hits + 1) * good))
        return tuple((hits, count) for hits, count in enumerate(reversed(ways)) if count)
    totals = {0: 1}
    for _ in range(number):
        after: dict[int, int] = defaultdict(int)
        for total, count in totals.items():
            for face in range(1, sides + 1):
                after[total + face] += count
        totals = after
    return tuple(totals.items())


def _branches(play: Callable[[Dice], Result], one_in: int = 0) -> Iterator[tuple[Result, int, int]]:
    """The result of each way that the dice can go, in so many ways out of so many.

    With `one_in`, ways that are rarer than that are left out.
    """
    branches: list[tuple[tuple[int, ...], int, int]] = [((), 1, 1)]
    values: tuple[int, ...] = ()
    ways = out_of = used = 0

    def dice(roll: Roll) -> int:
        nonlocal values, ways, out_of, used
        if used == len(values):  # new ground: follow one value now and the others later
            found = ways_of(roll)
            out_of *= roll.sides**roll.number
            least = min(out_of // (ways * one_in), max(n for _, n in found)) if one_in else 0
            *others, (value, count) = ((value, n) for value, n in found if n >= least)
            branches.extend(((*values, other), ways * n, out_of) for other, n in others)
            values, ways = (*values, value), ways * count
        used += 1
        return values[used - 1]

    while branches:
        (values, ways, out_of), used = branches.pop(), 0
        result = play(dice)
        yield result, ways, out_of


def chances(play: Callable[[Dice], Result]) -> dict[Result, Fraction]:
    """The chance of each result of any function that rolls a bounded number of times."""
    # Counted in whole numbers and divided once at the end: fractions are slow to add.
    counts: dict[tuple[Result, int], int] = defaultdict(int)
    for result, ways, out_of in _branches(play):
        counts[result, out_of] += ways
    found: dict[Result, Fraction] = {}
    for (result, total), count in counts.items():
        share = Fraction(count, total)
        found[result] = found[result] + share if result in found else share
    return found


def needed(contest: Contest) -> int | None:
    """What the attacker's first dice must each show, if they are rolled against a number."""
    asked: list[Roll] = []

    def dice(roll: Roll) -> int:
        asked.append(roll)
        return roll.values[0]

    contest(dice)
    return next((roll.hit_on for roll in asked if roll.role == ATTACKER), None)


def estimate(contest: Contest) -> dict[Outcome, float]:
    """For hundreds of dice, whose exact odds take seconds. The chances add up to a little under 1."""
    found: dict[Outcome, float] = defaultdict(float)
    for outcome, ways, out_of in _branches(contest, NEGLIGIBLE):
        found[outcome] += ways / out_of
    return ranked(found)


def odds(contest: Contest) -> Odds:
    """Ties that are rolled afresh are shared out among the other outcomes."""
    found = chances(contest)
    if again := sum(chance for outcome, chance in found.items() if outcome.again):
        found = {outcome: chance / (1 - again) for outcome, chance in found.items() if not outcome.again}
    return ranked(found)


def ranked(found: dict[Outcome, Chance]) -> dict[Outcome, Chance]:
    """Best for the attacker first."""
    return dict(
        sorted(found.items(), key=lambda item: (item[0].attacker_lost - item[0].target_lost, item[0].rank))
    )
