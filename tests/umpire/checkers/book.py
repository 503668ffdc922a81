"""What the three games have in common: the figures, the dice, and holding the record against the book."""

import math
from dataclasses import dataclass

from tests.umpire.checkers.measure import inches

# Events that settle something by dice. Each must be one that the umpire expected.
EXCHANGES = {"Shot", "Fought", "SteppedOver", "Duelled", "FellShort", "Bombarded", "Exchanged"}
SAME_PLACE_MM = 0.2
KNOCK = 0.5


class Disagreement(AssertionError):
    def __init__(self, check, text):
        super().__init__(f"{check}: {text}")
        self.check, self.step = check, None


class Foul(Exception):
    """The rules forbid the action. Its text is the kind of check."""


@dataclass
class Figure:
    id: int
    side: int
    at: list
    radius: float
    tags: list
    down: bool = False
    placed: bool = True
    head: list | None = None
    start: list | None = None  # of a move that can still be changed

    @property
    def moved(self):
        return inches(math.dist(self.start or self.at, self.at))


class Book:
    """A game has a method `do_<name>` for each of its actions."""

    def __init__(self, record):
        self.teams, self.options = record["teams"], record["options"]
        self.size, self.terrain = record["size"], record["terrain"]
        self.figures = {figure["id"]: Figure(**figure) for figure in record["figures"]}
        self.overran, self.logged = set(), set()

    def judge(self, step, checks):
        """Makes the step in the book. False if it was rightly refused, and then the book is spoilt."""
        self.step, self.checks, self.refused = step, checks, step.get("refused", False)
        self.events = list(step.get("events", ()))
        self.logged |= {n for event in self.events if event["event"] == "Overran" for n in event["figures"]}
        try:
            getattr(self, f"do_{step['do']}")(step)
        except Foul as foul:
            if not self.refused:
                raise Disagreement(str(foul), "the game allowed what the rules forbid") from None
            checks[f"refused: {foul}"] += 1
            return False
        self.allowed()
        self.agree("exchanges", [event["event"] for event in self.events if event["event"] in EXCHANGES], [])
        self.real_dice(step)
        self.review()
        del self.step, self.checks, self.events
        return True

    def review(self):
        """After every step."""

    def compare(self, step, checks):
        after = step["after"]
        self.checks = checks
        self.agree("casualties", after["down"], [n for n, f in self.figures.items() if f.down])
        self.agree("reserves", after["reserve"], [n for n, f in self.figures.items() if not f.placed])
        for figure in self.standing() + self.bodies():
            self.same_place("place", figure, after["at"][str(figure.id)], figure.at)
        del self.checks

    # Checks

    def agree(self, check, theirs, ours):
        self.agree_on_any(check, theirs, [ours])

    def agree_on_any(self, check, theirs, ours):
        """For what the texts leave open."""
        if theirs not in ours:
            raise Disagreement(check, f"the game has {theirs}, and the umpire {' or '.join(map(str, ours))}")
        self.checks[check] += 1

    def same_place(self, check, figure, theirs, ours, mm=SAME_PLACE_MM):
        self.agree(check, (figure.id, ours if math.dist(theirs, ours) <= mm else theirs), (figure.id, ours))

    def rule(self, check, obeyed):
        if not obeyed:
            raise Foul(check)
        self.checks[check] += 1

    def allowed(self):
        """Every rule has been looked at, and none forbids the action."""
        if self.refused:
            raise Disagreement("refusal", "the game refused what the rules allow")

    def within(self, length, limit):
        return round(length - self.options["tolerance"], 2) <= round(limit, 2)

    def in_turn(self, attacks, permit):
        """Those of the attacks that are still legal when their turn comes. The first must be."""
        for number, attack in enumerate(attacks):
            pair = self.figures[attack["attacker"]], self.figures[attack["target"]]
            try:
                permit(attack["kind"], *pair)
            except Foul as foul:
                if not number:
                    raise
                if self.comes_next(*pair):
                    what = "the {kind} by {attacker} at {target}".format(**attack)
                    raise Disagreement(str(foul), f"{what} should have been called off") from None
                self.checks["called off"] += 1
                continue
            self.allowed()
            self.checks["rolled together"] += number > 0
            yield attack["kind"], *pair

    def next_exchange(self):
        return next((event for event in self.events if event["event"] in EXCHANGES), None)

    def comes_next(self, *figures):
        return bool(event := self.next_exchange()) and self.is_about(event, *figures)

    def is_about(self, event, *figures):
        return event["figures"][: len(figures)] == [figure.id for figure in figures]

    def event(self, name, *figures):
        """The next exchange, which must be this one."""
        self.allowed()
        found = next((e for e in self.events if e["event"] in {name, *EXCHANGES}), None)
        if not (found and found["event"] == name and self.is_about(found, *figures)):
            told = found and (found["event"], found["figures"])
            raise Disagreement(
                "exchanges", f"the game has {told}, and the umpire {name, [f.id for f in figures]}"
            )
        self.events.remove(found)
        return {**found, "rolls": list(found["rolls"])}

    # Dice

    def roll(self, event, side, number, sides=6, needs=None):
        """The event's next roll: its total, or with `needs` its hits. With no dice there is no roll."""
        if not number:
            return 0
        roll = event["rolls"].pop(0) if event["rolls"] else {"number": 0}
        self.agree("dice pool", roll["number"], number)
        self.agree("whose dice", (roll["side"], roll["sides"]), (side, sides))
        self.agree("number needed" if needs else "total", roll["needs"], needs)
        if faces := roll["faces"]:  # there are none if the players gave only the result
            self.agree("dice pool", sum(1 <= face <= sides for face in faces), number)
            self.agree("reading", roll["value"], sum(f >= needs for f in faces) if needs else sum(faces))
        return roll["value"]

    def no_more_rolls(self, event):
        self.agree("dice pool", sum(roll["number"] for roll in event["rolls"]), 0)

    def roll_off(self, event, sides):
        """The sides from the highest d6 to the lowest, with ties rolled again, and what each rolled first."""
        faces = {side: self.roll(event, side, 1) for side in sides}
        order = []
        for face in range(6, 0, -1):
            tied = [side for side in sides if faces[side] == face]
            order += self.roll_off(event, tied)[0] if len(tied) > 1 else tied
        return order, faces

    def real_dice(self, step):
        """Every die that was thrown is in the result or named as unused, and no other is."""
        if step.get("thrown"):
            rolls = [roll for event in step["events"] for roll in event["rolls"] if roll["real"]]
            used = [face for roll in rolls for face in roll["faces"]]
            unused = [face for event in step["events"] for face in event.get("unused", ())]
            self.agree("real dice", sorted(used + unused), sorted(step["thrown"]))
            self.checks["unused dice"] += bool(unused)

    def check_overruns(self):
        """At the end of a side's moving, each move that was left too long must be in the log."""
        self.agree("overruns", self.logged, self.overran)
        self.checks["left too long"] += len(self.logged)
        self.logged, self.overran = set(), set()

    # The figures

    def standing(self, side=None):
        return [f for f in self.figures.values() if f.placed and not f.down and side in (None, f.side)]

    def foes(self, a, b):
        return self.teams[a.side] != self.teams[b.side]

    def enemies(self, figure):
        return [other for other in self.standing() if self.foes(figure, other)]

    def bodies(self):
        return [figure for figure in self.figures.values() if figure.placed and figure.down]

    def fell(self, figure):
        figure.down, figure.start = True, None
        self.checks["casualty"] += 1

    def carry(self, figure, to):
        figure.start, figure.at = figure.start or figure.at, to

    def is_knock(self, figure, to):
        """Of a toy that was seen to end next to where it began."""
        return self.step.get("seen") and inches(math.dist(figure.start or figure.at, to)) <= KNOCK

    def close_moves(self):
        for figure in self.figures.values():
            figure.start = None

    def claimed_place(self, figure):
        return self.step["after"]["at"][str(figure.id)]

    # Actions of every game

    def do_orders(self, step):
        for move in step["moves"]:
            self.do_move(move)
            self.checks["computer's move"] += 1

    def do_correct(self, step):
        for figure in map(self.figures.get, step["figures"]):
            figure.at = step["at"] or figure.at
            if step["down"]:
                self.fell(figure)
            elif step["down"] is not None:
                figure.down, figure.head = False, None
            self.checks["correction"] += 1

    def do_look(self, step):
        """The players have done all that they were asked to, so the toys must be as the book has them."""
        for figure in (figure for figure in self.figures.values() if figure.placed):
            toy = step["toys"].get(str(figure.id))
            self.agree("toy's pose", (figure.id, not toy or bool(toy["head"])), (figure.id, figure.down))
            if toy:
                self.same_place("toy's place", figure, toy["at"], figure.at)
                figure.head = toy["head"]
                self.agree(
                    "body", (figure.id, step["after"]["heads"].get(str(figure.id))), (figure.id, figure.head)
                )
