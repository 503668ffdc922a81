"""What play teaches the collection in use: the players' corrections, and the part that each toy was given."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from assistant.game.referee import Referee
from assistant.game.session import Session
from assistant.game.tapping import Tapping
from assistant.game.teacher import Teacher
from assistant.geometry import Point
from assistant.rules.core import actions
from assistant.rules.core.actions import Action
from assistant.rules.core.game import Game
from assistant.rules.core.overview import on_table
from assistant.rules.core.state import State
from assistant.table import Box, Pose, Sighting
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.inference import Example
from assistant.vision.live import LiveTable
from assistant.vision.teaching.collection import Correction, Role, Snap
from assistant.vision.teaching.lesson import toy_at
from assistant.vision.teaching.taught_model import TaughtModel, cut_out

MOST_CORRECTIONS, MOST_ROLES = 200, 300


@dataclass(frozen=True)
class Glimpse:
    picture: Frame
    box: Box
    scale: float


class Learning:
    def __init__(self, teacher: Teacher, tapping: Tapping, session: Session, live: LiveTable) -> None:
        self._teacher, self._tapping, self._session, self._live = teacher, tapping, session, live
        self._looks: dict[int, Sighting | None] = {}  # of each figure, at the last action
        self._lately: list[tuple[Action, list[Correction]]] = []  # so that undo can take them back
        self._ruled_out: list[tuple[Action, list[Example]]] = []
        self._cast: tuple[Referee | None, TaughtModel | None, set[int]] = None, None, set()
        teacher.idle = self._recast

    def act(self, action: Action, revision: int, forced: bool = False) -> None:
        """A player's action. The pictures are taken first, while the camera still has the figure."""
        with self._session.lock:
            game, state = self._session.referee.game, self._session.referee.history.state
            taught = self._teacher.taught
            # A correction is weighed against the three pictures. Alone, it would hold for every toy.
            studied = taught is not None and taught.empty is not None
            fixes = list(self._corrections(taught, game, state, action)) if taught and studied else []
            # The backbone takes no notice of those, and has to be given an example.
            by_example = self._live.networks.finder or (taught and not studied)
            wrong = self._tapping.counterexamples(_not_toys(state, action)) if by_example else []
            roles = list(self._roles(state)) if taught and isinstance(action, actions.Start) else []
            self._session.act(action, revision, forced)
            self._looks = {f.id: f.look for f in self._session.referee.history.state.figures.values()}
        for at in action.at if isinstance(action, actions.Add) else ():
            self._live.follow(at)
        if wrong:
            self._ruled_out = [*self._ruled_out[-20:], (action, wrong)]
            self._tapping.amend(add=wrong)
        if fixes:
            self._teacher.later_with_taught(lambda taught: self._keep_corrections(taught, action, fixes))
        if roles:
            self._teacher.later_with_taught(lambda taught: _keep_roles(taught, game.key, roles))

    def undone(self, action: Action | None) -> None:
        def take_back(taught: TaughtModel) -> None:
            if self._lately and self._lately[-1][0] == action:
                gone = self._lately.pop()[1]
                self._change(taught, [fix for fix in taught.collection.index.corrections if fix not in gone])

        if self._ruled_out and self._ruled_out[-1][0] == action:
            self._tapping.amend(drop=self._ruled_out.pop()[1])
        self._teacher.later_with_taught(take_back)

    def forget_corrections(self) -> None:
        self._teacher.later_with_taught(lambda taught: self._change(taught, []))

    def _corrections(
        self, taught: TaughtModel, game: Game[Any], state: State[Any], action: Action
    ) -> Iterator[tuple[Glimpse, Pose | None]]:
        marks: list[tuple[Sighting | None, Pose | None]] = [(seen, None) for seen in _not_toys(state, action)]
        figures = [state.figures[n] for n in getattr(action, "figures", ()) if n in state.figures]
        match action:
            case actions.Confirm() if game.fallen_stay:
                # "Done" about a toy that nobody has touched means only that nobody will tip it over.
                marks = [
                    (figure.look, Pose.FALLEN if figure.down else Pose.STANDING)
                    for figure in figures
                    if figure.lying != figure.down
                    and (figure.lying or figure.look != self._looks.get(figure.id, figure.look))
                ]
            case actions.Add():
                yield from (
                    (glimpse, Pose.STANDING) for at in action.at[:5] if (glimpse := self._missed(taught, at))
                )
        yield from ((glimpse, pose) for seen, pose in marks if (glimpse := self._glimpse(seen)))

    def _glimpse(self, seen: Sighting | None) -> Glimpse | None:
        if not (shown := seen and self._live.showing(seen)):
            return None
        frame, box = shown
        return Glimpse(*cut_out(frame, box, self._live.scale), self._live.scale)

    def _missed(self, taught: TaughtModel, at: Point) -> Glimpse | None:
        shot, calibration, scale = self._live.camera.shot, self._live.calibration, self._live.scale
        if (
            shot
            and calibration
            and taught.empty is not None
            and (box := toy_at(taught.empty, shot.frame, calibration.pixel(at), taught.model, scale))
        ):
            return Glimpse(*cut_out(shot.frame, box, scale), scale)
        return None

    def _roles(self, state: State[Any]) -> Iterator[tuple[Glimpse, tuple[str, ...]]]:
        for figure in state.figures.values():
            if not figure.lying and (glimpse := self._glimpse(figure.look)):
                yield glimpse, tuple(sorted(figure.tags))

    def _keep_corrections(
        self, taught: TaughtModel, action: Action, fixes: list[tuple[Glimpse, Pose | None]]
    ) -> None:
        new = [Correction(**dict(_kept(taught, glimpse)), pose=pose) for glimpse, pose in fixes]
        self._lately = [*self._lately[-20:], (action, new)]
        self._change(taught, [*taught.collection.index.corrections, *new][-MOST_CORRECTIONS:])

    def _change(self, taught: TaughtModel, corrections: Sequence[Correction]) -> None:
        taught.collection.change(corrections=tuple(corrections))
        self._teacher.relearn()

    def _recast(self) -> None:
        """During set-up, each new figure gets the part that its toy had last time."""
        taught, referee = self._teacher.taught, self._session.referee
        state, game = referee.history.state, referee.game
        if taught is None or state.started:
            return
        if self._cast[:2] != (referee, taught):
            self._cast = referee, taught, set()
        for figure in list(state.figures.values()):
            if figure.id in self._cast[2] or figure.lying or not (glimpse := self._glimpse(figure.look)):
                continue
            self._cast[2].add(figure.id)
            role = _role(taught, glimpse, game.key, taught.collection.index.roles)
            tags = frozenset(role.tags) & {tag.key for tag in game.tags} if role else game.default_tags
            with self._session.lock:
                now = referee.history.state
                unmarked = (
                    figure.id in now.figures and now.figures[figure.id].tags == game.default_tags != tags
                )
                if unmarked and referee is self._session.referee and not now.started:
                    referee.record(actions.Correct((figure.id,), tags=tags))


def _not_toys(state: State[Any], action: Action) -> list[Sighting]:
    if isinstance(action, actions.Remove):  # one that is off the table has left the game, and is still a toy
        figures = [state.figures[n] for n in action.figures if n in state.figures]
        return [figure.look for figure in figures if figure.look and on_table(state, figure.at)]
    return list(action.seen) if isinstance(action, actions.MarkScenery) else []


def _keep_roles(taught: TaughtModel, game: str, cast: list[tuple[Glimpse, tuple[str, ...]]]) -> None:
    """Older pictures of a toy are kept as further views of it, unless it now has another part."""
    roles = list(taught.collection.index.roles)
    for glimpse, tags in cast:
        while (old := _role(taught, glimpse, game, roles)) and old.tags != tags:
            roles.remove(old)
    roles += [Role(**dict(_kept(taught, glimpse)), game=game, tags=tags) for glimpse, tags in cast]
    taught.collection.change(roles=tuple(dict.fromkeys(roles))[-MOST_ROLES:])


def _kept(taught: TaughtModel, glimpse: Glimpse) -> Snap:
    return taught.collection.keep_snap(glimpse.picture, glimpse.box, glimpse.scale)


def _role(taught: TaughtModel, glimpse: Glimpse, game: str, roles: Sequence[Role]) -> Role | None:
    return taught.role_of(glimpse.picture, glimpse.box, glimpse.scale, [r for r in roles if r.game == game])
