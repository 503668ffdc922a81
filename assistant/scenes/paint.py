"""The colour and finish of a thing. Colours are linear blue, green and red, from 0 to 1."""

import colorsys
from dataclasses import dataclass

import numpy as np

from assistant.scenes.mesh import Array, Random, Slot


@dataclass(frozen=True, eq=False)
class Paint:
    palette: Array  # a colour for each slot
    gloss: float = 0.3
    bumps: float = 0  # sculpted detail, too fine for the mesh
    mottle: float = 0  # a wash and a dry brush
    daubs: float = 0  # patches of other colours
    grain: float = 25  # how many bumps to a figure's height
    own: bool = False  # a mesh's own colours are kept, and tinted by the palette's first
    picture: Array | None = None  # printed on its upper side, 8-bit


def any_colour(random: Random) -> Array:
    """Greys, browns and greens are commoner on tables than the rest."""
    family = random.random()
    if family < 0.25:
        return np.asarray(random.uniform(0.1, 0.95) ** 2 * random.uniform(0.9, 1.1, 3))
    hue = random.uniform(0.02, 0.14) if family < 0.48 else random.uniform(0, 0.4 if family < 0.62 else 1)
    red, green, blue = colorsys.hsv_to_rgb(hue, random.uniform(0.15, 0.92), random.uniform(0.2, 0.95))
    return np.square([blue, green, red])


def plastic(colour: Array, gloss: float = 0.3, bumps: float = 0) -> Paint:
    return Paint(np.tile(colour, (len(Slot), 1)), gloss, bumps)


def any_paint(random: Random, plain: float, has_own: bool = False, picture: Array | None = None) -> Paint:
    between = random.uniform
    palette = np.array([any_colour(random) for _ in Slot])
    if random.random() < 0.3:  # one scheme, in lighter and darker shades
        palette = 0.25 * palette + 0.75 * palette[0] * between(0.3, 1.6, (len(Slot), 1))
    if random.random() < 0.75:
        palette[Slot.SKIN] = np.array([between(0.15, 0.42), 0.5, 0.8]) * between(0.25, 1.1)
    if random.random() < 0.2:  # the yellow of brick people
        palette[Slot.SKIN] = np.array([0.02, between(0.45, 0.65), 0.9]) * between(0.7, 1)
    palette[Slot.METAL] = between(0.15, 0.7)
    palette[Slot.DARK] *= between(0.02, 0.3)
    own = has_own and random.random() < 0.7
    mottle, daubs = (
        between(0, 0.9) ** 1.5 * (random.random() < 0.65),
        random.random() * (random.random() < 0.35),
    )
    if own:
        palette[0], daubs = between(0.6, 1.3) * between(0.8, 1.2, 3), 0
    elif random.random() < plain:
        dark = palette[Slot.DARK].copy()
        palette[:], mottle, daubs = palette[0], mottle * between(0, 1) ** 2, 0
        palette[Slot.DARK] = dark if random.random() < 0.25 else palette[0]
    bumps = between(0, 0.75) ** 2
    return Paint(palette, random.random() ** 2, bumps, mottle, daubs, between(8, 30), own, picture)
