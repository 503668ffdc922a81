"""Training examples for the object head: the backbone's features, and what each cell should say."""

import io
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import cv2
import numpy as np
from numpy.random import Generator

from assistant.errors import UserError
from assistant.scenes.faults import through_any_camera
from assistant.scenes.generator import Supplies
from assistant.scenes.mix import FOR_OBJECTS, stage_from
from assistant.scenes.tracer import FINE
from assistant.storage import write_file
from assistant.table import Detection, Pixel, Pose
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.backbone import Backbone
from assistant.vision.detection.boxes import Array
from assistant.vision.detection.objects import CELL, UNIT
from assistant.workshop.dice.scenes import Photo

# The backbone's features depend on how much it is shown, so the head learns from tiles and from crops.
TILE, CROP = 336, 168
SIZES = 13, 150  # in pixels; anything outside these is background
# The channels of a target.
CENTRALITY, WEIGHT, BOX, POINTS, FIGURE, FALLEN = 0, 1, slice(2, 6), slice(6, 10), 10, 11
THING, ARMY, CHANNELS = 12, 13, 14  # those two are numbered from 1, and 0 is for none

Example = tuple[Array, Array]  # features, and their target


@dataclass(frozen=True)
class Scene:
    picture: Frame
    owners: Array  # which thing shows at each pixel, or -1
    things: dict[int, Detection]
    figures: frozenset[int]
    armies: dict[int, int]  # things that are painted alike have one number


def _rendered(random: Generator, supplies: Supplies) -> Iterator[Scene]:
    """One table through one poor camera after another."""
    stage = stage_from(FOR_OBJECTS, random, TILE, supplies)
    light, owners = stage.trace()
    things = stage.labels(owners, [pose or Pose.STANDING for pose in stage.poses])
    figures = frozenset(number for number, pose in enumerate(stage.poses) if pose)
    paints = [thing.paint.palette.tobytes() for thing in stage.things]
    armies = {number: paints.index(paint) + 1 for number, paint in enumerate(paints)}
    while True:
        picture = through_any_camera(light, random)
        if random.random() < 0.4:  # small toys are enlarged before the backbone sees them
            shrink = random.uniform(0.45, 0.8)
            small = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
            picture = cv2.resize(small, (TILE, TILE), interpolation=cv2.INTER_CUBIC)
        yield Scene(picture, owners[::FINE, ::FINE], things, figures, armies)


def _photographed(photo: Photo) -> Scene:
    owners, things = np.full(photo.picture.shape[:2], -1), {}
    for number, (_, box) in enumerate(photo.dice):
        owners[box.grown(-box.size / 8).slices] = number
        things[number] = Detection(box, Pose.STANDING, 1, box.middle, box.middle)
    return Scene(photo.picture, owners, things, frozenset(), {})


def _cut(scene: Scene, random: Generator, side: int, scale: float, middle: Pixel) -> Scene:
    """A square of the scene, resized, and mirrored at random."""
    turn = np.diag(random.choice([-scale, scale], 2))[:: random.choice([-1, 1])]
    warp = np.column_stack([turn, (side - 1) / 2 - turn @ middle])
    soft = cv2.GaussianBlur(scene.picture, (0, 0), 0.35 / scale) if scale < 0.7 else scene.picture
    picture = cv2.warpAffine(soft, warp, (side, side), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    owners = cv2.warpAffine((scene.owners + 1).astype(np.uint8), warp, (side, side), flags=cv2.INTER_NEAREST)
    things = {n: t.mapped(lambda x, y: tuple(warp @ [x, y, 1])) for n, t in scene.things.items()}
    return Scene(picture, owners.astype(int) - 1, things, scene.figures, scene.armies)


def targets(scene: Scene) -> Array:
    """Every cell that shows a thing says where all of it is, and those near its middle say so loudest."""
    owners = scene.owners[CELL // 2 :: CELL, CELL // 2 :: CELL]
    cells = (np.indices(owners.shape)[::-1].transpose(1, 2, 0) + 0.5) * CELL
    target = np.zeros((*owners.shape, CHANNELS), np.float32)
    for number, thing in sorted(scene.things.items(), key=lambda item: -item[1].box.size):
        box = thing.box
        sides = np.array([box.right - box.left, box.bottom - box.top])
        if not SIZES[0] < box.size < SIZES[1] or box.size > 4 * sides.min():
            continue
        away = np.linalg.norm((cells - box.middle) / (sides / 2 + CELL / 2), axis=2)
        own = (owners == number) | ((away < 0.45) & (owners < 0))
        if not own.any():
            continue
        target[own, CENTRALITY] = (1.4 - 1.3 * (away[own] - max(0, away[own].min() - 0.3))).clip(0, 1)
        weights = target[own, CENTRALITY] + 0.1
        target[own, WEIGHT] = weights / weights.sum()
        target[own, BOX] = np.hstack(
            np.broadcast_arrays((box.middle - cells[own]) / UNIT, np.log(sides / UNIT))
        )
        target[own, POINTS] = (
            np.hstack([np.add(at, 0.5) - cells[own] for at in (thing.base, thing.top)]) / UNIT
        )
        target[own, FIGURE], target[own, FALLEN] = number in scene.figures, thing.pose is Pose.FALLEN
        target[own, THING], target[own, ARMY] = number + 1, scene.armies.get(number, 0)
    return target


def _scenes(random: Generator, supplies: Supplies, photos: Sequence[Photo]) -> Iterator[Scene]:
    rendered = _rendered(random, supplies)
    yield next(rendered)
    for _ in range(2):
        scale = math.exp(random.uniform(-0.4, 0.7))
        edge = CROP / 2 / scale
        yield _cut(next(rendered), random, CROP, scale, Pixel(*random.uniform(edge, TILE - edge, 2)))
    if photos and (photo := photos[int(random.integers(len(photos)))]).dice and random.random() < 0.5:
        box = photo.dice[random.integers(len(photo.dice))][1]
        middle = Pixel(*(box.middle + random.uniform(-1.2, 1.2, 2) * box.size))
        yield _cut(_photographed(photo), random, CROP, random.uniform(22, 64) / box.size, middle)


def make_examples(
    folder: Path, number: int, seed: int, backbone: Backbone, supplies: Supplies, photos: Sequence[Photo]
) -> Path:
    """Those of one rendered table, in one file. A file that is there already is kept."""
    path = folder / f"table-{seed}-{number:06}.npz"
    if path.exists():
        return path
    arrays: dict[str, Any] = {}
    for index, scene in enumerate(_scenes(np.random.default_rng([seed, number]), supplies, photos)):
        arrays[f"features{index}"] = backbone.features(scene.picture).astype(np.float16)
        arrays[f"target{index}"] = targets(scene)
    np.savez(content := io.BytesIO(), **arrays)
    write_file(path, content.getvalue())
    return path


def load_examples(path: Path) -> list[Example]:
    try:
        with path.open("rb") as stream, np.load(stream) as file:
            return [(file[f"features{n}"], file[f"target{n}"]) for n in range(len(file) // 2)]
    except (OSError, EOFError, ValueError, KeyError, BadZipFile) as error:
        raise UserError(f"{path}: is damaged; delete it, and it is made again") from error
