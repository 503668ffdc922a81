"""python -m tests.benchmarks.unseen: the set on which the figure model and the stated error are chosen.

Seeds 0 to 19 and 40 to 59 are for choosing, and it reports on 20 to 39 unless it is given others.
"""

import argparse
import math
from collections import Counter
from itertools import combinations
from pathlib import Path

import numpy as np

from assistant.table import Pose
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.download import load_finder
from assistant.vision.detection.inference import Networks
from assistant.vision.detection.model import load_model
from assistant.vision.tracking.tracker import Tracker
from assistant.workshop.evaluation import Score
from assistant.workshop.supplies import read_supplies
from tests.benchmarks.unseen_battles import UnseenBattle
from tests.scenes import noisy

FARTHEST_MM, FRAMES_A_TURN = 610, 45


def follow(tracker, steps):
    """For each picture, the counts, and each label with the track that was found for it."""
    before = {}
    for step, (picture, labels) in enumerate(steps):
        for number in range(step * FRAMES_A_TURN, (step + 1) * FRAMES_A_TURN):
            tracker.feed(number / 10, noisy(picture, number))
        spare, now, counts, pairs = tracker.world.listed, {}, Counter(), []
        for toy, label in labels.items():
            track = max(spare, key=lambda track: track.box.overlap(label.box), default=None)
            if found := track is not None and track.box.overlap(label.box) > 0.3:
                spare.remove(track)
                pairs.append((label, track))
                counts[f"{label.pose} found"] += 1
                counts[f"{label.pose} right"] += (right := track.detection.pose is label.pose)
                counts["asked"] += track.unsure
                counts["asked when wrong"] += track.unsure and not right
            now[toy] = label.base, found and track.number
            if toy in before and before[toy][0] != label.base:
                counts.update(changes=1, followed=int(found and before[toy][1] == track.number))
        counts.update(toys=len(labels), false=len(spare), tables=1)
        counts["tables right"] += not spare and counts["standing right"] + counts["fallen right"] == len(
            labels
        )
        before = now
        yield counts, pairs


def report(name, counts):
    found = counts["standing found"] + counts["fallen found"]
    print(
        f"{name}: recall {found / counts['toys']:.3f}, precision {found / (found + counts['false']):.3f}, "
        + "".join(f"{pose} right {counts[f'{pose} right']} of {counts[f'{pose} found']}, " for pose in Pose)
        + f"{counts['followed']} of {counts['changes']} changes followed"
    )


def misses(calibration, pairs):
    """For every two standing toys, how far out their distance is, and the error that is stated for it."""
    standing = [
        (calibration.point(label.base), track.sighting)
        for label, track in pairs
        if label.pose is Pose.STANDING
    ]
    return [
        (abs(math.dist(a, b) - math.dist(first.at, second.at)), math.hypot(first.error, second.error))
        for (a, first), (b, second) in combinations(standing, 2)
        if math.dist(a, b) <= FARTHEST_MM
    ]


def single_pictures(detector, battles):
    score = Score()
    for _, steps in battles:
        picture, labels = steps[-1]
        score.add(list(labels.values()), detector.detect(picture))
    print("the last pictures alone:", score.summary(), flush=True)


def followed(name, networks, battles):
    counts, distances = Counter(), []
    for calibration, steps in battles:
        for turn, pairs in follow(Tracker(networks, calibration, all_standing=True), steps):
            counts += turn
            distances += misses(calibration, pairs)
    report(name, counts)
    wrong, stated = np.transpose(distances)
    print(
        f"  {counts['tables right']} of {counts['tables']} tables entirely right;",
        f"{counts['asked']} poses unsure, of which {counts['asked when wrong']} wrong;",
        f"distances within {np.median(wrong):.1f} mm by half and {np.quantile(wrong, 0.95):.1f} mm by 95%;",
        f"the stated error covers {np.mean(wrong <= stated):.3f}, at a median of {np.median(stated):.1f} mm",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for flag in ("--figures", "--scenery", "--grounds", "--model"):
        parser.add_argument(flag, type=Path)
    parser.add_argument("--seeds", type=int, nargs=2, default=(20, 40))
    asked = parser.parse_args()
    supplies = read_supplies(asked.figures, asked.scenery, asked.grounds)
    tables = (UnseenBattle(seed, supplies) for seed in range(*asked.seeds))
    battles, detector = (
        [(table.calibration, table.played()) for table in tables],
        Detector(load_model(asked.model)),
    )
    single_pictures(detector, battles)
    followed("followed, no backbone", Networks(detector), battles)
    if finder := load_finder():
        followed("followed, with backbone", Networks(detector, finder), battles)
