import math
from dataclasses import replace
from itertools import permutations
from random import Random

import cv2
import numpy as np
import pytest

from assistant.errors import UserError
from assistant.game import commands
from assistant.practice.scene import WOOD
from assistant.rules.core.actions import Add, Correct, Start
from assistant.table import Colour
from tests.game.camera import BLUE_PLASTIC, GREEN_PLASTIC, RED_PLASTIC, Toys, toy
from tests.game.playing import do, press, state
from tests.rules.table import at


def armies(session):
    return {frozenset(f.id for f in state(session).army(side)) for side in (0, 1)}


def test_by_colour_or_by_table_end(open_session):
    session = open_session()
    Toys(session, red=[(2, 5), (40, 5)], blue=[(2, 8), (40, 8)])
    assert armies(session) == {frozenset({1, 2}), frozenset({3, 4})}
    press(session, commands.GuessSides, "end")
    assert armies(session) == {frozenset({1, 3}), frozenset({2, 4})}


def test_armies_of_one_colour_are_told_apart_by_their_ends(open_session):
    session = open_session()
    Toys(session, red=[(x, y) for x in (5, 20) for y in range(2, 30, 3)])
    assert armies(session) == {frozenset(range(1, 11)), frozenset(range(11, 21))}


def test_sides_are_named_for_their_toys(open_session):
    session = open_session()
    toys = Toys(session, blue=[(2, 5), (2, 8)])
    toys.put(GREEN_PLASTIC, 40, 5)
    assert {side.name for side in state(session).sides} == {"Blue", "Green"}


def test_black_toys_are_black_through_a_camera_that_tints_them(open_session):
    session = open_session()
    toys = Toys(session, red=[(2, 5), (2, 8)])
    toys.put(Colour(14, -15, 11), 40, 5)
    assert {side.name for side in state(session).sides} == {"Red", "Black"}


def test_a_side_given_by_hand_is_not_guessed_again(open_session):
    session = open_session()
    toys = Toys(session, red=[(2, 5), (2, 8)], blue=[(40, 5)])
    do(session, Correct((2,), side=toys.figure(3).side))
    toys.put(BLUE_PLASTIC, 40, 8)
    assert toys.figure(2).side == toys.figure(3).side != toys.figure(1).side


def test_figures_added_by_hand_have_no_colour(open_session):
    session = open_session()
    do(session, Add(0, (at(1), at(30))))
    with pytest.raises(UserError, match="have no colour"):
        press(session, commands.GuessSides, "colour")


ANIMALS = (Colour(38, 14, 24), Colour(55, 0, 2), Colour(82, 1, 6), Colour(20, 1, 1), Colour(62, 10, 30))
BRICKS = (Colour(80, 0, 80), Colour(45, 60, 40), Colour(45, 15, -55), Colour(50, -45, 35))
WHITE, BLACK = Colour(80, 2, 10), Colour(18, 0, 0)


def at_two_ends(session, random, near, far):
    """Toys of these colours, each read a little wrongly."""
    toys = Toys(session)
    for x, colours in ((6, near), (40, far)):
        for row, colour in enumerate(colours):
            number, read = len(toys.toys) + 1, Colour(*(part + random.gauss(0, 2) for part in colour))
            toys.toys[number] = toy(read, x + random.uniform(-3, 3), 3 + 3 * row)
            toys.keys[number] = f"toy{number}"
    toys.show()
    return toys


@pytest.mark.parametrize("seed", range(12))
def test_a_box_of_odd_toys_goes_by_the_ends(seed, open_session):
    random = Random(seed)
    # With some seeds the animals are all much alike, and one brick person is like nothing else.
    animals = ANIMALS if seed % 2 else ANIMALS[:1]
    bricks = random.randint(1, 5) if seed % 2 else 1
    box = random.sample([*random.choices(animals, k=14 - bricks), *random.choices(BRICKS, k=bricks)], 14)
    toys = at_two_ends(open_session(), random, box[:7], box[7:])
    assert {toys.figure(n).at.x < at(24).x for n in max(armies(toys.session), key=len)} in ({True}, {False})
    assert sorted(map(len, armies(toys.session))) == [7, 7]


@pytest.mark.parametrize("seed", range(5))
def test_a_white_king_in_shadow_goes_with_those_that_it_stands_among(seed, open_session):
    toys = at_two_ends(open_session(), Random(seed), [*[WHITE] * 7, Colour(44, 1, 4)], [BLACK] * 8)
    assert armies(toys.session) == {frozenset(range(1, 9)), frozenset(range(9, 17))}
    assert {side.name for side in state(toys.session).sides} == {"White", "Black"}


@pytest.mark.parametrize(
    ("near", "far", "colour", "like"),
    [
        ([RED_PLASTIC] * 5, [BLUE_PLASTIC] * 5, BLUE_PLASTIC, 10),
        ([RED_PLASTIC] * 5, [BLUE_PLASTIC] * 5, Colour(45, 35, -12), 1),
        (ANIMALS, [*ANIMALS[1:], BRICKS[0]], BRICKS[0], 1),
    ],
    ids=["plainly an army's colour", "between two colours", "odd toys"],
)
def test_a_late_newcomer_at_the_near_end(near, far, colour, like, open_session):
    toys = at_two_ends(open_session(), Random(0), near, far)
    do(toys.session, Start())
    toys.put(colour, 2, 25)
    toys.answer("Add")
    assert toys.figure(11).side == toys.figure(like).side


HUES = 0, 30, 60, 90, 140, 280, 320
PLASTICS = (
    *(Colour(50, 60 * math.cos(math.radians(hue)), 60 * math.sin(math.radians(hue))) for hue in HUES),
    *(WHITE, BLACK, Colour(50, 0, 0), Colour(30, 14, 24), Colour(62, 8, 30)),
)


def lab(ring):
    red, green, blue = bytes.fromhex(ring[1:])
    return cv2.cvtColor(np.float32([[[red, green, blue]]]) / 255, cv2.COLOR_RGB2Lab)[0, 0]


def test_any_two_armies_get_rings_that_are_told_apart_on_wood(open_session):
    toys, names = Toys(session := open_session(), red=[(2, 5), (2, 8)], blue=[(40, 5), (40, 8)]), set()
    wood = lab(f"#{bytes(reversed(WOOD)).hex()}")
    for colours in permutations(PLASTICS, 2):
        toys.toys = {n: replace(seen, colour=colours[n > 2]) for n, seen in toys.toys.items()}
        toys.show()
        press(session, commands.GuessSides, "end")
        one, other = (lab(side.colour) for side in state(session).sides)
        assert math.dist(one, other) >= 55 and min(math.dist(one, wood), math.dist(other, wood)) >= 28
        names.add(frozenset(side.name for side in state(session).sides))
    assert {"Black", "Brown"} in names and len(frozenset().union(*names)) == len(PLASTICS)


def test_toys_that_are_set_out_afresh_take_the_side_of_their_end(open_session):
    toys = Toys(session := open_session(), red=[(x, y) for x in (5, 40) for y in (5, 10, 15)])
    toys.move({1: (40, 20), 2: (40, 25), 4: (5, 20), 5: (5, 25)})
    assert armies(session) == {frozenset({3, 4, 5}), frozenset({1, 2, 6})}
