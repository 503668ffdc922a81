"""Seeded players who go for each other, try the limits, and change their minds."""

import math
from functools import partial
from random import Random
from typing import ClassVar

from assistant.geometry import INCH, Point
from assistant.rules.core import actions
from assistant.rules.core.phases import Begin
from assistant.rules.core.state import Attack, Side, Terrain
from assistant.rules.core.units import March
from assistant.rules.ed.movement import EndMove, RollTrips, WentRound
from assistant.rules.ed.turn import Initiative
from assistant.rules.monkey import turn as monkey_turn
from assistant.rules.monkey.catapults import Fire
from assistant.rules.yazan import turn as yazan_turn
from assistant.rules.yazan.movement import SoundCharge
from assistant.situation import ComputerGo
from assistant.table import JITTER_MM
from tests.umpire.recorder import Recorder


def box(left, top, right, bottom):
    return Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)


class Players:
    """Each game gives its `game`, the `house_rules` to try, `army(side)` and `play_on()`."""

    size, goes = (900, 500), 40

    def __init__(self, session, seed):
        random = self.random = Random(f"{self.game} {seed}")
        teams = random.choice([(0, 1), (0, 1), (0, 1), (0, 1, 2), (0, 1, 0)])
        computer = random.choice(["", "", "", "easy", "hard"])
        sides = tuple(
            Side(f"Side {n}", team, real_dice=self.chance(0.4), computer=computer * (n == 1))
            for n, team in enumerate(teams)
        )
        choices = {"tolerance": [0.2], **self.house_rules} if self.chance(0.5) else {}
        options = {key: random.choice(values) for key, values in choices.items() if self.chance(0.4)}
        armies = [(side, *figure) for side in range(len(sides)) for figure in self.army(side)]
        self.table = Recorder(
            session, self.game, sides, options, self.size, self.terrain(), armies, self.throw, seed % 3 == 0
        )

    def play(self):
        table = self.table
        for _ in range(self.goes):
            if len(self.state.teams_left()) < 2 or not self.state.in_play:
                break
            if self.chance(0.12):
                self.think_again()
            elif table.guide.computer is not None:
                table.do(ComputerGo())
            else:
                self.play_on()
            self.tidy()
        return table.record

    def tidy(self):
        self.table.tidy()

    @property
    def state(self):
        return self.table.state

    def chance(self, share):
        return self.random.random() < share

    def terrain(self):
        """Hills with and without heights, some on others, forts and obstacles."""
        random, (wide, deep), pieces = self.random, self.size, []
        for column in range(4):
            for top in (0, deep / 2):
                left, kind = (
                    wide * (0.2 + 0.15 * column),
                    random.choice(["hill", "hill", "fort", "obstacle", ""]),
                )
                right, bottom = left + wide * 0.15 - 1, top + deep / 2 - 1
                if kind == "obstacle":
                    pieces.append(Terrain(kind, box(left + 30, top + 80, left + 70, top + 170)))
                elif kind:
                    height = random.choice([None, None, None, 0, 20, 24, 40])
                    pieces.append(Terrain(kind, box(left, top, right, bottom), height))
                if kind == "hill" and self.chance(0.3):
                    pieces.append(Terrain(kind, box(left + 10, top + 60, right - 10, bottom - 20)))
        return pieces

    def faces(self, roll):
        return tuple(self.random.randint(1, roll.sides) for _ in range(roll.number))

    def throw(self, pool):
        """The whole handful, the dice of its first roll alone, or only their result."""
        roll = pool.roll if self.chance(0.6) else pool.requests[0].roll
        if len(pool.requests) == 1 and self.chance(0.2):
            return (), roll.value(self.faces(roll)), False
        return self.faces(roll), None, self.chance(0.05)

    def think_again(self):
        table, random = self.table, self.random
        if table.last and (real := table.session.now.correctable):
            rolled = random.choice(real)
            table.amend(rolled, self.faces(rolled.request.roll))
        elif self.chance(0.3):
            if figures := [figure for figure in self.state.figures.values() if figure.placed]:
                figure = random.choice(figures)
                if table.camera or self.chance(0.6):
                    table.do(actions.Correct((figure.id,), down=not figure.down))
                elif not figure.origin:
                    table.do(actions.Correct((figure.id,), at=self.near(figure.at, 10)))
        else:
            for _ in range(min(table.presses, random.choice([1, 1, 2, 5]))):
                table.undo()
                table.tidy()
            while table.undone and self.chance(0.6):
                table.redo()
                table.tidy()

    def near(self, at, mm):
        return Point(*(round(each + self.random.uniform(-mm, mm), 2) for each in at))

    def acting(self):
        sides = [n for n in self.table.rules.turns.acting(self.state) if not self.state.sides[n].computer]
        return [figure for figure in self.state.figures.values() if figure.side in sides and not figure.down]

    def anyone(self):
        return self.random.choice([figure for figure in self.state.figures.values() if not figure.down])

    def quarry(self, figure):
        enemies = sorted(self.state.enemies(figure.side), key=lambda enemy: math.dist(enemy.at, figure.at))
        return self.random.choice(enemies[:2]) if enemies else figure

    def approach(self, figure, limits, gaps):
        """A place about one of the `limits` from its start, or about one of the `gaps` from an enemy."""
        random, start, other = self.random, figure.origin or figure.at, self.quarry(figure)
        limit, gap = (
            max(0, random.choice(each) + random.uniform(-0.2, 0.12)) * INCH for each in (limits, gaps)
        )
        to = other.at.towards(self.near(start, 40), figure.radius + other.radius + gap)
        if math.dist(start, to) > limit or self.chance(0.1):
            to = self.towards(start, self.near(other.at, 30), limit)
        return Point(
            *(round(min(max(each, 15), most - 15), 2) for each, most in zip(to, self.size, strict=True))
        )

    @staticmethod
    def towards(start, end, mm):
        share = mm / (math.dist(start, end) or 1)
        return Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)

    def move(self, figure, to):
        table = self.table
        if not table.camera:
            table.do(actions.Move(figure.id, to))
            return
        if figure.placed and self.chance(0.1):  # it is only knocked, or put back
            to = self.near(figure.origin or figure.at, 10)
        if math.dist(to, figure.at) > JITTER_MM:
            table.carry(figure.id, to, stubborn=self.game == "ed" and self.chance(0.3))

    def attacks(self, figure):
        return list(self.table.rules.combat.attacks(self.state, figure))

    def try_anything(self, figures):
        """An attack that may well be against the rules."""
        attacker = self.random.choice(figures) if figures and self.chance(0.9) else self.anyone()
        target = self.quarry(attacker) if self.chance(0.9) else self.anyone()
        if target.id != attacker.id:
            kind = self.random.choice(self.table.rules.combat.kinds)
            self.table.do(actions.Resolve((Attack(kind, attacker.id, target.id),)))


class EdPlayers(Players):
    game = "ed"
    house_rules: ClassVar = {
        "arrows": ["simultaneous"],
        "melee_tie": ["reroll"],
        "outnumbered": ["one_roll"],
        "first_attacker": ["reachable"],
        "trip": ["everyone", "everyone", "off"],
        "lone_radius": [0.5, 2],
    }

    def army(self, side):
        random = self.random
        x, y = [(350, 250), (550, 250), (450, 60)][side]
        x += random.choice([0, 0, 0, 150, 330]) * [-1, 1, 0][side]
        for rank in range(-3, 3):
            tags = random.choice([[], [], ["bow"], ["spear"], ["spear"], ["bow", "spear"]])
            at = Point(x + 45 * rank, y) if side == 2 else Point(x, y + 45 * rank)
            yield self.near(at, 8), random.choice([11, 11, 11, 14]), frozenset(tags)

    def play_on(self):
        table, play, figures = self.table, self.state.play, self.acting()
        if play.step == "initiative":
            table.do(Initiative())
        elif play.trips:
            trip = self.random.choice(play.trips)
            table.do(WentRound(trip.mover, trip.body) if self.chance(0.3) else RollTrips())
        elif self.chance(0.25):
            self.try_anything(figures)
        elif play.step == "move":
            for figure in self.random.choices(figures, k=4) if figures else ():
                figure = self.state.figures[figure.id]
                self.move(figure, self.destination(figure))
            if self.chance(0.8):
                table.do(EndMove())
        else:
            choices = filter(None, map(self.attacks, figures))
            attacks = [self.random.choice(each) for each in choices if self.chance(0.8)]
            table.do(actions.Resolve(tuple(self.random.sample(attacks, len(attacks)))))

    def destination(self, figure):
        bodies = [f for f in self.state.figures.values() if f.down and math.dist(f.at, figure.at) < 130]
        if bodies and self.chance(0.4):
            body = self.random.choice(bodies)
            return self.near(self.towards(figure.at, body.at, math.dist(figure.at, body.at) + 20), 8)
        return self.approach(figure, [6], [0.5, 1, 1, 1.5])


class MonkeyPlayers(Players):
    game, size, goes = "monkey", (700, 400), 60
    house_rules: ClassVar = {
        "hand": [4, 5],
        "hand_1": [4.5],
        "wings": ["instead"],
        "ties": ["reroll"],
        "after_placing": ["one_more"],
        "revival": ["total", "plain"],
        "revival_range": ["move"],
    }

    def terrain(self):
        corners = [self.near(Point(x, y), 40) for x, y in [(280, 100), (400, 250)] if self.chance(0.6)]
        kinds = ["obstacle", "obstacle", "hill", "fort"]
        return [Terrain(self.random.choice(kinds), box(x, y, x + 40, y + 90)) for x, y in corners]

    def army(self, side):
        random = self.random
        for rank in range(4):
            tags = {random.choice(["two-footed", "two-footed", "four-footed"])}
            tags |= {tag for tag in ("armed", "armoured", "magical") if self.chance(0.4)}
            tags |= {tag for tag in ("winged", "medical") if self.chance(0.15)}
            tags |= {"armed", "missile"} if self.chance(0.4) else set()
            tags |= random.choice([set()] * 5 + [{"mounted"}, {"mounted", "fierce-mount"}])
            at = Point([-40, self.size[0] + 40, -80][side], 50 + 80 * rank)
            yield at, random.choice([11, 11, 20]), frozenset({"catapult"} if self.chance(0.1) else tags)

    def play_on(self):
        table, play, random, figures = self.table, self.state.play, self.random, self.acting()
        if play.side is None:
            table.do(monkey_turn.RollRound())
            return
        if not figures or self.chance(0.05 if play.actions[play.side] else 0.8):
            table.do(monkey_turn.EndTurn())
            return
        figure = random.choice(figures)
        hand = self.state.options[f"hand_{figure.side + 1}"] or self.state.options["hand"]
        if not figure.placed:
            depth = (2 * hand + random.choice([-4, -2, -1, random.uniform(-0.3, 0.2)])) * INCH
            x = self.size[0] - depth if figure.side == 1 else depth
            self.move(figure, self.near(Point(x, random.uniform(30, 370)), 1))
        elif figure.id in play.barred and self.state.enemies(figure.side) and self.chance(0.5):
            table.do(actions.Resolve((Attack("shoot", figure.id, self.quarry(figure).id),)))
        elif "catapult" in figure.tags and self.chance(0.7):
            table.do(Fire(figure.id, self.near(self.quarry(figure).at, 50)))
        elif self.chance(0.3):
            to = self.approach(figure, [hand, 2 * hand], [0.2, 0.5, hand, 2 * hand])
            self.move(figure, to)
        elif self.chance(0.3):
            self.try_anything([figure for figure in figures if figure.placed])
        else:
            chosen = random.sample(figures, min(len(figures), random.choice([1, 2, 3])))
            attacks = [self.any_kind(each) for each in map(self.attacks, chosen) if each]
            table.do(
                actions.Resolve(tuple(attacks[: play.actions[play.side]]))
                if attacks
                else monkey_turn.EndTurn()
            )

    def any_kind(self, attacks):
        kind = self.random.choice(sorted({attack.kind for attack in attacks}))
        return self.random.choice([attack for attack in attacks if attack.kind == kind])


class YazanPlayers(Players):
    game, goes = "yazan", 50
    house_rules: ClassVar = {"units": ["single"], "guns": ["better"], "defenceless": ["after", "both"]}

    def army(self, side):
        random = self.random
        for row in range(3 if side < 2 else 1):
            half = random.choice([45, 60, 90])
            troop = random.choice(["infantry", "infantry", "infantry", "cavalry", "gun"])
            x, y = [(450 - half, 80 + 130 * row), (450 + half, 80 + 130 * row), (450, 470)][side]
            corner, (dx, dy) = (
                self.near(Point(x, y), 20),
                random.choice([(34, 0), (0, 32), (25, 25)][: 1 if side == 2 else 3]),
            )
            for n in range(random.randint(2, 4)):
                at = Point(corner.x + dx * n * (1 if side else -1), corner.y + dy * n)
                yield self.near(at, 3), 11, frozenset({troop})

    def play_on(self):
        table, random, figures = self.table, self.random, self.acting()
        if self.state.play.side is None:
            table.do(Begin(random.choice([None, 0, 1])))
        elif not figures or self.chance(0.25):
            table.do(yazan_turn.EndTurn())
        elif self.chance(0.2):
            self.try_anything(figures)
        elif self.chance(0.05) and not table.camera:
            at = self.near(Point(450, random.choice([20, 20, 250])), 10)
            table.do(actions.Add(figures[0].side, (at, Point(at.x + 30, at.y)), frozenset({"infantry"})))
        elif self.chance(0.05):
            table.do(SoundCharge(random.choice(figures).id))
        elif self.chance(0.6):
            self.march(random.choice(figures))
        else:
            leaders = {table.rules.combat.unit(self.state, figure): figure for figure in figures}
            choices = [each for each in map(self.attacks, leaders.values()) if each and self.chance(0.8)]
            attacks = [random.choice([a for a in each if a.kind != "charge"] * 3 + each) for each in choices]
            table.do(actions.Resolve(tuple(attacks)) if attacks else yazan_turn.EndTurn())

    def tidy(self):
        """Now and then they take off another of a lone casualty's unit."""
        table, state = self.table, self.state
        fallen = [figure for figure in state.figures.values() if figure.down and figure.id in table.toys]
        if table.last and len(fallen) == 1 and table.untidy() == fallen and self.chance(0.3):
            unit, (casualty,) = partial(table.rules.combat.unit, state), fallen
            if others := [f for f in state.army(casualty.side) if unit(f) == unit(casualty)]:
                table.lift_instead(self.random.choice(others).id, casualty.id)
        table.tidy()

    def march(self, figure):
        (troop,) = figure.tags
        limit = {"gun": 2, "infantry": 4, "cavalry": 12}[troop]
        to = self.approach(
            figure, [limit, limit, limit, limit, limit + 1, 2 * limit], [0.1, 0.1, 0.1, 0.25, 6]
        )
        if not self.table.camera and self.chance(0.7):
            self.table.do(March(figure.id, to))
        else:
            self.move(figure, to)
