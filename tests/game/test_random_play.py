"""Seeded players who tap anything that is offered, drag figures anywhere, and now and then undo."""

from contextlib import closing, suppress
from dataclasses import replace
from random import Random

import pytest

from assistant.errors import UserError
from assistant.game.journal import Journal
from assistant.game.referee import Referee
from assistant.geometry import Point
from assistant.rules import GAMES
from assistant.rules.core import actions
from assistant.rules.core.distance import moved
from assistant.rules.core.game import planned
from assistant.rules.core.options import Choice
from assistant.rules.core.overview import overview, rings
from assistant.rules.core.state import Attack, Side, Terrain
from assistant.rules.monkey.attacks import Cast
from assistant.rules.monkey.catapults import Fire
from assistant.rules.yazan import units
from assistant.table import Colour, Pose, Sighting

GAMES_EACH, ACTIONS_EACH = 200, 45
AREA = (Point(0, 0), Point(400, 0), Point(400, 250), Point(0, 250))


class Players:
    def __init__(self, referee, seed):
        self.referee, self.game, self.random = referee, referee.game, Random(seed)
        self.camera = seed % 4 == 0
        self.attacked = {}

    @property
    def state(self):
        return self.referee.history.state

    def spot(self):
        return Point(self.random.randrange(400), self.random.randrange(250))

    def sighting(self, at, pose=Pose.STANDING):
        head = Point(at.x + 30, at.y) if pose is Pose.FALLEN else None
        return Sighting(at, 11, pose, Colour(50, 0, 0), head, 2)

    def addition(self, side):
        random, at = self.random, self.spot()
        tags = frozenset(tag.key for tag in self.game.tags if random.random() < 0.3)
        spots = [Point(at.x, at.y + 25 * rank) for rank in range(random.randint(1, 2))]
        if self.camera:
            return actions.Add(side, seen=tuple(map(self.sighting, spots)), tags=tags)
        return actions.Add(side, tuple(spots), tags=tags)

    def set_up(self):
        random = self.random
        teams = random.choice([(0, 1), (0, 1), (0, 1, 2), (0, 1, 0)])
        sides = tuple(
            Side(f"Side {n}", team, real_dice=random.random() < 0.2) for n, team in enumerate(teams)
        )
        choices = [option for option in self.game.options if isinstance(option, Choice)]
        rules = {
            option.key: random.choice(list(option.choices)) for option in choices if random.random() < 0.5
        }
        x, y = self.spot()
        piece = Terrain(
            random.choice(["hill", "fort", "obstacle"]),
            tuple(Point(x + a, y + b) for a, b in [(0, 0), (70, 0), (70, 70)]),
        )
        yield from (
            actions.SetSides(sides),
            actions.SetOptions(rules),
            actions.SetArea(AREA),
            actions.AddTerrain(piece),
        )
        yield from (self.addition(side) for side in [*range(len(sides))] * 2)
        yield actions.Start()

    def pick(self):
        random, game, state = self.random, self.game, self.state
        figures, roll = list(state.figures.values()), random.random()
        one, other = random.sample(figures, 2)
        if roll < 0.25:
            to = one.at.towards(other.at, random.choice([15, 45, 95, 150, 400]))
            to = other.at.towards(one.at, 24) if roll < 0.12 else to
            if not self.camera:
                return actions.Move(one.id, to)
            seen = random.choice([self.sighting(to)] * 4 + [self.sighting(one.at, Pose.FALLEN), None])
            return actions.See((actions.Seen(one.id, seen),))
        if roll < 0.27:
            return self.addition(one.side)
        if roll < 0.28:
            return (
                actions.Remove((one.id,))
                if len(figures) > 4
                else actions.Correct((one.id,), down=not one.down)
            )
        if roll < 0.31:
            return actions.Resolve((Attack(random.choice(game.attack_kinds), one.id, other.id),))
        prompt = overview(game, state)
        game.preview(state, planned(game, state))
        game.badges(state, one), rings(game, state, one)
        own = random.choice([f for f in figures if f.side == prompt.side and not f.down] or [one])
        offers = (
            game.offers(state, [own, other] if roll < 0.4 and own != other else [own]) if roll < 0.65 else []
        )
        questions = [offer for alert in prompt.alerts for offer in alert.offers if roll > 0.95]
        offer = random.choice(
            offers or questions or [offer for offer in prompt.offers if offer.primary or roll > 0.9]
        )
        if offer.ask:
            return replace(
                offer.action, **{offer.ask.field: self.spot() if offer.ask.kind == "point" else "zap"}
            )
        return offer.action

    def do(self, action):
        referee, before = self.referee, self.state
        if isinstance(action, actions.See):
            referee.record(action)
            return
        referee.act(action, referee.history.revision)
        while waiting := referee.history.waiting:
            referee.give_dice(referee.history.revision, value=self.random.choice(waiting.request.roll.values))
        self.check(action, before, self.state)
        if self.random.random() < 0.1:
            after = self.state
            referee.undo(referee.history.revision)
            assert self.state == before
            referee.redo(referee.history.revision)
            assert self.state == after

    def check(self, action, before, after):
        actors = [attack.attacker for attack in action.attacks] if isinstance(action, actions.Resolve) else []
        actors += (
            [action.caster]
            if isinstance(action, Cast)
            else [action.catapult]
            if isinstance(action, Fire)
            else []
        )
        assert all(before.figures[actor].active for actor in actors), "the fallen acted"
        if isinstance(action, actions.Move) and (mover := after.figures[action.figure]).origin:
            assert moved(after, mover).within(LONGEST[self.game.key])
        if self.game.key == "monkey":
            assert all(left >= 0 for left in after.play.actions.values())
            assert all(0 <= spent <= 2 for spent in after.play.spent.values())
            assert not any(actor in before.play.dazed or actor in before.play.stuck for actor in actors)
            return
        for attack in action.attacks if actors else ():
            if self.game.key == "ed":
                who = attack.attacker
            elif attack.kind != "melee":
                who = units.key_of(after, after.figures[attack.attacker])
                assert before.play.marked.get(who) != 1, "it acted in its lost turn"
                if who not in after.play.done:  # called off, because its target had gone
                    continue
            else:
                continue
            assert self.attacked.get(who) != before.play.turn, "it attacked twice in a turn"
            self.attacked[who] = before.play.turn


LONGEST = {"ed": 6, "monkey": 28, "yazan": 24}


@pytest.mark.parametrize("key", ["ed", "monkey", "yazan"])
def test_random_games(key, tmp_path):
    rolled = fallen = 0
    for seed in range(GAMES_EACH):
        with closing(Journal.create(tmp_path / f"{seed}.sqlite", GAMES[key])) as journal:
            journal.hurry()
            players = Players(Referee(journal, Random(seed)), seed)
            for action in players.set_up():
                players.do(action)
            for _ in range(ACTIONS_EACH):
                if not players.state.ending:
                    with suppress(UserError):
                        players.do(players.pick())
            history = players.referee.history
            assert Referee(journal, Random()).history.state == history.state, f"seed {seed}"
        rolled += sum(bool(event.dice) for step in history.steps() for event in step.events)
        fallen += sum(figure.down for figure in history.state.figures.values())
    assert rolled > 5 * GAMES_EACH and fallen > 2 * GAMES_EACH, "the games were too dull to show anything"
