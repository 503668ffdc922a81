"""Scenarios as the page, the voice, the feed and the projector are given them."""

from dataclasses import replace
from itertools import cycle
from typing import get_args

import pytest
import shapely

from assistant.game.commands import NewGame
from assistant.game.controls import Controls
from assistant.game.hardware.projecting import shapes_of
from assistant.rules.core.actions import Add, Correct, Move, SetSides, Start
from assistant.rules.core.scenario import Ours
from tests.game.camera import Toys
from tests.game.playing import do, state
from tests.language.pseudo import stray
from tests.rules.table import BLUE, RED, at

EVERYWHERE = shapely.box(-1000, -1000, 3000, 3000)
QUICK = b"""version = 1
title = "<b>Ford</b>"
turns = 2
sides = [
  { name = "Us", zones = [{ along = [0, 20] }] },
  { name = "Them", zones = [{ along = [80, 100] }], arrivals = [{ turn = 2, share = 50 }] },
]
objectives = [{ name = "<i>Ford</i>", at = [10, 50] }]
"""


class Page:
    def __init__(self, room, client):
        self.room, self.session, self.client = room, room.session, client

    def post(self, path, **body):
        answer = self.client.post(f"/api/{path}", json={"revision": self.session.now.revision, **body})
        return answer.json

    def view(self, query=""):
        return self.client.get(f"/api/view?{query}").json

    def choose(self, name):
        assert self.post("scenarios/choose", key=name if ":" in name else f"example:{name}") is None

    def load(self, file):
        return self.client.post(
            "/api/scenarios/import?name=ford.toml", data=file, mimetype="application/octet-stream"
        ).json

    def said(self):
        return [line["text"] for line in self.view()["lines"] if line["text"]]

    def lit(self, kind):
        return [
            shape
            for shape in shapes_of(self.session.now, False, EVERYWHERE, frozenset())
            if shape.kind == kind
        ]

    def press(self):
        Controls(self.session, self.room.live).press_big_button(child=False)


@pytest.fixture
def page(room, client):
    return Page(room, client)


def test_the_zones_come_to_the_armies_and_it_is_said_when_all_are_in_them(page):
    do(page.session, Add(RED, (at(45, 10), at(25, 10))), Add(BLUE, (at(3, 10),)))
    page.choose("king-of-the-hill")
    assert [mission["strays"] for mission in page.view()["scenario"]["missions"]] == [[2], []]
    assert page.said()[-1] == "Red: put your figures in your zone."
    assert [shape.side for shape in page.lit("zone")] == [RED, BLUE] and len(page.lit("objective")) == 1
    do(page.session, Move(2, at(45, 14)))
    assert page.said()[-1] == "The armies are in their zones."
    page.post("scenarios/swap", what="ends")
    assert page.said()[-1] == "Red and Blue: put your figures in your zones."
    page.post("scenarios/deploy")
    assert page.said()[-1] == "The armies are in their zones." and len(state(page.session).figures) == 3


def test_roles_are_swapped_and_another_figure_is_crowned(page):
    page.choose("escort")
    page.post("scenarios/swap", what="roles")
    page.post("scenarios/deploy")
    view = page.view()
    assert [mission["role"] for mission in view["scenario"]["missions"]] == ["Robbers", "Guards"]
    for side, mission in enumerate(view["scenario"]["missions"]):
        assert mission["suggested"].startswith(f"We suggest {len(state(page.session).army(side))}: ")
    plain = next(f["id"] for f in view["table"]["figures"] if f["side"] == BLUE and not f["signs"])
    (offer,) = page.view(f"chosen={plain}")["chosen"]["offers"]
    page.post("act", action=offer["action"])
    assert [f["id"] for f in page.view()["table"]["figures"] if "crown" in f["signs"]] == [plain]
    do(page.session, Start(), Correct((plain,), down=True))
    assert page.said()[-1] == "The king has fallen. Red wins!"


def test_a_loaded_scenario_is_told_from_its_arrivals_to_the_reason_that_it_ended(page):
    page.choose(page.load(QUICK)["key"])
    do(page.session, Add(RED, (at(4, 15),)), Add(BLUE, (at(44, 5), at(46, 25))), Start())
    said = []
    while not state(page.session).ending:
        said += page.said()
        page.press()
    for line in (
        "Blue keeps one figure back until turn two.",
        "Red holds <i>Ford</i>. Red one, Blue 0. Help arrives for Blue: one figure.",
        "This is the last turn!",
    ):
        assert line in said
    view = page.view()
    assert [side["points"] for side in view["sides"]] == [2, 0]
    assert view["prompt"]["hint"].startswith("At the end, Red has the most points. Red: 2 points")
    scores = [event for event in page.client.get("/api/events").json["events"] if event["kind"] == "score"]
    assert [[side["id"] for side in event["sides"]] for event in scores] == [[RED], [RED]]
    assert "Game over: Red 2, Blue 0" in {shape.text for shape in page.lit("prompt")}


def test_the_table_is_saved_downloaded_and_deleted(page):
    assert page.post("scenarios/save", title="Ours")["error"] == "Put two armies on the table first."
    do(page.session, Add(RED, (at(20, 5),)), Add(BLUE, (at(20, 25), at(22, 25))))
    key = page.post("scenarios/save", title="Across the rug")["key"]
    file = page.client.get("/api/scenarios/scenario.toml", query_string={"key": key}).data
    page.choose(key)
    assert page.said() == ["Across the rug.", "The armies are in their zones."]
    assert [card["title"] for card in page.client.get("/api/scenarios").json if card["chosen"]] == [
        "Across the rug"
    ]
    assert "error" in page.post("scenarios/delete", name="example:battle")
    page.post("scenarios/delete", name=key)
    assert all(card["ours"] for card in page.client.get("/api/scenarios").json)
    assert page.view()["scenario"]["title"] == "Across the rug" and page.load(file) == {"key": key}


def test_a_file_with_a_mistake_is_refused_or_listed_by_its_key(page):
    wrong = QUICK.replace(b"turns = 2", b"turns = 0")
    assert "turns cannot be 0" in page.load(wrong)["error"]
    (page.room.folder / "scenarios").mkdir(exist_ok=True)
    (page.room.folder / "scenarios" / "ford.toml").write_bytes(wrong)
    assert "turns cannot be 0" in page.client.get("/api/scenarios").json[-1]["problem"]


@pytest.mark.long
@pytest.mark.parametrize(("name", "game"), [*zip(get_args(Ours), cycle(["ed", "yazan", "monkey"]))])
def test_each_of_ours_is_played_to_its_end_with_no_word_that_a_catalogue_did_not_give(
    game, name, page, pseudo
):
    page.session.submit(NewGame(game))
    page.choose(name)
    page.post("scenarios/deploy")
    do(page.session, SetSides(tuple(replace(side, computer="easy") for side in state(page.session).sides)))
    words, told = set(), None
    while True:
        now = page.session.now
        if told != (told := (now.state.started, now.state.progress.turn, now.state.ending)):
            view = page.view(f"language={pseudo}")
            scenario = view["scenario"]
            words |= {
                view["prompt"]["stage"],
                view["prompt"]["hint"],
                scenario["deployment"],
                scenario["marked"],
            }
            words |= {each["text"] for each in (*view["lines"], *view["latest"], *scenario["card"])}
            words |= {mark["label"] for mark in view["table"]["marks"]}
            words |= {
                mission[part] for mission in scenario["missions"] for part in ("role", "goal", "suggested")
            }
        if now.state.ending:
            break
        page.press()
    assert name == "battle" or now.game.narrator(now.situation).why_it_ended()
    assert not stray(words)


@pytest.mark.parametrize("game", ["ed", "monkey", "yazan"])
def test_a_toy_that_waits_beside_the_table_is_asked_for_when_it_arrives(game, page):
    page.session.submit(NewGame(game))
    toys = Toys(page.session, [(42, 15), (46, 27)], [(4, 15)])
    page.choose(page.load(QUICK)["key"])
    page.post("scenarios/swap", what="roles")
    do(page.session, Start())
    assert "can wait beside the table" in toys.said
    toy = toys.toys[2]
    toys.lift(2)
    assert not toys.alerts and page.view()["scenario"]["waiting"] == [2]
    while not toys.figure(2).placed:
        do(page.session, toys.prompt.offers[-1].action)  # nobody moves
    assert any(line.startswith("Put one of Red's") for line in page.said()) and page.lit("ghost")
    toys.toys[2] = replace(toy, at=toys.figure(2).at)
    toys.show()
    assert not toys.alerts and not page.lit("ghost")
