"""What else lies about on a family's table. One unit is a figure's height."""

import math
from itertools import pairwise

import numpy as np
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from assistant.scenes.mesh import ORIGIN, UP, Mesh, Random, Slot, axes_along, one_of, unit, xyz

PIPS = ([4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8])
GOLDEN = (1 + math.sqrt(5)) / 2


def _sized(mesh: Mesh, scale: float) -> Mesh:
    sized = Mesh()
    sized.add(mesh, scale)
    return sized


def pip_die(random: Random) -> Mesh:
    mesh, ink = Mesh(), one_of(random, Slot.DARK, Slot.METAL)
    mesh.block(ORIGIN, 1, 1, 1, Slot.BODY)
    for out in (UP, xyz(1, 0, 0), xyz(-1, 0, 0), xyz(0, 1, 0), xyz(0, -1, 0)):
        for pip in PIPS[random.integers(6)]:
            centre = UP / 2 + axes_along(out) @ [(pip % 3 - 1) * 0.27, (pip // 3 - 1) * 0.27, 0.49]
            mesh.rod(centre, centre + out * 0.02, 0.09, 0.09, ink, sides=7)
    return _sized(mesh, random.uniform(0.3, 0.9))


def numbered_die(random: Random) -> Mesh:
    """A d4, d8 or d20, with a few strokes for each numeral and sometimes a painted edge."""
    twenty = [np.roll([0, a, b * GOLDEN], turn) for a in (-1, 1) for b in (-1, 1) for turn in range(3)]
    four = [(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)]
    corners = unit(np.array([four, [*np.eye(3), *-np.eye(3)], twenty][random.integers(3)], float))
    hull, mesh, edged = ConvexHull(corners), Mesh(), random.random() < 0.4
    ink = one_of(random, Slot.DARK, Slot.METAL)
    mesh.hull(corners, Slot.BODY)
    for face in corners[hull.simplices]:
        middle = face.mean(axis=0)
        for start, end in pairwise(middle + (random.dirichlet([0.4] * 3, 4) @ face - middle) * 0.55):
            mesh.rod(start, end, 0.035, 0.035, ink, sides=4)
        for start, end in pairwise([*face, face[0]] if edged else []):
            mesh.rod(start, end, 0.04, 0.04, ink, sides=4)
    resting = Mesh()
    resting.add(mesh, random.uniform(0.3, 0.7), turn=axes_along(-hull.equations[0, :3]).T)
    return resting


def token(random: Random) -> Mesh:
    """Coins, counters and chips, alone or in an untidy pile."""
    mesh, radius, thick = Mesh(), random.uniform(0.2, 0.7), random.uniform(0.04, 0.14)
    sides = int(random.choice([4, 6, 20, 20]))
    for level in range(random.choice([1, 1, 1, 2, 5])):
        foot = np.append(random.normal(size=2) * 0.06, level * thick)
        mesh.rod(foot, foot + UP * thick, radius, radius, one_of(random, Slot.BODY, Slot.TRIM), sides=sides)
    return mesh


def card(random: Random) -> Mesh:
    """A card, a deck or a sheet of rules."""
    mesh, wide = Mesh(), random.uniform(1.2, 3.5)
    mesh.block(ORIGIN, wide * 1.4, wide, float(random.choice([0.02, 0.02, 0.4])), Slot.BODY)
    return mesh


def pebble(random: Random) -> Mesh:
    mesh = Mesh()
    mesh.hull(unit(random.normal(size=(random.integers(8, 40), 3))) * random.uniform(0.25, 0.7, 3), Slot.BODY)
    return _sized(mesh, random.uniform(0.4, 1.8))


def brick(random: Random) -> Mesh:
    mesh, rows, columns = Mesh(), random.integers(1, 3), random.integers(1, 7)
    mesh.block(ORIGIN, rows * 0.25, columns * 0.25, 0.3, Slot.BODY)
    for row, column in np.ndindex(rows, columns):
        stud = xyz((row - (rows - 1) / 2) / 4, (column - (columns - 1) / 2) / 4, 0.3)
        mesh.rod(stud, stud + UP * 0.05, 0.075, 0.075, Slot.BODY, sides=8)
    return _sized(mesh, random.uniform(0.6, 1.6))


def cup(random: Random) -> Mesh:
    """From a bottle's cap to a mug."""
    mesh, high = Mesh(), random.uniform(0.1, 1.2)
    inside = high * float(random.choice([0.1, 0.8, 1]))
    outline = [(0, 0), (0.45, 0), (0.5, high), (0.44, high), (0.41, inside), (0, inside)]
    mesh.lathe(ORIGIN, UP, outline, Slot.BODY, sides=24, smooth=False)
    return _sized(mesh, random.uniform(0.4, 2.5))


def pen(random: Random) -> Mesh:
    mesh, thick = Mesh(), random.uniform(0.08, 0.16)
    mesh.limb(xyz(-2, 0, thick), xyz(1, 0, thick), thick, thick, Slot.BODY)
    mesh.limb(xyz(1, 0, thick), xyz(1.8, 0, thick), thick * 1.1, thick * random.uniform(0.2, 1.1), Slot.TRIM)
    return _sized(mesh, random.uniform(0.4, 1.3))


def cable(random: Random) -> Mesh:
    mesh, thick = Mesh(), random.uniform(0.025, 0.08)
    headings = np.cumsum(random.normal(size=random.integers(8, 26)) * 0.5)
    for start, end in pairwise(
        np.cumsum(np.c_[np.cos(headings), np.sin(headings), 0 * headings] * 0.3, axis=0)
    ):
        mesh.limb(start, end, thick, thick, Slot.BODY)
    return mesh


def hand(random: Random) -> Mesh:
    mesh, curl = Mesh(), random.uniform(0, 0.5)
    mesh.limb(xyz(-2.5, 0, 1.2), xyz(-0.35, 0, 0.5), 0.33, 0.22, Slot.SKIN, (0.8, 1))
    mesh.limb(xyz(-0.25, 0, 0.5), xyz(0.3, 0, 0.45), 0.24, 0.27, Slot.SKIN, (0.5, 1.15))
    if random.random() < 0.5:
        mesh.limb(xyz(-2.5, 0, 1.2), xyz(-0.8, 0, 0.65), 0.42, 0.32, Slot.BODY)
    fingers = [
        (xyz(0.42, out * 0.15, 0.45), out * random.uniform(0.03, 0.22)) for out in (-1.5, -0.5, 0.5, 1.5)
    ]
    for knuckle, spread in [*fingers, (xyz(-0.05, -0.25, 0.42), -random.uniform(0.5, 1))]:
        for joint in range(3):
            bone = Rotation.from_euler("yz", [curl * (joint + 0.5), spread]).apply([0.21, 0, 0])
            mesh.limb(knuckle, knuckle + bone, 0.075, 0.066, Slot.SKIN)
            knuckle = knuckle + bone
    return _sized(mesh, random.uniform(1.5, 3.5))


def keypad(random: Random) -> Mesh:
    mesh, rows, columns = Mesh(), random.integers(2, 5), random.integers(3, 10)
    mesh.block(ORIGIN, rows * 0.4 + 0.2, columns * 0.4 + 0.2, 0.14, Slot.DARK)
    for row, column in np.ndindex(rows, columns):
        key = xyz((row - (rows - 1) / 2) * 0.4, (column - (columns - 1) / 2) * 0.4, 0.14)
        mesh.block(key, 0.32, 0.32, 0.08, one_of(random, Slot.DARK, Slot.DARK, Slot.BODY))
    return mesh


def ruler(random: Random) -> Mesh:
    mesh = Mesh()
    mesh.block(ORIGIN, 6, 0.7, 0.03, Slot.BODY)
    for tick in range(30):
        mesh.block(xyz(tick * 0.2 - 2.9, 0.15, 0), 0.02, 0.2 if tick % 5 else 0.4, 0.035, Slot.DARK)
    return _sized(mesh, random.uniform(0.6, 1.5))


def oddment(random: Random) -> Mesh:
    """Shapes stuck together at random, so that "not a figure" is more than a list of known things."""
    mesh, between = Mesh(), random.uniform
    for _ in range(random.integers(1, 7)):
        start, slot = xyz(between(-0.3, 0.3), between(-0.3, 0.3), between(0, 0.3)), one_of(random, *Slot)
        end = start + (UP * between(0.1, 0.8) if random.random() < 0.5 else random.normal(size=3) * 0.3)
        shape = random.integers(4)
        if shape == 0:
            mesh.ball(start, between(0.15, 0.45), slot, between(0.4, 1.3, 3).tolist())
        elif shape == 1:
            mesh.rod(start, end, between(0.05, 0.4), between(0.05, 0.4), slot)
        else:
            mesh.box(start, end, between(0.05, 1), between(0.1, 0.8), slot)
    return _sized(mesh, between(0.6, 1.6))
