"""The strip along two edges, as players meet it."""

import math

import numpy as np
from playwright.sync_api import expect

from assistant.practice.line_ups import opening_toys
from assistant.practice.strips import PITCH_MM, PLACES
from assistant.rules.core.actions import Correct
from assistant.scenes.view import View
from assistant.table import Status
from tests.game.playing import do
from tests.tools import until

VIEW = View()
CORNER = int(np.flatnonzero(PLACES[:, 0] == PLACES[-1, 0])[0])


def lit(room):
    """The LEDs that shine in the camera's own picture."""
    columns, rows = VIEW.project(PLACES)[:, :2].round().astype(int).T
    frame = room.live.shot().frame
    levels = frame[rows.clip(0, len(frame) - 1), columns.clip(0, frame.shape[1] - 1)].max(axis=1)
    return np.flatnonzero(levels > 235).tolist()


def expect_pointing_at(room, toy):
    def crosses():
        leds = lit(room)
        return len(leds) == 2 and math.dist((PLACES[leds[0], 0], PLACES[leds[1], 1]), toy.at) <= PITCH_MM

    until(crosses)


def test_the_practice_strip_is_laid_found_and_tapped_and_points_at_the_toy_to_tip(visit):
    player = visit()
    page, room = player.page, player.room
    player.press("Start the battle")
    player.press("Lights", "nav")
    expect(player.button("Find it with the camera")).to_have_count(0)
    player.press("Lay a strip along two edges", "#strip-place")
    expect(page.locator("#strip-place")).to_contain_text(f"The strip has {len(PLACES)} LEDs")
    player.press("Find it with the camera", "#strip-place")
    expect(page.locator("#strip-place")).to_contain_text("points at toys by their row and column")
    player.press("Close", "dialog")

    toy, figures = opening_toys()[1], room.session.now.state.figures
    place = room.live.calibration.to_table(VIEW.project([*toy.at, 0])[:2])
    do(room.session, Correct((min(figures, key=lambda n: math.dist(figures[n].at, place)),), down=True))
    expect_pointing_at(room, toy)
    room.live.catch_up()
    revision, toys = room.session.now.revision, room.session.now.situation.toys
    for blinked in (lambda: not lit(room), lambda: lit(room)) * 2:
        until(lambda blinked=blinked: room.live.status is not Status.SETTLED or blinked())
        assert room.live.status is Status.SETTLED
    assert (room.session.now.revision, room.session.now.situation.toys) == (revision, toys)

    player.press("Lights", "nav")
    player.press("Forget its place", "#strip-place")
    player.press("Say where it is", "#strip-place")
    for led in (0, CORNER, len(PLACES) - 4):
        page.get_by_label("LED").and_(page.locator("input")).fill(str(led))
        until(lambda led=led: lit(room) == [led])
        page.mouse.click(*player.spot(*(VIEW.project(PLACES[led])[:2] + 0.5) / VIEW.size))
        expect(page.locator("#sketch circle")).to_have_count(1 + (led > 0) + (led > CORNER))
    player.press("Done", "#status")
    expect_pointing_at(room, toy)
    assert player.tip_the_fallen() == 1
    until(lambda: len(lit(room)) > 100)
