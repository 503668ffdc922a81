"""A strip of LEDs round a corner of a table, a poor camera that films it, and a player who reads it."""

import cmath
import math
from dataclasses import dataclass, replace
from functools import cache
from itertools import count, islice
from types import SimpleNamespace

import cv2
import numpy as np

from assistant.devices.link import Link
from assistant.devices.ports import Opened
from assistant.devices.strip_layout import Led
from assistant.devices.virtual import VirtualBoard
from assistant.game.hardware.lighting import Lighting
from assistant.game.settings import SettingsFile
from assistant.geometry import Point
from assistant.practice.scene import draw
from assistant.rules.core.actions import Add, Correct, Remove, SetArea, Start
from assistant.scenes.view import View
from assistant.situation import AddToys
from assistant.table import Colour, Pose, Sighting
from assistant.vision.capture.camera import Shot
from tests.filming import CORNERS, by_corners
from tests.game.playing import do
from tests.rules.table import BLUE, RED
from tests.scenes import noisy

VIEW = View((960, 540), 1250, 20)
ORIGIN = complex(*CORNERS[0])  # of the calibration's millimetres
AREA = by_corners(VIEW, CORNERS).area
STEP_S = 0.1


def measured(at):
    """A place in the scene, as a complex number, in the calibration's millimetres."""
    return Point((at - ORIGIN).real, (at - ORIGIN).imag)


@dataclass(frozen=True)
class Laid:
    """Where each LED truly is."""

    places: tuple[complex, ...]
    edges: tuple[range, range]
    corner: int | None  # the LED that is in line with both, unless there is a gap or slack
    hidden: frozenset[int] = frozenset()

    @property
    def pitch(self):
        return abs(self.places[1] - self.places[0])

    def reaches(self, at):
        """Whether each edge has an LED level with it."""
        ends = ((self.places[edge[0]], self.places[edge[-1]]) for edge in self.edges)
        return all(0 <= ((complex(*at) + ORIGIN - a) / (b - a)).real <= 1 for a, b in ends)

    def crossing(self, leds):
        """Of the lines straight out from the middle of whatever is lit on each edge."""
        ways, levels = [], []
        for edge in self.edges:
            if not (lit := [self.places[n] for n in edge if any(leds[n])]):
                return Point(math.inf, math.inf)
            way = self.places[edge[-1]] - self.places[edge[0]]
            ways.append((way.real, way.imag))
            levels.append(((lit[0] + lit[-1]) / 2 * way.conjugate()).real)
        return measured(complex(*np.linalg.solve(ways, levels)))


def laid(pitch=10.0, corner=(-1, -1), turns=(0, 0), joint="plain", backwards=False, out=(45, 45)):
    """`out` mm beyond the play area, at a `corner` given by its signs. Each edge `turns` by degrees."""
    x, y = corner
    bend = complex(x * (400 + out[0]), y * (230 + out[1]))
    across, down = (
        way * cmath.rect(1, math.radians(turn)) for way, turn in zip((-x, -1j * y), turns, strict=True)
    )
    short = {"plain": (0, pitch), "gap": (30, 35), "slack": (pitch, pitch)}[joint]
    first = [bend + across * mm for mm in np.arange(short[0], 850 + out[0], pitch)][::-1]
    second = [bend + down * mm for mm in np.arange(short[1], 510 + out[1], pitch)]
    outwards = -(across + down) / abs(across + down)
    turned = np.arange(pitch / 2, 2 * math.pi * 16, pitch) / 16 if joint == "slack" else []
    loop = [bend + 16 * outwards * (1 - cmath.rect(1, angle)) for angle in turned]
    parts = [part[::-1] for part in (second, loop, first)] if backwards else [first, loop, second]
    places = tuple(place for part in parts for place in part)
    edges = range(len(parts[0])), range(len(places) - len(parts[2]), len(places))
    return Laid(places, edges, places.index(bend) if joint == "plain" else None)


def any_strip(random):
    strip = laid(
        random.choice((1000 / 30, 1000 / 60, 10, 1000 / 144, 5.5)),
        (random.choice((-1, 1)), random.choice((-1, 1))),
        (random.uniform(-3, 3), random.uniform(-5, 5)),
        random.choice(("plain", "gap", "slack")),
        random.random() < 0.5,
        (random.uniform(50, 110), random.uniform(50, 75)),
    )
    leds = len(strip.places)
    behind = random.randrange(leds)  # a box stands in front of these
    hidden = {*range(behind, behind + leds // 10), *random.sample(range(leds), leds // 12)}
    return replace(strip, hidden=frozenset(hidden))


@cache
def bare_table(view, cloth):
    picture = draw(view, [])
    if cloth == "checked":
        rows, columns = np.indices(picture.shape[:2]) // 11
        return (picture * (0.3 + 0.4 * (rows % 2) + 0.4 * (columns % 2))[..., None]).astype(np.uint8)
    return cv2.convertScaleAbs(picture, alpha={"wood": 1, "dark": 0.3}[cloth])


def lit_by(picture, view, strip, leds, bloom_mm=6, spill=1.0):
    """In linear light: each LED far past white, its bloom in the lens, and its spill on what is near."""
    points = np.zeros(picture.shape, np.float32)
    pixels = view.project([(at.real, at.imag, 0) for at in strip.places])[:, :2].round().astype(int)
    for number, ((x, y), colour) in enumerate(zip(pixels, leds, strict=True)):
        if number not in strip.hidden and 0 <= x < view.size[0] and 0 <= y < view.size[1]:
            # No LED's colour is pure, so a bright one burns out to white.
            points[y, x] += (np.array(colour[::-1]) + 0.08 * sum(colour)) / 50
    mm = view.size[0] / view.span_mm

    def spread(sigma_mm, peak):
        sigma = sigma_mm * mm
        shrink = max(1, int(sigma / 2))
        small = cv2.resize(points, None, None, 1 / shrink, 1 / shrink, cv2.INTER_AREA)
        wide = cv2.resize(cv2.GaussianBlur(small, (0, 0), sigma / shrink), None, None, shrink, shrink)
        wide = np.pad(wide, ((0, shrink), (0, shrink), (0, 0)), "edge")[: view.size[1], : view.size[0]]
        return wide * np.float32(peak * 2 * math.pi * sigma**2)

    table = cv2.LUT(picture, (np.arange(256, dtype=np.float32) / 255) ** 2)
    return table * (1 + spread(24, 0.1 * spill)) + spread(1.8, 5) + spread(bloom_mm, 0.3)


def developed(light, exposure=1.0, knee=0.0):
    """A `knee` squeezes the highlights, as a camera's own curve does."""
    levels = cv2.convertScaleAbs(cv2.sqrt(light), alpha=255 * math.sqrt(exposure))
    shares = np.arange(256) / 255
    return cv2.LUT(levels, (255 * (shares + knee * shares * (1 - shares))).astype(np.uint8))


@dataclass(frozen=True)
class Webcam:
    lag_s: float = 0.2
    every: int = 1  # steps from one frame to the next
    bloom_mm: float = 6
    knee: float = 0.3
    cloth: str = "wood"
    view: View = VIEW


def any_webcam(random):
    view = replace(
        VIEW, tilt=random.uniform(5, 30), roll=random.uniform(-4, 4), span_mm=random.uniform(1150, 1300)
    )
    cloth = random.choice(("wood", "dark", "checked"))
    return Webcam(
        random.uniform(0, 1),
        random.choice((1, 1, 2, 3)),
        random.uniform(4, 11),
        random.random() / 2,
        cloth,
        view,
    )


class Rig:
    """The real lights, link and board, on a clock of their own. Only the camera is stood in for."""

    def __init__(self, session, folder, strip, webcam=Webcam()):
        self.session, self.strip, self.webcam, self.now = session, strip, webcam, 0.0
        self.settings = SettingsFile(folder / "settings.json")
        camera = SimpleNamespace(name="Webcam", shot=None, wake=lambda: None)
        calibration = by_corners(webcam.view, CORNERS)
        self.live = SimpleNamespace(
            camera=camera, calibration=calibration, filters=[], lifted=frozenset(), awaited_at=0
        )
        self.lighting = Lighting(session, self.live, self.settings)
        self.placing = self.lighting.placing
        self.shown = [(-math.inf, [(0, 0, 0)] * len(strip.places))]  # each picture, and since when
        self._lights, self._exposure, self._frames = {}, 1.0, 0
        self.plug_in(len(strip.places))

    def plug_in(self, leds):
        self.board = board = VirtualBoard(lambda: False, lambda: self.now, leds)
        self.link = Link(lambda: Opened(board, "strip", True))
        self.run(lambda: self.placing.leds == leds)

    def step(self):
        for _ in range(2):
            self.now += STEP_S / 2
            self.link.step(self.now)
            if self.board.leds != self.shown[-1][1]:
                self.shown.append((self.now, self.board.leds))
        self.lighting.step(self.now, [self.link], ())

    def run(self, done, patience_s=60):
        began = self.now
        while not done():
            assert self.now - began < patience_s, "it never happened"
            self.step()
        return self.now - began

    def watch(self, seconds):
        """What the strip shows in that time, once it has heard of the last change."""
        for _ in range(10):
            self.step()
        known = len(self.shown)
        for _ in range(round(seconds / STEP_S)):
            self.step()
        return [leds for _, leds in self.shown[known - 1 :]]

    def _light_at(self, time_s):
        since, leds = next(each for each in reversed(self.shown) if each[0] <= time_s)
        if since not in self._lights:
            webcam = self.webcam
            light = lit_by(
                bare_table(webcam.view, webcam.cloth), webcam.view, self.strip, leds, webcam.bloom_mm
            )
            self._lights = dict([*self._lights.items()][-1:]) | {since: light}
        return self._lights[since]

    def film(self, in_front=lambda frame: frame):
        """Its lower half is read out later than its upper, and its exposure hunts."""
        self._frames += 1
        if self._frames % self.webcam.every and self.live.camera.shot:
            return
        early, late = (self._light_at(self.now - self.webcam.lag_s + offset) for offset in (-0.04, 0))
        light = early if early is late else np.vstack([early[: len(early) // 2], late[len(early) // 2 :]])
        wanted = 0.35 / light[::8, ::8].mean() * (1 + 0.15 * math.sin(self.now * 2))
        self._exposure += (min(wanted, 4) - self._exposure) / 3
        frame = noisy(in_front(developed(light, self._exposure, self.webcam.knee)), self._frames)
        self.live.camera.shot = Shot("Webcam", self.now, frame, self._frames)

    def find(self, **filming):
        """Returns how many seconds it took."""
        self.placing.find()
        return self.run(lambda: self.film(**filming) or not self.placing.searching)

    def tell(self, random=None):
        """A player taps the ends of each edge, each up to 2 mm out if they are given a `random`."""
        (one, other), corner = self.strip.edges, self.strip.corner
        numbers = [one[0], *([corner] if corner else [one[-1], other[0]]), other[-1]]
        slips = (cmath.rect(2 * random.random(), 7 * random.random()) if random else 0 for _ in numbers)
        places = (self.strip.places[number] + slip for number, slip in zip(numbers, slips, strict=True))
        self.placing.tell(list(map(Led, numbers, map(measured, places))))

    def misses(self, random, toys):
        """For each of so many casualties, by how many LEDs its row and its column cross wide of it."""
        spots = (Point(random.uniform(0, 800), random.uniform(0, 460)) for _ in count())
        for at in islice(filter(self.strip.reaches, spots), toys):
            seen = Sighting(at, 11, Pose.STANDING, Colour(45, 60, 40))
            if not self.session.now.state.started:
                casualty_game(self.session)
            do(self.session, AddToys(RED, (seen,)), forced=True)
            figure = (max(self.session.now.state.figures),)
            do(self.session, Correct(figure, down=True), forced=True)
            lit = next(leds for leds in self.watch(0.6) if any(map(any, leds)))
            yield math.dist(self.strip.crossing(lit), at) / self.strip.pitch
            do(self.session, Remove(figure), forced=True)


def casualty_game(session):
    """A game of Ed's on the rig's table, with a figure a side that has no toy."""
    do(session, SetArea(AREA), Add(RED, (Point(5, 5),)), Add(BLUE, (Point(795, 455),)), Start())
