import json
from dataclasses import replace

import cv2
import pytest
from typer.testing import CliRunner

from assistant.cli import app
from assistant.geometry import Point
from assistant.practice.scene import draw
from tests.scenes import SMALL, scattered, with_hand


def test_a_video_is_reported_change_by_change_on_its_own_clock(tmp_path):
    first, second, third = scattered(3, fallen=0, apart=150)
    moved = replace(first, at=Point(first.at.x - 50, first.at.y))
    before, after = draw(SMALL, [first, second, third]), draw(SMALL, [moved, replace(second, fallen=True)])
    video = cv2.VideoWriter(str(tmp_path / "a.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, SMALL.size)
    for picture in [before] * 10 + [with_hand(before, SMALL, first.at)] * 10 + [after] * 45:
        video.write(picture)
    video.release()

    printed = (
        CliRunner().invoke(app, ["watch", str(tmp_path / "a.avi"), "--marker-mm", "80", "--json"]).stdout
    )
    reports = [json.loads(line) for line in printed.splitlines()]
    told = [sorted(change["what"] for change in report["changes"]) for report in reports]
    assert told == [["placed"] * 3, ["moved", "tipped"], ["removed"]]
    assert [len(report["figures"]) for report in reports] == [3, 3, 2]
    assert 2 <= reports[1]["time_s"] <= 3
    assert [c["mm"] for c in reports[1]["changes"] if "mm" in c] == [pytest.approx(50, abs=2.5)]
