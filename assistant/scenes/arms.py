"""A player's arm, in millimetres: the fingertips are at the origin, and the shoulder is far along +x."""

import math

import numpy as np

from assistant.scenes.mesh import Mesh, Random, Slot, xyz
from assistant.scenes.paint import Paint, any_colour
from assistant.scenes.shapes import Shape


def any_arm(random: Random) -> tuple[Shape, Paint]:
    """Bare or sleeved, of any skin tone, and pinching or spread."""
    between, mesh = random.uniform, Mesh()
    knuckles, wrist, elbow = xyz(60, 0, 75), xyz(135, 8, 100), xyz(380, between(-60, 60), 190)
    spread = between(0.3, 1.3)
    for out in (-1.5, -0.5, 0.5, 1.5):
        root, joint = knuckles + xyz(0, 18 * out, 0), xyz(22, (12 + 12 * spread) * out, 68)
        mesh.limb(root, joint, 9.5, 8.5, Slot.SKIN)
        mesh.limb(joint, xyz(between(-15, 8), 24 * spread * out, 40), 8.5, 7, Slot.SKIN)
    mesh.limb(wrist + xyz(-25, -25, -10), xyz(30, -30 - 25 * spread, 45), 14, 8, Slot.SKIN)
    mesh.limb(knuckles + xyz(15, 0, 0), wrist, 30, 24, Slot.SKIN, (0.5, 1.3))
    mesh.limb(wrist, elbow, 26, 38, Slot.SKIN)
    mesh.limb(elbow, elbow + xyz(700, 0, 60), 42, 48, Slot.BODY)
    if random.random() < 0.65:
        mesh.limb(wrist + xyz(between(25, 90), 0, 15), elbow, 36, 46, Slot.BODY)
    palette = np.tile(any_colour(random), (len(Slot), 1))
    palette[Slot.SKIN] = np.array([between(0.25, 0.55), between(0.45, 0.62), 0.85])
    palette[Slot.SKIN] *= math.exp(between(-2.5, 0))
    return Shape(mesh.solid(), 0), Paint(palette, 0.1, between(0, 0.25), between(0, 0.3), grain=0.08)
