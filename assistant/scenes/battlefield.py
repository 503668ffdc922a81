"""Scenery that is larger than the figures, and the drinks that stand beside a game."""

import math
from itertools import pairwise

import numpy as np

from assistant.scenes.mesh import ORIGIN, UP, Mesh, Random, Slot, one_of, turn_about_up, unit, xyz


def ruin(random: Random) -> Mesh:
    """A corner of broken walls, with windows, buttresses and rubble."""
    between, mesh = random.uniform, Mesh()
    bay, storey, thick = between(0.45, 0.8), between(0.8, 1.3), between(0.1, 0.22)
    for arm in range(random.integers(1, 3)):
        run, bays, high = Mesh(), random.integers(2, 6), between(0.9, 2.4)
        for place in range(bays):
            left = high * (1 - place / bays * between(0.5, 1))
            pier = xyz(place * bay, 0, 0)
            run.block(pier, bay * 0.4, thick * 1.5, left, Slot.BODY)
            run.hull(pier + UP * left + random.uniform(-1, 1, (8, 3)) * [0.14, 0.1, 0.22], Slot.BODY)
            for level in np.arange(0, left - 0.2, storey):
                sill = pier + xyz(bay / 2, 0, level)
                run.block(sill, bay, thick, storey * between(0.3, 0.5), one_of(random, Slot.BODY, Slot.LEGS))
            for _ in range(random.integers(4)):
                fallen = pier + xyz(between(0, bay), between(-0.4, 0.4), 0.08)
                run.hull(fallen + random.uniform(-0.13, 0.13, (8, 3)), Slot.BODY)
        mesh.add(run, turn=turn_about_up(arm * math.pi / 2))
    return mesh


def crag(random: Random) -> Mesh:
    """Boulders, standing stones or crystals, close together."""
    mesh, steep = Mesh(), random.uniform(0.5, 2.2)
    for _ in range(random.integers(1, 8)):
        size = random.uniform(0.15, 0.55) * np.array([1, 1, steep])
        points = unit(random.normal(size=(random.integers(10, 30), 3))) * size
        points[:, 2] = abs(points[:, 2])
        foot = np.append(random.normal(size=2) * 0.3, 0)
        mesh.hull(points + foot, one_of(random, *[Slot.BODY] * 4, Slot.LEGS))
    return mesh


def flocked_tree(random: Random) -> Mesh:
    """A modeller's tree of ragged foam or bristles, on a base like a figure's."""
    between, mesh = random.uniform, Mesh()
    high, wide, pointed = between(1, 2.6), between(0.35, 0.8), random.random() < 0.5
    mesh.rod(ORIGIN, UP * high * 0.8, between(0.05, 0.11), 0.03, Slot.DARK, sides=6)
    for level in random.uniform(0, 1, random.integers(40, 90)):
        reach = wide * (1 - level if pointed else math.sqrt(1 - (2 * level - 1) ** 2))
        stem = UP * high * (0.3 + 0.7 * level)
        tip = stem + turn_about_up(between(0, math.tau))[0] * reach * between(0.6, 1)
        if pointed:
            mesh.rod(stem + UP * 0.12, tip, 0.13, 0.02, Slot.BODY, sides=4)
        else:
            mesh.hull(tip + random.uniform(-0.17, 0.17, (8, 3)), Slot.BODY)
    if random.random() < 0.7:
        radius = between(0.3, 0.6)
        mesh.rod(UP * -0.06, ORIGIN, radius, radius * 0.9, one_of(random, Slot.BASE, Slot.DARK), sides=16)
    return mesh


def drink(random: Random) -> Mesh:
    """A mug, a tumbler or a glass on a stem, empty or full. The last is much like a large chessman."""
    between, mesh, kind = random.uniform, Mesh(), random.integers(4)
    rim, high = between(0.45, 0.9), between(0.9, 2)
    low, foot = (high * 0.45, 0.08) if kind == 0 else (0, rim * between(0.65, 1))
    level = low + (high - low) * between(0.1, 0.85)
    inside = foot + (rim - foot) * (level - low) / (high - low) - 0.05
    outline = [(0, low), (foot, low), (rim, high), (rim - 0.05, high), (inside, level)]
    mesh.lathe(ORIGIN, UP, outline, Slot.BODY, sides=28, smooth=False)
    mesh.rod(UP * (level - 0.01), UP * level, inside, inside, one_of(random, Slot.BODY, Slot.DARK), sides=28)
    if kind == 0:
        mesh.lathe(ORIGIN, UP, [(0, 0), (rim * 0.8, 0), (0.06, 0.1), (0.08, low)], Slot.BODY, sides=20)
    elif kind == 1:
        turns = np.linspace(0, math.pi, 6)
        handle = [xyz(rim * (0.85 + 0.7 * math.sin(t)), 0, high * (0.5 + 0.3 * math.cos(t))) for t in turns]
        for start, end in pairwise(handle):
            mesh.limb(start, end, 0.08, 0.08, Slot.BODY)
    return mesh
