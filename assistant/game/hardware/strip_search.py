"""One search for the strip with the camera: all along it, and then closely at its corner if need be."""

from assistant.devices import strip_layout
from assistant.devices.strip_layout import Led, StripLayout
from assistant.errors import UserError
from assistant.language import Message
from assistant.vision.blinking import CODES, Blinking, spread
from assistant.vision.capture.camera import Shot
from assistant.vision.live import LiveTable

STALLED_S = 5.0


class StripSearch:
    def __init__(self, live: LiveTable, leds: int, now: float) -> None:
        self._live, self._leds = live, leds
        self._blinking = Blinking(spread(range(leds)), now)
        self._seen: list[Led] = []
        self._shot: Shot | None = None
        self._shot_at = now
        self._retried = False

    @property
    def lit(self) -> list[int]:
        return self._blinking.lit

    def step(self, now: float, leds: int) -> StripLayout | None:
        """None while it goes on. Raises if it has failed."""
        camera, calibration = self._live.camera, self._live.calibration
        if leds != self._leds:
            raise UserError(Message("strip-went"))
        shot = camera.shot
        if not (calibration and shot and shot.frame.shape[1::-1] == calibration.size) or (
            now - self._shot_at > STALLED_S and shot is self._shot
        ):
            raise UserError(Message("strip-needs-camera"))
        camera.wake()
        if shot is not self._shot:
            self._shot, self._shot_at = shot, now
            self._blinking.feed(now, shot.frame)
        if (found := self._blinking.found) is None:
            return None
        seen = [Led(number, calibration.point(pixel)) for number, pixel in found]
        if not self._seen and self._goes_round_again(now, seen):
            return None
        if not (layout := strip_layout.fitted(leds, calibration.area, [*self._seen, *seen])):
            raise UserError(Message("strip-one-edge") if seen else Message("strip-unseen"))
        return layout

    def _goes_round_again(self, now: float, seen: list[Led]) -> bool:
        if not (edges := strip_layout.seen_edges(seen)):
            if self._retried or not seen:
                return False
            # A hand, or a late picture of what the strip showed before, may have passed for a pattern.
            self._blinking, self._retried = Blinking(spread(range(self._leds)), now), True
            return True
        if not (corner := spread(strip_layout.unseen_corner(*edges), len(CODES) // 2)):
            return False
        # With some that are known to be in view, so that every pattern shows even if the corner is hidden.
        known = sorted({led.number for led in seen} - {*corner})
        self._blinking = Blinking(sorted([*corner, *spread(known, len(CODES) - len(corner))]), now)
        self._seen = seen
        return True
