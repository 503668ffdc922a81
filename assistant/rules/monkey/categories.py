"""What a figure visibly has, and the dice and the move that come of it."""

from collections.abc import Set

from assistant.rules.core.game import Tag
from assistant.rules.core.options import Options

TAGS = (
    Tag("two-footed", "Two feet", group="body"),
    Tag("four-footed", "Four feet", "🐾", "body"),
    Tag("catapult", "Catapult", "☄️", "body"),
    Tag("winged", "Wings", "🦋"),
    Tag("armed", "Weapon or claws", "⚔️"),
    Tag("missile", "Bow or gun", "🏹"),
    Tag("armoured", "Armour", "🛡️"),
    Tag("magical", "Magical", "✨"),
    Tag("medical", "Medic", "🩹"),
    Tag("mounted", "Rides", "🐴"),
    Tag("fierce-mount", "Fierce mount", "🐯"),
    Tag("winged-mount", "Winged mount"),
    Tag("magical-mount", "Magical mount"),
    Tag("armoured-mount", "Armoured mount"),
    Tag("two-footed-mount", "Two-footed mount"),
)
MOUNT_TAGS = frozenset(tag.key for tag in TAGS if "mount" in tag.key)

PRESETS = {
    label: frozenset(tags.split())
    for label, tags in {
        "🚶 Walker": "two-footed",
        "⚔️ Warrior": "two-footed armed",
        "🛡️ In armour": "two-footed armed armoured",
        "🏹 Archer": "two-footed armed missile",
        "🏇 Knight": "two-footed armed mounted",
        "🧚 Fairy": "two-footed armed magical",  # the author's has a wand, and no die for wings
        "🩹 Medic": "two-footed medical",
        "🐴 Animal": "four-footed",
        "🐯 Predator": "four-footed armed",
        "🐉 Dragon": "four-footed winged armed",
        "☄️ Catapult": "catapult",
    }.items()
}


def noun(tags: Set[str]) -> str:
    if "catapult" in tags:
        return "catapult"
    if tags & MOUNT_TAGS:
        return "knight" if "armed" in tags else "rider"
    if "four-footed" in tags:
        return ("dragon" if "winged" in tags else "predator") if "armed" in tags else "animal"
    nouns = {"magical": "fairy", "medical": "medic", "missile": "archer", "armed": "warrior"}
    return next((word for tag, word in nouns.items() if tag in tags), "walker")


def dice_of(tags: Set[str], options: Options, defending: bool = False) -> list[str]:
    """What each of a figure's dice is for."""
    if "catapult" in tags:
        return ["catapult"]
    extra_wings = options["wings"] == "extra"
    wings_alone = "winged" in tags and not tags & {"two-footed", "four-footed"}
    has = {
        "feet": not wings_alone,
        "wings": wings_alone or ("winged" in tags and extra_wings),
        "weapon": bool(tags & {"armed", "missile"}),
        "armour": "armoured" in tags and defending,
        "magic": "magical" in tags,
        # The bonus for riding is the mount's own dice, or the author's knight would roll five.
        "mount": bool(tags & MOUNT_TAGS),
        "fierce mount": "fierce-mount" in tags,
        "mount's wings": "winged-mount" in tags and extra_wings,
        "mount's armour": "armoured-mount" in tags and defending,
        "mount's magic": "magical-mount" in tags,
    }
    return [reason for reason, present in has.items() if present]


def flies(tags: Set[str]) -> bool:
    return ("winged-mount" if tags & MOUNT_TAGS else "winged") in tags and "catapult" not in tags


def hands_of(tags: Set[str], options: Options) -> float:
    """How far a figure moves, shoots and casts."""
    if "catapult" in tags:
        return float(options["catapult_move"])
    four_feet = "two-footed-mount" not in tags if tags & MOUNT_TAGS else "four-footed" in tags
    return 2 if four_feet or flies(tags) else 1
