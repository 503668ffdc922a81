"""What the computer would do in a player's place, and why."""

from random import Random
from typing import Any

from assistant.game.opponent import tactics_for
from assistant.game.opponent.tactics import Aim, Choice
from assistant.presentation.guide import Guide, ghost
from assistant.presentation.prompts import Alert, Mark, Offer
from assistant.presentation.wording import count
from assistant.rules.core.actions import Orders, Resolve

REASONS: dict[Aim, str] = {
    "attack": "That gives the best attack for the least risk.",
    "approach": "That brings the enemy nearer without walking into the worst of their attacks.",
    "safety": "That keeps them from the enemy's best attacks.",
    "objective": "That is the way to hold the objectives.",
    "reinforce": "One more on the table is worth more than anything that the others can do now.",
    "nothing": "Nothing more is worth the risk just now.",
}


def hint(guide: Guide[Any], side: int, seed: int) -> tuple[Alert, list[Mark]]:
    """The same seed gives the same hint."""
    state, words = guide.state, guide.words
    tactics = tactics_for(guide.game.rules, "hard", Random(seed), guide.situation.clutter())
    choice = tactics.choose(state, side, ordered=False)
    if isinstance(choice.action, Orders) and choice.action.moves:
        moves = [(state.figures[move.figure], move.to) for move in choice.action.moves]
        who = (
            f"{words.name(moves[0][0].id)} to the ring"
            if len(moves) == 1
            else f"these {len(moves)} to the rings"
        )
        marks = [mark for f, to in moves for mark in (ghost(f, to), Mark("trail", (f.at, to), side=side))]
        return Alert(
            f"Move {who}. {REASONS[choice.aim]}", tuple(f.id for f, _ in moves), kind="advice"
        ), marks
    if isinstance(choice.action, Orders):
        choice = tactics.choose(state, side, ordered=True)
    return _attacking(guide, choice), []


def _attacking(guide: Guide[Any], choice: Choice) -> Alert:
    if choice.aim != "attack":
        return Alert(f"Go on with the game. {REASONS['nothing']}", kind="advice")
    take = (Offer("Do that", choice.action, primary=True, icon="dice"),)
    if not (attack := choice.attack):
        return Alert("Fire at the enemy who is worth most.", (), take, "advice")
    pair, (preview,) = (attack.attacker, attack.target), guide.previews([attack])
    more = len(choice.action.attacks) - 1 if isinstance(choice.action, Resolve) else 0
    others = f" I would make {count(more, 'more attack')} with it." * bool(more)
    reason = "Of all that you can do, that is expected to gain most."
    return Alert(
        "Use {} on {}. ".format(*map(guide.words.name, pair)) + reason + others, pair, take, "advice", preview
    )
