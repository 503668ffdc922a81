"""A scenario's points, and who wins it. All but a fall is judged as a turn ends, when each has had a go."""

from collections import Counter
from fractions import Fraction
from typing import Any, NamedTuple

from assistant.rules.core import escorts, zones
from assistant.rules.core.act import Act
from assistant.rules.core.events import TurnScored
from assistant.rules.core.objectives import Objective, holder
from assistant.rules.core.scenario import Site
from assistant.rules.core.state import Decided, State
from assistant.rules.core.victory import survivors


class Prize(NamedTuple):
    """An objective of the scenario that is still on the table."""

    number: int  # its place in the scenario's list
    site: Site
    objective: Objective
    owner: int | None  # the team that guards it

    def holder(self, state: State[Any]) -> int | None:
        """The team that would hold it if the turn ended now."""
        return holder(state, self.objective, state.progress.holders.get(self.number))


def decides(state: State[Any]) -> bool:
    """Whether the scenario says who wins, in place of a game's own points and limit of turns."""
    return state.scenario is not None and state.scenario.has_goal


def prizes(state: State[Any]) -> list[Prize]:
    owners = {role.name.casefold(): team for team, role in zones.roles(state).items()}
    return [
        Prize(
            number,
            site,
            Objective(zones.place(state, site.at), site.within, site.stay_held, site.alone),
            owners.get((site.owner or "").casefold()),
        )
        for number, site in enumerate(state.scenario.objectives if state.scenario else ())
        if number not in state.progress.taken
    ]


def points(state: State[Any], side: int) -> int:
    return state.progress.points.get(state.sides[side].team, 0)


def judge_falls(act: Act[Any]) -> None:
    state = act.state
    if lost := {team for team, figure in escorts.marked(state).items() if figure.down}:
        _finish(act, set(zones.teams(state)) - lost, "marked_fell")
    elif (left := survivors(state)) is not None:
        _finish(act, {state.sides[side].team for side in left}, "last_standing")


def end_turn(act: Act[Any]) -> None:
    state, progress, scenario = act.state, act.state.progress, act.state.scenario
    assert scenario
    _score(act)
    best = max(progress.points.values(), default=0)
    if through := escorts.got_through(state):
        _finish_best(act, through, "got_through")
    elif scenario.points and best >= scenario.points:
        _finish_best(act, set(zones.teams(state)), "points")
    elif progress.turn == scenario.turns or (scenario.objectives and not prizes(state)):
        if holding := {team for team, role in zones.roles(state).items() if role.wins_on_time}:
            _finish_best(act, holding, "held_out")
        else:
            _finish_best(act, set(zones.teams(state)), "points")


def _score(act: Act[Any]) -> None:
    state, progress, scored = act.state, act.state.progress, []
    for prize in (on_table := prizes(state)):
        if (team := prize.holder(state)) is None:
            progress.holders.pop(prize.number, None)
            continue
        before, progress.holders[prize.number] = progress.holders.get(prize.number), team
        if team != prize.owner and (team == before or not prize.site.whole_turn):
            progress.points[team] = progress.points.get(team, 0) + prize.site.points
            progress.taken |= {prize.number} if prize.site.once else set()
            scored.append((prize.number, state.members({team})))
    if on_table:
        totals = tuple(points(state, side) for side in range(len(state.sides)))
        act.log(TurnScored((), progress.turn, tuple(scored), totals))


def _finish_best(act: Act[Any], teams: set[int], how: Decided) -> None:
    """Of several, the one with most points wins, and then the one with most of its army left."""
    state, scores = act.state, act.state.progress.points
    most = max(scores.get(team, 0) for team in teams)
    if len(teams := {team for team in teams if scores.get(team, 0) == most}) > 1:
        counts = Counter((state.sides[f.side].team, f.down) for f in state.figures.values())
        left = {t: Fraction(counts[t, False], max(1, counts[t, False] + counts[t, True])) for t in teams}
        teams, how = {team for team in teams if left[team] == max(left.values())}, "army_left"
    _finish(act, teams if len(teams) == 1 else set(), how)


def _finish(act: Act[Any], teams: set[int], how: Decided) -> None:
    act.state.progress.decided = how
    act.finish(act.state.members(teams))
