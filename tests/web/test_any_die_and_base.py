"""What a game file may have that the published games do not: any die, and bases that are not round."""

from dataclasses import replace

import numpy as np
import pytest
import shapely

from assistant.devices.link import Drop
from assistant.game.commands import NewGame
from assistant.geometry import Oblong
from assistant.presentation.guide import ghost
from assistant.presentation.overview import overview
from assistant.presentation.projected import GAP_MM, Projected
from assistant.rules import custom
from assistant.rules.core.actions import Add, Resolve, SetSides, Start
from assistant.vision.calibration.mapping import plan_view
from assistant.web.table.drawing import drawing_for
from tests.game.playing import do, state, throws
from tests.game.test_rolling import Desk
from tests.rules.table import BLUE, RED, at

SLINGS = """
version = 1
title = "Slings"
[[troops]]
name = "Slinger"
move = 6
attacks = [{ name = "Stone", kind = "shoot", range = 12, dice = 2, sides = %d, needs = 3 }]
"""


class Tower:
    def drop(self):
        return Drop("dropped")


@pytest.mark.parametrize("sides", [4, 7, 20])
def test_the_tower_drops_a_die_that_the_camera_cannot_read_and_its_faces_are_tapped_in(sides, room, client):
    session = room.session
    session.submit(NewGame(custom.KEY, SLINGS % sides))
    room.settings.change(tray=(0, 0, 0.2, 0.2))
    players = tuple(replace(side, real_dice=True) for side in state(session).sides)
    do(session, SetSides(players), Add(RED, (at(5, 5),)), Add(BLUE, (at(10, 5),)), Start())
    while not (session.now.pool and session.now.pool.roll.sides == sides):
        if session.now.pool:  # for who goes first
            client.post("/api/dice", json={"revision": session.now.revision})
        else:
            guide = session.now.game.guide(session.now.situation)
            do(session, Resolve(guide.plan) if guide.plan else overview(guide).offers[0].action)

    asked = client.get("/api/view").json["waiting"]
    assert asked["order"].endswith(f"2 dice with {sides} sides") and asked["needs"] == "each needs 3 or more"
    desk = Desk(session, at_hand=1, tower=Tower())
    desk.press("drop")
    desk.throw(3, 3)
    assert (desk.now.to_load, desk.now.doubted, desk.reads) == (2, (), 0)
    assert not client.get("/api/pulse").json["rolling"]["tray"]
    client.post("/api/dice", json={"revision": session.now.revision, "faces": [sides, 1]})
    assert (throws(session)[0].faces, throws(session)[0].value) == ((sides, 1), 1)


def test_a_base_that_is_not_round_is_drawn_as_it_lies_in_the_page_and_by_light(room):
    do(room.session, Add(RED, (at(10, 10),)))
    now = room.session.now
    forked = now.state.fork()
    rider = forked.change(1, oblong=Oblong(width=25, depth=60, oval=False, heading=np.pi / 2))
    guide = now.game.guide(replace(now.situation, state=forked))
    light = Projected(guide, overview(guide), (), shapely.Polygon(forked.area))

    (ring,), (goal,) = light.rings(), light.marks([ghost(rider, at(20, 10))])
    for shape in ring, goal:
        assert np.ptp(shape.lines[0], axis=0) == pytest.approx((25 + 2 * GAP_MM, 60 + 2 * GAP_MM), abs=0.5)
    (drawn,) = drawing_for(plan_view(forked.area), (), False).draw(guide, (), ()).figures
    wide, deep = np.ptp(drawn.ring, axis=0)
    assert deep / wide == pytest.approx(60 / 25, rel=0.05)
