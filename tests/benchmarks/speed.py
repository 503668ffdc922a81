"""python -m tests.benchmarks.speed: following a table, beside Ultralytics' predict on each whole frame."""

import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median

from assistant.geometry import Point
from assistant.scenes.view import View
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import load_model
from assistant.vision.detection.ultralytics_offline import load_checkpoint
from assistant.vision.tracking.tracker import Tracker
from assistant.workshop.export import export
from tests.benchmarks.long_game import MARKERS, REACH, VIEW
from tests.benchmarks.timing import seconds
from tests.filming import FPS, Film
from tests.scenes import noisy, scattered

WEIGHTS = Path(__file__).parents[2] / "models" / "figures.safetensors"
LARGE = View((3840, 2160), 2200, 20), tuple((x * 1.55, y * 1.55, turn) for x, y, turn in MARKERS)


def costs(film, picture, count):
    """What each of some frames takes, apart from drawing it."""
    for _ in range(count):
        frame = noisy(picture, film.frames)
        yield seconds(lambda frame=frame: film.tracker.feed(film.time_s, frame), 1)
        film.frames += 1


def compare(yolo, detector, view, markers, toys):
    film = Film(detector, view, toys, markers)
    frame, size = noisy(film.picture(), 0), [side + -side % 32 for side in view.size[::-1]]
    baseline = seconds(lambda: yolo.predict(frame, imgsz=size, max_det=1000, verbose=False), 3)
    whole = seconds(lambda: Tracker(detector, film.tracker.calibration).feed(0, frame), 3)
    still = list(costs(film, film.picture(), 30 * FPS))  # long enough to hold its share of patrols
    rereads = []
    for index in range(9):
        toy = film.toys[index]
        film.handle({index: replace(toy, at=Point(toy.at.x + 18, toy.at.y))})
        rereads.append(max(costs(film, film.picture(), FPS)))
    print(f"{view.size[1]}p, {len(film.tracker.tracks)} of {len(toys)} figures; baseline {baseline:.2f} s")
    for name, cost in (
        ("whole frame", whole),
        ("one moved figure", median(rereads)),
        ("still frame", sum(still) / len(still)),
    ):
        print(f"  {name}: {cost * 1000:.0f} ms, {baseline / cost:.2f} times faster")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        export(WEIGHTS, None, Path(scratch) / "figures.pt")
        yolo = load_checkpoint(Path(scratch) / "figures.pt")
    detector = Detector(load_model())
    compare(yolo, detector, VIEW, MARKERS, scattered(60, 0, 0.1, 55, REACH))
    compare(yolo, detector, *LARGE, scattered(200, 0, 0.1, 55, (740, 420)))
