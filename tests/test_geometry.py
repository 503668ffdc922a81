import math

import pytest
from shapely import LineString, box

from assistant.geometry import INCH, Footprint, Point, crossing, gap, inches
from assistant.pathfinding import route_length, shortest_route


@pytest.mark.parametrize(("exact", "shown"), [(6.04, 6.0), (6.05, 6.1), (0.25, 0.3), (1.15, 1.2), (0, 0)])
def test_inches_round_half_up(exact, shown):
    assert inches(exact * INCH) == shown


def route_round(start, end, obstacles):
    return shortest_route(start, end, lambda _: dict(enumerate(obstacles)))


def test_gaps_run_between_the_nearest_edges():
    disc = Footprint(Point(0, 0), 10)
    assert gap(disc, Footprint(Point(30, 40), 15)) == 25
    assert gap(disc, Footprint(Point(5, 0), 10)) == 0
    assert gap(disc, Footprint(Point(-40, 30), 5, head=Point(40, 30))) == 15


def test_a_lying_body_is_crossed_anywhere_along_its_length():
    body = Footprint(Point(0, 0), 5, head=Point(40, 0))
    assert crossing(Point(35, -50), Point(35, 50), body) == pytest.approx((35, 0))
    assert crossing(Point(50, -50), Point(50, 50), body) is None


def test_a_route_goes_round_what_is_in_the_way_and_what_it_then_meets():
    start, end, wall = Point(0, 0), Point(100, 0), box(40, -30, 60, 80)
    assert route_length(route_round(start, end, [wall])) == pytest.approx(120)
    second = box(10, -60, 30, -5)
    route = route_round(start, end, [wall, second])
    assert 120 < route_length(route) < 160
    assert not any(LineString(route).intersects(shape.buffer(-0.1)) for shape in (wall, second))


def test_an_obstacle_under_either_end_is_not_in_the_way():
    assert route_length(route_round(Point(0, 0), Point(30, 40), [box(-5, -5, 5, 5)])) == math.hypot(30, 40)
