"""A game laid out in inches, with dice that the test chooses."""

from dataclasses import replace
from itertools import islice, repeat

import pytest

from assistant.game.position import FIRST_SIDES
from assistant.game.positions import Refused
from assistant.geometry import INCH, Point
from assistant.presentation import PRESENTERS
from assistant.presentation.overview import overview
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Add, AddTerrain, Correct, Move, Resolve, SetOptions, SetSides, Start
from assistant.rules.core.dice import Throw
from assistant.rules.core.engine import perform
from assistant.rules.core.objections import Refusal, RuleError
from assistant.rules.core.odds import chances
from assistant.rules.core.state import Attack, Side, Terrain
from assistant.situation import Situation

RED, BLUE, GREEN = 0, 1, 2
# Bases are an inch across, so figures 7 inches apart have a gap of 6.
RADIUS = INCH / 2


def at(x, y=0):
    return Point(x * INCH, y * INCH)


class Table:
    def __init__(self, game, teams=(0, 1), **options):
        self.game = PRESENTERS.get(game, game)
        self.rules = self.game.rules
        self.state = self.rules.new_state(FIRST_SIDES)
        names = ("Red", "Blue", "Green", "Gold")
        self.do(SetSides(tuple(Side(name, team) for name, team in zip(names, teams, strict=False))))
        self.do(SetOptions(options))

    def do(self, action, *faces, forced=False):
        """Exactly the faces given must be rolled."""
        left = list(faces)
        self.rolls = []

        def thrower(request):
            self.rolls.append(request)
            assert len(left) >= request.roll.number, f"unexpected roll: {request}"
            mine = tuple(left.pop(0) for _ in range(request.roll.number))
            return Throw(request.roll.value(mine), mine)

        act = Act(self.state, thrower, forced)
        try:
            perform(self.rules, act, action)
        except RuleError as error:
            raise Refused(self.guide.words.explain(error.objection), isinstance(error, Refusal)) from error
        assert not left, "too few dice were rolled"
        self.state = act.state
        self.events = list(map(self.guide.words.tell, act.events))

    def chances(self, action, result):
        """The chance of each `result(state)` through the real resolver."""

        def play(dice):
            act = Act(self.state, lambda request: Throw(dice(request.roll)))
            perform(self.rules, act, action)
            return result(act.state)

        return chances(play)

    def outcome(self, action, faces):
        """The state that would follow, with as many of these faces as it takes. Nothing is changed."""
        self.rolls = []

        def thrower(request):
            self.rolls.append(request)
            return Throw(request.roll.value(list(islice(faces, request.roll.number))))

        act = Act(self.state, thrower)
        perform(self.rules, act, action)
        return act.state

    def peek(self, action, faces=None):
        """The rolls that an action would ask for, if every die showed 1."""
        self.outcome(action, faces or repeat(1))
        return self.rolls

    def refuses(self, action, why):
        with pytest.raises(Refused, match=why) as refusal:
            self.do(action)
        assert refusal.value.allowable

    def add(self, side, x, y=0, tags=None, down=False):
        figure = self.state.next_id
        self.do(Add(side, (at(x, y),), tags=None if tags is None else frozenset(tags.split())))
        self.do(Correct((figure,), radius=RADIUS, down=down))
        return figure

    def terrain(self, kind, left, top, right, bottom, height_mm=None):
        outline = at(left, top), at(right, top), at(right, bottom), at(left, bottom)
        self.do(AddTerrain(Terrain(kind, outline, height_mm)))

    def start(self):
        self.do(Start())

    def move(self, figure, x, y=0, forced=False):
        self.do(Move(figure, at(x, y)), forced=forced)

    def attack(self, kind, attacker, target, *faces):
        self.do(strike(kind, (attacker, target)), *faces)

    def blur(self, figure, error_inches):
        self.state.figures[figure] = replace(self.state.figures[figure], error=error_inches * INCH)

    def down(self, *figures):
        return [self.state.figures[figure].down for figure in figures]

    def where(self, figure):
        return tuple(round(value / INCH, 2) for value in self.state.figures[figure].at)

    @property
    def play(self):
        return self.state.play

    @property
    def guide(self):
        return self.game.guide(Situation(self.state, self.game.about.units))

    @property
    def plan(self):
        return self.guide.plan

    @property
    def prompt(self):
        return overview(self.guide)

    @property
    def alerts(self):
        return " ".join(str(alert.text) for alert in self.prompt.alerts)

    def badges(self, figure):
        return [str(badge.label) for badge in self.guide.badges()[figure]]

    @property
    def told(self):
        return " ".join(str(event.text) for event in self.events)


def strike(kind, *pairs):
    return Resolve(tuple(Attack(kind, attacker, target) for attacker, target in pairs))


def worded(odds):
    return {str(label): chance for label, chance in odds}


def losses(*figures):
    return lambda state: tuple(state.figures[figure].down for figure in figures)
