import itertools
import re
import threading
import time
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from assistant.errors import UserError
from assistant.practice.table import PracticeTable
from assistant.vision.capture import camera as camera_module
from assistant.vision.capture import video
from assistant.vision.capture.clips import Recorder
from assistant.vision.capture.pictures import encode
from assistant.vision.capture.sources import frames, open_source, opener_of
from tests.tools import until
from tests.vision.cameras import reading


def grey(level):
    return np.full((48, 64, 3), level, np.uint8)


def film(path, levels):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 10, (64, 48))
    for level in levels:
        writer.write(grey(level))
    writer.release()
    return path


def damage(path, *numbers):
    """Wipes out the JPEGs of these frames."""
    content = bytearray(path.read_bytes())
    pictures = list(re.finditer(rb"\xff\xd8\xff.*?\xff\xd9", bytes(content), re.DOTALL))
    for number in numbers:
        start, end = pictures[number].span()
        content[start:end] = bytes(end - start)
    path.write_bytes(content)
    return str(path)


def test_a_video_is_read_on_its_own_clock(tmp_path):
    path = film(tmp_path / "a.avi", (10, 100, 200)).rename(tmp_path / "vidéo 1.avi")
    with closing(open_source(str(path))) as source:
        shots = list(frames(source))
    assert [time_s for time_s, _ in shots] == [0, 0.1, 0.2]
    assert [frame.mean() for _, frame in shots] == pytest.approx([10, 100, 200], abs=3)


def test_each_frame_of_a_video_at_a_varying_rate_has_its_own_time():
    with closing(open_source(str(Path(__file__).parents[1] / "samples/varying-rate.mp4"))) as source:
        assert [time_s for time_s, _ in frames(source)] == pytest.approx([0, 0.1, 0.2, 0.3, 0.5, 1, 1.5])


def test_damaged_frames_are_skipped_and_said_once(tmp_path):
    path = damage(film(tmp_path / "a.avi", range(0, 200, 25)), 2, 3, 6)
    with closing(open_source(path)) as source:
        good = [source.read(), source.read()]
        with pytest.raises(UserError, match=r"a\.avi: a damaged frame at 0\.2 s was skipped"):
            source.read()
        good += iter(source.read, None)
    assert [time_s for time_s, _ in good] == pytest.approx([0, 0.1, 0.4, 0.5, 0.7])
    assert [frame.mean() for _, frame in good] == pytest.approx([0, 25, 100, 125, 175], abs=3)


def test_in_play_a_damaged_frame_is_a_note_and_the_video_goes_on(tmp_path):
    with reading(opener_of(damage(film(tmp_path / "a.avi", (0, 50, 200)), 1))) as camera:
        until(lambda: camera.shot and camera.shot.frame.mean() > 150)
        assert not camera.problem and "damaged frame" in str(camera.notes[0])


def test_an_opencv_with_no_ffmpeg_is_named_as_the_cause(tmp_path, monkeypatch):
    path = film(tmp_path / "a.avi", [0])
    monkeypatch.setattr(cv2, "CAP_FFMPEG", cv2.CAP_XINE)  # one that no wheel has
    with pytest.raises(UserError, match="this OpenCV has no FFmpeg"):
        open_source(str(path))


def test_a_broken_video_gets_one_message_and_no_noise(tmp_path, capfd):
    (tmp_path / "a.mp4").write_text("not a film")
    with pytest.raises(UserError, match=r"a\.mp4: not a video"):
        open_source(str(tmp_path / "a.mp4"))
    assert capfd.readouterr().err == ""


def test_a_video_that_is_cut_off_says_so_once(tmp_path):
    whole = film(tmp_path / "a.avi", range(60)).read_bytes()
    (tmp_path / "a.avi").write_bytes(whole[: list(re.finditer(rb"\xff\xd8\xff", whole))[30].start() - 8])
    with closing(open_source(str(tmp_path / "a.avi"))) as source:
        assert all(source.read() for _ in range(30))
        with pytest.raises(UserError, match=r"cut off at 3\.0 s of 6\.0"):
            source.read()
        assert source.read() is None


def test_a_folder_goes_past_a_bad_picture_and_picks_up_new_ones(tmp_path):
    for name, content in (("1.png", b"junk"), ("2.png", encode(grey(20), ".png"))):
        (tmp_path / name).write_bytes(content)
    source = open_source(str(tmp_path))
    with pytest.raises(UserError, match=r"1\.png"):
        source.read()
    assert {frame.max() for _, frame in frames(source)} == {20}
    (tmp_path / "3.png").write_bytes(encode(grey(30), ".png"))
    assert {frame.max() for _, frame in frames(source)} == {30}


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
        assert "stopped sending pictures" in str(camera.problem)
        assert camera.shot.frame.max() == 199


def test_any_error_from_a_driver_is_logged_once_and_the_camera_is_tried_again(monkeypatch, caplog):
    class Crashing(Scripted):
        def read(self):
            raise RuntimeError("the driver fell over")

    def opener():
        told.append(camera.problem if told else "")
        return Crashing(0) if len(told) < 3 else Scripted(10_000, pause=0.01)

    monkeypatch.setattr(camera_module, "RETRY_S", 0)
    told = []
    with reading(None) as camera:
        camera.choose(opener)
        until(lambda: camera.shot)
        assert not camera.problem
    assert "Reading the camera failed" in str(told[2])
    assert caplog.text.count("RuntimeError: the driver fell over") == 1


def test_a_slow_camera_is_said(monkeypatch):
    monkeypatch.setattr(camera_module, "SLOWEST_FPS", 200)
    monkeypatch.setattr(camera_module, "MOST_FPS", 1000)
    with streaming(lambda _: steadily([50])) as address, reading(opener_of(address)) as camera:
        assert "pictures a second" in (note := str(until(lambda: camera.notes)[0]))
        assert "USB" not in note  # it is no webcam


def test_a_driver_that_hangs_is_said(monkeypatch):
    driver, camera = Driver(monkeypatch), camera_module.Camera()
    driver.gaps(camera, 2)
    assert not camera.problem
    driver.count += 100
    assert "stopped sending pictures" in str(camera.problem)


def test_a_practice_table_that_is_slow_to_draw_is_no_faulty_camera(monkeypatch, tmp_path):
    monkeypatch.setattr(camera_module, "STALLED_S", 0)
    monkeypatch.setattr(camera_module, "SLOWEST_FPS", 200)
    with reading(lambda: PracticeTable(tmp_path / "toys.json")) as camera:
        for _ in range(camera._times.maxlen + 1):
            assert camera.wait(camera.shot, 30)
        assert (camera.problem, camera.notes) == ("", [])


def steadily(level):
    """A hundred pictures a second, of whatever grey the list holds."""
    while not time.sleep(0.01):
        yield encode(grey(level[0]))


@contextmanager
def streaming(jpegs_of_visit):
    """A Motion JPEG camera that sends its pictures all at once, and then stalls. Gives its address."""
    visits, over = itertools.count(), threading.Event()

    class Stream(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            with suppress(OSError):
                for jpeg in jpegs_of_visit(next(visits)):
                    head = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(jpeg)
                    self.wfile.write(head + jpeg + b"\r\n")
            over.wait()

    with ThreadingHTTPServer(("127.0.0.1", 0), Stream) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://me:secret@127.0.0.1:{server.server_port}/"
        finally:
            over.set()
            server.shutdown()


def test_a_stream_that_stalls_is_given_up_and_joined_again(monkeypatch):
    monkeypatch.setattr(camera_module, "RETRY_S", 0.1)
    monkeypatch.setattr(
        video,
        "STREAM_TIMEOUTS",
        [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, 5000, cv2.CAP_PROP_READ_TIMEOUT_MSEC, 500],
    )
    with (
        streaming(lambda visit: [encode(grey(200 if visit else 50))] * 300) as address,
        reading(opener_of(address)) as camera,
    ):
        until(lambda: camera.shot and camera.shot.frame.mean() > 150)
        assert "secret" not in camera.name


def test_a_frozen_picture_is_said_until_it_changes(monkeypatch):
    monkeypatch.setattr(camera_module, "FROZEN_S", 0.2)
    monkeypatch.setattr(camera_module, "RETRY_S", 0.05)
    level = [50]
    with streaming(lambda _: steadily(level)) as address, reading(opener_of(address)) as camera:
        until(lambda: "has frozen" in str(camera.problem))
        monkeypatch.setattr(camera_module, "FROZEN_S", 60)
        level[0] = 200
        until(lambda: camera.shot.frame.mean() > 150 and not camera.problem)


def test_a_stream_drops_the_pictures_that_come_too_soon_and_one_that_is_cut_off(monkeypatch):
    jpegs = [encode(grey(level)) for level in range(0, 250, 10)] * 12
    jpegs[1] = jpegs[1][:-40]
    with streaming(lambda _: jpegs) as address, closing(open_source(address)) as source:
        assert [source.read()[1].mean() for _ in range(2)] == [0, 20]
        grabbed = source._capture.get  # the camera's clock: thirty pictures a second
        start = grabbed(cv2.CAP_PROP_POS_FRAMES)
        source.least_gap_s = lambda: 1 / camera_module.MOST_FPS
        now = time.monotonic()
        clock = SimpleNamespace(monotonic=lambda: now + (grabbed(cv2.CAP_PROP_POS_FRAMES) - start) / 30)
        monkeypatch.setattr(video, "time", clock)
        assert np.diff([source.read()[1].mean() for _ in range(4)]).tolist() == [30] * 3


class Driver:
    """Thirty frames a second by a clock of its own, each holding its number."""

    def __init__(self, monkeypatch, damaged=()):
        self.count, self.damaged, self.unpacked, self.began = 0, damaged, [], time.monotonic()
        for module in (video, camera_module):
            monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=self.now, sleep=time.sleep))

    def now(self):
        return self.began + self.count / 30

    def get(self, _):
        return 0

    def grab(self):
        self.count += 1
        return True

    def retrieve(self):
        if self.count in self.damaged:
            return False, None
        self.unpacked.append(self.count)
        return True, grey(0)

    def gaps(self, camera, count):
        """Between the next frames that the camera unpacks."""
        before = len(self.unpacked)
        source = video.Capture("driver", self, "")
        camera._play(source, lambda: len(self.unpacked) <= before + count)
        return np.diff(self.unpacked[before:]).tolist()


def test_a_quiet_table_is_unpacked_seldom_until_it_is_woken_and_is_not_called_slow(monkeypatch):
    driver, camera = Driver(monkeypatch), camera_module.Camera()
    camera.quiet = True
    assert driver.gaps(camera, 25) == [10] * 25 and not camera.notes
    camera.wake()
    assert driver.gaps(camera, 12) == [3] * 9 + [10] * 3
    camera.quiet = False
    assert driver.gaps(camera, 3) == [3] * 3


def test_damaged_frames_on_a_quiet_table_are_made_up_for_at_once(monkeypatch):
    driver, camera = Driver(monkeypatch, damaged=range(11, 23)), camera_module.Camera()
    camera.quiet = True
    assert driver.gaps(camera, 2) == [22, 10]


def test_a_clip_of_a_quiet_table_has_every_frame(monkeypatch, tmp_path):
    driver, camera = Driver(monkeypatch), camera_module.Camera()
    camera.quiet = True
    driver.gaps(camera, 2)
    recorder = Recorder(tmp_path, camera, lambda: None)
    recorder.start()
    assert driver.gaps(camera, 5) == [3] * 5
    recorder.stop()
