"""From a weapon, its target, the ground and special rules to the dice that are rolled."""

from typing import NamedTuple

from assistant.rules.core.abilities import NO_EFFECT, Ability, Effect, effect_of
from assistant.rules.core.dice import TARGET, Roll
from assistant.rules.custom.contests import Body, Opposed, Volley
from assistant.rules.custom.design import AttackType, TroopType
from assistant.rules.custom.special import Party


class Edge(NamedTuple):
    """All that changes an attack."""

    hit: int = 0  # added to the attacker's roll
    save: int = 0  # and to the target's
    effect: Effect = NO_EFFECT  # for the rest
    die: int = 6  # of saves
    rules: tuple[Ability, ...] = ()


def edge_of(attackers: Party, troop: TroopType, weapon: AttackType, targets: Party) -> Edge:
    rules = (*attackers.rules("attack", (*troop.rules, *weapon.rules)), *targets.defences)
    effect, own, theirs = effect_of(rules), attackers.ground, targets.ground
    height = own.is_above(theirs) - (weapon.opposed and theirs.is_above(own))
    cover, shelter = (0, 0) if effect.ignore_cover else (theirs.cover, theirs.save)
    return Edge(height - cover + effect.hit, shelter + effect.save, effect, attackers.design.die, rules)


def body_of(wounds: int, save: int | None, weapon: AttackType, edge: Edge) -> Body:
    """A figure with no save needs one more than the die has, so cover can give it one."""
    needs = (save or edge.die + 1) + max(0, weapon.pierce + edge.effect.pierce) - edge.save
    damage = max(1, weapon.damage + edge.effect.damage)
    return Body(wounds, max(2, needs) if needs <= edge.die else None, damage, edge.effect.ward, edge.die)


def volley_of(weapon: AttackType, needs: int, target: Body, edge: Edge, figures: int = 1) -> Volley:
    """Of one figure. A blast hits no more than the `figures` that the target has."""
    effect, face = edge.effect, max(2, min(weapon.sides, needs - edge.hit))
    blast = max(1, min(figures, weapon.blast + effect.blast))
    return Volley(Roll(max(1, weapon.dice + effect.dice), weapon.sides, face), target, effect.reroll, blast)


def contest_of(
    weapon: AttackType,
    parties: tuple[TroopType, TroopType],
    wounds: tuple[int, int],
    inches: float,
    edge: Edge,
) -> Volley | Opposed:
    """Of one figure against another."""
    (attacker, target), (own, theirs) = parties, wounds
    struck = body_of(theirs, target.save, weapon, edge)
    if needs := weapon.needs_at(inches):
        return volley_of(weapon, needs, struck, edge)
    replies = (reply for reply in target.attacks if reply.opposed and inches <= reply.range)
    reply = max(replies, key=lambda each: each.damage, default=None)
    blow = Roll(max(1, weapon.dice + edge.effect.dice), weapon.sides)
    struck_back = body_of(own, attacker.save, reply, Edge(die=edge.die)) if reply else None
    return Opposed(blow, Roll(target.defence, weapon.sides, role=TARGET), edge.hit, struck, struck_back)
