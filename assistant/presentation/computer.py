"""The computer's go, as the players see and hear it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from assistant.presentation.directions import Directions
from assistant.presentation.guide import Guide
from assistant.presentation.prompts import Offer, Prompt
from assistant.presentation.wording import count, listed
from assistant.situation import ComputerGo

# Long enough to stop it, and no longer.
COUNTDOWN = 1.0


def taking_over(guide: Guide[Any], prompt: Prompt, side: int) -> Prompt:
    """The big button lets the computer take its next step, and presses itself."""
    name = guide.words.sides([side])
    go = Offer(f"Let {name} play", ComputerGo(), primary=True, icon="robot")
    shared = len(guide.game.rules.turns.acting(guide.state)) > 1
    # Of what a player would be told, only whose go it is applies.
    spoken = (f"{name} moves first.",) if shared else prompt.spoken[:1]
    hint = f"The computer plays {name}."
    return replace(prompt, hint=hint, offers=(go,), alerts=(), spoken=spoken, countdown=COUNTDOWN)


def request(guide: Guide[Any], figures: Sequence[int]) -> str:
    """For its toys to be moved."""
    if len(figures) == 1:
        owner = f"{guide.words.sides([guide.state.figures[figures[0]].side])}'s "
        which = Directions(guide).one(figures[0])
        return f"Move {which.replace(owner, 'my ', 1)} to the ring, please."
    kinds = Counter(str(guide.words.toy(guide.state.figures[figure])) for figure in figures)
    toys = [f"my {noun}" if number == 1 else f"my {count(number, noun)}" for noun, number in kinds.items()]
    return f"Move {listed(toys)} to their rings, please."
