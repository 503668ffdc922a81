"""Finding the toys that have been put on an empty table, however little the model thinks of them."""

import math
from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from assistant.errors import UserError
from assistant.language import Message
from assistant.table import UNKNOWN, Box, Detection, Pixel, Pose
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.boxes import CONTEXT_PX, Array
from assistant.vision.detection.detector import (
    FIRST_LOOK_PIXELS,
    GOOD_SIZES,
    Detector,
    scale_for,
    typical_size,
)
from assistant.vision.detection.model import LEAST_CANDIDATE, Model
from assistant.vision.teaching.difference import changes, was_there

SMALLEST_TOY_PX = 14
# A second toy in one patch of change needs the model's own word for it.
SECOND_TOY = 0.4
MOST_CHANGED = 0.4
MOST_TOYS = 300


Wanted = Callable[[Detection], bool]


def standing_toys(
    empty: Frame, frame: Frame, detector: Detector, wanted: Wanted = lambda _: True
) -> tuple[list[Detection], float]:
    """The toys, and the scale at which the model sees them best."""
    scale = min(1.0, math.sqrt(FIRST_LOOK_PIXELS / frame[..., 0].size))
    toys = list(filter(wanted, _toys_on(empty, frame, Pose.STANDING, detector, scale)))
    if (size := typical_size(toys)) and (better := scale_for(size, scale)) != scale:
        toys, scale = list(filter(wanted, _toys_on(empty, frame, Pose.STANDING, detector, better))), better
    if not toys:
        raise UserError(Message("teaching-no-new-toys"))
    return toys, scale


def fallen_toys(
    empty: Frame,
    standing: Frame,
    frame: Frame,
    detector: Detector,
    scale: float,
    wanted: Wanted = lambda _: True,
) -> list[Detection]:
    toys = list(filter(wanted, _toys_on(empty, frame, Pose.FALLEN, detector, scale)))
    tipped = [toy for toy in toys if not was_there(standing, frame, toy.box, slack=0.1)]
    if 2 * len(tipped) <= len(toys):
        raise UserError(Message("teaching-not-tipped") if toys else Message("teaching-no-toys"))
    return tipped


def toy_at(empty: Frame, frame: Frame, base: Pixel, model: Model, scale: float) -> Box | None:
    """The model's best box for a toy that a player has pointed to, if anything new is there."""
    if not Box(0, 0, *frame.shape[1::-1]).holds(base):
        return None
    near = Box(*base, *base).grown(GOOD_SIZES[1] / scale)
    found = Detector(model).at_scale(frame, scale, near, LEAST_CANDIDATE)
    boxes = (
        proposal.box
        for proposal in sorted(found, key=lambda proposal: -proposal.confidence)
        if proposal.box.holds(base)
    )
    return next((box for box in boxes if not was_there(empty, frame, box)), None)


def _toys_on(empty: Frame, frame: Frame, pose: Pose, detector: Detector, scale: float) -> list[Detection]:
    if empty.shape != frame.shape:
        raise UserError(Message("teaching-other-size"))
    changed, solid = changes(empty, frame)
    if changed.mean() > MOST_CHANGED:
        raise UserError(Message("teaching-all-changed"))
    gap = max(3, round(5 / scale)) | 1
    joined = cv2.morphologyEx(changed.view(np.uint8), cv2.MORPH_CLOSE, np.ones((gap, gap), np.uint8))
    count, patches, stats, _ = cv2.connectedComponentsWithStats(joined)
    # What reaches in from the edge, and is more than a shadow, is a person.
    rim = np.pad(np.zeros(np.subtract(solid.shape, 2), bool), 1, constant_values=True)
    people = np.flatnonzero(np.bincount(patches[rim & solid]) * scale > SMALLEST_TOY_PX)
    toys = []
    for number in range(1, count):
        left, top, width, height, area = stats[number].tolist()
        extent = Box(left, top, left + width, top + height)
        if number in people or area * scale**2 < SMALLEST_TOY_PX**2 / 2:
            continue
        patch = patches[extent.slices] == number
        near = [p for p in _proposals(frame, extent, detector, scale) if extent.holds(p.box.middle)]
        # A shadow counts for a little, since a dark toy can pass for one.
        toys += _within(extent, patch * np.where(solid[extent.slices], 1, 0.15), near)
    # Where the model has the pose wrong, its base and top cannot be trusted either.
    toys = [toy if toy.pose is pose else replace(toy, pose=pose, base=UNKNOWN, top=UNKNOWN) for toy in toys]
    return [toy for toy in toys if not was_there(empty, frame, toy.box)][:MOST_TOYS]


def _proposals(frame: Frame, extent: Box, detector: Detector, scale: float) -> list[Detection]:
    rows, columns = extent.grown(CONTEXT_PX / scale).slices
    part = frame[rows, columns]
    looks = [
        detector.at_scale(part, scale, least=LEAST_CANDIDATE),
        *detector.in_mirrors(part, scale, LEAST_CANDIDATE),
    ]
    return [
        proposal.mapped(lambda x, y: (x + columns.start, y + rows.start))
        for look in looks
        for proposal in look
    ]


def _within(extent: Box, weights: Array, proposals: list[Detection]) -> list[Detection]:
    """The model's boxes that fit one patch of change best."""

    def held(box: Box) -> float:
        return float(weights[box.shifted(-extent.left, -extent.top).slices].sum())

    def filled(box: Box) -> float:
        return held(box) / max(1, box.area)

    def fit(proposal: Detection) -> float:
        return held(proposal.box) * math.sqrt(filled(proposal.box)) * math.pow(proposal.confidence, 0.15)

    chosen: list[Detection] = []
    for proposal in sorted(proposals, key=fit, reverse=True):
        if not chosen and held(proposal.box) < 0.3 * weights.sum() and proposal.confidence < SECOND_TOY:
            break
        apart = all(proposal.box.inside(other.box) < 0.25 for other in chosen)
        if filled(proposal.box) > 0.08 and (not chosen or (apart and proposal.confidence > SECOND_TOY)):
            chosen.append(proposal)
    rows, columns = np.nonzero(weights == 1)
    if chosen or len(rows) < SMALLEST_TOY_PX**2 / 2:
        return chosen
    (left, right), (top, bottom) = (np.percentile(part, [1, 99]).tolist() for part in (columns, rows))
    box = Box(extent.left + left, extent.top + top, extent.left + right + 1, extent.top + bottom + 1)
    return [Detection(box, Pose.STANDING, 0, UNKNOWN, UNKNOWN)]
