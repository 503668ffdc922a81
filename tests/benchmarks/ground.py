"""python -m tests.benchmarks.ground: heights, distances and questions on rendered tables with hills."""

import pickle
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

import numpy as np

from assistant.vision.detection.detector import Detector
from assistant.vision.detection.download import load_finder
from assistant.vision.detection.inference import Networks
from assistant.vision.detection.model import load_model
from tests.landscapes import judged, landscape


def kept(seed, folder):
    if not (path := folder / f"{seed}.pickle").exists():
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(landscape(seed)))
    return pickle.loads(path.read_bytes())


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the renders are kept")
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument(
        "--seed", type=int, default=0, help="the first table's; thresholds were chosen from 100 on"
    )
    parser.add_argument("--backbone", action="store_true")
    asked = parser.parse_args()
    networks = Networks(Detector(load_model()), load_finder() if asked.backbone else None)
    counts, heights, distances = Counter(), [], []
    for seed in range(asked.seed, asked.seed + asked.tables):
        results = judged(kept(seed, asked.folder), networks)
        counts, heights, distances = counts + results[0], heights + results[1], distances + results[2]
    print(dict(counts))
    off, stated, typed = np.abs(heights).T
    for name, some in (("with nothing typed", typed == 0), ("with the camera's height typed", typed == 1)):
        print(f"{some.sum()} heights {name}: the worst is {off[some].max():.1f} mm out")
    print(f"their stated error, {np.median(stated):.1f} mm as a rule, covers {(off <= stated).mean():.1%}")
    off, stated = np.transpose(distances)
    print(f"{len(off)} distances with an end on a hill: 19 in 20 are within {np.quantile(off, 0.95):.1f} mm")
    print(f"their stated error, {np.median(stated):.1f} mm as a rule, covers {(off <= stated).mean():.1%}")
    for ground in ("high", "low", "flat"):
        share = counts[f"{ground} asked"] / counts[ground]
        print(f"asked about, of {counts[ground]} toys on {ground} ground: {share:.1%}")
