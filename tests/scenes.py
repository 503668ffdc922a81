"""Pictures of the practice table whose true positions the tests know."""

import math
from functools import cache
from random import Random

import cv2
import numpy as np

from assistant.geometry import Point
from assistant.practice.line_ups import BLUE, LINE_UP, RED
from assistant.practice.scene import Toy, draw
from assistant.scenes.landscape import SQUARE
from assistant.scenes.mesh import turn_about_up
from assistant.scenes.view import View
from assistant.vision.capture.pictures import encode
from tests.arms import Arm, with_arm

SMALL = View((1280, 720))
# The centres of markers 0 and 1, which set the origin and the x axis of a calibration.
ORIGIN, ALONG = complex(-415, -215), complex(410, -210)


def on_table(point):
    """A true position in a calibration's own frame."""
    turned = (complex(*point) - ORIGIN) * abs(ALONG - ORIGIN) / (ALONG - ORIGIN)
    return Point(turned.real, turned.imag)


def scattered(count, seed=0, fallen=0.25, apart=70, reach=(320, 190)):
    random, toys = Random(seed), []
    while len(toys) < count:
        at = Point(random.uniform(-reach[0], reach[0]), random.uniform(-reach[1], reach[1]))
        if all(math.dist(at, toy.at) > apart for toy in toys):
            colour = (RED, BLUE)[len(toys) % 2]
            toys.append(
                Toy(random.choice(LINE_UP), colour, at, 45 * random.randrange(8), random.random() < fallen)
            )
    return toys


@cache
def battle():
    toys = scattered(12)
    return toys, draw(SMALL, toys)


def with_hand(picture, view, at, from_top=False, skin=(125, 155, 215), sleeve=(70, 60, 55)):
    """An arm that reaches in from the edge to a point on the table, with its soft shadow."""
    return with_arm(picture, view, at, Arm(skin, sleeve, edge="top" if from_top else "bottom"))


def with_shadow(picture, middle, radius, blur=70, depth=0.4):
    """Of someone who leans over the table. Lengths are in pixels."""
    lit = cv2.circle(np.full_like(picture, 255), middle, radius, (round(255 * (1 - depth)),) * 3, -1)
    return cv2.multiply(picture, cv2.blur(lit, (blur, blur)), scale=1 / 255)


def with_lamp(picture, strength=1.25):
    """A warm lamp at one side."""
    gain = np.linspace(strength, 1 + (strength - 1) / 4, picture.shape[1], dtype=np.float32)[:, None]
    return (picture * (gain * np.float32([0.9, 0.97, 1]))).clip(0, 255).astype(np.uint8)


@cache
def _grain(shape, which):
    return np.random.default_rng(which).integers(0, 7, shape, dtype=np.uint8)


def as_jpeg(frame):
    """As a webcam sends it, which gathers the noise at edges."""
    return cv2.imdecode(np.frombuffer(encode(frame), np.uint8), cv2.IMREAD_COLOR)


def noisy(picture, number):
    return cv2.addWeighted(picture, 1, _grain(picture.shape, number % 3), 1, -3)


def top_of(view, block):
    return view.project([(*corner, block.height) for corner in block.corners])[:, :2]


def with_sheet(picture, view, middle, sides, degrees, heights=0):
    """Of white paper. `heights` are its corners', since no sheet lies quite flat."""
    corners = SQUARE * sides @ turn_about_up(math.radians(degrees))[:2, :2].T + middle
    pixels, fine = view.project(np.column_stack([corners, np.broadcast_to(heights, 4)]))[:, :2], 4
    mask = np.zeros(np.multiply(picture.shape[:2], fine), np.uint8)
    cv2.fillConvexPoly(mask, ((pixels + 0.5) * fine * 16 - 8).round().astype(np.int32), 255, shift=4)
    cover = cv2.resize(mask, view.size, interpolation=cv2.INTER_AREA)[..., None] / 255
    return (picture * (1 - cover) + 236 * cover).round().astype(np.uint8)
