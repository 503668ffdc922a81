"""The game now on the table, and the way to another."""

import logging
import threading
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

from assistant.errors import UserError
from assistant.game import following, house_rules, recalibration, restoring, sides
from assistant.game.journal import Journal
from assistant.game.referee import Referee
from assistant.game.saves import Saves
from assistant.geometry import Area
from assistant.rules import GAMES, game_named
from assistant.rules.core import actions
from assistant.rules.core.actions import Action
from assistant.rules.core.game import Game
from assistant.rules.core.prompt import Alert, Mark
from assistant.rules.core.state import MAX_FIGURES, Grouping, State
from assistant.table import Sighting, Snapshot
from assistant.vision.calibration.mapping import Earlier


class Session:
    def __init__(self, saves: Saves, rules_file: Path, random: Random) -> None:
        self.saves = saves
        self.lock = threading.RLock()
        self.notice = ""
        self.newcomers: tuple[Sighting, ...] = ()
        self._rules_file, self._random = rules_file, random
        self._doubts: tuple[int, tuple[tuple[int, int], ...]] = (0, ())  # and the revision they belong to
        self._compared: tuple[object, ...] = ()
        self._track_ids = following.TrackIds()
        self._games = 0
        self._tapped = False  # in this game's set-up
        # In a resumed game, the figures whose toys are not back in place; None once they all are.
        self._missing: tuple[int, ...] | None = ()
        self.saved_rules()
        self.referee = self._last_game() or self._fresh(next(iter(GAMES.values())), None)

    @property
    def version(self) -> str:
        """Changes whenever anything that is shown does."""
        rest = hash((self.newcomers, self.notice, self._missing))
        return f"{self._games}.{self.referee.history.entries}.{rest}"

    def saved_rules(self) -> house_rules.HouseRules:
        """Read afresh each time, since people edit the file."""
        return (
            house_rules.load(self._rules_file) if self._rules_file.exists() else house_rules.default_rules()
        )

    def act(self, action: Action, revision: int, forced: bool = False) -> None:
        with self.lock:
            referee = self.referee
            rules = self.saved_rules() if isinstance(action, actions.SetOptions) else None
            before = referee.history.state
            referee.act(action, revision, forced)
            self.notice, self._missing = "", None
            state = referee.history.state
            if rules:
                house_rules.save(self._rules_file, rules | {referee.game.key: state.options})
            if len(state.sides) != len(before.sides):
                self._regroup()

    def adopt_rules(self, rules: house_rules.HouseRules, revision: int) -> None:
        with self.lock:
            self.referee.act(actions.SetOptions(rules[self.referee.game.key]), revision)
            house_rules.save(self._rules_file, rules)

    def guess_sides(self, by: Grouping, revision: int) -> None:
        with self.lock:
            self.referee.act(sides.guess(self.referee.history.state, by), revision)

    def after_tap(self, toy: Sighting | None = None) -> None:
        """A tap brings or takes whole armies, so from now on the sides follow whatever is in view.

        The `toy` that was tapped plays, even if it was once called scenery.
        """
        with self.lock:
            state = self.referee.history.state
            if state.started:
                return
            if (
                toy
                and len(state.figures) < MAX_FIGURES
                and all(f.look != toy for f in state.figures.values())
            ):
                self.referee.record(*following.additions(state, [toy]))
            self._tapped = True
            self._regroup()

    def new_game(self, key: str) -> None:
        with self.lock:
            self._switch(self._fresh(game_named(key), self.referee))

    def resume(self, name: str) -> None:
        with self.lock:
            if name != self.referee.journal.path.stem:
                self._switch(self._open(self.saves.open(name)))
                self.referee.journal.path.touch()  # so that it is the one resumed next time

    def see(self, snapshot: Snapshot, area: Area, earlier: Sequence[Earlier] = ()) -> None:
        """Bring the game up to date with the camera. It compares states, not events, so it also catches up
        after an undo, a resume, a roll that was waiting or a new calibration."""
        with self.lock:
            referee = self.referee
            if referee.history.waiting or self._compared == (snapshot, area, self.version):
                return
            self._track_ids.note(snapshot)
            if (state := referee.history.state).area != area:
                referee.record(recalibration.catching_up(referee.game, state, snapshot, area, earlier))
            if self._restoring(snapshot):
                self._compared = snapshot, area, self.version
                return
            found = following.compare(referee.game, referee.history.state, snapshot, self._track_ids)
            if found.changes.changes:
                in_view = _in_view(referee.history.state)
                referee.record(found.changes)
                if self._tapped and not state.started and in_view != _in_view(referee.history.state):
                    self._regroup()
            if found.doubts:
                self._doubts = referee.history.revision, found.doubts
            state = referee.history.state
            room = MAX_FIGURES - len(state.figures)
            self.newcomers = found.newcomers[:room] if state.started and not state.ending else ()
            if not state.started and found.newcomers[:room]:
                for addition in following.additions(state, found.newcomers[:room]):
                    referee.record(addition)
                self._regroup()
            self._compared = snapshot, area, self.version

    def _restoring(self, snapshot: Snapshot) -> bool:
        """Until every toy is back, or the players go on, nothing that the camera sees is a move."""
        referee, state = self.referee, self.referee.history.state
        if self._missing is None or not state.started or state.ending:
            self._missing = None
            return False
        back, self._missing = restoring.check(referee.game, state, snapshot)
        if self._missing or not all(snapshot.is_read(seen.sighting.at) for seen in back if seen.sighting):
            return True
        if changed := tuple(seen for seen in back if seen.sighting != state.figures[seen.figure].look):
            referee.record(actions.See(changed, put_back=True))
        self._missing = None
        return False

    def guide(self) -> tuple[list[Alert], list[Mark]]:
        state = self.referee.history.state
        if not (missing := tuple(figure for figure in self._missing or () if figure in state.figures)):
            return [], []
        alert, marks = restoring.guide(self.referee.game, state, missing)
        return [alert], marks

    def questions(self) -> list[Alert]:
        game, history = self.referee.game, self.referee.history
        revision, doubts = self._doubts
        # Playing on is an answer: a doubt is put once.
        pairs = [p for p in doubts if revision == history.revision and set(p) <= history.state.figures.keys()]
        return following.newcomer_questions(game, history.state, self.newcomers) + [
            following.doubt_question(game, history.state, pair) for pair in pairs[:3]
        ]

    def close(self) -> None:
        with self.lock:
            self.referee.journal.close()
            self.saves.close()

    def _regroup(self) -> None:
        state = self.referee.history.state
        in_view = [figure for figure in state.figures.values() if not figure.unseen]
        if state.grouping != "hand" and len(in_view) >= len(state.sides) and all(f.look for f in in_view):
            self.referee.record(sides.guess(state, state.grouping))

    def _open(self, journal: Journal) -> Referee:
        try:
            return Referee(journal, self._random)
        except UserError:
            journal.close()
            raise

    def _last_game(self) -> Referee | None:
        try:
            return next((self._open(self.saves.open(name)) for name in self.saves.names()), None)
        except UserError as error:
            self.notice = f"{error}. It has been left as it is, and a new game begun."
            logging.getLogger(__name__).warning("%s", self.notice)
            return None

    def _fresh(self, game: Game[Any], last: Referee | None) -> Referee:
        opening: list[Action] = [actions.SetOptions(self.saved_rules()[game.key])]
        if last:
            opening += _carried_over(last.history.state, same_game=last.game is game)
        referee = self._open(self.saves.create(game))
        for action in opening:
            referee.record(action)
        return referee

    def _switch(self, referee: Referee) -> None:
        old, self.referee = self.referee, referee
        self._games, self._tapped = self._games + 1, False
        self.newcomers, self._doubts, self.notice, self._missing = (), (0, ()), "", ()
        old.journal.close()
        if old.history.revision == 0:  # nobody did anything in it
            old.journal.path.unlink(missing_ok=True)


def _in_view(state: State[Any]) -> set[int]:
    return {figure.id for figure in state.figures.values() if not figure.unseen}


def _carried_over(state: State[Any], same_game: bool) -> Sequence[Action]:
    """The same players at the same table, and for a rematch the same toys in the same parts."""
    a, b, c, d = state.area
    carried: list[Action] = [actions.SetSides(state.sides), actions.SetArea((a, b, c, d))]
    carried += [actions.MarkScenery(state.scenery), *map(actions.AddTerrain, state.terrain)]
    if same_game:
        carried.append(actions.SetUnits(state.units))
    figures = [
        figure for figure in state.figures.values() if figure.look is None or not figure.unseen or same_game
    ]
    for figure in figures:
        tags = figure.tags if same_game else None
        seen = (figure.look,) if figure.look else ()
        carried.append(actions.Add(figure.side, () if seen else (figure.at,), seen, tags))
    return [*carried, actions.Regroup(state.sides, (), state.grouping)]
