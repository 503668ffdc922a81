"""Yazan's Simple Rules for Land Miniatures."""

from collections.abc import Hashable, Sequence

from assistant.geometry import Point
from assistant.rules.core import roster
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.engine import require_play
from assistant.rules.core.game import Game, Tag, planned
from assistant.rules.core.odds import Odds, Question
from assistant.rules.core.options import VICTORY, Choice, Number, Options
from assistant.rules.core.overview import finish_if_won
from assistant.rules.core.prompt import Alert, Mark, Offer, Preview, Prompt
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.yazan import combat, contests, movement, prompts, turn, units
from assistant.rules.yazan.units import Play

HOUSE_RULES = (
    Choice("units", "A new unit is", {"groups": "Like figures within an inch", "single": "Each figure"}),
    Choice("guns", "Guns fire", {"plain": "Like infantry", "better": "Hitting on 3, as in melee"}),
    Choice("melee", "A melee is rolled", {"rounds": "Once in each side's turn", "finish": "To the finish"}),
    Choice(
        "after_charge",
        "Chargers go back",
        {"return": "After one exchange", "fight_on": "When the melee is over"},
    ),
    Choice(
        "defenceless",
        "A unit that charged cannot defend in",
        {
            "before": "The enemy turn before its lost one",
            "after": "The enemy turn after its lost one",
            "both": "Both",
        },
    ),
    VICTORY,
    Number("minutes", "Minutes to play (0 is no limit)", 0, 0, 600),
)


class Yazan(Game[Play]):
    key = "yazan"
    title = "Yazan's Simple Rules for Land Miniatures"
    credit = "from The Dietz Foundation, for personal and classroom use"
    summary = "Infantry, cavalry and guns, in units. Each moves, charges or fires; stop whenever you like."
    tags = (
        Tag("infantry", "Infantry", group="troop"),
        Tag("cavalry", "Cavalry", "🐎", "troop"),
        Tag("gun", "Gun", "💣", "troop"),
    )
    default_tags = frozenset({"infantry"})
    fallen_stay = False
    house_rules = HOUSE_RULES
    actions = (turn.Begin, turn.EndTurn, units.Band, units.SetGround, movement.SoundCharge, movement.March)
    attack_kinds = ("fire", "melee", "charge")
    odds_actions = (*attack_kinds, "finish")

    def new_play(self) -> Play:
        return Play()

    def noun(self, figure: Figure) -> str:
        return units.troop_of(figure)

    def odds(self, question: Question, options: Options) -> Odds:
        return contests.answer(question, options)

    def start(self, act: Act[Play]) -> None:
        units.fix(act.state)

    def perform(self, act: Act[Play], action: Action) -> None:
        state = act.state
        if isinstance(action, units.Band):
            units.band(state, action.figures)
            return
        require_play(act)
        units.fix(state)
        match action:
            case turn.Begin():
                turn.begin(act, action.first)
            case turn.EndTurn():
                combat.end_turn(act, planned(self, state), self.names(state))
            case units.SetGround():
                key = units.unit_of(state, action.figure).key
                state.play.ground[key] = units.Ground(action.level, action.fort)
            case movement.SoundCharge():
                movement.sound_charge(act, action.figure)
            case movement.March():
                leader = state.figure(action.figure).at
                for figure in units.unit_of(state, action.figure).figures:
                    to = Point(figure.at.x + action.to.x - leader.x, figure.at.y + action.to.y - leader.y)
                    roster.move(self, act, figure.id, to)

    def judge_move(self, act: Act[Play], figure: Figure) -> None:
        movement.judge_move(act, figure)

    def resolve(self, act: Act[Play], declared: Sequence[Attack]) -> None:
        combat.resolve(act, declared, self.names(act.state))

    def admit(self, act: Act[Play], figures: Sequence[Figure]) -> None:
        movement.admit(act, figures)

    def notice(self, act: Act[Play], before: Figure, after: Figure) -> None:
        movement.notice(act, before, after)

    def review(self, act: Act[Play]) -> None:
        combat.disengage(act)
        finish_if_won(act)

    def prompt(self, state: State[Play]) -> Prompt:
        return prompts.prompt(state, planned(self, state))

    def offers(self, state: State[Play], chosen: Sequence[Figure]) -> list[Offer]:
        return prompts.offers(state, chosen, planned(self, state))

    def propose(self, state: State[Play]) -> list[Attack]:
        return combat.propose(state)

    def objection(self, state: State[Play], attack: Attack) -> str | None:
        return combat.objection(state, attack)

    def preview(self, state: State[Play], declared: Sequence[Attack]) -> list[Preview]:
        return combat.preview(state, declared)

    def allowance(self, state: State[Play], figure: Figure) -> float:
        return movement.allowance(state, units.unit_of(state, figure.id))

    def farthest(self, state: State[Play], figure: Figure) -> float:
        key = units.key_of(state, figure)
        return 0 if turn.hindrance(state, key) else movement.charge_length(key.troop)

    def bond(self, state: State[Play], figure: Figure) -> Hashable:
        return state.play.numbers.get(figure.id)

    def ranges(self, state: State[Play], figure: Figure) -> list[tuple[float, str]]:
        troop = units.troop_of(figure)
        fire = [(contests.FIRE_RANGE, "fire")] * (troop != "cavalry")
        return fire + [(movement.charge_length(troop), "charge")] * (troop != "gun" and not figure.origin)

    def badges(self, state: State[Play], figure: Figure) -> list[str]:
        return prompts.badges(state, figure)

    def advice(self, state: State[Play]) -> tuple[list[Alert], list[Mark]]:
        text = "Like figures that stand within an inch make a unit. Choose some to group them otherwise."
        grouping = state.figures and state.options["units"] == "groups"
        return [Alert(text, kind="advice")] if grouping else [], prompts.outlines(state)

    def arrival(self, state: State[Play], at: Point) -> str:
        return "Reinforcements" if movement.at_edge(state, at) else "Add"

    def minutes(self, state: State[Play]) -> float | None:
        return state.number("minutes") or None
