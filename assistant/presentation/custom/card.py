"""The rules card of a game from a file."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from typing import cast

from assistant.language import Message, Text, joined, listed
from assistant.presentation.custom.names import Names
from assistant.presentation.icons import Icon
from assistant.presentation.lengths import Ruler
from assistant.presentation.phrases import notation, terrain_name
from assistant.presentation.prompts import Rule
from assistant.rules.core import abilities
from assistant.rules.core.abilities import Ability, Condition
from assistant.rules.custom.design import (
    NO_EFFECT,
    AttackType,
    Design,
    TerrainEffect,
    TroopType,
    UnitType,
    Victory,
)
from assistant.rules.custom.special import NEAR

# Each fact, and whether it holds.
Facts = Mapping[Message, object]


def _true(facts: Facts) -> list[Text]:
    return [fact for fact, holds in facts.items() if holds]


class Card:
    def __init__(self, design: Design, names: Names, ruler: Ruler) -> None:
        self._design, self._names, self._stated = design, names, ruler.stated

    def rules(self, own_victory: bool) -> Iterator[Rule]:
        design = self._design
        each = (Message(f"custom-phase-{phase}") for phase in design.turn.phases)
        phases = reduce(lambda first, then: Message("words-then", first=first, then=then), each)
        order = Message(f"custom-order-{design.turn.order}", phases=phases)
        yield Rule("flag", joined([order, Message("custom-card-one-attack")]))
        general: dict[Icon, list[Text]] = {
            "feet": self._moves(),
            "band": self._units(),
            "dazed": self._morale(),
        }
        yield from (Rule(icon, joined(lines)) for icon, lines in general.items() if lines)
        for troop in design.troops:
            yield Rule(troop.picture, self._troop(troop))
        yield from (Rule("star", self._ability(rule)) for rule in design.rules)
        for kind, effect in design.terrain:
            if effect != NO_EFFECT:
                yield Rule(cast(Icon, kind), _terrain(kind, effect))
        if own_victory:
            yield Rule("trophy", joined(self._wins(design.victory)))

    def unit(self, kind: UnitType) -> list[Text]:
        """The part that is about one unit."""
        troops = [self._design.troop(frozenset({member.key})) for member in kind.troops]
        owned = (kind.rules, *(t.rules for t in troops), *(w.rules for t in troops for w in t.attacks))
        named = {name.casefold() for names in owned for name in names}
        return [*map(self._troop, troops), *(self._ability(r) for r in self._design.rules if r.key in named)]

    def _moves(self) -> list[Text]:
        moves = self._design.moves
        return _true({Message(f"custom-card-{kind}", times=times or 0): times for kind, times in moves})

    def _units(self) -> list[Text]:
        design, title = self._design, self._names.title
        lines = {
            Message("custom-card-units", gap=self._stated(design.army.coherency)): design.units,
            Message("custom-card-strike-back"): design.fights.strike_back,
        }
        for unit in design.units:
            lines[Message("custom-card-tray", unit=title(unit.name))] = unit.tray
            own = listed(map(title, unit.rules))
            lines[Message("custom-card-unit-rules", unit=title(unit.name), rules=own)] = unit.rules
        return _true(lines)

    def _morale(self) -> list[Text]:
        morale, tested = self._design.morale, any(troop.morale for troop in self._design.troops)
        return [Message("custom-card-morale-test", share=morale.test_at, rout=morale.rout)] * tested

    def _wins(self, victory: Victory) -> list[Text]:
        near = self._stated(victory.hold_within)
        return _true(
            {
                Message("custom-card-last-standing"): victory.last_standing,
                Message("custom-card-points", near=near, points=victory.points or 0): victory.points,
                Message("custom-card-stay-held"): victory.stay_held,
                Message(
                    "custom-card-turns", turns=victory.turns or 0, scored=bool(victory.points)
                ): victory.turns,
            }
        )

    def _troop(self, troop: TroopType) -> Text:
        """Defence dice are rolled only against an opposed attack."""
        facts = {
            Message("custom-card-leads"): troop.leader,
            Message("custom-card-moves", move=self._stated(troop.move)): True,
            Message("custom-card-wounds", count=troop.wounds): troop.wounds > 1,
            Message("custom-card-defence", count=troop.defence): any(w.opposed for w in self._design.weapons),
            Message("custom-card-save", face=troop.save or 0): troop.save,
            Message("custom-card-morale", face=troop.morale or 0): troop.morale,
        }
        name = self._with_rules(self._names.label(troop.name), troop.rules)
        itself = Message("custom-card-troop", troop=name, facts=listed(_true(facts)))
        return joined([itself, *map(self._weapon, troop.attacks)])

    def _with_rules(self, name: Text, rules: Sequence[str], more: Sequence[Text] = ()) -> Text:
        notes = [*more, *map(self._names.title, rules)]
        return Message("custom-noted", what=name, notes=joined(notes, ", ")) if notes else name

    def _weapon(self, weapon: AttackType) -> Text:
        if weapon.needs:
            bands = [*sorted((band.range, band.needs) for band in weapon.bands), (weapon.range, weapon.needs)]
            needs = (
                Message("custom-card-band", face=face, range=self._stated(inches)) for inches, face in bands
            )
            how = Message("custom-card-needing", bands=listed(needs))
        else:
            how = Message("custom-card-opposed", range=self._stated(weapon.range))
        notes = {
            Message("custom-pierce", by=weapon.pierce): weapon.pierce,
            Message("custom-blast", figures=weapon.blast): weapon.blast > 1,
        }
        name = self._with_rules(self._names.label(weapon.name), weapon.rules, _true(notes))
        dice = notation(weapon.dice, weapon.sides)
        return Message("custom-card-weapon", weapon=name, dice=dice, how=how, damage=weapon.damage)

    def _ability(self, rule: Ability) -> Text:
        effects = (
            Message(f"ability-then-{key.replace('_', '-')}", by=self._signed(key, value))
            for key, value in rule.then
            if value != getattr(abilities.NO_EFFECT, key)
        )
        when: Text = Message(f"ability-when-{rule.when.replace('_', '-')}")
        if rule.if_ != Condition():
            when = Message("ability-if", when=when, conditions=self._condition(rule.if_))
        return Message("ability", name=self._names.title(rule.name), when=when, then=listed(effects))

    def _signed(self, key: str, value: float) -> Text:
        if key in ("ward", "heal", "points"):
            return str(value)
        return joined(
            ["+" if value > 0 else "-", self._stated(abs(value)) if key == "move" else str(abs(value))], ""
        )

    def _condition(self, condition: Condition) -> Text:
        def asked(key: str, value: str | float) -> Text:
            said: Text | bool = value if isinstance(value, str | bool) else self._stated(value)
            said = self._names.label(str(value)) if key in ("enemy", "near") else said
            return Message(f"ability-if-{key.replace('_', '-')}", value=said, near=self._stated(NEAR))

        parts = [asked(*each) for each in condition.asked]
        if choices := [*map(self._condition, condition.any)]:
            either = listed(choices, "or")
            parts.append(joined(["(", either, ")"], "") if parts and len(choices) > 1 else either)
        return listed(parts)


def _terrain(kind: str, effect: TerrainEffect) -> Text:
    facts = {
        Message("custom-card-cover", cover=effect.cover): effect.cover,
        Message("custom-card-shelter", by=effect.save): effect.save,
        Message("custom-card-height"): effect.height,
        Message("custom-card-slows", times=effect.slows): effect.slows > 1,
        Message("custom-card-blocks"): effect.blocks_sight,
    }
    return Message("custom-card-terrain", terrain=terrain_name(kind), facts=listed(_true(facts)))
