import pytest

from assistant.errors import UserError
from assistant.game import house_rules
from assistant.rules.core.actions import SetOptions
from tests.game.playing import do, state

CLEAN = '[ed]\nmelee_tie = "reroll"\n\n[monkey]\nhand = 5.5\n\n[yazan]\nafter_charge = "fight_on"\n'


def read(tmp_path, content):
    (tmp_path / "ours.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return house_rules.load(tmp_path / "ours.toml")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.upper(),
        CLEAN.title().replace("_", "-"),
        CLEAN.replace("5.5", '"5.5"'),
    ],
    ids=["byte-order mark", "Windows line ends", "capitals", "hyphens", "a number in quotes"],
)
def test_however_it_was_typed(text, tmp_path):
    rules = read(tmp_path, text)
    assert rules == read(tmp_path, CLEAN)
    assert (rules["ed"]["melee_tie"], rules["monkey"]["hand"], rules["monkey"]["ties"]) == (
        "reroll",
        5.5,
        "nobody",
    )


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ("[ed]\nmelee_ties = 1", r"in \[ed\], melee_ties is not a house rule; the choices are initiative, "),
        ('[ed]\nmelee_tie = "again"', 'melee_tie cannot be \'again\'; allowed: "nobody", "reroll"'),
        ("[monkey]\nhand = 70", "hand cannot be 70; allowed: a number from 0.5 to 24"),
        ("[monkey]\nhand = nan", "hand cannot be nan"),
        ("[monkey]\nhand = true", "hand cannot be True"),
        ("[monkey]\ncatapult_hit = 4.5", "allowed: a whole number from 1 to 6"),
        ("[monkey]\nhand = 5\nHAND = 6", "HAND is given twice"),
        ("hand = 5", r"hand is not a game's section; .* \[monkey\]"),
        ("[monkey]\nhand = 5,5", "line 2"),
        ("[ed]\nmelee_tie = reroll", "line 2.*straight quotes"),
        ("version = 2", "version 2 is not one that this release reads"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
    ],
)
def test_what_is_wrong_is_named(content, why, tmp_path):
    with pytest.raises(UserError, match=f"ours.toml: .*{why}"):
        read(tmp_path, content)


def test_rules_chosen_in_the_page_are_kept_for_the_next_game_and_leave_saved_ones_alone(
    open_session, tmp_path
):
    session = open_session()
    do(session, SetOptions({"trip": "off"}))
    first, file = session.referee.journal.path.stem, tmp_path / "house-rules.toml"
    file.write_text(
        file.read_text().replace("hand = 7", "hand = 4").replace('trip = "off"', 'trip = "everyone"')
    )
    session.new_game("monkey")
    assert state(session).options["hand"] == 4
    session.resume(first)
    assert state(session).options["trip"] == "off"
