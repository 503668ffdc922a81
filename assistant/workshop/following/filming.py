"""A game in front of a faulty camera, followed by the real tracker, and a recording of what it observed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import cv2
import numpy as np

from assistant.scenes.mesh import Array
from assistant.table import Box, Detection, Pixel, Pose
from assistant.vision.calibration.mapping import Calibration, as_area
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.inference import Networks
from assistant.vision.tracking import settings
from assistant.vision.tracking.tracker import Tap, Tracker
from assistant.workshop.following.games import Game, Step


@dataclass(frozen=True)
class Truth:
    """What is really on the table, from now on."""

    toys: dict[int, Detection]  # those that show
    places: dict[int, int]  # for each toy on the table, the step in which it was last handled


@dataclass(frozen=True)
class Cue:
    """Something for whoever plays the game's part: a `Truth`, a `Step` to come, or a word."""

    what: Truth | Step | str


RESTART, AFRESH, LINED_UP, SETTLED = "restart", "afresh", "lined up", "settled"
Call = tuple[str, tuple[Any, ...]]  # to the world model


class _Camera:
    """Each fault befalls some of the games, from some step on or for one step."""

    def __init__(self, game: Game) -> None:
        self._random = random = np.random.default_rng([game.seed, 20])
        self._from = {
            fault: int(random.integers(game.line_up + 1, len(game.steps)))
            for fault, share in {
                "lamp": 0.2,
                "shadow": 0.3,
                "grey": 0.07,
                "blur": 0.1,
                "sheet": 0.3,
                RESTART: 0.3,
            }.items()
            if random.random() < share
        }
        self._sway = random.choice([0, 0, 0.5, 1])

    def has(self, fault: str, number: int) -> bool:
        return self._from.get(fault) == number

    def shot(self, jpeg: bytes, number: int) -> Frame:
        random, frame = self._random, cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
        assert frame is not None
        height, width = frame.shape[:2]
        gain = np.full((height, width, 3), random.uniform(0.96, 1.04), np.float32)
        if number >= self._from.get("lamp", 99):
            gain *= np.linspace(1.3, 1, width)[:, None] * [0.88, 0.97, 1]
        if self.has("shadow", number):
            lit = cv2.circle(
                np.ones((height, width), np.float32), (width // 2, height), height * 2 // 3, (0.6,), -1
            )
            gain *= cv2.blur(lit, (height // 12,) * 2)[..., None]
        sway = np.column_stack([np.eye(2), random.normal(0, self._sway, 2).clip(-1, 1)])
        frame = cv2.warpAffine(
            frame, sway, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
        )
        frame = (
            (frame * gain + random.standard_normal(frame.shape, np.float32) * 2).clip(0, 255).astype(np.uint8)
        )
        if number >= self._from.get("grey", 99):
            frame = cv2.cvtColor(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
        return frame

    def covered(self, frame: Frame, box: Box) -> Frame:
        """By a sheet of paper or a book."""
        sheet, frame = box.grown(box.size * self._random.uniform(0.5, 1.3)).slices, frame.copy()
        frame[sheet] = self._random.integers(30, 240, 3)
        return frame


def _in_hand(before: Frame, after: Frame, old: list[Box], new: list[Box]) -> Frame | None:
    """With the toys lifted and not yet put down, if that can be pieced together from the two pictures."""
    lifted, frame = [box.grown(box.size / 3) for box in old], before.copy()
    for box in lifted:
        frame[box.slices] = after[box.slices]
    return frame if old and not any(a.overlap(b) for a in lifted for b in new) else None


def _taps(game: Game, toys: dict[int, Detection], random: np.random.Generator) -> Iterator[Tap]:
    """On one or two standing toys of each army, in half of the games and wherever the toys are counters."""
    for side in (0, 1) if game.family == "counters" or random.random() < 0.5 else ():
        own = [toy for n, toy in toys.items() if game.kinds[n][0] == side and toy.pose is Pose.STANDING]
        for index in random.permutation(len(own))[: random.integers(1, 3)]:
            yield Tap(
                Pixel(*(own[index].box.middle + random.normal(0, own[index].box.size / 12, 2)).tolist())
            )


def _calibration(game: Game) -> Calibration:
    """In one game of three the armies are lined up outside the markers."""
    area = np.array(game.calibration.area)
    inner: Array = area.mean(axis=0) + (area - area.mean(axis=0)) * (0.75 if game.seed % 3 == 1 else 1)
    return game.calibration.model_copy(update={"area": as_area(inner)})


def film(game: Game, networks: Networks, player: Any) -> None:
    """The `player` holds the world model, and is given each cue."""
    camera, random, calibration = _Camera(game), np.random.default_rng([game.seed, 21]), _calibration(game)
    time_s, places = 0.0, dict[int, int]()

    def start(word: str) -> Tracker:
        player.take(Cue(word), calibration)
        return Tracker(networks, calibration, player.world)

    def show(frame: Frame, truth: Truth, seconds: float = 0) -> None:
        nonlocal time_s
        player.take(Cue(truth), calibration)
        for pause in (0.1, settings.SETTLE_S + 0.1, 0.1, settings.SETTLE_S + 0.1, 0.1, seconds, 0.1):
            tracker.feed(time_s := time_s + pause, frame)

    tracker, last, was = start(AFRESH), None, Truth({}, {})
    for number, step in enumerate(game.steps):
        on_table = game.kinds.keys() - step.off if number > game.line_up else step.toys.keys()
        handled = step.changed if number > game.line_up else ()
        places = {n: number if n in handled else places.get(n, number) for n in on_table}
        truth, frame = Truth(step.toys, places), camera.shot(step.picture, number)
        if number > game.line_up:
            player.take(Cue(step), calibration)
            moved = [n for n in step.changed if n in was.toys and n in step.toys]
            if camera.has(RESTART, number):
                tracker = start(RESTART)
                show(*((last, was) if last is not None and random.random() < 0.7 else (frame, truth)))
            if step.arm:
                show(camera.shot(step.arm, number), truth if step.at_arm == step.toys else was)
            elif last is not None and random.random() < 0.4:
                boxes = ([each.toys[n].box for n in moved] for each in (was, truth))
                if (in_hand := _in_hand(last, frame, *boxes)) is not None:
                    rest = {n: toy for n, toy in was.toys.items() if n not in moved}
                    show(
                        in_hand,
                        Truth(rest, {n: was.places[n] for n in was.places if n not in moved}),
                        random.choice([0, 4]),
                    )
            if camera.has("blur", number):
                show(cv2.GaussianBlur(frame, (0, 0), 5), truth)
        for tap in _taps(game, step.toys, random) if number == game.line_up else ():
            tracker.tap(tap)
        show(frame, truth, settings.IN_HAND_S + 1)
        if number >= game.line_up:
            player.take(Cue(LINED_UP if number == game.line_up else SETTLED), calibration)
        if camera.has("sheet", number) and step.toys:
            sheet = camera.covered(
                frame, box := list(step.toys.values())[random.integers(len(step.toys))].box
            )
            rest = {
                n: toy for n, toy in step.toys.items() if not toy.box.inside(box.grown(box.size / 2)) > 0.6
            }
            for _ in range(2):
                show(sheet, replace(truth, toys=rest), settings.IN_HAND_S + 1)
            show(frame, truth)
        last, was = frame, truth
    # The last table is also met as if for the first time, as `detect` meets one.
    tracker = start(AFRESH)
    for tap in _taps(game, was.toys, random):
        tracker.tap(tap)
    show(frame, was)
