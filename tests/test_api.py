import json
import subprocess
import sys

import cv2
import pytest
from typer.testing import CliRunner

from assistant import api
from assistant.cli import app
from tests.scenes import battle


def loaded_by(code):
    command = [sys.executable, "-c", f"import sys; {code}; print(*sys.modules)"]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())


@pytest.fixture
def picture(tmp_path):
    cv2.imwrite(str(tmp_path / "table.png"), battle()[1])
    return str(tmp_path / "table.png")


def test_the_functions_return_what_the_commands_print(picture):
    def printed(*words):
        return json.loads(CliRunner().invoke(app, [*words, picture, "--json"]).stdout)

    assert api.detect(picture) == printed("detect")["figures"]
    assert api.measure(picture, marker_mm=80) == printed("measure", "--marker-mm", "80")["figures"]


def test_figures_and_dice_need_no_command_line(picture):
    code = f"from assistant import api; api.detect({picture!r}); api.read_dice({picture!r})"
    assert not loaded_by(code) & {"assistant.cli", "typer"}


@pytest.mark.parametrize("module", ["assistant.api", "assistant.cli"])
def test_the_slow_imports_wait_until_they_are_needed(module):
    assert not loaded_by(f"import {module}") & {"cv2", "onnxruntime", "pydantic"}


def test_the_first_page_waits_for_nothing_that_it_can_do_without():
    """After `import scipy` each part loads when it is first used. `from scipy.x import y` would not wait."""
    slow = {"scipy.cluster", "scipy.interpolate", "scipy.ndimage", "scipy.optimize", "cryptography", "piper"}
    assert not loaded_by("import assistant.cli.serving") & slow
