"""The odds of a game from a file, without trying every way that its dice can fall."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache, partial
from itertools import product
from math import ceil, comb, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.rules.core.dice import Dice, Outcome, Roll
from assistant.rules.core.odds import Odds, chances, ranked, ways_of
from assistant.rules.custom.contests import Opposed, Salvo, Volley

# By some count from 0: whole numbers of any size, or chances.
Ways = NDArray[Any]


@lru_cache(maxsize=1024)
def _by_winner(attack: Roll, defence: Roll, edge: int) -> list[tuple[tuple[int, int], Fraction]]:
    """For a win, a tie and a loss: one pair of totals that gives it, and the chance of any."""
    counts, totals = Counter[int](), {}
    for (blow, some), (parry, others) in product(ways_of(attack), ways_of(defence)):
        winner = (blow + edge > parry) - (blow + edge < parry)
        counts[winner] += some * others
        totals[winner] = blow, parry
    return [(totals[winner], Fraction(count, counts.total())) for winner, count in counts.items()]


def _after(totals: tuple[int, int], contest: Opposed, dice: Dice) -> Outcome:
    given = iter(totals)
    return contest(lambda roll: next(given, None) or dice(roll))


def _lumped(ways: Ways, most: int) -> Ways:
    """Any number above `most` counts as that."""
    return np.append(ways[:most], ways[most:].sum()) if len(ways) > most + 1 else ways


def _die(volley: Volley) -> list[int]:
    """In how many ways one die leaves each number of hits unsaved."""
    (_, sides, needs, _), body, blast = volley.roll, volley.target, volley.blast
    misses, throws = ((needs or 1) - 1) ** (1 + volley.reroll), sides ** (1 + volley.reroll)
    saves = [face for face in (body.save, body.ward) if face]
    fails, tries = prod(face - 1 for face in saves), body.die ** len(saves)
    ways = [
        (throws - misses) * comb(blast, n) * fails**n * (tries - fails) ** (blast - n)
        for n in range(blast + 1)
    ]
    return [ways[0] + misses * tries**blast, *ways[1:]]


def _unsaved(volley: Volley, most: int, exact: bool) -> Ways:
    """The same for all its dice, by repeated squaring."""
    ways, dice = _die(volley), volley.roll.number
    power = np.array(ways, object) if exact else np.array([count / sum(ways) for count in ways])
    found = np.ones(1, power.dtype)
    while dice:
        if dice % 2:
            found = _lumped(np.convolve(found, power), most)
        if dice := dice // 2:
            power = _lumped(np.convolve(power, power), most)
    return found


def _wounds(salvo: Salvo, exact: bool) -> Ways:
    """In how many ways it does each number of wounds, or if not `exact` with what chance."""
    found = np.zeros(sum(salvo.wounds) + 1, object if exact else float)
    found[0] = 1
    for volley in salvo.volleys:
        after, (wounds,) = np.array(salvo.after_hit(volley.target.damage)), found.nonzero()
        most = sum(ceil(own / volley.target.damage) for own in salvo.wounds)
        before, found = found[wounds], np.zeros_like(found)
        for ways in _unsaved(volley, most, exact):
            np.add.at(found, wounds, before * ways)
            wounds = after[wounds]
    return found


def _as_salvo(contest: Volley | Salvo) -> Salvo:
    return Salvo((contest,), (contest.target.wounds,)) if isinstance(contest, Volley) else contest


@lru_cache(maxsize=4096)
def exact_odds(contest: Volley | Salvo | Opposed) -> Odds:
    if not isinstance(contest, Opposed):
        ways = _wounds(salvo := _as_salvo(contest), exact=True).tolist()
        total = sum(ways)
        return ranked({salvo.outcome(n): Fraction(count, total) for n, count in enumerate(ways) if count})
    found: Odds = defaultdict(Fraction)
    for totals, chance in _by_winner(contest.attack, contest.defence, contest.edge):
        for outcome, share in chances(partial(_after, totals, contest)).items():
            found[outcome] += chance * share
    return ranked(found)


@lru_cache(maxsize=4096)
def wound_chances(salvo: Salvo) -> NDArray[np.float64]:
    """Of each number, to the precision of a float. It is quick for any army."""
    return _wounds(salvo, exact=False)


@lru_cache(maxsize=4096)
def expected_wounds(contest: Volley | Salvo | Opposed) -> tuple[float, float]:
    """The attacker's, and the target's."""
    if isinstance(contest, Opposed):
        found = [(outcome, float(chance)) for outcome, chance in exact_odds(contest).items()]
        return sum(o.attacker_lost * p for o, p in found), sum(o.target_lost * p for o, p in found)
    each = wound_chances(_as_salvo(contest))
    return 0, float(each @ np.arange(len(each)))
