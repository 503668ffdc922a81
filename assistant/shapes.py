"""What a projector draws. All of it is thin lines or lettering, which can be taken out of a picture again."""

from typing import Literal, NamedTuple

from assistant.geometry import Outline, Point

Kind = Literal[
    "dot", "ring", "flag", "burst", "attack", "need", "die", "objective", "turn", "prompt", "victory",
    "trail", "overrun", "limit", "reach", "zone", "unit", "ghost", "blast", "sight", "blocked", "query",
    "goal",
]  # fmt: skip
LINE_MM = 2.5


class Shape(NamedTuple):
    """In millimetres on the table, or once it has been projected, in the projector's pixels."""

    kind: Kind
    colour: str
    lines: tuple[Outline, ...]  # a closed one ends where it began
    side: int | None = None
    width: float = LINE_MM
    dashed: bool = False
    text: str = ""  # fills the box of the one line, which goes round from the lettering's top left
    level: Point | None = None  # all of it is as high as the ground here; or else it follows the ground


class Slide(NamedTuple):
    """All that the projector is to show. The rest is black."""

    number: int
    size: tuple[int, int]
    shapes: tuple[Shape, ...] = ()
