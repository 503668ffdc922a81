"""A model together with what a collection has taught it."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from assistant.table import Box, Detection, Pose
from assistant.vision.capture.pictures import Frame, read_picture
from assistant.vision.detection.boxes import CONTEXT_PX, Array
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import Model, load_model
from assistant.vision.teaching.collection import LATER_TABLE, TUNED, Collection, Lesson, Role, Snap
from assistant.vision.teaching.difference import was_there
from assistant.vision.teaching.rescoring import TaughtRescorer
from assistant.vision.teaching.study import Samples, looks_of, study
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
        studied += _study_toys(model, lesson.pictures[pose], lesson.toys[pose], lesson.scale)
    return studied


def _study_toys(model: Model, picture: Frame, toys: Sequence[Detection], scale: float) -> list[Samples]:
    frame, marks, studied = _shrunk(picture, scale), [(toy.box.scaled(scale), toy.pose) for toy in toys], []
    # A large army is its own variety, and needs fewer mirrors.
    turns = 8 if len(toys) <= 16 else 4 if len(toys) <= 40 else 2
    for box, _ in marks:
        part, own = cut_out(frame, box, 1)
        shifted = [(other.shifted(own.left - box.left, own.top - box.top), pose) for other, pose in marks]
        studied += study(model, part, shifted, True, turns)
    return studied


def study_table(model: Model, empty: Frame, scale: float) -> list[Samples]:
    return study(model, _shrunk(empty, scale), [], True, 2)


def taught_detector(model: Model, studied: Sequence[Samples], empty: Frame | None) -> Detector:
    taught = replace(model, rescorer=TaughtRescorer(model.classes, studied)) if studied else model
    return Detector(taught) if empty is None else TaughtDetector(taught, empty)


class TaughtModel:
    """Studying takes seconds, so what has been studied is kept, and a correction costs only its own share."""

    def __init__(self, model: Model, collection: Collection) -> None:
        self.collection = collection
        tuned = collection.read(TUNED, load_model) if collection.tuned_model.exists() else None
        self.model = tuned or model
        self.empty: Frame | None = None  # a collection of taps alone has no picture of it
        self._studied: list[Samples] = []
        index, has_later = collection.index, (collection.folder / LATER_TABLE).exists()
        if index.scale is not None:
            for name in ["empty.png"] + [LATER_TABLE] * has_later:
                if (empty := collection.read(name, read_picture)) is not None:
                    self.empty = empty
                    self._studied += study_table(self.model, empty, index.scale)
            for pose in Pose:
                if (picture := collection.read(f"{pose}.png", read_picture)) is not None:
                    self._studied += _study_toys(self.model, picture, index.toys(pose), index.scale)
        for snap in (*index.corrections, *index.roles):  # so that damage is told at once
            self._picture(snap)
        self._corrections: dict[Snap, list[Samples]] = {}
        self._roles: dict[Snap, Array] = {}
        toys = [samples.traits[samples.toys] for samples in self._studied]
        self._usual = np.vstack(toys).mean(axis=0) if sum(map(len, toys)) else None

    def detector(self) -> Detector:
        if not self.collection.index.has_lesson:
            return Detector(self.model)
        for fix in (fixes := self.collection.index.corrections):
            if fix not in self._corrections and (picture := self._picture(fix)) is not None:
                self._corrections[fix] = study(self.model, picture, [(self._box(fix), fix.pose)], False)
        self._corrections = {fix: self._corrections[fix] for fix in fixes if fix in self._corrections}
        learned = [samples for studied in self._corrections.values() for samples in studied]
        return taught_detector(self.model, self._studied + learned, self.empty)

    def role_of(self, picture: Frame, box: Box, scale: float, roles: Sequence[Role]) -> Role | None:
        """The role that this toy had, if it can be told from those that had others."""
        for role in roles:
            if role not in self._roles and (stored := self._picture(role)) is not None:
                self._roles[role] = looks_of(self.model, stored, self._box(role), 8)
        if not (roles := [role for role in roles if role in self._roles]):
            return None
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

    def _picture(self, snap: Snap) -> Frame | None:
        picture = self.collection.read(snap.picture, read_picture)
        return None if picture is None else _shrunk(picture, snap.scale)

    def _box(self, snap: Snap) -> Box:
        return snap.box.scaled(snap.scale)
