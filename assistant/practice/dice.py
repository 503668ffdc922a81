"""Rendering one die, seen from near above, as a sprite with its label."""

import colorsys
import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont
from scipy.spatial.transform import Rotation

from assistant.vision.detection.boxes import Array
from assistant.vision.dice.reader import COCKED, FACES, OTHER

Choice = TypeVar("Choice")

SPRITE, GLYPH = 72, 64
NUMBERED, TRANSLUCENT, SPECKLED = 0.25, 0.2, 0.12  # shares of the dice that are drawn
GOLDEN = (1 + 5**0.5) / 2
PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


@dataclass(frozen=True)
class Sprite:
    pixels: Array  # blue, green, red and cover; the colours are premultiplied
    label: int


@dataclass(frozen=True)
class Solid:
    """Faces at distance 1 from the centre, the first on top. Each mark covers -1 to 1 on its face."""

    normals: Array
    ups: Array
    marks: Sequence[Array]
    radius: float  # of a sphere that rounds the corners off


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def pick(random: Generator, choices: Sequence[Choice]) -> Choice:
    return choices[int(random.integers(len(choices)))]


def colour(random: Generator) -> Array:
    if random.random() < 0.4:
        return np.asarray(random.uniform(0.55, 1) * random.uniform([0.6, 0.9, 0.95], 1))  # white to ivory
    return np.array(colorsys.hsv_to_rgb(random.random(), random.uniform(0.2, 1), random.uniform(0.1, 0.95)))


@lru_cache(maxsize=4096)
def _lettering(font: Path | None, text: str) -> Array:
    sheet = Image.new("L", (200, 120))
    ImageDraw.Draw(sheet).text(
        (10, 5), text, 255, ImageFont.truetype(font, 80) if font else ImageFont.load_default(80)
    )
    return np.asarray(sheet.crop(sheet.getbbox()))


def _numerals(random: Generator, fonts: Sequence[Path], texts: Sequence[str], tall: float) -> list[Array]:
    font, wide, lift = (
        pick(random, fonts) if fonts else None,
        random.uniform(0.75, 1.1),
        random.uniform(-0.08, 0.14),
    )
    bolder, sign = (
        random.choice([1, 1, 1, 2, 3, 5]),
        random.choice(["line", "dot", "under", "none"], p=[0.45, 0.3, 0.15, 0.1]),
    )
    marks = []
    for text in texts:
        letters = np.pad(_lettering(font, text), 40)
        high, across = np.subtract(letters.shape, 80).tolist()
        if text in ("6", "9") and sign == "line":
            level = high + int(random.integers(47, 57))
            cv2.line(letters, (42, level), (across + 38, level), (255,), int(random.integers(4, 8)))
        elif text in ("6", "9") and sign != "none":
            cv2.circle(
                letters,
                (across + 48, high + 36) if sign == "dot" else (40 + across // 2, high + 52),
                5,
                (255,),
                -1,
            )
        letters = cv2.blur(cv2.dilate(letters, np.ones((bolder, bolder), np.uint8)), (2, 2))
        zoom = tall * GLYPH / 2 / high
        squeeze = zoom * wide / len(text) ** 0.5
        warp = [
            [squeeze, 0, GLYPH / 2 - squeeze * (40 + across / 2)],
            [0, zoom, GLYPH / 2 * (1 - lift) - zoom * (40 + high / 2)],
        ]
        marks.append(cv2.warpAffine(letters, np.array(warp), (GLYPH, GLYPH)))
    return marks


def _pips(random: Generator, values: Sequence[int]) -> list[Array]:
    spread = random.uniform(0.3, 0.58)
    radius = random.uniform(0.11, min(0.23, spread / 2.15))
    large_one = random.uniform(1.2, 1.9) if random.random() < 0.25 else 1
    marks = []
    for value in values:
        # Makers set a six's rows apart and its columns close, and often draw a two's pips in.
        apart = {
            6: random.uniform([0.65, 1], [1, 1.15]),
            2: np.full(2, random.uniform(max(0.5, radius / spread * 1.1), 1)),
        }.get(value, np.ones(2))
        mark, steps = np.zeros((GLYPH, GLYPH), np.uint8), spread * apart * [random.choice([-1, 1]), 1]
        size = round(radius * (large_one if value == 1 else 1) * GLYPH * 8)
        for place in PIPS[value - 1]:
            at = (1 + steps * [place % 3 - 1, place // 3 - 1]) * GLYPH * 8 - 8  # in sixteenths of a pixel
            cv2.circle(mark, at.round().astype(int).tolist(), size, (255,), -1, cv2.LINE_AA, 4)
        marks.append(mark)
    return marks


def _cube(random: Generator, marks: Sequence[Array]) -> Solid:
    normals = np.array([(0, 0, 1), (0, 0, -1), (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)], float)
    return Solid(
        normals,
        np.roll(normals, 1, axis=1),
        marks,
        random.choice([1.73, random.uniform(1.3, 1.6)], p=[0.3, 0.7]),
    )


def _d6(random: Generator, value: int, fonts: Sequence[Path] = ()) -> Solid:
    """With `fonts`, some have numerals in place of pips."""
    around = [v for v in random.permutation([1, 2, 3]).tolist() if v not in (value, 7 - value)]
    values = [value, 7 - value, *(v for low in around for v in random.permutation([low, 7 - low]).tolist())]
    if fonts and random.random() < NUMBERED:
        return _cube(random, _numerals(random, fonts, list(map(str, values)), random.uniform(0.85, 1.3)))
    return _cube(random, _pips(random, values))


def _d10(random: Generator, value: int, fonts: Sequence[Path]) -> Solid:
    """Two crowns of five kites, odd numbers round one point and even round the other."""
    slope, around = np.radians(random.uniform(44, 54)), np.arange(5) * np.pi * 2 / 5
    crown = np.column_stack(
        [np.sin(slope) * np.cos(around), np.sin(slope) * np.sin(around), np.full(5, np.cos(slope))]
    )
    ours = [value % 10, *random.permutation([d for d in range(value % 2, 10, 2) if d != value % 10]).tolist()]
    ten = "10" if random.random() < 0.1 else "0"
    texts = [str(digit) if digit else ten for digit in (*ours, *(9 - digit for digit in ours))]
    ups = np.repeat([(0, 0, 1.0), (0, 0, -1.0)], 5, axis=0) * (1 if random.random() < 0.97 else -1)
    marks = _numerals(random, fonts, texts, random.uniform(0.65, 1.1))
    return Solid(np.vstack([crown, -crown]), ups, marks, random.uniform(1.33, 1.55))


def _other(random: Generator, fonts: Sequence[Path]) -> Solid:
    """A d8, a d12 or a d20, plain or engraved."""
    corners = list(itertools.product((1.0, -1.0), repeat=3))

    def rectangles(short: float, long: float) -> list[Array]:
        return [
            np.roll((0, a * short, b * long), turn) for a in (1, -1) for b in (1, -1) for turn in range(3)
        ]

    kind = random.integers(3)
    faces = np.array([corners, rectangles(1, GOLDEN), [*corners, *rectangles(1 / GOLDEN, GOLDEN)]][kind])
    tall = (0.85, 0.6, 0.45)[kind] * random.uniform(0.8, 1.15)
    marks = _numerals(random, fonts, [str(n + 1) for n in random.permutation(len(faces))], tall)
    if random.random() < 0.3:
        noise = cv2.resize(random.random((14, 14), np.float32), (GLYPH, GLYPH), interpolation=cv2.INTER_CUBIC)
        marks = [np.maximum(mark, (noise > 0.55) * np.uint8(255)) for mark in marks]
    return Solid(_unit(faces), np.tile([0.01, 0.02, 1], (len(faces), 1)), marks, (1.7, 1.26, 1.26)[kind])


def render(random: Generator, label: int, fonts: Sequence[Path] = (), plain: bool = False) -> Sprite:
    """A `plain` die is ivory and black, and seen from almost straight above."""
    tilt, heading = min(30, abs(random.normal(0, 4 if plain else 13))), random.uniform(0, 2 * np.pi)
    if label == OTHER:
        solid = _other(random, fonts)
    elif label == COCKED:
        solid, tilt, heading = (
            _d6(random, int(random.integers(1, 7)), fonts),
            random.uniform(39, 46),
            random.normal(0, 0.25),
        )
    else:
        sides, value = FACES[label]
        solid = _d6(random, value, fonts) if sides == 6 else _d10(random, value, fonts)
    upright = Rotation.align_vectors([[0, 0, 1]], solid.normals[:1])[0]
    turn = Rotation.from_rotvec(np.radians(tilt) * np.array([np.cos(heading), np.sin(heading), 0])) * upright
    return Sprite(_shade(random, solid, turn.as_matrix(), plain), label)


def _shade(random: Generator, solid: Solid, turn: Array, plain: bool) -> Array:
    normals, ups = solid.normals @ turn.T, solid.ups @ turn.T
    ups = _unit(ups - normals * (ups * normals).sum(axis=1, keepdims=True))
    rights = np.cross(ups, normals)
    steps = np.linspace(-1, 1, SPRITE) * solid.radius * 1.04
    flat = np.stack(np.meshgrid(steps, -steps), axis=-1)
    # Looking straight down, each face's plane bounds the depth from above or from below.
    slopes = np.where(np.abs(normals[:, 2]) < 1e-4, 1e-4, normals[:, 2])
    depths = (1 - flat @ normals[:, :2].T) / slopes
    dome = np.sqrt(np.maximum(solid.radius**2 - (flat**2).sum(axis=-1), 0))
    top = np.minimum(np.where(slopes > 0, depths, 9).min(axis=-1), dome)
    cover = (top > np.maximum(np.where(slopes < 0, depths, -9).max(axis=-1), -dome)).astype(np.float32)
    points = np.dstack([flat, top])

    heights = np.dstack([points @ normals.T - 1, np.linalg.norm(points, axis=-1) - solid.radius])
    face = heights[..., :-1].argmax(axis=-1)
    blend = np.exp((heights - heights.max(axis=-1, keepdims=True)) / random.uniform(0.01, 0.07))  # worn edges
    facing = _unit(blend[..., :-1] @ normals + blend[..., -1:] * points / solid.radius)
    across, up = (
        ((points * axes[face]).sum(axis=-1) * sign + 1).clip(0.03, 1.97) * GLYPH / 2 - 0.5
        for axes, sign in ((rights, 1), (ups, -1))
    )
    ink = cv2.remap(
        np.vstack(solid.marks),
        across.astype(np.float32),
        (up + face * GLYPH).astype(np.float32),
        cv2.INTER_LINEAR,
    )

    body, paint = colour(random), colour(random)
    if abs(body.mean() - paint.mean()) < 0.35 or random.random() < 0.7:
        paint = random.uniform(0, 0.22, 3) if body.mean() > 0.48 else random.uniform([0.4, 0.75, 0.75], 1)
    if plain:
        body, paint = np.array([0.88, 0.96, 1]), np.zeros(3)
    swirl = cv2.resize(random.normal(size=(7, 7)), (SPRITE, SPRITE), interpolation=cv2.INTER_CUBIC)
    skin = body * (1 + swirl[..., None] * random.choice([0.02, 0.2], p=[0.7, 0.3]))
    marked, opacity = ink[..., None] / 255 * random.uniform(0.7, 1), np.ones_like(cover)
    if not plain and random.random() < SPECKLED:
        flecks = cv2.resize(random.random((random.integers(20, 50),) * 2), (SPRITE, SPRITE)) > 0.68
        skin = skin + (colour(random) - skin) * flecks[..., None] * random.uniform(0.2, 0.7)
    if not plain and random.random() < TRANSLUCENT:
        skin, opacity = _seen_through(random, skin, paint, face, ink)
    albedo = skin + (paint - skin) * marked
    lamp, ambient = _unit(random.normal(size=3) * [0.7, 0.7, 0] + [0, 0, 1]), random.uniform(0.3, 0.85)
    light = ambient * (0.65 + 0.35 * facing[..., 2]) + (1 - ambient) * 1.15 * np.maximum(facing @ lamp, 0)
    glint = np.maximum(facing @ _unit(lamp + np.array([0, 0, 1])), 0) ** random.uniform(
        30, 300
    ) * random.uniform(0, 0.6)
    lit = np.dstack([albedo * light[..., None] + glint[..., None], np.ones_like(cover)]).clip(0, 1)
    return np.asarray(cv2.GaussianBlur(lit * (cover * opacity)[..., None], (3, 3), 0.5) * 255, np.uint8)


def _seen_through(
    random: Generator, skin: Array, paint: Array, face: Array, ink: Array
) -> tuple[Array, Array]:
    """The colour and opacity of clear plastic: each face bends the light its own way, and far marks show."""
    facets = random.uniform(0.45, 1.3, face.max() + 1)[face]
    warp = cv2.getRotationMatrix2D(random.normal(SPRITE / 2, 5, 2).tolist(), random.uniform(0, 360), 0.75)
    ghosts = (
        cv2.blur(cv2.warpAffine(ink[::-1], warp, (SPRITE, SPRITE)), (3, 3)) / 255 * random.uniform(0, 0.35)
    )
    skin = skin * facets[..., None]
    return skin + (paint - skin) * ghosts[..., None], np.maximum(random.uniform(0.6, 0.9), ink / 255)
