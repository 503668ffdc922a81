"""python -m tests.benchmarks.memory [FRAMES]: the memory that play takes at 1080p. Linux only."""

import re
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path

from assistant.vision.detection.detector import Detector
from assistant.vision.detection.download import load_finder
from assistant.vision.detection.model import load_model
from assistant.web import create_app
from tests.benchmarks.game_film import GameFilm
from tests.benchmarks.long_game import MARKERS, REACH, VIEW
from tests.scenes import scattered

# A hand comes and a toy moves this often: every half minute, at ten frames a second.
CYCLE = 300
MOST_MB = 800


class AwaitedWorker(ThreadPoolExecutor):
    """A thread has a heap of its own, as in play. Frames wait for it, since these come without a pause."""

    def submit(self, *arguments):
        wait([future := super().submit(*arguments)])
        return future


def megabytes(name):
    return int(re.search(rf"{name}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) // 1024


def main(game, frames):
    page, cycles = create_app(game.room).test_client(), max(1, frames // CYCLE)
    game.start()
    for cycle in range(cycles):
        game.handle(game.shifted(0, -20 if cycle % 2 else 20), linger_s=0.6)
        for seconds in (4, 5, 5, 5, 5, 5):
            game.rest(seconds)
            assert page.get("/api/view").status_code == page.get("/api/frame.jpg").status_code == 200
        if (cycle + 1) % max(1, cycles // 10) == 0:
            print(f"{game.frames} frames: {megabytes('VmRSS')} MB, at most {megabytes('VmHWM')}", flush=True)
    taps = len(game.tracker.world.taps)
    print(f"{len(game.state.figures)} figures, {taps} taps, {game.history.entries} entries")
    print(f"at most {megabytes('VmHWM')} MB (the aim is under {MOST_MB})")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("frames", type=int, nargs="?", default=100_000)
    parser.add_argument("--no-backbone", action="store_true")
    asked = parser.parse_args()
    finder = None if asked.no_backbone else load_finder()
    assert finder or asked.no_backbone, "run tabletop fetch first, or give --no-backbone"
    toys = scattered(60, 0, 0.1, 55, REACH)
    with (
        closing(GameFilm(Detector(load_model()), VIEW, toys, MARKERS, finder)) as film,
        AwaitedWorker(1) as film.worker,
    ):
        main(film, asked.frames)
