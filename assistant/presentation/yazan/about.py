"""The fixed words of Yazan's rules."""

from collections.abc import Mapping
from enum import Enum

from assistant.presentation.about import About, OptionName, RollName, TagName
from assistant.rules.yazan.contests import Result
from assistant.rules.yazan.events import YazanWhy

ABOUT = About(
    "Yazan's Simple Rules for Land Miniatures",
    "from The Dietz Foundation, for personal and classroom use",
    "Infantry, cavalry and guns, in units. Each moves, charges or fires; stop whenever you like.",
    options={
        "units": OptionName(
            "A new unit is", {"groups": "Like figures within an inch", "single": "Each figure"}
        ),
        "guns": OptionName("Guns fire", {"plain": "Like infantry", "better": "Hitting on 3, as in melee"}),
        "melee": OptionName(
            "A melee is rolled", {"rounds": "Once in each side's turn", "finish": "To the finish"}
        ),
        "after_charge": OptionName(
            "Chargers go back", {"return": "After one exchange", "fight_on": "When the melee is over"}
        ),
        "defenceless": OptionName(
            "A unit that charged cannot defend in",
            {
                "before": "The enemy turn before its lost one",
                "after": "The enemy turn after its lost one",
                "both": "Both",
            },
        ),
        "minutes": OptionName("Minutes to play (0 is no limit)"),
    },
    tags={
        "infantry": TagName("Infantry", "rifle"),
        "cavalry": TagName("Cavalry", "horse"),
        "gun": TagName("Gun", "cannon"),
    },
    icon="cannon",
    card=(
        ("flag", "Sides take turns. Each unit moves, charges or fires."),
        ("feet", "Guns move 2 inches, infantry 4 and cavalry 12."),
        ("rifle", "Fire reaches 6 inches. Each figure rolls a die, and a 5 or 6 takes an enemy off."),
        ("sword", "Units that touch fight. Infantry need 6, cavalry 4 and guns 3."),
        (
            "charge",
            "A charge goes twice as far. Defenders roll first, survivors twice, and then lose a turn.",
        ),
        ("hill", "From a hill or a fort, fire needs only 4, and a fight gets two more dice."),
    ),
    rolls={"fire": RollName("", "volley"), "melee": RollName("", "melee")},
    badges={
        "charging": "charge",
        "loses a turn": "rest",
        "no defence": "dazed",
        "in melee": "sword",
        "fired": "tick",
    },
    results={
        Result.ALL_MISS: "all miss",
        Result.SOME_HIT: "some hit",
        Result.NO_LOSSES: "no losses",
        Result.EQUAL_LOSSES: "equal losses",
        Result.TARGET_LOSES_MORE: "target loses more",
        Result.ATTACKER_LOSES_MORE: "attacker loses more",
        Result.ATTACKER_WINS: "attacker wins",
        Result.TARGET_WINS: "target wins",
        Result.BOTH_GONE: "both gone",
    },
)

REASONS: Mapping[Enum, str] = {
    YazanWhy.FIRST_SETTLED: "Who goes first has been settled.",
    YazanWhy.FIRST_UNSETTLED: "Settle who goes first.",
    YazanWhy.MIXED_UNIT: "A unit is figures of one side and one type.",
    YazanWhy.UNITS_FIXED: "Units are fixed once they are in play.",
    YazanWhy.OWN_UNIT: "A unit cannot attack itself.",
    YazanWhy.UNIT_GONE: "The unit is already gone.",
    YazanWhy.LOST_TURN: "This unit charged, so it loses this turn.",
    YazanWhy.ENGAGED: "This unit is in a melee until one side is gone.",
    YazanWhy.ONE_THING: "A unit only moves, charges or fires, once a turn.",
    YazanWhy.LONG_MOVE: "That is {distance}; even in a charge, {key} goes only {limit}.",
    YazanWhy.LONG_HAUL: "That is {distance}; a gun moves {limit}.",
    YazanWhy.GUNS_CANNOT_CHARGE: "Guns cannot charge.",
    YazanWhy.NOT_TOUCHING: "A melee starts when a unit is moved to touch an enemy.",
    YazanWhy.CHARGING: "This unit is charging.",
    YazanWhy.BOTH_FOUGHT: "Both units have fought this turn.",
    YazanWhy.WERE_TOUCHING: "They were already touching: that is a melee.",
    YazanWhy.LONG_CHARGE: "Too far: {distance}, and it charges {limit}.",
    YazanWhy.CAVALRY_CANNOT_FIRE: "Cavalry cannot fire.",
    YazanWhy.MOVED: "A unit that moves or charges cannot also fire.",
    YazanWhy.ARE_TOUCHING: "They are touching: that is a melee.",
    YazanWhy.OUT_OF_RANGE: "Too far: {distance}, and fire reaches {limit}.",
    YazanWhy.REINFORCED_OUT_OF_TURN: "Reinforcements come on in their own turn. It is {sides}'s turn.",
    YazanWhy.REINFORCED_INLAND: "Reinforcements come on at an edge of the table.",
    YazanWhy.REINFORCED_IN_CONTACT: "Reinforcements may not come on touching an enemy.",
}
