"""Random tables to train on: any toys, in any order or disorder, among anything, under any light."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.geometry import Point
from assistant.scenes.mats import any_mat
from assistant.scenes.mesh import Array, Random, xyz
from assistant.scenes.paint import Paint, any_colour, any_paint, plastic
from assistant.scenes.shapes import (
    CLUTTER,
    DRINKS,
    FIGURES,
    PLATFORMS,
    TERRAIN,
    Kind,
    Shape,
    any_kind,
    any_shape,
)
from assistant.scenes.stage import Cloth, Stage, away, cloth_at
from assistant.scenes.tracer import Lamp, Light
from assistant.scenes.view import View
from assistant.table import Pixel, Pose

FIGURE_MM = 30
CALM_TABLES = 0.45  # most real ones are far plainer than our mats
# How the light is shared among the sky and two lamps: a usual room, one hard lamp, and no shadow to speak of.
LIGHTINGS = ([2.2, 2, 0.6], [1.5, 5, 0.3], [9, 0.7, 0.5])


@dataclass(frozen=True)
class Supplies:
    """A user's own meshes and pictures, which are mixed in with the generated ones."""

    figures: Sequence[Shape] = ()
    scenery: Sequence[Shape] = ()
    grounds: Sequence[Array] = ()


def any_view(random: Random, side: int) -> tuple[View, float]:
    """A camera, and how many pixels tall a figure is in it."""
    low, high = (30, 75) if random.random() < 0.7 else (60, min(150, max(61, side * 0.45)))
    tall = math.exp(random.uniform(math.log(low), math.log(high)))
    overhead = random.random() < 0.5
    tilt = random.uniform(0, 38) if overhead else random.uniform(25, 62)
    roll = random.uniform(0, 360) if overhead else random.normal() * 10
    return View(
        (side, side), side * FIGURE_MM / tall, tilt, roll, lens=math.exp(random.uniform(0.5, 1.9))
    ), tall


def any_light(random: Random) -> Light:
    """From an overcast window to one hard lamp."""
    sky, *shares = random.dirichlet(LIGHTINGS[random.choice(3, p=[0.55, 0.25, 0.2])])
    lamps = []
    for share in shares:
        rise, bearing = random.uniform(0.28, 1), random.uniform(0, math.tau)
        towards = xyz(*away(Point(0, 0), bearing, math.sqrt(1 - rise**2)), rise)
        colour = share / rise**0.7 * random.uniform(0.85, 1.15, 3)
        lamps.append(Lamp(towards, colour, 0.02 + (random.uniform(0, 0.85) * (1.2 - share)) ** 2))
    return Light(sky * random.uniform(0.85, 1.15, 3), tuple(lamps))


class Dresser:
    """Fills one stage."""

    def __init__(self, random: Random, view: View, supplies: Supplies) -> None:
        self.random, self._supplies = random, supplies
        self.stage = Stage(view, any_light(random), [])
        self.stage.cloths += [
            self._cloth(True),
            *(self._cloth(False) for _ in range(random.binomial(2, 0.17))),
        ]

    def spot(self, margin: float = 0.01) -> Point:
        """Anywhere in the picture but for a `margin`, which is a share of its side."""
        view = self.stage.view
        return view.point(Pixel(*(self.random.uniform(margin, 1 - margin, 2) * view.size).tolist()))

    def angle(self) -> float:
        return self.random.uniform(0, math.tau)

    def _picture(self, printed: float) -> Array:
        random, grounds = self.random, self._supplies.grounds
        if not grounds or random.random() < 0.55:
            return any_mat(random, printed)
        picture = grounds[int(random.integers(len(grounds)))] * (
            random.uniform(0.6, 1.25) * random.uniform(0.9, 1.1, 3)
        )
        return np.asarray(picture.clip(0, 255).astype(np.uint8))

    def _cloth(self, endless: bool) -> Cloth:
        # At about the camera's own sharpness: a blurred table would make figures too easy to find.
        picture, view = self._picture(0.25 if endless else 0.7), self.stage.view
        if endless and self.random.random() < CALM_TABLES:
            usual = picture.mean(axis=(0, 1))
            calm = usual * self.random.uniform(110, 220) / (usual.max() + 1)
            picture = (calm + (picture - usual) * self.random.uniform(0, 0.35)).clip(0, 255).astype(np.uint8)
        side = len(picture) * view.span_mm / view.size[0] * math.exp(self.random.uniform(-0.5, 0.7))
        if not endless:
            picture = picture[:, : round(picture.shape[1] * self.random.uniform(0.3, 1))]
        return cloth_at(picture, self.spot(), side if endless else side * 0.7, self.angle(), endless)

    def scenery(self, kinds: dict[str, Kind], count: int) -> None:
        random, own = self.random, self._supplies.scenery
        for _ in range(count):
            shape, scale = any_shape(random, kinds), FIGURE_MM * random.uniform(0.75, 1.25)
            if own and kinds is TERRAIN and random.random() < 0.1:
                shape, scale = own[int(random.integers(len(own)))], scale * random.uniform(1, 2)
            picture = self._picture(1) if random.random() < shape.printed else None
            paint = any_paint(random, shape.plain, shape.solid.colours is not None, picture)
            if kinds is CLUTTER:  # a knobbly counter could not be told from a miniature seen from above
                paint = replace(paint, bumps=paint.bumps / 5)
            elif kinds is DRINKS:  # glazed, and often as dark as a black chessman
                paint = Paint(paint.palette * random.choice([0.06, 1]), random.uniform(0.5, 1))
            for _ in range(2):
                if self.stage.put(
                    shape, paint, scale, self.spot(), self.angle(), random, floor=kinds is PLATFORMS
                ):
                    break

    def toy(
        self, army: Array | None = None, own_share: float = 0.2, kinds: dict[str, Kind] = FIGURES
    ) -> tuple[Shape, Paint, float]:
        random, own = self.random, self._supplies.figures
        if own and random.random() < own_share:
            shape = own[int(random.integers(len(own)))]
            shape = shape.on_base(random) if random.random() < 0.4 else shape
        else:
            shape = any_shape(random, kinds)
        paint = any_paint(random, shape.plain, shape.solid.colours is not None)
        paint = paint if army is None else plastic(army, paint.gloss, paint.bumps)
        return shape, paint, FIGURE_MM * random.uniform(0.8, 1.25)

    def scattered(self, count: int) -> None:
        random, fallen = self.random, self.random.uniform(0.15, 0.65)
        armies = [any_colour(random) if random.random() < 0.25 else None for _ in range(2)]
        own_share, at = random.choice([0.1, 0.3, 0.6]), self.spot()
        for _ in range(count):
            toy = self.toy(armies[random.integers(2)], own_share)
            pose = Pose.FALLEN if random.random() < fallen else Pose.STANDING
            for _ in range(3):
                near = random.random() < 0.35
                at = away(at, self.angle(), FIGURE_MM * random.uniform(0.7, 1.3)) if near else self.spot()
                if self.stage.put(*toy, at, self.angle(), random, pose):
                    break

    def crowd(self, count: int, form: str) -> None:
        """Look-alikes packed together: in `ranks`, a `scrum` among the fallen, a `heap`, or `rows` lying."""
        random = self.random
        army = any_colour(random) if random.random() < (0.2 if form == "rows" else 0.6) else None
        name = any_kind(random, FIGURES)
        moulds = [self.toy(army, 0.15, {name: FIGURES[name]}) for _ in range(random.integers(1, 8))]
        centre, facing, files = self.spot(), self.angle(), random.integers(2, 7)
        pitch = FIGURE_MM * random.uniform(0.65, 1.1)
        for number in range(count):
            shape, paint, _ = moulds[random.integers(len(moulds))]
            down = random.random() < {"ranks": 0, "scrum": 0.35, "heap": 1, "rows": 1}[form]
            for attempt in range(6):
                if form in ("ranks", "rows"):
                    deep, wide = (moulds[0][2] * 1.35, pitch * 0.8) if down else (pitch, pitch)
                    rank = away(centre, facing, number // files * deep)
                    at = away(rank, facing + math.pi / 2, number % files * wide)
                    at, turn = away(at, self.angle(), attempt + 0.5), facing + random.normal() * 0.15
                else:
                    at = away(
                        centre,
                        self.angle(),
                        pitch * 0.5 * math.sqrt(number + attempt) * random.uniform(0.6, 1.3),
                    )
                    turn = self.angle()
                pose = Pose.FALLEN if down else Pose.STANDING
                heaped = down and attempt > (3 if form == "rows" else 0)
                if self.stage.put(shape, paint, moulds[0][2], at, turn, random, pose, heaped):
                    break


def battle_stage(random: Random, side: int, supplies: Supplies) -> Stage:
    """The usual case, and a hard one: two armies of small figures, from nearly straight above."""
    tall, tilt = random.uniform(30, 60), 40 * random.random() ** 1.4
    view = View(
        (side, side), side * FIGURE_MM / tall, tilt, random.uniform(0, 360), lens=random.uniform(2.5, 7)
    )
    dresser = Dresser(random, view, supplies)
    dresser.scenery(CLUTTER, int(random.integers(3)))
    for _ in range(2):
        army = any_colour(random) if random.random() < 0.75 else None
        kinds = {name: FIGURES[name] for name in ("soldier", "miniature", "giant", "doll", "beast")}
        for _ in range(round((side / tall) ** 2 * 0.25) + 1):
            toy, pose = (
                dresser.toy(army, 0.65, kinds),
                Pose.FALLEN if random.random() < 0.35 else Pose.STANDING,
            )
            dresser.stage.put(*toy, dresser.spot(), dresser.angle(), random, pose)
    return dresser.stage


def any_stage(random: Random, side: int, supplies: Supplies) -> Stage:
    view, tall = any_view(random, side)
    dresser = Dresser(random, view, supplies)
    room = int(np.clip((side / tall) ** 2 * 0.5, 4, 40))
    dresser.scenery(PLATFORMS, random.random() < 0.22)
    wargame = random.random() < 0.55
    dresser.scenery(TERRAIN, int(random.integers(1, 3 + room // 2)) * wargame)
    if room > 4 and random.random() < 0.45:
        count = int(random.integers(3, min(room, 14) + 1))
        dresser.crowd(count, str(random.choice(["ranks", "scrum", "heap", "rows"], p=[0.25, 0.2, 0.1, 0.45])))
        room -= count
    dresser.scenery(CLUTTER, int(random.integers(2 + room // (5 if wargame else 2))))
    dresser.scattered(0 if random.random() < 0.04 else int(random.integers(1 + room // 4, room + 2)))
    return dresser.stage
