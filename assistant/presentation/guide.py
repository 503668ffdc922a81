"""What a game asks of the players and offers them. docs/architecture.md says how to add a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from assistant.geometry import Point, circle
from assistant.presentation.about import About
from assistant.presentation.narrator import Narrator
from assistant.presentation.prompts import Alert, Mark, Offer, Preview, Prompt
from assistant.rules.core.actions import Action, End, Resolve
from assistant.rules.core.attacks import planned
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import Attack, Figure, Play
from assistant.rules.core.victory import survivors
from assistant.situation import Situation


class Guide(ABC, Generic[Play]):
    """For one situation."""

    def __init__(self, game: "Presenter[Play]", situation: Situation[Play]) -> None:
        self.game, self.situation = game, situation
        self.state, self.words = situation.present(), game.narrator(situation)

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

    def badges(self) -> Mapping[int, list[str]]:
        """By figure, during play."""
        return {}

    def advice(self) -> tuple[list[Alert], list[Mark]]:
        """During set-up. It never blocks."""
        return [], []

    def arrival(self, at: Point) -> str:
        """What to call adding a toy that has appeared during play."""
        return "Add"

    def secrecy(self) -> str:
        """What to say in place of a distance, if players may not measure just now."""
        return ""


@dataclass(frozen=True, eq=False)
class Presenter(Generic[Play]):
    """A game: its rules, and what speaks for them."""

    rules: Rules[Play]
    narrator: type[Narrator[Play]]
    guide_type: type[Guide[Play]]

    @property
    def about(self) -> About:
        return self.narrator.about

    def guide(self, situation: Situation[Play]) -> Guide[Play]:
        return self.guide_type(self, situation)


def ghost(figure: Figure, at: Point, label: str = "") -> Mark:
    """Where a toy should be put."""
    return Mark("ghost", tuple(circle(at, figure.radius + 3, 24)), label, figure.side)


def turn_offers(plan: tuple[Attack, ...], end_turn: Action) -> tuple[Offer, ...]:
    """Roll whatever is planned, or end the turn."""
    end = Offer("End turn", end_turn, primary=not plan)
    roll = Offer(f"Roll {len(plan)} attack{'s' * (len(plan) > 1)}", Resolve(plan), primary=True)
    return (roll, end) if plan else (end,)


def victory_question(words: Narrator[Play]) -> list[Alert]:
    """For a game whose author leaves the ending to the players."""
    if (winners := survivors(words.state)) is None:
        return []
    left = f"Only {words.sides(winners)} {'are' if len(winners) > 1 else 'is'}" if winners else "Nobody is"
    offer = Offer(words.verdict(winners), End(winners), primary=True)
    return [Alert(f"{left} left. End the game, or bring more toys on?", offers=(offer,), kind="question")]
