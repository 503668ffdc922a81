import json
import math

import cv2
import pytest
from typer.testing import CliRunner

from assistant.cli import app
from assistant.geometry import UNMEASURED_MM, Point
from assistant.practice.blocks import Block
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import Toy, draw
from assistant.scenes.view import View
from tests.scenes import SMALL, on_table, top_of

BOOK = Block(Point(200, 0), (200, 150), 80)
TOYS = [Toy("sword", RED, Point(-200, 0), 20), Toy("bow", BLUE, Point(240, -20), 160)]


def run(tmp_path, command, *words, view=SMALL):
    cv2.imwrite(path := str(tmp_path / "a.png"), draw(view, TOYS, blocks=(BOOK,)))
    return CliRunner().invoke(app, [command, path, "--marker-mm", "80", "--json", *words])


def flag(view):
    return "--hill", ",".join(f"{value:.1f}" for value in top_of(view, BOOK).ravel()) + "@80"


def on_book(result):
    """How far out it is, and its figure."""
    figure = json.loads(result.stdout.splitlines()[-1])["figures"][1]
    return math.dist(figure["base_mm"], on_table(TOYS[1].at)), figure


@pytest.mark.parametrize("command", ["measure", "watch"])
def test_a_toy_on_a_hill_is_true_and_on_an_undeclared_one_its_error_says_that_it_is_not(command, tmp_path):
    off, figure = on_book(run(tmp_path, command, *flag(SMALL)))
    assert off < 3 and off < figure["error_mm"] < 10 and figure["height_mm"] == 80
    off, figure = on_book(run(tmp_path, command))
    assert 30 < off < figure["error_mm"] >= UNMEASURED_MM


def test_from_straight_above_it_asks_for_the_cameras_height(tmp_path):
    view = View(SMALL.size, tilt=0, lens=1.4)
    off, figure = on_book(result := run(tmp_path, "measure", *flag(view), view=view))
    assert "--camera-mm" in result.stderr and off < figure["error_mm"]
    off, _ = on_book(result := run(tmp_path, "measure", *flag(view), "--camera-mm", "1430", view=view))
    assert off < 3 and not result.stderr


@pytest.mark.parametrize(
    ("hill", "told"),
    [
        ("10,10,90,10,90,70", "and then its height"),
        ("10,10,90,10@30", "from 3 to 200 corners"),
        ("10,10,90,10,90,nan@30", "from 3 to 200 corners"),
        ("10,10,90,70,90,10,10,70@30", "must not cross"),
        ("10,10,90,10,90,70@-3", "more than 0"),
        ("10,10,90,10,90,70@3000", "at most 500 mm"),
        ("5000,10,5090,10,5090,70@30", "must be in the picture"),
        ("10,10,12,10,12,12@30", "too small"),
    ],
)
def test_a_hill_that_makes_no_sense_is_refused(hill, told, tmp_path):
    result = run(tmp_path, "watch", "--hill", hill)
    assert (result.exit_code, result.stdout) == (2, "")
    assert told in " ".join(result.stderr.replace("│", " ").split())
