"""Battles as they really go: painted units packed among scenery, and plastic armies in a scrum."""

import math
from dataclasses import replace

import numpy as np

from assistant.geometry import Point
from assistant.scenes.boards import gaming_mat
from assistant.scenes.fantasy import RANK_PITCH
from assistant.scenes.generator import FIGURE_MM, Dresser, Supplies
from assistant.scenes.mesh import ORIGIN, Array, Mesh, Random, Slot
from assistant.scenes.paint import Paint, any_colour, any_paint, plastic
from assistant.scenes.shapes import (
    BATTLEFIELD,
    CLUTTER,
    DRINKS,
    FIGURES,
    LARGE,
    TERRAIN,
    TROOPS,
    Kind,
    Shape,
    any_shape,
)
from assistant.scenes.stage import Stage, away, cloth_at
from assistant.scenes.view import View
from assistant.table import Pose

FOOT = {"warrior": TROOPS["warrior"], "miniature": FIGURES["miniature"]._replace(share=6)}
PLASTIC = {name: FIGURES[name] for name in ("soldier", "miniature", "giant", "rider")} | FOOT
GEAR = {name: CLUTTER[name] for name in ("pip die", "token", "ruler", "card")} | DRINKS
# Arms and weapons reach over a neighbour's base, so this share of a toy may be under others.
INTERLOCKED = 0.12


def livery(random: Random) -> Paint:
    """One unit's scheme: mostly dark, washed and dry-brushed, with bright metal and trim."""
    between, paint = random.uniform, any_paint(random, 0)
    palette = paint.palette.copy()
    palette[[Slot.BODY, Slot.LEGS, Slot.HIDE]] *= between(0.1, 0.5) if random.random() < 0.6 else 1
    if random.random() < 0.4:
        palette[Slot.METAL] *= [0.25, 0.65, 1]  # brass
    if random.random() < 0.5:  # helmeted, or not human
        palette[Slot.SKIN] = palette[random.choice([Slot.BODY, Slot.METAL, Slot.HIDE])]
    return Paint(
        palette, between(0, 0.6), between(0.2, 0.8), between(0.3, 1), between(0, 0.75) ** 2, paint.grain
    )


def _moulds(dresser: Dresser, kinds: dict[str, Kind], own_share: float) -> list[Shape]:
    return [dresser.toy(None, own_share, kinds)[0] for _ in range(dresser.random.integers(2, 6))]


def _pack(dresser: Dresser, toys: list[tuple[Shape, Paint]], centre: Point, fallen: float) -> None:
    """Each toy goes as near to the centre as it will fit."""
    random, loose = dresser.random, dresser.random.uniform(0.4, 0.7)
    for number, toy in enumerate(toys):
        pose = Pose.FALLEN if random.random() < fallen else Pose.STANDING
        for attempt in range(12):
            reach = FIGURE_MM * loose * math.sqrt(number + attempt) * random.uniform(0.5, 1.2)
            at, scale = away(centre, dresser.angle(), reach), FIGURE_MM * random.uniform(0.95, 1.1)
            if dresser.stage.put(*toy, scale, at, dresser.angle(), random, pose, leeway=INTERLOCKED / 3):
                break


def regiment(dresser: Dresser, ranks: int, files: int) -> None:
    """Base to base on a movement tray. Set it down first, since all that is there becomes floor."""
    random, stage, tray = dresser.random, dresser.stage, Mesh()
    centre, facing, paint = dresser.spot(0.2), dresser.angle(), livery(random)
    pitch = RANK_PITCH * random.uniform(1, 1.15)
    tray.block(ORIGIN, ranks * pitch + 0.25, files * pitch + 0.25, 0.08, Slot.BASE)
    bare = plastic(any_colour(random) * 0.5, 0, 0.2)
    stage.put(Shape.standing(tray.solid(), 1), bare, FIGURE_MM, centre, facing, random, floor=True)
    moulds = [any_shape(random, {"ranker": TROOPS["ranker"]}) for _ in range(random.integers(1, 5))]
    for place in np.ndindex(ranks, files):
        along, across = (np.array(place) - [(ranks - 1) / 2, (files - 1) / 2]) * pitch * FIGURE_MM
        at = away(away(centre, facing, along), facing + math.pi / 2, across)
        if random.random() < 0.95:
            shape = moulds[random.integers(len(moulds))]
            stage.put(shape, paint, FIGURE_MM, at, facing, random, Pose.STANDING, leeway=3 * INTERLOCKED)


def _landmarks(dresser: Dresser, count: int) -> None:
    random = dresser.random
    for _ in range(count):
        if random.random() < 0.35:
            dresser.scenery(TERRAIN, 1)
            continue
        paint = replace(any_paint(random, 0.5), bumps=random.uniform(0.2, 0.9), mottle=random.uniform(0.2, 1))
        shape, scale = any_shape(random, BATTLEFIELD), FIGURE_MM * random.uniform(0.7, 1.3)
        if random.random() < 0.35:
            paint.palette[Slot.BODY] = np.array([0.25, 1, random.uniform(0.3, 0.9)]) * random.uniform(
                0.04, 0.3
            )
        dresser.stage.put(shape, paint, scale, dresser.spot(), dresser.angle(), random)


def _large_figure(dresser: Dresser) -> None:
    random = dresser.random
    shape, paint = any_shape(random, LARGE), livery(random)
    # Chariots and banners are built to the infantry's scale, and monsters to their own.
    own_size = np.ptp(shape.solid.vertices, axis=0).max()
    scale = FIGURE_MM * max(1, random.uniform(2, 3.2) / own_size)
    pose = Pose.FALLEN if random.random() < 0.1 else Pose.STANDING
    for _ in range(4):
        if dresser.stage.put(shape, paint, scale, dresser.spot(0.15), dresser.angle(), random, pose):
            break


def wargame_stage(random: Random, side: int, supplies: Supplies) -> Stage:
    """Painted armies on a printed mat, mostly as a player who stands at the table sees them."""
    tall = math.exp(random.uniform(math.log(28), math.log(64)))
    tilt = random.uniform(30, 58) if random.random() < 0.75 else random.uniform(0, 30)
    view = View((side, side), side * FIGURE_MM / tall, tilt, random.normal() * 8, lens=random.uniform(1.5, 5))
    dresser = Dresser(random, view, supplies)
    stage = dresser.stage
    if random.random() < 0.75:
        mat, mat_mm = gaming_mat(random, stage.cloths[0].picture), view.span_mm * random.uniform(1.2, 2)
        stage.cloths[:] = [cloth_at(mat, dresser.spot(), mat_mm, dresser.angle(), endless=True)]
    if trays := random.random() < 0.35:
        regiment(dresser, int(random.integers(2, 5)), int(random.integers(4, 7)))
    for _ in range(random.choice(3, p=[0.35, 0.45, 0.2])):
        _large_figure(dresser)
    _landmarks(dresser, int(random.integers(5)))
    for _ in range(random.integers(1, 4) - trays):
        moulds, paint = _moulds(dresser, FOOT, 0.3), livery(random)
        own = replace(paint, own=True, daubs=0, palette=np.vstack([np.ones(3), paint.palette[1:]]))
        unit = [moulds[n] for n in random.integers(len(moulds), size=random.integers(3, 11))]
        toys = [(shape, paint if shape.solid.colours is None else own) for shape in unit]
        _pack(dresser, toys, dresser.spot(0.12), random.choice([0, 0, 0.25]))
    dresser.scenery(GEAR, int(random.integers(5)))
    return stage


def _army_colour(random: Random, ground: Array) -> Array:
    kind = random.random()
    if kind < 0.25:  # pale on pale, or grey on grey
        return np.asarray((ground.mean(axis=(0, 1)) / 255) ** 2 * random.uniform(0.6, 1.4)).clip(0, 0.9)
    return random.uniform(0.15, 0.85) * random.uniform(0.9, 1.1, 3) if kind < 0.45 else any_colour(random)


def scrum_stage(random: Random, side: int, supplies: Supplies) -> Stage:
    """Two armies, each of one plastic, shoved together among their fallen and seen from above."""
    tall, tilt = random.uniform(30, 62), 40 * random.random() ** 1.3
    span = side * FIGURE_MM / tall
    view = View((side, side), span, tilt, random.uniform(0, 360), lens=random.uniform(2.5, 7))
    dresser = Dresser(random, view, supplies)
    _landmarks(dresser, int(random.integers(3) * (random.random() < 0.4)))
    armies = []
    for _ in range(2):
        colour = _army_colour(random, dresser.stage.cloths[0].picture)
        paint = plastic(colour, random.random() ** 2, random.uniform(0, 0.45))
        armies += [(shape, paint) for shape in _moulds(dresser, PLASTIC, 0.6)]
    for _ in range(2):
        count = round((side / tall) ** 2 * random.uniform(0.12, 0.3)) + 2
        toys = [armies[number] for number in random.integers(len(armies), size=count)]
        _pack(dresser, toys, dresser.spot(0.2), random.uniform(0.15, 0.55))
    dresser.scenery(GEAR, int(random.integers(3)))
    return dresser.stage
