"""What a game file says. docs/own-games.md describes each key; lengths are in inches."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

MOST_TROOPS, MOST_ATTACKS, MOST_BANDS, MOST_DICE = 12, 4, 5, 10
LONGEST_TITLE = 60


def _word(value: object) -> object:
    return value.strip().casefold() if isinstance(value, str) else value


def _line(value: object) -> object:
    return " ".join(value.split()) if isinstance(value, str) else value


def _number(value: object) -> object:
    """`true` is no number, and one in quotation marks is."""
    return str(value) if isinstance(value, bool) else int(value) if value in ("1", "6", "10") else value


Word, Line, Number = BeforeValidator(_word), BeforeValidator(_line), BeforeValidator(_number)
Name = Annotated[str, Field(min_length=1, max_length=30), Line]
Inches = Annotated[float, Field(ge=0.5, le=60), Number]
Needs = Annotated[int, Field(ge=2, le=10), Number]
Dice = Annotated[int, Field(ge=1, le=MOST_DICE), Number]
Phase = Literal["move", "shoot", "fight"]
Picture = Literal[
    "pawn", "sword", "spear", "bow", "shield", "horse", "wand", "heart", "paw", "dragon", "giant", "catapult",
    "cannon", "rifle",
]  # fmt: skip


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", json_schema_serialization_defaults_required=True)


class Band(Part):
    range: Inches
    needs: Needs


class AttackType(Part):
    name: Name
    kind: Annotated[Literal["shoot", "fight"], Word]
    range: Inches
    dice: Dice = 1
    sides: Annotated[Literal[6, 10], Number] = 6
    needs: Needs | None = None
    opposed: bool = False
    bands: Annotated[tuple[Band, ...], Field(max_length=MOST_BANDS)] = ()
    damage: Annotated[int, Field(ge=1, le=6), Number] = 1

    @property
    def key(self) -> str:
        """As saved games file its dice."""
        return f"attack:{self.name.casefold()}"

    def needs_at(self, inches: float) -> int | None:
        return min(((b.range, b.needs) for b in self.bands if inches <= b.range), default=(0, self.needs))[1]


class TroopType(Part):
    name: Name
    picture: Annotated[Picture, Word] = "pawn"
    move: Annotated[float, Field(ge=0, le=60), Number]
    wounds: Annotated[int, Field(ge=1, le=12), Number] = 1
    save: Annotated[int, Field(ge=2, le=6), Number] | None = None
    defence: Dice = 1
    count: Annotated[int, Field(ge=0, le=15), Number] = 3
    attacks: Annotated[tuple[AttackType, ...], Field(max_length=MOST_ATTACKS)] = ()

    @property
    def key(self) -> str:
        return self.name.casefold()


class TurnOrder(Part):
    order: Annotated[Literal["sides", "phases", "units", "actions"], Word] = "sides"
    first: Annotated[Literal["roll", "alternate"], Word] = "roll"
    phases: Annotated[tuple[Annotated[Phase, Word], ...], Field(min_length=1, max_length=3)] = (
        "move",
        "shoot",
        "fight",
    )
    action_dice: Annotated[int, Field(ge=1, le=4), Number] = 1


class TerrainEffect(Part):
    cover: Annotated[int, Field(ge=0, le=3), Number] = 0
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
    turns: Annotated[int, Field(ge=1, le=50), Number] | None = None


class Design(Part):
    version: Annotated[Literal[1], Number]
    title: Annotated[str, Field(min_length=1, max_length=LONGEST_TITLE), Line]
    author: Annotated[str, Field(max_length=100), Line] = ""
    summary: Annotated[str, Field(max_length=200), Line] = ""
    turn: TurnOrder = TurnOrder()
    victory: Victory = Victory()
    terrain: TerrainEffects = TerrainEffects()
    troops: Annotated[tuple[TroopType, ...], Field(min_length=1, max_length=MOST_TROOPS)]

    @property
    def weapons(self) -> list[AttackType]:
        return [weapon for troop in self.troops for weapon in troop.attacks]

    def troop(self, tags: frozenset[str]) -> TroopType:
        """A figure that is marked as none is of the first type."""
        return next((troop for troop in self.troops if troop.key in tags), self.troops[0])

    def effect(self, kind: str) -> TerrainEffect:
        return getattr(self.terrain, kind, NO_EFFECT)


NO_EFFECT = TerrainEffect()
