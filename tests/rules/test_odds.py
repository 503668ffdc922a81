"""Known exact odds, and the three ways of finding them set against each other."""

import itertools
from collections import Counter, defaultdict
from fractions import Fraction as F

import icepool
import pytest

from assistant.errors import UserError
from assistant.presentation import PRESENTERS
from assistant.queries.odds import Question, outcomes
from assistant.rules.core.dice import Outcome
from assistant.rules.core.odds import estimate, odds
from assistant.rules.core.options import defaults
from assistant.rules.core.phases import Begin
from assistant.rules.monkey.turn import RollRound
from assistant.rules.yazan.contests import Charge, Force
from tests.rules.table import BLUE, RED, Table, strike
from tests.rules.test_monkey import pair
from tests.rules.test_yazan import line

SWORD, ARMOURED, FAIRY = "two-footed,armed", "two-footed,armed,armoured", "two-footed,armed,magical"


def ask(game, action, attacker="", target="", rules=None, **more):
    question, named = Question(action, attacker=attacker, target=target, **more), PRESENTERS[game]
    answer = outcomes(named, question, defaults(named.rules.options) | (rules or {}))
    found = {Outcome(o["label"], o["attacker_lost"], o["target_lost"]): o["chance"] for o in answer}
    assert sum(found.values()) == 1
    return found


def by(key, found):
    chances = defaultdict(F)
    for outcome, chance in found.items():
        chances[key(outcome)] += chance
    return dict(chances)


def by_losses(found):
    return by(lambda outcome: (outcome.attacker_lost, outcome.target_lost), found)


def fractions(text):
    return [F(word) for word in text.split()]


@pytest.mark.parametrize(
    ("action", "inches", "attacker", "target", "falls", "attacker_falls"),
    [
        *(
            ("arrow", far, "", "", hit, 0)
            for far, hit in [(0.5, "2/3"), (6, "2/3"), (6.1, "1/2"), (12, "1/2")]
        ),
        *(
            ("arrow", far, "", "", hit, 0)
            for far, hit in [(12.1, "1/3"), (18, "1/3"), (18.1, "1/6"), (24, "1/6")]
        ),
        ("arrow", 24.1, "", "", 0, 0),
        ("melee", 1, "spear", "sword", "9/20", "9/20"),
        ("melee", 1.5, "spear", "spear", "9/20", "9/20"),
        ("melee", 1.1, "spear", "sword", "9/20", 0),
        ("trip", None, "", "", 0, "1/2"),
    ],
)
def test_ed(action, inches, attacker, target, falls, attacker_falls):
    found = by_losses(ask("ed", action, attacker, target, inches=inches))
    assert (found.get((0, 1), 0), found.get((1, 0), 0)) == (F(falls), F(attacker_falls))


@pytest.mark.parametrize(
    ("action", "attacker", "target", "rules", "best_first"),
    [
        ("charge", f"{SWORD},mounted", FAIRY, {}, "23105/31104 6109/93312 559/2916"),
        ("fight", "two-footed", "two-footed", {}, "5/12 1/6 5/12"),
        ("fight", "two-footed", "two-footed", {"ties": "reroll"}, "1/2 1/2"),
        ("fight", SWORD, SWORD, {}, "575/1296 73/648 575/1296"),
        ("fight", SWORD, ARMOURED, {}, "197/1296 5/72 1009/1296"),
        ("charge", f"{SWORD},fierce-mount", ARMOURED, {}, "84853/93312 3143/104976 50987/839808"),
        ("shoot", SWORD, "four-footed", {}, "181/216 5/72 5/54"),
        ("spell", FAIRY, f"{ARMOURED},mounted", {}, "559/2916 6109/93312 23105/31104"),
        ("fight", SWORD, f"{FAIRY},dazed", {}, "181/216 35/216"),
        ("revive", FAIRY, "two-footed", {}, "1009/1296 5/72 197/1296"),
        ("revive", FAIRY, SWORD, {}, "559/2916 6109/93312 23105/31104"),
        ("revive", FAIRY, ARMOURED, {}, "74971/5038848 32993/3359232 9828775/10077696"),
        ("revive", FAIRY, ARMOURED, {"revival": "total"}, "7/144 287/15552 14509/15552"),
        ("revive", "two-footed,medical", ARMOURED, {}, "1/279936 279935/279936"),
    ],
)
def test_monkey(action, attacker, target, rules, best_first):
    assert list(ask("monkey", action, attacker, target, rules).values()) == fractions(best_first)


@pytest.mark.parametrize(("players", "tie"), [(2, F(1, 6)), (4, F(13, 18))])
def test_how_often_monkeys_round_begins_with_a_tie(players, tie):
    table = Table("monkey", teams=range(players))
    table.start()
    ties = 0
    for faces in itertools.product(range(1, 7), repeat=players):
        asked = table.peek(RollRound(), itertools.chain(faces, itertools.cycle(range(1, 7))))
        ties += len(asked) > players
    assert F(ties, 6**players) == tie


def mean(found, whose):
    return sum(getattr(outcome, f"{whose}_lost") * chance for outcome, chance in found.items())


def lost(found, whose):
    return by(lambda outcome: getattr(outcome, f"{whose}_lost"), found)


class TestYazan:
    def test_fire(self):
        assert lost(ask("yazan", "fire"), "target")[1] == F(1, 3)
        assert lost(ask("yazan", "fire", attacker_fort=True), "target")[1] == F(1, 2)
        level, high = (
            ask("yazan", "fire", "5:infantry", "5:infantry", attacker_higher=h) for h in (False, True)
        )
        assert list(level.values())[::-1] == fractions("32/243 80/243 80/243 40/243 10/243 1/243")
        assert list(high.values()) == fractions("1/32 5/32 5/16 5/16 5/32 1/32")
        few = ask("yazan", "fire", "5:infantry", "2:infantry")
        assert (lost(few, "target")[2], mean(few, "target")) == (F(131, 243), F(38, 27))

    @pytest.mark.parametrize(
        ("action", "attacker", "target", "fort", "target_attacker_both_neither"),
        [
            ("melee", "infantry", "infantry", False, "5/36 5/36 1/36 25/36"),
            ("melee", "cavalry", "gun", False, "1/6 1/3 1/3 1/6"),
            ("finish", "infantry", "infantry", True, "125/671 455/671 91/671 0"),
            ("finish", "infantry", "infantry", False, "5/11 5/11 1/11 0"),
            ("charge", "cavalry", "infantry", False, "5/8 1/6 0 5/24"),
            ("charge", "cavalry", "gun", False, "1/4 2/3 0 1/12"),
            ("charge", "cavalry", "cavalry", False, "55/216 1/6 0 125/216"),
            ("charge", "infantry", "infantry", False, "55/216 1/6 0 125/216"),
        ],
    )
    def test_one_against_one(self, action, attacker, target, fort, target_attacker_both_neither):
        found = by_losses(ask("yazan", action, attacker, target, target_fort=fort))
        who = (0, 1), (1, 0), (1, 1), (0, 0)
        assert [found.get(losses, 0) for losses in who] == fractions(target_attacker_both_neither)

    def test_four_attack_four_in_a_fort(self):
        found = ask("yazan", "melee", "4:infantry", "4:infantry", target_fort=True)
        assert [1 - lost(found, whose)[0] for whose in ("attacker", "target")] == fractions(
            "31031/46656 671/1296"
        )
        assert [mean(found, whose) for whose in ("attacker", "target")] == fractions("1457/1458 2/3")

    def test_three_cavalry_charge_four_infantry(self):
        found, marked = (ask("yazan", "charge", "3:cavalry", f"4:infantry{more}") for more in ("", ",marked"))
        assert [lost(found, "target")[4], lost(found, "attacker")[0]] == fractions("875/4608 625/1296")
        assert [mean(found, "target"), mean(found, "attacker")] == fractions("23575/10368 863/1296")
        assert [lost(marked, "target")[4], mean(marked, "target"), mean(marked, "attacker")] == fractions(
            "11/32 23/8 0"
        )


def test_chargers_get_nothing_for_the_ground_that_they_leave():
    parties = "yazan", "charge", "3:infantry", "3:infantry"
    assert ask(*parties, attacker_fort=True) == ask(*parties, attacker_higher=True) == ask(*parties)


def test_an_estimate_of_a_large_fight_is_close_to_the_exact_odds():
    charge = Charge(Force(40, "cavalry"), Force(45, "gun", favoured=True))
    exact, estimated = odds(charge), estimate(charge)
    assert len(estimated) < len(exact) / 3
    assert sum(abs(chance - estimated.get(outcome, 0)) for outcome, chance in exact.items()) < 0.002


def every_face(table, action, count, ours, theirs):
    """Losses over every way that `count` d6 can fall, through the real resolver."""
    found = Counter()
    for faces in itertools.product(range(1, 7), repeat=count):
        after = table.outcome(action, iter(faces))
        found[tuple(sum(after.figures[figure].down for figure in army) for army in (ours, theirs))] += 1
    return {losses: F(ways, 6**count) for losses, ways in found.items()}


@pytest.mark.parametrize(("kind", "gap", "count"), [("fight", 0, 4), ("charge", 3, 5), ("shoot", 3, 4)])
def test_monkeys_resolver_agrees_with_its_odds(kind, gap, count):
    table, red, blue = pair("missile", "armoured", gap)
    expected = by_losses(ask("monkey", kind, "missile", "armoured"))
    assert every_face(table, strike(kind, (red, blue)), count, [red], [blue]) == expected


@pytest.mark.parametrize(("kind", "gap", "count"), [("fire", 3, 1), ("melee", 0, 3), ("charge", 3, 4)])
def test_yazans_resolver_agrees_with_its_odds(kind, gap, count):
    table = Table("yazan")
    red, blue = line(table, RED, 10, 1), line(table, BLUE, 11 + gap, 2, "gun")
    table.start()
    table.do(Begin(RED))
    expected = by_losses(ask("yazan", kind, "1:infantry", "2:gun"))
    assert every_face(table, strike(kind, (red[0], blue[0])), count, red, blue) == expected


def exact(die):
    return {outcome: F(ways, die.denominator()) for outcome, ways in die.items() if ways}


def hits(dice, needs, most):
    return (dice @ (icepool.d6 >= needs)).map(lambda count: min(int(count), most))


def test_icepool_agrees_on_ed_and_monkey():
    def duel(ours, theirs):
        return exact(icepool.map(lambda a, b: (int(a < b), int(a > b)), ours, theirs))

    assert by_losses(ask("ed", "melee")) == duel(icepool.d10, icepool.d10)
    hero = "winged,two-footed,armed,armoured,magical,fierce-mount"
    assert by_losses(ask("monkey", "charge", hero, hero)) == duel(7 @ icepool.d6, 7 @ icepool.d6)


@pytest.mark.parametrize(("ours", "theirs"), [(2, 7), (12, 9)])
def test_icepool_agrees_on_yazan(ours, theirs):
    parties = f"{ours}:cavalry", f"{theirs}:gun"
    melee = icepool.map(lambda *losses: losses, hits(theirs + 2, 3, ours), hits(ours, 4, theirs))
    assert by_losses(ask("yazan", "melee", *parties, target_higher=True)) == exact(melee)
    charge = hits(theirs, 3, ours).map(lambda n: hits(2 * (ours - n), 4, theirs).map(lambda m: (n, m)))
    assert by_losses(ask("yazan", "charge", *parties)) == exact(charge)


def test_icepool_agrees_on_a_fight_to_the_finish():
    def one_round(left):
        ours, theirs = left
        if not (ours and theirs):
            return left
        return icepool.map(lambda a, b: (ours - a, theirs - b), hits(theirs, 6, ours), hits(ours, 4, theirs))

    left = icepool.Die([(3, 4)]).map(one_round, repeat="inf", star=False)
    expected = {(3 - ours, 4 - theirs): chance for (ours, theirs), chance in exact(left).items()}
    assert by_losses(ask("yazan", "finish", "3:cavalry", "4:infantry")) == expected


@pytest.mark.parametrize(
    ("question", "why"),
    [
        (("monkey", "fight", "three-footed"), "choose from two-footed"),
        (("monkey", "spell", SWORD), "magical"),
        (("yazan", "fire", "2:cavalry"), "cannot fire"),
        (("yazan", "charge", "2:gun"), "cannot charge"),
        (("yazan", "melee", "0:gun"), "must look like 4:infantry"),
        (("yazan", "finish", "11:gun"), "at most 10"),
    ],
)
def test_a_question_that_makes_no_sense(question, why):
    with pytest.raises(UserError, match=why):
        ask(*question)
