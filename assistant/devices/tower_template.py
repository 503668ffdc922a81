"""The dice tower's parts, laid flat and drawn at their true size. docs/tower.md says how to build it.

The printed side of the walls is the inside, so that the ramps can be glued along their lines.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from shapely import LineString, Polygon, box, get_coordinates, unary_union
from shapely import Point as Spot

from assistant.devices import tower_shape as shape
from assistant.devices.tower_shape import HEIGHT, WIDTH
from assistant.geometry import widened
from assistant.printing import RULER_MM, Sheet, document, draw_ruler, rectangle

Pair = tuple[float, float]  # across the sheet, and down it
Edge = tuple[Pair, Pair]

# Both papers have room for this, inside margins of half an inch.
SHEET = (182, HEIGHT)
TAB = 10
RAMP_WIDTH = WIDTH - 1  # the card has a thickness
RULER_AT = (146, 180)  # it runs up from here. Walls fill their sheets, so there it is on one of them
KEY = (
    "Print at actual size (100%). Cut along the outlines, fold along the dashes, and glue the grey tabs. "
    "Grey lines show where parts go."
)


class Part(NamedTuple):
    faces: Sequence[Polygon]  # it is folded wherever two of these, or one and a tab, meet
    tabs: Sequence[Edge] = ()  # each sticks out to the left of its edge, going from the first end
    holes: Sequence[Polygon] = ()
    guides: Sequence[Edge] = ()  # where another part goes
    labels: Sequence[tuple[Pair, str]] = ()  # by the middle of the first line


def _tab(edge: Edge) -> Polygon:
    """Its ends slope, so that two tabs can meet at a corner."""
    (x0, y0), (x1, y1) = edge
    dx, dy = ((end - start) * TAB / math.dist(*edge) for start, end in zip(*edge, strict=True))
    return Polygon([*edge, (x1 - dx + dy, y1 - dy - dx), (x0 + dx + dy, y0 + dy - dx)])


def _hole(middle: Pair, across: float) -> Polygon:
    return widened(Spot(middle), across / 2)


def _walls(left: bool) -> Part:
    """A side wall, and to its right the back or the front wall."""

    def on_side(point: Pair) -> Pair:
        return WIDTH - point[0] if left else point[0], HEIGHT - point[1]

    foot = HEIGHT if left else HEIGHT - shape.DOORWAY
    guides = [(on_side(ramp.top), on_side(ramp.foot)) for ramp in shape.RAMPS]
    labels: list[tuple[Pair, str]] = [((WIDTH / 2, 62), "Left wall" if left else "Right wall")]
    labels.append(((1.5 * WIDTH, 62), "Back wall" if left else "Front wall"))
    for number, (top, bottom) in enumerate(shape.RAMPS, 1):
        labels.append((on_side(((top.x + bottom.x) / 2, (top.y + bottom.y) / 2 - 9)), f"Ramp {number}"))
        if (top.x == 0) == left:
            guides.append(((WIDTH, HEIGHT - top.y), (2 * WIDTH, HEIGHT - top.y)))
            labels.append(((1.5 * WIDTH, HEIGHT - top.y + 6), f"Top of ramp {number}"))
    shaft, half = shape.SHAFT, shape.SLOT_WIDTH / 2
    x, y = on_side(shaft)
    slot = box(x - half, y - shape.SLOT_ABOVE, x + half, y + shape.SLOT_BELOW)
    level = shaft.y + shape.DOOR_RISE
    guides.append((on_side((0, level)), on_side((shaft.x - half, level))))
    labels.append((on_side((30, level + 2)), "Trapdoor, shut"))
    labels.append((on_side((shaft.x - 4, shaft.y - 12)), "Servo,\nshaft lowest" if left else "Pin"))
    labels.append((on_side((shape.BEAM.x, shape.BEAM.y + 5)), "Beam"))
    if not left:
        labels.append(((1.5 * WIDTH, foot - 3), "Doorway below"))
    return Part(
        [box(0, 0, WIDTH, HEIGHT), box(WIDTH, 0, 2 * WIDTH, foot)],
        [((2 * WIDTH, 0), (2 * WIDTH, foot))],
        [slot if left else _hole((x, y), shape.PIN_HOLE), _hole(on_side(shape.BEAM), shape.BEAM_HOLE)],
        guides,
        labels,
    )


def _panel(width: float, length: float, label: str) -> Part:
    """With a tab on every edge but the nearest. They stop short, or the last ramp's would hit the floor."""
    corners = [(0, length - TAB), (0, 0), (width, 0), (width, length - TAB)]
    return Part(
        [box(0, 0, width, length)], list(pairwise(corners)), labels=[((width / 2, length / 2), label)]
    )


def _trapdoor() -> Part:
    """From above. A flap along its right edge folds down, and turns on the pin."""
    width, shaft = WIDTH - 2 * shape.DOOR_GAP, shape.DOOR_REACH
    length, notch = shaft + shape.DOOR_TAIL, shape.NOTCH_DEPTH - shape.DOOR_GAP
    step = shaft - shape.NOTCH_REACH
    door = Polygon([(0, 0), (width, 0), (width, length), (notch, length), (notch, step), (0, step)])
    pin = _hole((width + shape.DOOR_RISE, shaft), shape.PIN_HOLE)
    labels = [
        ((width / 2, 30), "Trapdoor, top side\nFold the flap down"),
        ((notch + 9, shaft + 1), "Servo"),
        ((width - 5, shaft + 1), "Pin"),
    ]
    return Part([door, box(width, 0, width + 2 * shape.DOOR_RISE, length)], holes=[pin], labels=labels)


def _bracket() -> Part:
    """Its tab is glued under the trapdoor, and the rest is taped to the servo's arm."""
    arm = box(0, 0, 40, 2 * shape.DOOR_RISE)
    return Part([arm], [((0, 0), (40, 0))], labels=[((20, 5), "Bracket: to the arm")])


def sheets() -> list[list[tuple[Pair, Part]]]:
    """The parts on each, and where they go."""
    ramps = [_panel(RAMP_WIDTH, ramp.length, f"Ramp {n}") for n, ramp in enumerate(shape.RAMPS, 1)]
    return [
        [((0, 0), _walls(left=True))],
        [((0, 0), _walls(left=False))],
        [((TAB, 12), ramps[0]), ((TAB, 80), ramps[1]), ((TAB, 148), ramps[2])],
        [((TAB, 12), _panel(WIDTH, WIDTH, "Floor")), ((TAB, 105), _trapdoor()), ((TAB, 205), _bracket())],
    ]


def template(paper: str) -> bytes:
    layout, drawn = sheets(), []
    for number, parts in enumerate(layout, 1):
        sheet = Sheet(paper)
        left, top = (sheet.width - SHEET[0]) / 2, (sheet.height - SHEET[1]) / 2
        for (x, y), part in parts:
            _draw(sheet, part, left + x, top + y)
        with sheet.upwards(left + RULER_AT[0], top + RULER_AT[1]):
            sheet.fill([rectangle(0, -10, RULER_MM, 20)], grey=1)
            draw_ruler(sheet, 0, 0)
        with sheet.upwards(left + SHEET[0] - 2, top + SHEET[1]):
            sheet.write(f"Dice tower, sheet {number} of {len(layout)}. {KEY}", 0, 0, 9)
        drawn.append(sheet)
    return document("dice tower", drawn)


def _draw(sheet: Sheet, part: Part, left: float, top: float) -> None:
    def placed(points: Iterable[Sequence[float]]) -> list[Pair]:
        return [(left + point[0], top + point[1]) for point in points]

    tabs = [_tab(edge) for edge in part.tabs]
    pieces = [*part.faces, *tabs]
    for tab in tabs:
        sheet.fill([placed(tab.exterior.coords)], grey=0.88)
    for guide in part.guides:
        sheet.stroke(placed(guide), 0.6, grey=0.59)
    for first, second in combinations(pieces, 2):
        if isinstance(fold := first & second, LineString) and fold.length:
            sheet.stroke(placed(fold.coords), 0.2, dashes=(2, 1.5))
    for cut in (unary_union(pieces), *part.holes):
        sheet.stroke(placed(get_coordinates(cut).tolist()), 0.3, closed=True)
    for (x, y), label in part.labels:
        for row, words in enumerate(label.splitlines()):
            sheet.write_centred(words, left + x, top + y + 4 * row, 9)
