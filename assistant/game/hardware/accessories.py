"""The tray, the tower and the lights, kept in step with the game. All are optional."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from functools import cache

from assistant.devices.link import Drop, Link
from assistant.devices.output import Output
from assistant.devices.protocol import Angles
from assistant.errors import UserError
from assistant.game.commands import Notify
from assistant.game.controls import Controls
from assistant.game.hardware.connections import Connections, Role
from assistant.game.hardware.lighting import Lighting
from assistant.game.hardware.rolling import TOO_SMALL, Rolling
from assistant.game.session import Session
from assistant.game.settings import SettingsFile
from assistant.language import Message, Text
from assistant.table import Pixel
from assistant.vision.capture.camera import Camera, Shot
from assistant.vision.capture.pictures import Frame
from assistant.vision.dice.reader import FEWEST_PIXELS, load_dice_reader
from assistant.vision.dice.tray import Tray
from assistant.vision.live import LiveTable

STEP_S = 0.1
USUAL_DIE_MM = 18  # across its box, however it is turned


class Accessories:
    def __init__(
        self,
        session: Session,
        live: LiveTable,
        settings: SettingsFile,
        tower: Link | None = None,
        strip: Output | None = None,
    ) -> None:
        self.camera = Camera()  # the tray's own, if it has one
        self.connections = Connections(settings, tower, strip)
        self.test_drop: Drop | None = None
        self.problem: Text = ""
        self._session, self._live, self._settings = session, live, settings
        reader = cache(load_dice_reader)  # most tables never need it
        tray = Tray(lambda picture: reader().read(picture))
        self.rolling = Rolling(
            session, tray, self.tower, lambda sides: settings.now.d6 if sides == 6 else settings.now.d10
        )
        self.lighting = Lighting(session, live, settings)
        self._presses: dict[Link, int] = {}
        self._seen: Shot | None = None

    @property
    def tower(self) -> Link | None:
        return self.connections.tower

    def override(self, tower: str | None, strip: str | None, led_count: int | None) -> None:
        """The flags, which win for this run."""
        self.connections.override(tower, strip, led_count)
        self.rolling.tower = self.tower

    def choose(self, role: Role, address: str) -> None:
        self.connections.choose(role, address)
        self.rolling.tower, self.test_drop = self.tower, None

    def test_tower(self) -> None:
        if not (tower := self.tower):
            raise UserError(Message("tower-none"))
        if self.rolling.now.roll:  # whatever fell would be read as that roll
            raise UserError(Message("tower-roll-waiting"))
        self.test_drop = tower.drop()

    def set_angles(self, angles: Angles) -> None:
        """The gate goes to its closed angle. A new open one is tried at once, unless dice are waited for."""
        if not ((tower := self.tower) and (before := tower.angles)):
            raise UserError(Message("tower-no-angles"))
        tower.set_angles(angles)
        if angles[1] != before[1] and not self.rolling.now.roll:
            self.test_drop = tower.drop()

    @property
    def has_tray(self) -> bool:
        return bool(self.camera.name or (self._settings.now.tray and self._live.camera.name))

    def tray_picture(self) -> tuple[Shot, Frame] | None:
        if self.camera.name:
            return (shot, shot.frame) if (shot := self.camera.shot) else None
        if not ((shot := self._live.camera.shot) and (tray := self._settings.now.tray)):
            return None
        height, width = shot.frame.shape[:2]
        left, top, right, bottom = (
            round(share * side) for share, side in zip(tray, (width, height) * 2, strict=True)
        )
        return (shot, shot.frame[top:bottom, left:right]) if min(right - left, bottom - top) >= 16 else None

    def tray_note(self, sides: int) -> Text:
        """Dice too small to be found at all are known from the calibration."""
        calibration, tray = self._live.calibration, self._settings.now.tray
        if self.camera.name or not (calibration and tray):
            return self.camera.problem or self.problem
        middle = Pixel(
            (tray[0] + tray[2]) / 2 * calibration.width, (tray[1] + tray[3]) / 2 * calibration.height
        )
        return (
            TOO_SMALL
            if USUAL_DIE_MM / calibration.mm_a_pixel_at(middle) < FEWEST_PIXELS[sides]
            else self.problem
        )

    def press(self) -> None:
        """The tower's button drops the dice that are waited for, or else is the page's big button."""
        now = self._session.now
        if not now.position.waiting:
            Controls(self._session, self._live).press_big_button(self._settings.now.audience == "child")
        elif self.tower and self.tower.has_gate:
            self.rolling.drop(now.revision)

    def step(self, now: float) -> None:
        before = self._presses
        self._presses = {link: link.presses for link in self.connections.links if isinstance(link, Link)}
        if any(presses > before.get(link, 0) for link, presses in self._presses.items()):
            self.press()
        if self.rolling.now.roll and self._settings.now.tray:
            self._live.camera.wake()
        if (seen := self.tray_picture()) and seen[0] is not self._seen:
            self._seen = seen[0]
            self.rolling.see(seen[0].time_s, seen[1])
        self.lighting.step(now, self.connections.strips, self.rolling.now.gathered)

    def loops(self) -> Sequence[Callable[[threading.Event], None]]:
        """Each is for a thread of its own."""
        return [self._run, self.camera.run, self.connections.run]

    def _run(self, stop: threading.Event) -> None:
        while not stop.wait(STEP_S):
            try:
                self.step(time.monotonic())
            except UserError as error:
                self._session.submit(Notify(error.text))
            except Exception:  # dice can always be typed in
                if not self.problem:
                    logging.getLogger(__name__).exception("reading the dice failed")
                self.problem = Message("tray-failed")
