"""Model scenery: as small, as detailed and as carefully painted as the figures, and not one of them."""

import math
from itertools import product

import numpy as np

from assistant.scenes.mesh import ORIGIN, UP, Mesh, Random, Slot, axes_along, one_of, turn_about_up, unit, xyz
from assistant.scenes.people import SIDES, on_thick_base


def _stone(mesh: Mesh, random: Random, centre: np.ndarray, size: np.ndarray, slot: Slot) -> None:
    corners = np.array(list(product((-0.5, 0.5), repeat=3)))
    mesh.hull(
        centre + (np.vstack([corners, corners]) * 0.85 + random.normal(size=(16, 3)) * 0.07) * size, slot
    )


def _legs(mesh: Mesh, random: Random, deep: float, wide: float, high: float) -> None:
    thick, splay = random.uniform(0.025, 0.06), random.uniform(1, 1.3)
    for x, y in product(SIDES, SIDES):
        top = xyz(x * (deep / 2 - thick), y * (wide / 2 - thick), high)
        mesh.rod(top * [splay, splay, 0], top, thick, thick * 1.2, Slot.BODY, sides=6)


def _planks(mesh: Mesh, random: Random, foot: np.ndarray, deep: float, wide: float, high: float) -> None:
    count = max(1, round(wide / random.uniform(0.1, 0.25)))
    for plank in range(count):
        across = xyz(0, ((plank + 0.5) / count - 0.5) * wide, 0)
        mesh.block(foot + across, deep, 0.86 * wide / count, high * random.uniform(0.94, 1), Slot.BODY)


def seat(random: Random) -> Mesh:
    """A stool, a chair, a throne or a sofa."""
    between, mesh = random.uniform, Mesh()
    deep, high = between(0.35, 0.6), between(0.2, 0.36)
    wide, back = deep * (between(2, 3) if random.random() < 0.2 else 1), between(0.3, 0.75)
    _legs(mesh, random, deep, wide, high)
    mesh.block(UP * (high - 0.04), deep, wide, 0.07, Slot.BODY)
    cushion = one_of(random, Slot.TRIM, Slot.BODY)
    mesh.ball(UP * (high + 0.03), 0.5, cushion, (deep, wide, between(0.05, 0.2)))
    if random.random() < 0.9:
        _planks(mesh, random, xyz(-deep / 2, 0, high), 0.06, wide, back)
        mesh.ball(xyz(0.04 - deep / 2, 0, high + back * 0.6), 0.5, cushion, (between(0.05, 0.2), wide, back))
        armed = random.random() < 0.5
        for side in SIDES:
            post = xyz(-deep / 2, side * wide / 2, high)
            mesh.limb(post, post + UP * back * between(1, 1.1), 0.035, 0.04, Slot.BODY)
            if armed:
                mesh.limb(post + UP * 0.18, post + xyz(deep, 0, 0.14), 0.05, 0.06, cushion)
    return mesh


def table(random: Random) -> Mesh:
    """A table, a bench or a bed, with things on it."""
    between, mesh = random.uniform, Mesh()
    deep, wide, high = between(0.6, 1.5), between(0.3, 0.8), between(0.15, 0.5)
    _legs(mesh, random, deep, wide, high)
    _planks(mesh, random, UP * high, deep, wide, 0.06)
    if random.random() < 0.3:
        _stone(mesh, random, xyz(0.1 * deep, 0, high + 0.06), xyz(deep * 0.8, wide * 1.1, 0.14), Slot.TRIM)
        mesh.ball(xyz(-0.36 * deep, 0, high + 0.1), 0.12, Slot.METAL, (1, 3 * wide, 0.5))
    for _ in range(random.integers(7)):
        foot, size = xyz(between(-0.4, 0.4) * deep, between(-0.35, 0.35) * wide, high), between(0.03, 0.1)
        mesh.rod(foot, foot + UP * between(0.08, 0.25), size, size * 0.7, one_of(random, *Slot), sides=6)
    return mesh


def chest(random: Random) -> Mesh:
    """A crate, a chest, a trough or a long tapering box, shut or open."""
    between, mesh = random.uniform, Mesh()
    long, wide, high = between(0.4, 1.3), between(0.3, 0.6), between(0.18, 0.5)
    ends, shut = between(0.5, 1) if random.random() < 0.5 else 1, random.random() < 0.65
    rim = [xyz(x * long, y * wide, 0) for x, y in ((-0.5, ends / 2), (-0.2, 0.5), (0.5, ends / 2))]
    rim += [corner * [1, -1, 1] for corner in reversed(rim)]
    mesh.hull(np.array([corner + UP * z for corner in rim for z in (0, high if shut else 0.04)]), Slot.BODY)
    edge = one_of(random, Slot.BODY, Slot.METAL, Slot.DARK)
    for start, end in zip(rim, rim[1:] + rim[:1], strict=True):
        mesh.hull(
            np.array([p * k + UP * z for p in (start, end) for k in (0.88, 1) for z in (0, high)]), Slot.BODY
        )
        mesh.rod(start + UP * high, end + UP * high, 0.025, 0.025, edge, sides=4)
    for along in np.linspace(-0.38, 0.38, random.integers(9) * shut):
        mesh.limb(xyz(along * long, -0.3 * wide, high), xyz(along * long, 0.3 * wide, high), 0.03, 0.03, edge)
    return mesh


def shelves(random: Random) -> Mesh:
    """A bookcase, a ladder or a rack."""
    between, mesh = random.uniform, Mesh()
    wide, high, deep = between(0.35, 1), between(0.7, 1.5), between(0.05, 0.3)
    for side in SIDES:
        mesh.block(xyz(0, side * wide / 2, 0), deep, 0.05, high, Slot.BODY)
    for level in np.linspace(0, high - 0.04, random.integers(3, 7)):
        mesh.block(UP * level, deep, wide, 0.04, Slot.BODY)
        for across in (
            np.arange(0.06 - wide / 2, wide / 2, 0.08) if deep > 0.15 and level < high - 0.2 else ()
        ):
            mesh.block(xyz(0, across, level), deep * 0.8, 0.06, between(0.03, 0.2), one_of(random, *Slot))
    return mesh


def barrel(random: Random) -> Mesh:
    """Anything turned on a lathe and squat: a barrel, an urn, a well or a stump."""
    mesh, high = Mesh(), random.uniform(0.35, 1)
    radii = random.uniform(0.15, 0.4) * (np.array([0.8, 0.97, 1, 0.97, 0.8]) + random.normal(size=5) * 0.1)
    levels = np.linspace(0, high, 5)
    outline = [(0, 0), *zip(radii, levels, strict=True), (radii[-1] * 0.8, high), (0, high * 0.85)]
    mesh.lathe(ORIGIN, UP, outline, Slot.BODY, sides=14, smooth=random.random() < 0.5)
    for ring in (1, 3) if random.random() < 0.6 else ():
        hoop = radii[ring] * 1.05
        mesh.rod(UP * (levels[ring] - 0.02), UP * (levels[ring] + 0.02), hoop, hoop, Slot.METAL, sides=14)
    return mesh


def post(random: Random) -> Mesh:
    """Tall, thin and often on a figure's own base: a lamp, a candlestick, a column, a sign or a toadstool."""
    between, mesh = random.uniform, Mesh()
    high, thick = between(0.6, 1.6), between(0.025, 0.06) * (3 if random.random() < 0.2 else 1)
    shaft = [(thick * between(0.7, 1.6), level) for level in np.linspace(0.08, high, 8)]
    mesh.lathe(
        ORIGIN, UP, [(0, 0), (thick + between(0.06, 0.2), 0), *shaft, (0, high)], Slot.BODY, smooth=False
    )
    top, kind = UP * high, random.integers(5)
    if kind == 0:
        mesh.ball(top, between(0.08, 0.3), Slot.TRIM, (1, 1, between(0.4, 1.5)))
    elif kind == 1:
        for _ in range(random.integers(8, 25)):
            mesh.ball(top + random.normal(size=3) * [0.09, 0.09, 0.05], between(0.04, 0.08), Slot.TRIM)
    elif kind == 2:
        mesh.box(top, top + UP * 0.2, 0.12, 0.12, Slot.TRIM, taper=1.4)
        mesh.rod(top + UP * 0.2, top + UP * 0.3, 0.14, 0, Slot.DARK, sides=4)
    elif kind == 3:
        mesh.block(top - UP * 0.3, 0.04, between(0.3, 0.6), between(0.1, 0.3), Slot.TRIM)
    return on_thick_base(mesh, random, wide=0.75) if random.random() < 0.4 else mesh


def tree(random: Random) -> Mesh:
    """Round, pointed or bare; with no trunk, a bush."""
    between, mesh = random.uniform, Mesh()
    trunk, kind, size = between(0, 0.9), random.integers(3), between(0.5, 1.7)
    mesh.rod(ORIGIN, UP * (trunk + 0.3), between(0.06, 0.14), 0.05, Slot.DARK, sides=7)
    for tier in range(4 if kind == 0 else 0):
        foot = UP * (trunk / 2 + tier * 0.25 * size)
        mesh.rod(foot, foot + UP * 0.45 * size, (0.45 - 0.09 * tier) * size, 0.02, Slot.BODY, sides=9)
    for _ in range(random.integers(15, 45) if kind == 1 else 0):
        mesh.ball(
            UP * (trunk + 0.3) + random.normal(size=3) * 0.15 * size, between(0.06, 0.16) * size, Slot.BODY
        )
    for _ in range(random.integers(6, 16) if kind == 2 else 0):
        fork = UP * between(0.5, 1) * (trunk + 0.3)
        mesh.rod(
            fork, fork + unit(random.normal(size=3) + UP) * between(0.3, 0.6) * size, 0.04, 0.01, Slot.BODY
        )
    return on_thick_base(mesh, random) if random.random() < 0.25 else mesh


def wall(random: Random) -> Mesh:
    """Stones or sandbags, whole or ruined, straight or round a corner."""
    between, mesh = random.uniform, Mesh()
    size, bags = xyz(between(0.2, 0.5), between(0.18, 0.35), between(0.13, 0.26)), random.random() < 0.2
    for arm in range(random.integers(1, 3)):
        run, courses, ruin = Mesh(), random.integers(1, 6), between(0, 0.5) * (random.random() < 0.5)
        for place in range(random.integers(2, 10)):
            for course in range(max(1, round(courses * (1 - ruin * between(0, 2))))):
                centre = xyz(place + course % 2 / 2, 0, course + 0.5) * size
                if bags:
                    run.ball(centre, 0.56, Slot.BODY, size.tolist())
                else:
                    _stone(run, random, centre, size, one_of(random, *[Slot.BODY] * 7, Slot.LEGS))
        mesh.add(run, turn=turn_about_up(arm * math.pi / 2))
    return mesh


def fence(random: Random) -> Mesh:
    mesh, long, high = Mesh(), random.uniform(0.8, 3), random.uniform(0.35, 0.9)
    for along in np.arange(0, long, random.uniform(0.12, 0.6)):
        mesh.box(xyz(along, 0, 0), xyz(along, 0, high) + random.normal(size=3) * 0.03, 0.08, 0.05, Slot.BODY)
    for level in (0.3, 0.75):
        mesh.box(xyz(-0.1, 0.04, high * level), xyz(long, 0.04, high * level), 0.07, 0.04, Slot.BODY)
    return mesh


def pile(random: Random) -> Mesh:
    """Logs, rubble or sacks."""
    between, mesh, kind = random.uniform, Mesh(), random.integers(3)
    if kind == 0:
        thick, long, rows = between(0.06, 0.14), between(0.3, 0.7), random.integers(1, 4)
        for row, log in ((r, n) for r in range(rows) for n in range(rows - r)):
            middle, half = (
                xyz(between(-0.06, 0.06), (2 * log + row) * thick, 1.75 * row * thick),
                xyz(long, 0, 0),
            )
            mesh.rod(middle - half, middle + half, thick, thick, Slot.BODY, sides=8)
            mesh.rod(middle - half * 1.01, middle + half * 1.01, thick * 0.7, thick * 0.7, Slot.SKIN, sides=8)
        return mesh
    for _ in range(random.integers(3, 25)):
        x, y = random.normal(size=2) * 0.25
        centre = xyz(x, y, max(0.05, 0.35 - math.hypot(x, y) * 0.7))
        slot = one_of(random, Slot.BODY, Slot.BODY, Slot.LEGS)
        if kind == 1:
            _stone(mesh, random, centre, between(0.1, 0.4, 3), slot)
        else:
            mesh.ball(centre, between(0.08, 0.2), slot, between(0.7, 1.3, 3).tolist())
    return mesh


def house(random: Random) -> Mesh:
    """A hut, a tower or, with no walls, a tent."""
    between, mesh = random.uniform, Mesh()
    deep, wide, high = between(0.8, 2.5), between(0.8, 1.8), max(0.02, between(-0.4, 1.8))
    mesh.block(ORIGIN, deep, wide, high, Slot.BODY)
    eaves = [xyz(x * deep * 0.55, y * wide * 0.55, high) for x, y in product(SIDES, SIDES)]
    ridge = xyz(between(0, 0.55) * deep, 0, high + between(0.3, 0.9))
    mesh.hull(np.array([*eaves, ridge, ridge * [-1, 1, 1]]), Slot.TRIM)
    for side in SIDES * 2 if high > 0.6 else ():
        mesh.block(
            xyz(between(-0.3, 0.3) * deep, side * wide / 2, between(0, 0.2)), 0.3, 0.04, 0.4, Slot.DARK
        )
    return mesh


def knocked_over(furniture: Mesh) -> Mesh:
    fallen = Mesh()
    fallen.add(furniture, turn=axes_along([-1, 0, 0]))
    return fallen


def platform(random: Random) -> Mesh:
    """Something to stand on: a book for a hill, or a floor of flagstones."""
    mesh, between = Mesh(), random.uniform
    if random.random() < 0.5:
        deep, wide, high = between(4, 7), between(3, 5), between(0.2, 0.9)
        mesh.block(UP * 0.02, deep - 0.1, wide - 0.1, high - 0.04, Slot.METAL)
        for level in (0, high - 0.04):
            mesh.block(UP * level, deep, wide, 0.04, Slot.BODY)
        return mesh
    pitch, rows, columns = between(0.6, 1.2), random.integers(3, 8), random.integers(3, 8)
    mesh.block(
        np.array([rows - 1, columns - 1, 0]) * pitch / 2, rows * pitch, columns * pitch, 0.12, Slot.DARK
    )
    for row, column in np.ndindex(rows, columns):
        foot, slot = xyz(row * pitch, column * pitch, 0.1), one_of(random, *[Slot.BODY] * 9, Slot.LEGS)
        mesh.box(
            foot, foot + UP * between(0.045, 0.06), pitch * 0.98, pitch * 0.98, slot, between(0.92, 0.98)
        )
    return mesh
