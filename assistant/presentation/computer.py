"""The computer's go, as the players see and hear it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from assistant.language import Message, Text, listed
from assistant.presentation.guide import Guide
from assistant.presentation.prompts import Offer, Prompt
from assistant.situation import ComputerGo

# Long enough to stop it, and no longer.
COUNTDOWN = 1.0


def taking_over(guide: Guide[Any], prompt: Prompt, side: int) -> Prompt:
    """The big button lets the computer take its next step, and presses itself."""
    name = guide.words.side(side)
    go = Offer(Message("computer-go", side=name), ComputerGo(), primary=True, icon="robot")
    shared = len(guide.game.rules.turns.acting(guide.state)) > 1
    # Of what a player would be told, only whose go it is applies.
    spoken = (Message("computer-moves-first", side=name),) if shared else prompt.spoken[:1]
    hint = Message("computer-plays", side=name)
    return replace(prompt, hint=hint, offers=(go,), alerts=(), spoken=spoken, countdown=COUNTDOWN)


def request(guide: Guide[Any], figures: Sequence[int]) -> Text:
    """For its toys to be moved."""
    kinds = Counter(guide.words.toy(guide.state.figures[figure]) for figure in figures)
    toys = listed(Message("computer-toys", noun=noun, count=count) for noun, count in kinds.items())
    if len(figures) == 1:
        return Message("computer-move-one", toy=guide.situation.names.get(figures[0]) or toys)
    return Message("computer-move-several", toys=toys)
