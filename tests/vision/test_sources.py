import threading
import time
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import numpy as np
import pytest

from assistant.errors import UserError
from assistant.vision.capture import camera as camera_module
from assistant.vision.capture import sources
from assistant.vision.capture.camera import Camera
from assistant.vision.capture.pictures import encode
from assistant.vision.capture.sources import Webcam, frames, open_source, opener_of
from tests.tools import until


def grey(level):
    return np.full((48, 64, 3), level, np.uint8)


class FakeCapture:
    def __init__(self, works=True):
        self.works, self.released, self.settings = works, False, {cv2.CAP_PROP_AUTOFOCUS: 1}

    def get(self, setting):
        return self.settings.get(setting, 0)

    def set(self, setting, value):
        self.settings[setting] = value
        return True

    def read(self):
        return self.works, grey(9) if self.works else None

    def release(self):
        self.released = True


def plug_in(monkeypatch, capture, *webcams):
    opened = []
    monkeypatch.setattr(sources, "webcams", lambda: list(webcams))
    monkeypatch.setattr(cv2, "VideoCapture", lambda index: opened.append(index) or capture)
    return opened


@contextmanager
def reading(opener):
    camera, stop = Camera(), threading.Event()
    camera.choose(opener)
    thread = threading.Thread(target=camera.run, args=(stop,))
    thread.start()
    try:
        yield camera
    finally:
        stop.set()
        thread.join()


def test_a_video_is_read_on_its_own_clock(tmp_path):
    video = cv2.VideoWriter(str(tmp_path / "a.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 4, (64, 48))
    for level in (10, 100, 200):
        video.write(grey(level))
    video.release()
    path = (tmp_path / "a.avi").rename(tmp_path / "vidéo 1.avi")
    with closing(open_source(str(path))) as source:
        shots = list(frames(source))
    assert [time_s for time_s, _ in shots] == [0, 0.25, 0.5]
    assert [frame.mean() for _, frame in shots] == pytest.approx([10, 100, 200], abs=3)


def test_a_broken_video_gets_one_message_and_no_noise(tmp_path, capfd):
    (tmp_path / "a.mp4").write_text("not a film")
    with pytest.raises(UserError, match=r"a\.mp4: not a video"):
        open_source(str(tmp_path / "a.mp4"))
    assert capfd.readouterr().err == ""


def test_a_folder_goes_past_a_bad_picture_and_picks_up_new_ones(tmp_path):
    for name, content in (("1.png", b"junk"), ("2.png", encode(grey(20), ".png"))):
        (tmp_path / name).write_bytes(content)
    source = open_source(str(tmp_path))
    with pytest.raises(UserError, match=r"1\.png"):
        source.read()
    assert {frame.max() for _, frame in frames(source)} == {20}
    (tmp_path / "3.png").write_bytes(encode(grey(30), ".png"))
    assert {frame.max() for _, frame in frames(source)} == {30}


def test_a_busy_camera_is_named_and_let_go(monkeypatch):
    plug_in(monkeypatch, capture := FakeCapture(works=False), Webcam(0, "Overhead"))
    with pytest.raises(UserError, match=r"camera 0 \(Overhead\) is busy"):
        open_source("0")
    assert capture.released


def test_a_webcam_is_found_again_by_name_under_a_new_number(monkeypatch):
    plug_in(monkeypatch, FakeCapture(), Webcam(0, "Laptop"), Webcam(1, "Overhead"))
    opener = opener_of("1")
    opened = plug_in(monkeypatch, FakeCapture(), Webcam(1, "Laptop"), Webcam(2, "Overhead"))
    assert (opener().name, opened) == ("Overhead", [2])


def test_focus_is_held_once_found_and_given_back(monkeypatch):
    plug_in(monkeypatch, capture := FakeCapture(), Webcam(0, "Overhead"))
    with closing(open_source("0")) as source:
        for _ in range(sources.FOCUS_FRAMES + 1):
            source.read()
        assert capture.settings[cv2.CAP_PROP_AUTOFOCUS] == 0
    assert capture.settings[cv2.CAP_PROP_AUTOFOCUS] == 1


class Scripted:
    name, live = "scripted", True

    def __init__(self, count, pause=0.0):
        self.levels, self.pause = iter(range(count)), pause

    def read(self):
        time.sleep(self.pause)
        level = next(self.levels, None)
        return None if level is None else (0, grey(level))

    def close(self):
        pass


def test_only_the_newest_frame_is_kept_and_an_unplugged_camera_is_said():
    with reading(lambda: Scripted(200)) as camera:
        until(lambda: camera.problem)
        assert "stopped sending pictures" in camera.problem
        assert camera.shot.frame.max() == 199


def test_a_slow_camera_is_said(monkeypatch):
    monkeypatch.setattr(camera_module, "SLOWEST_FPS", 200)
    with reading(lambda: Scripted(250, pause=0.01)) as camera:
        assert "pictures a second" in until(lambda: camera.notes)[0]


def test_a_slow_webcam_that_did_not_give_the_format_asked_for_is_said(monkeypatch):
    capture = FakeCapture()
    monkeypatch.setattr(camera_module, "SLOWEST_FPS", 1e9)
    monkeypatch.setattr(capture, "set", lambda *_: False)
    capture.settings[cv2.CAP_PROP_FOURCC] = cv2.VideoWriter.fourcc(*"YUY2")
    plug_in(monkeypatch, capture)
    with reading(opener_of("0")) as camera:
        assert "sends YUY2 where MJPG was asked for" in until(lambda: camera.notes)[0]


def test_a_stream_that_stalls_is_given_up_and_joined_again(monkeypatch):
    monkeypatch.setattr(camera_module, "RETRY_S", 0.1)
    monkeypatch.setattr(
        sources,
        "STREAM_TIMEOUTS",
        [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, 5000, cv2.CAP_PROP_READ_TIMEOUT_MSEC, 500],
    )
    visits, over = [], threading.Event()

    class Stream(BaseHTTPRequestHandler):
        def do_GET(self):
            visits.append(self.path)
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            jpeg = encode(grey(50 if len(visits) == 1 else 200))
            with suppress(OSError):
                self.wfile.write(
                    b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%s\r\n"
                    % (len(jpeg), jpeg)
                    * 300
                )
            over.wait()

    with ThreadingHTTPServer(("127.0.0.1", 0), Stream) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            with reading(opener_of(f"http://me:secret@127.0.0.1:{server.server_port}/")) as camera:
                until(lambda: camera.shot and camera.shot.frame.mean() > 150)
                assert "secret" not in camera.name
        finally:
            over.set()
            server.shutdown()
