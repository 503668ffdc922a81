"""Phones, the big screen, speech, the keyboard, real dice, and what is kept of a game."""

import re

import cv2
import pytest
from playwright.sync_api import expect

from assistant.geometry import Point
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import Toy, draw
from assistant.scenes.view import View
from tests.browser.ears import VOICE
from tests.browser.screens import serious
from tests.browser.visits import wait_until_set_out
from tests.tools import until

FOCUSED_ON = "name => (document.activeElement.ariaLabel ?? document.activeElement.innerText).startsWith(name)"
TOYS = {"yazan": 14}  # which has units
PAINTED = "() => document.querySelector('#picture').getContext('2d').getImageData(99, 99, 1, 1).data[3] > 0"


def practice(visit, game=None, **options):
    player = visit(**options)
    expect(player.page.locator(".figure")).to_have_count(10)
    if game:
        player.new_game(game)
        wait_until_set_out(player.room.live)
        expect(player.page.locator(".figure")).to_have_count(TOYS.get(game, 10))
    return player


@pytest.mark.parametrize(("game", "taps"), [(None, 2), ("monkey", 4), ("yazan", 4)])
def test_the_first_roll_takes_few_taps_and_is_spoken_and_a_rematch_takes_two(game, taps, visit):
    player = visit(script=f"{VOICE} window.taps = 0; addEventListener('click', () => taps++);")
    page = player.page
    if game:
        player.new_game(game)
    expect(page.locator(".figure")).to_have_count(toys := TOYS.get(game, 10))
    player.go_on()
    _, dice = player.banner_after(player.go_on)
    assert dice >= 2 and page.evaluate("taps") == taps
    page.wait_for_function("() => spoken.some((line) => /^(Red|Blue) goes first/.test(line))")

    player.press("Games", "nav")
    player.press("A draw", "dialog")
    player.go_on()
    player.go_on()
    assert player.headline in ("Who goes first?", "Everyone rolls") and len(player.rings()) == toys


@pytest.mark.parametrize("size", [(1366, 768), (390, 800)])
def test_axe_finds_nothing_serious(size, visit):
    player = practice(visit, "yazan", size=size)
    page = player.page
    page.emulate_media(reduced_motion="reduce")
    player.tap(next(iter(player.rings().values())))
    player.press("Cavalry")
    assert not serious(page)
    player.go_on()
    player.press("Red first")
    for menu in ("Rules", "Camera", "Games", "Dice", "Options", "Share"):
        player.press(menu, "nav")
        expect(page.locator("dialog")).to_be_visible()
        assert not serious(page)
        player.press("Close", "dialog")
    player.tap(*list(player.rings().values())[:2])
    assert not serious(page) and page.evaluate("document.documentElement.scrollWidth") <= size[0]
    big_screen = player.join("projector", (1920, 1080)).page
    expect(big_screen.locator("#prompt h2")).to_have_text("Red's turn")
    assert not serious(big_screen)


def test_measuring_by_keyboard_alone(visit):
    player = visit("none")
    page, keys = player.page, player.page.keyboard

    def key_to(name, *then):
        for _ in range(60):
            keys.press("Tab")
            if page.evaluate(
                FOCUSED_ON,
                name,
            ):
                break
        for key in ("Enter", *then):
            keys.press(key)
            player.idle()

    expect(page.locator("#big")).to_be_visible()
    key_to("Games")
    page.locator("[data-game=measure]").press("Enter")
    expect(page.locator("dialog")).to_be_hidden()
    key_to("Tools")
    key_to("+ Red figure", "Enter", *["ArrowRight"] * 10, "Enter")
    expect(page.locator(".figure")).to_have_count(2)
    keys.press("Escape")
    key_to("Tools")
    key_to("+ hill", "Enter", "ArrowUp", "ArrowUp", "Enter", "ArrowLeft", "ArrowLeft", "Enter", "Enter")
    expect(page.locator(".terrain.hill")).to_have_count(1)
    key_to("Start measuring")
    key_to("Red figure")
    expect(page.locator(".mark.reach")).to_have_count(3)
    key_to("Correct this figure")
    key_to("Move it by hand", *["ArrowDown"] * 5, "Enter")
    expect(page.locator("#labels")).to_contain_text("5.0 inches")


def test_the_practice_tower_drops_dice_that_the_camera_reads(visit):
    player = practice(visit, seed=2)  # which does not begin with a tie
    page = player.page
    player.set_side("Red's dice", "true")
    player.go_on()
    player.go_on()
    expect(page.locator("#tray h3")).to_contain_text("Load 1 d6 into the tower")
    player.press("Drop the dice")
    expect(page.locator("#latest")).to_contain_text("goes first")
    expect(page.locator("#strip i")).to_have_count(30)

    page.get_by_text("Correct a die").click()
    page.locator("#amend .key").first.click()
    page.locator("#amend .key").last.click()
    player.idle()
    player.press("Dice", "nav")
    expect(page.locator(".card", has_text="Dropped by the tower").locator("li").last).to_have_text("16")


def test_a_phone_is_the_camera_and_a_viewer_watches(visit, tmp_path):
    laptop = visit("none")
    phone, viewer = (laptop.join(role=role) for role in ("player", "viewer"))
    assert "token" not in phone.page.url

    def photograph(red_x, view):
        toys = [Toy("sword", RED, Point(red_x, 0), 20), Toy("bow", BLUE, Point(200, 0), 160)]
        cv2.imwrite(str(tmp_path / "photo.jpg"), draw(view, toys))
        phone.page.locator("input[capture]").last.set_input_files(tmp_path / "photo.jpg")

    phone.press("Camera", "nav")
    phone.page.get_by_label("Black square").fill("80")
    photograph(-200, View((1600, 1200), 1150, 15, 4))
    expect(phone.page.locator(".figure")).to_have_count(2)
    phone.press("Start the battle")
    phone.press("Red first")
    photograph(-98.4, View((1600, 1200), 1250, 30, -9))
    for page in (phone.page, laptop.page, viewer.page):
        expect(page.locator("#labels")).to_have_text(re.compile(r"^(3\.9|4\.[01]) inches$"))
    expect(viewer.page.locator("#prompt h2")).to_have_text("Red moves")
    phone.page.wait_for_function(PAINTED)
    assert phone.page.url.startswith("https:") and viewer.page.url.startswith("http:")
    assert not viewer.page.evaluate(PAINTED)
    assert not viewer.page.locator(":is(#cards, #actions, #undoing) button:visible").count()
    assert not [path for path in (tmp_path / "data").rglob("*") if path.suffix in (".jpg", ".png")]


def test_a_game_is_exported_imported_put_back_and_replayed(visit, tmp_path):
    player = practice(visit, "measure")
    page = player.page
    player.go_on()
    start = next(iter(player.rings("Red").values()))
    moved = start[0] + 150, start[1]
    player.drag(start, moved)
    player.go_on()
    player.press("Games", "nav")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    download.value.save_as(tmp_path / "ours.json")
    page.locator("[data-game=ed]").click()
    expect(page.locator("dialog")).to_be_hidden()
    until(
        lambda: max(x for x, _ in player.rings("Red").values()) < start[0] + 50
    )  # the toys are set out afresh

    player.press("Games", "nav")
    page.get_by_label("Import a game").set_input_files(tmp_path / "ours.json")
    expect(page.locator("#alerts")).to_contain_text("Put each toy back on its ghost: 1 to go")
    expect(page.locator("dialog")).to_be_hidden()
    figures = page.request.get(f"{page.url}api/view").json()["table"]["figures"]
    assert sum(not figure["in_view"] for figure in figures) == 1  # so its card shows no bare table
    player.drag(start, moved)
    expect(page.locator(".mark")).to_have_count(0)

    player.press("Games", "nav")
    player.press("Replay", "dialog")
    expect(page.locator("#prompt h2")).to_have_text("Set up")
    player.press("Next")
    expect(page.locator("#replay output")).to_have_text("Step 1 of 2")
    expect(page.locator(".mark.trail")).to_have_count(1)
    player.press("Back to the game")
    expect(page.locator("#prompt small")).to_have_text("Turn 2")
