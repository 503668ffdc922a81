"""The tests that depend most on the system, run by the Windows bundle's own Python and libraries."""

import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.bundles.machines import Windows

CHECKOUT = Path(__file__).parents[2]
TESTS = (
    "tests/test_storage.py",
    "tests/test_renaming.py",
    "tests/test_formats.py",
    "tests/game/test_saved_games.py",
    "tests/game/test_referee.py",
    "tests/web/test_routes.py",
    "tests/web/test_access.py",
    "tests/cli/test_presence.py",
)


@pytest.mark.long
def test_storage_saves_and_routes(tmp_path):
    with closing(machine := Windows(tmp_path)):
        tools = ["pytest", "hypothesis", "colorama", "--platform", "win_amd64", "--python-version", "3.11"]
        tools += ["--only-binary", ":all:", "--no-compile", "--target", machine.bundle / "program/tools"]
        subprocess.run([sys.executable, "-m", "pip", "install", "-qq", *tools], check=True)
        with (machine.bundle / "program/python311._pth").open("a") as search_path:
            search_path.write("tools\n")
        script = f"import os, sys, pytest; os.chdir({machine.path(CHECKOUT)!r}); sys.exit(pytest.main())"
        words = ["-B", "-c", script, "-q", "-p", "no:cacheprovider", "--durations=10", *TESTS]
        done = machine.run(*words, program=machine.bundle / "program/referee.exe")
    shutil.rmtree(tmp_path, ignore_errors=True)
    print(done.stdout, done.stderr)
    assert done.returncode == 0
