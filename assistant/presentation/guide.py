"""What a game asks of the players and offers them. docs/architecture.md says how to add a game."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Generic

from shapely import MultiPoint

from assistant.geometry import Footprint, Point, circle, widened
from assistant.language import Message, Text, joined
from assistant.presentation.about import About, result_name
from assistant.presentation.narrator import Narrator
from assistant.presentation.phrases import terrain_name
from assistant.presentation.prompts import Alert, Ask, Badge, Mark, Offer, Predictions, Preview, Prompt, Tip
from assistant.rules.core.actions import Action, End, Resolve
from assistant.rules.core.attacks import planned
from assistant.rules.core.rules import Rules
from assistant.rules.core.sight import block
from assistant.rules.core.state import MAX_FIGURES, Attack, Figure, Play, State
from assistant.rules.core.units import March
from assistant.rules.core.victory import survivors
from assistant.situation import Situation

OUTLINE_MM = 12
# Words that several games share.
AIM_HERE, DONE_MOVING = Message("offer-aim-here"), Message("offer-done-moving")
BEGIN_TURN, ROLL_FOR_IT = Message("offer-begin-turn"), Message("offer-roll-for-it")
NO_ATTACKS, CHANGE_ATTACK = Message("offer-no-attacks"), Message("prompt-change-attack")
WHO_GOES_FIRST, REACH = Message("prompt-who-goes-first"), Message("mark-reach")
DONE = Badge(Message("badge-done"), "rest")


class Guide(ABC, Generic[Play]):
    """For one situation."""

    def __init__(self, game: "Presenter[Play]", situation: Situation[Play], child: bool) -> None:
        self.game, self.situation, self.child = game, situation, child
        self.state, self.words = situation.present(), game.narrator(situation, rough=child)

    @cached_property
    def plan(self) -> tuple[Attack, ...]:
        return planned(self.game.rules.combat, self.state)

    @cached_property
    def computer(self) -> int | None:
        """The side that the computer is to play for now. When all move at once, it moves first."""
        state, ordered = self.state, self.situation.ordered
        if not (state.in_play and self.game.about.opponent):
            return None
        acting = self.game.rules.turns.acting(state)
        own = sorted((side for side in acting if state.sides[side].computer), key=ordered.__contains__)
        return own[0] if own and (own[0] not in ordered or len(own) == len(acting)) else None

    @abstractmethod
    def prompt(self) -> Prompt:
        """During play."""

    @abstractmethod
    def ranges(self, figure: Figure) -> list[tuple[float, Text]]:
        """Inches from the edge of a chosen figure, to draw as rings, each with a label."""

    def strides(self, figure: Figure, allowance: float) -> list[tuple[float, Text]]:
        """The same from where its move began, for each kind of move that it may make."""
        return [(allowance, Message("mark-move"))]

    def offers(self, chosen: Sequence[Figure]) -> list[Offer]:
        """For the figures that a player has tapped, in the order tapped."""
        return []

    def previews(self, attacks: Sequence[Attack]) -> list[Preview]:
        return []

    def first_attack(self, action: Action) -> Attack | None:
        """Of an action that rolls any."""
        return action.attacks[0] if isinstance(action, Resolve) and action.attacks else None

    def predictions(self, attack: Attack) -> Predictions:
        """What a class may guess of an attack."""
        return Predictions(self.previews([attack])[0].odds, lambda outcome: result_name(outcome.result))

    def sight(self, start: Point, end: Point) -> list[Mark]:
        """The line of sight between two places, in a game that has one."""
        return []

    def badges(self) -> Mapping[int, list[Badge]]:
        """By figure, during play."""
        return {}

    def advice(self) -> tuple[list[Alert], list[Mark]]:
        """During set-up. It never blocks."""
        return [], []

    def arrival(self, at: Point, side: int) -> Text:
        """What to call adding a toy that has appeared during play."""
        return Message("offer-add-for", side=self.words.side(side))

    def secrecy(self, figures: Sequence[Figure]) -> Text:
        """What to say in place of a distance from the first of these, if players may not measure it now."""
        return ""

    def tip(self) -> Tip | None:
        """What to tell a newcomer at the practice table."""
        return None


@dataclass(frozen=True, eq=False)
class Presenter(Generic[Play]):
    """A game: its rules, and what speaks for them."""

    rules: Rules[Play]
    narrator: type[Narrator[Play]]
    guide_type: type[Guide[Play]]
    source: str = ""  # the text of its file, if it has one

    @property
    def about(self) -> About:
        return self.narrator.about

    def guide(self, situation: Situation[Play], child: bool = False) -> Guide[Play]:
        return self.guide_type(self, situation, child)


def ghost(figure: Figure, at: Point, label: Text = "") -> Mark:
    """Where a toy should be put."""
    return Mark(
        "ghost", round_base(Footprint(at, figure.radius, oblong=figure.oblong), 3), label, figure.side
    )


def round_base(base: Footprint, gap: float) -> tuple[Point, ...]:
    return tuple(base.ring(gap) if base.oblong else circle(base.at, base.radius + gap, 28))


def sight_marks(state: State[Play], kinds: Container[str], start: Point, end: Point) -> list[Mark]:
    if not (found := block(state.terrain, kinds, start, end)):
        return [Mark("sight", (start, end), Message("mark-in-sight"))]
    return [
        Mark("sight", (start, found.at)),
        Mark("blocked", (found.at, end), Message("mark-hidden-by", terrain=terrain_name(found.kind))),
    ]


def unit_outline(figures: Sequence[Figure]) -> Mark:
    return _outline(tuple(Footprint(f.at, f.radius, oblong=f.oblong) for f in figures), figures[0].side)


@lru_cache(maxsize=2 * MAX_FIGURES)
def _outline(bases: tuple[Footprint, ...], side: int) -> Mark:
    corners = [at for base in bases for at in (round_base(base, 0) if base.oblong else [base.at])]
    margin = max(base.margin for base in bases) + OUTLINE_MM
    edge = widened(MultiPoint(corners).convex_hull, margin, quad_segs=4)
    return Mark("unit", tuple(Point(x, y) for x, y in edge.exterior.coords[:-1]), side=side)


def turn_offers(roll: Offer | None, end_turn: Action) -> tuple[Offer, ...]:
    """Whatever is worth doing next, or else the end of the turn."""
    end = Offer(Message("offer-end-turn"), end_turn, primary=not roll, icon="hourglass")
    return (roll, end) if roll else (end,)


def march_offer(figure: Figure) -> Offer:
    where = Ask("to", "point", Message("offer-move-where"))
    return Offer(Message("offer-move-unit"), March(figure.id, figure.at), ask=where, icon="feet")


def roll_offer(plan: tuple[Attack, ...]) -> Offer | None:
    return (
        Offer(Message("offer-roll-attacks", count=len(plan)), Resolve(plan), primary=True, icon="dice")
        if plan
        else None
    )


def ending(words: Narrator[Play], winners: tuple[int, ...]) -> Offer:
    if not winners:
        return Offer(Message("offer-draw"), End(), icon="equal")
    return Offer(words.verdict(winners), End(winners), icon="trophy", side=winners[0])


def with_victory(words: Narrator[Play], prompt: Prompt) -> Prompt:
    """For a game whose author leaves the ending to the players: the big button offers it."""
    if (winners := survivors(words.state)) is None:
        return prompt
    left = Message("prompt-only-left", sides=words.sides(winners), count=len(winners))
    win = replace(ending(words, winners), primary=True)
    question = Alert(
        joined([left, Message("prompt-end-or-bring-on")]), kind="question", optional=True, icon="trophy"
    )
    return replace(
        prompt,
        offers=(win, *(replace(offer, primary=False) for offer in prompt.offers)),
        alerts=(question, *prompt.alerts),
        spoken=(joined([left, Message("prompt-press-to-end")]),),
        countdown=0,
    )
