"""From Chromium's camera to a measured table, through the servers that players use."""

import re
from contextlib import ExitStack, closing, contextmanager

import numpy as np
import pytest
from playwright.sync_api import expect

from assistant.cli import rooms
from assistant.cli.network import listen
from assistant.cli.servers import serving
from assistant.cli.serving import Venue
from assistant.practice.scene import draw
from tests.browser.fake_camera import browser_filming, write_clip
from tests.browser.player import Player
from tests.browser.test_camera import TEN_INCHES, TOYS, by_markers, measured
from tests.network import lan_addresses
from tests.scenes import SMALL
from tests.tools import until

# Headless Chromium has no screen to keep awake.
NOTE_WAKE_LOCK = """navigator.wakeLock.request = async (kind) => {
    window.awake = kind;
    return { release: () => (window.awake = "") };
}"""


@pytest.fixture(scope="module")
def filming(driver, tmp_path_factory):
    clip = write_clip(tmp_path_factory.mktemp("camera") / "table.mjpeg", [(draw(SMALL, TOYS), 0.2)])
    with browser_filming(driver, clip) as browser:
        yield browser


@pytest.fixture
def open_page(filming):
    errors = []

    def open_page(address):
        page = stack.enter_context(filming.new_page(ignore_https_errors=True))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(address)
        return page

    with ExitStack() as stack:
        yield open_page
    assert not errors


def test_a_camera_of_four_by_three_is_not_cropped(driver, detector, tmp_path):
    clip = write_clip(tmp_path / "square.mjpeg", [(np.full((1440, 1920, 3), 128, np.uint8), 0.1)])
    with browser_filming(driver, clip) as browser, table(tmp_path, detector) as (room, port):
        (page := browser.new_page()).goto(f"http://127.0.0.1:{port}/")
        page.get_by_role("button", name=re.compile("browser's camera|^Browser: ")).first.click()
        assert until(lambda: room.live.camera.shot).frame.shape == (1440, 1920, 3)


@contextmanager
def table(folder, detector, port=0):
    with listen(port) as listener:
        port = listener.getsockname()[1]
        with closing(Venue(rooms.USUAL, folder, detector, "real", port, lan_addresses)) as venue:
            venue.room.settings.change(moves_on=False, played=True)
            venue.invite(True)
            with serving(venue, [listener]):
                yield venue.room, port


def test_the_laptops_browser_is_the_camera_through_a_reload_and_a_restart(open_page, detector, tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 1, "webcam": "Overhead"}')
    with table(tmp_path, detector) as (room, port):
        player = Player(page := open_page(f"http://127.0.0.1:{port}/"))
        expect(page.locator("#set-up .alert")).to_contain_text("Overhead is not plugged in")
        player.press("Use this browser's camera", "#actions")
        by_markers(player)
        expect(measured(player)).to_have_text(TEN_INCHES)
        assert room.live.camera.shot.frame.shape[1::-1] == SMALL.size
        with page.expect_response("**/api/sender/start"):
            page.reload()
        number = room.live.camera.shot.number
        until(lambda: room.live.camera.shot.number > number + 2)
    expect(page.locator("#status")).to_contain_text("The referee has stopped")
    with table(tmp_path, detector, port):
        expect(page.locator(".pill")).to_have_text("Settled")
        assert not (tmp_path / "clips").exists()

        player.press("Camera", "nav")
        player.press("Start recording", "dialog")
        player.press("Close", "dialog")
        expect(page.locator("#recording")).to_contain_text("Recording")
        player.press("Stop", "#recording")
        expect(page.locator("#recording")).to_be_hidden()
        player.press("Camera", "nav")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download").click()
        assert download.value.path().read_bytes().startswith(b"PK")
        page.once("dialog", lambda question: question.accept())
        player.press("Delete", "#clips")
        expect(page.locator(".clip")).to_have_count(0)


def test_a_phone_scans_the_code_and_is_the_camera(open_page, detector, tmp_path):
    with table(tmp_path, detector) as (_, port):
        laptop = Player(open_page(f"http://127.0.0.1:{port}/"))
        laptop.page.get_by_text("Use a phone on a stand").click()
        link = laptop.page.locator(".code img").get_attribute("alt").split()[-1]
        assert link.startswith("https://")
        phone = open_page(link.partition("#")[0] + "#old")
        expect(phone.locator("#advice")).to_contain_text("Scan the code")
        phone.add_init_script(NOTE_WAKE_LOCK)
        phone.goto(link)
        expect(phone.locator("#state")).to_have_text("Sending to the table")
        assert phone.evaluate("window.awake") == "screen"
        by_markers(laptop)
        expect(measured(laptop)).to_have_text(TEN_INCHES)

        phone.get_by_role("button", name="Stop").click()
        expect(laptop.page.locator("#status")).to_contain_text("No pictures are coming from the phone")
        assert phone.evaluate("window.awake") == ""
        phone.get_by_role("button", name="Start the camera").click()
        expect(laptop.page.locator(".pill")).to_have_text("Settled")
        laptop.press("Camera", "nav")
        laptop.press("Play without a camera", "dialog")
        expect(phone.locator("#advice")).to_contain_text("using another camera")

        phone.get_by_role("button", name="Start the camera").click()
        expect(phone.locator("#state")).to_have_text("Sending to the table")
        track = phone.evaluate_handle("document.querySelector('video').srcObject.getTracks()[0]")
        laptop.page.keyboard.press("Escape")
        laptop.press("Quit", "#screen")
        laptop.press("Quit", "dialog")
        expect(phone.locator("#advice")).to_have_text("The referee has stopped")
        assert track.evaluate("(track) => track.readyState") == "ended"
