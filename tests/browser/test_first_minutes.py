"""From plain `tabletop` to a first attack, another table, and phones, with no restart."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from assistant.cli import rooms
from assistant.cli.network import listen
from assistant.cli.servers import serving
from assistant.cli.serving import Venue
from tests.browser.player import Player
from tests.browser.screens import serious
from tests.browser.test_browser_camera import NOTE_WAKE_LOCK
from tests.browser.test_room import practice
from tests.browser.visits import LAPTOP_BY_NAME
from tests.network import LAPTOP, lan_addresses
from tests.tools import until


@pytest.fixture
def newcomer(browser, detector, tmp_path):
    with ExitStack() as stack:
        listener = stack.enter_context(listen(0))
        port = listener.getsockname()[1]
        venue = stack.enter_context(
            closing(Venue(rooms.USUAL, tmp_path, detector, None, port, lan_addresses))
        )
        stack.enter_context(serving(venue, [listener]))
        page = stack.enter_context(browser.new_page())
        page.add_init_script(NOTE_WAKE_LOCK)
        page.goto(f"http://127.0.0.1:{port}/")
        yield Player(page)


def test_the_first_attack_comes_after_three_taps(newcomer):
    page = newcomer.page
    expect(newcomer.button("On the practice table")).to_be_visible()
    assert not serious(page) and page.evaluate("window.awake") == "screen"
    page.evaluate("window.taps = 0; addEventListener('click', () => taps++)")
    newcomer.press("On the practice table")
    expect(page.locator(".figure[aria-label$=archer]")).to_have_count(4)
    expect(page.locator("#tip")).to_contain_text("Press the big button")
    newcomer.go_on()
    newcomer.press("March for me")
    expect(page.locator("#result")).to_contain_text("of 2")
    assert page.evaluate("taps") == 3


def test_changing_table_and_letting_phones_in_and_out(newcomer, browser):
    page = newcomer.page
    newcomer.button("On our own table").click()
    expect(page.get_by_alt_text("A webcam on a lamp's arm")).to_be_visible()
    expect(page.locator("dialog")).to_be_hidden()
    page.get_by_text("Use a phone on a stand").click()
    newcomer.press("Let phones join")
    expect(page.get_by_alt_text("QR code for https://")).to_be_visible()
    newcomer.press("Share", "nav")
    link = page.get_by_alt_text("QR code for http:").first.get_attribute("alt").split()[-1]

    with browser.new_page() as phone:
        phone.goto(link.replace(LAPTOP, LAPTOP_BY_NAME))
        expect(phone.locator(".pill")).to_contain_text("No camera")
        phone.wait_for_function(
            "() => document.querySelector('#awake').currentTime > 0"
        )  # it has no wake lock
        newcomer.press("Close", "dialog")
        newcomer.press("Camera", "nav")
        page.locator("dialog").get_by_text("Other ways to play").click()
        newcomer.button("Go to the practice table", "dialog").click()
        for screen in (page, phone):
            expect(screen.locator(".figure")).to_have_count(10)
        newcomer.press("Share", "nav")
        newcomer.press("Stop phones joining", "dialog")
        expect(newcomer.button("Let phones join")).to_be_visible()
        expect(phone.locator("#status")).to_contain_text("has stopped phones joining")


def test_options_keep_what_is_typed_and_put_back_what_is_refused(visit):
    player = practice(visit, "measure")
    page = player.page
    player.press("Options", "nav")
    page.get_by_label("Show distances in").select_option("cm")
    rings = page.get_by_label("A range ring (0 for none), in centimetres")
    expect(rings.nth(1)).to_have_value("15.24")
    rings.first.fill("10")
    page.keyboard.press("Tab")
    player.idle()
    page.keyboard.type("2")
    page.keyboard.press("Tab")
    player.idle()
    options = player.room.session.now.state.options
    assert [options[f"ring_{n}"] * 2.54 for n in (1, 2)] == pytest.approx([10, 2])

    page.route("**/api/act", lambda route: route.abort())
    rings.last.fill("5")
    page.get_by_label("Count it as beyond the limit").click()
    expect(rings.last).to_have_value("30.48")
    player.idle()
    expect(page.get_by_label("Go by the number shown")).to_be_checked()
    page.unroute_all()
    player.press("Close", "dialog")
    player.new_game("ed")
    assert player.room.session.now.situation.units == "cm"


def test_enter_on_a_focused_figure_picks_up_that_toy(visit):
    player = practice(visit)
    page, before = player.page, player.rings()
    player.tap(next(iter(player.rings("^Red").values())))
    player.look_again()
    player.use_tool("Move toys")
    figure = [*player.rings("^Blue")][2]
    with page.expect_response("**/api/practice/grab") as grab:
        page.locator(f".figure[data-figure='{figure}']").press("Enter")
    assert grab.value.json()["touched"]
    for key in (*["ArrowLeft"] * 5, "Enter"):
        page.keyboard.press(key)
    until(lambda: player.rings().get(figure, before[figure])[0] < before[figure][0] - 50)


def test_teaching_refuses_at_once_in_a_game_and_a_reload_brings_the_toys_back(visit):
    player = practice(visit)
    page = player.page
    player.press("Toys", "nav")
    player.press("Take three pictures", "dialog")
    expect(page.locator(".figure")).to_have_count(0)
    page.reload()
    expect(page.locator(".figure")).to_have_count(10)
    player.go_on()
    player.press("Toys", "nav")
    expect(player.button("Take three pictures")).to_be_disabled()
    expect(page.locator("dialog")).to_contain_text("A game is under way")
