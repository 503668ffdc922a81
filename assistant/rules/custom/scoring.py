"""The end of a turn in a game from a file: healing, points, and who has won by them."""

from collections import Counter

from assistant.rules.core import score
from assistant.rules.core.abilities import effect_of
from assistant.rules.core.act import Act
from assistant.rules.custom import ground, squads
from assistant.rules.custom.design import Design
from assistant.rules.custom.events import Healed, Scored
from assistant.rules.custom.play import Play
from assistant.rules.custom.special import Party


def end_turn(design: Design, act: Act[Play]) -> None:
    state, play, victory = act.state, act.state.play, design.victory
    earned = _special_rules(design, act)
    if score.decides(state):
        play.next_turn()
        return
    if victory.points:
        held = [(each.at, team) for each, team in ground.holders(design, state) if team is not None]
        play.holders = dict(held)
        for team, points in (earned + Counter(team for _, team in held)).items():
            for side in state.members({team}):
                play.points[side] = play.points.get(side, 0) + points
        act.log(Scored((), tuple(play.points.get(side, 0) for side in range(len(state.sides)))))
    standing = Counter(state.sides[f.side].team for f in state.figures.values() if f.active)
    scores = {side.team: (play.points.get(n, 0), standing[side.team]) for n, side in enumerate(state.sides)}
    best = max(scores.values())
    leaders = {team for team, each in scores.items() if each == best}
    wiped_out = victory.last_standing and len(standing) < 2
    if not wiped_out and (play.turn == victory.turns or (victory.points and best[0] >= victory.points)):
        act.finish(state.members(leaders) if len(leaders) == 1 else ())
    else:
        play.next_turn()


def _special_rules(design: Design, act: Act[Play]) -> Counter[int]:
    """Each figure heals by its own, and a unit scores once for each. Returns the points of each team."""
    state, earned = act.state, Counter[int]()
    if not any(rule.when == "turn_end" for rule in design.rules):
        return earned
    parties = [
        Party(design, state, unit.figures, unit) for unit in squads.units_of(design).every(state).values()
    ]
    if not design.units:
        parties = [Party(design, state, (figure,)) for party in parties for figure in party.figures]
    healed = {}
    for party in parties:
        earned[state.sides[party.figures[0].side].team] += effect_of(party.rules("turn_end")).points
        for figure, troop in zip(party.figures, party.troops, strict=True):
            if taken := state.play.wounds.get(figure.id):
                healed[figure.id] = min(taken, effect_of(party.rules("turn_end", troop.rules)).heal)
    for number, wounds in healed.items():
        if wounds:
            if left := state.play.wounds.pop(number) - wounds:
                state.play.wounds[number] = left
            act.log(Healed((number,), wounds))
    return earned
