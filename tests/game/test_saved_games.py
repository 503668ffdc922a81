"""Saved games and exports of every format open with the results that they had. Never change a sample.

`played.json.gz` holds games between seeded random players, each with the outcome that it had at the time.
If one of them fails, a rule has changed: raise its game's version, and keep the old way for older ones.
"""

import dataclasses
import gzip
import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from io import BytesIO

import pytest

from assistant.game import commands, report
from assistant.game.storage import codec
from assistant.game.storage.exchange import import_game
from assistant.game.sync import interpreter, places, restoring
from assistant.rules import GAMES
from assistant.rules.core.actions import Start
from assistant.rules.ed.turn import Initiative
from tests.benchmarks import released
from tests.game.camera import Toys
from tests.game.playing import do, throws
from tests.rules.table import RED, at, strike
from tests.test_formats import V1, V2


def outcome(now):
    figures = [
        [f.id, f.side, f.at, f.down, f.placed, f.origin, sorted(f.tags)] for f in now.state.figures.values()
    ]
    rolls = [
        # The first format's results did not name extra dice.
        [
            str(r.side),
            str(r.purpose),
            str(r.roll),
            r.faces,
            r.value,
            r.source,
            re.sub(r" \(2 extra.*?\)", "", str(r.result)),
        ]
        for r in report.rolls(now)
    ]
    winners = now.state.ending and now.state.ending.winners
    return json.loads(json.dumps({"winners": winners, "figures": figures, "rolls": rolls}))


def imported(session, content):
    return session.submit(commands.Resume(import_game(session.saves, BytesIO(content), "game.json")))


@pytest.fixture
def resumed(open_session, tmp_path):
    def resume(path):
        session = open_session()
        shutil.copy(path, tmp_path / "games" / "kept.sqlite")
        session.submit(commands.Resume("kept"))
        return session

    return resume


@pytest.fixture(params=["as it is", pytest.param("retuned", marks=pytest.mark.long)])
def camera(request, monkeypatch):
    """Retuned, it would make something else of nearly every sighting."""
    if request.param == "retuned":
        retune(monkeypatch)


def retune(monkeypatch):
    retuned = {"JITTER_MM": 90, "NEAR_ENOUGH_MM": 200, "SAME_SPOT_MM": 1, "BODY_RADII": 0, "BACK_MM": 0}
    for name, value in retuned.items():
        monkeypatch.setattr(interpreter, name, value)
    monkeypatch.setattr(places, "SAME_COLOUR", 0)
    monkeypatch.setattr(restoring, "BACK_MM", 0)
    monkeypatch.setattr("assistant.table.JITTER_MM", 90)


@pytest.mark.parametrize(
    "sample",
    [
        pytest.param(V1 / "played.json.gz", id="format 1"),
        pytest.param(V2 / "played.json.gz", id="format 2"),
        pytest.param(V2 / "ed-rules-3.json.gz", id="Ed's rules 3"),
        pytest.param(V2 / "rolled-together.json.gz", id="attacks rolled together under rules 2"),
        pytest.param(V2 / "rules-3.json.gz", id="rules 3 of the other games"),
        pytest.param(V2 / "units-and-scenarios.json.gz", id="units and scenarios"),
    ],
)
def test_random_games_of_earlier_releases(sample, camera, open_session):
    session, games = open_session(), json.loads(gzip.decompress(sample.read_bytes()))
    assert len(games) >= 20
    for game in games:
        assert outcome(imported(session, json.dumps(game["export"]).encode())) == game["outcome"]


@pytest.mark.parametrize("key", ["ed", "monkey", "yazan"])
@pytest.mark.parametrize("way", released.WAYS)
def test_games_that_the_first_release_saved(key, way):
    assert not released.differences(V1 / "released", key, way)


def test_converting_the_first_format_loads_nothing_that_judges_todays_sightings():
    code = "import sys, assistant.game.storage.format1; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert set(re.findall(r"assistant\.game\.sync\.(\w+)", loaded)) == {"facts", "remapping"}


@pytest.mark.parametrize(
    ("game", "fallen", "dice", "winners"),
    [("ed", [1, 6], 10, None), ("monkey", [2, 4], 18, (1,)), ("yazan", [1, 2, 6, 7, 8, 9], 25, (0,))],
)
def test_a_first_format_save_is_converted_once_and_the_original_kept(
    game, fallen, dice, winners, resumed, open_session, tmp_path
):
    for now in (resumed(V1 / f"{game}.sqlite").now, open_session().now):
        assert [figure.id for figure in now.state.figures.values() if figure.down] == fallen
        assert (sum(now.position.tally.values()), now.state.ending and now.state.ending.winners) == (
            dice,
            winners,
        )
    assert (tmp_path / "games" / "kept.format-1").read_bytes() == (V1 / f"{game}.sqlite").read_bytes()


def test_a_damaged_first_format_save_is_left_as_it_is(open_session, tmp_path):
    (folder := tmp_path / "games").mkdir()
    with closing(sqlite3.connect(shutil.copy(V1 / "ed.sqlite", folder))) as db, db:
        db.execute("UPDATE entries SET action = '{' WHERE id = 3")
    harmed = (folder / "ed.sqlite").read_bytes()
    assert "ed.sqlite: the saved game is damaged at entry 3" in str(open_session().now.notice)
    assert (folder / "ed.sqlite").read_bytes() == harmed and not list(folder.glob(".*draft*"))


def test_a_second_format_save_and_export(resumed):
    session, expected = resumed(V2 / "yazan.sqlite"), json.loads((V2 / "yazan-outcome.json").read_text())
    assert outcome(session.now) == outcome(imported(session, (V2 / "exported.json").read_bytes())) == expected


def test_no_stored_name_has_changed():
    for key, stored in json.loads((V2 / "actions.json").read_text()).items():
        kinds = codec.kinds(GAMES[key])
        for name, fields in stored.items():
            assert {*fields} <= {field.name for field in dataclasses.fields(kinds[name])}


def test_an_old_charge_keeps_its_dice_and_the_next_gets_the_mended_rule(open_session):
    fort = {"kind": "fort", "outline": [[0, 0], [300, 0], [300, 600], [0, 600]]}
    lines = [[[x, y + 30 * rank] for rank in range(3)] for y in (100, 400) for x in (280, 400)]
    played = [
        {"do": "add_terrain", "terrain": fort},
        *({"do": "add", "side": number % 2, "at": line} for number, line in enumerate(lines)),
        *({"do": "start"}, {"do": "begin", "first": 0}),
        {"do": "resolve", "attacks": [{"kind": "charge", "attacker": 1, "target": 4}]},
    ]
    entries = [{"time": 1, "kind": "act", "action": action} for action in played]
    entries[-1]["throws"] = [[0, [1] * 3, "app"], [2, [1] * 8 + [6, 6], "app"]]
    imported(
        session := open_session(), json.dumps({"version": 1, "game": "yazan", "entries": entries}).encode()
    )
    do(session, strike("charge", (7, 10)))
    survivors = 3 - throws(session)[0].value
    assert [str(row.roll) for row in report.rolls(open_session().now)] == [
        "3d6",
        "10d6",
        "3d6",
        f"{2 * survivors}d6",
    ]


def test_tuning_the_camera_changes_what_is_seen_next_and_nothing_that_was_saved(open_session, monkeypatch):
    toys = Toys(open_session(), red=[(10, 10), (10, 14)], blue=[(25, 10)])
    do(toys.session, Start(), Initiative(RED))
    toys.move({1: (12, 10)})
    toys.tip(2)
    toys.stand(2)
    before = toys.session.now
    facts = [fact["what"] for row in before.rows[-3:] for fact in json.loads(row.action)["facts"]]
    assert [what for what in facts if what != "sighted"] == ["moved", "tipped", "stood_up", "shifted"]

    retune(monkeypatch)
    toys.session = open_session()
    assert toys.session.now.situation == before.situation
    toys.show()
    toys.move({1: (14, 10)})
    assert toys.figure(1).at == at(12, 10)
