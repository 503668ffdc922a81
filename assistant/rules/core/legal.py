"""Why an action would be refused."""

from typing import NoReturn

from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action, Resolve
from assistant.rules.core.dice import Request
from assistant.rules.core.engine import perform
from assistant.rules.core.objections import Refusal, RuleError
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import Play, State


class _DiceReached(Exception):
    pass


def _stop(_: Request) -> NoReturn:
    raise _DiceReached


def refusal(rules: Rules[Play], state: State[Play], action: Action) -> RuleError | None:
    """Why an action would fail. Whatever is refused is refused before a die is rolled."""
    if isinstance(action, Resolve) and len(action.attacks) == 1 and state.in_play:
        (attack,) = action.attacks
        parties = {attack.attacker, attack.target} & state.figures.keys()
        if len(parties) == 2 and attack.kind in rules.combat.kinds and not attack.allowed:
            # Quicker than trying it.
            objection = rules.combat.objection(state, attack)
            return Refusal(objection) if objection else None
    try:
        perform(rules, Act(state, _stop), action)
    except _DiceReached:
        return None
    except RuleError as error:
        return error
    return None
