import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.errors import UserError
from assistant.rules.core.actions import Add, Correct, Declare, End, Move, Resolve
from assistant.rules.core.phases import Begin
from assistant.rules.core.units import March
from assistant.rules.yazan import units
from assistant.rules.yazan.ground import SetGround
from assistant.rules.yazan.movement import SoundCharge
from assistant.rules.yazan.turn import EndTurn
from assistant.rules.yazan.units import Band
from tests.rules.table import BLUE, RED, Table, at, losses, strike


def line(table, side, x, count, troop="infantry", y=10):
    return [table.add(side, x, y + 1.5 * rank, troop) for rank in range(count)]


def facing(mine=(3, "infantry"), theirs=(3, "infantry"), gap=3, **options):
    """Two lines, and it is Red's turn."""
    table = Table("yazan", **options)
    red, blue = line(table, RED, 10, *mine), line(table, BLUE, 11 + gap, *theirs)
    table.start()
    table.do(Begin(RED))
    return table, red, blue


def grouped(table):
    return sorted(sorted(unit.ids) for unit in units.UNITS.every(table.state).values())


def dice(table, action):
    """Each roll as (side, dice, needs), if all of them miss."""
    return [(request.side, request.roll.number, request.roll.hit_on) for request in table.peek(action)]


def left(table, figures):
    return table.down(*figures).count(False)


class TestUnits:
    def test_like_figures_in_a_chain_are_proposed_and_can_be_regrouped_until_play(self):
        table = Table("yazan")
        a, b, c, d = (table.add(RED, x, 5) for x in (0, 2, 4, 6.1))
        horse, enemy = table.add(RED, 0, 6, "cavalry"), table.add(BLUE, 2, 6.5)
        assert grouped(table) == [[a, b, c], [d], [horse], [enemy]]
        table.do(Band((c, d)))
        with pytest.raises(UserError, match="one side and one type"):
            table.do(Band((a, horse)))
        table.start()
        table.do(Begin(RED))
        table.move(a, 0, 2)
        assert grouped(table) == [[a, b], [c, d], [horse], [enemy]]
        with pytest.raises(UserError, match="fixed"):
            table.do(Band((a, c)))

    def test_each_figure_may_be_its_own(self):
        assert len(grouped(facing(units="single")[0])) == 6

    def test_there_are_three_types_and_a_figure_is_one(self):
        table, red, _ = facing()
        table.do(Correct((red[0],), tag="gun"))
        assert table.state.figures[red[0]].tags == {"gun"} and [red[0]] in grouped(table)
        with pytest.raises(UserError, match="infantry, cavalry, gun, but not tank"):
            table.do(Correct((red[0],), tag="tank"))


class TestMoving:
    @pytest.mark.parametrize(("troop", "move"), [("gun", 2), ("infantry", 4), ("cavalry", 12)])
    def test_moves(self, troop, move):
        table, red, _ = facing((1, troop), gap=20)
        table.move(red[0], 10, 10 + move)
        assert not table.alerts
        table.move(red[0], 10, 10.1 + move, forced=troop == "gun")
        assert f"the limit is {move}.0 inches" in table.alerts
        table.do(EndTurn())
        assert not table.play.marked and f"went {move}.1 inches" in table.told

    @pytest.mark.parametrize(("troop", "charge"), [("infantry", 8), ("cavalry", 24)])
    def test_a_charge_is_double_needs_no_target_and_loses_one_turn(self, troop, charge):
        table, red, _ = facing((1, troop), gap=20)
        table.refuses(Move(red[0], at(10, 10.1 + charge)), f"goes only {charge}.0 inches")
        table.move(red[0], 10, 10 + charge)
        table.do(EndTurn())
        table.do(EndTurn())
        assert table.where(red[0]) == (10, 10 + charge)
        table.refuses(Move(red[0], at(11, 10 + charge)), "loses this turn")
        table.do(EndTurn())
        table.do(EndTurn())
        table.move(red[0], 11, 10 + charge)

    def test_guns_have_no_charge(self):
        table, red, blue = facing((1, "gun"))
        table.refuses(SoundCharge(red[0]), "Guns cannot charge")
        table.refuses(strike("charge", (red[0], blue[0])), "Guns cannot charge")
        table.refuses(Move(red[0], at(6, 10)), "a gun moves 2.0")

    def test_a_slightly_long_move_is_asked_about(self):
        table, red, _ = facing(gap=20)
        table.move(red[0], 14.5, 10)
        assert "Is it a charge?" in table.alerts
        table.do(table.prompt.alerts[0].offers[0].action)
        assert not table.alerts and "ghost" in {mark.kind for mark in table.prompt.marks}

    def test_a_unit_picks_one_thing_in_its_own_sides_turn(self):
        table, red, blue = facing()
        table.refuses(Move(blue[0], at(16, 10)), "Red's turn")
        table.move(red[0], 9, 10)
        table.refuses(strike("fire", (red[1], blue[1])), "cannot also fire")
        table.move(red[0], 10, 10)
        table.attack("fire", red[1], blue[1], 1, 1, 1)
        for action in (Move(red[2], at(9, 13)), *(strike(k, (red[0], blue[0])) for k in ("fire", "charge"))):
            table.refuses(action, "once a turn")

    def test_a_whole_unit_moves_by_hand_in_one_go(self):
        table, red, _ = facing()
        table.do(March(red[1], at(7, 11.5)))
        assert [table.where(figure) for figure in red] == [(7, 10), (7, 11.5), (7, 13)]


class TestFire:
    @pytest.mark.parametrize("troop", ["infantry", "gun"])
    def test_a_die_each_at_six_inches_and_five_or_six_removes_the_nearest(self, troop):
        table, red, blue = facing((3, troop), gap=6.1)
        table.refuses(strike("fire", (red[0], blue[0])), "Too far: 6.1 inches")
        table.do(Correct((blue[2],), at=at(16, 13)))
        table.do(Correct((blue[1],), at=at(17, 11.5)))
        table.attack("fire", red[0], blue[0], 4, 5, 1)
        assert table.down(*blue) == [False, False, True]

    def test_only_those_in_range_fire_or_fall(self):
        table, red, blue = facing(gap=6)
        table.do(Correct((red[2],), at=at(2, 13)))
        table.do(Correct((blue[1], blue[2]), at=at(30, 13)))
        table.attack("fire", red[0], blue[0], 6)
        table, red, blue = facing(gap=5)
        table.do(Correct((blue[1], blue[2]), at=at(30, 13)))
        table.attack("fire", red[0], blue[0], 6, 6, 6)
        assert table.down(*blue) == [True, False, False]

    def test_cavalry_cannot(self):
        table, red, blue = facing((3, "cavalry"))
        table.refuses(strike("fire", (red[0], blue[0])), "Cavalry cannot fire")

    @pytest.mark.parametrize(
        ("terrain", "needs"),
        [
            ([("hill", 9, 9, 11, 14)], 4),
            ([("fort", 9, 9, 11, 14)], 4),
            ([("hill", 9, 9, 11, 14), ("fort", 9, 9, 11, 14)], 4),
            ([("hill", 9, 9, 11, 10.5)], 5),  # only one of the three is on it
            ([("hill", 9, 9, 16, 14)], 5),  # so is the target
            ([("hill", 8, 8, 16, 15), ("hill", 9, 9, 11, 14)], 4),
            ([("fort", 13, 9, 16, 14)], 5),  # a fort gives no cover
            ([("obstacle", 9, 9, 11, 14)], 5),
            ([("hill", 9, 9, 11, 14, 60), ("hill", 13, 9, 16, 14, 30)], 4),  # by their real heights
            ([("hill", 9, 9, 11, 14, 30), ("hill", 13, 9, 16, 14, 60)], 5),
            ([("hill", 9, 9, 11, 14, 33), ("hill", 13, 9, 16, 14, 30)], 5),  # two like books
            ([("hill", 9, 9, 11, 14, 20), ("hill", 8, 8, 12, 15, 10), ("hill", 13, 9, 16, 14, 60)], 5),
            ([("hill", 9, 9, 11, 14, 0)], 4),  # a piece of felt
        ],
    )
    def test_from_higher_ground_or_a_fort(self, terrain, needs):
        table, red, blue = facing()
        for piece in terrain:
            table.terrain(*piece)
        assert dice(table, strike("fire", (red[0], blue[0]))) == [(RED, 3, needs)]

    def test_players_may_say_what_ground_a_unit_has(self):
        table, red, blue = facing()
        table.do(SetGround(red[0], 1, False))
        assert dice(table, strike("fire", (red[0], blue[0]))) == [(RED, 3, 4)]

    def test_better_guns(self):
        table, red, blue = facing((2, "gun"), guns="better")
        assert dice(table, strike("fire", (red[0], blue[0]))) == [(RED, 2, 3)]


class TestMelee:
    def touching(self, mine=(3, "infantry"), theirs=(3, "infantry"), **options):
        table, red, blue = facing(mine, theirs, gap=2, **options)
        table.move(red[0], 11.8, 10)
        return table, red, blue

    @pytest.mark.parametrize(
        ("mine", "theirs", "needs"),
        [
            ("infantry", "infantry", (6, 6)),
            ("infantry", "cavalry", (6, 4)),
            ("infantry", "gun", (6, 3)),
            ("cavalry", "cavalry", (6, 6)),
            ("cavalry", "gun", (4, 3)),
            ("gun", "gun", (3, 3)),
        ],
    )
    def test_one_pair_touching_makes_both_whole_units_roll(self, mine, theirs, needs):
        table, _, _ = self.touching((3, mine), (2, theirs))
        assert dice(table, EndTurn()) == [(RED, 3, needs[0]), (BLUE, 2, needs[1])]

    def test_it_takes_contact_with_an_enemy(self):
        table, red, blue = facing(gap=0.3)
        table.refuses(strike("melee", (red[0], blue[0])), "touch")
        assert dice(table, EndTurn()) == []

    def test_rolls_are_simultaneous_so_both_can_go(self):
        table, red, blue = self.touching((1, "infantry"), (1, "infantry"), victory="last_standing")
        table.do(Resolve(table.plan), 6, 6)
        assert table.down(*red, *blue) == [True, True] and table.state.ending.winners == ()

    def test_a_hill_or_a_fort_adds_two_dice_once(self):
        table, _, _ = self.touching()
        table.terrain("fort", 12.5, 9, 14, 14)
        table.terrain("hill", 12.5, 9, 14, 14)
        assert [number for _, number, _ in dice(table, EndTurn())] == [3, 5]
        table.terrain("fort", 9, 9, 12.4, 14)
        assert [number for _, number, _ in dice(table, EndTurn())] == [5, 5]

    def test_it_goes_on_by_itself_in_each_turn_until_one_side_is_gone(self):
        table, red, blue = self.touching(theirs=(2, "infantry"))
        table.do(Resolve(table.plan), 6, 1, 1, 1, 1)
        assert table.down(*blue) == [True, False]  # and that has opened a gap
        table.do(EndTurn())
        for action in (
            Move(blue[1], at(16, 11)),
            *(strike(k, (blue[1], red[0])) for k in ("fire", "charge")),
        ):
            table.refuses(action, "in a melee")
        table.do(EndTurn(), 1, 1, 1, 6)
        assert left(table, blue) == 0
        table.move(red[1], 7, 11)

    def test_or_is_rolled_to_the_finish(self):
        table, red, blue = self.touching((1, "infantry"), (1, "infantry"), melee="finish")
        table.do(Resolve(table.plan), 1, 1, 2, 2, 1, 6)
        assert table.down(*red, *blue) == [True, False]

    def test_a_unit_among_several_rolls_once_against_the_one_chosen(self):
        table = Table("yazan")
        (horse,), (foot,) = line(table, RED, 10, 1, "cavalry"), line(table, BLUE, 11, 1)
        (rider,) = line(table, BLUE, 8.9, 1, "cavalry")
        table.start()
        table.do(Begin(RED))
        assert dice(table, EndTurn()) == [(RED, 1, 4), (BLUE, 1, 6), (BLUE, 1, 6)]
        figures = table.state.figures
        (aim,) = (o for o in table.guide.offers([figures[horse], figures[rider]]) if o.at_once)
        assert isinstance(aim.action, Declare)
        table.do(aim.action)
        assert [attack.target for attack in table.plan] == [rider, foot]
        assert dice(table, EndTurn())[0] == (RED, 1, 6)


class TestCharges:
    def test_the_defender_rolls_first_then_survivors_twice_and_go_back(self):
        table, red, blue = facing((3, "cavalry"), (4, "infantry"), gap=20)
        table.do(March(red[0], at(30, 10)))
        assert [attack.kind for attack in table.plan] == ["charge"]
        table.do(Resolve(table.plan), 6, 1, 1, 1, 4, 4, 3, 3)
        assert [(r.side, r.roll.number) for r in table.rolls] == [(BLUE, 4), (RED, 4)]
        assert (left(table, red), left(table, blue)) == (2, 2)
        assert [table.where(figure) for figure in red[1:]] == [(10, 11.5), (10, 13)]
        assert not table.play.engaged and not table.plan

    def test_a_charge_can_be_declared_without_moving_the_toys(self):
        table, red, blue = facing(gap=8.3)
        table.refuses(strike("charge", (red[0], blue[0])), "Too far")
        table, red, blue = facing(gap=8)
        table.attack("charge", red[0], blue[0], 6, 6, 6)
        assert left(table, red) == 0

    @pytest.mark.parametrize("moved_first", [False, True])
    @pytest.mark.parametrize(
        ("terrain", "defence", "named"),
        [
            ([("fort", 9, 9, 11, 14)], 3, ""),  # out of a fort
            ([("hill", 9, 9, 11, 14)], 3, ""),  # off a hill
            ([("fort", 15, 9, 19, 14)], 5, "2 extra for the fort"),
            ([("hill", 15, 9, 19, 14)], 5, "2 extra for higher ground"),  # with room on it for the chargers
            ([("hill", 9, 9, 11, 14), ("hill", 15, 9, 19, 14)], 5, "2 extra for higher ground"),
            ([("hill", 9, 9, 19, 14)], 3, ""),  # all on one hill
            ([("fort", 9, 9, 19, 14)], 5, "2 extra for the fort"),
        ],
    )
    def test_chargers_leave_their_ground_and_defenders_keep_theirs(
        self, terrain, defence, named, moved_first
    ):
        table, red, blue = facing(gap=6)
        for piece in terrain:
            table.terrain(*piece)
        if moved_first:
            table.do(March(red[0], at(16, 10)))
        assert dice(table, strike("charge", (red[0], blue[0]))) == [(BLUE, defence, 6), (RED, 6, 6)]
        table.attack("charge", red[0], blue[0], *[1] * (defence + 6))
        assert named in table.told and ("extra" in table.told) == bool(named)

    @pytest.mark.parametrize("moved_first", [False, True])
    def test_chargers_come_back_to_the_ground_that_the_players_gave_them(self, moved_first):
        table, red, blue = facing(gap=6)
        table.do(SetGround(red[0], 1, True))
        if moved_first:
            table.do(March(red[0], at(16, 10)))
        table.attack("charge", red[0], blue[0], *[1] * 9)
        assert {"fort", "hill"} <= {*table.badges(red[-1])}

    def test_a_start_that_has_been_taken_gives_the_nearest_free_spot(self):
        table, red, blue = facing((1, "infantry"), (1, "infantry"), gap=6)
        table.move(red[0], 16, 10)
        table.do(Add(RED, (at(10, 10),), tags=frozenset({"gun"})), forced=True)
        table.attack("charge", red[0], blue[0], 1, 1, 1)
        x, y = table.where(red[0])
        assert 0.4 < abs(complex(x - 10, y - 10)) < 1

    @pytest.mark.parametrize(
        ("rule", "defends"),
        [("before", [False, True, True]), ("after", [True, False, True]), ("both", [False, False, True])],
    )
    def test_when_a_charger_cannot_defend(self, rule, defends):
        table, red, blue = facing((1, "infantry"), (1, "infantry"), defenceless=rule)
        table.terrain("fort", 9, 9, 11, 11)
        table.attack("charge", red[0], blue[0], 1, 1, 1)
        found = []
        for _ in range(3):
            table.do(EndTurn())
            found.append(RED in [side for side, _, _ in dice(table, strike("charge", (blue[0], red[0])))])
            assert dice(table, strike("fire", (blue[0], red[0]))) == [(BLUE, 1, 5)]
            table.do(EndTurn())
        assert found == defends

    def test_chargers_may_fight_on_and_go_back_afterwards(self):
        table, red, blue = facing((1, "infantry"), (1, "infantry"), after_charge="fight_on")
        table.attack("charge", red[0], blue[0], 1, 1, 1)
        assert table.where(red[0]) == (13, 10)
        table.do(EndTurn())
        table.do(EndTurn(), 1)  # the charger has no dice in the enemy's turn,
        table.do(EndTurn(), 1)  # nor in its lost one
        table.do(EndTurn(), 1, 6)
        assert table.down(*blue) == [True] and table.where(red[0]) == (10, 10)


PIECES = st.tuples(
    st.sampled_from(["hill", "hill", "fort", "obstacle"]),
    *(st.floats(8, 18), st.floats(8, 12), st.floats(1, 10), st.floats(1, 6)),
)


@given(
    st.lists(PIECES, max_size=4),
    st.tuples(st.integers(1, 3), st.sampled_from(["infantry", "cavalry"])),
    st.tuples(st.integers(1, 3), st.sampled_from(["infantry", "cavalry", "gun"])),
    st.lists(st.tuples(st.booleans(), st.integers(0, 2), st.booleans()), max_size=2),
    st.sampled_from(["return", "fight_on"]),
    st.sampled_from([0, 0.6]),
)
def test_a_declared_and_a_moved_charge_have_the_same_odds(terrain, mine, theirs, said, after_charge, aside):
    found = []
    for moved_first in (False, True):
        table, red, blue = facing(mine, theirs, gap=6, after_charge=after_charge)
        for kind, left, top, wide, deep in terrain:
            table.terrain(kind, left, top, left + wide, top + deep)
        for ours, level, fort in said:
            table.do(SetGround((red if ours else blue)[0], level, fort))
        if moved_first:
            table.do(March(red[0], at(16, 10 + aside)))
        charge = strike("charge", (red[0], blue[0]))
        found.append((table.guide.previews(charge.attacks), table.chances(charge, losses(*red, *blue))))
    assert found[0] == found[1]


class TestComingAndGoing:
    def test_reinforcements_come_on_at_any_edge_in_their_turn_and_may_act(self):
        table, _, _ = facing()
        table.refuses(Add(RED, (at(24, 15),)), "at an edge")
        table.refuses(Add(BLUE, (at(24, 1),)), "their own turn")
        first, second = table.add(RED, 24, 29), table.add(RED, 25.5, 29)
        table.move(first, 24, 25)
        assert [first, second] in grouped(table)
        table.do(EndTurn())
        table.refuses(Add(BLUE, (at(26.5, 29),)), "touching an enemy")

    def test_a_side_that_is_wiped_out_has_not_lost_until_the_room_says_so(self):
        table, red, blue = facing(theirs=(1, "infantry"))
        table.attack("fire", red[0], blue[0], 6, 6, 6)
        assert "Only Red is left" in table.alerts
        table.do(EndTurn())
        table.add(BLUE, 46, 15)
        assert "Only Red" not in table.alerts
        table.do(End((BLUE,)))
        assert str(table.prompt.hint) == "Red: 3 left, 0 lost; Blue: 1 left, 1 lost"

    def test_who_starts_may_be_rolled_for(self):
        table = Table("yazan")
        table.start()
        table.do(Begin(), 2, 2, 1, 5)
        assert table.play.side == BLUE


@pytest.mark.parametrize(
    ("ours", "theirs", "needs"), [(40, None, 4), (None, 40, 5), (None, 10, 4), (48, 44, 5)]
)
@pytest.mark.parametrize("elsewhere", [0, 10, 40])
def test_whether_a_hill_is_higher_depends_on_no_other(ours, theirs, needs, elsewhere):
    table, red, blue = facing()
    table.terrain("hill", 9, 9, 11, 14, ours)
    table.terrain("hill", 13, 9, 15, 14, theirs)
    table.terrain("hill", 30, 20, 34, 24, elsewhere)
    assert dice(table, strike("fire", (red[0], blue[0]))) == [(RED, 3, needs)]


def test_a_turn_does_not_end_with_a_melee_that_cannot_be_measured():
    table, red, _ = facing(gap=0)
    table.blur(red[0], 3)
    table.refuses(EndTurn(), "cannot be measured yet")


@pytest.mark.parametrize("how", ["set up", "stood up"])
def test_a_unit_that_touches_an_enemy_attacks_no_other(how):
    table = Table("yazan")
    red, near, far = (
        table.add(RED, 2, 2),
        table.add(BLUE, 3, 2, down=how == "stood up"),
        table.add(BLUE, 2, 7),
    )
    table.start()
    table.do(Begin(RED))
    table.do(Correct((near,), down=False))
    for kind in ("fire", "charge"):
        table.refuses(strike(kind, (red, far)), "in a melee")
    assert [attack.kind for attack in table.rules.combat.attacks(table.state, table.state.figures[red])] == [
        "melee"
    ]
    if how == "set up":
        table.refuses(Move(red, at(2, 5)), "in a melee")


@pytest.mark.parametrize(
    ("troop", "gap", "kinds"),
    [
        ("cavalry", 3, ["charge", "melee"]),
        ("gun", 7, ["fire", "melee"]),
        ("infantry", 7, ["charge", "fire", "melee"]),
    ],
)
def test_a_unit_that_may_not_attack_is_offered_only_what_its_troops_do_and_the_nearest_miss_first(
    troop, gap, kinds
):
    table, red, blue = facing((2, troop), gap=gap)
    table.do(EndTurn())
    offers = table.guide.offers([table.state.figures[red[0]], table.state.figures[blue[0]]])
    assert [offer.action.attacks[0].kind for offer in offers] == kinds
    assert not any(offer.primary for offer in offers)


def test_cavalry_that_has_lost_its_turn_is_not_offered_fire():
    table, red, blue = facing((2, "cavalry"), gap=20)
    table.do(SoundCharge(red[0]))
    table.do(March(red[0], at(25, 10)))
    for _ in range(2):
        table.do(EndTurn())
    table.refuses(strike("charge", (red[0], blue[0])), "loses this turn")
    offers = table.guide.offers([table.state.figures[red[0]], table.state.figures[blue[0]]])
    assert [str(offer.label) for offer in offers] == ["Charge!", "Fight!"]


@pytest.mark.parametrize(
    ("kind", "gap", "expected"),
    [("fire", 3, "Expect Blue to lose 1.0"), ("melee", 0, "Expect Blue to lose 0.5 and Red to lose 0.5")],
)
def test_a_forecast_says_whose_losses_to_expect(kind, gap, expected):
    table, red, blue = facing(gap=gap)
    (preview,) = table.guide.previews(strike(kind, (red[0], blue[0])).attacks)
    assert str(preview.detail) == expected
