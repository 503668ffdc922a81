"""The command as a bundle's launcher runs it, and the launcher for macOS."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from assistant.cli.launcher import CRASHED, without_secrets

pytestmark = pytest.mark.skipif(os.name != "posix", reason="tests/bundles has the same for Windows")
CHECKOUT = Path(__file__).parents[2]


def double_clicked(tmp_path, before, *words, **settings):
    """Gives the exit status, what was to be shown in a window, and the log."""
    heard, told = os.pipe()
    (log := tmp_path / "log").touch()
    settings |= {"TABLETOP_LAUNCHER": str(told), "TABLETOP_LOG": str(log)}
    script = f"{before}\nfrom assistant.cli import main; main()"
    command = [sys.executable, "-c", script, *words]
    status = subprocess.run(command, env=os.environ | settings, pass_fds=[told], timeout=120).returncode
    os.close(told)
    with os.fdopen(heard, encoding="utf-8") as shown:
        return status, shown.read(), log.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "secret",
    [
        "rtsp://me:hunter2@cam/live",
        "rtsp:/me:hunter2@cam",
        "me:hunter2@cam",
        "cam/video?key=hunter2",
        "https://192.168.1.9:8078/camera#hunter2",
        "'/?token=hunter2'",
    ],
)
def test_no_address_is_logged(secret):
    assert without_secrets(f"opening {secret} failed") == "opening (an address) failed"


def test_a_fault_of_our_own_is_logged_with_no_password_and_no_home_folder(tmp_path):
    fault = (
        "import os, sys; from assistant.cli import play\n"
        "def fault(*_): raise RuntimeError(sys.argv[-1] + ' in ' + os.environ['HOME'] + '/games')\n"
        "play._serve = fault"
    )
    words = ("play", "--camera=rtsp://me:hunter two@cam/live")
    status, _, log = double_clicked(tmp_path, fault, *words, HOME="/home/a-childs-name")
    assert status == CRASHED and "Traceback" in log and "RuntimeError" in log and "in ~/games" in log
    assert not re.search("hunter|two|childs", log)


def test_a_failure_is_shown_in_the_systems_language(tmp_path):
    fault = (
        "from assistant.cli import play\n"
        "def fault(*_): raise OSError(28, 'full', 'spiele')\n"
        "play._serve = fault"
    )
    status, shown, log = double_clicked(tmp_path, fault, TABLETOP_LANGUAGE="de_AT.UTF-8")
    assert status == 1 and "kann nicht starten" in shown and "Das Laufwerk ist voll" in shown
    assert "spiele: cannot be written (No space left on device)" in log


@pytest.mark.long
def test_with_no_browser_it_gives_the_address_and_with_no_page_open_it_stops(tmp_path):
    before = (
        "import webbrowser; webbrowser.open = lambda _: False\n"
        "from assistant.cli import serving; serving.BROWSER_S, serving.FORGOTTEN_S = 0.5, 1"
    )
    status, shown, _ = double_clicked(tmp_path, before, "--port", "0", "--data-dir", tmp_path / "data")
    assert status == 0 and re.search(r"could not open a browser.*http://127.0.0.1:\d+/", shown)


@pytest.mark.long
def test_a_second_start_with_other_flags_is_refused_and_not_ignored(tmp_path):
    command = [sys.executable, "-m", "assistant", "--no-browser", "--port", "0", "--data-dir", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as first:
        try:
            address = re.search(r"http\S+", first.stdout.readline())[0]
            assert subprocess.check_output(command, text=True).split()[-1] == address
            refused = subprocess.run([*command, "--language", "de"], capture_output=True, text=True)
            assert refused.returncode == 1 and f"another copy is running at {address}" in refused.stderr
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address).close()
        finally:
            first.terminate()


def test_the_mac_launcher_asks_installs_once_for_each_download_and_starts_it(tmp_path):
    """Its own steps alone: uv is a stand-in here."""
    project, tools = tmp_path / "Zoë's toys", tmp_path / "bin"
    shutil.copytree(CHECKOUT / "packaging/macos", project / "packaging/macos")
    for folder in (project / "assistant", project / "models", tools):
        folder.mkdir()
    (project / "pyproject.toml").write_text("one")
    (tools / "uv").write_text('#!/bin/sh\necho "uv $*"\nln -sf /bin/echo "$UV_TOOL_BIN_DIR/tabletop"\n')
    (tools / "uv").chmod(0o755)

    def said(typed="\n"):
        settings = {"HOME": str(tmp_path), "PATH": f"{tools}:{os.defpath}"}
        command = [project / "packaging/macos/Tabletop.command", "playing"]
        return subprocess.run(command, env=settings, input=typed, capture_output=True, text=True).stdout

    assert "uv tool" not in said(typed="")
    assert re.search(f"uv tool install .* {project}\nplaying\n$", said())
    assert said() == "playing\n"
    (project / "pyproject.toml").write_text("two")
    assert "uv tool install" in said()
