"""Which special rules a figure has, and whether what they ask for holds on the table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from assistant.rules.core import neighbours, objectives
from assistant.rules.core.abilities import Ability, Moment, applying
from assistant.rules.core.state import Figure, State
from assistant.rules.core.units import Unit, units_apart
from assistant.rules.custom import ground, squads
from assistant.rules.custom.design import Design, TroopType
from assistant.rules.custom.play import Play

NEAR = 6  # inches


@dataclass
class Party:
    """A unit at one moment, or a figure in a game with no units. It is the `Facts` for its special rules."""

    design: Design
    state: State[Play]
    figures: Sequence[Figure]  # at least one
    unit: Unit | None = None
    # In an attack.
    other: Self | None = None
    kind: str = ""
    charged: bool = False  # the attacker did

    @classmethod
    def of(cls, design: Design, state: State[Play], figure: Figure) -> Self:
        unit = squads.units_of(design).of(state, figure.id) if design.units else None
        return cls(design, state, (unit and unit.figures) or (figure,), unit)

    def attacks(self, target: Self, kind: str, reply: bool = False) -> None:
        self.other, target.other = target, self
        self.kind = target.kind = kind
        self.charged = target.charged = kind == "fight" and self.moved and not reply

    @cached_property
    def troops(self) -> list[TroopType]:
        return [self.design.troop(figure.tags) for figure in self.figures]

    @cached_property
    def ground(self) -> ground.Ground:
        return ground.under(self.design, self.state, [figure.at for figure in self.figures])

    @cached_property
    def inches(self) -> float:
        assert self.other
        return units_apart(self.state, self.figures, self.other.figures).judged

    @property
    def moved(self) -> bool:
        return any(figure.id in self.state.play.moved for figure in self.figures)

    @cached_property
    def _unit_rules(self) -> tuple[str, ...]:
        kind = self.unit and squads.type_of(self.design, self.state, self.unit)
        return kind.rules if kind else ()

    @cached_property
    def defences(self) -> list[Ability]:
        return self.rules("defend")

    def rules(self, when: Moment, own: Iterable[str] | None = None) -> list[Ability]:
        """Those that apply now, of the unit's and one figure's `own`, or else of any of its figures."""
        if not any(rule.when == when for rule in self.design.rules):
            return []
        own = (name for troop in self.troops for name in troop.rules) if own is None else own
        keys = {name.casefold() for name in (*own, *self._unit_rules)}
        return applying((rule for rule in self.design.rules if rule.key in keys), when, self)

    def __call__(self, key: str, value: str | float, /) -> bool:
        match key, self.other:
            case "kind", _:
                return self.kind == value
            case "within", Party():
                return self.inches <= float(value)
            case "beyond", Party():
                return self.inches > float(value)
            case "enemy", Party() as other:
                return any(troop.key == str(value).casefold() for troop in other.troops)
            case "higher", Party() as other:
                return self.ground.is_above(other.ground) == value
            case "near", _:
                return self._is_near(str(value).casefold())
        return bool(getattr(self, key) == value)

    @property
    def in_cover(self) -> bool:
        return bool(self.ground.cover or self.ground.save)

    @property
    def wounded(self) -> bool:
        everyone = squads.everyone(self.design, self.state, self.unit) if self.unit else self.figures
        return any(figure.down or self.state.play.wounds.get(figure.id) for figure in everyone)

    @property
    def led(self) -> bool:
        return any(troop.leader for troop in self.troops)

    @property
    def on_objective(self) -> bool:
        every = ground.all_objectives(self.design, self.state)
        near = {figure.id for each in every for figure in objectives.near(self.state, each)}
        return any(figure.id in near for figure in self.figures)

    def _is_near(self, troop: str) -> bool:
        """A figure is not near itself."""
        own = self.figures[0]
        friends = [
            figure
            for figure in self.state.figures.values()
            if figure.active
            and not self.state.foes(own, figure)
            and self.design.troop(figure.tags).key == troop
            if len(self.figures) > 1 or figure.id != own.id
        ]
        return neighbours.any_within(self.state, self.figures, friends, NEAR)
