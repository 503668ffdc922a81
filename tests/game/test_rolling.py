import cv2
import numpy as np
import pytest

from assistant.devices.link import Drop
from assistant.errors import UserError
from assistant.game import commands, tally
from assistant.game.hardware.rolling import Rolling
from assistant.practice.tray import FELT, draw_tray
from assistant.rules.core.actions import Add
from assistant.rules.core.phases import Begin
from assistant.vision.dice.reader import load_dice_reader
from assistant.vision.dice.tray import Tray
from tests.game.playing import do, melee, press, state, throws
from tests.game.test_following_by_game import begin
from tests.game.test_second_volley import correct, give, volleys
from tests.rules.table import RED, at, strike
from tests.scenes import noisy


class Desk:
    def __init__(self, session, at_hand=6, tower=None):
        self.session, self.frames, self.reads = session, 0, 0
        self.reader, self.random = load_dice_reader(), np.random.default_rng(0)
        self.rolling = Rolling(session, Tray(self.read), tower, lambda _: at_hand)
        self.throw()

    def read(self, picture):
        self.reads += 1
        return self.reader.read(picture)

    def show(self, picture, frames=8):
        self.picture = picture
        for _ in range(frames):
            self.frames += 1
            self.rolling.see(self.frames / 10, noisy(picture, self.frames))

    def throw(self, *faces, sides=6, frames=8):
        self.show(draw_tray([(sides, face) for face in faces], self.random), frames)

    @property
    def rolled(self):
        return [(sorted(throw.faces), throw.source) for throw in throws(self.session)]

    @property
    def now(self):
        return self.rolling.now

    def press(self, method, *arguments):
        getattr(self.rolling, method)(self.session.now.revision, *arguments)


@pytest.fixture
def volley(open_session):
    """Five infantry are about to fire, with real dice."""
    session = open_session()
    begin(session, "yazan", red=[(10, 10 + 1.5 * rank) for rank in range(5)], blue=[(14, 12), (14, 13.5)])
    do(session, Begin(RED))
    return session, lambda: do(session, strike("fire", (1, 6)))


def test_dice_are_read_only_when_asked_for_and_at_rest_and_new(volley):
    session, fire = volley
    desk = Desk(session)
    desk.throw(6, 6, 6, 6, 6)
    fire()
    desk.show(desk.picture, 20)
    for _ in range(6):  # still tumbling
        desk.throw(1, 1, 1, 1, 1, frames=2)
    assert desk.reads == 0
    desk.throw(1, 2, 3, 4, 5)
    assert desk.rolled == [([1, 2, 3, 4, 5], "camera")]


def test_dice_under_a_hand_are_not_a_roll(volley):
    session, fire = volley
    desk = Desk(session)
    fire()
    held = draw_tray([(6, 2)] * 5, desk.random)
    arm = cv2.line(np.full_like(held, FELT), (240, 400), (240, 130), (125, 155, 215), 130)
    desk.show(np.where((held == FELT).all(axis=2, keepdims=True), arm, held), 20)
    assert not desk.rolled and not desk.now.doubted


def test_a_large_pool_is_gathered_and_dice_left_lying_are_not_counted_again(volley):
    session, fire = volley
    desk = Desk(session, at_hand=3)
    fire()
    assert desk.now.to_load == 3
    desk.throw(6, 2, 2)
    assert (desk.now.to_load, desk.rolled) == (2, [])
    more = draw_tray([(6, 4), (6, 1)], np.random.default_rng(3))
    desk.show(np.where((more == FELT).all(axis=2, keepdims=True), desk.picture, more))
    assert desk.rolled == [([1, 2, 2, 4, 6], "camera")]


def test_an_opposed_roll_is_thrown_side_by_side(open_session):
    desk = Desk(session := open_session(), at_hand=1)
    do(session, melee(session, real_dice=(0, 1)))
    desk.throw(10, sides=10)
    desk.throw(4, sides=10)
    assert desk.rolled == [([10], "camera"), ([4], "camera")] and state(session).figures[3].down


def test_a_wrong_count_is_put_to_the_player(volley):
    session, fire = volley
    desk = Desk(session)
    fire()
    desk.throw(3, 3)
    assert [face.value for face in desk.now.doubted] == [3, 3]
    desk.press("use")
    desk.throw(5, 5, 5, 5)
    with pytest.raises(UserError, match="too many"):
        desk.press("use")
    desk.press("settle", desk.now.throws, 0, None)
    assert desk.rolled == [([3, 3, 5, 5, 5], "camera")]


def test_an_unsure_face_takes_one_tap(open_session):
    desk = Desk(session := open_session(), at_hand=1)
    do(session, melee(session, real_dice=(0,)))
    desk.throw(4, sides=6)  # where a d10 was asked for
    (face,) = desk.now.doubted
    assert face.value is None and face.crop.startswith(b"\xff\xd8")
    desk.press("settle", desk.now.throws, 0, 9)
    assert desk.rolled[0] == ([9], "camera")


def test_dice_too_small_to_read_are_said_to_be(open_session):
    desk = Desk(session := open_session(), at_hand=1)
    small = [
        cv2.resize(draw_tray(dice, desk.random), None, fx=0.38, fy=0.38, interpolation=cv2.INTER_AREA)
        for dice in ([], [(10, 7)])
    ]
    desk.show(small[0])
    do(session, melee(session, real_dice=(0,)))
    desk.show(small[1])
    assert "too small" in str(desk.now.note) and not desk.rolled


def test_a_drop_whose_fate_is_unknown_is_put_to_the_player(volley):
    class Tower:
        def drop(self):
            return Drop("unknown")

    session, fire = volley
    desk = Desk(session, tower=Tower())
    fire()
    desk.press("drop")
    assert "may or may not have dropped" in str(desk.now.note) and session.now.position.waiting
    desk.throw(1, 1, 2, 2, 3)
    assert desk.rolled == [([1, 1, 2, 2, 3], "tower")]


def test_a_reading_can_be_corrected_and_the_tally_follows(open_session):
    session = open_session()
    do(session, melee(session, real_dice=(0,)))
    press(session, commands.GiveDice, [1], source="camera")
    theirs = throws(session)[1]
    assert state(session).figures[1].down
    with pytest.raises(UserError, match="Only real dice"):
        press(session, commands.Amend, session.now.position.rolled[1].request.key, [1])
    press(session, commands.Amend, session.now.correctable[0].request.key, [10])
    assert not state(session).figures[1].down and throws(session)[1] == theirs

    session.submit(commands.NewGame("monkey"))
    do(session, Add(RED, (at(1),)))
    assert open_session().saves.tally() == {("camera", 10, 10): 1, ("app", 10, theirs.value): 1}


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ((1, 0, 0, 9, 0, 0), "takes 30 rolls"),
        ((5, 8, 9, 8, 10, 20), "uneven 2% of"),
        ((5, 5, 5, 5, 5, 25), "Suspicious"),
    ],
)
def test_fairness(counts, verdict):
    (histogram,) = tally.histograms({("typed", 6, face): count for face, count in enumerate(counts, 1)})
    assert histogram.counts == counts and verdict in str(histogram.verdict)


@pytest.mark.parametrize("same_roll", [True, False])
def test_gathered_dice_stay_with_their_roll_through_a_correction_or_are_named(same_roll, open_session):
    blues = [(x, y) for x in (540, 570, 600) for y in (450, 480)]
    desk = Desk(session := volleys(open_session(), (400, 430, 460, 520, 550, 580), blues), at_hand=2)
    give(session, 1, 1, 1)
    desk.throw()
    desk.throw(5, 5)
    correct(session, 0, *((1, 1, 2) if same_roll else (6, 6, 6)))
    expected = ((5, 5), "") if same_roll else ((), "Not used, since the roll changed: 5 and 5.")
    assert (desk.now.gathered, str(desk.now.note)) == expected
