"""When to check whether the camera has moved, which is too costly to do for every frame."""

from collections.abc import Sequence

from assistant.table import Box
from assistant.vision.calibration.drift import DriftMonitor, LostError
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.tracking.scene import Scene
from assistant.vision.tracking.settings import DRIFT_CHECK_S, SETTLE_S


class CameraMotion:
    def __init__(self, time_s: float, frame: Frame, calibration: Calibration) -> None:
        self._drift, self._checked_at = DriftMonitor(frame, calibration), time_s
        self.markers = self._drift.boxes()

    def check(
        self, time_s: float, frame: Frame, scene: Scene, toys: Sequence[Box], lost: bool
    ) -> Calibration | None:
        """The new calibration, if it has moved. Raises `LostError` for as long as it cannot be followed."""
        since = time_s - self._checked_at
        if lost and since < SETTLE_S:
            raise LostError
        if not (lost or self._suspected(since, scene, toys)):
            return None
        self._checked_at = time_s
        moved = self._drift.check(frame, toys, clear=not scene.masks.blocked.any())
        self.markers = self._drift.boxes()
        return self._drift.calibration if moved else None

    def shaking(self, scene: Scene) -> bool:
        """While most of the markers stir, whatever else has changed may have moved with them."""
        stirring = sum(scene.grid.share(scene.masks.stirring, box) > 0 for box in self.markers)
        return 2 * stirring > len(self.markers) + 1

    def _suspected(self, since: float, scene: Scene, toys: Sequence[Box]) -> bool:
        masks, grid = scene.masks, scene.grid
        if scene.quiet:
            return since >= DRIFT_CHECK_S  # a slow creep shows as no change at all
        # A shifted scene can look like one large hand, so stillness counts here and hands do not.
        at_rest = masks.changed & ~masks.stirring
        if not at_rest.any() or (since < SETTLE_S and not (at_rest & ~masks.blocked).any()):
            return False
        if not self.markers or any(grid.share(at_rest, box) for box in self.markers):
            return True
        return 2 * sum(grid.share(at_rest, box) > 0 for box in toys) > len(toys)
