import pytest

from assistant.errors import UserError
from assistant.game import commands, house_rules
from assistant.rules.core.actions import Add, SetOptions
from tests.game.playing import do, press, state
from tests.rules.table import at

CLEAN = '[ed]\nmelee_tie = "reroll"\n\n[monkey]\nhand = 5.5\n\n[yazan]\nafter_charge = "fight_on"\n'


def read(tmp_path, content):
    (tmp_path / "ours.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return house_rules.load(tmp_path / "ours.toml")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.upper(),
        CLEAN.title().replace("_", "-"),
        CLEAN.replace("5.5", '"5.5"'),
    ],
    ids=[
        "byte-order mark",
        "Windows line ends",
        "no-break spaces",
        "capitals",
        "hyphens",
        "a number in quotes",
    ],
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
        ((CLEAN + "# é").encode("cp1252"), "not UTF-8"),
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
    first, file = session.now.name, tmp_path / "house-rules.toml"
    file.write_text(
        file.read_text().replace("hand = 7", "hand = 4").replace('trip = "off"', 'trip = "everyone"')
    )
    session.submit(commands.NewGame("monkey"))
    assert state(session).options["hand"] == 4
    session.submit(commands.Resume(first))
    assert state(session).options["trip"] == "off"


def test_a_file_with_the_players_own_comments_is_kept_when_the_page_writes_over_it(open_session, tmp_path):
    session, file = open_session(), tmp_path / "house-rules.toml"
    do(session, SetOptions({"trip": "off"}), SetOptions({"trip": "everyone"}))
    assert not file.with_suffix(".bak").exists()
    file.write_text(theirs := file.read_text() + "# Agreed at Easter\n")
    do(session, SetOptions({"trip": "off"}), SetOptions({"trip": "lone"}))
    assert file.with_suffix(".bak").read_text() == theirs


class TestTheFile:
    @pytest.fixture
    def session(self, open_session):
        """An older game has been resumed, after rules were changed in a newer one."""
        session = open_session()
        do(session, Add(0, (at(1),)))
        older = session.now.name
        session.submit(commands.NewGame("monkey"))
        do(session, SetOptions({"hand": 4}))
        session.submit(commands.NewGame("ed"))
        do(session, SetOptions({"trip": "off"}), SetOptions({"melee_tie": "reroll"}))
        session.submit(commands.Resume(older))
        return session

    def saved(self, session):
        rules = session.house_rules.load()
        return rules["ed"]["trip"], rules["ed"]["melee_tie"], rules["monkey"]["hand"]

    def test_changing_one_rule_leaves_the_others(self, session):
        do(session, SetOptions({"trip": "everyone"}))
        assert self.saved(session) == ("everyone", "reroll", 4)

    def test_undo_and_redo_put_back_what_the_file_had(self, session):
        do(session, SetOptions({"trip": "everyone"}))
        press(session, commands.Undo)
        assert self.saved(session) == ("off", "reroll", 4)
        press(session, commands.Redo)
        assert self.saved(session) == ("everyone", "reroll", 4)

    def test_undo_after_a_restart_takes_the_rule_out(self, session, open_session):
        do(session, SetOptions({"trip": "everyone"}))
        press(session := open_session(), commands.Undo)
        assert self.saved(session) == ("lone", "reroll", 4)

    def test_loading_a_file_changes_only_the_games_that_it_names(self, session):
        press(session, commands.AdoptRules, house_rules.parse('[ed]\ntrip = "everyone"', "ours.toml"))
        assert (
            self.saved(session) == ("everyone", "nobody", 4) and state(session).options["trip"] == "everyone"
        )
        press(session, commands.AdoptRules, house_rules.parse("[monkey]\nhand = 9", "ours.toml"))
        assert (
            self.saved(session) == ("everyone", "nobody", 9) and state(session).options["trip"] == "everyone"
        )
        press(session, commands.Undo)
        assert self.saved(session) == ("off", "reroll", 9)
