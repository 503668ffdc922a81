"""The events of The Monkey's Rules, in words."""

from collections.abc import Mapping, Set

from assistant.presentation.icons import Icon
from assistant.presentation.monkey.about import ABOUT, REASONS
from assistant.presentation.narrator import Narrator, Strike, Words
from assistant.rules.core.dice import Purpose
from assistant.rules.core.events import Event
from assistant.rules.core.options import Options
from assistant.rules.core.state import Figure
from assistant.rules.monkey import catapults, contests, events, turn
from assistant.rules.monkey.categories import MOUNT_TAGS, Die
from assistant.rules.monkey.contests import Duel
from assistant.rules.monkey.turn import Play, RollRound

VERBS = {
    "fight": "fights",
    "charge": "charges",
    "shoot": "shoots at",
    "spell": "casts a spell on",
    "revive": "tries to revive",
}
PURPOSES = {
    RollRound.name: "Order and actions",
    catapults.DRIFT: "How far it drifts",
    catapults.DIRECTION: "Which way, as on a clock",
}
SETBACKS = {
    contests.BARRED: "a miss, and no shooting for two turns",
    contests.DAZED: "the spell backfires, and the caster is dazed for a turn",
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
GISTS = {contests.BARRED: "a miss", contests.DAZED: "the spell backfires", contests.FAILS: "no luck"}
CATAPULT_RULING = "the author gives no numbers for catapults, so these are all ours"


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
    about, reasons = ABOUT, REASONS

    def noun(self, figure: Figure) -> str:
        return _noun(figure.tags)

    def icon(self, tags: Set[str]) -> Icon:
        return "shield" if "armoured" in tags and _noun(tags) in ("warrior", "walker") else ICONS[_noun(tags)]

    def turn(self) -> int:
        return self.state.play.round + (self.state.play.side is None)

    def stage(self) -> str:
        return f"Round {self.turn()}"

    def hand(self, side: int | None) -> float:
        return self.state.number("hand") if side is None else turn.hand(self.state, side)

    def own_purpose(self, purpose: Purpose) -> str:
        return PURPOSES.get(purpose.kind) or self._title(purpose.kind, purpose.figures, purpose.words)

    def own_event(self, event: Event) -> Words:
        match event:
            case events.RoundBegan():
                text = ", then ".join(f"{self.sides([side])} with {actions}" for side, actions in event.order)
                gist = f"{self.sides([event.order[0][0]])} goes first"
                tied = len({actions for _, actions in event.order}) < len(event.order)
                ruling = "a tie is rolled off for order alone" * tied
                return Words(f"{text}.", f"Round {event.round}: order and actions", "plain", ruling, gist)
            case events.NotPlaced():
                return self.warning(event.objection, "Not placed")
            case events.FellShort():
                side = self.state.figures[event.figures[0]].side
                far, most = self.distance(event.run, event.limit, side=side), self.length(event.limit, side)
                text = f"{far}, and it moves {most}: it falls short and is stuck"
                ruling = "a charge that falls short goes its full move"
                gist = f"{self.name(event.figures[0])} falls short, and is stuck"
                return Words(text, self._title("charge", event.figures), "miss", ruling, gist)
            case events.Duelled():
                return self._duelled(event)
            case events.Bombarded():
                return self._bombarded(event)
        return super().own_event(event)

    def _title(self, kind: str, figures: tuple[int, ...], words: str = "") -> str:
        if kind == catapults.AIM:
            return f"{self.name(figures[0])} fires"
        return f"{self.name(figures[0])} {VERBS[kind]} {self.name(figures[1])}" + (words and f": “{words}”")

    def _duelled(self, event: events.Duelled) -> Words:
        duel, outcome = event.duel, event.outcome
        attacker, target = map(self.state.figure, event.figures)
        result, rulings = ABOUT.results[outcome.result], duel_rulings(duel, target.tags, self.state.options)
        if loser := target if outcome.target_lost else attacker if outcome.attacker_lost else None:
            result = f"{self.name(loser.id)} falls"
        elif event.blow == event.parry * duel.times:
            rulings.append("in a tie nobody loses")
        lead = ""
        if event.run:
            lead = f"{self.distance(event.run, turn.stride(self.state, attacker), side=attacker.side)}, "
        rolled = f"rolled {event.blow} against {event.parry * duel.times}"
        text = f"{lead}{duel_terms(duel)}, {rolled}: {SETBACKS.get(outcome, result)}"
        title, struck = (
            self._title(duel.kind, event.figures, event.words),
            loser or outcome == contests.REVIVED,
        )
        result = (
            f"{self.name(target.id)} is back" if outcome == contests.REVIVED else GISTS.get(outcome, result)
        )
        gist, strike = (
            f"{event.blow} against {event.parry * duel.times}: {result}",
            STRIKES.get(duel.kind, "blow"),
        )
        return Words(text, title, "hit" if struck else "miss", "; ".join(rulings), gist, strike)

    def _bombarded(self, event: events.Bombarded) -> Words:
        catapult, *struck = event.figures
        flight = "It lands" if event.face is None else f"Rolled {event.face}, on target"
        if event.drift is not None:
            side = self.state.figures[catapult].side
            flight = f"Rolled {event.face}, and it drifts {self.length(event.drift, side)}"
        fallen = " and ".join(map(self.name, struck)) if len(struck) < 3 else f"{len(struck)} figures"
        result = f"{fallen or 'nobody'} fall{'s' * (len(struck) < 2)}"
        title, gist = self._title(catapults.AIM, event.figures), f"It lands: {result}"
        return Words(
            f"{flight}: {result}", title, "hit" if struck else "miss", CATAPULT_RULING, gist, "boulder"
        )


def duel_terms(duel: Duel) -> str:
    count, doubled = len(duel.attack), " doubled" * (duel.times > 1)
    return f"{count} {'die' if count == 1 else 'dice'} against {len(duel.defence)}{doubled}"


def duel_rulings(duel: Duel, target: Set[str], options: Options) -> list[str]:
    applies = {
        "wings give a die as well as feet": any(
            {Die.FEET, Die.WINGS} <= {*d} for d in (duel.attack, duel.defence)
        ),
        "a catapult defends with one die": "catapult" in target,
        "the patient's dice are doubled in number, armour and mount included": (
            duel.kind == "revive" and options["revival"] == "dice"
        ),
    }
    return [ruling for ruling, holds in applies.items() if holds]
