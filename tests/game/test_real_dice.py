"""Typing real dice in, correcting them, and what the lights show of them."""

from dataclasses import replace

import pytest

from assistant.devices.lights import Pips
from assistant.errors import UserError
from assistant.game import commands
from assistant.game.hardware.lighting import scenes
from assistant.presentation.lights import HIT, MISS
from assistant.rules.core.actions import Add, SetSides, Start
from assistant.rules.ed.movement import EndMove
from assistant.rules.ed.turn import Initiative
from assistant.situation import Confirm, SetUnits
from tests.game.playing import do, melee, press, state, throws
from tests.rules.table import BLUE, RED, at, strike

A, B, C, D, X, Y, Z, W = range(1, 9)


@pytest.fixture
def archers(open_session):
    """Red's four are about to shoot with their own dice, needing 4."""
    session = open_session()
    sides = tuple(replace(side, real_dice=True) for side in state(session).sides)
    ranks = [(side, tuple(at(x, y) for y in (2, 4, 6, 8))) for side, x in ((RED, 2), (BLUE, 11))]
    do(session, SetSides(sides), Add(*ranks[0], frozenset({"bow"})), Add(*ranks[1]))
    do(session, Start(), Initiative(RED), EndMove(), EndMove())
    return session


def type_in(session, *faces):
    for face in faces:
        press(session, commands.GiveDice, (face,))


def correct(session, which, face):
    press(session, commands.Amend, session.now.correctable[which].request.key, (face,))


def fallen(session):
    return {figure.id for figure in state(session).figures.values() if figure.down}


def asked_of(session):
    return session.now.position.waiting.purpose.figures


@pytest.mark.parametrize("done_first", [False, True])
def test_a_corrected_die_gives_no_other_to_another_archer(done_first, archers, open_session):
    do(archers, strike("arrow", (A, X), (B, X), (C, Y)))
    type_in(archers, 5, 1, 5)
    assert fallen(archers) == {X, Y}
    if done_first:
        do(archers, Confirm((X, Y)))
    entries = archers.now.history.entries
    correct(archers, 0, 2)
    assert archers.now.history.entries == entries + 1  # so no crash can leave half of it

    session = open_session()
    assert fallen(session) == {Y} and [throw.faces for throw in throws(session)] == [(2,), (1,), (5,)]
    assert sum(session.now.position.tally.values()) == 3


def test_a_corrected_melee_leaves_the_others_their_dice(open_session):
    session = open_session()
    sides = tuple(replace(side, real_dice=True) for side in state(session).sides)
    reds, blues = (at(5, 5), at(8, 5), at(5, 20)), (at(6.5, 5), at(6.5, 20), at(30, 30))
    do(
        session,
        SetSides(sides),
        Add(RED, reds),
        Add(BLUE, blues),
        Start(),
        Initiative(RED),
        EndMove(),
        EndMove(),
    )
    do(session, strike("melee", (1, 4), (2, 4), (3, 5)))
    type_in(session, 9, 2, 8, 3)
    correct(session, 0, 2)
    assert asked_of(session) == (2, 4)
    type_in(session, 4, 4)
    assert fallen(session) == {5}


def test_dice_cannot_be_corrected_once_play_has_gone_on(archers):
    do(archers, strike("arrow", (A, X)))
    type_in(archers, 5)
    key = archers.now.correctable[0].request.key
    do(archers, Initiative(RED))
    assert not archers.now.correctable
    with pytest.raises(UserError, match="of the last roll"):
        press(archers, commands.Amend, key, (1,))


class TestAMistypedTotal:
    @pytest.fixture
    def session(self, open_session):
        """Red has typed 2 for 9, and Blue's roll waits."""
        session = open_session()
        self.attack = melee(session, real_dice=(RED, BLUE))
        do(session, self.attack)
        press(session, commands.GiveDice, value=2)
        return session

    def test_undo_asks_for_it_again(self, session):
        press(session, commands.Undo)
        assert session.now.position.waiting.side == RED and not throws(session)
        press(session, commands.Undo)
        assert not session.now.position.waiting

    def test_it_is_not_used_again_after_the_whole_roll_is_undone(self, session):
        press(session, commands.GiveDice, value=5)
        press(session, commands.Undo)
        do(session, SetUnits("cm"), self.attack)
        assert session.now.position.waiting.side == RED

    @pytest.mark.parametrize("finished", [False, True])
    def test_it_can_be_corrected(self, finished, session):
        if finished:
            press(session, commands.GiveDice, value=5)
        press(session, commands.Amend, session.now.correctable[0].request.key, value=9)
        if not finished:
            press(session, commands.GiveDice, value=5)
        assert fallen(session) == {3}


class TestTheStrip:
    @pytest.fixture
    def shown(self, archers):
        played = []
        archers.subscribe(lambda commit: played.append(scenes(commit)))

        def shown():
            return [[face for face, _ in s.dice] if isinstance(s, Pips) else s for s in played[-1]]

        return shown

    VOLLEY = strike("arrow", (A, X), (B, Y), (C, Z), (D, W))

    def test_each_die_as_it_lands_then_the_whole_volley_and_any_correction(self, archers, shown):
        do(archers, self.VOLLEY)
        for face in (6, 1, 2):
            type_in(archers, face)
            assert shown() == [[face]]
        type_in(archers, 3)
        assert shown() == [[3], HIT]
        correct(archers, 0, 1)
        assert shown() == [[1], MISS]

    def test_every_die_that_the_app_rolls(self, archers, shown):
        do(
            archers,
            SetSides(tuple(replace(side, real_dice=False) for side in state(archers).sides)),
            self.VOLLEY,
        )
        assert shown() == [[throw.faces[0] for throw in throws(archers)], HIT] and len(throws(archers)) == 4
        do(archers, Initiative(RED))
        assert shown() == []
