"""python -m tests.benchmarks.paper: lengths over a whole floor, from one slightly curled sheet of paper."""

import math
from itertools import combinations

import cv2
import numpy as np

from assistant.errors import UserError
from assistant.scenes.faults import through_any_camera
from assistant.scenes.mats import any_mat
from assistant.scenes.view import View
from assistant.table import Pixel
from assistant.vision.calibration.ground import Ground
from assistant.vision.calibration.mapping import straighten
from assistant.vision.calibration.paper import SIDES_MM, Paper, from_sheet
from tests.scenes import with_sheet

FLOORS, SIZE = 60, (1920, 1080)
MOST_CURL_MM, BULGE = 1.5, 0.02


def lengths(seed):
    """The error and the stated error of each. The lens has a slight bulge, of which nothing is known."""
    random, paper = np.random.default_rng([seed, 27]), list(Paper)[seed % 2]
    view = View(
        SIZE,
        random.uniform(900, 1400),
        random.uniform(0, 45),
        random.normal() * 4,
        lens=random.uniform(0.7, 1.4),
    )
    floor = cv2.warpPerspective(
        (any_mat(random, 0) * 0.8).astype(np.uint8),
        view.ground @ np.diag([1.3, 1.3, 1]),
        SIZE,
        borderMode=cv2.BORDER_REFLECT,
    )
    middle, curl = random.uniform(-100, 100, 2), random.uniform(0, MOST_CURL_MM, 4)
    picture = with_sheet(floor, view, middle, SIDES_MM[paper], random.uniform(0, 180), curl)
    grid, centre = np.dstack(np.meshgrid(*map(np.arange, SIZE))), np.subtract(SIZE, 1) / 2
    sources = (straighten(grid, SIZE, random.normal() * BULGE) * max(SIZE) + centre).astype(np.float32)
    frame = through_any_camera(
        (cv2.remap(picture, sources, None, cv2.INTER_LINEAR) / np.float32(255)) ** 2, random
    )
    ground = Ground(from_sheet(frame, Pixel(*view.project([*middle, 0])[:2]), paper))
    pixels = (random.uniform(0.08, 0.92, (25, 2)) * SIZE).astype(int).tolist()
    spots = [(view.point(Pixel(*sources[y, x])), ground.footing(Pixel(x, y))) for x, y in pixels]
    for (here, a), (there, b) in combinations(spots, 2):
        if math.dist(here, there) <= 610:
            yield abs(math.dist(a.at, b.at) - math.dist(here, there)), math.hypot(a.error, b.error)


if __name__ == "__main__":
    rows, refused = [], 0
    for seed in range(FLOORS):
        try:
            rows += lengths(seed)
        except UserError as error:
            refused += 1
            print(f"floor {seed}: {error}")
    off, stated = np.transpose(rows)
    print(f"the sheet was found on {FLOORS - refused} of {FLOORS} floors")
    print(
        f"lengths are {np.median(off):.1f} mm out as a rule, and 19 in 20 within {np.quantile(off, 0.95):.1f}"
    )
    print(f"the stated error, {np.median(stated):.1f} mm as a rule, covers {(off <= stated).mean():.1%}")
