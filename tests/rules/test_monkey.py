from fractions import Fraction as F

import pytest

from assistant.errors import UserError
from assistant.presentation.monkey.about import PRESETS
from assistant.presentation.overview import big_button, rings
from assistant.rules.core.actions import Add, Correct, End, Move, Resolve
from assistant.rules.monkey.attacks import Cast
from assistant.rules.monkey.catapults import Fire
from assistant.rules.monkey.placing import OtherEnd
from assistant.rules.monkey.turn import EndTurn, RollRound
from tests.rules.table import BLUE, GREEN, RED, Table, at, losses, strike, worded

SWORD, ARCHER, FAIRY = "two-footed armed", "two-footed missile", "two-footed armed magical"
KNIGHT = "two-footed armed mounted"


def battle(*figures, actions=6, **options):
    """Figures are (side, x, y, tags), all on the table, and it is Red's turn. A hand is 7 inches."""
    table = Table("monkey", **options)
    ids = [table.add(side, x, y, tags) for side, x, y, tags in figures]
    table.start()
    for figure in ids:
        table.state.change(figure, placed=True)
    table.do(RollRound(), actions, actions - 1)
    return table, *ids


def pair(mine, theirs, gap=0, **options):
    return battle((RED, 10, 10, mine), (BLUE, 11 + gap, 10, theirs), **options)


def next_round(table):
    while table.play.waiting:
        table.do(EndTurn())
    table.do(RollRound(), 6, 5)


def pools(table, kind, attacker, target):
    """How many dice each rolls, through the real resolver."""
    return tuple(request.roll.number for request in table.peek(strike(kind, (attacker, target))))


class TestCategories:
    @pytest.mark.parametrize(
        ("tags", "attack", "defence", "hands"),
        [
            ("two-footed", 1, 1, 1),
            ("four-footed", 1, 1, 2),
            ("winged", 1, 1, 2),
            ("", 1, 1, 1),
            ("two-footed armed", 2, 2, 1),
            ("two-footed armed missile", 2, 2, 1),
            ("two-footed armoured", 1, 2, 1),
            ("two-footed magical", 2, 2, 1),
            ("two-footed medical", 1, 1, 1),
            ("two-footed armed armoured magical", 3, 4, 1),
            ("four-footed winged", 2, 2, 2),
            ("four-footed winged armed", 3, 3, 2),
            ("two-footed mounted", 2, 2, 2),
            ("two-footed fierce-mount", 3, 3, 2),
            ("two-footed mounted fierce-mount", 3, 3, 2),
            ("two-footed winged-mount magical-mount armoured-mount", 4, 5, 2),
            ("two-footed two-footed-mount", 2, 2, 1),
        ],
    )
    def test_dice_and_move(self, tags, attack, defence, hands):
        table, red, blue = pair(tags, tags)
        assert pools(table, "fight", red, blue) == (attack, defence)
        table.move(red, 10, 10 + 7 * hands)
        assert table.play.left == 5
        table.move(red, 10, 10.1 + 7 * hands)
        assert table.play.left == 4

    def test_the_authors_knight_charges_the_fairy_with_four_dice_against_three(self):
        table, knight, fairy = pair(PRESETS["Knight"], PRESETS["Fairy"], gap=5)
        assert pools(table, "charge", knight, fairy) == (4, 3)

    def test_wings_may_give_no_extra_die(self):
        table, red, blue = pair("four-footed winged", "winged", wings="instead")
        assert pools(table, "fight", red, blue) == (1, 1)

    def test_a_hand_can_be_shrunk_and_each_player_can_have_their_own(self):
        table, red, blue = pair("two-footed", "two-footed", gap=20, hand=3, hand_2=5)
        table.refuses(Move(red, at(10, 16.1)), r"2\.03 hands; it can go 2 hands")
        table.do(EndTurn())
        table.move(blue, 31, 15)
        assert table.play.left == 4


class TestTurns:
    def test_the_roll_gives_the_order_and_the_actions(self):
        table = Table("monkey", teams=(0, 1, 2))
        table.start()
        table.do(RollRound(), 2, 5, 2, 1, 6)
        seen = []
        while table.play.waiting:
            seen.append((table.play.side, table.play.left))
            table.do(EndTurn())
        assert seen == [(BLUE, 5), (GREEN, 2), (RED, 2)]
        assert str(table.prompt.headline) == "Everyone rolls"

    def test_actions_run_out_and_do_not_carry_over(self):
        spots = [(RED, 5, y, "") for y in (5, 10, 15)]
        table, a, b, c = battle(*spots, actions=2)
        table.move(a, 8, 5)
        table.move(b, 8, 10)
        table.refuses(Move(c, at(8, 15)), "Red has no actions left")
        next_round(table)
        next_round(table)
        assert table.play.left == 6

    def test_no_figure_takes_more_than_two(self):
        table, red, blue = pair("", "")
        table.attack("fight", red, blue, 3, 3)
        table.attack("fight", red, blue, 3, 3)
        table.refuses(strike("fight", (red, blue)), "more than two actions")
        table.refuses(Move(red, at(5, 10)), "more than two actions")

    def test_nobody_acts_out_of_turn(self):
        table, red, blue = pair("", "")
        table.refuses(strike("fight", (blue, red)), "Red's turn")
        table.refuses(Move(blue, at(15, 10)), "Red's turn")

    def test_every_legal_attack_is_proposed_while_actions_last_and_never_a_charge(self):
        reds = [(RED, 5, 5, ARCHER), (RED, 5, 20, SWORD), (RED, 9, 10, SWORD), (RED, 5, 10, FAIRY)]
        table, archer, _, sword, _, _ = battle(*reds, (BLUE, 10, 9.5, ""), actions=2)
        assert [(attack.kind, attack.attacker) for attack in table.plan] == [
            ("shoot", archer),
            ("fight", sword),
        ]
        table.do(Resolve(table.plan), 6, 6, 1)
        assert "Called off" in table.told and table.play.left == 1


class TestPlacing:
    def start(self, **options):
        table = Table("monkey", **options)
        self.red, self.blue = table.add(RED, 2, 10), table.add(BLUE, 45, 10)
        table.start()
        table.do(RollRound(), 3, 2)
        return table

    def test_the_table_starts_empty_and_that_is_no_loss(self):
        table = self.start(victory="last_standing")
        assert not table.state.army(RED) and not table.state.ending and not table.alerts

    def test_placing_costs_an_action_within_two_hands_of_ones_own_short_edge(self):
        table = self.start()
        table.refuses(Move(self.red, at(14.6, 25)), "within 2 hands of its own end")
        table.refuses(Move(self.red, at(45, 25)), "its own end")
        table.move(self.red, 14.5, 25)
        assert table.play.left == 2 and table.state.figures[self.red].placed

    def test_a_new_toy_can_come_on_in_any_turn(self):
        table = self.start()
        next_round(table)
        table.do(Add(RED, (at(3, 3),)))
        assert table.play.left == 5 and table.alerts == "What is this one?"
        table.do(table.prompt.alerts[0].offers[1].action)
        assert not table.alerts

    def test_a_placed_figure_does_no_more_that_turn(self):
        table = self.start()
        table.move(self.red, 14, 10)
        table.move(self.red, 12, 12)  # only a change of mind
        assert table.play.left == 2
        table.refuses(Move(self.red, at(18, 12)), "nothing more in the turn that it is placed")

    def test_or_has_one_more_action(self):
        table = self.start(after_placing="one_more")
        table.move(self.red, 14, 10)
        table.refuses(Move(self.red, at(22, 10)), "it can go 1 hand")
        table.move(self.red, 21, 10)
        assert table.play.left == 1

    def test_a_side_chooses_its_end(self):
        table = Table("monkey")
        red = table.add(RED, 2, 10)
        table.do(OtherEnd(RED))
        table.start()
        table.do(RollRound(), 3, 2)
        table.refuses(Move(red, at(2, 10)), "its own end")
        table.move(red, 44, 10)


class TestMoving:
    def test_a_move_runs_from_where_it_began_and_can_be_taken_back(self):
        table, red = battle((RED, 10, 10, ""))
        for x, left in ((20, 4), (13, 5), (10, 6)):
            table.move(red, x, 10)
            assert table.play.left == left

    @pytest.mark.parametrize("thing", ["obstacle", "hill", "fallen", "opponent", "friend"])
    @pytest.mark.parametrize("tags", ["four-footed", "winged"])
    def test_only_wings_go_straight_over_what_is_in_the_way(self, thing, tags):
        other = {"fallen": RED, "friend": RED, "opponent": BLUE}
        table, red, third = battle(
            (RED, 5, 10, tags), (other.get(thing, RED), 12, 10 if thing in other else 25, "")
        )
        table.do(Correct((third,), down=thing == "fallen"))
        if thing not in other:
            table.terrain(thing, 11, 8, 13, 12)
        table.move(red, 19, 10)
        assert table.play.left == (5 if tags == "winged" or thing == "friend" else 4)

    def test_only_wings_stop_inside_an_obstacle(self):
        table, walker, flyer, _ = battle((RED, 10, 10, ""), (RED, 10, 12, "winged"), (BLUE, 13, 11, "winged"))
        table.terrain("obstacle", 11, 8, 15, 14)
        table.terrain("hill", 4, 8, 8, 14)
        for action in (Move(walker, at(12, 9)), Add(RED, (at(12, 9),)), strike("charge", (walker, 3))):
            table.refuses(action, "inside an obstacle")
        table.move(walker, 6, 10)
        table.move(flyer, 14, 13)

    def test_a_move_that_was_left_too_long_goes_on_the_record(self):
        table, red = battle((RED, 10, 10, ""))
        table.move(red, 31, 10, forced=True)
        table.do(EndTurn())
        assert table.told == "Red walker went 3 hands; the limit is 2 hands."

    def test_standing_against_a_wall_is_no_way_through_it(self):
        table, red = battle((RED, 10.6, 15, ""))
        table.terrain("obstacle", 11, 1, 12, 29)
        table.refuses(Move(red, at(12.4, 15)), "it can go 2 hands")


class TestFighting:
    @pytest.mark.parametrize(
        ("faces", "fallen"), [((4, 3), [False, True]), ((3, 4), [True, False]), ((3, 3), [False, False])]
    )
    def test_the_lower_falls_attacker_or_defender(self, faces, fallen):
        table, red, blue = pair("", "")
        table.attack("fight", red, blue, *faces)
        assert table.down(red, blue) == fallen and table.play.left == 5
        assert bool(table.events[0].ruling) == (faces == (3, 3))

    def test_a_tie_may_be_rolled_again(self):
        table, red, blue = pair("", "", ties="reroll")
        table.attack("fight", red, blue, 3, 3, 5, 1)
        assert table.down(blue) == [True]

    def test_a_fight_needs_contact_and_the_fallen_are_out(self):
        table, red, blue = pair("", "", gap=0.6)
        table.refuses(strike("fight", (red, blue)), "touching")
        table.move(red, 10.1, 10)
        table.attack("fight", red, blue, 1, 6)
        next_round(table)
        table.refuses(strike("fight", (red, blue)), "fallen figure cannot act")

    def test_a_charge_in_reach_is_one_action_and_ends_in_contact(self):
        table, red, blue = pair("", "", gap=7)
        table.attack("charge", red, blue, 1, 2, 3)
        assert (table.where(red), table.play.left) == ((17, 10), 5)
        assert pools(table, "fight", red, blue) == (1, 1)
        table.refuses(strike("charge", (red, blue)), "already touching")

    def test_a_charge_that_falls_short_is_stuck_until_its_next_turn(self):
        table, red, blue = pair("", "", gap=7.1)
        table.attack("charge", red, blue)
        assert table.where(red) == (17, 10) and "falls short" in table.told
        table.refuses(strike("fight", (red, blue)), "stuck")
        table.do(EndTurn())
        assert pools(table, "fight", blue, red) == (1, 1)
        next_round(table)
        table.attack("fight", red, blue, 6, 1)

    def test_a_charge_goes_round_terrain(self):
        table, red, blue = pair("", "", gap=6)
        table.terrain("obstacle", 13, 6, 14, 14)
        table.attack("charge", red, blue)
        assert "falls short" in table.told

    @pytest.mark.parametrize(("ranges", "shown"), [("hidden", False), ("shown", True)])
    def test_nothing_says_whether_a_charge_will_reach(self, ranges, shown):
        tables = [pair("", "", gap=gap, ranges=ranges)[0] for gap in (6, 9)]
        near, far = (table.guide.offers([table.state.figures[1]]) for table in tables)
        assert near == far and [str(offer.label) for offer in near] == ["Charge!"]
        table = tables[0]
        assert bool(rings(table.guide, table.state.figures[1])) == shown


class TestShotsAndSpells:
    @pytest.mark.parametrize(("kind", "tags"), [("shoot", ARCHER), ("spell", "two-footed magical")])
    @pytest.mark.parametrize(("mount", "reach"), [("", 7), (" mounted", 14)])
    def test_they_reach_as_far_as_the_move_and_fell_the_loser(self, kind, tags, mount, reach):
        table, red, blue = pair(tags + mount, "", gap=reach + 0.1)
        table.refuses(strike(kind, (red, blue)), "Too far")
        table, red, blue = pair(tags + mount, "", gap=reach)
        table.attack(kind, red, blue, *[6] * (3 if mount else 2), 1)
        assert table.down(blue) == [True]

    @pytest.mark.parametrize(("kind", "why"), [("shoot", "bow"), ("spell", "magical")])
    def test_a_figure_has_only_what_it_shows(self, kind, why):
        table, red, blue = pair(SWORD, "")
        table.refuses(strike(kind, (red, blue)), why)

    def test_a_shooter_that_loses_is_barred_for_two_turns(self):
        table, red, blue = pair(ARCHER, "")
        table.attack("shoot", red, blue, 1, 1, 6)
        assert table.down(red) == [False]
        for _ in range(3):
            table.refuses(strike("shoot", (red, blue)), "cannot shoot")
            assert pools(table, "fight", red, blue) == (2, 1)
            next_round(table)
        table.attack("shoot", red, blue, 6, 6, 1)

    def test_a_caster_that_loses_is_dazed_through_its_next_turn(self):
        table, fairy, blue = pair(FAIRY + " armoured", SWORD)
        table.attack("spell", fairy, blue, 1, 1, 1, 6, 6)
        table.do(EndTurn())
        table.attack("fight", blue, fairy, 1, 1, 6)  # one die in all, and winning only saves it
        assert table.down(fairy, blue) == [False, False]
        next_round(table)
        table.refuses(Move(fairy, at(5, 10)), "dazed")
        table.do(EndTurn())
        assert pools(table, "fight", blue, fairy) == (2, 4)
        next_round(table)
        table.move(fairy, 5, 10)

    def test_a_shooter_that_loses_to_the_dazed_is_still_barred(self):
        table, fairy, blue = pair(FAIRY, ARCHER)
        table.attack("spell", fairy, blue, 1, 1, 1, 6, 6)
        table.do(EndTurn())
        table.attack("shoot", blue, fairy, 1, 1, 6)
        assert blue in table.play.barred

    def test_a_spell_is_told_in_the_players_words(self):
        table, fairy, blue = pair(FAIRY, "")
        table.do(Cast(fairy, blue, " into a\nfrog "), 6, 6, 6, 1)
        assert str(table.events[0].title).endswith("“into a frog”") and table.down(blue) == [True]
        with pytest.raises(UserError, match="at most 200"):
            table.do(Cast(fairy, blue, "x" * 201))


class TestReviving:
    def fallen(self, reviver, patient="", gap=0, **options):
        table, red, friend = battle((RED, 10, 10, reviver), (RED, 11 + gap, 10, patient), **options)
        table.do(Correct((friend,), down=True))
        return table, red, friend

    def test_another_player_rolls_double_the_patients_defence(self):
        table, fairy, friend = self.fallen(FAIRY, "two-footed armoured")
        table.attack("revive", fairy, friend, 6, 6, 6, 4, 4, 4, 5)
        assert [(request.side, request.roll.number) for request in table.rolls] == [(RED, 3), (BLUE, 4)]
        assert table.down(friend) == [False]
        table.move(friend, 15, 10)

    @pytest.mark.parametrize("faces", [(2, 1, 1), (1, 1, 1)])
    def test_a_tie_or_a_loss_leaves_it_down_and_may_be_tried_again(self, faces):
        table, medic, friend = self.fallen("medical")
        table.attack("revive", medic, friend, *faces)
        assert table.down(medic, friend) == [False, True]
        table.attack("revive", medic, friend, 6, 1, 1)
        assert table.down(friend) == [False]

    def test_one_that_cannot_succeed_says_so(self):
        table, medic, friend = self.fallen("medical", "two-footed armed armoured")
        (preview,) = table.guide.previews(strike("revive", (medic, friend)).attacks)
        assert worded(preview.odds) == {"stays down": 1} and "cannot succeed" in str(preview.detail)

    def test_only_the_magical_or_medical_and_from_touching(self):
        table, sword, friend = self.fallen(SWORD)
        table.refuses(strike("revive", (sword, friend)), "magical or medical")
        table, medic, friend = self.fallen("medical", gap=3)
        table.refuses(strike("revive", (medic, friend)), "touching")
        table, medic, friend = self.fallen("medical", gap=3, revival_range="move", revival="plain")
        table.attack("revive", medic, friend, 2, 1)
        assert table.down(friend) == [False]


class TestCatapults:
    def siege(self, **options):
        others = (BLUE, 30, 10, ""), (RED, 32.2, 10, ""), (BLUE, 30, 17, "")
        return battle((RED, 2, 10, "catapult"), *others, **options)

    def test_on_target_it_fells_any_side_once_a_turn_and_says_that_the_numbers_are_ours(self):
        table, catapult, *others = self.siege()
        table.do(Fire(catapult, at(30, 10)), 5)
        assert table.down(*others) == [True, True, False] and "ours" in str(table.events[0].ruling)
        table.refuses(Fire(catapult, at(30, 17)), "once a turn")
        table.refuses(Move(catapult, at(4, 10)), "once a turn")

    def test_otherwise_it_scatters(self):
        table, catapult, *others = self.siege()
        table.do(Fire(catapult, at(30, 10)), 4, 4, 6)  # four quarters of a hand, towards six o'clock
        assert table.down(*others) == [False, False, True]

    def test_players_may_roll_their_own_scatter(self):
        table, catapult, *others = self.siege()
        table.do(Fire(catapult, at(30, 17), landed=True))
        assert table.down(*others) == [False, False, True]

    def test_every_number_can_be_changed(self):
        table, catapult, target, _, _ = self.siege(catapult_hit=2, catapult_blast=0, catapult_drift=4)
        assert table.chances(Fire(catapult, at(30, 10)), losses(target))[True,] == F(5, 6)
        table, catapult, *_ = self.siege(catapult_range=2, catapult_move=0.5)
        table.refuses(Fire(catapult, at(30, 10)), "reaches 2 hands")
        table.refuses(Move(catapult, at(6, 10)), "can go 0.5 hands")

    def test_it_defends_with_one_die_and_does_not_fight(self):
        table, red, blue = pair("catapult", "catapult armed")
        table.refuses(strike("fight", (red, blue)), "only moves or fires")
        table, red, blue = pair(SWORD, "catapult armoured")
        assert pools(table, "fight", red, blue) == (2, 1)


@pytest.mark.parametrize("victory", ["ask", "last_standing"])
def test_the_ending_is_the_players_unless_they_say_otherwise(victory):
    table, red, blue = pair("", "", victory=victory)
    table.attack("fight", red, blue, 6, 1)
    if victory == "ask":
        assert big_button(table.guide).action == End((RED,)) and not table.prompt.countdown
        table.do(End((RED,)))
    assert table.state.ending.winners == (RED,)


@pytest.mark.parametrize("after_placing", ["nothing", "one_more"])
def test_a_roll_fixes_a_figure_that_was_just_placed(after_placing):
    table, red, blue = pair(SWORD, SWORD, after_placing=after_placing)
    table.do(Add(RED, (at(3, 20),)))
    if after_placing == "one_more":
        table.do(Move(3, at(3, 22)))
    table.attack("fight", red, blue, 1, 1, 1, 1)
    with pytest.raises(UserError):
        table.move(3, 3, 2)


def test_an_attack_that_was_allowed_anyway_is_called_off_once_its_target_falls():
    table, near, far, blue = battle((RED, 10, 10, SWORD), (RED, 2, 20, SWORD), (BLUE, 11, 10, SWORD))
    table.do(strike("fight", (near, blue), (far, blue)), 6, 6, 1, 1, forced=True)
    assert "Called off" in table.told and table.play.left == 5


def test_a_catapult_waits_for_a_figure_in_its_way_to_be_measured():
    table, catapult, blue = pair("catapult", SWORD, gap=10)
    table.blur(blue, 3)
    table.refuses(Fire(catapult, at(20, 10)), "cannot be measured yet")
