"""All that a player who never looks at the screen needs to hear just now.

A line is said once: it stays silent if any of its keys has been heard. A key tells what its line is about,
never its words, so it is the same in every language.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from typing import Any, Literal
from zlib import crc32

from assistant.language import Message, Text, joined
from assistant.presentation import toys
from assistant.presentation.aloud import aloud
from assistant.presentation.directions import HAND_MM, Directions
from assistant.presentation.guide import Guide
from assistant.presentation.narrator import Told
from assistant.presentation.prompts import Alert, Handful, Prompt
from assistant.presentation.summary import Summary
from assistant.rules.core.distance import NUDGE_INCHES, moved
from assistant.rules.core.state import Figure
from assistant.situation import Situation
from assistant.table import Pose

Sound = Literal["good", "bad", "ask", "turn"]
# A listener can hold about this many toys, or this many complaints, in mind.
MOST_PHRASES, MOST_ALERTS = 3, 2
# Alerts that go only by a press, or because the toy has been put right.
MENDABLE = ("far", "lying", "off-table")


@dataclass(frozen=True)
class Line:
    keys: tuple[str, ...]
    text: Text = ""
    sound: Sound | None = None
    figures: tuple[int, ...] = ()  # whose toys need seeing to
    mended: Text = ""  # to be said once no line has any of those figures, unless a press brought that about


def result_line(situation: Situation[Any], summary: Summary, key: str, toys_to_tip: bool) -> Line:
    """Losses are left out when the toys that they are will be named next."""
    losses = _tally(situation, summary) if toys_to_tip else [summary.losses]
    text = joined(map(aloud, (summary.headline, *losses, summary.aside)))
    return Line((key,), text)


def breach_line(
    guide: Guide[Any], summary: Summary, key: str, told: Sequence[Told], handled: Set[int]
) -> Line:
    """For a toy that was handled against the rules, as out of turn. `told` is all since the last press."""
    figures, directions = guide.state.figures, Directions(guide, handled)
    breaches = (each.event.figures[:1] for each in told if each.tone == "warning" and each.gist)
    if not (warned := [figures[n] for first in breaches for n in first if n in figures]):
        return Line((key,), aloud(summary.headline), "bad")
    astray = {f.id: f.origin for f in warned if f.origin and moved(guide.state, f).inches > NUDGE_INCHES}
    last, toy = warned[-1], directions.one(warned[-1].id)
    which, mended = Message("say-which", toy=toy), None
    if last.id in astray:
        which = Message("say-take-back", toy=toy, way=directions.way(last.id, last.at, astray[last.id]))
        mended = Message("mended-far")
    text = joined(map(aloud, (summary.headline, which)))
    return Line((key,), text, "bad", tuple(astray), aloud(mended or ""))


def _tally(situation: Situation[Any], summary: Summary) -> Iterator[Text]:
    """Why there are more or fewer toys to tip than there were hits."""
    fall = len(summary.victims)
    if summary.hits is not None and summary.hits != fall:
        struck = Counter(
            told.event.figures[1]
            for told in summary.attacks
            if told.event.figures[1:] and any(throw.value for _, throw in told.dice)
        )
        shared = [struck[figure] for figure in summary.victims if struck[figure] > 1]
        if sum(shared) - len(shared) != summary.hits - fall:
            yield Message("say-falls", count=fall, earlier=fall > summary.hits)
        elif len(shared) == 1:
            yield Message("say-hits-on-one", count=shared[0])
        else:
            yield Message("say-hits-on-several", count=len(shared))
    if lying := sum(situation.in_view(n) and situation.toys[n].lying for n in summary.victims):
        yield Message("say-down-already", count=lying)


def dice_line(handful: Handful, key: str) -> Line:
    return Line((key,), aloud(Message("say-dice", order=handful.order, needs=handful.needs)), "ask")


def script(
    guide: Guide[Any],
    prompt: Prompt,
    alerts: Sequence[Alert],
    hold_prompt: bool,
    handled: Set[int] = frozenset(),
) -> list[Line]:
    """With `hold_prompt`, what comes next is not said until the toys have caught up with the game.

    `handled` are the figures whose toys were the last to be moved, tipped or stood up.
    """
    speaker = _Speaker(guide, prompt.stage, handled)
    raised = list(speaker.alerts(alerts))
    errands = list(speaker.errands()) if any(alert.kind == "task" for alert in alerts) else []
    moves = (
        Line((f"moved/{m.points[-1]}",), sound="good") for m in prompt.marks if m.kind == "trail" and m.label
    )
    sentences = () if errands and hold_prompt else prompt.spoken or (prompt.headline,)
    turn = [
        Line((f"prompt/{_mark(prompt.stage, text)}",), text, None if n else "turn")
        for n, text in enumerate(sentences)
    ]
    # A warning that waits its turn, or is hidden by another, has not been put right.
    troubled = {n for alert in (*alerts, *prompt.alerts) if _is_pressing(alert) for n in alert.figures}
    troubled |= _lying_in_play(guide)
    waiting = [Line((), figures=tuple(sorted(troubled)))] if troubled else []
    return [
        replace(line, text=aloud(line.text), mended=aloud(line.mended))
        for line in (*moves, *raised, *errands, *turn, *waiting)
    ]


def _mark(*phrases: object) -> int:
    """Of which messages these are, and with what values."""
    return crc32(repr(phrases).encode())


def _and_more(task: Text, more: int) -> Text:
    return joined([task, Message("say-then-more", count=more) if more else ""])


def _lying_in_play(guide: Guide[Any]) -> set[int]:
    """In a game where that could mean a casualty."""
    if guide.game.rules.combat.casualties == "none":
        return set()
    return {
        f.id
        for f in guide.state.figures.values()
        if f.active and (toy := guide.situation.toys.get(f.id)) and toy.lying
    }


def _is_pressing(alert: Alert) -> bool:
    return alert.kind != "advice" and not alert.optional


class _Speaker:
    """Of toys, in the order in which a listener will see to them."""

    def __init__(self, guide: Guide[Any], stage: Text, handled: Set[int]) -> None:
        self._guide, self._figures, self._toys = guide, guide.state.figures, guide.situation.toys
        self._stage, self._handled = _mark(stage), handled
        self._directions = Directions(guide, self._handled)
        self._stood_up: list[int] = []  # or will have been, by a listener who does as earlier lines ask
        self._upright = toys.to_tip(guide)
        self._leave = guide.game.rules.combat.casualties != "stay"

    def alerts(self, alerts: Sequence[Alert]) -> Iterator[Line]:
        """The newest first, so that those which players choose to ignore silence no other."""
        pressing = [alert for alert in alerts if _is_pressing(alert) and alert.kind != "task"]
        far = sum(bool(alert.spoken and alert.spoken.topic == "far") for alert in pressing)
        if far > MOST_ALERTS:
            yield Line((f"many-far/{self._stage}",), Message("say-many-far", count=far), "bad")
        newest = sorted(pressing, key=lambda alert: self._handled.isdisjoint(alert.figures))
        yield from map(self._alert, newest[:MOST_ALERTS])

    def errands(self) -> Iterator[Line]:
        if back := toys.to_put_back(self._guide):
            yield self._carrying(back, asked_back=True)
        if self._upright and self._leave:
            yield from self._wrongly_taken()
        if self._upright:
            who, named = self._directions.several(self._upright, MOST_PHRASES, self._stood_up)
            text = _and_more(Message("say-tip", toys=who, leave=self._leave), len(self._upright) - len(named))
            fallen = sum(figure.down for figure in self._figures.values())
            yield Line(tuple(f"tip/{n}/{fallen}" for n in named), text, figures=tuple(named))
        if (away := toys.to_carry(self._guide)) and not back:
            yield self._carrying(away, asked_back=False)

    def _occasion(self, figure: int) -> str:
        """Changes whenever its toy is handled: a second fall is news, as is a second try that is wrong."""
        look = self._guide.situation.look(figure)
        return f"{figure}/{(look.visit or look.at) if look else self._figures[figure].at}"

    def _alert(self, alert: Alert) -> Line:
        sound: Sound = "bad" if alert.kind == "warning" else "ask"
        if not (spoken := alert.spoken):
            return Line((f"alert/{self._stage}/{_mark(alert.text, alert.figures)}",), alert.text, sound)
        directions, figures = self._directions, () if spoken.subject else alert.figures
        about = spoken.subject or ",".join(map(str, figures))
        toy: Text = ""
        mended: Text = ""
        if figures:
            toy = directions.one(figure := directions.any_of(figures), self._stood_up)
        text = Message(f"say-{spoken.topic}", toy=toy, count=len(figures), detail=spoken.detail)
        if spoken.topic in MENDABLE:
            about = self._occasion(figure)
            mended = Message(f"mended-{spoken.topic}", toy=directions.kind(figure))
        if spoken.topic == "lying":
            self._stood_up.append(figure)
            if self._upright and figure in self._handled:
                text, sound = self._wrong_toy(figure, toy), "bad"
        return Line((f"{spoken.topic}/{self._stage}/{about}",), text, sound, figures, mended)

    def _wrong_toy(self, figure: int, toy: Text) -> Message:
        """It was most likely mistaken for the nearest of those that are to be tipped."""
        meant = min(self._upright, key=lambda n: math.dist(self._toys[n].look.at, self._toys[figure].look.at))
        right = self._directions.next_one(meant, after=figure)
        return Message("say-wrong-toy", toy=toy, meant=right, leave=self._leave)

    def _wrongly_taken(self) -> Iterator[Line]:
        """Where casualties leave, a toy that lies down has no question of its own."""
        for n in sorted(self._handled & _lying_in_play(self._guide))[:1]:
            text = self._wrong_toy(n, self._directions.one(n))
            self._stood_up.append(n)
            mended = Message("mended-lying", toy=self._directions.kind(n))
            yield Line((f"wrong/{self._occasion(n)}",), text, "bad", (n,), mended)

    def _carrying(self, figures: Sequence[int], asked_back: bool) -> Line:
        """One toy or one unit at a time. A toy that has just been put in the wrong place is finished with."""
        directions = self._directions
        figure = self._figures[directions.any_of(directions.in_order(figures))]
        toy, unit = self._toys[figure.id], self._marching_with(figure, figures)
        mine = toys.is_requested(self._guide, unit) and not asked_back
        if toy.unseen:
            place = directions.place(figure.id, figure.at)
            text = Message("say-put-on", toy=directions.any_like(figure.id), place=place)
        else:
            who = directions.one(figure.id, self._stood_up, mine)
            way = directions.way(figure.id, toy.look.at, figure.at)
            if toy.lying and toy.asked_back is Pose.STANDING:
                text = Message("say-stand-back", toy=who, way=way, moves=bool(way))
            elif mine:
                text = Message("say-request", toy=who, way=way or Message("way-a-touch"), count=len(unit))
            else:
                text = Message("say-move", toy=who, way=way or Message("way-a-touch"), count=len(unit))
        more = len(figures) - len(unit)
        return Line(
            (f"carry/{self._occasion(figure.id)}/{figure.at}",),
            _and_more(text, more),
            figures=tuple(unit),
            mended="" if more else Message("mended-place", mine=mine),
        )

    def _marching_with(self, figure: Figure, away: Sequence[int]) -> list[int]:
        """Its whole unit, if all of that has the same way to go."""
        state, unit_of = self._guide.state, self._guide.game.rules.combat.unit

        def step(of: Figure) -> tuple[float, float]:
            start = self._toys[of.id].look.at
            return of.at.x - start.x, of.at.y - start.y

        key = unit_of(state, figure) if figure.active else None
        unit = [] if key is None else [f for f in state.army(figure.side) if unit_of(state, f) == key]
        together = all(f.id in away and math.dist(step(f), step(figure)) < HAND_MM for f in unit)
        return [f.id for f in unit] if unit and together else [figure.id]
