"""Install the product as users do, from a wheel and from a git URL, and use it outside the checkout.

It needs uv, beside this Python or on the path.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
UV = shutil.which("uv", path=Path(sys.executable).parent) or "uv"

# Play does without these. A limit in megabytes would fail whenever another package grew.
HEAVY = {"torch", "onnx", "fonttools", "huggingface-hub", "hf-xet", "matplotlib", "pandas"}
# Each system, with the newest Python that the manual allows there. uv takes a Mac to have macOS 13.
SYSTEMS = {
    "x86_64-pc-windows-msvc": "3.14",
    "aarch64-pc-windows-msvc": "3.14",
    "x86_64-manylinux_2_28": "3.14",
    "aarch64-manylinux_2_28": "3.14",
    "x86_64-apple-darwin": "3.13",
    "aarch64-apple-darwin": "3.13",
}
OLDEST_PYTHON = "3.11"

OLDEST_OPENCV = "opencv-python-headless==4.10.0.84"
# Its releases differ in markers, codecs and the shapes of arrays. Those are tried whole, and the rest of what
# we ask of it once each: how well toys are followed does not depend on the release.
OPENCV_TESTS = (
    "test_calibration.py",
    "test_lens.py",
    "test_pictures.py",
    "test_silhouettes.py",
    "test_sources.py",
    "test_viewpoint.py",
    "test_webcams.py",
    "test_dice.py::test_a_cocked_die_is_never_guessed",
    "test_dice.py::test_every_face_of_both_dice",
    "test_glare.py::test_toys_in_its_glow_are_still_seen_to_move_and_fall",
    "test_live.py::test_a_tap_is_not_answered_before_a_slow_game_has_been_told",
    "test_moved_camera.py::test_a_moved_camera_is_followed_with_no_false_move_or_length"
    "[put back, printed, corners, in a game]",
    "test_projector.py::test_a_page_that_has_frozen_is_not_waited_for_and_its_light_changes_nothing",
    "test_teaching.py::test_the_three_steps_are_the_labels",
    "test_terrain.py::test_a_toy_that_steps_behind_a_wall_is_hidden_and_with_no_wall_it_is_gone",
    "test_terrain.py::test_toys_on_a_hill_stay_true_when_the_camera_is_moved",
    "test_tracker.py::test_the_set_up_check",
)

IMPORT_ALL_OF_PLAY = """
import importlib, pkgutil, assistant
for module in pkgutil.walk_packages(assistant.__path__, "assistant."):
    if not module.name.startswith(("assistant.workshop.", "assistant.__main__")):
        importlib.import_module(module.name)
"""


def run(*words: str | Path, cwd: Path) -> str:
    return subprocess.run(words, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def fetch(address: str) -> bytes:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address, timeout=60) as answer:
        return bytes(answer.read())


def check_every_system_has_wheels() -> None:
    """So that nobody needs a compiler. The README's command must choose a Python that suits them all."""
    (beyond,) = set(re.findall(r'--python ">=3\.11,<3\.(\d+)"', (CHECKOUT / "README.md").read_text("utf-8")))
    assert f"3.{int(beyond) - 1}" <= min(SYSTEMS.values())
    for system, newest in SYSTEMS.items():
        for python in (OLDEST_PYTHON, newest):
            target = "--python-platform", system, "--python-version", python, "--only-binary", ":all:"
            run(UV, "pip", "compile", "-q", "pyproject.toml", *target, cwd=CHECKOUT)


def install(folder: Path, source: str | Path, *others: str) -> Path:
    """As the README does. Gives the folder of its commands."""
    os.environ.update(UV_TOOL_DIR=str(folder), UV_TOOL_BIN_DIR=str(folder / "bin"))
    extras = (word for other in others for word in ("--with", other))
    run(UV, "tool", "install", "-q", "--python", sys.executable, source, *extras, cwd=folder.parent)
    return folder / "tabletop-assistant/bin"


def check_it_is_light(commands: Path) -> None:
    listed = json.loads(run(UV, "pip", "list", "-qp", commands / "python", "--format=json", cwd=commands))
    assert not (heavy := HEAVY & {each["name"] for each in listed}), f"a plain install brought {heavy}"
    print(f"a plain install is {run('du', '-sm', '.', cwd=commands.parent).split()[0]} MB")
    run(commands / "python", "-c", IMPORT_ALL_OF_PLAY, cwd=commands)


def use(commands: Path) -> None:
    home, began = commands.parents[1], time.monotonic()
    command = [commands / "tabletop", "demo", "--no-browser", "--port", "0", "--data-dir", "data"]
    with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as demo:
        try:
            assert demo.stdout
            address = next(word for word in demo.stdout.readline().split() if word.startswith("http"))
            assert b"Tabletop Assistant" in fetch(address) and fetch(f"{address}static/main.js")
            print(f"{home.name}: the demo served its page after {time.monotonic() - began:.1f} s")
            assert fetch(f"{address}markers-a4.pdf").startswith(b"%PDF")
            while not json.loads(fetch(f"{address}api/pulse"))["frame"]:
                assert time.monotonic() - began < 60, "the practice table gave no picture"
                time.sleep(0.1)
            (home / "table.jpg").write_bytes(fetch(f"{address}api/frame.jpg"))
        finally:
            demo.terminate()
    measured = run(commands / "tabletop", "measure", "table.jpg", "--marker-mm", "80", "--json", cwd=home)
    assert sum("base_mm" in figure for figure in json.loads(measured)["figures"]) == 10, measured


def main(work: Path) -> None:
    check_every_system_has_wheels()
    run(UV, "build", "-q", "--wheel", "--python", sys.executable, "--out-dir", work, cwd=CHECKOUT)
    plain = install(work / "from-wheel", next(work.glob("*.whl")))
    check_it_is_light(plain)
    use(plain)

    testing = "pytest", "hypothesis", "pypdfium2"
    use(oldest := install(work / "from-git", f"git+{CHECKOUT.as_uri()}", OLDEST_OPENCV, *testing))
    tests = (f"tests/vision/{test}" for test in OPENCV_TESTS)
    subprocess.run([oldest / "python", "-m", "pytest", "-q", "-m", "", *tests], cwd=CHECKOUT, check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
