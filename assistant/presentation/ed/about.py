"""The fixed words of Ed's game."""

from collections.abc import Mapping
from enum import Enum

from assistant.presentation.about import About, OptionName, RollName, TagName
from assistant.rules.ed.contests import TRIPS_ON, Result
from assistant.rules.ed.events import EdWhy

ABOUT = About(
    "Ed's Plastic Warrior Skirmish Game",
    "by Edward Golupski and Donald Hosford",
    "Swords, spears and bows. Everyone moves, shoots and fights; the last side standing wins.",
    options={
        "initiative": OptionName(
            "Who goes first", {"roll": "Highest d6", "choose": "We choose", "rotate": "Take turns"}
        ),
        "arrows": OptionName(
            "Arrows fly",
            {"in_order": "One side at a time", "simultaneous": "All at once: the hit still shoot back"},
        ),
        "melee_tie": OptionName("A tied melee", {"nobody": "Nobody falls", "reroll": "Roll again"}),
        "outnumbered": OptionName(
            "An outnumbered figure rolls",
            {"afresh": "Against each attacker", "one_roll": "Once for all attackers"},
        ),
        "first_attacker": OptionName(
            "Of several attackers, the one at risk is",
            {"declared": "The first declared", "reachable": "The first that the target can reach"},
        ),
        "trip": OptionName("Who can trip", {"lone": "A lone figure", "everyone": "Anyone", "off": "Nobody"}),
        "lone_radius": OptionName("Lone means no friend within", inches=True),
    },
    tags={"bow": TagName("Archer", "bow"), "spear": TagName("Spearman", "spear")},
    icon="bow",
    card=(
        ("dice", "Each turn, roll to see who goes first."),
        ("feet", "Each side moves any of its figures up to 6 inches."),
        ("bow", "Archers shoot. They need 3, 4, 5 or 6, at up to 6, 12, 18 or 24 inches."),
        ("sword", "Figures within an inch fight. Each rolls a ten-sided die, and the lower falls."),
        ("spear", "A spear reaches an inch and a half, where no sword can strike back."),
        ("trophy", "The fallen stay where they drop. The last side standing wins."),
    ),
    rolls={
        "arrow": RollName("see if it hits", "arrow"),
        "melee": RollName("the higher wins", "fight"),
        "trip": RollName(f"{TRIPS_ON} or more trips", "trip"),
    },
    badges={"hit": "target"},
    results={
        Result.HIT: "hit",
        Result.MISS: "miss",
        Result.TARGET_FALLS: "target falls",
        Result.ATTACKER_FALLS: "attacker falls",
        Result.NOBODY_FALLS: "nobody falls",
        Result.TRIPS: "trips",
        Result.STAYS_UP: "stays up",
    },
)

REASONS: Mapping[Enum, str] = {
    EdWhy.NO_ENEMY: "At least two sides need figures on the table.",
    EdWhy.INITIATIVE_SETTLED: "Who goes first has been settled for this turn.",
    EdWhy.OUT_OF_STEP: "A turn goes in order: everyone moves, then arrows fly, then comes the melee.",
    EdWhy.OTHERS_ATTACK: "It is {sides}'s go to attack.",
    EdWhy.ONE_ATTACK: "A figure has only one attack a turn.",
    EdWhy.NO_BOW: "Only an archer can shoot.",
    EdWhy.OUT_OF_REACH: "Too far: {distance}, and it reaches {limit}.",
    EdWhy.NOT_ATTACKING: "It is not the time for attacks.",
    EdWhy.MOVING_OVER: "The time for moving is over until the next turn.",
    EdWhy.OTHERS_MOVE: "It is {sides}'s go to move.",
    EdWhy.LONG_MOVE: "That is {distance}; a figure moves at most {limit}.",
    EdWhy.NOT_MOVING: "Nobody is moving just now.",
    EdWhy.NO_SUCH_TRIP: "That figure has no trip check to make.",
    EdWhy.NO_WAY_ROUND: "It could not have gone round and ended there within its move.",
    EdWhy.NO_TRIPS: "There are no trip checks to make.",
}
