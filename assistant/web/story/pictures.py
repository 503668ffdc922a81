"""The picture of a chapter: the plan or a photograph, and where its toys, moves and attacks are drawn."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree
from shapely import LineString, Polygon, area, box, intersection
from shapely.ops import substring

from assistant.game.story.album import Photograph
from assistant.game.story.chronicle import Battle, Blow, Chapter
from assistant.geometry import Footprint, Point, centre
from assistant.presentation.narrator import Strike
from assistant.rules.core.distance import in_area
from assistant.rules.core.state import Figure, TerrainKind
from assistant.vision.calibration.ground import Ground
from assistant.vision.calibration.mapping import Array, plan_view

WIDTH = 1000  # of every picture, in the units of all that is drawn on it
# The view closes in on the armies, but shows at least this share of the table.
LEAST_PLAN, LEAST_PHOTOGRAPH = 0.5, 0.7
ROOM = 0.08  # round them, as a share of the view
# Toys are drawn larger than their bases where there is room, so that a phone can show them.
LEAST_TOKEN, MOST_TOKEN = 8, 36
MOST_LABELS = 8
LETTER, LINE = 19, 34  # about how wide and high a label's letters are on a phone


class Token(NamedTuple):
    figure: int
    x: int
    y: int
    radius: int
    base: str  # its outline, if that is not round
    outside: bool  # the play area, so that no photograph shows it


class Label(NamedTuple):
    figure: int
    x: int
    y: int


class Piece(NamedTuple):
    kind: TerrainKind
    outline: str
    x: int
    y: int


class Arrow(NamedTuple):
    side: int
    path: str
    x: int  # of its point
    y: int
    degrees: int


class Attack(NamedTuple):
    arrow: Arrow
    strike: Strike
    hit: bool
    near: bool  # there is no room for an arrow, so it is a spark between the two


@dataclass(frozen=True)
class Picture:
    height: int
    area: str
    photograph: tuple[bytes, list[int]] | None  # and its x, y, width and height
    terrain: list[Piece]
    bodies: list[Token]  # of those that fell earlier
    fallen: list[Token]
    standing: list[Token]
    labels: list[Label]
    spark: float  # its size, as a share of the usual
    moves: list[Arrow]
    attacks: list[Attack]


class _View:
    """From millimetres to the picture."""

    def __init__(self, chapter: Chapter, photograph: Photograph | None, wanted: Sequence[Point]) -> None:
        corners = chapter.after.state.area
        self._ground = (
            Ground(photograph.calibration, chapter.after.hills) if photograph else Ground(plan_view(corners))
        )
        table, shown = self._ground.to_pixels(corners, 0), self._ground.to_pixels(wanted or corners)
        whole = np.vstack([table, shown])
        shape = np.array([1, np.clip(np.ptp(table[:, 1]) / max(1, np.ptp(table[:, 0])), 0.6, 1.1)])
        most = (np.ptp(whole, axis=0) / shape).max() * (1 + ROOM)
        least = most * (LEAST_PHOTOGRAPH if photograph else LEAST_PLAN)
        size = shape * max(1, np.clip((np.ptp(shown, axis=0) / shape).max() / (1 - 2 * ROOM), least, most))
        # It is slid back over the table as far as it can be.
        slack = np.maximum(0, (np.ptp(whole, axis=0) + most * ROOM / 2 - size) / 2)
        middle = np.clip(_middle(shown), _middle(whole) - slack, _middle(whole) + slack)
        self._corner, self._scale = middle - size / 2, WIDTH / size[0]
        self.height = round(WIDTH * shape[1])

    def placed(self, pixels: Array) -> Array:
        return np.asarray((pixels - self._corner) * self._scale)

    def __call__(self, points: Sequence[Point]) -> Array:
        return self.placed(self._ground.to_pixels(points)) if points else np.zeros((0, 2))

    def span(self, at: Point, mm: float) -> float:
        return math.dist(*self.placed(self._ground.to_pixels([at, Point(at.x + mm, at.y)], 0)))


def _middle(points: Array) -> Array:
    return np.asarray((points.min(axis=0) + points.max(axis=0)) / 2)


def _path(points: Array) -> str:
    return "M" + " ".join(f"{x:.0f},{y:.0f}" for x, y in points)


def _arrow(side: int, points: Array, tail: float, tip: float) -> Arrow | None:
    """It begins and ends clear of the toys. There is none if it would be too short to see."""
    if (line := LineString(points)).length < tail + tip + 12:
        return None
    shaft = np.array(substring(line, tail, line.length - tip - 8).simplify(1).coords)
    end = line.interpolate(line.length - tip)
    degrees = math.degrees(math.atan2(end.y - shaft[-1, 1], end.x - shaft[-1, 0]))
    return Arrow(side, _path(shaft), round(end.x), round(end.y), round(degrees))


def _attack(view: _View, blow: Blow, radius: float) -> Attack:
    start, end = view([blow.start, blow.end])
    if blow.strike != "blow":  # a missile's line is bowed, so that it is not taken for a move
        along = np.linspace(0, 1, 9)[:, None]
        way = start + along * (end - start) + along * (1 - along) * (end - start)[::-1] * (0.25, -0.25)
    else:
        way = np.array([start, end])
    if arrow := _arrow(blow.side, way, radius, radius):
        return Attack(arrow, blow.strike, blow.hit, False)
    x, y = ((start + end) / 2).round().astype(int).tolist()
    return Attack(Arrow(blow.side, "", x, y, 0), blow.strike, blow.hit, True)


def _labels(battle: Battle, tokens: Sequence[Token], height: int) -> list[Label]:
    """Each name goes where it hides least, the hero's first. One that would be on another is left out."""
    names, found = battle.situation.names, []
    taken: list[Polygon] = []
    toys = [box(t.x - t.radius, t.y - t.radius, t.x + t.radius, t.y + t.radius) for t in tokens]
    named = sorted((t for t in tokens if t.figure in names), key=lambda token: token.figure != battle.hero)
    for token in named[:MOST_LABELS]:
        wide, high, places = LETTER * len(names[token.figure]) / 2, LINE / 2, []
        for across, down in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            x = np.clip(token.x + across * (token.radius + wide), wide, WIDTH - wide)
            y = np.clip(token.y + down * (token.radius + high), high, height - high)
            places.append(box(x - wide, y - high, x + wide, y + high))
        if free := [place for place in places if not any(map(place.intersects, taken))]:
            taken.append(best := min(free, key=lambda place: round(area(intersection(place, toys)).sum())))
            found.append(Label(token.figure, round(best.centroid.x), round(best.centroid.y + LINE / 4)))
    return found


def picture(battle: Battle, chapter: Chapter, photograph: Photograph | None) -> Picture:
    state, marks = chapter.after.state, chapter.marks
    standing = {f.id: f.at for f in state.figures.values() if f.active}
    fallen = {fall.figure: fall.at for fall in marks.falls if fall.figure not in standing}
    bodies = {n: at for n, at in marks.bodies.items() if not (n in standing or n in fallen or photograph)}
    ways = {n: [point for leg in legs for point in leg] for n, legs in marks.legs.items()}
    goals = [centre(piece.outline) for piece in state.terrain if piece.kind == "objective"]
    wanted = [
        *standing.values(),
        *fallen.values(),
        *goals,
        *(point for way in ways.values() for point in way),
    ]
    view = _View(chapter, photograph, wanted)
    spots = view([*standing.values(), *fallen.values()])
    gaps = np.asarray(KDTree(spots).query(spots, 2)[0])[:, 1] if len(spots) > 1 else [math.inf]
    usual = float(np.clip(np.sort(gaps)[len(gaps) // 2] * 0.55, LEAST_TOKEN, MOST_TOKEN))

    def token(figure: Figure, at: Point) -> Token:
        (x, y), own = view([at])[0], view.span(at, figure.radius)
        base = view(Footprint(at, figure.radius, oblong=figure.oblong).ring(0)) if figure.oblong else None
        radius = min(own * 2, MOST_TOKEN) if photograph else usual
        outline, outside = "" if base is None else _path(base), not in_area(state, at, 0)
        return Token(figure.id, round(x), round(y), round(max(own, radius)), outline, outside)

    def tokens(places: dict[int, Point]) -> list[Token]:
        figures = battle.situation.state.figures | state.figures
        return sorted((token(figures[n], at) for n, at in places.items()), key=lambda token: token.y)

    upright, lying = tokens(standing), tokens(fallen)
    radii = {token.figure: token.radius for token in (*upright, *lying)}
    sides = {n: battle.situation.state.figures[n].side for n in ways}
    moves = (_arrow(sides[n], view(way), 0, radii.get(n, usual) + 2) for n, way in ways.items())
    framed = None
    if photograph:
        x, y, width, height = photograph.box
        corner, far = view.placed(np.array([[x, y], [x + width, y + height]]) - 0.5).round().astype(int)
        framed = photograph.jpeg, [*corner.tolist(), *(far - corner).tolist()]
    return Picture(
        height=view.height,
        area=_path(view(state.area)),
        photograph=framed,
        terrain=[
            Piece(piece.kind, _path(view(piece.outline)), *view([centre(piece.outline)])[0].astype(int))
            for piece in state.terrain
            if not photograph or piece.kind == "objective"
        ],
        bodies=tokens(bodies),
        fallen=lying,
        standing=upright,
        labels=_labels(battle, [*upright, *lying], view.height),
        spark=round(min(1, usual / 26), 2),
        moves=[move for move in moves if move],
        attacks=sorted((_attack(view, blow, usual) for blow in marks.blows), key=lambda attack: attack.hit),
    )
