"""What a scenario adds to any game's prompt: its places on the table, and what it asks of the players."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from assistant.geometry import INCH, circle
from assistant.language import Message, Text, joined
from assistant.presentation.guide import Guide
from assistant.presentation.phrases import sentence
from assistant.presentation.prompts import Alert, Badge, Mark, Offer, Prompt
from assistant.presentation.scenario_words import ScenarioWords, site_icon
from assistant.rules.core import arrivals, escorts, score, zones
from assistant.rules.core.actions import HoldBack, MarkFigure
from assistant.rules.core.distance import in_area
from assistant.rules.core.state import Figure, State


def with_scenario(guide: Guide[Any], prompt: Prompt) -> Prompt:
    state, words = guide.state, guide.words.scenario
    if not words:
        return prompt
    prompt = replace(prompt, marks=(*_marks(guide, words), *prompt.marks))
    if not state.started:
        return replace(prompt, stage=words.title, spoken=tuple(_briefing(guide, words)))
    if state.ending:
        return prompt
    last = [Message("scenario-last-turn")] * (state.progress.turn == words.scenario.turns)
    return replace(
        prompt,
        stage=words.stage() if words.scenario.turns else prompt.stage,
        alerts=(*prompt.alerts, *_still_on_the_table(guide)),
        spoken=(*last, *(prompt.spoken or [prompt.headline])),
    )


def is_deployed(state: State[Any], side: int) -> bool:
    return bool(state.army(side)) and not zones.strays(state, side)


def deployment(guide: Guide[Any]) -> Text:
    """In set-up, whether the armies are in their zones."""
    due = [side for side in range(len(guide.state.sides)) if not is_deployed(guide.state, side)]
    if not due:
        return Message("scenario-all-deployed")
    return Message("scenario-to-deploy", side=guide.words.sides(due), count=len(due))


def badges(guide: Guide[Any]) -> dict[int, Badge]:
    """In set-up too."""
    state, words = guide.state, guide.words.scenario
    if not words:
        return {}
    found = {
        number: Badge(Message("scenario-badge-arrives", turn=turn), "hourglass")
        for number, turn in state.progress.waiting.items()
    }
    marked = escorts.marked(state).values()
    return found | {figure.id: Badge(words.name(words.escorted(figure.side)), "crown") for figure in marked}


def offers(guide: Guide[Any], chosen: Sequence[Figure]) -> Iterator[Offer]:
    """In set-up, the parts that tapped figures of one side may be given."""
    state, words = guide.state, guide.words.scenario
    if state.started or not words or len({figure.side for figure in chosen}) > 1:
        return
    if not (role := zones.role_of(state, chosen[0].side)):
        return
    ids, marked = tuple(figure.id for figure in chosen), escorts.marked(state).values()
    if role.escort and len(chosen) == 1 and chosen[0] not in marked:
        label = Message("scenario-mark", who=words.name(role.escort.name))
        yield Offer(label, MarkFigure(ids[0]), primary=True, icon="crown")
    turns = {state.progress.waiting.get(number) for number in ids}
    for turn in (arrival.turn for arrival in role.arrivals if {arrival.turn} != turns):
        yield Offer(Message("scenario-hold-back", turn=turn), HoldBack(ids, turn), icon="hourglass")
    if turns != {None}:
        yield Offer(Message("scenario-from-the-start"), HoldBack(ids, None), icon="flag")


def _briefing(guide: Guide[Any], words: ScenarioWords) -> Iterator[Text]:
    yield sentence(words.title)
    goals = {team: words.goal(guide.state.members({team})[0]) for team in zones.teams(guide.state)}
    if len(set(goals.values())) == 1:
        yield from filter(None, set(goals.values()))
    else:
        yield from (joined([words.team(team), goal], ": ") for team, goal in goals.items())
    yield deployment(guide)


def _marks(guide: Guide[Any], words: ScenarioWords) -> Iterator[Mark]:
    state, marked = guide.state, escorts.marked(guide.state)
    label: Text
    for team, role in zones.roles(state).items():
        side = state.members({team})[0]
        if not state.started:
            label = Message("scenario-mark-zone", side=words.team(team))
            yield from (Mark("zone", zone, label, side) for zone in zones.zones_of(state, side))
        for arrival in role.arrivals:
            if arrivals.waiting(state, team, arrival.turn) if state.started else arrival.zones:
                label = Message("scenario-mark-arrival", turn=arrival.turn)
                yield from (
                    Mark("goal", zone, label, side) for zone in arrivals.entrances(state, team, arrival)
                )
        if escort := role.escort:
            yield Mark(
                "goal", zones.outline(state, escort.to), Message("scenario-mark-goal"), side, icon="trophy"
            )
            if (figure := marked.get(team)) and figure.active:
                guarded = circle(figure.at, figure.radius + max(0.5, escort.guard) * INCH)
                yield Mark("objective", tuple(guarded), words.name(escort.name))
    for prize in score.prizes(state):
        holder = prize.holder(state) if state.started else None
        team_shown = prize.owner if holder is None else holder
        ring = tuple(circle(prize.objective.at, prize.site.within * INCH))
        label = words.name(prize.site.name)
        if holder not in (None, prize.owner):
            label = joined([label, words.team(holder)], ": ")
        shown = None if team_shown is None else state.members({team_shown})[0]
        yield Mark("objective", ring, label, shown, icon=site_icon(prize.site))


def _still_on_the_table(guide: Guide[Any]) -> list[Alert]:
    """Toys that have yet to arrive do no harm there, so it is only advice."""
    state, situation = guide.state, guide.situation
    there = tuple(
        number
        for number in state.progress.waiting
        if situation.in_view(number) and in_area(state, situation.toys[number].look.at, 0)
    )
    text = Message("scenario-take-off", count=len(there))
    return [Alert(text, there, kind="advice", icon="hourglass")] if there else []
