"""Toy people, about one unit tall: soldiers, miniatures, brick people and action figures."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, get_args

import numpy as np

from assistant.scenes.mesh import ORIGIN, UP, Array, Mesh, Random, Slot, one_of, unit, xyz

Weapon = Literal["sword", "spear", "bow", "club", "gun", "banner", "nothing"]
Stance = Literal["upright", "lunging", "kneeling", "seated"]
SIDES = (-1, 1)


def any_weapon(random: Random) -> Weapon:
    weapons: tuple[Weapon, ...] = get_args(Weapon)
    return weapons[random.choice(7, p=[0.27, 0.14, 0.11, 0.14, 0.2, 0.02, 0.12])]


def hold(mesh: Mesh, random: Random, weapon: Weapon, hand: Array, bulk: float) -> None:
    between = random.uniform
    way = unit([between(0, 1), between(-0.6, 0.6), between(-0.2, 1.2)])
    if weapon == "sword":
        mesh.rod(hand, hand + way * between(0.3, 0.55), 0.032 * bulk, 0.012 * bulk, Slot.METAL, (1, 0.4), 4)
        mesh.rod(hand + way * 0.04, hand + way * 0.06, 0.07 * bulk, 0.07 * bulk, Slot.TRIM, (1, 0.3), 4)
    elif weapon in ("spear", "banner"):
        way = unit(way + UP * (between(0, 3) if weapon == "spear" else 5))
        tip = hand + way * between(0.45, 0.85)
        mesh.rod(hand - way * min(0.4, 0.8 * hand[2]), tip, 0.014 * bulk, 0.014 * bulk, Slot.DARK, sides=5)
        mesh.rod(tip, tip + way * 0.12, 0.03 * bulk, 0, Slot.METAL, (1, 0.4), 4)
        if weapon == "banner":
            mesh.block(tip - xyz(0.13, 0, 0.28), 0.28, 0.015, 0.25, Slot.TRIM)
    elif weapon == "bow":
        back = unit([-1, between(-0.5, 0.5), 0])
        curve = [hand + UP * 0.33 * along + back * 0.13 * along**2 for along in np.linspace(-1, 1, 6)]
        for start, end in pairwise(curve):
            mesh.rod(start, end, 0.016 * bulk, 0.016 * bulk, Slot.DARK, sides=5)
    elif weapon == "club":
        tip = hand + way * between(0.2, 0.42)
        mesh.rod(hand - way * 0.08, tip, 0.015 * bulk, 0.015 * bulk, Slot.DARK, sides=5)
        mesh.limb(tip - way * 0.04, tip, 0.06, 0.06, Slot.METAL, (between(1, 1.9), between(0.2, 1)))
    elif weapon == "gun":
        way = unit([1, between(-0.7, 0.7), between(-0.2, 0.5)])
        mesh.box(hand - way * 0.18, hand + way * 0.15, 0.055 * bulk, 0.03 * bulk, Slot.DARK)
        mesh.rod(hand, hand + way * between(0.25, 0.45), 0.015 * bulk, 0.011 * bulk, Slot.METAL, sides=5)


def add_wings(mesh: Mesh, random: Random, shoulder: Array, span: float) -> None:
    """Feathers, or the stretched skin of a bat, a dragon or a fairy."""
    raised, feathered = random.uniform(0.1, 1.3), random.random() < 0.5
    for side in SIDES:
        ways = [unit([-0.2 - 0.15 * rib, side, raised - 0.35 * rib]) for rib in range(4)]
        tips = [shoulder + way * span * (1 - 0.13 * rib) for rib, way in enumerate(ways)]
        for tip, following in pairwise([*tips, shoulder - UP * 0.2]):
            if feathered:
                mesh.limb(shoulder, tip, 0.05, 0.075, Slot.TRIM, (0.25, 1.2))
            else:
                mesh.rod(shoulder, tip, 0.022, 0.008, Slot.HIDE, sides=5)
                edge = 0.8 * following + 0.2 * shoulder
                mesh.hull(np.array([shoulder, shoulder + xyz(0.015, 0, 0.01), tip, edge]), Slot.TRIM)


@dataclass(frozen=True)
class _Body:
    mesh: Mesh
    random: Random
    bulk: float
    hip: Array
    neck: Array

    def legs(self, stance: Stance) -> None:
        between, bulk = self.random.uniform, self.bulk
        stride = between(0.15, 0.3) if stance == "lunging" else between(-0.18, 0.18)
        apart, shins = between(0.05, 0.18), one_of(self.random, Slot.LEGS, Slot.DARK, Slot.SKIN)
        for side in SIDES:
            top, foot = self.hip + xyz(0, side * 0.05 * bulk, 0), xyz(side * stride, side * apart, 0.035)
            knee = (top + foot) / 2 + xyz(between(0, 0.07) + 0.07 * (stance == "lunging"), side * 0.01, 0)
            if stance == "kneeling" and side > 0:
                knee, foot = xyz(0.22, 0.08, 0.29), xyz(0.2, 0.09, 0.035)
            elif stance == "kneeling":
                knee, foot = xyz(0, -0.09, 0.05), xyz(-0.24, -0.09, 0.06)
            elif stance == "seated":
                knee = self.hip + xyz(0.13, side * 0.17, -0.12)
                foot = knee + xyz(-0.04, side * 0.02, -0.24)
            self.mesh.limb(top, knee, 0.058 * bulk, 0.044 * bulk, Slot.LEGS)
            self.mesh.limb(knee, foot, 0.045 * bulk, 0.03 * bulk, shins)
            self.mesh.limb(foot, foot + xyz(0.08, side * 0.03, 0), 0.034, 0.028, Slot.DARK)

    def head(self, large: bool) -> None:
        mesh, between = self.mesh, self.random.uniform
        size = between(0.06, 0.08) * self.bulk**0.6 * (between(1.5, 2.4) if large else 1)
        centre = self.neck + xyz(0.01, 0, size)
        crown, hat = centre + UP * size * 0.5, self.random.integers(8)
        slot = one_of(self.random, Slot.METAL, Slot.DARK, Slot.TRIM, Slot.BODY)
        mesh.ball(centre, size, Slot.SKIN, (1, 1, 1.15))
        mesh.ball(centre + xyz(-0.014, 0, 0.35 * size), size * between(1.02, 1.3), slot, (1, 1, 0.8))
        if hat == 0:
            mesh.rod(crown, crown + UP * size * between(1.3, 2.7), size * 1.1, size * between(0, 0.9), slot)
        elif hat == 1:
            mesh.rod(crown, crown + UP * size * 0.2, size * between(1.5, 2.2), size * 1.2, slot)
        elif hat == 2:
            mesh.limb(
                crown + UP * size * 0.8, centre + xyz(-0.1, 0, size), 0.03, 0.025, Slot.TRIM, (1.3, 0.5)
            )
        elif hat == 3:  # long hair, or a hood
            mesh.limb(centre - xyz(0.03, 0, 0), self.neck - xyz(0.09, 0, 0.1), size, size * 0.7, slot)
        elif hat == 4:
            for side in SIDES:
                mesh.rod(crown, crown + xyz(0, side * 2, 1.5) * size, 0.03, 0.005, Slot.METAL, sides=5)

    def arms(self, weapon: Weapon, shield: bool) -> None:
        mesh, random, between, bulk = self.mesh, self.random, self.random.uniform, self.bulk
        padded, both_hands = random.random() < 0.3, not shield and random.random() < 0.5
        grip = self.neck + xyz(between(0.12, 0.25), between(-0.08, 0.05), between(-0.22, 0))
        sleeve = one_of(random, Slot.BODY, Slot.BODY, Slot.SKIN)
        for side in SIDES:
            shoulder = self.neck + xyz(0, side * 0.115 * bulk, -0.05)
            elbow = shoulder + unit([between(-0.4, 1), side * between(0.1, 1), between(-1.3, 0.5)]) * 0.17
            hand = elbow + unit([between(0, 1), side * between(-0.5, 0.6), between(-1, 1)]) * 0.16
            hand = grip + xyz(0.05 * (side + 1), 0, 0) if both_hands else hand
            mesh.limb(shoulder, elbow, 0.042 * bulk, 0.034 * bulk, sleeve)
            mesh.limb(elbow, hand, 0.034 * bulk, 0.026 * bulk, one_of(random, sleeve, Slot.SKIN))
            mesh.ball(hand, 0.03 * bulk, Slot.SKIN)
            if padded:
                mesh.ball(shoulder, 0.062 * bulk, Slot.METAL)
            if side < 0:
                hold(mesh, random, weapon, hand, min(bulk, 1.6))
            elif shield:
                out = unit([between(0.2, 1), between(0, 1), between(-0.1, 0.3)])
                squash, sides = (between(1, 1.7), between(0.8, 1.2)), int(random.choice([4, 5, 12, 12]))
                mesh.rod(hand + out * 0.03, hand + out * 0.055, 0.14, 0.13, Slot.TRIM, squash, sides)
                mesh.ball(hand + out * 0.05, 0.03, Slot.METAL)

    def clothes(self) -> None:
        mesh, random, between, bulk = self.mesh, self.random, self.random.uniform, self.bulk
        if random.random() < 0.35:
            length, cloth = between(0.2, self.hip[2] + 0.05), one_of(random, Slot.BODY, Slot.TRIM)
            for angle in np.arange(9) * math.tau / 9:  # a robe, fold by fold
                out = xyz(math.cos(angle), math.sin(angle), 0) * bulk
                hem = self.hip + out * between(0.07, 0.14) - UP * (length - 0.08)
                mesh.limb(self.hip + out * 0.04 + UP * 0.04, hem, 0.04 * bulk, 0.05 * bulk, cloth)
        on_back = random.random()
        if on_back < 0.3:
            trailing, low = between(-0.3, -0.12), between(0.1, 0.35)
            for fold in (-1, 0, 1):
                hem = xyz(trailing + between(-0.04, 0.04), fold * between(0.09, 0.16), low)
                mesh.limb(self.neck + xyz(-0.06, fold * 0.05, -0.05), hem, 0.05, 0.08, Slot.TRIM, (0.4, 1.2))
        elif on_back < 0.55:
            pack = one_of(random, Slot.DARK, Slot.METAL, Slot.BODY)
            mesh.block(self.neck - xyz(0.1 * bulk, 0, 0.22), 0.09, 0.16, 0.2, pack)
        for _ in range(random.integers(10)):  # pouches, buckles and plates
            around = unit(random.normal(size=3) * [1, 1.3, 0]) * 0.085 * bulk
            spot = self.hip + (self.neck - self.hip) * between(-0.2, 0.9) + around
            mesh.ball(spot, between(0.018, 0.042), one_of(random, Slot.DARK, Slot.TRIM, Slot.METAL))


def person(
    random: Random,
    bulk: float,
    stance: Stance | None = None,
    weapon: Weapon | None = None,
    winged: bool = False,
) -> Mesh:
    between = random.uniform
    stances: tuple[Stance, ...] = get_args(Stance)
    stance = stance or stances[random.choice(3, p=[0.65, 0.25, 0.1])]
    weapon = weapon or any_weapon(random)
    hip = UP * {"kneeling": 0.3, "lunging": between(0.33, 0.44)}.get(stance, between(0.42, 0.52))
    lean = between(0.08, 0.24) if stance == "lunging" else between(-0.03, 0.1)
    neck = hip + unit([lean, between(-0.04, 0.04), 0.3]) * between(0.28, 0.36)
    mesh = Mesh()
    mesh.limb(hip, neck - UP * 0.07, 0.075 * bulk, 0.085 * bulk, Slot.BODY, (0.85, 1.3))
    mesh.rod(hip + UP * 0.04, hip + UP * 0.08, 0.085 * bulk, 0.085 * bulk, Slot.DARK, (0.9, 1.3))
    body = _Body(mesh, random, bulk, hip, neck)
    body.legs(stance)
    body.head(large=random.random() < 0.1)
    body.arms(weapon, shield=weapon in ("sword", "club", "spear") and random.random() < 0.45)
    body.clothes()
    if winged:
        add_wings(mesh, random, neck - xyz(0.06, 0, 0.08), between(0.35, 0.8))
    return mesh


def on_thin_base(figure: Mesh, random: Random, long: float = 1) -> Mesh:
    """Moulded in one piece with a plastic soldier."""
    squash = random.uniform(0.7, 1.25) * long, random.uniform(0.6, 1)
    figure.rod(UP * -0.04, UP * 0.005, 0.27, 0.26, Slot.BASE, squash, int(random.choice([4, 8, 16, 16])))
    return figure


def on_thick_base(figure: Mesh, random: Random, long: float = 1, wide: float = 1) -> Mesh:
    """A wargamer's round, square or hexagonal base, bare or covered in grit."""
    sides = int(random.choice([4, 6, 20], p=[0.33, 0.04, 0.63]))
    radius = random.uniform(0.33, 0.52) * wide * (1.25 if sides == 4 else 1)
    base = Mesh()
    base.rod(UP * -0.11, UP * -0.005, radius, radius * 0.88, Slot.DARK, (long, 1), sides)
    if random.random() < 0.6:
        base.rod(UP * -0.05, ORIGIN, radius * 0.85, radius * 0.85, Slot.BASE, (long, 1), sides)
        for x, y in random.normal(size=(random.integers(16), 2)).clip(-1.5, 1.5) * radius * 0.34:
            base.ball(xyz(x * long, y, 0), random.uniform(0.04, 0.1), Slot.BASE, (1, 1, 0.35))
    figure.add(base)
    return figure


def brick_person(random: Random) -> Mesh:
    between, mesh = random.uniform, Mesh()
    waist = between(0.3, 0.42)
    neck, sleeve = waist + 0.33, one_of(random, Slot.BODY, Slot.BODY, Slot.TRIM)
    for side in SIDES:
        step = side * between(0, 0.1) * (random.random() < 0.3)
        mesh.box(xyz(step, side * 0.097, 0), xyz(0, side * 0.097, waist - 0.05), 0.15, 0.175, Slot.LEGS)
        mesh.block(xyz(step + 0.03, side * 0.097, 0), 0.2, 0.175, 0.08, Slot.LEGS)
        for height in (0.07, waist - 0.14):  # the holes by which it sits on studs
            mesh.ball(xyz(-0.075, side * 0.097, height), 0.05, Slot.DARK, (0.2, 1, 1))
        shoulder, swing = xyz(0, side * 0.18, neck - 0.06), between(0, 1.7) * (random.random() < 0.6)
        reach = xyz(math.sin(swing), side * 0.33, -math.cos(swing))
        mesh.limb(shoulder, shoulder + reach * 0.24, 0.056, 0.048, sleeve)
        mesh.ball(shoulder + reach * 0.32, 0.052, Slot.SKIN)
        if random.random() < 0.25:
            hold(mesh, random, any_weapon(random), shoulder + reach * 0.32, 1.5)
        mesh.ball(xyz(0.11, side * 0.042, neck + 0.14), 0.018, Slot.DARK)
    mesh.block(UP * (waist - 0.05), 0.18, 0.37, 0.05, one_of(random, Slot.LEGS, Slot.DARK))
    mesh.box(UP * waist, UP * neck, 0.19, 0.37, Slot.BODY, taper=0.8)
    for _ in range(random.integers(9)):  # the print on the chest
        corner = xyz(0.083, between(-0.1, 0.1), between(waist + 0.02, neck - 0.12))
        ink = one_of(random, Slot.TRIM, Slot.DARK, Slot.METAL)
        mesh.block(corner, 0.025, between(0.01, 0.09), between(0.02, 0.12), ink)
    head = [
        (0.07, 0),
        (0.075, 0.02),
        (0.12, 0.04),
        (0.12, 0.2),
        (0.09, 0.23),
        (0.06, 0.23),
        (0.06, 0.27),
        (0, 0.27),
    ]
    mesh.lathe(UP * neck, UP, head, Slot.SKIN, sides=12)
    mesh.block(xyz(0.11, 0, neck + 0.075), 0.02, 0.07, 0.012, Slot.DARK)
    hair, worn = one_of(random, Slot.DARK, Slot.HIDE, Slot.METAL), random.random()
    if worn < 0.75:
        mesh.ball(xyz(-0.025 * (worn > 0.35), 0, neck + 0.24), between(0.125, 0.155), hair, (1, 1, 0.8))
    if worn < 0.35:
        mesh.rod(UP * (neck + 0.19), UP * (neck + 0.22), between(0.18, 0.26), 0.16, hair, sides=14)
    return mesh


def action_figure(random: Random) -> Mesh:
    """Broad in the chest and jointed, or else the stubby, big-headed sort that comes in a chocolate egg."""
    between, mesh = random.uniform, Mesh()
    stubby = random.random() < 0.4
    hip, bulk = (between(0.2, 0.3), between(1.5, 2.1)) if stubby else (between(0.44, 0.52), between(0.9, 1.3))
    neck, head = hip + between(0.3, 0.36), between(0.16, 0.24) if stubby else between(0.065, 0.09)
    mesh.limb(UP * hip, UP * (neck - 0.1), 0.07 * bulk, 0.1 * bulk, Slot.BODY, (0.75, 1.25))
    mesh.ball(UP * hip, 0.085 * bulk, one_of(random, Slot.TRIM, Slot.LEGS), (0.8, 1.15, 0.8))
    mesh.ball(xyz(0.06 * bulk, 0, neck - 0.13), 0.05 * bulk, Slot.TRIM, (0.5, 1, 1))
    face = one_of(random, Slot.SKIN, Slot.BODY)
    mesh.ball(UP * (neck + head * 0.9), head, face, (between(0.9, 1.3), 0.95, 1.1))
    mesh.ball(xyz(-0.25 * head, 0, neck + head * 1.25), head, one_of(random, face, Slot.DARK), (1, 1, 0.85))
    spread, sleeve = between(0.06, 0.17), one_of(random, Slot.BODY, Slot.SKIN, Slot.LEGS)
    boots = one_of(random, Slot.DARK, Slot.TRIM, Slot.BODY)
    for side in SIDES:
        knee, foot = xyz(0.02, side * (spread + 0.05) / 2, hip * 0.55), xyz(0, side * spread, 0.035)
        mesh.limb(xyz(0, side * 0.05 * bulk, hip), knee, 0.056 * bulk, 0.042 * bulk, Slot.LEGS)
        mesh.limb(knee, foot + UP * 0.03, 0.046 * bulk, 0.032 * bulk, one_of(random, Slot.LEGS, boots))
        mesh.ball(foot + xyz(0.04, 0, 0), 0.045 * bulk, boots, (1.7, 1, 0.035 / 0.045 / bulk))
        shoulder, swing = xyz(0, side * 0.14 * bulk, neck - 0.07), between(0, 2.5) * (random.random() < 0.4)
        elbow = shoulder + unit([math.sin(swing), side * between(0.2, 0.8), -math.cos(swing)]) * 0.16
        hand = elbow + unit(elbow - shoulder + xyz(between(0, 0.12), -side * 0.03, 0)) * (
            0.1 if stubby else 0.16
        )
        mesh.limb(shoulder, elbow, 0.052 * bulk, 0.036 * bulk, sleeve)
        mesh.limb(elbow, hand, 0.04 * bulk, 0.03 * bulk, one_of(random, sleeve, boots))
        mesh.ball(
            xyz(head * 0.9, side * head * 0.38, neck + head),
            head * 0.2,
            one_of(random, Slot.DARK, Slot.METAL),
        )
    return mesh
