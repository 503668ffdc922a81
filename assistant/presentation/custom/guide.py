"""What a game from a file asks of the players."""

from abc import abstractmethod
from collections.abc import Container, Mapping, Sequence
from functools import cached_property

from assistant.geometry import INCH, Point, circle
from assistant.language import Message, Text, joined
from assistant.presentation.custom.narrator import CustomNarrator
from assistant.presentation.guide import (
    AIM_HERE,
    BEGIN_TURN,
    CHANGE_ATTACK,
    DONE,
    DONE_MOVING,
    NO_ATTACKS,
    Guide,
    roll_offer,
    sight_marks,
    unit_outline,
)
from assistant.presentation.icons import Icon
from assistant.presentation.phrases import sentence
from assistant.presentation.prompts import (
    AFTER_A_LOOK,
    AT_ONCE,
    SOON,
    Alert,
    Ask,
    Badge,
    Mark,
    Offer,
    Preview,
    Prompt,
)
from assistant.rules.core import score
from assistant.rules.core.actions import Declare, Resolve
from assistant.rules.core.phases import Begin
from assistant.rules.core.state import Attack, Figure
from assistant.rules.core.units import Unit
from assistant.rules.custom import ground
from assistant.rules.custom.bases import Face
from assistant.rules.custom.design import Design
from assistant.rules.custom.play import Play, actions_left, wounds_left
from assistant.rules.custom.turns import CustomTurns, EndStep

MOST_LISTED = 6
HASTE: Mapping[str, Icon] = {"rush": "feet", "charge": "charge"}


class CustomGuide(Guide[Play]):
    """What is the same with units and without."""

    @cached_property
    def turns(self) -> CustomTurns:
        turns = self.game.rules.turns
        assert isinstance(turns, CustomTurns)
        return turns

    @property
    def design(self) -> Design:
        return self.turns.design

    @property
    def narrator(self) -> CustomNarrator:
        assert isinstance(self.words, CustomNarrator)
        return self.words

    @cached_property
    def units(self) -> list[Unit]:
        return list(self.turns.units.every(self.state).values())

    @abstractmethod
    def preview(self, attack: Attack) -> Preview: ...

    def prompt(self) -> Prompt:
        state, play, design = self.state, self.state.play, self.design
        stage, marks = self.words.stage(), tuple(self._marks())
        if design.victory.turns and not score.decides(state):
            stage = Message("stage-turn-of", number=play.turn, last=design.victory.turns)
        if (side := play.side) is None:
            begin = (Offer(BEGIN_TURN, Begin(), primary=True, icon="dice"),)
            spoken = (sentence(self.words.stage()),)
            return Prompt(Message("custom-new-turn"), "", stage, None, begin, (), marks, spoken, AT_ONCE)
        name, roll, order = self.words.side(side), roll_offer(self.plan), design.order
        headline = {
            "move": Message("prompt-moves", side=name),
            "shoot": Message("prompt-shoots", side=name),
            "fight": Message("prompt-fights", side=name),
            None: Message("prompt-turn", side=name),
        }[play.phase]
        if play.attacking:
            offer, countdown = roll or Offer(NO_ATTACKS, EndStep(), primary=True), SOON * (state.plan is None)
            return Prompt(headline, CHANGE_ATTACK, stage, side, (offer,), (), marks, countdown=countdown)
        end = Offer(
            DONE_MOVING if play.phase else Message("custom-done"),
            EndStep(),
            primary=not roll,
            icon="hourglass",
        )
        left = actions_left(design, state, side) if order.action_dice else None
        ready = any(self.game.rules.movement.allowances(state, state.army(side))) and left != 0
        said = [sentence(headline), *[Message("prompt-can-attack", side=name)] * bool(roll)]
        if order.by_unit:
            fresh = self.turns.fresh_units(state, side)
            said = [Message("custom-units-to-go", side=name, count=len(fresh))]
        elif left is not None:
            said = [Message("custom-actions-left", side=name, count=left)]
        hint, countdown = Message(f"custom-hint-{design.turn.order}"), 0 if roll or ready else AFTER_A_LOOK
        offers = (roll, end) if roll else (end,)
        return Prompt(headline, hint, stage, side, offers, (), marks, tuple(said), countdown, left)

    def previews(self, attacks: Sequence[Attack]) -> list[Preview]:
        return list(map(self.preview, attacks))

    def attack_offer(self, attack: Attack, label: Text, icon: Icon, attackers: Container[int]) -> Offer:
        """In a phase all attacks are rolled together, so choosing one only changes the plan."""
        preview = self.preview(attack)
        if self.state.play.attacking:
            plan = (*(other for other in self.plan if other.attacker not in attackers), attack)
            return Offer(AIM_HERE, Declare(plan), preview, (attack.target,), icon=icon)
        return Offer(label, Resolve((attack,)), preview, (attack.target,), primary=True, icon=icon)

    def facing(self, figure: Figure) -> list[Offer]:
        ask = Ask("to", "point", Message("custom-face-where"))
        return [Offer(Message("custom-face"), Face(figure.id, figure.at), ask=ask, icon="round")] * bool(
            figure.oblong
        )

    def ranges(self, figure: Figure) -> list[tuple[float, Text]]:
        weapons, label = self.design.troop(figure.tags).attacks, self.narrator.names.label
        bands = [(band.range, Message("mark-needs", face=band.needs)) for w in weapons for band in w.bands]
        return [*bands, *((weapon.range, label(weapon.name)) for weapon in weapons)]

    def strides(self, figure: Figure, allowance: float) -> list[tuple[float, Text]]:
        pace = self.turns.movement.paces(self.state, figure).of(figure)
        if pace.farthest == pace.advance:
            return super().strides(figure, allowance)
        kinds = {"advance": pace.advance, "rush": pace.rush, "charge": pace.charge}
        labels: dict[float, list[Text]] = {}
        for kind, inches in kinds.items():
            labels.setdefault(inches, []).append(Message(f"custom-mark-{kind}"))
        return [(inches, joined(each, ", ")) for inches, each in labels.items() if inches]

    def sight(self, start: Point, end: Point) -> list[Mark]:
        kinds = ground.blockers(self.design)
        return sight_marks(self.state, kinds, start, end) if kinds else []

    def badges(self) -> Mapping[int, list[Badge]]:
        state, play, found = self.state, self.state.play, dict[int, list[Badge]]()
        for figure in state.figures.values():
            own = [DONE] * (play.unit(figure.id) in play.spent)
            if figure.active and (haste := play.hurried.get(figure.id)) and not own:
                own = [Badge(Message("custom-badge-hurried", may_fight=haste == "charge"), HASTE[haste])]
            if figure.active and figure.shaken:
                own = [Badge(Message("custom-badge-shaken"), "dazed")]
            if figure.active and figure.id in play.wounds:
                left = Message("custom-badge-wounds-left", count=wounds_left(self.design, state, figure))
                own = [Badge(Message("custom-badge-wounded"), "heart"), Badge(left), *own]
            found |= {figure.id: own} if own else {}
        return found

    def advice(self) -> tuple[list[Alert], list[Mark]]:
        state, design = self.state, self.design
        unmarked = design.victory.points and not (score.decides(state) or ground.objectives(design, state))
        return [Alert(Message("custom-advice-objectives"), kind="advice")] if unmarked else [], self._marks()

    def _marks(self) -> list[Mark]:
        state, design, marks = self.state, self.design, []
        if design.order.by_unit or design.units:
            marks += [unit_outline(unit.figures) for unit in self.units if len(unit.figures) > 1]
        for objective, team in ground.holders(design, state):
            side = None if team is None else state.members({team})[0]
            label = "" if side is None else Message("custom-holds", side=self.words.side(side))
            marks.append(Mark("zone", tuple(circle(objective.at, objective.within * INCH)), label, side))
        return marks
