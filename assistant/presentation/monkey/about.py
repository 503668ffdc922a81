"""The fixed words of The Monkey's Rules."""

from collections.abc import Mapping
from enum import Enum

from assistant.presentation.about import About, OptionName, RollName, TagName
from assistant.rules.core.state import MAX_SIDES
from assistant.rules.monkey import catapults
from assistant.rules.monkey.attacks import MAX_WORDS
from assistant.rules.monkey.categories import Die
from assistant.rules.monkey.contests import KINDS, Result
from assistant.rules.monkey.events import MonkeyWhy
from assistant.rules.monkey.turn import RollRound

PRESETS = {
    "Walker": "two-footed",
    "Warrior": "two-footed armed",
    "In armour": "two-footed armed armoured",
    "Archer": "two-footed armed missile",
    "Knight": "two-footed armed mounted",
    "Fairy": "two-footed armed magical",  # the author's has a wand, and no die for wings
    "Medic": "two-footed medical",
    "Animal": "four-footed",
    "Predator": "four-footed armed",
    "Dragon": "four-footed winged armed",
    "Catapult": "catapult",
}

ABOUT = About(
    "The Monkey's Rules",
    "written for a parent and daughter by an author who is not named",
    "Knights, fairies and dragons, measured in hands. Whatever a toy has gives it dice.",
    options={
        "hand": OptionName("A hand, from wrist to index finger", inches=True),
        **{
            f"hand_{n}": OptionName(f"Player {n}'s own hand (0 shares that one)", inches=True)
            for n in range(1, MAX_SIDES + 1)
        },
        "wings": OptionName(
            "Wings give", {"extra": "A die as well as feet", "instead": "No die on top of feet"}
        ),
        "ties": OptionName("A tied roll", {"nobody": "Nobody loses", "reroll": "Roll again"}),
        "after_placing": OptionName(
            "A figure just placed", {"nothing": "Waits", "one_more": "May act once more"}
        ),
        "ranges": OptionName(
            "Distances", {"hidden": "Hidden until a charge is declared", "shown": "Always shown"}
        ),
        "revival": OptionName(
            "A revival is resisted with",
            {
                "dice": "Twice as many dice as the patient's",
                "total": "The patient's dice, with the total doubled",
                "plain": "The patient's dice, undoubled (kinder)",
            },
        ),
        "revival_range": OptionName("A reviver must be", {"touching": "Touching", "move": "Within its move"}),
        "catapult_hit": OptionName("A catapult is on target with a d6 of at least"),
        "catapult_drift": OptionName("Otherwise it drifts, in hands for each pip of a d6"),
        "catapult_blast": OptionName("It fells everyone within this many hands"),
        "catapult_range": OptionName("It reaches this many hands (0 is anywhere)"),
        "catapult_move": OptionName("It moves this many hands"),
    },
    tags={
        "two-footed": TagName("Two feet", "feet"),
        "four-footed": TagName("Four feet", "paw"),
        "catapult": TagName("Catapult", "catapult"),
        "winged": TagName("Wings", "wings"),
        "armed": TagName("Weapon or claws", "sword"),
        "missile": TagName("Bow or gun", "bow"),
        "armoured": TagName("Armour", "shield"),
        "magical": TagName("Magical", "wand"),
        "medical": TagName("Medic", "heart"),
        "mounted": TagName("Rides", "horse"),
        "fierce-mount": TagName("Fierce mount", "fangs"),
        "winged-mount": TagName("Winged mount"),
        "magical-mount": TagName("Magical mount"),
        "armoured-mount": TagName("Armoured mount"),
        "two-footed-mount": TagName("Two-footed mount"),
    },
    presets={label: frozenset(tags.split()) for label, tags in PRESETS.items()},
    results={
        Result.TARGET_FALLS: "target falls",
        Result.ATTACKER_FALLS: "attacker falls",
        Result.TIE: "tie",
        Result.NOBODY_FALLS: "nobody falls",
        Result.SHOOTER_BARRED: "shooter barred",
        Result.CASTER_DAZED: "caster dazed",
        Result.REVIVED: "revived",
        Result.STAYS_DOWN: "stays down",
        Result.ON_TARGET: "on target",
        Result.DRIFTS: "drifts",
    },
    units="hands",
    icon="dragon",
    card=(
        ("dice", "Everyone rolls a die. That is how many things you may do, and the highest goes first."),
        ("place", "Bring a toy on at your end of the table."),
        ("hand", "Move a toy one hand, or two if it has four feet or wings."),
        ("sword", "Fight. Feet, a weapon, magic and a mount each give a die, and the lower total falls."),
        ("charge", "Charge for one more die. No measuring first: if you fall short, you are stuck."),
        ("wand", "Shoot or cast a spell as far as you can move. Magic and medics revive the fallen."),
    ),
    rolls={
        **dict.fromkeys(KINDS, RollName("the higher total wins")),
        RollRound.name: RollName("that is how many actions you get"),
        catapults.AIM: RollName("a high one is on target"),
        catapults.DRIFT: RollName("that is how far it drifts"),
    },
    badges={"dazed": "dazed", "cannot shoot": "cross", "stuck": "stuck", "done": "rest"},
)

DICE = {
    Die.FEET: "feet",
    Die.WINGS: "wings",
    Die.WEAPON: "weapon",
    Die.ARMOUR: "armour",
    Die.MAGIC: "magic",
    Die.MOUNT: "mount",
    Die.FIERCE_MOUNT: "fierce mount",
    Die.MOUNT_WINGS: "mount's wings",
    Die.MOUNT_ARMOUR: "mount's armour",
    Die.MOUNT_MAGIC: "mount's magic",
    Die.CATAPULT: "catapult",
    Die.CHARGE: "charge",
    Die.DAZED: "dazed",
}

REASONS: Mapping[Enum, str] = {
    MonkeyWhy.ROUND_UNFINISHED: "Everyone must have a turn before the next roll.",
    MonkeyWhy.NOBODYS_TURN: "It is nobody's turn: roll for the next round.",
    MonkeyWhy.ROUND_UNROLLED: "Roll for the round first.",
    MonkeyWhy.DAZED: "A dazed caster can do nothing until its next turn is over.",
    MonkeyWhy.STUCK: "Its charge fell short, so it is stuck until its next turn.",
    MonkeyWhy.JUST_PLACED: "A figure does nothing more in the turn that it is placed (our ruling).",
    MonkeyWhy.CATAPULT_SPENT: "A catapult moves or fires only once a turn.",
    MonkeyWhy.FIGURE_SPENT: "No figure takes more than two actions in a turn.",
    MonkeyWhy.TOO_FEW_ACTIONS: "{sides} has too few actions left.",
    MonkeyWhy.NO_ACTIONS: "{sides} has no actions left.",
    MonkeyWhy.END_FIXED: "A side keeps its end once it has figures on the table.",
    MonkeyWhy.OUTSIDE_ZONE: "A figure is placed within {limit} of its own end.",
    MonkeyWhy.LONG_MOVE: "That is {distance}; it can go {limit} now.",
    MonkeyWhy.IN_OBSTACLE: "Only a figure with wings can stop inside an obstacle.",
    MonkeyWhy.NO_WAY: "There is no way through to there without wings.",
    MonkeyWhy.NO_PATIENT: "It takes a standing figure to revive a fallen one.",
    MonkeyWhy.CATAPULT_ONLY_FIRES: "A catapult only moves or fires.",
    MonkeyWhy.NO_CATAPULT: "Only a catapult that stands on the table can fire.",
    MonkeyWhy.NO_MISSILE: "Only a figure with a bow, a gun or the like can shoot.",
    MonkeyWhy.NO_MAGIC: "Only a magical figure can cast a spell.",
    MonkeyWhy.NO_HEALER: "Only a magical or medical figure can revive.",
    MonkeyWhy.BARRED: "It lost a shot, so it cannot shoot for two turns.",
    MonkeyWhy.ALREADY_TOUCHING: "They are already touching: fight instead.",
    MonkeyWhy.NOT_TOUCHING: "To {key}, they must be touching (our ruling).",
    MonkeyWhy.OUT_OF_REACH: "Too far: it reaches {limit}.",
    MonkeyWhy.LONG_SPELL: f"A spell can have at most {MAX_WORDS} characters.",
}
