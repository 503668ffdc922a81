"""Play again takes a game's file as it now stands."""

import os

import pytest

from tests.web.test_routes import act


def start(client, key):
    assert client.post("/api/games/new", json={"name": key}).status_code == 200
    return client.get("/api/view").json


def save(client, source, key, **changes):
    design = client.get("/api/designs", query_string={"key": source}).json | changes
    design["troops"][0]["move"] += 1
    return client.post("/api/designs/save", json={"design": design, "key": key}).json["key"]


def move(room):
    return room.session.now.game.narrator.design.troops[0].move


@pytest.mark.parametrize("changes", [{}, {"title": "Another name"}])
def test_it_has_the_rules_as_they_were_edited_and_the_toys_keep_their_parts(changes, client, room):
    start(client, key := save(client, "example:squads", None, title="Mine"))
    troop, was = room.session.now.game.rules.tags[1].key, move(room)
    act(client, do="add", side=0, at=[[0, 0]], tags=[troop])
    save(client, key, key, **changes)
    assert "as they have been edited" in start(client, "custom")["notice"] and move(room) == was + 1
    assert [figure.tags for figure in room.session.now.state.figures.values()] == [{troop}]
    assert not start(client, "custom")["notice"]


def test_an_edited_copy_of_an_example_takes_its_place_only_if_it_is_new(client, room, tmp_path):
    start(client, "example:squads")
    was, key = move(room), save(client, "example:squads", None)
    os.utime(room.library.path(key), (1, 1))
    assert not start(client, "custom")["notice"] and move(room) == was
    save(client, key, key)
    assert start(client, "custom")["notice"] and move(room) == was + 2


def test_a_file_that_is_now_wrong_says_why_and_one_that_has_gone_says_so(client, room):
    start(client, key := save(client, "example:squads", None))
    (path := room.library.path(key)).write_text("version = 1")
    assert "title is missing" in client.post("/api/games/new", json={"name": "custom"}).json["error"]
    path.unlink()
    assert "no longer here" in start(client, "custom")["notice"]
