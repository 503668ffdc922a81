"""The events of The Monkey's Rules, in words."""

from collections.abc import Iterable, Mapping, Set
from functools import reduce

from assistant.language import Message, Text, joined, listed
from assistant.presentation.about import result_name
from assistant.presentation.icons import Icon
from assistant.presentation.monkey.about import ABOUT
from assistant.presentation.narrator import Limits, Narrator, Strike, Tone, Words
from assistant.presentation.phrases import sentence
from assistant.presentation.prompts import Rule
from assistant.rules.core.dice import Purpose
from assistant.rules.core.events import Event
from assistant.rules.core.options import Options
from assistant.rules.core.state import Figure
from assistant.rules.monkey import catapults, contests, events, turn
from assistant.rules.monkey.attacks import MAX_WORDS
from assistant.rules.monkey.categories import MOUNT_TAGS, Die
from assistant.rules.monkey.contests import Duel
from assistant.rules.monkey.turn import Play, RollRound

LIMITS: Limits = {events.MonkeyWhy.LONG_SPELL: {"most": MAX_WORDS}}
PURPOSES = {
    RollRound.name: Message("monkey-purpose-round"),
    catapults.DRIFT: Message("monkey-purpose-drift"),
    catapults.DIRECTION: Message("monkey-purpose-direction"),
}
SETBACKS = {
    contests.BARRED: Message("monkey-setback-barred"),
    contests.DAZED: Message("monkey-setback-dazed"),
}
ICONS: Mapping[str, Icon] = {
    "catapult": "catapult",
    "knight": "horse",
    "rider": "horse",
    "dragon": "dragon",
    "predator": "fangs",
    "animal": "paw",
    "fairy": "wand",
    "medic": "heart",
    "archer": "bow",
    "warrior": "sword",
    "walker": "pawn",
}
STRIKES: Mapping[str, Strike] = {"shoot": "arrow", "spell": "spell", "revive": "spell"}
GISTS = {
    contests.BARRED: Message("monkey-gist-barred"),
    contests.DAZED: Message("monkey-gist-dazed"),
    contests.FAILS: Message("monkey-gist-fails"),
}
CATAPULT_RULING = Message("monkey-ruling-catapult")


def _noun(tags: Set[str]) -> str:
    if "catapult" in tags:
        return "catapult"
    if tags & MOUNT_TAGS:
        return "knight" if "armed" in tags else "rider"
    if "four-footed" in tags:
        return ("dragon" if "winged" in tags else "predator") if "armed" in tags else "animal"
    nouns = {"magical": "fairy", "medical": "medic", "missile": "archer", "armed": "warrior"}
    return next((word for tag, word in nouns.items() if tag in tags), "walker")


class MonkeyNarrator(Narrator[Play]):
    about, limits = ABOUT, LIMITS

    def card(self) -> Iterable[Rule]:
        yield Rule("dice", Message("monkey-card-round"))
        yield Rule("place", Message("monkey-card-place"))
        yield Rule("feet", Message("monkey-card-move"))
        yield Rule("clash", Message("monkey-card-fight"))
        yield Rule("charge", Message("monkey-card-charge"))
        yield Rule("bolt", Message("monkey-card-magic"))

    def noun(self, figure: Figure) -> Text:
        return Message(f"noun-{_noun(figure.tags)}")

    def icon(self, tags: Set[str]) -> Icon:
        return "shield" if "armoured" in tags and _noun(tags) in ("warrior", "walker") else ICONS[_noun(tags)]

    def turn(self) -> int:
        return self.state.play.round + (self.state.play.side is None)

    def stage(self) -> Text:
        return Message("stage-round", number=self.turn())

    def hand(self, side: int | None) -> float:
        return self.state.number("hand") if side is None else turn.hand(self.state, side)

    def own_purpose(self, purpose: Purpose) -> Text:
        return PURPOSES.get(purpose.kind) or self._title(purpose.kind, purpose.figures, purpose.words)

    def own_event(self, event: Event) -> Words:
        match event:
            case events.RoundBegan():
                return self._round_began(event)
            case events.NotPlaced():
                return self.warning(event.objection, Message("monkey-not-placed"))
            case events.FellShort():
                side = self.state.figures[event.figures[0]].side
                far, most = self.distance(event.run, event.limit, side=side), self.length(event.limit, side)
                text, ruling = (
                    Message("monkey-fell-short", distance=far, limit=most),
                    Message("monkey-ruling-short"),
                )
                gist = Message("monkey-fell-short-gist", toy=self.name(event.figures[0]))
                title, share = self._title("charge", event.figures), min(1, event.limit / event.run.inches)
                return Words(text, title, "miss", ruling, gist, share=share)
            case events.Duelled():
                return self._duelled(event)
            case events.Bombarded():
                return self._bombarded(event)
        return super().own_event(event)

    def _title(self, kind: str, figures: tuple[int, ...], words: str = "") -> Text:
        if kind == catapults.AIM:
            return Message("monkey-fires", toy=self.name(figures[0]))
        deed = Message(f"deed-{kind}", toy=self.name(figures[0]), target=self.name(figures[1]))
        return Message("monkey-deed-with-words", deed=deed, words=words) if words else deed

    def _round_began(self, event: events.RoundBegan) -> Words:
        goes = (Message("monkey-side-with", side=self.side(side), actions=n) for side, n in event.order)
        text = sentence(reduce(lambda first, then: Message("words-then", first=first, then=then), goes))
        tied = len({actions for _, actions in event.order}) < len(event.order)
        title, ruling = Message("monkey-round-title", number=event.round), Message("monkey-ruling-order")
        gist = Message("event-goes-first", side=self.side(event.order[0][0]))
        return Words(text, title, "plain", ruling if tied else "", gist)

    def _duelled(self, event: events.Duelled) -> Words:
        duel, outcome, blow, parry = event.duel, event.outcome, event.blow, event.parry * event.duel.times
        attacker, target = map(self.state.figure, event.figures)
        result, rulings = result_name(outcome.result), duel_rulings(duel, target.tags, self.state.options)
        if loser := target if outcome.target_lost else attacker if outcome.attacker_lost else None:
            result = Message("event-falls", toy=self.name(loser.id))
        elif blow == parry:
            rulings.append(Message("monkey-ruling-tie"))
        run = (
            self.distance(event.run, turn.stride(self.state, attacker), side=attacker.side)
            if event.run
            else ""
        )
        terms = joined([run, duel_terms(duel)], ", ")
        text = Message(
            "monkey-duelled", terms=terms, blow=blow, parry=parry, result=SETBACKS.get(outcome, result)
        )
        if revived := outcome == contests.REVIVED:
            result = Message("monkey-gist-revived", toy=self.name(target.id))
        gist = Message("event-duel-gist", blow=blow, parry=parry, result=GISTS.get(outcome, result))
        title, strike = self._title(duel.kind, event.figures, event.words), STRIKES.get(duel.kind, "blow")
        tone: Tone = "hit" if loser or revived else "miss"
        return Words(text, title, tone, joined(rulings, "; "), gist, strike, (blow, parry))

    def _bombarded(self, event: events.Bombarded) -> Words:
        catapult, *struck = event.figures
        result = Message("monkey-felled", toys=listed(map(self.name, struck[:2])), count=len(struck))
        text = gist = Message("monkey-landed", result=result)
        if event.face and event.drift is None:
            text = Message("monkey-on-target", face=event.face, result=result)
        elif event.face and event.drift is not None:
            drift = self.length(event.drift, self.state.figures[catapult].side)
            text = Message("monkey-drifted", face=event.face, drift=drift, result=result)
        title = self._title(catapults.AIM, event.figures)
        return Words(text, title, "hit" if struck else "miss", CATAPULT_RULING, gist, "boulder")


def duel_terms(duel: Duel) -> Text:
    return Message(
        "monkey-duel-terms", attack=len(duel.attack), defence=len(duel.defence), doubled=duel.times > 1
    )


def duel_rulings(duel: Duel, target: Set[str], options: Options) -> list[Text]:
    applies = {
        Message("monkey-ruling-wings"): any(
            {Die.FEET, Die.WINGS} <= {*d} for d in (duel.attack, duel.defence)
        ),
        Message("monkey-ruling-catapult-defends"): "catapult" in target,
        Message("monkey-ruling-revival"): duel.kind == "revive" and options["revival"] == "dice",
    }
    return [ruling for ruling, holds in applies.items() if holds]
