"""python -m tests.benchmarks.model_cost: the shipped model, beside its network in 32 bits."""

import tempfile
from pathlib import Path
from statistics import median

from assistant.practice.scene import draw
from assistant.vision.detection.manifest import shipped_weights
from assistant.vision.detection.model import load_model
from assistant.vision.detection.ultralytics_offline import load_checkpoint
from assistant.workshop.export import export
from tests.benchmarks.long_game import MARKERS, REACH, VIEW
from tests.benchmarks.strange_tables import StrangeTable
from tests.benchmarks.timing import seconds
from tests.scenes import scattered


def compare(name, frame, shipped, whole):
    """In turns, so that whatever else the machine does falls on all alike."""
    looks = (lambda: whole.find(frame), lambda: shipped.find(frame), lambda: shipped.find(frame, twice=True))
    before, once, twice = map(
        median, zip(*([seconds(look, 1) for look in looks] for _ in range(9)), strict=True)
    )
    print(f"{name}: {once / before:.2f} of {before:.2f} s; with second looks, {twice / before:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        export(shipped_weights(), None, Path(scratch) / "whole.pt")
        onnx = load_checkpoint(Path(scratch) / "whole.pt").export(format="onnx", dynamic=True, device="cpu")
        models = load_model(), load_model(Path(onnx))
    compare("30 soldiers, 1080p", draw(VIEW, scattered(30, 0, 0.2, 55, REACH), MARKERS), *models)
    compare("Clutter and odd toys, 1080p", StrangeTable(0, (1920, 1080), 24, 30).laid_out(0.3)[0], *models)
