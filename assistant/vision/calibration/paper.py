"""A plain sheet of paper as a ruler: finding its edges, and calibrating from them."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import permutations
from typing import NamedTuple

import cv2
import numpy as np

from assistant.errors import UserError
from assistant.language import Message
from assistant.table import Pixel
from assistant.vision.calibration.fitting import from_corners
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.calibration.optics import Optics
from assistant.vision.calibration.proportions import stretch
from assistant.vision.capture.pictures import Frame


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


SIDES_MM = {Paper.A4: (297.0, 210.0), Paper.LETTER: (279.4, 215.9)}
SEARCH_PX = 960
LEAST_CONTRAST = 8  # grey levels
PROBES, REACH_PX = 48, 6  # across each edge
WORST_STRETCH = 1.05
CURL_MM = 0.5  # no sheet lies quite flat: the standard error of a corner


class Sheet(NamedTuple):
    corners: Array
    roughness: float  # of its edges, in pixels


def from_sheet(frame: Frame, tap: Pixel, paper: Paper, optics: Optics | None = None) -> Calibration:
    if (sheet := sheet_at(frame, tap)) is None:
        raise UserError(Message("fit-no-sheet"))
    size, taps = (frame.shape[1], frame.shape[0]), [Pixel(*corner) for corner in sheet.corners.tolist()]
    ways = (from_corners(size, taps, a, b, optics) for a, b in permutations(SIDES_MM[paper]))
    if stretch(best := min(ways, key=stretch)) > WORST_STRETCH:
        name = paper.value.capitalize()
        raise UserError(Message("fit-sheet-shape", paper=name))
    slack = np.hypot(CURL_MM, sheet.roughness * best.mm_a_pixel)
    return best.model_copy(update={"slack_mm": round(float(slack), 2)})


def sheet_at(frame: Frame, pixel: Pixel) -> Sheet | None:
    """The smallest pale shape round a pixel that has four straight edges."""
    whiteness = frame.min(axis=2)
    return next(filter(None, (_traced(whiteness, quad) for quad in _quads(whiteness, pixel))), None)


def _quads(whiteness: Array, pixel: Pixel) -> Iterator[Array]:
    shrink = max(1, max(whiteness.shape) / SEARCH_PX)
    small = cv2.resize(whiteness, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
    at, (rows, columns) = ((pixel.x + 0.5) / shrink - 0.5, (pixel.y + 0.5) / shrink - 0.5), small.shape
    for level in range(int(small.max()), 30, -LEAST_CONTRAST // 2):
        pale = cv2.morphologyEx((small >= level).view(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
        contours = cv2.findContours(pale, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
        for contour in sorted(
            (c for c in contours if cv2.pointPolygonTest(c, at, False) > 0), key=cv2.contourArea
        ):
            hull = cv2.convexHull(contour)
            quad = cv2.approxPolyDP(hull, cv2.arcLength(hull, True) / 60, True)[:, 0]
            whole = quad.min() > 1 and (quad < (columns - 2, rows - 2)).all()
            if (
                len(quad) == 4
                and whole
                and cv2.contourArea(contour) > max(0.9 * cv2.contourArea(hull), small.size / 400)
            ):
                yield (quad + 0.5) * shrink - 0.5


def _traced(whiteness: Array, quad: Array) -> Sheet | None:
    """Its corners to a fraction of a pixel, from lines through its edges."""
    reach = REACH_PX * max(1, max(whiteness.shape) / SEARCH_PX)
    across = np.linspace(-reach, reach, 41)
    for _ in range(2):
        lines, roughness = [], []
        for start, end in zip(quad, np.roll(quad, -1, axis=0), strict=True):
            inward = (end - start)[::-1] * [1, -1] / np.linalg.norm(end - start)
            inward *= np.sign(inward @ (quad.mean(axis=0) - start))
            along = start + np.linspace(0.06, 0.94, PROBES)[:, None] * (end - start)
            probes = (along[:, None] + across[:, None] * inward).astype(np.float32)
            levels = cv2.remap(whiteness, probes[..., 0], probes[..., 1], cv2.INTER_LINEAR).astype(np.float32)
            # The paper is even, and what it lies on may not be: so the edge is the innermost fall.
            paper = np.median(levels[:, -8:], axis=1, keepdims=True)
            contrast = paper - np.median(levels[:, :12], axis=1, keepdims=True)
            clear = contrast[:, 0] > LEAST_CONTRAST
            if clear.mean() < 0.5:
                return None
            white = np.minimum.accumulate(((levels - paper) / np.maximum(contrast, 1) + 1)[:, ::-1], axis=1)
            depth = ((white - 0.25) * 2).clip(0, 1).sum(axis=1) - 0.5
            points = (along + (reach - depth * (across[1] - across[0]))[:, None] * inward)[clear]
            dx, dy, x, y = cv2.fitLine(points.astype(np.float32), cv2.DIST_HUBER, 0.3, 0.01, 0.001).ravel()
            lines.append(np.array([dy, -dx, dx * y - dy * x], float))
            roughness.append(np.median(abs(points @ lines[-1][:2] + lines[-1][2])))
        crossings = np.cross(np.roll(lines, 1, axis=0), lines)
        quad = crossings[:, :2] / crossings[:, 2:]
    return Sheet(quad, float(max(roughness))) if max(roughness) < reach / 6 else None
