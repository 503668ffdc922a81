from pathlib import Path

import numpy as np
import pytest
from PIL import ImageFont
from typer.testing import CliRunner

from assistant.cli import app
from assistant.practice.tray import draw_tray
from assistant.vision.detection.model import load_network
from assistant.vision.dice.reader import CLASSES, DiceReader
from tests.tools import need_ultralytics


@pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::UserWarning")
def test_the_shipped_weights_can_be_trained_further_and_exported(tmp_path):
    need_ultralytics()
    (tmp_path / "font.ttf").write_bytes(ImageFont.load_default(10).font_bytes)
    for part in ("finder", "faces"):
        start = Path(__file__).parents[2] / "models" / f"dice-{part}.safetensors"
        words = [
            "workshop",
            "dice",
            part,
            "--samples",
            "64",
            "--fonts",
            tmp_path,
            "--start",
            start,
            "--out",
            tmp_path,
        ]
        assert CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False).exit_code == 0
    finder, faces = (load_network(tmp_path / f"dice-{part}.onnx") for part in ("finder", "faces"))
    assert tuple(faces.classes) == CLASSES
    (die,) = DiceReader(finder.forward, faces.forward).read(draw_tray([(6, 5)], np.random.default_rng(0)))
    assert die.value == 5
