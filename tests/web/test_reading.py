"""Each request reads the same game in its own numbers and units."""

import csv
import io

from assistant.game.storage import codec
from assistant.rules.core.actions import AddTerrain
from assistant.rules.core.state import Terrain
from assistant.situation import SetUnits
from tests.game.playing import do, journal, melee
from tests.rules.table import at

# English as it is written in Germany: centimetres, and decimal commas.
METRIC = {"Accept-Language": "en-DE"}


def test_what_has_happened_is_read_in_each_readers_units(client, room):
    outline = at(10, 10), at(14, 10), at(14, 14), at(10, 14)
    do(room.session, AddTerrain(Terrain("hill", outline, 50.8)))
    do(room.session, melee(room.session))
    for headers, units, height in (({}, " inches, rolled", "2.0 in"), (METRIC, " cm, rolled", "5,1 cm")):
        view = client.get("/api/view", headers=headers).json
        assert any(units in event["text"] for event in view["log"])
        assert view["table"]["terrain"][0]["label"] == f"hill, {height}"


def test_the_report_has_the_readers_decimals_and_the_csv_keeps_its_headings_and_numbers(client, room):
    do(room.session, melee(room.session))
    assert "<td>5.5</td>" in client.get("/api/report.html").text
    report = client.get("/api/report.html", headers=METRIC).text
    assert report.count("<td>5,5</td>") == 4 and "5.5<" not in report and "inches" not in report
    row = next(csv.DictReader(io.StringIO(client.get("/api/rolls.csv", headers=METRIC).text)))
    assert (row["counts"], row["expected"], row["source"]) == ("total", "5.5", "app") and " cm" in row[
        "result"
    ]


def test_what_is_stored_is_in_english_whoever_pressed(client, room):
    attack = melee(room.session)
    action = {"action": codec.encode(attack), "revision": room.session.now.revision}
    assert client.post("/api/act", json=action, headers=METRIC).status_code == 200
    assert (
        " inches, rolled" in journal(room.session).select("SELECT told FROM entries ORDER BY id DESC")[0][0]
    )


def test_the_players_choice_of_units_passes_to_the_next_game(client, room):
    def units_of_new(game):
        client.post("/api/games/new", json={"name": game})
        return client.get("/api/view").json["units"]

    assert [units_of_new(game) for game in ("monkey", "ed", "ed")] == ["hands", "local", "local"]
    do(room.session, SetUnits("inches"))
    assert [units_of_new(game) for game in ("ed", "yazan", "monkey")] == ["inches", "inches", "hands"]


def test_sides_are_sent_with_their_points_in_a_game_that_scores_them(client):
    def sides():
        return [(side["label"], side["points"]) for side in client.get("/api/view").json["sides"]]

    assert sides() == [("Red", None), ("Blue", None)]
    client.post("/api/games/new", json={"name": "example:squads"})
    assert sides() == [("Red", 0), ("Blue", 0)]
