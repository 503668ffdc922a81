"""The data folder, as the real command leaves it."""

import os
import stat
import subprocess
import sys
import urllib.request

import pytest

from tests.network import lan_addresses

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")


def play(folder):
    """Starts it as the most careless shell would, and has it store a setting, a game and a certificate."""
    script = (
        f"from assistant.cli import main, network; network.lan_addresses = lambda: {lan_addresses()}; main()"
    )
    words = ["play", "--camera", "none", "--port", "0", "--no-browser", "--lan", "--data-dir", folder]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script, *words], umask=0, **pipes) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if word.startswith("http"))
            for path, body in (
                ("dice/settings", b'{"changes": {"d6": 9}}'),
                ("games/new", b'{"name": "ed"}'),
            ):
                request = urllib.request.Request(
                    f"{address}api/{path}", body, {"Content-Type": "application/json"}
                )
                urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).close()
            return open_to_others(folder)  # while SQLite's own files are there too
        finally:
            server.terminate()
            server.communicate()


def open_to_others(folder):
    paths = (path for path in (folder, *folder.rglob("*")) if not path.is_symlink())
    return {path.relative_to(folder).as_posix() for path in paths if path.stat().st_mode & 0o077}


def as_an_older_release_left_it(folder, *names):
    for name in ("clips/old.avi", "collections/toys/snap.png", "practice/profiles/notes.txt", *names):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("kept")
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)


def test_a_new_folder_is_its_owners_alone(tmp_path):
    assert play(tmp_path / "data") == set()
    assert (tmp_path / "data/settings.json").exists() and list(tmp_path.glob("data/games/*.sqlite"))


def test_an_older_folder_is_made_so_and_no_link_leads_it_elsewhere(tmp_path):
    as_an_older_release_left_it(folder := tmp_path / "data")
    (elsewhere := tmp_path / "shared.txt").touch()
    elsewhere.chmod(0o644)
    (folder / "clips" / "link").symlink_to(elsewhere)
    assert play(folder) == set()
    assert (folder / "clips/old.avi").read_text() == "kept"
    assert stat.S_IMODE(elsewhere.stat().st_mode) == 0o644


def test_other_things_in_a_folder_that_was_named_are_left_as_they_are(tmp_path):
    as_an_older_release_left_it(tmp_path, "letters/to-gran.txt")
    assert play(tmp_path) == {".", "letters", "letters/to-gran.txt"}
