"""python -m tests.benchmarks.moved_camera: every kind of move of the camera, on every kind of table."""

import tempfile
from argparse import ArgumentParser
from collections import Counter, defaultdict
from pathlib import Path

from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import load_model
from tests.moving_camera import CASES, Game

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="the first case's")
    parser.add_argument("--only", default="", help="words that a case must have, with commas")
    asked, detector, totals = parser.parse_args(), Detector(load_model()), defaultdict(Counter)
    for seed, case in enumerate(CASES, asked.seed):
        if all(word in case for word in filter(None, asked.only.split(","))):
            with tempfile.TemporaryDirectory() as folder:
                counts = +Game(detector, Path(folder), seed, *case).played()
            if counts.keys() != {"followed"}:
                print(seed, *case, dict(counts) or "stopped", sep=", ", flush=True)
            totals[case[2], case[1] * (case[2] == "corners")].update(counts, games=1)
    for (calibrated, table), counts in totals.items():
        print(calibrated, table, dict(counts))
