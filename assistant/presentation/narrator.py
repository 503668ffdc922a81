"""Putting events, objections and distances into words."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import ClassVar, Generic, Literal, NamedTuple, Self

from assistant.geometry import MOST_HEIGHT_MM
from assistant.language import Message, Text, joined, listed
from assistant.presentation.about import About, RollName
from assistant.presentation.icons import Icon
from assistant.presentation.lengths import Ruler
from assistant.presentation.phrases import counted, sentence, slug, usual_side_name
from assistant.presentation.prompts import Handful, Rule
from assistant.presentation.scenario_words import News, ScenarioWords
from assistant.rules.core import events, score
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
# The numbers that reasons give.
Limits = Mapping[Enum, Mapping[str, Text | float]]
LIMITS: Limits = {
    Why.SIDE_COUNT: {"most": MAX_SIDES},
    Why.SIDE_NAME: {"most": MAX_NAME},
    Why.TOO_MANY_FIGURES: {"most": MAX_FIGURES},
    Why.TOO_MANY_ATTACKS: {"most": MAX_FIGURES},
    Why.TOO_MUCH_TERRAIN: {"most": MAX_TERRAIN},
    Why.LONG_OUTLINE: {"most": MAX_OUTLINE},
    Why.TERRAIN_HEIGHT: {"most": MOST_HEIGHT_MM},
    Why.BASE_SIZE: {"least": 2 * RADIUS_RANGE[0], "most": 2 * RADIUS_RANGE[1]},
}
WHO_IS_FIRST = Message("purpose-who-goes-first")


def reason(why: Enum, **particulars: Text | float) -> Message:
    """`EdWhy.NO_BOW` is `why-ed-no-bow`, and `Why.FRIEND` is `why-shared-friend`."""
    game = type(why).__name__.removesuffix("Why").lower() or "shared"
    return Message(f"why-{game}-{slug(why)}", **particulars)


def verdict_for(winners: Sequence[Text]) -> Text:
    return (
        Message("verdict-won", sides=listed(winners), count=len(winners))
        if winners
        else Message("verdict-draw")
    )


class Words(NamedTuple):
    text: Text
    title: Text = ""
    tone: Tone = "plain"
    ruling: Text = ""  # what this rests on that the author did not write
    gist: Text = ""  # in a few words that a child can follow; none if it is not worth announcing
    strike: Strike | None = None  # what flies from the first of its figures to the second
    totals: tuple[int, int] | None = None  # of those two, in a contest of dice against dice
    share: float | None = None  # of the way that a charge went, if it fell short


@dataclass(frozen=True, eq=False)
class Told:
    """An event, in the names and units of its moment."""

    event: Event
    text: Text
    title: Text
    tone: Tone
    ruling: Text
    gist: Text
    strike: Strike | None
    totals: tuple[int, int] | None
    share: float | None
    dice: tuple[Rolled, ...]
    purposes: tuple[Text, ...]  # of each roll


@lru_cache(maxsize=1024)
def _usual_name(side: Text, noun: Text) -> Text:
    """Shared, since a volley names every figure several times and each name is kept with its event."""
    return Message("name-of-figure", side=side, noun=noun)


class Narrator(ABC, Generic[Play]):
    about: ClassVar[About]
    limits: ClassVar[Limits] = {}

    def __init__(self, situation: Situation[Play], rough: bool = False) -> None:
        """A `rough` one gives lengths as people say them, with no decimals."""
        self.state, self._situation, self._rough = situation.state, situation, rough

    @property
    def roughly(self) -> Self:
        return type(self)(self._situation, rough=True)

    @property
    def scenario(self) -> ScenarioWords | None:
        return ScenarioWords(self) if self.state.scenario else None

    @abstractmethod
    def card(self) -> Iterable[Rule]:
        """The rules in brief."""

    @abstractmethod
    def noun(self, figure: Figure) -> Text: ...

    @abstractmethod
    def turn(self) -> int:
        """The one that is being played, or is about to be."""

    def toy(self, figure: Figure) -> Text:
        """Its noun, as one of several."""
        return self.noun(figure)

    def icon(self, tags: Set[str]) -> Icon:
        return "pawn"

    def stage(self) -> Text:
        return Message("stage-turn", number=self.turn())

    def own_event(self, event: Event) -> Words:
        raise NotImplementedError(event)

    def own_purpose(self, purpose: Purpose) -> Text:
        raise NotImplementedError(purpose)

    def victory_ruling(self, winners: tuple[int, ...]) -> Text:
        return Message("ruling-last-standing")

    def points(self, side: int) -> int | None:
        """The game's own. None in a game that scores none."""
        return None

    def score(self, side: int) -> int | None:
        """Its points in the scenario, if that says who wins, or else in the game."""
        if (scenario := self.scenario) and score.decides(self.state):
            return score.points(self.state, side) if scenario.has_points else None
        return self.points(side)

    def why_it_ended(self) -> Text:
        """Empty unless a scenario ended it."""
        ending, scenario = self.state.ending, self.scenario
        return scenario.why_it_ended(ending.winners) if ending and scenario else ""

    def hand(self, side: int | None) -> float:
        """In inches, for players who have chosen to measure in hands."""
        return USUAL_HAND

    def name(self, figure: int) -> Text:
        own = self.state.figures[figure]
        called = self._situation.names.get(figure)
        return called or _usual_name(self.side(own.side), self.noun(own))

    def side(self, index: int) -> Text:
        side = self.state.sides[index]
        return side.name if side.named else usual_side_name(side.name)

    def sides(self, sides: Iterable[int]) -> Text:
        return listed(map(self.side, sides))

    def ruler(self, side: int | None = None) -> Ruler:
        return Ruler(self._situation.units, self.hand(side))

    def length(self, inches: float, side: int | None = None) -> Text:
        ruler = self.ruler(side)
        return ruler.rough(inches) if self._rough else ruler.measured(inches)

    def distance(self, distance: Reading, *limits: float, side: int | None = None) -> Text:
        length = self.length(distance.inches, side)
        if distance.too_close(*limits) and not self._rough:
            return Message("length-too-close", length=length, settled=distance.policy)
        return length

    def too_far(self, inches: float, side: int) -> Text:
        """Rounded, for the ear."""
        return self.ruler(side).too_far(inches)

    def overrun(self, figure: int, gone: Reading, limit: float) -> Text:
        side = self.state.figures[figure].side
        distance, most = self.distance(gone, limit, side=side), self.length(limit, side)
        return Message("event-overrun", toy=self.name(figure), distance=distance, limit=most)

    def verdict(self, winners: tuple[int, ...]) -> Text:
        return verdict_for([*map(self.side, winners)])

    def losses(self) -> Text:
        """With each side's points, since those may have decided the game."""
        totals = Counter((figure.side, figure.down) for figure in self.state.figures.values())

        def tally(index: int) -> Text:
            side, left, lost = self.side(index), totals[index, False], totals[index, True]
            if (points := self.score(index)) is None:
                return Message("verdict-losses", side=side, left=left, lost=lost)
            return Message("verdict-points-and-losses", side=side, points=points, left=left, lost=lost)

        return joined(map(tally, range(len(self.state.sides))), "; ")

    def explain(self, objection: Objection) -> Text:
        why, side, limit = objection.why, next(iter(objection.sides), None), objection.limit or 0
        return reason(
            why,
            sides=self.sides(objection.sides),
            distance=self.distance(objection.distance, limit, side=side) if objection.distance else "",
            limit=self.length(limit, side),
            key=objection.key,
            tags=", ".join(self.about.tags),
            brief=self._rough,
            **(self.limits.get(why) or LIMITS.get(why, {})),
        )

    def purpose(self, purpose: Purpose) -> Text:
        return Message("purpose-tie-break") if purpose.kind == TIE_BREAK else self.own_purpose(purpose)

    def told_apart(self, requests: Sequence[Request]) -> list[Text]:
        """What each roll was for. Like ones say whose they are, or else which in the order of rolling."""
        purposes = [self.purpose(request.purpose) for request in requests]
        throwers = Counter(
            what for what, _ in {*zip(purposes, (each.side for each in requests), strict=True)}
        )
        labels = [
            Message("purpose-of-side", purpose=what, side=self.side(request.side))
            if throwers[what] > 1 and request.side is not None
            else what
            for what, request in zip(purposes, requests, strict=True)
        ]
        alike, so_far = Counter(labels), Counter[Text]()
        for index, label in enumerate(labels):
            so_far[label] += 1
            if alike[label] > 1:
                labels[index] = Message(
                    "purpose-numbered", purpose=label, number=so_far[label], count=alike[label]
                )
        return labels

    def handful(self, requests: Sequence[Request]) -> Handful:
        """For like rolls that are thrown together."""
        (roll, side, purpose, _), number = requests[0], sum(request.roll.number for request in requests)
        name = self.about.rolls.get(purpose.kind, RollName(Message("handful-highest-wins")))
        usual = roll.sides in (6, 10)
        dice = Message("handful-dice" if usual else "handful-other-dice", count=number, sides=roll.sides)
        needs = Message("handful-needs" if usual else "handful-at-least", face=roll.hit_on or 0, count=number)
        who = Message("handful-anyone") if side is None else self.side(side)
        own = purpose.figures[roll.role] if len(requests) == 1 and roll.role < len(purpose.figures) else 0
        return Handful(
            Message("handful-order-for", side=who, dice=dice, toy=self.name(own))
            if own in self._situation.names
            else Message("handful-order", side=who, dice=dice),
            self.purpose(purpose) if len(requests) == 1 else counted(len(requests), name.several),
            needs if roll.hit_on else name.needs,
        )

    def warning(self, objection: Objection, title: Text) -> Words:
        return Words(self.explain(objection), title, "warning", gist=self.roughly.explain(objection))

    def goes_first(self, side: int, title: Text) -> Words:
        text = sentence(Message("event-goes-first", side=self.side(side)))
        return Words(text, title, gist=text)

    def tell(self, logged: Logged) -> Told:
        purposes = tuple(self.purpose(request.purpose) for request, _ in logged.dice)
        return Told(logged.event, *self._words(logged.event), logged.dice, purposes)

    def _words(self, event: Event) -> Words:
        match event:
            case events.RuleBroken():
                return (
                    Words(self.explain(event.objection), Message("event-allowed-title"), "warning")
                    if event.allowed
                    else self.warning(event.objection, "")
                )
            case events.Overran():
                named = zip(event.figures[:MOST_NAMED], event.lengths, strict=False)
                lines = [self.overrun(figure, *lengths) for figure, lengths in named]
                if more := len(event.figures) - len(lines):
                    lines.append(Message("event-overrun-more", count=more))
                return Words(joined(lines), Message("event-overrun-title"), "warning")
            case events.CalledOff():
                title = self.own_purpose(Purpose(event.kind, event.figures))
                return Words(Message("event-called-off", reason=self.explain(event.objection)), title, "miss")
            case events.Unused():
                text = Message("event-unused", count=event.number)
                if len(event.faces) == event.number:
                    text = Message(
                        "event-unused-faces", count=event.number, faces=listed(map(str, event.faces))
                    )
                return Words(text, Message("event-unused-title"))
            case events.Held():
                text = Message("event-held", side=self.side(event.side))
                return Words(text, gist=text)
            case events.Corrected():
                toy = self.name(event.figures[0])
                text = (
                    Message("event-counts-as-fallen", toy=toy)
                    if event.down
                    else Message("event-is-back", toy=toy)
                )
                return Words(text, Message("event-corrected-title"), gist=text)
            case events.Finished():
                why = self.why_it_ended()
                ruling = self.victory_ruling(event.winners) if event.by_rule and not why else ""
                return Words(joined([why, self.losses()]), self.verdict(event.winners), "victory", ruling)
        if isinstance(event, News) and (scenario := self.scenario):
            told, heading, gist = scenario.tell(event)
            return Words(told, heading, gist=gist)
        return self.own_event(event)
