"""Mistakes before and after teaching, with kinds of toy that the model never met, on layouts not shown."""

import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from assistant.table import Pose
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import load_model
from assistant.vision.teaching.collection import Collection, Lesson, Role
from assistant.vision.teaching.lesson import fallen_toys, standing_toys
from assistant.vision.teaching.taught_model import TaughtModel, cut_out
from assistant.workshop.evaluation import Score
from tests.benchmarks.strange_tables import StrangeTable

LAYOUTS = 3


def main(tables=8):
    detector, before, after, recalled = Detector(load_model()), Score(), Score(), Counter()
    learning = looking = 0
    for seed in range(tables):
        table = StrangeTable(seed)
        empty, standing, fallen = table.lesson()
        layouts = [table.laid_out(0.4, dice=2) for _ in range(LAYOUTS)]
        with tempfile.TemporaryDirectory() as scratch:
            began = time.perf_counter()
            upright, scale = standing_toys(empty, standing, detector)
            toys = {
                Pose.STANDING: upright,
                Pose.FALLEN: fallen_toys(empty, standing, fallen, detector, scale),
            }
            lesson = Lesson(empty, {Pose.STANDING: standing, Pose.FALLEN: fallen}, toys, scale)
            taught = TaughtModel(detector.model, Collection.create(Path(scratch) / "toys", "Toys", lesson))
            improved = taught.detector()
            learning += time.perf_counter() - began
            for picture, labels in layouts:
                began = time.perf_counter()
                before.add(list(labels.values()), detector.detect(picture))
                looking += (time.perf_counter() - began) / LAYOUTS
                after.add(list(labels.values()), improved.detect(picture))
            recalled += recall_parts(taught, table.laid_out(0, apart=45), layouts)
    for name, score in (("Untaught", before), ("Taught", after)):
        counts = f"{score.missed} missed, {score.false} false, {score.wrong_pose} wrong pose"
        print(f"{name}: {score.errors} mistakes with {score.summary()['figures']} toys ({counts})")
    print(f"Teaching leaves {after.errors / before.errors:.2f} of the mistakes")
    print(f"It takes as long as {learning / looking:.0f} looks at the table ({learning / tables:.1f} s)")
    print("Each toy's part, remembered from one picture:", dict(recalled))


def recall_parts(taught, last_game, layouts):
    """Every toy has a part of its own, which is the hardest case."""
    picture, labels = last_game
    snaps = {
        toy: taught.collection.keep_snap(*cut_out(picture, label.box, 1), 1) for toy, label in labels.items()
    }
    roles, counts = [Role(**dict(snap), game="", tags=(str(toy),)) for toy, snap in snaps.items()], Counter()
    for picture, labels in layouts:
        for toy, label in labels.items():
            if label.pose is Pose.STANDING:
                role = taught.role_of(*cut_out(picture, label.box, 1), 1, roles)
                counts[
                    "left unmarked" if role is None else "right" if role.tags == (str(toy),) else "wrong"
                ] += 1
    return counts


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
