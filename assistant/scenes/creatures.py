"""Toys that are not people on foot: animals, monsters, riders and guns."""

import math
from itertools import pairwise

import numpy as np

from assistant.scenes.mesh import UP, Array, Mesh, Random, Slot, one_of, unit, xyz
from assistant.scenes.people import SIDES, add_wings, person


def _leg(mesh: Mesh, random: Random, top: Array, thick: float, hoof: Slot) -> None:
    foot = xyz(top[0] + random.uniform(-0.13, 0.13), top[1] * 1.1, 0.025)
    knee = (top + foot) / 2 + xyz(random.uniform(-0.06, 0.06), 0, -0.03)
    mesh.limb(top, knee, thick * 1.45, thick * 0.65, Slot.HIDE)
    mesh.limb(knee, foot, thick * 0.65, thick * 0.5, Slot.HIDE)
    mesh.ball(foot, thick * 0.58, hoof)


def _head(mesh: Mesh, random: Random, chest: Array, girth: float, neck: Array, horned: bool) -> None:
    between = random.uniform
    head, size = chest + neck, girth * between(0.45, 0.75)
    mesh.limb(chest, head, girth * 0.8, size, Slot.HIDE, (1, 0.78))
    snout = head + xyz(between(0.12, 0.24), 0, between(-0.14, -0.02))
    mesh.limb(head, snout, size, size * between(0.4, 0.7), Slot.HIDE, (1, 0.8))
    ear = xyz(between(-0.06, 0.08), between(0.02, 0.1), between(-0.06, 0.1))
    for side in SIDES:
        root = head + xyz(0, side * size * 0.6, size * 0.6)
        mesh.limb(root, root + ear * [1, side, 1] * 1.2, 0.04, 0.014, Slot.HIDE)
        mesh.ball(head + xyz(size * 0.6, side * size * 0.6, size * 0.2), 0.016, Slot.DARK)
        if horned:
            mesh.limb(root, root + xyz(between(-0.05, 0.15), side * 0.14, 0.12), 0.03, 0.008, Slot.METAL)


def _long_tail(mesh: Mesh, random: Random, root: Array, thick: float, spiked: bool) -> None:
    swing, droop = random.uniform(-0.06, 0.06), random.uniform(0, root[2] / 5)
    joints = [root + xyz(-0.2 * joint, swing * joint**1.6, -droop * joint) for joint in range(5)]
    for joint, (start, end) in enumerate(pairwise(joints)):
        mesh.limb(start, end, thick * 0.66**joint, thick * 0.66 ** (joint + 1), Slot.HIDE)
        if spiked:
            mesh.rod(start, start + UP * (thick + 0.1) * 0.8**joint, 0.09, 0, Slot.TRIM, (1, 0.3), 4)


def beast(random: Random, winged: bool = False) -> Mesh:
    """Anything on four legs, from a pig to a giraffe; with wings, a dragon or a griffin."""
    between, mesh = random.uniform, Mesh()
    girth, half = between(0.14, 0.3), between(0.22, 0.4)
    high, narrow = girth + between(0.1, 0.42), between(0.7, 1)
    rump, chest = xyz(-half, 0, high), xyz(half, 0, high + between(-0.04, 0.06))
    mesh.limb(rump, chest, girth, girth * between(0.85, 1.15), Slot.HIDE, (1, narrow))
    thick, hoof = between(0.05, 0.11), one_of(random, Slot.DARK, Slot.HIDE)
    for end in (rump, chest):
        for side in SIDES:
            _leg(mesh, random, end + xyz(0, side * girth * narrow * 0.55, -0.04), thick, hoof)
    reach = girth + (between(0.2, 0.6) if random.random() < 0.15 else between(0, 0.18))
    neck = unit([1, between(-0.25, 0.25), between(-0.3, 1.1) if reach < 0.45 else 1.5]) * reach
    _head(mesh, random, chest, girth, neck, horned=random.random() < 0.3)
    if random.random() < (0.7 if winged else 0.2):
        _long_tail(mesh, random, rump, girth * 0.85, spiked=random.random() < 0.5)
    else:
        tip = rump + xyz(-girth - between(0, 0.15), between(-0.1, 0.1), -between(0, 0.25))
        mesh.limb(rump + xyz(-0.6, 0, 0.5) * girth, tip, between(0.015, 0.05), 0.02, hoof)
    if random.random() < 0.15:  # a mane, a hump or a fleece
        for _ in range(14):
            tuft = chest * [between(0.2, 1.2), 1, 1] + unit(random.normal(size=3) + UP) * girth * 0.8
            mesh.ball(tuft, girth * 0.45, Slot.TRIM)
    if winged:
        add_wings(mesh, random, xyz(half / 2, 0, high + girth * 0.6), between(0.5, 1))
    return mesh


def dinosaur(random: Random) -> Mesh:
    between, mesh = random.uniform, Mesh()
    girth, hip = between(0.14, 0.22), UP * between(0.4, 0.55)
    chest = hip + unit([1, 0, between(0.1, 1.6)]) * between(0.2, 0.32)
    mesh.limb(hip, chest, girth, girth * 0.85, Slot.HIDE, (1, 0.85))
    for side in SIDES:
        _leg(mesh, random, hip + xyz(0, side * girth * 0.75, -0.03), between(0.07, 0.1), Slot.HIDE)
        shoulder = chest + xyz(0.05, side * girth * 0.7, -0.05)
        mesh.limb(shoulder, shoulder + xyz(between(0.1, 0.25), side * 0.04, -0.1), 0.04, 0.02, Slot.HIDE)
    _head(mesh, random, chest, girth, unit([1, 0, between(0.5, 2)]) * between(0.18, 0.3), horned=False)
    _long_tail(mesh, random, hip, girth * 0.9, spiked=random.random() < 0.4)
    return mesh


def rider(random: Random) -> Mesh:
    between, mesh = random.uniform, Mesh()
    girth, half = between(0.14, 0.18), between(0.25, 0.36)
    rump, chest = xyz(-half, 0, 0.62), xyz(half, 0, 0.62)
    mesh.limb(rump, chest, girth, girth * 1.05, Slot.HIDE, (1, 0.85))
    for end in (rump, chest):
        for side in SIDES:
            _leg(mesh, random, end + xyz(0, side * girth * 0.5, -0.04), 0.06, Slot.DARK)
    _head(mesh, random, chest, girth, unit([1, between(-0.2, 0.2), between(0.7, 1.3)]) * 0.35, horned=False)
    mesh.limb(rump + xyz(-0.12, 0, 0.08), rump + xyz(-between(0.2, 0.35), 0, -0.25), 0.045, 0.025, Slot.DARK)
    mesh.limb(xyz(-0.08, 0, 0.63), xyz(0.08, 0, 0.63), girth * 1.1, girth * 1.1, Slot.TRIM, (1, 0.92))
    mesh.add(person(random, between(1, 1.3), "seated"), 0.85, UP * (0.24 + girth))
    return mesh


def gun(random: Random) -> Mesh:
    between, mesh = random.uniform, Mesh()
    wheel = between(0.25, 0.35)
    muzzle = xyz(between(0.5, 0.9), 0, wheel + between(0.1, 0.4))
    mesh.limb(xyz(-0.2, 0, wheel + 0.08), muzzle, 0.1, 0.06, Slot.METAL)
    mesh.box(xyz(0.1, 0, wheel), xyz(-between(0.6, 0.9), 0, 0.05), 0.08, 0.17, Slot.BODY)
    hubs = [xyz(0, side * 0.3, wheel) for side in SIDES]
    mesh.rod(hubs[0], hubs[1], 0.03, 0.03, Slot.DARK)
    for hub in hubs:
        rim = [hub + xyz(math.cos(a), 0, math.sin(a)) * wheel for a in np.linspace(0, math.tau, 11)]
        for start, end in pairwise(rim):
            mesh.rod(start, end, 0.03, 0.03, Slot.BODY, sides=4)
            mesh.rod(start, hub, 0.016, 0.016, Slot.BODY, sides=4)
    return mesh
