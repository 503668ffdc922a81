"""What the computer would do in a player's place, and why. Each reason is measured from the action itself."""

from collections import Counter
from random import Random
from typing import Any

from assistant.game.opponent import tactics_for
from assistant.game.opponent.simulation import applied
from assistant.game.opponent.tactics import Aim, Tactics
from assistant.presentation.guide import Guide, ghost
from assistant.presentation.prompts import Alert, Mark, Offer
from assistant.presentation.wording import count, listed
from assistant.rules.core.actions import Action, Orders, Resolve
from assistant.rules.core.state import Attack, State
from assistant.rules.ed.movement import RollTrips, WentRound
from assistant.rules.monkey.catapults import Fire

MOVES: dict[Aim, str] = {
    "reinforce": "brings {} into the game",
    "attack": "puts {} in reach of a better attack",
    "objective": "brings {} nearer an objective",
    "heal": "brings {} to a fallen friend",
    "cover": "puts {} in better cover",
    "nearer": "brings {} nearer the enemy",
    "farther": "takes {} farther from the enemy",
    "aside": "keeps {} about as far from the enemy",
}
ATTACKS = {
    "revive": "That may bring a friend back.",
    "compulsory": "Units that touch have to fight.",
    "safe": "It may do harm, and risks no loss.",
    "favoured": "They can expect to lose more than you.",
    "backed": "The odds are no better than even, but those who join in after it risk nothing.",
    "trade": "The odds are no better than even, but the target is worth more.",
    "bold": "The odds are no better than even, but somebody has to strike first.",
}
NOT_WORTH_IT = "Go on with the game. No attack looks worth its risk."
NO_ATTACK = "Go on with the game. There is no attack to make just now, and no move to suggest."


def hint(guide: Guide[Any], side: int, seed: int) -> tuple[Alert, list[Mark]]:
    """The same seed gives the same hint."""
    state, name = guide.state, guide.words.name
    tactics = tactics_for(guide.game.rules, "hard", Random(seed), guide.situation.clutter())
    match action := tactics.choose(state, side, ordered=False):
        case Orders(moves=(_, *_)):
            return _moving(guide, action, tactics.aims(state, action))
        case Resolve(attacks=(attack, *more)):
            pair, (preview,) = (attack.attacker, attack.target), guide.previews([attack])
            others = f" I would make {count(len(more), 'more attack')} with it." * bool(more)
            reason = ATTACKS[_why(tactics, state, attack, more)]
            text = f"Use {name(pair[0])} on {name(pair[1])}. {reason}{others}"
            return Alert(text, pair, _offer(action), "advice", preview), []
        case Fire():
            target = next(enemy for enemy in state.enemies(side) if enemy.at == action.at)
            after = applied(
                guide.game.rules, state, Fire(action.catapult, action.at, landed=True), Random(seed)
            )
            felled = Counter(
                state.foes(figure, state.figures[action.catapult])
                for figure in state.figures.values()
                if figure.active and after.figures[figure.id].down
            )
            text = (
                f"Fire {name(action.catapult)} at {name(target.id)}. "
                f"On target, that fells {felled[True]} of theirs and {felled[False] or 'none'} of yours."
            )
            return Alert(text, (action.catapult, target.id), _offer(action), "advice"), []
        case WentRound():
            text = f"Take {name(action.mover)} round the body. Its move is long enough for that."
            return Alert(text, (action.mover,), _offer(action), "advice"), []
        case RollTrips():
            return Alert("Roll for it. None of yours has move enough to go round.", kind="advice"), []
    declined = any(any(guide.game.rules.combat.attacks(state, figure)) for figure in state.army(side))
    return Alert(NOT_WORTH_IT if declined else NO_ATTACK, kind="advice"), []


def _offer(action: Action) -> tuple[Offer, ...]:
    return (Offer("Do that", action, primary=True, icon="dice"),)


def _moving(guide: Guide[Any], orders: Orders, aims: list[Aim]) -> tuple[Alert, list[Mark]]:
    moves = [(guide.state.figures[move.figure], move.to) for move in orders.moves]
    one, numbers = len(moves) == 1, Counter(aims)
    who = f"{guide.words.name(moves[0][0].id)} to the ring" if one else f"these {len(moves)} to the rings"
    whole = "" if len(numbers) > 1 else "it" if one else "them"
    reasons = listed([words.format(whole or numbers[aim]) for aim, words in MOVES.items() if numbers[aim]])
    marks = [mark for f, to in moves for mark in (ghost(f, to), Mark("trail", (f.at, to), side=orders.side))]
    return Alert(f"Move {who}. That {reasons}.", tuple(f.id for f, _ in moves), kind="advice"), marks


def _why(tactics: Tactics[Any], state: State[Any], attack: Attack, more: list[Attack]) -> str:
    attacker, target = state.figures[attack.attacker], state.figures[attack.target]
    if not state.foes(attacker, target):
        return "revive"
    if attack.kind in tactics.compulsory:
        return "compulsory"
    lost = tactics.forecast(state, attack)
    if lost.target > lost.attacker + 1e-6:
        return "favoured" if lost.attacker else "safe"
    if tactics.gangs_up and any(other.target == attack.target for other in more):
        return "backed"
    gain = lost.target * tactics.worth(state, target) - lost.attacker * tactics.worth(state, attacker)
    return "trade" if gain > 1e-6 else "bold"
