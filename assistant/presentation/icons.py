"""The pictures that stand for figures and actions. The page draws each one."""

from typing import Literal

Icon = Literal[
    "pawn", "sword", "spear", "bow", "shield", "horse", "wand", "heart", "paw", "fangs", "dragon",
    "wings", "catapult", "cannon", "rifle", "feet", "charge", "place", "target", "dice", "flag", "trophy",
    "fallen", "next", "tick", "cross", "plus", "swap", "ruler", "hand", "dazed", "stuck", "rest", "hill",
    "fort", "wood", "obstacle", "giant", "robot",
    "legs", "beast", "wheel", "axe", "quiver", "helmet", "sparkle", "kit", "horseshoe", "fierce-mount",
    "winged-mount", "magical-mount", "armoured-mount", "two-footed-mount",
    "clash", "arrow", "bolt", "burst", "boulder", "splash", "claws", "hammer", "rise", "bugle",
    "hourglass", "skip", "broom", "thumb", "star", "upright", "ring", "pin", "tap", "trail", "round", "bin",
    "one", "equal", "flat", "up", "down", "band", "crown", "chest", "objective",
]  # fmt: skip
