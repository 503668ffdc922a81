"""Choosing and testing the tower and the strip in the page."""

from contextlib import closing

from playwright.sync_api import expect

from assistant.devices.virtual import VirtualBoard
from tests.devices.usb import UNO, Usb
from tests.devices.wled import DdpReceiver
from tests.tools import until


def unfold(player, name):
    player.page.locator("#dialog summary", has_text=name).click()


def test_a_tower_is_plugged_in_and_a_wled_strip_is_typed(visit, monkeypatch):
    usb, player = Usb(monkeypatch), visit(camera="none")
    page = player.page
    player.press("Dice", "nav")
    unfold(player, "Dice tower")
    usb.plug("COM3", UNO, "1-1", VirtualBoard(lambda: True))
    page.get_by_label("The tower is on").select_option(label="COM3 (Arduino)")
    page.get_by_label("Gate open: 140°").fill("100")
    expect(page.locator("#tower-connection")).to_contain_text("dice fell")
    assert player.room.accessories.tower.board.angles == (40, 100)

    page.keyboard.press("Escape")
    player.press("Lights", "nav")
    unfold(player, "LED strip")
    page.get_by_label("The strip is on").select_option(label="Wi-Fi (WLED)…")
    page.get_by_label("WLED's address").fill("my strip")
    player.press("Connect", "#strip-connection")
    expect(page.locator("#dialog-error")).to_contain_text("neither a serial port")
    with closing(DdpReceiver(300)) as wled:
        page.get_by_label("WLED's address").fill(wled.address)
        player.press("Connect", "#strip-connection")
        page.get_by_label("How many LEDs").fill("300")
        page.keyboard.press("Enter")
        expect(page.locator("#strip-connection")).to_contain_text("300 LEDs")
        player.press("Test the strip", "#strip-connection")
        until(lambda: wled.leds and [(50, 0, 0)] * 300 in wled.frames)
    page.keyboard.press("Escape")
    expect(page.locator(".trouble")).to_contain_text(f"LED strip: {wled.address} refuses")


def test_the_practice_tables_own_board_is_tested(visit):
    player = visit()
    player.press("Dice", "nav")
    unfold(player, "Dice tower")
    player.press("Test the tower", "#tower-connection")
    expect(player.page.locator("#tower-connection")).to_contain_text("The gate opened and shut.")
    player.page.keyboard.press("Escape")
    player.press("Lights", "nav")
    unfold(player, "LED strip")
    player.press("Test the strip", "#strip-connection")
    until(lambda: set(player.room.board.leds) == {(0, 50, 0)})
