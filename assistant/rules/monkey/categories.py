"""What a figure visibly has, and the dice and the move that come of it."""

from collections.abc import Set
from enum import Enum, auto

from assistant.rules.core.options import Options
from assistant.rules.core.rules import Tag

MOUNTS = ("mounted", "fierce-mount", "winged-mount", "magical-mount", "armoured-mount", "two-footed-mount")
MOUNT_TAGS = frozenset(MOUNTS)
TAGS = (
    *(Tag(key, "body") for key in ("two-footed", "four-footed", "catapult")),
    *map(Tag, ("winged", "armed", "missile", "armoured", "magical", "medical", *MOUNTS)),
)


class Die(Enum):
    """What a die is rolled for."""

    FEET = auto()
    WINGS = auto()
    WEAPON = auto()
    ARMOUR = auto()
    MAGIC = auto()
    MOUNT = auto()
    FIERCE_MOUNT = auto()
    MOUNT_WINGS = auto()
    MOUNT_ARMOUR = auto()
    MOUNT_MAGIC = auto()
    CATAPULT = auto()
    CHARGE = auto()
    DAZED = auto()


def dice_of(tags: Set[str], options: Options, defending: bool = False) -> list[Die]:
    if "catapult" in tags:
        return [Die.CATAPULT]
    extra_wings = options["wings"] == "extra"
    wings_alone = "winged" in tags and not tags & {"two-footed", "four-footed"}
    has = {
        Die.FEET: not wings_alone,
        Die.WINGS: wings_alone or ("winged" in tags and extra_wings),
        Die.WEAPON: bool(tags & {"armed", "missile"}),
        Die.ARMOUR: "armoured" in tags and defending,
        Die.MAGIC: "magical" in tags,
        # The bonus for riding is the mount's own dice, or the author's knight would roll five.
        Die.MOUNT: bool(tags & MOUNT_TAGS),
        Die.FIERCE_MOUNT: "fierce-mount" in tags,
        Die.MOUNT_WINGS: "winged-mount" in tags and extra_wings,
        Die.MOUNT_ARMOUR: "armoured-mount" in tags and defending,
        Die.MOUNT_MAGIC: "magical-mount" in tags,
    }
    return [die for die, present in has.items() if present]


def flies(tags: Set[str]) -> bool:
    return ("winged-mount" if tags & MOUNT_TAGS else "winged") in tags and "catapult" not in tags


def hands_of(tags: Set[str], options: Options) -> float:
    """How far a figure moves, shoots and casts."""
    if "catapult" in tags:
        return float(options["catapult_move"])
    four_feet = "two-footed-mount" not in tags if tags & MOUNT_TAGS else "four-footed" in tags
    return 2 if four_feet or flies(tags) else 1
