"""The fixed words of The Monkey's Rules."""

from collections.abc import Mapping

from assistant.language import Message
from assistant.presentation.about import About, RollName, TagName, TagQuestion
from assistant.presentation.icons import Icon
from assistant.presentation.phrases import slug
from assistant.presentation.prompts import Badge
from assistant.rules.core.state import MAX_SIDES
from assistant.rules.monkey import catapults
from assistant.rules.monkey.categories import Die
from assistant.rules.monkey.contests import KINDS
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
TAGS: Mapping[str, Icon] = {
    "two-footed": "legs",
    "four-footed": "beast",
    "catapult": "wheel",
    "winged": "wings",
    "armed": "axe",
    "missile": "quiver",
    "armoured": "helmet",
    "magical": "sparkle",
    "medical": "kit",
    "mounted": "horseshoe",
    "fierce-mount": "fierce-mount",
    "winged-mount": "winged-mount",
    "magical-mount": "magical-mount",
    "armoured-mount": "armoured-mount",
    "two-footed-mount": "two-footed-mount",
}

# What set-up asks about every toy box, and what few of them hold.
ASKED = "four-footed", "winged", "mounted", "armed", "missile", "magical"
SELDOM = "armoured", "medical", "catapult"

ABOUT = About(
    "monkey",
    Message("monkey-title"),
    Message("monkey-credit"),
    Message("monkey-summary"),
    lengths=("hand", *(f"hand_{n}" for n in range(1, MAX_SIDES + 1))),
    tags={tag: TagName(Message(f"monkey-tag-{tag}"), icon) for tag, icon in TAGS.items()},
    presets={Message(f"monkey-preset-{slug(key)}"): frozenset(tags.split()) for key, tags in PRESETS.items()},
    questions=tuple(
        TagQuestion(tag, Message(f"setup-which-{tag}"), tag in ASKED) for tag in (*ASKED, *SELDOM)
    ),
    units="hands",
    icon="dragon",
    rolls={
        **dict.fromkeys(KINDS, RollName(Message("handful-higher-total-wins"))),
        RollRound.name: RollName(Message("handful-so-many-actions")),
        catapults.AIM: RollName(Message("monkey-needs-aim")),
        catapults.DRIFT: RollName(Message("monkey-needs-drift")),
    },
)

DICE = {die: Message(f"monkey-die-{slug(die)}") for die in Die}
TO_PLACE = Badge(Message("monkey-badge-to-place"))
DAZED = Badge(Message("monkey-badge-dazed"), "dazed")
BARRED = Badge(Message("monkey-badge-barred"), "cross")
STUCK = Badge(Message("monkey-badge-stuck"), "stuck")
