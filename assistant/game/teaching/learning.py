"""What the players' corrections teach the collection in use. It follows undo and redo too."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from assistant.game import commands
from assistant.game.published import Commit, Published
from assistant.game.session import Session
from assistant.game.storage import codec
from assistant.game.teaching import corrections, ledger
from assistant.game.teaching.corrections import Fix
from assistant.game.teaching.teacher import Teacher
from assistant.rules.core import actions
from assistant.rules.core.actions import Action
from assistant.situation import Confirm, MarkScenery, Situation
from assistant.table import Pose
from assistant.vision.detection.figures import Example
from assistant.vision.live import LiveTable
from assistant.vision.teaching.collection import Collection, Correction, snap_file
from assistant.vision.tracking.glance import Glance

MOST_CORRECTIONS = 200
MOST_REMEMBERED = 20
TELLING = {kind.name for kind in (actions.Add, actions.Remove, MarkScenery, Confirm)}


class Learned(NamedTuple):
    examples: Sequence[Example]
    fixes: Sequence[Fix]

    @property
    def pictures(self) -> tuple[str, ...]:
        """Their names in a collection."""
        shown = [
            *(example.picture for example in self.examples),
            *(glimpse.picture for glimpse, _ in self.fixes),
        ]
        return tuple(snap_file(picture)[0] for picture in shown)


class Learning:
    def __init__(self, teacher: Teacher, session: Session, live: LiveTable) -> None:
        self._teacher, self._keeper, self._live = teacher, teacher.keeper, live
        self._earlier = session.now.situation  # after the last action
        self._lately: dict[str, Learned] = {}  # by step, for the teacher's thread
        session.subscribe(self._follow)

    def forget_corrections(self) -> None:
        with self._keeper.lock:
            if kept := self._keeper.collection:
                kept.change(corrections=())
        self._teacher.later(self._teacher.relearn)

    def _follow(self, commit: Commit) -> None:
        """The picture is taken now, while the camera still has the figure. The work is done later."""
        command, before, after = commit
        undone = isinstance(command, commands.Undo)
        if not isinstance(command, commands.Do | commands.Undo | commands.Redo) or before.history.waiting:
            return
        earlier, self._earlier = self._earlier, after.situation
        row = (before if undone else after).history.top.act.row
        if not (row and row.name in TELLING) or after.history.waiting:
            return
        step = f"{after.name}/{row.number}"
        if undone:
            self._teacher.later(partial(self._take_back, step))
            return
        action = codec.action_of(after.game.rules, row)
        for at in action.at if isinstance(action, actions.Add) else ():
            self._live.follow(at)
        self._teacher.later(partial(self._learn, step, action, earlier, before, self._live.glance()))

    # The rest is for the teacher's thread.

    def _learn(
        self, step: str, action: Action, earlier: Situation[Any], before: Published, glance: Glance
    ) -> None:
        learned = self._lately.get(step) or self._gathered(action, earlier, before, glance)
        if not (learned.examples or learned.fixes):
            return
        self._lately = dict([*self._lately.items(), (step, learned)][-MOST_REMEMBERED:])
        with self._keeper.lock:
            if kept := self._keeper.collection:
                ledger.note(kept.folder, step, learned.pictures)
            self._keeper.keep([*self._live.examples, *learned.examples])
            if kept and learned.fixes:
                new = [Correction(**dict(kept.keep_snap(*seen)), pose=pose) for seen, pose in learned.fixes]
                self._change(kept, [*kept.index.corrections, *new])

    def _gathered(
        self, action: Action, earlier: Situation[Any], before: Published, glance: Glance
    ) -> Learned:
        taught, situation = self._teacher.taught, before.situation
        wrong = corrections.not_toys(situation, action)
        # A correction is weighed against the three pictures. Alone, it would hold for every toy.
        fixes: list[Fix] = []
        if taught and taught.collection.index.has_lesson:
            marks = [
                *((seen, None) for seen in wrong),
                *corrections.misread(before.game.rules, earlier, situation, action),
            ]
            fixes += [(glimpse, Pose.STANDING) for glimpse in corrections.missed(taught, glance, action)]
            fixes += [
                (glimpse, pose) for seen, pose in marks if (glimpse := corrections.glimpse_of(glance, seen))
            ]
        return Learned(corrections.counterexamples(glance, situation, wrong), fixes)

    def _take_back(self, step: str) -> None:
        with self._keeper.lock:
            kept = self._keeper.collection
            names = set(self._lately[step].pictures if step in self._lately else ())
            names.update(ledger.pictures(kept.folder, step) if kept else ())
            if not names:
                return
            self._keeper.keep(
                [e for e in self._live.examples if e.toy or snap_file(e.picture)[0] not in names]
            )
            if kept and (gone := [fix for fix in kept.index.corrections if fix.picture in names]):
                # The tracker may have let go of a thing that was said to be no toy, and must look for it.
                afresh = any(fix.pose is None for fix in gone)
                self._change(kept, [fix for fix in kept.index.corrections if fix not in gone], afresh)

    def _change(self, kept: Collection, fixes: Sequence[Correction], afresh: bool = False) -> None:
        kept.change(corrections=tuple(fixes)[-MOST_CORRECTIONS:])
        self._teacher.relearn(afresh)
