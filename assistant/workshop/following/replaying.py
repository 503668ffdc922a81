"""Playing the game's part beside the world model, live or from a recording."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from assistant.geometry import Point
from assistant.table import Pose, Prior, Priors
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.detection.candidates import Candidate
from assistant.vision.detection.figures import figure_odds
from assistant.vision.detection.weights import Scorer
from assistant.vision.tracking.world import World
from assistant.workshop.following.filming import AFRESH, LINED_UP, SETTLED, Call, Cue, Truth
from assistant.workshop.following.games import Game, Step
from assistant.workshop.following.lessons import Marker
from assistant.workshop.following.scoring import Table, counted

RECORDED = "seat", "update", "rest", "teach", "point_out"
THINNED_TO = 1, 2, 2, 3, 4, 8  # toys


class _Tapped:
    """Stands in for the world model, to note what the tracker tells it."""

    def __init__(self, player: "Player") -> None:
        self._player = player

    def __getattr__(self, name: str) -> Any:
        if name in RECORDED:
            return lambda *arguments, **named: self._player.call(name, (*arguments, *named.values()))
        return getattr(self._player.model, name)


class Player:
    """In half of the games it gives priors, as play does, with the mistakes that players make."""

    def __init__(self, game: Game, scorers: Mapping[str, Scorer]) -> None:
        self.marker, self.tables, self.recording = Marker(scorers, game.kinds), list[Table](), list[Call]()
        self.world, self.model = _Tapped(self), World(game.calibration)
        self._game, self._random = game, np.random.default_rng([game.seed, 22])
        self._thinning = np.random.default_rng([game.seed, 23])
        self._gives_priors = game.seed // 8 % 2 == game.seed % 2

    def replay(self, recording: Sequence[Call]) -> None:
        for name, arguments in recording:
            self.take(*arguments) if name == "cue" else self.call(name, arguments)

    def counts(self) -> Counter[str]:
        return counted(self.tables, self._game.kinds)

    def call(self, name: str, arguments: tuple[Any, ...]) -> None:
        first, *rest = arguments
        self.recording.append((name, (first,) if name == "seat" else arguments))
        if name == "seat":
            rest = [self.marker]
        elif name == "update":  # the model writes on its things, so it is given copies
            first = replace(first, things=[replace(thing) for thing in first.things])
            self.marker.label(first.things)
            if first.first and not self.model.toys:
                self._thinned_tables([thing.candidate for thing in first.things])
        elif name == "point_out":
            first = replace(first)
            self.marker.label([] if self.marker.of(first.candidate) else [first])
            if label := self.marker.of(first.candidate):
                self.marker.untapped.discard(self._game.kinds[label.toy][0])
        getattr(self.model, name)(first, *rest)

    def take(self, cue: Cue, calibration: Calibration) -> None:
        self.recording.append(("cue", (cue, calibration)))
        match cue.what:
            case Truth():
                self.marker.truth = cue.what
            case Step() if self._gives_priors:
                self.model.know(self._priors(cue.what))
            case str(word) if word == AFRESH:
                self.model = World(calibration)
                self.marker.world = self.model
                self.marker.untapped = {0, 1} if self._game.family == "counters" else set()
            case str(word) if word in (LINED_UP, SETTLED):
                if word == LINED_UP and all(
                    toy.pose is Pose.STANDING for toy in self.marker.truth.toys.values()
                ):
                    self.model.begin()
                self.marker.forgive([toy for toy in self.model.toys if toy.in_view])
                if len(self.tables) % 4 == 0:
                    self.model.moulds()  # for its lesson
                self.tables.append(
                    Table(self.marker.truth.toys, {t.number: t.detection for t in self.model.listed})
                )

    def _thinned_tables(self, found: Sequence[Candidate]) -> None:
        """Lessons from tables of a few odd toys, made by leaving most of a whole one out."""
        toys = [each for each in found if self.marker.of(each)]
        rest = [each for each in found if all(each.box.inside(toy.box) == 0 for toy in toys)]
        for count in THINNED_TO:
            some = [toys[index] for index in self._thinning.permutation(len(toys))[:count]]
            odd = {self._game.kinds[label.toy]: each for each in some if (label := self.marker.of(each))}
            clutter = [each for each in rest if self._thinning.random() < count / 20]
            figure_odds(self.marker, [*odd.values(), *clutter], {})

    def _priors(self, step: Step) -> Priors:
        random, calibration, toys = self._random, self._game.calibration, {}
        own = {toy: label.toy for toy in self.model.toys if (label := self.marker.of(toy.candidate))}
        ends = {
            toy: calibration.point(step.toys[n].base)
            for toy, n in own.items()
            if n in step.toys and n in step.changed
        }
        longest = max((math.dist(toy.sighting.at, end) for toy, end in ends.items()), default=0)
        allowed = max(100, longest * random.uniform(0.8, 1.4))
        side = step.side if random.random() < 0.88 else random.integers(2)
        sent = step.side is not None and random.random() < 0.2
        for toy in self.model.toys:
            after, prior = step.toys.get(own.get(toy, -1)), Prior(toy.sighting)
            if after and after.pose is not toy.sighting.pose and toy in ends and random.random() < 0.8:
                prior = replace(prior, asked=after.pose)
            elif random.random() < 0.01:
                prior = replace(prior, asked=Pose.STANDING if toy.lies else Pose.FALLEN)
            elif sent and toy in ends:
                prior = replace(
                    prior, sent=Point(*(ends[toy] + random.normal(0, random.choice([4, 4, 30]), 2)).tolist())
                )
            elif not sent and toy in own and self._game.kinds[own[toy]][0] == side and not toy.lies:
                prior = replace(prior, reach=(toy.sighting.at, allowed))
            toys[toy.sighting.toy] = prior
        return Priors(toys, begun=True)
