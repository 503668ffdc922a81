"""Games from a file that have units: moves, attacks, casualties, morale and objectives."""

import math
from random import Random

import pytest

from assistant.game.positions import Refused
from assistant.presentation.overview import move_limit
from assistant.presentation.speech import result_line
from assistant.presentation.summary import sum_up
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Correct, Move, Resolve
from assistant.rules.core.dice import Roll, Throw
from assistant.rules.core.distance import between
from assistant.rules.core.engine import perform
from assistant.rules.core.odds import odds
from assistant.rules.core.phases import Begin
from assistant.rules.core.units import March
from assistant.rules.custom.bases import Face
from assistant.rules.custom.contests import Body, Salvo, Volley
from assistant.rules.custom.odds import exact_odds, wound_chances
from assistant.rules.custom.squads import Muster, Squad, squads_of
from assistant.rules.custom.turns import EndStep
from tests.rules.table import BLUE, RED, Table, at, strike, worded
from tests.rules.warbands import BOWS, SPEARS, battle, by_icepool, changed, finish_turn, shooting_into_a_fort

FAR = ("ogre", 40, 25)


def rolls(table, kind, attacker, target):
    return [request.roll[:3] for request in table.peek(strike(kind, (attacker, target)))]


def by_wounds(found):
    return {outcome.target_lost: chance for outcome, chance in found.items()}


def test_the_odds_of_a_squad_with_piercing_cover_a_blast_and_special_rules_are_icepools():
    table, pair, by_hand = shooting_into_a_fort()
    (attack,) = strike("shoot", pair).attacks
    salvo = table.rules.combat.terms(table.state, attack).salvo
    assert by_wounds(exact_odds(salvo)) == by_icepool(*by_hand)
    (preview,) = table.guide.previews([attack])
    assert worded(preview.odds)["nobody falls"] == by_icepool(*by_hand)[0]
    assert "Steady aim, Locked shields" in str(preview.text)


def test_the_odds_shown_are_those_of_the_rules():
    fearless = changed(("test_at = 50", "test_at = 1"))
    table, bows, riders = battle([("archer,wizard", 5, 5)], [("rider,rider", 12, 5)], fearless)
    (attack,) = strike("shoot", (bows[0], riders[0])).attacks
    taken = table.chances(
        Resolve((attack,)),
        lambda state: sum(2 if state.figures[n].down else state.play.wounds.get(n, 0) for n in riders),
    )
    assert taken == by_wounds(exact_odds(table.rules.combat.terms(table.state, attack).salvo))


@pytest.mark.parametrize("seed", range(12))
def test_the_odds_of_any_salvo_are_those_of_its_dice_and_icepools(seed):
    random, volleys = Random(seed), []
    for _ in range(random.randint(1, 2)):
        sides, saves = random.randint(4, 20), [random.randint(2, 6) for _ in range(random.randint(0, 2))]
        blast, damage = random.randint(1, 2), random.randint(1, 3)
        volleys.append(
            (random.randint(1, 3), sides, random.randint(2, sides), blast, saves, damage, seed % 2)
        )
    wounds = tuple(random.randint(1, 4) for _ in range(random.randint(1, 4)))
    bodies = [Body(0, (*saves, None)[0], damage, (*saves, None, None)[1]) for *_, saves, damage, _ in volleys]
    salvo = Salvo(
        tuple(Volley(Roll(*v[:3]), body, v[6], v[3]) for v, body in zip(volleys, bodies, strict=True)), wounds
    )
    assert exact_odds(salvo) == odds(salvo)
    assert by_wounds(exact_odds(salvo)) == (expected := by_icepool(volleys, wounds))
    assert list(wound_chances(salvo)) == pytest.approx([expected.get(n, 0) for n in range(sum(wounds) + 1)])


def test_each_figure_uses_the_weapon_and_band_that_reach():
    table, bows, (ogre,) = battle([(BOWS, 5, 5)], [("ogre", 15, 5)])
    assert rolls(table, "shoot", bows[0], ogre) == [(4, 6, 3), (2, 6, 4), (1, 8, 5)]
    table, bows, (ogre,) = battle([(BOWS, 5, 5)], [("ogre", 22, 5)])
    assert rolls(table, "shoot", bows[0], ogre) == [(6, 6, 4)]
    table.refuses(strike("fight", (bows[0], ogre)), "Too far")


def test_what_flies_is_what_most_of_the_unit_shoots():
    table, bows, (ogre,) = battle([(BOWS, 5, 5)], [("ogre", 20, 9.5)])
    table.attack("shoot", bows[3], ogre, *[1] * 7)
    assert table.events[0].strike == "arrow"


def test_only_those_who_see_the_target_shoot():
    table, bows, (ogre,) = battle([(BOWS, 5, 5)], [("ogre", 20, 5)], terrain=[("wood", 6, 7, 7, 12)])
    assert rolls(table, "shoot", bows[0], ogre) == [(4, 6, 4)]
    table, bows, (ogre,) = battle([(BOWS, 5, 5)], [("ogre", 20, 5)], terrain=[("wood", 6, 2, 7, 12)])
    table.refuses(strike("shoot", (bows[0], ogre)), "wood blocks")


def test_a_straggler_is_pointed_out_and_adds_no_dice():
    table, bows, (ogre,) = battle([(BOWS, 5, 5)], [("ogre", 22, 5)])
    table.move(bows[0], 5, 1)
    assert "A figure is more than" in table.alerts
    assert rolls(table, "shoot", bows[0], ogre) == [(4, 6, 5)]


def test_the_unit_takes_the_casualties_and_its_leader_is_the_last():
    table, bows, spears = battle([(BOWS, 5, 5)], [(SPEARS, 10, 5)])
    table.attack("shoot", bows[0], spears[0], *(6, 6, 1, 1, 1, 1), 1, *(1, 1))
    assert table.down(*spears).count(True) == 2 and table.down(spears[0]) == [False]
    assert "Blue loses 2" in table.told


def test_damage_does_not_spill_and_the_wounded_go_first():
    table, (ogre,), riders = battle(
        [("ogre", 5, 5)], [("rider,rider,rider", 7, 5)], changed(("strike_back = true", ""))
    )
    table.play.wounds[riders[2]] = 1
    table.attack("fight", ogre, riders[0], *(12, 1, 1), 1)
    assert table.down(*riders) == [False, False, True] and not {*riders[:2]} & table.play.wounds.keys()


def test_a_blast_hits_no_more_figures_than_there_are():
    table, (wizard,), riders = battle([("wizard", 5, 5)], [("rider,rider", 12, 5)])
    table.attack("shoot", wizard, riders[0], 8, 4, 5)  # pierced, a save of 4 needs 5
    assert sum(table.play.wounds.values()) == 1


def test_cover_gives_a_save_to_a_figure_that_has_none():
    table, (archer,), (wizard,) = battle(
        [("archer", 5, 5)], [("wizard", 12, 5)], terrain=[("wood", 11, 4, 13, 6)]
    )
    table.attack("shoot", archer, wizard, *(6, 6), *(6, 5), 6)
    assert [request.purpose.kind for request in table.rolls] == ["shoot", "save", "ward"]
    assert not table.play.wounds


@pytest.mark.parametrize(
    ("inches", "shoots", "fights"), [(5, True, True), (7, False, True), (9.5, False, True)]
)
def test_a_longer_move_gives_up_shooting(inches, shoots, fights):
    table, (archer,), (ogre,) = battle([("archer", 5, 5)], [("ogre", 7 + inches, 5)])
    table.move(archer, 5 + inches, 5)
    assert {a.kind for a in table.rules.combat.attacks(table.state, table.state.figures[archer])} == {
        kind for kind, may in (("shoot", shoots), ("fight", fights)) if may
    }
    assert not table.alerts
    table.move(archer, 6, 5)  # put right, it has only advanced
    assert rolls(table, "shoot", archer, ogre)


def test_a_rush_allows_no_attack_and_a_charge_must_reach():
    table, (archer,), (ogre,) = battle([("archer", 5, 5)], [("ogre", 14, 5)], changed(("charge = 2", "")))
    table.move(archer, 12, 5)
    table.refuses(strike("fight", (archer, ogre)), "too far to fight")
    table, (archer,), _ = battle([("archer", 5, 5)], [FAR])
    assert [str(mark.label) for mark in move_limit(table.guide, table.state.figures[archer])] == [
        "advance",
        "rush",
        "charge",
    ]
    table.refuses(Move(archer, at(15.5, 5)), "at most 10")
    table.move(archer, 14, 5)
    assert "7.5" in table.alerts


def test_if_one_figure_hurries_its_unit_does_not_shoot():
    table, bows, (ogre,) = battle([(BOWS, 5, 5)], [("ogre", 20, 5)])
    table.move(bows[0], 5, 11)
    table.refuses(strike("shoot", (bows[1], ogre)), "too far to shoot")


def test_a_tray_moves_and_fights_as_one_piece():
    table, spears, (ogre,) = battle([(SPEARS, 5, 5)], [("ogre", 10, 3)])
    table.move(spears[3], 8, 9.5)
    assert [table.where(n) for n in spears] == [(8, 5), (8, 6.5), (8, 8), (8, 9.5)]
    assert rolls(table, "fight", spears[3], ogre)[:1] == [(6, 6, 4)]
    table.move(spears[0], 5, 5)
    assert table.where(spears[3]) == (5, 9.5) and not table.play.moved


def test_a_loose_unit_marches_only_when_asked():
    table, bows, _ = battle([(BOWS, 5, 5)], [FAR])
    table.move(bows[0], 6, 5)
    assert table.where(bows[1]) == (5, 6.5)
    table.do(March(bows[1], at(7, 6.5)))
    assert [table.where(n)[0] for n in bows] == [8, 7, 7, 7]


def test_a_base_that_is_not_round_is_measured_from_its_edge_and_can_be_turned():
    table, (rider,), (archer,) = battle([("rider", 5, 5)], [("archer", 10, 5)])

    def gap():
        return between(table.state, *map(table.state.figure, (rider, archer))).inches

    assert gap() == round(4.5 - 22.5 / 25.4, 1)
    table.do(Face(rider, at(5, 9)))
    assert gap() == round(4.5 - 12.5 / 25.4, 1) and not table.play.moved
    table.move(rider, 6, 6)
    assert table.state.figures[rider].oblong.heading == pytest.approx(math.pi / 4, abs=0.01)


def test_bases_on_a_tray_keep_their_heading_and_are_turned_together():
    game = changed(('name = "Horse troop"', 'name = "Horse troop"\ntray = true'))
    table, riders, _ = battle([("rider,rider", 5, 5)], [("ogre", 40, 5)], game)
    table.do(Face(riders[0], at(9, 5)))
    table.move(riders[1], 5, 10)
    assert [table.state.figures[n].oblong.heading for n in riders] == [0, 0]


def test_those_who_are_left_strike_back_without_the_charge():
    table, (red,), (blue,) = battle([("rider", 5, 5)], [("rider", 12, 5)])
    table.move(red, 10, 5)
    assert rolls(table, "fight", red, blue) == [(3, 6, 4), (2, 6, 4)]
    table.attack("fight", red, blue, *(6, 6, 1), *(4, 4))
    assert table.down(blue) == [True]


def halved(game=None, *morale):
    """Red has shot one of Blue's two archers."""
    table, *units = battle([("archer", 5, 5), ("archer", 5, 9)], [("archer,archer", 10, 5), FAR], game)
    table.attack("shoot", units[0][0], units[2][0], *(6, 1), 1, *morale)
    return table, *units


def test_a_shaken_unit_misses_a_go_and_then_rallies():
    table, _, _, blues, (ogre,) = halved(None, 4)
    (left,) = (n for n in blues if not table.state.figures[n].down)
    summary = sum_up(table.guide.words, table.events, [], 1)
    said = result_line(table.guide.situation, summary, "", toys_to_tip=True).text
    assert "Shaken: Blue's Bow company" in str(said) and table.badges(left) == ["shaken"]
    table.do(EndStep())
    table.refuses(Move(left, at(11, 5)), "shaken")
    table.move(ogre, 39, 25)
    finish_turn(table)
    table.do(Begin(BLUE))
    assert "no longer shaken" in table.told
    table.move(left, 11, 5)


def test_a_unit_that_has_had_its_go_misses_the_next():
    table, (red,), blues = battle([("archer", 5, 5)], [("archer,archer", 10, 5), FAR])[:3]
    finish_turn(table)
    table.do(Begin(BLUE))
    table.move(blues[0], 10, 4)
    table.do(EndStep())
    table.attack("shoot", red, blues[0], *(6, 1), 1, 4)
    for shaken in (True, False):
        finish_turn(table)
        table.do(Begin(RED))
        assert any(table.state.figures[n].shaken for n in blues) == shaken


def test_a_unit_that_passes_stands_and_one_that_fails_twice_runs():
    table, *_, blues, _ = halved(None, 5)
    assert not any(table.state.figures[n].shaken for n in blues)
    table, (red,), (other,), riders, _ = battle(
        [("archer", 5, 5), ("archer", 5, 9)], [("rider,rider", 10, 5), FAR]
    )
    table.attack("shoot", red, riders[0], *(6, 6), *(1, 1), 1)
    table.do(EndStep())
    table.do(EndStep())
    (left,) = (n for n in riders if not table.state.figures[n].down)
    table.attack("shoot", other, left, *(6, 1), 1, 1)
    assert table.down(*riders) == [True, True] and "whole unit leaves" in table.told


@pytest.mark.parametrize(("rout", "runs"), [("first", True), ("fight", False)])
def test_the_file_says_which_failure_is_a_rout(rout, runs):
    table, *_, blues, _ = halved(changed(('rout = "second"', f'rout = "{rout}"')), 1)
    assert all(table.down(*blues)) == runs


def test_a_leader_lends_its_morale_and_its_rule():
    table, bows, spears, _ = battle([(BOWS, 5, 5)], [(SPEARS, 10, 5), FAR])
    table.attack("shoot", bows[0], spears[0], *(6, 6, 6, 1, 1, 1), 1, *(1, 1, 1), 2, 3)
    assert [request.roll.hit_on for request in table.rolls[-2:]] == [3, 3]
    assert not table.state.figures[spears[0]].shaken


@pytest.mark.parametrize(("stay", "points"), [("true", 2), ("false", 1)])
def test_an_objective_stays_held(stay, points):
    game = changed(("stay_held = true", f"stay_held = {stay}"))
    table, (archer,), _ = battle([("archer", 5, 5)], [FAR], game, terrain=[("objective", 4, 4, 6, 6)])
    finish_turn(table)
    table.do(Begin(RED))
    table.move(archer, 10, 5)
    finish_turn(table)
    assert table.play.points == {RED: points}


def test_a_shaken_unit_holds_nothing():
    table, (red,), blues = battle(
        [("archer", 2, 5)], [("archer,archer", 10, 5)], terrain=[("objective", 9, 5, 11, 7)]
    )
    table.attack("shoot", red, blues[0], *(6, 1), 1, 1)
    finish_turn(table)
    assert not table.play.points


def test_a_list_makes_the_units_wherever_the_figures_stand():
    table = Table(changed())
    reds = [table.add(RED, 5, y) for y in (5, 6, 7)]
    table.add(BLUE, 30, 5)
    riders = Squad("horse troop", tuple(reds[:2]), ("rider", "rider"), "  The   Greys")
    table.do(Muster(RED, (riders,)))
    found = squads_of(table.rules.turns.design, table.state)[RED]
    assert {(s.kind, s.figures, s.name) for s in found} == {
        ("horse troop", (1, 2), "The Greys"),
        ("spear block", (3,), ""),
    }
    for wrong in (
        (riders, riders),
        (Squad("navy", (1,), ("rider",)),),
        (Squad("", (1,), ("sailor",)),),
        (Squad("", (), ()),),
    ):
        with pytest.raises(Refused, match="Each figure is in one unit"):
            table.do(Muster(RED, wrong))
    table.start()
    assert str(table.guide.words.unit(1)) == "The Greys"
    with pytest.raises(Refused, match="before the battle"):
        table.do(Muster(RED, ()))


def test_troops_that_no_unit_mixes_stay_apart_however_near_they_stand():
    table, *_ = battle([("rider,rider,ogre,wizard,archer", 5, 5)], [FAR])
    found = squads_of(table.rules.turns.design, table.state)[RED]
    assert [(s.kind, s.figures) for s in found] == [
        ("horse troop", (1, 2)),
        ("lone ogre", (3,)),
        ("bow company", (4, 5)),
    ]


def test_a_figure_that_is_corrected_to_the_other_side_has_a_go_of_its_own():
    table, bows, _ = battle([(BOWS, 5, 5)], [FAR])
    table.do(Correct((bows[0],), side=BLUE))
    table.move(bows[1], 6, 6.5)
    table.do(EndStep())
    table.move(bows[0], 6, 5)


def test_latecomers_that_come_one_by_one_are_one_unit():
    table, bows, _ = battle([(BOWS, 5, 5)], [FAR])
    late = [table.add(RED, 20, y, "rider") for y in (5, 7)]
    table.move(late[0], 21, 5)
    table.move(late[1], 21, 7)
    table.refuses(Move(bows[0], at(6, 5)), "Another unit")


def test_with_action_dice_a_unit_pays_once_for_its_move():
    game = changed(('order = "units"', 'order = "actions"'))
    table, bows, (ogre,), _ = battle([(BOWS, 5, 5), ("ogre", 15, 20)], [FAR], game, faces=(1, 6))
    for figure in bows:
        table.move(figure, 6, table.where(figure)[1])
    table.refuses(Move(ogre, at(16, 20)), "no actions left")


@pytest.mark.parametrize("seed", range(10))
def test_attacks_rolled_together_end_as_they_do_one_at_a_time(seed):
    reds = [(BOWS, 5, 2), (BOWS, 5, 12), ("ogre", 12, 8), ("rider,rider", 8, 8)]
    table, *_ = battle(reds, [("archer,archer", 10, 8), FAR], changed(('order = "units"', 'order = "sides"')))

    def after(state, attacks):
        perform(
            table.rules,
            act := Act(state, lambda r: Throw(Random(f"{seed}{r.key}").choice(r.roll.values))),
            Resolve(attacks),
        )
        return act.state

    singly, combat = table.state, table.rules.combat
    plan = table.plan
    assert len(plan) == 4
    for attack in plan:
        if not combat.new_objection(singly, attack, None):
            (unit, target) = combat.units.parties(singly, attack)
            singly = after(singly, strike(attack.kind, (unit.ids[0], target.ids[0])).attacks)
    assert after(table.state, plan) == singly
