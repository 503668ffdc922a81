"""Why an action would be refused, and all that may be done now, which random play chooses from."""

from collections.abc import Iterable, Iterator
from typing import NoReturn

from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action, Resolve, Start
from assistant.rules.core.dice import Request
from assistant.rules.core.engine import perform
from assistant.rules.core.objections import Refusal, RuleError
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import Play, State


def legal_actions(
    rules: Rules[Play], state: State[Play], figures: Iterable[int] | None = None
) -> Iterator[Action]:
    """Each of these is accepted as it stands. With `figures`, other figures' actions are left out.

    Every single attack is here, and every way to go on with the turn. A move may end anywhere, so a few
    stand for the rest. Corrections, setting up and ending by agreement are no part of play.
    """
    if not state.in_play:
        if not refusal(rules, state, Start()):
            yield Start()
        return
    chosen = list(state.figures.values() if figures is None else map(state.figure, figures))
    candidates = dict.fromkeys(rules.turns.candidates(state, chosen))
    yield from (action for action in candidates if not refusal(rules, state, action))
    leaders = {rules.combat.unit(state, figure) or figure.id: figure for figure in chosen if figure.active}
    attacks = (attack for leader in leaders.values() for attack in rules.combat.attacks(state, leader))
    singles = (Resolve((attack,)) for attack in attacks)
    yield from (
        action for action in singles if action not in candidates and not refusal(rules, state, action)
    )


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
