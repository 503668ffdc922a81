"""The events of Ed's game, in words."""

from collections.abc import Set

from assistant.presentation.ed.about import ABOUT, REASONS
from assistant.presentation.icons import Icon
from assistant.presentation.narrator import Narrator, Tone, Words
from assistant.rules.core.dice import Purpose
from assistant.rules.core.events import Event
from assistant.rules.core.reading import Reading
from assistant.rules.core.state import Figure
from assistant.rules.ed import contests, events
from assistant.rules.ed.attacks import BANDS
from assistant.rules.ed.events import Safety
from assistant.rules.ed.movement import TRIP
from assistant.rules.ed.turn import Initiative, Play, Step

SAFE = {
    Safety.OUT_OF_REACH: "the spearman is out of reach",
    Safety.NOT_FIRST: "only the first attacker is at risk",
}
FALLS_ON = f"Falls on {contests.TRIPS_ON} or more"


class EdNarrator(Narrator[Play]):
    about, reasons = ABOUT, REASONS

    def noun(self, figure: Figure) -> str:
        return "archer" if "bow" in figure.tags else "spearman" if "spear" in figure.tags else "warrior"

    def icon(self, tags: Set[str]) -> Icon:
        return "bow" if "bow" in tags else "spear" if "spear" in tags else "sword"

    def turn(self) -> int:
        return self.state.play.turn

    def victory_ruling(self, winners: tuple[int, ...]) -> str:
        return (
            "allies win together" if len(winners) > 1 else "" if winners else "with nobody left it is a draw"
        )

    def own_purpose(self, purpose: Purpose) -> str:
        return (
            "Who goes first"
            if purpose.kind == Initiative.name
            else self._title(purpose.kind, purpose.figures)
        )

    def own_event(self, event: Event) -> Words:
        match event:
            case events.TurnBegan():
                text = f"{self.sides([event.first])} goes first."
                return Words(text, f"Turn {event.turn}", gist=text)
            case events.Wasted():
                title, ruling = (
                    self._title(event.kind, event.figures),
                    "all attacks are declared before any is rolled",
                )
                text, arrow = "Wasted: the target has already fallen", event.kind == Step.ARROW
                return Words(text, title, "miss", ruling, text, "arrow" if arrow else None)
            case events.Shot():
                return self._shot(event)
            case events.Fought():
                return self._fought(event)
            case events.SteppedOver():
                return self._stepped_over(event)
        return super().own_event(event)

    def _title(self, kind: str, figures: tuple[int, ...]) -> str:
        if kind == TRIP:
            return f"{self.name(figures[0])} steps over the fallen"
        return (" shoots at " if kind == Step.ARROW else " attacks ").join(map(self.name, figures))

    def _shot(self, event: events.Shot) -> Words:
        terms, ruling = arrow_terms(self, event.distance)
        if event.replies is not None:
            ruling = f"an archer who is hit {'still shoots' if event.replies else 'does not shoot'} back"
        tone: Tone = "hit" if event.outcome.target_lost else "miss"
        rolled = f", rolled {event.face}" if event.face else ""
        text = f"{terms}{rolled}: {ABOUT.results[event.outcome.result]}"
        return Words(text, self._title(Step.ARROW, event.figures), tone, ruling, f"A {tone}", "arrow")

    def _fought(self, event: events.Fought) -> Words:
        (attacker, target), outcome = map(self.state.figure, event.figures), event.outcome
        distance, ruling = melee_terms(self, attacker, event.distance, event.safety)
        if loser := target if outcome.target_lost else attacker if outcome.attacker_lost else None:
            result = f"{self.sides([loser.side])} falls"
        elif event.safety and event.blow != event.parry:
            result = f"parried, but {SAFE[event.safety]}"
        else:
            result, ruling = "a tie, nobody falls", "in a tie neither is lower, so neither falls"
        text = f"{distance}, rolled {event.blow} against {event.parry}: {result}"
        gist = f"{event.blow} against {event.parry}: {self.name(loser.id) if loser else 'nobody'} falls"
        return Words(
            text, self._title(Step.MELEE, event.figures), "hit" if loser else "miss", ruling, gist, "blow"
        )

    def _stepped_over(self, event: events.SteppedOver) -> Words:
        tripped = event.outcome.attacker_lost
        result = f"tripped, and felled by {self.name(event.figures[1])}" if tripped else "stays up"
        ruling = "everyone can trip, not only a lone figure"
        if self.state.options["trip"] == "lone":
            ruling = f"lone means no friend within {self.length(self.state.number('lone_radius'))}"
        title = self._title(TRIP, event.figures)
        gist = f"{self.name(event.figures[0])} {'trips' if tripped else 'stays up'}"
        return Words(
            f"{FALLS_ON}, rolled {event.face}: {result}", title, "hit" if tripped else "miss", ruling, gist
        )


def arrow_terms(words: Narrator[Play], distance: Reading) -> tuple[str, str]:
    """And our ruling, if one applies."""
    judged = distance.judged
    between_bands = judged < 1 or any(band < judged < band + 1 for band in BANDS)
    ruling = "a distance that the table leaves out counts as the next band up" * between_bands
    return f"{words.distance(distance, *BANDS)}, needs {contests.arrow_needs(judged)}", ruling


def melee_terms(
    words: Narrator[Play], attacker: Figure, distance: Reading, safety: Safety | None
) -> tuple[str, str]:
    once = words.state.options["outnumbered"] == "one_roll"
    ruling = (
        f"an outnumbered figure rolls {'once for all attackers' if once else 'afresh against each attacker'}"
    )
    return words.distance(distance, contests.REACH, contests.reach(attacker.tags)), ruling * (
        safety is Safety.NOT_FIRST
    )
