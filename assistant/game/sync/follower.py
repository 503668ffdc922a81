"""Keeping one game in step with the camera. Only the session's writer calls it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from assistant.game.referee import Referee
from assistant.game.sync import following, recalibration, restoring, rewinding, sides
from assistant.game.sync.doubts import Doubts
from assistant.game.sync.facts import Handled, Observe
from assistant.game.sync.interpreter import Interpreter
from assistant.game.sync.moulds import Group, Moulds
from assistant.game.sync.parts import Parts
from assistant.geometry import Area, Outline, Point
from assistant.rules.core import actions
from assistant.rules.core.actions import Action
from assistant.rules.core.state import MAX_FIGURES
from assistant.situation import GO_ON, AddToys, Confirm, MarkScenery, Situation
from assistant.table import Sighting, Snapshot
from assistant.vision.calibration.mapping import Earlier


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
    marked: Group = ()  # in set-up, a figure and the others of its mould that have just been given its part
    undeclared: tuple[Outline, ...] = ()  # as in a `Snapshot`
    cleared: tuple[Outline, ...] = ()
    recalling: bool = False  # the parts that wait were taken off for a lesson, and may be given by looks


class Follower:
    def __init__(self, referee: Referee) -> None:
        self._referee, self._rules = referee, referee.game.rules
        self._compared: tuple[Sight, int] | None = None
        self._newcomers: tuple[AddToys, ...] = ()
        self._doubts, self._moulds = Doubts(), Moulds(self._rules)
        self._unsure: frozenset[Sighting] = frozenset()  # of its pose, says the camera
        self._asked: frozenset[Sighting] = frozenset()  # those of them that the players have been asked about
        self._tapped = False  # in this game's set-up
        # Until every toy is back, or the players go on, nothing that the camera sees is a move.
        self._restoring = self._situation.state.in_play
        self._going_on = False  # that has just ended, and the table has yet to be followed
        self._missing: Mapping[int, Point] = {}
        self._rewound: tuple[Situation[Any], str | None] | None = None  # until toys have been asked back
        self._parts = Parts()
        self._ground: tuple[tuple[Outline, ...], tuple[Outline, ...]] = (), ()
        self._parts_taken_off = self._in_lesson = False

    @property
    def _situation(self) -> Situation[Any]:
        return self._referee.position.situation

    @property
    def queries(self) -> Queries:
        situation = self._situation
        return Queries(
            self._newcomers,
            self._doubts.to_ask(self._rules, situation),
            {figure: at for figure, at in self._missing.items() if figure in situation.state.figures},
            self._parts.tags,
            self._to_ask(),
            self._moulds.to_confirm(situation, self._referee.history),
            *self._ground,
            self._parts_taken_off and not self._in_lesson,
        )

    def _to_ask(self) -> tuple[int, ...]:
        situation, looks = self._situation, self._unsure - self._asked
        if not (looks and situation.state.in_play and self._rules.combat.casualties == "stay"):
            return ()
        toys, figures = situation.toys, situation.state.figures
        return tuple(
            n for n, toy in toys.items() if toy.look in looks and figures[n].active and not toy.unseen
        )

    def see(self, sight: Sight) -> None:
        """It compares states, not events, so it also catches up after a resume, a roll that was
        waiting or a new calibration."""
        referee, snapshot = self._referee, sight.snapshot
        if referee.history.waiting or self._compared == (sight, referee.history.entries):
            return
        self.ask_back()  # if that could not be saved at the time
        recalibrated = self._situation.state.area != sight.area
        # The tracker still lists the doubts from before a break, and those have been asked already.
        resumed = self._compared is None or self._restoring or self._going_on or recalibrated
        self._doubts.note(snapshot, ask=not (resumed or self._parts_taken_off))
        self._moulds.note(snapshot)
        self._ground = snapshot.undeclared, snapshot.cleared
        self._unsure = frozenset(tracked.sighting for tracked in snapshot.figures if tracked.unsure)
        if resumed:
            self._asked = self._unsure
        if recalibrated:
            self._recalibrate(sight)
        if self._restoring and not self._situation.state.in_play:
            self._restoring, self._missing = False, {}
        if self._restoring or self._going_on:
            self._restore(snapshot)
        if not self._restoring:
            self._follow(snapshot)
            state = self._situation.state
            if state.in_play and any(side.computer for side in state.sides):
                self._observe(self._interpreter().settled())
            self._look_for_parts(snapshot)
        self._compared = sight, referee.history.entries

    def act(self, action: Action, forced: bool = False) -> None:
        """Carry out a player's action, with all that it means for the toys."""
        referee = self._referee
        self._before(action)
        before, group = self._situation, Group()
        if isinstance(action, actions.Correct):
            group = self._moulds.group(before, referee.history, action)
            action = replace(action, figures=group or action.figures)
        referee.act(action, forced)
        if group:
            self._moulds.marked(referee.history, group)
        self._after(action, before)

    def rewound(self, before: Situation[Any], step: str | None = None) -> None:
        """A step of this name has been undone or redone, or a die corrected."""
        self._doubts.answer()
        self._rewound = self._rewound or (before, step)
        self.ask_back()

    def ask_back(self) -> None:
        """After a correction, that waits until the roll has all its dice."""
        if not self._rewound or self._referee.history.waiting:
            return
        (before, step), after = self._rewound, self._situation
        if not (swapped := step == actions.Swap.name):
            self._observe(rewinding.same_toys(before, after))
        if after.state.in_play:
            real = rewinding.without_figure(before, after, self._compared and self._compared[0].snapshot)
            real |= rewinding.by_key(before, after) if swapped else before.toys
            self._observe(
                rewinding.Rewinder(self._rules, self._situation).rewound(real, corrected=step is None)
            )
        self._rewound = None

    def _before(self, action: Action) -> None:
        """Parts stop waiting once players give any themselves."""
        marking = isinstance(action, actions.Correct) and action.marks
        if self._parts.places and (marking or action == GO_ON or isinstance(action, actions.Start)):
            if self._parts_taken_off:
                self._hand_out(self._parts.takers(self._situation), take_off=False)
            self._drop_parts()

    def _after(self, action: Action, before: Situation[Any]) -> None:
        situation, playing = self._situation, (actions.Move, actions.Resolve, *self._rules.turns.actions)
        if self._restoring and (action == GO_ON or isinstance(action, (*playing, actions.End))):
            self._restoring, self._going_on, self._missing = False, True, {}
        if isinstance(action, actions.Swap):
            self._doubts.answer([look.toy for look in map(before.look, action.figures) if look])
        else:
            self._doubts.answer()
        if isinstance(action, actions.Correct) and action.down:
            # The players have just looked, and it lies already, so they are not asked to tip it over.
            asked = [n for n in action.figures if before.look(n) in self._unsure - self._asked]
            self._observe(Observe(tuple(Handled(n, "tipped") for n in asked if not before.toys[n].lying)))
        if isinstance(action, actions.Correct) and situation.state.in_play and action.down is False:
            revived = (n for n in action.figures if before.state.figures[n].down)
            self._observe(rewinding.Rewinder(self._rules, situation).revived(revived))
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
        if toy and toy.toy not in situation.owners() and len(situation.state.figures) < MAX_FIGURES:
            self._referee.record(*sides.additions(situation, [toy]))
        self._tapped = True
        self._regroup()

    def keep_parts(self, line_up: Mapping[int, Sighting]) -> None:
        """For a rematch. Parts follow their toys as best they can, until the toys stand like this again."""
        self._parts = Parts.of(self._rules, self._situation, line_up).of_look_alikes(self._situation, line_up)

    def lesson(self, under_way: bool) -> None:
        """Teaching shuffles the toys, so their parts are taken off until they are back or recognised."""
        situation, self._in_lesson, self._compared = self._situation, under_way, None
        if under_way and not situation.state.started and not self._parts_taken_off:
            looks = {figure: toy.look for figure, toy in situation.toys.items()}
            self._parts = replace(Parts.of(self._rules, situation, looks), bystanders=frozenset())
            self._parts_taken_off = bool(self._parts.places)
            self._hand_out({})

    def _interpreter(self) -> Interpreter[Any]:
        return Interpreter(self._rules, self._situation)

    def _observe(self, observed: Observe) -> None:
        if observed.facts:
            self._referee.record(observed)

    def _recalibrate(self, sight: Sight) -> None:
        catching_up = recalibration.catching_up(self._rules, self._situation, *sight)
        self._referee.record(catching_up)
        self._parts = self._parts.carried_over(catching_up)
        situation = self._situation
        if situation.state.in_play and not self._restoring:
            back, _ = restoring.check(self._rules, situation, sight.snapshot)
            turned = {n: seen for n, seen in back.items() if seen.pose is not situation.toys[n].look.pose}
            self._observe(restoring.put_back(situation, turned))

    def _restore(self, snapshot: Snapshot) -> None:
        back, self._missing = restoring.check(self._rules, self._situation, snapshot)
        if self._going_on or (not self._missing and all(snapshot.is_read(seen.at) for seen in back.values())):
            self._observe(restoring.put_back(self._situation, back))
            self._restoring, self._going_on, self._missing = False, True, {}

    def _follow(self, snapshot: Snapshot) -> None:
        before = self._situation
        found = following.compare(self._rules, before, snapshot, anywhere=self._going_on)
        as_it_is, self._going_on = self._going_on, False
        if found.changes:
            self._observe(Interpreter(self._rules, before, as_it_is).observe(found.changes))
        if found.scenery:
            self._referee.record(MarkScenery(found.scenery))
        situation = self._situation
        state = situation.state
        additions = sides.additions(situation, found.newcomers[: MAX_FIGURES - len(state.figures)])
        self._newcomers = tuple(additions) if state.in_play else ()
        if not state.started:
            for addition in additions:
                self._referee.record(addition)
            changed = [n for n, _, _ in found.changes]
            came_or_went = any(before.is_unseen(n) != situation.is_unseen(n) for n in changed)
            # Toys that are known from the last game may be set out at the other end for this one.
            set_out = any(map(before.is_unseen, changed)) or 2 * len(changed) > len(state.figures)
            if additions or set_out or (self._tapped and came_or_went):
                self._regroup()

    def _look_for_parts(self, snapshot: Snapshot) -> None:
        if self._parts.places:
            takers = {} if self._in_lesson else self._parts.takers(self._situation)
            self._missing = self._parts.missing(takers)
            if not (self._missing or snapshot.unread):
                self._hand_out(takers)
                self._drop_parts()
            elif self._parts_taken_off and self._parts.all_given(self._situation):
                self._drop_parts()

    def _hand_out(self, takers: Mapping[int, int], take_off: bool = True) -> None:
        for correction in self._parts.handed_out(self._rules, self._situation, takers, take_off):
            self._referee.record(correction)

    def _drop_parts(self) -> None:
        self._parts, self._missing, self._parts_taken_off = Parts(), {}, False
        self._doubts.answer()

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
