"""A projector in the camera's view: what it may show just now, and what the tracker is let see of that.

The tracker is given pictures with the light removed, which is exact wherever the table has not changed.
Where it has, the shapes near by are withdrawn, and the place is read once they have gone. So no network is
shown the light.
"""

import math
import threading
from collections.abc import Collection, Sequence
from typing import Literal

import numpy as np
from shapely import Polygon

from assistant.geometry import Point
from assistant.shapes import Shape, Slide
from assistant.table import Box
from assistant.vision.calibration.ground import Ground
from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame
from assistant.vision.projection import dots
from assistant.vision.projection.aligner import DOTS_S, Aligner
from assistant.vision.projection.alignment import Alignment, align
from assistant.vision.projection.glows import Glow, Glows, Imprint, masked
from assistant.vision.projection.probes import in_place
from assistant.vision.projection.removal import LightRemover
from assistant.vision.tracking.grid import Grid, grown
from assistant.vision.tracking.scene import Scene
from assistant.vision.tracking.tracker import Tracker

State = Literal["off", "waiting", "aligning", "aligned", "unseen"]

STREAK_MM, DOT_MM = 11, 22  # the widest that each is seen
ANSWER_S, SILENCE_S = 0.8, 3.0  # a page that takes longer to draw is not waited for; and it has gone
BLACK_S = 0.5  # in which a window that has just come may light the table in any way
STILL_S = 0.05  # a change that has kept still for a frame is no hand on its way
MOST_CHANGED = 0.4  # of the picture
DOTS = Shape("dot", "#ffffff", ())


class Projector:
    """The frame loop calls `remove_light` and `follow`. Whoever draws calls `drawn` and `slide`."""

    def __init__(self) -> None:
        self._lock, self._aligner, self._glows = threading.Lock(), Aligner(), Glows()
        self._slide, self._owed_since, self._heard_at = Slide(0, (1, 1)), math.inf, -math.inf
        self._imprints: dict[Shape, Imprint] = {}
        self._remover: LightRemover | None = None
        self._ground: Ground | None = None  # once the unlit table is known
        self._last_ground: Ground | None = None
        self._unread: Array | None = None  # changes that wait for the light to leave them
        # Until they have all gone, the lines may be anywhere: the projector has moved, or the camera has.
        self._astray = self._moved = False
        self._busy, self._stock = True, object()

    @property
    def alignment(self) -> Alignment | None:
        return self._aligner.alignment

    def state(self, now_s: float) -> State:
        if now_s - self._heard_at > SILENCE_S:
            return "off"
        if self.alignment:
            return "aligned"
        return "unseen" if self._aligner.failures else "aligning" if self._ground else "waiting"

    @property
    def changing(self) -> bool:
        """Whether the camera has something to watch for."""
        return bool(self._glows.fading or DOTS in self._glows.on or self._aligner.doubted)

    @property
    def unreached(self) -> float:
        """The share of the play area that it cannot light."""
        alignment, ground = self.alignment, self._ground
        if not (alignment and ground):
            return 0
        area = Polygon(ground.calibration.area)
        return (area - alignment.reach).area / area.area

    def realign(self) -> None:
        with self._lock:
            self._aligner.forget()
            self._aligner.rest_until, self._ground = 0, None

    def leave(self) -> None:
        self._heard_at = -math.inf

    def drawn(self, number: int, size: tuple[int, int], now_s: float) -> None:
        """The page, which is of this `size`, shows the slide of this number."""
        with self._lock:
            if size != self._slide.size or self.state(now_s) == "off":
                self._aligner.rest_until, self._ground = now_s + BLACK_S, None
            if size != self._slide.size:
                self._slide, self._astray = Slide(self._slide.number + 1, size), True
                self._aligner.forget()
            self._heard_at = now_s
            if number == self._slide.number:
                self._owed_since = math.inf
                self._glows.drawn(now_s)

    def slide(
        self, shapes: Sequence[Shape], now_s: float, avoid: Box | None = None, may_align: bool = True
    ) -> Slide:
        """As many of the `shapes` as may be shown now. None may touch the part of the picture to `avoid`."""
        with self._lock:
            if remover := self._remover:
                due = may_align and now_s > self._aligner.rest_until
                wanted = self._imprints = self._seen(shapes if self.alignment else [DOTS] * due, remover)
                if avoid and self.alignment:
                    barred = remover.grid.mask(avoid).ravel()
                    wanted = {shape: own for shape, own in wanted.items() if not barred[own.cells].any()}
                self._glows.show(wanted, self._unread, remover, now_s)
            if (
                thrown := tuple(glow.imprint.thrown for glow in self._glows.on.values())
            ) != self._slide.shapes:
                self._slide = Slide(self._slide.number + 1, self._slide.size, thrown)
                self._owed_since = min(self._owed_since, now_s)
            return self._slide

    def _seen(self, shapes: Sequence[Shape], remover: LightRemover) -> dict[Shape, Imprint]:
        if not (ground := self._ground):
            return {}
        known, alignment, grid, size = self._imprints, self.alignment, remover.grid, self._slide.size
        mm_a_pixel = ground.calibration.mm_a_pixel if any(shape not in known for shape in shapes) else 0

        def imprint(shape: Shape) -> Imprint:
            if alignment:
                return Imprint.of(shape, *alignment.thrown(shape, ground), grid, mm_a_pixel)
            lines, everywhere = (
                tuple((Point(*dot),) * 2 for dot in dots.pattern(size).tolist()),
                np.arange(math.prod(grid.shape)),
            )
            thrown = DOTS._replace(lines=lines, width=dots.WIDTH * dots.spacing(size))
            return Imprint(thrown, everywhere, everywhere, np.zeros((0, 4)))

        return {shape: known.get(shape) or imprint(shape) for shape in shapes}

    def remove_light(self, time_s: float, frame: Frame, tracker: Tracker) -> Frame:
        scene, gone = tracker.scene, self.state(time_s) == "off"
        with self._lock:
            if gone and not self._glows.every:
                self._remover = None
                return frame
            if not self._remover or self._remover.unlit.shape != frame.shape:
                self._remover, self._ground, self._glows = LightRemover(frame), None, Glows()
            remover, glows, ground, size = self._remover, self._glows, self._ground, self._slide.size
            if scene and ground and self.alignment:
                self._check(time_s, frame, remover, scene, tracker)
            obeyed = not gone and time_s < self._owed_since + ANSWER_S
            every, pattern = glows.every, glows.on.get(DOTS)
        fresh = self._remove(frame, remover, every, obeyed, tracker)
        found = (
            align(dots.find_dots(frame, remover.unlit), ground, size)
            if pattern and ground and fresh
            else None
        )
        with self._lock:
            if pattern and pattern is glows.on.get(DOTS) and self._ground and not self.alignment:
                self._aligner.looked(found, pattern.shown_at, time_s)
                if found:
                    glows.delay_s = min(max(time_s - pattern.shown_at, 0.2), DOTS_S / 2)
                    pattern.shown_at = -math.inf  # it has surely arrived
            if gone:
                glows.abandon(remover)
            glows.watch(remover, time_s, blind=self._moved and not gone)
            left = glows.every
        if faded := set(every) - set(left):  # what is about to be read must be as the camera gave it
            self._remove(frame, remover, left, obeyed, tracker)
        if scene and scene.grid == remover.grid:
            scene.lit, scene.unveiled = (self._around(scene.grid, some) for some in (left * obeyed, faded))
        return remover.clean

    @property
    def _anywhere(self) -> bool:
        return self._astray or self._moved or self._aligner.doubted

    def _around(self, grid: Grid, glows: Collection[Glow]) -> Array:
        return masked(grid, (glow.imprint.near for glow in glows)) | (self._anywhere and bool(glows))

    def _remove(
        self, frame: Frame, remover: LightRemover, glows: Sequence[Glow], obeyed: bool, tracker: Tracker
    ) -> bool:
        grid, lines = remover.grid, [glow for glow in glows if glow.imprint.thrown.kind != "dot"]
        dotted, on_lines = len(lines) < len(glows), masked(grid, (glow.imprint.cells for glow in lines))
        near = on_lines | masked(
            grid, (glow.imprint.near if glow.spill is None else glow.spill for glow in lines)
        )
        near |= dotted or (self._anywhere and bool(glows))
        near &= not self._moved
        # A page that has stalled is not waited for, and changes are then read with its light on them.
        if not obeyed and (unread := self._unread) is not None:
            near &= ~grown(unread, 2)
        thin = (DOT_MM if dotted else STREAK_MM) / tracker.calibration.mm_a_pixel / grid.cell
        return remover.remove(frame, on_lines, near, thin)

    def _check(
        self, time_s: float, frame: Frame, remover: LightRemover, scene: Scene, tracker: Tracker
    ) -> None:
        """A projector that has been bumped, or switched off, is known by its own lines."""
        arrived = (glow for glow in self._glows.on.values() if self._glows.has_arrived(glow, time_s))
        probes = np.concatenate([np.zeros((0, 4)), *(glow.imprint.probes for glow in arrived)])
        hidden = scene.masks.changed | scene.grid.mask(*(toy.box for toy in tracker.world.listed))
        self._aligner.checked(in_place(probes, frame, remover.unlit, remover.grid, hidden), time_s)
        if not self.alignment:
            self._ground, self._astray = None, True

    def follow(self, time_s: float, tracker: Tracker) -> None:
        """Take in what the tracker has made of that frame."""
        with self._lock:
            scene, remover, dark = tracker.scene, self._remover, not self._glows.every
            was_unread, self._unread = self._unread, None
            if dark:
                self._astray = self._moved = False
            if not (scene and remover and scene.grid == remover.grid) or tracker.problem:
                self._ground = None
                return
            if tracker.busy or not scene.quiet:
                self._note_changes(time_s, tracker, scene, was_unread)
            self._follow_camera(time_s, tracker, scene, dark)
            was_read = was_unread is not None and (self._unread is None or (was_unread & ~self._unread).any())
            if was_read or (self._busy and not tracker.busy) or (dark and not tracker.busy):
                remover.keep(but=scene.masks.blocked | scene.masks.changed)
            self._busy = tracker.busy
            if (
                stock := tracker.snapshot and tracker.snapshot.figures
            ) != self._stock or scene.masks.hands.any():
                self._stock = stock
                self._glows.strikes.clear()

    def _follow_camera(self, time_s: float, tracker: Tracker, scene: Scene, dark: bool) -> None:
        """An alignment outlives a bump of the camera, unless hills then look otherwise."""
        new, alignment = tracker.world.land.ground, self.alignment
        old, self._last_ground = self._last_ground or new, new
        moved = old.calibration != new.calibration
        if old.hills != new.hills or (
            moved and alignment and (alignment.has_hills or old.calibration.area != new.calibration.area)
        ):
            self._aligner.forget()
            self._ground = None
        if moved or _all_changed(tracker, scene, self._unread):
            self._ground, self._moved = None, not dark
        elif not self._ground and dark and not tracker.busy and time_s > self._aligner.rest_until:
            self._ground, self._imprints = new, {}

    def _note_changes(self, time_s: float, tracker: Tracker, scene: Scene, was_unread: Array | None) -> None:
        """The light stays under a hand, which may be on its way to a ring."""
        hands, waiting = scene.masks.hands, tracker.unread
        unread = waiting & ~grown(hands, tracker.scale.figure_px / scene.grid.cell)
        unread &= ~grown(scene.stirred_after(time_s - STILL_S), 2)
        if was_unread is not None:  # or a shape would come and go as its place stirs
            unread |= was_unread & waiting & ~hands
        self._unread = unread if unread.any() else None


def _all_changed(tracker: Tracker, scene: Scene, unread: Array | None) -> bool:
    """As when the camera has been bumped. A shifted picture can look like one large hand."""
    toys = tracker.world.listed
    changed = 0 if unread is None else sum(scene.grid.share(unread, toy.box) > 0 for toy in toys)
    return (
        4 * changed > 3 * max(3, len(toys))
        or np.count_nonzero(scene.masks.changed) > MOST_CHANGED * scene.lit.size
    )
