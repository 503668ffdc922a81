"""Sixty figures and terrain on four screens, and moving the view."""

import math

import cv2
import pytest
from playwright.sync_api import expect

from assistant.game.sync.follower import Follower
from assistant.game.sync.sides import SPARE
from assistant.geometry import Point
from assistant.practice.scene import draw
from assistant.rules.core.actions import Add, End, SetSides, Start
from assistant.rules.core.state import Side
from assistant.scenes.view import View
from tests.browser import screens
from tests.browser.crowds import crowd, play_to_casualties
from tests.browser.player import BANNERS_STAY
from tests.browser.test_room import practice
from tests.browser.visits import armies
from tests.game.playing import do

SIZES = ((390, 844), (1280, 720), (1366, 768), (1920, 1080))
LANGUAGES = ("de", "es", "en")  # it ends in the one that the tests read
STEPS = ("camera", "table", "ground", "toys", "sides", "game")


def check_each_size(player, whole=True, audited=(390, 1280)):
    """With `whole` false, the view has closed in on casualties."""
    page = player.page
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        player.still()
        faults = {
            "cut": screens.cut(page),
            "covering": screens.covering(page),
            "covered": whole and screens.covered(page),
            "hidden casualties": screens.hidden_casualties(page),
            "buried": screens.buried(page),
            "twins": screens.twins(page),
            "small": width > height and screens.table_share(page) < 0.5,
            "axe": width in audited and screens.serious(page),
        }
        language = page.locator("html").get_attribute("lang")
        assert not {name: found for name, found in faults.items() if found}, (width, language)


def check_each_screen(player, *chosen, whole=True):
    """Once with each of the `chosen` figures, where None is nobody."""
    for language, audited in zip(LANGUAGES, ([390], [1280], [390, 1280]), strict=True):
        player.speak(language)
        for selector in chosen or [None]:
            if selector:
                choose(player, selector)
            check_each_size(player, whole, audited)


def choose(player, selector):
    player.page.locator(selector).first.press("Enter")
    expect(player.page.locator("#chosen .card")).to_be_visible()


def test_each_step_of_set_up_leaves_the_table_in_the_open(visit, tmp_path):
    cv2.imwrite(str(picture := tmp_path / "table.png"), draw(View(), armies(200)))
    player = visit(str(picture), played=False, audience="child")
    page = player.page
    page.emulate_media(reduced_motion="reduce")
    expect(page.locator(".figure")).to_have_count(60, timeout=90_000)
    for language, audited in zip(LANGUAGES, ([390], [1280], []), strict=True):
        player.speak(language)
        for step in STEPS:
            player.set_up_to(step)
            check_each_size(player, audited=audited)
        page.locator("[data-choice=monkey]").click()
        expect(page.locator("#parts button")).to_have_count(60)
        check_each_size(player, audited=audited)


@pytest.mark.parametrize("language", LANGUAGES)
def test_menus_real_dice_and_six_sides_fit_too(language, visit):
    player = visit("none", audience="class")
    page, session = player.page, player.room.session
    page.emulate_media(reduced_motion="reduce")
    sides = tuple(Side(name, team, ring, real_dice=True) for team, (name, ring) in enumerate(SPARE))
    do(session, SetSides(sides), *(Add(side, (Point(200 + 150 * side, 300),)) for side in range(6)), Start())
    player.speak(language)
    check_each_size(player, audited=[])
    for _ in player.each_menu():
        check_each_size(player, audited=[])
    player.go_on()
    expect(page.locator(".entry")).to_be_visible()
    check_each_size(player, audited=[390])
    page.locator("#undoing [data-icon=undo]").click()
    page.locator("#actions button").first.click()
    player.idle()
    page.locator("#undoing [data-icon=undo]").click()
    expect(page.locator("[data-icon=redo]")).to_be_visible()
    check_each_size(player, audited=[])
    do(session, End((2,)))
    expect(page.locator(".victory").first).to_be_visible()
    check_each_size(player, audited=[1280])


def clear_up(player, game):
    player.go_on()
    expect(player.page.locator(".figure.down.flagged")).to_have_count(0)
    player.room.live.catch_up()
    now = player.room.session.now.situation
    # A Monkey charge runs through its friends and may end among them, where the toy cannot be seen.
    if game == "monkey" and any(map(now.is_away, now.state.figures.values())):
        player.press("Done", ".alert.task")
    expect(player.page.locator(".alert.task")).to_have_count(0)
    player.look_again()


@pytest.mark.parametrize(
    ("game", "audience"),
    [
        ("ed", "adults"),
        ("monkey", "child"),
        ("monkey", "adults"),
        ("yazan", "class"),
        ("measure", "adults"),
        ("giants", "adults"),
        ("squads", "adults"),
    ],
)
def test_nothing_is_cut_or_covered_in_any_game(game, audience, visit):
    player = crowd(visit, game, audience=audience)
    page = player.page
    page.emulate_media(reduced_motion="reduce")
    check_each_screen(player, ".figure")
    player.look_again()
    player.go_on()
    if game != "measure":
        play_to_casualties(player)
        expect(page.locator("#banner .die").first).to_be_visible()
        assert (
            page.locator(".pin").count()
            >= page.locator(".figure.down").count()
            == page.locator(".burst").count()
        )
        check_each_screen(player, whole=False)
        clear_up(player, game)
    check_each_screen(player, None, ".figure:not(.down, .reserve)")


def test_the_cameras_questions_wait_for_the_toys_to_be_tipped(visit, monkeypatch):
    """Which toys the camera doubts depends on when it looks, so here it always doubts four."""
    monkeypatch.setattr(
        Follower, "_to_ask", lambda self: tuple(self._situation.toys)[-4:] * self._situation.state.in_play
    )
    player = crowd(visit, "ed")
    page = player.page
    page.emulate_media(reduced_motion="reduce")
    player.go_on()
    expect(page.locator("#alerts .more")).to_have_text("And 3 more")
    check_each_screen(player)
    play_to_casualties(player)
    expect(page.locator(".alert.question")).to_have_count(0)
    clear_up(player, "ed")
    expect(page.locator(".alert.question")).to_have_count(1)


def test_no_mark_buries_a_toy_among_two_hundred(visit):
    ranks = armies(60, 12, ("sword", "spear", "bow") * 3)
    player = visit(toys=sorted(ranks, key=lambda toy: math.hypot(*toy.at))[:200])  # clear of the markers
    expect(player.page.locator(".figure")).to_have_count(200)
    player.page.emulate_media(reduced_motion="reduce")
    player.go_on()
    check_each_size(player)


@pytest.mark.parametrize("size", SIZES[1:])
def test_a_toy_that_is_tapped_while_a_banner_shows_leaves_its_targets_in_the_open(size, visit):
    player = practice(visit, "yazan", size=size, script=BANNERS_STAY)
    page = player.page
    player.go_on()
    player.press("Red first")
    player.tap(next(iter(player.rings("^Red").values())))
    expect(page.locator("#chosen .card")).to_be_visible()
    player.still()
    assert page.locator("#banner").inner_text() == "Red goes first"
    assert (screens.covered(page), screens.cut(page)) == (0, [])
    player.tap(next(iter(player.rings("^Blue").values())))
    expect(page.locator(".figure.chosen")).to_have_count(2)


def test_a_banner_is_measured_where_it_lands(visit):
    player = practice(visit, seed=4)
    page = player.page
    play_to_casualties(player)
    page.evaluate("document.querySelector('#banner .big').parentElement.style.setProperty('--lead', '600s')")
    page.evaluate("banner.replaceChildren(banner.firstChild.cloneNode(true))")  # its entrance begins again
    assert page.evaluate("getComputedStyle(banner.querySelector('.big')).transform") != "none"
    assert not screens.cut(page)
    page.evaluate("banner.querySelector('.big').style.translate = '0 9rem'")
    assert "1 hit of 2" in screens.cut(page)


def span(player):
    return math.dist(player.spot(0, 0), player.spot(1, 0))


def test_wheel_pinch_and_seat_move_the_view_and_taps_still_land(visit):
    player = practice(visit, "measure")
    page, whole = player.page, span(player)
    player.go_on()
    figure, spot = next(iter(player.rings("^Blue").items()))
    page.mouse.move(*spot)
    for _ in range(3):
        page.mouse.wheel(0, -120)
    expect(player.button("Show the whole table")).to_be_visible()
    assert span(player) > 1.2 * whole and math.dist(player.rings()[figure], spot) < 2
    player.press("Show the whole table", "#screen")
    assert span(player) == pytest.approx(whole, rel=0.01)

    touches = page.context.new_cdp_session(page)
    for kind, apart in (("touchStart", 50), ("touchMove", 75), ("touchMove", 100), ("touchEnd", 0)):
        fingers = [{"x": 500 + way * apart, "y": 350, "id": way + 1} for way in (-1, 1) if apart]
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert span(player) == pytest.approx(2 * whole, rel=0.02)

    for _ in range(2):
        player.press("Turn the table", "#screen")
    page.reload()
    expect(page.locator(".figure")).to_have_count(10)
    spot = player.rings()[figure]
    assert spot[0] < player.spot(0.5, 0.5)[0]  # Blue is on the left now
    player.tap(spot)
    expect(page.locator(".figure.chosen")).to_have_attribute("data-figure", figure)
    player.press("Full screen", "#screen")
    page.wait_for_function("() => document.fullscreenElement")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_volley_flies_and_the_view_goes_to_the_casualty_and_back(motion, visit):
    player = practice(visit, seed=4)
    page, whole = player.page, span(player)
    page.emulate_media(reduced_motion=motion)
    page.evaluate(
        """window.flown = 0;
        const count = () => (flown += document.querySelectorAll(".missile").length);
        new MutationObserver(count).observe(world, { childList: true, subtree: true })"""
    )
    play_to_casualties(player)
    expect(page.locator(".burst")).to_have_count(1)
    assert span(player) > 1.3 * whole and (page.evaluate("flown") > 0) == (motion != "reduce")
    assert motion != "reduce" or not page.evaluate("document.getAnimations().length")
    player.tip_the_fallen()
    expect(page.locator("#banner")).to_be_empty()
    assert span(player) == pytest.approx(whole, rel=0.02)
    player.press("1 hit of 2")
    expect(page.locator("#latest .event:visible")).to_have_count(2)
