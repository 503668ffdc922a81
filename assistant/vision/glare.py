"""Taking a strip's own light out of the pictures that the tracker is given.

Near the strip the tracker is shown the table as it last was. A hand or a toy brings edges or takes them away,
which a glow does not. Only there is the new picture let through, divided by the glow on either side of it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from assistant.geometry import Point
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.tracking.background import NEIGHBOURS, largest_channel, ratio, without_specks
from assistant.vision.tracking.grid import Grid, grown

# From the strip: where an LED itself may be, where the picture is held, and where that has faded out.
LEDS_MM, HELD_MM, FADED_MM = 16, 70, 130
LED_MM = 12  # across one, with its bloom
SLEEVE_MM = 120  # what lies between two new edges that are this near is new too
MARGIN_MM = 48  # round a new edge, since a toy that is tipped where it stands has only a few
LEAST_EDGE, FAINT_EDGE = 7, 20  # levels
MOST_LIT = 2.5  # light may make an edge this many times as strong
BRIGHT, BURNT = 215, 245  # levels
MOST_GAIN = 1.6  # after a greater change of exposure, what is held would no longer pass for the table
# One blur less a third of a wider one, which cancels a smooth curve such as a glow's flank.
SHARPNESS = 2 * (np.pad([[2 / 3]], 2) - np.pad(np.full((3, 3), 1 / 9), 1) + 1 / 75)

Line = tuple[Point, Point]
Slices = tuple[slice, slice]


class _Part(NamedTuple):
    """A rectangle of the picture that holds one edge of the strip."""

    pixels: Slices
    cells: Slices
    own: Array  # its cells that are nearer to this edge than to the other
    along: Array  # a kernel that runs the same way as the strip


class _Edges(NamedTuple):
    strength: Array
    nearby: Array  # the greatest beside each cell, since the picture may tremble

    @classmethod
    def of(cls, small: Frame, gain: float = 1) -> "_Edges":
        """A glow has a faint one where a colour burns out. What is burnt out to white could hide any."""
        sharp = cv2.convertScaleAbs(cv2.filter2D(small, cv2.CV_16S, SHARPNESS), alpha=1 / gain)
        _, faint = cv2.threshold(cv2.dilate(small, np.ones((5, 5))), BURNT, FAINT_EDGE, cv2.THRESH_BINARY)
        nearby = cv2.dilate(largest_channel(sharp), NEIGHBOURS).astype(np.float32)
        nearby[grown(cv2.inRange(small, (BURNT,) * 3, (255,) * 3) > 0, 3)] = 255
        return cls(largest_channel(cv2.subtract(sharp, faint)).astype(np.float32), nearby)

    def differ(self, other: "_Edges") -> Array:
        came, went = (
            a.strength > b.nearby * MOST_LIT + LEAST_EDGE for a, b in ((self, other), (other, self))
        )
        return np.asarray(came | went)


class Glare:
    """For one strip, under one calibration. All is held at one exposure, so that no error adds up."""

    def __init__(self, lines: Sequence[Line], calibration: Calibration) -> None:
        self._grid = grid = Grid.over(calibration.size)
        self._mm = 1 / calibration.mm_a_pixel / grid.cell  # in cells
        rows, columns = np.indices(grid.shape)
        places = calibration.to_table((np.dstack([columns, rows]) + 0.5) * grid.cell - 0.5) @ [1, 1j]
        aways = [_away(places, line) for line in lines]
        away = np.min(aways, axis=0)
        self._parts = [
            _Part(
                box.slices, cells := grid.cells(box), (each == away)[cells], self._kernel(calibration, line)
            )
            for line, each in zip(lines, aways, strict=True)
            for box in grid.rectangles(each < FADED_MM)
        ]
        self._watched = (away >= LEDS_MM) & (away < FADED_MM)
        self._clear = np.flatnonzero(away > HELD_MM)[::37]  # cells that tell the exposure
        self._hold = self._enlarged(np.interp(away, (HELD_MM, FADED_MM), (1, 0)))
        self._let_through = 1 - self._hold
        self._on_strip = (self._enlarged(away < LEDS_MM) > 0.5).view(np.uint8)
        self._last: tuple[Frame, Frame] | None = None
        # It takes nothing out until it is given a frame to `hold`. A strip out of view needs none.
        self.wants_dark, self._holding = bool(self._parts and self._clear.size), False

    def hold(self, frame: Frame) -> None:
        """One in which the strip is dark."""
        small = self._grid.shrink(frame)
        self._held, self._levels = frame, small.reshape(-1, 3)[self._clear]
        self._edges, self._before = _Edges.of(small), _Edges.of(small)
        self.wants_dark, self._holding, self._last = False, True, None

    def taken_from(self, frame: Frame, hands: Array | None = None) -> Frame:
        """`hands` are where the tracker last saw any, on its grid. They are shown, and never held."""
        if not self._holding:
            return frame
        if self._last is None or frame is not self._last[0]:
            self._last = frame, self._filtered(frame, hands)
        return self._last[1]

    def _filtered(self, frame: Frame, hands: Array | None) -> Frame:
        small = self._grid.shrink(frame)
        gain = np.median(ratio(small.reshape(-1, 3)[self._clear], self._levels), axis=0)
        if not 1 / MOST_GAIN < gain.mean() < MOST_GAIN:
            self.wants_dark, self._holding = True, False
            return frame
        table, shown = self._up_to_date(frame, _Edges.of(small, gain.mean()), gain, hands), frame.copy()
        for part, *_ in self._parts:
            exposed = cv2.transform(table[part], np.diag(gain))
            shown[part] = cv2.blendLinear(exposed, frame[part], self._hold[part], self._let_through[part])
        return shown

    def _up_to_date(self, frame: Frame, edges: _Edges, gain: Array, hands: Array | None) -> Frame:
        """What has changed is held from now on, once it has come to rest."""
        before, self._before = self._before, edges
        if not (new_edges := without_specks(edges.differ(self._edges) & self._watched)).any():
            return self._held
        sleeve, margin = SLEEVE_MM * self._mm / 2, MARGIN_MM * self._mm
        distance = cv2.distanceTransform(
            grown(~grown(new_edges, sleeve), sleeve).view(np.uint8), cv2.DIST_L2, 3
        )
        changed, share = distance < margin, (3 - 3 * distance / margin).clip(0, 1)
        new = self._unlit(cv2.transform(self._without_leds(frame), np.diag(1 / gain)), changed)
        stirring = without_specks(edges.differ(before) & self._watched)
        _, patches = cv2.connectedComponents(changed.view(np.uint8))
        resting = changed & ~np.isin(patches, patches[stirring if hands is None else stirring | hands])
        table = self._mixed(new, share)
        if resting.any():
            self._held = self._mixed(new, share * resting)
            for kept, now in zip(self._edges, edges, strict=True):
                np.copyto(kept, now, where=resting & (share == 1))
        return table

    def _unlit(self, frame: Frame, changed: Array) -> Frame:
        """Where it has changed, the glow is taken to be as it is a little way along the strip."""
        glow = cv2.log(ratio(self._grid.shrink(frame), self._grid.shrink(self._held)).astype(np.float32))
        known, guess = (~changed).astype(np.float32), np.zeros_like(glow)
        for _, cells, own, along in self._parts:
            total = cv2.filter2D(glow[cells] * known[cells][..., None], -1, along)
            guess[cells][own] = (total / (cv2.filter2D(known[cells], -1, along)[..., None] + 0.05))[own]
        factor, unlit = cv2.exp(-guess), frame.copy()
        for pixels, cells, *_ in self._parts:
            if changed[cells].any():
                unlit[pixels] = cv2.multiply(frame[pixels], self._enlarged(factor[cells]), dtype=cv2.CV_8U)
        return unlit

    def _mixed(self, new: Frame, share: Array) -> Frame:
        """Into what is held."""
        mixed, weights = self._held.copy(), self._enlarged(share)
        for part, *_ in self._parts:
            mixed[part] = cv2.blendLinear(new[part], self._held[part], weights[part], 1 - weights[part])
        return mixed

    def _without_leds(self, frame: Frame) -> Frame:
        """Whatever is small and bright on the strip is painted over."""
        painted, kernel = frame.copy(), np.ones((round(LED_MM * self._mm * self._grid.cell) | 1,) * 2)
        least = max(BRIGHT, float(np.median(self._levels)) + 10)
        for part, *_ in self._parts:
            opened = cv2.morphologyEx(frame[part], cv2.MORPH_OPEN, kernel)
            bright = cv2.dilate(
                (cv2.cvtColor(frame[part], cv2.COLOR_BGR2GRAY) > least).view(np.uint8), kernel
            )
            cv2.copyTo(opened, cv2.min(bright, self._on_strip[part]), painted[part])
        return painted

    def _kernel(self, calibration: Calibration, line: Line) -> Array:
        start, end = calibration.to_pixels(line) @ [1, 1j]
        reach = round(SLEEVE_MM * self._mm / 2)
        rows, columns = np.indices((2 * reach + 1,) * 2) - reach
        turned = (columns + 1j * rows) * abs(end - start) / (end - start)
        weights = (1 - abs(turned.imag)).clip(0) * (1 - abs(turned.real) / (reach + 1)).clip(0) ** 2
        return np.asarray(weights, np.float32)

    def _enlarged(self, cells: Array) -> Array:
        return cv2.resize(cells.astype(np.float32), None, None, self._grid.cell, self._grid.cell)


def _away(places: Array, line: Line) -> Array:
    """Places are complex numbers."""
    start, end = (complex(*point) for point in line)
    along = ((places - start) / (end - start)).real.clip(0, 1)
    return np.asarray(abs(places - start - along * (end - start)))
