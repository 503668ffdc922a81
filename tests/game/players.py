"""Seeded players. Mostly they choose among the legal actions; they also tap, drag, tip and undo at random."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from assistant.errors import UserError
from assistant.game import commands
from assistant.game.sync.follower import Sight
from assistant.geometry import Point
from assistant.presentation.overview import overview, rings
from assistant.rules.core import actions
from assistant.rules.core.options import Choice
from assistant.rules.core.state import Attack, Side, Terrain
from assistant.situation import AddToys
from assistant.table import Colour, Pose, Sighting, Snapshot, Tracked
from tests.game.playing import journal, press
from tests.rules.legal import legal_actions

AREA = (Point(0, 0), Point(400, 0), Point(400, 250), Point(0, 250))


def seated(session, key, seed, kind=None, source="", **choices):
    """Players at a new game, which has been set up and started."""
    session.submit(commands.NewGame(key, source))
    journal(session).hurry()
    players = (kind or Players)(session, seed, **choices)
    for action in players.set_up():
        players.do(action)
    return players


class Players:
    def __init__(self, session, seed, real_dice=0.2):
        self.session, self.rules, self.random = session, session.now.game.rules, Random(seed)
        self.camera, self.real_dice = seed % 4 == 0, real_dice
        self.toys = {figure: toy.look for figure, toy in session.now.situation.toys.items()}

    @property
    def state(self):
        return self.session.now.state

    def spot(self):
        return Point(self.random.randrange(400), self.random.randrange(250))

    def sighting(self, key, at, side, pose=Pose.STANDING):
        head = Point(at.x + 30, at.y) if pose is Pose.FALLEN else None
        return Sighting(at, 11, pose, Colour(50, 40 * side, 0), head, 2, key)

    def addition(self, side):
        random, at = self.random, self.spot()
        tags = frozenset(tag.key for tag in self.rules.tags if random.random() < 0.3)
        spots = [Point(at.x, at.y + 25 * rank) for rank in range(random.randint(1, 2))]
        if self.camera:
            seen = {n: self.sighting(f"{n}", spot, side) for n, spot in enumerate(spots, self.state.next_id)}
            if self.state.started:  # newcomers are seen before they can be let in
                self.toys |= seen
                self.do(None)
            return AddToys(side, tuple(seen.values()), tags)
        return actions.Add(side, tuple(spots), tags)

    def set_up(self):
        random = self.random
        teams = random.choice([(0, 1), (0, 1), (0, 1, 2), (0, 1, 0)])
        sides = [
            Side(f"Side {n}", team, real_dice=random.random() < self.real_dice)
            for n, team in enumerate(teams)
        ]
        choices = [option for option in self.rules.options if isinstance(option, Choice)]
        rules = {o.key: random.choice(o.choices) if random.random() < 0.5 else o.default for o in choices}
        x, y = self.spot()
        outline = tuple(Point(x + a, y + b) for a, b in [(0, 0), (70, 0), (70, 70)])
        yield from (
            actions.Remove(tuple(self.state.figures)),
            *[actions.RemoveTerrain(0)] * len(self.state.terrain),
        )
        yield from (actions.SetSides(tuple(sides)), actions.SetOptions(rules), actions.SetArea(AREA))
        yield actions.AddTerrain(Terrain(random.choice(["hill", "fort", "obstacle"]), outline))
        yield from (self.addition(side) for side in [*range(len(sides))] * 2)
        yield actions.Start()

    def legal(self):
        """One of the legal actions of a figure whose go it is, and an attack if it has one."""
        random, state = self.random, self.state
        acting = self.rules.turns.acting(state)
        own = [figure.id for figure in state.figures.values() if figure.side in acting and not figure.down]
        found = list(legal_actions(self.rules, state, random.sample(own, min(1, len(own)))))
        attacks = [action for action in found if isinstance(action, actions.Resolve) and action.attacks]
        return random.choice(attacks or found[: random.choice([1, 2, len(found)])])

    def whim(self):
        """Anything that a hand or the page can do, legal or not."""
        random, state, roll = self.random, self.state, self.random.random()
        one, other = random.sample(list(state.figures.values()), 2)
        if roll < 0.6:
            to = one.at.towards(other.at, random.choice([15, 45, 95, 150, 400]))
            to = other.at.towards(one.at, 24) if roll < 0.3 else to
            if not self.camera:
                return actions.Move(one.id, to)
            key = look.toy if (look := self.session.now.situation.look(one.id)) else f"{one.id}"
            standing, fallen = (
                self.sighting(key, to, one.side),
                self.sighting(key, one.at, one.side, Pose.FALLEN),
            )
            self.toys[one.id] = random.choice([standing] * 4 + [fallen, None])
            return None
        if roll < 0.64:
            return self.addition(one.side)
        if roll < 0.66:
            many = len(state.figures) > 4
            return actions.Remove((one.id,)) if many else actions.Correct((one.id,), down=not one.down)
        if roll < 0.72:
            return actions.Resolve(
                (Attack(random.choice(self.rules.combat.kinds or ["x"]), one.id, other.id),)
            )
        guide = self.session.now.game.guide(self.session.now.situation)
        prompt = overview(guide)
        guide.previews(guide.plan), guide.badges(), rings(guide, one)
        offers = [*guide.offers([one, other][: random.randint(1, 2)]), *prompt.offers]
        offer = random.choice([*offers, *(offer for alert in prompt.alerts for offer in alert.offers)])
        if ask := offer.ask:
            return replace(offer.action, **{ask.field: self.spot() if ask.kind == "point" else "zap"})
        return offer.action

    def play_on(self):
        if self.random.random() < 0.6:
            self.do(self.legal())
            return
        with suppress(UserError):
            self.do(self.whim())

    def do(self, action):
        """With no action, the camera looks."""
        session, known = self.session, self.session.now.situation.toys
        if action is None:
            tracks = tuple(Tracked(seen) for seen in self.toys.values() if seen)
            session.submit(commands.See(Sight(Snapshot(tracks), AREA)))
            return
        press(session, commands.Do, action)
        self.give_dice()
        self.toys |= {n: toy.look for n, toy in session.now.situation.toys.items() if n not in known}
        self.toys = {n: seen for n, seen in self.toys.items() if n in self.state.figures}

    def give_dice(self):
        while waiting := self.session.now.position.waiting:
            press(self.session, commands.GiveDice, self.faces(waiting.roll))

    def faces(self, roll):
        return tuple(self.random.randint(1, roll.sides) for _ in range(roll.number))
