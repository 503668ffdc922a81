"""What a finger's stroke goes round, worked out before it is saved."""

from collections.abc import Sequence

import cv2
import numpy as np
from shapely import LinearRing, Polygon

from assistant.errors import UserError
from assistant.geometry import Outline, Point, as_outline
from assistant.language import Message
from assistant.rules.core.outlines import WOBBLE_MM, smoothed
from assistant.rules.core.setup import MAX_OUTLINE

GRID = 600  # cells along the stroke's longer side
# Finding a way round a piece costs the square of its corners. A circle as wide as a table has 64.
MOST_CORNERS = 100
# An outline with more is smoothed, but never by as much as the radius of a base.
SMOOTHING_MM = (4, 8)


def terrain_outline(stroke: Sequence[Point]) -> Outline:
    outline = enclosed(stroke)
    if not MOST_CORNERS < len(outline) <= MAX_OUTLINE:
        return outline
    for tolerance in (WOBBLE_MM, *SMOOTHING_MM):
        if len(corners := smoothed(Polygon(outline), tolerance)) <= MOST_CORNERS:
            return outline if tolerance == WOBBLE_MM else corners
    raise UserError(Message("error-ragged", most=MOST_CORNERS))


def enclosed(stroke: Sequence[Point]) -> Outline:
    """One that crosses itself stands for its outer edge, so going round twice or shading it in will do.

    It is filled on a grid, since its crossings can number the square of its points. What the rules will
    refuse is left as it is.
    """
    if not 3 <= len(stroke) <= MAX_OUTLINE or LinearRing(stroke).is_simple:
        return tuple(stroke)
    points = np.array(stroke, float)
    cell = max(1, np.ptp(points, axis=0).max()) / GRID
    corner = points.min(axis=0) - 2 * cell
    drawn = np.zeros((GRID + 5, GRID + 5), np.uint8)
    cv2.polylines(drawn, [np.rint((points - corner) / cell).astype(np.int32)], True, 1)
    cv2.floodFill(drawn, None, (0, 0), 2)
    # Opening drops loose ends, and parts two loops that meet at a point.
    inside = cv2.morphologyEx((drawn != 2).astype(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
    edges = cv2.findContours(inside, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    if not edges:
        return ()
    return as_outline(cv2.approxPolyDP(max(edges, key=cv2.contourArea), 1, True)[:, 0] * cell + corner)
