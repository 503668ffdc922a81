"""Finding the four printed markers, and the edges of their cells to a fraction of a pixel."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from assistant.errors import UserError
from assistant.language import Message
from assistant.vision.capture.pictures import Frame

Array = NDArray[Any]

IDS = (0, 1, 2, 3)
DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)
CELLS = 6  # across the black square: four of pattern and a border each side
DEFAULT_MARKER_MM = 100.0
# The corners of a marker of side 1, in the order that OpenCV lists them.
SQUARE = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]])
SEARCH_WIDTH = 2600
EDGE_PX = 3  # a marker that comes this near to the picture's edge may be cut off


@dataclass(frozen=True)
class Edges:
    """Points on the black-to-white edges of one marker."""

    pixels: Array
    nominal: Array  # where each should be, on a marker of side 1 centred on the origin
    to_white: Array  # the unit direction across each edge, on the same marker


def pattern(marker: int) -> Array:
    """A marker's cells, true where white."""
    return np.asarray(cv2.aruco.generateImageMarker(DICTIONARY, marker, CELLS) > 0)


@cache
def _either_way() -> cv2.aruco.Dictionary:
    """Our markers and then their mirror images, since many webcams and phones mirror the picture."""
    cells = [pattern(marker)[1:-1, 1:-1].astype(np.uint8) for marker in IDS]
    codes = [cv2.aruco.Dictionary.getByteListFromBits(bits) for bits in (*cells, *map(np.fliplr, cells))]
    return cv2.aruco.Dictionary(np.concatenate(codes), CELLS - 2, DICTIONARY.maxCorrectionBits)


def find_markers(frame: Frame) -> dict[int, Array]:
    found: dict[int, Array] = {}
    for marker, corners in every_marker(frame):
        if found.setdefault(marker, corners) is not corners:
            raise UserError(Message("fit-marker-twice", marker=marker))
    return found


def every_marker(frame: Frame) -> list[tuple[int, Array]]:
    """The id and the four corners of each of our markers that is in view, from its own top left to its top
    right and on round. In a mirrored picture they go anticlockwise."""
    grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
    shrink = max(1.0, max(grey.shape) / SEARCH_WIDTH)
    if shrink > 1:
        grey = cv2.resize(grey, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
    parameters = cv2.aruco.DetectorParameters()
    parameters.cornerRefinementMethod = cv2.aruco.CORNER_REFINE_SUBPIX
    # Newer OpenCVs drop a whole marker if any outline round it, such as its sheet's, is near the edge.
    parameters.minDistanceToBorder = 0
    corners, ids, _ = cv2.aruco.ArucoDetector(_either_way(), parameters).detectMarkers(grey)
    codes = [] if ids is None else [divmod(int(code), len(IDS)) for code in np.ravel(ids)]
    # A picture is mirrored as a whole, so the odd one out is a reflection or some other pattern.
    mirrored = 2 * sum(flipped for flipped, _ in codes) > len(codes)
    found: list[tuple[int, Array]] = []
    for (flipped, marker), quad in zip(codes, corners, strict=True):
        points = (np.reshape(quad, (4, 2)).astype(float) + 0.5) * shrink - 0.5
        again = any(
            np.linalg.norm((other - points).mean(axis=0)) < np.ptp(points[:, 0]) / 2 for _, other in found
        )
        whole = points.min() >= EDGE_PX and (points < np.subtract(frame.shape[1::-1], EDGE_PX)).all()
        if flipped == mirrored and whole and not again:
            found.append((marker, points[[1, 0, 3, 2]] if mirrored else points))
    return found


def trace_edges(frame: Frame, marker: int, corners: Array) -> Edges:
    """Sixteen corners fix the table only roughly; some hundreds of edge points do much better."""
    nominal, to_white = _edge_points(marker)
    warp = cv2.getPerspectiveTransform(SQUARE.astype(np.float32), corners.astype(np.float32))

    def to_pixels(points: Array) -> Array:
        return np.asarray(cv2.perspectiveTransform(points.reshape(-1, 1, 2), warp).reshape(points.shape))

    across = np.linspace(-0.35, 0.35, 29) / CELLS
    probes = to_pixels(nominal[:, None] + to_white[:, None] * across[:, None]).astype(np.float32)
    colours = cv2.remap(
        frame, probes[..., 0], probes[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
    )
    levels = colours.mean(axis=2)
    black, white = levels[:, :4].mean(axis=1), levels[:, -4:].mean(axis=1)
    contrast = white - black
    clear = contrast > max(5, np.median(contrast) * 0.6)  # not where a toy or a glint lies over the edge
    # The share of a probe that is white says where along it the edge is, however blurred.
    share = ((levels - black[:, None]) / np.maximum(contrast, 1)[:, None]).mean(axis=1)
    offset = (0.5 - share) * (across[1] - across[0]) * len(across)
    pixels = to_pixels(nominal + to_white * offset[:, None])
    return Edges(pixels[clear], nominal[clear], to_white[clear])


def _edge_points(marker: int) -> tuple[Array, Array]:
    white = np.pad(pattern(marker), 1, constant_values=True)
    points, directions = [], []
    for row, column in np.argwhere(~white):
        middle = (np.array([column, row]) - 0.5) / CELLS - 0.5
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if white[row + dy, column + dx]:
                for along in (-0.25, 0, 0.25):
                    points.append(middle + np.array([dx / 2 + dy * along, dy / 2 + dx * along]) / CELLS)
                    directions.append((dx, dy))
    return np.array(points), np.array(directions, float)
