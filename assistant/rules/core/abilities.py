"""Special rules as data: when, if, then. docs/special-rules.md describes each key.

An effect only changes a number. None is a moment or a fact for another rule, so rules cannot loop.
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, Protocol

from pydantic import BeforeValidator, Field

from assistant.rules.core.schema import Inches, Name, Number, Part, Word

MOST_CHOICES, DEEPEST_ANY = 4, 2
SWITCHES = "reroll", "ignore_cover", "ignore_terrain"
Moment = Literal["move", "attack", "defend", "morale", "turn_end"]
Bonus = Annotated[int, Field(ge=-6, le=6), Number]


class Condition(Part):
    """All that it names must hold. `false` asks for the opposite."""

    kind: Annotated[Literal["shoot", "fight"], Word] | None = None
    within: Inches | None = None
    beyond: Inches | None = None
    enemy: Name | None = None
    higher: bool | None = None
    charged: bool | None = None
    moved: bool | None = None
    in_cover: bool | None = None
    wounded: bool | None = None
    led: bool | None = None
    on_objective: bool | None = None
    near: Name | None = None
    any: Annotated[tuple["Condition", ...], Field(max_length=MOST_CHOICES)] = ()

    @property
    def asked(self) -> list[tuple[str, str | float]]:
        return [(key, value) for key, value in self if key != "any" and value is not None]


class Effect(Part):
    dice: Bonus = 0
    hit: Bonus = 0
    pierce: Bonus = 0
    damage: Bonus = 0
    blast: Bonus = 0
    reroll: bool = False
    ignore_cover: bool = False
    save: Bonus = 0
    ward: Annotated[int, Field(ge=2, le=20), Number] | None = None
    move: Annotated[float, Field(ge=-24, le=24), Number] = 0
    ignore_terrain: bool = False
    morale: Bonus = 0
    heal: Annotated[int, Field(ge=0, le=12), Number] = 0
    points: Annotated[int, Field(ge=0, le=10), Number] = 0

    def __add__(self, other: "Effect") -> "Effect":
        """Numbers add up, and the best ward counts."""
        summed = {key: getattr(other, key) + own for key, own in self if key not in ("ward", *SWITCHES)}
        either = {key: getattr(other, key) or getattr(self, key) for key in SWITCHES}
        ward = min(filter(None, (self.ward, other.ward)), default=None)
        return self.model_copy(update=summed | either | {"ward": ward})


def _joined(value: object) -> object:
    return "_".join(value.replace("-", " ").split()) if isinstance(value, str) else value


class Ability(Part):
    name: Name
    when: Annotated[Moment, BeforeValidator(_joined), Word]
    if_: Annotated[Condition, Field(alias="if")] = Condition()
    then: Effect

    @property
    def key(self) -> str:
        return self.name.casefold()


NO_EFFECT = Effect()
# The effects that mean something at each moment.
EFFECTS: Mapping[Moment, tuple[str, ...]] = {
    "move": ("move", "ignore_terrain"),
    "attack": ("dice", "hit", "pierce", "damage", "blast", "reroll", "ignore_cover"),
    "defend": ("hit", "save", "ward"),
    "morale": ("morale", "reroll"),
    "turn_end": ("heal", "points"),
}
_IN_ATTACK = ("kind", "within", "beyond", "enemy", "higher", "charged")
_ALWAYS = ("in_cover", "wounded", "led", "on_objective", "near")
# The conditions that can be judged at each moment.
CONDITIONS: Mapping[Moment, tuple[str, ...]] = {
    "move": _ALWAYS,
    "attack": (*_IN_ATTACK, "moved", *_ALWAYS),
    "defend": (*_IN_ATTACK, "moved", *_ALWAYS),
    "morale": ("kind", *_ALWAYS),
    "turn_end": ("moved", *_ALWAYS),
}


class Facts(Protocol):
    def __call__(self, key: str, value: str | float, /) -> bool:
        """Whether one key of a condition holds, with the value that it has there."""


def holds(condition: Condition, facts: Facts) -> bool:
    every = all(facts(key, value) for key, value in condition.asked)
    return every and (not condition.any or any(holds(each, facts) for each in condition.any))


def applying(abilities: Iterable[Ability], when: Moment, facts: Facts) -> list[Ability]:
    return [ability for ability in abilities if ability.when == when and holds(ability.if_, facts)]


def effect_of(abilities: Iterable[Ability]) -> Effect:
    first, *others = [ability.then for ability in abilities] or [NO_EFFECT]
    return sum(others, first)
