"""The tracker's evaluation, and the gate that it keeps."""

import json
import shutil
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from assistant.cli import app
from assistant.table import Box, Detection, Pose
from assistant.vision.detection.inference import Networks
from assistant.vision.detection.weights import load_weights
from assistant.workshop.following.games import any_game
from assistant.workshop.following.recipe import record, refit, replay, scores
from assistant.workshop.following.scoring import Table, counted, summary
from tests.tools import need_ultralytics

SEEDS = range(1000, 1006)
# A little under what the shipped weights score, since 8-bit arithmetic differs between processors.
# Raise them when the tracker gets better. Never lower them.
FLOORS = {
    True: {
        "tables_right": 14,
        "recall": 0.965,
        "precision": 0.94,
        "fallen_right": 0.86,
        "same_kind": 0.92,
        "hota": 0.74,
        "idf1": 0.85,
    },
    False: {
        "recall": 0.77,
        "precision": 0.89,
        "fallen_right": 0.89,
        "same_kind": 0.91,
        "hota": 0.675,
        "idf1": 0.77,
    },
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("games")


@pytest.fixture(scope="module")
def recorded(folder, detector):
    return record(folder, SEEDS, Networks(detector))


@pytest.mark.parametrize("backbone", FLOORS, ids=["backbone", "no backbone"])
def test_whole_games_are_followed_no_worse(backbone, folder, detector, request):
    games = record(folder, SEEDS, Networks(detector, request.getfixturevalue("finder") if backbone else None))
    scored = scores(replay(games, load_weights().scorers(backbone)))
    assert {name: scored[name] for name, floor in FLOORS[backbone].items() if scored[name] < floor} == {}, (
        scored
    )


def test_a_recording_is_made_again_once_a_network_has_changed(
    folder, recorded, detector, tmp_path, monkeypatch
):
    again = shutil.copytree(folder, tmp_path / "again")
    (tmp_path / "figures.onnx").write_text("another")
    monkeypatch.setattr(
        "assistant.workshop.following.recipe.shipped_model", lambda: tmp_path / "figures.onnx"
    )
    record(again, SEEDS[:1], Networks(detector))
    assert (len(list(again.glob("games-*"))), len(list(again.glob("without-*")))) == (1, 2)


def test_the_command_replays_what_was_recorded(folder, recorded):
    words = ["workshop", "follow", str(folder), "--games", "2", "--no-backbone"]
    printed = json.loads(CliRunner().invoke(app, words).stdout)
    assert printed == scores(replay(recorded[:2], load_weights().without)) and printed["tables"] == 20


def test_fitting_makes_every_shipped_scorer_and_they_follow_the_games(recorded):
    need_ultralytics()
    scorers = refit(recorded, {})
    shipped = load_weights().without
    assert {name: each.features for name, each in scorers.items()} == {
        name: each.features for name, each in shipped.items()
    }
    assert scores(replay(recorded, scorers))["idf1"] > 0.7


def test_a_seed_always_gives_the_same_game(recorded):
    assert any_game(SEEDS[1]).steps == recorded[1][0].steps


def toy(x, pose=Pose.STANDING):
    box = Box(x, 0, x + 30, 30)
    return Detection(box, pose, 1, box.middle, box.middle)


TRUE = {0: toy(0), 1: toy(100), 2: toy(200)}
KINDS = {0: "archer", 1: "archer", 2: "swordsman"}


def scored(last):
    return summary(counted([Table(TRUE, TRUE), Table(TRUE, last)], KINDS))


def test_a_game_with_no_mistake_scores_one():
    assert set(scored(TRUE).values()) == {2, 1, 0}  # tables, shares, and the fallen, of whom there are none


def test_twins_may_exchange_ids_but_an_archer_and_a_swordsman_may_not():
    twins, strangers = scored(TRUE | {0: TRUE[1], 1: TRUE[0]}), scored(TRUE | {1: TRUE[2], 2: TRUE[1]})
    assert (twins["same_kind"], strangers["same_kind"]) == (1, 0.667)
    # Two of six matches keep their whole track, and four have a third of the two that they join.
    assert (twins["idf1"], twins["hota"]) == (0.667, round((2 / 6 + 4 / 6 / 3) ** 0.5, 3))


@pytest.mark.parametrize(
    "last",
    [{0: TRUE[0], 1: TRUE[1]}, TRUE | {3: toy(300)}, TRUE | {2: replace(TRUE[2], pose=Pose.FALLEN)}],
    ids=["missed", "false", "wrong pose"],
)
def test_one_mistake_spoils_a_table(last):
    assert scored(last)["tables_right"] == 1
