"""The true answer to each question that the world model weighs, kept with its features to fit on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from assistant.scenes.mesh import Array
from assistant.table import Pose
from assistant.vision.detection.appearance import Appearance
from assistant.vision.detection.boxes import SAME_FIGURE
from assistant.vision.detection.candidates import Candidate
from assistant.vision.detection.weights import Features, Scorer
from assistant.vision.tracking.observation import Thing
from assistant.vision.tracking.toy import Toy
from assistant.vision.tracking.world import World
from assistant.workshop.following.filming import Truth
from assistant.workshop.following.scoring import Table

MOST_PAIRS = 40  # of appearances, from one question
AS_GOOD_AS_THERE = 0.75  # a jostled toy's overlap with its old box
PLAIN = 4.0  # the log odds of a true answer, given where there is no scorer yet


class Label(NamedTuple):
    toy: int
    place: int  # as in `Truth`
    pose: Pose


class Lesson(NamedTuple):
    features: dict[str, Array]
    answers: Array  # 1 or 0; for an assignment, a row for each toy and a column for each thing


class Marker:
    """A weigher that knows the truth. It answers by the scorers, or truly where there is none."""

    def __init__(self, scorers: Mapping[str, Scorer], kinds: Mapping[int, tuple[int, int]]) -> None:
        self.lessons = defaultdict[str, list[Lesson]](list)
        self.truth = Truth({}, {})
        self.world: World | None = None
        self.untapped: set[int] = set()  # sides whose toys are clutter until one is tapped
        self._scorers, self._kinds, self._random = scorers, kinds, np.random.default_rng(0)
        self._labels: dict[Appearance, Label] = {}
        self._parts: set[Appearance] = set()  # boxes on a toy that are not its best

    def label(self, things: Sequence[Thing]) -> None:
        table = Table(self.truth.toys, dict(enumerate(thing.candidate.detection for thing in things)))
        fits = table.overlaps()
        self._parts.update(
            t.candidate.appearance for t, fit in zip(things, fits.T, strict=True) if fit.sum() > 0.15
        )
        for toy, index in table.pairs():
            if things[index].box.overlap(table.true[toy].box) > 0.4:
                self._labels[things[index].candidate.appearance] = Label(
                    toy, self.truth.places[toy], table.true[toy].pose
                )

    def forgive(self, toys: Sequence[Toy]) -> None:
        """A toy that was jostled too little to tell counts as being in its place."""
        for toy in toys:
            if (label := self.of(toy.candidate)) and self._fit(toy, label) > SAME_FIGURE:
                self._labels[toy.candidate.appearance] = label._replace(place=self.truth.places[label.toy])

    def _fit(self, toy: Toy, label: Label) -> float:
        true = self.truth.toys.get(label.toy)
        return true.box.overlap(toy.box) if true and true.pose is label.pose else 0

    def of(self, candidate: Candidate) -> Label | None:
        return self._labels.get(candidate.appearance)

    def __call__(self, question: str, features: Features, about: Any) -> Array:
        answers = np.array(getattr(self, f"_{question.split()[0]}")(about), float)
        if answers.size:
            self._keep(
                question,
                {name: np.broadcast_to(each, answers.shape) for name, each in features.items()},
                answers,
            )
        scorer = self._scorers.get(question)
        return (
            scorer(features) if scorer else PLAIN * (2 * np.nan_to_num(answers, nan=question == "there") - 1)
        )

    def _keep(self, question: str, features: dict[str, Array], answers: Array) -> None:
        known: Any = np.nonzero(~np.isnan(answers))
        if question in ("kin", "mould"):
            known = tuple(np.array(known)[:, self._random.permutation(len(known[0]))[:MOST_PAIRS]])
        if question.startswith("match"):
            # Most rows are of toys that plainly stayed, and a few of those teach as much as all.
            stayed = (features["there"][:, 0] > PLAIN) & ~answers.any(axis=1)
            known = ~stayed | (self._random.random(len(answers)) < 1 / 4)
        self.lessons[question].append(
            Lesson({name: each[known].astype(np.float32) for name, each in features.items()}, answers[known])
        )

    def _is_there(self, label: Label | None) -> bool:
        return label is not None and self.truth.places.get(label.toy) == label.place

    def _there(self, toys: Sequence[Toy]) -> list[float]:
        def answer(toy: Toy, label: Label) -> float:
            return 1 if self._is_there(label) else np.nan if self._fit(toy, label) > AS_GOOD_AS_THERE else 0

        return [answer(toy, label) if (label := self.of(toy.candidate)) else np.nan for toy in toys]

    def _figure(self, candidates: Sequence[Candidate]) -> list[float]:
        """A second box on a toy that has its ring is no figure."""
        toys = self.world.toys if self.world else ()
        ringed = {self.of(toy.candidate): toy.candidate.appearance for toy in toys if toy.there > 0}
        labels = [(self.of(each), each.appearance) for each in candidates]
        return [
            label is not None
            and self._is_there(label)
            and ringed.get(label, looks) is looks
            and self._kinds[label.toy][0] not in self.untapped
            for label, looks in labels
        ]

    _newcomer = _figure

    def _pose(self, candidates: Sequence[Candidate]) -> list[float]:
        return [label.pose is Pose.FALLEN if (label := self.of(each)) else np.nan for each in candidates]

    _first = _pose

    def _pairs(self, about: tuple[Sequence[Appearance], Sequence[Appearance]], moulds: bool) -> Array:
        def group(looks: Appearance) -> float:
            if not (label := self._labels.get(looks)):
                return np.nan if looks in self._parts else -1
            side, mould = self._kinds[label.toy]
            return 100 * side + mould * moulds

        a, b = (np.array(list(map(group, each))) for each in about)
        itself = np.equal.outer(*([id(looks) for looks in each] for each in about))
        return np.where(
            np.isnan(a[:, None] + b) | (np.maximum.outer(a, b) < 0) | itself, np.nan, a[:, None] == b
        )

    def _kin(self, about: Any) -> Array:
        return self._pairs(about, moulds=False)

    def _mould(self, about: Any) -> Array:
        return self._pairs(about, moulds=True)

    def _match(self, about: tuple[Sequence[Toy], Sequence[Thing]]) -> Array:
        """After a mistake, a toy whose place another has taken does best to take what is left."""
        toys, things = about
        answers, ringed = np.zeros((len(toys), len(things))), self._ringed()
        free = {
            label.toy: column
            for column, thing in enumerate(things)
            if (label := self.of(thing.candidate)) and self._is_there(label) and label.toy not in ringed
        }
        seeking = {
            row: label.toy
            for row in sorted(range(len(toys)), key=lambda row: -toys[row].since)
            if (label := self.of(toys[row].candidate)) and (toys[row].there < 0 or not self._is_there(label))
        }
        for row, own in list(seeking.items()):
            if own in free:
                answers[row, free.pop(seeking.pop(row))] = 1
                ringed.add(own)
        for row, own in seeking.items():
            allies = [toy for toy in free if own in ringed and self._kinds[toy][0] == self._kinds[own][0]]
            if allies:
                answers[row, free.pop(max(allies, key=lambda toy: self._kinds[toy] == self._kinds[own]))] = 1
        return answers

    def _ringed(self) -> set[int]:
        labels = (self.of(toy.candidate) for toy in (self.world.toys if self.world else ()) if toy.there > 0)
        return {label.toy for label in labels if label and self._is_there(label)}
