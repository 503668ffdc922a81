"""Everything to show for a situation: the game's own prompt, and what all games show alike."""

import math
from dataclasses import replace

from assistant.geometry import INCH, circle
from assistant.language import Message, joined
from assistant.presentation import computer, toys
from assistant.presentation.guide import Guide, ending
from assistant.presentation.prompts import Alert, Mark, Offer, Prompt
from assistant.presentation.scenario_cues import with_scenario
from assistant.rules.core.actions import End, Start
from assistant.rules.core.moves import journeys
from assistant.rules.core.state import Figure, Play

# A shorter move is not worth a trail, in inches.
LEAST_TRAIL = 0.3


def overview(guide: Guide[Play]) -> Prompt:
    return with_scenario(guide, _own_prompt(guide))


def _own_prompt(guide: Guide[Play]) -> Prompt:
    state, words = guide.state, guide.words
    if not state.started:
        alerts, marks = guide.advice()
        hint = Message("prompt-set-up-hint")
        start = Offer(guide.game.about.start_label, Start(), primary=True, icon="flag")
        return Prompt(
            Message("prompt-set-up"), hint, offers=(start,), alerts=tuple(alerts), marks=tuple(marks)
        )
    tasks = toys.tasks(guide)
    if state.ending:
        verdict, why = words.verdict(state.ending.winners), words.why_it_ended()
        told, spoken = joined([why, words.losses()]), (joined([why, verdict]),)
        return Prompt(verdict, told, Message("stage-game-over"), alerts=tuple(tasks), spoken=spoken)
    prompt = guide.prompt()
    if guide.computer is not None and not any(isinstance(offer.action, End) for offer in prompt.offers):
        prompt = computer.taking_over(guide, prompt, guide.computer)
    alerts, marks = _moves(guide)
    return replace(
        prompt,
        alerts=(*tasks, *toys.questions(guide), *prompt.alerts, *alerts),
        marks=(*prompt.marks, *marks, *toys.destinations(guide)),
    )


def big_button(guide: Guide[Play]) -> Offer | None:
    """The next step, unless there is a choice of them."""
    primary = [offer for offer in overview(guide).offers if offer.primary]
    return primary[0] if len(primary) == 1 else None


def endings(guide: Guide[Play]) -> list[Offer]:
    state = guide.state
    if not state.in_play:
        return []
    teams = [state.members({team}) for team in sorted({side.team for side in state.sides})]
    return [ending(guide.words, winners) for winners in (*teams, ())]


def time_left(guide: Guide[Play], minutes: int | None) -> list[Alert]:
    if minutes is None:
        return []
    if minutes:
        return [Alert(Message("prompt-time-left", minutes=minutes), kind="advice")]
    return [Alert(Message("prompt-time-is-up"), offers=tuple(endings(guide)), kind="question")]


def rings(guide: Guide[Play], figure: Figure) -> list[Mark]:
    """How far a chosen figure can go and can reach."""
    ranges = guide.ranges(figure) if _may_measure(guide, figure) else []
    marks = [Mark("reach", tuple(figure.footprint.ring(length * INCH)), label) for length, label in ranges]
    return marks + move_limit(guide, figure)


def move_limit(guide: Guide[Play], figure: Figure) -> list[Mark]:
    """Round where its move began, if it may move."""
    if not _may_measure(guide, figure):
        return []
    (allowance,) = guide.game.rules.movement.allowances(guide.state, [figure])
    if not 0 < allowance < math.inf:
        return []
    start, strides = figure.origin or figure.at, guide.strides(figure, allowance)
    return [Mark("reach", tuple(circle(start, inches * INCH)), label) for inches, label in strides]


def _may_measure(guide: Guide[Play], figure: Figure) -> bool:
    return guide.state.in_play and figure.active and figure.measured and not guide.secrecy([figure])


def _moves(guide: Guide[Play]) -> tuple[list[Alert], list[Mark]]:
    state, words = guide.state, guide.words
    alerts, marks = [], []
    players = (figure for figure in state.figures.values() if not guide.situation.is_computers(figure))
    for journey in journeys(guide.game.rules.movement, state, players):
        figure, route, length, limit = journey
        label = words.length(length.inches, figure.side)
        if not length.within(limit):
            alerts.append(toys.too_far(guide, journey))
            marks += [
                Mark("limit", tuple(circle(route[0], limit * INCH))),
                Mark("overrun", tuple(route), label),
            ]
        elif length.inches >= LEAST_TRAIL:
            marks.append(Mark("trail", tuple(route), label, figure.side))
    return alerts, marks
