"""What a game asks of the players and offers them. docs/architecture.md says how to add a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic

from assistant.geometry import Point, circle
from assistant.presentation.about import About
from assistant.presentation.narrator import Narrator
from assistant.presentation.prompts import Alert, Mark, Offer, Predictions, Preview, Prompt, Tip
from assistant.presentation.wording import count
from assistant.rules.core.actions import Action, End, Resolve
from assistant.rules.core.attacks import planned
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import Attack, Figure, Play
from assistant.rules.core.victory import survivors
from assistant.situation import Situation


class Guide(ABC, Generic[Play]):
    """For one situation."""

    def __init__(self, game: "Presenter[Play]", situation: Situation[Play], child: bool) -> None:
        self.game, self.situation, self.child = game, situation, child
        self.state, self.words = situation.present(), game.narrator(situation, rough=child)

    @cached_property
    def plan(self) -> tuple[Attack, ...]:
        return planned(self.game.rules.combat, self.state)

    @abstractmethod
    def prompt(self) -> Prompt:
        """During play."""

    @abstractmethod
    def ranges(self, figure: Figure) -> list[tuple[float, str]]:
        """Inches from the edge of a chosen figure, to draw as rings, each with a label."""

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
        results = self.game.about.results
        return Predictions(self.previews([attack])[0].odds, lambda outcome: results[outcome.result])

    def badges(self) -> Mapping[int, list[str]]:
        """By figure, during play."""
        return {}

    def advice(self) -> tuple[list[Alert], list[Mark]]:
        """During set-up. It never blocks."""
        return [], []

    def arrival(self, at: Point) -> str:
        """What to call adding a toy that has appeared during play."""
        return "Add"

    def secrecy(self, figures: Sequence[Figure]) -> str:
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

    @property
    def about(self) -> About:
        return self.narrator.about

    def guide(self, situation: Situation[Play], child: bool = False) -> Guide[Play]:
        return self.guide_type(self, situation, child)


def ghost(figure: Figure, at: Point, label: str = "") -> Mark:
    """Where a toy should be put."""
    return Mark("ghost", tuple(circle(at, figure.radius + 3, 24)), label, figure.side)


def turn_offers(roll: Offer | None, end_turn: Action) -> tuple[Offer, ...]:
    """Whatever is worth doing next, or else the end of the turn."""
    end = Offer("End turn", end_turn, primary=not roll, icon="tick")
    return (roll, end) if roll else (end,)


def roll_offer(plan: tuple[Attack, ...]) -> Offer | None:
    return (
        Offer(f"Roll {count(len(plan), 'attack')}", Resolve(plan), primary=True, icon="dice")
        if plan
        else None
    )


def with_victory(words: Narrator[Play], prompt: Prompt) -> Prompt:
    """For a game whose author leaves the ending to the players: the big button offers it."""
    if (winners := survivors(words.state)) is None:
        return prompt
    left = f"Only {words.sides(winners)} {'are' if len(winners) > 1 else 'is'}" if winners else "Nobody is"
    win = Offer(words.verdict(winners), End(winners), primary=True, icon="trophy")
    question = Alert(
        f"{left} left. End the game, or bring more toys on?", kind="question", optional=True, icon="trophy"
    )
    return replace(
        prompt,
        offers=(win, *(replace(offer, primary=False) for offer in prompt.offers)),
        alerts=(question, *prompt.alerts),
        spoken=(f"{left} left. Press to end the game.",),
        countdown=0,
    )
