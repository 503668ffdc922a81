"""Small pictures of landscapes. Each is traced once in grey, and coloured afresh every time it is shown.

So only light and shape tell a book from a picture of one.
"""

import io
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from assistant.scenes.boards import gaming_mat, printed_board
from assistant.scenes.generator import CALM_TABLES, Supplies
from assistant.scenes.landscape import SQUARE, Landscape, any_cover, any_landscape, muster
from assistant.scenes.mats import any_mat, clouds
from assistant.scenes.mesh import Array, Random, turn_about_up
from assistant.scenes.paint import any_colour, plastic
from assistant.scenes.stage import cloth_at
from assistant.scenes.toy_box import chequered
from assistant.scenes.tracer import FINE
from assistant.scenes.view import View
from assistant.storage import write_file
from assistant.vision.calibration.markers import pattern
from assistant.vision.detection.terrain import GROUND, MM_A_PIXEL, TOP, UPRIGHT

SIZE = 320, 192
GREY = 128
SURFACES = 4  # the table, and three colours of cover
BRIGHTEST = 2  # light is stored as the root of its share of this
TEXTURES = 500


class Example(NamedTuple):
    light: Array
    shares: Array  # of each pixel, for each surface
    classes: Array


def _classes(land: Landscape, owners: Array) -> Array:
    """A toy is of the class of whatever it stands on."""
    view, classes = land.stage.view, np.full(owners.shape, GROUND, np.uint8)

    def drawn(outline: Array, height: float) -> Array:
        pixels = view.project(np.column_stack([outline, np.full(len(outline), height)]))[:, :2]
        return np.asarray(((pixels + 0.5) * FINE - 0.5).round(), np.int32)

    for top, height, things in sorted(land.plateaus, key=lambda plateau: plateau.height):
        classes[np.isin(owners, things)] = UPRIGHT
        # Even from straight above, a rim parts one top from the next.
        cv2.polylines(classes, [drawn(top, height)], True, (UPRIGHT,), 3 * FINE)
        cv2.fillPoly(classes, [drawn(top, height)], (TOP,))
    classes[np.isin(owners, land.scenery)] = UPRIGHT
    return classes[::FINE, ::FINE]


def make_example(folder: Path, number: int, seed: int, supplies: Supplies) -> Example:
    if not (path := folder / f"{seed}-{number}.npz").exists():
        random = np.random.default_rng([seed, number, 24])
        span_mm, tilt = SIZE[0] * MM_A_PIXEL * random.uniform(0.7, 1.35), max(0, random.uniform(-6, 48))
        view = View(SIZE, span_mm, tilt, random.normal() * 8, lens=random.uniform(0.75, 1.7))
        grey = plastic(np.full(3, (GREY / 255) ** 2), 0.1)
        land, dresser = any_landscape(random, view, supplies, int(random.choice([0, 2, 3, 4, 5])), grey)
        muster(land, dresser, int(random.choice([0, 12, 20, 30])), 0.2)
        for _ in range(random.choice([0, 0, 1, 2, 3])):  # a crowd is as solid as a book, from far enough
            dresser.crowd(int(random.integers(10, 36)), str(random.choice(["ranks", "scrum"])))
        land.stage.cloths[:] = [cloth_at(np.full((8, 8, 3), GREY, np.uint8), view.aim, span_mm, 0, True)]
        light, owners = land.stage.trace()
        surface = np.full(len(land.stage.things) + 1, SURFACES)
        surface[-1] = 0
        for index, plateau in enumerate(land.plateaus):
            covers = [thing for thing in plateau.things if land.stage.things[thing].paint is grey]
            surface[covers] = 1 + index % (SURFACES - 1)
        shares = np.eye(SURFACES + 1, SURFACES, dtype=np.uint8)[surface[owners]] * np.uint8(255)
        np.savez_compressed(
            content := io.BytesIO(),
            light=(np.sqrt(light.clip(0, BRIGHTEST) / BRIGHTEST) * 255).round().astype(np.uint8),
            shares=cv2.resize(shares, SIZE, interpolation=cv2.INTER_AREA),
            classes=_classes(land, owners),
        )
        write_file(path, content.getvalue())
    with np.load(path) as stored:
        return Example(**stored)


class Colourist:
    def __init__(self, random: Random, supplies: Supplies) -> None:
        self._random = random
        self._tables = [self._any_table(supplies) for _ in range(TEXTURES)]
        self._covers = [any_cover(random) for _ in range(TEXTURES)] + self._tables[: TEXTURES // 3]

    def _any_table(self, supplies: Supplies) -> Array:
        random, kind = self._random, self._random.random()
        table = any_mat(random)
        if supplies.grounds and kind < 0.45:
            table = supplies.grounds[int(random.integers(len(supplies.grounds)))]
        elif kind > 0.92:
            return printed_board(random, [any_colour(random) for _ in range(4)])
        elif kind > 0.86:
            return gaming_mat(random, table)
        elif kind > 0.8:
            return chequered(random, View().aim, 1, 0).picture
        if random.random() < CALM_TABLES:
            usual = table.mean(axis=(0, 1))
            table = (
                usual * random.uniform(110, 220) / (usual.max() + 1) + (table - usual) * random.random() / 2
            )
        return np.asarray(table.clip(0, 255), np.uint8)

    def _spread(self, pictures: list[Array], sides_px: tuple[float, float]) -> Array:
        random = self._random
        picture = pictures[random.integers(len(pictures))]
        side = round(np.exp(random.uniform(*np.log(sides_px))))
        picture = cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA if side < 190 else 1)
        warp = turn_about_up(random.uniform(0, 7) if random.random() < 0.6 else random.normal() * 0.03)[:2]
        warp[:, 2] = random.uniform(0, side, 2)
        return np.asarray(cv2.warpAffine(picture, warp, SIZE, borderMode=cv2.BORDER_REFLECT))

    def _flat_things(self, table: Array) -> None:
        """Mats, paper and markers lie on the table, and the floor may show beyond its edge."""
        random = self._random
        for kind in random.random(random.choice([0, 0, 1, 2, 4, 6])):
            sides, at = (
                random.uniform(25, 110) * np.array([1, random.uniform(0.6, 1)]),
                random.random(2) * SIZE,
            )
            picture, turn = self._spread(self._covers, (60, 160)), turn_about_up(random.uniform(0, 7))[:2, :2]
            if kind < 0.25:
                sides, picture = sides * random.uniform(2, 6), self._spread(self._tables, (120, 600))
            elif kind < 0.8:
                picture = np.full_like(table, random.integers(205, 250))
                if kind > 0.4:
                    sides, cells = np.full(2, random.uniform(25, 50)), np.pad(pattern(int(kind * 99) % 4), 1)
                    cells[[0, -1]] = cells[:, [0, -1]] = True
                    warp = np.column_stack([turn * sides[0] / 32, at - turn @ sides / 2])
                    black = cv2.warpAffine(np.kron(~cells, np.full((4, 4), 215, np.uint8)), warp, SIZE)
                    picture = cv2.subtract(picture, cv2.merge([black] * 3))
            outline = (SQUARE * sides @ turn.T + at).astype(np.int32)
            inside = cv2.fillPoly(
                np.zeros(SIZE[::-1], np.uint8), [outline], (255,), cv2.LINE_AA
            ) / np.float32(255)
            table[:] = cv2.blendLinear(picture, table, inside, 1 - inside)

    def _light(self) -> Array:
        """Uneven, and now and then with the shadow of a player or a patch of sun."""
        random = self._random
        light = 1 + clouds(random, 3, 3, SIZE) * random.uniform(0, 0.12)
        if random.random() < 0.25:
            light *= 1 - (clouds(random, 4, 6, SIZE) * random.uniform(1, 12)).clip(0, 1) * random.uniform(
                0.1, 0.4
            )
        return light

    def _exposed(self, picture: Array) -> Array:
        """Little of a camera's blur and noise is left in a picture that has been shrunk so far."""
        between = self._random.uniform
        exposure = (between(90, 175) / (picture[::8, ::8].mean() + 5)) ** between(0.1, 1) * between(0.8, 1.25)
        vivid = between(0.4, 1.3)
        mixing = (np.eye(3) * vivid + (1 - vivid) / 3) * exposure * between(0.88, 1.12, (3, 1))
        picture = cv2.GaussianBlur(cv2.transform(picture, mixing), (3, 3), between(0.2, 0.65))
        picture = (
            picture + self._random.standard_normal((*picture.shape[:2], 1), np.float32) * between(0, 1.6) ** 2
        )
        curve = (np.arange(256) / 255) ** between(0.75, 1.6) * between(210, 290) + between(-22, 22)
        return np.asarray(cv2.LUT(cv2.convertScaleAbs(picture), curve.clip(0, 255).astype(np.uint8)))

    def coloured(self, example: Example) -> tuple[Array, Array]:
        """A picture and its classes."""
        random, table = self._random, self._spread(self._tables, (120, 600))
        self._flat_things(table)
        colours: Array = np.full(table.shape, GREY, np.float32)
        for surface, share in enumerate(cv2.split(example.shares)):
            if share.any():
                picture = self._spread(self._covers, (60, 160)) if surface else table
                weights = share / np.float32(255)
                colours = cv2.blendLinear(picture.astype(np.float32), colours, weights, 1 - weights)
        gain = self._light() * (BRIGHTEST**0.5 / GREY)
        picture, classes = self._exposed(example.light * colours * gain), example.classes
        for axis in np.flatnonzero(random.random(2) < [0.25, 0.5]).tolist():
            picture, classes = np.flip(picture, axis), np.flip(classes, axis)
        return picture, classes
