"""Finding toys by tapping them, in the page."""

import re

import cv2
import pytest
from playwright.sync_api import expect

from assistant.geometry import INCH, Point
from tests import counters
from tests.browser.fake_camera import browser_filming, write_clip
from tests.browser.player import Player
from tests.browser.test_browser_camera import table
from tests.browser.test_camera import type_sides
from tests.counters import BRICKS, COUNTERS, VIEW
from tests.scenes import with_hand


def tap(player, at):
    x, y = counters.pixel(at)
    player.page.mouse.click(*player.spot((x + 0.5) / VIEW.size[0], (y + 0.5) / VIEW.size[1]))


def calibrate(player):
    player.at_step("table")
    type_sides(player, counters.WIDTH / 10, counters.DEPTH / 10)
    for corner in counters.CORNERS:
        tap(player, corner)
    expect(player.page.locator(".pill")).to_have_text("Settled")
    expect(player.page.locator("#status").get_by_role("button", name="Done")).to_have_count(0)
    player.set_up_to("toys")


def told(player, words, rings):
    expect(player.page.locator("#tap-news")).to_contain_text(words)
    expect(player.page.locator(".figure")).to_have_count(rings)
    player.idle()


def test_from_a_browsers_camera_to_taps_a_measured_move_and_a_ruling(
    driver, detector, backbone_folder, tmp_path, monkeypatch
):
    """The move is in a second clip, so that it comes after the set-up however slow the machine is."""
    monkeypatch.setenv("TABLETOP_MODELS", str(backbone_folder))
    start, end = COUNTERS[1], Point(COUNTERS[1].x + 4 * INCH, COUNTERS[1].y)
    before, after = counters.picture(), counters.picture((COUNTERS[0], end, COUNTERS[2]))
    clip, errors = tmp_path / "table.mjpeg", []

    def opened(browser):
        page = browser.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(f"http://127.0.0.1:{port}/")
        return Player(page), page

    with table(tmp_path / "data", detector) as (_, port):
        with browser_filming(driver, write_clip(clip, [(before, 0.2)])) as browser:
            player, page = opened(browser)
            player.press("Use this browser's camera")
            calibrate(player)
            expect(page.locator("#set-up")).to_contain_text("If a toy has no ring, tap it")
            expect(page.locator(".figure")).to_have_count(0)
            tap(player, COUNTERS[0])
            told(player, "Found 3 more", 3)
            tap(player, BRICKS[2])
            told(player, "Found 3 more", 6)
            assert (len(player.rings("^Red")), len(player.rings("^Blue"))) == (3, 3)
            player.tap([*player.rings("^Red").values()][1])
            player.press("Archer", "#chosen")
            expect(page.get_by_role("button", name=re.compile("^Red archer"))).to_have_count(3)
            player.press("Only that one", "body")
            player.set_up_to("game")
            for label in ("Start the battle", "Red first"):
                player.press(label)
            expect(page.locator("#prompt h2")).to_have_text("Red moves")

        reaching = [(with_hand(before, VIEW, start), 0.5), (with_hand(after, VIEW, end), 0.5)]
        with browser_filming(driver, write_clip(clip, [*reaching, (after, 30)])) as browser:
            player, page = opened(browser)
            expect(page.locator("#labels")).to_contain_text(re.compile(r"(3\.[89]|4\.[012]) inches"))
            while player.headline != "Red shoots":
                player.go_on()
            # The middles are 7.0 inches apart, and the nearest edges less than 6.
            expect(page.locator("#plan .terms")).to_contain_text(re.compile(r"5\.\d inches.*needs 3"))
            player.go_on()
            expect(page.locator("#latest .result").first).to_have_text(
                re.compile(r"needs 3, rolled ([12]: miss|[3-6]: hit)")
            )
    assert not errors


@pytest.fixture
def at_table(visit, tmp_path, monkeypatch):
    """With no backbone, and nowhere that one could linger."""
    monkeypatch.setenv("TABLETOP_MODELS", str(tmp_path / "models"))
    cv2.imwrite(str(tmp_path / "table.png"), counters.picture())
    calibrate(player := visit(str(tmp_path / "table.png")))
    return player


def test_the_backbone_from_a_folder_then_mistakes_by_phone_and_keyboard(published_folder, at_table, tmp_path):
    player, page = at_table, at_table.page
    tap(player, COUNTERS[0])
    expect(page.locator("#backbone")).to_contain_text(re.compile("huggingface.co.*88 MB"))
    page.get_by_text("No internet here?").click()
    page.get_by_label("Folder").fill(str(tmp_path / "<b>nowhere"))
    player.press("Use this folder")
    expect(page.locator("#backbone .refusal")).to_contain_text("<b>nowhere: cannot be read")
    page.get_by_label("Folder").fill(f'"{published_folder}"')
    player.press("Use this folder")
    expect(page.locator("#backbone")).to_be_hidden(timeout=60_000)
    told(player, "Found 3 more", 3)

    phone = player.join(role="player")
    phone.use_tool("Find toys")
    tap(phone, BRICKS[0])
    told(phone, "Found 3 more", 6)
    sent = phone.posts()
    for choice, rings in (("Keep it", 6), ("All like it", 3)):
        tap(phone, BRICKS[0])
        expect(phone.page.locator("#finding")).to_contain_text("This has a ring already")
        assert not sent
        phone.press(choice, "#finding")
        expect(phone.page.locator(".figure")).to_have_count(rings)
    tap(phone, BRICKS[0])
    told(phone, "Found 3 more", 6)
    tap(phone, BRICKS[1])
    phone.press("This one only", "#finding")
    expect(phone.page.locator(".figure")).to_have_count(5)
    player.press("Undo", "body")
    expect(phone.page.locator(".figure")).to_have_count(6)
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= 390

    player.use_tool("Find toys")
    page.keyboard.press("Enter")  # in the middle of the table
    told(player, "No toy there", 6)
    page.keyboard.press("Escape")
    page.get_by_role("button", name=re.compile("^Red ")).first.press("Enter")
    page.get_by_text("put it right").press("Enter")
    player.button("Not a toy, nor any like it").press("Enter")
    told(player, "Took away 3 rings", 3)

    player.press("Toys", "nav")
    page.get_by_text("What it remembers").click()
    expect(page.locator(".collection h3")).to_have_text("My toys")
    expect(page.locator(".taps small")).to_have_text(["A toy", "Not a toy"])
    page.wait_for_function("() => [...document.querySelectorAll('.taps img')].every((i) => i.naturalWidth)")
    player.press("Forget this tap: a toy", "dialog")
    expect(page.locator(".taps small")).to_have_text(["Not a toy"])
    expect(page.locator(".figure")).to_have_count(0)


def test_going_on_without_the_backbone_and_seeing_why(at_table, tmp_path):
    player, page, asked = at_table, at_table.page, []
    page.on("request", lambda request: asked.append(request.url))
    tap(player, COUNTERS[0])
    player.press("Go on without it")
    told(player, "Found 1 more", 1)
    tap(player, COUNTERS[0])
    expect(page.locator("#chosen .card")).to_be_visible()
    tap(player, BRICKS[2])  # with a figure chosen, this only lets it go
    expect(page.locator("#chosen")).to_have_count(0)
    assert sum("/api/taps/" in url for url in asked) == 1 and not any("tracking" in url for url in asked)
    assert not (tmp_path / "models").exists()

    player.use_tool("What it sees")
    expect(page.locator("#legend")).to_contain_text("Covered by a hand")
    with page.expect_response("**/api/tracking"):
        cv2.imwrite(str(tmp_path / "new.png"), with_hand(counters.picture(), VIEW, Point(0, 0)))
        (tmp_path / "new.png").replace(tmp_path / "table.png")
    expect(page.locator("#tracking .covered").first).to_be_visible()
    player.press("What it sees", "#tools")
    expect(page.locator("#tracking > *, #legend > *")).to_have_count(0)
