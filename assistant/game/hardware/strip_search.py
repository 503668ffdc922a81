"""One search for the strip with the camera: all along it, and then more closely if need be."""

from assistant.devices import strip_layout
from assistant.devices.strip_layout import Edge, Led, StripLayout
from assistant.errors import UserError
from assistant.language import Message
from assistant.vision.blinking import CODES, Blinking, spread
from assistant.vision.capture.camera import Shot
from assistant.vision.live import LiveTable

STALLED_S = 5.0
ENOUGH_SEEN = 9  # LEDs on an edge


class StripSearch:
    def __init__(self, live: LiveTable, leds: int, now: float) -> None:
        self._live, self._leds = live, leds
        self._blinking = Blinking(spread(range(leds)), now)
        self._seen: list[Led] = []
        self._edges: tuple[Edge, Edge] | None = None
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
        if self._edges is None:
            self._edges, self._seen = strip_layout.seen_edges(seen), seen
            if self._edges is None:
                self._try_again(now)
                return None
            if closer := self._worth_a_closer_look(*self._edges):
                self._blinking = Blinking(closer, now)
                return None
        else:
            seen = [*self._seen, *seen]
            # The corner only says where each edge stops. A loop there has LEDs enough to bend a line.
            straight = [led for led in seen if any(edge.holds(led.number) for edge in self._edges)]
            self._edges = strip_layout.seen_edges(straight) or self._edges
        return strip_layout.drawn_out(leds, calibration.area, *self._edges, seen)

    def _try_again(self, now: float) -> None:
        """A hand, or a late picture of what the strip showed before, may have passed for a pattern."""
        if self._retried or not self._seen:
            raise UserError(Message("strip-one-edge") if self._seen else Message("strip-unseen"))
        # Other LEDs too, in case those were hidden.
        skipped = max(1, self._leds // len(CODES) // 2)
        self._blinking, self._retried = Blinking(spread(range(skipped, self._leds - skipped)), now), True

    def _worth_a_closer_look(self, one: Edge, other: Edge) -> list[int]:
        """Any gap or slack, and more of the edge that was seen less: a slight skew tells across a table."""
        corner = spread(strip_layout.unseen_corner(one, other), len(CODES) // 3)
        counts = {edge: sum(edge.holds(led.number) for led in self._seen) for edge in (one, other)}
        if not corner and min(counts.values()) >= ENOUGH_SEEN:
            return []
        numbers = corner
        for edge, most in zip(
            sorted(counts, key=counts.__getitem__), (len(CODES) * 4 // 5, len(CODES)), strict=True
        ):
            numbers += spread(range(edge.first.number + 1, edge.last.number), most - len(numbers))
        return sorted(numbers)
