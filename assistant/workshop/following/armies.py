"""Armies of a few moulds each, in designs that no network was trained on."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from assistant.scenes.generator import FIGURE_MM
from assistant.scenes.mesh import Array, Random, solid_of
from assistant.scenes.paint import Paint, any_colour, any_paint, plastic
from assistant.scenes.people import on_thin_base, person
from assistant.scenes.shapes import LARGE, STRANGERS, Shape, sculpt
from assistant.scenes.wargames import livery

FIRST_DESIGN = 10_000  # training uses lower numbers
SOLDIERS = ("soldier", "miniature", "miniature", "miniature", "giant", "winged", "doll")
TOY_BOX = (*STRANGERS, "brick person", "action figure", "beast", "dinosaur", "rider", "peg doll")
FAMILIES = {
    "soldiers": SOLDIERS,
    "army men": ("soldier",),
    "toy box": TOY_BOX,
    "chess": ("chessman",),
    "miniatures": ("warrior", "warrior", "ranker", "miniature"),
    "meeples": ("meeple", "rounded meeple"),
    "pawns": ("ludo pawn", "cone pawn"),
    "counters": ("token", "brick"),  # nobody's idea of a figure, until one is tapped
}


class Mould(NamedTuple):
    shape: Shape
    paint: Paint
    scale: float
    rarity: float = 0  # the chance that another is taken in its place


def _warped(shape: Shape, random: Random) -> Shape:
    """Hunched, swollen and twisted above its base, like the work of another sculptor."""
    solid, (x, y, z) = shape.solid, shape.solid.vertices.T
    high = np.clip(z - 0.12, 0, None)
    swell = 1 + random.uniform(0, 0.9) * np.sin(np.clip(high * random.uniform(2.5, 5), 0, np.pi))
    flat = (x + 1j * y) * swell * np.exp(1j * high * random.normal()) + high**2 * random.normal() * 0.35
    vertices = np.column_stack([flat.real, flat.imag, z - high * random.uniform(0, 0.25)])
    return replace(shape, solid=solid_of(vertices, solid.faces, solid.slots, solid.smooth))


def any_army(random: Random, family: str, ground: Array) -> list[Mould]:
    """`ground` is the table's colour, which one army in five has too."""
    camouflage, gloss, kinds = random.random(), random.random(), FAMILIES[family]
    colour = ground * random.uniform(0.5, 1.3) if camouflage < 0.2 else any_colour(random)
    if camouflage > (0.4 if family == "chess" else 0.85):
        colour = random.choice([0.015, 0.75]) * random.uniform(0.8, 1.15, 3)
    painted = family in ("soldiers", "toy box") and random.random() < 0.35
    one_plastic = plastic(colour, gloss, random.uniform(0, 0.4) * (family == "soldiers"))
    base = random.integers(100) if family == "army men" else 0
    moulds, scheme = [], livery(random) if family == "miniatures" else one_plastic
    for _ in range(1 if family in ("meeples", "pawns", "counters") else random.integers(3, 6)):
        shape = sculpt(str(random.choice(kinds)), FIRST_DESIGN + int(random.integers(100_000)))
        if family == "army men":  # of one build and stance, so that little but the weapon differs
            shape = Shape.standing(
                on_thin_base(person(random, 1.15, "upright"), np.random.default_rng(base)).solid(), 1
            )
        if family == "soldiers" and random.random() < 0.6:
            shape = _warped(shape, random)
        paint = any_paint(random, 0) if painted else scheme
        size = {"chess": 1.4, "counters": 1.1}.get(family, 1) * random.uniform(0.9, 1.12)
        moulds.append(Mould(shape, paint, FIGURE_MM * size))
    if family == "miniatures" and random.random() < 0.6:
        monster = sculpt(str(random.choice(list(LARGE))), FIRST_DESIGN + int(random.integers(100_000)))
        size = max(1, random.uniform(1.8, 2.8) / np.ptp(monster.solid.vertices, axis=0).max())
        moulds.append(Mould(monster, livery(random), FIGURE_MM * size, rarity=0.85))
    return moulds
