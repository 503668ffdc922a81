"""The one way that a game changes: an action applied to a state."""

from dataclasses import replace

from assistant.rules.core import actions, roster, setup, staging
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.attacks import planned, require_measured
from assistant.rules.core.objections import RuleError, Why
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import MAX_FIGURES, Attack, Play


def perform(rules: Rules[Play], act: Act[Play], action: Action) -> None:
    """Changes `act.state`, which is the act's own copy. After an error, throw the act away."""
    state = act.state
    match action:
        case actions.Start():
            staging.start(rules, act)
        case actions.Declare():
            _declare(rules, act, action.attacks)
        case actions.Resolve():
            _check(rules, act, action.attacks)
            require_measured(rules.combat, act, action.attacks)
            state.plan = None
            rules.combat.resolve(act, action.attacks)
        case actions.End():
            act.require_play()
            for side in action.winners:
                state.side(side)
            act.finish(tuple(sorted(set(action.winners))), by_rule=False)
        case _ if isinstance(action, rules.turns.actions):
            rules.turns.perform(act, action)
        case _ if not any(part.perform(rules, act, action) for part in (setup, roster, staging)):
            raise RuleError(Why.UNKNOWN_ACTION)
    review(rules, act)


def review(rules: Rules[Play], act: Act[Play]) -> None:
    """Every change ends with this, since any may finish a melee or the game."""
    if act.state.in_play and act.state.scenario:
        staging.review(rules, act)
    elif act.state.in_play:
        rules.turns.review(act)
    else:
        staging.follow_area(rules, act.state)


def _check(rules: Rules[Play], act: Act[Play], attacks: tuple[Attack, ...]) -> None:
    act.require_play()
    if len(attacks) > MAX_FIGURES:
        raise RuleError(Why.TOO_MANY_ATTACKS)
    if not rules.combat.kinds or any(attack.kind not in rules.combat.kinds for attack in attacks):
        raise RuleError(Why.UNKNOWN_ATTACK)
    if any(act.state.figure(attack.attacker) is act.state.figure(attack.target) for attack in attacks):
        raise RuleError(Why.OWN_TARGET)


def _declare(rules: Rules[Play], act: Act[Play], attacks: tuple[Attack, ...] | None) -> None:
    if not attacks:
        act.require_play()
        act.state.plan = attacks
        return
    _check(rules, act, attacks)
    excused = set(planned(rules.combat, act.state)) if any(attack.allowed for attack in attacks) else set()
    plan = []
    for attack in attacks:
        objection = (
            None if attack.allowed and attack in excused else rules.combat.objection(act.state, attack)
        )
        if objection:
            act.refuse(objection, attack.attacker, attack.target)
        plan.append(replace(attack, allowed=True) if objection else attack)
    act.state.plan = tuple(plan)
