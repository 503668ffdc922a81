import io
import os
import pickle
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from assistant.game import commands, positions
from assistant.game.storage import checkpoint
from assistant.rules.core.actions import Correct, Move, SetOptions, SetSides, Start
from assistant.rules.ed.movement import EndMove
from assistant.rules.ed.turn import Initiative
from assistant.situation import SetUnits
from tests.game.camera import Toys
from tests.game.playing import do, journal, melee, press, state
from tests.rules.table import RED, at, strike


@pytest.mark.long
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_killed_at_two_hundred_random_moments(tmp_path):
    command = [sys.executable, "-m", "tests.game.killer", tmp_path, "200"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.stdout.startswith("resumed 200 times"), done.stderr


class TestALongGame:
    @pytest.fixture
    def session(self, open_session):
        session = open_session()
        melee(session)
        journal(session).hurry()
        do(session, *(Correct((1,), at=at(n / 10, 1)) for n in range(330)))
        return session

    def test_it_resumes_from_part_way_and_can_still_be_undone_to_its_start(
        self, session, open_session, monkeypatch
    ):
        now, worked, advance = session.now, [], positions.advance
        steps = map(now.history.step, range(now.history.top.number, -1, -1))
        expected = [now.positions.at(step.last).situation for step in steps]
        monkeypatch.setattr(positions, "advance", lambda *given: worked.append(1) or advance(*given))
        session = open_session()
        assert len(worked) < 100 and len(expected) > 330
        journal(session).hurry()
        for before in expected[:-1]:
            assert session.now.situation == before
            press(session, commands.Undo)
        assert open_session().now.situation == expected[-1]

    def test_a_checkpoint_that_is_damaged_or_from_another_release_is_passed_over(self, session, open_session):
        expected = state(session)
        with closing(sqlite3.connect(journal(session).path)) as db, db:
            db.execute("UPDATE checkpoints SET state = substr(state, 1, 90)")
        assert state(open_session()) == expected

    def test_a_checkpoint_can_name_nothing_but_values(self):
        with pytest.raises(pickle.UnpicklingError, match=r"builtins\.print has no place"):
            checkpoint._OnlyOurValues(io.BytesIO(pickle.dumps(print))).load()


class TestPuttingToysBack:
    @pytest.fixture
    def toys(self, open_session):
        toys = Toys(open_session(), red=[(10, 10), (10, 14)], blue=[(25, 10)])
        do(toys.session, Start(), Initiative(RED))
        toys.move({1: (14, 10)})
        toys.session = open_session()
        return toys

    def test_a_table_that_was_left_as_it_was_needs_no_guide(self, toys):
        toys.move({2: (10.1, 14)})
        assert not toys.ghosts
        toys.move({2: (13, 14)})
        assert toys.figure(2).at == at(13, 14)

    def test_setting_the_toys_out_again_is_no_move(self, toys):
        before = [(figure.at, figure.origin) for figure in state(toys.session).figures.values()]
        toys.move({1: (2, 2), 2: (25, 10), 3: (4, 2)})  # a red one on Blue's ghost does not count
        (alert,), ghosts = toys.alerts, toys.ghosts
        assert "3 to go" in str(alert.text) and len(ghosts) == 3
        toys.move({1: (10.3, 14), 2: (14, 10.4), 3: (25.2, 10)})
        assert not toys.ghosts and not toys.said
        assert [(figure.at, figure.origin) for figure in state(toys.session).figures.values()] == before

    def test_only_playing_on_ends_it(self, toys):
        toys.move({2: (2, 2)})
        do(toys.session, SetUnits("cm"), SetOptions({"trip": "off"}), Correct((3,), tag="bow"))
        toys.show()
        assert "1 to go" in toys.said and toys.figure(2).at == at(10, 14)
        do(toys.session, EndMove())
        toys.show()
        assert not toys.ghosts and toys.figure(2).at == at(2, 2)

    def test_a_roll_of_real_dice_is_playing_on(self, toys):
        toys.move({2: (2, 2)})
        do(toys.session, SetSides(tuple(replace(side, real_dice=True) for side in state(toys.session).sides)))
        do(toys.session, strike("melee", (1, 3)), forced=True)
        assert toys.session.now.position.waiting and not toys.ghosts

    def test_the_players_may_go_on_as_the_table_is(self, toys):
        toys.move({2: (12, 14)})
        toys.answer("Go on")
        assert toys.figure(2).at == at(12, 14)
        do(toys.session, Move(2, at(13, 14)))
