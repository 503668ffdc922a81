"""The fixed words of a game from a file, and its rules card."""

from collections.abc import Mapping
from enum import Enum
from typing import cast

from assistant.presentation.about import About, RollName, TagName
from assistant.presentation.icons import Icon
from assistant.presentation.wording import count, listed
from assistant.rules.custom.contests import Result
from assistant.rules.custom.design import NO_EFFECT, AttackType, Design, TerrainEffect, TroopType
from assistant.rules.custom.events import CustomWhy
from assistant.rules.custom.turns import ACTIONS

ORDERS = {
    "sides": "Each side in turn moves and attacks with all its figures.",
    "units": "Sides take turns to move and attack with one unit, until all have gone.",
    "actions": "Each side rolls for its actions. A figure's move takes one, and so does its attack.",
}
REASONS: Mapping[Enum, str] = {
    CustomWhy.NO_ENEMY: "At least two sides need figures on the table.",
    CustomWhy.TURN_BEGUN: "The turn has begun already.",
    CustomWhy.TURN_UNBEGUN: "Begin the turn first.",
    CustomWhy.OTHER_PHASE: "It is the time to {key}.",
    CustomWhy.UNIT_SPENT: "This unit has had its go.",
    CustomWhy.OTHER_UNIT: "Another unit is having its go.",
    CustomWhy.NO_ACTIONS: "{sides} has no actions left.",
    CustomWhy.ONE_ATTACK: "A figure has only one attack a turn.",
    CustomWhy.HAS_ATTACKED: "A figure that has attacked cannot then move.",
    CustomWhy.LONG_MOVE: "That counts as {distance}; it moves at most {limit}.",
    CustomWhy.UNARMED: "It has no such attack.",
    CustomWhy.OUT_OF_RANGE: "Too far: {distance}, and it reaches {limit}.",
    CustomWhy.NO_SIGHT: "The {key} blocks the line of sight.",
}


def about_of(design: Design) -> About:
    weapons = [weapon for troop in design.troops for weapon in troop.attacks]
    rolls = {weapon.key: RollName("the higher total wins", "attack") for weapon in weapons}
    return About(
        design.title,
        f"by {design.author}" if design.author else "a game of your own",
        design.summary,
        {},
        {troop.key: TagName(troop.name, troop.picture) for troop in design.troops},
        results={
            Result.TARGET_FALLS: "target falls",
            Result.TARGET_WOUNDED: "target wounded",
            Result.NO_HARM: "no harm",
            Result.ATTACKER_WOUNDED: "attacker wounded",
            Result.ATTACKER_FALLS: "attacker falls",
        },
        icon=design.troops[-1].picture,
        card=_card(design),
        rolls=rolls | {ACTIONS: RollName("that is how many actions you get")},
        badges={"wounded": "heart", "done": "rest"},
        tape=True,
    )


def _card(design: Design) -> tuple[tuple[Icon, str], ...]:
    turn, victory = design.turn, design.victory
    order = ORDERS.get(turn.order) or f"Each turn, all sides {', then '.join(turn.phases)}."
    wins = ["The last side standing wins."] * victory.last_standing
    if victory.points:
        near = (
            f"The most figures within {_inches(victory.hold_within)} of an objective score a point each turn"
        )
        wins.append(f"{near}, and {victory.points} win.")
    if victory.turns:
        wins.append(
            f"After {count(victory.turns, 'turn')}, the most {'points' if victory.points else 'figures'} win."
        )
    return (
        ("flag", f"{order} A figure has one attack a turn."),
        *((troop.picture, _troop(troop)) for troop in design.troops),
        *(
            (cast(Icon, kind), _terrain(kind, effect))
            for kind, effect in design.terrain
            if effect != NO_EFFECT
        ),
        ("trophy", " ".join(wins)),
    )


def _inches(inches: float) -> str:
    return f"{inches:g} {'inch' if inches == 1 else 'inches'}"


def _troop(troop: TroopType) -> str:
    facts = [f"moves {_inches(troop.move)}", *[f"has {troop.wounds} wounds"] * (troop.wounds > 1)]
    facts += [f"saves on {troop.save}"] * bool(troop.save)
    return " ".join([f"{troop.name} {listed(facts)}.", *map(_weapon, troop.attacks)])


def _weapon(weapon: AttackType) -> str:
    bands = [*sorted((band.range, band.needs) for band in weapon.bands), (weapon.range, weapon.needs)]
    needs = listed([f"{needs} within {_inches(inches)}" for inches, needs in bands])
    how = f"opposed, within {_inches(weapon.range)}" if weapon.opposed else f"needing {needs}"
    damage = f", for {weapon.damage} wounds" * (weapon.damage > 1)
    return f"{weapon.name}: {weapon.dice}d{weapon.sides} {how}{damage}."


def _terrain(kind: str, effect: TerrainEffect) -> str:
    facts = {
        f"gives {effect.cover} cover": effect.cover,
        "gives the higher figure an edge of 1": effect.height,
        f"makes each inch count as {effect.slows:g}": effect.slows > 1,
        "blocks the line of sight": effect.blocks_sight,
    }
    return f"Each {kind} {listed([fact for fact, holds in facts.items() if holds])}."
