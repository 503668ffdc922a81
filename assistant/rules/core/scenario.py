"""What a scenario says. docs/scenarios.md describes each key.

Places are per cent of the play area, so that one scenario fits any table. Lengths are in inches.
"""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from assistant.rules.core.schema import Inches, Line, Name, Number, Part, Word
from assistant.rules.core.state import MAX_SIDES

MOST_ZONES, MOST_OBJECTIVES, MOST_ARRIVALS, MOST_TURNS = 4, 12, 4, 50
MOST_PIECES, MOST_CORNERS, LONGEST_TITLE = 30, 24, 60
MOST_GAMES, MOST_GROUPS, LARGEST_GROUP, MOST_TAGS = 12, 40, 100, 16

# Those that we ship. The catalogues word their titles.
Ours = Literal["battle", "king-of-the-hill", "capture-the-flag", "treasure-hunt", "last-stand", "escort"]


def _per_cent(value: object) -> object:
    return value.strip().removesuffix("%").rstrip() if isinstance(value, str) else value


def _listed(value: object) -> object:
    """One tag or one zone needs no brackets."""
    return [value] if isinstance(value, str | dict) else value


Listed = BeforeValidator(_listed)
Share = Annotated[float, Field(ge=0, le=100), Number, BeforeValidator(_per_cent)]
Pair = Annotated[tuple[Share, ...], Field(min_length=2, max_length=2)]
Turns = Annotated[int, Field(ge=1, le=MOST_TURNS), Number]
Title = Annotated[str, Field(min_length=1, max_length=LONGEST_TITLE), Line]


class Zone(Part):
    along: Pair = (0, 100)  # the table's length
    across: Pair = (0, 100)


class Troops(Part):
    """So many like figures that stand together, or so many of a game file's `unit`."""

    count: Annotated[int, Field(ge=1, le=LARGEST_GROUP), Number] = 1
    tags: Annotated[tuple[Annotated[Name, Word], ...], Field(max_length=MOST_TAGS), Listed] = ()
    unit: Name | None = None


Zones = Annotated[tuple[Zone, ...], Field(max_length=MOST_ZONES), Listed]
Army = Annotated[tuple[Troops, ...], Field(max_length=MOST_GROUPS)]


class Escort(Part):
    """One figure of a side is marked. It wins by getting there, and loses by falling."""

    name: Name
    to: Zone
    guard: Annotated[float, Field(ge=0, le=12), Number] = 2  # a friend this near falls in its place


class Arrival(Part):
    """A part of a side's army waits off the table until a turn begins."""

    turn: Annotated[int, Field(ge=2, le=MOST_TURNS), Number]
    share: Annotated[int, Field(ge=1, le=90), Number]  # per cent of its figures
    zones: Zones = ()  # with none, where its side sets up


class Role(Part):
    """What one team has and does."""

    name: Name
    zones: Zones = ()  # with none, it sets up anywhere
    army: Army = ()
    strength: Annotated[int, Field(ge=10, le=300), Number] = 100  # of the game's usual army, with no `army`
    arrivals: Annotated[tuple[Arrival, ...], Field(max_length=MOST_ARRIVALS)] = ()
    escort: Escort | None = None
    wins_on_time: bool = False


class Site(Part):
    """An objective, before it is laid on a table."""

    name: Name
    at: Pair  # along, and across
    within: Inches = 3
    points: Annotated[int, Field(ge=1, le=10), Number] = 1
    alone: bool = False
    stay_held: bool = False
    whole_turn: bool = False  # it scores only for those who held it a turn ago too
    once: bool = False  # it is gone when it has been scored
    owner: Name | None = None  # the side that guards it, and scores nothing for it


class Piece(Part):
    kind: Annotated[Literal["hill", "fort", "obstacle", "wood"], Word]
    outline: Annotated[tuple[Pair, ...], Field(min_length=3, max_length=MOST_CORNERS)]


class ForGame(Part):
    """What differs in one game."""

    name: Title
    turns: Turns | None = None
    armies: Annotated[tuple[Army, ...], Field(max_length=MAX_SIDES)] = ()  # in the order of the sides


class Scenario(Part):
    version: Annotated[Literal[1], Number]
    title: Title
    author: Annotated[str, Field(max_length=100), Line] = ""
    summary: Annotated[str, Field(max_length=300), Line] = ""
    turns: Turns | None = None
    points: Annotated[int, Field(ge=1, le=100), Number] | None = None  # that win at once
    sides: Annotated[tuple[Role, ...], Field(min_length=2, max_length=MAX_SIDES)]
    objectives: Annotated[tuple[Site, ...], Field(max_length=MOST_OBJECTIVES)] = ()
    terrain: Annotated[tuple[Piece, ...], Field(max_length=MOST_PIECES)] = ()
    games: Annotated[tuple[ForGame, ...], Field(max_length=MOST_GAMES)] = ()

    @property
    def has_goal(self) -> bool:
        """If not, it only sets the table, and the game is won in its own way."""
        return bool(self.turns or self.objectives or any(role.escort for role in self.sides))
