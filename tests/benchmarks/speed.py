"""python -m tests.benchmarks.speed: following a table, beside Ultralytics' predict on each whole frame."""

import re
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from statistics import fmean, median

from assistant.scenes.view import View
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.download import load_finder
from assistant.vision.detection.model import load_model
from assistant.vision.detection.ultralytics_offline import load_checkpoint
from assistant.vision.tracking.tracker import Tracker
from assistant.workshop.export import export
from tests.benchmarks.game_film import TAPS
from tests.benchmarks.long_game import MARKERS, REACH, VIEW
from tests.benchmarks.timing import seconds
from tests.filming import FPS, Film
from tests.scenes import as_jpeg, noisy, scattered

WEIGHTS = Path(__file__).parents[2] / "models" / "figures.safetensors"
TABLES = {
    "1080p": (VIEW, MARKERS, 60, REACH),
    "4K": (
        View((3840, 2160), 2200, 20),
        tuple((x * 1.55, y * 1.55, t) for x, y, t in MARKERS),
        200,
        (740, 420),
    ),
}
# How many times faster than the baseline each is meant to be.
AIMS = {
    "whole table after a tap": 1 / 3,
    "one moved figure": 25,
    "30 figures moved at once": 1,
    "still frame": 400,
    "still frame, as JPEG": 400,
}
MOVES = 9
AFTERMATH_S = 3  # long enough for all that follows from a move
STILL_S = 60  # and for a fair share of the checks for a moved camera


def costs(film, seconds_shown, spoil=lambda frame: frame):
    """What each frame of the table at rest takes, apart from drawing it."""
    frames = [spoil(noisy(film.picture(), number)) for number in range(3)]
    for _ in range(seconds_shown * FPS):
        frame = frames[film.frames % 3].copy()
        yield seconds(lambda frame=frame: film.tracker.feed(film.time_s, frame), 1)
        film.frames += 1


def first_tap(film, toy):
    """The worst case: it comes with the first frame, so it waits for the whole survey."""
    tracker, frame = Tracker(film.tracker.networks, film.tracker.calibration), noisy(film.picture(), 0)
    tracker.tap(tap := film.tap_on(toy))
    took = seconds(lambda: tracker.feed(0, frame), 1)
    assert tap.done.result(0), "the tap found nothing"
    return took


def measure(film):
    standing = [toy for toy in film.toys if not toy.fallen]
    yield "whole table after a tap", first_tap(film, standing[0])
    taps = []
    for toy in standing[:TAPS]:
        film.tracker.tap(film.tap_on(toy))
        taps.append(sum(costs(film, 1)))
    yield "a tap on a table that has been searched", median(taps)
    film.rest(10)
    still, readings, moves = list(costs(film, STILL_S)), [], []
    for index in range(MOVES):
        film.handle(film.shifted(index, 18))
        aftermath = list(costs(film, AFTERMATH_S))
        readings.append(max(aftermath[:FPS]))
        moves.append(sum(aftermath) - len(aftermath) * median(still))  # those frames would have come anyway
    yield "one moved figure", median(readings)
    yield "one moved figure, with the hand's going and any second looks", median(moves)
    yield "still frame", fmean(still)
    yield "still frame, as JPEG", fmean(costs(film, STILL_S, as_jpeg))
    armies, army = [], sorted(range(len(film.toys)), key=lambda index: film.toys[index].at.x)[:30]
    for way in (-1, 1, -1):
        film.toys = [
            film.shifted(n, 25 * way, 12 * way)[n] if n in army else toy for n, toy in enumerate(film.toys)
        ]
        armies.append(sum(costs(film, AFTERMATH_S)))
    yield "30 figures moved at once", median(armies)


def baseline_model():
    with tempfile.TemporaryDirectory() as scratch:
        export(WEIGHTS, None, Path(scratch) / "figures.pt")
        return load_checkpoint(Path(scratch) / "figures.pt")


def costs_in(checkout, table, finder):
    """What its own benchmark measures, in seconds by name."""
    flags = "--table", table, "--backbone", "with" if finder else "without"
    command = [sys.executable, "-m", "tests.benchmarks.speed", *flags]
    printed = subprocess.run(command, cwd=checkout, capture_output=True, text=True, check=True).stdout
    return {name: float(ms) / 1000 for name, ms in re.findall(r"^  (.+): ([\d.]+) ms", printed, re.MULTILINE)}


def compare(yolo, table, detector, finders, other):
    view, markers, figures, reach = TABLES[table]
    for finder in finders:
        theirs = costs_in(other, table, finder) if other else {}
        film = Film(detector, view, scattered(figures, 0, 0.1, 55, reach), markers, finder)
        frame, size = noisy(film.picture(), 0), [side + -side % 32 for side in view.size[::-1]]
        baseline = seconds(lambda f=frame, s=size: yolo.predict(f, imgsz=s, max_det=1000, verbose=False), 3)
        print(f"{table}, {'with the' if finder else 'no'} backbone; baseline {baseline:.2f} s", flush=True)
        for name, cost in measure(film):
            times, aim = baseline / cost, AIMS.get(name)
            ratio = f"{times:.0f} times faster" if times > 10 else f"{1 / times:.2f} of the baseline"
            verdict = "" if aim is None else ", on target" if times >= aim else ", MISSED"
            beside = f"; {cost / theirs[name]:.2f} of the other checkout's" if name in theirs else ""
            print(f"  {name}: {cost * 1000:.1f} ms, {ratio}{verdict}{beside}", flush=True)
        print(f"  {sum(map(bool, film.ids()))} of {figures} right at the end, {len(film.listed())} listed")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--table", choices=TABLES, help="both, unless given")
    parser.add_argument("--backbone", choices=("with", "without"), help="both, unless given")
    parser.add_argument("--against", type=Path, help="another checkout to compare this one with")
    asked = parser.parse_args()
    finders = [] if asked.backbone == "without" else [load_finder()]
    assert all(finders), "run tabletop fetch first, or give --backbone without"
    finders += [None] * (asked.backbone != "with")
    yolo = baseline_model()
    for table in [asked.table] if asked.table else TABLES:
        compare(yolo, table, Detector(load_model()), finders, asked.against)
