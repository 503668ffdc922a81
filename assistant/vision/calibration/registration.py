"""Registration: where each place on the table, as an old calibration had it, is in a new one."""

from itertools import combinations

import cv2
import numpy as np

from assistant.geometry import Area
from assistant.vision.calibration.mapping import (
    MOST_EARLIER,
    Array,
    Calibration,
    Earlier,
    as_area,
    as_rows,
    project,
    spanned,
)
from assistant.vision.calibration.profiles import Profile
from assistant.vision.capture.pictures import Frame

# Markers that nobody has touched are found again this near, as a share of the play area's diagonal.
MARKER_STAYED = 0.005
# Two taps on one corner are this near, as a share of the picture's longer side.
SAME_TAP = 0.03
STILL_PX = 2
LEAST_MATCHES = 15
MATCH_MM = 4
# Matches that cover less of the play area than this may be one thing that was moved on it.
LEAST_COVER = 0.15
# The eight ways to go round four corners.
ORDERS = [np.roll(way, turn) for way in ([0, 1, 2, 3], [0, 3, 2, 1]) for turn in range(4)]


def continued(old: Profile, camera: str, after: Calibration, picture: Frame) -> Calibration:
    """The new calibration, turned and shifted to keep the old one's coordinates as nearly as it can.

    What is left over, such as a change of scale, goes in `earlier` for the games to follow.
    """
    before = old.calibration
    to_new = _by_markers(before, after)
    if to_new is None:
        to_new = _by_landmarks(old, after, picture)
    if to_new is None:
        to_new = _best_guess(before, after, old.camera == camera and before.size == after.size)
    corners = np.array(before.area)
    carried = project(corners, to_new)
    back = _rigid(carried, corners)
    # Games know each edge by its place in the list, so the corners keep their order.
    area = project(nearest_order(np.array(after.area), carried), back)
    markers = after.markers and as_area(project(np.array(after.markers), back))
    left_over, rectangle = (
        back @ to_new,
        after.rectangle and as_area(project(np.array(after.rectangle), back)),
    )
    after = after.model_copy(update={"homography": as_rows(back @ after.homography), "rectangle": rectangle})
    if np.allclose(left_over, np.eye(3), atol=1e-6) and _same_layout(before, area, markers):
        kept = {name: getattr(before, name) for name in ("area", "markers", "earlier")}
        return after.model_copy(update=kept)
    earlier = [Earlier(was.area, as_rows(left_over @ np.array(was.homography))) for was in before.earlier]
    earlier.append(Earlier(before.area, as_rows(left_over)))
    return after.model_copy(
        update={"area": as_area(area), "markers": markers, "earlier": tuple(earlier[-MOST_EARLIER:])}
    )


def _same_layout(before: Calibration, area: Array, markers: Area | None) -> bool:
    near = _farthest(area, np.array(before.area)) < _tolerance(before)
    return near and bool(markers) == bool(before.markers)


def _by_markers(before: Calibration, after: Calibration) -> Array | None:
    """Three markers that stayed put settle it, wherever the camera is now."""
    if not (before.markers and before.marker_mm and after.markers and after.marker_mm):
        return None
    then, now = np.array(before.markers), np.array(after.markers)
    for count in (4, 3):
        fits = [
            _fitted(then[some], now[some], after.marker_mm / before.marker_mm)
            for some in map(list, combinations(range(4), count))
        ]
        misfit, matrix = min(fits, key=lambda fit: fit[0])
        if misfit < _tolerance(after):
            return matrix
    return None


def _by_landmarks(old: Profile, after: Calibration, picture: Frame) -> Array | None:
    """From the table's pattern, and whatever has stayed on it."""
    before, matches = old.calibration, old.landmarks.matches(picture, old.calibration)[0]
    if len(places := matches.places) < LEAST_MATCHES:
        return None

    def enough(agreeing: Array) -> bool:
        least = min(LEAST_COVER * spanned(np.array(before.area)), spanned(matches.sought) / 2)
        return bool(agreeing.sum() >= LEAST_MATCHES and spanned(places[agreeing]) > least)

    if enough(np.linalg.norm(matches.pixels - before.to_pixels(places), axis=1) < STILL_PX):
        return _by_pixels(before, after)
    matrix, inliers = cv2.findHomography(places, after.to_table(matches.pixels), cv2.RANSAC, MATCH_MM)
    return matrix if matrix is not None and enough(inliers.ravel() == 1) else None


def _best_guess(before: Calibration, after: Calibration, same_camera: bool) -> Array:
    """With nothing to show whether the camera has moved, as on a bare and plain table."""
    then, now = np.array(before.area), np.array(after.area)
    if before.markers and before.marker_mm and after.markers and after.marker_mm:
        shifts = np.linalg.norm(before.to_pixels(before.markers) - after.to_pixels(after.markers), axis=1)
        if same_camera and shifts.min() < STILL_PX:
            return _by_pixels(before, after)
        # The table has been laid out afresh: the game keeps its size, and its place among the markers.
        then, now = np.array(before.markers), np.array(after.markers)
        fits = [_fitted(then, now, scale) for scale in (1, after.marker_mm / before.marker_mm)]
        return min(fits, key=lambda fit: fit[0])[1]
    was, taps = (c.to_pixels(c.area) / max(c.size) for c in (before, after))
    orders = sorted(ORDERS, key=lambda order: _farthest(taps[order], was))
    if not (before.markers or after.markers or before.rectangle or after.rectangle):
        # Taps where they were, or round a rectangle of the same size, are taken to be on the same corners.
        for order in orders:
            same_size = _farthest(project(then, _rigid(then, now[order])), now[order]) < _tolerance(after)
            if same_size or (same_camera and _farthest(taps[order], was) < SAME_TAP):
                return np.asarray(cv2.findHomography(then, now[order])[0])
    return _by_pixels(before, after) if same_camera else _rigid(then, now[orders[0]])


def _by_pixels(before: Calibration, after: Calibration) -> Array:
    """For a camera that has not moved. The lens terms may differ, so it is fitted over the whole area."""
    a, b, c, d = np.array(before.area)
    grid = np.linspace(np.linspace(a, b, 5), np.linspace(d, c, 5), 5).reshape(-1, 2)
    return np.asarray(cv2.findHomography(grid, after.to_table(before.to_pixels(grid)))[0])


def _rigid(points: Array, targets: Array) -> Array:
    """The turn and shift that bring points nearest to their targets."""
    source, target = points @ [1, 1j], targets @ [1, 1j]
    turn = np.exp(1j * np.angle(np.vdot(source - source.mean(), target - target.mean())))
    shift = target.mean() - turn * source.mean()
    return np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag], [0, 0, 1]])


def _fitted(points: Array, targets: Array, scale: float) -> tuple[float, Array]:
    """The worst misfit and the matrix, for a rigid fit after scaling."""
    matrix = _rigid(points * scale, targets) @ np.diag([scale, scale, 1])
    return _farthest(project(points, matrix), targets), matrix


def nearest_order(corners: Array, targets: Array) -> Array:
    return np.asarray(corners[min(ORDERS, key=lambda order: _farthest(corners[order], targets))])


def _farthest(points: Array, targets: Array) -> float:
    return float(np.linalg.norm(points - targets, axis=1).max())


def _tolerance(calibration: Calibration) -> float:
    return MARKER_STAYED * float(np.linalg.norm(np.subtract(calibration.area[0], calibration.area[2])))
