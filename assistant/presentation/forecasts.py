"""The odds of a volley, as a few answers for a class to choose from."""

from fractions import Fraction

from assistant.language import Message, Text
from assistant.presentation.prompts import Predictions
from assistant.rules.core.odds import Odds

# Each answer has at least this chance, and the last at least half of it.
LEAST = Fraction(3, 16)


def by_losses(found: Odds) -> Predictions:
    """Runs of neighbouring numbers, such as "3 to 4 fall"."""
    chances = {outcome.target_lost: chance for outcome, chance in found.items()}
    runs: list[list[int]] = [[]]
    for lost in sorted(chances):
        rest = sum(chance for other, chance in chances.items() if other >= lost)
        if sum(chances[other] for other in runs[-1]) >= LEAST and rest >= LEAST / 2:
            runs.append([])
        runs[-1].append(lost)
    labels = {lost: _label(run[0], run[-1]) for run in runs for lost in run}
    odds = tuple((labels[run[0]], sum((chances[lost] for lost in run), Fraction())) for run in runs)
    return Predictions(odds, lambda outcome: labels.get(outcome.target_lost, ""))


def _label(least: int, most: int) -> Text:
    return (
        Message("poll-range-falls", least=least, most=most)
        if least < most
        else Message("poll-falls", count=least)
    )
