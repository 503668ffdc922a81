"""The events of Yazan's rules, in words."""

from collections.abc import Iterable, Set

from assistant.language import Message, Text, joined, listed
from assistant.presentation.icons import Icon
from assistant.presentation.narrator import WHO_IS_FIRST, Narrator, Words
from assistant.presentation.prompts import Rule
from assistant.presentation.yazan.about import ABOUT
from assistant.rules.core.dice import Purpose
from assistant.rules.core.events import Event
from assistant.rules.core.phases import Begin
from assistant.rules.core.state import Figure
from assistant.rules.yazan import events
from assistant.rules.yazan.contests import FIRE_RANGE, GROUND_DICE, Charge, Force, Volley
from assistant.rules.yazan.events import Terms
from assistant.rules.yazan.movement import MOVES
from assistant.rules.yazan.units import Play, troop_of

NOUNS = {"infantry": Message("noun-infantry"), "cavalry": Message("noun-cavalry"), "gun": Message("noun-gun")}
TOYS = {"infantry": Message("noun-soldier"), "cavalry": Message("noun-rider"), "gun": Message("noun-gun")}
DEEDS = {"fire": "fire", "melee": "fight", "charge": "charge"}


class YazanNarrator(Narrator[Play]):
    about = ABOUT

    def card(self) -> Iterable[Rule]:
        stated = self.ruler().stated
        gun, infantry, cavalry = (stated(MOVES[troop]) for troop in ("gun", "infantry", "cavalry"))
        yield Rule("flag", Message("yazan-card-turns"))
        yield Rule("feet", Message("yazan-card-move", gun=gun, infantry=infantry, cavalry=cavalry))
        yield Rule("rifle", Message("yazan-card-fire", range=stated(FIRE_RANGE)))
        yield Rule("sword", Message("yazan-card-melee"))
        yield Rule("charge", Message("yazan-card-charge"))
        yield Rule("hill", Message("yazan-card-ground"))

    def noun(self, figure: Figure) -> Text:
        return NOUNS[troop_of(figure)]

    def toy(self, figure: Figure) -> Text:
        return TOYS[troop_of(figure)]

    def icon(self, tags: Set[str]) -> Icon:
        return "cannon" if "gun" in tags else "horse" if "cavalry" in tags else "rifle"

    def turn(self) -> int:
        return max(1, self.state.play.turn)

    def own_purpose(self, purpose: Purpose) -> Text:
        return WHO_IS_FIRST if purpose.kind == Begin.name else self._title(purpose.kind, purpose.figures)

    def own_event(self, event: Event) -> Words:
        match event:
            case events.BattleBegan():
                return self.goes_first(event.first, Message("yazan-battle-begins"))
            case events.ChargedNobody():
                unit = self.name(event.figures[0])
                title, gist = Message("yazan-charged", unit=unit), Message("yazan-charged-gist", unit=unit)
                return Words(
                    Message("yazan-loses-turn"), title, "plain", Message("yazan-ruling-nobody"), gist
                )
            case events.Exchanged():
                return self._exchanged(event)
        return super().own_event(event)

    def _title(self, kind: str, figures: tuple[int, ...]) -> Text:
        return Message(f"deed-{DEEDS[kind]}", toy=self.name(figures[0]), target=self.name(figures[1]))

    def _exchanged(self, event: events.Exchanged) -> Words:
        attacker, target = map(self.state.figure, event.figures)
        lost = (target, event.outcome.target_lost), (attacker, event.outcome.attacker_lost)
        losses = listed(
            Message("event-loses", side=self.side(f.side), count=count) for f, count in lost if count
        )
        terms, ruling = worded(self, event.terms)
        text = Message("yazan-exchanged", terms=terms, losses=losses or Message("outcome-no-losses"))
        title, gist = self._title(event.kind, event.figures), losses or Message("event-nobody-falls")
        return Words(
            text, title, "hit" if losses else "miss", ruling, gist, "shot" if event.kind == "fire" else "blow"
        )


def worded(words: Narrator[Play], terms: Terms) -> tuple[Text, Text]:
    """Who rolls what, and our ruling if one applies."""
    contest, (our_fort, their_fort) = terms.contest, terms.forts
    if isinstance(contest, Volley):
        distance = words.distance(terms.distance, FIRE_RANGE) if terms.distance else ""
        text = joined([distance, Message("yazan-pool", count=contest.firers, needs=contest.needs)], ", ")
        return text, Message("yazan-ruling-fort") if our_fort else ""
    a, b = contest.attacker, contest.target
    defence = _with_ground(Message("yazan-pool", count=b.dice, needs=b.needs(a)), b, their_fort)
    if isinstance(contest, Charge):
        reply = _with_ground(Message("yazan-survivors", needs=a.needs(b)), a, our_fort)
        text = Message("yazan-charge-terms", defence=defence, reply=reply)
        ruling, applies = (
            Message("yazan-ruling-one-exchange"),
            words.state.options["after_charge"] == "return",
        )
    else:
        attack = _with_ground(Message("yazan-pool", count=a.dice, needs=a.needs(b)), a, our_fort)
        text = Message("yazan-melee-terms", attack=attack, defence=defence)
        ruling, applies = Message("yazan-ruling-one-figure"), a.count + b.count > 2
    return text, Message("yazan-ruling-defenceless") if terms.defenceless else ruling if applies else ""


def _with_ground(dice: Text, force: Force, fort: bool) -> Text:
    favoured = force.favoured and force.dice
    return Message("yazan-with-ground", dice=dice, extra=GROUND_DICE, fort=fort) if favoured else dice
