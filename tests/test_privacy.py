"""A whole game through the real server, with every connection and every file written noted."""

import json
import sqlite3
import subprocess
import sys
import urllib.request
from contextlib import closing

from assistant.game.settings import SettingsFile
from assistant.geometry import Point
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import Toy, draw
from assistant.vision.capture.pictures import encode
from tests.scenes import SMALL, noisy
from tests.tools import until

WATCHED = """
import os, sys
def note(event, details):
    writing = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
    if writing or event in ("socket.connect", "socket.sendto", "socket.gethostbyname", "subprocess.Popen"):
        print(event, details[-1] if event.startswith("socket") else details[0], file=sys.stderr)
    elif event == "socket.getaddrinfo" and details[0] not in (None, "127.0.0.1", "0.0.0.0"):
        print(event, details[0], file=sys.stderr)
sys.addaudithook(note)
from assistant.cli import main
main()
"""


def test_a_whole_game_connects_to_nothing_and_writes_no_frame(tmp_path):
    words = ["play", "--camera", "none", "--port", "0", "--no-browser", "--data-dir", tmp_path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-B", "-c", WATCHED, *words], **pipes) as server:
        try:
            play(next(word for word in server.stdout.readline().split() if word.startswith("http")))
        finally:
            server.terminate()
        noted = server.stderr.read().splitlines()
    assert [line for line in noted if line != "open /dev/null" and str(tmp_path) not in line] == []
    (profile,) = tmp_path.glob("profiles/*")  # it keeps the markers' width, and holds numbers alone
    assert json.loads(profile.read_text())["calibration"]["marker_mm"] == 80
    world = tmp_path / "world.json"  # and so does this
    assert len(json.loads(world.read_text())["toys"]) == 2
    settings = tmp_path / "settings.json"  # and this, only how far the players have got
    assert set(SettingsFile(settings).now.model_dump(exclude_defaults=True)) <= {
        "version",
        "played",
        "unfinished",
    }
    events = tmp_path / "events.db"  # and this, words and numbers
    with closing(sqlite3.connect(events)) as db:
        assert 0 < max(len(cell) for row in db.execute("SELECT * FROM events") for cell in row[1:]) < 2000
    known = profile, world, settings, events
    rest = {path.suffix for path in tmp_path.rglob("*") if path.is_file() and path not in known}
    assert rest <= {".sqlite", ""}
    assert sum(path.stat().st_size for path in tmp_path.rglob("*")) < 100_000


def play(address):
    def ask(path, data=None, kind="application/json"):
        request = urllib.request.Request(address + path, data, {"Content-Type": kind})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return answer.read()

    photo = encode(
        noisy(draw(SMALL, [Toy("sword", RED, Point(-18, 0)), Toy("sword", BLUE, Point(18, 0))]), 0), ".png"
    )
    assert len(photo) > 1_000_000  # more than a server keeps in memory unless it is told to
    ask("api/photo?marker_mm=80", photo, "application/octet-stream")
    until(lambda: len(json.loads(ask("api/view"))["table"]["figures"]) == 2)
    while not (view := json.loads(ask("api/view")))["ending"]:
        ask(
            "api/act",
            json.dumps({"revision": view["revision"], "action": view["offers"][0]["action"]}).encode(),
        )
        assert ask("api/frame.jpg")
    assert b"wins!" in ask("api/report.html")
