"""The miniatures of a fantasy wargame: armoured, spiked, and some far larger than the rest."""

import math
from itertools import pairwise

import numpy as np

from assistant.scenes.creatures import beast, dinosaur
from assistant.scenes.mesh import ORIGIN, UP, Mesh, Random, Slot, one_of, turn_about_up, unit, xyz
from assistant.scenes.people import SIDES, add_wings, on_thick_base, person

RANK_PITCH = 0.74  # the side of a square base, in heights of a figure


def _bristling(mesh: Mesh, random: Random, count: int) -> Mesh:
    """Spikes, plates, skulls and rags, which break up the outline."""
    points = mesh.solid().vertices
    upper = points[points[:, 2] > 0.35 * points[:, 2].max()]
    for root in upper[random.integers(len(upper), size=count)]:
        out = unit(unit(root * [1, 1, 0]) + UP * 0.6 + random.normal(size=3) * 0.5)
        slot, kind = one_of(random, Slot.METAL, Slot.TRIM, Slot.DARK, Slot.BODY), random.random()
        if kind < 0.55:
            mesh.rod(root, root + out * random.uniform(0.08, 0.26), 0.028, 0, slot, sides=4)
        elif kind < 0.8:
            mesh.hull(root + random.normal(size=(6, 3)) * 0.045, slot)
        else:
            mesh.rod(root, root + (out * 0.4 - UP) * root[2] * 0.35, 0.05, 0.02, slot, (0.3, 1), 4)
    return mesh


def _on_round_base(mesh: Mesh, random: Random, radius: float, long: float = 1) -> Mesh:
    mesh.rod(UP * -0.11, UP * -0.005, radius, radius * 0.92, Slot.DARK, (long, 1), 20)
    mesh.rod(UP * -0.05, ORIGIN, radius * 0.9, radius * 0.9, Slot.BASE, (long, 1), 20)
    for x, y in random.uniform(-0.6, 0.6, (random.integers(9), 2)) * radius:
        rubble = xyz(x * long, y, 0.02) + random.uniform(-1, 1, (7, 3)) * [0.09, 0.09, 0.06]
        mesh.hull(rubble, one_of(random, Slot.BASE, Slot.BASE, Slot.HIDE))
    return mesh


def warrior(random: Random) -> Mesh:
    body = person(random, random.uniform(1.2, 2.2))
    body = _bristling(body, random, int(random.integers(4, 30)))
    return _on_round_base(body, random, random.uniform(0.36, 0.55))


def ranker(random: Random) -> Mesh:
    """On a square base that touches its neighbours' on a movement tray."""
    body = person(random, random.uniform(1.1, 1.7), "upright", "spear" if random.random() < 0.4 else None)
    body = _bristling(body, random, int(random.integers(8)))
    body.block(UP * -0.1, RANK_PITCH * 0.97, RANK_PITCH * 0.97, 0.1, one_of(random, Slot.BASE, Slot.DARK))
    return body


def banner_bearer(random: Random) -> Mesh:
    """Its flag may be as large as itself, and is painted with a device."""
    between, mesh = random.uniform, person(random, random.uniform(1.2, 1.8), "upright", "nothing")
    foot, top = xyz(0.2, -0.17, 0), xyz(between(0.1, 0.35), -0.2, between(1.6, 2.2))
    mesh.rod(foot, top, 0.022, 0.022, Slot.DARK, sides=5)
    mesh.ball(top, between(0.04, 0.09), Slot.METAL)
    along, drop = turn_about_up(between(0, math.tau))[0], between(0.4, 0.8)
    start, wide = top - UP * 0.08 - along * 0.3 * (random.random() < 0.5), between(0.45, 0.8)
    folds = [start + along * wide * step / 4 + random.normal(size=3) * 0.03 for step in range(5)]
    for near, far in pairwise(folds):
        cloth = np.array([near, far, near - UP * drop, far - UP * drop * between(0.8, 1.1)])
        mesh.hull(np.vstack([cloth, cloth + 0.012]), Slot.TRIM)
    mesh.ball(folds[2] - UP * drop / 2, 0.12, one_of(random, Slot.METAL, Slot.BODY), (0.7, 0.7, 1.2))
    return on_thick_base(mesh, random)


def monster(random: Random) -> Mesh:
    """An ogre, a demon, a dragon or a war beast, perhaps ridden. It is scaled up when it is set down."""
    between, kind = random.uniform, random.integers(4)
    if kind < 2:
        body = person(random, between(1.7, 3), winged=random.random() < 0.35)
    elif kind == 2:
        body = beast(random, winged=random.random() < 0.4)
    else:
        body = dinosaur(random)
        if random.random() < 0.4:
            add_wings(body, random, xyz(0.1, 0, 0.7), between(0.5, 0.9))
    if kind >= 2 and random.random() < 0.5:
        points = body.solid().vertices
        back = points[np.hypot(points[:, 0], points[:, 1]) < 0.35, 2].max(initial=0.5)
        body.add(person(random, 1.5, "seated"), 0.5, UP * (min(back, 0.9) - 0.22))
    body = _bristling(body, random, int(random.integers(10, 50)))
    return _on_round_base(body, random, between(0.38, 0.5), between(1.2, 1.7) if kind >= 2 else 1)


def chariot(random: Random) -> Mesh:
    """Its team, its car and its crew are one figure."""
    between, mesh = random.uniform, Mesh()
    horse, wheel = beast(random), between(0.26, 0.38)
    for across in (0,) if random.random() < 0.3 else (-0.26, 0.26):
        mesh.add(horse, 0.85, xyz(0.55, across, 0))
    mesh.block(xyz(-0.7, 0, wheel), 0.7, 0.75, 0.06, Slot.BODY)
    mesh.block(xyz(-0.36, 0, wheel), 0.06, 0.75, between(0.25, 0.45), Slot.TRIM)
    mesh.rod(xyz(-0.4, 0, wheel), xyz(0.8, 0, 0.5), 0.03, 0.03, Slot.DARK, sides=5)
    for side in SIDES:
        hub = xyz(-0.7, side * 0.43, wheel)
        mesh.block(xyz(-0.65, side * 0.36, wheel), 0.6, 0.05, 0.3, Slot.BODY)
        mesh.rod(hub, hub + xyz(0, side * 0.06, 0), wheel, wheel, Slot.DARK, sides=14)
        mesh.rod(hub, hub + xyz(0, side * between(0.1, 0.3), 0), 0.08, 0, Slot.METAL, sides=5)
    for across in (0,) if random.random() < 0.5 else (-0.17, 0.17):
        mesh.add(person(random, between(1.1, 1.6), "upright"), 0.9, xyz(-0.72, across, wheel + 0.06))
    mesh = _bristling(mesh, random, int(random.integers(20)))
    if random.random() < 0.5:
        return _on_round_base(mesh, random, 0.7, 1.75)
    mesh.block(UP * -0.1, 2.4, 1.2, 0.1, Slot.BASE)
    return mesh
