import numpy as np
import pytest
from typer.testing import CliRunner

from assistant.cli import app
from assistant.vision.detection.manifest import checked_manifest
from assistant.vision.detection.runtime import open_session
from tests.tools import EXPORTER_WARNINGS, need_ultralytics

pytestmark = pytest.mark.filterwarnings(*EXPORTER_WARNINGS)


def test_the_recipe_runs_and_its_model_takes_a_picture_of_any_size(tmp_path, monkeypatch):
    need_ultralytics()
    monkeypatch.setattr("assistant.workshop.terrain.examples.TEXTURES", 9)
    result = CliRunner().invoke(
        app, ["workshop", "terrain", "--out", str(tmp_path), "--count", "3", "--steps", "2"]
    )
    assert result.exit_code == 0, result.output
    content = (path := tmp_path / "terrain.onnx").read_bytes()
    assert checked_manifest(path, content).classes == ["ground", "top", "upright"]
    (odds,) = open_session(content).run(None, {"levels": np.zeros((1, 3, 96, 160), np.float32)})
    assert odds.shape == (1, 3, 48, 80) and np.isfinite(odds).all()
