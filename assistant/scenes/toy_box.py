"""Tables set for a game with whatever is in the toy box: a few armies of like things, on any board."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from assistant.geometry import Point
from assistant.scenes.generator import FIGURE_MM, Dresser, Supplies
from assistant.scenes.mats import any_mat
from assistant.scenes.mesh import Array, Random
from assistant.scenes.paint import Paint, any_colour, any_paint, plastic
from assistant.scenes.shapes import BOARD_PIECES, CLUTTER, FIGURES, TERRAIN, Kind, Shape, any_shape
from assistant.scenes.stage import Cloth, Stage, away, cloth_at
from assistant.scenes.view import View
from assistant.table import Pose

COUNTERS = {name: CLUTTER[name] for name in ("token", "pebble", "brick", "pip die", "oddment")}
SQUARE_PX = 48


@dataclass(frozen=True)
class Piece:
    shape: Shape
    paint: Paint
    scale: float


def chequered(random: Random, centre: Point, square_mm: float, angle: float) -> Cloth:
    """Squares of two materials, which are easily taken for things that stand on them."""
    dark, pale = (cv2.resize(any_mat(random, 0), (8 * SQUARE_PX,) * 2) for _ in range(2))
    if random.random() < 0.6:
        dark = (pale * random.uniform(0.15, 0.7) * random.uniform(0.8, 1.2, 3)).clip(0, 255).astype(np.uint8)
    band = np.arange(8 * SQUARE_PX) // SQUARE_PX % 2
    picture = np.where((band[:, None] == band)[..., None], dark, pale)
    return cloth_at(picture, centre, 8 * square_mm, angle, endless=False)


def army(random: Random, kinds: dict[str, Kind], colour: Array | None, size: float = 1) -> list[Piece]:
    """A few moulds, in one plastic if it has a `colour`."""
    gloss, pieces = random.random(), []
    for _ in range(random.integers(2, 6)):
        shape = any_shape(random, kinds)
        paint = any_paint(random, shape.plain) if colour is None else plastic(colour, gloss, gloss / 8)
        pieces.append(Piece(shape, paint, FIGURE_MM * size * random.uniform(0.85, 1.25)))
    return pieces


def _any_army(dresser: Dresser) -> tuple[list[Piece], bool]:
    """Also whether they are figures, which can fall over, and not counters."""
    random, colour = dresser.random, any_colour(dresser.random)
    if (camouflage := random.random()) < 0.2:
        ground = dresser.stage.cloths[-1].picture
        colour = (ground[tuple(random.integers(ground.shape[:2]))] / 255) ** 2 * random.uniform(0.6, 1.3)
    elif camouflage < 0.4:
        colour = random.choice([0.015, 0.85]) * random.uniform(0.8, 1.15, 3)
    which = random.random()
    if which < 0.35:
        return army(random, BOARD_PIECES, colour, 1.25), True
    if which < 0.47:
        name = str(random.choice(list(COUNTERS)))
        return army(random, {name: COUNTERS[name]}, colour if random.random() < 0.6 else None, 1.2), False
    if which < 0.6:
        return [Piece(*dresser.toy(None, 1)) for _ in range(3)], True
    return army(random, FIGURES, colour if random.random() < 0.6 else None), True


def toy_box_stage(random: Random, side: int, supplies: Supplies) -> Stage:
    tall = math.exp(random.uniform(math.log(26), math.log(66)))
    view = View(
        (side, side),
        side * FIGURE_MM / tall,
        52 * random.random() ** 1.5,
        random.uniform(0, 360),
        lens=random.uniform(1.2, 5),
    )
    dresser = Dresser(random, view, supplies)
    pitch, facing, corner = FIGURE_MM * random.uniform(0.8, 1.5), dresser.angle(), dresser.spot()
    if random.random() < 0.45:
        board = chequered(random, corner, pitch, facing)
        dresser.stage.cloths.append(replace(board, endless=random.random() < 0.4))
    dresser.scenery(CLUTTER, int(random.integers(4)))
    dresser.scenery(TERRAIN, int(random.integers(4) * (random.random() < 0.3)))
    for _ in range(2):
        pieces, figures = _any_army(dresser)
        fallen = random.choice([0, 0.15, 0.45]) * figures
        in_ranks, first = random.random() < 0.6, random.integers(-4, 3, 2)
        for number in range(round((side / tall) ** 2 * random.uniform(0.08, 0.24)) + 1):
            piece, at = pieces[random.integers(len(pieces))], dresser.spot()
            if in_ranks and random.random() < 0.8:
                rank, file = (first + divmod(number, 6) + 0.5 + random.normal(0, 0.06, 2)) * pitch
                at = away(away(corner, facing, rank), facing + math.pi / 2, file)
            pose = Pose.FALLEN if random.random() < fallen else Pose.STANDING if figures else None
            dresser.stage.put(piece.shape, piece.paint, piece.scale, at, dresser.angle(), random, pose)
    return dresser.stage
