"""A projector in the camera's view: what it may show just now, and what the tracker is let see of that.

The tracker is given pictures with the light removed, which is exact wherever the table has not changed.
Where it has, the shapes near by are withdrawn, and the place is read once they have gone. So no network is
shown the light.
"""

import math
import threading
from collections.abc import Sequence
from typing import Literal

import numpy as np

from assistant.shapes import Shape, Slide
from assistant.table import Box
from assistant.vision.calibration.ground import Ground
from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame
from assistant.vision.projection import dots
from assistant.vision.projection.aligner import Aligner
from assistant.vision.projection.alignment import Alignment, align
from assistant.vision.projection.changes import Changes
from assistant.vision.projection.glows import STEADY_S, Glow, Glows
from assistant.vision.projection.imprint import DOTS, Imprint
from assistant.vision.projection.probes import in_place
from assistant.vision.projection.removal import LightRemover
from assistant.vision.tracking.grid import grown
from assistant.vision.tracking.scene import Scene
from assistant.vision.tracking.tracker import Tracker

State = Literal["off", "waiting", "aligning", "aligned", "unseen"]

ANSWER_S, SILENCE_S = 0.8, 4.0  # a page that takes longer to draw is not waited for; and it has gone
STUCK_S = 3.0
BLACK_S = 0.5  # in which a window that has just come may light the table in any way


class Projector:
    """The frame loop calls `remove_light` and `follow`. Whoever draws calls `drawn` and `slide`."""

    def __init__(self) -> None:
        self._lock, self._aligner, self._changes = threading.Lock(), Aligner(), Changes()
        self._slide, self._owed_since, self._heard_at = Slide(0, (1, 1)), math.inf, -math.inf
        self._glows: Glows | None = None  # while there is a page, or light that it has left
        self._imprints: dict[Shape, Imprint] = {}
        self._ground: Ground | None = None  # that the tracker last had
        self._ready = False  # the unlit table is known, on that ground
        # Until they have all gone, the lines may be anywhere: the projector has moved, or the camera has.
        self._astray = self._moved = False
        self._unchecked = True  # the picture has changed since the lines were last looked for

    @property
    def alignment(self) -> Alignment | None:
        return self._aligner.alignment

    def state(self, now_s: float) -> State:
        if now_s - self._heard_at > SILENCE_S:
            return "off"
        if self.alignment:
            return "aligned"
        return "unseen" if self._aligner.failures else "aligning" if self._ready else "waiting"

    @property
    def watching(self) -> bool:
        """Whether it waits on the camera, though the table may be quiet."""
        glows = self._glows
        return bool(glows and (glows.dotted or self._aligner.doubted))

    def realign(self) -> None:
        with self._lock:
            self._aligner.forget()
            self._aligner.rest_until, self._ready = 0, False

    def leave(self) -> None:
        self._heard_at = -math.inf

    def drawn(self, number: int, size: tuple[int, int], now_s: float) -> None:
        """The page, which is of this `size`, shows the slide of this number."""
        with self._lock:
            if size != self._slide.size or self.state(now_s) == "off":
                self._aligner.rest_until, self._ready = now_s + BLACK_S, False
            if size != self._slide.size:
                self._slide, self._astray = Slide(self._slide.number + 1, size), True
                self._aligner.forget()
            self._heard_at = now_s
            if number == self._slide.number:
                self._owed_since = math.inf
                if self._glows:
                    self._glows.drawn(now_s)

    def slide(
        self, shapes: Sequence[Shape], now_s: float, avoid: Box | None = None, may_align: bool = True
    ) -> Slide:
        """As many of the `shapes` as may be shown now. None may touch the part of the picture to `avoid`."""
        with self._lock:
            if glows := self._glows:
                due = may_align and now_s > self._aligner.rest_until
                shapes = () if not self._ready else shapes if self.alignment else [DOTS] * due
                wanted = {shape: self._imprints.get(shape) or self._imprint(shape, glows) for shape in shapes}
                self._imprints = wanted
                if avoid and self.alignment:
                    barred = glows.grid.mask(avoid).ravel()
                    wanted = {shape: own for shape, own in wanted.items() if not barred[own.cells].any()}
                glows.show(wanted, self._changes.to_darken, now_s)
            thrown = tuple(glow.imprint.thrown for glow in glows.on.values()) if glows else ()
            if thrown != self._slide.shapes:
                self._slide = Slide(self._slide.number + 1, self._slide.size, thrown)
                self._owed_since = min(self._owed_since, now_s)
            return self._slide

    def _imprint(self, shape: Shape, glows: Glows) -> Imprint:
        if not (self.alignment and self._ground):
            return Imprint.of_dots(self._slide.size, glows.grid)
        thrown, lines = self.alignment.thrown(shape, self._ground)
        return Imprint.of(shape, thrown, lines, glows.grid, glows.mm_a_cell)

    def remove_light(self, time_s: float, frame: Frame, tracker: Tracker) -> Frame:
        scene, gone = tracker.scene, self.state(time_s) == "off"
        with self._lock:
            if gone and (not self._glows or self._glows.dark):
                self._glows = None
                return frame
            if not self._glows or self._glows.remover.unlit.shape != frame.shape:
                self._glows = Glows(LightRemover(frame), tracker.calibration.mm_a_pixel)
                self._ready, self._changes = False, Changes()
            # A page that has stalled is not waited for,
            glows, obeyed = self._glows, not gone and time_s < self._owed_since + ANSWER_S
            obeyed &= not self._aligner.failures  # and nor is light that the camera does not see
            fresh = glows.remover.take(
                frame, glows.dark or (bool(glows.fading) and self._changes.unread is not None)
            )
            self._unchecked, was_cleaned = self._unchecked or fresh, glows.remover.seen.near
            if scene and self._ready and self.alignment:
                self._check(time_s, frame, glows, scene, tracker)
            self._remove(glows, obeyed)
            if self._ready and not self.alignment and (pattern := glows.on.get(DOTS)):
                self._look(
                    time_s,
                    frame if fresh and not (scene and scene.masks.hands.any()) else None,
                    pattern,
                    glows,
                )
            if gone:
                glows.abandon(time_s)
            if faded := glows.watch(time_s, blind=self._moved and not gone):
                self._remove(glows, obeyed)  # what is about to be read must be as the camera gave it
            if scene and scene.grid == glows.grid:
                self._tell(scene, glows, faded, obeyed, was_cleaned)
            return glows.remover.clean

    def _tell(
        self, scene: Scene, glows: Glows, faded: Sequence[Glow], obeyed: bool, was_cleaned: Array
    ) -> None:
        """Where the tracker must wait, and where a picture that looks different has not stirred."""
        near = glows.cover.near
        dazzled = self._changes.dazzled
        everywhere = self._anywhere or (dazzled is not None and bool((dazzled & near).any()))
        scene.lit = near if obeyed and not everywhere else np.full_like(near, obeyed and not glows.dark)
        if faded:
            scene.unveiled = glows.grid.marked(glow.imprint.near for glow in faded) | self._anywhere
        elif not obeyed:
            scene.unveiled = was_cleaned & ~glows.remover.seen.near

    @property
    def _anywhere(self) -> bool:
        return self._astray or self._moved or self._aligner.doubted

    def _remove(self, glows: Glows, obeyed: bool) -> None:
        cover = glows.cover
        if self._anywhere and not glows.dark:  # a camera that has moved has no unlit table to go by
            cover = cover._replace(near=np.full_like(cover.near, not self._moved), astray=True)
        # If the light is not waited for, changes are read with it on them.
        if not obeyed and (unread := self._changes.unread) is not None:
            cover = cover._replace(near=cover.near & ~grown(unread, 2) & (not self._aligner.failures))
        glows.remover.remove(cover)

    def _look(self, time_s: float, frame: Frame | None, pattern: Glow, glows: Glows) -> None:
        """For the dots, in a frame that has changed."""
        found, remover = None, glows.remover
        if (
            frame is not None
            and self._ground
            and np.count_nonzero(remover.seen.rise > remover.seen.least) > dots.FEWEST
        ):
            found = align(dots.find_dots(frame, remover.unlit), self._ground, self._slide.size)
        self._aligner.looked(found, pattern.shown_at, time_s)
        if found:
            glows.time(time_s - pattern.shown_at)
            pattern.shown_at = -math.inf  # it has surely arrived

    def _check(self, time_s: float, frame: Frame, glows: Glows, scene: Scene, tracker: Tracker) -> None:
        """A projector that has been bumped, or switched off, is known by its own lines."""
        # A hand and its shadow break the lines.
        if scene.masks.hands.any() or (self._aligner.sure and not self._unchecked):
            return
        self._unchecked = False
        probes = np.concatenate(
            [np.zeros((0, 4)), *(glow.imprint.probes for glow in glows.arrived(STEADY_S))]
        )
        hidden = scene.masks.changed | scene.grid.mask(*(toy.box for toy in tracker.world.listed))
        self._aligner.checked(in_place(probes, frame, glows.remover.unlit, scene.grid, hidden), time_s)
        if not self.alignment:
            self._ready, self._astray = False, True

    def follow(self, time_s: float, tracker: Tracker) -> bool:
        """Take in what the tracker has made of that frame. False if the slide need not change."""
        with self._lock:
            scene, glows, changes, was_ready = tracker.scene, self._glows, self._changes, self._ready
            if not (scene and glows and scene.grid == glows.grid) or tracker.problem:
                self._ready, self._changes = False, Changes()
                return was_ready
            waited = changes.to_darken
            changes.note(time_s, tracker, scene, glows.remover.seen.reached)
            glows.remover.seen.bases = changes.bases
            if glows.dark:
                self._astray = self._moved = False
            self._follow_camera(time_s, tracker, glows)
            if changes.were_read or (glows.dark and not tracker.busy):
                glows.remover.keep(
                    but=scene.masks.changed if glows.dark else scene.masks.changed | scene.masks.blocked
                )
            if glows.strikes and (changes.toys_changed or scene.masks.hands.any()):
                glows.forgive(time_s)
            if self.alignment and sum(n > 1 for n in glows.strikes.values()) > max(
                2, len(self._imprints) / 3
            ):
                self._aligner.disturbed()
                self._ready &= self.alignment is not None
            due = any(at <= time_s for at in glows.back_at.values())
            other = not np.array_equal(np.asarray(waited), np.asarray(changes.to_darken))
            return (
                due or other or self._ready != was_ready or not (self.alignment and glows.on) or glows.dotted
            )

    def _follow_camera(self, time_s: float, tracker: Tracker, glows: Glows) -> None:
        """An alignment outlives a bump of the camera, unless hills then look otherwise."""
        new, alignment = tracker.world.land.ground, self.alignment
        old, self._ground = self._ground or new, new
        moved = old is not new and old.calibration != new.calibration
        remapped = (old.calibration.area, old.hills) != (new.calibration.area, new.hills)
        if remapped or (moved and alignment and alignment.has_hills):
            self._aligner.forget()
            self._ready = False
        if moved or self._changes.everywhere:
            self._ready, self._moved = False, not glows.dark
        elif self._changes.stuck_s > STUCK_S + glows.delay_s:  # the tracker comes first
            self._ready = False
        elif not self._ready and glows.dark and not tracker.busy and time_s > self._aligner.rest_until:
            self._ready, self._imprints = True, {}
            glows.forgive(time_s)
            glows.mm_a_cell = new.calibration.mm_a_pixel * glows.grid.cell
