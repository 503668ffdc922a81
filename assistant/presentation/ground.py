"""What to ask of the players when the camera and the game disagree about the ground."""

from collections.abc import Sequence

from shapely import Polygon, contains_xy

from assistant.geometry import Outline
from assistant.language import Message
from assistant.presentation.guide import Guide
from assistant.presentation.phrases import terrain_name
from assistant.presentation.prompts import Alert, Ask, Mark, Offer, Spoken
from assistant.rules.core.actions import AddTerrain, Correct, RemoveTerrain
from assistant.rules.core.state import Figure, Play, Terrain
from assistant.situation import Overlook

NOT_MEASURED = Message("ground-not-measured")
SAME_THING = 0.5  # of its area


def questions(
    guide: Guide[Play], undeclared: Sequence[Outline], cleared: Sequence[Outline]
) -> tuple[list[Alert], list[Mark]]:
    """One thing is asked about at a time, and marked. Those that hold up a length come first."""
    state, left = guide.state, [f for f in guide.state.figures.values() if f.active and not f.measured]
    if state.ending:
        return [], []
    asked: list[tuple[Alert, Mark]] = []
    for index, piece in enumerate(state.terrain):
        if piece.outline in cleared:
            on_it, left = _parted(left, piece.outline)
            asked.append((_still_there(index, piece, on_it), Mark("query", piece.outline, height=piece.top)))
    for outline in undeclared:
        on_it, left = _parted(left, outline)
        if on_it or not (state.started or _is_drawn(state.terrain, outline)):
            asked.append((_stood_on(guide, outline, on_it), Mark("query", outline, height=0)))
    first = sorted(asked, key=lambda each: each[0].optional)[:1]
    return [*(alert for alert, _ in first), *_placeless(guide, left)], [mark for _, mark in first]


def _parted(figures: Sequence[Figure], outline: Outline) -> tuple[tuple[int, ...], list[Figure]]:
    shape = Polygon(outline).buffer(5)
    on_it = tuple(figure.id for figure in figures if contains_xy(shape, *figure.at))
    return on_it, [figure for figure in figures if figure.id not in on_it]


def _is_drawn(terrain: Sequence[Terrain], outline: Outline) -> bool:
    shape, others = Polygon(outline).buffer(0), (piece for piece in terrain if piece.kind != "hill")
    return any((shape & Polygon(piece.outline).buffer(0)).area > SAME_THING * shape.area for piece in others)


def _stood_on(guide: Guide[Play], outline: Outline, figures: tuple[int, ...]) -> Alert:
    hill = Offer(
        Message("ground-is-hill"),
        AddTerrain(Terrain("hill", outline)),
        ask=Ask("terrain", "height", ""),
        icon="hill",
    )
    obstacle = Offer(Message("ground-is-obstacle"), AddTerrain(Terrain("obstacle", outline)), icon="obstacle")
    flat = Offer(Message("ground-is-flat"), Overlook(outline), icon="flat")
    if not figures:
        text = Message("ground-something-large")
        return Alert(text, (), (hill, obstacle, flat), "question", optional=True)
    text = Message("ground-on-something", toy=guide.words.name(figures[0]), count=len(figures))
    return Alert(text, figures, (hill, flat), "question", spoken=Spoken("raised"))


def _still_there(index: int, piece: Terrain, figures: tuple[int, ...]) -> Alert:
    offers = (
        Offer(Message("ground-has-gone"), RemoveTerrain(index), icon="bin"),
        Offer(Message("ground-still-there"), Overlook(piece.outline), icon="hill"),
    )
    text = Message("ground-cannot-see", terrain=terrain_name(piece.kind))
    return Alert(text, figures, offers, "question", spoken=Spoken("ground-gone"), optional=not figures)


def _placeless(guide: Guide[Play], figures: Sequence[Figure]) -> list[Alert]:
    found = []
    for figure in figures if guide.state.started else ():
        name, one = guide.words.name(figure.id), (figure.id,)
        why, spoken = Message("ground-place-unsure", toy=name), Spoken("placeless")
        if guide.situation.is_unseen(figure.id):
            why, spoken = Message("ground-out-of-sight", toy=name), Spoken("hidden")
        right = Offer(Message("ground-ring-is-right"), Correct(one, at=figure.at), icon="ring")
        found.append(Alert(why, one, (right,), "question", spoken=spoken))
    return found
