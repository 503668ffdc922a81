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
from assistant.installing import TRAIN_EXTRA
from assistant.language import Message, Text
from assistant.situation import on_table
from assistant.table import Detection, Pose, Status
from assistant.vision.capture.sources import Photos
from assistant.vision.detection.detector import Detector
from assistant.vision.live import LiveTable
from assistant.vision.plate import Plate
from assistant.vision.teaching.collection import Collection, Lesson, Shelf
from assistant.vision.teaching.lesson import fallen_toys, standing_toys
from assistant.vision.teaching.taught_model import TaughtModel

NO_CAMERA = Message("teaching-no-camera")
NOT_CALIBRATED = Message("teaching-uncalibrated")
IN_THE_WAY = Message("teaching-hand")
STEPS = ("empty", "standing", "fallen")

# Fine-tunes the collection in a folder, telling how it goes until it is stopped, and gives its verdict.
Tuner = Callable[[Path, Callable[[Text], None], threading.Event], Text]


@dataclass
class Draft:
    # One for each step so far. Toys are sought in the whole frame, and only the clean picture is stored.
    pictures: list[Plate] = field(default_factory=list)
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
        self.busy: Text = ""
        self.said: Text = ""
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
    def refusal(self) -> Text:
        """Why no lesson can be given now."""
        camera = self._live.camera
        if self._session.now.state.in_play:
            return Message("teaching-game-under-way")
        if camera.name in (None, Photos.name) or camera.problem:
            return NO_CAMERA
        return "" if self._live.calibration else NOT_CALIBRATED

    def show(self, step: str) -> None:
        """Take one step's picture. Taking an earlier step again drops the later ones."""
        with self._lock:
            draft, number = self.draft, STEPS.index(step)
            if number > len(draft.pictures):
                raise UserError(Message(f"teaching-first-{STEPS[len(draft.pictures)]}"))
            plate, scale = self._plate(), draft.scale
            toys = dict(list(draft.toys.items())[: max(0, number - 1)])
            frames = [each.frame for each in (*draft.pictures[:number], plate)]
            self._session.submit(commands.Lesson(under_way=True))
            found: list[Detection] = []
            if step == "standing":
                found, scale = standing_toys(frames[0], frames[1], self._untaught, self._in_play)
                toys[Pose.STANDING] = found
            elif step == "fallen":
                found = fallen_toys(frames[0], frames[1], frames[2], self._untaught, scale, self._in_play)
                toys[Pose.FALLEN] = found
            if not all(plate.shows(toy.box) for toy in found):
                raise UserError(IN_THE_WAY)
            self.draft = Draft([*draft.pictures[:number], plate], toys, scale, draft.takes + 1)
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
                raise UserError(Message("teaching-unfinished"))
            empty, *shown = (plate.picture for plate in draft.pictures)
            lesson = Lesson(empty, dict(zip(Pose, shown, strict=True)), draft.toys, draft.scale)
            self.keeper.begun().keep_lesson(lesson)
        self.cancel()
        self._study_later(afresh=True)

    def delete(self, key: str) -> None:
        self._not_while_tuning()
        self.keeper.delete(key)

    def tune(self) -> None:
        def tell(text: Text) -> None:
            self.busy = text

        def work(tuner: Tuner, folder: Path) -> None:
            try:
                verdict = tuner(folder, tell, self._stop)
            finally:
                self.tuning = False
            self._study(self.keeper.collection, afresh=False)
            self.said = verdict

        if (collection := self.keeper.collection) is None:
            raise UserError(Message("teaching-no-lesson"))
        collection.need_lesson()
        if self.tuner is None:
            raise UserError(Message("tuning-not-installed", advice=TRAIN_EXTRA))
        self._not_while_tuning()
        self.busy, self.tuning = Message("tuning-begun"), True
        self.later(partial(work, self.tuner, collection.folder))

    def relearn(self, afresh: bool = False) -> None:
        """After a correction. What has been read so far stands, unless the table is read `afresh`."""
        if taught := self.taught:
            self._live.use(taught.detector(), afresh)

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
                self.said = error.text if isinstance(error, UserError) else Message("teaching-failed")
            if job:
                self.busy, self.changes = "" if self._jobs.empty() else self.busy, self.changes + 1

    def _study_later(self, afresh: bool) -> None:
        self.busy = self.busy or (Message("teaching-learning") if afresh else "")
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
            raise UserError(Message("tuning-busy"))

    def _plate(self) -> Plate:
        self._live.catch_up()
        if refusal := self.refusal:
            raise UserError(refusal)
        if self._live.status is Status.HAND or (plate := self._live.plate) is None:
            raise UserError(IN_THE_WAY)
        return plate

    def _in_play(self, toy: Detection) -> bool:
        calibration, state = self._live.calibration, self._session.now.state
        return calibration is None or on_table(state, calibration.point(toy.box.middle))
