"""The umpire stands apart from the rules, and notices what is wrong."""

import json
import subprocess
import sys
from copy import deepcopy
from pathlib import Path

import pytest

from tests.umpire.checkers import Disagreement, check
from tests.umpire.games import played
from tests.umpire.players import EdPlayers, MonkeyPlayers, YazanPlayers
from tests.umpire.volleys import two_volleys

HERE = Path(__file__).parent
RELEASED_VOLLEYS = HERE / "samples" / "second-volley.json"


def test_it_rules_on_a_game_where_the_product_cannot_be_imported(records, tmp_path):
    (path := tmp_path / "records.json").write_text(json.dumps(list(records.values())))
    program = (
        "import json, sys; sys.modules['assistant'] = None; from tests.umpire.checkers import check;"
        "print(min(check(r)['casualty'] for games in json.load(open(sys.argv[1])) for r in games[:1]))"
    )
    done = subprocess.run([sys.executable, "-c", program, path], cwd=HERE.parents[1], capture_output=True)
    assert not done.stderr and int(done.stdout) > 0


def test_it_rejects_the_second_volley_of_the_first_release():
    record = json.loads(RELEASED_VOLLEYS.read_text())
    assert [event["inches"] for event in record["steps"][1]["events"]] == [5.5, 6.8]
    with pytest.raises(Disagreement, match=r"range: the fire by 4 at 7 should have been called off"):
        check(record)


def test_it_accepts_those_volleys_as_they_are_played_now(tmp_path):
    checks = check(two_volleys(tmp_path))
    assert (checks["fire"], checks["called off"], checks["casualty"]) == (1, 1, 1)


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    """Of each game, two with no camera and one with."""
    folder = tmp_path_factory.mktemp("records")
    games = EdPlayers, MonkeyPlayers, YazanPlayers
    return {players.game: [played(players, seed, folder) for seed in (1, 2, 6)] for players in games}


def attack_rolls(step):
    return [
        r
        for e in step.get("events", ())
        if e["event"] in ("Shot", "Duelled", "Exchanged")
        for r in e["rolls"]
    ]


# Each of these spoils a step, if it is of the kind that it can spoil.


def extra_die(step):
    for roll in attack_rolls(step)[:1]:
        roll["number"] += 1


def easier_number(step):
    for roll in [roll for roll in attack_rolls(step) if roll["needs"]][:1]:
        roll["needs"] -= 2


def misread_dice(step):
    for roll in [roll for roll in attack_rolls(step) if roll["faces"]][:1]:
        roll["value"] += 1


def dropped_die(step):
    if step.get("thrown"):
        step["thrown"].append(6)


def wrong_distance(step):
    for event in [event for event in step.get("events", ()) if "inches" in event][:1]:
        event["inches"] = round(event["inches"] / 2 - 0.1, 1)


def extra_casualty(step):
    if attack_rolls(step):
        down = step["after"]["down"]
        down[:] = sorted([*down, max(set(map(int, step["after"]["at"])) - {*down})])


def spared_casualty(step):
    if attack_rolls(step):
        del step["after"]["down"][:1]


def attack_rolled_twice(step):
    if attack_rolls(step):
        step["events"] += step["events"]


def long_move(step):
    if step["do"] == "move" and "refused" not in step:
        step["to"][0] += 2000


def forbidden_thing_allowed(step):
    if step.get("refused"):
        step["refused"] = False


def legal_move_refused(step):
    if step["do"] == "move" and "refused" not in step:
        step["refused"] = True


def free_move_by_undo(step):
    if step["do"] == "undo" and step["after"]:
        for at in step["after"]["at"].values():
            at[0] += 20


def toy_not_asked_back(step):
    for number, toy in step.get("toys", {}).items():
        toy["at"][0] += 20 * (int(number) not in step["after"]["reserve"])


SPOILERS = {
    extra_die: "dice pool",
    easier_number: "number needed",
    misread_dice: "reading",
    dropped_die: "real dice",
    wrong_distance: "distance",
    extra_casualty: "casualties",
    spared_casualty: "casualties",
    attack_rolled_twice: "exchanges",
    long_move: "move allowance|placing",
    forbidden_thing_allowed: "allowed what the rules forbid",
    legal_move_refused: "refused what the rules allow",
    free_move_by_undo: "place",
    toy_not_asked_back: "toy's place",
}


def doctored(games, spoil):
    """Each record as far as the first step that could be spoilt."""
    for record in deepcopy(games):
        for number, step in enumerate(record["steps"]):
            honest = deepcopy(step)
            spoil(step)
            if step != honest:
                yield record | {"steps": record["steps"][: number + 1]}
                break


@pytest.mark.parametrize(
    ("game", "spoil"),
    # Monkey's dice are added up, and need no number.
    [(g, s) for g in ("ed", "monkey", "yazan") for s in SPOILERS if (g, s) != ("monkey", easier_number)],
)
def test_it_rejects_a_doctored_record(game, spoil, records):
    spoilt = list(doctored(records[game], spoil))
    assert spoilt
    for record in spoilt:
        with pytest.raises(Disagreement, match=SPOILERS[spoil]) as raised:
            check(record)
        assert raised.value.step == len(record["steps"]) - 1
