import math
from fractions import Fraction as F

import pytest

from assistant.errors import UserError
from assistant.rules.core.actions import Correct, Declare, End, Move, Resolve
from assistant.rules.core.state import Attack
from assistant.rules.ed.movement import EndMove, RollTrips, WentRound
from assistant.rules.ed.turn import Initiative, Step
from tests.rules.table import BLUE, GREEN, RED, Table, at, losses, strike, worded

PASS = Resolve(())


def to_attacks(table):
    table.start()
    table.do(Initiative(RED))
    while table.play.step is Step.MOVE:
        table.do(EndMove())


def duel(gap, red="", blue="", **options):
    """Each side has a spare figure far away, so that the game goes on."""
    table = Table("ed", **options)
    a, b = table.add(RED, 0, tags=red), table.add(BLUE, gap + 1, tags=blue)
    table.add(RED, -60), table.add(BLUE, 90)
    to_attacks(table)
    return table, a, b


def mob(attackers=2, tags="", gap=0.5, **options):
    table = Table("ed", **options)
    places = [(gap + 1, 0), (-1.5, 0), (0, 1.5)]
    reds = [table.add(RED, *place, tags=tags if i == 0 else "") for i, place in enumerate(places[:attackers])]
    blue = table.add(BLUE, 0)
    to_attacks(table)
    return table, reds, blue


class TestSetUp:
    def test_only_bows_and_spears_matter(self):
        table = Table("ed")
        assert [tag.key for tag in table.rules.tags] == ["bow", "spear"]
        with pytest.raises(UserError, match="not shield"):
            table.add(RED, 0, tags="shield")

    def test_advice_on_numbers_distance_and_keeping_together_never_blocks(self):
        table = Table("ed")
        table.add(RED, 0), table.add(RED, 0, 20), table.add(BLUE, 10)
        assert "same number" in table.alerts
        assert "9.0 inches apart; Ed suggests 24.0" in table.alerts
        assert "Red's army is meant to start together" in table.alerts
        table.start()
        assert table.state.started

    def test_a_proper_line_up_needs_no_advice(self):
        table = Table("ed")
        table.add(RED, 0), table.add(BLUE, 25)
        assert not table.alerts

    def test_an_army_needs_an_enemy(self):
        table = Table("ed")
        table.add(RED, 0)
        with pytest.raises(UserError, match="two sides"):
            table.start()

    def test_terrain_changes_nothing(self):
        table, a, b = duel(5, "bow")
        table.terrain("fort", 4, -2, 8, 2)
        table.attack("arrow", a, b, 3)
        assert table.down(b) == [True]


class TestTurn:
    def test_everyone_finishes_each_step_before_the_next(self):
        table = Table("ed")
        table.add(RED, 0, tags="bow"), table.add(BLUE, 1.5, tags="bow")
        table.start()
        table.do(Initiative(), 2, 5)
        seen = []
        for action in (EndMove(), EndMove(), PASS, PASS, PASS, PASS):
            seen.append(str(table.prompt.headline))
            table.do(action)
        assert seen == ["Blue moves", "Red moves", "Blue shoots", "Red shoots", "Blue fights", "Red fights"]
        assert (table.play.turn, table.play.step) == (2, Step.INITIATIVE)

    def test_only_tied_players_roll_again(self):
        table = Table("ed", teams=(0, 1, 2))
        table.add(RED, 0), table.add(BLUE, 5), table.add(GREEN, 10)
        table.start()
        table.do(Initiative(), 3, 6, 3, 2, 2, 1, 4)
        assert table.play.order == (BLUE, GREEN, RED)

    def test_players_can_take_turns_to_go_first(self):
        table = Table("ed", initiative="rotate")
        table.add(RED, 0), table.add(BLUE, 40)
        table.start()
        for first in (RED, BLUE, RED):
            table.do(Initiative())
            assert table.play.order[0] == first
            table.do(EndMove())

    @pytest.mark.parametrize(("gap", "headline"), [(24, "Everyone moves"), (23.9, "Red moves")])
    def test_far_apart_armies_move_at_once_for_the_whole_step(self, gap, headline):
        table = Table("ed")
        red = table.add(RED, 0)
        table.add(BLUE, gap + 1)
        table.start()
        table.move(red, 2)
        table.do(Initiative(RED))
        table.move(red, 6)
        assert str(table.prompt.headline) == headline

    def test_a_move_is_six_inches_from_where_it_began_and_leaves_the_attack(self):
        table = Table("ed")
        red, blue = table.add(RED, 0), table.add(BLUE, 8)
        table.start()
        table.do(Initiative(RED))
        table.move(red, 4)
        table.refuses(Move(red, at(6.06)), "6.1 inches")
        table.refuses(Move(blue, at(9)), "Red's go")
        table.move(red, 6.04)
        table.do(EndMove()), table.do(EndMove())
        table.refuses(Move(red, at(5)), "time for moving is over")
        table.attack("melee", red, blue, 9, 2)
        assert table.state.ending.winners == (RED,)

    def test_a_long_move_can_be_allowed_and_stays_flagged(self):
        table = Table("ed")
        red = table.add(RED, 0)
        table.add(BLUE, 20)
        table.start()
        table.move(red, 8, forced=True)
        assert "went 8.0 inches; the limit is 6.0" in table.alerts
        assert {"limit", "overrun"} <= {mark.kind for mark in table.prompt.marks}
        table.do(Initiative(RED))
        table.do(EndMove())
        assert table.told == "Red warrior went 8.0 inches; the limit is 6.0 inches."


class TestArrows:
    @pytest.mark.parametrize(
        ("gap", "needs"), [(0.5, 3), (6.04, 3), (6.05, 4), (12, 4), (12.1, 5), (18, 5), (18.1, 6), (24, 6)]
    )
    def test_bands(self, gap, needs):
        table, a, b = duel(gap, "bow")
        assert table.chances(strike("arrow", (a, b)), losses(a, b))[False, True] == F(7 - needs, 6)
        table.attack("arrow", a, b, needs)
        assert table.down(b) == [True]

    def test_the_result_is_one_line_and_the_fallen_stay_put(self):
        table, a, b = duel(7.2, "bow")
        table.attack("arrow", a, b, 5)
        assert table.told == "7.2 inches, needs 4, rolled 5: hit"
        assert table.where(b) == (8.2, 0)
        assert not table.events[0].ruling

    def test_a_distance_between_bands_names_our_ruling(self):
        table, a, b = duel(6.5, "bow")
        table.attack("arrow", a, b, 3)
        assert "next band" in str(table.events[0].ruling)

    def test_past_24_is_refused_with_the_attack_unspent_unless_allowed(self):
        table, a, b = duel(24.1, "bow")
        table.refuses(strike("arrow", (a, b)), "Too far: 24.1 inches")
        table.do(Declare((Attack("arrow", a, b),)), forced=True)
        table.do(Resolve(table.plan), 6)
        assert table.down(b) == [True]

    def test_who_may_shoot_at_whom(self):
        table = Table("ed")
        archer, sword, foe = (
            table.add(RED, 0, tags="bow"),
            table.add(RED, 0, 3),
            table.add(BLUE, 5, tags="bow"),
        )
        body = table.add(BLUE, 5, 3, down=True)
        to_attacks(table)
        table.refuses(strike("arrow", (sword, foe)), "Only an archer")
        table.refuses(strike("arrow", (archer, sword)), "friend")
        table.refuses(strike("arrow", (archer, body)), "already fallen")
        table.refuses(strike("arrow", (body, archer)), "fallen figure cannot act")
        table.refuses(strike("arrow", (foe, archer)), "Red's go")
        table.refuses(strike("arrow", (archer, foe), (archer, foe)), "one attack")
        table.refuses(strike("melee", (archer, foe)), "arrows fly, then")

    def test_an_archer_shoots_or_fights_but_not_both(self):
        table, a, b = duel(0.5, "bow spear")
        table.attack("arrow", a, b, 1)
        assert str(table.prompt.headline) == "Blue fights"
        table, a, b = duel(0.5, "bow")
        table.do(PASS)
        assert table.plan == (Attack("melee", a, b),)

    def test_three_archers_and_wasted_arrows(self):
        table = Table("ed")
        archers = [table.add(RED, x, y, "bow") for x, y in ((16, 0), (-16, 0), (0, 16))]
        target = table.add(BLUE, 0)
        to_attacks(table)
        volley = strike("arrow", *((archer, target) for archer in archers))
        assert table.chances(volley, losses(target))[True,] == F(19, 27)
        table.do(volley, 6, 6, 1)
        assert table.told.count("Wasted") == 2

    def test_every_legal_shot_is_proposed_and_spread(self):
        table = Table("ed")
        archers = [table.add(RED, 0, y, "bow") for y in (0, 2)]
        table.add(RED, -40, tags="bow")
        targets = [table.add(BLUE, 5, 0), table.add(BLUE, 6, 1)]
        to_attacks(table)
        assert [(a.attacker, a.target) for a in table.plan] == list(zip(archers, targets, strict=True))

    def test_a_felled_archer_does_not_reply(self):
        table, a, b = duel(6, "bow", "bow")
        first = table.chances(strike("arrow", (a, b)), lambda state: state.play.step is Step.ARROW)
        table.attack("arrow", a, b, 1)
        reply = table.chances(strike("arrow", (b, a)), losses(a))
        assert (first[False], first[True] * reply[True,], first[True] * reply[False,]) == (
            F(2, 3),
            F(2, 9),
            F(1, 9),
        )

    def test_simultaneous_arrows_can_end_in_a_draw(self):
        table = Table("ed", arrows="simultaneous")
        a, b = table.add(RED, 0, tags="bow"), table.add(BLUE, 5, tags="bow")
        to_attacks(table)
        table.attack("arrow", a, b, 6)
        table.attack("arrow", b, a, 6)
        assert table.state.ending.winners == ()


class TestMelee:
    @pytest.mark.parametrize(
        ("gap", "red", "blue", "at_risk"),
        [(1, "", "", True), (1, "spear", "", True), (1.5, "spear", "spear", True), (1.1, "spear", "", False),
         (1.5, "spear", "bow", False)],
    )  # fmt: skip
    def test_the_lower_d10_falls_unless_out_of_reach(self, gap, red, blue, at_risk):
        table, a, b = duel(gap, red, blue)
        if table.play.step is Step.ARROW:
            table.do(PASS)
        rest = {(False, False): F(1, 10), (True, False): F(9, 20)} if at_risk else {(False, False): F(11, 20)}
        assert table.chances(strike("melee", (a, b)), losses(a, b)) == {(False, True): F(9, 20), **rest}

    @pytest.mark.parametrize(("gap", "tags"), [(1.1, ""), (1.6, "spear")])
    def test_reach(self, gap, tags):
        table, a, b = duel(gap, tags)
        table.refuses(strike("melee", (a, b)), "Too far")

    def test_a_tie_spends_the_attack_and_the_survivor_replies(self):
        table, a, b = duel(1)
        first = table.chances(strike("melee", (a, b)), losses(a, b))
        table.attack("melee", a, b, 4, 4)
        assert table.events[0].ruling
        reply = table.chances(strike("melee", (b, a)), losses(a, b))
        assert first[False, True] + first[False, False] * reply[False, True] == F(99, 200)
        assert first[False, False] * reply[False, False] == F(1, 100)

    def test_ties_can_be_rolled_again(self):
        table, a, b = duel(1, melee_tie="reroll")
        assert worded(table.guide.previews(table.plan)[0].odds)["target falls"] == F(1, 2)
        table.attack("melee", a, b, 4, 4, 2, 3)
        assert table.down(a, b) == [True, False]

    def test_only_the_first_of_several_is_at_risk(self):
        table, (first, second), blue = mob()
        found = table.chances(strike("melee", (first, blue), (second, blue)), losses(first, second, blue))
        assert sum(p for lost, p in found.items() if lost[2]) == F(279, 400)
        assert sum(p for lost, p in found.items() if lost[0]) == F(9, 20)
        assert found[True, False, True] == F(81, 400)
        assert not any(lost[1] for lost in found)
        second_odds = table.guide.previews(table.plan)[1].odds
        assert tuple(worded(second_odds).items()) == (("target falls", F(9, 20)), ("nobody falls", F(11, 20)))

    def test_three_on_one(self):
        table, _, _ = mob(3)
        # From each attack's own odds: a million combinations of faces would take a minute.
        each = [worded(preview.odds)["target falls"] for preview in table.guide.previews(table.plan)]
        assert 1 - math.prod(1 - falls for falls in each) == F(6669, 8000)

    def test_one_roll_against_all(self):
        table, _, blue = mob(2, outnumbered="one_roll")
        assert table.chances(Resolve(table.plan), losses(blue))[True,] == F(123, 200)

    @pytest.mark.parametrize(("rule", "second_falls"), [("declared", False), ("reachable", True)])
    def test_a_spearman_who_goes_first_from_safety(self, rule, second_falls):
        table, (spear, sword), blue = mob(tags="spear", gap=1.3, first_attacker=rule)
        table.do(strike("melee", (spear, blue), (sword, blue)), 1, 9, 1, 9)
        assert table.down(spear, sword) == [False, second_falls]

    def test_first_is_counted_afresh_each_turn(self):
        table, (first, second), blue = mob()
        table.do(strike("melee", (first, blue), (second, blue)), 5, 5, 1, 9)
        for action in (PASS, Initiative(RED), EndMove(), EndMove()):
            table.do(action)
        table.attack("melee", second, blue, 1, 9)
        assert table.down(second) == [True]


class TestTrips:
    def crossing(self, enemy_y=1.8, enemy="", friend=None, start=0, end=5, body_side=BLUE, **options):
        table = Table("ed", **options)
        self.mover, self.body = table.add(RED, start), table.add(body_side, 2.5, down=True)
        table.add(BLUE, 2.5, enemy_y, enemy), table.add(RED, *(friend or (-30, 0)))
        table.start()
        table.do(Initiative(RED))
        table.move(self.mover, end)
        table.do(EndMove())
        return table

    def test_four_or_more_fells_the_mover_on_the_body(self):
        table = self.crossing()
        assert table.chances(RollTrips(), losses(self.mover)) == {(True,): F(1, 2), (False,): F(1, 2)}
        table.do(RollTrips(), 4)
        assert (table.down(self.mover), table.where(self.mover)) == ([True], (2.5, 0))
        assert "felled by Blue warrior" in table.told
        assert not table.play.attacked

    def test_three_does_nothing(self):
        table = self.crossing()
        table.do(RollTrips(), 3)
        assert (table.down(self.mover), table.where(self.mover)) == ([False], (5, 0))
        assert str(table.prompt.headline) == "Blue moves"

    @pytest.mark.parametrize(
        ("layout", "checked"),
        [
            ({"enemy_y": 2.1}, False),
            ({"enemy_y": 2.5, "enemy": "spear"}, True),
            ({"friend": (2.5, -2)}, False),
            ({"friend": (2.5, -2.1)}, True),
            ({"friend": (2.5, -2), "trip": "everyone"}, True),
            ({"friend": (2.5, -3), "lone_radius": 2}, False),
            ({"trip": "off"}, False),
            ({"body_side": RED}, True),
            ({"end": 2.5}, True),
            ({"end": 1.5}, False),
            ({"start": 2.5}, False),
        ],
    )
    def test_it_takes_a_lone_mover_a_body_and_an_enemy_in_reach(self, layout, checked):
        assert bool(self.crossing(**layout).play.trips) == checked

    def test_going_round_is_offered_only_if_the_move_allows_it(self):
        table = self.crossing()
        assert table.prompt.alerts[0].offers[0].action == WentRound(self.mover, self.body)
        table.do(WentRound(self.mover, self.body))
        assert str(table.prompt.headline) == "Blue moves"
        table = self.crossing(start=-0.5, end=5.5)
        assert not table.prompt.alerts[0].offers
        table.refuses(WentRound(self.mover, self.body), "could not have gone round")

    def test_one_check_for_each_body_however_many_enemies(self):
        table = Table("ed")
        mover = table.add(RED, 0)
        for x in (2, 4):
            table.add(BLUE, x, down=True), table.add(BLUE, x, 1.5), table.add(BLUE, x, -1.5)
        table.start()
        table.do(Initiative(RED))
        table.move(mover, 6)
        table.do(EndMove())
        table.do(RollTrips(), 1, 6)
        assert table.where(mover) == (4, 0)


class TestVictory:
    def test_allies_are_friends_and_win_together(self):
        table = Table("ed", teams=(0, 1, 0))
        red, blue, green = table.add(RED, 0), table.add(BLUE, 1.5), table.add(GREEN, -1.5)
        to_attacks(table)
        table.refuses(strike("melee", (red, green)), "friend")
        table.attack("melee", red, blue, 10, 1)
        assert str(table.prompt.headline) == "Red and Green win!"

    def test_three_enemies_play_on_without_the_beaten_one(self):
        table = Table("ed", teams=(0, 1, 2))
        red, blue, _ = table.add(RED, 0), table.add(BLUE, 1.5), table.add(GREEN, 20)
        to_attacks(table)
        table.attack("melee", red, blue, 10, 1)
        table.do(Initiative(), 1, 2)
        assert table.play.order == (GREEN, RED)

    def test_victory_waits_for_the_end_of_the_attacks(self):
        table, _, b = duel(1)
        table.do(Correct((b, 4), down=True))
        assert not table.state.ending
        table.do(PASS)
        assert table.state.ending.winners == (RED,)

    def test_players_may_stop_at_any_time(self):
        table, _, _ = duel(1)
        table.do(End())
        assert str(table.prompt.headline) == "A draw!"


class TestCloseCalls:
    @pytest.mark.parametrize(
        ("gap", "policy", "needs"),
        [(6.1, "measured", 4), (6.1, "generous", 3), (6, "measured", 3), (6, "strict", 4)],
    )
    def test_one_policy_settles_them_and_says_so(self, gap, policy, needs):
        table, a, b = duel(gap, "bow", close_calls=policy)
        table.blur(a, 0.2)
        table.attack("arrow", a, b, 1)
        assert "too close to call" in table.told
        assert f"needs {needs}" in table.told

    def test_a_clear_distance_is_no_close_call(self):
        table, a, b = duel(6.3, "bow", close_calls="generous")
        table.blur(a, 0.2)
        table.attack("arrow", a, b, 1)
        assert table.told == "6.3 inches, needs 4, rolled 1: miss"

    def test_tolerance_stretches_every_limit(self):
        table, a, b = duel(1.2, tolerance=0.2)
        assert table.plan == (Attack("melee", a, b),)
