"""Rendered tables with books, boxes and walls, one for each seed, and what the product makes of them."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
from shapely import Polygon, contains_xy
from shapely import box as rectangle

from assistant.errors import UserError
from assistant.geometry import UNMEASURED_MM
from assistant.practice.scene import MARKER_MM, lay_marker
from assistant.scenes.faults import developed, through_any_camera
from assistant.scenes.generator import Supplies
from assistant.scenes.landscape import any_landscape, muster
from assistant.scenes.tracer import FINE
from assistant.scenes.view import View
from assistant.table import Box, Pixel
from assistant.vision.calibration.fitting import from_markers
from assistant.vision.calibration.ground import hill_from
from assistant.vision.calibration.heights import height_of
from assistant.vision.calibration.viewpoint import at_height, viewpoint
from assistant.vision.detection.terrain import TOP
from assistant.vision.tracking.tracker import Tracker

HIGH_MM = 25


@dataclass
class Landscape:
    seed: int
    view: View
    table: np.ndarray  # as a faultless camera sees it
    tops: list  # each one's outline, height, and a spot in plain view that has room for a marker, if any
    toys: list  # each one's box and base, with its height
    scenery: np.ndarray  # a mask

    def picture(self, marker_at=None):
        table = self.table.copy()
        if marker_at is not None:
            lay_marker(table, self.view, 0, *marker_at[:2], 7 * self.seed, marker_at[2])
        return through_any_camera((table / np.float32(255)) ** 2, np.random.default_rng(self.seed))

    def pixels(self, outline, height):
        return self.view.project(np.column_stack([outline, np.full(len(outline), height)]))[:, :2]


def landscape(seed, size=(1600, 900), supplies=Supplies()):  # noqa: B008
    """One in six is seen from straight above, and one in four has no raised ground."""
    random = np.random.default_rng([seed, 25])
    tilt = 9 * (seed % 6) and 9 * (seed % 6) - random.uniform(0, 8)
    view = View(
        size,
        random.uniform(1000, 1300) * size[0] / 1600,
        tilt,
        random.normal() * 3,
        lens=random.uniform(0.75, 1.5),
    )
    land, dresser = any_landscape(random, view, supplies, 4 * (seed % 4 != 3))
    muster(land, dresser, 30)
    light, owners = land.stage.trace()
    table, shown, labels = (
        developed(light),
        owners[::FINE, ::FINE],
        land.stage.labels(owners, land.stage.poses),
    )
    built = np.isin(shown, [n for n, pose in enumerate(land.stage.poses) if pose is None])
    taken = shown >= 0
    for marker, corner in enumerate([(0, 0), (1, 0), (1, 1), (0, 1)]):
        spots = sorted(np.random.default_rng(0).random((3000, 2)), key=lambda spot: math.dist(spot, corner))
        for at in (view.point(Pixel(*(spot * size))) for spot in spots):
            corners = view.project([(at.x + x, at.y + y, 0) for x in (-62, 62) for y in (-62, 62)])[:, :2]
            box = Box(*corners.min(axis=0), *corners.max(axis=0))
            if min(box) > 0 and box.right < size[0] and box.bottom < size[1] and not taken[box.slices].any():
                lay_marker(table, view, marker, *at, random.uniform(-12, 12))
                taken[box.slices] = True
                break
    tops = []
    for top, height, _ in land.plateaus:
        spot, room = top.mean(axis=0), Polygon(top).exterior.distance(Polygon(top).centroid)
        x, y, _ = view.project([*spot, height]).round().astype(int)
        plain = 90 < x < size[0] - 90 and 90 < y < size[1] - 90
        covered = any(contains_xy(Polygon(p.top), *spot) and p.height > height for p in land.plateaus)
        tops.append((top, height, spot if plain and not covered and room > 45 else None))
    return Landscape(
        seed, view, table, tops, [(label.box, land.stage.things[n].at) for n, label in labels.items()], built
    )


def _paired(land, tracker):
    pairs = (
        (max(tracker.world.listed, key=lambda t: t.box.overlap(box), default=None), box, at)
        for box, at in land.toys
    )
    return [(toy, at) for toy, box, at in pairs if toy and toy.box.overlap(box) > 0.45]


def judged(land, networks):
    """Counts, the errors of the heights found, and those of the distances once the hills are declared."""
    counts, frame, heights = Counter(), land.picture(), []
    tracker = Tracker(networks, calibration := from_markers(frame, MARKER_MM), all_standing=True)
    tracker.feed(0, frame)
    pairs, world = _paired(land, tracker), tracker.world
    for toy, at in pairs:
        ground = "high" if at[2] > HIGH_MM else "flat" if at[2] < 1 else "low"
        counts.update({ground: 1, f"{ground} asked": toy.sighting.error >= UNMEASURED_MM})
    rest = (toy for toy in world.listed if all(toy.box.overlap(box) < 0.2 for box, _ in land.toys))
    counts.update(
        toys=len(land.toys),
        found=len(pairs),
        scenery=sum(land.scenery[t.box.slices].mean() > 0.5 for t in rest),
    )
    if straight_down := not viewpoint(calibration).height_known:
        calibration = at_height(calibration, float(land.view.rays(np.zeros(1), np.zeros(1))[0][2]) + 5)
    counts.update(tables=1, camera_asked=straight_down)
    hills, in_view = [], rectangle(0, 0, *land.view.size)
    for top, height, spot in land.tops:
        pixels, found = land.pixels(top, height), (height, 2)
        if spot is not None:
            tapped = world.land.relief.outline_at(Pixel(*land.pixels([spot], height)[0]), TOP)
            true, shape = Polygon(pixels) & in_view, tapped is not None and Polygon(tapped).buffer(0)
            good = bool(shape) and (true & shape).area > 0.8 * (true | shape).area
            pixels = tapped if good else pixels  # or else it is drawn by hand
            counts.update(taps=1, outlined=good)
            try:
                found = height_of(land.picture((*spot, height)), calibration, pixels)
                heights.append((found[0] - height, found[1], straight_down))
            except UserError:
                counts.update(typed=1)
        if Polygon(pixels).intersects(in_view):
            hills.append(hill_from(calibration, pixels, *found))
    world.reshape(replace(world.land, calibration=calibration, hills=tuple(hills)))
    measured, distances = [(toy.sighting, at) for toy, at in pairs if toy.sighting.error < UNMEASURED_MM], []
    counts.update(withheld=len(pairs) - len(measured))
    for (a, here), (b, there) in combinations(measured, 2):
        if (true := math.dist(here[:2], there[:2])) <= 610 and max(here[2], there[2]) > 1:
            distances.append((abs(math.dist(a.at, b.at) - true), math.hypot(a.error, b.error)))
    return counts, heights, distances
