"""The computer chooses among all that is legal, and a hint's reason is true.

Seeded games are played on crowded tables. Each choice is checked by the rules' own resolver and by plain
geometry, with nothing from the computer's reckoning.
"""

import math
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from assistant.game.opponent import hints, tactics_for
from assistant.game.opponent.simulation import applied, play_out
from assistant.geometry import INCH, Footprint, Point, centre, gap
from assistant.rules.core.act import Act
from assistant.rules.core.actions import (
    Action,
    Add,
    AddTerrain,
    Move,
    Orders,
    Resolve,
    SetOptions,
    still_ordered,
)
from assistant.rules.core.dice import Throw
from assistant.rules.core.engine import perform
from assistant.rules.core.legal import refusal
from assistant.rules.core.odds import chances
from assistant.rules.core.options import Choice
from assistant.rules.core.phases import Begin
from assistant.rules.core.state import Side, State, Terrain
from assistant.rules.custom import ground
from assistant.rules.custom.turns import EndStep
from assistant.rules.ed.movement import EndMove, RollTrips, WentRound
from assistant.rules.ed.turn import Initiative
from assistant.rules.monkey import turn as monkey
from assistant.rules.monkey.catapults import Fire
from assistant.situation import Situation
from tests.game.test_opponent import GAMES, game
from tests.rules.legal import legal_actions
from tests.rules.table import BLUE, RED, Table, at

EVERY_ORDER = [*GAMES, "actions", "sides"]
SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 14))]
LYING_MM = 54


class Go(NamedTuple):
    state: State
    side: int
    level: str
    ordered: bool
    action: Action


def laid_down(state):
    """As a camera would see the fallen: each drawn out from its base to its head."""
    state = state.fork()
    for body in [figure for figure in state.figures.values() if figure.down and not figure.head]:
        state.change(
            body.id,
            head=Point(body.at.x + LYING_MM * math.cos(body.id), body.at.y + LYING_MM * math.sin(body.id)),
        )
    return state


@cache
def goes(name, seed):
    """Of a whole game. `play_out` raises at any action that the rules refuse."""
    rules, random, found = game(name).rules, Random(f"{name}{seed}"), []
    teams = random.choice([(0, 1), (0, 1), (0, 1, 2), (0, 0, 1)])
    options = {o.key: random.choice(o.choices) for o in rules.options if isinstance(o, Choice) and seed % 2}
    table, actions = rules.new_state(tuple(Side(f"Side {n}", team) for n, team in enumerate(teams))), []
    for kind in (kind for kind in rules.terrain if kind != "objective"):
        x, y = random.uniform(8, 35), random.uniform(2, 22)
        actions.append(AddTerrain(Terrain(kind, (at(x, y), at(x + 4, y), at(x + 3, y + 5)))))
    places = random.sample([(x, y) for x in range(8, 40, 3) for y in range(3, 26, 2)], 9)
    for number, (x, y) in enumerate(places):
        tags = frozenset(tag.key for tag in rules.tags if random.random() < 0.25)
        pair = (at(x, y), at(x + 1.3, y))[: 1 + (number < 4)]
        actions.append(Add(number % len(teams), pair, tags or None))
    for action in (SetOptions(options), *actions):
        table = applied(rules, table, action, random)

    class Watched:
        def __init__(self, level):
            self.tactics = tactics_for(rules, level, random)
            self.opening, self.turn, self.progress = (
                self.tactics.opening,
                self.tactics.turn,
                self.tactics.progress,
            )

        def choose(self, state, side, ordered, past):
            state = (
                state
                if getattr(state.play, "trips", ()) or (name == "monkey" and seed % 3)
                else laid_down(state)
            )
            found.append(
                Go(state, side, self.tactics.level, ordered, self.tactics.choose(state, side, ordered, past))
            )
            return found[-1].action

    players = [
        Watched("hard" if side < 1 or seed % 2 else random.choice(["easy", "random"])) for side in teams
    ]
    assert play_out(rules, table, players, 0, random, lambda: False).ending
    return rules, found


def harms(rules, state, side, action):
    """The chance of each pair of losses, its own and the enemy's, as the real resolver gives them."""

    def harm(state, own):
        wounds, struck = getattr(state.play, "wounds", {}), getattr(state.play, "struck", ())
        full = rules.turns.design.troop if rules.key == "custom" else None
        party = [
            f for f in state.figures.values() if (state.sides[f.side].team == state.sides[side].team) == own
        ]
        return sum(
            (full(f.tags).wounds if full else 1) if f.down or f.id in struck else wounds.get(f.id, 0)
            for f in party
        )

    def play(dice):
        act = Act(state, lambda request: Throw(dice(request.roll)))
        perform(rules, act, action)
        return harm(act.state, True) - harm(state, True), harm(act.state, False) - harm(state, False)

    # Ties that are rolled again, and fights to the finish, would never end.
    state = state.fork()
    state.options.update({key: value for key, value in ONE_ROUND.items() if key in state.options})
    return chances(play)


ONE_ROUND = {"melee_tie": "nobody", "ties": "nobody", "melee": "rounds"}


def free_attacks(rules, state, side):
    """Those that may do harm and can cost nothing. A charge can always cost something."""
    for action in legal_actions(rules, state, [figure.id for figure in state.army(side)]):
        if isinstance(action, Resolve) and len(action.attacks) == 1 and action.attacks[0].kind != "charge":
            found = harms(rules, state, side, action)
            if not any(own for own, _ in found) and any(theirs > 0 for _, theirs in found):
                yield action.attacks[0]


def ends_its_attacks(state, action):
    together = getattr(state.play, "step", None) or getattr(state.play, "phase", None)
    return action.name in ("end_turn", "end_step") or (isinstance(action, Resolve) and bool(together))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", EVERY_ORDER)
def test_hard_never_passes_up_an_attack_that_risks_nothing(name, seed):
    rules, played = goes(name, seed)
    for state, side, level, _, action in played:
        if level == "hard" and ends_its_attacks(state, action):
            used = {attack.attacker for attack in getattr(action, "attacks", ())}
            assert not [attack for attack in free_attacks(rules, state, side) if attack.attacker not in used]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ["squads", "actions", "sides"])
def test_hard_never_stands_idle_while_it_could_take_an_empty_objective(name, seed):
    rules, played = goes(name, seed)
    near = rules.turns.design.victory.hold_within * INCH
    for state, side, *_ in (go for go in played if go.level == "hard" and go.action == Orders(go.side, ())):
        standing, goals = [f for f in state.figures.values() if f.active], objectives(state)
        empty = [goal for goal in goals if all(math.dist(f.at, goal) > 2 * near for f in standing)]
        spare = [f.id for f in state.army(side) if all(math.dist(f.at, goal) > 2 * near for goal in goals)]
        moves = [action for action in legal_actions(rules, state, spare) if isinstance(action, Move)]
        assert not [move for move in moves if any(math.dist(move.to, goal) < near / 2 for goal in empty)]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", EVERY_ORDER)
def test_no_toy_is_sent_where_another_stands_waits_or_lies(name, seed):
    rules, played = goes(name, seed)
    stay, sent = rules.combat.casualties == "stay", 0
    for state, _, _, _, action in played:
        charge = name == "monkey" and isinstance(action, Resolve) and action.attacks[0].kind == "charge"
        if isinstance(action, Orders) or charge:
            after = applied(rules, state, action, Random(0))
            toys = [figure for figure in after.figures.values() if stay or not figure.down]
            for mover in (f for f in toys if math.dist(f.at, state.figures[f.id].at) > 0.1):
                sent, base = sent + 1, Footprint(mover.at, mover.radius - 2 * charge)
                assert all(gap(base, other.footprint) > 0 for other in toys if other is not mover)
    assert sent > 5


def objectives(state):
    return [centre(piece.outline) for piece in state.terrain if piece.kind == "objective"]


def kind_of(action):
    if isinstance(action, Resolve):
        return {attack.kind for attack in action.attacks}
    return {"move" if action.name in ("orders", "march") else action.name}


@pytest.mark.long
@pytest.mark.parametrize("name", EVERY_ORDER)
def test_every_kind_of_legal_action_is_chosen_at_some_time(name):
    """A charge is sounded by making it, and one at nobody gains nothing on two moves."""
    legal, chosen = set(), {"sound_charge"}
    for seed in range(14):
        rules, played = goes(name, seed)
        chosen.update(*(kind_of(go.action) for go in played))
        legal.update(*(kind_of(action) for go in played[::5] for action in legal_actions(rules, go.state)))
    assert len(legal) > 3 and legal <= chosen


def nearest(state, figure, spot):
    return (
        min(gap(Footprint(spot, figure.radius), enemy.footprint) for enemy in state.enemies(figure.side))
        / INCH
    )


def has_target(rules, state, figure, spot):
    if rules.key == "ed":
        return nearest(state, figure, spot) <= (
            24 if "bow" in figure.tags else 1.5 if "spear" in figure.tags else 1
        )
    design = rules.turns.design
    return any(
        gap(Footprint(spot, figure.radius), enemy.footprint) <= weapon.range * INCH
        and (weapon.kind == "fight" or not ground.block(design, state, spot, enemy.at))
        for weapon in design.troop(figure.tags).attacks
        for enemy in state.enemies(figure.side)
    )


def true_of_a_move(rules, state, figure, to):
    """The ends of the phrases that could rightly be said of it."""
    if not figure.placed:
        return {"into the game"}
    said, custom = set(), rules.key == "custom"
    if state.enemies(figure.side):
        change = nearest(state, figure, to) - nearest(state, figure, figure.at)
        said |= {"nearer the enemy"} if change < 0 else {"farther from the enemy"} if change > 0 else set()
        said |= {"about as far from the enemy"} if abs(change) < 0.5 else set()
        if rules.key in ("ed", "custom") and has_target(rules, state, figure, to):
            said.add("in reach of a better attack")
    if any(math.dist(to, goal) < math.dist(figure.at, goal) for goal in objectives(state)):
        said.add("nearer an objective")
    if custom and cover(rules, state, to) > cover(rules, state, figure.at):
        said.add("in better cover")
    fallen = (f for f in state.figures.values() if f.down and not state.foes(figure, f))
    if any(gap(Footprint(to, figure.radius), body.footprint) <= INCH / 2 for body in fallen):
        said.add("to a fallen friend")
    return said


def cover(rules, state, spot):
    return ground.ground_at(rules.turns.design, state, spot).cover


def check_moves(rules, state, text, marks):
    by_place = {figure.at: figure for figure in state.figures.values() if not figure.down}
    trails = [mark.points for mark in marks if mark.kind == "trail"]
    true = Counter(said for start, to in trails for said in true_of_a_move(rules, state, by_place[start], to))
    claims = [
        re.fullmatch(r"\w+ (it|them|\d+) (.+)", claim).groups()
        for claim in re.split(", and |, | and ", text.partition(". That ")[2].partition(".")[0])
    ]
    numbers = {said: int(who) if who.isdigit() else len(trails) for who, said in claims}
    assert sum(numbers.values()) == len(trails) and all(true[said] >= n for said, n in numbers.items()), text


def check_attack(rules, state, side, text, action):
    attack, *others = action.attacks
    attacker, target = state.figures[attack.attacker], state.figures[attack.target]
    if "bring a friend back" in text:
        assert target.down and not state.foes(attacker, target)
    elif "have to fight" in text:
        assert attack.kind == "melee" and rules.key == "yazan"
    else:
        if rules.key == "monkey" and attack.kind == "charge":  # if it gets there, which nobody may measure
            state = state.fork()
            state.options["hand"] = 24
        found = harms(rules, state, side, Resolve((attack,)))
        own, theirs = (sum(lost[party] * chance for lost, chance in found.items()) for party in (0, 1))
        if "risks no loss" in text:
            assert not own and theirs
        elif "lose more than you" in text:
            assert theirs > own
        else:
            assert "no better than even" in text and theirs <= own
            assert "join in" not in text or any(other.target == attack.target for other in others)
            assert "worth more" not in text or rules.key == "custom" or attacker.tags != target.tags


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", EVERY_ORDER)
def test_a_hint_is_legal_and_its_reason_is_true(name, seed):
    presenter, (rules, played) = game(name), goes(name, seed)
    for state, side, *_ in Random(0).sample(played, min(25, len(played))):
        alert, marks = hints.hint(presenter.guide(Situation(state, "inches")), side, 0)
        action = alert.offers[0].action if alert.offers else None
        assert not (action and refusal(rules, state, action))
        if marks:
            check_moves(rules, state, str(alert.text), marks)
        elif isinstance(action, Resolve):
            check_attack(rules, state, side, str(alert.text), action)
        elif isinstance(action, Fire):
            ((own, theirs),) = harms(rules, state, side, replace(action, landed=True))
            assert f"fells {theirs} of theirs and {own or 'none'} of yours" in str(alert.text)
        elif not action:
            legal = list(legal_actions(rules, state, [figure.id for figure in state.army(side)]))
            attacks = [each for each in legal if isinstance(each, Resolve) and each.attacks]
            assert not list(free_attacks(rules, state, side))
            assert bool(attacks) == (
                str(alert.text) == "Go on with the game. No attack looks worth its risk."
            )
            assert "Roll for it" not in str(alert.text) or RollTrips() in legal


def test_a_unit_that_is_content_does_not_keep_the_others_from_playing():
    """The scout is nearest the enemy, and is where it wants to be."""
    table = Table(game("squads"))
    places = [(720, 300, "gunner"), (800, 600, "rifleman"), (800, 640, "rifleman"), (600, 112, "scout")]
    blue = [table.add(BLUE, x / INCH, y / INCH, troop) for x, y, troop in places]
    table.add(RED, 130 / INCH, 112 / INCH, "rifleman"), table.add(RED, 130 / INCH, 260 / INCH, "gunner")
    table.start()
    table.do(Begin(BLUE))
    state, tactics, used = table.state, tactics_for(table.rules, "hard", Random(0), ()), set()
    assert hints.hint(table.guide, BLUE, 0)[0].figures
    ordered = frozenset()
    while state.play.turn == 1:
        action = tactics.choose(state, BLUE, BLUE in ordered) if state.play.side == BLUE else EndStep()
        state = applied(table.rules, state, action, Random(0))
        ordered = still_ordered(ordered, action, table.rules.turns.actions)
        used |= state.play.moved | state.play.attacked
    assert used >= set(blue[:3]) and state.play.points[BLUE] >= 2


def test_it_goes_round_a_body_when_it_has_the_inches():
    table = Table("ed")
    mover, body = table.add(RED, 10, 10), table.add(BLUE, 12, 10, down=True)
    table.add(BLUE, 12, 11.7)
    table.start()
    table.do(Initiative(RED))
    table.move(mover, 14, 10)
    table.do(EndMove())
    assert tactics_for(table.rules, "hard", Random()).choose(table.state, RED, False) == WentRound(
        mover, body
    )
    assert hints.hint(table.guide, RED, 0)[0].offers[0].action == WentRound(mover, body)


def monkeys_turn(*toys):
    """Red has six actions."""
    table = Table("monkey")
    table.start()
    for side, x, y, tags in toys:
        table.do(Add(side, (at(x, y),), frozenset(tags.split())), forced=True)
    table.do(monkey.RollRound(), 6, 1)
    return table, tactics_for(table.rules, "hard", Random(0))


def test_a_monkey_figure_may_move_twice():
    table, tactics = monkeys_turn((RED, 2, 15, "two-footed"), (BLUE, 45, 15, "two-footed"))
    while isinstance(action := tactics.choose(table.state, RED, True), Orders):
        table.do(action)
    assert table.play.spent == {1: 2} and table.where(1)[0] > 2 + 7


def test_a_healer_goes_to_a_fallen_friend_and_revives_it():
    knight = "two-footed armed"
    table, tactics = monkeys_turn(
        (RED, 10, 15, "two-footed armed magical"), (RED, 5, 15, knight), (BLUE, 45, 15, knight)
    )
    table.state.change(2, down=True)
    assert "That brings it to a fallen friend." in str(hints.hint(table.guide, RED, 0)[0].text)
    table.do(tactics.choose(table.state, RED, False))
    assert tactics.choose(table.state, RED, True).attacks[0].kind == "revive"


def test_a_catapult_is_aimed_at_a_crowd_and_away_from_friends():
    one, giant = "two-footed", "two-footed armed magical"
    crowd = [(BLUE, 40, 5 + n, one) for n in range(3)]
    table, tactics = monkeys_turn(
        (RED, 2, 15, "catapult"), (RED, 30, 25, giant), (BLUE, 31, 25, giant), *crowd
    )
    table.play.dazed[2] = 1
    assert tactics.choose(table.state, RED, False).at in {at(x, y) for _, x, y, _ in crowd}


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("top", [0, 4])
@pytest.mark.parametrize("name", ["ed", "monkey", "yazan", "giants"])
def test_it_comes_round_a_wide_obstacle_to_a_player_who_stays_put(name, top, level):
    """With a top of 0, the shorter way round would be off the table."""
    table = Table(game(name))
    table.terrain("obstacle", 19, top, 28, 24)
    for side, x, y in ((RED, 8, 9), (BLUE, 39, 9), (BLUE, 39, 10.4)):
        table.add(side, x, y, "two-footed armed" if name == "monkey" and side == BLUE else None)
    rules, attacks = table.rules, []
    tactics = tactics_for(rules, level, Random(0))

    def choose(state, side, ordered, past):
        if side == BLUE:
            attacks.extend(getattr(action := tactics.choose(state, side, ordered, past), "attacks", ()))
            return action
        if not state.figures[1].placed:
            return Move(1, state.figures[1].at)
        if len(rules.turns.acting(state)) > 1 and not ordered:
            return Orders(side, ())
        return next(a for a in legal_actions(rules, state, []) if "end" in a.name or a == Resolve(()))

    both = SimpleNamespace(
        choose=choose, opening=tactics.opening, turn=tactics.turn, progress=tactics.progress
    )
    ended = play_out(rules, table.state, [both, both], RED, Random(0), lambda: bool(attacks))
    assert attacks and tactics.turn(ended) < 25
