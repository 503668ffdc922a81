import logging
import threading
from contextlib import ExitStack
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from assistant.cli import serving
from assistant.web import create_app
from assistant.web.guards import Lan
from tests.browser.fake_camera import QUIET
from tests.browser.player import Player
from tests.tools import chromium

PHONES_SEE = "laptop.test"


@pytest.fixture(scope="package")
def driver():
    """Playwright itself, of which a process can have only one."""
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(driver):
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    return driver.chromium.launch(
        executable_path=chromium(), args=[*QUIET, f"--host-resolver-rules=MAP {PHONES_SEE} 127.0.0.1"]
    )


@pytest.fixture
def visit(browser, detector, tmp_path):
    """Serves the practice table, or a real one through `camera`, with seeded dice, and opens the page."""
    errors = []

    def start(camera=None, size=(1366, 768), seed=1):
        if camera:
            room = serving.real_room(tmp_path / "data", detector, camera, Random(seed))
        else:
            room = serving.practice_room(tmp_path / "data", detector, Random(seed))
        stack.enter_context(serving.running(room))
        lan = Lan(("http://192.168.1.9:8077/",))
        server = make_server("127.0.0.1", 0, create_app(room, lan), threaded=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        stack.callback(server.server_close)
        stack.callback(server.shutdown)
        address = f"http://127.0.0.1:{server.port}/"

        def join(path="", size=(390, 800), role=None):
            """A phone is told apart from the laptop by the name that it asks for."""
            page = stack.enter_context(browser.new_page(viewport={"width": size[0], "height": size[1]}))
            page.on("pageerror", lambda error: errors.append(str(error)))
            page.on("console", lambda line: errors.append(line.text) if line.type == "warning" else None)
            page.on("request", lambda asked: f":{server.port}/" in asked.url or errors.append(asked.url))
            page.goto(lan.link(address.replace("127.0.0.1", PHONES_SEE), role) if role else address + path)
            return Player(page)

        player = join(size=size)
        player.join = join
        return player

    with ExitStack() as stack:
        yield start
        assert not errors
