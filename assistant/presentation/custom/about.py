"""The fixed words of a game from a file, and its rules card."""

from collections.abc import Iterator
from functools import reduce
from typing import cast

from assistant.language import Message, Text, joined, listed
from assistant.presentation.about import About, RollName, TagName
from assistant.presentation.custom.names import Names
from assistant.presentation.icons import Icon
from assistant.presentation.lengths import Ruler
from assistant.presentation.phrases import notation, terrain_name
from assistant.presentation.prompts import Rule
from assistant.rules.custom.design import NO_EFFECT, AttackType, Design, TerrainEffect, TroopType, Victory
from assistant.rules.custom.turns import ACTIONS


def about_of(design: Design, names: Names) -> About:
    attack = RollName(Message("handful-higher-total-wins"), Message("noun-attack"))
    rolls = {weapon.key: attack for weapon in design.weapons}
    return About(
        "custom",
        *names.heading(design),
        tags={troop.key: TagName(names.label(troop.name), troop.picture) for troop in design.troops},
        icon=design.troops[-1].picture,
        rolls=rolls | {ACTIONS: RollName(Message("handful-so-many-actions"))},
        tape=True,
    )


def card_of(design: Design, names: Names, ruler: Ruler) -> Iterator[Rule]:
    each = (Message(f"custom-phase-{phase}") for phase in design.turn.phases)
    phases = reduce(lambda first, then: Message("words-then", first=first, then=then), each)
    order = Message(f"custom-order-{design.turn.order}", phases=phases)
    yield Rule("flag", joined([order, Message("custom-card-one-attack")]))
    opposed = any(weapon.opposed for weapon in design.weapons)
    for troop in design.troops:
        weapons = (_weapon(weapon, names, ruler) for weapon in troop.attacks)
        yield Rule(troop.picture, joined([_troop(troop, names, ruler, opposed), *weapons]))
    for kind, effect in design.terrain:
        if effect != NO_EFFECT:
            yield Rule(cast(Icon, kind), _terrain(kind, effect))
    yield Rule("trophy", joined(_wins(design.victory, ruler)))


def _wins(victory: Victory, ruler: Ruler) -> Iterator[Text]:
    if victory.last_standing:
        yield Message("custom-card-last-standing")
    if victory.points:
        yield Message("custom-card-points", near=ruler.stated(victory.hold_within), points=victory.points)
    if victory.turns:
        yield Message("custom-card-turns", turns=victory.turns, scored=bool(victory.points))


def _troop(troop: TroopType, names: Names, ruler: Ruler, opposed: bool) -> Text:
    """Defence dice are rolled only against an `opposed` attack."""
    facts = {
        Message("custom-card-moves", move=ruler.stated(troop.move)): True,
        Message("custom-card-wounds", count=troop.wounds): troop.wounds > 1,
        Message("custom-card-defence", count=troop.defence): opposed,
        Message("custom-card-save", face=troop.save or 0): troop.save,
    }
    true = listed(fact for fact, holds in facts.items() if holds)
    return Message("custom-card-troop", troop=names.label(troop.name), facts=true)


def _weapon(weapon: AttackType, names: Names, ruler: Ruler) -> Text:
    if weapon.needs:
        bands = [*sorted((band.range, band.needs) for band in weapon.bands), (weapon.range, weapon.needs)]
        needs = (Message("custom-card-band", face=face, range=ruler.stated(inches)) for inches, face in bands)
        how = Message("custom-card-needing", bands=listed(needs))
    else:
        how = Message("custom-card-opposed", range=ruler.stated(weapon.range))
    name, dice = names.label(weapon.name), notation(weapon.dice, weapon.sides)
    return Message("custom-card-weapon", weapon=name, dice=dice, how=how, damage=weapon.damage)


def _terrain(kind: str, effect: TerrainEffect) -> Text:
    facts = {
        Message("custom-card-cover", cover=effect.cover): effect.cover,
        Message("custom-card-height"): effect.height,
        Message("custom-card-slows", times=effect.slows): effect.slows > 1,
        Message("custom-card-blocks"): effect.blocks_sight,
    }
    true = listed(fact for fact, holds in facts.items() if holds)
    return Message("custom-card-terrain", terrain=terrain_name(kind), facts=true)
