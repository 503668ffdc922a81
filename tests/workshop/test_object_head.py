import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from assistant.cli import app
from assistant.errors import UserError
from assistant.practice.tray import draw_tray
from assistant.table import Box
from assistant.vision.detection import download, objects
from assistant.vision.detection.manifest import shipped_model
from assistant.vision.detection.runtime import open_session
from tests.tools import EXPORTER_WARNINGS, need_ultralytics


def build(out, *flags):
    need_ultralytics()
    words = ["workshop", "objects", "--out", out, "--count", 4, "--epochs", 1, *flags]
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


@pytest.mark.filterwarnings(*EXPORTER_WARNINGS)
def test_what_it_writes_loads_and_runs(tmp_path, backbone_folder, monkeypatch):
    monkeypatch.setenv("TABLETOP_MODELS", str(backbone_folder))
    tray, photos, out = draw_tray([(6, 5)], np.random.default_rng(0)), tmp_path / "dice", tmp_path / "head"
    for part in ("images", "labels"):
        (photos / part).mkdir(parents=True)
    cv2.imwrite(str(photos / "images/tray.png"), tray)
    (photos / "labels/tray.txt").write_text("4 0.5 0.5 0.1 0.1\n")
    result = build(out, "--photos", photos)
    assert result.exit_code == 0 and "Making examples" in result.stderr and "Training" in result.stderr
    assert {path.name for path in out.glob("*.*")} == {"objects.onnx", "objects.json", objects.PROJECTION}

    monkeypatch.setattr(objects, "shipped_model", lambda name: out / f"{name}.onnx")
    finder = download.load_finder()
    found = finder.find(tray, 1, Box(0, 0, *tray.shape[1::-1]))
    assert found and all(np.isfinite([*thing.detection.box, *thing.detection.base]).all() for thing in found)
    projected = finder.embeddings(finder.features(tray[:84, :84])[3, 3])["backbone projected"]
    assert projected.shape == (48,) and np.isfinite(projected).all() and projected.any()

    # Examples are not made twice, so a damaged file is met as it is.
    examples = sorted((out / "examples").glob("*.npz"))
    examples[2].write_bytes(examples[2].read_bytes()[:1000])
    with pytest.raises(UserError, match=f"{examples[2].name}: is damaged"):
        build(out, "--photos", photos)
    with pytest.raises(UserError, match="made from other meshes, pictures or settings"):
        build(out)


def test_it_asks_for_the_backbone_and_does_not_download_it(tmp_path):
    with pytest.raises(UserError, match="tabletop fetch"):
        build(tmp_path)
    assert not any(tmp_path.iterdir()) and not download.backbone_path().exists()


def test_the_head_that_training_starts_from_answers_as_the_shipped_one():
    need_ultralytics()
    import torch

    from assistant.workshop.objects.training import FEATURES, load_head

    path = shipped_model("objects")
    head = load_head(path).eval()
    features = torch.randn(1, 6, 6, FEATURES) * head.spread + head.usual
    (cells,) = open_session(path.read_bytes()).run(["cells"], {"features": features.numpy()})
    assert head(features).detach().numpy() == pytest.approx(cells, abs=1e-3)
