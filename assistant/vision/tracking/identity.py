"""Which tracks are figures, and which figure each is: belief, and re-identification after a move."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from assistant.matching import Known, match
from assistant.table import KnownPoses, Pose, Sighting
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.detection.armies import SURE
from assistant.vision.detection.base_points import Lean, fit_lean
from assistant.vision.detection.likeness import WHOLE, Exemplar, chances, likeness
from assistant.vision.detection.model import LEAST_SCORE
from assistant.vision.tracking import poses
from assistant.vision.tracking.settings import TrackerSettings
from assistant.vision.tracking.tracks import CERTAIN, Track, within_error

DISBELIEVED = -math.inf  # the time of leaving for a figure that lost its ring, and never left
SIZE_CHANGE = 1.8  # a toy's box grows and shrinks by up to this much as it turns and leans
HEAD, TOGETHER_S = 0.3, 3  # a head's reach in sizes of its figure, and the time that one handful takes


def _may_be_part_of(track: Track, figure: Track) -> bool:
    """When toys are put down in a huddle, one box may swallow a neighbour that has a base of its own."""
    if track.box.inside(figure.box) <= 0.5:
        return False
    a, b = track.sighting, figure.sighting
    bases_known = track.candidate.by_model is not None and a.pose is b.pose is Pose.STANDING
    apart = math.dist(a.at, b.at) > a.radius + b.radius - math.hypot(a.error, b.error)
    # Seen at a slant, a tall toy's head passes for a short toy that stands where the head is.
    on_head = math.dist(track.detection.base, figure.detection.top) < HEAD * figure.box.size
    return on_head or figure.arrived_s < track.arrived_s - TOGETHER_S or not (bases_known and apart)


class Identities:
    def __init__(self, settings: TrackerSettings) -> None:
        self._settings = settings
        self.present: list[Track] = []
        # A figure that has been removed is remembered, and gets its id again if it comes back.
        self.absent: list[Track] = []
        self.exemplars: list[Exemplar] = []
        self.lean: Lean | None = None
        self._next_id, self._setting_up = 1, False

    @property
    def figures(self) -> list[Track]:
        return [track for track in self.present if track.id]

    @property
    def listed(self) -> list[Track]:
        """With those that have only just gone, and may be in the air."""
        in_the_air = [t for t in self.absent if t.id and t.missed_s < self._settings.gone_after_s]
        return sorted(self.figures + in_the_air, key=lambda track: track.id or 0)

    @property
    def _in_the_air(self) -> list[Track]:
        return [track for track in self.listed if track.out_of_sight]

    @property
    def newcomers(self) -> list[Track]:
        return [t for t in self.present if t.id is None and (t.chance > 0.5 if t.said is None else t.said)]

    @property
    def in_view(self) -> list[Track]:
        return [track for track in self.figures + self.newcomers if not track.hidden]

    @property
    def doubtful(self) -> list[Track]:
        """Of being figures, or of their pose."""

        def may_be_wrong(track: Track) -> bool:
            surest = max(track.candidate.model_score, track.candidate.object_score)
            return abs(track.chance - 0.5) < self._settings.doubt or (track.chance > 0.5 and surest < SURE)

        return [
            track
            for track in self.present
            if not track.hidden
            and ((track.said is None and may_be_wrong(track)) or (track.id and track.unsure))
        ]

    def know(self, known: KnownPoses) -> None:
        """A label changes no sighting, since the game has the players' word already, and may take it back."""
        self._setting_up = known.setting_up
        for track in self.figures:
            label = known.labels.get(track.sighting)
            # "Done" about a toy that plainly stands means only that nobody will tip it over.
            track.label = None if label is Pose.FALLEN and track.known_standing else label
            track.doomed = track.sighting in known.doomed

    def weigh(self, time_s: float, calibration: Calibration) -> None:
        """After new evidence. A figure that is no longer believed in is removed at once."""
        settings = self._settings
        found = chances([track.candidate for track in self.present], self.exemplars).tolist()
        for track, chance in zip(self.present, found, strict=True):
            track.chance = chance
            doubted = chance == 0 or (chance < settings.disbelief and not track.handled)
            if track.id and (doubted if track.said is None else not track.said):
                self.absent.append(replace(track, left_s=DISBELIEVED, missed_s=math.inf))
                track.id, track.handled = None, False
        believed = [t.candidate.detection for t in self.present if t.belief > 0.5 and t.fallen <= 0]
        self.lean = fit_lean(believed, calibration)
        for track in self.present:
            if self._setting_up and track.id is None and not track.pose_prior:
                track.pose_prior = -settings.set_up_odds
            track.settle(calibration, self.lean)
        self.present = sorted(self.present, key=lambda t: (t.id is None, -t.chance))[: settings.most_tracks]
        self.absent = [t for t in self.absent if t.id or self._just_left(t, time_s)][-settings.most_tracks :]

    def identify(
        self, time_s: float, calibration: Calibration, unread: Callable[[Track], bool]
    ) -> list[Track]:
        """Give ids to new figures. Returns those that only their being carried about showed to be toys."""
        settings = self._settings
        # Until the hand has gone, a newcomer may be a figure whose old place is still covered.
        covered = [track for track in self.figures if not track.hidden and unread(track)]
        patient = time_s - settings.newcomer_wait_s
        parts = self._parts()
        arrivals = [track for track in self.newcomers if track.arrived_s > patient and track not in parts]
        waiting = self._pair(self._in_the_air, arrivals, calibration, covered)

        def free() -> list[Track]:
            return [track for track in self.newcomers if track not in waiting and track not in parts]

        self._pair(self._in_the_air, free(), calibration)
        # What stands exactly where a figure did, and is no other's, is that figure in a new light.
        for old in self._in_the_air:
            if new := next((t for t in free() if within_error(old.detection, t.detection)), None):
                self._pass_on(old, new, calibration)
        self._pair([track for track in self.absent if track.id], free(), calibration)
        for missing in [track for track in self.absent if track.id and self._just_left(track, time_s)]:
            if (hint := self._hint_of(missing, time_s)) and hint not in waiting:
                self._pass_on(missing, hint, calibration)
        # Toys do not multiply, so what may be a part of one is a figure only if another is missing.
        arrived = [part for part in parts if part.id is None and part.arrived_s > patient]
        self._pair(self._in_the_air, arrived, calibration)
        carried = self._carried(time_s)
        for track in sorted([*free(), *carried], key=lambda track: track.detection.base):
            if track.id is None:
                track.id, self._next_id = self._next_id, self._next_id + 1
        return carried

    def miss(self, seconds: float) -> bool:
        """For this long the table has been clear. Says whether a figure in the air now counts as gone."""
        limit, gone = self._settings.gone_after_s, False
        for track in self.absent:
            gone |= track.missed_s < limit <= track.missed_s + seconds
            track.missed_s += seconds
        return gone

    def stand(self, track: Track, calibration: Calibration) -> None:
        """It is known to be standing, which also shows how the networks see this toy when it is."""
        track.pose_prior = -CERTAIN
        track.settle(calibration, self.lean)

    def _parts(self) -> list[Track]:
        """Newcomers that share a box with a figure or a likelier newcomer: a shield, a wing or a base."""
        wholes, parts = [track for track in self.figures if not track.hidden], list[Track]()
        for track in sorted(self.newcomers, key=lambda track: -track.belief * track.box.size**0.5):
            nested = (whole for whole in wholes if track.box.inside(whole.box) > self._settings.nested_share)
            is_part = not track.said and any(_may_be_part_of(track, whole) for whole in nested)
            (parts if is_part else wholes).append(track)
        return parts

    def _just_left(self, track: Track, time_s: float) -> bool:
        return track.left_s is not None and time_s - track.left_s < self._settings.just_now_s

    def _pair(
        self,
        sought: Sequence[Track],
        found: Sequence[Track],
        calibration: Calibration,
        covered: Sequence[Track] = (),
    ) -> list[Track]:
        """Passes ids on, and returns the tracks that one of the `covered` figures would explain better."""
        everyone, by_sighting, waiting = [*sought, *covered], {t.sighting: t for t in found}, []
        known = [Known(n, t.sighting.at, t.sighting, t.left_s is None) for n, t in enumerate(everyone)]
        for number, seen in match(known, list(by_sighting)).pairs.items() if found else ():
            if number >= len(sought) or self._looks_more_like(seen, covered, sought[number]):
                waiting.append(by_sighting[seen])
            else:
                self._pass_on(sought[number], by_sighting[seen], calibration)
        return waiting

    def _looks_more_like(self, seen: Sighting, others: Sequence[Track], figure: Track) -> bool:
        """A toy may have taken the very place of another, which is then the nearest but not the likeliest."""

        def is_like(track: Track) -> bool:
            return track.sighting.colour.difference(seen.colour) < self._settings.same_colour / 2

        return not is_like(figure) and any(map(is_like, others))

    def _pass_on(self, old: Track, new: Track, calibration: Calibration) -> None:
        (self.present if old.hidden else self.absent).remove(old)
        if new.said or old.left_s == DISBELIEVED:  # what was known of it has been overruled
            new.id = old.id
            return
        poses.hand_on(old, new, self.listed, self.lean, self._settings)
        new.settle(calibration, self.lean)
        if within_error(old.detection, new.detection):  # it has not moved, so all that was known of it holds
            self.present[self.present.index(new)] = replace(
                old, template=new.template, hidden=False, left_s=None, missed_s=0
            )
            return
        new.handled = new.arrived_s > -math.inf
        new.id = old.id

    def _arrivals(self, like: Track, time_s: float) -> list[Track]:
        """Things that have just been put down, clear of the figures, with the colour and size of one."""
        return [
            track
            for track in self.present
            if track.id is None
            and track.said is None
            and track.chance > 0
            and time_s - track.arrived_s < self._settings.just_now_s
            and track.sighting.colour.difference(like.sighting.colour) < self._settings.same_colour
            and 1 / SIZE_CHANGE < track.box.size / like.box.size < SIZE_CHANGE
            and not any(_may_be_part_of(track, figure) for figure in self.figures)
        ]

    def _hint_of(self, missing: Track, time_s: float) -> Track | None:
        """Toys do not vanish, so when one has, weak evidence of its like is enough."""

        def strength(track: Track) -> float:
            seen = track.candidate
            # The pose model's faint word counts only where the head has none, or for a toy that it knew.
            faint = not seen.object_scores or missing.candidate.model_score > LEAST_SCORE
            by_model = min(seen.model_score, track.chance) * faint  # the chance has the head's doubts in it
            return max(by_model, seen.object_score * (seen.object_score > WHOLE[0]))

        hints = [t for t in self._arrivals(missing, time_s) if strength(t) >= self._settings.least_hint]
        return max(hints, key=lambda track: strength(track) + track.chance, default=None)

    def _carried(self, time_s: float) -> list[Track]:
        """Something that was no figure has been picked up, and put down elsewhere."""

        def is_whole(track: Track) -> bool:
            return track.candidate.object_score > WHOLE[0]

        def is_toy(track: Track) -> bool:
            thing = track.candidate.thing  # dice are carried about too, but the head knows them
            return thing is not None and thing.figure > self._settings.least_figure

        carried, taken = [], self.newcomers  # which are figures already, and may be waiting for an old id
        for old in [
            track for track in self.absent if track.id is None and track.said is None and is_whole(track)
        ]:
            for new in filter(is_whole, self._arrivals(old, time_s)):
                if not (is_toy(old) or is_toy(new)):
                    continue
                alike = likeness([Exemplar.of(old.candidate, True)], [Exemplar.of(new.candidate, True)])[0, 0]
                if alike > self._settings.same_thing and not (new.box.inside(old.box) or new in taken):
                    self.absent.remove(old)
                    new.handled = True
                    carried.append(new)
                    taken.append(new)
                    break
        return carried
