"""The real `/light` page shines on a rendered table, which a real room films."""

from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from assistant.game.commands import Do, NewGame
from assistant.geometry import Point
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import Toy
from assistant.rules.core.actions import SetSides, Start
from tests.browser.by_light import ON_IT_MM, Hand, Player, Umpire
from tests.browser.closed_loop import PATIENCE_S, RING_MM, Laptop, Loop, ring_errors, rings, served
from tests.projection import HILL, Projector, Rig
from tests.tools import chromium, until

MOST_ACTS = 300


@pytest.fixture
def lit_table(detector, tmp_path):
    """Gives the loop, the room and its laptop. Every toy has been found, and `/light` is not yet open."""
    chromium()
    with ExitStack() as stack:

        def begin(rig, delay_s, game="ed", seed=1):
            loop = stack.enter_context(closing(Loop(rig, delay_s)))
            room, address = stack.enter_context(served(tmp_path, detector, loop.stream, seed))
            stack.callback(lambda: errors.extend(loop.screen.errors))
            room.session.submit(NewGame(game))
            (laptop := Laptop(address)).set_up(rig)
            until(lambda: len(room.session.now.situation.present().figures) == len(rig.toys), PATIENCE_S)
            return loop, room, laptop

        errors = []
        yield begin
    assert not errors


def do(room, action):
    room.session.submit(Do(room.session.now.revision, action))


def twenty_toys():
    """Two are on the hill."""
    spots = [(x, y) for x in (-300, -190, 190, 300) for y in (-110, -20, 70, 150)]
    spots += [(-45, -150), (45, -140), (-60, 60), (60, 110)]
    return [
        Toy(("sword", "spear", "bow")[n % 3], BLUE if x > 0 else RED, Point(x, y), 70 * n % 360)
        for n, (x, y) in enumerate(spots)
    ]


def wait_for_true_rings(loop, laptop):
    """One round each toy, with 19 in 20 in their places."""
    errors = []

    def are_true():
        loop.wait_frames(1)
        if not (laptop.light == "aligned" and laptop.settled):
            return False
        errors[:] = ring_errors(loop.rig, loop.screen.shown())
        return max(errors) < ON_IT_MM and sum(mm <= RING_MM for mm in errors) >= 0.95 * len(errors)

    try:
        until(are_true, PATIENCE_S)
    except AssertionError:
        pytest.fail(f"the light is {laptop.light}, and its rings were out by {sorted(errors)} mm")


def test_it_aligns_itself_and_again_after_each_bump(lit_table):
    projector = Projector(slant=28, bearing=130, turn=184)
    rig = Rig(twenty_toys(), projector, cloth="patterned", hills=[HILL])
    loop, room, laptop = lit_table(rig, delay_s=0.25)
    umpire = Umpire(loop, room, Hand(loop))
    loop.screen.project(laptop.address + "light")
    wait_for_true_rings(loop, laptop)
    assert len(rings(rig, loop.screen.shown())) == len(rig.toys)

    rig.bump_projector()
    assert min(ring_errors(rig, loop.screen.shown())) > RING_MM
    wait_for_true_rings(loop, laptop)

    do(room, Start())  # from now on a toy that seems to move has made a move
    before = room.live.calibration
    rig.bump_camera()
    until(lambda: room.live.calibration not in (None, before), PATIENCE_S)
    wait_for_true_rings(loop, laptop)
    umpire.wait()
    assert not umpire.falsehoods()


def facing_armies(gap_mm, file_mm, files=3):
    return [
        Toy("sword", colour, Point(way * gap_mm / 2, file_mm * (file - (files - 1) / 2)), facing)
        for colour, way, facing in ((RED, -1, 20), (BLUE, 1, 160))
        for file in range(files)
    ]


@pytest.mark.parametrize(
    ("game", "toys", "projector", "cloth", "seed"),
    [
        ("ed", facing_armies(330, 90), Projector(), "wood", 1),
        (
            "ed",
            facing_armies(220, 36, 4),
            Projector(brightness=3, slant=35, bearing=90, span_mm=1250),
            "wood",
            5,
        ),
        (
            "yazan",
            facing_armies(330, 42),
            Projector(slant=25, bearing=20, turn=178, mirrored=True),
            "patterned",
            1,
        ),
    ],
    ids=["ed", "ed-in-close-ranks", "yazan"],
)
def test_a_whole_game_against_the_computer_by_the_light_alone(lit_table, game, toys, projector, cloth, seed):
    loop, room, laptop = lit_table(Rig(toys, projector, cloth=cloth), 0.15, game, seed)
    player = Player(loop, RED, casualties_stay=game == "ed")
    umpire, state = Umpire(loop, room, player.hand), room.session.now.state
    (blue,) = {state.figures[n].side for n, index in umpire.indices.items() if toys[index].colour == BLUE}
    do(room, SetSides(tuple(replace(s, computer="hard" * (n == blue)) for n, s in enumerate(state.sides))))
    loop.screen.project(laptop.address + "light")

    for _ in range(MOST_ACTS):
        lit, revision = umpire.wait(), room.session.now.revision
        if lit["victory"] and not lit["burst"]:
            break
        if player.act(lit):
            until(lambda revision=revision: room.session.now.revision > revision, PATIENCE_S)

    state = room.session.now.state
    assert state.ending
    assert not umpire.falsehoods()
    fallen = {index for n, index in umpire.indices.items() if state.figures[n].down}
    assert fallen == {n for n, toy in enumerate(loop.rig.toys) if toy.fallen} | loop.rig.lifted
    assert player.obeyed.keys() == {"ghost", "burst", "reach"}
