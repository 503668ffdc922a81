"""A class's votes, toys' names, and what the lists and reports say of a game."""

import csv
import io

import pytest

from assistant.game.commands import GiveDice
from assistant.game.storage import codec
from assistant.rules.core.actions import Correct
from assistant.rules.ed.turn import Initiative
from assistant.situation import Confirm
from assistant.web.screens.spotlight import MOST_VOTERS
from tests.game.playing import do, melee, press
from tests.rules.table import at, strike


def post(client, path, **body):
    return client.post(f"/api/{path}", json={"revision": client.get("/api/view").json["revision"], **body})


def poll(client):
    return client.get("/api/pulse").json["spotlight"]["poll"]


@pytest.fixture
def attack(room, client):
    post(client, "preferences", audience="class", moves_on=True)
    attack = melee(room.session)
    assert post(client, "poll/ask", action=codec.encode(attack)).status_code == 200
    return attack


def test_votes_and_odds_are_kept_back_until_the_reveal(attack, client, room):
    for voter, answer in (("a", 1), ("b", 0), ("a", 0)):
        post(client, "poll/vote", voter=voter, answer=answer)
    assert poll(client)["voters"] == 2 and {(a["votes"], a["share"]) for a in poll(client)["answers"]} == {
        (None, None)
    }
    post(client, "poll/reveal")
    assert [(a["votes"], a["percent"]) for a in poll(client)["answers"]] == [
        (2, "45%"),
        (0, "10%"),
        (0, "45%"),
    ]
    assert "voting is over" in post(client, "poll/vote", voter="c", answer=0).json["error"]
    do(room.session, attack)
    assert sum(answer["happened"] for answer in poll(client)["answers"]) == 1


@pytest.mark.parametrize("instead", [strike("melee"), Correct((3,), down=True), Correct((3,), at=at(20, 5))])
def test_a_question_goes_when_play_moves_on_without_it(instead, attack, client, room):
    do(room.session, instead)
    assert poll(client) is None
    assert "voting is over" in post(client, "poll/vote", voter="a", answer=0).json["error"]


def test_a_question_goes_when_another_attack_is_rolled(attack, client, room):
    do(room.session, strike("melee", (2, 4)), forced=True)
    assert poll(client) is None


def test_a_question_stays_with_its_result_while_toys_are_tipped_and_no_longer(attack, client, room):
    do(room.session, attack, Confirm((1, 3)))
    assert poll(client)["revealed"]
    do(room.session, Initiative() if room.session.now.state.play.turn > 1 else strike("melee"))
    assert poll(client) is None


def test_a_question_waits_for_real_dice_and_follows_a_correction(client, room):
    post(client, "preferences", audience="class", moves_on=True)
    attack = melee(room.session, real_dice=(0, 1))
    post(client, "poll/ask", action=codec.encode(attack))
    do(room.session, attack)
    for face in (9, 2):
        assert not poll(client)["revealed"]
        press(room.session, GiveDice, (face,))

    def happened():
        return [answer["label"] for answer in poll(client)["answers"] if answer["happened"]]

    assert happened() == ["target falls"]
    post(client, "dice/amend", key=client.get("/api/view").json["real_rolls"][0]["key"], faces=[1])
    assert happened() == ["attacker falls"]


def test_bad_votes_and_questions_are_refused(attack, client):
    assert "not one of the answers" in post(client, "poll/vote", voter="a", answer=3).json["error"]
    assert post(client, "poll/vote", voter="a" * 41, answer=0).status_code == 400
    votes = [
        client.post("/api/poll/vote", json={"voter": f"{n}", "answer": 0}) for n in range(MOST_VOTERS + 1)
    ]
    assert [vote.status_code for vote in votes[-2:]] == [200, 400]
    for action in (Initiative(), strike("melee", (1, 99)), strike("arrow", (1, 3))):
        assert "Only an attack" in post(client, "poll/ask", action=codec.encode(action)).json["error"]


def test_a_name_is_tidied_limited_used_and_taken_away(client, room):
    melee(room.session)

    def name(called):
        answer = post(client, "act", action={"do": "name_toy", "figure": 1, "called": called})
        return (
            answer.json["error"]
            if answer.json
            else client.get("/api/view").json["table"]["figures"][0]["name"]
        )

    assert [name(" Sir\N{NO-BREAK SPACE} Bob\n"), name("")] == ["Sir Bob", "Red warrior"]
    assert "at most 30 characters" in name("x" * 31)


def test_a_save_and_its_rolls_say_which_turn(client, room):
    do(room.session, melee(room.session))
    while room.session.now.state.play.turn == 1:
        do(room.session, strike("melee"))
    do(room.session, Initiative())
    rows = list(csv.DictReader(io.StringIO(client.get("/api/rolls.csv").text)))
    assert [row["turn"] for row in (*rows[:2], rows[-1])] == ["1", "1", "2"]
    assert "<th>Turn</th>" in client.get("/api/report.html").text
    left = [len(room.session.now.state.army(side)) for side in range(2)]
    post(client, "games/new", name="monkey")
    assert client.get("/api/games").json["saves"][0][
        "summary"
    ] == "Turn 2: Red ({} left) against Blue ({} left)".format(*left)
