"""Like rolls are one handful of real dice."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from assistant.devices.lights import Pips
from assistant.errors import UserError
from assistant.game import commands
from assistant.game.hardware.lighting import scenes
from assistant.rules.core.actions import Add, Resolve, SetOptions, SetSides, Start
from assistant.rules.core.dice import Roll
from assistant.rules.core.phases import Begin
from assistant.rules.ed.movement import EndMove
from assistant.rules.ed.turn import Initiative
from tests.game.playing import do, press, state, throws
from tests.rules.table import BLUE, RED, at, strike


def own_dice(session):
    do(session, SetSides(tuple(replace(side, real_dice=True) for side in state(session).sides)))


def roll_the_plan(session):
    do(session, Resolve(session.now.game.guide(session.now.situation).plan))


def fallen(session):
    return sum(figure.down for figure in state(session).figures.values())


@pytest.fixture
def volley(open_session):
    """Ten arrows at four targets, from two ranks in turn: the near one needs 4, and the far one 5."""
    own_dice(session := open_session())
    archers = tuple(at(8 - 6 * (number % 2), 5 + number) for number in range(10))
    do(session, Add(RED, archers, frozenset({"bow"})), Add(BLUE, tuple(at(17, y) for y in (7, 9, 11, 13))))
    do(session, Start(), Initiative(RED), EndMove(), EndMove())
    roll_the_plan(session)
    return session


def test_ten_arrows_take_one_throw_for_each_number_needed(volley):
    played, asked = [], []
    volley.subscribe(lambda commit: played.append(scenes(commit)[0]))
    for faces in ((6, 6, 5, 2, 1), (1, 2, 3, 4, 6)):
        asked.append(volley.now.pool.roll)
        press(volley, commands.GiveDice, faces)
        assert isinstance(played[-1], Pips) and sorted(face for face, _ in played[-1].dice) == sorted(faces)
    assert asked == [Roll(5, 6, 4), Roll(5, 6, 5)] and volley.now.pool is None
    assert sum(throw.value for throw in throws(volley)) == 4 and 1 <= fallen(volley) <= 4
    assert sum(volley.now.position.tally.values()) == 10


def test_the_number_of_hits_will_do_and_no_face_is_made_up(volley):
    for hits in (2, 0):
        press(volley, commands.GiveDice, value=hits)
    assert sum(throw.value for throw in throws(volley)) == 2 and not volley.now.position.tally
    assert not any("rolled" in str(told.text) for told in volley.now.position.latest)


@pytest.mark.parametrize(("dice", "why"), [({"faces": (1, 2)}, "give 5 from"), ({"value": 6}, "from 0 to 5")])
def test_a_wrong_handful_is_refused(dice, why, volley):
    with pytest.raises(UserError, match=why):
        press(volley, commands.GiveDice, **dice)


def test_undo_takes_back_the_whole_handful_even_after_a_restart(volley, open_session):
    press(volley, commands.GiveDice, (6, 6, 6, 6, 6))
    press(session := open_session(), commands.Undo)
    assert session.now.pool.roll == Roll(5, 6, 4) and not session.now.history.waiting.throws


def test_the_first_archer_gains_nothing_when_the_hits_are_read_out_first(volley):
    pool, random = volley.now.pool, Random(0)
    for dice in (((6, 1, 1, 1, 1), None), ((), 1)):
        deals = (pool.dealt(*dice, "typed", random) for _ in range(500))
        hits = Counter(key for dealt in deals for key, throw in dealt.items() if throw.value)
        assert len(hits) == 5 and all(70 < count < 130 for count in hits.values())


def test_each_side_throws_once_for_all_its_melees_and_a_tie_is_thrown_alone(open_session):
    own_dice(session := open_session())
    reds, blues = (tuple(at(x, y) for y in (5, 10, 15)) for x in (5, 6.5))
    do(session, SetOptions({"melee_tie": "reroll"}), Add(RED, reds), Add(BLUE, blues))
    do(session, Start(), Initiative(RED), EndMove(), EndMove(), strike("melee", (1, 4), (2, 5), (3, 6)))
    for side, faces in ((RED, (7, 7, 7)), (BLUE, (2, 3, 7)), (RED, (9,)), (BLUE, (1,))):
        pool = session.now.pool
        assert (pool.requests[0].side, pool.roll.number) == (side, len(faces))
        press(session, commands.GiveDice, faces)
    assert not state(session).army(BLUE) and len(state(session).army(RED)) == 3


def test_yazans_units_fire_in_one_handful(open_session):
    (session := open_session()).submit(commands.NewGame("yazan"))
    own_dice(session)
    reds, blues = (tuple(at(x, y + rank) for y in (3, 13, 23) for rank in range(2)) for x in (5, 9))
    do(session, Add(RED, reds), Add(BLUE, blues), Start(), Begin(RED))
    roll_the_plan(session)
    assert session.now.pool.roll == Roll(6, 6, 5)
    press(session, commands.GiveDice, (6, 5, 5, 1, 1, 1))
    assert session.now.pool is None and fallen(session) == 3
