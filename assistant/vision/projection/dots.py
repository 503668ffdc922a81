"""The pattern that aligns a projector: dots at random, each known by where its neighbours are.

It is one still picture, so nothing flashes and no frame need be in step with it. Any part of it will do, at
any angle, and in a mirror.
"""

from functools import lru_cache
from itertools import permutations

import cv2
import numpy as np
from scipy.spatial import KDTree

from assistant.vision.calibration.mapping import Array, project
from assistant.vision.capture.pictures import Frame

ACROSS = 48  # dots along the longer side
# As shares of the spacing: a dot's width, how far it strays from a grid, and how near a match must be.
WIDTH, STRAY, ROUGHLY, CLOSELY = 0.25, 0.28, 0.14, 0.08
DARK_NOISE, LEAST_RISE = 25, 0.05  # in levels, and in log levels
LOOK_PX = 1280
WITNESSES, SEEDS, FEWEST, MOST_SEEN = 14, 12, 30, 4000


class Nearest:
    """Gives the distances to the nearest of its points, and their indices."""

    def __init__(self, points: Array) -> None:
        self.points, self._tree = points, KDTree(points)

    def __call__(self, places: Array, count: int = 1) -> tuple[Array, Array]:
        distances, indices = self._tree.query(places, count)
        return np.asarray(distances), np.asarray(indices)


def spacing(size: tuple[int, int]) -> float:
    return max(size) / ACROSS


@lru_cache(maxsize=2)
def pattern(size: tuple[int, int]) -> Array:
    """In the projector's pixels."""
    step = spacing(size)
    cells = np.indices([max(1, int(side / step + 1e-6)) for side in size]).reshape(2, -1).T
    return np.asarray(
        (cells + 0.5 + np.random.default_rng(0).uniform(-STRAY, STRAY, cells.shape)) * step
    ).round(1)


def find_dots(lit: Frame, unlit: Frame) -> Array:
    """The camera's pixels. Dividing by the unlit picture takes away a cloth's pattern, and any exposure."""
    shrink = min(1, LOOK_PX / max(lit.shape))

    def levels(frame: Frame) -> Array:
        grey = cv2.resize(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), None, None, shrink, shrink, cv2.INTER_AREA)
        return cv2.log(cv2.GaussianBlur(grey + np.float32(DARK_NOISE), (0, 0), 1))

    rise = levels(lit) - levels(unlit)
    rise -= cv2.blur(cv2.morphologyEx(rise, cv2.MORPH_OPEN, np.ones((25, 25), np.uint8)), (25, 25))
    usual = float(np.median(rise[::7, ::7]))
    least = usual + max(LEAST_RISE, 6 * float(np.median(abs(rise[::7, ::7] - usual))))
    # Half of each dot's own peak, since no projector is evenly bright.
    bright = (rise > least) & (2 * rise > cv2.dilate(rise, np.ones((11, 11), np.uint8)) + usual)
    _, _, stats, middles = cv2.connectedComponentsWithStats(bright.view(np.uint8))
    largest = np.argsort(-stats[1:, cv2.CC_STAT_AREA])[:MOST_SEEN] + 1
    return np.asarray((middles[largest[stats[largest, cv2.CC_STAT_AREA] > 2]] + 0.5) / shrink - 0.5)


def match_plane(seen: Array, size: tuple[int, int]) -> Array | None:
    """The homography that takes most of the `seen` dots to their own in the pattern."""
    if min(len(seen), len(dots := pattern(size))) < FEWEST:
        return None
    tree, step, seen_tree = Nearest(dots), spacing(size), Nearest(seen)
    # Every dot, with every two of its neighbours.
    neighbours, pairs = tree(dots, 7)[1][:, 1:], np.array(list(permutations(range(6), 2)))
    origins = dots.repeat(len(pairs), axis=0).astype(np.float32)
    axes = dots[neighbours[:, pairs]].reshape(-1, 2, 2).astype(np.float32) - origins[:, None]
    on_a_dot = np.zeros((size[1] + 2, size[0] + 2), np.uint8)
    for x, y in dots.round().astype(int).tolist():
        cv2.circle(on_a_dot, (x + 1, y + 1), round(ROUGHLY * step), 1, -1)
    best, most = None, FEWEST
    for seed in np.random.default_rng(0).permutation(seen)[:SEEDS]:
        near = seen[seen_tree(seed, WITNESSES + 1)[1][1:]] - seed
        units = near / np.linalg.norm(near, axis=1, keepdims=True)
        second = np.argmax(abs(units @ units[0]) < 0.7)  # the nearest that is well out of line with the first
        if not second:
            continue
        # An affine map keeps each witness's place along those two axes.
        places = (near @ np.linalg.inv(near[[0, second]])).astype(np.float32)
        guesses = origins[:, None] + places @ axes
        x, y = np.moveaxis((guesses + 1.5).astype(int).clip(0, np.add(size, 1)), -1, 0)
        votes = on_a_dot[y, x].sum(axis=1)
        votes[abs(np.linalg.det(axes)) < step**2 / 5] = 0  # flattened, so that many land on one dot
        if votes.max() < WITNESSES * 2 / 3:
            continue
        affine = cv2.estimateAffine2D(near + seed, guesses[votes.argmax()])[0]
        grown = (
            None if affine is None else _grown(np.vstack([affine, [0, 0, 1]]), seed, near, seen, tree, step)
        )
        if grown and grown[1] > most:
            best, most = grown
        if 2 * most > len(seen):  # so it is the table, and not a hill
            break
    return best


def _grown(
    matrix: Array, seed: Array, near: Array, seen: Array, dots: Nearest, step: float
) -> tuple[Array, int] | None:
    """Outwards from a seed, a little at a time. Also how many it matches."""
    away, count = np.linalg.norm(seen - seed, axis=1) / np.linalg.norm(near[-1]), 0
    for reach in (1.2, 1.8, 2.7, 4, 6, 9, 14, np.inf, np.inf):
        within = seen[away < reach]
        off, nearest = dots(project(within, matrix))
        if np.count_nonzero(close := off < ROUGHLY * step) < WITNESSES / 2:
            return None
        matrix, kept = cv2.findHomography(
            within[close], dots.points[nearest[close]], cv2.RANSAC, CLOSELY * step
        )
        if matrix is None:
            return None
        matrix, count = matrix * np.sign(matrix[2] @ [*seed, 1]), int(kept.sum())
    return (matrix, count) if count > len(seen) / 6 else None
