"""Playing through a real session, and writing down what happens as plain data for the umpire."""

import math
from collections import Counter
from dataclasses import fields, is_dataclass, replace
from types import SimpleNamespace

from assistant.game import commands
from assistant.game.controls import Controls
from assistant.game.cues import alerts_and_ghosts
from assistant.game.positions import Refused
from assistant.game.sync.follower import Sight
from assistant.geometry import Point
from assistant.presentation.overview import overview
from assistant.rules.core import actions
from assistant.situation import AddToys
from assistant.table import Colour, Pose, Sighting, Snapshot, Tracked
from tests.game.playing import journal, press

TOY_HEIGHT_MM = 35
# A toy that is this near its figure is not asked for.
NEAR_ENOUGH_MM = 10


def plain(value):
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, frozenset):
        return sorted(value)
    return [plain(each) for each in value] if isinstance(value, tuple | list) else value


def plain_roll(request, throw):
    roll = request.roll
    asked = {"side": request.side, "number": roll.number, "sides": roll.sides, "needs": roll.hit_on}
    return asked | {"faces": list(throw.faces), "value": throw.value, "real": throw.source != "app"}


def plain_event(told):
    event = told.event
    terms = getattr(event, "terms", event)
    length = getattr(terms, "distance", None) or getattr(terms, "run", None)
    return {
        "event": type(event).__name__,
        "figures": list(event.figures),
        "rolls": [plain_roll(*rolled) for rolled in told.dice],
        **({"kind": event.kind} if hasattr(event, "kind") else {}),
        **({"unused": list(event.faces)} if hasattr(event, "faces") else {}),
        **({"inches": length.inches} if length else {}),
    }


class Recorder:
    """`armies` is a side, a place, a radius and tags for each figure.

    `hand(pool)` throws real dice: their faces or else their result, and whether to take them back.
    """

    def __init__(self, session, game, sides, options, size, terrain, armies, hand, camera=False):
        self.session, self.hand, self.toys, self.camera = session, hand, {}, camera
        self.area = (Point(0, 0), Point(size[0], 0), Point(*size), Point(0, size[1]))
        self.controls = Controls(session, SimpleNamespace(catch_up=lambda: None))
        self.presses = self.undone = 0  # that can be undone, and redone
        self.last = None  # action, and the real dice that were thrown for it
        self.commits = []
        session.subscribe(self.commits.append)
        session.submit(commands.NewGame(game))
        journal(session).hurry()
        self.rules = session.now.game.rules
        self._set_up(sides, options, terrain, armies)
        self.record = {
            "game": game,
            "teams": [side.team for side in sides],
            "options": dict(self.state.options),
            "size": list(size),
            "terrain": [{"height": None} | plain(piece) for piece in terrain],
            "figures": [
                {"id": number, "side": side, "at": list(at), "radius": radius, "tags": sorted(tags)}
                for number, (side, at, radius, tags) in enumerate(armies, 1)
            ],
            "steps": [],
        }

    def _set_up(self, sides, options, terrain, armies):
        steps = [actions.SetSides(sides), actions.SetOptions(options), actions.SetArea(self.area)]
        steps += map(actions.AddTerrain, terrain)
        for number, (side, at, radius, tags) in enumerate(armies, 1):
            if self.camera:
                self.toys[number] = self._toy(number, side, at, radius)
                steps.append(AddToys(side, (self.toys[number],), tags))
            else:
                steps.append(actions.Add(side, (at,), tags))
                steps += [actions.Correct((number,), radius=radius)] * (radius != 11)
        for action in (*steps, actions.Start()):
            press(self.session, commands.Do, action)

    @property
    def state(self):
        return self.session.now.state

    @property
    def guide(self):
        return self.session.now.game.guide(self.session.now.situation)

    def write(self, do, **step):
        state = self.state
        figures = state.figures.values()
        after = {
            "at": {str(figure.id): list(figure.at) for figure in figures},
            "heads": {str(figure.id): list(figure.head) for figure in figures if figure.head},
            "down": [figure.id for figure in figures if figure.down],
            "reserve": [figure.id for figure in figures if not figure.placed],
        }
        if self.rules.key == "ed":
            after["trips"] = plain(state.play.trips)
            after["go"] = [state.play.step.value, list(state.play.acting)] if state.in_play else None
        if self.rules.key == "monkey":
            after["actions"] = state.play.actions.get(state.play.side)
        self.record["steps"].append({"do": do, **step, "after": after})

    # Presses

    def do(self, action):
        self.commits.clear()
        try:
            self.controls.act(action, self.session.now.revision)
        except Refused as refusal:
            if len(getattr(action, "attacks", ())) <= 1:  # the umpire needs dice to judge a second attack
                self.write(action.name, **plain(action), refused=True, why=str(refusal))
        else:
            self._finish(self.commits[0].command.action, [])  # which for the computer's go is what it chose

    def _finish(self, action, thrown):
        session = self.session
        while pool := session.now.pool:
            faces, value, take_back = self.hand(pool)
            press(session, commands.GiveDice, faces, value)
            if take_back and session.now.pool:
                press(session, commands.Undo)
            else:
                thrown += faces
        self.last, self.presses, self.undone = (action, thrown), self.presses + 1, 0
        now = session.now
        events = [plain_event(told) for told in now.positions.at(now.history.top.act).told]
        self.write(action.name, **plain(action), events=events, thrown=list(thrown))

    def amend(self, rolled, faces):
        """To the umpire, it is the same action again with other dice."""
        action, thrown = self.last
        self.record["steps"].append({"do": "undo", "after": None})
        self.presses -= 1
        press(self.session, commands.Amend, rolled.request.key, faces)
        self._finish(action, [*(Counter(thrown) - Counter(rolled.throw.faces)).elements(), *faces])

    def undo(self):
        press(self.session, commands.Undo)
        self.presses, self.undone, self.last = self.presses - 1, self.undone + 1, None
        self.write("undo")

    def redo(self):
        press(self.session, commands.Redo)
        self.presses, self.undone, self.last = self.presses + 1, self.undone - 1, None
        self.write("redo")

    # Toys

    @staticmethod
    def _toy(number, side, at, radius):
        return Sighting(at, radius, Pose.STANDING, Colour(50, 40 * side, 0), toy=f"toy{number}")

    def show(self):
        snapshot = Snapshot(tuple(Tracked(toy) for toy in self.toys.values()))
        self.session.submit(commands.See(Sight(snapshot, self.area)))

    def alerts(self):
        guide = self.guide
        return alerts_and_ghosts(guide, overview(guide), self.session.now.queries, None)[0]

    def carry(self, figure, to, stubborn=False):
        """Moves a toy, and puts it back if the game objects, unless the players are `stubborn`."""
        toy, log = self.toys[figure], self.session.now.position.log
        self.toys[figure] = replace(toy, at=to)
        self.show()
        position = self.session.now.position
        broken = position.log is not log and any(hasattr(each.event, "objection") for each in position.told)
        warned = [
            str(alert.text) for alert in self.alerts() if alert.kind == "warning" and figure in alert.figures
        ]
        left = bool(stubborn and warned and not broken)
        if refused := bool(broken or warned) and not left:
            self.toys[figure] = toy
            self.show()
        self.write("move", figure=figure, to=list(to), seen=True, refused=refused, left=left, why=warned)
        self.last = None

    def lift_instead(self, figure, spared):
        del self.toys[figure]
        self.show()
        self.write("instead", figure=figure, spared=spared, seen=True)
        self.last = None

    def tidy(self):
        """Does with the toys whatever the page asks for, and puts straight any that are a little out."""
        if not self.camera or not self.state.in_play:
            return
        self.show()
        before = None
        while self.untidy() and before != self.toys:
            before = dict(self.toys)
            asked = {
                n for alert in self.alerts() if alert.kind in ("task", "question") for n in alert.figures
            }
            for figure in self.untidy():
                toy = self.toys.get(figure.id)
                if figure.id in asked or (toy and 0 < math.dist(toy.at, figure.at) <= NEAR_ENOUGH_MM):
                    self.toys.pop(figure.id, None)
                    self.toys |= {figure.id: toy} if (toy := self.as_in_the_game(figure)) else {}
            self.show()
        toys = {str(n): {"at": list(toy.at), "head": plain(toy.head)} for n, toy in self.toys.items()}
        self.write("look", toys=toys, seen=True)

    def untidy(self):
        figures = self.state.figures.values()
        return [figure for figure in figures if self.toys.get(figure.id) != self.as_in_the_game(figure)]

    def as_in_the_game(self, figure):
        toy = self._toy(figure.id, figure.side, figure.at, figure.radius)
        if not figure.down:
            return toy
        if self.rules.combat.casualties == "leave":
            return None
        (x, y), angle = figure.at, figure.id
        head = Point(x + TOY_HEIGHT_MM * math.cos(angle), y + TOY_HEIGHT_MM * math.sin(angle))
        return replace(toy, pose=Pose.FALLEN, head=head)
