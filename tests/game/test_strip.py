"""Finding a strip of LEDs, and what it points at."""

import math
from dataclasses import replace
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import cv2
import pytest

from assistant.devices.lights import BLINK_S, WHITE, Dots, Lights, Pips, Stripes
from assistant.devices.protocol import MOST_RUNS
from assistant.devices.strip_layout import Led, told
from assistant.errors import UserError
from assistant.game import commands
from assistant.game.controls import Controls
from assistant.game.cues import cues_of
from assistant.game.hardware import lighting
from assistant.game.sync.remapping import mapped
from assistant.geometry import INCH, Point
from assistant.presentation.lights import HIT, pointing
from assistant.rules.core.actions import Correct, End, SetSides, Start
from assistant.rules.core.phases import Begin
from assistant.rules.ed.turn import Initiative
from assistant.situation import ComputerGo
from assistant.vision.calibration.mapping import Earlier
from tests.game.camera import Toys
from tests.game.players import seated
from tests.game.playing import do, state
from tests.rules.table import at, strike
from tests.strips import AREA, VIEW, Rig, Webcam, any_strip, any_webcam, laid, measured


@pytest.fixture
def rig_of(open_session, tmp_path):
    return lambda *parts: Rig(open_session(), tmp_path, *parts)


def lit(leds):
    return [number for number, colour in enumerate(leds) if any(colour)]


def assert_safe(rig):
    assert min(b[0] - a[0] for a, b in pairwise(rig.shown)) > 1 / 3


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.long) for n in range(2, 7))])
def test_the_camera_finds_any_strip_and_its_row_and_column_cross_within_one_led_of_the_toy(seed, rig_of):
    rig = rig_of(any_strip(random := Random(seed)), any_webcam(random))
    rig.find()
    assert max(rig.misses(random, 20)) <= 1
    assert_safe(rig)


@pytest.mark.parametrize("joint", ["plain", "gap", "slack"])
@pytest.mark.parametrize("per_metre", [30, 60, 144])
def test_so_do_they_when_players_say_where_it_is(per_metre, joint, rig_of):
    random = Random(f"{per_metre}{joint}")
    corner = random.choice((-1, 1)), random.choice((-1, 1))
    rig = rig_of(laid(1000 / per_metre, corner, (2, -3), joint, backwards=per_metre == 60))
    rig.tell(random)
    assert max(rig.misses(random, 15)) <= 1


class TestAHardSearch:
    pytestmark = pytest.mark.long

    def test_three_hundred_leds_with_the_corner_out_of_view_and_frames_three_seconds_late(self, rig_of):
        view = replace(VIEW, span_mm=1020, tilt=30, aim=Point(0, 30))
        rig = rig_of(strip := laid(4.84, (-1, 1), joint="gap", out=(70, 70)), Webcam(3, view=view))
        corner = view.project([strip.places[strip.edges[1][0]].real, 300, 0])
        assert 290 < len(strip.places) <= 300 and not 0 < corner[0] < view.size[0]
        rig.find()
        assert max(rig.misses(Random(0), 20)) <= 1

    def test_a_white_sleeve_that_goes_to_and_fro(self, rig_of):
        def sleeve(frame):
            x = round(480 + 300 * math.sin(rig.now))
            return cv2.ellipse(frame, (x, 520), (45, 260), 0, 0, 360, (235, 235, 235), -1)

        rig = rig_of(laid(), Webcam(cloth="dark"))
        rig.find(in_front=sleeve)
        assert max(rig.misses(Random(0), 20)) <= 1

    @pytest.mark.parametrize(
        ("hidden", "said"), [(range(150), "saw no LED"), (range(88, 150), "two straight")]
    )
    def test_it_says_what_it_could_not_see_and_keeps_the_old_place(self, hidden, said, rig_of):
        rig = rig_of(replace(laid(), hidden=frozenset(hidden)), Webcam(every=2))
        rig.tell()
        before = rig.placing.layout
        assert rig.find() < 30 and said in str(rig.placing.note) and rig.placing.layout == before


def test_a_search_ends_with_a_word_if_the_strip_or_the_camera_goes(rig_of):
    rig = rig_of(laid())
    rig.film()
    rig.placing.find()
    rig.run(lambda: not rig.placing.searching)
    assert "needs a live camera" in str(rig.placing.note)
    rig.placing.find()
    rig.step()
    rig.lighting.step(rig.now, [], ())
    assert not rig.placing.searching and "stopped answering" in str(rig.placing.note)


def test_a_press_ends_a_search_and_so_is_not_judged_by_an_old_picture(rig_of):
    rig = rig_of(laid())
    rig.film()
    old, new = rig.live.camera.shot.frame, rig.live.camera.shot.frame.copy()
    tracker = SimpleNamespace(calibration=rig.live.calibration, problem="")
    rig.placing.without_light(0, old, tracker)
    rig.placing.find()
    rig.step()
    assert rig.placing.without_light(1, new, tracker) is old
    rig.live.awaited_at = math.inf
    assert rig.placing.without_light(2, new, tracker) is new
    assert not rig.placing.searching and "game could go on" in str(rig.placing.note)


@pytest.mark.parametrize(
    ("taps", "said"),
    [
        ([(0, 0, 0), (90, 900, 0), (80, 900, 500)], "in order"),
        ([(0, 0, 0), (90, 900, 0), (299, 900, 500)], "on the strip"),
        ([(0, 0, 0), (90, 0, 0), (140, 0, 500)], "too close"),
        ([(0, 0, 0), (90, 900, 0), (140, 1400, 30)], "no corner"),
    ],
)
def test_taps_that_make_no_strip_are_refused(taps, said, rig_of):
    rig = rig_of(laid())
    with pytest.raises(UserError, match=said):
        rig.placing.tell([Led(number, Point(x, y)) for number, x, y in taps])
    assert rig.settings.now.strip_layout is None


class TestItsPlace:
    @pytest.fixture
    def rig(self, rig_of):
        (rig := rig_of(laid())).tell()
        return rig

    def test_is_remembered(self, rig, tmp_path):
        assert Rig(rig.session, tmp_path, rig.strip).placing.layout == rig.placing.layout is not None

    def test_is_carried_into_a_new_calibration(self, rig):
        before, change = rig.placing.layout, ((1.02, 0.01, 30), (-0.01, 1.02, -12), (0, 0, 1))
        area = mapped(AREA, change)
        update = {"area": area, "earlier": (Earlier(AREA, change),)}
        rig.live.calibration = rig.live.calibration.model_copy(update=update)
        rig.step()
        after = rig.settings.now.strip_layout
        assert after == rig.placing.layout and after.area == area
        for toy in (Point(100, 400), Point(730, 20)):
            moved = mapped(toy, change)
            assert [e.pointing_at(moved) for e in after.edges] == [e.pointing_at(toy) for e in before.edges]

    def test_is_not_used_on_another_table(self, rig):
        rig.live.calibration = rig.live.calibration.model_copy(update={"area": AREA[::-1]})
        rig.step()
        assert rig.placing.layout is None and "another table" in str(rig.session.now.notice)

    def test_is_dropped_with_a_word_if_the_number_of_leds_changes_and_not_if_it_is_unplugged(self, rig):
        rig.plug_in(len(rig.strip.places))
        rig.step()
        assert rig.placing.layout and not rig.session.now.notice
        rig.plug_in(60)
        assert rig.placing.layout is None and "now has 60 LEDs" in str(rig.session.now.notice)

    def test_says_if_it_stops_short_and_lights_no_wrong_column(self, rig):
        assert not rig.placing.note
        rig.placing.tell([Led(0, Point(400, -40)), Led(88, Point(-40, -40)), Led(140, Point(-40, 500))])
        assert "whole way" in str(rig.placing.note)
        assert [edge.pointing_at(Point(600, 220)) is None for edge in rig.placing.layout.edges] == [
            True,
            False,
        ]

    def test_the_led_in_question_is_lit_alone(self, rig):
        rig.placing.show(77)
        assert list(map(lit, rig.watch(1))) == [[77]]
        rig.placing.show(None)
        assert list(map(lit, rig.watch(1))) == [[]]


class Table(Toys):
    def show(self, **seen):
        super().show(area=AREA, **seen)


class TestPointing:
    @pytest.fixture(autouse=True)
    def _rig(self, rig_of):
        self.rig = rig_of(laid())
        self.rig.tell()
        self.session = self.rig.session

    def begin(self, red=((4, 4), (4, 9)), blue=((20, 6), (22, 12), (24, 3))):
        toys = Table(self.session, red, blue)
        do(self.session, Start(), Initiative(toys.figure(1).side))
        return toys

    def points_at(self, leds, place, count):
        return len(lit(leds)) == count and math.dist(self.rig.strip.crossing(leds), place) <= 10

    def test_with_nothing_to_do_it_shows_whose_turn_it_is(self):
        self.begin()
        (leds,) = self.rig.watch(3)
        assert len(set(leds)) == 1 and leds[0][0] > leds[0][2]

    def test_a_strip_whose_place_is_unknown_never_points_and_works_out_no_cues(self, monkeypatch):
        self.rig.placing.forget()
        monkeypatch.delattr(lighting, "cues_of")
        self.begin()
        do(self.session, Correct((3,), down=True))
        assert {len(lit(leds)) for leds in self.rig.watch(3)} == {len(self.rig.strip.places)}

    def test_cues_are_worked_out_once_for_each_change(self, monkeypatch):
        calls, cues_of = [], lighting.cues_of
        monkeypatch.setattr(lighting, "cues_of", lambda *given: calls.append(given) or cues_of(*given))
        self.begin()
        self.rig.watch(3)
        self.rig.live.lifted = frozenset({"toy1"})
        self.rig.watch(3)
        assert len(calls) == 2

    def test_each_toy_to_tip_blinks_in_the_order_of_the_page(self):
        toys = self.begin(blue=((20, 6), (22, 12), (24, 3), (28, 8)))
        do(self.session, Correct((3, 4, 5), down=True))
        for figure in toys.alerts[0].figures:
            shown = self.rig.watch(3)
            assert all(self.points_at(leds, toys.figure(figure).at, 2) for leds in shown if lit(leds))
            assert sum(not lit(leds) for leds in shown) >= 2
            toys.tip(figure)
        assert len(lit(self.rig.watch(1)[-1])) == len(self.rig.strip.places)
        assert_safe(self.rig)

    def test_the_winner_is_shown_though_the_last_casualty_still_stands(self):
        toys = self.begin(blue=((20, 6),))
        do(self.session, Correct((3,), down=True), End((toys.figure(1).side,)))
        assert {len(lit(leds)) for leds in self.rig.watch(6)} == {0, 2, len(self.rig.strip.places)}

    def test_the_computers_toy_and_then_where_it_goes(self):
        toys = Table(self.session, ((4, 4),), ((28, 6), (28, 12)))
        sides, own = list(state(self.session).sides), toys.figure(2).side
        sides[own] = replace(sides[own], computer="hard")
        do(self.session, SetSides(tuple(sides)), Start(), Initiative(own))
        Controls(self.session, SimpleNamespace(catch_up=lambda: None)).act(
            ComputerGo(), self.session.now.revision
        )
        asked = toys.alerts[0].figures
        assert len(asked) == 2
        for figure in asked:
            start, goal = toys.toys[figure].at, toys.figure(figure).at
            toy, place, again = self.rig.watch(3.5)[:3]
            assert self.points_at(toy, start, 2) and self.points_at(place, goal, 4) and again == toy
            self.rig.live.lifted = frozenset({toys.keys[figure]})
            assert self.rig.watch(4) == [place]
            self.rig.live.lifted = frozenset()
            toys.move({figure: (goal.x / INCH, goal.y / INCH)})

    def test_a_lifted_toy_has_a_bar_as_long_as_it_may_go_either_way(self):
        toys = self.begin(red=((14, 9),))
        (inches,) = self.session.now.game.rules.movement.allowances(state(self.session), [toys.figure(1)])
        self.rig.live.lifted = frozenset({"toy1"})
        (leds,) = self.rig.watch(3)
        ends = [measured(self.rig.strip.places[n]) for n in lit(leds) if leds[n][2]]
        middle, mm = toys.figure(1).at, inches * INCH
        assert [end.x for end in ends[:2]] == pytest.approx([middle.x + mm, middle.x - mm], abs=5)
        assert [end.y for end in ends[2:]] == pytest.approx([middle.y - mm, middle.y + mm], abs=5)
        assert len(lit(leds)) == pytest.approx(4 * mm / 10, abs=4)

    def test_a_toy_that_went_too_far_and_then_where_it_had_to_stop(self):
        toys = self.begin()
        (inches,) = self.session.now.game.rules.movement.allowances(state(self.session), [toys.figure(1)])
        toys.move({1: (4 + 0.8 * (inches + 3), 4 + 0.6 * (inches + 3))})
        toy, stop = self.rig.watch(3)[:2]
        assert self.points_at(toy, toys.figure(1).at, 2)
        assert self.points_at(stop, at(4 + 0.8 * inches, 4 + 0.6 * inches), 4)

    def test_a_charger_and_then_the_ghost_that_it_goes_back_to(self):
        self.session.submit(commands.NewGame("yazan"))
        toys = Table(self.session, [(8, 4 + n) for n in range(6)], [(15, 4 + n) for n in range(6)])
        do(self.session, Start(), Begin(toys.figure(1).side))
        toys.move({n + 1: (14, 4 + n) for n in range(6)})
        do(self.session, strike("charge", (1, 7)), forced=True)
        for figure in [f.id for f in state(self.session).figures.values() if f.down]:
            toys.lift(figure)
        figure = toys.alerts[0].figures[0]
        shown = self.rig.watch(8)
        assert toys.figure(figure).at.x == pytest.approx(8 * INCH, abs=1)
        assert any(self.points_at(leds, toys.toys[figure].at, 2) for leds in shown)
        assert any(self.points_at(leds, toys.figure(figure).at, 4) for leds in shown)


def test_pointing_waits_for_one_page_of_a_long_volley_and_its_result():
    class Strip:
        leds = 150

        def show(self, runs, brightness):
            shown.append((now, runs))

    shown, lights, toy = [], Lights(Strip()), Dots({40: WHITE, 120: WHITE})
    lights.play([Pips(((6, WHITE),) * 60), HIT])
    for now in (tick / 10 for tick in range(40)):
        lights.point([toy, Dots({}, BLINK_S)])
        lights.step(now, Stripes((WHITE,)), 50)
    assert [runs for _, runs in shown[1:3]] == [HIT.runs(150), toy.runs(150)] and shown[2][0] < 2.7


@pytest.mark.parametrize("key", ["ed", "monkey", "yazan"])
def test_whatever_happens_in_a_game_each_picture_fits_one_command(key, open_session):
    taps = [Led(0, Point(1250, -30)), Led(170, Point(-30, -30)), Led(299, Point(-30, 940))]
    edges, random, pointed = told(300, AREA, taps).edges, Random(key), 0
    for seed in range(3):
        players = seated(session := open_session(seed, f"games{seed}"), key, seed)
        for _ in range(40):
            if state(session).ending:
                break
            players.play_on()
            owners = session.now.situation.owners()
            lifted = random.sample(sorted(owners), min(len(owners), random.randrange(3)))
            guide, _, alerts, marks = cues_of(session.now, False, lifted)
            held = {owners[toy] for toy in lifted}
            scenes = pointing(edges, guide, alerts, marks, held, session.now.queries.missing)
            assert all(len(scene.runs(300)) <= MOST_RUNS for scene in scenes)
            pointed += bool(scenes)
    assert pointed > 10
