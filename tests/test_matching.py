from assistant.geometry import Point
from assistant.matching import Known, match
from assistant.table import Colour, Pose, Sighting

RED, BLUE = Colour(45, 55, 35), Colour(42, 15, -50)


def seen(x, y=0, colour=RED, pose=Pose.STANDING):
    return Sighting(Point(x, y), 11, pose, colour)


def known(number, look, **more):
    return Known(number, look.at, look, **more)


def places(matching):
    return {number: tuple(sighting.at) for number, sighting in matching.pairs.items()}


def test_a_line_shoved_as_one_keeps_its_order():
    before = [known(n, seen(0, 30 * n)) for n in range(6)]
    assert places(match(before, [seen(120, 30 * n + 20) for n in reversed(range(6))])) == {
        n: (120, 30 * n + 20) for n in range(6)
    }


def test_colour_outweighs_nearness():
    before = [known(1, seen(0)), known(2, seen(200, colour=BLUE))]
    assert places(match(before, [seen(3, colour=BLUE), seen(197)])) == {1: (197, 0), 2: (3, 0)}


def test_a_toy_of_another_colour_is_a_newcomer():
    result = match([known(1, seen(0))], [seen(90, colour=BLUE)])
    assert (result.pairs, len(result.newcomers)) == ({}, 1)


def test_look_alikes_are_matched_so_that_the_moves_are_legal():
    slow, fast = seen(0), seen(0, 40)
    now = [seen(280, 0), seen(60, 50)]
    limits = [known(1, slow, limit=(slow.at, 300)), known(2, fast, limit=(fast.at, 100))]
    assert places(match(limits, now)) == {1: (280, 0), 2: (60, 50)}
    limits = [known(1, slow, limit=(slow.at, 100)), known(2, fast, limit=(fast.at, 300))]
    assert places(match(limits, now)) == {1: (60, 50), 2: (280, 0)}


def test_a_toss_up_is_a_doubt_only_if_identity_matters():
    now = [seen(100, 15), seen(130, 15)]
    assert not match([known(1, seen(0)), known(2, seen(0, 30))], now).doubts
    assert match([known(1, seen(0), kind="bow"), known(2, seen(0, 30))], now).doubts == [(1, 2)]


def test_a_figure_entered_by_hand_adopts_the_toy_on_its_spot_only():
    by_hand = [Known(1, Point(0, 0), None)]
    assert places(match(by_hand, [seen(12)])) == {1: (12, 0)}
    assert not match(by_hand, [seen(60)]).pairs
