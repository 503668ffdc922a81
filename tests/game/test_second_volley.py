"""Two of Yazan's units fire at one, so that the first volley changes the second."""

from dataclasses import replace

import pytest

from assistant.game import commands
from assistant.geometry import Point
from assistant.rules.core.actions import Add, Resolve, SetSides, Start
from assistant.rules.core.dice import Roll
from assistant.rules.core.phases import Begin
from tests.game.playing import do, press, state, throws, told
from tests.rules.table import BLUE, RED


def volleys(session, reds, blues):
    session.submit(commands.NewGame("yazan"))
    do(session, SetSides(tuple(replace(side, real_dice=True) for side in state(session).sides)))
    do(session, Add(RED, tuple(Point(400, y) for y in reds)), Add(BLUE, tuple(Point(*at) for at in blues)))
    do(session, Start(), Begin(RED))
    plan = session.now.game.guide(session.now.situation).plan
    assert len(plan) == 2
    do(session, Resolve(plan))
    return session


def give(session, *faces):
    assert session.now.pool.roll == Roll(len(faces), 6, 5)
    press(session, commands.GiveDice, faces)


def correct(session, which, *faces, value=None):
    press(session, commands.Amend, session.now.correctable[which].request.key, faces, value)


def lost(session):
    return sum(figure.down for figure in state(session).figures.values())


def test_a_volley_whose_targets_have_fallen_out_of_range_is_called_off(open_session):
    reds, blues = (130, 160, 190, 260, 290, 320), [(x, 220) for x in (560, 590, 620, 650)]
    give(session := volleys(open_session(), reds, blues), 6, 1)
    assert session.now.pool is None and lost(session) == 1
    assert "Called off. Too far: 6.8 inches" in told(session)
    assert str(session.now.position.summary.aside) == "1 attack called off"
    assert len(state(session).play.done) == 1  # so the second unit may still move


class TestAVolleyThatShrinks:
    @pytest.fixture
    def session(self, open_session):
        blues = [(x, y) for x in (540, 570, 600) for y in (450, 480)]
        return volleys(open_session(), (400, 430, 460, 520, 550, 580), blues)

    def test_it_keeps_its_die_when_it_grows_again_and_asks_only_for_more(self, session, open_session):
        give(session, 6, 6, 6)
        give(session, 1)
        correct(session, 0, 6, 1, 1)
        give(session, 2, 3)
        assert [throw.faces for throw in throws(open_session())] == [(6, 1, 1), (1,), (2, 3)]

    def test_the_dice_that_it_no_longer_needs_are_named(self, session, open_session):
        give(session, 1, 1, 1)
        give(session, 2, 2, 2)
        correct(session, 0, 6, 6, 6)
        assert session.now.pool is None and "2 dice not needed: 2 and 2" in told(open_session())

    def test_a_number_of_hits_is_shared_out_too(self, session):
        give(session, 1, 1, 1)
        press(session, commands.GiveDice, value=3)
        correct(session, 0, value=3)
        assert lost(session) == 4 and told(session).endswith("2 dice not needed")

    def test_reading_out_the_best_die_first_does_not_make_it_the_one_that_counts(self, session):
        kept = set()
        for _ in range(30):
            give(session, 1, 1, 1)
            give(session, 6, 2, 1)
            correct(session, 0, 6, 6, 6)
            kept |= {*throws(session)[1].faces}
            press(session, commands.Undo)
            do(session, Resolve(session.now.game.guide(session.now.situation).plan))
        assert kept == {6, 2, 1}
