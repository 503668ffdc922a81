"""The Monkey's Rules."""

from collections.abc import Hashable, Sequence

from assistant.geometry import Point
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import HAND_INCHES
from assistant.rules.core.engine import require_play
from assistant.rules.core.game import Game, planned
from assistant.rules.core.odds import Odds, Question
from assistant.rules.core.options import VICTORY, Choice, Number, Option, Options
from assistant.rules.core.overview import finish_if_won
from assistant.rules.core.prompt import Alert, Mark, Offer, Preview, Prompt
from assistant.rules.core.state import MAX_SIDES, Attack, Figure, State
from assistant.rules.monkey import attacks, catapults, categories, contests, movement, placing, prompts, turn
from assistant.rules.monkey.turn import Play

HOUSE_RULES: tuple[Option, ...] = (
    Number("hand", "Inches in a hand, from wrist to index finger", HAND_INCHES, 0.5, 24),
    *(
        Number(f"hand_{side + 1}", f"Player {side + 1}'s own hand (0 shares that one)", 0, 0, 24, side=side)
        for side in range(MAX_SIDES)
    ),
    Choice("wings", "Wings give", {"extra": "A die as well as feet", "instead": "No die on top of feet"}),
    Choice("ties", "A tied roll", {"nobody": "Nobody loses", "reroll": "Roll again"}),
    Choice("after_placing", "A figure just placed", {"nothing": "Waits", "one_more": "May act once more"}),
    Choice("ranges", "Distances", {"hidden": "Hidden until a charge is declared", "shown": "Always shown"}),
    Choice(
        "revival",
        "A revival is resisted with",
        {
            "dice": "Twice as many dice as the patient's",
            "total": "The patient's dice, with the total doubled",
            "plain": "The patient's dice, undoubled (kinder)",
        },
    ),
    Choice("revival_range", "A reviver must be", {"touching": "Touching", "move": "Within its move"}),
    VICTORY,
    Number("catapult_hit", "A catapult is on target with a d6 of at least", 5, 1, 6, whole=True),
    Number("catapult_drift", "Otherwise it drifts, in hands for each pip of a d6", 0.25, 0, 4),
    Number("catapult_blast", "It fells everyone within this many hands", 0.25, 0, 4),
    Number("catapult_range", "It reaches this many hands (0 is anywhere)", 0, 0, 100),
    Number("catapult_move", "It moves this many hands", 1, 0.1, 4),
)


class Monkey(Game[Play]):
    key = "monkey"
    title = "The Monkey's Rules"
    credit = "written for a parent and daughter by an author who is not named"
    summary = "Knights, fairies and dragons, measured in hands. Whatever a toy has gives it dice."
    tags = categories.TAGS
    presets = categories.PRESETS
    default_tags = frozenset({"two-footed"})
    units = "hands"
    house_rules = HOUSE_RULES
    actions = (turn.RollRound, turn.EndTurn, attacks.Cast, catapults.Fire, placing.OtherEnd)
    attack_kinds = odds_actions = contests.KINDS

    def new_play(self) -> Play:
        return Play()

    def noun(self, figure: Figure) -> str:
        return categories.noun(figure.tags)

    def odds(self, question: Question, options: Options) -> Odds:
        return contests.answer(question, options)

    def start(self, act: Act[Play]) -> None:
        act.state.play.homes = placing.homes(act.state)
        for figure in list(act.state.figures):
            act.state.change(figure, placed=False, down=False, head=None)

    def perform(self, act: Act[Play], action: Action) -> None:
        if isinstance(action, placing.OtherEnd):
            placing.other_end(act.state, action.side)
            return
        require_play(act)
        match action:
            case turn.RollRound():
                turn.roll_round(act)
            case turn.EndTurn():
                turn.end_turn(act)
            case attacks.Cast():
                attacks.cast(act, action, self.names(act.state))
            case catapults.Fire():
                catapults.fire(act, action, self.names(act.state))

    def judge_move(self, act: Act[Play], figure: Figure) -> None:
        movement.judge_move(act, figure)

    def resolve(self, act: Act[Play], declared: Sequence[Attack]) -> None:
        attacks.resolve(act, declared, self.names(act.state))

    def admit(self, act: Act[Play], figures: Sequence[Figure]) -> None:
        for figure in figures:
            placing.place(act, figure)
            if figure.tags == self.default_tags:
                act.state.play.unnamed.add(figure.id)

    def described(self, act: Act[Play], figure: Figure) -> None:
        act.state.play.unnamed.discard(figure.id)

    def review(self, act: Act[Play]) -> None:
        state, play = act.state, act.state.play
        for figure in (figure.id for figure in state.figures.values() if figure.down):
            play.barred.pop(figure, None)  # whoever is revived comes back free of these
            play.dazed.pop(figure, None)
            play.stuck.discard(figure)
        finish_if_won(act)

    def prompt(self, state: State[Play]) -> Prompt:
        return prompts.prompt(state, planned(self, state))

    def offers(self, state: State[Play], chosen: Sequence[Figure]) -> list[Offer]:
        return prompts.offers(state, chosen, planned(self, state))

    def propose(self, state: State[Play]) -> list[Attack]:
        return attacks.propose(state)

    def objection(self, state: State[Play], attack: Attack) -> str | None:
        return attacks.objection(state, attack)

    def preview(self, state: State[Play], declared: Sequence[Attack]) -> list[Preview]:
        return [attacks.preview(state, attack) for attack in declared]

    def allowance(self, state: State[Play], figure: Figure) -> float:
        return turn.stride(state, figure) * movement.strides_open(state, figure)

    def hand(self, state: State[Play], side: int) -> float:
        return turn.hand(state, side)

    def bond(self, state: State[Play], figure: Figure) -> Hashable:
        play = state.play
        return figure.placed, play.dazed.get(figure.id), play.barred.get(figure.id), figure.id in play.stuck

    def route(self, state: State[Play], figure: Figure) -> list[Point]:
        return movement.route(state, figure, figure.origin or figure.at, figure.at)

    def ranges(self, state: State[Play], figure: Figure) -> list[tuple[float, str]]:
        return [(turn.stride(state, figure), "reach")]

    def badges(self, state: State[Play], figure: Figure) -> list[str]:
        return prompts.badges(state, figure)

    def advice(self, state: State[Play]) -> tuple[list[Alert], list[Mark]]:
        return prompts.advice(state)

    def arrival(self, state: State[Play], at: Point) -> str:
        return "Place"

    def hides_distances(self, state: State[Play]) -> bool:
        return state.options["ranges"] == "hidden"
