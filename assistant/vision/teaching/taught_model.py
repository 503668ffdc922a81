"""A model together with what a collection has taught it."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from assistant.table import Box, Pose
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.boxes import CONTEXT_PX, Array
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import Model, load_model
from assistant.vision.teaching.collection import Collection, Lesson, Role, Snap
from assistant.vision.teaching.difference import was_there
from assistant.vision.teaching.rescoring import TaughtRescorer
from assistant.vision.teaching.study import Mark, Samples, looks_of, study
from assistant.vision.teaching.traits import unit

# A toy is recognised if it is this like one that had a role, and more like it than any with another role.
RECOGNISED, CLEAR_LEAD = 0.55, 0.07


class TaughtDetector(Detector):
    def __init__(self, model: Model, empty: Frame) -> None:
        super().__init__(model)
        self._empty = empty

    def is_scenery(self, frame: Frame, box: Box) -> bool:
        return was_there(self._empty, frame, box)


def cut_out(frame: Frame, box: Box, scale: float) -> tuple[Frame, Box]:
    """A thing with enough round it for the model, and its box in that."""
    rows, columns = box.grown(CONTEXT_PX / scale).slices
    return frame[rows, columns], box.shifted(-columns.start, -rows.start)


def _shrunk(frame: Frame, scale: float) -> Frame:
    size = [max(1, round(side * scale)) for side in frame.shape[1::-1]]
    return cv2.resize(frame, size, interpolation=cv2.INTER_AREA)


def study_lesson(model: Model, lesson: Lesson) -> list[Samples]:
    studied = study_table(model, lesson.empty, lesson.scale)
    for pose in Pose:
        frame, boxes = (
            _shrunk(lesson.pictures[pose], lesson.scale),
            [t.box.scaled(lesson.scale) for t in lesson.toys[pose]],
        )
        # A large army is its own variety, and needs fewer mirrors.
        turns = 8 if len(boxes) <= 16 else 4 if len(boxes) <= 40 else 2
        for box in boxes:
            part, own = cut_out(frame, box, 1)
            marks: list[Mark] = [
                (other.shifted(own.left - box.left, own.top - box.top), pose) for other in boxes
            ]
            studied += study(model, part, marks, True, turns)
    return studied


def study_table(model: Model, empty: Frame, scale: float) -> list[Samples]:
    return study(model, _shrunk(empty, scale), [], True, 2)


def taught_detector(model: Model, studied: Sequence[Samples], empty: Frame) -> Detector:
    return TaughtDetector(
        replace(model, rescorer=TaughtRescorer(model.classes, studied)) if studied else model, empty
    )


class TaughtModel:
    """Studying takes seconds, so what has been studied is kept, and a correction costs only its own share."""

    def __init__(self, model: Model, collection: Collection) -> None:
        self.collection = collection
        self.model = load_model(collection.tuned_model) if collection.tuned_model.exists() else model
        self.empty: Frame | None = None  # a collection of taps alone has no picture of it
        self._studied: list[Samples] = []
        if collection.index.has_lesson:
            lesson, later = collection.lesson(), collection.later_table()
            self.empty = lesson.empty if later is None else later
            self._studied = study_lesson(self.model, lesson)
            self._studied += [] if later is None else study_table(self.model, later, lesson.scale)
        self._corrections: dict[Snap, list[Samples]] = {}
        self._roles: dict[Snap, Array] = {}
        toys = [samples.traits[samples.toys] for samples in self._studied]
        self._usual = np.vstack(toys).mean(axis=0) if sum(map(len, toys)) else None

    def detector(self) -> Detector:
        if self.empty is None:
            return Detector(self.model)
        self._corrections = {
            fix: self._corrections.get(fix)
            or study(self.model, self._picture(fix), [(self._box(fix), fix.pose)], False)
            for fix in self.collection.index.corrections
        }
        learned = [samples for studied in self._corrections.values() for samples in studied]
        return taught_detector(self.model, self._studied + learned, self.empty)

    def role_of(self, picture: Frame, box: Box, scale: float, roles: Sequence[Role]) -> Role | None:
        """The role that this toy had, if it can be told from those that had others."""
        if not roles:
            return None
        for role in roles:
            if role not in self._roles:
                self._roles[role] = looks_of(self.model, self._picture(role), self._box(role), 8)
        # What all toys have in common says nothing of which this is.
        usual = (
            np.vstack([self._roles[role] for role in roles]).mean(axis=0)
            if self._usual is None
            else self._usual
        )
        own = unit(looks_of(self.model, _shrunk(picture, scale), box.scaled(scale), 1) - usual / 2)[0]
        likeness = {role: float((unit(self._roles[role] - usual / 2) @ own).max()) for role in roles}
        best = max(roles, key=likeness.__getitem__)
        rival = max((likeness[role] for role in roles if role.tags != best.tags), default=0)
        return best if likeness[best] > max(RECOGNISED, rival + CLEAR_LEAD) else None

    def _picture(self, snap: Snap) -> Frame:
        return _shrunk(self.collection.picture(snap.picture), snap.scale)

    def _box(self, snap: Snap) -> Box:
        return snap.box.scaled(snap.scale)
