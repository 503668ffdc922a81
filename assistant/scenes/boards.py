"""Printed boards and gaming mats. What is printed on them is easily taken for what stands on them."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from assistant.scenes.mats import any_mat, clouds
from assistant.scenes.mesh import Array, Random
from assistant.scenes.paint import any_colour

SPACES, SPACE_PX = 14, 44  # across a board, and across one of its spaces
MAT_PX = 512


def _ink(colour: Array) -> list[float]:
    return [float(part) for part in np.sqrt(colour.clip(0, 1)) * 255]


def printed_board(random: Random, colours: Sequence[Array]) -> Array:
    """Tracks of circles or squares, and each player's corner, in the colours of the pieces."""
    side, between = SPACES * SPACE_PX, random.uniform
    board = cv2.resize(any_mat(random, 0.4), (side, side))
    if random.random() < 0.55:
        paper = np.array([between(0.3, 1), between(0.85, 1), 1]) * between(170, 245)
        board = (paper + (board - board.mean()) * between(0, 0.25)).clip(0, 255).astype(np.uint8)
    inks = [_ink(colour * between(0.7, 1.4) + between(0, 0.06)) for colour in colours]
    line, blank = _ink(any_colour(random) * between(0, 0.15)), [between(200, 250)] * 3
    for ink in inks:
        corner = random.integers(SPACES - 2, size=2) * SPACE_PX
        reach = int(random.integers(2, 6)) * SPACE_PX
        if random.random() < 0.6:
            cv2.rectangle(board, corner.tolist(), (corner + reach).tolist(), ink, -1)
        else:
            cv2.circle(board, corner.tolist(), reach // 2, ink, -1, cv2.LINE_AA)
    radius, thick = round(SPACE_PX * between(0.22, 0.48)), int(random.integers(1, 4))
    circles, numbered = random.random() < 0.75, random.random() < 0.25
    for _ in range(random.choice([0, 10, 18, 28], p=[0.15, 0.25, 0.3, 0.3])):
        start, step = random.integers(SPACES, size=2), random.permutation([0, 1])
        track = [((start + step * n) * SPACE_PX + SPACE_PX // 2) for n in range(random.integers(2, 8))]
        own = inks[random.integers(len(inks))] if random.random() < 0.55 else None
        cv2.line(board, track[0].tolist(), track[-1].tolist(), line, thick)
        for space in track:
            fill = own or (inks[random.integers(len(inks))] if random.random() < 0.15 else blank)
            for ink, width in ((fill, -1), (line, thick)):
                if circles:
                    cv2.circle(board, space.tolist(), radius, ink, width, cv2.LINE_AA)
                else:
                    low = space - SPACE_PX // 2
                    cv2.rectangle(board, low.tolist(), (low + SPACE_PX).tolist(), ink, width)
            if numbered:
                number, at = str(random.integers(60)), (space - [9, -5]).tolist()
                cv2.putText(board, number, at, 0, 0.5, line, 1, cv2.LINE_AA)
            elif circles and random.random() < 0.15:
                cv2.circle(board, space.tolist(), radius // 2, line, int(random.choice([-1, 1])), cv2.LINE_AA)
    return board


def _objective(mat: Array, random: Random) -> None:
    middle, radius = random.integers(MAT_PX, size=2), int(random.integers(16, 95))
    ground, line = _ink(any_colour(random)), _ink(any_colour(random))
    cv2.circle(mat, middle.tolist(), radius, ground, -1, cv2.LINE_AA)
    for share in (1, *random.uniform(0.2, 0.9, 2)):
        cv2.circle(mat, middle.tolist(), round(radius * share), line, int(random.integers(1, 4)), cv2.LINE_AA)
    angles = np.arange(16) * math.tau / 16
    star = np.c_[np.cos(angles), np.sin(angles)] * np.tile(random.uniform(0.1, 0.7, 2), 8)[:, None]
    cv2.fillPoly(mat, [(middle + star * radius).astype(np.int32)], line, cv2.LINE_AA)


def gaming_mat(random: Random, ground: Array) -> Array:
    """A photograph of broken country, with rubble whose shadows are printed too, and objective discs."""
    mat = cv2.resize(ground, (MAT_PX, MAT_PX)).astype(np.float32)
    size = MAT_PX, MAT_PX
    relief = sum(clouds(random, cells, cells, size) / cells**0.6 for cells in (12, 35, 90, 200))
    mat *= 1 + (np.roll(relief, 2, axis=0) - relief) * random.uniform(0, 1.5) ** 2 * 0.7
    printed = mat.clip(0, 255).astype(np.uint8)
    usual, shadow = printed.mean(axis=(0, 1)), random.normal(size=2) * 2.5
    for _ in range(random.choice([0, 30, 150])):
        stone = random.uniform(0, MAT_PX, 2) + random.normal(size=(6, 2)) * random.uniform(1, 7)
        for shift, shade in ((shadow, 0.4), (0, random.uniform(0.7, 1.6))):
            outline = cv2.convexHull((stone + shift).astype(np.int32))
            cv2.fillConvexPoly(printed, outline, (usual * shade).tolist(), cv2.LINE_AA)
    for _ in range(random.integers(5)):
        _objective(printed, random)
    return printed
