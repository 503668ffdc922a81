"""A unit that has lost much may be shaken, or run."""

from assistant.rules.core.abilities import effect_of
from assistant.rules.core.act import Act
from assistant.rules.core.dice import Purpose, Roll
from assistant.rules.core.units import Unit
from assistant.rules.custom import squads
from assistant.rules.custom.design import Design
from assistant.rules.custom.events import Rallied, Routed, Shaken, Tested
from assistant.rules.custom.play import Play, wounds_left
from assistant.rules.custom.special import Party

MORALE = "morale"


def test(design: Design, act: Act[Play], unit: Unit, kind: str) -> None:
    """After an attack of that kind has wounded it. A unit with no morale to roll against is fearless."""
    state, play = act.state, act.state.play
    if not unit.figures:
        return
    party, whole = Party(design, state, unit.figures, unit, kind=kind), squads.everyone(design, state, unit)
    best = min((troop.morale for troop in party.troops if troop.morale), default=None)
    left = sum(wounds_left(design, state, figure) for figure in unit.figures)
    if not best or 100 * left > design.morale.test_at * sum(design.troop(f.tags).wounds for f in whole):
        return
    effect, first = effect_of(party.rules("morale")), unit.ids[:1]
    needs, purpose = (
        max(2, min(design.die, best - effect.morale)),
        Purpose(MORALE, first, (str(unit.key.number),)),
    )
    passed = any(act.roll(Roll(1, design.die, needs), unit.side, purpose) for _ in range(1 + effect.reroll))
    act.log(Tested(first, needs, passed))
    if passed:
        return
    if design.morale.rout in ("first", kind) or any(figure.shaken for figure in unit.figures):
        for figure in unit.ids:
            act.fell(figure)
        act.log(Routed(unit.ids))
        return
    for figure in unit.ids:
        state.change(figure, shaken=True)
    # It loses one go: this turn's, or if it has had that, the next.
    had_its_go = unit.key.number in play.spent or not (play.moved | play.attacked).isdisjoint(
        f.id for f in whole
    )
    play.rallies[unit.key.number] = (
        play.turn + 1 + (had_its_go or all(s.side != unit.side for s in play.steps))
    )
    act.log(Shaken(first))


def rally(act: Act[Play]) -> None:
    """As a turn begins."""
    state, play = act.state, act.state.play
    play.rallies, told = {unit: turn for unit, turn in play.rallies.items() if turn > play.turn}, set()
    for figure in [f for f in state.figures.values() if f.shaken and play.unit(f.id) not in play.rallies]:
        state.change(figure.id, shaken=False)
        if figure.active and play.unit(figure.id) not in told:
            told.add(play.unit(figure.id))
            act.log(Rallied((figure.id,)))
