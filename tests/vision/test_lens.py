import json
import math

import cv2
import numpy as np
import pypdfium2
import pytest
from typer.testing import CliRunner

from assistant.cli import app
from assistant.errors import UserError
from assistant.practice.scene import MARKERS, draw
from assistant.scenes.view import View
from assistant.vision.calibration.charuco import measure_lens
from assistant.vision.calibration.fitting import from_markers
from assistant.vision.calibration.optics import load_optics
from assistant.vision.calibration.paper import Paper
from assistant.vision.calibration.sheets import board_sheet
from tests.scenes import SMALL, battle
from tests.vision.test_calibration import SPOTS, pixels_of, worst_error

# A wide webcam whose lens is off centre, which the markers' single term cannot describe.
CAMERA = np.array([[1000, 0, 690.0], [0, 1000, 325], [0, 0, 1]])
DISTORTION = np.array([-0.28, 0.12, 0.006, -0.004, 0])


def through_lens(picture):
    grid = np.dstack(np.meshgrid(*map(np.arange, SMALL.size))).astype(np.float32)
    ideal = cv2.undistortPoints(grid.reshape(-1, 1, 2), CAMERA, DISTORTION, P=CAMERA).reshape(grid.shape)
    return cv2.remap(picture, ideal, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def board_pictures(count):
    with pypdfium2.PdfDocument(board_sheet(Paper.A4)) as document:
        sheet = document[0].render(scale=1).to_numpy()[..., :3].copy()
    random = np.random.default_rng(0)
    for index in range(count):
        turn = cv2.Rodrigues(random.uniform(-0.5, 0.5, 3))[0]
        place = np.array([(index % 4 - 1.5) * 420, (index // 4 - 1) * 220, 1500]) - turn @ [298, 370, 0]
        view = CAMERA @ np.column_stack([turn[:, :2], place])
        yield through_lens(cv2.warpPerspective(sheet, view, SMALL.size, borderValue=(200, 200, 200)))


def test_a_lens_measured_from_the_printed_board_sharpens_the_table(tmp_path):
    for number, picture in enumerate(board_pictures(12)):
        cv2.imwrite(str(tmp_path / f"{number}.png"), picture)
    assert (
        CliRunner().invoke(app, ["lens", str(tmp_path), "--out", str(tmp_path / "lens.json")]).exit_code == 0
    )
    optics = load_optics(tmp_path / "lens.json")
    view = View(SMALL.size, 1020, 15)
    picture = through_lens(draw(view, []))
    rays = np.column_stack([pixels_of(view, SPOTS), np.ones(len(SPOTS))]) @ np.linalg.inv(CAMERA).T
    bent = cv2.projectPoints(rays, np.zeros(3), np.zeros(3), CAMERA, DISTORTION)[0].reshape(-1, 2)

    calibration = from_markers(picture, 80, optics)
    assert worst_error(calibration, bent) < 1.5 < worst_error(from_markers(picture, 80), bent)
    assert np.allclose(calibration.to_pixels(calibration.to_table(bent)), bent, atol=0.05)
    with pytest.raises(UserError, match="lens was measured at 1280 x 720"):
        from_markers(np.ascontiguousarray(picture[:, 10:-30]), 80, optics)


def test_too_few_pictures_of_the_board():
    with pytest.raises(UserError, match="found in 1 pictures; at least 6"):
        measure_lens([*board_pictures(1), battle()[1]])


def test_one_taped_length_mends_a_scaled_print(tmp_path):
    first, third = (
        complex(x, y) + complex(-40, -40) * np.exp(1j * math.radians(turn)) for x, y, turn in MARKERS[::2]
    )
    cv2.imwrite(str(tmp_path / "a.png"), battle()[1])
    words = f"--marker-mm 85 --span-mm {abs(third - first)} --out".split()
    CliRunner().invoke(app, ["calibrate", str(tmp_path / "a.png"), *words, str(tmp_path / "p.json")])
    assert json.loads((tmp_path / "p.json").read_text())["calibration"]["marker_mm"] == pytest.approx(
        80, abs=0.1
    )
    with pytest.raises(UserError, match="tape from the top left corner"):
        from_markers(battle()[1], 80, span_mm=91)
