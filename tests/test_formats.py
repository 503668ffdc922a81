"""A sample of each version of each stored format. Add samples; never change one.

Saved games have tests/game/test_saved_games.py.
"""

import json
import shutil
from pathlib import Path

import pytest

from assistant.errors import UserError
from assistant.game import house_rules
from assistant.game.settings import SettingsFile
from assistant.game.teaching import ledger
from assistant.geometry import Point
from assistant.practice.line_ups import BLUE, RED, opening_toys
from assistant.practice.scene import MARKERS, Toy, draw
from assistant.practice.table import PracticeTable
from assistant.scenes.view import View
from assistant.storage import read_json
from assistant.vision.calibration.drift import DriftMonitor, Verdict
from assistant.vision.calibration.optics import load_optics
from assistant.vision.calibration.profiles import load_profile
from assistant.vision.detection.manifest import Manifest
from assistant.vision.teaching.collection import Collection
from assistant.vision.teaching.taught_model import TaughtModel
from assistant.vision.tracking.memory import Memory
from assistant.vision.tracking.tracker import Tracker
from tests.filming import Film
from tests.scenes import SMALL, on_table

V1 = Path(__file__).parent / "samples" / "v1"
V2, V3 = V1.with_name("v2"), V1.with_name("v3")


@pytest.mark.parametrize(
    "path", [V1 / "profile.json", V2 / "profile.json", V1.parents[2] / "calibration" / "example-profile.json"]
)
def test_a_table_profile(path):
    assert load_profile(path).calibration.to_table([799.5, 449.5]) == pytest.approx(on_table((0, 0)), abs=1)


@pytest.mark.parametrize(("folder", "markers"), [(V1, MARKERS), (V2, MARKERS[:3]), (V2, ())])
def test_a_table_profile_finds_its_table_under_a_camera_that_has_moved(folder, markers):
    profile, view = load_profile(folder / "profile.json"), View(span_mm=1150, roll=5)
    monitor = DriftMonitor(profile.calibration, profile.landmarks)
    assert monitor.check(draw(view, opening_toys(), markers)) is Verdict.MOVED
    pixel = view.project([300, 100, 0])[:2]
    assert monitor.calibration.to_table(pixel) == pytest.approx(on_table((300, 100)), abs=2)


def test_house_rules():
    rules = house_rules.load(V1 / "house-rules.toml")["ed"]
    assert (rules["melee_tie"], rules["lone_radius"], rules["trip"]) == ("reroll", 2.5, "lone")


def test_settings():
    settings = SettingsFile(V1 / "settings.json").now
    assert (settings.webcam, settings.tray, settings.d6) == ("HD Pro Webcam C920", (0.8, 0.1, 1, 0.4), 12)


def test_a_lens_file():
    assert load_optics(V1 / "lens.json").distortion[0] == -0.28


def test_a_model_manifest():
    assert read_json(V1 / "manifest.json", Manifest, "manifest").classes == ["standing", "fallen"]


def test_the_practice_table(detector):
    assert len(detector.detect(PracticeTable(V1 / "toys.json").read()[1])) == 2


def test_a_collection_of_taught_toys(detector):
    collection = Collection(V1 / "collection")
    index, taught = collection.index, TaughtModel(detector.model, collection)
    assert (index.name, len(index.standing), index.corrections[0].pose) == ("Three soldiers", 3, "fallen")
    assert [figure.pose for figure in taught.detector().detect(collection.picture("fallen.png"))] == [
        "fallen"
    ] * 3
    role = index.roles[0]
    assert taught.role_of(collection.picture(role.picture), role.box, role.scale, index.roles).tags == (
        "bow",
    )


def test_what_a_collection_learned_from_play():
    assert ledger.pictures(V1, "2026-12-29-100000-ed/7") == ("snap-c8cc54c09338cccb.png",)


def test_a_collection_of_taps_alone():
    collection = Collection(V2 / "collection")
    assert (collection.index.name, collection.index.has_lesson) == ("Counters and bricks", False)
    counter, brick = (
        e.picture[tuple(map(round, e.box.middle))[::-1]] for e in collection.examples() if e.toy
    )
    assert (counter.argmax(), brick.argmax()) == (2, 0)  # red and blue
    with pytest.raises(UserError, match="has only taps"):
        collection.lesson()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 4}, "newer release"),
        ({"version": 1}, "scale is missing"),
        ({"scale": 1}, "standing is missing"),
        ({"taps": [{"picture": "../secret.png", "box": [0, 0, 9, 9], "toy": True}]}, "taps.0.picture"),
    ],
)
def test_a_damaged_collection_of_taps_says_what_is_wrong(changes, message, tmp_path):
    path = shutil.copytree(V2 / "collection", tmp_path / "mine") / "collection.json"
    index = json.loads(path.read_text())
    path.write_text(json.dumps(index | changes))
    with pytest.raises(UserError, match=message):
        Collection(path)


@pytest.mark.parametrize(
    ("changes", "message"),
    [({"picture": f"snap-{'0' * 16}.png"}, "snap-0000"), ({"box": [900, 900, 950, 950]}, "does not fit")],
)
def test_a_damaged_tap_is_left_out_and_says_what_is_wrong(changes, message, tmp_path):
    path = shutil.copytree(V2 / "collection", tmp_path / "mine") / "collection.json"
    index = json.loads(path.read_text())
    index["taps"][0].update(changes)
    path.write_text(json.dumps(index))
    collection = Collection(path)
    assert len(collection.examples()) == 1 and message in str(collection.warning)


@pytest.mark.parametrize("sample", [V1, V2, V3], ids=["1", "2", "3"])
def test_any_collection_is_written_in_the_newest_version_and_loses_nothing(sample, tmp_path):
    old = Collection(shutil.copytree(sample / "collection", tmp_path / "mine"))
    held, files = old.index.model_dump(), sorted(old.folder.iterdir())
    old.change()
    assert Collection(old.folder).index.model_dump() == held | {"version": 3}
    assert sorted(old.folder.iterdir()) == files


def test_a_collection_with_an_example_learnt_in_play():
    collection = Collection(V3 / "collection")
    assert [tap.learnt for tap in collection.index.taps] == [False, True]
    assert [example.toy for example in collection.examples()] == [True, False]
    assert collection.index.model_dump(mode="json", exclude_unset=True) == json.loads(
        (V3 / "collection/collection.json").read_text()
    )


def test_a_file_from_a_newer_release_says_so(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 99}')
    with pytest.raises(UserError, match="newer release"):
        SettingsFile(tmp_path / "settings.json")


def test_the_trackers_memory_of_the_toys(detector):
    film = Film(
        detector, SMALL, [Toy("sword", RED, Point(-138, 0), 20), Toy("bow", BLUE, Point(138, 0), 160, True)]
    )
    calibration = film.tracker.calibration
    film.tracker = Tracker(film.tracker.networks, calibration, Memory(V1 / "world.json").recall(calibration))
    film.rest()
    film.handle(film.shifted(0))
    film.rest()
    assert [film.listed()[number].toy for number in film.ids()] == ["sample-1", "sample-2"]


@pytest.mark.parametrize(
    "spoil",
    [lambda text: "", lambda text: text[: len(text) // 2], lambda text: text.replace('"<f2",[', '"<f2",[7,')],
    ids=["empty", "cut short", "wrong shape"],
)
def test_a_damaged_memory_of_the_toys_is_told_of_and_they_are_learnt_afresh(spoil, tmp_path, caplog):
    (path := tmp_path / "world.json").write_text(spoil((V1 / "world.json").read_text()))
    assert not Memory(path).recall(load_profile(V1 / "profile.json").calibration).toys
    assert "world.json" in caplog.text and "learnt afresh" in caplog.text
