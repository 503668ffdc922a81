"""python -m tests.benchmarks.taps: rendered games of unfamiliar toys, with and without taps and the backbone.

The thresholds of likeness were chosen on the first twenty of these tables, so it reports on later ones.
"""

from collections import Counter

import numpy as np

from assistant.table import Pose
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.download import load_finder
from assistant.vision.detection.inference import Networks
from assistant.vision.detection.model import load_model
from assistant.vision.tracking.tracker import Tap, Tracker
from tests.benchmarks.toy_boxes import ToyBox
from tests.scenes import noisy

SEEDS, TURNS, FRAMES_A_TURN = range(20, 30), 4, 45


def game(seed):
    """In each turn a toy of one army is moved, and one of the other is moved or tipped over."""
    box, random = ToyBox(seed), np.random.default_rng(seed)
    steps = [box.picture()]
    for turn in range(TURNS):
        first, second = (random.choice(np.flatnonzero(np.equal(box.armies, side))) for side in (0, 1))
        box.change(first)
        box.change(second, Pose.FALLEN if turn % 2 else Pose.STANDING)
        steps.append(box.picture())
    return box.calibration, box.taps(steps[0][1]), steps


def follow(tracker, steps):
    """For each picture, the counts, and each label with the track that was found for it."""
    before = {}
    for step, (picture, labels) in enumerate(steps):
        for number in range(step * FRAMES_A_TURN, (step + 1) * FRAMES_A_TURN):
            tracker.feed(number / 10, noisy(picture, number))
        spare, now, counts, pairs = tracker.identities.listed, {}, Counter(), []
        for toy, label in labels.items():
            track = max(spare, key=lambda track: track.box.overlap(label.box), default=None)
            if found := track is not None and track.box.overlap(label.box) > 0.3:
                spare.remove(track)
                pairs.append((label, track))
                counts[f"{label.pose} found"] += 1
                counts[f"{label.pose} right"] += (right := track.detection.pose is label.pose)
                counts["asked"] += track.unsure
                counts["asked when wrong"] += track.unsure and not right
            now[toy] = label.base, found and track.id
            if toy in before and before[toy][0] != label.base:
                counts.update(changes=1, followed=int(found and before[toy][1] == track.id))
        counts.update(toys=len(labels), false=len(spare), tables=1)
        counts["tables right"] += not spare and counts["standing right"] + counts["fallen right"] == len(
            labels
        )
        before = now
        yield counts, pairs


def play(networks, calibration, taps, steps):
    tracker = Tracker(networks, calibration, all_standing=True)
    for tap in taps:
        tracker.tap(Tap(tap))
    return sum((counts for counts, _ in follow(tracker, steps)), Counter())


def report(name, counts):
    found = counts["standing found"] + counts["fallen found"]
    print(
        f"{name}: recall {found / counts['toys']:.3f}, precision {found / (found + counts['false']):.3f}, "
        + "".join(f"{pose} right {counts[f'{pose} right']} of {counts[f'{pose} found']}, " for pose in Pose)
        + f"{counts['followed']} of {counts['changes']} changes followed"
    )


if __name__ == "__main__":
    detector, finder, games = Detector(load_model()), load_finder(), list(map(game, SEEDS))
    assert finder, "run tabletop fetch first"
    for backbone in (None, finder):
        for tapping in (False, True):
            networks = Networks(detector, backbone)
            counts = sum((play(networks, c, taps * tapping, steps) for c, taps, steps in games), Counter())
            report(f"{'four' if tapping else 'no'} taps, {'with' if backbone else 'no'} backbone", counts)
