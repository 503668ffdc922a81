"""Putting events, objections and distances into words."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, Generic, Literal, NamedTuple, Self

from assistant.geometry import INCH, MOST_HEIGHT_MM
from assistant.presentation.about import About, RollName
from assistant.presentation.icons import Icon
from assistant.presentation.prompts import Handful
from assistant.presentation.wording import NUMBERS, count, halves, listed, plural
from assistant.rules.core import events
from assistant.rules.core.act import TIE_BREAK
from assistant.rules.core.dice import Purpose, Request, Rolled
from assistant.rules.core.events import Event, Logged
from assistant.rules.core.objections import Objection, Why
from assistant.rules.core.reading import Reading
from assistant.rules.core.roster import RADIUS_RANGE
from assistant.rules.core.setup import MAX_OUTLINE, MAX_TERRAIN
from assistant.rules.core.state import MAX_FIGURES, MAX_NAME, MAX_SIDES, Figure, Play
from assistant.rules.monkey import USUAL_HAND
from assistant.situation import Situation

Tone = Literal["plain", "hit", "miss", "warning", "victory"]

Strike = Literal["arrow", "shot", "blow", "spell", "boulder"]
MOST_NAMED = 3
UNIT_NAMES = {"inches": "inch", "cm": "centimetre", "hands": "hand"}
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
    Why.TERRAIN_HEIGHT: f"A height must be from 0 to {MOST_HEIGHT_MM} mm.",
    Why.UNMEASURED: "That cannot be measured yet. First settle where each figure stands.",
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
    gist: str = ""  # in a few words that a child can follow; none if it is not worth announcing
    strike: Strike | None = None  # what flies from the first of its figures to the second


@dataclass(frozen=True, eq=False)
class Told:
    """An event, in the names and units of its moment."""

    event: Event
    text: str
    title: str
    tone: Tone
    ruling: str
    gist: str
    strike: Strike | None
    dice: tuple[Rolled, ...]
    purposes: tuple[str, ...]  # of each roll


class Narrator(ABC, Generic[Play]):
    about: ClassVar[About]
    reasons: ClassVar[Mapping[Enum, str]] = {}

    def __init__(self, situation: Situation[Play], rough: bool = False) -> None:
        """A `rough` one gives lengths as people say them, with no decimals."""
        self.state, self._situation, self._units, self._rough = (
            situation.state,
            situation,
            situation.units,
            rough,
        )

    @property
    def roughly(self) -> Self:
        return type(self)(self._situation, rough=True)

    @abstractmethod
    def noun(self, figure: Figure) -> str: ...

    @abstractmethod
    def turn(self) -> int:
        """The one that is being played, or is about to be."""

    def toy(self, figure: Figure) -> str:
        """Its noun, as one of several."""
        return self.noun(figure)

    def icon(self, tags: Set[str]) -> Icon:
        return "pawn"

    def stage(self) -> str:
        return f"Turn {self.turn()}"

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
        return self._situation.names.get(figure) or f"{self.sides([named.side])} {self.noun(named)}"

    def sides(self, sides: Iterable[int]) -> str:
        return " and ".join(self.state.sides[side].name for side in sides)

    def length(self, inches: float, side: int | None = None) -> str:
        """In the units that the players chose."""
        if self._rough:
            exact = 2 * self._in_units(inches, side)
            nearest = max(1, round(exact)) if exact < 4 else 2 * round(exact / 2)
            near = "" if abs(exact - nearest) < 0.05 else "just over " if exact > nearest else "nearly "
            return near + halves(nearest, UNIT_NAMES[self._units])
        if self._units == "cm":
            return f"{self._in_units(inches, side):.1f} cm"
        if self._units == "hands":
            hands = round(self._in_units(inches, side), 2)
            return f"{hands:g} hand{'s' * (hands != 1)}"
        return f"{inches:.1f} inches"

    def distance(self, distance: Reading, *limits: float, side: int | None = None) -> str:
        close = distance.too_close(*limits) and not self._rough
        return (
            self.length(distance.inches, side)
            + f" (too close to call: {SETTLED_AS[distance.policy]})" * close
        )

    def too_far(self, inches: float, side: int) -> str:
        """Rounded, for the ear."""
        over = self._in_units(inches, side)
        rounded = round(2 * over) if over < 2 else 2 * round(over)
        return f"{halves(rounded, UNIT_NAMES[self._units]) if rounded else 'a little'} too far"

    def _in_units(self, inches: float, side: int | None) -> float:
        return inches / {"inches": 1, "cm": 10 / INCH, "hands": self.hand(side)}[self._units]

    def overrun(self, figure: int, gone: Reading, limit: float) -> str:
        side = self.state.figures[figure].side
        went = f"{self.name(figure)} went {self.distance(gone, limit, side=side)}"
        return f"{went}; the limit is {self.length(limit, side)}."

    def verdict(self, winners: tuple[int, ...]) -> str:
        return f"{self.sides(winners)} {'win' if len(winners) > 1 else 'wins'}!" if winners else "A draw!"

    def losses(self) -> str:
        def total(side: int, down: bool) -> int:
            return sum(figure.side == side and figure.down == down for figure in self.state.figures.values())

        sides = enumerate(self.state.sides)
        return "; ".join(f"{side.name}: {total(i, False)} left, {total(i, True)} lost" for i, side in sides)

    def explain(self, objection: Objection) -> str:
        side, limit = next(iter(objection.sides), None), objection.limit or 0
        reason = self.reasons.get(objection.why) or REASONS[objection.why]
        return (reason.replace(" (our ruling)", "") if self._rough else reason).format(
            sides=self.sides(objection.sides),
            distance=objection.distance and self.distance(objection.distance, limit, side=side),
            limit=self.length(limit, side),
            key=objection.key,
            tags=", ".join(self.about.tags),
        )

    def purpose(self, purpose: Purpose) -> str:
        return "Breaking a tie" if purpose.kind == TIE_BREAK else self.own_purpose(purpose)

    def handful(self, requests: Sequence[Request]) -> Handful:
        """For like rolls that are thrown together."""
        (roll, side, purpose, _), number = requests[0], sum(request.roll.number for request in requests)
        name = self.about.rolls.get(purpose.kind, RollName("the highest wins"))
        dice = f"{number} {'ten-sided ' * (roll.sides == 10)}{'die' if number == 1 else 'dice'}"
        own = purpose.figures[roll.role] if len(requests) == 1 and roll.role < len(purpose.figures) else 0
        whose = f" for {self.name(own)}" if own in self._situation.names else ""
        needs = name.needs
        if roll.hit_on:
            face = NUMBERS[roll.hit_on]
            needs = f"you need {plural(face) if number > 1 else f'a {face}'}"
        what = self.purpose(purpose) if len(requests) == 1 else count(len(requests), name.several)
        return Handful(f"{'Anyone' if side is None else self.sides([side])}, roll {dice}{whose}", what, needs)

    def warning(self, objection: Objection, title: str) -> Words:
        return Words(self.explain(objection), title, "warning", gist=self.roughly.explain(objection))

    def tell(self, logged: Logged) -> Told:
        purposes = tuple(self.purpose(request.purpose) for request, _ in logged.dice)
        return Told(logged.event, *self._words(logged.event), logged.dice, purposes)

    def _words(self, event: Event) -> Words:
        match event:
            case events.RuleBroken():
                return (
                    Words(self.explain(event.objection), "Allowed anyway", "warning")
                    if event.allowed
                    else self.warning(event.objection, "")
                )
            case events.Overran():
                named = zip(event.figures[:MOST_NAMED], event.lengths, strict=False)
                lines = [self.overrun(figure, *lengths) for figure, lengths in named]
                more = len(event.figures) - len(lines)
                return Words(
                    " ".join(lines) + f" {more} more went too far." * bool(more), "Too far", "warning"
                )
            case events.CalledOff():
                title = self.own_purpose(Purpose(event.kind, event.figures))
                return Words(f"Called off. {self.explain(event.objection)}", title, "miss")
            case events.Unused():
                faces = f": {listed([*map(str, event.faces)])}" * (len(event.faces) == event.number)
                return Words(f"{count(event.number, 'die')} not needed{faces}", "Unused dice")
            case events.Held():
                text = f"{self.sides([event.side])} holds its ground."
                return Words(text, gist=text)
            case events.Corrected():
                now = "counts as fallen" if event.down else "is back in the game"
                text = f"{self.name(event.figures[0])} {now}."
                return Words(text, "Correction", gist=text)
            case events.Finished():
                ruling = self.victory_ruling(event.winners) if event.by_rule else ""
                return Words(self.losses(), self.verdict(event.winners), "victory", ruling)
        return self.own_event(event)
