"""No rules at all: distances, range rings and move trails, for any other game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from assistant.errors import UserError
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import spoken
from assistant.rules.core.game import Game
from assistant.rules.core.odds import Odds, Question
from assistant.rules.core.options import Number, Options
from assistant.rules.core.prompt import Offer, Preview, Prompt
from assistant.rules.core.state import Attack, Figure, State

RINGS = {"ring_1": 1, "ring_2": 6, "ring_3": 12}


@dataclass
class Play:
    turn: int = 1


@dataclass(frozen=True)
class ClearTrails(Action):
    pass


class Measure(Game[Play]):
    key = "measure"
    title = "Just measure"
    credit = "with your own rules"
    summary = "Distances, range rings and move trails, for any other game."
    start_label = "Start measuring"
    tags = attack_kinds = odds_actions = ()
    fallen_stay = False
    house_rules = (
        *(
            Number(key, "A range ring, in inches (0 for none)", inches, 0, 120)
            for key, inches in RINGS.items()
        ),
        Number("move", "Warn of a move over this many inches (0 never does)", 0, 0, 120),
    )
    actions = (ClearTrails,)

    def new_play(self) -> Play:
        return Play()

    def noun(self, figure: Figure) -> str:
        return "figure"

    def odds(self, question: Question, options: Options) -> Odds:
        raise UserError("Just measuring has no dice.")

    def start(self, act: Act[Play]) -> None:
        pass

    def perform(self, act: Act[Play], action: Action) -> None:
        act.state.close_moves()
        act.state.play.turn += 1

    def judge_move(self, act: Act[Play], figure: Figure) -> None:
        pass

    def resolve(self, act: Act[Play], declared: Sequence[Attack]) -> None:
        raise UserError("Just measuring has no attacks.")

    def prompt(self, state: State[Play]) -> Prompt:
        hint = "Tap two figures for the distance, or one for its rings. Each move leaves a trail."
        clear = (Offer("Clear the trails", ClearTrails(), primary=True),)
        return Prompt("Measuring", hint, f"Turn {state.play.turn}", offers=clear)

    def offers(self, state: State[Play], chosen: Sequence[Figure]) -> list[Offer]:
        return []

    def propose(self, state: State[Play]) -> list[Attack]:
        return []

    def objection(self, state: State[Play], attack: Attack) -> str | None:
        return None

    def preview(self, state: State[Play], declared: Sequence[Attack]) -> list[Preview]:
        return []

    def allowance(self, state: State[Play], figure: Figure) -> float:
        return state.number("move") or math.inf

    def ranges(self, state: State[Play], figure: Figure) -> list[tuple[float, str]]:
        return [(inches, spoken(state, inches)) for inches in map(state.number, RINGS) if inches]
