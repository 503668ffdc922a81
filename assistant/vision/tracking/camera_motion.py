"""When to check whether the camera has moved, which is too costly to do for every frame."""

from assistant.vision.calibration.drift import DriftMonitor, LostError
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.tracking.identity import Identities
from assistant.vision.tracking.scene import Scene
from assistant.vision.tracking.settings import TrackerSettings


class CameraMotion:
    def __init__(
        self, time_s: float, frame: Frame, calibration: Calibration, settings: TrackerSettings
    ) -> None:
        self._drift, self._settings, self._checked_at = DriftMonitor(frame, calibration), settings, time_s
        self.markers = self._drift.boxes()

    def check(
        self, time_s: float, frame: Frame, scene: Scene, identities: Identities, lost: bool
    ) -> Calibration | None:
        """The new calibration, if it has moved. Raises `LostError` for as long as it cannot be followed."""
        since = time_s - self._checked_at
        if lost and since < self._settings.retry_lost_s:
            raise LostError
        if not (lost or self._suspected(since, scene, identities)):
            return None
        self._checked_at = time_s
        toys = [t.box.grown(t.box.size / 2) for t in identities.present + identities.absent if t.id]
        moved = self._drift.check(frame, toys, clear=not scene.masks.blocked.any())
        self.markers = self._drift.boxes()
        return self._drift.calibration if moved else None

    def _suspected(self, since: float, scene: Scene, identities: Identities) -> bool:
        masks, grid = scene.masks, scene.grid
        if scene.quiet:
            return since >= self._settings.drift_check_s  # a slow creep shows as no change at all
        # A shifted scene can look like one large hand, so stillness counts here and hands do not.
        at_rest = masks.changed & ~masks.stirring
        if not (at_rest & ~masks.blocked).any() and since < self._settings.retry_lost_s:
            return False
        if not self.markers:
            return bool(at_rest.any())
        touched = [grid.share(at_rest, track.box) > 0 for track in identities.figures]
        return any(grid.share(at_rest, box) for box in self.markers) or 2 * sum(touched) > len(touched)
