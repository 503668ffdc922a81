"""The LED strips, which follow each commit."""

import queue
from collections.abc import Sequence

from assistant.devices.lights import Lights, Scene, Strip
from assistant.game import commands
from assistant.game.history import Moment
from assistant.game.position import Position
from assistant.game.published import Commit, Published
from assistant.game.session import Session
from assistant.game.settings import SettingsFile
from assistant.presentation import lights
from assistant.rules.core.dice import Rolled, Throw
from assistant.vision.live import LiveTable


def scenes(commit: Commit) -> list[Scene] | None:
    """What to play in place of whatever is still to come. None leaves that alone."""
    command, before, after = commit
    if isinstance(command, commands.Undo | commands.NewGame | commands.Resume):
        return []
    if not isinstance(command, commands.Do | commands.GiveDice | commands.Amend | commands.Redo):
        return None
    position = after.position if after.position.waiting else after.positions.at(after.history.top.act)
    if not (position.rolled or isinstance(command, commands.GiveDice)):
        # A long volley must not go on into the next turn.
        playing = isinstance(command, commands.Do) and isinstance(
            command.action, after.game.rules.turns.actions
        )
        return [] if playing else None
    if isinstance(command, commands.Amend):
        new = [rolled for rolled in position.rolled if rolled.request.key == command.key]
    else:
        new = _thrown(before, after.history.waiting or after.history.top.act, position)
    return lights.landing(after.state, new) + ([] if position.waiting else lights.result(position.told))


def _thrown(before: Published, moment: Moment, position: Position) -> list[Rolled]:
    """The whole of a handful, even if the rules have yet to reach some of it, and then the app's dice."""
    if not (before.pool and before.history.waiting):
        return list(position.rolled)
    throws = moment.throws
    handful = [
        Rolled(request, throws[request.key]) for request in before.pool.requests if request.key in throws
    ]
    shown = {*before.history.waiting.throws, *(request.key for request, _ in handful)}
    return handful + [rolled for rolled in position.rolled if rolled.request.key not in shown]


class Lighting:
    def __init__(self, session: Session, live: LiveTable, settings: SettingsFile) -> None:
        self._settings = settings
        self._strips: dict[Strip, Lights] = {}
        self._commits: queue.SimpleQueue[Commit] = queue.SimpleQueue()
        self._now = session.now
        self._gathered: tuple[int, ...] = ()
        session.subscribe(self._commits.put)

    def step(self, now_s: float, strips: Sequence[Strip], gathered: tuple[int, ...]) -> None:
        """`gathered` is what has landed of a pool that takes several throws."""
        self._strips = {strip: self._strips.get(strip) or Lights(strip) for strip in strips}
        landed, self._gathered = gathered[len(self._gathered) :], gathered
        while not self._commits.empty():
            commit = self._commits.get()
            self._now = commit.after
            if (played := scenes(commit)) is not None:
                for strip in self._strips.values():
                    strip.play(played)
        if landed and (waiting := self._now.position.waiting):
            for strip in self._strips.values():
                strip.play(lights.landing(self._now.state, [Rolled(waiting, Throw(0, landed))]))
        for strip in self._strips.values():
            strip.step(now_s, _resting(self._now), self._settings.now.brightness)


def _resting(now: Published) -> Scene:
    return lights.resting(now.game.rules, now.state, now.position.waiting)
