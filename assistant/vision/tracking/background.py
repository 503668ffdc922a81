"""Where the picture has changed since it was last read, and where hands are. No model runs here."""

from dataclasses import dataclass

import cv2
import numpy as np

from assistant.table import Box, Pixel
from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame

# Pictures are compared small, and by ratio, so that a change counts alike on a dark table and a pale one.
GRID_WIDTH = 480
DARK_NOISE = 60  # added to both sides of a ratio, or noise in the darkest colours would count
LEAST_CHANGE = 0.06
LEAST_EDGE = 0.035
# A place must be still for this long before it is read.
SETTLE_S = 0.4
# A thing that reaches in from the edge and never stirs is, in the end, a book or a box.
ARM_PATIENCE_S = 60.0
LOOSE_PATIENCE_S = 3.0
HAND_THICKNESS_MM = 22
HAND_AREA_MM2 = 3500
FINGER_MM = 90
BUSY = 0.3


@dataclass(frozen=True)
class Changes:
    """Masks on the grid."""

    dirty: Array  # differs from when it was last read, in a way that light alone does not explain
    hands: Array
    stirring: Array  # near recent motion
    blocked: Array  # that, or near a hand


def grown(mask: Array, cells: float) -> Array:
    side = 2 * round(cells) + 1
    return cv2.dilate(mask.view(np.uint8), np.ones((side, side), np.uint8)).view(bool)


def _largest_channel(values: Array) -> Array:
    first, second, third = cv2.split(np.abs(values))
    return cv2.max(cv2.max(first, second), third)


def _edges(values: Array) -> Array:
    across, down = (cv2.Sobel(values, cv2.CV_32F, dx, 1 - dx, scale=1 / 8) for dx in (1, 0))
    return _largest_channel(cv2.magnitude(across, down))


def relit(old: Array, new: Array) -> Array:
    """Exposure and white balance drift for the whole picture at once."""
    gain = np.median(((new[::9, ::9] + 1) / (old[::9, ::9] + 1)).reshape(-1, 3), axis=0)
    return cv2.transform(old, np.diag(gain))


def log_levels(picture: Array) -> Array:
    return cv2.log(np.minimum(picture, 255, dtype=np.float32) + DARK_NOISE)


def _patches(mask: Array) -> Array:
    """Without lone cells, which are noise."""
    return np.asarray(mask & (cv2.boxFilter(mask.view(np.uint8), -1, (3, 3), normalize=False) >= 3))


class ChangeFinder:
    def __init__(self, frame: Frame, mm_a_pixel: float) -> None:
        self.cell = max(1, round(max(frame.shape[:2]) / GRID_WIDTH))
        self._mm_a_cell = mm_a_pixel * self.cell
        self.current = self._shrink(frame)
        self.reference = self.current.copy()
        self.shape = self.current.shape[:2]
        self._stirred = np.full(self.shape, -np.inf)
        self._absorbed_at = -np.inf

    def _shrink(self, frame: Frame) -> Array:
        rows, columns = frame.shape[0] // self.cell, frame.shape[1] // self.cell
        small = frame[: rows * self.cell, : columns * self.cell]
        while small.shape[1] % (2 * columns) == 0:  # OpenCV halves much faster than it quarters
            small = cv2.resize(small, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        return cv2.resize(small, (columns, rows), interpolation=cv2.INTER_AREA).astype(np.float32)

    def cells(self, box: Box) -> tuple[slice, slice]:
        left, top, right, bottom = (max(0, round(side / self.cell)) for side in box)
        return slice(top, max(bottom, top + 1)), slice(left, max(right, left + 1))

    def holds(self, mask: Array, pixel: Pixel) -> bool:
        row, column = (
            min(max(0, int(v / self.cell)), n - 1) for v, n in zip(pixel[::-1], self.shape, strict=True)
        )
        return bool(mask[row, column])

    def accept(self, mask: Array) -> None:
        """This part has been read."""
        np.copyto(self.reference, self.current, where=mask[..., None])

    def follow(self, sources: Array) -> None:
        """The camera has moved. `sources` gives, for each cell, the pixel that used to show it."""
        cells = ((sources + 0.5) / self.cell - 0.5).astype(np.float32)
        moved = self.current.copy()
        cv2.remap(
            self.reference, cells[..., 0], cells[..., 1], cv2.INTER_LINEAR, moved, cv2.BORDER_TRANSPARENT
        )
        self.reference = moved

    def feed(self, time_s: float, frame: Frame, figure_px: float, familiar: Array) -> Changes | None:
        """None when nothing differs, which is nearly always. `familiar` masks the figures and markers."""
        previous, self.current = self.current, self._shrink(frame)
        now = log_levels(self.current)
        motion = _largest_channel(now - log_levels(relit(previous, self.current)))
        least = max(LEAST_CHANGE, 4 * float(np.median(motion[::9, ::9])))  # more for a noisy camera
        self._stirred[_patches(motion > least)] = time_s

        self.reference = relit(self.reference, self.current)
        difference = now - log_levels(self.reference)
        changed = _patches(_largest_channel(difference) > least)
        if not changed.any():
            return None

        figure = figure_px / self.cell
        hands = self._hands(time_s, changed, difference, figure, familiar)
        stirring = grown(self._stirred > time_s - SETTLE_S + 1e-6, figure * 0.8)
        blocked = stirring | grown(hands, figure * 0.8)
        dirty = _patches(changed & (_largest_channel(difference - self._light(difference, figure)) > least))
        return Changes(dirty, hands, stirring, blocked)

    def absorb(self, time_s: float, changes: Changes, figure_px: float) -> None:
        """Shadows and slow changes of light become the new normal. Not while the camera may be moving."""
        if time_s - self._absorbed_at > 1 and changes.stirring.mean() < 0.2:
            self._absorbed_at = time_s
            self.accept(~(changes.blocked | grown(changes.dirty, figure_px / self.cell)))

    def _light(self, difference: Array, figure: float) -> Array:
        """The part of a difference that is much broader than a figure."""
        coarse = cv2.convertScaleAbs(difference[1::3, 1::3].clip(-1.99, 1.98), alpha=64, beta=128)
        smooth = cv2.medianBlur(coarse, min(99, 2 * round(figure / 2) + 3)).astype(np.float32)
        return np.asarray((cv2.resize(smooth, self.shape[::-1]) - 128) / 64)

    def _hands(
        self, time_s: float, changed: Array, difference: Array, figure: float, familiar: Array
    ) -> Array:
        """Changes too thick to be toys, with an outline too sharp to be light, that are here and not gone."""
        across = max(3, round(max(HAND_THICKNESS_MM / self._mm_a_cell, figure * 0.8))) | 1
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (across, across))
        filled = cv2.morphologyEx(changed.view(np.uint8), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
        count, labels, stats, _ = cv2.connectedComponentsWithStats(
            cv2.morphologyEx(filled, cv2.MORPH_OPEN, disc)
        )
        hands = np.zeros(self.shape, bool)
        for label in range(1, count):
            left, top, width, height, area = stats[label].tolist()
            at_edge = min(left, top, self.shape[1] - left - width, self.shape[0] - top - height) <= 1
            least_area = max(HAND_AREA_MM2 / self._mm_a_cell**2, 3 * figure**2)
            if area < least_area / (3 if at_edge else 1):
                continue
            pad = round(FINGER_MM / self._mm_a_cell)
            near = np.s_[max(0, top - pad) : top + height + pad, max(0, left - pad) : left + width + pad]
            blob = labels[near] == label
            outline = (_edges(difference[near]) > LEAST_EDGE) & grown(blob, 2) & ~familiar[near]
            if np.count_nonzero(outline) < 2 * np.sqrt(area):
                continue
            if (
                _edges(self.reference[near])[outline].mean()
                > 1.5 * _edges(self.current[near])[outline].mean()
            ):
                continue  # the outline is in the old picture: something has been taken away
            inner = ~grown(~blob, 1)
            if not at_edge and (_edges(log_levels(self.current[near]))[inner] > LEAST_EDGE).mean() > BUSY:
                continue  # a hand is smooth; this is a huddle of toys, with their shadows
            still_for = time_s - self._stirred[near][grown(blob, 2)].max()
            if still_for < (ARM_PATIENCE_S if at_edge else LOOSE_PATIENCE_S):
                # Fingers are too thin to have survived, so take back what is joined on and near.
                _, pieces = cv2.connectedComponents(filled[near])
                hands[near] |= np.isin(pieces, np.unique(pieces[blob])) & grown(blob, pad)
        return hands
