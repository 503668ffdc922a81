import sqlite3
from contextlib import closing

import pytest

from assistant.errors import UserError
from assistant.game import commands
from assistant.game.session import StaleError
from assistant.game.storage.saves import Saves
from assistant.geometry import Point
from assistant.rules.core.actions import Add, SetSides, Start
from assistant.rules.core.state import Side
from assistant.rules.core.units import March
from assistant.situation import SetUnits
from tests.game.playing import do, journal, melee, press, state, throws, told
from tests.rules.table import RED, at


def test_a_game_resumes_as_it_was_left_with_its_undo(open_session):
    session = open_session()
    attack = melee(session)
    before = state(session)
    do(session, attack)
    after, said = state(session), told(session)

    session = open_session(seed=99)
    assert (state(session), told(session)) == (after, said)
    press(session, commands.Undo)
    assert state(session) == before != after
    assert state(open_session()) == before


def test_a_double_tap_rolls_once(open_session):
    session = open_session()
    attack = melee(session)
    seen = session.now.revision
    session.submit(commands.Do(seen, attack))
    after = session.now.history
    with pytest.raises(StaleError):
        session.submit(commands.Do(seen, attack))
    assert session.now.history is after


def test_an_undone_roll_keeps_its_dice_unless_new_ones_are_asked_for(open_session):
    session = open_session()
    attack = melee(session)
    do(session, attack)
    first, after = throws(session), state(session)
    press(session, commands.Undo)
    press(session, commands.Redo)
    assert (throws(session), state(session)) == (first, after)

    press(session, commands.Undo)
    do(session, SetUnits("cm"))  # something else in between is no way to fish for a better roll
    session = open_session(seed=5)
    do(session, attack)
    assert throws(session) == first

    press(session, commands.Undo)
    press(session, commands.Redo, True)
    assert throws(session) != first


def test_real_dice_are_waited_for_even_across_a_restart(open_session):
    session = open_session()
    do(session, melee(session, real_dice=(0, 1)))
    assert session.now.position.waiting.side == RED
    with pytest.raises(UserError, match="A roll is waiting"):
        do(session, SetUnits("cm"))
    with pytest.raises(UserError, match="give 1 from 1 to 10"):
        press(session, commands.GiveDice, [11])
    press(session, commands.GiveDice, [0])  # a d10's ten

    session = open_session()
    assert not state(session).figures[3].down
    press(session, commands.GiveDice, [], 9)
    assert state(session).figures[3].down
    assert "rolled 10 against 9" in told(session)


def test_each_side_has_its_own_dice_source(open_session):
    session = open_session()
    do(session, melee(session, real_dice=(1,)))
    waiting = session.now.position.waiting
    assert (waiting.side, len(throws(session))) == (1, 1)
    press(session, commands.GiveDice)  # the app rolls this one after all
    assert session.now.position.waiting is None
    assert len(throws(session)) == 2


def test_what_cannot_be_saved_is_not_done(open_session):
    session = open_session()
    attack = melee(session)
    before = session.now.history
    journal(session)._db.execute("PRAGMA query_only = ON")
    with pytest.raises(UserError, match="not done, because the game cannot be saved"):
        do(session, attack)
    assert session.now.history is before


def test_a_name_stays_text(open_session):
    name = "'); DROP TABLE entries;--"
    do(open_session(), SetSides((Side(name, 0), Side("Zoë 🐉", 1))))
    assert [side.name for side in state(open_session()).sides] == [name, "Zoë 🐉"]


@pytest.mark.parametrize(
    ("harm", "why"),
    [
        ("PRAGMA user_version = 99", "newer release"),
        ("PRAGMA application_id = 1", "not a saved game"),
        ("UPDATE entries SET action = '{' WHERE id = 3", "damaged"),
        ("UPDATE entries SET throws = '[' WHERE id = 3", "damaged at entry 3"),
        ("UPDATE entries SET rules = 99", "newer release"),
        ("DELETE FROM entries WHERE action LIKE '%\"add\"%'", "damaged at entry"),
    ],
)
def test_a_save_that_cannot_be_read_is_left_alone(harm, why, open_session):
    session = open_session()
    melee(session)
    path = journal(session).path
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(harm)
    harmed = path.read_bytes()

    session = open_session()
    assert why in str(session.now.notice) and path.name in str(session.now.notice)
    do(session, Add(RED, (at(1),)))
    assert path.read_bytes() == harmed


def test_an_older_game_can_be_resumed_and_an_untouched_one_is_not_kept(open_session):
    session = open_session()
    melee(session)
    name, played = session.now.name, state(session)
    session.submit(commands.NewGame("ed"))
    assert not state(session).started and len(state(session).figures) == 4
    session.submit(commands.Resume(name))
    assert state(session) == played
    assert session.saves.names() == [name]
    with pytest.raises(UserError, match="no saved game"):
        session.submit(commands.Resume("../house-rules"))


def test_a_second_copy_is_kept_out_of_the_folder(open_session, tmp_path):
    open_session()
    with pytest.raises(UserError, match="another copy is using it"):
        Saves(tmp_path / "games")


def test_a_figure_that_was_marched_ever_so_far_stops_no_new_game(open_session):
    session = open_session()
    session.submit(commands.NewGame("yazan"))
    do(session, Add(RED, (at(1), at(2))), Start(), March(1, Point(1e6, 0)), forced=True)
    assert len(session.submit(commands.NewGame("ed")).state.figures) == 2
