"""A Chromium whose camera plays a clip of our own, round and round."""

import math
from contextlib import closing, contextmanager
from unittest.mock import patch

from assistant.vision.capture.pictures import encode
from tests.tools import chromium

CLIP_FPS = 30  # a .mjpeg file holds no times, and Chromium plays it at this rate
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def write_clip(path, scenes):
    """`scenes` are pairs of a picture and how many seconds it is shown. `path` must end in .mjpeg."""
    with path.open("wb") as clip:
        for picture, seconds in scenes:
            clip.write(encode(picture) * max(1, round(seconds * CLIP_FPS)))
    return path


@contextmanager
def browser_filming(playwright, clip):
    """The camera is allowed without a question, and is named after the clip. It plays from its start whenever
    a page opens it."""
    camera = [
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-video-capture={clip}",
    ]
    with (
        # A clip has no sensor's noise, so in a slow run it would be taken for a camera that has frozen.
        patch("assistant.vision.capture.camera.FROZEN_S", math.inf),
        closing(playwright.chromium.launch(executable_path=chromium(), args=[*QUIET, *camera])) as browser,
    ):
        yield browser
