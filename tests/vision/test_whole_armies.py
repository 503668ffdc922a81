"""A game of Ed's through the real tracker, in which a whole army moves at once."""

import math
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from assistant.geometry import INCH, Point
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import Toy
from assistant.presentation.overview import overview
from assistant.rules.core.actions import Correct, Start
from assistant.rules.ed.turn import Initiative
from assistant.scenes.view import View
from assistant.table import Pose
from assistant.vision.calibration.fitting import from_markers
from tests.benchmarks.game_film import GameFilm
from tests.game.playing import do

pytestmark = pytest.mark.long

VIEW, PITCH = View((1600, 900)), 1.25 * INCH
MOULDS = ["sword", "bow", "spear", "sword", "sword", "bow", "bow", "spear", "sword"]
ARMY = [
    Toy(
        MOULDS[(file + 4 * rank) % 9],
        RED,
        Point(-270 + PITCH * rank, PITCH * (file - 4) - 40),
        20 * (file % 3),
    )
    for rank in range(2)
    for file in range(9)
]
ENEMY = [Toy(mould, BLUE, Point(300, 60 * n - 60), 180) for n, mould in enumerate(MOULDS[:3])]
ARCHERS = {n for n, toy in enumerate(ARMY) if toy.mould == "bow"}


class Battle(GameFilm):
    game = "ed"

    def figures(self):
        """Each toy's, or None."""
        return [self.state.figures.get(number) for number in self.ids()]

    def archers(self):
        return {n for n, figure in enumerate(self.figures()) if figure and "bow" in figure.tags}

    def warned_of(self):
        now = self.room.session.now
        alerts = overview(now.game.guide(now.situation)).alerts
        warned = {n for alert in alerts if alert.icon == "ruler" for n in alert.figures}
        return {toy for toy, number in enumerate(self.ids()) if number in warned}

    def shove(self, inches, farther=()):
        """With a tenth of an inch of scatter. Those that go `farther` take another inch."""
        random, moved = Random(0), {}
        for n, toy in enumerate(ARMY):
            x, y = (INCH * (part + random.gauss(0, 0.1) / 2) for part in inches)
            moved[n] = replace(
                toy,
                at=Point(toy.at.x + x + INCH * (n in farther), toy.at.y + y),
                facing=toy.facing + random.randint(-25, 25),
            )
        self.handle(moved)
        self.rest(2)


@pytest.fixture(params=[False, True], ids=["no backbone", "backbone"])
def lined_up(request, detector):
    finder = request.getfixturevalue("finder") if request.param else None
    with closing(Battle(detector, VIEW, ARMY + ENEMY, finder=finder)) as battle:
        yield battle


@pytest.fixture
def battle(lined_up):
    figures = lined_up.figures()
    do(lined_up.room.session, Correct(tuple(figures[n].id for n in ARCHERS), tag="bow"))
    do(lined_up.room.session, Start(), Initiative(figures[0].side))
    lined_up.rest(0.2)
    return lined_up


def test_marking_one_archer_marks_most_others_of_its_mould(lined_up):
    """These soldiers differ in little but their weapons, and face several ways."""
    do(lined_up.room.session, Correct((lined_up.figures()[min(ARCHERS)].id,), tag="bow"))
    assert len(lined_up.archers() & ARCHERS) >= len(ARCHERS) / 2
    assert len(lined_up.archers() - ARCHERS) <= (0 if lined_up.room.live.networks.finder else 1)


@pytest.mark.parametrize("inches", [(3.5, 3.5), (4, 3), (0, 3.75), (1.25, 0)], ids=str)
def test_an_army_that_moves_at_any_angle_keeps_every_archer_and_is_not_warned(inches, battle):
    before = battle.ids()
    battle.shove(inches)
    assert battle.ids() == before and battle.archers() == ARCHERS and not battle.warned_of()


def test_an_army_that_goes_a_little_too_far_keeps_its_toys(battle):
    before = battle.ids()
    battle.shove((6.4, 0))
    assert battle.ids() == before and battle.warned_of() == set(range(len(ARMY)))


def test_only_the_toys_that_went_too_far_are_warned_of(battle):
    battle.shove((5.5, 0.5), farther={10, 14, 17})
    assert battle.archers() == ARCHERS and battle.warned_of() == {10, 14, 17}


def test_toys_that_fall_together_keep_their_ids_and_poses_through_a_restart_and_a_new_calibration(battle):
    battle.shove((3, 0))
    before, fallen = battle.ids(), (9, 13, 17, 19)
    battle.handle({n: replace(battle.toys[n], fallen=True, facing=180) for n in fallen})
    battle.rest(2)
    assert battle.ids() == before
    battle.restart()
    battle.rest(2)
    battle.room.live.calibrate(lambda frame, _: from_markers(frame, 82))
    battle.rest(2)
    now = battle.room.session.now
    assert {n for n, toy in now.situation.toys.items() if toy.look.pose is Pose.FALLEN} == {
        before[n] for n in fallen
    }
    assert not (now.queries.missing or now.queries.newcomers)
    assert all(f.origin is None or math.dist(f.origin, f.at) > 2.5 * INCH for f in now.state.figures.values())
