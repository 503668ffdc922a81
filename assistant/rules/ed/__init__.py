"""Ed's Plastic Warrior Skirmish Game."""

from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.objections import RuleError
from assistant.rules.core.options import Choice, Number
from assistant.rules.core.rules import Rules, Tag, Turns
from assistant.rules.core.state import State
from assistant.rules.ed import movement, turn
from assistant.rules.ed.attacks import COMBAT
from assistant.rules.ed.events import EdWhy
from assistant.rules.ed.movement import MOVEMENT, EndMove, RollTrips, WentRound
from assistant.rules.ed.turn import Initiative, Play

HOUSE_RULES = (
    Choice("initiative", ("roll", "choose", "rotate")),
    Choice("arrows", ("in_order", "simultaneous")),
    Choice("melee_tie", ("nobody", "reroll")),
    Choice("outnumbered", ("afresh", "one_roll")),
    Choice("first_attacker", ("declared", "reachable")),
    Choice("trip", ("lone", "everyone", "off")),
    Number("lone_radius", 1, 0, 12),
)


class EdTurns(Turns[Play]):
    actions = (Initiative, EndMove, WentRound, RollTrips)

    def new_play(self) -> Play:
        return Play()

    def start(self, act: Act[Play]) -> None:
        if len(act.state.teams_left()) < 2:
            raise RuleError(EdWhy.NO_ENEMY)

    def perform(self, act: Act[Play], action: Action) -> None:
        act.require_play()
        match action:
            case Initiative():
                turn.initiative(act, action.first)
            case EndMove():
                movement.end_move(act)
            case WentRound():
                movement.went_round(act, action)
            case RollTrips():
                movement.roll_trips(act)

    def acting(self, state: State[Play]) -> tuple[int, ...]:
        return state.play.acting

    def turn(self, state: State[Play]) -> int:
        return state.play.turn

    def review(self, act: Act[Play]) -> None:
        play, figures = act.state.play, act.state.figures
        play.trips = tuple(t for t in play.trips if {t.mover, t.body, t.enemy} <= figures.keys())
        turn.check_victory(act)


RULES = Rules("ed", 3, EdTurns(), MOVEMENT, COMBAT, HOUSE_RULES, (Tag("bow"), Tag("spear")))
