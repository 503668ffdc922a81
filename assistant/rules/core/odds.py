"""Exact odds, found by running the rules on every number that their dice can give."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import TypeVar

from assistant.errors import UserError
from assistant.geometry import INCH, inches
from assistant.rules.core.dice import Contest, Dice, Outcome, Roll
from assistant.rules.core.options import Options

Result = TypeVar("Result", bound=Hashable)
Odds = dict[Outcome, Fraction]


@dataclass(frozen=True)
class Question:
    """What `tabletop odds` was asked. Each game reads the parts that mean something to it."""

    action: str
    inches: float | None = None
    attacker: str = ""
    target: str = ""
    attacker_fort: bool = False
    target_fort: bool = False
    attacker_higher: bool = False
    target_higher: bool = False

    def distance(self, options: Options) -> float:
        """As the rules judge it."""
        return max(0, round(inches((self.inches or 0) * INCH) - float(options["tolerance"]), 2))


OUT_OF_RANGE: Odds = {Outcome("out of range: no dice are rolled"): Fraction(1)}


def words_in(text: str, allowed: Iterable[str]) -> frozenset[str]:
    known = list(allowed)
    words = frozenset(text.lower().replace(",", " ").split())
    if unknown := sorted(words.difference(known)):
        raise UserError(f"{unknown[0]} is not known here; choose from {', '.join(known)}")
    return words


@lru_cache(maxsize=512)
def _ways(number: int, sides: int, hit_on: int | None) -> tuple[tuple[int, int], ...]:
    """Each value that a roll can have, and in how many ways."""
    if hit_on is not None:
        good, bad = sides - hit_on + 1, hit_on - 1
        ways = ((n, comb(number, n) * good**n * bad ** (number - n)) for n in range(number + 1))
        return tuple((hits, count) for hits, count in ways if count)
    totals = {0: 1}
    for _ in range(number):
        after: dict[int, int] = defaultdict(int)
        for total, count in totals.items():
            for face in range(1, sides + 1):
                after[total + face] += count
        totals = after
    return tuple(totals.items())


def chances(play: Callable[[Dice], Result]) -> dict[Result, Fraction]:
    """The chance of each result of any function that rolls a bounded number of times."""
    # Counted in whole numbers and divided once at the end: fractions are slow to add.
    counts: dict[tuple[Result, int], int] = defaultdict(int)
    branches: list[tuple[tuple[int, ...], int, int]] = [((), 1, 1)]
    values: tuple[int, ...] = ()
    ways = out_of = used = 0

    def dice(roll: Roll) -> int:
        nonlocal values, ways, out_of, used
        if used == len(values):  # new ground: follow one value now and the others later
            *others, (value, count) = _ways(roll.number, roll.sides, roll.hit_on)
            out_of *= roll.sides**roll.number
            branches.extend(((*values, other), ways * n, out_of) for other, n in others)
            values, ways = (*values, value), ways * count
        used += 1
        return values[used - 1]

    while branches:
        (values, ways, out_of), used = branches.pop(), 0
        result = play(dice)
        counts[result, out_of] += ways
    found: dict[Result, Fraction] = {}
    for (result, total), count in counts.items():
        share = Fraction(count, total)
        found[result] = found[result] + share if result in found else share
    return found


def odds(contest: Contest) -> Odds:
    """Ties that are rolled afresh are shared out among the other outcomes."""
    found = chances(contest)
    if again := sum(chance for outcome, chance in found.items() if outcome.again):
        found = {outcome: chance / (1 - again) for outcome, chance in found.items() if not outcome.again}
    return ranked(found)


def ranked(found: Odds) -> Odds:
    """Best for the attacker first."""
    return dict(
        sorted(found.items(), key=lambda item: (item[0].attacker_lost - item[0].target_lost, item[0].rank))
    )


def summary(found: Odds) -> tuple[tuple[str, Fraction], ...]:
    """One chance for each label."""
    labels: dict[str, Fraction] = defaultdict(Fraction)
    for outcome, chance in found.items():
        labels[outcome.label] += chance
    return tuple(labels.items())
