"""Hills, a sheet of paper and a camera that has moved, as players meet them."""

import re

import cv2
import numpy as np
from playwright.sync_api import expect

from assistant.geometry import Point
from assistant.practice.blocks import TERRAIN, Block
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import MARKERS, Toy, draw, lay_marker
from assistant.scenes.view import View
from tests.browser.test_camera import by_markers
from tests.scenes import with_sheet
from tests.tools import until

VIEW = View((1600, 900), 1100, 28)
BOOK = Block(Point(-170, -40), (170, 190), 60)
# Their bases are 22 mm across, so the units are 5 inches apart. Taken for flat, that would be about 5.3.
ARMIES = [Toy("sword", RED, Point(-125, 38 * n - 78), 20) for n in range(3)]
ARMIES += [Toy("sword", BLUE, Point(24, 38 * n - 78), 160) for n in range(3)]


class Pictures:
    """A folder as the camera, which shows the newest picture in it."""

    def __init__(self, folder):
        self.folder, self._count = folder, 0
        folder.mkdir()

    def show(self, picture):
        self._count += 1
        cv2.imwrite(str(draft := self.folder.parent / "draft.png"), picture)
        draft.rename(self.folder / f"{self._count:02}.png")


def tap(player, x, y, height=0):
    player.page.mouse.click(*player.spot(*(VIEW.project([x, y, height])[:2] + 0.5) / VIEW.size))


def gap(player):
    player.tap(*(next(iter(player.rings(side).values())) for side in ("Red", "Blue")))
    return player.page.locator("#chosen h3")


def test_yazan_with_a_unit_on_a_book_from_a_sheet_of_paper_to_the_extra_dice(visit, tmp_path):
    (camera := Pictures(tmp_path / "camera")).show(
        with_sheet(draw(VIEW, [], ()), VIEW, (-30, 0), (297, 210), 8)
    )
    player = visit(str(camera.folder))
    page = player.page
    player.at_step("table")
    player.press("A4")
    expect(page.locator("#overlay.cornering")).to_have_count(1)
    tap(player, -30, 0)
    expect(page.locator(".label.length")).to_have_count(2)
    player.new_game("yazan")

    camera.show(draw(VIEW, ARMIES, (), (BOOK,)))
    expect(page.locator(".figure")).to_have_count(6)
    expect(page.locator(".alert.question")).to_contain_text("3 figures are on something raised")
    expect(gap(player)).to_have_text("Not measured")
    player.look_again()
    player.press("Yes, it is a hill")
    page.get_by_label("Height above the table").fill("6")
    page.locator("[name=unit]").select_option("cm")
    player.press("Use this height", "dialog")
    expect(page.locator(".terrain.hill")).to_have_count(1)
    expect(page.locator(".alert.question")).to_have_count(0)
    expect(gap(player)).to_have_text(re.compile(r"^(4\.9|5\.[01]) inches"))
    player.look_again()

    player.press("Start the battle")
    player.press("Red first")
    expect(page.locator("#plan .terms")).to_contain_text("3 dice need 4")
    player.look_again()
    player.press("End turn")
    expect(page.locator("#plan .terms")).to_contain_text("3 dice need 5")
    player.tap(next(iter(player.rings("Blue").values())))
    expect(page.locator("#chosen")).to_contain_text("defenders first, 5 dice need 6")
    player.press("Charge!", "#chosen")
    expect(page.locator("#latest")).to_contain_text("2 extra for higher ground")


def test_a_tap_and_a_marker_give_a_height_once_the_cameras_own_is_known(visit, tmp_path):
    view, camera = View(VIEW.size, 1100, 0), Pictures(tmp_path / "camera")
    camera.show(draw(view, [], MARKERS, (BOOK,)))
    player = visit(str(camera.folder), size=(390, 800))
    page = player.page
    by_markers(player)
    expect(page.locator("#alerts")).to_contain_text("Can toys stand on it?")
    player.use_tool("+ hill")
    page.mouse.click(*player.spot(*view.project([*BOOK.middle, 60])[:2] / view.size))
    page.get_by_label("Height of the lens").fill("126.5")
    page.locator("[name=unit]").select_option("cm")
    player.press("Use it", "dialog")
    player.press("Measure it", "dialog")
    expect(page.locator("#dialog-error")).to_contain_text("Lay a marker")
    lay_marker(marked := draw(view, [], MARKERS[:3], (BOOK,)), view, 3, *BOOK.middle, 10, 60)
    camera.show(marked)
    until(lambda: np.array_equal(player.room.live.camera.shot.frame, marked))
    player.press("Measure it", "dialog")
    expect(page.locator(".terrain.hill")).to_have_count(1)
    assert abs(player.room.session.now.state.terrain[0].height - 60) < 3


def test_a_camera_that_cannot_be_followed_stops_measuring_until_the_players_say_it_has_not_moved(
    visit, tmp_path
):
    (camera := Pictures(tmp_path / "camera")).show(draw(VIEW, ARMIES))
    player = visit(str(camera.folder))
    page = player.page
    by_markers(player)
    expect(page.locator(".figure")).to_have_count(6)
    cloth = np.random.default_rng(0).integers(90, 220, (45, 80, 3), np.uint8)
    camera.show(cv2.resize(cloth, VIEW.size, interpolation=cv2.INTER_NEAREST))
    expect(page.locator("#status")).to_contain_text("measuring has stopped")
    expect(page.locator("#overlay.plan")).to_have_count(1)
    player.press("It has not moved", "#status")
    expect(page.locator("[data-status=settled]")).to_have_count(1)
    expect(page.locator("#overlay.plan")).to_have_count(0)


def test_the_practice_table_has_its_hill_and_wall_and_a_toy_can_be_put_on_the_hill(visit):
    player, hill = visit(), TERRAIN[0]
    expect(player.page.locator(".figure")).to_have_count(10)
    expect(player.page.locator(".terrain.hill, .terrain.obstacle")).to_have_count(2)
    top = player.spot(*View().project([*hill.middle, hill.height])[:2] / View().size)
    player.drag(next(iter(player.rings("Red").values())), top)
    until(
        lambda: any(toy.look.height == hill.height for toy in player.room.session.now.situation.toys.values())
    )
    expect(player.page.locator(".alert.question")).to_have_count(0)
