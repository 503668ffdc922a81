import json
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import ImageFont
from typer.testing import CliRunner

from assistant.cli import app
from assistant.practice.dice import render
from assistant.practice.tray import draw_tray
from assistant.vision.dice import CLASSES, COCKED, FACES, DiceReader, load_dice_reader
from assistant.vision.model import load_network
from tests.scenes import battle
from tests.tools import need_ultralytics


@pytest.mark.parametrize("zoom", [1, 4])
def test_every_face_of_both_dice(zoom, tmp_path):
    picture = cv2.resize(draw_tray(FACES, np.random.default_rng(1)), None, fx=zoom, fy=zoom)
    cv2.imwrite(str(tmp_path / "a.jpg"), picture)
    result = CliRunner().invoke(
        app, ["dice", "read", str(tmp_path / "gone.jpg"), str(tmp_path / "a.jpg"), "--json"]
    )
    assert sorted((die["sides"], die["value"] or 0) for die in json.loads(result.stdout)["dice"]) == list(
        FACES
    )
    assert result.exit_code == 1 and "gone.jpg: no such file" in result.stderr


def test_a_cocked_die_is_never_guessed():
    random, reader = np.random.default_rng(0), load_dice_reader()
    for _ in range(10):
        die = np.pad(render(random, COCKED, plain=True).pixels, ((30, 30), (30, 30), (0, 0)))
        picture = (die[..., :3] + (1 - die[..., 3:] / 255) * 90).clip(0, 255).astype(np.uint8)
        assert [found.value for found in reader.read(picture)] == [None]


def test_toys_are_not_read_as_dice():
    assert not any(die.value for die in load_dice_reader().read(battle()[1]))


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
