"""Things on the table, in the pixels of whichever picture shows it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from assistant.game.codec import Json
from assistant.geometry import INCH, Footprint, Point, centre
from assistant.rules.core.game import Game
from assistant.rules.core.prompt import Mark
from assistant.rules.core.state import Figure, State
from assistant.table import Sighting
from assistant.vision.calibration.mapping import Calibration

# A ring stands clear of the base, so that it does not hide the toy.
RING_GAP_MM = 8
# A side's length is written this far in from it, as a share of the way to the middle.
LENGTH_INSET = 0.1


@dataclass(frozen=True)
class Drawing:
    calibration: Calibration
    live: bool

    def table(
        self, game: Game[Any], state: State[Any], marks: Sequence[Mark], new: Sequence[Sighting]
    ) -> Json:
        shown = [figure for figure in state.figures.values() if state.started or not figure.unseen]
        return {
            "live": self.live,
            "size": self.calibration.size,
            "area": self._pixels(state.area),
            "lengths": self._lengths(state.started) if self.live else [],
            "figures": [self._figure(game, state, figure) for figure in shown],
            "terrain": [
                {"kind": piece.kind, "points": self._pixels(piece.outline)} for piece in state.terrain
            ],
            "marks": [
                {
                    "kind": mark.kind,
                    "points": self._pixels(mark.points),
                    "label": mark.label,
                    "side": mark.side,
                }
                for mark in marks
            ],
            "newcomers": [self._ring(Footprint(seen.at, seen.radius, seen.head)) for seen in new],
        }

    def _lengths(self, started: bool) -> list[Json]:
        """To check against a tape. Lengths that were typed are shown all game, since they may be wrong."""
        if started and self.calibration.markers:
            return []
        area, labels = self.calibration.area, []
        for side in pairwise(area[:3]):
            middle, mm = centre(side), math.dist(*side)
            at = middle.towards(centre(area), LENGTH_INSET * math.dist(middle, centre(area)))
            labels.append(
                {"at": self._pixels([at])[0], "text": f"{round(mm) / 10:g} cm ({mm / INCH:.1f} in)"}
            )
        return labels

    def _pixels(self, points: Sequence[Point]) -> list[list[float]]:
        pixels: list[list[float]] = self.calibration.to_pixels(points).round(1).tolist()
        return pixels

    def _ring(self, footprint: Footprint) -> list[list[float]]:
        outline = replace(footprint, radius=footprint.radius + RING_GAP_MM).shape().exterior.coords[:-1]
        return self._pixels([Point(x, y) for x, y in outline])

    def _figure(self, game: Game[Any], state: State[Any], figure: Figure) -> Json:
        footprint, look = figure.footprint, figure.look
        in_view = self.live and look is not None and not figure.unseen
        if look and in_view and (figure.sent or not figure.placed or (figure.lying and not figure.down)):
            footprint = Footprint(look.at, figure.radius, look.head)  # the ring goes on the toy
        at, edge = self._pixels([footprint.at, Point(footprint.at.x + figure.radius, footprint.at.y)])
        lifted = figure.down and not game.fallen_stay and not (in_view and not figure.lying)
        return {
            "id": figure.id,
            "side": figure.side,
            "name": game.name(state, figure),
            "tags": sorted(figure.tags),
            "badges": game.badges(state, figure) if state.started else [],
            "down": figure.down,
            "placed": figure.placed,
            "drawn": not lifted and (figure.placed or in_view),
            "in_view": in_view,
            "unseen": self.live and figure.unseen,
            "at": at,
            "radius": round(math.dist(at, edge), 1),
            "base_mm": round(2 * figure.radius),
            "ring": self._ring(footprint),
        }
