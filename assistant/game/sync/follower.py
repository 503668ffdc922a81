"""Keeping one game in step with the camera. Only the session's writer calls it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from assistant.game.referee import Referee
from assistant.game.sync import following, interpreter, recalibration, restoring, sides
from assistant.game.sync.facts import Handled, Observe
from assistant.game.sync.interpreter import Interpreter, Seen
from assistant.game.sync.parts import Parts
from assistant.geometry import Area, Point
from assistant.rules.core import actions
from assistant.rules.core.actions import Action
from assistant.rules.core.state import MAX_FIGURES
from assistant.situation import GO_ON, AddToys, Confirm, Situation
from assistant.table import Sighting, Snapshot
from assistant.vision.calibration.mapping import Earlier

MOST_DOUBTS = 3


class Sight(NamedTuple):
    snapshot: Snapshot
    area: Area
    earlier: Sequence[Earlier] = ()


@dataclass(frozen=True)
class Queries:
    """What the camera has to ask of the players."""

    newcomers: tuple[AddToys, ...] = ()  # each with its likeliest side
    doubts: tuple[tuple[int, int], ...] = ()  # look-alikes that may have been exchanged
    missing: Mapping[int, Point] = field(default_factory=dict)  # where toys should be put back
    parts: Mapping[int, frozenset[str]] = field(default_factory=dict)  # in set-up, the tags that wait there
    unsure: tuple[int, ...] = ()  # figures that may or may not have been knocked over


class Follower:
    def __init__(self, referee: Referee) -> None:
        self._referee, self._rules = referee, referee.game.rules
        self._ids = following.TrackIds()
        self._compared: tuple[Sight, int] | None = None
        self._newcomers: tuple[AddToys, ...] = ()
        self._doubts: tuple[int, tuple[tuple[int, int], ...]] = (0, ())  # and the revision they belong to
        self._unsure: frozenset[Sighting] = frozenset()  # of its pose, says the camera
        self._asked: frozenset[Sighting] = frozenset()  # those of them that the players have been asked about
        self._tapped = False  # in this game's set-up
        # Until every toy is back, or the players go on, nothing that the camera sees is a move.
        self._restoring = self._situation.state.in_play
        self._missing: Mapping[int, Point] = {}
        self._parts = Parts()
        self._parts_taken_off = self._in_lesson = False

    @property
    def _situation(self) -> Situation[Any]:
        return self._referee.position.situation

    @property
    def queries(self) -> Queries:
        figures, (revision, doubts) = self._situation.state.figures, self._doubts
        # Playing on is an answer: a doubt is put once.
        pairs = [p for p in doubts if revision == self._referee.history.revision and set(p) <= figures.keys()]
        missing = {figure: at for figure, at in self._missing.items() if figure in figures}
        return Queries(self._newcomers, tuple(pairs[:MOST_DOUBTS]), missing, self._parts.tags, self._to_ask())

    def _to_ask(self) -> tuple[int, ...]:
        situation, looks = self._situation, self._unsure - self._asked
        if not (looks and situation.state.in_play and self._rules.combat.casualties == "stay"):
            return ()
        toys, figures = situation.toys, situation.state.figures
        return tuple(
            n for n, toy in toys.items() if toy.look in looks and figures[n].active and not toy.unseen
        )

    def see(self, sight: Sight) -> None:
        """It compares states, not events, so it also catches up after an undo, a resume, a roll that was
        waiting or a new calibration."""
        referee, snapshot = self._referee, sight.snapshot
        if referee.history.waiting or self._compared == (sight, referee.history.entries):
            return
        self._ids.note(snapshot)
        self._unsure = frozenset(tracked.sighting for tracked in snapshot.figures if tracked.unsure)
        if self._situation.state.area != sight.area:
            catching_up = recalibration.catching_up(self._rules, self._situation, *sight)
            referee.record(catching_up)
            self._parts = self._parts.carried_over(catching_up)
        if self._restoring and not self._situation.state.in_play:
            self._restoring, self._missing = False, {}
        if self._restoring:
            self._restore(snapshot)
        if not self._restoring:
            self._follow(snapshot)
            state = self._situation.state
            if state.in_play and any(side.computer for side in state.sides):
                self._observe(self._interpreter().settled())
            self._look_for_parts(snapshot)
        self._compared = sight, referee.history.entries

    def before(self, action: Action) -> None:
        """A player is about to do this. Parts stop waiting once players give any themselves."""
        marking = isinstance(action, actions.Correct) and action.marks
        if self._parts.places and (marking or action == GO_ON or isinstance(action, actions.Start)):
            if self._parts_taken_off:
                self._hand_out(self._parts.takers(self._situation))
            self._drop_parts()

    def after(self, action: Action, before: Situation[Any]) -> None:
        """A player has done this."""
        situation, playing = self._situation, (actions.Move, actions.Resolve, *self._rules.turns.actions)
        if self._restoring and (action == GO_ON or isinstance(action, (*playing, actions.End))):
            self._restoring, self._missing = False, {}
        if isinstance(action, actions.Correct) and action.down:
            # The players have just looked, and it lies already, so they are not asked to tip it over.
            asked = [n for n in action.figures if before.look(n) in self._unsure - self._asked]
            self._observe(Observe(tuple(Handled(n, "tipped") for n in asked if not before.toys[n].lying)))
        # Playing on is an answer too, but a word about one toy leaves the questions about the others.
        spoken_of = action.figures if isinstance(action, Confirm | actions.Correct) else before.toys
        self._asked = self._unsure & {*self._asked, *map(before.look, spoken_of)}
        if len(situation.state.sides) != len(before.state.sides):
            self._regroup()
        if isinstance(action, Confirm) and situation.state.in_play and not self._restoring:
            lying = [n for n in action.figures if before.in_view(n) and before.toys[n].lying]
            figures = [before.state.figures[n] for n in dict.fromkeys(lying)]
            self._observe(
                self._interpreter().cleared(f.id for f in figures if f.active and not before.is_away(f))
            )

    def tapped(self, toy: Sighting | None) -> None:
        """A tap brings or takes whole armies, so from now on the sides follow whatever is in view.

        The `toy` that was tapped plays, even if it was once called scenery.
        """
        situation = self._situation
        if situation.state.started:
            return
        known = any(other.look == toy for other in situation.toys.values())
        if toy and not known and len(situation.state.figures) < MAX_FIGURES:
            self._referee.record(*following.additions(situation, [toy]))
        self._tapped = True
        self._regroup()

    def keep_parts(self, line_up: Mapping[int, Sighting]) -> None:
        """For a rematch. Parts follow their toys as best they can, until the toys stand like this again."""
        self._parts = Parts.of(self._rules, self._situation, line_up)

    def lesson(self, under_way: bool) -> None:
        """Teaching shuffles the toys, so their parts are taken off until they are back."""
        situation, self._in_lesson, self._compared = self._situation, under_way, None
        if under_way and not situation.state.started and not self._parts_taken_off:
            looks = {figure: toy.look for figure, toy in situation.toys.items()}
            self._parts = replace(Parts.of(self._rules, situation, looks), bystanders=frozenset())
            self._parts_taken_off = bool(self._parts.places)
            self._hand_out({})

    def _interpreter(self) -> Interpreter[Any]:
        return Interpreter(self._rules, self._situation, self._rules.version, interpreter.TOLERANCES)

    def _observe(self, observed: Observe) -> None:
        if observed.facts:
            self._referee.record(observed)

    def _restore(self, snapshot: Snapshot) -> None:
        situation = self._situation
        back, self._missing = restoring.check(self._rules, situation, snapshot)
        if not self._missing and all(snapshot.is_read(seen.at) for seen in back.values()):
            changed = [Seen(figure, seen) for figure, seen in back.items() if seen != situation.look(figure)]
            self._observe(self._interpreter().observe(changed, put_back=True))
            self._restoring = False

    def _follow(self, snapshot: Snapshot) -> None:
        before = self._situation
        found = following.compare(self._rules, before, snapshot, self._ids)
        if found.changes:
            self._observe(self._interpreter().observe(found.changes))
        if found.doubts and not self._parts_taken_off:
            self._doubts = self._referee.history.revision, found.doubts
        situation = self._situation
        state = situation.state
        additions = following.additions(situation, found.newcomers[: MAX_FIGURES - len(state.figures)])
        self._newcomers = tuple(additions) if state.in_play else ()
        if not state.started:
            for addition in additions:
                self._referee.record(addition)
            came_or_went = any(before.is_unseen(n) != situation.is_unseen(n) for n, _ in found.changes)
            if additions or (self._tapped and came_or_went):
                self._regroup()

    def _look_for_parts(self, snapshot: Snapshot) -> None:
        if self._parts.places:
            takers = {} if self._in_lesson else self._parts.takers(self._situation)
            self._missing = self._parts.missing(takers)
            if not (self._missing or snapshot.unread):
                self._hand_out(takers)
                self._drop_parts()

    def _hand_out(self, takers: Mapping[int, int]) -> None:
        for correction in self._parts.handed_out(self._rules, self._situation, takers):
            self._referee.record(correction)

    def _drop_parts(self) -> None:
        self._parts, self._missing, self._parts_taken_off, self._doubts = Parts(), {}, False, (0, ())

    def _regroup(self) -> None:
        situation = self._situation
        state = situation.state
        in_view = [figure for figure in state.figures if not situation.is_unseen(figure)]
        if (
            situation.grouping != "hand"
            and len(in_view) >= len(state.sides)
            and situation.toys.keys() >= {*in_view}
        ):
            self._referee.record(sides.guess(situation, situation.grouping))
