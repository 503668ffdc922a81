"""The picture of a chapter: the plan or a photograph, and where its toys, moves and attacks are drawn."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, Literal, NamedTuple

import numpy as np
from scipy.spatial import KDTree
from shapely import LineString, Polygon, area, box, intersection
from shapely.ops import substring

from assistant.game.story.album import Photograph
from assistant.game.story.chronicle import Battle, Blow, Chapter
from assistant.geometry import INCH, Point, centre, circle
from assistant.presentation.narrator import Strike
from assistant.presentation.scenario_words import site_icon
from assistant.rules.core import score, zones
from assistant.rules.core.distance import in_area
from assistant.rules.core.state import Figure, State, TerrainKind
from assistant.vision.calibration.ground import Ground
from assistant.vision.calibration.mapping import Array, plan_view

WIDTH = 1000  # of every picture, in the units of all that is drawn on it
# The view closes in on the armies, but shows at least this share of the table.
LEAST_PLAN, LEAST_PHOTOGRAPH = 0.4, 0.6
SHAPE = 1.15, 0.55  # it is at least so many times as wide as high, and as high as wide
ROOM = 0.08  # round them, as a share of the view
# So that a phone can show them, n toys are drawn with a radius of ALL_TOKENS / √n, whatever their bases.
MOST_TOKEN, ALL_TOKENS, EASING_STEPS = 32, 125, 30
RING = 1.5  # how near arrows come to a toy in a photograph, as a multiple of its base
GOALS = "objective", "prize", "goal"
MOST_LABELS = 8
# From a toy, in its radii, best first.
LABEL_PLACES = (0, 1), (0, -1), (1, 0), (-1, 0), (0, 3), (0, -3), (3, 0), (-3, 0), (2, 2), (-2, -2)
LETTER, LINE = 21, 34  # about how wide and high a label's letters are on a phone


class Token(NamedTuple):
    figure: int
    x: int
    y: int
    radius: int
    base: str  # its outline, if that is not round
    outside: bool  # the play area, so that no photograph shows it


class Label(NamedTuple):
    token: Token
    x: int
    y: int
    leader: str  # a line from its toy


class Piece(NamedTuple):
    kind: str
    icon: str
    side: int | None
    outline: str
    middle: list[int]


class Place(NamedTuple):
    """Terrain, where a side sets up, a scenario's objective, or where a marked figure must go."""

    kind: TerrainKind | Literal["zone", "prize", "goal"]
    outline: tuple[Point, ...]
    side: int | None = None  # whose it is
    icon: str = "flag"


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
    weight: float  # of its lines and marks, which are finer in a crowd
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
        most = np.ptp(whole, axis=0) + ROOM * max(1, *np.ptp(whole, axis=0))
        least = most * (LEAST_PHOTOGRAPH if photograph else LEAST_PLAN)
        size = np.clip(np.ptp(shown, axis=0) + 2 * ROOM * np.ptp(shown, axis=0).max(), least, most)
        size = np.maximum(size, size[::-1] * SHAPE)
        slack = np.maximum(0, (most - size) / 2)  # it is slid back over the table as far as it can be
        middle = np.clip(_middle(shown), _middle(whole) - slack, _middle(whole) + slack)
        self._corner, self._scale = middle - size / 2, WIDTH / size[0]
        self.eased: dict[Point, Array] = {}  # where the toys at these places are drawn
        self.height = round(size[1] * self._scale)

    def placed(self, pixels: Array) -> Array:
        return np.asarray((pixels - self._corner) * self._scale)

    def __call__(self, points: Sequence[Point]) -> Array:
        spots = self.placed(self._ground.to_pixels(points)) if points else ()
        return np.reshape([self.eased.get(at, spot) for at, spot in zip(points, spots, strict=True)], (-1, 2))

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


def _places(battle: Battle, chapter: Chapter) -> Iterator[Place]:
    state = chapter.after.state
    for side in range(len(state.sides)):
        if chapter is battle.line_up:
            yield from (Place("zone", zone, side) for zone in zones.zones_of(state, side))
        if (role := zones.role_of(state, side)) and role.escort:
            yield Place("goal", zones.outline(state, role.escort.to), side)
    yield from (Place(piece.kind, piece.outline, icon=piece.kind) for piece in state.terrain)
    # One that is gone once it has been scored is still shown in the turn that took it.
    for prize in score.prizes(chapter.before.state):
        holders = state.members({state.progress.holders.get(prize.number, -1)})
        edge = circle(prize.objective.at, prize.objective.within * INCH, 32)
        yield Place("prize", tuple(edge), next(iter(holders), None), site_icon(prize.site))


def _labels(battle: Battle, tokens: Sequence[Token], height: int) -> list[Label]:
    """Each name goes where it hides least, the hero's first. One that would be on another is left out."""
    names, found = battle.situation.names, []
    taken: list[Polygon] = []
    toys = [box(t.x - t.radius, t.y - t.radius, t.x + t.radius, t.y + t.radius) for t in tokens]
    named = sorted((t for t in tokens if t.figure in names), key=lambda token: token.figure != battle.hero)
    for token in named[:MOST_LABELS]:
        wide, high, places = LETTER * len(names[token.figure]) / 2, LINE / 2, []
        for across, down in LABEL_PLACES:
            x = np.clip(token.x + across * token.radius + np.sign(across) * (wide + 6), wide, WIDTH - wide)
            y = np.clip(token.y + down * token.radius + np.sign(down) * (high + 10), high, height - high)
            places.append(box(x - wide, y - high, x + wide, y + high))
        if free := [place for place in places if not any(map(place.intersects, taken))]:
            taken.append(best := min(free, key=lambda place: round(area(intersection(place, toys)).sum())))
            way = np.clip(at := np.array([token.x, token.y]), best.bounds[:2], best.bounds[2:]) - at
            leader = _path(at + np.outer([min(1, token.radius / max(1, math.hypot(*way))), 1], way))
            found.append(Label(token, round(best.centroid.x), round(best.centroid.y), leader))
    return found


def _parted(spots: Array, radii: Array) -> Array:
    """Toys that are drawn larger than life would hide one another in a melee, so they are eased apart."""
    spots = spots + np.arange(len(spots))[:, None] * 1e-3  # so that no two are at one place
    for _ in range(EASING_STEPS if len(spots) > 1 else 0):
        a, b = KDTree(spots).query_pairs(2 * radii.max(), output_type="ndarray").T
        apart = np.linalg.norm(way := spots[b] - spots[a], axis=1)
        push = way * (np.maximum(0, radii[a] + radii[b] - apart) / np.maximum(apart, 1e-6) / 3)[:, None]
        np.add.at(spots, b, push)
        np.add.at(spots, a, -push)
    return np.asarray(spots)


def _tokens(view: _View, figures: Sequence[Figure], state: State[Any], photographed: bool) -> list[Token]:
    """From the top of the picture down. In a photograph each only says where its toy is."""
    spots, own = view([f.at for f in figures]), np.array([view.span(f.at, f.radius) for f in figures])
    if photographed:
        radii = own * RING
    else:
        radii = np.maximum(own, min(MOST_TOKEN, ALL_TOKENS / math.sqrt(max(1, len(figures)))))
        spots = _parted(spots, radii)
    view.eased = {figure.at: spot for figure, spot in zip(figures, spots, strict=True)}
    found = []
    for figure, (x, y), radius in zip(figures, spots, radii, strict=True):
        base = _path(view(replace(figure, head=None).footprint.ring(0))) if figure.oblong else ""
        outside = not in_area(state, figure.at, 0)
        found.append(Token(figure.id, round(x), round(y), max(1, round(radius)), base, outside))
    return sorted(found, key=lambda token: token.y)


def _piece(view: _View, place: Place) -> Piece:
    middle = view([centre(place.outline)])[0].round().astype(int).tolist()
    return Piece(place.kind, place.icon, place.side, _path(view(place.outline)), middle)


def _body(view: _View, figure: int, at: Point, radius: int) -> Token:
    x, y = view([at])[0]
    return Token(figure, round(x), round(y), round(radius * 0.8), "", False)


def _framed(view: _View, photograph: Photograph) -> tuple[bytes, list[int]]:
    x, y, width, height = photograph.box
    corner, far = view.placed(np.array([[x, y], [x + width, y + height]]) - 0.5).round().astype(int)
    return photograph.jpeg, [*corner.tolist(), *(far - corner).tolist()]


def picture(battle: Battle, chapter: Chapter, photograph: Photograph | None) -> Picture:
    state, marks, cast = chapter.after.state, chapter.marks, battle.situation.state.figures
    standing = {number: figure for number, figure in state.figures.items() if figure.active}
    fallen = {f.figure: replace(cast[f.figure], at=f.at) for f in marks.falls if f.figure not in standing}
    shown = standing | fallen
    bodies = [(n, at) for n, at in marks.bodies.items() if n not in shown and not photograph]
    ways = {n: [point for leg in legs for point in leg] for n, legs in marks.legs.items()}
    places = [place for place in _places(battle, chapter) if not photograph or place.kind in GOALS]
    goals = [point for place in places if place.kind in (*GOALS, "zone") for point in place.outline]
    view = _View(chapter, photograph, [*(f.at for f in shown.values()), *goals, *chain(*ways.values())])
    tokens = _tokens(view, list(shown.values()), state, bool(photograph))
    radii = {token.figure: token.radius for token in tokens}
    usual = min(radii.values(), default=MOST_TOKEN)
    moves = (_arrow(cast[n].side, view(way), 0, radii.get(n, usual) + 2) for n, way in ways.items())
    return Picture(
        height=view.height,
        area=_path(view(state.area)),
        photograph=_framed(view, photograph) if photograph else None,
        terrain=[_piece(view, place) for place in places],
        bodies=[_body(view, number, at, usual) for number, at in bodies],
        fallen=[token for token in tokens if token.figure in fallen],
        standing=[token for token in tokens if token.figure in standing],
        labels=_labels(battle, tokens, view.height),
        weight=round(min(1, max(0.35, usual / 26)), 2),
        moves=[move for move in moves if move],
        attacks=sorted((_attack(view, blow, usual) for blow in marks.blows), key=lambda attack: attack.hit),
    )
