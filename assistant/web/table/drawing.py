"""Things on the table, in the pixels of whichever picture shows it."""

import math
from collections.abc import Container, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from assistant.geometry import INCH, Footprint, Point, centre, widened
from assistant.language import Message, Text
from assistant.presentation import scenario_cues
from assistant.presentation.guide import Guide
from assistant.presentation.icons import Icon
from assistant.presentation.lengths import Ruler
from assistant.presentation.phrases import terrain_name
from assistant.presentation.prompts import Mark
from assistant.rules.core.state import MAX_FIGURES, Figure, Terrain
from assistant.situation import Toy
from assistant.table import Hill, Sighting
from assistant.vision.calibration.ground import Ground
from assistant.vision.calibration.mapping import Calibration
from assistant.web.contract import table
from assistant.web.contract.base import Outline

# A ring stands clear of a toy, so that it does not hide it. With no toy in view, the ring is the base.
RING_GAP_MM = 8
# A side's length is written this far in from it, as a share of the way to the middle.
LENGTH_INSET = 0.1


class Caption(NamedTuple):
    """What the page is told of a figure besides where it is."""

    name: Text
    called: str
    icon: Icon
    plain: bool
    badges: tuple[Text, ...]
    signs: tuple[Icon, ...]


class Drawing:
    """For one ground. It remembers what it has drawn, since most of a table stays as it was."""

    def __init__(self, ground: Ground, live: bool) -> None:
        self._ground, self._calibration, self._live = ground, ground.calibration, live
        self._figure = lru_cache(maxsize=4 * MAX_FIGURES)(self._draw_figure)
        self.mark = lru_cache(maxsize=4 * MAX_FIGURES)(self._draw_mark)

    def draw(
        self, guide: Guide[Any], marks: Sequence[Mark], new: Sequence[Sighting], missing: Container[int] = ()
    ) -> table.Table:
        """The game takes no sighting until `missing` toys are put back, so it still has them in view."""
        state, words = guide.state, guide.words
        toys = {
            n: replace(toy, unseen=True) if n in missing else toy for n, toy in guide.situation.toys.items()
        }
        badges, parts = guide.badges() if state.started else {}, scenario_cues.badges(guide)

        def caption(figure: Figure) -> Caption:
            worn = [*filter(None, [parts.get(figure.id)]), *badges.get(figure.id, ())]
            called = guide.situation.names.get(figure.id, "")
            labels, signs = tuple(badge.label for badge in worn), tuple(b.icon for b in worn if b.icon)
            plain = figure.tags == guide.game.rules.default_tags
            return Caption(words.name(figure.id), called, words.icon(figure.tags), plain, labels, signs)

        stay = guide.game.rules.combat.casualties == "stay"
        return table.Table(
            live=self._live,
            size=self._calibration.size,
            # The game hears of a new play area only once the table has been read.
            area=self._pixels(self._calibration.area if self._live else state.area, 0),
            lengths=self._lengths(state.started) if self._live else (),
            figures=tuple(
                self._figure(figure, toys.get(number), caption(figure), stay)
                for number, figure in state.figures.items()
            ),
            terrain=tuple(self._piece(piece, words.ruler()) for piece in state.terrain),
            marks=tuple(map(self.mark, marks)),
            newcomers=tuple(
                self._ring(Footprint(seen.at, seen.radius, seen.head), RING_GAP_MM) for seen in new
            ),
        )

    def _piece(self, piece: Terrain, ruler: Ruler) -> table.Piece:
        label = terrain_name(piece.kind)
        if piece.height:
            label = Message("piece-with-height", terrain=label, height=ruler.height(piece.height / INCH))
        return table.Piece(
            kind=piece.kind,
            label=label,
            raised=bool(piece.top),
            points=self._pixels(piece.outline, piece.top * self._live if piece.height else None),
        )

    def _lengths(self, started: bool) -> tuple[table.Length, ...]:
        """To check against a tape. Lengths that were typed are shown all game, since they may be wrong."""
        if started and (self._calibration.markers or self._calibration.rectangle):
            return ()
        area, labels = self._calibration.area, []
        for side in pairwise(area[:3]):
            middle, mm = centre(side), math.dist(*side)
            at = middle.towards(centre(area), LENGTH_INSET * math.dist(middle, centre(area)))
            text = Message("length-of-edge", cm=round(mm) / 10, inches=round(mm / INCH, 1))
            labels.append(table.Length(at=self._pixels([at])[0], text=text))
        return tuple(labels)

    def _pixels(self, points: Sequence[Point], height: float | None = None) -> Outline:
        return tuple(map(tuple, self._ground.to_pixels(points, height).round(1).tolist()))

    def _level(self, points: Sequence[Point], at: Point) -> Outline:
        """All at the height of one place, so that a ring at a hill's edge does not hang over it."""
        return self._pixels(points, float(self._ground.height_at(at)[0]) if self._ground.hills else 0)

    def _ring(self, footprint: Footprint, gap: float) -> Outline:
        margin = max(1, footprint.margin + gap)
        outline = widened(footprint.spine, margin, quad_segs=6).exterior.coords[:-1]
        return self._level([Point(x, y) for x, y in outline], footprint.at)

    def _draw_mark(self, mark: Mark) -> table.Mark:
        level = mark.kind in ("ghost", "unit", "objective")
        points = (
            self._level(mark.points, centre(mark.points)) if level else self._pixels(mark.points, mark.height)
        )
        return table.Mark(kind=mark.kind, points=points, label=mark.label, side=mark.side, icon=mark.icon)

    def _draw_figure(
        self, figure: Figure, toy: Toy | None, caption: Caption, fallen_stay: bool
    ) -> table.Figure:
        footprint, shown = figure.footprint, toy if toy and self._live and not toy.unseen else None
        if shown and (shown.is_away(figure) or not figure.placed or (shown.lying and not figure.down)):
            footprint = replace(footprint, at=shown.look.at, head=shown.look.head)  # the ring goes on the toy
        at, edge = self._level(
            [footprint.at, Point(footprint.at.x + figure.radius, footprint.at.y)], footprint.at
        )
        lifted = figure.down and not fallen_stay and not (shown and not shown.lying)
        return table.Figure(
            id=figure.id,
            side=figure.side,
            tags=tuple(sorted(figure.tags)),
            **caption._asdict(),
            down=figure.down,
            placed=figure.placed,
            drawn=not lifted and (figure.placed or bool(shown)),
            in_view=bool(shown),
            unseen=bool(self._live and toy and toy.unseen),
            at=at,
            goal=self._pixels([figure.at])[0] if shown and shown.is_away(figure) else None,
            radius=round(math.dist(at, edge), 1),
            base_mm=round(2 * figure.radius),
            ring=self._ring(footprint, RING_GAP_MM * bool(shown)),
        )


@lru_cache(maxsize=2)
def drawing_for(calibration: Calibration, hills: tuple[Hill, ...], live: bool) -> Drawing:
    return Drawing(Ground(calibration, hills), live)
