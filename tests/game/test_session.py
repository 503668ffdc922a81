"""One writer, and readers that it never holds up."""

import threading
from random import Random

import pytest

from assistant.errors import UserError
from assistant.game import commands
from assistant.game.session import Session
from assistant.game.storage.saves import Saves
from assistant.rules.core.actions import Add, SetOptions, Start
from assistant.rules.core.phases import Begin
from assistant.situation import SetUnits
from tests.game.playing import do, journal, melee
from tests.rules.table import RED, at


def test_what_is_published_cannot_be_changed(open_session):
    melee(session := open_session())
    state = session.now.state
    for change in (
        lambda: state.change(1, down=True),
        lambda: setattr(state, "started", False),
        lambda: setattr(state.play, "turn", 9),
        lambda: state.options.update(trip="off"),
        lambda: state.play.attacked.add(1),
        lambda: session.now.situation.toys.clear(),
    ):
        with pytest.raises((TypeError, AttributeError)):
            change()


def test_subscribers_hear_of_each_commit_in_order_once_it_is_saved(open_session, caplog):
    session, heard = open_session(), []
    session.subscribe(lambda commit: 1 / 0)
    session.subscribe(lambda commit: heard.append((commit.before.serial, commit.after.serial)))

    def notify(who):
        for number in range(50):
            session.submit(commands.Notify(f"{who} {number}"))

    threads = [threading.Thread(target=notify, args=(who,)) for who in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert heard == [(serial, serial + 1) for serial in range(200)] and "ZeroDivisionError" in caplog.text

    journal(session)._db.execute("PRAGMA query_only = ON")
    with pytest.raises(UserError, match="cannot be saved"):
        do(session, SetUnits("cm"))
    assert len(heard) == 200


def test_the_timer_runs_out_though_nobody_acts_and_stops_while_the_game_is_closed(tmp_path):
    clock = [1e9]

    def opened():
        return Session(Saves(tmp_path), tmp_path / "rules.toml", Random(0), lambda: clock[0])

    def left_after(session, minutes):
        clock[0] += 60 * minutes
        return session.now.clock.minutes_left(clock[0])

    session = opened()
    session.submit(commands.NewGame("yazan"))
    do(session, SetOptions({"minutes": 45}), Add(RED, (at(1),)))
    assert left_after(session, 30) is None
    do(session, Start())
    assert left_after(session, 5) == 40
    do(session, Begin(RED))
    session.close()
    clock[0] += 7 * 24 * 3600
    session = opened()
    assert [left_after(session, minutes) for minutes in (0, 39.9, 0.2)] == [40, 1, 0]
    session.close()
