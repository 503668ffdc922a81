"""Choosing the tower and the strip in the page, and what is remembered of them."""

import threading
from contextlib import ExitStack, closing, contextmanager
from random import Random

import pytest

from assistant.cli import rooms
from assistant.devices.addresses import Choice
from assistant.devices.virtual import VirtualBoard
from assistant.game.settings import SettingsFile
from assistant.web import create_app
from tests.devices.usb import CH340, UNO, Usb
from tests.devices.wled import DdpReceiver, SerialWled
from tests.game.playing import do, melee, state
from tests.test_formats import V1
from tests.tools import until
from tests.web.test_access import joined

OFF = (0, 0, 0)


class Page:
    def __init__(self, room, attack):
        self.room, self.attack, self.client = room, attack, create_app(room).test_client()

    def __getitem__(self, part):
        return self.client.get("/api/pulse").json["rolling"]["devices"][part]

    def refusal(self, path, **body):
        answer = self.client.post(f"/api/devices/{path}", json=body)
        return answer.json["error"] if answer.status_code == 400 else answer.status_code

    def ask(self, path, **body):
        assert self.refusal(path, **body) == 200


@pytest.fixture
def evening(detector, tmp_path):
    """One run of the program, with only its devices running."""

    @contextmanager
    def run(tower=None, leds=None, led_count=None):
        room, stop = rooms.real_room(tmp_path, detector, "none", Random(0)), threading.Event()
        room.accessories.override(tower, leds, led_count)
        # Until a game has started, the strip is dark.
        attack = None if state(room.session).started else melee(room.session, real_dice=(0,))
        with closing(room.session), ExitStack() as stack:
            for loop in room.accessories.loops():
                thread = threading.Thread(target=loop, args=(stop,))
                thread.start()
                stack.callback(thread.join)
            stack.callback(stop.set)
            yield Page(room, attack)

    return run


@pytest.fixture
def usb(monkeypatch):
    return Usb(monkeypatch)


@pytest.fixture
def wled():
    with closing(DdpReceiver(300)) as wled:
        yield wled


def lit(leds):
    return sum(map(any, leds or []))


def test_old_settings_open_no_device_and_neither_does_listing_ports(evening, usb, tmp_path):
    (tmp_path / "settings.json").write_bytes((V1 / "settings.json").read_bytes().replace(b"webcam", b"x"))
    printer = usb.plug("COM5", CH340, "1-1", SerialWled())
    usb.plug("COM1", (None, None, None), None, SerialWled())
    with evening() as page:
        listed = page.client.get("/api/devices/ports").json
        assert [(port["name"], port["kind"]) for port in listed] == [
            ("COM5", "CH340"),
            ("COM1", "USB Serial"),
        ]
        assert page["tower"]["address"] == page["strip"]["address"] == "none"
        assert not (page.room.accessories.connections.links or printer.opened)


def test_a_tower_is_used_at_once_and_found_next_time_under_another_name(evening, usb, tmp_path):
    drops = []
    board = usb.plug("COM3", UNO, "1-1", VirtualBoard(lambda: not drops.append(1), leds=144))
    with evening() as page:
        page.ask("tower", address="COM3")
        until(lambda: page["tower"]["gate"] and lit(board.leds))
        assert (page["strip"]["address"], page["strip"]["leds"]) == ("tower", 144)
        do(page.room.session, page.attack)
        assert "Finish that roll" in page.refusal("test/tower")
        page.ask("angles", closed=10, open=90)
        until(lambda: page.room.accessories.tower.board.angles == (10, 90))
        assert not drops
        board.press()
        until(lambda: drops)
    board.reset()
    usb.plug("COM7", UNO, "1-4", board)
    stranger = usb.plug("COM3", CH340, "1-2", SerialWled())
    with evening() as page:
        until(lambda: page["tower"]["found"].startswith("COM7: a gate"))
        until(lambda: SettingsFile(tmp_path / "settings.json").now.tower.socket == "1-4")
        assert page["tower"]["angles"] == [10, 90] and not stranger.opened
        usb.unplug(board)
        until(lambda: any("Dice tower: COM7" in fault for fault in page["faults"]))
    with evening() as page:  # it stays in its box
        until(lambda: page["tower"]["problem"] == "COM7 is not plugged in")
        assert not page["faults"]


def test_letting_a_tower_go_is_no_press_of_its_button(evening, usb, monkeypatch):
    board, presses = usb.plug("COM3", UNO, "1-1", VirtualBoard(lambda: True)), []
    with evening(tower="COM3") as page:
        accessories = page.room.accessories
        monkeypatch.setattr(accessories, "press", lambda: presses.append(state(page.room.session)))
        until(lambda: lit(board.leds))
        board.press()
        until(lambda: presses)
        page.ask("tower", address="none")
        until(lambda: not usb.held)
        accessories.step(0)
        assert len(presses) == 1 and page.refusal("test/tower") == "There is no dice tower."


def test_flags_win_for_one_run(evening, wled):
    with evening() as page:
        page.ask("strip", address=wled.address)
        page.ask("leds", count=200)
        until(lambda: lit(wled.leds) == 200)
    assert not lit(wled.leds)
    with closing(DdpReceiver(300)) as other, evening(leds=other.address, led_count=300):
        heard = len(wled.packets)
        until(lambda: lit(other.leds) == 300)
    with evening(leds="none") as page:
        assert page["strip"]["address"] == "none"
    assert not lit(wled.leds) and len(wled.packets) == heard
    with evening(led_count=50):
        until(lambda: lit(wled.leds) == 50)
    with evening() as page:
        until(lambda: lit(wled.leds) == 200)
        page.ask("strip", address="none")
        until(lambda: not lit(wled.leds))


def test_one_board_that_is_chosen_for_both_is_opened_once(evening, usb):
    board = usb.plug("COM3", UNO, "1-1", VirtualBoard(lambda: True))
    with evening() as page:
        page.ask("strip", address="COM3")
        until(lambda: lit(board.leds))
        page.ask("tower", address="COM3")
        until(lambda: page["tower"]["gate"] and page.room.settings.now.strip == Choice("tower"))
        assert page["strip"]["found"] and len(usb.held) == 1
        page.ask("strip", address="none")
        until(lambda: not lit(board.leds))


def test_a_mistake_changes_nothing(evening, wled):
    with evening() as page:
        page.ask("strip", address=wled.address)
        before = page.room.settings.now
        assert "neither a serial port" in page.refusal("strip", address="my strip")
        assert "from 1 to 300" in page.refusal("leds", count=301)
        assert "closed" in page.refusal("angles", closed=181, open=0)
        assert "No tower" in page.refusal("angles", closed=0, open=90)
        assert page.room.settings.now == before and page["strip"]["address"] == wled.address


def test_only_the_laptop_sees_or_chooses_devices(app, lan, room, wled):
    room.accessories.choose("strip", wled.address)
    player = joined(app, lan, "player")
    assert player("GET", "/api/pulse").json["rolling"]["devices"] is None
    assert player("GET", "/api/devices/ports").status_code == 403
    for path in ("tower", "strip", "leds", "angles", "test/tower", "test/strip"):
        assert player("POST", f"/api/devices/{path}", json={}).status_code == 403
