"""The events of Yazan's rules, in words."""

from collections.abc import Set

from assistant.presentation.icons import Icon
from assistant.presentation.narrator import Narrator, Words
from assistant.presentation.yazan.about import ABOUT, REASONS
from assistant.rules.core.dice import Purpose
from assistant.rules.core.events import Event
from assistant.rules.core.state import Figure
from assistant.rules.yazan import events
from assistant.rules.yazan.contests import FIRE_RANGE, GROUND_DICE, Charge, Force, Volley
from assistant.rules.yazan.events import Terms
from assistant.rules.yazan.turn import Begin
from assistant.rules.yazan.units import Play, troop_of

TOYS = {"infantry": "soldier", "cavalry": "rider", "gun": "gun"}
VERBS = {"fire": "fires at", "melee": "fights", "charge": "charges"}


class YazanNarrator(Narrator[Play]):
    about, reasons = ABOUT, REASONS

    def noun(self, figure: Figure) -> str:
        return troop_of(figure)

    def toy(self, figure: Figure) -> str:
        return TOYS[troop_of(figure)]

    def icon(self, tags: Set[str]) -> Icon:
        return "cannon" if "gun" in tags else "horse" if "cavalry" in tags else "rifle"

    def turn(self) -> int:
        return max(1, self.state.play.turn)

    def own_purpose(self, purpose: Purpose) -> str:
        return "Who goes first" if purpose.kind == Begin.name else self._title(purpose.kind, purpose.figures)

    def own_event(self, event: Event) -> Words:
        match event:
            case events.BattleBegan():
                text = f"{self.sides([event.first])} goes first."
                return Words(text, "The battle begins", gist=text)
            case events.ChargedNobody():
                ruling = "a charge may touch nobody, and the unit then stays where it is"
                title = f"{self.name(event.figures[0])} charged"
                return Words("It loses its next turn.", title, "plain", ruling, f"{title}, and loses a turn")
            case events.Exchanged():
                return self._exchanged(event)
        return super().own_event(event)

    def _title(self, kind: str, figures: tuple[int, ...]) -> str:
        return f"{self.name(figures[0])} {VERBS[kind]} {self.name(figures[1])}"

    def _exchanged(self, event: events.Exchanged) -> Words:
        attacker, target = map(self.state.figure, event.figures)
        lost = (target, event.outcome.target_lost), (attacker, event.outcome.attacker_lost)
        losses = " and ".join(f"{self.sides([figure.side])} loses {count}" for figure, count in lost if count)
        terms, ruling = worded(self, event.terms)
        text = f"{terms[0].upper()}{terms[1:]}: {losses or 'no losses'}"
        title, gist = self._title(event.kind, event.figures), losses or "Nobody falls"
        return Words(
            text, title, "hit" if losses else "miss", ruling, gist, "shot" if event.kind == "fire" else "blow"
        )


def worded(words: Narrator[Play], terms: Terms) -> tuple[str, str]:
    """Who rolls what, and our ruling if one applies."""
    contest, (our_fort, their_fort) = terms.contest, terms.forts
    if isinstance(contest, Volley):
        distance = f"{words.distance(terms.distance, FIRE_RANGE)}, " if terms.distance else ""
        return distance + _pool(
            contest.firers, contest.needs
        ), "a fort helps fire as higher ground does" * our_fort
    a, b = contest.attacker, contest.target
    defence = _pool(b.dice, b.needs(a)) + _extra(b, their_fort)
    if isinstance(contest, Charge):
        reply = f"survivors roll twice, needing {a.needs(b)}{_extra(a, our_fort)}"
        text = f"defenders first, {defence}; then {reply}"
        ruling = "a charge is one exchange" * (words.state.options["after_charge"] == "return")
    else:
        text = f"{_pool(a.dice, a.needs(b))}{_extra(a, our_fort)}, against {defence}"
        ruling = "a hit removes one figure, not the whole unit" * (a.count + b.count > 2)
    return text, "when a unit that charged cannot defend" if terms.defenceless else ruling


def _pool(count: int, needs: int) -> str:
    return f"{count} {'die needs' if count == 1 else 'dice need'} {needs}" if count else "no dice"


def _extra(force: Force, fort: bool) -> str:
    ground = "the fort" if fort else "higher ground"
    return f" ({GROUND_DICE} extra for {ground})" if force.favoured and force.dice else ""
