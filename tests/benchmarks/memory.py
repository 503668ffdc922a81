"""python -m tests.benchmarks.memory [FRAMES]: the memory that play takes at 1080p. Linux only."""

import re
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from assistant.cli import serving
from assistant.geometry import Point
from assistant.practice.scene import MARKER_MM, draw
from assistant.rules.core.actions import Start
from assistant.vision.calibration.fitting import from_markers
from assistant.vision.calibration.profiles import profile_path, save_profile
from assistant.vision.capture.camera import Shot
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import load_model
from assistant.web import create_app
from tests.benchmarks.long_game import MARKERS, REACH, VIEW
from tests.scenes import noisy, scattered, with_hand

# A hand comes and a toy moves this often: every half minute, at ten frames a second.
CYCLE = 300


def megabytes(name):
    return int(re.search(rf"{name}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) // 1024


def main(frames, folder):
    toys = scattered(60, 0, 0.1, 55, REACH)
    moved = [replace(toys[0], at=Point(toys[0].at.x + 20, toys[0].at.y)), *toys[1:]]
    tables = [draw(VIEW, layout, MARKERS) for layout in (toys, moved)]
    pictures = [[noisy(p, n) for n in range(2)] for p in (*tables, with_hand(tables[0], VIEW, toys[0].at))]
    save_profile(
        profile_path(folder / "profiles", "film", VIEW.size), "film", from_markers(tables[0], MARKER_MM)
    )
    room = serving.real_room(folder, Detector(load_model()), "none")
    page, session = create_app(room).test_client(), room.session
    room.live.camera.name = "film"
    with closing(session):
        for number in range(frames):
            which = 2 if number % CYCLE > CYCLE - 10 else number // CYCLE % 2
            shot = room.live.camera.shot = Shot("film", number / 10, pictures[which][number % 2], number)
            room.live.look(shot, lambda snapshot, calibration: session.see(snapshot, calibration.area))
            if number == 0:
                session.act(Start(), 0)
            if number % 50 == 0:
                assert page.get("/api/view").status_code == page.get("/api/frame.jpg").status_code == 200
            if (number + 1) % (frames // 10) == 0:
                print(
                    f"{number + 1} frames: {megabytes('VmRSS')} MB, at most {megabytes('VmHWM')}", flush=True
                )
        print(
            f"{len(session.referee.history.state.figures)} figures, {session.referee.history.entries} entries"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000, Path(scratch))
