"""The page's rings, marks and results, as lines of light on the table."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from assistant.geometry import Footprint, Outline, Point, as_outline, centre, circle
from assistant.language import Message, Text, joined
from assistant.presentation import placards, toys
from assistant.presentation.guide import Guide, round_base
from assistant.presentation.prompts import Alert, Mark, Prompt
from assistant.presentation.seats import Seat, Space, seats
from assistant.presentation.summary import Summary
from assistant.rules.core import escorts
from assistant.rules.core.attacks import is_measured
from assistant.rules.core.dice import Rolled
from assistant.rules.core.state import MAX_FIGURES, Figure, State
from assistant.shapes import LINE_MM, Kind, Shape

WHITE, GOLD, ORANGE, RED, GREEN = "#ffffff", "#ffd040", "#ff9020", "#ff3030", "#40ff70"
SPARE = "#c060ff", "#30ffe0", "#ff60b0", GREEN, ORANGE, GOLD  # no light is black, or brown
OWN_COLOURS = {"overrun": RED, "limit": RED, "blast": RED, "blocked": RED, "sight": GREEN, "query": ORANGE}
OPEN, DASHED = (
    ("trail", "overrun", "sight", "blocked"),
    ("trail", "overrun", "blocked", "ghost", "query", "unit", "goal"),
)
GAP_MM, TIGHT_MM = 7, 3.5  # from a base to its ring; and in a crowd, where rings would tangle
OVERHANG_MM = 25  # beyond the play area there may be no table to land on
WORDS_MM, NEED_MM, VICTORY_MM = 24, 24, 60
MOST_NEEDS = 12


@lru_cache(maxsize=8)
def lit_colours(colours: tuple[str, ...]) -> tuple[str, ...]:
    """Each at full strength. One that would then pass for another's gives way to a spare."""
    taken: list[bytes] = []
    for colour in colours:
        parts = bytes.fromhex(colour[1:])
        full = bytes(round(40 + 215 * (max(1, part) / max(1, *parts)) ** 1.6) for part in parts)
        tried = [full] * (max(parts) > 90) + [bytes.fromhex(spare[1:]) for spare in SPARE]
        taken.append(next((c for c in tried if all(math.dist(c, other) > 70 for other in taken)), full))
    return tuple(f"#{colour.hex()}" for colour in taken)


def _closed(points: Sequence[Point]) -> Outline:
    return as_outline([*points, points[0]])


@lru_cache(maxsize=4 * MAX_FIGURES)
def _ring(kind: Kind, base: Footprint, gap: float, colour: str, side: int) -> Shape:
    return Shape(kind, colour, (_closed(round_base(base, gap)),), side, level=base.at)


def _burst(at: Point, radius: float, gap: float, side: int) -> Shape:
    inner, outer = circle(at, radius + gap, 20), circle(at, radius + 3 * gap, 20)
    return Shape(
        "burst", GOLD, (_closed([(outer if n % 2 else inner)[n] for n in range(20)]),), side, level=at
    )


def _arrow(start: Point, end: Point, clear: tuple[float, float]) -> tuple[Outline, ...]:
    """It keeps `clear` of both ends. Between toys that touch there is only its head."""
    length = math.dist(start, end)
    tip = start.towards(end, reach := max(length - clear[1], length / 2 + 4))
    x, y = start.towards(end, reach - 9)
    aside, along = (tip.y - y) * 0.6, (x - tip.x) * 0.6
    head = as_outline([(x + aside, y + along), tip, (x - aside, y - along)])
    return (as_outline([start.towards(end, clear[0]), tip]), head) if reach > clear[0] + 9 else (head,)


class Projected:
    """For one moment of a game. `area` is the part of the table that the projector lights."""

    def __init__(
        self, guide: Guide[Any], prompt: Prompt, alerts: Sequence[Alert], area: BaseGeometry
    ) -> None:
        self._guide, self._prompt, self._alerts, self._area = guide, prompt, alerts, area
        self._state: State[Any] = guide.state
        self._colours = lit_colours(tuple(side.colour for side in self._state.sides))
        self._tasks = [alert for alert in alerts if alert.kind == "task"]
        self._table = shapely.Polygon(self._state.area).buffer(OVERHANG_MM, join_style="mitre")

    def _colour(self, side: int | None) -> str:
        return WHITE if side is None else self._colours[side]

    def _at(self, figure: Figure) -> Point:
        """Where its toy is."""
        return toy.look.at if (toy := self._guide.situation.toys.get(figure.id)) else figure.at

    def _crowded(self, to_tip: Sequence[int]) -> set[int]:
        standing = [f for f in self._state.figures.values() if not f.down or f.id in to_tip]
        places, radii = (
            np.reshape(list(map(self._at, standing)), (-1, 2)),
            np.array([f.radius for f in standing]),
        )
        gaps = np.linalg.norm(places[:, None] - places, axis=2) - radii[:, None] - radii
        return {f.id for f, own in zip(standing, gaps < 2 * GAP_MM + LINE_MM, strict=True) if own.sum() > 1}

    def rings(self) -> Iterator[Shape]:
        state, situation, to_tip = self._state, self._guide.situation, toys.to_tip(self._guide)
        asked = {n for alert in self._alerts if alert.kind in ("warning", "question") for n in alert.figures}
        winners, crowded = state.ending.winners if state.ending else (), self._crowded(to_tip)
        crowned = {figure.id for figure in escorts.marked(state).values()}
        for figure in state.figures.values():
            base, side = Footprint(self._at(figure), figure.radius, oblong=figure.oblong), figure.side
            gap = TIGHT_MM if figure.id in crowded else GAP_MM
            if figure.id in to_tip:
                yield _burst(base.at, figure.oblong.extent if figure.oblong else figure.radius, gap, side)
            elif not figure.down and (figure.placed or situation.in_view(figure.id)):
                yield _ring("ring", base, gap, self._colour(side), side)
                if side in winners or figure.id in crowned:
                    yield _ring("victory" if side in winners else "objective", base, 2.2 * GAP_MM, GOLD, side)
            if figure.id in asked and state.started:
                yield _ring("flag", base, 2.2 * GAP_MM, ORANGE, side)
        for piece in state.terrain:
            if piece.kind == "objective":
                yield Shape("objective", GOLD, (_closed(piece.outline),))

    def marks(self, marks: Sequence[Mark]) -> Iterator[Shape]:
        goals = {f.at for f in self._state.figures.values() if self._guide.situation.is_away(f)}
        for mark in marks:
            kind, points, colour = (
                mark.kind,
                mark.points,
                OWN_COLOURS.get(mark.kind) or self._colour(mark.side),
            )
            if kind == "objective" and mark.side is None:
                colour = GOLD
            if kind == "ghost":  # a little wider than on the page, so that it shows round a toy
                edge = shapely.Polygon(points).buffer(GAP_MM - 3, join_style="mitre").boundary
                yield Shape(
                    kind, colour, (as_outline(edge.coords),), mark.side, dashed=True, level=centre(points)
                )
            elif kind == "trail" and points[-1] in goals:
                yield Shape(kind, colour, _arrow(points[0], points[-1], (20, 20)), mark.side)
            elif kind != "unit" or self._state.started:
                line = shapely.LineString(points if kind in OPEN else _closed(points))
                parts = shapely.get_parts(shapely.line_merge(line & self._table, directed=True))
                if lines := tuple(as_outline(part.coords) for part in parts):
                    yield Shape(kind, colour, lines, mark.side, dashed=kind in DASHED)

    def story(
        self, marks: Sequence[Mark], result: Summary | None, rolled: Sequence[Rolled], order: Text
    ) -> list[Shape]:
        """Whose turn it is, what is aimed at whom, and what came of it. `order` asks for real dice."""
        guide, state = self._guide, self._state
        if not state.started:
            return []
        seated = seats(guide.situation)
        space = Space(guide.situation, self._area, (centre(m.points) for m in marks if m.kind == "ghost"))
        shapes = [*self._turn(seated), *self._attacks(space, seated, result)]
        # The computer reads nothing, but those who watch it play itself do.
        readers = [seat for seat, side in zip(seated, state.sides, strict=True) if not side.computer]
        for seat in dict.fromkeys(readers or seated[:1]):
            shapes += self._placard(space, seat, result, rolled, order)
        return shapes

    def _turn(self, seated: Sequence[Seat]) -> Iterator[Shape]:
        """A line along the edge of each player whose go it is. It keeps clear of the markers."""
        state = self._state
        for side in state.ending.winners if state.ending else self._guide.game.rules.turns.acting(state):
            seat = seated[side]
            line = seat.ahead(0, -0.3 * seat.width), seat.ahead(0, 0.3 * seat.width)
            yield Shape("turn", self._colour(side), (line,), side)

    def _attacks(self, space: Space, seated: Sequence[Seat], result: Summary | None) -> Iterator[Shape]:
        guide, state = self._guide, self._state
        if self._tasks:  # what felled the toys that are yet to be tipped
            hits = (told.event.figures for told in (result.attacks if result else ()) if told.tone == "hit")
            due = set(toys.to_tip(guide))
            yield from (self._aim(*pair[:2]) for pair in hits if len(pair) > 1 and due.intersection(pair))
            return
        if guide.computer is not None or state.ending:
            return
        offered = (guide.first_attack(offer.action) for offer in self._prompt.offers if offer.primary)
        attacks = guide.plan or [attack for attack in offered if attack]
        arrows = [self._aim(attack.attacker, attack.target) for attack in attacks]
        yield from arrows
        space.reserve(arrow.lines[0] for arrow in arrows[:MOST_NEEDS])
        for attack, arrow, preview in zip(
            attacks, arrows, guide.previews(attacks[:MOST_NEEDS]), strict=False
        ):
            if is_measured(guide.game.rules.combat, state, attack):
                # Where the higher roll wins, it is how many dice each side has.
                need = Message("light-needs", face=preview.needs) if preview.needs else ""
                style = arrow._replace(kind="need", text=str(need) or ":".join(map(str, preview.dice)))
                start, end, *_ = arrow.lines[0]
                at = start.towards(end, min(NEED_MM * 3, math.dist(start, end) / 2))
                seat = seated[state.figures[attack.attacker].side]
                yield from placards.lettering(space, seat, at, style, NEED_MM, within=100)

    def _aim(self, attacker: int, target: int) -> Shape:
        a, b = self._state.figures[attacker], self._state.figures[target]
        lines = _arrow(self._at(a), self._at(b), (a.radius + GAP_MM, b.radius + 2 * GAP_MM))
        return Shape("attack", self._colour(a.side), lines, a.side)

    def _placard(
        self, space: Space, seat: Seat, result: Summary | None, rolled: Sequence[Rolled], order: Text
    ) -> list[Shape]:
        def words(kind: Kind, text: Text, ahead: float, height: float, colour: str = WHITE) -> list[Shape]:
            return placards.lettering(
                space, seat, seat.ahead(ahead), Shape(kind, colour, (), text=str(text)), height
            )

        shapes, task = [], self._tasks[0].text if self._tasks else ""
        if self._state.ending:
            shapes += words("victory", self._prompt.headline, 180, VICTORY_MM, GOLD)
        shapes += words(
            "prompt", order or task or ("" if self._state.ending else self._prompt.headline), 22, WORDS_MM
        )
        thrown = [
            placards.Die(face, roll.sides, side, self._colour(side), face < (roll.hit_on or 0))
            for (roll, side, *_), throw in rolled
            for face in throw.faces
        ]
        shapes += placards.dice(space, seat, seat.ahead(95), sorted(thrown, key=lambda die: die.missed))
        if scenario := self._guide.words.scenario:
            shapes += words("prompt", joined([self._prompt.stage, scenario.points()], ": "), 140, WORDS_MM)
        return shapes + words("prompt", result.headline if result else "", 55, WORDS_MM, GOLD)
