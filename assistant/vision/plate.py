"""The clean plate: the play area with nobody in it. No other picture is stored, or sent to another device.

Whatever is covered, stirring or not yet read is shown as it last was, and all beyond the play area is blank.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import count

import cv2
import numpy as np

from assistant.table import Box
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.tracking import settings
from assistant.vision.tracking.grid import Grid, grown
from assistant.vision.tracking.scene import Scene
from assistant.vision.tracking.tracker import Tracker

BLANK = 90  # a level of grey
MARGIN_FIGURES = 1.5  # a toy at the edge leans out of the play area
OTHER_LEVEL, OTHER_SHARE = 40, 0.1  # a box in which this share differs by this much shows something else

_numbers = count(1)


@dataclass(frozen=True, eq=False)
class Plate:
    """It costs nothing until its `picture` is wanted."""

    frame: Frame  # as the camera gave it, with whoever is in it
    grid: Grid
    clear: Array  # the cells that may be taken from it
    earlier: "Plate | None" = None  # for the rest of the play area
    number: int = 0

    @cached_property
    def picture(self) -> Frame:
        picture = self.earlier.picture.copy() if self.earlier else np.full_like(self.frame, BLANK)
        cell, (rows, columns) = self.grid.cell, self.frame.shape[:2]
        # The last few rows and columns of pixels may be in no cell.
        mask = np.pad(self.clear, (0, 1), "edge").view(np.uint8).repeat(cell, 0).repeat(cell, 1)
        cv2.copyTo(self.frame, np.ascontiguousarray(mask[:rows, :columns]), picture)
        return picture

    def shows(self, box: Box) -> bool:
        """Whether the picture has what the camera now sees there."""
        apart = abs(self.frame[box.slices].astype(int) - self.picture[box.slices]).max(axis=2) > OTHER_LEVEL
        return bool(np.count_nonzero(apart) <= OTHER_SHARE * apart.size)


class Plates:
    """Keeps the newest, for one calibration at a time. Only the frame loop may feed it."""

    def __init__(self) -> None:
        self._newest: tuple[Calibration, Plate] | None = None
        self._settled: Plate | None = None  # the last that had the table as the tracker has it
        self._scene: Scene | None = None
        self._watched_from = 0.0
        self._stock: object = None
        self._area = np.zeros((0, 0), bool)
        self._made_from: object = None
        self._outdated = False

    def of(self, calibration: Calibration | None) -> Plate | None:
        newest = self._newest
        return newest[1] if newest and newest[0] == calibration else None

    def feed(self, time_s: float, frame: Frame, number: int, tracker: Tracker) -> None:
        """After the tracker has had this frame. Frames with one `number` differ only by noise."""
        scene, calibration = tracker.scene, tracker.calibration
        if scene is not self._scene:
            self._scene, self._watched_from = scene, time_s
        # In a first frame nobody has moved yet, so nobody can be told from the table.
        if scene is None or tracker.problem or time_s - self._watched_from < settings.SETTLE_S:
            return
        if self.of(calibration) is None:
            self._settled = None
        grid, masks, figure = scene.grid, scene.masks, tracker.scale.figure_px / scene.grid.cell
        if (stock := (scene, calibration, tracker.world.changes)) != self._stock:
            boxes = (toy.box.grown(tracker.scale.figure_px / 4) for toy in tracker.world.listed)
            outline = grid.filled(calibration.to_pixels(calibration.area))
            self._area = grown(outline, MARGIN_FIGURES * figure) | grid.mask(*boxes)
            self._stock, self._outdated = stock, True
        made_from, self._made_from = self._made_from, (stock, number) if scene.quiet else None
        if scene.quiet and made_from == self._made_from:
            return
        hidden = self._area & (masks.blocked | grown(masks.changed, figure * settings.CLEARANCE_FIGURES))
        plate = Plate(
            frame, grid, self._area & ~hidden, self._settled if hidden.any() else None, next(_numbers)
        )
        if not hidden.any():
            self._settled, self._outdated = plate, False
        elif (
            self._outdated and not tracker.busy
        ):  # as beside a resting elbow; flattened, or plates would chain
            self._settled, self._outdated = Plate(plate.picture, grid, self._area), False
        self._newest = calibration, plate
