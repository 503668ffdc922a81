"""The ground as the players have declared it, set against what the terrain model sees."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import shapely
from shapely import MultiPolygon, Polygon

from assistant.geometry import UNMEASURED_MM, Outline, Point, as_outline, coincide
from assistant.table import Colour, Detection, Hill, Pixel, Sighting
from assistant.vision.calibration.ground import Ground
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.detection.measuring import placed
from assistant.vision.detection.terrain import TOP, UPRIGHT, Relief

LEAST_TOP_MM2 = 3500
LEAST_CHANCE = 0.6  # that a shape is a top, on average
LARGEST_SHARE = 0.45  # a top that fills more of the play area is the table itself, or a board
MARGIN_MM = 100  # round the play area
LEAST_SEEN_MM, GONE = 20, 0.1  # a hill of this height that has less than this chance has been taken away
TALLEST_MM = 150  # that an undeclared thing is taken to be
LEAST_SLANT = 0.25  # from more nearly above, a wall hides nothing


@dataclass(frozen=True)
class Land:
    calibration: Calibration
    hills: tuple[Hill, ...] = ()
    overlooked: tuple[Outline, ...] = ()
    relief: Relief | None = None

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.calibration, self.hills)

    @cached_property
    def _tops(self) -> list[Polygon | MultiPolygon]:
        """Each hill's, as it hides the table."""
        return [
            Polygon(self.ground.camera.behind(hill.outline, hill.height)).buffer(0) for hill in self.hills
        ]

    def _in_play(self, shapes: list[Polygon], margin: float) -> list[Polygon]:
        area = Polygon(self.calibration.area).convex_hull
        return [
            each for each in shapes if each.distance(area) <= margin and each.area < LARGEST_SHARE * area.area
        ]

    def _is_overlooked(self, shape: Polygon) -> bool:
        return any(coincide(shape, Polygon(outline).buffer(0)) for outline in self.overlooked)

    @cached_property
    def undeclared(self) -> list[Polygon]:
        if self.relief is None:
            return []
        tops = self._in_play(
            [each for each in self.relief.shapes(TOP) if each.area > LEAST_TOP_MM2], MARGIN_MM
        )

        def declared(shape: Polygon) -> bool:
            """A much smaller one that lies within a hill is a second book on the first."""
            hull = shape.convex_hull
            return any((hull & top).area > max(hull.area, top.area) / 2 for top in self._tops)

        likely = (shape for shape in tops if self.relief.chance(shape, TOP) > LEAST_CHANCE)
        return [shape for shape in likely if not (declared(shape) or self._is_overlooked(shape))]

    @cached_property
    def cleared(self) -> list[Hill]:
        """Those that seem to have been taken away."""
        return [
            hill
            for hill, top in zip(self.hills, self._tops, strict=True)
            if self.relief
            and hill.height >= LEAST_SEEN_MM
            and not self._is_overlooked(Polygon(hill.outline))
            and self.relief.chance(top.convex_hull, TOP, UPRIGHT) < GONE
        ]

    @cached_property
    def outlines(self) -> tuple[tuple[Outline, ...], tuple[Outline, ...]]:
        """Of what is undeclared, and of what is cleared."""
        undeclared = (as_outline(shape.exterior.simplify(1.5).coords[:-1]) for shape in self.undeclared)
        return tuple(undeclared), tuple(hill.outline for hill in self.cleared)

    @cached_property
    def _in_doubt(self) -> list[Polygon | MultiPolygon]:
        gone = (top for hill, top in zip(self.hills, self._tops, strict=True) if hill in self.cleared)
        return [*self.undeclared, *gone]

    def doubts(self, pixel: Pixel) -> bool:
        """The height of the ground that it shows."""
        return bool(shapely.contains_xy(self._in_doubt, *self.calibration.point(pixel)).any())

    def placed(self, figure: Detection, colour: Colour) -> Sighting:
        """On ground whose height is in doubt, its error is so large that no length is given."""
        seen = placed(figure, colour, self.ground)
        if not self.doubts(figure.base):
            return seen
        error = self.ground.camera.error_at(figure.base, 0, TALLEST_MM)
        return replace(seen, error=round(max(UNMEASURED_MM, seen.error, error), 1))

    @cached_property
    def _scenery(self) -> list[Polygon]:
        return self._in_play(self.relief.shapes(UPRIGHT), 0) if self.relief else []

    def could_hide(self, size_mm: float, near: Point, reach_mm: float) -> bool:
        """Whether there is scenery, within so far of a place, that a toy of this size could be behind."""
        *under, height = self.ground.camera.place.tolist()
        screens = (shape.buffer(-size_mm / 3) for shape in self._scenery)
        return any(
            screen.distance(shapely.points(near)) < reach_mm
            and math.dist(screen.centroid.coords[0], under) > LEAST_SLANT * height
            for screen in screens
            if not screen.is_empty
        )
