"""Scenario files, saving a table as one, a saved game's own copy, and the computer's play.

Their balance over 200 games is measured by tests/benchmarks/scenarios.py.
"""

import json
import re
from contextlib import closing, suppress
from dataclasses import replace
from io import BytesIO
from itertools import islice
from random import Random

import pytest
from typer.testing import CliRunner

from assistant.cli import app
from assistant.errors import UserError
from assistant.game.commands import NewGame, Undo
from assistant.game.designs.library import game_at
from assistant.game.opponent import tactics_for
from assistant.game.opponent.simulation import applied, equal_armies, play_out, set_up, winners
from assistant.game.position import FIRST_SIDES
from assistant.game.positions import Refused
from assistant.game.referee import Referee
from assistant.game.scenarios.armies import suited
from assistant.game.scenarios.library import EXAMPLES, OURS, Scenarios, scenario_at
from assistant.game.scenarios.saving import table_as_scenario
from assistant.game.scenarios.scenario_file import SCENARIO_FILE
from assistant.game.storage import checkpoint
from assistant.game.storage.exchange import export_game, import_game
from assistant.game.sync.remapping import Remap, remapped
from assistant.geometry import Oblong, Point, circle
from assistant.language import english
from assistant.presentation import scenario_names
from assistant.presentation.overview import overview
from assistant.rules.core import escorts, score, zones
from assistant.rules.core.actions import (
    Add,
    AddTerrain,
    ChooseScenario,
    Correct,
    MarkFigure,
    Move,
    Remove,
    SetSides,
    Start,
)
from assistant.rules.core.state import Figure, Side, Terrain
from assistant.rules.ed.movement import EndMove
from assistant.rules.ed.turn import Initiative
from assistant.situation import Situation
from tests.game.camera import Toys
from tests.game.playing import do, press, state
from tests.rules.table import BLUE, RED, at
from tests.test_formats import V1

GAMES = ("ed", "monkey", "yazan", "giants", "squads", "warbands")
SAMPLE = (V1 / "scenario.toml").read_text(encoding="utf-8")
parse, ED = SCENARIO_FILE.parse, game_at("ed")


def refusal(text):
    with pytest.raises(UserError) as refused:
        parse(text)
    return str(refused.value)


def armies(scenario):
    return [[(each.count, each.unit or " ".join(each.tags)) for each in role.army] for role in scenario.sides]


def test_the_kept_sample_opens_and_is_written_back_the_same():
    scenario = parse(SAMPLE)
    (villagers, trolls), (bridge, gold) = scenario.sides, scenario.objectives
    assert (scenario.title, scenario.turns, scenario.points) == ("Bridge at Müller's Ford", 8, 6)
    assert (villagers.escort.guard, villagers.escort.to.across, trolls.arrivals[0].share) == (
        1.5,
        (0, 100),
        40,
    )
    assert (bridge.within, bridge.stay_held, gold.owner, gold.once) == (2.5, True, "Trolls", True)
    assert parse(SCENARIO_FILE.render(scenario)) == scenario


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE.replace("\n", "\r\n").encode("utf-16"),
        SAMPLE.encode("utf-8-sig"),
        re.sub(r"\b(\w+) =", lambda key: f"{key[1].upper().replace('_', '-')} =", SAMPLE).encode(),
        re.sub(r"(?<=[ \[])([\d.]+)(?=[,\]\n ])", r'"\1"', SAMPLE).encode(),
        re.sub(r"\[(\d+), (\d+)\]", r'["\1%", "\2 %"]', SAMPLE).encode(),
        SAMPLE.replace('"obstacle"', '" Obstacle"').replace('["bow"]', '"Bow"').encode(),
    ],
    ids=["PowerShell", "Notepad", "capitals", "quoted numbers", "per cent", "words"],
)
def test_as_people_save_and_type_it(content):
    assert parse(SCENARIO_FILE.text_of(content, "ours.toml")) == parse(SAMPLE)


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ("version = 1", "version = 2", "newer"),
        ("turns = 8", "turn = 8", "turn is not a key"),
        ("turns = 8", "turns = 51", "turns cannot be 51; allowed: a whole number from 1 to 50"),
        ("turns = 8\npoints = 6", "", 'sides "Trolls", wins_on_time means nothing'),
        ("turns = 8", "turns = 2", 'sides "Trolls", arrivals number 1, turn cannot be 3'),
        ("[60, 80]", "[80, 60]", 'sides "Trolls", zones number 1, along cannot be [80, 60]'),
        ("[85, 100]", "[85, 120]", "escort, to, along number 2 cannot be 120"),
        ("at = [50, 50]", "at = [50]", 'objectives "Bridge", at cannot be'),
        ("at = [50, 50]\n", "", 'objectives "Bridge", at is missing'),
        ('owner = "Trolls"', 'owner = "Trols"', "objectives \"Gold\", owner cannot be 'Trols'"),
        ('name = "Trolls"', 'name = "villagers"', 'sides "villagers" is given twice'),
        ("[52, 40], [48, 40]", "[50, 0]", "terrain number 1, outline cannot be"),
        ('"obstacle"', '"river"', "terrain number 1, kind cannot be 'river'"),
        ("share = 40", "share = 60 }, { turn = 4, share = 40", "arrivals add up to a share of 100"),
        ("{ count = 6 }", "{ count = 100 }, { count = 100 }", "army has 202 figures; allowed: at most 200"),
        ("armies = [[{ count = 2", "armies = [[], [], [{ count = 2", 'games "Warbands", armies cannot be'),
        ('"yazan"', '"warbands"', 'games "Warbands" is given twice'),
        ('"cavalry"', '"cavalery"', "games \"yazan\", armies number 2 number 1, tags cannot be 'cavalery'"),
    ],
)
def test_a_mistake_names_its_key(clean, typed, message):
    assert clean in SAMPLE and message in refusal(SAMPLE.replace(clean, typed, 1))


def test_limits():
    assert "the limit is 50 kB" in refusal(SAMPLE + "#" * 50_000)
    assert "nested too deeply" in refusal("x = " + "[" * 5000 + "]" * 5000)
    assert "objectives cannot be" in refusal(SAMPLE + '[[objectives]]\nname = "x"\nat = [1, 1]\n' * 11)


def test_each_game_gets_its_own_armies_and_turns_or_else_a_share_of_its_usual_army():
    ed, yazan, warbands = (suited(parse(SAMPLE), game_at(name)) for name in ("ed", "yazan", "warbands"))
    assert (ed.turns, armies(ed)) == (8, [[(6, ""), (2, "bow")], [(2, ""), (2, "bow"), (2, "spear")]])
    assert (yazan.turns, armies(yazan)) == (12, [[(4, "infantry")], [(3, "cavalry")]])
    assert armies(warbands) == [[(2, "Spear block")], [(1, "Spear block"), (1, "Horse troop")]]
    assert armies(suited(parse(SAMPLE), game_at("monkey")))[0] == [(6, ""), (2, "")]


@pytest.mark.parametrize("name", OURS)
def test_ours_are_worded_in_the_catalogue_as_in_their_files(name):
    scenario = SCENARIO_FILE.opened((EXAMPLES / f"{name}.toml").read_text(encoding="utf-8"), name)
    assert english(scenario_names.title(scenario, name)) == scenario.title
    assert english(scenario_names.summary(scenario, name)) == scenario.summary
    escorted = (role.escort for role in scenario.sides if role.escort)
    for part in (*scenario.sides, *scenario.objectives, *escorted):
        assert scenario_names.name(part.name, name) != part.name


def test_a_copy_of_ours_that_is_changed_is_the_players_own(tmp_path):
    shelf = Scenarios(tmp_path)
    key = shelf.add(shelf.text("example:escort").replace("Robbers", "Pirates"), "escort.toml")
    assert [*shelf.paths()] == [*(f"example:{name}" for name in OURS), key]
    assert (shelf.choice("example:escort", ED).ours, shelf.choice(key, ED).ours) == ("escort", None)


@pytest.mark.parametrize("name", GAMES)
def test_a_saved_table_sets_the_same_table_again(name):
    game = game_at(name)
    table = applied(
        game.rules,
        equal_armies(game.rules),
        AddTerrain(Terrain("fort", tuple(circle(at(20, 25), 90)))),
        Random(),
    )
    saved = parse(table_as_scenario(game, table, '<b>"Ours"</b>', ["Rot", "rot"]))
    again = applied(game.rules, table, choice := ChooseScenario(suited(saved, game)), Random())
    assert (saved.title, [role.name for role in saved.sides]) == ('<b>"Ours"</b>', ["Rot", "rot (2)"])
    assert again.terrain == table.terrain and not zones.strays(again, RED) + zones.strays(again, BLUE)
    assert len(saved.terrain) == len(table.terrain) and saved.sides[0].zones[0].along[1] < 35

    def troops(each):
        return sorted((f.side, sorted(f.tags), len(each.army(f.side))) for f in each.figures.values())

    def units(each):
        each = applied(game.rules, each, Start(), Random())
        return len({game.rules.combat.unit(each, figure) for figure in each.figures.values()})

    fresh = set_up(game.rules, choice)
    assert troops(fresh) == troops(table) and units(fresh) == units(table)


def test_a_saved_table_keeps_the_goal_that_is_chosen():
    choice = scenario_at("last-stand", ED)
    saved = parse(table_as_scenario(ED, set_up(ED.rules, choice), "Ours"))
    assert (saved.objectives, saved.turns) == (choice.scenario.objectives, choice.scenario.turns)
    assert len(saved.sides[1].zones) == 2 and saved.sides[1].arrivals == choice.scenario.sides[1].arrivals


def test_what_cannot_be_saved_says_why():
    with pytest.raises(UserError, match="two armies"):
        table_as_scenario(
            ED, applied(ED.rules, ED.rules.new_state(FIRST_SIDES), Add(RED, (at(5, 5),)), Random()), "Ours"
        )
    with pytest.raises(UserError, match="a name"):
        table_as_scenario(ED, equal_armies(ED.rules), " ")


def test_a_game_keeps_its_own_copy_through_undo_a_restart_an_export_and_a_rematch(open_session):
    session, choice = open_session(), ChooseScenario(suited(parse(SAMPLE), ED), turned=True)
    do(session, choice)
    press(session, Undo)
    assert state(session).scenario is None and not state(session).terrain
    do(session, choice, Add(RED, (at(23.6, 14), at(40, 5))), Add(BLUE, (at(5, 20), at(9, 20), at(9, 25))))
    do(session, MarkFigure(2), Start(), Initiative(RED), EndMove(), EndMove())
    assert (score.points(state(session), RED), state(session).progress.waiting) == (2, {3: 3})
    played, exported = session.now.situation, export_game(session.now).encode()
    assert checkpoint.unpack(checkpoint.pack(session.now.position)).situation == played
    session = open_session()
    assert session.now.situation == played
    with closing(session.saves.open(import_game(session.saves, BytesIO(exported), "game.json"))) as saved:
        assert Referee(saved, Random()).position.situation == played
    session.submit(NewGame("ed"))
    again = state(session)
    assert (again.scenario, again.progress.turned, again.progress.points) == (choice.scenario, True, {})
    assert escorts.marked(again)[RED].id == 2 and len(again.terrain) == 1
    session.submit(NewGame("yazan"))
    assert state(session).scenario is None and not state(session).terrain


def test_toys_that_wait_are_taken_off_and_asked_on_again(open_session):
    toys = Toys(session := open_session(), red=[(2, 5), (3, 15), (3, 20)], blue=[(24, 14), (24, 16)])
    do(session, replace(scenario_at("last-stand", ED), first=BLUE), Start())
    (waiting,) = state(session).progress.waiting
    toys.move({waiting: (-3, 5)})
    for _ in range(2):
        do(session, Initiative(RED), EndMove(), EndMove())
    there = toys.figure(waiting)
    assert there.active and session.now.situation.is_away(there)
    toys.move({waiting: (there.at.x / 25.4, there.at.y / 25.4)})
    assert not session.now.situation.is_away(toys.figure(waiting)) and toys.figure(waiting).origin is None


def test_a_new_calibration_moves_no_objective_and_turns_a_base_with_the_table():
    table = applied(ED.rules, set_up(ED.rules, scenario_at("escort", ED)), Start(), Random())
    table.change(1, oblong=Oblong(25, 50, True))
    quarter_turn, area = ((0, -1, 0), (1, 0, 0), (0, 0, 1)), (at(0, 0), at(9, 0), at(9, 9), at(0, 9))
    after = remapped(Situation(table, "cm"), Remap(quarter_turn, area)).state
    assert zones.place(after, (25, 40)) == Point(-300, 300)
    assert after.figures[1].footprint.shape().bounds[2] - after.figures[1].at.x == pytest.approx(
        12.5, abs=0.1
    )


@pytest.mark.parametrize("name", GAMES)
def test_the_suggested_armies_stand_in_their_zones(name):
    game = game_at(name)
    for ours in OURS:
        table = set_up(game.rules, scenario_at(ours, game))
        assert (
            table.army(RED) and table.army(BLUE) and not zones.strays(table, RED) + zones.strays(table, BLUE)
        )


@pytest.mark.parametrize("name", GAMES)
def test_hard_takes_the_king_through(name):
    """Past an enemy that does nothing."""
    game = game_at(name)
    rules, table = game.rules, set_up(game.rules, scenario_at("escort", game))
    for figure in table.army(BLUE):
        table.change(figure.id, at=Point(figure.at.x, figure.at.y + 1e5))
    players = [tactics_for(rules, level, Random(0)) for level in ("hard", "random")]
    assert play_out(rules, table, players, 0, Random(0), lambda: False).progress.decided == "got_through"


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_hard_beats_random_and_no_game_stalls(name):
    game, won = game_at(name), []
    for ours in OURS:
        table = set_up(game.rules, scenario_at(ours, game))
        for side, levels in enumerate((["hard", "random"], ["random", "hard"])):
            ended = [*islice(winners(game.rules, table, levels, 3), 3)]
            assert None not in ended
            won += [each == (side,) for each in ended]
    assert sum(won) >= 0.8 * len(won)


def simulate(*words):
    return CliRunner().invoke(app, ["simulate", *words, "--games", "2", "--sides", "hard,random"])


def test_the_command_plays_ours_and_a_file():
    for scenario in ("King of the Hill", str(V1 / "scenario.toml")):
        result = json.loads(simulate("ed", "--scenario", scenario, "--json").stdout)
        assert result == {"games": 2, "wins": [2, 0], "draws": 0, "stalls": 0}
    assert "hard (Defenders)" in simulate("ed", "--scenario", "last-stand").stdout
    with pytest.raises(UserError, match="no scenario called siege; choose from battle, king-of-the-hill"):
        scenario_at("siege", ED)


def meddling(table, random):
    """What players may do at any moment."""
    figure, sides = random.choice([*table.figures.values()]), table.sides
    return random.choice(
        [
            Correct((figure.id,), down=not figure.down),
            Correct((figure.id,), side=random.randrange(len(sides))),
            Remove((figure.id,)),
            MarkFigure(figure.id),
            Move(figure.id, at(random.uniform(-5, 50), random.uniform(-5, 35))),
            Add(figure.side, (at(1, random.uniform(1, 29)),)),
            SetSides(tuple(replace(side, team=random.randrange(3)) for side in sides)),
        ]
    )


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_any_meddling_leaves_a_game_that_can_be_shown_and_goes_on(name, open_session):
    game, session = game_at(name), open_session()
    rules, sample = game.rules, ChooseScenario(suited(parse(SAMPLE), game))
    for seed, choice in enumerate([sample, *(scenario_at(ours, game) for ours in OURS)]):
        random, table = Random(seed), set_up(rules, choice)
        session.submit(NewGame(rules.key, game.source))
        sides = (*FIRST_SIDES, Side("Green", seed % 3))
        do(session, Remove((*state(session).figures,)), SetSides(sides), replace(choice, first=seed))
        do(
            session,
            *(Add(f.side, (f.at,), f.tags) for f in table.figures.values()),
            Add(2, (at(24, 1),)),
            Start(),
        )
        tactics = tactics_for(rules, "hard", random)
        for _ in range(40):
            now, acting = session.now, rules.turns.acting(state(session))
            overview(now.game.guide(now.situation))
            if now.state.ending:
                break
            if random.random() < 0.25:
                with suppress(Refused):
                    do(session, meddling(now.state, random))
            elif acting:
                side = min(acting, key=now.situation.ordered.__contains__)
                do(session, tactics.choose(now.state, side, side in now.situation.ordered))
            else:
                do(session, tactics.opening(None))
        played, session = session.now.situation, open_session()
        assert session.now.situation == played


def test_the_last_two_of_monkeys_figures_do_not_stay_wedged_among_the_fallen():
    rules = game_at("monkey").rules
    table = applied(rules, rules.new_state(FIRST_SIDES), Start(), Random())
    knight, footman = frozenset({"two-footed", "armed", "mounted"}), frozenset({"two-footed", "armed"})
    table.figures = {
        1: Figure(1, RED, Point(1045.04, 690.88), tags=knight),
        2: Figure(2, BLUE, Point(1064.2, 645), tags=footman),
    }
    for number, spot in enumerate([(1026.76, 672.77), (1040, 712.3), (1062.2, 677.12)], 3):
        table.figures[number] = Figure(number, BLUE, Point(*spot), tags=footman, down=True)
    table.play.round = 20
    players = [tactics_for(rules, "hard", Random(side)) for side in (RED, BLUE)]
    assert play_out(rules, table, players, RED, Random(0), lambda: False).ending
