"""The events of Ed's game, in words."""

from collections.abc import Iterable, Set

from assistant.language import Message, Text, joined
from assistant.presentation.about import result_name
from assistant.presentation.ed.about import ABOUT
from assistant.presentation.icons import Icon
from assistant.presentation.narrator import WHO_IS_FIRST, Narrator, Words
from assistant.presentation.prompts import Rule
from assistant.rules.core.dice import Purpose
from assistant.rules.core.events import Event
from assistant.rules.core.reading import Reading
from assistant.rules.core.state import Figure
from assistant.rules.ed import contests, events
from assistant.rules.ed.attacks import BANDS
from assistant.rules.ed.events import Safety
from assistant.rules.ed.movement import MOVE, TRIP
from assistant.rules.ed.turn import Initiative, Play, Step

SAFE = {
    Safety.OUT_OF_REACH: Message("ed-safe-out-of-reach"),
    Safety.NOT_FIRST: Message("ed-safe-not-first"),
}
FALLS_ON = Message("ed-falls-on", face=contests.TRIPS_ON)


class EdNarrator(Narrator[Play]):
    about = ABOUT

    def card(self) -> Iterable[Rule]:
        stated = self.ruler().stated
        *nearer, farthest = (stated(limit) for limit, _ in contests.ARROW_BANDS)
        yield Rule("dice", Message("ed-card-first"))
        yield Rule("feet", Message("ed-card-move", move=stated(MOVE)))
        yield Rule("bow", Message("ed-card-arrows", nearer=joined(nearer, ", "), farthest=farthest))
        yield Rule("sword", Message("ed-card-melee", reach=stated(contests.REACH)))
        yield Rule("spear", Message("ed-card-spear", reach=stated(contests.SPEAR_REACH)))
        yield Rule("trophy", Message("ed-card-victory"))

    def noun(self, figure: Figure) -> Text:
        if "bow" in figure.tags:
            return Message("noun-archer")
        return Message("noun-spearman") if "spear" in figure.tags else Message("noun-warrior")

    def icon(self, tags: Set[str]) -> Icon:
        return "bow" if "bow" in tags else "spear" if "spear" in tags else "sword"

    def turn(self) -> int:
        return self.state.play.turn

    def victory_ruling(self, winners: tuple[int, ...]) -> Text:
        return (
            Message("ed-ruling-allies") if len(winners) > 1 else "" if winners else Message("ed-ruling-draw")
        )

    def own_purpose(self, purpose: Purpose) -> Text:
        return WHO_IS_FIRST if purpose.kind == Initiative.name else self._title(purpose.kind, purpose.figures)

    def own_event(self, event: Event) -> Words:
        match event:
            case events.TurnBegan():
                return self.goes_first(event.first, Message("stage-turn", number=event.turn))
            case events.Wasted():
                text, title = Message("ed-wasted"), self._title(event.kind, event.figures)
                ruling, arrow = Message("ed-ruling-declared"), event.kind == Step.ARROW
                return Words(text, title, "miss", ruling, text, "arrow" if arrow else None)
            case events.Shot():
                return self._shot(event)
            case events.Fought():
                return self._fought(event)
            case events.SteppedOver():
                return self._stepped_over(event)
        return super().own_event(event)

    def _title(self, kind: str, figures: tuple[int, ...]) -> Text:
        toy = self.name(figures[0])
        if kind == TRIP:
            return Message("ed-steps-over", toy=toy)
        if kind == Step.ARROW:
            return Message("deed-shoot", toy=toy, target=self.name(figures[1]))
        return Message("ed-attacks", toy=toy, target=self.name(figures[1]))

    def _shot(self, event: events.Shot) -> Words:
        terms, ruling = arrow_terms(self, event.distance)
        if event.replies is not None:
            ruling = Message("ed-ruling-replies", replies=event.replies)
        hit = bool(event.outcome.target_lost)
        text = Message("ed-shot", terms=terms, face=event.face or 0, result=result_name(event.outcome.result))
        title, gist = self._title(Step.ARROW, event.figures), Message("ed-shot-gist", hit=hit)
        return Words(text, title, "hit" if hit else "miss", ruling, gist, "arrow")

    def _fought(self, event: events.Fought) -> Words:
        (attacker, target), outcome = map(self.state.figure, event.figures), event.outcome
        distance, ruling = melee_terms(self, attacker, event.distance, event.safety)
        if loser := target if outcome.target_lost else attacker if outcome.attacker_lost else None:
            result = Message("ed-side-falls", side=self.side(loser.side))
        elif event.safety and event.blow != event.parry:
            result = Message("ed-parried", safety=SAFE[event.safety])
        else:
            result, ruling = Message("ed-tie"), Message("ed-ruling-tie")
        text = Message("ed-fought", distance=distance, blow=event.blow, parry=event.parry, result=result)
        fall = Message("event-falls", toy=self.name(loser.id)) if loser else Message("outcome-nobody-falls")
        gist = Message("event-duel-gist", blow=event.blow, parry=event.parry, result=fall)
        title, totals = self._title(Step.MELEE, event.figures), (event.blow, event.parry)
        return Words(text, title, "hit" if loser else "miss", ruling, gist, "blow", totals)

    def _stepped_over(self, event: events.SteppedOver) -> Words:
        tripped, (toy, enemy) = bool(event.outcome.attacker_lost), map(self.name, event.figures)
        ruling = Message("ed-ruling-everyone-trips")
        if self.state.options["trip"] == "lone":
            ruling = Message("ed-ruling-lone", length=self.length(self.state.number("lone_radius")))
        text = Message("ed-stepped-over", terms=FALLS_ON, face=event.face, tripped=tripped, enemy=enemy)
        title, gist = (
            self._title(TRIP, event.figures),
            Message("ed-stepped-over-gist", toy=toy, tripped=tripped),
        )
        return Words(text, title, "hit" if tripped else "miss", ruling, gist)


def arrow_terms(words: Narrator[Play], distance: Reading) -> tuple[Text, Text]:
    """And our ruling, if one applies."""
    judged = distance.judged
    between_bands = judged < 1 or any(band < judged < band + 1 for band in BANDS)
    terms = Message(
        "ed-arrow-terms", distance=words.distance(distance, *BANDS), needs=contests.arrow_needs(judged)
    )
    return terms, Message("ed-ruling-bands") if between_bands else ""


def melee_terms(
    words: Narrator[Play], attacker: Figure, distance: Reading, safety: Safety | None
) -> tuple[Text, Text]:
    ruling = Message("ed-ruling-outnumbered", once=words.state.options["outnumbered"] == "one_roll")
    terms = words.distance(distance, contests.REACH, contests.reach(attacker.tags))
    return terms, ruling if safety is Safety.NOT_FIRST else ""
