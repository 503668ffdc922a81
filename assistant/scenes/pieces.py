"""Pieces from board games and the nursery: turned on a lathe, sawn from a board or cut from card."""

import math

import numpy as np
import scipy

from assistant.scenes.mesh import ORIGIN, UP, Mesh, Random, Slot, axes_along, one_of, xyz
from assistant.scenes.people import SIDES, person


def turned_piece(random: Random) -> Mesh:
    """A pawn, skittle or chess piece: a foot, a stem and a head, all made on a lathe."""
    between, mesh = random.uniform, Mesh()
    foot, stem, tall = between(0.26, 0.34), between(0.08, 0.16), between(0.55, 1.2)
    outline = [(0, 0), (foot, 0), (foot, between(0.05, 0.14)), (foot * between(0.5, 0.8), 0.22), (stem, tall)]
    mesh.lathe(ORIGIN, UP, outline, Slot.BODY, sides=20)
    mesh.rod(UP * (tall - 0.04), UP * tall, stem * 1.8, stem * 1.6, Slot.BODY, sides=20)
    if random.random() < 0.6:
        mesh.ball(UP * (tall + 0.12), between(0.12, 0.19), Slot.BODY, (1, 1, between(1, 1.4)))
    else:
        mesh.rod(UP * tall, UP * (tall + 0.2), stem * 1.2, stem * between(1.3, 2), Slot.BODY, sides=20)
    return mesh


def _turned(mesh: Mesh, heights: list[float], radii: list[float]) -> None:
    """A smooth outline through the given radii."""
    steps = np.linspace(heights[0], heights[-1], 4 * len(heights))
    smooth = scipy.interpolate.PchipInterpolator(heights, radii)
    curve = zip(smooth(steps).tolist(), steps.tolist(), strict=True)
    mesh.lathe(ORIGIN, UP, [(0, heights[0]), *curve, (0, heights[-1])], Slot.BODY, sides=16)


def _horse_head(mesh: Mesh, random: Random, low: float, tall: float) -> None:
    poll, flat = xyz(-0.03, 0, tall), (1, random.uniform(0.55, 0.8))
    mesh.limb(xyz(0.02, 0, low + 0.1), poll, 0.21, 0.13, Slot.BODY, flat)
    mesh.limb(
        poll, poll + xyz(random.uniform(0.2, 0.3), 0, -random.uniform(0.04, 0.2)), 0.12, 0.07, Slot.BODY
    )
    mesh.box(xyz(-0.2, 0, low + 0.1), poll + xyz(-0.12, 0, 0.06), 0.1, 0.05, Slot.BODY)
    for side in SIDES:
        mesh.rod(poll + xyz(0, side * 0.04, 0.06), poll + xyz(0, side * 0.05, 0.2), 0.04, 0, Slot.BODY)


def chessman(random: Random) -> Mesh:
    between, mesh = random.uniform, Mesh()
    kind = random.choice(["pawn", "rook", "knight", "bishop", "queen", "king"], p=[0.35, *[0.13] * 5])
    neck = {"pawn": 0.52, "rook": 0.66, "knight": 0.72, "bishop": 0.7}.get(kind, 0.95) * between(0.85, 1.15)
    foot, stem = between(0.22, 0.3), between(0.065, 0.12) * (1.6 if kind == "rook" else 1)
    _turned(
        mesh, [0, 0.05, 0.09, 0.14, 0.22], [foot, foot, foot * between(0.75, 0.95), foot * 0.9, foot * 0.6]
    )
    if random.random() < 0.5:  # felt
        mesh.rod(UP * -0.012, ORIGIN, foot * 0.92, foot * 0.92, Slot.DARK, sides=16)
    if kind == "knight":
        _horse_head(mesh, random, 0.2, neck)
        return mesh
    _turned(mesh, [0.2, (0.2 + neck) / 2, neck], [foot * 0.62, stem * between(1, 1.35), stem])
    mesh.ball(UP * neck, stem + between(0.05, 0.1), Slot.BODY, (1, 1, between(0.15, 0.3)))
    if kind == "pawn":
        mesh.ball(UP * (neck + 0.13), between(0.11, 0.16), Slot.BODY)
    elif kind == "rook":
        rim = stem + 0.06
        outline = [(stem, 0), (rim, 0.03), (rim, 0.16), (rim * 0.7, 0.16), (rim * 0.7, 0.1), (0, 0.1)]
        mesh.lathe(UP * neck, UP, outline, Slot.BODY, sides=16, smooth=False)
        for angle in np.arange(5) * math.tau / 5:
            mesh.block(
                xyz(math.cos(angle), math.sin(angle), 0) * rim * 0.8 + UP * (neck + 0.15),
                0.08,
                0.08,
                0.08,
                Slot.BODY,
            )
    elif kind == "bishop":
        _turned(mesh, [neck, neck + 0.12, neck + 0.33], [stem * 0.8, between(0.11, 0.15), 0.02])
        mesh.ball(UP * (neck + 0.35), 0.04, one_of(random, Slot.BODY, Slot.TRIM))
    else:
        _turned(
            mesh, [neck, neck + 0.1, neck + 0.22, neck + 0.27], [stem, stem * 1.1, between(0.14, 0.19), 0.07]
        )
        mesh.ball(UP * (neck + 0.3), 0.045, one_of(random, Slot.BODY, Slot.TRIM))
        if kind == "king":
            mesh.block(UP * (neck + 0.27), 0.04, 0.05, 0.2, Slot.BODY)
            mesh.block(UP * (neck + 0.36), 0.04, 0.16, 0.05, Slot.BODY)
    return mesh


def peg_doll(random: Random) -> Mesh:
    wide, mesh = random.uniform(0.18, 0.27), Mesh()
    outline = [(0, 0), (wide, 0), (wide, 0.06), (wide * random.uniform(0.6, 1), 0.5), (0.09, 0.66)]
    mesh.lathe(ORIGIN, UP, outline, Slot.BODY, sides=16)
    mesh.rod(UP * 0.3, UP * 0.38, wide * 0.98, wide * 0.95, Slot.TRIM, sides=16)
    mesh.ball(UP * 0.8, 0.18, Slot.SKIN)
    mesh.ball(xyz(-0.03, 0, 0.85), 0.18, Slot.DARK, (1, 1.03, 0.85))
    return mesh


def ludo_pawn(random: Random) -> Mesh:
    between, mesh = random.uniform, Mesh()
    foot, head = between(0.22, 0.32), between(0.13, 0.2)
    _turned(mesh, [0, 0.06, 0.35, 0.72], [foot, foot, foot * between(0.45, 0.85), head * 0.5])
    mesh.ball(UP * (0.66 + head), head, Slot.BODY)
    return mesh


def meeple(random: Random) -> Mesh:
    """A person sawn out of a board."""
    flat, mesh = Mesh(), Mesh()
    flat.rod(xyz(0, 0.8, -0.5), xyz(0, 0.8, 0.5), 0.19, 0.19, Slot.BODY, sides=14)
    for side in SIDES:
        leg = [(side * 0.1, 0), (side * 0.48, 0), (side * 0.16, 0.68), (-side * 0.16, 0.68), (0, 0.2)]
        arm = [(0, 0.7), (side * 0.46, 0.56), (side * 0.46, 0.42), (0, 0.42)]
        for outline in (leg, arm):
            flat.hull(np.array([(x, y, z) for x, y in outline for z in (-0.5, 0.5)]), Slot.BODY)
    upright = axes_along([1, 0, 0])[[0, 2, 1]] * [[1], [-1], [1]]
    mesh.add(flat, xyz(1, 1, random.uniform(0.35, 0.55)) * 0.8, turn=upright)
    return mesh


def standee(random: Random) -> Mesh:
    """A person printed on both sides of a card, or of clear acrylic, which is held in a foot."""
    between, mesh = random.uniform, Mesh()
    drawing = person(random, between(1.3, 1.9), "upright", "nothing")
    for side in SIDES:
        mesh.add(drawing, xyz(0.04, 0.95, 0.95), xyz(side * 0.022, 0, 0.1))
    if random.random() < 0.75:
        mesh.block(UP * 0.04, 0.03, between(0.55, 0.75), between(1.08, 1.2), Slot.BASE)
    radius, slot = between(0.26, 0.36), one_of(random, Slot.DARK, Slot.HIDE)
    mesh.rod(ORIGIN, UP * 0.04, radius, radius, slot, sides=int(random.choice([4, 18])))
    mesh.block(ORIGIN, 0.1, radius * 1.3, 0.14, slot)
    return mesh


def cone_pawn(random: Random) -> Mesh:
    """From above it is two circles, one inside the other."""
    between, mesh = random.uniform, Mesh()
    foot, head, neck = between(0.22, 0.33), between(0.12, 0.21), between(0.45, 0.8)
    waist = between(0.4, 0.75) * foot
    _turned(mesh, [0, between(0.02, 0.08), neck / 2, neck], [foot, foot, waist, head * between(0.4, 0.7)])
    steps = np.linspace(0, math.pi, 11)
    ball = [(head * math.sin(step), head * (0.8 - math.cos(step))) for step in steps]
    mesh.lathe(UP * neck, UP, ball, Slot.BODY, sides=18)
    return mesh


def rounded_meeple(random: Random) -> Mesh:
    """Of any build, with round hands and feet. From above it is only a stepped bar."""
    between, mesh = random.uniform, Mesh()
    half, head = xyz(between(0.13, 0.24), 0, 0), between(0.12, 0.16)
    reach, stride, hands = between(0.26, 0.36), between(0.2, 0.32), between(0.36, 0.5)

    def sawn(*circles: tuple[float, float, float]) -> None:
        angles = np.arange(12) * math.tau / 12
        ring = np.c_[0 * angles, np.cos(angles), np.sin(angles)]
        face = np.vstack([xyz(0, y, z) + ring * radius for y, z, radius in circles])
        mesh.hull(np.vstack([face - half, face + half]), Slot.BODY)

    sawn((0, 0.52 + head, head))
    for side in SIDES:
        sawn((0, 0.45, 0.12), (side * reach, hands, 0.07))
        sawn((0, 0.38, 0.16), (side * (stride + 0.05), 0.04, 0.04), (side * 0.12, 0.04, 0.04))
    return mesh
