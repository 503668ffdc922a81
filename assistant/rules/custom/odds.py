"""The odds of a game from a file, without trying every pair of totals that twenty dice can give."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache, partial
from itertools import product
from math import comb

from assistant.rules.core.dice import Dice, Outcome, Roll
from assistant.rules.core.odds import Odds, chances, odds, ranked, ways_of
from assistant.rules.custom.contests import Opposed, Volley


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


@lru_cache(maxsize=4096)
def exact_odds(contest: Volley | Opposed) -> Odds:
    if isinstance(contest, Volley):
        return odds(contest)
    found: Odds = defaultdict(Fraction)
    for totals, chance in _by_winner(contest.attack, contest.defence, contest.edge):
        for outcome, share in chances(partial(_after, totals, contest)).items():
            found[outcome] += chance * share
    return ranked(found)


@lru_cache(maxsize=4096)
def expected_wounds(contest: Volley | Opposed) -> tuple[float, float]:
    """The attacker's, and the target's."""
    if isinstance(contest, Opposed):
        found = [(outcome, float(chance)) for outcome, chance in exact_odds(contest).items()]
        return sum(o.attacker_lost * p for o, p in found), sum(o.target_lost * p for o, p in found)
    (dice, sides, needs, _), (wounds, save, damage) = contest.roll, contest.target
    p = (sides + 1 - (needs or 1)) / sides * ((save or 7) - 1) / 6  # that a die hits, and is not saved
    each = (comb(dice, n) * p**n * (1 - p) ** (dice - n) * min(wounds, n * damage) for n in range(dice + 1))
    return 0, sum(each)
