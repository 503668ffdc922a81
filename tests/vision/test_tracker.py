import math
from dataclasses import replace

import cv2
import numpy as np
import pytest

from assistant.geometry import Point
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import MARKERS, Toy
from assistant.table import Pose, Prior, Priors, Status
from assistant.vision.capture import quality
from tests.filming import Film
from tests.scenes import SMALL, battle, with_shadow
from tests.vision.films import battle_film, nothing_happened, number_of, standing


@pytest.fixture
def film(detector):
    return battle_film(detector)


def hidden(film):
    return [number_of(figure) for figure in film.tracker.snapshot.figures if figure.hidden]


def test_a_still_table_is_not_shown_to_the_model(film):
    film.rest(3)
    assert film.statuses == {Status.SETTLED} and film.tracker.networks.detector.pixels == 0


def test_a_move_is_one_report_within_a_second_from_a_small_part_of_the_picture(film):
    film.handle(film.shifted(standing(film)))
    left = film.time_s
    film.rest(2)
    assert film.ids() == film.first
    ((when, listed),) = film.reports[1:]
    assert when - left <= 1 and len(listed) == len(film.toys)
    assert 0 < film.tracker.networks.detector.pixels < SMALL.size[0] * SMALL.size[1] / 10


def test_a_huddle_that_is_shoved_together_is_not_taken_for_a_hand(detector):
    huddle = [Toy("sword", BLUE, Point(25 * (n % 3) - 200, 25 * (n // 3)), 20) for n in range(6)]
    film = Film(detector, SMALL, huddle)
    film.handle({n: replace(toy, at=Point(toy.at.x + 130, toy.at.y)) for n, toy in enumerate(huddle)})
    film.rest(1)
    assert film.tracker.status is Status.SETTLED and None not in film.ids()


def test_tipped_and_stood_up(film):
    index = standing(film)
    for fallen in (True, False):
        film.handle({index: replace(film.toys[index], fallen=fallen)})
        film.rest()
        assert film.ids() == film.first


def test_a_hand_that_holds_still_is_still_a_hand_and_what_it_hides_is_not_gone(film):
    film.show(film.picture(film.toys[0].at), 6)
    assert film.statuses == {Status.HAND}
    film.rest()
    assert nothing_happened(film)


def test_an_elbow_does_not_freeze_the_rest_of_the_table(film):
    elbow = Point(-300, 180)
    film.show(film.picture(elbow), 1)
    for index, toy in film.shifted(standing(film, leftmost=False)).items():
        film.toys[index] = toy
    film.show(film.picture(elbow), 1)
    assert film.tracker.status is Status.HAND and film.ids() == film.first


def test_an_elbow_does_not_keep_a_newcomer_out(detector):
    film, elbow = (
        Film(detector, SMALL, [Toy("sword", BLUE, Point(100, 70 * n), 0) for n in range(3)]),
        Point(-250, 150),
    )
    film.handle(film.shifted(0))
    film.rest()
    film.show(film.picture(elbow), 1)
    film.toys.append(Toy("sword", BLUE, Point(220, -90), 0))
    film.show(film.picture(elbow), 3)
    assert film.tracker.status is Status.HAND and None not in film.ids()


def test_a_figure_under_a_book_is_hidden_and_one_taken_away_is_gone(film):
    index = standing(film, leftmost=False)
    x, y = SMALL.project([*film.toys[index].at, 0])[:2].astype(int)
    film.show(cv2.rectangle(film.picture(), (x - 50, y - 55), (x + 50, y + 45), (90, 120, 40), -1), 9)
    assert nothing_happened(film) and hidden(film) == [film.first[index]]
    film.rest()
    del film.toys[index]
    film.rest(5)
    assert len(film.listed()) == len(film.toys)


def test_a_figure_taken_away_in_a_new_light_is_gone_and_not_hidden(film):
    film.lamp = True
    film.rest(3)
    del film.toys[standing(film)]
    film.rest(5)
    assert len(film.listed()) == len(film.toys) and not hidden(film)


def test_a_toy_that_takes_the_very_place_of_another_keeps_its_own_id(film):
    taker = standing(film)
    taken = next(
        n for n, toy in enumerate(film.toys) if not toy.fallen and toy.colour != film.toys[taker].colour
    )
    film.toys[taker] = replace(film.toys[taker], at=film.toys[taken].at)
    del film.toys[taken], film.first[taken]
    film.rest(5)
    assert film.ids() == film.first and len(film.listed()) == len(film.toys)


def test_a_camera_that_loses_its_colour_keeps_its_toys(film):
    def grey():
        """With the tint that a video codec leaves."""
        plain = cv2.cvtColor(cv2.cvtColor(film.picture(), cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
        return cv2.add(plain, (0, 1, 0, 0))

    film.show(grey(), 5)
    assert nothing_happened(film)
    index = standing(film)
    film.toys[index] = replace(film.toys[index], fallen=True)
    film.show(grey(), 5)
    assert film.ids() == film.first and len(film.listed()) == len(film.toys)


@pytest.mark.parametrize("blur", [3, 6])
def test_nothing_is_read_out_of_focus(blur, film):
    index = standing(film)
    film.toys[index] = film.shifted(index)[index]
    film.show(cv2.GaussianBlur(film.picture(), (0, 0), blur), 2)
    assert len(film.reports) == 1 and film.tracker.networks.detector.pixels == 0
    film.rest()
    assert len(film.reports) == 2 and film.ids() == film.first


def fidget(film, at, frames):
    x, y = SMALL.project([*at, 0])[:2].astype(int)
    pictures = (film.picture().copy() for _ in range(frames))
    film.play(cv2.circle(each, (x + n % 2 * 12, y), 9, (30, 30, 30), -1) for n, each in enumerate(pictures))


@pytest.mark.parametrize(("y", "status"), [(-270, Status.SETTLED), (-200, Status.LOOKING)])
def test_fidgeting_is_waited_for_only_in_the_play_area(y, status, detector):
    film = battle_film(detector, markers=())
    fidget(film, (360, y), 15)
    assert film.tracker.status is status


@pytest.mark.parametrize(("facing", "stirring"), [(140, (51, -5)), (120, (-14, -57))])
def test_a_casualty_whose_feet_are_read_before_its_head_is_measured_at_its_base(facing, stirring, detector):
    others = [Toy("sword", RED, Point(-200, -100), 20), Toy("sword", BLUE, Point(200, -100), 160)]
    film = Film(detector, SMALL, [Toy("sword", RED, Point(0, 0), facing), *others])
    ids, toy = film.ids(), replace(film.toys[0], fallen=True)
    priors = {
        seen.toy: Prior(seen, Pose.STANDING, asked=Pose.FALLEN if number == ids[0] else None)
        for number, seen in film.listed().items()
    }
    film.tracker.know(Priors(priors, begun=True))
    film.toys[0] = toy
    fidget(film, stirring, 10)
    film.rest()
    assert film.ids() == ids
    assert max(math.dist(listed[ids[0]].at, film.place(toy)) for _, listed in film.reports) < 8


def test_sparkle_does_not_keep_a_table_from_settling_nor_hide_a_small_move(film):
    def sparkling(picture, seed):
        picture = picture.copy()
        for row, column in np.random.default_rng(seed).permutation(list(np.ndindex(5, 10)))[:25]:
            picture[60 + 120 * row :, 60 + 120 * column :][:6, :6] //= 2
        return picture

    index = standing(film)
    film.toys[index] = film.shifted(index, 8)[index]
    film.play(sparkling(film.picture(), seed) for seed in range(15))
    assert film.tracker.status is Status.SETTLED and film.ids() == film.first and len(film.reports) == 2


@pytest.mark.parametrize("change", ["lamp", "dimmer", "shadow"])
def test_a_change_of_light_is_no_event(change, film):
    film.lamp = change == "lamp"
    picture = film.picture()
    if change == "dimmer":
        picture = (picture * 0.6).astype("uint8")
    elif change == "shadow":
        picture = with_shadow(picture, (500, 720), 420)
    film.show(picture, 3)
    assert nothing_happened(film) and film.tracker.status is Status.SETTLED


@pytest.mark.parametrize("markers", [MARKERS, MARKERS[:3]], ids=["four markers", "one covered"])
def test_a_bumped_camera_is_found_again(markers, film):
    film.markers = markers
    film.rest(4)
    assert Status.LOST not in film.statuses
    film.bump(8, 1)
    film.rest(2)
    assert nothing_happened(film) and film.tracker.status is Status.SETTLED
    film.handle(film.shifted(standing(film)))
    film.rest()
    assert film.ids() == film.first


def test_no_toy_is_read_until_the_markers_that_moved_with_it_are_still(film):
    trembling, toy = film.picture(), film.tracker.world.toys[0]
    film.bump(14, 0)
    early = toy.box.grown(3 * toy.box.size).slices  # this part comes to rest first
    trembling[early] = film.picture()[early]
    film.play([trembling, film.picture()] * 4)
    film.rest(2)
    assert nothing_happened(film)


def test_a_nudged_marker_is_no_bump_and_does_not_spoil_the_next_one(film):
    calibration = film.tracker.calibration
    film.markers = (*MARKERS[:3], (-390, 190, 5))
    film.rest(4)
    assert film.tracker.calibration is calibration
    film.bump(8, 1)
    film.rest(2)
    assert nothing_happened(film) and film.tracker.status is Status.SETTLED


def test_a_marker_nudged_in_the_bump_is_outvoted(film):
    film.markers = (*MARKERS[:3], (-390, 190, 5))
    film.bump(8, 1)
    film.rest(2)
    assert nothing_happened(film) and film.tracker.status is Status.SETTLED


def test_with_no_markers_a_bump_is_followed_from_the_scene(film):
    film.markers = ()
    film.rest(4)
    film.bump(8, 1)
    film.rest(2)
    assert nothing_happened(film) and film.tracker.status is Status.SETTLED
    film.handle(film.shifted(standing(film)))
    film.rest()
    assert film.ids() == film.first


@pytest.mark.parametrize("flip", [-1, 0])
def test_a_picture_that_is_turned_or_mirrored_is_followed_with_no_markers(flip, film):
    film.markers = ()
    film.rest(4)
    film.show(cv2.flip(film.picture(), flip), 2)
    assert nothing_happened(film) and film.tracker.status is Status.SETTLED


def test_a_view_that_cannot_be_matched_stops_the_measuring_until_the_markers_are_back(film):
    film.markers = ()
    film.rest(4)
    elsewhere = np.random.default_rng(0).integers(90, 220, (36, 64, 3), np.uint8)
    film.show(cv2.resize(elsewhere, SMALL.size, interpolation=cv2.INTER_NEAREST), 2.5)
    assert film.tracker.status is Status.LOST and "measuring has stopped" in str(film.tracker.problem)
    film.markers = MARKERS
    film.bump(8, 1)
    film.rest(5)
    assert nothing_happened(film) and film.tracker.status is Status.SETTLED


@pytest.mark.parametrize(
    ("spoil", "figure_px", "advice"),
    [
        (lambda picture: picture, 35, None),
        (lambda picture: picture // 5, 35, "Switch on a lamp"),
        (lambda picture: cv2.GaussianBlur(picture, (0, 0), 3), 35, "blurred. Focus"),
        (lambda picture: picture, 15, "only 15 pixels across"),
    ],
)
def test_the_set_up_check(spoil, figure_px, advice):
    found = [*map(str, quality.problems(spoil(battle()[1]), figure_px))]
    assert [advice in problem for problem in found] == [True] * bool(advice)
