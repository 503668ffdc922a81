"""A script that asks with the last id that it heard gets every event once."""

import os
import re
import shutil
import sqlite3
import subprocess
import sys
import threading
import typing
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from assistant.cli import rooms
from assistant.cli.network import listen
from assistant.cli.servers import serving
from assistant.errors import UserError
from assistant.game import commands
from assistant.game.feed import store
from assistant.game.feed.events import Kind
from assistant.game.storage import checkpoint
from assistant.geometry import UNMEASURED_MM
from assistant.rules.core.actions import End, Move, Start
from assistant.rules.ed.turn import Initiative
from assistant.web import create_app
from assistant.web.contract.feed import FeedEvent
from tests.game.camera import Toys
from tests.game.players import seated
from tests.game.playing import do, melee, press
from tests.rules.table import BLUE, RED, at
from tests.test_formats import V2
from tests.web.test_access import PHONE, joined

MANUAL = (Path(__file__).parents[2] / "docs/events.md").read_text(encoding="utf-8")


class Script:
    def __init__(self, client):
        self.client, self.heard = client, []

    def poll(self):
        """What is new."""
        known, more = len(self.heard), True
        while more:
            answer = self.client.get(f"/api/events?after={self.heard[-1]['id'] if self.heard else 0}").json
            self.heard += answer["events"]
            more = answer["more"]
        assert [event["id"] for event in self.heard] == list(range(1, answer["last"] + 1))
        return self.heard[known:]

    def kinds(self):
        return [event["kind"] for event in self.poll()]

    def standing(self):
        """As the manual tells it to reckon."""
        events = []
        for event in self.heard:
            if event["kind"] in ("undo", "redo", "correction"):
                events = [each for each in events if each["step"] < event["step"]]
            else:
                events.append(event)
        return events


@pytest.fixture
def script(client):
    return Script(client)


@pytest.fixture
def restart(detector, tmp_path):
    """Each call starts the program afresh on the same folder."""

    def start(table="real"):
        stack.close()
        room = rooms.USUAL[table](tmp_path / "data", detector)
        return stack.enter_context(closing(room.session)), create_app(room).test_client()

    with ExitStack() as stack:
        yield start


def fight(session, blow, parry):
    do(session, melee(session, real_dice=(RED, BLUE)))
    press(session, commands.GiveDice, (blow,))
    press(session, commands.GiveDice, (parry,))


def test_an_attack_has_its_sides_figures_places_and_dice(room, script):
    fight(room.session, 6, 1)
    kinds = script.kinds()
    assert kinds[:2] == ["new_game", "start"] and "turn" in kinds and kinds.count("attack") == 1
    attack, fall = script.heard[kinds.index("attack") :][:2]
    assert (attack["hit"], attack["strike"]) == (True, "blow")
    assert [(side["name"], side["colour"]) for side in attack["sides"]] == [
        ("Red", "#d8372f"),
        ("Blue", "#2f6fd8"),
    ]
    assert [(roll["side"], roll["faces"]) for roll in attack["dice"]] == [(RED, [6]), (BLUE, [1])]
    assert attack["figures"] == [
        {"id": 1, "side": RED, "at_mm": [127, 127], "fallen": False},
        {"id": 3, "side": BLUE, "at_mm": [165.1, 127], "fallen": True},
    ]
    assert (fall["kind"], fall["text"]) == ("fall", "Blue warrior falls")


def test_undo_redo_and_a_corrected_die_are_events_and_the_step_is_told_afresh(room, script):
    def fallen():
        return [each["figures"][0]["id"] for each in script.standing() if each["kind"] == "fall"]

    fight(session := room.session, 6, 2)
    script.poll()
    press(session, commands.Undo)
    assert (script.kinds(), fallen()) == (["undo"], [])
    press(session, commands.Redo)
    assert (script.kinds()[:3], fallen()) == (["redo", "attack", "fall"], [3])
    press(session, commands.Amend, session.now.correctable[0].request.key, (1,))
    assert (script.kinds()[:3], fallen()) == (["correction", "attack", "fall"], [1])


def test_the_camera_makes_moves_and_a_tipped_toy_or_an_unmeasured_place_is_not_told(room, script):
    toys = Toys(room.session, red=[(5, 5), (5, 20)], blue=[(30, 5), (30, 20)])
    do(room.session, Start(), Initiative(RED))
    script.poll()
    toys.move({1: (8, 5)})
    (move,) = script.poll()
    assert (move["kind"], move["from_mm"], move["figures"][0]["at_mm"]) == ("move", [127, 127], [203.2, 127])
    toys.tip(4)
    assert script.poll() == []
    toys.toys[2] = replace(toys.toys[2], error=UNMEASURED_MM)
    toys.move({2: (8, 20)})
    assert [event["figures"][0]["at_mm"] for event in script.poll()] == [None]


@pytest.mark.parametrize(("key", "seed"), [("ed", 4), ("monkey", 1), ("yazan", 2), ("measure", 3)])
def test_a_script_can_keep_up_with_any_game(key, seed, room, script, caplog):
    script.poll()
    players, random = seated(session := room.session, key, seed, real_dice=0.5), Random(seed)
    for _ in range(60):
        if not players.state.ending:
            players.play_on()
        if random.random() < 0.2 and session.now.position.log:
            for command in random.choices([commands.Undo, commands.Redo], k=3):
                with suppress(UserError):
                    press(session, command)
            if not players.state.started:
                do(session, Start())
    script.poll()
    events, figures = script.standing(), players.state.figures
    down = {e["figures"][0]["id"]: e["kind"] == "fall" for e in events if e["kind"] in ("fall", "rise")}
    assert {n for n in figures if down.get(n)} == {n for n, figure in figures.items() if figure.down}
    told = [
        each
        for _, position in session.now.positions.through(session.now.history.now)
        for each in position.told
    ]
    faces = [list(throw.faces) for each in told for _, throw in each.dice]
    assert [roll["faces"] for event in events for roll in event["dice"]] == faces
    assert "move" in {event["kind"] for event in events} and not caplog.records


def test_ids_run_on_through_new_games_restarts_and_changes_of_table(restart):
    session, client = restart()
    (script := Script(client)).poll()
    fight(session, 6, 1)
    first = session.now.name
    session, script.client = restart()  # before the script has heard of the fight
    assert script.kinds().count("attack") == 1
    assert script.client.get("/api/events").json["events"] == script.heard
    do(session, End((RED,)))
    session.submit(commands.NewGame("yazan"))
    victory, new = script.poll()
    assert (victory["kind"], victory["sides"][0]["id"], new["kind"]) == ("victory", RED, "new_game")
    assert script.client.get("/api/events?after=0").json["events"] == [new]
    session.submit(commands.Resume(first))
    _, script.client = restart("practice")
    _, script.client = restart()
    assert script.kinds() == ["resume", "new_game", "resume"]
    own = [event for event in script.heard if event is not new and event is not script.heard[-2]]
    assert script.client.get("/api/events").json["events"] == own


def test_words_are_the_readers_until_another_release_wrote_them(restart, monkeypatch):
    def falls(language):
        events = client.get(f"/api/events?language={language}").json["events"]
        return next(event["text"] for event in events if event["kind"] == "fall")

    fight(restart()[0], 6, 1)
    _, client = restart()
    assert "fällt um" in falls("de") and falls("es").startswith("Cae ")
    monkeypatch.setattr(checkpoint, "_release", lambda: b"another")
    assert falls("de") == "Blue warrior falls"


def test_answers_and_what_is_kept_have_limits(room, client, script, monkeypatch):
    monkeypatch.setattr(store, "MOST_SENT", 2)
    melee(room.session)
    assert len(client.get("/api/events").json["events"]) == 2 < len(script.poll())
    monkeypatch.setattr(store, "MOST_KEPT", 2)
    do(room.session, Move(1, at(6, 6)), forced=True)
    kept = client.get("/api/events?after=1").json
    assert [event["id"] for event in kept["events"]] == [kept["last"] - 1, kept["last"]] and not kept["more"]
    assert client.get(f"/api/events?after={10**17}").json["events"] == []


@pytest.mark.parametrize("after", ["", "-1", "1.5", "x", "1e3", "%D9%A3", "1%0A", "9" * 19])
def test_a_bad_after_is_refused(after, client):
    answer = client.get(f"/api/events?after={after}")
    assert answer.status_code == 400 and "whole number" in answer.json["error"]


def test_whoever_may_watch_may_read_it(app, lan, client):
    assert client.get("/api/events", **PHONE).status_code == 403
    for role in ("viewer", "player"):
        assert joined(app, lan, role)("GET", "/api/events").json == client.get("/api/events").json


def test_events_wait_while_their_file_cannot_be_written_and_play_goes_on(room, script, tmp_path):
    with closing(sqlite3.connect(tmp_path / store.FILE)) as other:
        other.execute("BEGIN EXCLUSIVE")
        fight(room.session, 6, 1)
        assert "cannot be read just now" in script.client.get("/api/events").json["error"]
    assert script.kinds().count("attack") == 1


def test_a_deleted_game_takes_its_events_with_it(room, client, tmp_path):
    melee(room.session)
    name = room.session.now.name
    room.session.submit(commands.NewGame("yazan"))
    last = client.get("/api/events").json["last"]
    assert b"Red" in (tmp_path / store.FILE).read_bytes()
    assert client.post("/api/games/delete", json={"name": name}).status_code == 200
    assert [event["id"] for event in client.get("/api/events?after=1").json["events"]] == [last]
    assert name.encode() not in (tmp_path / store.FILE).read_bytes()


def test_a_damaged_file_is_begun_again(restart, tmp_path):
    melee(restart()[0])
    (tmp_path / "data" / store.FILE).write_bytes(b"scribble" * 1000)
    assert Script(restart()[1]).kinds() == ["resume"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_save_whose_name_is_not_utf8_has_events(room, script, tmp_path):
    script.poll()
    shutil.copyfile(V2 / "yazan.sqlite", tmp_path / "games" / "caf\udce9.sqlite")
    room.session.submit(commands.Resume("caf\udce9"))
    (resumed,) = script.poll()
    assert resumed["kind"] == "resume" and resumed["game"].startswith("caf") and resumed["figures"]


def test_the_manual_has_every_kind_and_key_and_the_limits():
    names = (*typing.get_args(Kind), *FeedEvent.model_fields)
    assert [name for name in names if f"`{name}`" not in MANUAL] == []
    assert f"Up to {store.MOST_SENT}," in MANUAL and f"last {store.MOST_KEPT:,} events" in MANUAL


def test_the_manuals_script_follows_a_game(room, app):
    example = re.search("```python\n(.*?)```", MANUAL, re.S)[1]
    with listen(0) as listener, serving(app, [listener]):
        command = [sys.executable, "-I", "-c", example, f"http://127.0.0.1:{listener.getsockname()[1]}"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | {"no_proxy": "*"}
        ) as effects:
            watchdog = threading.Timer(60, effects.kill)  # so that a missing line fails, and does not hang
            watchdog.start()
            try:
                assert effects.stdout.readline() == "Listening\n"
                fight(room.session, 6, 1)
                assert effects.stdout.readline().startswith("attack! Red warrior attacks Blue warrior")
                assert effects.stdout.readline() == "fall! Blue warrior falls\n"
                do(room.session, End((RED,)))
                assert effects.stdout.readline().startswith("victory! Red wins!")
            finally:
                watchdog.cancel()
                effects.kill()
