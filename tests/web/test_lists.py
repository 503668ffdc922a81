"""Keeping army lists, and giving one to a side."""

import re
from pathlib import Path

import pytest

from assistant.game.commands import NewGame
from assistant.rules.custom.squads import squads_of
from tests.game.test_army_lists import DESIGN, GAME, SAMPLE


@pytest.fixture
def send(client, room):
    room.session.submit(NewGame("custom", GAME))

    def post(path, **body):
        return client.post(f"/api/{path}", json={"revision": room.session.now.revision} | body).json

    return post


def load(client, text=SAMPLE):
    return client.post(
        "/api/lists/import?name=ours.toml", data=text, content_type="application/octet-stream"
    ).json


def armies(client):
    return client.get("/api/lists/armies").json["sides"]


def members(army):
    return [[(toy["id"], toy["troop"]) for toy in unit["figures"]] for unit in army["units"]]


def test_a_list_is_loaded_priced_downloaded_and_deleted(client, send):
    key = load(client)["key"]
    shown = [
        (each["title"], each["points"], each["limit"]) for each in client.get("/api/lists").json["lists"]
    ]
    assert shown == [("The suggested list", 60, 150), ("The <Night> Watch", 230, 240)]
    assert client.get("/api/lists/list.toml", query_string={"key": key}).text == SAMPLE
    send("lists/delete", name=key)
    assert len(client.get("/api/lists").json["lists"]) == 1


def test_a_list_of_another_game_is_not_shown_and_one_that_its_game_has_outgrown_says_why(client, send, room):
    load(client)
    room.session.submit(NewGame("custom", smaller := GAME.replace("most = 8", "most = 4")))
    assert '"Warden", count cannot be 5' in client.get("/api/lists").json["lists"][1]["problem"]
    room.session.submit(NewGame("custom", smaller.replace("Hedge &", "Wall &")))
    assert len(client.get("/api/lists").json["lists"]) == 1
    assert 'game is "Hedge & <Ditch>", which is not the game in play' in load(client)["error"]
    room.session.submit(NewGame("ed"))
    assert load(client)["error"] == "This game has no units, and so no army lists."


def test_the_builder_is_told_which_field_is_wrong(client, send):
    content = client.get("/api/lists").json["lists"][0]["content"]
    for change, said in (
        ({"title": " "}, "Fill in “Name of the list”."),
        ({"units": []}, "Add at least one"),
    ):
        answer = send("lists/save", content=content | change, key=None)
        assert said in answer["error"] and answer["field"] == list(change)


def test_with_no_camera_a_list_is_set_out_and_two_figures_can_change_places(client, send):
    send("lists/use", side=0, key=load(client)["key"])
    red, blue = armies(client)
    assert (red["title"], red["points"], red["spare"], blue["units"]) == ("The <Night> Watch", 230, [], [])
    assert [(unit["name"], len(unit["figures"]), unit["scattered"]) for unit in red["units"]] == [
        ("Old Guard", 6, False),
        ("", 3, False),
        ("", 1, False),
    ]
    send("lists/exchange", figures=[6, 10])
    guard, _, sounder = members(armies(client)[0])
    assert (10, "Reeve") in guard and sounder == [(6, "Boar rider")]
    send("undo")
    assert armies(client)[0] == red
    send("lists/use", side=0, key="")
    assert [len(unit) for unit in members(armies(client)[0])] == [3, 3]


def test_what_cannot_be_mustered_changes_nothing(client, send, room):
    for side in (0, 1):
        send("lists/use", side=side, key="")
    before = room.session.now.revision
    assert "one side" in send("lists/exchange", figures=[1, 7])["error"]
    assert "one side" in send("lists/exchange", figures=[98, 99])["error"]
    assert "no toys" in send("lists/use", side=5, key="")["error"]
    assert "no such army list" in send("lists/use", side=0, key="own:../x.toml")["error"]
    assert send("lists/use", side=0, key="", revision=0)["stale"]
    assert room.session.now.revision == before
    send("act", action={"do": "start"})
    started = room.session.now.state
    assert started.started and send("lists/use", side=0, key=load(client)["key"])["error"]
    assert room.session.now.state == started


@pytest.mark.parametrize("toys", [0, 6])
def test_the_computer_takes_the_suggested_list(toys, client, send, room):
    sides = [{"name": "Red", "team": 0}, {"name": "Blue", "team": 1, "computer": "hard"}]
    send("lists/use", side=0, key="")
    send("act", action={"do": "set_sides", "sides": sides})
    if toys:
        send("act", action={"do": "add", "side": 1, "at": [[1000, 200 + 30 * n] for n in range(toys)]})
        assert armies(client)[1]["title"] == "The suggested list"
    assert send("act", action={"do": "start"}) is None
    squads = squads_of(DESIGN, room.session.now.state, mustered=True)[1]
    assert [(squad.kind, squad.troops) for squad in squads] == [("watch", ("warden",) * 3)] * 2


def test_a_rematch_keeps_the_units_with_their_names_and_their_fallen(client, send):
    send("lists/use", side=1, key="")
    send("lists/use", side=0, key="")
    send("lists/use", side=0, key=load(client)["key"])  # so that the figures' numbers have a gap
    send("act", action={"do": "start"})
    send("act", action={"do": "correct", "figures": [13], "down": True})
    send("games/new", name="custom")
    assert [(army["title"], army["points"], army["spare"]) for army in armies(client)] == [
        ("The <Night> Watch", 230, []),
        ("The suggested list", 60, []),
    ]


def test_look_alikes_that_have_changed_places_join_the_units_that_they_stand_with(client, send, room):
    for side in (0, 1):
        send("lists/use", side=side, key="")
    send("act", action={"do": "swap", "figures": [1, 4]})
    assert all(unit["scattered"] for unit in armies(client)[0]["units"])
    send("act", action={"do": "start"})
    squads = squads_of(DESIGN, room.session.now.state)[0]
    assert {frozenset(squad.figures) for squad in squads} == {frozenset({2, 3, 4}), frozenset({1, 5, 6})}


def test_a_scenario_that_halves_an_army_halves_its_suggested_list_and_its_limit(client, send):
    text = 'version = 1\ntitle = "Few"\nsides = [{ name = "Few", strength = 50 }, { name = "Many" }]'
    key = client.post("/api/scenarios/import", data=text, content_type="application/octet-stream").json["key"]
    send("scenarios/choose", key=key)
    usual = (client.get(f"/api/lists?side={side}").json["lists"][0] for side in (0, 1))
    assert [(each["points"], each["limit"]) for each in usual] == [(30, 75), (60, 150)]


def test_the_manuals_list_serves_warbands(client, send):
    send("games/new", name="example:warbands")
    page = (Path(__file__).parents[2] / "docs/army-lists.md").read_text(encoding="utf-8")
    send("lists/use", side=0, key=load(client, re.search("```toml\n(.*?)```", page, re.S)[1])["key"])
    assert (armies(client)[0]["title"], armies(client)[0]["points"]) == ("The Red Company", 158)
