"""Saying where the strip is, with no camera."""

import pytest

from assistant.devices.link import Link
from assistant.devices.ports import Opened
from assistant.devices.virtual import VirtualBoard
from assistant.geometry import Point


def state(client):
    return client.get("/api/pulse").json["strip"]


def test_with_no_strip_there_is_nothing_to_find(client):
    assert "connect a strip" in client.post("/api/strip/find", json={}).json["error"]
    assert not state(client)["leds"] and not state(client)["searching"]


def test_its_ends_and_its_corner_are_tapped_on_the_plan(client, room):
    link = Link(lambda: Opened(VirtualBoard(lambda: False, leds=121), "strip", True))
    for tick in range(10):
        link.step(tick / 10)
    room.accessories.lighting.step(1, [link], ())
    assert state(client)["leds"] == 121 and not state(client)["can_search"]
    assert "needs a live camera" in client.post("/api/strip/find", json={}).json["error"]

    a, b, c, _ = room.session.now.state.area
    taps = [{"led": led, "pixel": room.mapping()[0].pixel(at)} for led, at in ((0, a), (80, b), (120, c))]
    assert "in order" in client.post("/api/strip/tell", json={"taps": taps[::-1]}).json["error"]
    assert client.post("/api/strip/tell", json={"taps": taps}).status_code == 200
    assert state(client)["placed"] and not state(client)["note"]
    middle = Point((a.x + c.x) / 2, (a.y + c.y) / 2)
    levels = [edge.level_with(middle) for edge in room.settings.now.strip_layout.edges]
    assert levels == pytest.approx([40, 100], abs=0.1)

    client.post("/api/strip/forget", json={})
    assert not state(client)["placed"] and room.settings.now.strip_layout is None
