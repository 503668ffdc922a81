"""The catalogue of everything that can stand or lie on a table."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from assistant.scenes import battlefield, clutter, creatures, fantasy, people, pieces, strangers, terrain
from assistant.scenes.mesh import Array, Mesh, Random, Solid, axes_along

# Of the surface, this much is below a figure's top point, so that a raised spear does not count.
BELOW_TOP = 0.96
# About 5,000 designs in all, few enough to keep once they are built.
DESIGNS_A_SHARE = 24


class Kind(NamedTuple):
    build: Callable[[Random], Mesh]
    share: float
    plain: float = 0.3  # the chance that it is all one colour
    printed: float = 0  # the chance that it carries a picture
    on_back: float = 0  # the chance that, knocked over, it has its feet in the air


@dataclass(frozen=True, eq=False)
class Shape:
    """The middle of what it stands on is at the origin."""

    solid: Solid
    plain: float
    printed: float = 0
    on_back: float = 0

    @classmethod
    def standing(cls, solid: Solid, plain: float, printed: float = 0, on_back: float = 0) -> "Shape":
        heights = solid.vertices[:, 2]
        feet = solid.vertices[heights <= heights.min() + 0.08 * np.ptp(heights)]
        middle = (feet.min(axis=0) + feet.max(axis=0)) / 2
        return cls(
            solid.moved(np.eye(3), 1, [-middle[0], -middle[1], -heights.min()]), plain, printed, on_back
        )

    def on_base(self, random: Random) -> "Shape":
        """Mounted like a miniature. Half of such bases are narrower than the figure's own stride."""
        base = people.on_thin_base if random.random() < 0.35 else people.on_thick_base
        under = base(Mesh(), random).solid().moved(np.eye(3), random.uniform(0.55, 1.15))
        return Shape.standing(self.solid.joined(under), self.plain)

    @cached_property
    def surface(self) -> Array:
        """Points spread evenly over it."""
        areas, random = self.solid.areas().astype(float), np.random.default_rng(0)
        count = int(np.clip(areas.sum() * 400, 600, 30_000))
        faces = self.solid.faces[random.choice(len(areas), count, p=areas / areas.sum())]
        shares = random.dirichlet([1, 1, 1], count).astype(np.float32)
        return np.asarray(np.einsum("ij,ijk->ik", shares, self.solid.vertices[faces]))

    @cached_property
    def top(self) -> float:
        return float(np.quantile(self.surface[:, 2], BELOW_TOP))

    @cached_property
    def _rests(self) -> tuple[Array, Array]:
        """The sides of its convex hull that it can lie on, and how likely each is."""
        hull, centre = ConvexHull(self.solid.vertices, qhull_options="QJ"), self.surface.mean(axis=0)
        corners, outward = self.solid.vertices[hull.simplices], hull.equations[:, :3]
        height = -(outward @ centre + hull.equations[:, 3])
        under = centre + outward * height[:, None]
        edges = np.roll(corners, -1, axis=1) - corners
        turns = np.einsum("fej,fj->fe", np.cross(edges, under[:, None] - corners), outward)
        balanced = np.ptp(np.sign(turns), axis=1) < 2
        odds = np.linalg.norm(np.cross(edges[:, 0], edges[:, 1]), axis=1) / np.maximum(height, 1e-6) ** 2
        # A shape that balances on no side still has to lie on one.
        odds *= np.where(abs(outward[:, 2]) < 0.62, np.where(balanced, 1, 1e-4), 1e-9)
        return outward, odds / odds.sum()

    def toppled(self, random: Random) -> Array:
        """A rotation that leaves it lying down."""
        if random.random() < self.on_back:
            return np.asarray(Rotation.from_euler("x", math.pi + random.uniform(-0.7, 0.7)).as_matrix())
        outward, odds = self._rests
        return axes_along(-outward[random.choice(len(odds), p=odds)]).T


def _maybe_based(random: Random, mesh: Mesh, chance: float, long: float = 1) -> Mesh:
    if random.random() > chance:
        return mesh
    return (people.on_thin_base if random.random() < 0.4 else people.on_thick_base)(mesh, random, long)


def _furniture(build: Callable[[Random], Mesh], share: float) -> Kind:
    return Kind(lambda r: terrain.knocked_over(build(r)) if r.random() < 0.2 else build(r), share, 0.25)


BOARD_PIECES = {
    "turned piece": Kind(pieces.turned_piece, 2, 1),
    "chessman": Kind(pieces.chessman, 10, 1),
    "ludo pawn": Kind(pieces.ludo_pawn, 2, 1),
}
FIGURES = BOARD_PIECES | {
    "soldier": Kind(lambda r: people.on_thin_base(people.person(r, r.uniform(0.95, 1.25)), r), 22, 0.8),
    "miniature": Kind(lambda r: people.on_thick_base(people.person(r, r.uniform(1, 1.7)), r), 27, 0.25),
    "doll": Kind(lambda r: people.person(r, r.uniform(0.95, 1.8)), 7, 0.2),
    "winged": Kind(lambda r: _maybe_based(r, people.person(r, r.uniform(0.9, 1.5), winged=True), 0.6), 3),
    "giant": Kind(lambda r: _maybe_based(r, people.person(r, r.uniform(1.9, 2.8)), 0.7, 1.1), 4),
    "brick person": Kind(people.brick_person, 16, 0.03),
    "action figure": Kind(people.action_figure, 8, 0.1),
    "meeple": Kind(pieces.meeple, 2, 1),
    "peg doll": Kind(pieces.peg_doll, 3, 0.25),
    "standee": Kind(pieces.standee, 4, 0),
    "beast": Kind(lambda r: _maybe_based(r, creatures.beast(r), 0.12, 1.6), 13, 0.45, on_back=0.15),
    "dragon": Kind(lambda r: _maybe_based(r, creatures.beast(r, winged=True), 0.2, 1.6), 2, on_back=0.2),
    "dinosaur": Kind(creatures.dinosaur, 4, 0.35),
    "rider": Kind(lambda r: _maybe_based(r, creatures.rider(r), 0.7, 1.8), 6, 0.45),
    "gun": Kind(creatures.gun, 2, 0.6, on_back=0.3),
}
STRANGERS = {
    "robot": Kind(strangers.robot, 1, 0.2),
    "penguin": Kind(strangers.penguin, 1, 0),
    "snowman": Kind(strangers.snowman, 1, 0),
    "rocket": Kind(strangers.rocket, 1, 0.1),
}
CLUTTER = {
    "pip die": Kind(clutter.pip_die, 4, 0),
    "numbered die": Kind(clutter.numbered_die, 4, 0),
    "token": Kind(clutter.token, 4, printed=0.6),
    "card": Kind(clutter.card, 3, printed=1),
    "pebble": Kind(clutter.pebble, 2),
    "brick": Kind(clutter.brick, 2),
    "cup": Kind(clutter.cup, 2, printed=0.2),
    "pen": Kind(clutter.pen, 2),
    "cable": Kind(clutter.cable, 1),
    "hand": Kind(clutter.hand, 1.5, 0),
    "keypad": Kind(clutter.keypad, 1, 0),
    "ruler": Kind(clutter.ruler, 1, 0),
    "oddment": Kind(clutter.oddment, 5, printed=0.1),
}
TERRAIN = {
    "seat": _furniture(terrain.seat, 5),
    "table": _furniture(terrain.table, 3),
    "chest": _furniture(terrain.chest, 4),
    "shelves": _furniture(terrain.shelves, 2),
    "barrel": _furniture(terrain.barrel, 2),
    "post": _furniture(terrain.post, 5),
    "tree": Kind(terrain.tree, 3, 0.1),
    "wall": Kind(terrain.wall, 4),
    "fence": Kind(terrain.fence, 1),
    "pile": Kind(terrain.pile, 3),
    "house": Kind(terrain.house, 1),
}
PLATFORMS = {"platform": Kind(terrain.platform, 2, 0.1, printed=0.4)}
PLAYING_PIECES = {
    "ludo pawn": BOARD_PIECES["ludo pawn"],
    "cone pawn": Kind(pieces.cone_pawn, 4, 1),
    "meeple": FIGURES["meeple"]._replace(share=1),
    "rounded meeple": Kind(pieces.rounded_meeple, 4, 1),
}
TROOPS = {"warrior": Kind(fantasy.warrior, 14), "ranker": Kind(fantasy.ranker, 8)}
LARGE = {
    "monster": Kind(fantasy.monster, 6),
    "chariot": Kind(fantasy.chariot, 2),
    "banner bearer": Kind(fantasy.banner_bearer, 3),
}
BATTLEFIELD = {
    "ruin": Kind(battlefield.ruin, 4),
    "crag": Kind(battlefield.crag, 3),
    "flocked tree": Kind(battlefield.flocked_tree, 3),
}
DRINKS = {"drink": Kind(battlefield.drink, 2, 0.8)}
TOYS = PLAYING_PIECES | TROOPS | LARGE | FIGURES | STRANGERS
KINDS = TOYS | CLUTTER | DRINKS | TERRAIN | BATTLEFIELD | PLATFORMS


@cache
def sculpt(name: str, number: int) -> Shape:
    """One of the endless designs of a kind; the same number always gives the same one."""
    kind = KINDS[name]
    solid = kind.build(np.random.default_rng([number, *name.encode()])).solid()
    return Shape.standing(solid, kind.plain, kind.printed, kind.on_back)


def any_kind(random: Random, kinds: dict[str, Kind]) -> str:
    shares = np.array([kind.share for kind in kinds.values()], float)
    return str(random.choice(list(kinds), p=shares / shares.sum()))


def any_shape(random: Random, kinds: dict[str, Kind]) -> Shape:
    name = any_kind(random, kinds)
    return sculpt(name, int(random.integers(round(DESIGNS_A_SHARE * kinds[name].share))))
