"""What the story of a battle finds in its journal."""

from fractions import Fraction
from itertools import product

import pytest

from assistant.game import commands
from assistant.game.story import chances, chronicle, sentences
from assistant.game.story.luck import chance_of
from assistant.game.sync.remapping import Remap
from assistant.geometry import Point
from assistant.presentation import game_named
from assistant.rules.core.actions import Add, Correct, End, Move, Remove, SetOptions, Start
from assistant.rules.core.dice import Purpose, Request, Roll, Rolled, Throw
from assistant.rules.ed.movement import EndMove
from assistant.rules.ed.turn import Initiative
from assistant.situation import NameToy
from tests.game.battles import duel, fight, line_up, real_dice, roll
from tests.game.playing import do, press, state
from tests.rules.table import BLUE, RED, at, strike


@pytest.fixture
def session(open_session):
    return open_session()


def story(session):
    battle = chronicle.chronicle(session.now)
    told = (sentences.sentences(session.now.game, battle, chapter) for chapter in battle.chapters)
    return [" ".join(map(str, each)) for each in told]


def test_the_chance_of_a_throw_is_that_of_counting_every_way_the_dice_can_fall():
    rolls = (Roll(2, 6, 5), RED), (Roll(2, 4), BLUE), (Roll(1, 6), RED)
    ways = [
        (rolls[0][0].value(faces[:2]), sum(faces[2:4]), faces[4])
        for faces in product(*(range(1, roll.sides + 1) for roll, _ in rolls for _ in range(roll.number)))
    ]
    for values in sorted(set(ways))[::7]:
        dice = [
            Rolled(Request(roll, side, Purpose("any"), ""), Throw(value))
            for (roll, side), value in zip(rolls, values, strict=True)
        ]
        lead = values[0] - values[1] + values[2]
        for side, sign in ((RED, 1), (BLUE, -1)):
            count = sum(sign * (a - b + c) >= sign * lead for a, b, c in ways)
            assert chance_of(dice, side) == pytest.approx(Fraction(count, len(ways)))


def test_a_defender_who_wins_is_the_hero_and_had_the_luck(session):
    duel(session, 1, 10)
    battle = chronicle.chronicle(session.now)
    (told,) = story(session)
    assert told.startswith("A Blue warrior strikes down a Red warrior.") and told.endswith("nobody down.")
    assert (battle.hero, battle.felled_by({3})) == (3, [1])
    assert (battle.luckiest.side, battle.luckiest.chance) == (BLUE, pytest.approx(1 / 100))


def test_what_was_undone_or_corrected_is_not_in_it(session):
    duel(session, 10, 1)
    press(session, commands.Undo)
    battle = chronicle.chronicle(session.now)
    assert battle.hero is battle.luckiest is None and not any(c.marks.blows for c in battle.chapters)
    roll(session, strike("melee", (1, 3)), 6, 5)
    assert chronicle.chronicle(session.now).luckiest.chance == pytest.approx(0.45)
    do(session, Correct((3,), down=False))
    assert chronicle.chronicle(session.now).hero is None and "strikes" not in story(session)[0]


def test_a_name_that_is_given_at_the_end_is_used_throughout_and_a_removed_toy_keeps_its_place(session):
    duel(session, 10, 1)
    do(session, NameToy(3, "Grum"), Remove((3,)), End((RED,)), NameToy(1, "Sir Bob"))
    assert story(session) == ["Sir Bob strikes down Grum."]
    assert str(chronicle.chronicle(session.now).luckiest.told.title) == "Sir Bob attacks Grum"


def test_arrows_that_land_at_once_are_credited_to_their_archers(session):
    real_dice(session)
    bow = frozenset({"bow"})
    do(
        session,
        SetOptions({"arrows": "simultaneous"}),
        Add(RED, (at(5, 5),), bow),
        Add(BLUE, (at(9, 5),), bow),
    )
    do(session, Start(), Initiative(RED), EndMove(), EndMove())
    roll(session, strike("arrow", (1, 2)), 6)
    assert not state(session).figures[2].down
    roll(session, strike("arrow", (2, 1)), 6)
    battle = chronicle.chronicle(session.now)
    assert (battle.felled_by({1}), battle.felled_by({2})) == ([2], [1])


def test_a_move_is_drawn_from_where_it_began_to_where_it_ended_in_the_newest_millimetres(session):
    do(session, Add(RED, (Point(100, 100),)), Add(BLUE, (Point(900, 100),)), Start(), Initiative(RED))
    do(session, Move(1, Point(150, 150)), Move(1, Point(200, 100)), Correct((2,), at=Point(800, 100)))
    area = tuple(Point(x + 10, y) for x, y in state(session).area)
    session._referee.record(Remap(((1, 0, 10), (0, 1, 0), (0, 0, 1)), area))
    do(session, EndMove())
    (chapter,) = chronicle.chronicle(session.now).chapters
    assert chapter.marks.legs == {1: [(Point(110, 100), Point(210, 100))]}
    assert story(session) == ["Red advances."]


def test_the_turning_point_is_the_winners_best_turn_and_not_the_players_word(session):
    real_dice(session)
    pairs = range(4)
    do(session, *(Add(side, tuple(at(5 + 1.5 * side, 3 + 5 * n) for n in pairs)) for side in (RED, BLUE)))
    do(session, Start())
    for fights in ([(1, 2, 9)], [(2, 9, 2), (3, 9, 2)], []):
        do(session, Initiative(RED), EndMove(), EndMove())
        attack = strike("melee", *((red, red + 4) for red, _, _ in fights))
        roll(session, attack, *(face for _, *faces in fights for face in faces))
        do(session, strike("melee"))
    for winner, turn in ((RED, 1), (BLUE, 0)):
        do(session, End((winner,)))
        battle = chronicle.chronicle(session.now)
        point = chances.turning_point(battle, course := chances.course(session.now.game, battle))
        assert (point.chapter, point.team) == (turn, winner) and point.after > 0.5 >= point.before
        assert course[0] == pytest.approx({RED: 0.5, BLUE: 0.5})
        press(session, commands.Undo)


@pytest.mark.parametrize("key", ["ed", "monkey", "yazan"])
def test_every_fall_of_a_whole_battle_is_told_once_and_has_its_cause(key, session, monkeypatch):
    monkeypatch.setattr(chronicle, "MOST_CHAPTERS", 3)
    line_up(session, game_named(key))
    fight(session, 70)
    battle = chronicle.chronicle(session.now)
    falls = [fall for chapter in battle.chapters for fall in chapter.marks.falls]
    down = [figure.id for figure in state(session).figures.values() if figure.down]
    assert down and sorted(fall.figure for fall in falls) == down and all(fall.by for fall in falls)
    assert len(battle.chapters) <= 3 < battle.turns and " to " in str(sentences.title(battle.chapters[0]))
