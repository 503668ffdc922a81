import copy
import math
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest

from assistant.errors import UserError
from assistant.table import Pose
from assistant.vision.detection.boxes import second_look
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.manifest import shipped_model
from assistant.vision.detection.model import LEAST_SCORE, load_model
from assistant.vision.detection.runtime import open_session
from assistant.vision.detection.ultralytics_offline import import_ultralytics, load_checkpoint
from assistant.workshop.evaluation import Score
from assistant.workshop.export import export
from tests.scenes import SMALL, battle
from tests.tools import EXPORTER_WARNINGS, need_ultralytics

WEIGHTS = Path(__file__).parents[2] / "models" / "figures.safetensors"
pytestmark = pytest.mark.filterwarnings(*EXPORTER_WARNINGS)


def assert_finds(found, toys, zoom=1):
    assert len(found) == len(toys)
    for toy in toys:
        truth = (SMALL.project([*toy.at, 0])[:2] + 0.5) * zoom - 0.5
        figure = min(found, key=lambda f: math.dist(f.base, truth))
        assert (figure.pose is Pose.FALLEN) == toy.fallen
        assert math.dist(figure.base, truth) < (12 if toy.fallen else 4) * zoom


def assert_same(ours, theirs, pixels):
    ours, theirs = (sorted(found, key=lambda f: f.base) for found in (ours, theirs))
    assert [f.pose for f in ours] == [f.pose for f in theirs] != []
    assert np.allclose([(*f.box, *f.base) for f in ours], [(*f.box, *f.base) for f in theirs], atol=pixels)


@pytest.mark.parametrize("zoom", [1, 4])
def test_figures_are_found_whatever_the_picture_size(detector, zoom):
    toys, picture = battle()
    assert_finds(detector.detect(cv2.resize(picture, None, fx=zoom, fy=zoom)), toys, zoom)


def test_a_close_up_is_shrunk_until_its_figure_is_seen(detector):
    toy = next(toy for toy in battle()[0] if not toy.fallen)
    x, y = SMALL.project([*toy.at, 0])[:2].astype(int)
    (figure,) = detector.detect(cv2.resize(battle()[1][y - 45 : y + 35, x - 40 : x + 40], None, fx=12, fy=12))
    assert figure.pose is Pose.STANDING


def test_tiles_lose_and_double_nothing(detector):
    assert_same(detector.at_scale(battle()[1], 1), load_model().find(battle()[1], twice=True), 2)


@pytest.mark.parametrize("shape", [(1, 1), (3, 5000)])
def test_odd_shapes_hold_no_figures(detector, shape):
    assert detector.detect(np.full((*shape, 3), 128, np.uint8)) == []


def test_the_checksum_is_checked_on_load(tmp_path):
    (tmp_path / "m.onnx").write_bytes(shipped_model().read_bytes() + b"\0")
    shutil.copy(shipped_model().with_suffix(".json"), tmp_path / "m.json")
    with pytest.raises(UserError, match="checksum does not match"):
        load_model(tmp_path / "m.onnx")


def test_another_model_needs_no_manifest(tmp_path):
    shutil.copy(shipped_model(), tmp_path / "mine.onnx")
    assert list(load_model(tmp_path / "mine.onnx").classes) == ["standing", "fallen"]


@pytest.mark.parametrize(
    ("name", "why"), [("junk.onnx", "not an ONNX"), ("no.onnx", "cannot be read"), ("no.pt", "no such")]
)
def test_bad_models(name, why, tmp_path):
    (tmp_path / "junk.onnx").write_text("junk")
    with pytest.raises(UserError, match=f"{name}: .*{why}"):
        load_model(tmp_path / name)


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    need_ultralytics()
    path = tmp_path_factory.mktemp("model") / "figures.pt"
    export(WEIGHTS, None, path)
    return path


@pytest.fixture(scope="module")
def unquantised(checkpoint):
    export(checkpoint, None, checkpoint.with_name("fresh.onnx"))
    return checkpoint.with_name("fresh.onnx")


@pytest.mark.long
def test_an_export_agrees_with_ultralytics_predict(checkpoint, unquantised):
    picture = battle()[1][:704]
    (result,) = load_checkpoint(checkpoint).predict(
        picture, imgsz=(704, 1280), conf=LEAST_SCORE, iou=0.45, agnostic_nms=True
    )
    ours = sorted(load_model(unquantised).find(picture), key=lambda figure: figure.box)
    order = result.boxes.xyxy[:, 0].argsort()
    assert len(ours) == len(order) == 12
    assert [figure.pose for figure in ours] == [result.names[int(c)] for c in result.boxes.cls[order]]
    assert np.allclose([figure.box for figure in ours], result.boxes.xyxy[order].numpy(), atol=0.1)
    assert np.allclose(
        [figure.base for figure in ours], result.keypoints.xy[order, 0].numpy() - 0.5, atol=0.1
    )
    assert np.allclose([figure.confidence for figure in ours], result.boxes.conf[order].numpy(), atol=0.05)


@pytest.mark.long
def test_a_checkpoint_runs_like_its_export(checkpoint, unquantised):
    assert unquantised.with_suffix(".json").exists()
    assert_same(*(Detector(load_model(path)).detect(battle()[1]) for path in (checkpoint, unquantised)), 0.1)


def test_the_shipped_model_is_its_weights_in_eight_bits(unquantised, detector):
    score = Score()
    score.add(Detector(load_model(unquantised)).detect(battle()[1]), detector.detect(battle()[1]))
    assert score.errors == 0 and score.summary()["base_px"] < 0.5


def test_a_second_look_drops_a_fluke_and_keeps_a_figure_that_the_mirror_shows_too():
    rows = np.array([[50, 50, 20, 30], [400, 50, 20, 30], [200, 300, 20, 30]], float)
    chances, asked = np.array([[0.5, 0], [0.5, 0], [0.95, 0]]), []

    def mirror(picture):
        asked.append(picture.shape)
        seen = picture[..., 0].any()  # only the first figure is really there
        return np.array([[picture.shape[1] - 50, 50, 20, 30]])[: int(seen)], np.array([[0.3, 0.4]])[
            : int(seen)
        ]

    frame = np.zeros((400, 600, 3), np.uint8)
    frame[50, 50] = 1
    assert second_look(frame, rows, chances, mirror) == pytest.approx(
        np.array([[0.4, 0.2], [0.25, 0], [0.95, 0]])
    )
    assert len(asked) == 2


def test_an_export_of_fixed_size_works_too(checkpoint):
    fixed = Path(load_checkpoint(checkpoint).export(format="onnx", imgsz=512))
    assert_finds(Detector(load_model(fixed)).detect(battle()[1]), battle()[0])


@pytest.mark.long
@pytest.mark.parametrize("nms", [False, True], ids=["end to end", "with NMS"])
def test_an_export_that_lists_its_300_best_boxes_works_too(nms, checkpoint, tmp_path):
    yolo = load_checkpoint(Path(shutil.copy(checkpoint, tmp_path)))
    head = yolo.model.model[-1]
    for name in [name for name, _ in head.named_children() if name.startswith("cv")]:
        setattr(head, f"one2one_{name}", copy.deepcopy(getattr(head, name)))  # ours has no trained one
    path = Path(yolo.export(format="onnx", imgsz=512, nms=nms))
    assert open_session(path.read_bytes()).get_outputs()[0].shape == [1, 300, 12]
    assert_finds(Detector(load_model(path)).detect(battle()[1]), battle()[0])


def test_ultralytics_is_kept_offline_and_loads_safely():
    need_ultralytics()
    import_ultralytics("a test")
    from ultralytics import utils
    from ultralytics.utils.events import events

    assert (utils.ONLINE, utils.AUTOINSTALL, utils.SAFE_LOAD, events.enabled) == (False, False, True, False)
