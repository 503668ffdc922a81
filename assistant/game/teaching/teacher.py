"""The three pictures and fine-tuning, and the thread that studies the collection in use."""

import logging
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from assistant.errors import UserError
from assistant.game import commands
from assistant.game.session import Session
from assistant.game.settings import SettingsFile
from assistant.game.teaching.keeper import CollectionKeeper
from assistant.situation import on_table
from assistant.table import Detection, Pose, Status
from assistant.vision.capture.pictures import Frame
from assistant.vision.capture.sources import Photos
from assistant.vision.detection.detector import Detector
from assistant.vision.live import LiveTable
from assistant.vision.teaching.collection import Collection, Lesson, Shelf
from assistant.vision.teaching.lesson import fallen_toys, standing_toys
from assistant.vision.teaching.taught_model import TaughtModel

NO_CAMERA = "Teaching needs a camera that stays in one place. Choose one under Camera."
STEPS = ("empty", "standing", "fallen")

# Fine-tunes the collection in a folder, telling how it goes until it is stopped, and gives its verdict.
Tuner = Callable[[Path, Callable[[str], None], threading.Event], str]


@dataclass
class Draft:
    pictures: list[Frame] = field(default_factory=list)  # one for each step so far
    toys: dict[Pose, list[Detection]] = field(default_factory=dict)
    scale: float = 1
    takes: int = 0


class Teacher:
    def __init__(
        self,
        shelf: Shelf,
        session: Session,
        live: LiveTable,
        settings: SettingsFile,
        tuner: Tuner | None = None,
    ) -> None:
        self.tuner = tuner
        self.draft = Draft()
        self.tuning = False
        self.busy = self.said = ""
        self.changes = 0  # counts whatever the page should fetch afresh
        self.idle: Callable[[], None] = lambda: None
        self._session, self._live = session, live
        self._taught: TaughtModel | None = None
        self._untaught: Detector = live.detector
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._lock, self._stop = threading.Lock(), threading.Event()
        self.keeper = CollectionKeeper(shelf, live, settings, self._study_later)

    @property
    def taught(self) -> TaughtModel | None:
        """The collection in use, once it has been studied."""
        taught = self._taught
        return taught if taught and taught.collection is self.keeper.collection else None

    @property
    def refusal(self) -> str:
        """Why no lesson can be given now."""
        camera = self._live.camera
        if self._session.now.state.in_play:
            return "A game is under way. Start a new one first; this one stays under Games."
        return NO_CAMERA if camera.name in (None, Photos.name) or camera.problem else ""

    def show(self, step: str) -> None:
        """Take one step's picture. Taking an earlier step again drops the later ones."""
        with self._lock:
            draft, number = self.draft, STEPS.index(step)
            if number > len(draft.pictures):
                raise UserError(f"Take the {STEPS[len(draft.pictures)]} picture first.")
            frame, toys, scale = (
                self._frame(),
                dict(list(draft.toys.items())[: max(0, number - 1)]),
                draft.scale,
            )
            self._session.submit(commands.Lesson(under_way=True))
            if step == "standing":
                toys[Pose.STANDING], scale = standing_toys(
                    draft.pictures[0], frame, self._untaught, self._in_play
                )
            elif step == "fallen":
                empty, standing = draft.pictures[:2]
                toys[Pose.FALLEN] = fallen_toys(empty, standing, frame, self._untaught, scale, self._in_play)
            self.draft = Draft([*draft.pictures[:number], frame], toys, scale, draft.takes + 1)
            self.changes += 1

    def cancel(self) -> None:
        with self._lock:
            self.draft = Draft(takes=self.draft.takes)
            self.changes += 1
        self._session.submit(commands.Lesson(under_way=False))

    def save(self) -> None:
        """The three pictures join the collection in use, in place of any that it has."""
        self._not_while_tuning()
        with self._lock, self.keeper.lock:
            draft = self.draft
            if len(draft.pictures) < len(STEPS):
                raise UserError("Take all three pictures first.")
            empty, *shown = draft.pictures
            lesson = Lesson(empty, dict(zip(Pose, shown, strict=True)), draft.toys, draft.scale)
            self.keeper.begun().keep_lesson(lesson)
        self.cancel()
        self._study_later(afresh=True)

    def delete(self, key: str) -> None:
        self._not_while_tuning()
        self.keeper.delete(key)

    def tune(self) -> None:
        def tell(text: str) -> None:
            self.busy = text

        def work(tuner: Tuner, folder: Path) -> None:
            try:
                verdict = tuner(folder, tell, self._stop)
            finally:
                self.tuning = False
            self._study(self.keeper.collection, afresh=False)
            self.said = verdict

        if (collection := self.keeper.collection) is None:
            raise UserError("Take the three pictures first.")
        collection.need_lesson()
        if self.tuner is None:
            raise UserError('Fine-tuning needs the train extra: pip install ".[train]"')
        self._not_while_tuning()
        self.busy, self.tuning = "Fine-tuning…", True
        self.later(partial(work, self.tuner, collection.folder))

    def relearn(self) -> None:
        """After a correction. What has been read so far stands."""
        if taught := self.taught:
            self._live.use(taught.detector(), afresh=False)

    def later_with_taught(self, job: Callable[[TaughtModel], None]) -> None:
        """Dropped if another collection has been chosen by then."""

        def work() -> None:
            with self.keeper.lock:
                if (taught := self.taught) and taught.collection is collection:
                    job(taught)

        collection = self.keeper.collection
        self.later(work)

    def later(self, job: Callable[[], None]) -> None:
        self._jobs.put(job)

    def run(self, stop: threading.Event) -> None:
        """The loop, for a thread of its own."""
        self._stop = stop
        while not stop.is_set():
            job = None
            with suppress(queue.Empty):
                job = self._jobs.get(timeout=0.3)
            try:
                (job or self.idle)()
            except Exception as error:  # the game goes on without
                if not isinstance(error, UserError) and not self.said:
                    logging.getLogger(__name__).exception("teaching failed")
                self.said = (
                    str(error) if isinstance(error, UserError) else "Teaching failed; see the terminal."
                )
            if job:
                self.busy, self.changes = self.busy * (not self._jobs.empty()), self.changes + 1

    def _study_later(self, afresh: bool) -> None:
        self.busy = self.busy or "Learning the toys…" * afresh
        self.later(lambda: self._study(self.keeper.collection, afresh))

    def _study(self, collection: Collection | None, afresh: bool) -> None:
        self._taught, self.said, detector = None, "", self._untaught
        try:
            if collection:
                taught = TaughtModel(self._untaught.model, collection)
                self._taught, detector = taught, taught.detector()
        finally:
            self._live.use(detector, afresh)

    def _not_while_tuning(self) -> None:
        if self.tuning:
            raise UserError("It is fine-tuning; try again when that is done.")

    def _frame(self) -> Frame:
        self._live.catch_up()
        if (refusal := self.refusal) or (shot := self._live.camera.shot) is None:
            raise UserError(refusal or NO_CAMERA)
        if self._live.status is Status.HAND:
            raise UserError("There seems to be a hand in view. Take it away, wait a moment and try again.")
        return shot.frame

    def _in_play(self, toy: Detection) -> bool:
        calibration, state = self._live.calibration, self._session.now.state
        return calibration is None or on_table(state, calibration.point(toy.box.middle))
