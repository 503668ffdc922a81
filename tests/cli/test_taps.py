import json

import cv2
import pytest
from typer.testing import CliRunner

from assistant.cli import app
from assistant.vision.calibration.fitting import from_corners
from assistant.vision.calibration.landmarks import Landmarks
from assistant.vision.calibration.profiles import save_profile
from tests import counters
from tests.test_formats import V2


@pytest.fixture
def run(tmp_path):
    picture, profile = tmp_path / "table.png", tmp_path / "profile.json"
    cv2.imwrite(str(picture), counters.picture())
    corners = list(map(counters.pixel, counters.CORNERS))
    save_profile(
        profile,
        "Test",
        from_corners(counters.VIEW.size, corners, counters.WIDTH, counters.DEPTH),
        Landmarks(),
    )

    def run(command, *words):
        words += () if command == "detect" else ("--profile", profile)
        done = CliRunner().invoke(
            app, [command, *map(str, (picture, *words)), "--json"], catch_exceptions=False
        )
        return json.loads(done.stdout.splitlines()[-1])["figures"], done.stderr

    return run


@pytest.mark.parametrize("command", ["detect", "measure", "watch"])
def test_the_taps_in_a_collection_find_their_toys(command, run, backbone_folder, monkeypatch):
    monkeypatch.setenv("TABLETOP_MODELS", str(backbone_folder))
    figures, complaints = run(command, "--collection", V2 / "collection")
    assert [figure["pose"] for figure in figures] == ["standing"] * 6 and not complaints


def test_a_tap_finds_its_like_and_one_on_nothing_is_told(run, backbone_folder, monkeypatch):
    monkeypatch.setenv("TABLETOP_MODELS", str(backbone_folder))
    x, y = counters.pixel(counters.BRICKS[0])
    figures, complaints = run("detect", "--tap", f"{x},{y}", "--tap", "320,200")
    assert len(figures) == 3 and "no toy was found at 320,200" in complaints


def test_without_the_backbone_a_collection_of_taps_says_how_to_get_it(run):
    assert "tabletop fetch" in run("detect", "--collection", V2 / "collection")[1]


def test_taps_alone_cannot_be_fine_tuned():
    done = CliRunner().invoke(app, ["workshop", "tune", str(V2 / "collection")])
    assert "has only taps" in str(done.exception)
