"""When to check whether the camera has moved, which is too costly to do for every frame."""

from collections.abc import Sequence

from assistant.language import Message, Text
from assistant.table import Box
from assistant.vision.calibration.drift import DriftMonitor, Verdict
from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame
from assistant.vision.tracking.scene import Scene
from assistant.vision.tracking.settings import DRIFT_CHECK_S, IN_HAND_S, SETTLE_S

MOVED = Message("live-moved")
UNCHECKED = Message("live-unchecked")
RESIZED = Message("live-resized")


class CameraMotion:
    def __init__(self, monitor: DriftMonitor) -> None:
        self.monitor, self.markers = monitor, monitor.boxes()
        self.problem: Text = ""  # why the calibration cannot be believed
        self._checked_at = self._fed_at = 0.0
        self._doubted_at: float | None = None

    @property
    def doubted(self) -> bool:
        return self._doubted_at is not None

    def check(self, time_s: float, frame: Frame, scene: Scene | None, toys: Sequence[Box]) -> Verdict | None:
        """If it is time to. With no `scene`, as at a start, it is."""
        since, last, self._fed_at = time_s - self._checked_at, self._fed_at, time_s
        if self.doubted and since < (IN_HAND_S / 2 if self.problem else SETTLE_S):
            return None
        due = self.doubted or scene is None or self._suspected(since, scene, toys)
        # A glide or a bump has only just ended. If it was the camera's, the toys need not be waited for.
        early = (
            not due
            and scene
            and scene.stirred_at == last
            and _most(scene, scene.masks.stirring, self.markers or toys)
        )
        if not (due or early):
            return None
        verdict = self.monitor.check(frame, scene.masks.blocked if scene else None)
        self.markers = self.monitor.boxes()
        if verdict is Verdict.UNKNOWN and due:
            self._checked_at, self._doubted_at = (
                time_s,
                time_s if self._doubted_at is None else self._doubted_at,
            )
            if time_s - self._doubted_at >= IN_HAND_S / 2:  # or it may be only a hand in the way
                resized = frame.shape[1::-1] != self.monitor.calibration.size
                self.problem = RESIZED if resized else MOVED if self.monitor.keyframe else UNCHECKED
        elif due or verdict is Verdict.MOVED:
            self._checked_at, self._doubted_at, self.problem = time_s, None, ""
        return verdict

    def shaking(self, scene: Scene) -> bool:
        """While most of the markers stir, whatever else has changed may have moved with them."""
        return _most(scene, scene.masks.stirring, self.markers)

    def _suspected(self, since: float, scene: Scene, toys: Sequence[Box]) -> bool:
        masks, grid = scene.masks, scene.grid
        if scene.quiet:
            return since >= DRIFT_CHECK_S  # a slow creep shows as no change at all
        # A shifted scene can look like one large hand, so stillness counts here and hands do not.
        at_rest = masks.changed & ~masks.stirring
        if not at_rest.any() or (since < SETTLE_S and not (at_rest & ~masks.blocked).any()):
            return False
        if len(self.markers) < 2 or any(grid.share(at_rest, box) for box in self.markers):
            return True
        return _most(scene, at_rest, toys)


def _most(scene: Scene, mask: Array, boxes: Sequence[Box]) -> bool:
    return 2 * sum(scene.grid.share(mask, box) > 0 for box in boxes) > len(boxes) + 1
