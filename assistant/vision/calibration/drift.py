"""Checking a calibration against a picture, and finding the table again if the camera has moved.

It is believed only on evidence. The markers are asked first, then optical flow, and last the landmarks.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import combinations

import cv2
import numpy as np
from scipy.spatial.distance import cdist, pdist

from assistant.table import Box
from assistant.vision.calibration.keyframe import Keyframe
from assistant.vision.calibration.landmarks import Landmarks, Matches
from assistant.vision.calibration.mapping import Array, Calibration, as_area, spanned
from assistant.vision.calibration.markers import IDS, SQUARE, every_marker
from assistant.vision.calibration.refitting import refitted
from assistant.vision.capture.pictures import Frame

MOVED_MM = 1.2
WORST_FIT_MM, WORST_DRIFT_MM = 2.5, 5
LEAST_MARKERS = 3  # two would fix the far side of the table poorly
MOST_SKEW, MOST_RAISED = 0.06, 0.012  # shares of a marker's side
AGREEING_MM = 2
LEAST_AGREEING = 10
SPOT_MM = 40  # about a toy
FEWEST_WITNESSES = 6  # a picture with fewer plain corners is blank
PLENTY, OUTDATED = 1 / 3, 0.7  # shares of a keyframe's corners that are found again
DARKNESS = 3  # a picture with this many times less light than another shows little but noise


class Verdict(Enum):
    STAYED = auto()
    MOVED = auto()  # and the monitor's calibration has followed
    UNKNOWN = auto()


class DriftMonitor:
    """Remembers where on the table each marker lies, and how the scene looked."""

    def __init__(self, calibration: Calibration, known: Frame | Landmarks | None = None) -> None:
        """It is `known` by a picture that it fits, by what was kept of one, or by the first checked."""
        self.calibration = calibration
        self.keyframe: Keyframe | None = None
        self._landmarks: Landmarks | None = None
        self._places: dict[int, Array] = {}
        self._toys: Sequence[Box] = ()
        self._just_keyed = True
        if isinstance(known, Landmarks):
            self._landmarks = known
            self._places = {marker: np.array(corners) for marker, corners in known.markers.items()}
        elif known is not None:
            self.check(known)

    @property
    def landmarks(self) -> Landmarks:
        """Slow, the first time after each new keyframe."""
        markers = {marker: as_area(corners) for marker, corners in self._places.items()}
        if self._landmarks is None:
            assert self.keyframe
            self._landmarks = self.keyframe.landmarks(markers)
        return self._landmarks.model_copy(update={"markers": markers})

    def boxes(self) -> list[Box]:
        quads = (self.calibration.to_pixels(place) for place in self._places.values())
        return [Box(*quad.min(axis=0).tolist(), *quad.max(axis=0).tolist()) for quad in quads]

    def check(self, frame: Frame, hands: Array | None = None) -> Verdict:
        size, before = (frame.shape[1], frame.shape[0]), self.calibration
        if not (self.keyframe or self._landmarks):
            self.keyframe = Keyframe(frame, before)
            self._note_nudges(_markers(frame))
            return Verdict.STAYED
        if before.optics and not before.optics.fits(size):
            return Verdict.UNKNOWN
        seen = _markers(frame) if self._places or before.marker_mm else {}
        self._places = self._places or _laid_out(before, seen)
        verdict, keyed = self._by_markers(size, seen), self.calibration
        outdated = self._reshuffled or verdict is Verdict.MOVED
        if verdict is Verdict.UNKNOWN:
            verdict, outdated, keyed = self._by_scene(frame)
        # Unless a new keyframe follows, the toys are no longer as they are in this one.
        self._just_keyed &= verdict is Verdict.STAYED and bool(self.keyframe and not self.keyframe.toys)
        if verdict is not Verdict.UNKNOWN:
            self._note_nudges(seen)
            if outdated or self.keyframe is None or self.keyframe.calibration.size != size:
                # After a move, nothing is where it was in the picture.
                known = (hands, self._toys) if verdict is Verdict.STAYED else (None, ())
                self.keyframe = Keyframe(frame, keyed, *known)
                self._landmarks, self._just_keyed = None, True
        return verdict

    def note_toys(self, boxes: Sequence[Box]) -> None:
        """The table has been read again. A keyframe that was taken just before has these toys in it."""
        self._toys = boxes
        if self.keyframe and self._just_keyed:
            self.keyframe.toys = boxes

    @property
    def _reshuffled(self) -> bool:
        return self.keyframe is not None and self.keyframe.toys != self._toys

    def has_raised_marker(self, frame: Frame) -> bool:
        """Whether three markers are where they were, and the fourth has been left on a hill."""
        seen = _markers(frame)
        if self._by_markers((frame.shape[1], frame.shape[0]), seen) is Verdict.UNKNOWN:
            return False
        return any(stretch.mean() > 1 + MOST_RAISED for stretch in self._stretches(seen).values())

    def _stretches(self, seen: dict[int, Array]) -> dict[int, Array]:
        """Of each marker's sides and diagonals. Ink and blur stretch all alike, so the rest give scale."""
        sides = {m: pdist(self.calibration.to_table(corners)) / pdist(SQUARE) for m, corners in seen.items()}
        known = [pdist(place) / pdist(SQUARE) for place in self._places.values()]
        return {m: own / np.median(np.mean([*sides.values(), *known], axis=1)) for m, own in sides.items()}

    def _by_markers(self, size: tuple[int, int], seen: dict[int, Array]) -> Verdict:
        known = [marker for marker in seen if marker in self._places]
        shifts = {marker: self._misfit(self.calibration, seen, marker) for marker in known}
        stayed = sum(shift < MOVED_MM for shift in shifts.values()) * (size == self.calibration.size)
        # A camera that turns about one marker leaves that one in place, and one may have been nudged unseen.
        if stayed < LEAST_MARKERS <= len(known):
            for some in dict.fromkeys([tuple(known), *combinations(known, LEAST_MARKERS)]):
                pixels, places = (np.concatenate([each[m] for m in some]) for each in (seen, self._places))
                exact = self.calibration.model_copy(update={"drift_mm": 0})
                fitted = refitted(exact, size, pixels, places, flat=True)
                misfit = np.linalg.norm(fitted.to_table(pixels) - places, axis=1).max()
                moved = sorted(shifts[marker] for marker in some)[-2]
                if moved > MOVED_MM and misfit < min(WORST_FIT_MM, max(MOVED_MM, moved / 3)):
                    self.calibration = fitted
                    return Verdict.MOVED
        return Verdict.STAYED if stayed >= 2 else Verdict.UNKNOWN

    def _misfit(self, calibration: Calibration, seen: dict[int, Array], marker: int) -> float:
        return float(np.linalg.norm((calibration.to_table(seen[marker]) - self._places[marker]).mean(axis=0)))

    def _note_nudges(self, seen: dict[int, Array]) -> None:
        """The calibration is right, so a marker that is not where it was has been moved."""
        for marker, stretch in self._stretches(seen).items():
            # One that a finger has bitten into has a corner far out, and one on a hill looks too large.
            whole = np.ptp(stretch) < MOST_SKEW and abs(stretch.mean() - 1) < MOST_RAISED
            if whole and (
                marker not in self._places or self._misfit(self.calibration, seen, marker) > MOVED_MM
            ):
                self._places[marker] = self.calibration.to_table(seen[marker])

    def _by_scene(self, frame: Frame) -> tuple[Verdict, bool, Calibration]:
        """Also whether to take a new keyframe, and the calibration that fits it best."""
        size, keyframe = (frame.shape[1], frame.shape[0]), self.keyframe
        flow = keyframe.follow(frame) if keyframe and keyframe.calibration.size == size else None
        outdated = self._reshuffled or not (flow and flow.kept > OUTDATED)
        if flow and flow.light < 1 / DARKNESS:
            return Verdict.STAYED, False, self.calibration

        def evidence() -> Iterator[tuple[Matches, bool]]:
            """Each with whether it can show a move. A repeating pattern could show the wrong one."""
            if flow and flow.kept > PLENTY:
                yield flow.matches, True
            unique, nearest = self.landmarks.matches(frame, self.calibration)
            yield unique, True
            yield flow.matches if flow else nearest, False

        for matches, may_follow in evidence():
            verdict, fitted = self._judged(matches, size)
            if verdict is Verdict.STAYED:
                return verdict, outdated, fitted
            if verdict is Verdict.MOVED and may_follow and fitted.drift_mm < WORST_DRIFT_MM:
                self.calibration = fitted
                return verdict, outdated, fitted
        # With nothing to see before, or nothing now, there is no sign of a move.
        if flow and keyframe:
            witnesses = min(keyframe.witnesses, Keyframe(frame, self.calibration).witnesses)
            if witnesses < FEWEST_WITNESSES or flow.light > DARKNESS:
                return Verdict.STAYED, True, self.calibration
        return Verdict.UNKNOWN, False, self.calibration

    def _judged(self, matches: Matches, size: tuple[int, int]) -> tuple[Verdict, Calibration]:
        """And the calibration that fits best, even after a move too small to count: those would add up."""
        fitted, pixels, places = self.calibration, matches.pixels, matches.places
        in_place = np.linalg.norm(fitted.to_table(pixels) - places, axis=1) < MOVED_MM
        in_place &= size == fitted.size
        # A spot has one vote, however many corners, or a few fussy toys would outvote the plain ones.
        votes = 1 / (cdist(places, places) < SPOT_MM).sum(axis=1)
        if _distinct(places) >= LEAST_AGREEING:
            straight = fitted.model_copy(update={"width": size[0], "height": size[1]}).straight(pixels)
            matrix, inliers = cv2.findHomography(straight, places, cv2.RANSAC, AGREEING_MM, maxIters=5000)
            agreeing = np.ravel(inliers) == 1 if matrix is not None else in_place & False
            # One thing that slides across the table is no move of the camera, nor is an army that marches.
            widespread = spanned(places[agreeing]) > spanned(matches.sought) / 3
            unopposed = votes[in_place & ~agreeing].sum() < max(1.5, votes[agreeing].sum() / 20)
            if _distinct(places[agreeing]) >= LEAST_AGREEING and widespread and unopposed:
                keyed = self.keyframe.calibration if self.keyframe else fitted
                fitted = refitted(keyed, size, pixels[agreeing], places[agreeing], flat=False)
                return Verdict.STAYED if in_place[agreeing].mean() > 0.8 else Verdict.MOVED, fitted
        stayed = _distinct(places[in_place]) >= 3 and votes[in_place].sum() >= votes.sum() / 6
        return Verdict.STAYED if stayed else Verdict.UNKNOWN, fitted


def _distinct(places: Array) -> int:
    """SIFT gives a spot once for each way that it faces."""
    return len(np.unique(places, axis=0))


def _markers(frame: Frame) -> dict[int, Array]:
    """But for any that is there twice, as when a spare sheet lies on the table."""
    found = every_marker(frame)
    ids = [marker for marker, _ in found]
    return {marker: corners for marker, corners in found if ids.count(marker) == 1}


def _laid_out(calibration: Calibration, seen: dict[int, Array]) -> dict[int, Array]:
    """The markers' corners, for a profile that has only their centres, if they seem to lie there still."""
    if not (calibration.markers and calibration.marker_mm and len(seen) == len(IDS)):
        return {}
    quads = calibration.straight([seen[marker] for marker in IDS])
    a, b, c, d = np.pad(quads, ((0, 0), (0, 0), (0, 1)), constant_values=1).swapaxes(0, 1)
    centres = np.cross(np.cross(a, c), np.cross(b, d))  # where the diagonals cross
    matrix = cv2.findHomography(centres[:, :2] / centres[:, 2:], np.array(calibration.markers))[0]
    places = cv2.perspectiveTransform(quads, matrix)
    square = all(
        abs(pdist(place) / pdist(SQUARE) / calibration.marker_mm - 1).max() < MOST_SKEW / 3
        for place in places
    )
    return dict(zip(IDS, places, strict=True)) if square else {}
