"""The events of a game from a file, in words."""

from collections.abc import Set
from typing import ClassVar

from assistant.presentation.custom.about import REASONS
from assistant.presentation.icons import Icon
from assistant.presentation.narrator import Narrator, Strike, Words
from assistant.presentation.wording import count
from assistant.rules.core.dice import Purpose
from assistant.rules.core.events import Event
from assistant.rules.core.state import Figure
from assistant.rules.custom import events
from assistant.rules.custom.contests import Opposed, Result, Volley
from assistant.rules.custom.design import Design
from assistant.rules.custom.play import Play
from assistant.rules.custom.turns import ACTIONS, Begin

MISSILES: dict[str, Strike] = {
    "bow": "arrow",
    "spear": "arrow",
    "wand": "spell",
    "giant": "boulder",
    "catapult": "boulder",
}


class CustomNarrator(Narrator[Play]):
    reasons = REASONS
    design: ClassVar[Design]

    def noun(self, figure: Figure) -> str:
        return self.design.troop(figure.tags).name.lower()

    def icon(self, tags: Set[str]) -> Icon:
        return self.design.troop(frozenset(tags)).picture

    def turn(self) -> int:
        return self.state.play.turn

    def victory_ruling(self, winners: tuple[int, ...]) -> str:
        return ""

    def own_purpose(self, purpose: Purpose) -> str:
        named = {Begin.name: "Who goes first", ACTIONS: "Actions"}
        return named.get(purpose.kind) or self._title(purpose.kind, purpose.figures)

    def own_event(self, event: Event) -> Words:
        match event:
            case events.TurnBegan():
                text = f"{self.sides([event.first])} goes first."
                return Words(text, f"Turn {event.turn}", gist=text)
            case events.Scored():
                text = ", ".join(
                    f"{self.sides([side])} has {count(n, 'point')}" for side, n in enumerate(event.points)
                )
                return Words(f"{text}.", "Objectives", gist=text)
            case events.Struck():
                return self._struck(event)
        return super().own_event(event)

    def _title(self, kind: str, figures: tuple[int, ...]) -> str:
        return f"{self.name(figures[0])} attacks {self.name(figures[1])} ({kind.partition(':')[2]})"

    def _struck(self, event: events.Struck) -> Words:
        outcome, contest, (first, *later) = event.outcome, event.contest, event.values
        wounds, hurt = (
            outcome.attacker_lost or outcome.target_lost,
            self.name(event.figures[not outcome.attacker_lost]),
        )
        if isinstance(contest, Volley):
            rolled, saves = count(first, "hit"), later
        else:
            rolled, saves = f"{first + contest.edge} against {later[0]}", later[1:]
        result = f"{hurt} takes {count(wounds, 'wound')}" if wounds else "saved" if saves else "no harm"
        if outcome.result in (Result.TARGET_FALLS, Result.ATTACKER_FALLS):
            result = f"{hurt} falls"
        text = f"{self.distance(event.distance)}, {terms(contest)}: {rolled}, {result}"
        troop = self.design.troop(self.state.figure(event.figures[0]).tags)
        shot = any(weapon.key == event.kind and weapon.kind == "shoot" for weapon in troop.attacks)
        strike = MISSILES.get(troop.picture, "shot") if shot else "blow"
        title, gist = self._title(event.kind, event.figures), f"{rolled.capitalize()}: {result}"
        return Words(text, title, "hit" if wounds else "miss", "", gist, strike)


def terms(contest: Volley | Opposed) -> str:
    save = f", save {contest.target.save}" * bool(contest.target.save)
    if isinstance(contest, Volley):
        return f"{contest.roll} needing {contest.roll.hit_on}{save}"
    return f"{contest.attack}{f'{contest.edge:+}' * bool(contest.edge)} against {contest.defence}{save}"
