"""Real dice for a waiting roll: dropped by the tower or thrown by hand, and read by a camera."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace

from assistant.devices.link import Drop, Link
from assistant.errors import UserError
from assistant.game.commands import GiveDice
from assistant.game.session import Session, StaleError
from assistant.language import Message, Text, listed
from assistant.rules.core.dice import Roll
from assistant.vision.capture.pictures import Frame, encode
from assistant.vision.dice.reader import FEWEST_PIXELS, cut_out
from assistant.vision.dice.tray import Tray

FATES = {
    "moving": Message("tower-moving"),
    "empty": Message("tower-empty"),
    "jam": Message("tower-jam"),
    "blocked": Message("tower-blocked"),
    "unknown": Message("tower-unknown"),
    "unsent": Message("tower-unsent"),
}
FELL = ("moving", "dropped", "opened", "jam", "unknown")
TOO_SMALL = Message("tray-too-small")


def told_of_test(drop: Drop) -> Text:
    """A tower that is being tested is seldom loaded, so an empty one is no fault."""
    if drop.fate in ("opened", "empty"):
        return Message("tower-worked")
    return Message("tower-dropped") if drop.fate == "dropped" else FATES[drop.fate]


@dataclass(frozen=True)
class Face:
    value: int | None  # None when unsure
    crop: bytes


@dataclass(frozen=True)
class Gathering:
    """How far the dice for one roll have got."""

    game: str
    revision: int
    roll: Roll | None  # None while none is waiting
    at_hand: int  # how many such dice the players have
    throws: int  # counts whatever changes the pictures of doubted dice
    rolls: tuple[int | str, ...] = ()  # the waiting entry's number, and the keys of its handful
    gathered: tuple[int, ...] = ()
    unused: tuple[int, ...] = ()  # gathered for a handful that is no longer the one wanted
    doubted: tuple[Face, ...] = ()  # a throw that a player must look at
    small: bool = False
    drop: Drop | None = None

    @property
    def missing(self) -> int:
        return self.roll.number - len(self.gathered) if self.roll else 0

    @property
    def is_legible(self) -> bool:
        """The camera reads only some kinds of dice. The tower drops any, and players tap the rest in."""
        return self.roll is not None and self.roll.sides in FEWEST_PIXELS

    @property
    def to_load(self) -> int:
        return min(self.missing, self.at_hand) if self.is_legible else self.missing

    @property
    def note(self) -> Text:
        if self.small or self.drop:
            return FATES.get(self.drop.fate, "") if self.drop and not self.small else TOO_SMALL
        return Message("tray-unused", faces=listed(map(str, self.unused))) if self.unused else ""

    @property
    def is_read(self) -> bool:
        return bool(self.doubted) and all(face.value for face in self.doubted)


class Rolling:
    """It gives its dice to the session as a player would. Reading `now` waits for nothing."""

    def __init__(
        self, session: Session, tray: Tray, tower: Link | None, at_hand: Callable[[int], int]
    ) -> None:
        self.tower = tower
        self._session, self._tray, self._at_hand = session, tray, at_hand
        self._lock = threading.Lock()
        self._kept = Gathering("", -1, None, 0, 0)

    @property
    def now(self) -> Gathering:
        """Dice that were gathered stay with their roll through the correction of another."""
        game, kept = self._session.now, self._kept
        roll = game.pool.roll if game.pool else None
        at_hand = self._at_hand(roll.sides) if roll else 0
        if (kept.game, kept.revision) == (game.name, game.revision):
            return replace(kept, at_hand=at_hand)
        keys = tuple(request.key for request in game.pool.requests) if game.pool else ()
        waiting = game.history.waiting
        action = waiting.row.number if waiting and waiting.row else 0
        fresh = Gathering(game.name, game.revision, roll, at_hand, kept.throws, (action, *keys))
        if not (kept.gathered and (kept.game, kept.rolls[0]) == (game.name, action)):
            return fresh
        if kept.rolls == fresh.rolls:
            return replace(fresh, gathered=kept.gathered)
        return replace(fresh, unused=kept.gathered)

    def drop(self, revision: int) -> None:
        with self._lock:
            tower = self.tower
            if not (self._expect(revision).roll and tower):
                raise UserError(Message("error-no-roll") if tower else Message("tower-none"))
            self._clear()
            self._kept = replace(self._kept, drop=tower.drop())

    def see(self, time_s: float, picture: Frame) -> None:
        with self._lock:
            asked = self._catch_up()
        dice = self._tray.look(time_s, picture, asked=asked.is_legible)
        if not (dice and asked.is_legible and (roll := asked.roll)):
            return
        doubted = tuple(
            Face(die.value if die.sides == roll.sides else None, encode(cut_out(picture, die.box, side=96)))
            for die in dice
        )
        with self._lock:
            now = self._catch_up()
            if (now.game, now.revision) == (asked.game, asked.revision):
                small = any(die.too_small for die in dice)
                self._kept = replace(now, doubted=doubted, small=small, throws=now.throws + 1)
                self._take_if_plain()

    def settle(self, revision: int, throw: int, index: int, value: int | None) -> None:
        """A player says what a die shows, or with no value that it is not one of this throw."""
        with self._lock:
            now = self._expect(revision)
            if throw != now.throws:
                raise StaleError
            if not (now.roll and 0 <= index < len(now.doubted)):
                raise UserError(Message("tray-throw-gone"))
            if value is not None and not 1 <= value <= now.roll.sides:
                raise UserError(Message("tray-face", sides=now.roll.sides))
            said = (replace(now.doubted[index], value=value),) if value else ()
            doubted = (*now.doubted[:index], *said, *now.doubted[index + 1 :])
            self._kept = replace(now, doubted=doubted, throws=now.throws + (not said))
            self._take_if_plain()

    def use(self, revision: int) -> None:
        """Count a throw of fewer dice than were asked for."""
        with self._lock:
            now = self._expect(revision)
            if not (now.is_read and len(now.doubted) <= now.missing):
                raise UserError(Message("tray-unsettled"))
            self._take()

    def again(self, revision: int) -> None:
        """Throw the doubted dice again or, if there are none, the whole roll."""
        with self._lock:
            now = self._expect(revision)
            self._kept = replace(now, gathered=now.gathered if now.doubted else ())
            self._clear()

    def _catch_up(self) -> Gathering:
        kept, self._kept = self._kept, self.now
        if (kept.game, kept.revision) != (self._kept.game, self._kept.revision):
            self._tray.take()
        return self._kept

    def _expect(self, revision: int) -> Gathering:
        if (now := self._catch_up()).revision != revision:
            raise StaleError
        return now

    def _clear(self) -> None:
        self._kept = replace(self._kept, doubted=(), small=False)
        self._tray.take()

    def _take_if_plain(self) -> None:
        now = self._kept
        if now.is_read and len(now.doubted) in (now.to_load, now.missing):
            self._take()

    def _take(self) -> None:
        now = self._kept
        faces = (*now.gathered, *(face.value for face in now.doubted if face.value))
        if len(now.doubted) == now.missing:
            dropped = now.drop and now.drop.fate in FELL
            self._session.submit(GiveDice(now.revision, faces, source="tower" if dropped else "camera"))
            self._kept = replace(now, gathered=())
        else:
            self._kept = replace(now, gathered=faces)
        self._clear()
