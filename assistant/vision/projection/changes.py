"""The changes on the table that a projector's light must leave, so that the tracker can read them."""

import numpy as np

from assistant.vision.calibration.mapping import Array
from assistant.vision.tracking.grid import Grid, grown
from assistant.vision.tracking.scene import Scene
from assistant.vision.tracking.toy import Toy
from assistant.vision.tracking.tracker import Tracker

STILL_S = 0.05  # a change that has kept still for a frame is no hand on its way
MOST_LIT = 0.4  # of a toy's base
MOST_CHANGED = 0.4  # of the picture


class Changes:
    def __init__(self) -> None:
        self.unread: Array | None = None
        self.were_read = False  # some have just been, or the table has come to rest
        self.toys_changed = False
        self.everywhere = False  # as when the camera has been bumped
        self.stuck_s = 0.0  # for which the very same have waited
        self.bases = np.zeros((0, 0), bool)  # of all the toys
        # Of those that are so covered in light that they could go unseen. Any change may be one of them.
        self.dazzled: Array | None = None
        self._bases: list[Array] = []
        self._placed: object = None
        self._busy, self._figures, self._time_s = True, object(), 0.0

    @property
    def to_darken(self) -> Array | None:
        return self.unread if self.unread is None or self.dazzled is None else self.unread | self.dazzled

    def note(self, time_s: float, tracker: Tracker, scene: Scene, reached: Array) -> None:
        """After each frame. Our light has `reached` these cells."""
        before, masks, toys = self.unread, scene.masks, tracker.world.listed
        self.unread = unread = (
            None if scene.quiet and not tracker.busy else self._still(time_s, tracker, scene)
        )
        lessened = before is not None and (unread is None or bool((before & ~unread).any()))
        self.were_read, self._busy = lessened or (self._busy and not tracker.busy), tracker.busy
        figures = tracker.snapshot and tracker.snapshot.figures
        self.toys_changed, self._figures = figures != self._figures, figures
        stuck = before is not None and not (lessened or tracker.behind)
        self.stuck_s, self._time_s = (self.stuck_s + time_s - self._time_s) * stuck, time_s
        if self._placed != (placed := (tracker.world.changes, tracker.calibration, scene.grid)):
            self._placed, mm_a_pixel = placed, tracker.calibration.mm_a_pixel
            self._bases = [_base(toy, mm_a_pixel, scene.grid) for toy in toys if toy.there > 0]
            self.bases = scene.grid.marked(self._bases)
        if unread is None:
            self.dazzled = None
        elif before is None:
            dazzled = [base for base in self._bases if reached.ravel()[base].mean() > MOST_LIT]
            self.dazzled = scene.grid.marked(dazzled) if dazzled else None
        # A shifted picture can look like one large hand.
        changed = 0 if unread is None else sum(scene.grid.share(unread, toy.box) > 0 for toy in toys)
        self.everywhere = 4 * changed > 3 * max(3, len(toys)) or bool(
            not scene.quiet and np.count_nonzero(masks.changed) > MOST_CHANGED * masks.changed.size
        )

    def _still(self, time_s: float, tracker: Tracker, scene: Scene) -> Array | None:
        """The light stays under a hand, which may be on its way to a ring."""
        hands, waiting = scene.masks.hands, tracker.unread
        unread = waiting & ~grown(scene.stirred_after(time_s - STILL_S), 2)
        if hands.any():
            unread &= ~grown(hands, tracker.scale.figure_px / scene.grid.cell)
        if self.unread is not None:  # or a shape would come and go as its place stirs
            unread |= self.unread & waiting & ~hands
        return unread if unread.any() else None


def _base(toy: Toy, mm_a_pixel: float, grid: Grid) -> Array:
    """Its cells, as flat indices."""
    radius = toy.sighting.radius / mm_a_pixel / grid.cell
    steps = np.argwhere(np.hypot(*np.ogrid[(span := slice(-int(radius), int(radius) + 1)), span]) <= radius)
    middle = np.floor_divide(toy.detection.base[::-1], grid.cell).astype(int)
    return np.asarray(np.ravel_multi_index(tuple((steps - int(radius) + middle).T), grid.shape, "clip"))
