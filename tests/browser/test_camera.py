import re

import cv2
from playwright.sync_api import expect

from assistant.geometry import Point
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import Toy, draw
from tests.scenes import SMALL

# Their bases are 22 mm across, so the gap is 10 inches.
TOYS = [Toy("sword", RED, Point(-138, 0), 20), Toy("bow", BLUE, Point(138, 0), 160)]
TEN_INCHES = re.compile(r"^(9\.[89]|10\.[012]) inches")


def filming(visit, tmp_path, picture):
    cv2.imwrite(str(tmp_path / "table.png"), picture)
    player = visit("none")
    player.set_up_to("camera")
    player.page.get_by_text("Other ways to play").click()
    player.page.get_by_label("Another source").fill(str(tmp_path / "table.png"))
    player.press("Use it")
    return player


def measured(player):
    expect(player.page.locator(".figure")).to_have_count(2)
    player.tap(*player.rings().values())
    return player.page.locator("h3.distance")


def by_markers(player):
    """They are found unasked, but these are smaller than those that it prints."""
    expect(player.page.locator(".label.length").first).to_be_attached()
    player.set_up_to("table")
    player.press("Markers")
    player.page.get_by_label("Black square (mm)").fill("80")
    player.press("Find the markers")
    player.set_up_to("game")


def type_sides(player, width_cm, depth_cm):
    player.press("Tape measure")
    player.page.get_by_label("First side").fill(f"{width_cm}")
    player.page.get_by_label("Second side").fill(f"{depth_cm}")
    player.page.locator("[name=unit]").select_option("cm")
    player.press("Tap the corners")


def test_calibrating_from_markers(visit, tmp_path):
    by_markers(player := filming(visit, tmp_path, draw(SMALL, TOYS)))
    expect(measured(player)).to_have_text(TEN_INCHES)


def test_calibrating_from_four_taps_with_the_lengths_swapped(visit, tmp_path):
    player = filming(visit, tmp_path, draw(SMALL, TOYS, ()))
    player.at_step("table")
    type_sides(player, 40, 70)
    for corner in ((-350, -200), (350, -200), (350, 200), (-350, 200)):
        player.page.mouse.click(*player.spot(*(SMALL.project([*corner, 0])[:2] + 0.5) / SMALL.size))
    lengths = player.page.locator(".label.length")
    expect(player.page.locator("dialog")).to_contain_text("the wrong way round")
    assert player.room.live.calibration is None
    player.press("Swap them", "dialog")
    expect(lengths).to_have_text(["70 cm (27.6 in)", "40 cm (15.7 in)"])
    expect(player.page.locator("dialog")).to_be_hidden()
    expect(measured(player)).to_have_text(TEN_INCHES)


def test_by_hand_on_a_phone_with_real_dice(visit):
    player = visit("none", size=(390, 800))
    page = player.page
    expect(page.locator("dialog")).to_be_hidden()
    player.add("Red", (0.3, 0.5))
    player.add("Blue", (0.45, 0.5))
    shapes = page.locator(".counter .shape").evaluate_all("all => all.map(shape => shape.getAttribute('d'))")
    assert len(set(shapes)) == 2  # so that colour is not the only cue
    player.set_up_to("sides")
    page.get_by_label("Name of side 1").fill("<b>Ann</b>")
    page.locator("#armies select").first.focus()
    player.idle()
    page.locator("#armies select").first.select_option("true")
    player.set_up_to("game")
    player.press("Start the battle")
    player.press("Ann</b> first")
    expect(page.locator("#prompt h2")).to_have_text("<b>Ann</b> moves")
    player.look_again()
    player.drag(player.spot(0.3, 0.5), player.spot(0.42, 0.5))
    for _ in range(3):
        player.go_on()
    expect(page.locator(".entry h3")).to_have_text("<b>Ann</b>, roll 1 die with ten sides")
    player.press("10", ".entry")
    expect(page.locator("#latest")).to_contain_text("rolled 10 against")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
