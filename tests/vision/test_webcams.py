"""The enumerator and OpenCV's list of drivers are always the real ones. Only the device is made up."""

import os
import platform
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from assistant.errors import UserError
from assistant.vision.capture import camera as camera_module
from assistant.vision.capture import macos, webcams
from assistant.vision.capture.sources import open_source, open_webcam_named, opener_of
from tests.tools import c_compiler, until
from tests.vision.cameras import reading

linux = pytest.mark.skipif(sys.platform != "linux", reason="the made-up devices are Linux's")

USE_IT = """
import glob
import cv2
from assistant.vision.capture import sources, webcams

webcams.FOCUS_FRAMES = 3
glob.glob = lambda _pattern: ["/dev/video63"]
(listed,) = webcams.webcams()
for opener in (
    sources.opener_of(str(listed.index)),
    sources.opener_of("/dev/video63"),
    lambda: sources.open_webcam_named(listed.name),
):
    source = opener()
    focus = source._capture.get(cv2.CAP_PROP_AUTOFOCUS)
    for _ in range(webcams.FOCUS_FRAMES + 1):
        frame = source.read()[1]
    print(source.name, source.format, frame[0, 0, 0], focus, source._capture.get(cv2.CAP_PROP_AUTOFOCUS))
    source.close()
"""


def test_the_installed_opencv_has_the_driver_that_we_ask_for():
    assert webcams.backend() in cv2.videoio_registry.getCameraBackends()


@pytest.fixture
def with_webcam(tmp_path):
    """An environment in which /dev/video63 is a webcam."""
    source = Path(__file__).with_name("webcam.c")
    subprocess.run([c_compiler(), "-shared", "-fPIC", "-w", source, "-o", tmp_path / "webcam.so"], check=True)
    cv2.imwrite(str(tmp_path / "frame.jpg"), np.full((1080, 1920, 3), 120, np.uint8))
    return os.environ | {
        "LD_PRELOAD": str(tmp_path / "webcam.so"),
        "WEBCAM_JPEG": str(tmp_path / "frame.jpg"),
    }


@linux
@pytest.mark.long
@pytest.mark.parametrize("how", ["SIGHUP", "SIGTERM"], ids=["its terminal is closed", "it is killed"])
@pytest.mark.parametrize(
    "words", ["play --no-browser --port 0 --data-dir . --camera", "watch --marker-mm 50"]
)
def test_autofocus_is_given_back_however_a_command_is_stopped(words, how, with_webcam, tmp_path):
    command = [sys.executable, "-m", "assistant", *words.split(), "/dev/video63"]
    heed = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)  # even if the tests are run under nohup
    with subprocess.Popen(
        command, env=with_webcam, cwd=tmp_path, stderr=subprocess.PIPE, text=True, preexec_fn=heed
    ) as running:
        assert "autofocus 0\n" in running.stderr
        for _ in range(2 if how == "SIGHUP" else 1):
            running.send_signal(signal.Signals[how])
            time.sleep(0.01)
        said = running.stderr.read()
    assert "autofocus 1" in said and "Traceback" not in said


@linux
def test_a_webcam_opens_by_number_path_and_name_through_opencvs_own_driver(with_webcam):
    done = subprocess.run([sys.executable, "-c", USE_IT], env=with_webcam, capture_output=True, text=True)
    assert done.stdout.splitlines() == ["video63 MJPG 120 1.0 0.0"] * 3, done.stderr


@pytest.fixture
def plug_in(monkeypatch):
    """Makes the real enumerator list cameras, given as names by number. No such device exists."""
    from cv2_enumerate_cameras import linux_backend

    def plug_in(names):
        def name_in(path):
            return names[int(Path(path).parent.name.removeprefix("video"))]

        paths = SimpleNamespace(
            basename=os.path.basename, join=os.path.join, exists=lambda path: path.endswith("/name")
        )
        found = SimpleNamespace(glob=lambda _pattern: [f"/dev/video{number}" for number in names])
        monkeypatch.setattr(linux_backend, "glob", found)
        monkeypatch.setattr(linux_backend, "os", SimpleNamespace(path=paths))
        monkeypatch.setattr(linux_backend, "read_line", name_in)

    return plug_in


@linux
def test_a_camera_that_is_listed_and_will_not_open_is_named_and_the_browser_offered(plug_in):
    plug_in({61: "Overhead"})
    with pytest.raises(UserError, match=r"camera 61 \(Overhead\) is busy.*through the browser"):
        open_source("61")
    with pytest.raises(UserError, match="Laptop is not plugged in"):
        open_webcam_named("Laptop")


@linux
def test_a_webcam_is_sought_again_by_name_under_a_new_number(plug_in):
    plug_in({60: "Laptop", 61: "Overhead"})
    opener = opener_of("61")
    plug_in({61: "Laptop", 62: "Overhead"})
    with pytest.raises(UserError, match=r"camera 62 \(Overhead\)"):
        opener()


def test_a_driver_that_opencv_lacks_is_never_asked_for(monkeypatch):
    monkeypatch.setitem(webcams.BACKENDS, platform.system(), cv2.CAP_GSTREAMER)
    assert webcams.webcams() == []
    with pytest.raises(UserError, match="this OpenCV has no driver for webcams"):
        open_source("63")


def test_an_enumerator_that_cannot_be_imported_lists_nothing(monkeypatch):
    monkeypatch.setitem(sys.modules, "cv2_enumerate_cameras", None)
    assert webcams.webcams() == []


class DirectShow:
    """Behaves as OpenCV's cap_dshow.cpp is written."""

    def __init__(self):
        self.focus, self.stalled, self.released, self.has_mjpg = 1, False, False, True
        self.format = self.raw = cv2.VideoWriter.fourcc(*"YUY2")

    def get(self, setting):
        return {cv2.CAP_PROP_AUTOFOCUS: self.focus, cv2.CAP_PROP_FOURCC: self.format}.get(setting, 0)

    def set(self, setting, value):
        if setting == cv2.CAP_PROP_AUTOFOCUS:
            self.focus = 1 if value else 2
        else:
            self.format = value if setting == cv2.CAP_PROP_FOURCC and self.has_mjpg else self.raw
        return True

    def grab(self):
        return True

    def retrieve(self):
        return not self.stalled, np.zeros((48, 64, 3), np.uint8)

    def release(self):
        self.released = True


@pytest.fixture
def directshow(monkeypatch):
    device = DirectShow()
    monkeypatch.setattr(cv2, "VideoCapture", lambda _index, _driver: device)
    monkeypatch.setattr(macos, "ask_for_camera", lambda: None)
    return device


def test_directshow_keeps_mjpg_and_a_stall_gives_no_frame(directshow):
    with closing(open_source("63")) as source:
        assert source.format == "MJPG" and source.read()
        directshow.stalled = True
        assert source.read() is None


def test_a_camera_that_opens_and_gives_nothing_is_let_go(directshow):
    directshow.stalled = True
    with pytest.raises(UserError, match="busy"):
        open_source("63")
    assert directshow.released


@pytest.mark.parametrize("focus", [1, 2], ids=["automatic", "manual"])
def test_directshows_focus_is_held_and_then_left_as_it_was_found(directshow, focus):
    directshow.focus = focus
    with closing(open_source("63")) as source:
        for _ in range(webcams.FOCUS_FRAMES + 1):
            source.read()
        assert directshow.focus == 2
    assert directshow.focus == focus


def test_a_slow_webcam_that_did_not_give_the_format_asked_for_is_said(directshow, monkeypatch):
    monkeypatch.setattr(camera_module, "SLOWEST_FPS", 1e9)
    directshow.has_mjpg = False
    with reading(opener_of("63")) as camera:
        assert "sends YUY2 where MJPG was asked for" in str(until(lambda: camera.notes)[0])


@pytest.mark.parametrize("allowed", [True, False])
def test_on_macos_the_answer_to_the_systems_question_is_waited_for(allowed, monkeypatch):
    status, handlers = [macos.NOT_ASKED], []

    def turn_run_loop(_until):
        status[0] = macos.ALLOWED if allowed else 2
        handlers.pop()(allowed)

    device = SimpleNamespace(
        authorizationStatusForMediaType_=lambda _kind: status[0],
        requestAccessForMediaType_completionHandler_=lambda _kind, handler: handlers.append(handler),
    )
    loop = SimpleNamespace(currentRunLoop=lambda: SimpleNamespace(runUntilDate_=turn_run_loop))
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setitem(
        sys.modules, "AVFoundation", SimpleNamespace(AVCaptureDevice=device, AVMediaTypeVideo="vide")
    )
    monkeypatch.setitem(
        sys.modules, "Foundation", SimpleNamespace(NSRunLoop=loop, NSDate=SimpleNamespace(date=float))
    )
    if allowed:
        macos.ask_for_camera()
    else:
        with pytest.raises(UserError, match="Privacy & Security"):
            macos.ask_for_camera()
    assert status != [macos.NOT_ASKED]
