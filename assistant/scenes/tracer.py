"""Light on solid things and on the table under them. Embree casts the rays."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from assistant.errors import UserError
from assistant.scenes.mesh import UP, Array, Slot, Solid, unit
from assistant.scenes.paint import Paint
from assistant.scenes.shapes import Shape
from assistant.scenes.view import View

FINE = 2  # rays across one pixel
WEAVE = 4  # neighbouring points of the table share out their rays, in squares of this many across
SKY_REACH_MM = 60  # anything farther does not darken a point
NOISE_SIDE = 128
TURNS = 64  # of a pixel's fan of rays, so that neighbours' errors differ


@dataclass(frozen=True, eq=False)
class Thing:
    shape: Shape
    paint: Paint
    turn: Array
    scale: float  # millimetres to one of the shape's units
    at: Array

    @cached_property
    def solid(self) -> Solid:
        return self.shape.solid.moved(self.turn, self.scale, self.at)

    @property
    def top(self) -> Array:
        return np.asarray(self.at + self.turn[:, 2] * self.shape.top * self.scale)


@dataclass(frozen=True)
class Lamp:
    towards: Array
    colour: Array
    spread: float  # its radius, for a lamp one unit away


@dataclass(frozen=True)
class Light:
    sky: Array
    lamps: tuple[Lamp, ...]

    @property
    def on_open_table(self) -> Array:
        return np.asarray(self.sky + sum(lamp.colour * unit(lamp.towards)[2] for lamp in self.lamps))


@dataclass(frozen=True)
class Seen:
    colour: Array  # linear, already multiplied by `cover`
    cover: Array
    owners: Array  # which thing each ray met, or -1; FINE times the size


def _spiral(count: int) -> Array:
    """Directions spread evenly over a sphere, in an order with no pattern."""
    steps = np.random.default_rng(0).permutation(count)
    z, angle = 1 - (2 * steps + 1) / count, steps * math.pi * (3 - math.sqrt(5))
    out = np.sqrt(1 - z * z)
    return np.column_stack([out * np.cos(angle), out * np.sin(angle), z]).astype(np.float32)


@cache
def _fans(count: int) -> Array:
    """For each of `count` rays, turn and part of a pixel, a direction. One pixel's are spread evenly."""
    turns = Rotation.random(TURNS, np.random.default_rng(0)).as_matrix().astype(np.float32)
    return np.asarray(_spiral(count * FINE**2).reshape(count, 1, -1, 3) @ turns)


@cache
def _noise_tile() -> Array:
    return np.random.default_rng(0).uniform(-1, 1, (NOISE_SIDE, NOISE_SIDE, 3)).astype(np.float32)


def _look_up(picture: Array, places: Array) -> Array:
    rows = np.resize(places, (len(places) // 1024 + 1, 1024, 2)).astype(np.float32)  # OpenCV limits each side
    found = cv2.remap(picture, rows[..., 0], rows[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)
    return found.reshape(-1, 3)[: len(places)]


def _noise(places: Array) -> Array:
    """Three smooth numbers for each point: two slanted views of a flat tile hide each other's streaks."""
    slants = np.array([[1, 0, 0.4, -0.6], [0, 1, 0.5, 0.5], [0.7, -0.6, -0.7, 0.8]], np.float32)
    flat = places @ slants % NOISE_SIDE
    return np.asarray((_look_up(_noise_tile(), flat[:, :2]) + _look_up(_noise_tile(), flat[:, 2:])) * 0.7)


def _dot(a: Array, b: Array) -> Array:
    return np.asarray(np.einsum("ij,ij->i", a, b))


def _normalised(rows: Array) -> Array:
    return np.asarray(rows / np.sqrt(_dot(rows, rows) + 1e-20)[:, None])


class Tracer:
    def __init__(self, things: Sequence[Thing], light: Light) -> None:
        try:
            from embreex.mesh_construction import TriangleMesh
            from embreex.rtcore_scene import EmbreeScene
        except ImportError as error:
            raise UserError("drawing toys needs the embreex package, which this machine lacks") from error
        self._things, self._light = things, light
        self._scene = EmbreeScene()
        for thing in things:
            TriangleMesh(self._scene, thing.solid.vertices, thing.solid.faces)

    def table_light(self, points: Array, rays: int = 1) -> Array:
        """The light that reaches a grid of points on the table."""
        rows, columns = np.indices(points.shape[:2])
        weave = (rows % WEAVE * WEAVE + columns % WEAVE).ravel()
        starts = points.reshape(-1, 3).astype(np.float32)
        lit = np.zeros_like(starts)
        sources = [(UP, 0.98, self._light.sky, SKY_REACH_MM, 2 * rays)] + [
            (unit(lamp.towards), lamp.spread, lamp.colour * unit(lamp.towards)[2], math.inf, rays)
            for lamp in self._light.lamps
        ]
        for towards, spread, colour, reach, count in sources:
            fans = unit(towards + spread * _spiral(count * WEAVE**2)).astype(np.float32).reshape(count, -1, 3)
            blocked = np.mean(
                [self._blocked(starts, fan.take(weave, 0), reach) for fan in fans], 0, np.float32
            )
            share = 1 - blocked * (0.85 if towards is UP else 1)
            for channel, strength in enumerate(colour.astype(np.float32)):  # an outer product is slower
                lit[:, channel] += share * strength
        # An even box would shift the shadows by half a cell; this is two of them, one each way.
        box = np.convolve(np.ones(WEAVE), [1, 1]) / (2 * WEAVE)
        return cv2.sepFilter2D(lit.reshape(points.shape), -1, box, box)

    def look(self, view: View, window: tuple[int, int, int, int], bounce: Array, rays: int = 1) -> Seen:
        """The things in a window (left, top, width, height). `bounce` is the table's colour."""
        left, top, width, height = window
        columns, rows = ((np.arange(FINE * side) + 0.5) / FINE - 0.5 for side in (width, height))
        eye, ways = view.rays(columns + left, rows + top)
        ways, cast = ways.reshape(-1, 3), np.flatnonzero(self._may_show(view, columns + left, rows + top))
        hits = self._scene.run(np.tile(eye, (len(cast), 1)), ways.take(cast, 0), output=1)
        owners = np.full(len(ways), -1, np.int32)
        owners[cast] = hits["geomID"]
        struck = np.flatnonzero(hits["geomID"] >= 0)
        struck = struck[np.argsort(hits["geomID"][struck], kind="stable")]
        met, layer = cast[struck], np.zeros((len(ways), 4), np.float32)
        if len(met):
            surface = self._surface({name: values[struck] for name, values in hits.items()}, ways[met])
            row, column = np.divmod(met, len(columns))
            pixel = np.random.default_rng(0).integers(TURNS, size=(height, width))[
                row // FINE, column // FINE
            ]
            fans = _fans(2 * rays)[:, pixel, row % FINE * FINE + column % FINE]
            layer[met, :3], layer[met, 3] = self._lit(*surface, ways[met], fans, bounce), 1
        small = cv2.resize(layer.reshape(len(rows), -1, 4), (width, height), interpolation=cv2.INTER_AREA)
        return Seen(small[..., :3], small[..., 3:], owners.reshape(len(rows), -1))

    def _may_show(self, view: View, columns: Array, rows: Array) -> Array:
        """Where these cross within the box round some thing. Most of a table is bare, and needs no ray."""
        near = np.zeros((len(rows), len(columns)), bool)
        for thing in self._things:
            x, y, depth = view.project(thing.solid.vertices).T
            if depth.min() <= 0:  # it reaches behind the camera, so it has no box
                return np.ones_like(near)
            top, bottom = np.searchsorted(rows, [y.min() - 1, y.max() + 1])
            left, right = np.searchsorted(columns, [x.min() - 1, x.max() + 1])
            near[top:bottom, left:right] = True
        return near

    def _blocked(self, starts: Array, ways: Array, reach: float) -> Array:
        limits = np.full(len(starts), min(reach, 1e6), np.float32)
        return np.asarray(self._scene.run(starts, ways, limits, query="OCCLUDED") >= 0)

    def _surface(self, hits: dict[str, Array], ways: Array) -> tuple[Array, Array, Array, Array]:
        """Each hit's place, normal, colour and gloss. The hits are sorted by thing."""
        flat = _normalised(hits["Ng"])
        flat *= -np.sign(_dot(flat, ways))[:, None]
        shares = np.column_stack([1 - hits["u"] - hits["v"], hits["u"], hits["v"]])
        owners, firsts = np.unique(hits["geomID"], return_index=True)
        parts = [
            _painted(self._things[owner], hits["primID"][span], shares[span], flat[span])
            for owner, span in zip(owners, map(slice, firsts, [*firsts[1:], None]), strict=True)
        ]
        places, normals, colours, gloss = (
            np.concatenate(part, dtype=np.float32) for part in zip(*parts, strict=True)
        )
        return places + flat * 0.1, _normalised(normals), colours, gloss

    def _lit(
        self,
        places: Array,
        normals: Array,
        colours: Array,
        gloss: Array,
        ways: Array,
        fans: Array,
        bounce: Array,
    ) -> Array:
        rays = len(fans) // 2
        light, shine = np.zeros_like(places), np.zeros_like(places)
        # What a ray to the sky may meet: the sky, the lit table, or another surface.
        meets = np.array([self._light.sky, self._light.on_open_table * bounce * 0.6, self._light.sky * 0.15])
        for fan in fans:
            out = _normalised(normals + 0.98 * fan)
            met = np.where(self._blocked(places, out, SKY_REACH_MM), 2, out[:, 2] < 0)
            light += (meets / (2 * rays)).astype(np.float32)[met]
        for lamp, fan in product(self._light.lamps, fans[:rays]):
            towards, colour = unit(lamp.towards).astype(np.float32), (lamp.colour / rays).astype(np.float32)
            out = _normalised(towards + np.float32(lamp.spread) * fan)
            facing = np.maximum(_dot(normals, out), 0) * ~self._blocked(places, out, math.inf)
            glint = np.maximum(_dot(normals, _normalised(towards - ways)), 1e-2) ** (12 + 70 * gloss)
            light += np.outer(facing, colour)
            shine += np.outer(glint * gloss * (facing > 0), colour)
        return np.asarray((colours + 0.008) * light + shine)


def _painted(thing: Thing, faces: Array, shares: Array, flat: Array) -> tuple[Array, Array, Array, Array]:
    solid, paint = thing.shape.solid, thing.paint
    corners = solid.faces[faces]
    # The pattern is fixed to the shape, so a toy looks the same wherever it is put.
    local = np.einsum("ij,ijk->ik", shares, solid.vertices[corners])
    normals = _normalised(np.einsum("ij,ijk->ik", shares, thing.solid.normals[corners]))
    normals = np.where(solid.smooth[faces, None], normals * np.sign(_dot(normals, flat))[:, None], flat)
    colours = paint.palette[solid.slots[faces]]
    if paint.own and solid.colours is not None:
        colours = solid.colours[faces] * paint.palette[0]
    if paint.picture is not None:
        reach = np.abs(solid.vertices[:, :2]).max()
        printed = _look_up(paint.picture, (local[:, :2] / reach + 1) * (len(paint.picture) - 1) / 2)
        colours = np.where((flat @ thing.turn[:, 2] > 0.8)[:, None], (printed / 255) ** 2, colours)
    elif paint.bumps or paint.mottle or paint.daubs:
        fine, broad = _noise(local * paint.grain), _noise(local * paint.grain * 0.37 + 40)
        normals = normals + (fine + 0.6 * broad) @ thing.turn.T * paint.bumps
        if paint.daubs:
            other = np.where(broad[:, 0] > 0, Slot.METAL, np.where(broad[:, 1] > 0, Slot.TRIM, Slot.DARK))
            daubed = (broad[:, 2] > 0.75 - 0.7 * paint.daubs) & (solid.slots[faces] != Slot.DARK)
            colours = np.where(daubed[:, None], paint.palette[other], colours)
        colours = colours * np.maximum(1 + paint.mottle * (fine[:, :1] + broad[:, 1:2]), 0.05)
    return local @ (thing.turn.T * thing.scale) + thing.at, normals, colours, np.full(len(faces), paint.gloss)
