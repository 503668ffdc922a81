"""What the lights should say about a game."""

from collections.abc import Sequence
from typing import Any

from assistant.devices.lights import DARK, GOLD, WHITE, Pips, Scene, Stripes
from assistant.devices.protocol import Rgb
from assistant.presentation.narrator import Told
from assistant.rules.core.dice import Request, Rolled
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import State

# A hit fills the strip and a miss lights only its ends, so that colour is not the only cue.
HIT, MISS = Stripes((GOLD,)), Stripes((WHITE, *[DARK] * 8, WHITE))


def _colour(state: State[Any], side: int | None) -> Rgb:
    """At full strength and purity: an LED shows a screen's red as pink, and its black as nothing."""
    parts = bytes.fromhex(state.sides[side].colour[1:]) if side is not None else WHITE
    red, green, blue = (round(255 * (max(1, part) / max(1, *parts)) ** 2.2) for part in parts)
    return red, green, blue


def resting(rules: Rules[Any], state: State[Any], waiting: Request | None) -> Scene:
    if state.ending:
        winners = [_colour(state, side) for side in state.ending.winners] or [WHITE]
        return Stripes(tuple(colour for winner in (winners * 5)[:5] for colour in (winner, GOLD)))
    if not state.started:
        return Stripes((DARK,))
    sides = [waiting.side] if waiting else rules.turns.acting(state) or range(len(state.sides))
    return Stripes(tuple(_colour(state, side) for side in sides))


def landing(state: State[Any], rolls: Sequence[Rolled]) -> list[Scene]:
    """Every die, in the colour of whoever threw it."""
    dice = tuple((face, _colour(state, request.side)) for request, throw in rolls for face in throw.faces)
    return [Pips(dice)] if dice else []


def result(told: Sequence[Told]) -> list[Scene]:
    """Of a whole volley: a hit if anything in it hit."""
    tones = {each.tone for each in told if each.dice}
    return [HIT] if "hit" in tones else [MISS] if "miss" in tones else []
