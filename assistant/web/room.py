"""The parts that the routes are given."""

from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from assistant.devices.virtual import VirtualBoard
from assistant.downloads import models_folder
from assistant.errors import UserError
from assistant.game.designs.library import Library
from assistant.game.feed.store import Feed
from assistant.game.fetching import Fetcher
from assistant.game.hardware.accessories import Accessories
from assistant.game.hardware.projecting import Projecting
from assistant.game.opponent.trial import Trial
from assistant.game.session import Session
from assistant.game.settings import SettingsFile
from assistant.game.story.photographer import Photographer
from assistant.game.story.records import Records
from assistant.game.teaching.fetching import BackboneFetcher
from assistant.game.teaching.learning import Learning
from assistant.game.teaching.tapping import Tapping
from assistant.game.teaching.teacher import Teacher
from assistant.language import Message, Text
from assistant.practice.projector import PracticeProjector
from assistant.practice.table import PracticeTable
from assistant.vision.calibration.ground import Ground
from assistant.vision.calibration.mapping import plan_view
from assistant.vision.capture.camera import Opener
from assistant.vision.capture.clips import Recorder, adopt_profile
from assistant.vision.live import LiveTable
from assistant.voice.speaker import Speaker
from assistant.voice.voices import VOICES
from assistant.web.screens.spotlight import Spotlight


@cache
def _voice_fetchers(_folder: Path) -> dict[str, Fetcher]:
    """They belong to the folder of models, so that a download goes on when the table is changed."""
    return {language: Fetcher(voice.fetch) for language, voice in VOICES.items()}


@dataclass(frozen=True)
class Room:
    session: Session
    live: LiveTable
    settings: SettingsFile
    accessories: Accessories
    projecting: Projecting
    teacher: Teacher
    tapping: Tapping
    learning: Learning
    fetcher: BackboneFetcher
    recorder: Recorder
    profiles: Path
    library: Library
    feed: Feed
    photographer: Photographer
    records: Records
    folder: Path  # of what the players keep
    practice: PracticeTable | None = None
    board: VirtualBoard | None = None
    projector: PracticeProjector | None = None
    unopened: Text = ""  # why last time's camera did not open
    by_hand: bool = False  # it was started with no camera, on purpose
    spotlight: Spotlight = field(default_factory=Spotlight)
    trial: Trial = field(default_factory=Trial)
    speaker: Speaker = field(default_factory=Speaker)
    voice_fetchers: dict[str, Fetcher] = field(default_factory=lambda: _voice_fetchers(models_folder()))

    def choose_camera(
        self, opener: Opener | None, webcam: str | None = None, source: str | None = None
    ) -> None:
        """It is remembered for next time, as a `webcam`'s name or else as a `source`."""
        if self.practice:
            raise UserError(Message("source-practice-only"))
        camera = self.live.camera
        if source:
            adopt_profile(Path(source), self.profiles)
        remember = partial(self.settings.change, webcam=webcam, source=None if webcam else source)
        if not webcam or webcam != camera.name:
            self.live.choose(opener, remember=remember)
            return
        present = camera.opener
        self.live.choose(None)  # it, or its twin, would be busy with ourselves
        camera.wait_until_closed()
        try:
            self.live.choose(opener, remember=remember)
        except UserError:
            self.live.choose(present, awaited=webcam)
            raise

    @property
    def camera_declined(self) -> bool:
        return self.live.camera.name is None and (self.by_hand or self.settings.now.source == "")

    @property
    def camera_trouble(self) -> Text:
        """Why the webcam that the players want gives no pictures."""
        camera = self.live.camera
        if camera.name is None and self.settings.now.webcam:
            return self.unopened
        return camera.problem if camera.is_webcam else ""

    def mapping(self) -> tuple[Ground, bool]:
        """How the table is shown, and whether that is through the camera or as a plan."""
        if calibration := self.live.calibration:
            return Ground(calibration, self.session.now.situation.hills), True
        return Ground(plan_view(self.session.now.state.area)), False
