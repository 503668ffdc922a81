"""The LED strips, which follow each commit."""

import queue
from collections.abc import Sequence

from assistant.devices.lights import WHITE, Dots, Lights, Scene, Strip
from assistant.game import commands
from assistant.game.cues import cues_of
from assistant.game.hardware.placing import Placing
from assistant.game.history import Moment
from assistant.game.position import Position
from assistant.game.published import Commit, Published
from assistant.game.session import Session
from assistant.game.settings import SettingsFile
from assistant.presentation import lights
from assistant.rules.core.dice import Rolled, Throw
from assistant.vision.live import LiveTable

FINDING_PERCENT = 50  # whatever the players have dimmed the lights to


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
        self.placing = Placing(session, live, settings)
        # The practice table's own. It is the one that points there, and not the tower's.
        self.edge_strip: Strip | None = None
        self._live, self._settings = live, settings
        self._strips: dict[Strip, Lights] = {}
        self._commits: queue.SimpleQueue[Commit] = queue.SimpleQueue()
        self._now = session.now
        self._gathered: tuple[int, ...] = ()
        self._pointed: tuple[object, list[Scene]] = None, []  # with what it was worked out from
        session.subscribe(self._commits.put)

    def step(self, now_s: float, strips: Sequence[Strip], gathered: tuple[int, ...]) -> None:
        """`gathered` is what has landed of a pool that takes several throws."""
        # Of several, the longest lies along the edges. The last one named wins a tie with the tower's.
        longest = self.edge_strip or max(reversed(strips), key=lambda strip: strip.leds, default=None)
        settled = all(strip.leds for strip in strips)
        strips = [*strips, *filter(None, [self.edge_strip])]
        self._strips = {strip: self._strips.get(strip) or Lights(strip) for strip in strips}
        self._follow(gathered)
        self.placing.step(now_s, longest.leds if longest else 0, settled)
        for strip, its_lights in self._strips.items():
            lit = self.placing.lit(now_s) if strip is longest else None
            # Until it is found, the practice strip's light could not be kept from the tracker.
            if lit is not None or (strip is self.edge_strip and not self.placing.layout):
                its_lights.interrupt(now_s, Dots(dict.fromkeys(lit or (), WHITE)), FINDING_PERCENT)
            else:
                its_lights.point(self._pointing() if strip is longest else [])
                its_lights.step(now_s, _resting(self._now), self._settings.now.brightness)

    def _follow(self, gathered: tuple[int, ...]) -> None:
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

    def _pointing(self) -> list[Scene]:
        now, layout = self._now, self.placing.layout
        # A game may take a moment to follow a new calibration.
        if layout is None or layout.area != now.state.area:
            return []
        lifted, child = self._live.lifted, self._settings.now.audience == "child"
        if (given := (now, layout, lifted, child)) != self._pointed[0]:
            guide, _, alerts, marks = cues_of(now, child, lifted)
            held = {figure for key, figure in now.situation.owners().items() if key in lifted}
            pointed = lights.pointing(layout.edges, guide, alerts, marks, held, now.queries.missing)
            self._pointed = given, pointed
        return self._pointed[1]


def _resting(now: Published) -> Scene:
    return lights.resting(now.game.rules, now.state, now.position.waiting)
