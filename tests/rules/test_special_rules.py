"""Special rules as data: each condition, each effect, and their words."""

from itertools import repeat

import pytest

from assistant.game.designs.game_file import game_of
from assistant.language.catalogue import catalogue_for
from assistant.rules.core.abilities import CONDITIONS, EFFECTS
from assistant.rules.core.actions import Move
from assistant.rules.core.phases import Begin
from tests.rules.table import BLUE, RED, Table, at, strike
from tests.rules.warbands import finish_turn

GAME = """
version = 2
title = "Test"
die = {die}
victory = {{ points = 20 }}
terrain = {{ wood = {{ slows = 2, save = 1 }}, fort = {{ cover = 1 }}, hill = {{ height = 1 }} }}
rules = [{{ name = "Knack", when = "{when}", if = {{ {condition} }}, then = {{ {then} }} }}]
{units}
[[troops]]
name = "Hero"
move = 6
wounds = 3
save = 4
rules = ["knack"]
{leader}
attacks = [{{ name = "Gun", kind = "shoot", range = 20, dice = 2, sides = 12, needs = 7 }}]
[[troops]]
name = "Thug"
move = 6
wounds = 3
save = 4
attacks = [{{ name = "Gun", kind = "shoot", range = 20, dice = 2, sides = 12, needs = 7 }}]
"""
UNITS = 'units = [{ name = "Gang", troops = [{ name = "Hero" }, { name = "Thug" }] }]'


@pytest.fixture(params=[False, True], ids=["figures", "units"])
def duel(request):
    def laid_out(when, then, condition="", terrain=(), first=RED, die=6, friend=None, units=request.param):
        parts = {"units": UNITS * units, "leader": "leader = true\nmorale = 4" * units}
        table = Table(
            game_of(GAME.format(when=when, then=then, condition=condition, die=die, **parts), "test")
        )
        for piece in terrain:
            table.terrain(*piece)
        table.hero, table.thug = table.add(RED, 5, 5, "hero"), table.add(BLUE, 15, 5, "thug")
        if friend:
            table.add(RED, *friend, "thug")
        table.start()
        table.do(Begin(first))
        pair = (table.hero, table.thug) if first == RED else (table.thug, table.hero)
        table.shot = strike("shoot" if units else "attack:gun", pair)
        return table

    return laid_out


def asked(table, *faces):
    """The rolls of its shot, when these faces are followed by ones."""
    return [request.roll[:3] for request in table.peek(table.shot, iter([*faces, *repeat(1, 40)]))]


@pytest.mark.parametrize(
    ("then", "rolls"),
    [
        ("dice = 1", [(3, 12, 8), (1, 6, 4)]),
        ("dice = -6", [(1, 12, 8), (1, 6, 4)]),
        ("hit = 2", [(2, 12, 6), (1, 6, 4)]),
        ("hit = -6", [(2, 12, 12), (1, 6, 4)]),
        ("pierce = 2", [(2, 12, 8), (1, 6, 6)]),
        ("pierce = 3", [(2, 12, 8)]),
        ("reroll = true", [(2, 12, 8), (1, 12, 8), (1, 6, 4)]),
        ("ignore_cover = true", [(2, 12, 7), (1, 6, 4)]),
    ],
)
def test_a_rule_changes_an_attack(duel, then, rolls):
    table = duel("attack", then, terrain=[("fort", 14, 4, 16, 6)])
    assert asked(table, 12) == rolls
    assert "(Knack)" in str(table.guide.previews(table.shot.attacks)[0].text)


def test_a_rule_adds_damage(duel):
    table = duel("attack", "damage = 1")
    table.do(table.shot, 12, 1, 1)
    assert table.play.wounds == {table.thug: 2}


@pytest.mark.parametrize(
    ("then", "rolls"),
    [
        ("hit = -1", [(2, 12, 8), (1, 10, 4)]),
        ("save = 6", [(2, 12, 7), (1, 10, 2)]),
        ("ward = 9", [(2, 12, 7), (1, 10, 4), (1, 10, 9)]),
    ],
)
def test_a_rule_changes_a_defence_on_the_games_own_die(duel, then, rolls):
    assert asked(duel("defend", then, first=BLUE, die=10), 12) == rolls


ON_IT = 4, 4, 6, 6


@pytest.mark.parametrize(
    ("condition", "table", "holds"),
    [
        ('kind = "shoot"', {}, True),
        ('kind = "fight"', {}, False),
        ("within = 9", {}, True),
        ("within = 8.5", {}, False),
        ("beyond = 9", {}, False),
        ("beyond = 8.5", {}, True),
        ('enemy = "THUG"', {}, True),
        ('enemy = "Hero"', {}, False),
        ("higher = true", {"terrain": [("hill", *ON_IT)]}, True),
        ("higher = true", {}, False),
        ("higher = false", {}, True),
        ("in_cover = true", {"terrain": [("wood", *ON_IT)]}, True),
        ("in_cover = true", {}, False),
        ("on_objective = true", {"terrain": [("objective", *ON_IT)]}, True),
        ("on_objective = true", {}, False),
        ('near = "Thug"', {"friend": (5, 12)}, True),
        ('near = "Thug"', {"friend": (5, 13)}, False),
        ('near = "Hero"', {}, False),
        ("charged = true", {}, False),
        ("wounded = false", {}, True),
        ('within = 9, kind = "fight"', {}, False),
        ('any = [{ kind = "fight" }, { within = 9 }]', {}, True),
        ('any = [{ kind = "fight" }, { any = [{ within = 2 }, { wounded = true }] }]', {}, False),
    ],
)
def test_a_rule_applies_only_if_its_condition_holds(duel, condition, table, holds):
    assert asked(duel("attack", "dice = 1", condition, **table))[0][0] == 2 + holds


def test_a_rule_knows_who_has_moved(duel):
    table = duel("attack", "dice = 1", "moved = true")
    before = asked(table)[0][0]
    table.move(table.hero, 6, 5)
    assert (before, asked(table)[0][0]) == (2, 3)


def test_a_rule_lengthens_a_move_by_where_that_began(duel):
    table = duel("move", "move = 2", "in_cover = true", terrain=[("fort", *ON_IT)])
    table.move(table.hero, 13, 5)
    table.refuses(Move(table.hero, at(13.5, 5)), "at most 8")


def test_a_rule_lets_a_figure_through_a_wood(duel):
    table = duel("move", "ignore_terrain = true", terrain=[("wood", 6, 0, 12, 9)])
    table.move(table.hero, 11, 5)
    assert not table.alerts


@pytest.mark.parametrize("when", ["turn_end", "Turn End", "turn-end"])
def test_rules_heal_and_score_as_a_turn_ends(duel, when):
    table = duel(when, "heal = 1, points = 2", "wounded = true")
    table.play.wounds.update({table.hero: 2, table.thug: 2})
    for wounds, points in ((1, 2), (0, 4), (0, 4)):
        finish_turn(table)
        assert (table.play.wounds.get(table.hero, 0), table.play.points) == (wounds, {RED: points})
        table.do(Begin(RED))
    assert table.play.wounds == {table.thug: 2}


def test_a_rule_helps_morale(duel):
    table = duel("morale", "morale = 1", "led = true", first=BLUE, units=True)
    assert asked(table, 12, 12)[-1] == (1, 6, 3)


VALUES = {"kind": '"fight"', "within": "3", "beyond": "3", "enemy": '"Thug"', "near": '"Thug"', "ward": "5"}


@pytest.mark.parametrize("when", EFFECTS)
def test_the_card_words_every_condition_and_effect_in_every_language(duel, when, caplog):
    switches = ("reroll", "ignore_cover", "ignore_terrain")
    then = ", ".join(
        f"{key} = {VALUES.get(key, 'true' if key in switches else '1')}" for key in EFFECTS[when]
    )
    condition = ", ".join(f"{key} = {VALUES.get(key, 'true')}" for key in CONDITIONS[when])
    (rule,) = (
        rule for rule in duel(when, then, condition, units=True).guide.words.card() if rule.icon == "star"
    )
    said = {rule.text.render(catalogue_for(language)) for language in ("en", "de", "es")}
    assert len(said) == 3 and all(each.startswith("Knack. ") for each in said) and not caplog.text
