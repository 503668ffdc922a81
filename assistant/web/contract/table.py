"""Things on the table, in the pixels of whichever picture shows it."""

from assistant.presentation.icons import Icon
from assistant.presentation.prompts import MarkKind
from assistant.rules.core.state import TerrainKind
from assistant.web.contract.base import Model, Outline, Pair, Text


class Length(Model):
    at: Pair
    text: Text


class Figure(Model):
    id: int
    side: int
    name: Text
    tags: tuple[str, ...]
    badges: tuple[Text, ...]
    icon: Icon
    plain: bool  # it has only the game's usual tags
    signs: tuple[Icon, ...]  # of its badges
    called: str  # the name that players gave it
    down: bool
    placed: bool
    drawn: bool
    in_view: bool
    unseen: bool
    at: Pair
    goal: Pair | None  # where its toy has yet to be put
    radius: float
    base_mm: int
    ring: Outline


class Piece(Model):
    """Of terrain."""

    kind: TerrainKind
    label: Text
    raised: bool  # toys on it are measured at its height
    points: Outline


class Mark(Model):
    kind: MarkKind
    points: Outline
    label: Text
    side: int | None
    icon: Icon | None


class Table(Model):
    live: bool  # through the camera, and not as a plan
    size: tuple[int, int]
    area: Outline
    lengths: tuple[Length, ...]
    figures: tuple[Figure, ...]
    terrain: tuple[Piece, ...]
    marks: tuple[Mark, ...]
    newcomers: tuple[Outline, ...]
