"""A secret is planted in each part of a stream's address, and sought in all that comes out."""

import io
import itertools
import json
import re
import subprocess
import sys
import threading
import time
import urllib.error
import urllib.request
import zipfile
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from assistant import api
from assistant.cli import rooms
from assistant.cli.network import listen
from assistant.practice.scene import draw
from assistant.vision.calibration.profiles import load_profile, profile_path
from assistant.vision.capture.addresses import public_name
from assistant.vision.capture.pictures import encode
from assistant.web import create_app
from tests.network import lan_addresses
from tests.scenes import SMALL, battle, noisy
from tests.tools import until
from tests.web.test_access import every_route

SECRET = "hunter2"
PLANTED = f"http://admin:{SECRET}a@127.0.0.1:{{port}}/{SECRET}b/video?user=admin&pwd={SECRET}c&x={SECRET}d"
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@contextmanager
def camera():
    """A Motion JPEG camera on loopback, which streams while it `works`, and otherwise drops and refuses."""
    jpegs = [encode(noisy(draw(SMALL, battle()[0]), seed)) for seed in range(2)]

    class Stream(BaseHTTPRequestHandler):
        def do_GET(self):
            if not (server.works and f"pwd={SECRET}c" in self.path):
                self.send_error(401, f"Not allowed: {self.path}")
                return
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            with suppress(OSError):
                for jpeg in itertools.takewhile(lambda _: server.works, itertools.cycle(jpegs)):
                    head = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(jpeg)
                    self.wfile.write(head + jpeg + b"\r\n")
                    time.sleep(0.05)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Stream) as server:
        server.works, server.address = True, PLANTED.format(port=server.server_port)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.works = False
            server.shutdown()


@contextmanager
def started(output, *words):
    """The real command. Its output goes to a file, along with whatever FFmpeg prints."""
    script = (
        f"from assistant.cli import main, network; network.lan_addresses = lambda: {lan_addresses()}; main()"
    )
    with output.open("wb") as file:
        process = subprocess.Popen([sys.executable, "-c", script, *map(str, words)], stdout=file, stderr=file)
    with process:
        try:
            yield process
        finally:
            process.terminate()


def holding_it(folder):
    """The files that have it in their names or in them."""
    return {
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*")
        if SECRET in path.name or (path.is_file() and SECRET.encode() in path.read_bytes())
    }


def ask(address, body=None):
    request = urllib.request.Request(
        address, None if body is None else json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    try:
        answer = OPENER.open(request)
    except urllib.error.HTTPError as refusal:
        answer = refusal
    with answer:
        content = answer.read()
    assert SECRET.encode() not in content + answer.headers.as_bytes(), address
    return content


@pytest.mark.long
def test_it_is_in_no_answer_export_or_file_of_a_game_but_the_settings(detector, tmp_path):
    room = rooms.real_room(tmp_path / "routes", detector, "none")
    with closing(room.session):
        gets = [path[1:] for method, path in every_route(create_app(room)) if method == "GET"]
    words = ("play", "--port", 0, "--no-browser", "--lan", "--data-dir", tmp_path / "data")

    @contextmanager
    def playing(output, *more):
        with started(output, *words, *more):
            until(lambda: "becomes the camera" in output.read_text(), 60)
            yield [word for word in output.read_text().split() if word.startswith("http://")]

    def pulse():
        return json.loads(ask(f"{page}api/pulse"))

    def ask_everything():
        for path in gets:
            ask(page + path)
            ask(viewer.replace("?", f"{path}?"))

    with camera() as stream:
        with playing(
            tmp_path / "first.txt", "--camera", stream.address, "--dice-camera", stream.address
        ) as links:
            page, viewer = links
            until(lambda: pulse()["frame"])
            ask(f"{page}api/calibrate/markers", {"marker_mm": 80})
            until(lambda: json.loads(ask(f"{page}api/view"))["table"]["figures"], 60)
            ask(f"{page}api/clips/start", {})
            until(lambda: pulse()["recording"])
            ask(f"{page}api/clips/stop", {})
            (clip,) = json.loads(ask(f"{page}api/clips"))["clips"]
            with zipfile.ZipFile(io.BytesIO(ask(f"{page}api/clips/download?name={clip['name']}"))) as bundle:
                bundle.extractall(tmp_path / "bundle")
            ask_everything()

            stream.works = False
            for words_of_it in ("stopped sending", "no video came"):
                until(lambda words_of_it=words_of_it: words_of_it in pulse()["camera"]["problem"])
                ask_everything()
            assert b"127.0.0.1" not in ask(viewer.replace("?", "api/pulse?"))
            assert b"no video came" in ask(f"{page}api/camera", {"source": stream.address})

        with playing(tmp_path / "second.txt") as (page, viewer):  # it is remembered, and is off at the start
            until(lambda: "no video came" in pulse()["camera"]["problem"])
            ask_everything()
            stream.works = True
            until(lambda: pulse()["camera"]["calibrated"], 60)
    assert len(list((tmp_path / "bundle").iterdir())) == 2
    assert holding_it(tmp_path) == {"data/settings.json"}


@pytest.mark.long
@pytest.mark.parametrize("works", [True, False], ids=["works", "refuses"])
def test_it_is_in_nothing_that_a_command_prints_or_writes(works, tmp_path):
    with camera() as stream:
        stream.works, address = works, stream.address
        commands = [
            ("detect", address, "--annotate", tmp_path / "annotated"),
            ("measure", address, "--marker-mm", 80, "--json"),
            ("calibrate", address, "--marker-mm", 80, "--out", tmp_path / "profile.json"),
            ("teach", address, address, address, "--out", tmp_path / "toys"),
            ("lens", address, "--out", tmp_path / "lens.json"),
            ("dice", "read", address),
        ]
        for words in commands:
            with started(output := tmp_path / f"{words[0]}.txt", *words) as process:
                assert process.wait() in (0, 1)
            assert output.read_text() and "Traceback" not in output.read_text()
        with started(output := tmp_path / "watch.txt", "watch", address, "--marker-mm", 80, "--json"):
            until(lambda: ("figures" if works else "no video came") in output.read_text(), 60)
            stream.works = False
            until(lambda: not works or "trying again" in output.read_text())
    assert (tmp_path / "profile.json").exists() == works
    assert holding_it(tmp_path) == set()


@pytest.mark.parametrize(
    "address",
    [
        PLANTED,
        f"rtsp://127.0.0.1:{{port}}/user=admin&password={SECRET}&channel=1",
        f"rtsp:/admin:{SECRET}@127.0.0.1:{{port}}/",
        f"rstp://admin:{SECRET}@127.0.0.1:{{port}}/",
        f"admin:{SECRET}@127.0.0.1:{{port}}/video",
        f"127.0.0.1:{{port}}/video?pwd={SECRET}",
    ],
)
def test_an_address_that_is_odd_or_mistyped_is_not_repeated(address, detector, tmp_path, capfd):
    with listen(0) as nobody:
        address = address.format(port=nobody.getsockname()[1])
    room = rooms.real_room(tmp_path, detector, "none")
    with closing(room.session):
        answer = create_app(room).test_client().post("/api/camera", json={"source": address})
    assert answer.status_code == 400 and SECRET not in answer.text
    for function in (api.detect, api.read_dice):
        with pytest.raises(api.UserError) as raised:
            function(address)
        assert SECRET not in str(raised.value)
    assert SECRET not in "".join(capfd.readouterr())


@pytest.mark.parametrize(
    "rest", [f"me:{SECRET}/x@cam.test/", f"me:1#{SECRET}@cam.test", f"cam.test?pwd=a@{SECRET}"]
)
def test_where_a_password_could_be_taken_for_the_host_no_host_is_named(rest):
    assert re.fullmatch("Stream [0-9a-f]{4}", public_name(f"rtsp://{rest}"))


def test_channels_are_told_apart_and_a_new_password_is_the_same_stream():
    def name(channel, password):
        return public_name(f"rtsp://me:{password}@cam.test:554/live?pwd={password}&channel={channel}")

    assert name(1, "old") == name(1, "new") != name(2, "new")
    assert name(1, "old").endswith(" at cam.test:554")


def test_a_profile_that_was_named_by_its_address_is_renamed_and_still_found(detector, tmp_path):
    address = PLANTED.format(port=9)
    old_name = address.replace(f"admin:{SECRET}a@", "")  # as the last release had it
    saved = json.loads((Path(__file__).parent / "samples/v2/profile.json").read_text()) | {"camera": old_name}
    size = saved["calibration"]["width"], saved["calibration"]["height"]
    (old := profile_path(tmp_path / "profiles", old_name, size)).parent.mkdir()
    old.write_text(json.dumps(saved))
    before, saved_at = load_profile(old), old.stat().st_mtime_ns
    assert SECRET in old.name

    rooms.real_room(tmp_path, detector, "none").session.close()
    new = profile_path(tmp_path / "profiles", public_name(address), size)
    assert load_profile(new) == before.model_copy(update={"camera": public_name(address)})
    assert new.stat().st_mtime_ns == saved_at and holding_it(tmp_path) == set()
