"""What the lights should say about a game. They follow what is already in the journal."""

from collections.abc import Sequence
from typing import Any

from assistant.devices.lights import DARK, GOLD, WHITE, Pips, Scene, Stripes
from assistant.devices.protocol import Rgb
from assistant.game.history import History
from assistant.rules.core.act import Event
from assistant.rules.core.game import Game
from assistant.rules.core.state import State

# A hit fills the strip and a miss lights only its ends, so that colour is not the only cue.
RESULTS = {"hit": Stripes((GOLD,)), "miss": Stripes((WHITE, *[DARK] * 8, WHITE))}
# After a whole phase, the lights must not go on long into the next.
MOST_EVENTS, MOST_DICE = 3, 12


def _colour(state: State[Any], side: int | None) -> Rgb:
    """At full strength and purity: an LED shows a screen's red as pink, and its black as nothing."""
    parts = bytes.fromhex(state.sides[side].colour[1:]) if side is not None else WHITE
    red, green, blue = (round(255 * (max(1, part) / max(1, *parts)) ** 2.2) for part in parts)
    return red, green, blue


def resting(game: Game[Any], history: History) -> Scene:
    state = history.state
    if state.ending:
        winners = [_colour(state, side) for side in state.ending.winners] or [WHITE]
        return Stripes(tuple(colour for winner in (winners * 5)[:5] for colour in (winner, GOLD)))
    if not state.started:
        return Stripes((DARK,))
    side = history.waiting.request.side if history.waiting else game.prompt(state).side
    return Stripes(tuple(_colour(state, s) for s in (range(len(state.sides)) if side is None else [side])))


def results(state: State[Any], events: Sequence[Event]) -> list[Scene]:
    scenes: list[Scene] = []
    for event in [event for event in events if event.dice][-MOST_EVENTS:]:
        dice = [
            (face, _colour(state, rolled.request.side))
            for rolled in event.dice
            for face in rolled.throw.faces
        ]
        scenes += [Pips(tuple(dice[:MOST_DICE])), *([RESULTS[event.tone]] if event.tone in RESULTS else [])]
    return scenes
