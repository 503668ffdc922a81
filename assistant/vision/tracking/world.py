"""The world model: every toy that is known, and what an observation or the players' word does to them."""

import math
import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit
from shapely import Polygon, distance, points

from assistant.table import JITTER_MM, Box, Detection, Pose, Priors
from assistant.vision.calibration.mapping import Array, Calibration, project
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.appearance import by_mould
from assistant.vision.detection.base_points import Lean, fit_lean
from assistant.vision.detection.candidates import PAIRED
from assistant.vision.detection.figures import CERTAIN, Example, Studied, figure_odds, first_pose, same_sort
from assistant.vision.detection.land import Land
from assistant.vision.detection.model import LEAST_SCORE
from assistant.vision.detection.weights import Features, Weigher
from assistant.vision.tracking import evidence, settings
from assistant.vision.tracking.association import assign
from assistant.vision.tracking.evidence import twin_of
from assistant.vision.tracking.observation import Observation, Thing
from assistant.vision.tracking.templates import Template
from assistant.vision.tracking.toy import Toy, View, measured

UNMOVED = {"far": 0, "same place": 1, "in step": 0}  # the features of a move that pose is judged by


class World:
    """An episode lasts from one moment at which the table is at rest to the next."""

    def __init__(self, calibration: Calibration) -> None:
        self.land = Land(calibration)
        self.toys: list[Toy] = []
        self.things: list[Thing] = []
        self.taps: Studied = {}
        self.token, self.count = secrets.token_hex(3), 0  # of which toys' keys are made
        self.episode = self.changes = 0
        self._priors: Priors | None = None
        self._handled = self._eventful = self._recalibrated = False
        self._carried = False  # into another view, where no toy looks or measures quite as it did
        self._lean: Lean | None = None
        self._covered: set[Toy] = set()
        self._pending: list[Thing] = []  # those that wait for the rest of the table to be read

    @property
    def calibration(self) -> Calibration:
        return self.land.calibration

    @property
    def begun(self) -> bool:
        """Whether a newcomer must earn its place. With no game to say so, that is once a toy is handled."""
        if self._priors is None:
            return self._handled and bool(self.toys)
        return self._priors.begun and any(toy.prior for toy in self.toys)

    @property
    def listed(self) -> list[Toy]:
        return [toy for toy in self.toys if toy.listed]

    def know(self, priors: Priors) -> None:
        if self._priors is None or (priors.hills, priors.overlooked) != (
            self.land.hills,
            self.land.overlooked,
        ):
            self.reshape(replace(self.land, hills=priors.hills, overlooked=priors.overlooked))
        begun, self._priors = self.begun, priors
        for toy in self.toys:
            toy.prior = priors.toys.get(toy.sighting.toy)
        self._eventful |= begun != self.begun
        if self.begun:  # those of an earlier game will not be back
            self.toys = [toy for toy in self.toys if toy.listed or toy.prior]

    def reshape(self, land: Land) -> None:
        """More is known of the ground."""
        self.land, self.changes = land, self.changes + 1
        for toy in self.toys:
            toy.measure_again(land)

    def begin(self) -> None:
        """The toys are all there, and all standing."""
        self._handled = True
        for toy in self.toys:
            self._stand(toy)

    def seat(self, calibration: Calibration, weigh: Weigher) -> None:
        """Before a new tracker, or under a calibration that has followed the camera. No toy has moved."""
        before, self.weigh = self.land.ground, weigh
        was, now, after = (
            before.calibration.area,
            calibration.area,
            replace(self.land, calibration=calibration),
        )
        remap = np.array(
            next((each.homography for each in calibration.earlier if each.area == was != now), np.eye(3))
        )

        def carried(pixels: Array, height: Array) -> Array:
            return after.ground.to_pixels(project(before.to_table(pixels, height), remap), height)

        gone = [toy.carry(carried) for toy in self.toys]
        self._carried |= was != now or max(gone, default=0) > 1 - settings.EDGES_KEPT
        self._recalibrated |= was != now
        self.land, self.things, self._lean, self.changes = after, [], None, self.changes + 1
        for toy in self.toys if was != now or after.hills else ():
            toy.measure_again(after, anyway=was != now)

    def recut(self, frame: Frame, unchanged: Callable[[Box], bool]) -> None:
        """The camera has been followed. A toy that is just as it was is known by its new picture."""
        for toy in self.toys if self._carried else ():
            if toy.in_view and unchanged(toy.box):
                toy.template = Template.of(frame, toy.box)

    def update(self, seen: Observation, unread: Array) -> None:
        """`unread` masks what is covered, or has changed and has yet to be read."""
        picture = Box(0, 0, *self.calibration.size)
        for toy in self.toys:  # a camera that has moved may leave some out of view
            toy.hidden |= toy.there > 0 and not picture.holds(toy.box.middle)
        touched = [toy for toy in self.toys if picture.holds(toy.box.middle) and seen.touches(toy.box)]
        lifted = [toy for toy in touched if toy.there < 0]
        self._check([toy for toy in touched if toy.there > 0], seen)
        present = [toy for toy in self.toys if toy.there > 0]  # none is put back into another's place
        self._check([toy for toy in lifted if not twin_of(toy.box, present)], seen)
        replaced = [thing for thing in self.things if seen.touches(thing.box)]
        for thing in seen.things:
            thing.since = self.episode
            for old in (old for old in replaced if old.box.overlap(thing.box) > PAIRED):
                if old.template.kept_in(thing.template) > settings.EDGES_KEPT:
                    thing.since, thing.novelty, thing.number = old.since, old.novelty, old.number
        self.things = [thing for thing in self.things if thing not in replaced] + list(seen.things)
        self._eventful = True
        if self._carried:  # its looks have changed with the view, so its place and its colour vouch for it
            twins = {twin_of(t.box, seen.things): t for t in touched if t.there < 0 and t not in lifted}
            self._move([(toy, new) for new, toy in twins.items() if new and toy.is_coloured_as(new)], UNMOVED)
        elif self.begun and not seen.first:
            twins = {twin_of(toy.box, seen.things): toy for toy in touched if toy.in_view}
            self._move([(t, new) for new, t in twins.items() if new and t.needs(new, self.episode)], UNMOVED)
        shares = {toy: seen.grid.share(unread, toy.box) for toy in self.toys if toy.there > 0}
        self._covered = {toy for toy, share in shares.items() if share > 1 - settings.EDGES_KEPT}
        fresh = [thing for thing in self.things if thing in seen.things or thing.since == self.episode > 0]
        self._pending = [] if self._follow(fresh, final=seen.first or not unread.any()) else fresh
        for toy in touched if seen.first else ():
            self._refresh(toy)
        self._recalibrated &= not seen.first
        if not self.begun:
            self._weigh_again(waits=bool(self._covered or self._pending))

    def rest(self, seconds: float, clear: bool = True) -> None:
        """For this long, all that shows has been read. Unless it is `clear`, a hand rests on a toy."""
        if pending := [thing for thing in self._pending if thing in self.things]:
            self._follow(pending, final=True)
        self._pending = []
        if self._eventful and clear:
            for toy in self.toys:  # two cannot stand in one place
                later = (other for other in self.toys if other.since > toy.since and other.there > toy.there)
                if 0 < toy.there < 2 * settings.SURE and twin_of(toy.box, list(later)):
                    toy.there, toy.since = -toy.there, self.episode
            if self.begun:
                # With the rest in their places, what is left over is plainer. So an old mistake can heal.
                self._follow([thing for thing in self.things if thing.odds > -settings.SURE], final=True)
                self._admit_newcomers()
            else:
                self._weigh_again()
            for toy in self.toys:
                toy.there = CERTAIN if toy.in_view else toy.there
            self.episode, self._eventful, self.changes = self.episode + 1, False, self.changes + 1
        self._carried &= not clear
        for toy in self.toys:
            if toy.there < 0 and toy.missed_s < settings.IN_HAND_S:
                toy.missed_s += seconds
                if toy.missed_s >= settings.IN_HAND_S:
                    toy.behind, self.changes = self.begun and toy.may_be_behind(self.land), self.changes + 1

    def teach(self, taps: Studied) -> None:
        """These take the place of all that has been pointed out so far."""
        if any(example.toy and example not in taps for example in self.taps):
            for toy in self.toys:
                toy.kept = False
        self.taps = taps
        if not self.begun:
            self._weigh_again()
            return
        for thing in self.things:  # what a tap ruled out gets another chance, as if it had just come
            if thing.odds == -CERTAIN and thing.since:
                thing.since, self._pending, self._eventful = self.episode, [*self._pending, thing], True

    def point_out(self, found: Thing, example: Example | None) -> None:
        """A toy or a wrong ring. With no example it is a toy, and says nothing of others like it."""
        if example:  # the later word stands
            earlier = [other for other in self.taps if other.toy is not example.toy]
            alike = same_sort(self.weigh, [found.candidate], [self.taps[other] for other in earlier])[0]
            wrong = {other for other, chance in zip(earlier, alike, strict=True) if chance > 0.5}
            self.taps = {e: c for e, c in self.taps.items() if e not in wrong} | {example: found.candidate}
        ringed = twin_of(found.box, [toy for toy in self.toys if toy.there > 0])
        if example is None or example.toy:
            toy = ringed or self._admit([twin_of(found.box, self.things) or found])[0]
            toy.by_hand |= example is None
            for each in self.toys:  # no ring goes unasked
                each.kept = True
            if example:
                self._stand(toy)
        elif ringed:
            self._drop(ringed)
        self.teach(self.taps)
        self.changes += 1

    def moulds(self) -> dict[Toy, int]:
        """Standing toys, in groups that look as if they came from one mould."""
        toys = [toy for toy in self.toys if toy.in_view and not toy.lies]
        groups = by_mould(self.weigh, [toy.candidate.appearance for toy in toys], settings.SURE / 2)
        return dict(zip(toys, groups, strict=False))

    def _check(self, toys: Sequence[Toy], seen: Observation) -> None:
        """Whether each is still where it was."""
        if not toys:
            return
        features = evidence.stacked([evidence.of_being_there(self.weigh, t, seen, self.toys) for t in toys])
        shows = (features["edges kept"] > settings.EDGES_KEPT) | (features["twin"] > 0)
        recoloured = features["twin's colours apart"] > settings.OTHER_COLOUR
        there = np.minimum(self.weigh("there", features, toys), np.where(recoloured, -settings.SURE, CERTAIN))
        for toy, odds, shown in zip(toys, there.tolist(), shows, strict=True):
            toy.since = self.episode if odds < 0 < toy.there else toy.since
            toy.there, toy.hidden = odds, odds > 0 and not shown
            toy.missed_s, toy.behind = toy.missed_s * (odds < 0), toy.behind and odds < 0

    def _weigh_things(self, things: Sequence[Thing], toys: Sequence[Toy], there: Sequence[float]) -> Array:
        size = np.median([thing.candidate.appearance.length for thing in things])
        places = points(self.calibration.to_table([thing.candidate.detection.base for thing in things]))
        outside = distance(Polygon(self.calibration.area), places) / size
        known = [toy.as_thing().candidate for toy in toys]
        arrived = [thing.since > 0 and not self.begun for thing in things]
        found = [thing.candidate for thing in things]
        return figure_odds(self.weigh, found, self.taps, known, there, outside.tolist(), arrived)

    def _follow(self, fresh: list[Thing], final: bool, are_toys: bool = False) -> bool:
        """Find the toys that have left their places. Unless it is `final`, it gives up if there is doubt."""
        self.changes, covered = self.changes + 1, self._covered
        if not (fresh and self.toys):
            return True
        odds = self._weigh_things(fresh, self.toys, expit([toy.there for toy in self.toys]).tolist())
        for thing, own in zip(fresh, odds.tolist(), strict=True):
            thing.odds = own
        toys = [toy for toy in self.toys if toy.there < CERTAIN or toy.hidden or toy in covered]
        things = [thing for thing in self.things if thing.since or thing in fresh]
        if not toys:
            return True
        unread, sure = [toy in covered for toy in toys], [are_toys and thing in fresh for thing in things]
        found = assign(self.weigh, toys, unread, things, sure, self.land.ground, self.episode)
        # What a covered toy explains best has to wait until the hand has gone.
        pairs = {row: column for row, column in found.pairs.items() if toys[row] not in covered}
        if not (final or (found.sure and pairs == found.pairs)):
            return False
        # A second box on a toy that has surely stayed is for no other toy to take.
        leaving = covered | {toys[row] for row in pairs}
        stayed = [toy for toy in self.toys if toy.there > 2 * settings.SURE and toy not in leaving]
        pairs = {r: c for r, c in pairs.items() if things[c].odds > 0 or not twin_of(things[c].box, stayed)}
        chosen = list(pairs), list(pairs.values())
        moves = {name: found.features[name][chosen] for name in UNMOVED}
        self._move([(toys[row], things[column]) for row, column in pairs.items()], moves)
        for a, b in found.doubts:
            if a in pairs and b in pairs:
                toys[a].mistakable.add(toys[b].number)
                toys[b].mistakable.add(toys[a].number)
        return True

    def _move(self, pairs: Sequence[tuple[Toy, Thing]], moves: Features) -> None:
        if not pairs:
            return
        lean = self._upright()
        odds = evidence.having_fallen(self.weigh, pairs, self.toys, moves, lean)
        near = [
            math.dist(toy.box.middle, new.box.middle) < toy.box.size * settings.EDGES_KEPT
            for toy, new in pairs
        ]
        # When every toy seems to shift as the camera does, it is only the camera that has.
        together = near.count(False) > max(settings.FEWEST_IN_ARMY, len(self.listed) * 3 / 4)
        for (toy, thing), fallen, close in zip(pairs, odds.tolist(), near, strict=True):
            self.things.remove(thing)
            toy.template, toy.there, toy.missed_s = thing.template, CERTAIN, 0
            toy.hidden = toy.behind = False
            # A fresh reading of a toy that has not moved is no news, unless it is sure of another pose.
            old, unmoved = toy.sighting, self._carried and (close or together)
            turned = _pose(fallen) is not old.pose and abs(fallen) > settings.SURE
            if unmoved:  # it is unlike its old pictures whatever its pose, so the networks must say so too
                turned &= bool(
                    first_pose(self.weigh, [thing.candidate])[0] * np.sign(fallen) > 2 * settings.SURE
                )
            pose, visit = (old.pose, old.visit) if unmoved and not turned else (_pose(fallen), old.visit + 1)
            detection, sighting = measured(thing.candidate, pose, old.toy, visit, self.land, lean)
            news = turned or math.dist(sighting.at, old.at) > JITTER_MM
            if news or unmoved:
                toy.remember(thing.candidate, pose)
            if news:
                toy.sighting = sighting
                if visit != old.visit:
                    toy.fallen, toy.since, toy.mistakable = fallen, self.episode, set()
                    toy.kept = self._handled = True
            toy.detection = replace(detection, pose=toy.sighting.pose)

    def _refresh(self, toy: Toy) -> None:
        """A first look may be in another light, or through other networks, so it adds to the gallery."""
        if toy.in_view and (twin := twin_of(toy.box, self.things)):
            self.things.remove(twin)
            guessed = toy.candidate.scores.model < LEAST_SCORE < twin.candidate.scores.model
            toy.remember(twin.candidate, Pose.FALLEN if toy.lies else Pose.STANDING)
            # It could barely be made out in the dark, or was measured under lengths that were wrong.
            if (guessed or self._recalibrated) and not self.begun:
                self._place(toy, _pose(toy.fallen) if guessed else toy.sighting.pose)
                toy.template = twin.template

    def _weigh_again(self, waits: bool = False) -> None:
        """In set-up, everything in view is a candidate, and a ring may come or go.

        It `waits` while a toy is covered, since what has just come may be that toy.
        """
        toys = [toy for toy in self.toys if toy.in_view]
        things = [thing for thing in self.things if not twin_of(thing.box, toys)]
        if not (everything := [*map(Toy.as_thing, toys), *things]):
            return
        odds = self._weigh_things(everything, [], []).tolist()
        for thing, own in zip(things, odds[len(toys) :], strict=True):
            thing.odds = own
        self._admit([t for t in things if t.odds > 0 and not (waits and t.since == self.episode)])
        for toy, own in zip(toys, odds, strict=False):
            toy.figure = own
            if not toy.by_hand and (own == -CERTAIN or (own < -settings.SURE / 2 and not toy.kept)):
                self._drop(toy)
        self.changes += 1

    def _admit_newcomers(self) -> None:
        if things := [t for t in self.things if t.odds > (-CERTAIN if t.since == self.episode else 0)]:
            features = evidence.of_being_new(self.weigh, things, self.toys, self.taps, self.episode)
            odds = self.weigh("newcomer", features, found := [thing.candidate for thing in things])
            # What is plainly like a tap has the players' word for it, whatever the networks make of it.
            like = same_sort(self.weigh, found, [self.taps[each] for each in self.taps if each.toy])
            odds[(like > expit(2 * settings.SURE)).any(axis=1) & (features["inside a toy"] < PAIRED)] = (
                CERTAIN
            )
            earned = [thing for thing, own in zip(things, odds, strict=True) if own > settings.SURE / 2]
            self._follow(earned, final=True, are_toys=True)  # it may yet be one that has just gone missing
            self._admit([thing for thing in earned if thing in self.things])

    def _admit(self, things: Sequence[Thing]) -> list[Toy]:
        things = sorted(things, key=lambda thing: thing.candidate.detection.base)
        candidates = [thing.candidate for thing in things]
        if not things:
            return []
        odds = first_pose(self.weigh, candidates)
        if self._priors and not self._priors.begun:
            odds = odds - settings.SURE  # toys are set out standing
        standing = [each.detection for each, fallen in zip(candidates, odds, strict=True) if fallen < 0]
        self._lean, new = fit_lean([*standing, *self._standing()], self.calibration), []
        for thing, fallen in zip(things, odds.tolist(), strict=True):
            self.count += not thing.number
            number, pose = thing.number or self.count, _pose(fallen)
            place = measured(thing.candidate, pose, f"{self.token}-{number}", 1, self.land, self._lean)
            gallery = [View(thing.candidate, pose)]
            new.append(Toy(number, *place, thing.template, gallery, fallen, thing.odds, since=thing.since))
        self.things = [thing for thing in self.things if thing not in things]
        self.toys = sorted([*self.toys, *new], key=lambda toy: not toy.listed)[: settings.MOST_TOYS]
        return new

    def _drop(self, toy: Toy) -> None:
        self.toys.remove(toy)
        self.things.append(toy.as_thing())

    def _stand(self, toy: Toy) -> None:
        if toy.sighting.pose is Pose.FALLEN:
            self._place(toy, Pose.STANDING)
        toy.fallen, self.changes = -CERTAIN, self.changes + 1

    def _place(self, toy: Toy, pose: Pose) -> None:
        toy.gallery[-1], lean = View(toy.candidate, pose), self._upright()
        visit = toy.sighting.visit + (pose is not toy.sighting.pose)
        toy.detection, toy.sighting = measured(toy.candidate, pose, toy.sighting.toy, visit, self.land, lean)

    def _standing(self) -> list[Detection]:
        return [toy.detection for toy in self.toys if toy.in_view and not toy.lies]

    def _upright(self) -> Lean | None:
        self._lean = self._lean or fit_lean(self._standing(), self.calibration)
        return self._lean


def _pose(fallen: float) -> Pose:
    return Pose.FALLEN if fallen > 0 else Pose.STANDING
