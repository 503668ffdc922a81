"""What holds for attacks in any game."""

from collections.abc import Callable, Iterator, Sequence

from assistant.rules.core.act import Act
from assistant.rules.core.events import CalledOff
from assistant.rules.core.objections import Objection, Why
from assistant.rules.core.rules import Combat
from assistant.rules.core.state import Attack, Play, State


def planned(combat: Combat[Play], state: State[Play]) -> tuple[Attack, ...]:
    """What the players declared and is still possible, or else what the game proposes."""
    if not state.in_play:
        return ()
    if state.plan is None:
        return tuple(combat.propose(state))
    possible = (a for a in state.plan if a.attacker in state.figures and a.target in state.figures)
    return tuple(attack for attack in possible if attack.allowed or not combat.objection(state, attack))


def is_measured(combat: Combat[Play], state: State[Play], attack: Attack) -> bool:
    """Whether the place of every figure in it is known."""
    if not (
        doubtful := [figure for figure in state.figures.values() if figure.active and not figure.measured]
    ):
        return True
    parties = [state.figure(attack.attacker), state.figure(attack.target)]
    units = {combat.unit(state, figure) for figure in parties} - {None}
    return not any(figure in parties or combat.unit(state, figure) in units for figure in doubtful)


def require_measured(combat: Combat[Play], act: Act[Play], attacks: Sequence[Attack]) -> None:
    for attack in [attack for attack in attacks if not is_measured(combat, act.state, attack)]:
        act.refuse(Objection(Why.UNMEASURED), attack.attacker, attack.target)


def in_turn(
    combat: Combat[Play],
    act: Act[Play],
    attacks: Sequence[Attack],
    spend: Callable[[State[Play], Attack], None],
) -> Iterator[Attack]:
    """Attacks that are rolled together mean the same as one at a time: each is judged again as it comes.

    They are refused before any die is rolled, or not at all: `spend` charges each to a trial state.
    """
    trial, excused = act.state.fork(), []
    for attack in attacks:
        if objection := combat.objection(trial, attack):
            act.refuse(objection, attack.attacker, attack.target, allowed=attack.allowed)
        excused.append(objection)
        spend(trial, attack)
    for attack, excuse in zip(attacks, excused, strict=True):
        if objection := combat.new_objection(act.state, attack, excuse):
            act.log(CalledOff((attack.attacker, attack.target), attack.kind, objection))
        else:
            yield attack


def basic_objection(state: State[Play], attack: Attack) -> Objection | None:
    attacker, target = state.figure(attack.attacker), state.figure(attack.target)
    if not (attacker.placed and target.placed):
        return Objection(Why.OFF_TABLE)
    if attacker.down:
        return Objection(Why.ATTACKER_FALLEN)
    if not state.foes(attacker, target):
        return Objection(Why.FRIEND)
    return Objection(Why.TARGET_FALLEN) if target.down else None
