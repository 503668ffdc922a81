"""The pictures that stand for figures and actions. The page draws each one."""

from typing import Literal

Icon = Literal[
    "pawn", "sword", "spear", "bow", "shield", "horse", "wand", "heart", "paw", "fangs", "dragon",
    "wings", "catapult", "cannon", "rifle", "feet", "charge", "place", "target", "dice", "flag", "trophy",
    "fallen", "next", "tick", "cross", "plus", "swap", "ruler", "hand", "dazed", "stuck", "rest", "hill",
    "fort", "wood", "obstacle", "giant", "robot",
]  # fmt: skip
