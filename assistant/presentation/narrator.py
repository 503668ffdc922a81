"""Putting events, objections and distances into words."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, Generic, Literal, NamedTuple

from assistant.geometry import INCH
from assistant.presentation.about import About
from assistant.rules.core import events
from assistant.rules.core.act import TIE_BREAK
from assistant.rules.core.dice import Purpose, Rolled
from assistant.rules.core.events import Event, Logged
from assistant.rules.core.objections import Objection, Why
from assistant.rules.core.reading import Reading
from assistant.rules.core.roster import RADIUS_RANGE
from assistant.rules.core.setup import MAX_OUTLINE, MAX_TERRAIN
from assistant.rules.core.state import MAX_FIGURES, MAX_NAME, MAX_SIDES, Figure, Play
from assistant.rules.monkey import USUAL_HAND
from assistant.situation import Situation

Tone = Literal["plain", "hit", "miss", "warning", "victory"]

MOST_NAMED = 3
SETTLED_AS = {
    "measured": "going by the number",
    "generous": "counted as within",
    "strict": "counted as beyond",
}
# Each may use the objection's {sides}, {distance}, {limit} and {key}, and the game's {tags}.
REASONS: Mapping[Enum, str] = {
    Why.UNKNOWN_ACTION: "That cannot be done in this game.",
    Why.UNKNOWN_ATTACK: "This game has no such attack.",
    Why.UNKNOWN_FIGURE: "That figure is no longer in the game.",
    Why.UNKNOWN_SIDE: "There is no such side.",
    Why.UNKNOWN_TAG: "A figure in this game can be {tags}, but not {key}.",
    Why.BAD_OPTION: "{key} is no house rule of this game, or cannot have that value.",
    Why.NOT_STARTED: "The game has not started yet.",
    Why.ALREADY_STARTED: "The game has already started.",
    Why.GAME_OVER: "The game is over.",
    Why.ONE_TEAM: "Everyone is on one team, so there is nobody to fight.",
    Why.SIDE_COUNT: f"A game has from 2 to {MAX_SIDES} sides.",
    Why.SIDES_FIXED: "The number of sides cannot change once the game has started.",
    Why.GROUPS_FIXED: "The sides cannot be guessed again once the game has started.",
    Why.SIDE_NAME: f"A side's name must have from 1 to {MAX_NAME} characters.",
    Why.SIDE_COLOUR: "A side's colour must look like #d8372f.",
    Why.TOO_MANY_FIGURES: f"A game can have at most {MAX_FIGURES} figures.",
    Why.TOO_MANY_ATTACKS: f"At most {MAX_FIGURES} attacks can be made at once.",
    Why.TOO_MUCH_TERRAIN: f"A table can have at most {MAX_TERRAIN} pieces of terrain.",
    Why.LONG_OUTLINE: f"An outline can have at most {MAX_OUTLINE} points.",
    Why.OPEN_OUTLINE: "Draw right round the terrain, in one stroke.",
    Why.BASE_SIZE: f"A base must be from {2 * RADIUS_RANGE[0]} to {2 * RADIUS_RANGE[1]} mm across.",
    Why.OWN_TARGET: "A figure cannot be its own target.",
    Why.OFF_TABLE: "Both figures must be on the table.",
    Why.ATTACKER_FALLEN: "A fallen figure cannot act.",
    Why.TARGET_FALLEN: "That figure has already fallen.",
    Why.FRIEND: "That is a friend: only enemies can be attacked.",
    Why.OTHERS_TURN: "It is {sides}'s turn.",
}


class Words(NamedTuple):
    text: str
    title: str = ""
    tone: Tone = "plain"
    ruling: str = ""  # what this rests on that the author did not write


@dataclass(frozen=True, eq=False)
class Told:
    """An event, in the names and units of its moment."""

    event: Event
    text: str
    title: str
    tone: Tone
    ruling: str
    dice: tuple[Rolled, ...]
    purposes: tuple[str, ...]  # of each roll


class Narrator(ABC, Generic[Play]):
    about: ClassVar[About]
    reasons: ClassVar[Mapping[Enum, str]] = {}

    def __init__(self, situation: Situation[Play]) -> None:
        self.state, self._units = situation.state, situation.units

    @abstractmethod
    def noun(self, figure: Figure) -> str: ...

    def own_event(self, event: Event) -> Words:
        raise NotImplementedError(event)

    def own_purpose(self, purpose: Purpose) -> str:
        raise NotImplementedError(purpose)

    def victory_ruling(self, winners: tuple[int, ...]) -> str:
        return "the last side standing wins"

    def hand(self, side: int | None) -> float:
        """In inches, for players who have chosen to measure in hands."""
        return USUAL_HAND

    def name(self, figure: int) -> str:
        named = self.state.figures[figure]
        return f"{self.state.sides[named.side].name} {self.noun(named)}"

    def sides(self, sides: Iterable[int]) -> str:
        return " and ".join(self.state.sides[side].name for side in sides)

    def length(self, inches: float, side: int | None = None) -> str:
        """In the units that the players chose."""
        if self._units == "cm":
            return f"{inches * INCH / 10:.1f} cm"
        if self._units == "hands":
            hands = round(inches / self.hand(side), 2)
            return f"{hands:g} hand{'s' * (hands != 1)}"
        return f"{inches:.1f} inches"

    def distance(self, distance: Reading, *limits: float, side: int | None = None) -> str:
        note = f" (too close to call: {SETTLED_AS[distance.policy]})" if distance.too_close(*limits) else ""
        return self.length(distance.inches, side) + note

    def overrun(self, figure: int, gone: Reading, limit: float) -> str:
        side = self.state.figures[figure].side
        went = f"{self.name(figure)} went {self.distance(gone, limit, side=side)}"
        return f"{went}; the limit is {self.length(limit, side)}."

    def verdict(self, winners: tuple[int, ...]) -> str:
        return f"{self.sides(winners)} {'win' if len(winners) > 1 else 'wins'}!" if winners else "A draw!"

    def losses(self) -> str:
        def count(side: int, down: bool) -> int:
            return sum(figure.side == side and figure.down == down for figure in self.state.figures.values())

        sides = enumerate(self.state.sides)
        return "; ".join(f"{side.name}: {count(i, False)} left, {count(i, True)} lost" for i, side in sides)

    def explain(self, objection: Objection) -> str:
        side, limit = next(iter(objection.sides), None), objection.limit or 0
        return (self.reasons.get(objection.why) or REASONS[objection.why]).format(
            sides=self.sides(objection.sides),
            distance=objection.distance and self.distance(objection.distance, limit, side=side),
            limit=self.length(limit, side),
            key=objection.key,
            tags=", ".join(self.about.tags),
        )

    def purpose(self, purpose: Purpose) -> str:
        return "Breaking a tie" if purpose.kind == TIE_BREAK else self.own_purpose(purpose)

    def tell(self, logged: Logged) -> Told:
        purposes = tuple(self.purpose(request.purpose) for request, _ in logged.dice)
        return Told(logged.event, *self._words(logged.event), logged.dice, purposes)

    def _words(self, event: Event) -> Words:
        match event:
            case events.RuleBroken():
                return Words(self.explain(event.objection), "Allowed anyway" * event.allowed, "warning")
            case events.Overran():
                named = zip(event.figures[:MOST_NAMED], event.lengths, strict=False)
                lines = [self.overrun(figure, *lengths) for figure, lengths in named]
                more = len(event.figures) - len(lines)
                return Words(
                    " ".join(lines) + f" {more} more went too far." * bool(more), "Too far", "warning"
                )
            case events.Corrected():
                now = "counts as fallen" if event.down else "is back in the game"
                return Words(f"{self.name(event.figures[0])} {now}.", "Correction")
            case events.Finished():
                ruling = self.victory_ruling(event.winners) if event.by_rule else ""
                return Words(self.losses(), self.verdict(event.winners), "victory", ruling)
        return self.own_event(event)
