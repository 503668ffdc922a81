import csv
import io
import json
import shutil

import pytest
from werkzeug.http import parse_options_header

from assistant.game import commands
from assistant.game.storage import exchange
from assistant.rules.core.actions import SetSides
from assistant.rules.core.state import Side
from tests.game.playing import do, melee, press, state, told
from tests.test_formats import V1, V2

NAME = '=1+1"<script>;@x'


@pytest.fixture
def played(room):
    attack = melee(room.session)
    do(room.session, SetSides((Side(NAME, 0, real_dice=True), Side("Zoë", 1))), attack)
    press(room.session, commands.GiveDice, [9])
    return room.session


def send(client, content):
    return client.post(
        "/api/games/import?name=ours.json", data=content, content_type="application/octet-stream"
    )


def test_the_rolls_stand_beside_what_was_expected_and_no_cell_is_a_formula(played, client):
    ours, theirs = csv.DictReader(io.StringIO(client.get("/api/rolls.csv").data.decode("utf-8-sig")))
    assert [ours[key] for key in ("side", "dice", "rolled", "expected", "source")] == [
        f"'{NAME}",
        "1d10",
        "9",
        "5.5",
        "typed",
    ]
    assert theirs["side"] == "Zoë" and not any(
        cell.startswith("=") for cell in (*ours.values(), *theirs.values())
    )


def test_the_report_is_one_file_in_which_names_stay_text(played, client):
    page = client.get("/api/report.html").text
    assert "&lt;script&gt;" in page and "<script" not in page and "src=" not in page and "href=" not in page
    assert "<td>d10 total</td><td>1</td><td>9</td>" in page and "<td>5.5</td><td>± 5.7</td>" in page


@pytest.mark.parametrize(
    "resaved", [lambda text: text, lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n")]
)
def test_an_exported_game_comes_back_whole(resaved, played, client):
    before, first = played.now, played.now.name
    name = send(client, resaved(client.get("/api/game.json").data)).json["name"]
    assert played.saves.names() == [first, name]
    played.submit(commands.Resume(name))
    assert (played.now.situation, played.now.position.tally) == (before.situation, before.position.tally)
    assert told(played) == str(before.position.latest[0].text)
    press(played, commands.Undo)
    assert played.now.situation == before.positions.at(before.history.top.before.last).situation


def test_control_characters_in_a_saved_games_names_reach_neither_the_report_nor_the_csv(played, client):
    do(played, SetSides((Side("\x1b[2J\x07Red\x00", 0), Side("\u202eBlue\x9b👩\u200d🚀", 1))))
    played.submit(commands.Resume(send(client, client.get("/api/game.json").data).json["name"]))
    for path in ("rolls.csv", "report.html"):
        text = client.get(f"/api/{path}").text
        assert r"\x1b[2J\x07Red\x00" in text and r"\u202eBlue\x9b" + "👩\u200d🚀" in text
        assert not set(text) & set("\x1b\x07\x00\u202e\x9b")


def test_every_save_can_be_listed_and_one_of_any_name_downloaded(played, client, tmp_path):
    for name in ("._litter", "битва", *range(203)):
        shutil.copyfile(V2 / "yazan.sqlite", tmp_path / "games" / f"{name}.sqlite")
    played.submit(commands.Resume("битва"))
    pages = [client.get(f"/api/games{query}").json for query in ("", "?pages=2", "?pages=3")]
    assert [(len(page["saves"]), page["older"]) for page in pages] == [(100, 104), (200, 4), (204, 0)]
    header = client.get("/api/game.json").headers["Content-Disposition"]
    assert header.isascii() and parse_options_header(header)[1] == {"filename": "битва.json"}


def test_the_sample_of_the_first_export_format(client, room):
    room.session.submit(commands.Resume(send(client, (V1 / "exported.json").read_bytes()).json["name"]))
    assert state(room.session).ending and room.session.now.game.rules.key == "yazan"


@pytest.mark.parametrize(
    ("harm", "why"),
    [
        (lambda game: game | {"version": 3}, "from a newer release"),
        (lambda game: game | {"game": "chess"}, "no game called chess"),
        (lambda game: game | {"entries": game["entries"][-1:]}, "entry 1 cannot be played"),
        (lambda game: [game], "not a valid exported game"),
    ],
)
def test_a_bad_import_is_named_and_leaves_nothing_behind(harm, why, played, client, tmp_path):
    files = sorted(tmp_path.rglob("*"))
    answer = send(client, json.dumps(harm(json.loads(client.get("/api/game.json").data))))
    assert (
        answer.status_code == 400
        and answer.json["error"].startswith("ours.json: ")
        and why in answer.json["error"]
    )
    assert sorted(tmp_path.rglob("*")) == files


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "is empty; export the game again"),
        (b'{"version": 2, "game": "ed", "entries": [{"ti', "is cut short or damaged"),
        (b"[" * 100_000, "too large to be one of ours"),
        (b'{"entries": [' + b"0," * exchange.MOST_ENTRIES + b"0]}", "more than 100,000 entries"),
        (b'{"version": 2, "game": "ed", "entries": [{"time": 1, "kind": "act"}]}', "rules is missing"),
        (
            b'{"version": 2, "game": "ed", "entries": [{"time": 1, "kind": "undo", "rules": 99}]}',
            "newer release",
        ),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_game_gets_a_plain_cause(content, why, client):
    assert why in send(client, content).json["error"]


@pytest.mark.parametrize("limit", ["MOST_ENTRIES", "MOST_MB"])
def test_a_game_is_exported_only_while_it_could_be_imported(limit, played, client, monkeypatch):
    now = played.now
    monkeypatch.setattr(
        exchange, limit, now.history.entries if limit == "MOST_ENTRIES" else (now.size + 101) / 1e6
    )
    content = client.get("/api/game.json").data
    assert len(content) <= exchange.MOST_MB * 1e6 and send(client, content).status_code == 200
    press(played, commands.Undo)
    answer = client.get("/api/game.json")
    assert answer.status_code == 400 and f"copy {now.name}.sqlite" in answer.json["error"]
    assert client.get("/api/view").json["export_problem"] == answer.json["error"]


def test_a_die_counts_once_however_many_copies_have_it_and_saves_can_be_deleted(played, client):
    def dice():
        return sum(sum(histogram["counts"]) for histogram in client.get("/api/dice/tally").json)

    def delete(name):
        return client.post("/api/games/delete", json={"name": name})

    first, content = played.now.name, client.get("/api/game.json").data
    copies = [send(client, content).json["name"] for _ in range(2)]
    assert dice() == 2
    played.submit(commands.Resume(copies[0]))
    press(played, commands.Undo)
    press(played, commands.Redo, new_dice=True)
    press(played, commands.GiveDice, [3])
    assert dice() == 4

    assert (
        "being played" in delete(copies[0]).json["error"] and "no saved game" in delete("../x").json["error"]
    )
    assert [delete(name).status_code for name in (first, copies[1])] == [200, 200]
    assert dice() == 2 and client.get("/api/games").json["saves"] == []


def test_a_replay_shows_each_step_and_changes_nothing(played, client):
    now = client.get("/api/view").json
    last = client.get("/api/view?step=999").json["replay"]["last"]
    steps = [client.get(f"/api/view?step={step}").json for step in range(last + 1)]
    assert steps[0]["prompt"]["headline"] == "Set up" and steps[-1]["latest"] == now["latest"]
    assert client.get("/api/view").json == now
