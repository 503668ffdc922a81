"""A rendered table under a projector, or on a television, as a camera with automatic exposure films it.

Light adds up in linear units, in which the room's own light on the open table is 1. A picture's value is
the square root of its light, as in `assistant.scenes`. Places are in the rendering's own millimetres.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import cv2
import numpy as np
from embreex.mesh_construction import TriangleMesh
from embreex.rtcore_scene import EmbreeScene
from shapely import contains_xy

from assistant.geometry import Point
from assistant.practice.blocks import Block, level_at
from assistant.practice.moulds import placed
from assistant.practice.scene import MARKERS, _build, _window, draw, lay_marker, with_toys
from assistant.scenes.mesh import UP, turn_about_up, unit
from assistant.scenes.view import View
from tests.arms import Arm, with_arm

CAMERA = View((1280, 720), 1020)
HILL = Block(Point(0, -150), (190, 130), 40)
ARM_MM = 90  # above the table
GLASS = 34, 30, 30  # a television that shows black
METER_S = 0.6  # in which the exposure goes two thirds of the way
# How much of each of the projector's colours (columns) each of the camera's (rows) takes up.
CROSSTALK = np.float32([[0.82, 0.17, 0.03], [0.12, 0.85, 0.08], [0.02, 0.11, 0.78]])


@dataclass(frozen=True)
class Projector:
    """Angles are in degrees."""

    size: tuple[int, int] = (1280, 720)
    span_mm: float = 1100  # of table across the middle of its picture
    slant: float = 18  # from straight down
    bearing: float = 200  # the way from where it aims to where it stands, from the table's +y
    turn: float = 3  # of its picture on the table: 180 is upside down
    aim: Point = Point(0, 0)  # noqa: RUF009
    throw: float = 1.3  # its distance, in widths of its picture
    mirrored: bool = False
    television: bool = False  # it lies under the toys, and only `span_mm`, `turn` and `aim` place it
    brightness: float = 1.5  # of its white
    black: float = 0.015  # as a share of its white
    gamma: float = 2.5
    hot_spot: float = 0.45  # the share of the light that the farthest corner lacks
    blur: float = 0.9  # in its pixels

    @cached_property
    def matrix(self):
        """3 x 4, from millimetres to its pixels. The first pixel's middle is (0, 0)."""
        slant = 0 if self.television else self.slant
        view = View(self.size, self.span_mm, slant, self.turn + self.bearing, lens=self.throw)
        about = np.eye(4)
        about[:3, :3] = turn_about_up(math.radians(-self.bearing))
        about[:3, 3] = -about[:3, :3] @ [*self.aim, 0]
        mirror = [[-1, 0, self.size[0] - 1], [0, 1, 0], [0, 0, 1]] if self.mirrored else np.eye(3)
        return mirror @ view.matrix @ about

    @cached_property
    def eye(self):
        return -np.linalg.solve(self.matrix[:, :3], self.matrix[:, 3])

    def plane(self, height):
        return np.column_stack([self.matrix[:, :2], self.matrix[:, 2:] @ [height, 1]])

    def pixels(self, points):
        """Which of its pixels shine towards these points, of x, y and height."""
        flat = np.float32(points).reshape(-1, 1, 3)
        return cv2.perspectiveTransform(flat, self.matrix).reshape(*np.shape(points)[:-1], 2)

    def strength(self, points, normals=UP):
        """The light of its white on surfaces at these points."""
        if self.television:
            return np.full(points.shape[:-1], self.brightness, np.float32)
        ways = np.float32(self.eye) - points
        far = np.sqrt(np.einsum("...i,...i", ways, ways))
        facing = np.einsum("...i,...i", ways, np.float32(normals)).clip(0) / far
        return self.brightness * facing * (self.span_mm * self.throw / far) ** 2

    def emitted(self, screenshot):
        """The light that leaves each pixel, as a share of its brightest white."""
        if screenshot.shape[1::-1] != self.size:
            raise ValueError(f"the screenshot is {screenshot.shape[1::-1]}, and the projector {self.size}")
        levels = np.arange(256) // 4 / 63  # so few that its colours band
        light = cv2.LUT(screenshot, np.float32(self.black + (1 - self.black) * levels**self.gamma))
        return cv2.GaussianBlur(light, (5, 5), self.blur)

    def evenness(self, pixels):
        off = (pixels - np.float32(self.size) * np.float32([0.45, 0.6])) / np.float32(math.hypot(*self.size))
        return (1 - np.float32(self.hot_spot / 0.32) * np.einsum("...i,...i", off, off)).clip(0)


TELEVISION = Projector(span_mm=1040, turn=1, television=True, brightness=0.7, black=0.003, hot_spot=0.1)


class Rig:
    """Change `toys`, `hand`, `view` or `projector` at any time, from any thread."""

    def __init__(self, toys, projector=Projector(), view=CAMERA, cloth="wood", hills=(), markers=MARKERS):
        """`cloth` is "wood" or "patterned"."""
        self.toys, self.projector, self.view = list(toys), projector, view
        self.cloth, self.hills, self.markers = cloth, tuple(hills), tuple(markers)
        self.lifted = set()  # indices of toys that are off the table
        self.hand, self.arm = None, Arm()  # the point that its knuckles are over
        self.exposure, self._time_s, self._wanted = 1.0, None, None
        self._shown = self._staged = self._lit = self._mean = None
        self._random = np.random.default_rng(0)

    def film(self, screenshot=None, time_s=None):
        """One frame, a tenth of a second after the last unless `time_s` is given.

        None is a projector that is switched off. The very same array as last time costs little.
        """
        toys = tuple(toy for index, toy in enumerate(self.toys) if index not in self.lifted)
        projector = self.projector
        setting = _Setting(self.view, projector, self.cloth, self.hills, self.markers)
        staged = _staged(setting, toys, self.hand, self.arm)
        if staged is not self._staged or screenshot is not self._shown:
            light = staged.room
            if screenshot is not None:
                thrown = cv2.remap(projector.emitted(screenshot), staged.source, None, cv2.INTER_LINEAR)
                light = cv2.add(light, cv2.multiply(cv2.transform(thrown, CROSSTALK), staged.gain))
            self._staged, self._shown = staged, screenshot
            self._lit, self._mean = cv2.sqrt(light), float(light[::8, ::8].mean())
        self._meter(time_s)
        picture = cv2.convertScaleAbs(self._lit, alpha=255 * math.sqrt(self.exposure))
        (top, left), (height, width) = self._random.integers(64, size=2), picture.shape[:2]
        grain = _grain(width + 64, height + 64)[top : top + height, left : left + width]
        return cv2.addWeighted(picture, 1, grain, 1, -128)

    def _meter(self, time_s):
        """The exposure creeps towards keeping the picture as bright as the unlit table first was."""
        time_s = (self._time_s or 0) + 0.1 if time_s is None else time_s
        if self._wanted is None:
            self._wanted, self._time_s = float(self._staged.room[::8, ::8].mean()), time_s
        share = 1 - math.exp((self._time_s - time_s) / METER_S)
        self.exposure *= (self._wanted / self._mean / self.exposure) ** share
        self._time_s = time_s

    def ground(self, pixels):
        """Where pixels of a screenshot would fall with no toys: on the top of a hill, or on the table."""
        flat = np.float64(pixels).reshape(-1, 1, 2)

        def at(height):
            return cv2.perspectiveTransform(flat, np.linalg.inv(self.projector.plane(height)))[:, 0]

        found = at(0)
        for hill in sorted(() if self.projector.television else self.hills, key=lambda hill: hill.height):
            top = at(hill.height)
            found = np.where(contains_xy(hill.shape, *top.T)[:, None], top, found)
        return found.reshape(np.shape(pixels))

    def base(self, index):
        """The middle of a toy's base: x, y and height."""
        at = self.toys[index].at
        return np.array([*at, level_at(self.hills, at)])

    def place(self, at):
        """A point in the millimetres of a calibration by the markers."""
        origin, along = (complex(*marker[:2]) for marker in self.markers[:2])
        turned = (complex(*at[:2]) - origin) * abs(along - origin) / (along - origin)
        return Point(turned.real, turned.imag)

    def outline(self, hill):
        """Its top in the camera's pixels, as a player would declare it."""
        return self.view.project([(*corner, hill.height) for corner in hill.corners])[:, :2]

    def move(self, index, at):
        self.toys[index] = replace(self.toys[index], at=Point(*map(float, at)))
        self.lifted = self.lifted - {index}

    def lift(self, index):
        """Off the table, until it is moved."""
        self.lifted = self.lifted | {index}

    def tip(self, index, facing=None):
        """It falls backwards, from the way that it faces."""
        toy = self.toys[index]
        self.toys[index] = replace(toy, fallen=True, facing=toy.facing if facing is None else facing)

    def bump_camera(self, mm=14, degrees=1.5):
        view = self.view
        aim = Point(view.aim.x + mm, view.aim.y - mm / 2)
        self.view = replace(view, aim=aim, roll=view.roll + degrees, tilt=view.tilt + degrees / 2)

    def bump_projector(self, mm=18, degrees=2):
        was = self.projector
        aim = Point(was.aim.x - mm / 2, was.aim.y + mm)
        self.projector = replace(was, aim=aim, turn=was.turn + degrees, slant=was.slant + degrees / 2)


@dataclass(frozen=True)
class _Setting:
    view: View
    projector: Projector
    cloth: str
    hills: tuple
    markers: tuple


@dataclass(frozen=True)
class _Staged:
    """For each of the camera's pixels."""

    room: np.ndarray  # the light that it gets with no projector
    source: np.ndarray  # the projector's pixel that shines on what it sees
    gain: np.ndarray  # the light that it gets from that pixel's white


@lru_cache(maxsize=1)
def _staged(setting, toys, hand, arm):
    view, projector = setting.view, setting.projector
    picture, source, gain = _set_out(setting, toys)
    if hand is not None:
        picture = with_arm(picture, view, hand, arm)
        alone = with_arm(np.zeros_like(picture), view, hand, arm)
        cover = cv2.compare(cv2.cvtColor(alone, cv2.COLOR_BGR2GRAY), 8, cv2.CMP_GT)
        if projector.television:
            gain = cv2.copyTo(gain, ~cover)
        else:
            above = projector.plane(ARM_MM) @ np.linalg.inv(view.plane(ARM_MM))
            onto_table = view.ground @ np.linalg.inv(projector.plane(0)) @ above
            gain = cv2.copyTo(gain, ~cv2.warpPerspective(cover, onto_table, view.size))
            cv2.copyTo(cv2.LUT(alone, _LINEAR * np.float32(projector.brightness)), cover, gain)
            source = source.copy()
            under = cv2.findNonZero(cover).reshape(-1, 1, 2)
            source[under[:, 0, 1], under[:, 0, 0]] = cv2.perspectiveTransform(np.float32(under), above)[:, 0]
    return _Staged(cv2.LUT(picture, _LINEAR), source, gain)


_LINEAR = np.float32(np.arange(256) / 255) ** 2


@lru_cache(maxsize=1)
def _set_out(setting, toys):
    picture, _, source, gain = _bare(setting)
    source, gain = source.copy(), gain.copy()
    patches = [_patch(setting, toy) for toy in sorted(toys, key=lambda toy: (not toy.fallen, toy.at.y))]
    for part, shaded, *_ in patches:
        gain[part][shaded] = 0
    for part, _, body, own_source, own_gain in patches:
        source[part][body], gain[part][body] = own_source, own_gain
    return with_toys(picture, setting.view, toys, setting.hills), source, gain


@lru_cache(maxsize=2)
def _bare(setting):
    """With no toys: the picture, and for each pixel the point that it sees, its source and its gain."""
    view, projector, (width, height) = setting.view, setting.projector, setting.view.size
    eye, ways = view.rays(np.arange(width), np.arange(height))
    points = eye - ways * eye[2] / ways[..., 2:]
    picture = draw(view, [], ()) if setting.cloth == "wood" else _patterned(view)
    if projector.television:
        on_screen = np.ones(projector.size[::-1], np.uint8)
        screen = cv2.remap(on_screen, projector.pixels(points), None, cv2.INTER_NEAREST) > 0
        picture[screen] = GLASS
    uncovered = picture.copy()
    for marker, place in enumerate(setting.markers):
        lay_marker(picture, view, marker, *place)
    colour, strength = _LINEAR[picture], projector.strength(points)
    if projector.television:  # which shines through no paper
        paper = np.uint8((picture != uncovered).any(axis=2))
        colour = np.dstack([np.float32(1 - cv2.morphologyEx(paper, cv2.MORPH_CLOSE, np.ones((5, 5))))] * 3)
    for hill in setting.hills:
        _build(picture, view, hill)
        part, shaded, body, hits, normals = _traced(setting, hill.things, [], points)
        strength[part][shaded] = 0
        points[part][body], colour[part][body] = hits, _LINEAR[picture[part][body]]
        strength[part][body] = projector.strength(hits, normals) * (not projector.television)
    source = projector.pixels(points)
    return picture, points, source, colour * (strength * projector.evenness(source))[..., None]


@lru_cache(maxsize=128)
def _patch(setting, toy):
    """The part of the picture round a toy, its shadow and its body there, and the body's source and gain."""
    projector, thing = setting.projector, placed(toy.mould, toy.fallen, toy.facing, toy.at, toy.colour)
    thing = replace(thing, at=thing.at + UP * level_at(setting.hills, toy.at))
    hills = [part for hill in setting.hills for part in hill.things]
    part, shaded, body, hits, normals = _traced(setting, [thing], hills, _bare(setting)[1])
    source = projector.pixels(hits) if len(hits) else hits[:, :2]
    strength = projector.strength(hits, normals) * projector.evenness(source) * (not projector.television)
    return part, shaded, body, source, np.outer(strength, _LINEAR[list(toy.colour)])


def _traced(setting, things, others, ground):
    """The part of the picture that these things touch, the ground that they shade, and the pixels that
    they fill. For those, the points and their normals, which are zero where the projector does not reach.
    """
    view, lamp, scene = setting.view, np.float32(setting.projector.eye), EmbreeScene()
    for thing in (*things, *others):
        TriangleMesh(scene, thing.solid.vertices, thing.solid.faces)
    corners = np.vstack([thing.solid.vertices for thing in things])
    shadows = lamp + (corners - lamp) * lamp[2] / (lamp[2] - corners[:, 2:])
    left, top, width, height = _window(view, np.vstack([corners, shadows]))
    part = np.s_[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
    shape = ground[part].shape[:2]

    def dark(points):
        starts = np.float32(points + UP * 0.1)
        return scene.run(starts, np.float32(unit(lamp - starts)), query="OCCLUDED") >= 0

    eye, ways = view.rays(np.arange(shape[1]) + part[1].start, np.arange(shape[0]) + part[0].start)
    ways = ways.reshape(-1, 3)
    met = scene.run(np.tile(eye, (len(ways), 1)), ways, output=1)
    body = (met["geomID"] >= 0) & (met["geomID"] < len(things))
    hits, normals = eye + ways[body] * met["tfar"][body, None], unit(met["Ng"][body])
    normals *= -np.sign(np.einsum("ij,ij->i", normals, ways[body]))[:, None]
    normals[dark(hits + normals * 0.1)] = 0
    shaded = dark(ground[part].reshape(-1, 3)) & (not setting.projector.television)
    return part, shaded.reshape(shape), body.reshape(shape), hits, normals


def _patterned(view):
    """A tablecloth of checks, with dark and pale patches, and spots about as large as a projector's dots."""
    random, side = np.random.default_rng(5), 1400
    band = np.arange(side) // 35 % 2
    cloth = np.uint8([(186, 204, 212), (140, 170, 160), (96, 132, 116)])[band[:, None] + band]
    inks = (58, 54, 52), (232, 236, 238), (84, 104, 78), (120, 186, 214), (104, 84, 108), (200, 214, 220)
    for count, sizes in ((44, (35, 80)), (500, (3, 9))):
        for n in range(count):
            centre, axes = random.integers(side, size=2).tolist(), random.integers(*sizes, 2).tolist()
            cv2.ellipse(cloth, centre, axes, random.uniform(0, 180), 0, 360, inks[n % 6], -1, cv2.LINE_AA)
    weave = 1 + 0.025 * random.standard_normal((side, side, 1), np.float32)
    cloth = cv2.GaussianBlur(np.uint8((cloth * weave).clip(0, 255)), (0, 0), 0.8)
    texels = np.array([[1, 0, -side / 2], [0, 1, -side / 2], [0, 0, 1]])
    return cv2.warpPerspective(cloth, view.ground @ texels, view.size, borderMode=cv2.BORDER_REFLECT)


@lru_cache(maxsize=2)
def _grain(width, height):
    return np.uint8(128.5 + 2 * np.random.default_rng(0).standard_normal((height, width, 3), np.float32))
