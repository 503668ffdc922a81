"""Everything that can change the game. Each goes in by `Session.submit`."""

from dataclasses import dataclass

from assistant.game.house_rules import HouseRules
from assistant.game.sync.follower import Sight
from assistant.language import Text
from assistant.rules.core.actions import Action
from assistant.rules.core.dice import Source
from assistant.rules.core.state import Terrain
from assistant.situation import Grouping
from assistant.table import Sighting


@dataclass(frozen=True)
class Command:
    pass


@dataclass(frozen=True)
class Press(Command):
    """A player's. It carries the revision that they saw, so a double tap acts once."""

    revision: int


@dataclass(frozen=True)
class Do(Press):
    action: Action
    forced: bool = False


@dataclass(frozen=True)
class GiveDice(Press):
    """With neither faces nor a value, the app rolls this one."""

    faces: tuple[int, ...] = ()
    value: int | None = None
    source: Source = "typed"


@dataclass(frozen=True)
class Amend(Press):
    key: str  # of the roll
    faces: tuple[int, ...] = ()
    value: int | None = None


@dataclass(frozen=True)
class Undo(Press):
    pass


@dataclass(frozen=True)
class Redo(Press):
    new_dice: bool = False


@dataclass(frozen=True)
class GuessSides(Press):
    by: Grouping


@dataclass(frozen=True)
class AdoptRules(Press):
    rules: HouseRules  # of only the games that a file names


@dataclass(frozen=True)
class NewGame(Command):
    key: str
    source: str = ""  # the text of its file, if it has one


@dataclass(frozen=True)
class Resume(Command):
    name: str


@dataclass(frozen=True)
class Delete(Command):
    name: str


@dataclass(frozen=True)
class See(Command):
    sight: Sight


@dataclass(frozen=True)
class Tapped(Command):
    """A toy, or with none a wrong ring, has been pointed out to the camera."""

    toy: Sighting | None = None


@dataclass(frozen=True)
class Lesson(Command):
    under_way: bool


@dataclass(frozen=True)
class Recall(Command):
    """A toy had this part last time. It is given it unless the players have been quicker."""

    name: str  # of the game that it was seen in
    figure: int
    tags: frozenset[str]
    was: frozenset[str] | None = None  # a part that was recalled for it by mistake


@dataclass(frozen=True)
class LayOut(Command):
    """The practice table's own terrain, for a game that has none."""

    terrain: tuple[Terrain, ...]


@dataclass(frozen=True)
class Notify(Command):
    text: Text
