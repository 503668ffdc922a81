"""Scenarios as the page shows them."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from assistant.errors import UserError
from assistant.game.scenarios.deploying import suggested
from assistant.game.scenarios.library import OURS, Scenarios
from assistant.language import Message, Text, joined, listed
from assistant.presentation import scenario_cues, scenario_names
from assistant.presentation.guide import Guide
from assistant.presentation.phrases import counted
from assistant.presentation.scenario_words import icon_of, site_icon
from assistant.rules.core import escorts, zones
from assistant.rules.core.scenario import Scenario, Zone
from assistant.rules.core.state import State
from assistant.web.contract import scenarios
from assistant.web.contract.base import Outline
from assistant.web.contract.offers import Rule

# An army of more kinds than this is only counted.
MOST_KINDS = 5


def card(shelf: Scenarios, key: str, state: State[Any]) -> scenarios.ScenarioCard:
    try:
        scenario, ours = shelf.open(key), OURS.get(key.removeprefix("example:"))
    except UserError as error:
        return scenarios.ScenarioCard(key=key, title=key.partition(":")[2], problem=error.text)
    same = state.scenario is not None and state.scenario.title == scenario.title
    return scenarios.ScenarioCard(
        key=key,
        title=scenario_names.title(scenario, ours),
        summary=scenario_names.summary(scenario, ours),
        author=scenario.author,
        ours=bool(ours),
        chosen=same and state.progress.ours == ours,
        patches=tuple(_patches(scenario, len(zones.teams(state)))),
        spots=tuple(_spots(scenario)),
    )


def _corners(zone: Zone) -> Outline:
    (near, far), (left, right) = zone.along, zone.across
    return (near, left), (far, left), (far, right), (near, right)


def _patches(scenario: Scenario, teams: int) -> Iterator[scenarios.Patch]:
    for piece in scenario.terrain:
        yield scenarios.Patch(kind="terrain", points=tuple((x, y) for x, y in piece.outline), role=None)
    for number, role in enumerate(scenario.sides[:teams]):
        goals = [zone for arrival in role.arrivals for zone in arrival.zones]
        goals += [role.escort.to] if role.escort else []
        yield from (scenarios.Patch(kind="goal", points=_corners(zone), role=number) for zone in goals)
        yield from (scenarios.Patch(kind="zone", points=_corners(zone), role=number) for zone in role.zones)


def _spots(scenario: Scenario) -> Iterator[scenarios.Spot]:
    yield from (scenarios.Spot(at=(s.at[0], s.at[1]), icon=site_icon(s)) for s in scenario.objectives)
    for zone in (zone for role in scenario.sides if role.escort for zone in role.zones[:1]):
        yield scenarios.Spot(at=(sum(zone.along) / 2, sum(zone.across) / 2), icon="crown")
    if not scenario.has_goal:
        yield scenarios.Spot(at=(50, 50), icon="clash")


def chosen(guide: Guide[Any]) -> scenarios.ChosenScenario | None:
    state, words = guide.state, guide.words.scenario
    if not words:
        return None
    setting_up = not state.started
    missions = tuple(
        scenarios.Mission(
            role=words.name(role.name) if (role := zones.role_of(state, side)) else "",
            goal=words.goal(side),
            suggested=_army(guide, side) if setting_up else "",
            strays=tuple(figure.id for figure in zones.strays(state, side)) if setting_up else (),
            deployed=not setting_up or scenario_cues.is_deployed(state, side),
        )
        for side in range(len(state.sides))
    )
    marked = (words.name(words.escorted(figure.side)) for figure in escorts.marked(state).values())
    return scenarios.ChosenScenario(
        title=words.title,
        summary=words.summary,
        icon=icon_of(words.scenario),
        ours=state.progress.ours is not None,
        card=tuple(Rule(icon=icon, text=text) for icon, text in words.card()),
        missions=missions,
        deployment=scenario_cues.deployment(guide) if setting_up else "",
        marked=joined(Message("scenario-marked-how", who=who) for who in marked if setting_up),
        waiting=tuple(state.progress.waiting),
        turn=state.progress.turn,
        turns=words.scenario.turns,
        points=words.scenario.points if words.has_points else None,
    )


def _army(guide: Guide[Any], side: int) -> Text:
    army = [figure for group in suggested(guide.game.rules, guide.state, side) for figure in group]
    kinds = Counter(map(guide.words.toy, army))
    if not kinds:
        return ""
    if len(kinds) > MOST_KINDS:
        return Message("scenario-suggested-count", count=len(army))
    troops = listed(counted(count, noun) for noun, count in kinds.items())
    return Message("scenario-suggested", count=len(army), troops=troops)
