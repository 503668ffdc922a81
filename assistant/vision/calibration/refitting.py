"""A calibration for a camera that has moved, from points whose places are known."""

import math

import numpy as np

from assistant.vision.calibration.mapping import Array, Calibration, as_rows, project
from assistant.vision.calibration.viewpoint import viewpoint, with_focal

# A move bends the picture by about this share of how far it shifts it. The rest is a turn and a zoom.
BENDING = 0.3
LEAST_NOISE_PX = 0.25
# The points may be on toys, and so seem to slide by this share of the way that the camera went.
PARALLAX = 0.012


def refitted(
    before: Calibration, size: tuple[int, int], pixels: Array, places: Array, flat: bool
) -> Calibration:
    """Its `drift_mm` grows by the error of the fit. The points are `flat` if they lie on the table itself."""
    resized = before.model_copy(update={"width": size[0], "height": size[1]})
    fits = [_fitted(before, resized, pixels, places)]
    if before.lens:  # a zoom, unlike a lift, also stretches the lens's bulge
        zoom = (before.mm_a_pixel * max(before.size) / fits[0].mm_a_pixel / max(size)) ** 2
        lens = {"lens": float(np.clip(before.lens / zoom, -1, 4)), "lens2": min(20, before.lens2 / zoom**2)}
        fits.append(_fitted(before, resized.model_copy(update=lens), pixels, places))
    after = min(fits, key=lambda fit: float(np.linalg.norm(fit.to_table(pixels) - places)))
    slide = 0 if flat else PARALLAX * math.dist(viewpoint(before).place, viewpoint(after).place)
    drift = round(min(100, math.hypot(before.drift_mm, after.drift_mm, slide)), 2)
    return with_focal(before, after.model_copy(update={"drift_mm": drift}))


def _fitted(before: Calibration, after: Calibration, pixels: Array, places: Array) -> Calibration:
    """A homography that keeps to a turn and a zoom as far as the points allow, so that a huddle will do."""
    to_old = np.linalg.inv(before.homography)
    old, new = project(places, to_old), after.straight(pixels)
    similar = min(
        (_similarity(new, old, way) for way in (1, -1)), key=lambda m: np.square(project(new, m) - old).sum()
    )
    near, noise = project(new, similar), LEAST_NOISE_PX / max(before.size)
    terms, off = _terms(near, old), (old - near).ravel()
    left_over = off - terms @ np.linalg.lstsq(terms, off)[0]
    noise = max(noise, math.sqrt(left_over @ left_over / max(1, len(off) - 8)))
    bending = BENDING * (np.linalg.norm(old - new, axis=1).max() + noise) / np.array([0.5, 0.5, 0.25, 0.25])
    covariance = np.linalg.inv(terms.T @ terms / noise**2 + np.diag([1, 1, 1, 1, *bending**-2]))
    x, y, zoom, turn, stretch, shear, *tilt = covariance @ terms.T @ off / noise**2
    bend = np.array(
        [[1 + zoom + stretch, shear - turn, x], [shear + turn, 1 + zoom - stretch, y], [*tilt, 1]]
    )
    at_corners = _terms(*[project(np.array(before.area), to_old)] * 2)
    error = (
        math.sqrt(np.diag(at_corners @ covariance @ at_corners.T).mean())
        * max(before.size)
        * before.mm_a_pixel
    )
    return after.model_copy(
        update={"homography": as_rows(before.homography @ bend @ similar), "drift_mm": error}
    )


def _similarity(points: Array, targets: Array, way: int) -> Array:
    """With a `way` of -1, in a mirror."""
    source, target = points @ [1, way * 1j], targets @ [1, 1j]
    centred = source - source.mean()
    turn = np.vdot(centred, target) / np.vdot(centred, centred)
    shift = target.mean() - turn * source.mean()
    return np.array(
        [[turn.real, -way * turn.imag, shift.real], [turn.imag, way * turn.real, shift.imag], [0, 0, 1]]
    )


def _terms(points: Array, targets: Array) -> Array:
    """How each point's x and y go with each of a homography's eight numbers."""
    (x, y), (u, v), one, zero = points.T, targets.T, np.ones(len(points)), np.zeros(len(points))
    rows = [[one, zero, x, -y, x, y, -x * u, -y * u], [zero, one, y, x, -y, x, -x * v, -y * v]]
    return np.transpose(rows, (2, 0, 1)).reshape(-1, 8)
