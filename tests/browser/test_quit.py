"""Quit, in the page of a real command."""

import re
import subprocess
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.screens import serious
from tests.devices.wled import DdpReceiver
from tests.tools import until
from tests.vision.test_webcams import with_webcam  # noqa: F401 (a fixture)


@pytest.mark.skipif(sys.platform != "linux", reason="the made-up webcam is Linux's")
def test_quit_asks_and_then_lets_go_of_the_camera_and_the_strip(browser, with_webcam, tmp_path):  # noqa: F811
    command = [
        sys.executable,
        "-m",
        "assistant",
        "play",
        "--no-browser",
        "--port",
        "0",
        "--data-dir",
        tmp_path,
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with closing(DdpReceiver(10)) as strip, browser.new_context() as tabs:
        command += ["--camera", "/dev/video63", "--leds", strip.address, "--led-count", "10"]
        with subprocess.Popen(command, env=with_webcam, **pipes) as referee:
            try:
                address = re.search(r"http\S+", referee.stdout.readline())[0]
                for page in (tabs.new_page(), tabs.new_page()):
                    page.goto(address)
                player = Player(page)
                player.press("Quit", "#screen")
                assert not serious(page)
                player.press("Play on", "dialog")
                assert page.request.post(f"{page.url}api/devices/test/strip", data={}).ok
                until(lambda: strip.leds and any(map(any, strip.leds)))
                player.press("Quit", "#screen")
                player.press("Quit", "dialog")
                for tab in tabs.pages:
                    expect(tab.get_by_role("heading")).to_have_text("The referee has stopped")
                said = referee.communicate(timeout=60)[1]
            finally:
                referee.kill()
        assert referee.returncode == 0 and "Traceback" not in said
        assert re.findall(r"autofocus \d", said)[-1] == "autofocus 1"
        assert not any(map(any, strip.leds))
