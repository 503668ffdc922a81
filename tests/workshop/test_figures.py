"""Render, train, export and evaluate, as a user would, on very few pictures."""

import json
import shutil
import socket
from dataclasses import replace

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from assistant.cli import app
from assistant.errors import UserError
from assistant.table import Box, Detection, Pixel, Pose
from assistant.vision.capture.pictures import write_picture
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.manifest import shipped_weights
from assistant.vision.detection.model import load_model
from assistant.vision.teaching.collection import Collection
from assistant.workshop import dataset, tuning
from assistant.workshop.evaluation import Score
from assistant.workshop.supplies import read_cut_out, read_shape
from assistant.workshop.training import Recipe, train
from tests.cli.test_pictures import tabletop
from tests.scenes import battle
from tests.test_formats import V1
from tests.tools import EXPORTER_WARNINGS, need_ultralytics

pytestmark = pytest.mark.filterwarnings(*EXPORTER_WARNINGS)


def workshop(*words):
    return CliRunner().invoke(app, ["workshop", *map(str, words)], catch_exceptions=False).stdout


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("scene-*")}


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    need_ultralytics()
    tried = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *where, **_: tried.append(where) or [])
    yield
    assert not tried


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    assert "Rendered 7 scenes" in workshop(
        "render", "--out", folder, "--count", 7, "--size", 160, "--seed", 1, "--workers", 2
    )
    return folder


def test_rendering_is_seeded_and_resumes(data, tmp_path):
    again = shutil.copytree(data, tmp_path / "again")
    for picture in sorted(again.glob("images/train/*"))[-2:]:
        picture.unlink()
    said = workshop("render", "--out", again, "--count", 7, "--size", 160, "--seed", 1, "--workers", 1)
    assert "Rendered 2 scenes" in said and contents(again) == contents(data)
    assert len({path.read_bytes() for path in data.rglob("*.png")}) == 7


def test_scenes_made_from_other_pictures_or_settings_are_not_passed_off_as_these(data, tmp_path):
    again = shutil.copytree(data, tmp_path / "again")
    for change in (("--battles", 1), ("--grounds", data / "images" / "val")):
        words = ["workshop", "render", "--out", again, "--count", 7, "--size", 160, "--seed", 1, *change]
        assert "made from other meshes, pictures or settings" in tabletop(*words).stderr
    assert contents(again) == contents(data)


def test_train_stop_resume_export_and_run(data, tmp_path):
    from safetensors.numpy import load_file

    def stop_in_the_second_epoch(done):
        heard.append(done)
        if done > 0.6:
            raise KeyboardInterrupt

    heard, out = [], tmp_path / "out"
    recipe = Recipe(data, shipped_weights(), epochs=2, batch=3, rate=0.0001)
    with pytest.raises(KeyboardInterrupt):
        train(recipe, out, "cpu", stop_in_the_second_epoch)
    train(recipe, out, "cpu", heard.append)
    assert heard == [0.25, 0.5, 0.75, 0.75, 1]
    before, after = load_file(shipped_weights()), load_file(out / "figures.safetensors")
    changed = {name.split(".")[1] for name in before if not np.array_equal(before[name], after[name])}
    assert changed >= {"0", "11", "18"} and np.array_equal(
        *(w["model.0.m.0.weight"] for w in (before, after))
    )

    train(replace(recipe, blend=0.25), out, "cpu", heard.append)
    blended, name = load_file(out / "figures.safetensors"), "model.11.cv2.conv.weight"
    assert len(heard) == 5 and not np.array_equal(blended[name], after[name])
    assert blended[name] == pytest.approx(0.75 * after[name] + 0.25 * before[name], rel=0.002, abs=2e-5)

    with pytest.raises(UserError, match="other settings"):
        workshop("train", data, "--out", out, "--epochs", 1)
    workshop("export", out / "figures.safetensors", "--out", out / "mine.onnx", "--int8", data)
    assert len(Detector(load_model(out / "mine.onnx")).detect(battle()[1])) == len(battle()[0])
    summary = json.loads(workshop("evaluate", data, "--model", out / "mine.onnx", "--json"))
    labels = sum(len(path.read_text().splitlines()) for path in data.glob("labels/val/*.txt"))
    assert (summary["pictures"], summary["figures"]) == (1, labels) and summary["recall"] > 0


def test_pruning_refits_the_channels_that_stay():
    import torch
    from torchvision.models.resnet import BasicBlock

    from assistant.vision.detection.ultralytics_offline import import_ultralytics

    import_ultralytics("a test")
    from assistant.workshop.pruning import prune

    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Conv2d(3, 32, 3), BasicBlock(32, 32)).eval()
    block, picture = model[1], torch.rand(1, 3, 20, 20)
    with torch.no_grad():
        block.conv1.weight[16:] = block.conv1.weight[:16]  # so half of it can go, if the rest is refitted
        before = model(picture)
        prune(model, np.random.default_rng(0).integers(256, size=(12, 24, 24, 3), dtype=np.uint8), 0.5)
        assert block.conv1.weight.shape[0] == 16 and torch.allclose(model(picture), before, atol=0.005)


@pytest.mark.parametrize(
    ("file", "text", "why"),
    [
        ("data.yaml", "train: [", "not valid YAML"),
        ("data.yaml", dataset.DESCRIPTION.replace("standing", "person"), "must be standing and fallen"),
        ("data.yaml", dataset.DESCRIPTION.replace("[2, 3]", "[17, 3]"), "kpt_shape"),
        ("data.yaml", dataset.DESCRIPTION.replace("images/val", "images/none"), "no pictures there"),
        ("labels/val/scene-160-1-000001.txt", "\n0 0.5 0.5 0.1 0.1", "000001.txt: line 2"),
        ("labels/val/scene-160-1-000001.txt", "0 50 50 9 9 0 0 0 0 0 0", "from 0 to 1"),
    ],
)
def test_a_faulty_dataset_is_named_before_any_training(file, text, why, data, tmp_path):
    mine = shutil.copytree(data, tmp_path / "mine")
    (mine / file).write_text(text)
    with pytest.raises(UserError, match=why):
        workshop("train", mine, "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_picture_that_ultralytics_would_pass_over_is_named(data, tmp_path):
    mine = shutil.copytree(data, tmp_path / "mine")
    write_picture(mine / "images/train/scene-160-1-000002.png", np.zeros((8, 8, 3), np.uint8))
    with pytest.raises(UserError, match=r"000002\.png: Ultralytics cannot use"):
        workshop("train", mine, "--out", tmp_path / "out")


@pytest.mark.parametrize(("suffix", "extents"), [(".stl", (10, 20, 50)), (".glb", (0.1, 0.5, 0.2))])
def test_a_mesh_in_any_unit_is_stood_up(suffix, extents, tmp_path):
    import trimesh

    trimesh.creation.box(extents).export(tmp_path / f"toy{suffix}")
    assert np.ptp(read_shape(tmp_path / f"toy{suffix}").solid.vertices, axis=0) == pytest.approx(
        [0.2, 0.4, 1]
    )
    (tmp_path / f"junk{suffix}").write_text("junk")
    with pytest.raises(UserError, match="junk"):
        read_shape(tmp_path / f"junk{suffix}")


def test_mistakes_are_counted_once_each():
    def figure(x, pose=Pose.STANDING):
        return Detection(Box(x, 0, x + 10, 10), pose, 1, Pixel(x, 0), Pixel(x, 5))

    score = Score()
    score.add([figure(0), figure(20), figure(40)], [figure(1), figure(2), figure(20, Pose.FALLEN)])
    assert (score.missed, score.false, score.wrong_pose, score.summary()["base_px"]) == (1, 1, 1, 0.5)


@pytest.mark.parametrize(
    ("own", "others", "kept"),
    [((5, 4), (20, 22), True), ((5, 5), (20, 10), False), ((5, 0), (20, 30), False)],
)
def test_a_tuned_model_must_do_better_and_forget_little(own, others, kept):
    assert tuning.Verdict(own, others).kept == kept


def test_toys_that_are_set_aside_are_painted_out_of_the_training_pictures():
    lesson = Collection(V1 / "collection").lesson()
    learned, aside = tuning.split(lesson)
    for pose in Pose:
        assert sorted(t.box for t in learned.toys[pose] + aside.toys[pose]) == sorted(
            t.box for t in lesson.toys[pose]
        )
        for half, other in ((learned, aside), (aside, learned)):
            left, top, right, bottom = map(round, other.toys[pose][0].box)
            assert abs(half.pictures[pose].astype(int) - lesson.empty)[top:bottom, left:right].max() < 4


def test_tuning_keeps_the_model_only_as_its_verdict_says(tmp_path, monkeypatch):
    folder = shutil.copytree(V1 / "collection", tmp_path / "mine")
    # The real count of mistakes is taken, and then weighted so that the second model wins.
    mistakes, handicaps = tuning._mistakes, [100, 0]
    monkeypatch.setattr(tuning, "_mistakes", lambda *given: mistakes(*given) + handicaps.pop(0))
    monkeypatch.setattr("assistant.vision.teaching.verdict.MOST_FORGETTING", 100)
    lines = list(map(json.loads, workshop("tune", folder, "--count", 6, "--json").splitlines()))
    assert lines[-1]["kept"] and [line["done"] for line in lines] == sorted(line["done"] for line in lines)
    printed = CliRunner().invoke(
        app, ["detect", str(folder / "fallen.png"), "--collection", str(folder), "--json"]
    )
    assert [figure["pose"] for figure in json.loads(printed.stdout)["figures"]] == ["fallen"] * 3
    assert load_model(folder / "tuned.onnx").with_layers


def test_a_cut_out_photograph_becomes_a_solid_toy_in_its_own_colours(tmp_path):
    picture = np.zeros((200, 120, 4), np.uint8)
    cv2.ellipse(picture, (60, 100), (40, 90), 0, 0, 360, (0, 0, 255, 255), -1)
    cv2.imwrite(str(tmp_path / "toy.png"), picture)
    solid = read_cut_out(tmp_path / "toy.png").solid
    assert np.ptp(solid.vertices, axis=0) == pytest.approx([0.45, 0.36, 1], abs=0.05)
    assert np.median(solid.colours, axis=0) == pytest.approx([0, 0, 1])
    cv2.imwrite(str(tmp_path / "flat.png"), picture[..., :3])
    with pytest.raises(UserError, match="clear background"):
        read_cut_out(tmp_path / "flat.png")
