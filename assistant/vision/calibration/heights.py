"""The height of a top with no ruler: whatever lies on it is nearer to the camera, and so looks larger."""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from assistant.errors import UserError
from assistant.language import Message
from assistant.table import Pixel
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.calibration.markers import every_marker, trace_edges
from assistant.vision.calibration.paper import SIDES_MM, sheet_at
from assistant.vision.calibration.viewpoint import viewpoint
from assistant.vision.capture.pictures import Frame

LEAST_MM = 4
SAG_MM = 1.5  # of a sheet that overhangs, 19 times in 20
WORST_ERROR_MM, WORST_SHARE = 10, 0.2
SAME_SHAPE = 0.03
# A sheet that would overhang is folded in half.
SHEETS_MM = [sides for long, short in SIDES_MM.values() for sides in ((long, short), (short, long / 2))]


def height_of(frame: Frame, calibration: Calibration, top: Array) -> tuple[float, float]:
    """And its error, from a marker or a sheet of paper within the `top`, which is given in pixels."""
    camera, outline = viewpoint(calibration), shapely.MultiPoint(top).convex_hull
    if not camera.height_known:
        raise UserError(Message("fit-straight-down"))
    if not (found := _by_marker(frame, calibration, outline) or _by_sheet(frame, calibration, outline)):
        raise UserError(Message("fit-nothing-on-top"))
    height, error = camera.height_of(*found)
    if error > max(WORST_ERROR_MM, WORST_SHARE * height):
        raise UserError(Message("fit-too-rough"))
    if height < LEAST_MM:
        raise UserError(Message("fit-not-raised"))
    return round(height, 1), round(math.hypot(error, SAG_MM), 1)


def _by_marker(frame: Frame, calibration: Calibration, top: BaseGeometry) -> tuple[Array, float] | None:
    """Its corners, and how many times too wide it seems."""
    on_top = (each for each in every_marker(frame) if shapely.contains_xy(top, *each[1].mean(axis=0)))
    if not (calibration.marker_mm and (found := next(on_top, None))):
        return None
    edges = trace_edges(frame, *found)
    seen = calibration.to_table(edges.pixels) @ [1, 1j]
    nominal, across = edges.nominal @ [1, 1j], edges.to_white @ [1, -1j]
    # A turn and a scale, a shift, and the ink's bleed take each point seen onto its edge.
    terms = [(part * across).real for part in (seen - seen.mean(), (seen - seen.mean()) * 1j, 1, 1j)]
    fit = np.linalg.lstsq(np.column_stack([*terms, np.ones(len(seen))]), (nominal * across).real)[0]
    return found[1], 1 / math.hypot(*fit[:2]) / calibration.marker_mm


def _by_sheet(frame: Frame, calibration: Calibration, top: BaseGeometry) -> tuple[Array, float] | None:
    if (sheet := sheet_at(frame, Pixel(top.centroid.x, top.centroid.y))) is None:
        return None
    if shapely.hausdorff_distance(shapely.Polygon(sheet.corners), top) < 0.04 * math.sqrt(top.area):
        return None  # the top itself is white
    corners = calibration.to_table(sheet.corners)
    sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1).reshape(2, 2).mean(axis=0)
    ratios = np.sort(sides)[::-1] / SHEETS_MM
    # Half a sheet of Letter has another shape, but half of A4 has the same, and only its size tells.
    fitting = ratios[(abs(ratios[:, 0] / ratios[:, 1] - 1) < SAME_SHAPE) & (abs(ratios[:, 0] - 1.16) < 0.2)]
    return (sheet.corners, float(fitting[0].mean())) if len(fitting) else None
