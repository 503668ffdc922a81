"""The guided set-up, from a first start to a fight, and on the next evening."""

import math
import shutil
import time
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from random import Random

import pytest
from playwright.sync_api import expect

from assistant.cli import rooms
from assistant.cli.network import listen
from assistant.cli.servers import serving
from assistant.cli.serving import Venue
from assistant.rules.core.actions import End, Resolve
from assistant.table import Pixel
from assistant.vision.capture import sources, webcams
from assistant.web.camera import routes
from tests import carpet
from tests.browser import screens
from tests.browser.ears import VOICE
from tests.browser.player import Player
from tests.carpet import TOYS, VIEW
from tests.game.playing import do
from tests.tools import until

# It outlasts a reload, which changing table brings.
COUNT_TAPS = """
    const count = (what) => () => (sessionStorage[what] = Number(sessionStorage[what] ?? 0) + 1);
    addEventListener("pointerdown", count("taps"), true);
    addEventListener("keydown", count("keys"), true);
    addEventListener("input", count("keys"), true);
"""
QUESTIONS = {
    "Which have four legs?": "four-footed",
    "Which can fly?": "winged",
    "Which are riding?": "mounted",
    "Which have a weapon, or claws?": "armed",
    "Which can shoot?": "missile",
    "Which are magic?": "magical",
}


class Webcam:
    """Over the carpet."""

    name, live = "Lamp camera", True

    def __init__(self):
        self.openings = 0

    def set_out(self, evening, sheet=False):
        self.evening, self.spots = evening, carpet.places(evening)
        self.show(sheet)

    def show(self, sheet=False):
        self.frame = carpet.picture(self.spots, self.evening, sheet)

    def open(self, _index):
        self.openings += 1
        return self

    def read(self):
        time.sleep(0.1)  # as a camera takes to give a frame
        return time.monotonic(), self.frame

    def close(self):
        pass


class Family(Player):
    def __init__(self, page, venue, webcam):
        super().__init__(page)
        self.venue, self.webcam = venue, webcam

    @property
    def room(self):
        return self.venue.room

    @property
    def taps(self):
        assert self.page.evaluate("sessionStorage.keys") is None
        return int(self.page.evaluate("sessionStorage.taps"))

    def tap_carpet(self, at):
        self.page.mouse.click(*self.spot(*(carpet.pixel(at) + 0.5) / VIEW.size))

    def on_carpet(self, at):
        return VIEW.point(Pixel(*self.room.mapping()[0].pixel(at)))

    def toys(self):
        """Which toy each figure in view is."""
        situation, spots = self.room.session.now.situation, self.webcam.spots
        seen = {n: self.on_carpet(toy.look.at) for n, toy in situation.toys.items() if not toy.unseen}
        return {n: min(range(len(TOYS)), key=lambda toy: math.dist(spots[toy], at)) for n, at in seen.items()}

    def has_their_parts(self):
        figures = self.room.session.now.state.figures
        parts = {toy: figures[n].tags - {"two-footed"} for n, toy in self.toys().items()}
        return parts == {number: set(toy.has.split()) for number, toy in enumerate(TOYS)}

    def carry_toys(self):
        """To their ghosts."""
        situation = self.room.session.now.situation
        if sent := [figure for figure in situation.state.figures.values() if situation.is_away(figure)]:
            toys = self.toys()
            for figure in sent:
                self.webcam.spots[toys[figure.id]] = self.on_carpet(figure.at)
            self.webcam.show()
            expect(self.page.locator(".alert.task")).to_have_count(0, timeout=60_000)

    def has_fought(self):
        now = self.room.session.now
        return any(row.name == Resolve.name for row in now.rows) and not now.state.play.stuck

    def look(self, step):
        """At what is asked, which has been said too."""
        self.at_step(step)
        asked = self.page.locator(".asks").inner_text()
        self.page.wait_for_function("(words) => spoken.some((line) => line.includes(words))", arg=asked)
        self.still()
        assert not screens.cut(self.page) and not screens.twins(self.page) and not screens.covered(self.page)
        assert not screens.serious(self.page)
        return asked


@pytest.fixture
def webcam(monkeypatch):
    webcam = Webcam()
    for module in (webcams, sources, routes):
        monkeypatch.setattr(module, "webcams", lambda: [webcams.Webcam(0, webcam.name)])
    monkeypatch.setattr(sources, "WebcamCapture", webcam.open)
    return webcam


@pytest.fixture
def start(browser, detector, webcam, tmp_path):
    """Plain `tabletop`, with seeded dice."""

    @contextmanager
    def start(size=(1280, 720)):
        builders, errors = {**rooms.USUAL, "real": partial(rooms.USUAL["real"], dice=Random(1))}, []
        with ExitStack() as stack:
            port = (listener := stack.enter_context(listen(0))).getsockname()[1]
            venue = stack.enter_context(closing(Venue(builders, tmp_path, detector, None, port)))
            stack.enter_context(serving(venue, [listener]))
            viewport = {"width": size[0], "height": size[1]}
            page = stack.enter_context(browser.new_page(viewport=viewport, locale="en-GB"))
            page.on("pageerror", lambda error: errors.append(str(error)))
            page.add_init_script(VOICE + COUNT_TAPS)
            page.goto(f"http://127.0.0.1:{port}/")
            yield Family(page, venue, webcam)
        assert not errors

    return start


def set_up(family):
    page, webcam = family.page, family.webcam
    assert family.look("camera") == "Where shall we play?"
    with page.expect_navigation():
        family.button("On our own table").click()
    family.room.settings.change(moves_on=False)  # so that every step is pressed, and counted
    expect(page.locator("#big")).to_have_text("Use Lamp camera")
    family.look("camera")
    assert not webcam.openings
    family.go_on()

    family.look("table")
    expect(page.locator("#worked")).to_have_text("The camera works.")
    family.tap_carpet(carpet.SHEET)
    family.look("ground")
    expect(page.locator("#worked")).to_contain_text("The table is")
    ends = (family.room.live.calibration.point(Pixel(*carpet.pixel((x, 0)))) for x in (-200, 200))
    assert math.dist(*ends) == pytest.approx(400, rel=0.01)  # so it took the sheet for A4
    webcam.show()
    family.go_on()

    expect(page.locator("#worked")).to_have_text("12 toys", timeout=60_000)
    family.look("toys")
    family.go_on()
    family.look("sides")
    expect(page.locator(".line-up .crest")).to_have_text(["6", "6"])
    family.go_on()

    family.look("game")
    family.press("A child")
    family.press("The Monkey's Rules")
    for number, (words, tag) in enumerate(QUESTIONS.items()):
        expect(page.locator(".asks")).to_have_text(words)
        for figure, toy in family.toys().items():
            if tag not in TOYS[toy].has.split():
                continue
            picture = page.locator(f"#parts button:has([data-figure='{figure}'])")
            if number % 2:
                picture.click()
            else:
                family.tap_carpet(webcam.spots[toy])
            expect(picture).to_have_attribute("aria-pressed", "true")
        family.idle()
        family.look("game")
        family.go_on()
    assert family.room.session.now.state.started and family.has_their_parts()


def come_back(family):
    """To a game of Monkey's in which the toys have their parts, and the sides are the table's ends."""
    openings = family.webcam.openings
    assert family.look("camera").startswith("Welcome back")
    assert family.webcam.openings == openings
    with family.page.expect_navigation():
        family.button("Play again").click()
    family.at_step("game")
    until(family.has_their_parts, 60)
    family.catch_up()
    expect(family.page.locator("#cast .crop")).to_have_count(12)
    expect(family.page.locator("#alerts")).to_have_count(0)
    family.go_on()
    now = family.room.session.now
    assert now.state.in_play and now.game.rules.key == "monkey" and family.has_their_parts()
    ends = {(now.state.figures[n].side, family.webcam.spots[toy].x > 0) for n, toy in family.toys().items()}
    assert len(ends) == 2 and family.taps == 2


def test_the_first_fight_takes_thirty_taps_and_the_next_game_two(start, webcam):
    webcam.set_out(0, sheet=True)
    with start() as family:
        set_up(family)
        while not family.has_fought() and family.taps <= 30:
            family.carry_toys()
            family.go_on()
        assert family.taps <= 30

    with start() as family:
        with family.page.expect_navigation():
            family.button("Carry on the last game").click()
        expect(family.page.locator(".army")).to_have_count(2)
        assert family.has_fought() and family.taps == 1

    webcam.set_out(1)
    with start() as family:
        come_back(family)
        do(family.room.session, End((0,)))

    webcam.set_out(3)
    with start() as family:
        come_back(family)


def test_on_a_small_screen_and_then_by_their_looks_alone(start, webcam, tmp_path):
    webcam.set_out(0, sheet=True)
    with start((390, 844)) as family:
        set_up(family)
        until(lambda: (taught := family.room.teacher.taught) and taught.collection.index.roles)

    (tmp_path / "world.json").unlink()
    shutil.rmtree(tmp_path / "games")
    webcam.set_out(2)
    with start((390, 844)) as family:
        with family.page.expect_navigation():
            family.button("Play again").click()
        family.at_step("game")
        expect(family.page.locator(".figure")).to_have_count(12, timeout=60_000)
        family.press("The Monkey's Rules")
        until(family.has_their_parts, 60)


def test_with_no_camera_it_begins_at_the_ground_and_opens_no_dialog(visit):
    player = visit("none", played=False)
    page = player.page
    player.at_step("ground")
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator("[data-step=table]")).to_be_disabled()
    player.go_on()
    for side, across in (("Red", 0.3), ("Blue", 0.7)):
        player.press(f"+ {side} figure")
        page.mouse.click(*player.spot(across, 0.5))
        expect(page.locator(f".figure[aria-label^={side}]")).to_have_count(1)
        player.press("Done", "#status")
    expect(page.locator("#worked")).to_have_text("2 toys")
    player.go_on()
    page.get_by_text("More players").click()
    player.press("Add a player")
    expect(page.get_by_label("Name of side 3")).to_have_value("Green")
    player.go_on()

    player.press("The Monkey's Rules")
    first, figures = page.locator("#parts button").first, lambda: player.room.session.now.state.figures
    for tags in ({"four-footed"}, {"two-footed"}):
        first.click()
        player.idle()
        assert figures()[1].tags == tags
    player.press("Catapult")
    first.click()
    player.idle()
    player.go_on()
    assert player.room.session.now.state.started and figures()[1].tags == {"catapult"}
