import json
import math
import subprocess
import sys
from dataclasses import replace

import cv2
import pytest

from assistant.practice.scene import draw
from assistant.vision.capture.pictures import read_picture
from tests.scenes import SMALL, battle, on_table


def tabletop(*words):
    done = subprocess.run(
        [sys.executable, "-m", "assistant", *map(str, words)], capture_output=True, text=True
    )
    assert "Traceback" not in done.stderr
    return done


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.fixture
def picture(tmp_path):
    cv2.imwrite(str(tmp_path / "table.png"), battle()[1])
    return tmp_path / "table.png"


def assert_measured(report):
    assert len(report["figures"]) == len(battle()[0])
    for toy in (toy for toy in battle()[0] if not toy.fallen):
        assert min(math.dist(figure["base_mm"], on_table(toy.at)) for figure in report["figures"]) < 3


def test_measure_gives_millimetres_from_markers_or_from_a_profile(picture, tmp_path):
    assert_measured(*lines(tabletop("measure", picture, "--marker-mm", 80, "--json")))
    assert tabletop("calibrate", picture, "--marker-mm", 80, "--out", tmp_path / "p.json").returncode == 0
    cv2.imwrite(str(picture), draw(SMALL, battle()[0], markers=()))
    assert_measured(*lines(tabletop("measure", picture, "--profile", tmp_path / "p.json", "--json")))
    done = tabletop("measure", picture, "--marker-mm", 80)
    assert (done.returncode, done.stdout) == (1, "")
    assert f"{picture}: found 0 of the 4 markers" in done.stderr


def test_bad_files_cost_only_their_own_lines(picture, tmp_path):
    (tmp_path / "empty.jpg").touch()
    done = tabletop("detect", tmp_path / "empty.jpg", picture, tmp_path / "gone.jpg", picture, "--json")
    assert done.returncode == 1
    assert [report["source"] for report in lines(done)] == [str(picture)] * 2
    assert set(lines(done)[0]["figures"][0]) == {"box", "pose", "confidence", "base_px"}
    assert [line.rpartition(": ")[2] for line in done.stderr.splitlines()] == [
        "the file is empty",
        "no such file",
    ]


def test_people_get_a_table_and_an_annotated_picture(picture, tmp_path):
    done = tabletop("measure", tmp_path, "--marker-mm", 80, "--annotate", tmp_path / "out")
    fallen = sum(toy.fallen for toy in battle()[0])
    assert f"{12 - fallen} standing, {fallen} fallen" in done.stdout
    assert done.stdout.count(" in to ") == 12
    assert cv2.absdiff(read_picture(tmp_path / "out" / "table-annotated.jpg"), battle()[1]).max() > 150


def test_annotating_never_replaces_the_original(picture):
    before = picture.read_bytes()
    assert "would replace the original" in tabletop("detect", picture, "--annotate", picture).stderr
    assert picture.read_bytes() == before


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["measure", "a.jpg"], "give --marker-mm"),
        (["measure", "a.jpg", "--marker-mm", "nan"], "from 10 to 1000 mm"),
        (["markers", "--paper", "a3"], "a4 or letter"),
        (["detect", "97"], "camera 97 is not plugged in"),
    ],
)
def test_one_plain_message(words, why):
    done = tabletop(*words)
    assert done.returncode == 1
    (message,) = done.stderr.splitlines()
    assert why in message


def test_watch_reports_each_change_in_a_folder(tmp_path):
    toys = list(battle()[0])
    cv2.imwrite(str(tmp_path / "1.png"), draw(SMALL, toys))
    index = next(index for index, toy in enumerate(toys) if not toy.fallen)
    toys[index] = replace(toys[index], fallen=True)
    cv2.imwrite(str(tmp_path / "2.png"), draw(SMALL, toys))
    first, second = lines(tabletop("watch", tmp_path, "--marker-mm", 80, "--json"))
    assert_measured(first)
    (change,) = second["changes"]
    assert change["what"] == "tipped"
    assert [f["id"] for f in first["figures"]] == [f["id"] for f in second["figures"]]
    assert {f["id"]: f["pose"] for f in second["figures"]}[change["id"]] == "fallen"
