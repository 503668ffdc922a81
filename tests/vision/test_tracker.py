from dataclasses import replace

import cv2
import numpy as np
import pytest

from assistant.geometry import Point
from assistant.practice.scene import MARKERS, Toy
from assistant.practice.table import BLUE
from assistant.table import Colour, Pose, Status
from assistant.vision.capture import quality
from assistant.vision.tracking import tracks
from tests.filming import Film
from tests.scenes import SMALL, battle, with_shadow
from tests.vision.films import battle_film, nothing_happened, standing


@pytest.fixture
def film(detector):
    return battle_film(detector)


def hidden(film):
    return [figure.id for figure in film.tracker.snapshot.figures if figure.hidden]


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


def look_at(film, changed, found):
    scene, calibration = film.tracker.scene, film.tracker.calibration
    grid, nowhere = scene.grid, scene.grid.empty()
    return tracks.Look(0, film.picture(), calibration, grid, ~nowhere, changed, nowhere, scene.light, found)


def test_a_figure_is_not_doubled_when_its_box_comes_to_take_in_its_spear(film):
    tracker = film.tracker
    track = tracker.identities.figures[0]
    longer = replace(track.detection, box=track.box._replace(top=track.box.top - track.box.size))
    look = look_at(film, ~tracker.scene.grid.empty(), [replace(track.candidate, by_model=longer)])
    present, left = tracks.update([track], look, tracker.settings)
    assert present == [track] and not left


@pytest.mark.parametrize("share", [0.45, 0.58])
def test_a_glimpse_of_a_toy_from_under_a_hand_gives_way_to_the_whole_toy(share, film):
    tracker, grid = film.tracker, film.tracker.scene.grid
    whole = tracker.identities.figures[0].candidate
    left, top, *_ = whole.box
    corner = whole.detection.mapped(lambda x, y: (left + (x - left) * share, top + (y - top) * share))
    glimpse = tracks.Track.of(replace(whole, by_model=corner), film.picture(), tracker.calibration)
    glimpse.id = 1
    look = look_at(film, grid.mask(whole.box) & ~grid.mask(glimpse.box), [whole])
    present, gone = tracks.update([glimpse], look, tracker.settings)
    assert [track.box for track in present] == [whole.box] and gone == [glimpse]


def test_a_toy_in_the_very_place_of_a_darker_one_waits_for_its_own_old_place_to_be_read(film):
    tracker, identities = film.tracker, film.tracker.identities
    taken, taker = identities.present[:2]
    for track, light, x in ((taken, 10, 0), (taker, 45, 230)):
        track.sighting = replace(
            track.sighting, at=Point(x, 0), colour=Colour(light, 0, 10), pose=Pose.STANDING
        )
    arrived = replace(
        taken, id=None, arrived_s=1, sighting=replace(taken.sighting, colour=taker.sighting.colour)
    )
    identities.present.append(arrived)
    for time_s, track, covered in ((1, taken, [taker]), (2, taker, [])):
        identities.present.remove(track)
        identities.absent.append(replace(track, left_s=time_s))
        identities.identify(time_s, tracker.calibration, covered.__contains__)
    assert arrived.id == taker.id and [track.id for track in identities.absent if track.id] == [taken.id]


@pytest.mark.parametrize(("y", "status"), [(-270, Status.SETTLED), (-200, Status.LOOKING)])
def test_fidgeting_is_waited_for_only_in_the_play_area(y, status, detector):
    film = battle_film(detector, markers=())
    x, y = SMALL.project([360, y, 0])[:2].astype(int)
    film.play(cv2.circle(film.picture().copy(), (x + n % 2 * 12, y), 9, (30, 30, 30), -1) for n in range(15))
    assert film.tracker.status is status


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


def test_a_view_that_cannot_be_matched_stops_the_measuring_until_the_markers_are_back(film):
    film.markers = ()
    film.rest(4)
    film.show(cv2.flip(film.picture(), -1), 2)
    assert film.tracker.status is Status.LOST and "measuring has stopped" in film.tracker.problem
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
    found = quality.problems(spoil(battle()[1]), figure_px)
    assert [advice in problem for problem in found] == [True] * bool(advice)
