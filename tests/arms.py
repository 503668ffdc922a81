"""Arms that reach over a table: rounded, textured, bare or sleeved, and casting a shadow."""

import math
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from assistant.practice.scene import WOOD

# Colours are blue, green, red.
SKINS = {
    "pale": (196, 208, 240),
    "pink": (125, 155, 215),
    "like the table": WOOD,
    "olive": (98, 136, 176),
    "brown": (62, 92, 140),
    "very dark": (34, 44, 66),
}
CLOTHS = (70, 60, 55), (226, 228, 230), (48, 44, 170), (150, 84, 40), (70, 110, 64), (130, 166, 190)
PATTERNS = "plain", "striped", "checked"
# The way from the hand to the shoulder, in degrees clockwise from the picture's right.
EDGES = {"right": 0, "bottom": 90, "left": 180, "top": 270}
# An arm is drawn once, hanging down, at a pixel to the millimetre. This is its canvas, and its knuckles.
CANVAS, KNUCKLES = (1700, 360), (150, 170)


@dataclass(frozen=True)
class Arm:
    skin: tuple[int, int, int] = SKINS["pink"]
    sleeve: tuple[int, int, int] | None = CLOTHS[0]  # None for a bare arm
    pattern: str = "plain"
    edge: str = "bottom"
    slant: float = 0  # degrees
    penumbra_mm: float = 15  # 2 is a bare bulb's, and 25 a window's
    shadow: float = 0.25  # the share of the light that it takes


def any_arm(random, edge):
    return Arm(
        random.choice(list(SKINS.values())),
        random.choice(CLOTHS) if random.random() < 0.7 else None,
        random.choice(PATTERNS),
        edge,
        random.randint(-25, 25),
        random.choice((2, 8, 25)),
        random.randint(20, 45) / 100,
    )


def with_arm(picture, view, at, arm):
    """Its knuckles are over a point on the table."""
    colour, cover, shadow = _drawn(arm.skin, arm.sleeve, arm.pattern, arm.penumbra_mm)
    mm, place = view.size[0] / view.span_mm, view.project([*at, 0])[:2]

    def laid(layer, aside=(0, 0)):
        matrix = cv2.getRotationMatrix2D(KNUCKLES, 90 - EDGES[arm.edge] - arm.slant, mm)
        matrix[:, 2] += place - KNUCKLES + np.multiply(aside, mm)
        return cv2.warpAffine(layer, matrix, picture.shape[1::-1])

    # The shadow falls the way that the toys' shadows do.
    lit = cv2.convertScaleAbs(laid(shadow, (35, 30)), alpha=-arm.shadow, beta=255)
    left = cv2.multiply(lit, 255 - laid(cover), scale=1 / 255)
    return cv2.add(cv2.multiply(picture, cv2.merge([left] * 3), scale=1 / 255), laid(colour))


@lru_cache(maxsize=8)
def _drawn(skin, sleeve, pattern, penumbra_mm):
    """Its colour, premultiplied by its cover; that cover; and its shadow."""
    fingers = [((n * 18 - 27, 0), (n * 27 - 40, -85), 15) for n in range(4)]
    forearm = [((5, 45), (12, 150), 56), ((12, 150), (24, 320), 66), ((24, 320), (90, 1500), 78)]
    flesh = _limbs(((0, 10), (5, 45), 78), ((-30, 30), (-75, -15), 18), *fingers, *forearm)
    nails = _limbs(*(((x, y + 5), (x, y), 9) for _, (x, y), _ in fingers))
    cloth = _limbs(((15, 170), (24, 320), 84), ((24, 320), (90, 1500), 96)) * (sleeve is not None)

    blotches = 1 + 0.03 * _noise(18, 18)[..., None] * np.float32([1, 1, 0.3])
    paint = np.float32(skin) * blotches + 18 * nails[..., None]
    height = _rounded(flesh) + 0.3 * _noise(14, 5)  # tendons and veins
    if sleeve:
        paint = np.where(cloth[..., None], _woven(sleeve, pattern), paint)
        height = np.where(cloth, _rounded(cloth) + 2.5 * _noise(16, 45), height)  # folds
    across, down = (cv2.Sobel(height, cv2.CV_32F, dx, 1 - dx, scale=1 / 8) for dx in (1, 0))
    facing = (0.35 * across + 0.3 * down + 0.89) / np.sqrt(1 + across**2 + down**2)
    light = (0.55 + 0.5 * facing.clip(0)) * (1 + 0.025 * _noise(2, 2))  # with pores, or threads
    sheen = 14 * facing.clip(0) ** 30 * ~cloth

    cover = cv2.GaussianBlur((flesh | cloth).astype(np.float32), (0, 0), 0.8)
    colour = (paint * light[..., None] + sheen[..., None]).clip(0, 255) * cover[..., None]
    shadow = cv2.blur(cv2.blur(cover, (round(2.4 * penumbra_mm),) * 2), (round(2.4 * penumbra_mm),) * 2)
    return tuple(layer.round().astype(np.uint8) for layer in (colour, 255 * cover, 255 * shadow))


def _limbs(*limbs):
    mask = np.zeros(CANVAS, np.uint8)
    for start, end, thick in limbs:
        cv2.line(mask, np.add(start, KNUCKLES).tolist(), np.add(end, KNUCKLES).tolist(), 1, thick)
    return mask.view(bool)


def _rounded(mask, radius=40):
    inside = cv2.distanceTransform(mask.view(np.uint8), cv2.DIST_L2, 5).clip(0, radius)
    return cv2.GaussianBlur(np.sqrt(inside * (2 * radius - inside)), (0, 0), 1.5)


@lru_cache
def _noise(long_mm, wide_mm):
    shape = math.ceil(CANVAS[0] / long_mm), math.ceil(CANVAS[1] / wide_mm)
    coarse = np.random.default_rng(shape).standard_normal(shape, np.float32)
    return cv2.resize(coarse, CANVAS[::-1], interpolation=cv2.INTER_CUBIC)


def _woven(colour, pattern):
    down, across = np.indices(CANVAS, np.float32) + 2 * _noise(40, 40)  # cloth never hangs straight
    stripes, bars = (down % 24 < 10).astype(np.float32), (across % 24 < 10).astype(np.float32)
    share = {"plain": 0 * stripes, "striped": stripes, "checked": (stripes + bars) / 2}[pattern][..., None]
    return np.float32(colour) * (1 - share) + share * (40 if sum(colour) > 450 else 225)
