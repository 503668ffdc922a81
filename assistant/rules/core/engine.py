"""The one way that a game changes: an action applied to a state."""

from dataclasses import replace

from assistant.errors import UserError
from assistant.rules.core import actions, roster, seeing, setup
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.game import Game, planned
from assistant.rules.core.state import MAX_FIGURES, Attack, Play


def perform(game: Game[Play], act: Act[Play], action: Action) -> None:
    """Changes `act.state`, which is the act's own copy. After an error, throw the act away."""
    state = act.state
    match action:
        case actions.See():
            seeing.see(game, act, action)
        case actions.Start():
            setup.start(game, act)
        case actions.Move():
            roster.move(game, act, action.figure, action.to)
        case actions.Declare():
            _declare(game, act, action.attacks)
        case actions.Resolve():
            _check(game, act, action.attacks)
            state.plan = None
            game.resolve(act, action.attacks)
        case actions.End():
            require_play(act)
            for side in action.winners:
                state.side(side)
            act.finish(tuple(sorted(set(action.winners))))
        case _ if isinstance(action, game.actions):
            game.perform(act, action)
        case _ if not (setup.perform(game, act, action) or roster.perform(game, act, action)):
            raise UserError("That cannot be done in this game.")
    if state.started and not state.ending:
        game.review(act)


def require_play(act: Act[Play]) -> None:
    if not act.state.started:
        raise UserError("The game has not started yet.")
    if act.state.ending:
        raise UserError("The game is over.")


def _check(game: Game[Play], act: Act[Play], attacks: tuple[Attack, ...]) -> None:
    require_play(act)
    if len(attacks) > MAX_FIGURES:
        raise UserError(f"At most {MAX_FIGURES} attacks can be made at once.")
    for attack in attacks:
        if attack.kind not in game.attack_kinds:
            raise UserError("This game has no such attack.")
        if act.state.figure(attack.attacker) is act.state.figure(attack.target):
            raise UserError("A figure cannot be its own target.")


def _declare(game: Game[Play], act: Act[Play], attacks: tuple[Attack, ...] | None) -> None:
    _check(game, act, attacks or ())
    if attacks is None:
        act.state.plan = None
        return
    before, plan = planned(game, act.state), []
    for attack in attacks:
        reason = None if attack.allowed and attack in before else game.objection(act.state, attack)
        if reason:
            act.refuse(reason, attack.attacker, attack.target)
        plan.append(replace(attack, allowed=True) if reason else attack)
    act.state.plan = tuple(plan)
