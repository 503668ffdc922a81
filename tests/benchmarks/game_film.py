"""A filmed table in front of a real game session, joined up as `tabletop play` joins them."""

import tempfile
from dataclasses import replace
from pathlib import Path

from assistant.cli import rooms
from assistant.game import commands
from assistant.game.sync.follower import Sight
from assistant.rules.core.actions import Start
from assistant.table import Pose
from assistant.vision.calibration.drift import DriftMonitor
from assistant.vision.calibration.profiles import profile_path, save_profile
from assistant.vision.capture.camera import Shot
from tests.filming import Film

CAMERA, TAPS = "film", 4


class GameFilm(Film):
    game = "measure"  # in which any toy may be moved or tipped over at any time

    def set_up(self, networks, calibration):
        self._scratch = tempfile.TemporaryDirectory()
        folder = Path(self._scratch.name)
        landmarks = DriftMonitor(calibration, self.picture()).landmarks
        save_profile(
            profile_path(folder / "profiles", CAMERA, self.view.size), CAMERA, calibration, landmarks
        )
        self._open(networks)
        self.room.session.submit(commands.NewGame(self.game))

    def _open(self, networks):
        self.room = rooms.real_room(Path(self._scratch.name), networks.detector, "none")
        self.room.live.use_finder(networks.finder)
        self.room.live.camera.name = CAMERA

    def restart(self):
        self.room.session.close()
        self._open(self.room.live.networks)

    def close(self):
        self.room.session.close()
        self._scratch.cleanup()

    @property
    def tracker(self):
        return self.room.live.tracker

    @property
    def history(self):
        return self.room.session.now.history

    @property
    def state(self):
        return self.room.session.now.state

    def start(self):
        """With the backbone, the players first tap two toys of each army."""
        if self.room.live.networks.finder:
            for toy in [toy for toy in self.toys if not toy.fallen][:TAPS]:
                self.tracker.tap(self.tap_on(toy))  # the page's own way would wait for these very frames
            self.rest()
            assert len(self.tracker.world.taps) >= TAPS, "a tap found nothing"
            self.room.session.submit(commands.Tapped())
        self.rest(3)
        self.room.session.submit(commands.Do(self.history.revision, Start()))

    def feed(self, frame):
        def tell(snapshot, calibration):
            self.room.session.submit(commands.See(Sight(snapshot, calibration.area, calibration.earlier)))

        live, entries = self.room.live, self.history.entries
        live.camera.shot = Shot(CAMERA, self.time_s, frame, self.frames)
        live.look(live.camera.shot, tell, self.worker)
        return self.history.entries > entries

    def listed(self):
        """As the game has them."""
        figures, toys = self.state.figures, self.room.session.now.situation.toys
        return {
            n: replace(toy.look, pose=Pose.FALLEN)
            if toy.lying
            else replace(
                toy.look,
                at=figures[n].at,
                radius=figures[n].radius,
                error=figures[n].error,
                pose=Pose.STANDING,
            )
            for n, toy in toys.items()
            if not toy.unseen
        }
