"""What a battle was fought for, and how it was won."""

from typing import Any

from assistant.language import Message, Text
from assistant.presentation import scenario_names
from assistant.presentation.narrator import Narrator
from assistant.presentation.phrases import slug
from assistant.rules.core import escorts, score, zones
from assistant.rules.core.state import State


def points_of(words: Narrator[Any], side: int) -> int | None:
    """None where there are none to be won."""
    state = words.state
    if state.scenario and score.decides(state):
        return score.points(state, side) if state.scenario.objectives else None
    return words.points(side)


def heading(state: State[Any]) -> tuple[Text, Text]:
    """The scenario's title and summary."""
    if not (scenario := state.scenario):
        return "", ""
    ours = state.progress.ours
    return scenario_names.title(scenario, ours), scenario_names.summary(scenario, ours)


def role(state: State[Any], side: int) -> Text:
    """Such as "Defenders"."""
    own = zones.role_of(state, side)
    return scenario_names.name(own.name, state.progress.ours) if own else ""


def marked(state: State[Any]) -> dict[int, Text]:
    """What the scenario calls each figure that it marks, such as "King"."""
    roles = zones.roles(state)
    return {
        figure.id: scenario_names.name(escort.name, state.progress.ours)
        for team, figure in escorts.marked(state).items()
        if (escort := roles[team].escort)
    }


def outcome(words: Narrator[Any]) -> Text:
    """Why the scenario ended as it did."""
    state = words.state
    if not (state.ending and state.ending.winners and (how := state.progress.decided)):
        return ""
    return Message(f"story-won-{slug(how)}", sides=words.sides(state.ending.winners))
