"""Working out a calibration, from markers laid by eye or from four tapped corners."""

import math
from collections.abc import Sequence

import cv2
import numpy as np
import scipy

from assistant.errors import UserError, plain_number
from assistant.language import Message, Text
from assistant.table import Pixel
from assistant.vision.calibration.mapping import (
    Array,
    Calibration,
    as_area,
    as_rows,
    going_round,
    project,
    spanned,
    straighten,
)
from assistant.vision.calibration.markers import IDS, SQUARE, find_markers, trace_edges
from assistant.vision.calibration.optics import Optics, unbent
from assistant.vision.calibration.registration import nearest_order
from assistant.vision.capture.pictures import Frame

MARKER_MM_RANGE = (10, 1000)
TABLE_MM_RANGE = (100, 10_000)
# Flat markers of one size fit to a few thousandths of their side.
WORST_MISFIT = 0.012
# The second lens term, over the square of the first, is this for a fisheye and less for a milder lens.
FISHEYE, FISHEYE_PULL = 1.5, 0.001
# No printer is out by more than this; the tape was laid between the wrong points.
MOST_RESCALED = 1.2
LEAST_TABLE = 0.4  # a rectangle that fills this much of the picture is taken for the play area
FARTHEST = 2.5  # times as many millimetres to a pixel as at the rectangle


def check_marker_mm(marker_mm: float) -> None:
    if not MARKER_MM_RANGE[0] <= marker_mm <= MARKER_MM_RANGE[1]:
        raise UserError(Message("fit-marker-size", least=MARKER_MM_RANGE[0], most=MARKER_MM_RANGE[1]))


def from_markers(
    frame: Frame, marker_mm: float, optics: Optics | None = None, span_mm: float | None = None
) -> Calibration:
    """Find the view in which all four markers are squares of the given size.

    The origin is marker 0's centre and x runs to marker 1's, so that calibrating again gives the same
    positions as long as the markers stay put. `span_mm` is a taped length, from the top left corner of marker
    0 to that of marker 2, and overrides the markers' size.
    """
    check_marker_mm(marker_mm)
    corners = find_markers(frame)
    if missing := [str(marker) for marker in IDS if marker not in corners]:
        raise UserError(Message("fit-markers-missing", found=len(corners), missing=", ".join(missing)))
    size = frame.shape[1], frame.shape[0]
    if optics:
        optics.check_fits(size)
    matrix, (lens, lens2), centres, turns = _fit(frame, corners, size, optics)
    if span_mm is not None:
        top_left = centres @ [1, 1j] + (SQUARE[0] @ [1, 1j]) * np.exp(1j * turns)
        marker_mm = _taped(marker_mm, span_mm, abs(top_left[2] - top_left[0]))
    along = centres[1] - centres[0]
    cos, sin = along / np.linalg.norm(along) * marker_mm
    to_mm = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
    to_mm[:2, 2] = -to_mm[:2, :2] @ centres[0]
    markers = as_area(project(centres, to_mm))
    return Calibration(
        width=size[0],
        height=size[1],
        lens=lens,
        lens2=lens2,
        homography=as_rows(to_mm @ matrix),
        area=going_round(markers),
        markers=markers,
        marker_mm=marker_mm,
        optics=optics,
    )


def _taped(marker_mm: float, span_mm: float, span_sides: float) -> float:
    if not 1 / MOST_RESCALED < span_mm / span_sides / marker_mm < MOST_RESCALED:
        raise UserError(
            Message(
                "fit-taped-length",
                taped=plain_number(span_mm),
                marker=plain_number(marker_mm),
                expected=plain_number(round(span_sides * marker_mm, 0)),
            )
        )
    return round(float(span_mm / span_sides), 3)


def _matrix(view: Array) -> Array:
    # Five numbers are enough: the origin and the direction of x are ours to choose.
    return np.array([[view[0], view[1], 0], [0, view[2], 0], [view[3], view[4], 1]])


def _fit(
    frame: Frame, corners: dict[int, Array], size: tuple[int, int], optics: Optics | None
) -> tuple[Array, list[float], Array, Array]:
    """The homography, the lens terms, and the markers' centres and turns, in sides of a marker."""
    quads = unbent(np.array([corners[marker] for marker in IDS]), size, optics)
    square = SQUARE @ [1, 1j]

    def placed(view: Array) -> tuple[Array, Array, Array]:
        points = project(straighten(quads, size, 0), _matrix(view)) @ [1, 1j]
        centres = points.mean(axis=1, keepdims=True)
        turns = np.angle(((points - centres) * square.conj()).sum(axis=1, keepdims=True))
        return (points - centres - square * np.exp(1j * turns)).ravel(), centres.ravel(), turns.ravel()

    def corner_misfit(view: Array) -> Array:
        return placed(view)[0].view(float)

    across = max(size) / np.linalg.norm(quads - np.roll(quads, 1, axis=1), axis=2).mean()
    # Negative in a mirrored picture, which the homography then turns back.
    winding = cv2.contourArea(quads[0].astype(np.float32), oriented=True)
    rough = scipy.optimize.least_squares(corner_misfit, [math.copysign(across, winding), 0, across, 0, 0]).x
    _, centres, turns = placed(rough)

    edges = [trace_edges(frame, marker, corners[marker]) for marker in IDS]
    owner = np.concatenate([np.full(len(e.pixels), marker) for marker, e in zip(IDS, edges, strict=True)])
    pixels = unbent(np.concatenate([e.pixels for e in edges]), size, optics)
    nominal = np.concatenate([e.nominal for e in edges]) @ [1, 1j]
    to_white = np.concatenate([e.to_white for e in edges]) @ [1, 1j]

    def misfit(unknowns: Array) -> Array:
        view, (lens, fisheye, bleed) = unknowns[:5], unknowns[5:8]
        x, y, turn = unknowns[8:].reshape(3, 4)[:, owner]
        points = project(straighten(pixels, size, lens, fisheye * lens**2), _matrix(view)) @ [1, 1j]
        off = (points - x - 1j * y) * np.exp(-1j * turn) - nominal
        # Ink and glare shift every edge towards black or white alike; left out, that would change the scale.
        return np.append((off * to_white.conj()).real - bleed, FISHEYE_PULL * (fisheye - FISHEYE))

    start = np.concatenate([rough, [0, FISHEYE, 0], centres.real, centres.imag, turns])
    fit = scipy.optimize.least_squares(misfit, start, x_scale="jac", loss="soft_l1", f_scale=0.002)
    if np.percentile(np.abs(misfit(fit.x)), 90) > WORST_MISFIT or not -1 < fit.x[5] < 4:
        raise UserError(Message("fit-not-flat"))
    lens, fisheye = fit.x[5:7].tolist()
    return _matrix(fit.x), [lens, min(20, max(0, fisheye) * lens**2)], fit.x[8:16].reshape(2, 4).T, fit.x[16:]


def with_play_area(calibration: Calibration) -> Calibration:
    """A small rectangle only gives the scale. Play is then on all that the camera sees well."""
    size, corners = np.array(calibration.size), calibration.to_pixels(calibration.area)
    if spanned(corners) > LEAST_TABLE * size.prod():
        return calibration
    middle, wanted = corners.mean(axis=0), (SQUARE * 0.96 + 0.5) * size
    # Towards the horizon a pixel is ever more of the floor, and nothing can be measured.
    ways = middle + np.linspace(0, 1, 50)[:, None, None] * (wanted - middle)
    fine = np.array([[calibration.mm_a_pixel_at(Pixel(*at)) for at in step] for step in ways.tolist()])
    last = (fine < FARTHEST * calibration.mm_a_pixel).cumprod(axis=0).sum(axis=0) - 1
    area = as_area(calibration.to_table(ways[last, range(4)]))
    return calibration.model_copy(update={"area": area, "rectangle": calibration.area})


def play_area(calibration: Calibration, taps: Sequence[Pixel]) -> Calibration:
    corners = calibration.to_table(
        _going_round(np.array(taps, float).reshape(-1, 2), Message("fit-area-corners"))
    )
    if not TABLE_MM_RANGE[0] ** 2 < spanned(corners) < TABLE_MM_RANGE[1] ** 2:
        raise UserError(Message("fit-area-size"))
    return calibration.playing_on(as_area(nearest_order(corners, np.array(calibration.area))))


def _going_round(corners: Array, advice: Text, least: float = 0) -> Array:
    points = corners.astype(np.float32)
    if len(points) != 4 or not cv2.isContourConvex(points) or cv2.contourArea(points) <= least:
        raise UserError(advice)
    return points


def from_corners(
    size: tuple[int, int],
    taps: Sequence[Pixel],
    width_mm: float,
    depth_mm: float,
    optics: Optics | None = None,
) -> Calibration:
    """The taps go round a rectangle, either way; `width_mm` is the side between the first two."""
    if not all(TABLE_MM_RANGE[0] <= side <= TABLE_MM_RANGE[1] for side in (width_mm, depth_mm)):
        raise UserError(Message("fit-rectangle-size"))
    if optics:
        optics.check_fits(size)
    points = straighten(unbent(np.array(taps, float).reshape(-1, 2), size, optics), size, 0)
    points = _going_round(points, Message("fit-rectangle-corners"), 0.003)
    depth_mm = math.copysign(depth_mm, cv2.contourArea(points, oriented=True))  # never a mirrored table
    area = [(0, 0), (width_mm, 0), (width_mm, depth_mm), (0, depth_mm)]
    matrix = cv2.getPerspectiveTransform(points, np.array(area, np.float32))
    if (points @ matrix[2, :2] + matrix[2, 2] <= 0).any():
        raise UserError(Message("fit-too-flat"))
    return Calibration(
        width=size[0], height=size[1], homography=as_rows(matrix), area=as_area(area), optics=optics
    )
