"""From the table to the projector's pixels.

It goes by way of the camera's rays, each known by where it meets the table's plane. So a ring lands on the
base that the camera sees, whatever the error of the calibration, and even on a hill that nobody has declared.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from shapely import MultiPoint
from shapely.geometry.base import BaseGeometry

from assistant.geometry import Point
from assistant.shapes import Shape
from assistant.vision.calibration.ground import Ground
from assistant.vision.calibration.mapping import Array, project
from assistant.vision.projection import dots
from assistant.vision.projection.dots import Nearest

MOST_PARALLAX = 5  # in spacings of the dots
FEWEST_ON_A_TOP, WITNESSES = 4, 7
STEP_MM = 8  # of a line that follows the ground


def _cubic(points: Array, size: tuple[int, int]) -> Array:
    x, y = (2 * points / size - 1).clip(-1, 1).T
    return np.column_stack([x**i * y**j for i in range(4) for j in range(4 - i)])


@dataclass(frozen=True, eq=False)
class Alignment:
    size: tuple[int, int]
    homography: Array  # for the table's own plane
    bulge: Array  # the weights of a cubic, for what the two lenses add to that
    rays: Array  # of the dots that were matched
    heights: Array  # that the game has the ground at, for each
    shifts: Array  # for each, the scale and the step that its level adds in the projector's picture

    @property
    def has_hills(self) -> bool:
        return bool(np.ptp(self.shifts, axis=0).any())

    def agrees_with(self, other: "Alignment") -> bool:
        apart = project(self.rays, self.homography) - project(self.rays, other.homography)
        return bool(np.linalg.norm(apart, axis=1).mean() < dots.CLOSELY * dots.spacing(self.size) / 2)

    @cached_property
    def reach(self) -> BaseGeometry:
        """The part of the table's plane that it lights, as far as the camera could tell."""
        around = MultiPoint(self.rays).convex_hull.buffer(1000).envelope
        width, height = self.size
        edge = np.array([(0, 0), (width, 0), (width, height), (0, height)])
        back = np.linalg.inv(self.homography)
        return MultiPoint(project(edge, back)).convex_hull & around

    @cached_property
    def _levels(self) -> dict[float, tuple[Nearest, Array]]:
        on = {height: self.heights == height for height in set(self.heights.tolist())}
        return {height: (Nearest(self.rays[own]), self.shifts[own]) for height, own in on.items()}

    def _shifts_at(self, rays: Array, heights: Array) -> Array:
        """As for the nearest dot on ground of the same height."""
        shifts = np.zeros((len(rays), 3))
        for height, (tree, own) in self._levels.items() if self.has_hills else ():
            shifts[heights == height] = own[tree(rays[heights == height])[1]]
        return shifts

    def thrown(self, shape: Shape, ground: Ground) -> tuple[Shape, list[Array]]:
        """In the projector's pixels; and its lines in the camera's."""
        whole = shape.level or not (ground.hills or self.has_hills)
        lines = [np.array(line) if whole else _divided(np.array(line)) for line in shape.lines]
        points = np.concatenate(lines)
        places = np.array([shape.level]) if shape.level else points
        heights = ground.height_at(places)
        rays, shifts = (ground.camera.behind(each, heights) for each in (points, places))
        shifts = self._shifts_at(shifts, heights)
        flat = project(rays, self.homography)
        flat += _cubic(flat, self.size) @ self.bulge
        pixels, cuts = (
            flat * (1 + shifts[:, :1]) + shifts[:, 1:],
            np.cumsum([len(line) for line in lines])[:-1],
        )
        here, right, down = project(rays[0] + [(0, 0), (1, 0), (0, 1)], self.homography)
        width = shape.width * abs(np.linalg.det([right - here, down - here])) ** 0.5
        drawn = tuple(tuple(map(Point._make, line.tolist())) for line in np.split(pixels.round(1), cuts))
        return (
            shape._replace(lines=drawn, width=round(max(1, float(width)), 1), level=None),
            np.split(ground.calibration.to_pixels(rays), cuts),
        )


def _divided(line: Array) -> Array:
    steps = np.ceil(np.linalg.norm(np.diff(line, axis=0), axis=1) / STEP_MM).clip(1, 500).astype(int)
    parts = (np.linspace(a, b, n, endpoint=False) for a, b, n in zip(line, line[1:], steps, strict=False))
    return np.concatenate([*parts, line[-1:]])


def align(pixels: Array, ground: Ground, size: tuple[int, int]) -> Alignment | None:
    """From the `pixels` at which the camera sees the dots."""
    rays = ground.calibration.to_table(pixels)
    if (homography := dots.match_plane(rays, size)) is None:
        return None
    pattern, step = dots.pattern(size), dots.spacing(size)
    flat, tree = project(rays, homography), Nearest(pattern)
    terms, bulge = _cubic(flat, size), np.zeros((10, 2))
    for _ in range(3):
        off, nearest = tree(flat + terms @ bulge)
        own = terms[matched := off < dots.CLOSELY * step]
        bulge = np.linalg.solve(own.T @ own + np.eye(10), own.T @ (pattern[nearest] - flat)[matched])
    flat += terms @ bulge
    shifts = np.zeros((len(rays), 3))
    spare = np.delete(pattern, nearest[matched], axis=0)
    for members, shift in _tops(flat, ~matched & (flat > 0).all(axis=1), spare, step, Nearest(flat[matched])):
        shifts[members], matched[members] = shift, True
    return Alignment(size, homography, bulge, rays[matched], ground.heights(pixels[matched]), shifts[matched])


def _tops(
    flat: Array, unmatched: Array, spare: Array, step: float, table: Nearest
) -> list[tuple[Array, Array]]:
    """On raised ground, neighbouring dots are all out of place by the same step, but for a slight scale."""
    found: list[tuple[Array, Array]] = []
    left = np.flatnonzero(unmatched)
    if min(len(left), len(spare)) < FEWEST_ON_A_TOP:
        return found
    tree = Nearest(spare)
    # The middle of a top is farthest from any dot on the table.
    for seed in left[np.argsort(-table(flat[left])[0])][:100]:
        away = np.linalg.norm(flat[left] - flat[seed], axis=1) / step
        near = flat[left[np.argsort(away)[: min(WITNESSES, np.count_nonzero(away < 2.5))]]]
        steps = (spare - flat[seed])[np.linalg.norm(spare - flat[seed], axis=1) < MOST_PARALLAX * step]
        if seed not in left or len(near) < FEWEST_ON_A_TOP or not len(steps):
            continue
        votes = (tree(near + steps[:, None])[0] < dots.CLOSELY * step).sum(axis=1)
        if votes.max() < max(FEWEST_ON_A_TOP, len(near) * 2 / 3):
            continue
        shift, members = np.array([0, *steps[votes.argmax()]]), np.array([seed])
        while True:
            off, nearest = tree(flat[left] * (1 + shift[0]) + shift[1:])
            joins = (off < dots.CLOSELY * step) & (Nearest(flat[members])(flat[left])[0] < 2.5 * step)
            if np.count_nonzero(joins) <= len(members):
                break
            members, moves = left[joins], spare[nearest[joins]] - flat[left[joins]]
            middle = flat[members].mean(axis=0)
            scale = ((flat[members] - middle) * moves).sum() / (
                ((flat[members] - middle) ** 2).sum() + step**2
            )
            shift = np.array([scale, *moves.mean(axis=0) - scale * middle])
        found.append((members, shift))
        left = np.setdiff1d(left, members)
    return found
