"""python -m tests.benchmarks.odds: exact odds of large Yazan fights and of Warbands, beside icepool's."""

import icepool

from assistant.presentation import PRESENTERS
from assistant.queries.odds import Question, outcomes
from assistant.rules.core import odds
from assistant.rules.core.options import defaults
from assistant.rules.custom.odds import exact_odds
from tests.benchmarks.timing import seconds
from tests.rules.table import strike
from tests.rules.warbands import by_icepool, shooting_into_a_fort


def ours(action, size):
    odds.ways_of.cache_clear()
    game = PRESENTERS["yazan"]
    outcomes(
        game, Question(action, None, f"{size}:cavalry", f"{size}:infantry"), defaults(game.rules.options)
    )


def theirs(size):
    struck, lost = (size @ (icepool.d6 >= needs) for needs in (4, 6))
    icepool.map(lambda *losses: losses, lost, struck).probabilities()


def warbands(archers, spearmen):
    """Once from the dice, as icepool is given them, and once from where the toys stand."""
    table, pair, by_hand = shooting_into_a_fort(archers, spearmen)
    (attack,), uncached = strike("shoot", pair).attacks, exact_odds.__wrapped__
    salvo = table.rules.combat.terms(table.state, attack).salvo
    assert {outcome.target_lost: chance for outcome, chance in uncached(salvo).items()} == by_icepool(
        *by_hand
    )
    works = (
        lambda: uncached(salvo),
        lambda: uncached(table.rules.combat.terms(table.state, attack).salvo),
        lambda: by_icepool(*by_hand),
    )
    dice, toys, peer = (seconds(work, repeats=51) for work in works)
    print(
        f"Warbands, {archers + 1} at {spearmen + 1}: {dice / peer:.2f} of icepool's {peer * 1000:.1f} ms, "
        f"and {toys / peer:.2f} with the measuring"
    )


if __name__ == "__main__":
    for sizes in ((3, 3), (9, 11), (39, 39)):
        warbands(*sizes)
    for size in (50, 200):
        melee, charge, peer = (
            seconds(work)
            for work in (
                lambda n=size: ours("melee", n),
                lambda n=size: ours("charge", n),
                lambda n=size: theirs(n),
            )
        )
        print(f"{size} a side: melee {melee:.3f} s ({melee / peer:.2f} of icepool's), charge {charge:.3f} s")
