"""Yazan's Simple Rules for Land Miniatures."""

import math
from collections import Counter
from dataclasses import replace
from itertools import product

from tests.umpire.checkers.book import Book, Figure
from tests.umpire.checkers.measure import gap, gap_mm, inches, inside

MOVES = {"gun": 2, "infantry": 4, "cavalry": 12}
FIRE_RANGE, TOUCHING, LINK = 6, 0.25, 1
LEVEL_MM, DRAWN_HILL_MM = 5, 25


def troop(unit):
    return unit[0].tags[0]


def between(unit, other):
    return min(gap(a, b) for a in unit for b in other)


def at_start(unit):
    return [replace(figure, at=figure.start or figure.at) for figure in unit]


def melee_needs(unit, enemy):
    if troop(unit) == "gun":
        return 3
    return 4 if troop(unit) == "cavalry" and troop(enemy) != "cavalry" else 6


class Yazan(Book):
    """A unit is known by the id of one of its first figures."""

    def __init__(self, record):
        super().__init__(record)
        self.units, self.side = {}, None
        self.enlist(list(self.figures.values()))
        self.turns_begun, self.charged = Counter(), {}  # a unit charged in that turn of its side's
        self.engaged = set()  # pairs of units
        self.newcomers = []  # reinforcements may come on one by one, and make units until play goes on
        self.knocked = set()  # figures whose last move was only that
        self.done, self.charging, self.fought = set(), set(), set()  # units, in this turn

    def enlist(self, figures):
        self.units |= {figure.id: figure.id for figure in figures}
        for a, b in product(figures, figures) if self.options["units"] == "groups" else ():
            if (a.side, a.tags) == (b.side, b.tags) and gap(a, b) <= LINK:
                old, new = self.units[a.id], self.units[b.id]
                self.units = {n: new if unit == old else unit for n, unit in self.units.items()}

    def key(self, unit):
        return self.units[unit[0].id]

    def members(self, key):
        return [figure for figure in self.standing() if self.units[figure.id] == key]

    def unit(self, figure):
        return self.members(self.units[figure.id])

    def bodies(self):
        return []  # casualties are taken off

    def is_about(self, event, *figures):
        return [self.units[n] for n in event["figures"][: len(figures)]] == [
            self.units[f.id] for f in figures
        ]

    def under(self, figure):
        return [p for p in self.terrain if p["kind"] in ("hill", "fort") and inside(figure.at, p["outline"])]

    def grounds(self, unit, only=None):
        """Where most of its figures are: how high, and whether in a fort. If it is split, any of theirs."""
        spots = []
        for figure in unit:
            under = [piece for piece in self.under(figure) if only is None or piece in only]
            height = max((piece["height"] or 0 for piece in under), default=0)
            height += DRAWN_HILL_MM * sum(piece["kind"] == "hill" and not piece["height"] for piece in under)
            spots.append((height, any(piece["kind"] == "fort" for piece in under)))
        heights, forts = (
            [each for each in set(values) if 2 * values.count(each) > len(unit)] or set(values)
            for values in zip(*spots, strict=True)
        )
        return list(product(heights, forts))

    def favoured(self, unit, enemy, charged=False):
        """Whether it is higher or in a fort: both answers, if that is open.

        Chargers have come down from any hill but the defenders' own.
        """
        pieces = [piece for figure in unit for piece in self.under(figure)]
        mostly = [piece for piece in pieces if 2 * pieces.count(piece) >= len(unit)]
        theirs = self.grounds(enemy, pieces) + self.grounds(enemy, mostly) if charged else self.grounds(enemy)
        pairs = product(self.grounds(unit), theirs)
        return {fort or height > other + LEVEL_MM for (height, fort), (other, _) in pairs}

    # Turns

    def do_begin(self, step):
        self.rule("turn order", self.side is None)
        event = self.event("BattleBegan")
        first = step["first"]
        self.begin_turn(self.roll_off(event, range(len(self.teams)))[0][0] if first is None else first)

    def do_end_turn(self, step):
        self.rule("turn order", self.side is not None)
        self.allowed()
        self.note_overruns(self.standing(self.side))
        self.check_overruns()
        while event := self.next_exchange():
            attacker, target = (self.unit(self.figures[n])[0] for n in event["figures"])
            self.permit(event["kind"], attacker, target)
            self.exchange(event["kind"], attacker, target)
        for key in self.units_that_charge():
            self.charged[key] = self.turns_begun[self.side]
            self.checks["charged nobody"] += 1
        owed = [pair for pair in self.melees() if any(self.rolls(self.members(key)) for key in pair)]
        self.agree("melees owed", [], owed)
        self.close_moves()
        self.done, self.charging, self.fought = set(), set(), set()
        self.begin_turn((self.side + 1) % len(self.teams))

    def begin_turn(self, side):
        self.side = side
        self.turns_begun[side] += 1
        self.engaged |= self.melees()

    def turns_since_charge(self, unit):
        """Halves count the other sides' turns: 0.5 is before its lost turn, 1 is that turn, and 1.5 after."""
        side = unit[0].side
        return self.turns_begun[side] - self.charged.get(self.key(unit), -9) + (side != self.side) / 2

    def defends(self, unit):
        bare = {"before": (0.5, 1), "after": (1, 1.5), "both": (0.5, 1, 1.5)}[self.options["defenceless"]]
        return self.turns_since_charge(unit) not in bare

    def rolls(self, unit):
        return self.defends(unit) and self.key(unit) not in self.fought

    def free(self, unit):
        self.rule("turn order", unit[0].side == self.side)
        self.rule("lost turn", self.turns_since_charge(unit) != 1)
        self.rule("engaged", not any(self.key(unit) in pair for pair in self.engaged))
        self.rule("one thing", self.key(unit) not in self.done)

    def review(self):
        if self.step["do"] not in ("add", "correct"):
            self.newcomers = []
        self.engaged = {pair for pair in self.engaged if all(map(self.members, pair))}

    def touching(self, unit):
        near = (e for e in self.enemies(unit[0]) if self.within(between(unit, [e]), TOUCHING))
        return {self.units[enemy.id] for enemy in near}

    def melees(self):
        """The pairs of units that the side whose turn it is has in a melee, or in contact."""
        pairs = {pair for pair in self.engaged if any(self.figures[key].side == self.side for key in pair)}
        for key in {self.units[figure.id] for figure in self.standing(self.side)}:
            if self.turns_since_charge(unit := self.members(key)):  # chargers have gone back
                pairs |= {frozenset((key, other)) for other in self.touching(unit)}
        return pairs

    # Moving

    def do_move(self, step):
        figure = self.figures[step["figure"]]
        if self.is_knock(figure, step["to"]):
            self.knocked.add(figure.id)
            self.checks["knock"] += 1
        else:
            self.knocked.discard(figure.id)
            self.free(self.unit(figure))
        self.carry(figure, step["to"])
        limit = MOVES[troop([figure])] * (1 if troop([figure]) == "gun" else 2)
        if self.step.get("seen") and not self.is_charging(self.unit(figure)):
            limit = MOVES[troop([figure])]  # a shorter overrun is warned of
        self.rule("move allowance", self.within(figure.moved, limit))

    def do_march(self, step):
        leader = self.figures[step["figure"]]
        dx, dy = (to - at for to, at in zip(step["to"], leader.at, strict=True))
        for figure in self.unit(leader):
            self.do_move({"figure": figure.id, "to": [figure.at[0] + dx, figure.at[1] + dy]})

    def do_sound_charge(self, step):
        unit = self.unit(self.figures[step["figure"]])
        self.free(unit)
        self.rule("weapon", troop(unit) != "gun")
        self.charging.add(self.key(unit))

    def is_charging(self, unit):
        """A move more than an inch too long is taken for a charge."""
        far = not self.within(max(figure.moved for figure in unit), MOVES[troop(unit)] + 1)
        return self.key(unit) not in self.done and (far or self.key(unit) in self.charging)

    def note_overruns(self, figures):
        marching = [figure for figure in figures if not self.is_charging(self.unit(figure))]
        self.overran |= {f.id for f in marching if not self.within(f.moved, MOVES[troop([f])])}

    def units_that_charge(self):
        return {self.units[f.id] for f in self.standing(self.side) if self.is_charging(self.unit(f))}

    def do_add(self, step):
        first = max(self.figures) + 1
        new = [Figure(n, step["side"], at, 11, step["tags"]) for n, at in enumerate(step["at"], first)]
        self.rule("turn order", step["side"] == self.side)
        for figure in new:
            (x, y), (wide, deep) = figure.at, self.size
            self.rule("reinforcement", inches(min(x, y, wide - x, deep - y)) <= 4)
            self.rule("reinforcement", not self.touching([figure]))
        self.figures |= {figure.id: figure for figure in new}
        self.newcomers += new
        self.enlist(self.newcomers)

    def do_instead(self, step):
        """The players took off another of the same unit."""
        lifted, spared = self.figures[step["figure"]], self.figures[step["spared"]]
        self.agree("another of the unit", self.units[lifted.id], self.units[spared.id])
        spared.down = False
        self.fell(lifted)

    # Fighting

    def permit(self, kind, attacker, target):
        unit, enemy = self.unit(attacker), self.unit(target)
        self.rule("fallen attacker", unit)
        self.rule("target", enemy and self.foes(attacker, target))
        touching = self.within(between(unit, enemy), TOUCHING)
        if kind == "melee":
            self.rule("turn order", attacker.side == self.side)
            self.rule("range", touching or {self.key(unit), self.key(enemy)} in self.engaged)
            self.rule("charging", not self.is_charging(unit))
            if self.step["do"] == "resolve":  # at the turn's end, units with no dice left are engaged too
                self.rule("one melee", self.rolls(unit) or self.rolls(enemy))
            return
        self.free(unit)
        if kind == "fire":
            moved = any(figure.moved and figure.id not in self.knocked for figure in unit)
            self.rule("weapon", troop(unit) != "cavalry")
            self.rule("one thing", not (moved or self.is_charging(unit)))
            self.rule("engaged", not self.touching(unit))
            self.rule("range", self.within(between(unit, enemy), FIRE_RANGE))
        else:
            run = between(at_start(unit), enemy)
            self.rule("weapon", troop(unit) != "gun")
            self.rule("already touching", not self.within(run, TOUCHING))
            self.rule("range", self.within(run, 2 * MOVES[troop(unit)] + TOUCHING))

    def do_resolve(self, step):
        self.rule("turn order", self.side is not None)
        for kind, attacker, target in self.in_turn(step["attacks"], self.permit):
            self.exchange(kind, attacker, target)

    def exchange(self, kind, attacker, target):
        unit, enemy = self.unit(attacker), self.unit(target)
        event = self.event("Exchanged", attacker, target)
        self.done.add(self.key(unit))
        {"fire": self.fire, "melee": self.melee, "charge": self.charge}[kind](event, unit, enemy)
        self.no_more_rolls(event)
        self.checks[kind] += 1
        self.review()

    def in_range(self, unit, enemy):
        return [figure for figure in unit if self.within(between([figure], enemy), FIRE_RANGE)]

    def fire(self, event, unit, enemy):
        self.agree("distance", event["inches"], between(unit, enemy))
        firers, targets = self.in_range(unit, enemy), self.in_range(enemy, unit)
        better = troop(unit) == "gun" and self.options["guns"] == "better"
        choices = [3 if better else 4 if favoured else 5 for favoured in self.favoured(unit, enemy)]
        needs = self.claimed(event, "needs", choices)
        self.checks[f"fire needs {needs}"] += 1
        self.checks["some out of range"] += len(firers) < len(unit) or len(targets) < len(enemy)
        self.lose(self.roll(event, unit[0].side, len(firers), needs=needs), targets, unit)

    def claimed(self, event, field, choices):
        """Of the rulings that the texts allow for the next roll, the one that the game made."""
        theirs = event["rolls"][0][field] if event["rolls"] else None
        return theirs if theirs in choices else min(choices)

    def blows(self, event, unit, enemy, favoured, times=1):
        number = self.claimed(event, "number", [(len(unit) + 2 * each) * times for each in favoured])
        self.checks["dice for ground"] += number > len(unit) * times
        return self.roll(event, unit[0].side, number, needs=melee_needs(unit, enemy))

    def melee(self, event, unit, enemy):
        self.engaged.add(frozenset((self.key(unit), self.key(enemy))))
        if self.step["do"] == "resolve":
            self.note_overruns(unit)
        for figure in unit:
            figure.start = None
        hits = []
        for own, other in ((unit, enemy), (enemy, unit)):
            hits.append(self.blows(event, own, other, self.favoured(own, other)) if self.rolls(own) else 0)
            self.checks["defenceless"] += not self.defends(own)
            self.fought.add(self.key(own))
        self.lose(hits[0], enemy, unit)
        self.lose(hits[1], unit, enemy)

    def charge(self, event, unit, enemy):
        self.charged[self.key(unit)] = self.turns_begun[self.side]
        for figure in unit:
            figure.at, figure.start = figure.start or figure.at, None
        self.checks["defenceless"] += not self.defends(enemy)
        if self.defends(enemy):
            self.lose(self.blows(event, enemy, unit, self.favoured(enemy, unit, charged=True)), unit, enemy)
        if survivors := [figure for figure in unit if not figure.down]:
            self.lose(self.blows(event, survivors, enemy, [False], times=2), enemy, unit)
        for figure in unit:
            if any(other is not figure and not gap_mm(figure, other) for other in self.figures.values()):
                figure.at = self.claimed_place(figure)  # its own place is taken

    def lose(self, hits, unit, enemy):
        """The nearest fall. Of those that are as near as each other, any may."""

        def nearness(figure):
            mm = min(gap_mm(figure, other) for other in enemy)
            return math.floor(mm * 1000 + 0.5), figure.id not in self.step["after"]["down"]

        self.checks["choice of casualty"] += 0 < hits < len(unit)
        for figure in sorted(unit, key=nearness)[:hits]:
            self.fell(figure)
