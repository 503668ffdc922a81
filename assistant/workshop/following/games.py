"""Whole games as they really go, with exact truth. A seed always gives the same one."""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from assistant.geometry import Point
from assistant.scenes.arms import any_arm
from assistant.scenes.board_games import low_lamp
from assistant.scenes.boards import SPACES, gaming_mat, printed_board
from assistant.scenes.faults import through_any_camera
from assistant.scenes.generator import FIGURE_MM, Dresser, Supplies
from assistant.scenes.mesh import Array
from assistant.scenes.paint import any_paint
from assistant.scenes.shapes import BATTLEFIELD, CLUTTER, DRINKS, TERRAIN, any_shape
from assistant.scenes.stage import cloth_at
from assistant.scenes.toy_box import chequered
from assistant.scenes.view import View
from assistant.table import Detection, Pixel, Pose
from assistant.vision.calibration.fitting import from_corners
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.capture.pictures import encode
from assistant.workshop.following.armies import Mould, any_army
from assistant.workshop.following.table import Piece, Table

REACH = Point(250, 150)  # from the middle of the play area to its sides
TURNS = 9
FIRST_CLUTTER = 200  # pieces with lower numbers are toys
LYING_ABOUT = {name: kind for name, kind in CLUTTER.items() if name != "hand"}
CUPS = {"cup": CLUTTER["cup"]} | DRINKS
WALLS = {name: TERRAIN[name] for name in ("wall", "tree", "pile", "barrel")} | BATTLEFIELD
FAMILIES = ("soldiers", "chess", "soldiers", "toy box", "army men", "meeples", "miniatures", "chess")
RARE_FAMILIES = ("counters", "pawns")  # take the place of every other game of meeples


@dataclass(frozen=True)
class Step:
    """The table after one turn. Pictures are JPEG."""

    picture: bytes
    toys: dict[int, Detection]  # those that show, by number
    changed: frozenset[int]  # those that were handled, whether they show or not
    off: frozenset[int]  # those that are not on the table
    side: int | None  # whose turn it was to move
    arm: bytes | None = None  # a hand that pauses half way through
    at_arm: dict[int, Detection] = field(default_factory=dict)  # where the toys were then


@dataclass(frozen=True)
class Game:
    seed: int
    family: str
    calibration: Calibration
    kinds: dict[int, tuple[int, int]]  # each toy's side and mould
    steps: list[Step]
    line_up: int  # the step at which set-up ends


class _Play:
    def __init__(self, seed: int) -> None:
        random = self.random = np.random.default_rng([seed, 19])
        self.seed, self.family = seed, FAMILIES[seed % len(FAMILIES)]
        if self.family == "meeples" and seed // 8 % 2:
            self.family = RARE_FAMILIES[seed // 16 % 2]
        self.board = self.family in ("chess", "meeples", "pawns")
        zoom = random.uniform(26, 50) / FIGURE_MM / (1.15 if self.family == "chess" else 1)
        margin = 1 if self.board and random.random() < 0.5 else 1.15  # or pieces are cut by the edge
        width, height = (round(reach * margin * zoom / 4) * 8 for reach in REACH)
        tilt = (52 if self.family == "miniatures" else 38) * random.random() ** 1.3
        lens = random.uniform(1, 2.5) * (0.6 if self.board else 1)  # a board is filmed from close by
        view = View((width, height), width / zoom, tilt, random.normal() * 2, lens=lens)
        self.pitch = FIGURE_MM * random.uniform(1, 1.4) * (1.2 if self.family == "chess" else 1)
        dresser = Dresser(random, view, Supplies())
        ground = (dresser.stage.cloths[0].picture.mean(axis=(0, 1)) / 255) ** 2
        self.armies = [any_army(random, self.family, ground) for _ in range(2)]
        if seed % 3 == 0:  # as toy soldiers and chessmen are sold: the same moulds in two colours
            self.armies[1] = [mould._replace(paint=self.armies[1][0].paint) for mould in self.armies[0]]
        self._lay_board(dresser)
        dresser.scenery(WALLS if seed % 3 else TERRAIN, int(random.choice([0, 0, 2, 4])))
        dresser.scenery(LYING_ABOUT, int(random.choice([0, 2, 5])))
        self.table = Table(dresser.stage)
        self.true_mm = random.uniform(0.8, 1.7)  # of each millimetre on the stage
        corners = [(x * REACH.x, y * REACH.y, 0) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        pixels = [Pixel(*pixel) for pixel in view.project(corners)[:, :2].tolist()]
        wide, deep = (2 * self.true_mm * reach for reach in REACH)
        self.calibration = from_corners(view.size, pixels, wide, deep)
        self.kinds: dict[int, tuple[int, int]] = {}
        self.careful = random.random() < 0.5  # these players keep their toys facing the enemy
        self.arm, self.clutter = any_arm(random), FIRST_CLUTTER

    def _lay_board(self, dresser: Dresser) -> None:
        random, stage, middle = self.random, dresser.stage, Point(0, 0)
        if self.family == "chess":
            stage.cloths.append(replace(chequered(random, middle, self.pitch, 0), endless=True))
        elif self.board:  # printed in the pieces' own colours
            board = printed_board(random, [army[0].paint.palette[0] for army in self.armies * 2])
            stage.cloths.append(cloth_at(board, middle, SPACES * self.pitch * 0.85, 0, endless=True))
        elif self.family == "miniatures":
            mat = gaming_mat(random, stage.cloths[0].picture)
            stage.cloths[:] = [cloth_at(mat, middle, 2.5 * REACH.x, dresser.angle(), endless=True)]
        if random.random() < 0.2:
            stage.light = low_lamp(random)

    def spot(self) -> Point:
        return Point(*(self.random.uniform(-0.95, 0.95, 2) * REACH).tolist())

    def standing(self, side: int | None = None) -> list[int]:
        upright = (n for n, piece in self.table.pieces.items() if piece.pose is Pose.STANDING)
        return [n for n in upright if side in (None, self.kinds[n][0])]

    def some(self, numbers: Sequence[int], most: int) -> list[int]:
        return [int(n) for n in self.random.permutation(numbers)[: self.random.integers(1, most + 1)]]

    def recruit(self, side: int, at: Point, pose: Pose = Pose.STANDING) -> dict[int, Piece]:
        number, mould = len(self.kinds), int(self.random.integers(len(self.armies[side])))
        mould *= self.random.random() >= self.armies[side][mould].rarity
        self.kinds[number] = side, mould
        facing = math.pi * side + self.random.normal() * (0.3 if self.careful else 3)
        made: Mould = self.armies[side][mould]
        return {number: Piece(made.shape, made.paint, made.scale, at, facing, pose, number)}

    def line_up(self, side: int, fallen: float) -> None:
        random, wanted = self.random, dict[int, Piece]()
        files = min(int(random.integers(4, 10)), round(2 * REACH.y / self.pitch))
        in_ranks = self.board or random.random() < 0.75
        for rank, file in np.ndindex(2, files):
            x, y = (
                (2 * side - 1) * (REACH.x - (rank + 0.7) * self.pitch),
                (file - files / 2 + 0.5) * self.pitch,
            )
            at = Point(x, y) if in_ranks else self.spot()
            wanted |= self.recruit(side, at, Pose.FALLEN if random.random() < fallen else Pose.STANDING)
        self.table.put(wanted, random)

    def carried(self, number: int, to: complex, turn: float = 0) -> Piece:
        piece, random = self.table.pieces[number], self.random
        at = Point(*np.clip([to.real, to.imag], np.negative(REACH), REACH).tolist())
        return replace(
            piece, at=at, facing=piece.facing + turn + random.normal() * (0.3 if self.careful else 2)
        )

    def where(self, number: int) -> complex:
        return complex(*self.table.pieces[number].at)

    def shove(self, side: int) -> dict[int, Piece]:
        """A whole army, or a part of it, goes one way together, and may wheel as it goes."""
        random, army = self.random, self.standing(side)
        if random.random() < 0.35:
            leader = self.where(int(random.choice(army)))
            army = sorted(army, key=lambda n: abs(self.where(n) - leader))[: random.integers(2, 8)]
        middle = complex(np.mean([self.where(n) for n in army]))
        enemy = complex(np.mean([self.where(n) for n in self.standing(1 - side)]))
        far = min(random.uniform(25, 170), max(30, abs(enemy - middle) - 2.2 * self.pitch))
        step = cmath.rect(far, cmath.phase(enemy - middle) + random.normal() * 0.45)
        step = complex(step.real, np.clip(middle.imag + step.imag, -50, 50) - middle.imag)
        wheel, scatter = random.normal() * random.choice([0, 0.1, 0.35]), random.choice([1, 3, 6, 12])
        return {
            n: self.carried(
                n,
                middle
                + step
                + (self.where(n) - middle) * cmath.rect(1, wheel)
                + complex(*random.normal(0, scatter, 2)),
                wheel,
            )
            for n in army
        }

    def step_in(self, side: int) -> dict[int, Piece]:
        """Each goes its own way: up to an enemy or a casualty, a little way, or anywhere."""
        random, wanted = self.random, {}
        others = [n for n in self.kinds if n in self.table.pieces and n not in self.standing(side)]
        for number in self.some(self.standing(side), 2 if self.board else 7):
            here, how = self.where(number), random.random()
            near = sorted(map(self.where, others), key=lambda there: abs(there - here))[:4] or [0j]
            to = here + cmath.rect(random.uniform(8, 130), random.uniform(0, math.tau))
            if how < (0.1 if self.board else 0.55):
                to = near[random.integers(len(near))]
                to += (here - to) / (abs(here - to) + 1) * self.pitch * 0.8
            wanted[number] = self.carried(number, complex(*self.spot()) if how > 0.8 else to)
        return wanted

    def capture(self, side: int) -> dict[int, Piece]:
        """One takes the very place of another, which leaves the table."""
        (taker,), enemies = self.some(self.standing(side), 1), self.standing(1 - side)
        twins = [n for n in enemies if self.kinds[n][1] == self.kinds[taker][1]]
        (taken,) = self.some(twins or enemies, 1)
        piece = self.carried(taker, self.where(taken) + complex(*self.random.normal(0, 1.5, 2)))
        piece = replace(piece, facing=self.table.pieces[taken].facing)
        self.table.take_off([taken])
        return {taker: piece}

    def jostle(self, handled: dict[int, Piece]) -> dict[int, Piece]:
        """A hand brushes against the neighbours of what it moves."""
        random, pieces = self.random, self.table.pieces
        hands = [complex(*each[n].at) for each in (handled, pieces) for n in handled if n in each]
        near = [
            n
            for n in pieces.keys() & self.kinds.keys() - handled.keys()
            if any(abs(self.where(n) - hand) < 2.5 * self.pitch for hand in hands)
        ]
        return {
            n: replace(
                self.carried(
                    n, self.where(n) + cmath.rect(random.uniform(2, 8), random.uniform(0, math.tau))
                ),
                facing=pieces[n].facing + random.normal() * 0.25,
            )
            for n in self.some(sorted(near), 3)
        }

    def tip(self) -> dict[int, Piece]:
        """Mostly those nearest the enemy, where they stand; now and then one is stood up again."""
        random, pieces, wanted = self.random, self.table.pieces, {}
        front = sorted(self.standing(), key=lambda n: abs(self.where(n).real) + random.normal() * 40)[:8]
        for number in self.some(front, 5):
            way = random.uniform(0, math.tau)
            to = self.where(number) + cmath.rect(
                random.choice([4, 14, 22, 70], p=[0.3, 0.35, 0.3, 0.05]), way
            )
            wanted[number] = replace(self.carried(number, to), facing=way, pose=Pose.FALLEN)
        fallen = [number for number, piece in pieces.items() if piece.pose is Pose.FALLEN]
        for number in self.some(fallen, 2) if random.random() < 0.3 else ():
            to = self.where(number) + complex(*random.normal(0, 15, 2))
            wanted[number] = replace(
                self.carried(number, to), pose=Pose.STANDING if number % 3 else Pose.FALLEN
            )
        return wanted

    def litter(self) -> dict[int, Piece]:
        """Cups, dice and model trees come, go and are moved."""
        random, pieces = self.random, self.table.pieces
        old = self.some([number for number in pieces if number >= FIRST_CLUTTER], 2)
        self.table.take_off(old[1:])
        wanted = {number: self.carried(number, complex(*self.spot())) for number in old[:1]}
        for self.clutter in range(self.clutter + 1, self.clutter + int(random.integers(2, 5))):  # noqa: B020
            shape = any_shape(random, (CUPS, LYING_ABOUT, TERRAIN)[random.integers(3)])
            paint = self.armies[0][0].paint if random.random() < 0.3 else any_paint(random, shape.plain)
            wanted[self.clutter] = Piece(
                shape, paint, FIGURE_MM, self.spot(), random.uniform(0, math.tau), None
            )
        return wanted

    def turn(self, number: int) -> tuple[dict[int, Piece], int | None]:
        """What is to be put down, and by which side if it is a move."""
        random, side, pieces = self.random, number % 2, self.table.pieces
        toys = [n for n in pieces if n in self.kinds]
        wanted = self.litter() if random.random() < 0.22 else {}
        if min(len(self.standing(0)), len(self.standing(1))) < 2 or random.random() < 0.07:
            return wanted | self.recruit(side, self.spot()), side
        if random.random() < 0.1:
            self.table.take_off(self.some(toys, 2))
            return wanted, None
        if number < 3 and not self.board:
            return wanted | self.shove(side), side
        how = random.random()
        if how < (0.25 if self.board else 0.5) and self.family != "counters":
            return wanted | self.tip(), None
        if how > (0.65 if self.board else 0.94):
            return wanted | self.capture(side), side
        return wanted | (self.shove if how > 0.86 else self.step_in)(side), side

    def photographed(self, light: Array) -> bytes:
        return encode(through_any_camera(light, np.random.default_rng(self.seed)))

    def step(self, before: dict[int, Piece], side: int | None) -> Step:
        pieces, labels = self.table.pieces, self.table.develop()
        return Step(
            self.photographed(self.table.light),
            {number: label for number, label in labels.items() if number in self.kinds},
            frozenset(number for number in self.kinds if pieces.get(number) is not before.get(number)),
            frozenset(self.kinds.keys() - pieces.keys()),
            side,
        )

    def set_up(self) -> Iterator[Step]:
        """One game in four begins with the bare table, and one in five with toys lying about."""
        fallen, gradual = 0.25 * (self.seed % 5 == 4 and self.family != "counters"), self.seed % 4 == 2
        for side in (0, 1):
            if gradual and (side == 0 or self.random.random() < 0.5):
                yield self.step({}, None)
            self.line_up(side, fallen)
        yield self.step({}, None)

    def played(self) -> Iterator[Step]:
        random, table = self.random, self.table
        for number in range(TURNS):
            before, light, labels = dict(table.pieces), table.light.copy(), table.develop()
            wanted, side = self.turn(number)
            table.put((self.jostle(wanted) if random.random() < 0.35 else {}) | wanted, random)
            step = self.step(before, side)
            handled = sorted(step.changed & wanted.keys() & table.pieces.keys() & before.keys())
            if handled and random.random() < 0.3:
                # The hand pauses before it lifts anything, or as it leaves, or over where a toy was.
                when, done = int(random.integers(3)), table.light
                table.light = done if when else light
                at = (table.pieces if when == 1 else before)[handled[0]].at
                bearing = math.copysign(math.pi / 2, at.y) + random.normal() * 0.5
                arm = self.photographed(table.under_arm(self.arm, 1 / self.true_mm, at, bearing))
                toys = step.toys if when else {n: label for n, label in labels.items() if n in self.kinds}
                table.light, step = done, replace(step, arm=arm, at_arm=toys)
            yield step


def any_game(seed: int) -> Game:
    play = _Play(seed)
    set_up = list(play.set_up())
    return Game(seed, play.family, play.calibration, play.kinds, [*set_up, *play.played()], len(set_up) - 1)
