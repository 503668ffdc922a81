"""Board games under way: pawns and meeples on printed tracks, and chessmen in their rows."""

import math
from collections.abc import Iterator

import numpy as np

from assistant.geometry import Point
from assistant.scenes.boards import SPACES, printed_board
from assistant.scenes.generator import FIGURE_MM, Dresser, Supplies
from assistant.scenes.mesh import Array, Random, xyz
from assistant.scenes.paint import any_colour, plastic
from assistant.scenes.shapes import CLUTTER, DRINKS, PLAYING_PIECES, any_kind, any_shape, sculpt
from assistant.scenes.stage import Stage, away, cloth_at
from assistant.scenes.toy_box import chequered
from assistant.scenes.tracer import Lamp, Light
from assistant.scenes.view import View
from assistant.table import Pose

# Red, yellow, green, blue, black and white.
PLAYERS = np.array(
    [(0.03, 0.03, 0.65), (0.04, 0.6, 0.85), (0.06, 0.3, 0.03), (0.5, 0.12, 0.02), (0.02,) * 3, (0.8,) * 3]
)
SPARES = {name: CLUTTER[name] for name in ("pip die", "token", "card", "hand")}


def low_lamp(random: Random) -> Light:
    """Shadows that are hard, and longer than the pieces are tall."""
    rise, sky = random.uniform(0.3, 0.7), random.uniform(0.2, 0.55)
    towards = xyz(*away(Point(0, 0), random.uniform(0, math.tau), math.sqrt(1 - rise**2)), rise)
    colour = (1 - sky) / rise**0.7 * random.uniform(0.85, 1.15, 3)
    return Light(np.full(3, sky), (Lamp(towards, colour, random.uniform(0.01, 0.12)),))


def _dresser(random: Random, side: int, supplies: Supplies, tall: float) -> Dresser:
    tilt = random.uniform(0, 16) if random.random() < 0.55 else random.uniform(16, 55)
    roll = random.uniform(0, 360) if tilt < 35 else random.normal() * 10
    dresser = Dresser(
        random, View((side, side), side * FIGURE_MM / tall, tilt, roll, lens=random.uniform(1.2, 5)), supplies
    )
    if random.random() < 0.4:
        dresser.stage.light = low_lamp(random)
    return dresser


def _spaces(view: View, centre: Point, angle: float, pitch: float, count: int) -> Iterator[tuple[int, Point]]:
    """The row and the middle of each space that is in the picture, or is cut by its edge."""
    for row, column in np.ndindex(count, count):
        along, across = (np.array([row, column]) - (count - 1) / 2) * pitch
        at = away(away(centre, angle, along), angle + math.pi / 2, across)
        if (abs(view.project([*at, 0])[:2] / view.size - 0.5) < 0.53).all():
            yield row, at


def race_game_stage(random: Random, side: int, supplies: Supplies) -> Stage:
    dresser = _dresser(random, side, supplies, math.exp(random.uniform(math.log(32), math.log(85))))
    stage, angle, pitch = dresser.stage, dresser.angle(), FIGURE_MM * random.uniform(0.65, 1.2)
    colours = [
        any_colour(random) if random.random() < 0.2 else colour * random.uniform(0.6, 1.3, 3)
        for colour in random.permutation(PLAYERS)[:4]
    ]
    centre = dresser.spot()
    stage.cloths.append(cloth_at(printed_board(random, colours), centre, SPACES * pitch, angle, False))
    dresser.scenery(SPARES, int(random.integers(5)))
    dresser.scenery(DRINKS, random.random() < 0.15)
    name, gloss = any_kind(random, PLAYING_PIECES), random.random()
    shape, fallen = any_shape(random, {name: PLAYING_PIECES[name]}), random.choice([0, 0.1, 0.35])
    paints = [plastic(colour, gloss, random.uniform(0, 0.08)) for colour in colours]
    spaces = [at for _, at in _spaces(stage.view, centre, angle, pitch, SPACES)]
    at, scatter = dresser.spot(), random.choice([0.04, 0.12, 0.3]) * pitch
    for _ in range(random.integers(5, 22)):
        if random.random() < 0.35:
            at = away(at, dresser.angle(), FIGURE_MM * random.uniform(0.55, 0.9))
        else:
            at = spaces[random.integers(len(spaces))] if spaces else dresser.spot()
            at = away(at, dresser.angle(), random.normal() * scatter)
        pose = Pose.FALLEN if random.random() < fallen else Pose.STANDING
        stage.put(shape, paints[random.integers(4)], FIGURE_MM, at, dresser.angle(), random, pose)
    return stage


def _chess_colours(random: Random) -> list[Array]:
    pale = np.array([random.uniform(0.3, 1), random.uniform(0.75, 1), 1]) * random.uniform(0.5, 0.9)
    wood = np.array([0.2, 0.45, 1]) * random.uniform(0.04, 0.25)
    return [pale, wood if random.random() < 0.4 else np.full(3, random.uniform(0.005, 0.04))]


def chess_stage(random: Random, side: int, supplies: Supplies) -> Stage:
    """The rows hide one another at a slant, and a king that is laid down spans several squares."""
    dresser = _dresser(random, side, supplies, math.exp(random.uniform(math.log(36), math.log(80))))
    stage, pitch, centre = dresser.stage, FIGURE_MM * random.uniform(0.68, 1.05), dresser.spot(0.15)
    angle = dresser.angle() if random.random() < 0.5 else random.normal() * 0.1
    stage.cloths.append(chequered(random, centre, pitch, angle))
    dresser.scenery(DRINKS, int(random.integers(3)))
    paints = [plastic(colour, random.random()) for colour in _chess_colours(random)]
    moulds = [sculpt("chessman", int(number)) for number in random.integers(240, size=7)]
    developed, fallen = random.random() ** 2, random.choice([0, 0.1, 0.3])
    spaces = list(_spaces(stage.view, centre, angle, pitch, 8))
    for number in random.permutation(len(spaces)):
        row, at = spaces[number]
        if random.random() < (0.25 * developed if 2 <= row < 6 else 1 - 0.65 * developed):
            paint = paints[(row < 4) != (random.random() < developed / 3)]
            pose = Pose.FALLEN if random.random() < fallen else Pose.STANDING
            at = away(at, dresser.angle(), random.normal() * 0.08 * pitch)
            stage.put(moulds[random.integers(7)], paint, FIGURE_MM, at, dresser.angle(), random, pose)
    for _ in range(random.integers(6)):  # those that have been taken
        pose = Pose.FALLEN if random.random() < 0.6 else Pose.STANDING
        shape, paint = moulds[random.integers(7)], paints[random.integers(2)]
        stage.put(shape, paint, FIGURE_MM, dresser.spot(), dresser.angle(), random, pose)
    return stage
