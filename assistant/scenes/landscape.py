"""Tables with raised ground, in true millimetres: books, boxes and foam hills, among walls and trees."""

import math
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import cv2
import numpy as np
from shapely import Polygon

from assistant.geometry import Point
from assistant.scenes.generator import FIGURE_MM, Dresser, Supplies
from assistant.scenes.mats import SIDE, any_mat
from assistant.scenes.mesh import ORIGIN, UP, Array, Mesh, Random, Slot, turn_about_up
from assistant.scenes.paint import Paint, any_colour, any_paint, plastic
from assistant.scenes.shapes import BATTLEFIELD, CLUTTER, DRINKS, FIGURES, TERRAIN, Shape, any_shape
from assistant.scenes.stage import Stage, away
from assistant.scenes.tracer import Thing
from assistant.scenes.view import View
from assistant.table import Pose

HEIGHTS_MM = 20, 150
TALL = {name: TERRAIN[name] for name in ("wall", "tree", "house", "pile")} | BATTLEFIELD | DRINKS
SOLDIERS = {name: FIGURES[name] for name in ("soldier", "miniature", "brick person", "chessman", "beast")}
SQUARE = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]])
COVER_MM = 2.5


class Plateau(NamedTuple):
    top: Array  # its outline
    height: float
    things: range  # that it is made of. The last is its top


@dataclass
class Landscape:
    stage: Stage
    plateaus: list[Plateau] = field(default_factory=list)  # each is later than the one that it lies on
    scenery: range = range(0)  # the things that are too narrow or too rough to stand on


def any_cover(random: Random) -> Array:
    """Of a book or a box: a square picture, 8-bit, with panels and lettering."""
    cover = any_mat(random, 0.3)
    if random.random() < 0.6:
        usual = np.sqrt(any_colour(random)) * 255
        cover = (usual + (cover - cover.mean(axis=(0, 1))) * random.uniform(0, 0.6)).clip(0, 255)
    cover = np.ascontiguousarray(cover, np.uint8)
    for _ in range(random.integers(4) * (random.random() < 0.5)):
        (top, bottom), (left, right) = np.sort(random.integers(SIDE, size=(2, 2)))
        cover[top:bottom, left:right] = any_mat(random, 0.6)[top:bottom, left:right]
    for _ in range(random.integers(4) * (random.random() < 0.5)):
        words = "".join(map(chr, random.integers(65, 91, random.integers(3, 12))))
        at, ink = random.integers(20, SIDE - 100, 2).tolist(), (np.sqrt(any_colour(random)) * 255).tolist()
        cv2.putText(cover, words, at, 0, random.uniform(0.6, 2), ink, int(random.integers(2, 6)), cv2.LINE_AA)
    return cover


def prism(top: Array, levels: tuple[float, float], paint: Paint, foot: Array | None = None) -> Thing:
    """Convex, with upright sides unless its `foot` is another outline."""
    middle, mesh = top.mean(axis=0), Mesh()
    rings = zip((top if foot is None else foot, top), levels, strict=True)
    points = np.vstack([np.column_stack([ring - middle, np.full(len(ring), z)]) for ring, z in rings])
    mesh.hull(points / FIGURE_MM, Slot.BODY)
    return Thing(Shape(mesh.solid(), plain=1), paint, np.eye(3), FIGURE_MM, ORIGIN + np.array([*middle, 0]))


def book(top: Array, levels: tuple[float, float], cover: Paint, pages: Paint) -> list[Thing]:
    low, high = levels
    inner = top + (top.mean(axis=0) - top) * 0.035
    return [
        prism(top, (low, low + COVER_MM), cover),
        prism(inner, (low + COVER_MM, high - COVER_MM), pages),
        prism(top, (high - COVER_MM, high), cover),
    ]


def _laid(outline: Array, at: Point, angle: float) -> Array:
    return np.asarray(outline @ turn_about_up(angle)[:2, :2].T + at)


def _raise(dresser: Dresser, land: Landscape, plain: Paint | None) -> None:
    """A book, a pile of two, a box or a foam hill, if there is room."""
    random, stage, kind = dresser.random, land.stage, dresser.random.random()
    at, angle = dresser.spot(0.08), dresser.angle()
    sides = random.uniform(120, 300) * np.array([1, random.uniform(0.55, 1)])
    height = math.exp(random.uniform(*np.log(HEIGHTS_MM)))
    top = foot = _laid(SQUARE * sides, at, angle)
    if kind > 0.8:
        turns = np.linspace(0, math.tau, 16, endpoint=False)
        ring = np.column_stack([np.cos(turns), np.sin(turns)]) * random.uniform(0.46, 0.54, (16, 1)) * sides
        ring, height = cv2.convexHull(ring.astype(np.float32))[:, 0], min(height, 70)
        top, foot = (_laid(ring * wider, at, angle) for wider in (1, random.uniform(1, 1.25)))
    if any(Polygon(foot).distance(Polygon(other.top)) < 25 for other in land.plateaus):
        return

    def paint() -> Paint:
        colour = any_colour(random)
        return plain or replace(plastic(colour, random.random() ** 2), picture=any_cover(random))

    def lay(things: list[Thing], outline: Array, level: float) -> None:
        first = len(stage.things)
        stage.build(things, outline, level)
        land.plateaus.append(Plateau(outline, level, range(first, len(stage.things))))

    pages = plastic(np.array([0.75, 0.85, 0.9]) ** random.uniform(0, 3) * random.uniform(0.5, 0.9), 0, 0.05)
    if kind < 0.15 and height > 45:
        lower = random.uniform(HEIGHTS_MM[0], height - HEIGHTS_MM[0])
        lay(book(top, (0, lower), paint(), pages), top, lower)
        top = _laid(SQUARE * sides * random.uniform(0.6, 0.9), at, angle + random.normal() * 0.1)
        lay(book(top, (lower, height), paint(), pages), top, height)
    elif kind < 0.55:
        lay(book(top, (0, height), paint(), pages), top, height)
    elif kind < 0.68:  # a lid of another colour
        body = prism(top, (0, height - 1), any_paint(random, 1))
        lay([body, prism(top, (height - 1, height), paint())], top, height)
    else:
        lay([prism(top, (0, height), paint(), foot)], top, height)


def _wall(dresser: Dresser) -> None:
    """A plain block or a tower, as a child builds one."""
    random, mesh = dresser.random, Mesh()
    thick, high = random.uniform(0.4, 1.7), random.uniform(1.1, 3.5)
    if random.random() < 0.2:
        mesh.rod(ORIGIN, UP * high, thick * 0.6, thick * 0.6, Slot.BODY, sides=16)
    else:
        mesh.block(ORIGIN, thick, random.uniform(1, 2.2 if thick > 1 else 7), high, Slot.BODY)
    shape, paint = Shape(mesh.solid(), plain=1), any_paint(random, 0.8)
    dresser.stage.put(shape, paint, FIGURE_MM, dresser.spot(), dresser.angle(), random)


def any_landscape(
    random: Random, view: View, supplies: Supplies, plateaus: int, plain: Paint | None = None
) -> tuple[Landscape, Dresser]:
    """With no toys yet. `plain` paints every plateau alike, for one who will colour them later."""
    dresser = Dresser(random, view, supplies)
    land = Landscape(stage := dresser.stage)
    for _ in range(plateaus):
        _raise(dresser, land, plain)
    first = len(stage.things)
    for _ in range(random.choice([0, 0, 1, 2, 4, 6])):
        if random.random() < 0.5:
            _wall(dresser)
        else:
            shape, scale = any_shape(random, TALL), FIGURE_MM * random.uniform(1.1, 1.8)
            stage.put(shape, any_paint(random, shape.plain), scale, dresser.spot(), dresser.angle(), random)
    land.scenery = range(first, len(stage.things))
    dresser.scenery(CLUTTER, int(random.choice([0, 0, 2, 5])))
    return land, dresser


def muster(land: Landscape, dresser: Dresser, count: int, fallen: float = 0) -> None:
    """Two armies, in small groups, a third of which are on the plateaus."""
    random, size, at = dresser.random, 0.95 + 1.5 * dresser.random.random() ** 2, dresser.spot(0.05)
    colours = (any_colour(random) if random.random() < 0.7 else None for _ in range(2))
    moulds = [dresser.toy(colour, kinds=SOLDIERS) for colour in colours for _ in range(3)]
    for _ in range(count):
        if random.random() < 0.6:
            at = away(at, dresser.angle(), FIGURE_MM * size * random.uniform(0.9, 1.6))
        elif land.plateaus and random.random() < 0.45:
            top = land.plateaus[random.integers(len(land.plateaus))].top
            at = Point(*(random.dirichlet(np.full(len(top), 0.5)) @ top).tolist())
        else:
            at = dresser.spot(0.05)
        shape, paint, _ = moulds[random.integers(len(moulds))]
        pose = Pose.FALLEN if random.random() < fallen else Pose.STANDING
        land.stage.put(shape, paint, FIGURE_MM * size, at, dresser.angle(), random, pose)
