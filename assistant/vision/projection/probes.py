"""Checking an alignment by the projector's own lines: the camera should see each where it was sent."""

import cv2
import numpy as np

from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame
from assistant.vision.projection.separation import LEAST_RISE, LEVELS
from assistant.vision.tracking.grid import Grid

PROBE_MM, FEWEST_PROBES, MOST_PROBES = 10, 20, 300
ON_MM = 1.8  # a line that is seen within this of its place is where it should be
FAINTEST = 0.8  # in the levels of `separation.py`
_ACROSS = np.linspace(-9, 9, 25)  # millimetres, from one side of a line to the other


def probes_along(line: Array, mm_a_pixel: float) -> Array:
    """Each is a pixel of the line, and then a step of a millimetre across it."""
    steps = np.diff(line, axis=0)
    lengths = np.linalg.norm(steps, axis=1) + 1e-9
    ends = np.cumsum(lengths)
    along = np.arange(0, min(ends[-1], 10_000), PROBE_MM / mm_a_pixel)
    step = np.searchsorted(ends, along)
    ways = steps[step] / lengths[step, None]
    return np.hstack(
        [line[step + 1] - ways * (ends[step] - along)[:, None], ways[:, ::-1] * (1, -1) / mm_a_pixel]
    )


def in_place(probes: Array, frame: Frame, unlit: Frame, grid: Grid, hidden: Array) -> bool | None:
    """None if too little of the lines is in plain view."""
    cells = (probes[:, 1::-1] // grid.cell).astype(int)
    inside = ((cells >= 0) & (cells < grid.shape)).all(axis=1)
    probes = probes[inside][~hidden[tuple(cells[inside].T)]]
    if len(probes) < FEWEST_PROBES:
        return None
    probes = probes[:: len(probes) // MOST_PROBES + 1]
    x, y = ((probes[:, n, None] + probes[:, n + 2, None] * _ACROSS).astype(np.float32) for n in (0, 1))
    now, before = (cv2.LUT(cv2.remap(each, x, y, cv2.INTER_LINEAR), LEVELS) for each in (frame, unlit))
    rise: Array = cv2.blur((now - before) @ np.full(3, 1 / 3, np.float32), (3, 1))
    rise -= np.sort(rise, axis=1)[:, len(_ACROSS) // 5, None]
    seen, middle = rise.max(axis=1) > 2 * LEAST_RISE, abs(_ACROSS) < ON_MM + 1
    if seen.mean() < 1 / 3:  # faint lines show only in the mean of many
        mean = rise.mean(axis=0)
        return bool(abs(_ACROSS[mean.argmax()]) < ON_MM and mean.max() - np.median(mean) > FAINTEST)
    # Another line may run beside it, so it is enough that there is a peak in the middle.
    peak = rise[:, middle]
    on = (abs(_ACROSS[middle][peak.argmax(axis=1)]) < ON_MM) & (peak.max(axis=1) > rise.max(axis=1) / 3)
    return bool(on[seen].mean() > 2 / 3)
