"""Teaching from the table: the three steps, and the collection in use, whose slow work has its own thread."""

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
from assistant.situation import on_table
from assistant.table import Detection, Pose, Status
from assistant.vision.capture.pictures import Frame
from assistant.vision.capture.sources import Photos
from assistant.vision.detection.armies import SURE
from assistant.vision.detection.detector import Detector
from assistant.vision.live import LiveTable
from assistant.vision.teaching.collection import Collection, Lesson, Shelf, checked_name
from assistant.vision.teaching.lesson import fallen_toys, standing_toys
from assistant.vision.teaching.taught_model import TaughtModel

NO_CAMERA = "Teaching needs a camera that stays in one place. Choose one under Camera."
STEPS = ("empty", "standing", "fallen")
FIRST_NAME = "My toys"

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
        self.shelf, self.tuner = shelf, tuner
        self.draft = Draft()
        self.taught: TaughtModel | None = None
        self.busy = self.said = ""
        self.changes = 0  # counts whatever the page should fetch afresh
        self.idle: Callable[[], None] = lambda: None
        self._session, self._live, self._settings = session, live, settings
        self._untaught: Detector = live.detector
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._lock, self._stop = threading.Lock(), threading.Event()
        if key := settings.now.collection:
            self.later(partial(self._take_up, key))

    @property
    def key(self) -> str | None:
        return self._settings.now.collection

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

    def save(self, name: str) -> None:
        """Under the name of the collection in use, if that has only taps, the three pictures join them."""
        with self._lock:
            draft = self.draft
            if len(draft.pictures) < len(STEPS):
                raise UserError("Take all three pictures first.")
            empty, *shown = draft.pictures
            lesson = Lesson(empty, dict(zip(Pose, shown, strict=True)), draft.toys, draft.scale)
            kept = self.taught and self.taught.collection
            if (
                kept
                and not kept.index.has_lesson
                and kept.index.name.casefold() == checked_name(name).casefold()
            ):
                self.later(partial(kept.change, **lesson.write(kept.folder)))
            else:
                kept = Collection.create(self.shelf.place_for(name), name, lesson)
            self.draft = Draft(takes=draft.takes)
        self._session.submit(commands.Lesson(under_way=False))
        self.use(kept.folder.name)

    def begin_collection(self) -> TaughtModel:
        """An empty one for taps, which needs no new reading of the table. For the teacher's thread."""
        name = self.shelf.free_name(FIRST_NAME)
        collection = Collection.create(self.shelf.place_for(name), name)
        self._settings.change(collection=collection.folder.name)
        self.taught, self.said = TaughtModel(self._untaught.model, collection), ""
        return self.taught

    def use(self, key: str | None) -> None:
        if key is not None:
            self.shelf.open(key)
        self._settings.change(collection=key)
        self.busy = self.busy or "Learning the toys…" * bool(key)
        self.later(partial(self._take_up, key))

    def delete(self, key: str) -> None:
        self.shelf.place_of(key)
        if key == self.key:
            self.use(None)
        self.later(partial(self.shelf.delete, key))

    def show_table_again(self) -> None:
        """For new scenery, or a camera in a new place."""
        collection, frame = self._with_lesson(), self._frame()
        sure = [toy for toy in self._live.detector.detect(frame) if toy.confidence > SURE]
        if len(sure) >= max(2, len(collection.index.standing) / 2):
            raise UserError(f"There seem to be {len(sure)} toys on the table still. Take them off first.")
        collection.keep_table(frame)
        for under_way in (True, False):  # the table has been cleared, as for a lesson
            self._session.submit(commands.Lesson(under_way))
        self.use(collection.folder.name)

    def tune(self) -> None:
        def tell(text: str) -> None:
            self.busy = text

        def work(tuner: Tuner) -> None:
            verdict = tuner(folder, tell, self._stop)
            self._take_up(self.key, afresh=False)
            self.said = verdict

        tuner, folder = self.tuner, self._with_lesson().folder
        if tuner is None:
            raise UserError('Fine-tuning needs the train extra: pip install ".[train]"')
        if self.busy:
            raise UserError("It is still busy; try again when that is done.")
        self.busy = "Fine-tuning…"
        self.later(partial(work, tuner))

    def relearn(self) -> None:
        """After a correction. What has been read so far stands."""
        if self.taught:
            self._live.use(self.taught.detector(), afresh=False)

    def later_with_taught(self, job: Callable[[TaughtModel], None]) -> None:
        """Dropped if another collection has been chosen by then."""

        def work() -> None:
            if self.taught and self.taught.collection.folder.name == key:
                job(self.taught)

        key = self.key
        self.later(work)

    def later(self, job: Callable[[], None]) -> None:
        self._jobs.put(job)

    def run(self, stop: threading.Event) -> None:
        """The loop, for a thread of its own. Only it changes the collection in use."""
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

    def _take_up(self, key: str | None, afresh: bool = True) -> None:
        self.taught, self.said, detector, examples = None, "", self._untaught, []
        try:
            if key:
                self.busy = "Learning the toys…"
                taught = TaughtModel(self._untaught.model, self.shelf.open(key))
                self.taught, detector, examples = taught, taught.detector(), taught.collection.examples()
        finally:
            self._live.use(detector, afresh)
            if afresh:
                self._live.remember(examples)

    def _with_lesson(self) -> Collection:
        if self.key is None:
            raise UserError("Choose a collection first.")
        (collection := self.shelf.open(self.key)).need_lesson()
        return collection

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
