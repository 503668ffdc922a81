"""What a game file says. docs/own-games.md describes each key; lengths are in inches."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from assistant.rules.core.abilities import Ability
from assistant.rules.core.phases import Order, Phase
from assistant.rules.core.schema import Inches, Line, Name, Number, Part, Word

MOST_TROOPS, MOST_ATTACKS, MOST_BANDS, MOST_DICE = 24, 4, 5, 10
MOST_UNITS, MOST_IN_MIX, LARGEST_UNIT = 24, 6, 50
MOST_RULES, MOST_OWN_RULES = 40, 6
LONGEST_TITLE = 60

Needs = Annotated[int, Field(ge=2, le=20), Number]
Dice = Annotated[int, Field(ge=1, le=MOST_DICE), Number]
Sides = Annotated[int, Field(ge=4, le=20), Number]
Points = Annotated[int, Field(ge=0, le=1000), Number]
Times = Annotated[float, Field(ge=1, le=4), Number]
RuleNames = Annotated[tuple[Name, ...], Field(max_length=MOST_OWN_RULES)]
Picture = Literal[
    "pawn", "sword", "spear", "bow", "shield", "horse", "wand", "heart", "paw", "dragon", "giant", "catapult",
    "cannon", "rifle",
]  # fmt: skip


class Band(Part):
    range: Inches
    needs: Needs


class AttackType(Part):
    name: Name
    kind: Annotated[Literal["shoot", "fight"], Word]
    range: Inches
    dice: Dice = 1
    sides: Sides = 6
    needs: Needs | None = None
    opposed: bool = False
    bands: Annotated[tuple[Band, ...], Field(max_length=MOST_BANDS)] = ()
    damage: Annotated[int, Field(ge=1, le=6), Number] = 1
    pierce: Annotated[int, Field(ge=0, le=10), Number] = 0
    blast: Annotated[int, Field(ge=1, le=6), Number] = 1
    rules: RuleNames = ()

    @property
    def key(self) -> str:
        """As saved games file its dice."""
        return f"attack:{self.name.casefold()}"

    def needs_at(self, inches: float) -> int | None:
        return min(((b.range, b.needs) for b in self.bands if inches <= b.range), default=(0, self.needs))[1]


class BaseType(Part):
    """In millimetres, as bases are sold."""

    shape: Annotated[Literal["oval", "rectangle"], Word]
    width: Annotated[float, Field(ge=10, le=300), Number]
    depth: Annotated[float, Field(ge=10, le=300), Number]


class TroopType(Part):
    name: Name
    picture: Annotated[Picture, Word] = "pawn"
    move: Annotated[float, Field(ge=0, le=60), Number]
    wounds: Annotated[int, Field(ge=1, le=12), Number] = 1
    save: Needs | None = None
    defence: Dice = 1
    count: Annotated[int, Field(ge=0, le=15), Number] = 3
    points: Points = 0
    leader: bool = False
    morale: Needs | None = None
    base: BaseType | None = None
    rules: RuleNames = ()
    attacks: Annotated[tuple[AttackType, ...], Field(max_length=MOST_ATTACKS)] = ()

    @property
    def key(self) -> str:
        return self.name.casefold()


class Member(Part):
    """So many of a troop in a unit. An army list may take more, up to `most`."""

    name: Name
    count: Annotated[int, Field(ge=0, le=LARGEST_UNIT), Number] = 1
    most: Annotated[int, Field(ge=1, le=LARGEST_UNIT), Number] | None = None

    @property
    def key(self) -> str:
        return self.name.casefold()


class UnitType(Part):
    name: Name
    troops: Annotated[tuple[Member, ...], Field(min_length=1, max_length=MOST_IN_MIX)]
    points: Points = 0  # besides those of its figures
    tray: bool = False
    count: Annotated[int, Field(ge=0, le=6), Number] = 1  # in the suggested army
    rules: RuleNames = ()

    @property
    def key(self) -> str:
        return self.name.casefold()


class Army(Part):
    points: Annotated[int, Field(ge=1, le=20_000), Number] | None = None
    coherency: Inches = 2


class Moves(Part):
    """Each is so many times a troop's move."""

    rush: Times | None = None
    charge: Times | None = None


class Fights(Part):
    strike_back: bool = False


class Morale(Part):
    test_at: Annotated[int, Field(ge=1, le=100), Number] = 50  # per cent of its wounds
    rout: Annotated[Literal["second", "fight", "first"], Word] = "second"


class TurnOrder(Part):
    order: Annotated[Literal["sides", "phases", "units", "actions"], Word] = "sides"
    first: Annotated[Literal["roll", "alternate"], Word] = "roll"
    phases: Annotated[tuple[Annotated[Phase, Word], ...], Field(min_length=1, max_length=3)] = (
        "move",
        "shoot",
        "fight",
    )
    action_dice: Annotated[int, Field(ge=1, le=4), Number] = 1


@lru_cache(maxsize=64)
def _order(name: str, phases: tuple[Phase, ...], action_dice: int) -> Order:
    return {
        "sides": Order(),
        "phases": Order(phases),
        "units": Order(by_unit=True),
        "actions": Order(action_dice=action_dice),
    }[name]


class TerrainEffect(Part):
    cover: Annotated[int, Field(ge=0, le=3), Number] = 0
    save: Annotated[int, Field(ge=0, le=3), Number] = 0
    height: Annotated[int, Field(ge=0, le=3), Number] = 0
    slows: Annotated[float, Field(ge=1, le=10), Number] = 1
    blocks_sight: bool = False


class TerrainEffects(Part):
    hill: TerrainEffect = TerrainEffect()
    fort: TerrainEffect = TerrainEffect()
    wood: TerrainEffect = TerrainEffect()
    obstacle: TerrainEffect = TerrainEffect()


class Victory(Part):
    last_standing: bool = True
    points: Annotated[int, Field(ge=1, le=100), Number] | None = None
    hold_within: Inches = 3
    stay_held: bool = False
    turns: Annotated[int, Field(ge=1, le=50), Number] | None = None


class Design(Part):
    version: Annotated[Literal[1, 2], Number]
    title: Annotated[str, Field(min_length=1, max_length=LONGEST_TITLE), Line]
    author: Annotated[str, Field(max_length=100), Line] = ""
    summary: Annotated[str, Field(max_length=200), Line] = ""
    die: Sides = 6  # for saves, wards and morale
    turn: TurnOrder = TurnOrder()
    moves: Moves = Moves()
    fights: Fights = Fights()
    morale: Morale = Morale()
    army: Army = Army()
    victory: Victory = Victory()
    terrain: TerrainEffects = TerrainEffects()
    troops: Annotated[tuple[TroopType, ...], Field(min_length=1, max_length=MOST_TROOPS)]
    units: Annotated[tuple[UnitType, ...], Field(max_length=MOST_UNITS)] = ()
    rules: Annotated[tuple[Ability, ...], Field(max_length=MOST_RULES)] = ()

    @property
    def order(self) -> Order:
        return _order(self.turn.order, self.turn.phases, self.turn.action_dice)

    @property
    def weapons(self) -> list[AttackType]:
        return [weapon for troop in self.troops for weapon in troop.attacks]

    def troop(self, tags: frozenset[str]) -> TroopType:
        """A figure that is marked as none is of the first type."""
        for troop in self.troops:
            if troop.name.casefold() in tags:
                return troop
        return self.troops[0]

    def effect(self, kind: str) -> TerrainEffect:
        return getattr(self.terrain, kind, NO_EFFECT)


NO_EFFECT = TerrainEffect()
