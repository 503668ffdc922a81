"""Kinds of toy that are kept out of training, to measure how a model copes with what it has never met."""

import math

from assistant.scenes.mesh import UP, Mesh, Random, Slot, xyz
from assistant.scenes.people import SIDES


def robot(random: Random) -> Mesh:
    between, mesh = random.uniform, Mesh()
    hip, wide, tall = between(0.15, 0.3), between(0.4, 0.55), between(0.35, 0.5)
    mesh.block(UP * hip, between(0.3, 0.4), wide, tall, Slot.BODY)
    mesh.block(UP * (hip + tall + 0.02), 0.26, between(0.25, 0.4), 0.22, Slot.METAL)
    mesh.rod(UP * (hip + tall), UP * (hip + tall + 0.4), 0.02, 0.02, Slot.DARK)
    mesh.block(xyz(0.19, 0, hip + 0.1), 0.04, wide / 2, tall / 2, Slot.TRIM)
    for side in SIDES:
        mesh.block(xyz(0.03, side * wide / 3.3, 0), 0.36, wide / 2.6, hip, Slot.LEGS)
        shoulder = xyz(0, side * (wide / 2 + 0.06), hip + tall - 0.08)
        mesh.box(shoulder, shoulder + xyz(between(0, 0.3), 0, -0.25), 0.11, 0.11, Slot.TRIM)
        mesh.ball(xyz(0.13, side * 0.07, hip + tall + 0.15), 0.04, Slot.DARK)
    return mesh


def penguin(random: Random) -> Mesh:
    fat, mesh = random.uniform(0.22, 0.3), Mesh()
    mesh.ball(UP * 0.38, fat, Slot.DARK, (1, 1, 0.38 / fat))
    mesh.ball(xyz(0.07, 0, 0.36), fat * 0.85, Slot.METAL, (1, 1, 0.34 / fat))
    mesh.ball(xyz(0.02, 0, 0.8), fat * 0.65, Slot.DARK)
    mesh.rod(xyz(0.1, 0, 0.8), xyz(0.34, 0, 0.77), 0.06, 0, Slot.TRIM)
    for side in SIDES:
        flipper = xyz(0, side * (fat + random.uniform(0.05, 0.2)), 0.28)
        mesh.limb(xyz(0, side * fat * 0.7, 0.58), flipper, 0.08, 0.04, Slot.DARK, (1, 0.4))
        mesh.ball(xyz(0.08, side * 0.11, 0.025), 0.11, Slot.TRIM, (1.4, 0.8, 0.25))
    return mesh


def rocket(random: Random) -> Mesh:
    wide, mesh = random.uniform(0.14, 0.2), Mesh()
    mesh.lathe(UP * 0.12, UP, [(0, 0), (wide * 0.7, 0), (wide, 0.3), (wide * 0.9, 0.65)], Slot.BODY, sides=14)
    mesh.lathe(UP * 0.77, UP, [(wide * 0.9, 0), (wide * 0.55, 0.2), (0, 0.38)], Slot.TRIM, sides=14)
    for fin in range(4):
        out = xyz(math.cos(fin * math.tau / 4), math.sin(fin * math.tau / 4), 0)
        mesh.rod(out * (wide + 0.14), out * wide * 0.6 + UP * 0.45, 0.05, 0.08, Slot.TRIM, sides=4)
    return mesh


def snowman(random: Random) -> Mesh:
    fat, mesh = random.uniform(0.22, 0.28), Mesh()
    mesh.rod(UP * 0, UP * 0.06, fat * 0.8, fat * 0.9, Slot.METAL)
    for height, radius in ((fat, fat), (0.55, fat * 0.78), (0.8, fat * 0.56)):
        mesh.ball(UP * height, radius, Slot.METAL)
    mesh.rod(UP * 0.66, UP * 0.71, fat * 0.62, fat * 0.62, Slot.BODY)
    mesh.rod(UP * 0.9, UP * 0.92, 0.18, 0.18, Slot.DARK)
    mesh.rod(UP * 0.9, UP * 1.08, 0.1, 0.11, Slot.DARK)
    mesh.rod(xyz(0.1, 0, 0.8), xyz(0.3, 0, 0.8), 0.035, 0, Slot.TRIM)
    for side in SIDES:
        twig = xyz(0, side * 0.42, random.uniform(0.45, 0.8))
        mesh.rod(xyz(0, side * 0.1, 0.58), twig, 0.02, 0.015, Slot.DARK, sides=5)
    return mesh
