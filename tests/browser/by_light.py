"""Someone at the table who knows only what is lit on it, and an umpire who knows everything."""

import json
import math
import re
import time
from collections import Counter
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, Polygon, contains_xy

from assistant.geometry import Point
from assistant.language import english
from assistant.practice.table import footprint
from assistant.presentation import toys as asked
from assistant.table import Status
from tests.arms import Arm
from tests.browser.closed_loop import PATIENCE_S
from tests.tools import until

SHAPES = """[...document.querySelectorAll("#light [data-kind]")].map(
    (each) => [each.dataset.kind, each.dataset.side ?? null, each.getAttribute("d") ?? "", each.textContent]
)"""
ON_IT_MM = 12  # a mark whose middle is this near a base is that toy's
STANDING_MM, LYING_MM = 6, 20  # how far out the game may have a toy
STRIDE_MM, CLEAR_MM = 60, 6


class Shape(NamedTuple):
    kind: str
    side: int | None
    lines: list  # on the ground
    text: str

    @property
    def points(self):
        return np.vstack(self.lines)

    @property
    def whole(self):
        return len(self.lines) == 1 and (self.lines[0][0] == self.lines[0][-1]).all()

    @property
    def middle(self):
        return Point(*((self.points.min(axis=0) + self.points.max(axis=0)) / 2).tolist())


class Lit:
    """What is on the table just now."""

    def __init__(self, loop):
        self.shapes = []
        for kind, side, path, text in loop.screen.evaluate(SHAPES):
            lines = (np.float64(re.findall(r"-?[\d.]+", line)).reshape(-1, 2) for line in path.split("M")[1:])
            on_ground = [loop.rig.ground(line - 0.5) for line in lines]  # a page counts from pixels' corners
            self.shapes.append(Shape(kind, side and int(side), on_ground, text))

    def __getitem__(self, kind):
        return [shape for shape in self.shapes if shape.kind == kind]

    def round(self, at, kind):
        near = (shape for shape in self[kind] if shape.whole and math.dist(shape.middle, at) < ON_IT_MM)
        return next(near, None)

    @property
    def arrows(self):
        """The tail, the middle of the barbs and the tip of each. The trail behind a move has no head."""
        found = []
        for trail in self["trail"]:
            head = trail.lines[-1]
            barbs = (head[0] + head[-1]) / 2
            tip = max(head, key=lambda point, barbs=barbs: math.dist(point, barbs))
            if math.dist(tip, barbs) > 0.65 * math.dist(head[0], head[-1]):
                found.append((trail.lines[0][0], barbs, tip))
        return found

    @property
    def turn(self):
        return {shape.side for shape in self["turn"]}

    @property
    def prompt(self):
        return " ".join(shape.text for shape in self["prompt"])


class Hand:
    """It reaches in from the nearer side, and notes all that it does."""

    def __init__(self, loop):
        self.loop, self.rig = loop, loop.rig
        self.carried, self.tipped, self.lifted = Counter(), Counter(), Counter()
        self.places = [[toy.at] for toy in self.rig.toys]

    def lift(self, index):
        self._reach(self.rig.toys[index].at)
        self.rig.lift(index)
        self.lifted[index] += 1
        self._leave()

    def put(self, index, at):
        """It may be carried straight there, with no `lift`."""
        if index not in self.rig.lifted:
            self._reach(self.rig.toys[index].at)
            self.rig.lift(index)
            self.lifted[index] += 1
        self._reach(at)
        self.places[index].append(at)
        self.carried[index] += 1
        self.rig.move(index, at)
        self._leave()

    def tip(self, index):
        toy = self.rig.toys[index]
        ways = (replace(toy, fallen=True, facing=(toy.facing + turn) % 360) for turn in range(0, 360, 15))
        self._reach(toy.at)
        self.tipped[index] += 1
        self.rig.tip(index, max(ways, key=lambda way: min(self.room(index, way), 25)).facing)
        self._leave()

    def room(self, index, toy):
        """Between a toy, if it were like this, and the others. It is negative as far as they overlap."""
        own, others = footprint(toy), (footprint(other) for n, other in self.on_table().items() if n != index)
        return min(own.spine.distance(other.spine) - own.radius - other.radius for other in others)

    def on_table(self):
        return {n: toy for n, toy in enumerate(self.rig.toys) if n not in self.rig.lifted}

    def _reach(self, at):
        self.rig.arm, self.rig.hand = Arm(edge="top" if at[1] < 0 else "bottom"), at
        self.loop.wait_frames(4)

    def _leave(self):
        self.loop.wait_frames(2)
        self.rig.hand = None


def _misfit(arrow, start, end):
    """How badly an arrow stands for the way between two places."""
    (tail, barbs, tip), way = arrow, LineString([start, end])
    aside = way.distance(shapely.Point(tip)) + way.distance(shapely.Point(barbs))
    return aside + (math.dist(start, tail) + math.dist(tip, end)) / 4


class Player:
    """It has the toys of one colour, and the clicker. It is never shown the game."""

    def __init__(self, loop, colour, casualties_stay):
        self.loop, self.hand, self.colour, self.casualties_stay = loop, Hand(loop), colour, casualties_stay
        self.obeyed = Counter()  # by the kind of mark
        self._moved = set()  # since the light last asked for anything but its moves

    def act(self, lit):
        """Does one thing. Says whether that was to press the clicker."""
        toys = self.hand.on_table()
        if lit.arrows:
            errands = product(toys, (ghost.middle for ghost in lit["ghost"]))
            self.hand.put(*min(errands, key=lambda way: _misfit(lit.arrows[0], toys[way[0]].at, way[1])))
            self.obeyed["ghost"] += 1
            return False
        for index in (n for n, toy in toys.items() if lit.round(toy.at, "burst")):
            (self.hand.tip if self.casualties_stay else self.hand.lift)(index)
            self.obeyed["burst"] += 1
            return False
        own = {
            n: ring
            for n, toy in toys.items()
            if toy.colour == self.colour and (ring := lit.round(toy.at, "ring"))
        }
        if re.search("moves|'s turn", lit.prompt) and any(lit.turn == {ring.side} for ring in own.values()):
            for index in sorted(own.keys() - self._moved):
                self._moved.add(index)
                if self._advance(index):
                    return False
        else:
            self._moved.clear()
        self.loop.screen.click()
        return True

    def _advance(self, index):
        """Towards the nearest enemy, as far as the light allows once the toy is in the air."""
        toys = self.hand.on_table()
        toy, foes = toys[index], [t.at for t in toys.values() if t.colour != self.colour and not t.fallen]
        foe = min(foes, key=lambda at: math.dist(at, toy.at), default=toy.at)
        if math.dist(foe, toy.at) < STRIDE_MM * (1 if self.casualties_stay else 2.5):
            return False  # it can fight, or fire, from here
        self.hand.lift(index)
        reach = until(lambda: Lit(self.loop)["reach"], PATIENCE_S)
        limit = Polygon(np.vstack([shape.points for shape in reach])).convex_hull.buffer(-2 * CLEAR_MM)
        spots = (toy.at.towards(foe, mm) for mm in range(round(math.dist(foe, toy.at)) - 38, 0, -4))
        free = (at for at in spots if self.hand.room(index, replace(toy, at=at)) > CLEAR_MM)
        self.hand.put(index, next((at for at in free if contains_xy(limit, *at)), toy.at))
        self.obeyed["reach"] += 1
        return True


class Umpire:
    """It sets the game against the rig's truth. Make it once every toy has been found."""

    def __init__(self, loop, room, hand):
        self.loop, self.rig, self.room, self.hand = loop, loop.rig, room, hand
        now, places = room.session.now, [loop.rig.place(toy.at) for toy in loop.rig.toys]
        self.indices = {
            n: min(range(len(places)), key=lambda index: math.dist(places[index], toy.look.at))
            for n, toy in now.situation.toys.items()
        }
        assert sorted(self.indices.values()) == list(range(len(places)))
        self._first_row, self._questions = len(now.rows), []
        room.session.subscribe(self._note)

    def _note(self, commit):
        queries = commit.after.queries
        self._questions += [*queries.newcomers, *queries.unsure]

    def wait(self):
        """Until the table has been read, and the light shows the game as it then is. Gives what is lit."""
        deadline = time.monotonic() + PATIENCE_S
        while differences := self._unread() or self._unlit(lit := Lit(self.loop)):
            assert time.monotonic() < deadline, differences
            time.sleep(0.05)
        return lit

    def _unread(self):
        situation, found = self.room.session.now.situation, []
        if self.room.live.status is not Status.SETTLED:
            return [f"the table is {self.room.live.status}"]
        for n, index in self.indices.items():
            toy, real = situation.toys[n], self.rig.toys[index]
            away = math.dist(toy.look.at, self.rig.place(real.at))
            if index in self.rig.lifted:
                found += [f"toy {index} has been taken off"] * (not toy.unseen)
            elif toy.unseen or toy.lying != real.fallen or away > (LYING_MM if real.fallen else STANDING_MM):
                found.append(f"toy {index} is {real}, and the game has {toy}, {away:.0f} mm away")
        return found

    def _unlit(self, lit):
        now = self.room.session.now
        guide, figures = now.game.guide(now.situation), now.state.figures
        at = {n: self.rig.toys[index].at for n, index in self.indices.items()}
        carried, bursts = asked.to_carry(guide), asked.to_tip(guide)
        rings = [n for n in at if figures[n].active and n not in carried and not now.state.ending]
        found = [f"no ring on figure {n}" for n in rings if not lit.round(at[n], "ring")]
        found += [f"no burst on figure {n}" for n in bursts if not lit.round(at[n], "burst")]
        found += ["a burst too many"] * (len(lit["burst"]) > len(bursts))
        ghosts = [self.rig.place(ghost.middle) for ghost in lit["ghost"] if ghost.whole]
        for n in carried:
            found += [f"no ghost of {n}"] * all(math.dist(figures[n].at, g) > STANDING_MM for g in ghosts)
        found += [f"{len(lit.arrows)} arrows for {carried}"] * (len(lit.arrows) != len(carried))
        found += ["victory is wrongly lit, or unlit"] * (bool(lit["victory"]) != bool(now.state.ending))
        if now.state.in_play and not (carried or bursts):
            headline, acting = english(guide.prompt().headline), set(now.game.rules.turns.acting(now.state))
            found += [f"the turn of {lit.turn} for {acting}"] * (lit.turn != acting)
            found += [f"{lit.prompt!r} for {headline!r}"] * (headline not in lit.prompt)
        return found

    def falsehoods(self):
        """Whatever the game has seen or asked about that no hand did."""
        now, hand, facts = self.room.session.now, self.hand, Counter()
        found = [f"asked about {question}" for question in set(self._questions)]
        found += [f"figure {n} is false" for n in now.state.figures.keys() - self.indices.keys()]
        for row in (row for row in now.rows[self._first_row :] if row.name == "observe"):
            for fact in json.loads(row.action)["facts"]:
                index, what = self.indices.get(fact["figure"]), fact["what"]
                facts[index, what] += 1
                if index is not None and what in ("moved", "shifted"):
                    at = fact.get("to") or fact["at"]
                    away = min(math.dist(at, self.rig.place(spot)) for spot in hand.places[index])
                    if away > (LYING_MM if hand.tipped[index] else STANDING_MM):
                        found.append(f"toy {index} was never within {away:.0f} mm of {fact}")
        most = {"moved": hand.carried, "tipped": hand.tipped, "vanished": hand.lifted}
        most |= {what: Counter() for what in ("placed", "stood_up", "retired", "lost_instead", "asked_back")}
        return found + [
            f"toy {index}: {what} {count} times"
            for (index, what), count in facts.items()
            if what in most and count > most[what][index]
        ]
