"""Real dice for a waiting roll: dropped by the tower or thrown by hand, and read by a camera."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from assistant.devices.link import Drop, Link
from assistant.errors import UserError
from assistant.game.session import Session
from assistant.rules.core.dice import Roll
from assistant.vision.capture.pictures import Frame, encode
from assistant.vision.dice.reader import cut_out
from assistant.vision.dice.tray import Tray

FATES = {
    "moving": "The gate is opening…",
    "empty": "The tower was empty. Load it and drop again.",
    "jam": "A die is stuck in the tower. Free it, or throw by hand.",
    "blocked": "Something is in the tower's beam, so the gate stayed shut. Clear it and drop again.",
    "unknown": "The tower went silent, and may or may not have dropped. If no dice fell, drop again.",
    "unsent": "The tower is not answering, and did not drop. Throw by hand.",
}
FELL = ("moving", "dropped", "opened", "jam", "unknown")
TOO_SMALL = "The dice are too small in the picture to read. Move the camera nearer, or give the tray its own."


@dataclass(frozen=True)
class Face:
    value: int | None  # None when unsure
    crop: bytes


class Rolling:
    """All of it is under the session's lock, except reading a picture."""

    def __init__(
        self, session: Session, tray: Tray, tower: Link | None, at_hand: Callable[[int], int]
    ) -> None:
        self._session, self._tray, self._tower, self._at_hand = session, tray, tower, at_hand
        self._moment: object = None
        self.gathered: tuple[int, ...] = ()
        self.doubted: tuple[Face, ...] = ()  # a throw that a player must look at
        self.throws = 0
        self._small = False
        self._drop: Drop | None = None

    @property
    def roll(self) -> Roll | None:
        """The one that is waiting. Whatever was gathered for an earlier one is dropped."""
        referee = self._session.referee
        waiting = referee.history.waiting
        if (moment := (referee, referee.history.revision)) != self._moment:
            self._moment, self.gathered, self._drop = moment, (), None
            self._clear()
        return waiting.request.roll if waiting else None

    @property
    def missing(self) -> int:
        return roll.number - len(self.gathered) if (roll := self.roll) else 0

    @property
    def to_load(self) -> int:
        return min(self.missing, self._at_hand(roll.sides)) if (roll := self.roll) else 0

    @property
    def note(self) -> str:
        return TOO_SMALL if self._small else FATES.get(self._drop.fate, "") if self._drop else ""

    def drop(self) -> None:
        with self._session.lock:
            if not (self.roll and self._tower):
                raise UserError("No roll is waiting." if self._tower else "There is no dice tower.")
            self._clear()
            self._drop = self._tower.drop()

    def see(self, time_s: float, picture: Frame) -> None:
        with self._session.lock:
            roll, moment = self.roll, self._moment
        dice = self._tray.look(time_s, picture, asked=roll is not None)
        with self._session.lock:
            if not (dice and roll and self.roll and moment == self._moment):
                return
            self.doubted = tuple(
                Face(
                    die.value if die.sides == roll.sides else None, encode(cut_out(picture, die.box, side=96))
                )
                for die in dice
            )
            self._small, self.throws = any(die.too_small for die in dice), self.throws + 1
            self._take_if_plain()

    def settle(self, index: int, value: int | None) -> None:
        """A player says what a die shows, or with no value that it is not one of this throw."""
        with self._session.lock:
            if not ((roll := self.roll) and 0 <= index < len(self.doubted)):
                raise UserError("That throw has already been dealt with.")
            if value is not None and not 1 <= value <= roll.sides:
                raise UserError(f"A d{roll.sides} shows from 1 to {roll.sides}.")
            said = (replace(self.doubted[index], value=value),) if value else ()
            self.doubted = (*self.doubted[:index], *said, *self.doubted[index + 1 :])
            self.throws += not said
            self._take_if_plain()

    def use(self) -> None:
        """Count a throw of fewer dice than were asked for."""
        with self._session.lock:
            if not 0 < len(self.doubted) <= self.missing or not all(face.value for face in self.doubted):
                raise UserError("First say what each die shows, and leave out any that are too many.")
            self._take()

    def again(self) -> None:
        """Throw the doubted dice again or, if there are none, the whole roll."""
        with self._session.lock:
            self.gathered = self.gathered if self.doubted else ()
            self._clear()

    def _clear(self) -> None:
        self.doubted, self._small = (), False
        self._tray.take()

    def _take_if_plain(self) -> None:
        if len(self.doubted) in (self.to_load, self.missing) and all(face.value for face in self.doubted):
            self._take()

    def _take(self) -> None:
        faces = (*self.gathered, *(face.value for face in self.doubted if face.value))
        if len(self.doubted) == self.missing:
            referee, dropped = self._session.referee, self._drop and self._drop.fate in FELL
            referee.give_dice(referee.history.revision, faces, source="tower" if dropped else "camera")
        else:
            self.gathered = faces
        self._clear()
