"""What the computer would do in a player's place, and why. Each reason is measured from the action itself."""

from collections import Counter
from random import Random
from typing import Any, get_args

from assistant.game.opponent import tactics_for
from assistant.game.opponent.simulation import applied
from assistant.game.opponent.tactics import Aim, Tactics
from assistant.language import Message, Text, joined, listed
from assistant.presentation.directions import Directions
from assistant.presentation.guide import Guide, ghost
from assistant.presentation.prompts import Alert, Mark, Offer
from assistant.rules.core.actions import Action, Orders, Resolve
from assistant.rules.core.state import Attack, State
from assistant.rules.ed.movement import RollTrips, WentRound
from assistant.rules.monkey.catapults import Fire


def hint(guide: Guide[Any], side: int, seed: int) -> tuple[Alert, list[Mark]]:
    """The same seed gives the same hint."""
    state, name = guide.state, Directions(guide).one
    tactics = tactics_for(guide.game.rules, "hard", Random(seed), guide.situation.clutter())
    match action := tactics.choose(state, side, ordered=False):
        case Orders(moves=(_, *_)):
            return _moving(guide, action, tactics.aims(state, action))
        case Resolve(attacks=(attack, *more)):
            pair, (preview,) = (attack.attacker, attack.target), guide.previews([attack])
            text = joined(
                [
                    Message("hint-attack", toy=name(pair[0]), target=name(pair[1])),
                    Message(f"hint-why-{_why(tactics, state, attack, more)}"),
                    Message("hint-more-attacks", count=len(more)) if more else "",
                ]
            )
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
            toy, aim = name(action.catapult), name(target.id)
            text = Message("hint-fire", toy=toy, target=aim, theirs=felled[True], yours=felled[False])
            return Alert(text, (action.catapult, target.id), _offer(action), "advice"), []
        case WentRound():
            text = Message("hint-go-round", toy=name(action.mover))
            return Alert(text, (action.mover,), _offer(action), "advice"), []
        case RollTrips():
            return Alert(Message("hint-roll-trips"), kind="advice"), []
    declined = any(any(guide.game.rules.combat.attacks(state, figure)) for figure in state.army(side))
    return Alert(Message("hint-not-worth-it") if declined else Message("hint-no-attack"), kind="advice"), []


def _offer(action: Action) -> tuple[Offer, ...]:
    return (Offer(Message("hint-do-that"), action, primary=True, icon="star"),)


def _moving(guide: Guide[Any], orders: Orders, aims: list[Aim]) -> tuple[Alert, list[Mark]]:
    moves = [(guide.state.figures[move.figure], move.to) for move in orders.moves]
    numbers = Counter(aims)
    whole = Message("hint-all-of-them", count=len(moves)) if len(numbers) == 1 else None
    reasons = (
        Message(f"hint-aim-{aim}", toys=whole or numbers[aim]) for aim in get_args(Aim) if numbers[aim]
    )
    directions, (first, place) = Directions(guide), moves[0]
    toy = directions.one(first.id) if first.placed else guide.words.name(first.id)
    text: Text = Message("hint-move", count=len(moves), toy=toy, reasons=listed(reasons))
    if first.placed and (way := directions.way(first.id, first.at, place)):
        text = joined([text, Message("way-to-ring", count=len(moves), toy=toy, way=way)])
    marks = [mark for f, to in moves for mark in (ghost(f, to), Mark("trail", (f.at, to), side=orders.side))]
    return Alert(text, tuple(f.id for f, _ in moves), kind="advice"), marks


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
