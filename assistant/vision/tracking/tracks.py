"""The figures in view, and how a fresh look at part of the picture updates them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from assistant.table import Box, Detection, Pixel, Sighting
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.measuring import measure
from assistant.vision.detection.model import LEAST_SCORE
from assistant.vision.tracking.background import log_levels

PATCH = 48  # a figure's box with half its size again on every side
CORE = np.s_[14:34, 14:34]
# A figure whose pixels correlate this well with how they were has not been touched, whatever the model says.
UNTOUCHED = 0.93
# Down to this, it is still there in the same pose, though it may have been nudged.
STILL_THERE = 0.72
# Where the picture has not changed, the model must be this sure of a figure that it did not see before.
SURE = 0.75
# No two figures stand closer than this, base to base, in sizes of a figure.
SAME_BASE = 0.15


@dataclass(frozen=True)
class Track:
    detection: Detection
    sighting: Sighting
    patch: Array
    hidden: bool = False


def cut_patch(frame: Frame, box: Box) -> Array:
    side = max(8, round(2 * box.size))
    square = cv2.getRectSubPix(frame, (side, side), _clamped(box.middle, frame))
    return log_levels(cv2.resize(square, (PATCH, PATCH), interpolation=cv2.INTER_AREA))


def _clamped(pixel: Pixel, frame: Frame) -> tuple[float, float]:
    return min(max(0, pixel.x), frame.shape[1] - 1), min(max(0, pixel.y), frame.shape[0] - 1)


def new_track(detection: Detection, frame: Frame, calibration: Calibration) -> Track:
    return Track(detection, measure(detection, frame, calibration), cut_patch(frame, detection.box))


def likeness(before: Array, now: Array) -> float:
    a, b = (patch[CORE] - patch[CORE].mean(axis=(0, 1)) for patch in (before, now))
    return float((a * b).sum() / (np.linalg.norm(a) * np.linalg.norm(b) + 1e-6))


def covered(track: Track, frame: Frame, others: Sequence[Box]) -> bool:
    """Whether the table round a missing figure has changed too, so that something may lie over it."""
    box = track.detection.box
    xs, ys = np.meshgrid(*(middle + np.linspace(-1, 1, PATCH) * box.size for middle in box.middle))
    table = np.ones((PATCH, PATCH), bool)
    for other in (box, *others):
        near = other.grown(other.size * 0.15)
        table &= ~((near.left < xs) & (xs < near.right) & (near.top < ys) & (ys < near.bottom))
    if table.mean() < 0.15:
        return False
    difference = np.abs(cut_patch(frame, box) - track.patch).max(axis=2)
    return bool((difference[table] > 0.12).mean() > 0.6)


@dataclass(frozen=True)
class Look:
    """What the model found in a part of one frame, down to a low score."""

    frame: Frame
    calibration: Calibration
    found: Sequence[Detection]
    read: Callable[[Box], bool]  # whether a box is in the part that was read
    changed: Callable[[Box], bool]
    before: Callable[[Box], Array]  # a box's patch as it was just before the change
    jolted: bool = False  # the camera has moved, so every figure looks a little different


def update(tracks: Sequence[Track], look: Look, short_of: int) -> list[Track]:
    """`short_of` figures have gone missing earlier, which makes a doubtful one more believable."""
    kept: list[Track] = []
    gone: list[Track] = []
    spare = list(look.found)
    for track in tracks:
        was = track.detection
        twin = min(spare, key=lambda found: math.dist(found.box.middle, was.box.middle), default=None)
        if twin and math.dist(twin.box.middle, was.box.middle) > was.box.size * 0.3:
            twin = None
        if not look.read(was.box):
            now: Track | None = track
        else:
            now = _again(track, twin, look)
        if now and twin:
            spare.remove(twin)
        (kept if now else gone).append(now or track)

    wanted = short_of + len(gone)
    for found in sorted(spare, key=lambda found: -found.confidence):
        if not look.read(found.box) or any(
            _on_one_base(found, track.detection) for track in kept if not track.hidden
        ):
            continue
        if look.changed(found.box):
            crowded = any(
                math.dist(found.box.middle, t.detection.box.middle) < found.box.size * 0.6 for t in kept
            )
            believed = found.confidence > LEAST_SCORE or (wanted > 0 and not crowded)
        else:
            believed = found.confidence > SURE
        if believed:
            kept.append(new_track(found, look.frame, look.calibration))
            wanted -= 1
    boxes = [track.detection.box for track in (*kept, *gone)]
    gone = [track if track.hidden else _relit(track, look) for track in gone]
    return kept + [replace(track, hidden=True) for track in gone if covered(track, look.frame, boxes)]


def _on_one_base(a: Detection, b: Detection) -> bool:
    """A box jumps when the model notices a spear, but the base stays."""
    return a.pose is b.pose and math.dist(a.base, b.base) < SAME_BASE * min(a.box.size, b.box.size)


def _relit(track: Track, look: Look) -> Track:
    """A lamp may have gone on since the patch was cut, which would make bare table look like a cover."""
    offset = np.median(look.before(track.detection.box) - track.patch, axis=(0, 1))
    return replace(track, patch=track.patch + offset)


def _again(track: Track, twin: Detection | None, look: Look) -> Track | None:
    """The same figure in the same place, or None."""
    was = track.detection
    patch = cut_patch(look.frame, was.box)
    alike = likeness(track.patch, patch)
    agrees = twin is not None and twin.pose is was.pose
    shift = math.dist(twin.base, was.base) / was.box.size if twin else math.inf
    untouched = (
        alike > UNTOUCHED or (alike > STILL_THERE and not agrees) or (agrees and shift < 0.04 and alike > 0.5)
    )
    if untouched or (look.jolted and twin and shift < 0.2):
        fresh = alike < UNTOUCHED and agrees  # remember it in the new light
        return replace(track, patch=patch if fresh else track.patch, hidden=False)
    if twin and (twin.confidence > LEAST_SCORE or agrees):
        return new_track(twin, look.frame, look.calibration)
    return None


def carried(track: Track, before: Calibration, after: Calibration) -> Track:
    """The same figure in the picture of a camera that has moved."""
    was = track.detection
    dx, dy = np.subtract(after.pixel(before.point(was.base)), was.base).tolist()
    return replace(track, detection=was.mapped(lambda x, y: (x + dx, y + dy)))
