"""Ed's Plastic Warrior Skirmish Game."""

from collections.abc import Sequence

from assistant.errors import UserError
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action, Declare, Resolve
from assistant.rules.core.engine import require_play
from assistant.rules.core.game import Game, Tag, planned
from assistant.rules.core.odds import Odds, Question
from assistant.rules.core.options import Choice, Number, Options
from assistant.rules.core.prompt import Alert, Mark, Offer, Preview, Prompt
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.ed import attacks, contests, movement, prompts, turn
from assistant.rules.ed.movement import EndMove, RollTrips, WentRound
from assistant.rules.ed.turn import Initiative, Play, Step

HOUSE_RULES = (
    Choice(
        "initiative", "Who goes first", {"roll": "Highest d6", "choose": "We choose", "rotate": "Take turns"}
    ),
    Choice(
        "arrows",
        "Arrows fly",
        {"in_order": "One side at a time", "simultaneous": "All at once: the hit still shoot back"},
    ),
    Choice("melee_tie", "A tied melee", {"nobody": "Nobody falls", "reroll": "Roll again"}),
    Choice(
        "outnumbered",
        "An outnumbered figure rolls",
        {"afresh": "Against each attacker", "one_roll": "Once for all attackers"},
    ),
    Choice(
        "first_attacker",
        "Of several attackers, the one at risk is",
        {"declared": "The first declared", "reachable": "The first that the target can reach"},
    ),
    Choice("trip", "Who can trip", {"lone": "A lone figure", "everyone": "Anyone", "off": "Nobody"}),
    Number("lone_radius", "Lone means no friend within this many inches", 1, 0, 12),
)


class Ed(Game[Play]):
    key = "ed"
    title = "Ed's Plastic Warrior Skirmish Game"
    credit = "by Edward Golupski and Donald Hosford"
    summary = "Swords, spears and bows. Everyone moves, shoots and fights; the last side standing wins."
    tags = (Tag("bow", "Archer", "🏹"), Tag("spear", "Spearman", "🔱"))
    house_rules = HOUSE_RULES
    actions = (Initiative, EndMove, WentRound, RollTrips)
    attack_kinds = ("arrow", "melee")
    odds_actions = ("arrow", "melee", "trip")

    def new_play(self) -> Play:
        return Play()

    def noun(self, figure: Figure) -> str:
        return "archer" if "bow" in figure.tags else "spearman" if "spear" in figure.tags else "warrior"

    def odds(self, question: Question, options: Options) -> Odds:
        return contests.answer(question, options)

    def start(self, act: Act[Play]) -> None:
        if len(act.state.teams_left()) < 2:
            raise UserError("At least two sides need figures on the table.")

    def perform(self, act: Act[Play], action: Action) -> None:
        require_play(act)
        match action:
            case Initiative():
                turn.initiative(act, action.first)
            case EndMove():
                movement.end_move(act)
            case WentRound():
                movement.went_round(act, action)
            case RollTrips():
                movement.roll_trips(act, self.names(act.state))

    def judge_move(self, act: Act[Play], figure: Figure) -> None:
        movement.judge_move(act, figure)

    def resolve(self, act: Act[Play], declared: Sequence[Attack]) -> None:
        attacks.resolve(act, declared, self.names(act.state))

    def review(self, act: Act[Play]) -> None:
        play, figures = act.state.play, act.state.figures
        play.trips = tuple(t for t in play.trips if {t.mover, t.body, t.enemy} <= figures.keys())
        turn.check_victory(act)

    def prompt(self, state: State[Play]) -> Prompt:
        return prompts.prompt(state, planned(self, state), self.names(state))

    def offers(self, state: State[Play], chosen: Sequence[Figure]) -> list[Offer]:
        if not state.started or len(chosen) != 2 or not state.foes(*chosen):
            return []
        attacker, target = chosen
        step = state.play.step
        if step not in (Step.ARROW, Step.MELEE):
            attack = Attack("arrow" if "bow" in attacker.tags else "melee", attacker.id, target.id)
            return [Offer("Attack now", Resolve((attack,)), self.preview(state, [attack])[0])]
        attack = Attack(step.value, attacker.id, target.id)
        plan = (*(other for other in planned(self, state) if other.attacker != attacker.id), attack)
        label = "Shoot at this one" if step is Step.ARROW else "Attack this one"
        return [Offer(label, Declare(plan), self.preview(state, plan)[-1], at_once=True)]

    def propose(self, state: State[Play]) -> list[Attack]:
        return attacks.propose(state)

    def objection(self, state: State[Play], attack: Attack) -> str | None:
        return attacks.objection(state, attack)

    def preview(self, state: State[Play], declared: Sequence[Attack]) -> list[Preview]:
        return attacks.preview(state, declared)

    def allowance(self, state: State[Play], figure: Figure) -> float:
        return movement.allowance(state, figure)

    def ranges(self, state: State[Play], figure: Figure) -> list[tuple[float, str]]:
        if state.play.step is Step.ARROW and "bow" in figure.tags:
            return [(limit, f"needs {needs}") for limit, needs in contests.ARROW_BANDS]
        return [(contests.reach(figure.tags), "reach")]

    def badges(self, state: State[Play], figure: Figure) -> list[str]:
        return ["hit"] if figure.id in state.play.struck else []

    def advice(self, state: State[Play]) -> tuple[list[Alert], list[Mark]]:
        return prompts.advice(state), []
