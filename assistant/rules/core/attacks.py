"""What holds for attacks in any game."""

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


def basic_objection(state: State[Play], attack: Attack) -> Objection | None:
    attacker, target = state.figure(attack.attacker), state.figure(attack.target)
    if not (attacker.placed and target.placed):
        return Objection(Why.OFF_TABLE)
    if attacker.down:
        return Objection(Why.ATTACKER_FALLEN)
    if not state.foes(attacker, target):
        return Objection(Why.FRIEND)
    return Objection(Why.TARGET_FALLEN) if target.down else None
