"""Ed's Plastic Warrior Skirmish Game."""

import math
from dataclasses import replace

import shapely

from tests.umpire.checkers.book import Book
from tests.umpire.checkers.measure import gap, inches, spine, towards, way_round

MOVE = 6
GRAZE_MM = 0.5  # a way that cuts a body by less may count either way
ARROWS = {6: 3, 12: 4, 18: 5, 24: 6}  # up to this far, an arrow needs this


def reach(figure):
    return 1.5 if "spear" in figure.tags else 1


class Ed(Book):
    def __init__(self, record):
        super().__init__(record)
        self.goes = []  # what is left of the turn: each is a step, and the sides that take it
        self.trips, self.attacked, self.struck, self.beset, self.parries = [], set(), set(), set(), {}

    @property
    def go(self):
        return self.goes[0] if self.goes else ("initiative", [])

    def do_initiative(self, step):
        self.rule("turn order", not self.goes)
        sides = sorted({figure.side for figure in self.standing()})
        order, _ = self.roll_off(self.event("TurnBegan"), sides)
        nearest = min(gap(figure, enemy) for figure in self.standing() for enemy in self.enemies(figure))
        self.goes = [("move", order)] if nearest >= 24 else [("move", [side]) for side in order]
        self.goes += [(kind, [side]) for kind in ("arrow", "melee") for side in order]
        self.attacked, self.beset, self.parries = set(), set(), {}

    def next_go(self):
        """The game may pass over a go, if there is nothing that could be done in it."""
        after = self.step["after"]
        while True:
            self.goes.pop(0)
            kind, sides = self.go
            if kind != "arrow":
                for figure in map(self.figures.get, self.struck):
                    self.fell(figure)
                self.struck.clear()
            if not self.goes or [kind, sides] == after["go"]:
                return
            able = [f.id for f in self.standing() if f.side in sides and self.can(kind, f)]
            self.agree("passed over", [], able if after["go"] else [])

    # Moving

    def do_move(self, step):
        figure = self.figures[step["figure"]]
        self.rule("turn order", self.go[0] == "move" and figure.side in self.go[1])
        self.carry(figure, step["to"])
        if self.step.get("left"):  # in spite of a warning
            self.agree("move allowance", False, self.within(figure.moved, MOVE))
        else:
            self.rule("move allowance", self.within(figure.moved, MOVE))

    def do_end_move(self, step):
        self.rule("turn order", self.go[0] == "move")
        self.allowed()
        self.overran |= {figure.id for figure in self.standing() if not self.within(figure.moved, MOVE)}
        self.check_overruns()
        self.trips = step["after"]["trips"]
        claimed = {(trip["mover"], trip["body"]): trip["at"] for trip in self.trips}
        for mover in (figure for figure in self.standing() if figure.start):
            for body in self.bodies():
                at = claimed.pop((mover.id, body.id), None)
                self.check_trip(mover, body, at)
        self.agree("trip", claimed, {})
        if not self.trips:
            self.end_move()

    def check_trip(self, mover, body, at):
        """The texts do not say which point over a body is the crossing, so any will do."""
        way, length = shapely.LineString([mover.start, mover.at]), math.dist(mover.start, mover.at)
        if at:
            spot = shapely.Point(at)
            over = way.distance(spot) < 0.1 and spine(body).distance(spot) <= body.radius + 0.1
            self.agree("trip", (over, self.may_trip(mover, at)), (True, True))
        elif way.distance(spine(body)) < body.radius - GRAZE_MM:
            spots = [towards(mover.start, mover.at, length * n / 100) for n in range(101)]
            over = [spot for spot in spots if spine(body).distance(shapely.Point(spot)) < body.radius]
            if over and over[0] != spots[0]:  # stepping off a body is not crossing it
                self.agree("no trip", False, all(self.may_trip(mover, spot) for spot in over))

    def may_trip(self, mover, at):
        there, rule = replace(mover, at=at), self.options["trip"]
        friends = [f for f in self.standing() if f is not mover and not self.foes(f, mover)]
        lone = not any(self.within(gap(there, friend), self.options["lone_radius"]) for friend in friends)
        threatened = any(self.within(gap(there, enemy), reach(enemy)) for enemy in self.enemies(mover))
        return threatened and (rule == "everyone" or (rule == "lone" and lone))

    def do_went_round(self, step):
        mover, body = self.figures[step["mover"]], self.figures[step["body"]]
        # A refusal may allow for the whole base, and an acceptance must at least for its middle.
        room = body.radius + (mover.radius + 1) * self.refused
        length = way_round(mover.start or mover.at, mover.at, [spine(body).buffer(room, quad_segs=4)])
        self.rule("went round", self.within(inches(length), MOVE))
        self.trips = [trip for trip in self.trips if (trip["mover"], trip["body"]) != (mover.id, body.id)]
        if not self.trips:
            self.end_move()

    def do_roll_trips(self, step):
        for trip in self.trips:
            if not (mover := self.figures[trip["mover"]]).down:
                event = self.event("SteppedOver", mover)
                if self.roll(event, mover.side, 1) >= 4:
                    mover.at = trip["at"]
                    self.fell(mover)
                    self.checks["tripped"] += 1
                self.no_more_rolls(event)
        self.trips = []
        self.end_move()

    def end_move(self):
        self.close_moves()
        self.next_go()

    # Attacking

    def can(self, kind, figure):
        if kind == "move":
            return True
        limit = reach(figure) if kind == "melee" else max(ARROWS)
        armed = figure.id not in self.attacked and (kind == "melee" or "bow" in figure.tags)
        return armed and any(self.within(gap(figure, enemy), limit) for enemy in self.enemies(figure))

    def do_resolve(self, step):
        attacks = [
            (a["kind"], self.figures[a["attacker"]], self.figures[a["target"]]) for a in step["attacks"]
        ]
        self.rule("turn order", self.go[0] in ("arrow", "melee"))
        for kind, attacker, target in attacks:  # all are declared before any is rolled
            self.rule("turn order", self.go == (kind, [attacker.side]))
            self.rule("fallen attacker", not attacker.down)
            self.rule("target", target in self.enemies(attacker))
            self.rule("one attack", attacker.id not in self.attacked)
            self.rule("weapon", kind == "melee" or "bow" in attacker.tags)
            limit = reach(attacker) if kind == "melee" else max(ARROWS)
            self.rule("range", self.within(gap(attacker, target), limit))
            self.attacked.add(attacker.id)
        self.allowed()
        for number, (kind, attacker, target) in enumerate(attacks):
            self.checks["rolled together"] += number > 0
            if target.down or target.id in self.struck:
                self.checks["called off"] += 1
                continue
            event = self.event("Shot" if kind == "arrow" else "Fought", attacker, target)
            self.agree("distance", event["inches"], gap(attacker, target))
            (self.shoot if kind == "arrow" else self.fight)(event, attacker, target)
            self.no_more_rolls(event)
        self.next_go()

    def shoot(self, event, archer, target):
        needs = next(needs for limit, needs in ARROWS.items() if self.within(gap(archer, target), limit))
        self.checks[f"arrow needs {needs}"] += 1
        if self.roll(event, archer.side, 1, needs=needs):
            if self.options["arrows"] == "simultaneous":
                self.struck.add(target.id)  # it falls when all have shot
            else:
                self.fell(target)

    def fight(self, event, attacker, target):
        reachable = self.within(gap(attacker, target), reach(target))
        at_risk = reachable and target.id not in self.beset
        self.checks["at risk" if at_risk else "not first" if reachable else "safe spear"] += 1
        if reachable or self.options["first_attacker"] == "declared":
            self.beset.add(target.id)
        while True:
            blow = self.roll(event, attacker.side, 1, 10)
            parry = self.parries.get(target.id) or self.roll(event, target.side, 1, 10)
            if blow != parry or self.options["melee_tie"] == "nobody":
                break
        if self.options["outnumbered"] == "one_roll":
            self.parries[target.id] = parry
        if blow > parry:
            self.fell(target)
        elif blow < parry and at_risk:
            self.fell(attacker)
