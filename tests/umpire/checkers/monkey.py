"""The Monkey's Rules."""

import math
from collections import Counter

import shapely

from tests.umpire.checkers.book import Book, Figure
from tests.umpire.checkers.measure import INCH, gap, gap_mm, inches, inside, spine, towards, way_round

TOUCHING = 0.5
SLACK_MM = 3  # in a way round, since each of us draws curves with straight lines
MOUNTS = {"mounted", "fierce-mount"}


def flies(figure):
    """A rider moves as its mount does."""
    return "winged" in figure.tags and not MOUNTS.intersection(figure.tags)


class Monkey(Book):
    def __init__(self, record):
        super().__init__(record)
        self.ends = {}  # the x of each side's short edge, which is the one that its toys waited at
        for figure in self.figures.values():
            self.ends[figure.side] = 0 if figure.at[0] < self.size[0] / 2 else self.size[0]
            figure.placed = False
        self.order, self.actions, self.turns_over = [], {}, Counter()
        self.spent, self.strides, self.arrived, self.stuck = Counter(), Counter(), set(), set()
        self.placing = set()  # those whose placing can still be changed
        self.dazed, self.barred = {}, {}  # until so many of its side's turns are over

    # What a figure has

    def hand(self, figure):
        return self.options[f"hand_{figure.side + 1}"] or self.options["hand"]

    def stride(self, figure):
        fast = {"four-footed", "winged", *MOUNTS}.intersection(figure.tags)
        return self.hand(figure) * (2 if fast and "catapult" not in figure.tags else 1)

    def dice(self, figure, defending=False):
        tags = set(figure.tags)
        if "catapult" in tags or (defending and self.suffers(self.dazed, figure)):
            return 1
        wings = "winged" in tags and self.options["wings"] == "extra"
        weapon = bool(tags & {"armed", "missile"})
        mount = 2 if "fierce-mount" in tags else "mounted" in tags
        return 1 + wings + weapon + ("magical" in tags) + (defending and "armoured" in tags) + mount

    def suffers(self, penalty, figure):
        return self.turns_over[figure.side] < penalty.get(figure.id, 0)

    def fell(self, figure):
        super().fell(figure)
        self.dazed.pop(figure.id, None)
        self.barred.pop(figure.id, None)
        self.stuck.discard(figure.id)

    # Turns and actions

    def do_roll_round(self, step):
        self.rule("turn order", not self.order)
        event = self.event("RoundBegan")
        sides = sorted({figure.side for figure in self.figures.values()})
        self.order, self.actions = self.roll_off(event, sides)
        self.no_more_rolls(event)

    def do_end_turn(self, step):
        self.rule("turn order", self.order)
        self.turns_over[self.order.pop(0)] += 1
        self.close_moves()
        self.spent, self.arrived, self.stuck = Counter(), set(), set()

    def close_moves(self):
        super().close_moves()
        self.strides, self.placing = Counter(), set()

    def review(self):
        if self.order:
            self.agree("actions left", self.step["after"]["actions"], self.actions[self.order[0]])

    def afford(self, figure, cost):
        self.rule("turn order", self.order[:1] == [figure.side])
        self.rule("fallen attacker", not figure.down)
        self.rule("dazed", not self.suffers(self.dazed, figure))
        self.rule("stuck", figure.id not in self.stuck)
        most = 1 if "catapult" in figure.tags else 2
        if figure.id in self.arrived:
            most = 1 if self.options["after_placing"] == "nothing" else 2
        self.rule("figure's actions", self.spent[figure.id] + cost <= most)
        self.rule("side's actions", cost <= self.actions[figure.side])

    def spend(self, figure, cost):
        self.afford(figure, cost)
        self.spent[figure.id] += cost
        self.actions[figure.side] -= cost

    # Moving

    def route(self, figure, start, end, target=None):
        """The least and the most that the way round can be: for a point, and for the whole base."""
        if flies(figure):
            return (math.dist(start, end),) * 2
        others = [f for f in (*self.enemies(figure), *self.bodies()) if f is not target and f is not figure]
        shapes = [spine(f).buffer(f.radius, quad_segs=2) for f in others]
        shapes += [shapely.Polygon(piece["outline"]) for piece in self.terrain]
        ends = shapely.MultiPoint([start, end])
        narrow = [shape for shape in shapes if shape.distance(ends) > SLACK_MM]  # it may step off, or on
        wide = [shape.buffer(figure.radius + 1, join_style="mitre") for shape in shapes]
        return way_round(start, end, narrow), way_round(start, end, wide)

    def do_move(self, step):
        figure, to = self.figures[step["figure"]], step["to"]
        waits = self.options["after_placing"] == "nothing" or not self.actions.get(figure.side)
        if not figure.placed or (waits and figure.id in self.placing and not self.strides[figure.id]):
            self.place(figure, to)
            return
        self.keep_out(figure, to)
        if self.is_knock(figure, to):
            paid = self.strides.pop(figure.id, 0)
            self.spent[figure.id] -= paid
            self.actions[figure.side] += paid
            self.carry(figure, to)
            self.checks["knock"] += 1
            return
        self.carry(figure, to)
        bounds = self.route(figure, figure.start, to)
        least, most = (self.strides_for(figure, mm) - self.strides[figure.id] for mm in bounds)
        cost = most if self.refused else least
        if least != most and not self.refused:
            cost = self.actions[figure.side] - self.step["after"]["actions"]
            self.agree_on_any("detour", cost, range(least, most + 1))
        self.rule("move allowance", self.strides[figure.id] + cost <= 2)
        self.spend(figure, cost)
        self.strides[figure.id] += cost
        self.checks["double move"] += self.strides[figure.id] == 2
        self.checks["way round"] += bounds[0] > math.dist(figure.start, to) + 1

    def strides_for(self, figure, mm):
        if not inches(mm):
            return 0
        return next((n for n in (1, 2) if self.within(inches(mm), n * self.stride(figure))), 3)

    def keep_out(self, figure, to):
        blocked = any(piece["kind"] == "obstacle" and inside(to, piece["outline"]) for piece in self.terrain)
        self.rule("obstacle", flies(figure) or not blocked)

    def place(self, figure, to):
        self.spend(figure, int(not figure.placed))
        depth = inches(abs(to[0] - self.ends[figure.side]) - figure.radius)
        self.rule("placing", self.within(depth, 2 * self.hand(figure)))
        self.keep_out(figure, to)
        figure.at, figure.placed = to, True
        self.arrived.add(figure.id)
        self.placing.add(figure.id)

    # Fighting

    def permit(self, kind, attacker, target):
        tags, distance = set(attacker.tags), gap(attacker, target)
        self.afford(attacker, 1)
        self.rule("in reserve", attacker.placed and target.placed)
        self.rule("weapon", "catapult" not in tags)
        if kind == "revive":
            self.rule("target", target.down)
            self.rule("weapon", tags & {"magical", "medical"})
            near = TOUCHING if self.options["revival_range"] == "touching" else self.stride(attacker)
            self.rule("range", self.within(distance, near))
            return
        self.rule("target", target in self.enemies(attacker))
        if kind == "charge":
            self.rule("already touching", not self.within(distance, TOUCHING))
            if not self.comes_next(attacker, target):
                self.rule("hemmed in", self.run_up(attacker, target)[1] < math.inf)
        elif kind == "fight":
            self.rule("range", self.within(distance, TOUCHING))
        else:
            self.rule("weapon", ("missile" if kind == "shoot" else "magical") in tags)
            self.rule("barred", kind == "spell" or not self.suffers(self.barred, attacker))
            self.rule("range", self.within(distance, self.stride(attacker)))

    def do_resolve(self, step):
        for kind, attacker, target in self.in_turn(step["attacks"], self.permit):
            self.spend(attacker, 1)
            self.close_moves()
            self.checks[kind] += 1
            if kind != "charge" or self.run(attacker, target):
                self.duel(kind, attacker, target)

    def run_up(self, charger, target):
        bases = charger.radius + target.radius
        return [mm - bases for mm in self.route(charger, charger.at, target.at, target)]

    def run(self, charger, target):
        """Whether the charge gets there. The game chooses the very spot, and the umpire measures to it."""
        start, limit, (least, most) = charger.at, self.stride(charger), self.run_up(charger, target)
        claim = self.next_exchange() or {}
        arrives, run = claim.get("event") == "Duelled", claim.get("inches", -1)
        in_the_open = math.isclose(most, gap_mm(charger, target))
        slack = 0 if in_the_open else SLACK_MM
        self.agree("distance", run, min(max(run, inches(least - slack)), inches(most + slack)))
        self.agree("charge's reach", arrives, self.within(run, limit))
        charger.at = self.claimed_place(charger)
        self.agree("move allowance", self.within(inches(math.dist(start, charger.at)), limit), True)
        if arrives:
            self.agree("contact", gap(charger, target) <= TOUCHING, True)
            return True
        self.event("FellShort", charger, target)
        if in_the_open:
            self.same_place("fell short", charger, charger.at, towards(start, target.at, limit * INCH), 1)
        self.stuck.add(charger.id)
        return False

    def duel(self, kind, attacker, target):
        event = self.event("Duelled", attacker, target)
        attack, defence = self.dice(attacker) + (kind == "charge"), self.dice(target, defending=True)
        revival = self.options["revival"] if kind == "revive" else None
        while True:
            blow = self.roll(event, attacker.side, attack)
            defender = target.side
            if revival and event["rolls"]:  # any other player may resist it
                defender = event["rolls"][0]["side"]
                self.agree("whose dice", defender == attacker.side, False)
            parry = self.roll(event, defender, defence * (2 if revival == "dice" else 1))
            parry *= 2 if revival == "total" else 1
            if blow != parry or self.options["ties"] == "nobody":
                break
        self.no_more_rolls(event)
        self.checks["dazed defender"] += self.suffers(self.dazed, target)
        if blow > parry and revival:
            target.down, target.head = False, None
            self.checks["revived"] += 1
        elif blow > parry:
            self.fell(target)
        elif blow < parry and kind == "shoot":
            self.barred[attacker.id] = self.turns_over[attacker.side] + 3  # this turn, and two more
        elif blow < parry and kind == "spell":
            self.dazed[attacker.id] = self.turns_over[attacker.side] + 2
        elif blow < parry and not revival and not self.suffers(self.dazed, target):
            self.fell(attacker)

    def do_fire(self, step):
        catapult, (x, y) = self.figures[step["catapult"]], step["at"]
        self.spend(catapult, 1)
        self.rule("weapon", catapult.placed and "catapult" in catapult.tags)
        self.close_moves()
        event, quarter = self.event("Bombarded", catapult), self.hand(catapult) / 4
        if self.roll(event, catapult.side, 1) < 5:
            drift = self.roll(event, catapult.side, 1) * quarter * INCH
            angle = math.radians(30 * self.roll(event, None, 1, 12))  # the hour on a clock's face
            x, y = x + drift * math.sin(angle), y - drift * math.cos(angle)
        self.no_more_rolls(event)
        self.checks["catapult"] += 1
        stone = Figure(0, 0, [x, y], 0, [])
        for figure in self.standing():
            if self.within(gap(stone, figure), quarter):
                self.fell(figure)
