import json

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from assistant.cli import app
from assistant.practice import dice
from assistant.practice.dice import render
from assistant.practice.tray import draw_tray
from assistant.vision.dice.reader import COCKED, FACES, load_dice_reader
from tests.scenes import battle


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


def on_felt(sprite):
    die = np.pad(sprite.pixels, ((30, 30), (30, 30), (0, 0)))
    return (die[..., :3] + (1 - die[..., 3:] / 255) * [60, 110, 50]).clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize("kind", ["NUMBERED", "TRANSLUCENT", "SPECKLED"])
def test_dice_of_every_finish_are_found_and_hardly_any_is_misread(kind, monkeypatch):
    monkeypatch.setattr(dice, kind, 1)
    random, reader = np.random.default_rng(0), load_dice_reader()
    # With None for a font, the numerals are Pillow's own, which no model was trained on.
    read = [reader.read(on_felt(render(random, face % 6, [None]))) for face in range(100)]
    assert sum(len(found) == 1 for found in read) >= 98
    right = [die.value == face % 6 + 1 for face, found in enumerate(read) for die in found if die.value]
    assert right.count(True) >= 80 and right.count(False) <= 1
