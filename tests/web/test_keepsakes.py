import csv
import io
import json

import pytest

from assistant.rules.core.actions import SetSides
from assistant.rules.core.state import Side
from tests.game.playing import do, melee, press, state
from tests.test_formats import V1

NAME = '=1+1"<script>;@x'


@pytest.fixture
def played(room):
    attack = melee(room.session)
    do(room.session, SetSides((Side(NAME, 0, real_dice=True), Side("Zoë", 1))), attack)
    press(room.session, "give_dice", [9])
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
    before, first = played.referee.history, played.referee.journal.path.stem
    name = send(client, resaved(client.get("/api/game.json").data)).json["name"]
    assert played.saves.names() == [first, name]
    played.resume(name)
    after = played.referee.history
    assert (after.state, after.top.events, after.top.tally) == (
        before.state,
        before.top.events,
        before.top.tally,
    )
    press(played, "undo")
    assert state(played) == before.top.before.state


def test_the_sample_of_the_first_export_format(client, room):
    room.session.resume(send(client, (V1 / "exported.json").read_bytes()).json["name"])
    assert state(room.session).ending and room.session.referee.game.key == "yazan"


@pytest.mark.parametrize(
    ("harm", "why"),
    [
        (lambda game: game | {"version": 2}, "from a newer release"),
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


def test_a_replay_shows_each_step_and_changes_nothing(played, client):
    now = client.get("/api/view").json
    last = client.get("/api/view?step=999").json["replay"]["last"]
    steps = [client.get(f"/api/view?step={step}").json for step in range(last + 1)]
    assert steps[0]["prompt"]["headline"] == "Set up" and steps[-1]["latest"] == now["latest"]
    assert client.get("/api/view").json == now
