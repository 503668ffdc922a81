"""A filmed table in front of a real game session, joined up as `tabletop play` joins them."""

import tempfile
from dataclasses import replace
from pathlib import Path

from assistant.cli import serving
from assistant.rules.core.actions import Start
from assistant.table import Pose
from assistant.vision.calibration.profiles import profile_path, save_profile
from assistant.vision.capture.camera import Shot
from tests.filming import Film

CAMERA, TAPS = "film", 4


class GameFilm(Film):
    """The game is "Just measure", in which any toy may be moved or tipped over at any time."""

    def set_up(self, networks, calibration):
        self._scratch = tempfile.TemporaryDirectory()
        folder = Path(self._scratch.name)
        save_profile(profile_path(folder / "profiles", CAMERA, self.view.size), CAMERA, calibration)
        self.room = serving.real_room(folder, networks.detector, "none")
        self.room.session.new_game("measure")
        self.room.live.use_finder(networks.finder)
        self.room.live.camera.name = CAMERA

    def close(self):
        self.room.session.close()
        self._scratch.cleanup()

    @property
    def tracker(self):
        return self.room.live.tracker

    @property
    def history(self):
        return self.room.session.referee.history

    @property
    def state(self):
        return self.history.state

    def start(self):
        """With the backbone, the players first tap two toys of each army."""
        if self.room.live.networks.finder:
            for toy in [toy for toy in self.toys if not toy.fallen][:TAPS]:
                self.tracker.tap(self.tap_on(toy))  # the page's own way would wait for these very frames
            self.rest()
            assert len(self.room.live.examples) >= TAPS, "a tap found nothing"
            self.room.session.after_tap()
        self.rest(3)
        self.room.session.act(Start(), self.history.revision)

    def feed(self, frame):
        def tell(snapshot, calibration):
            self.room.session.see(snapshot, calibration.area, calibration.earlier)

        live, entries = self.room.live, self.history.entries
        live.camera.shot = Shot(CAMERA, self.time_s, frame, self.frames)
        live.look(live.camera.shot, tell, self.worker)
        return self.history.entries > entries

    def listed(self):
        """As the game has them. It keeps a toy that has been knocked over in the place where it stood."""
        return {
            figure.id: replace(figure.look, pose=Pose.FALLEN)
            if figure.lying
            else replace(
                figure.look, at=figure.at, radius=figure.radius, error=figure.error, pose=Pose.STANDING
            )
            for figure in self.state.figures.values()
            if not figure.unseen
        }
