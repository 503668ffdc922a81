"""Training pictures: rendered dice laid on all sorts of ground, real ones, and a camera's faults on both."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from assistant.errors import UserError
from assistant.practice.dice import SPRITE, Sprite, colour, pick
from assistant.storage import read_text
from assistant.table import Box
from assistant.vision.capture.pictures import Frame, pictures_in, read_picture
from assistant.vision.detection.boxes import Array
from assistant.vision.dice.reader import CROP, CROP_MARGIN, FINDER_SIZES, NOTHING, cut_out

GROUND, SCENE = 320, 144
SMALLEST_REAL = 20


@dataclass(frozen=True)
class Photo:
    picture: Frame
    dice: list[tuple[int, Box]]


def load_photos(folder: Path) -> list[Photo]:
    """Ultralytics' layout: `images/`, and `labels/` with classes 0 to 5 for a d6 and 6 to 15 for a d10."""
    photos = []
    for path in pictures_in(folder / "images"):
        picture, labels = read_picture(path), folder / "labels" / f"{path.stem}.txt"
        size = np.array(picture.shape[1::-1])
        try:
            rows = np.array([line.split() for line in read_text(labels).splitlines() if line.strip()], float)
            boxes = [
                (int(kind), (np.array([x, y]) * size), np.array([w, h]) * size / 2)
                for kind, x, y, w, h in rows
            ]
        except ValueError as error:
            raise UserError(f"{labels}: each line must be a class, then x, y, width and height") from error
        photos.append(Photo(picture, [(kind, Box(*(at - half), *(at + half))) for kind, at, half in boxes]))
    return photos


def _tint(random: Generator) -> tuple[float, ...]:
    return tuple((colour(random) * 255).tolist())


def _lace(random: Generator, ground: Frame) -> None:
    """A pale cloth full of dark holes, which look like pips and hide a white die's edges."""
    step, thread = int(random.integers(5, 26)), np.full(3, random.uniform(170, 255))
    holes = np.zeros((GROUND, GROUND), np.uint8)
    for x, y in np.mgrid[:GROUND:step, :GROUND:step].reshape(2, -1).T.tolist():
        cv2.circle(
            holes, (x + y // step % 2 * step // 2, y), round(step * random.uniform(0.1, 0.4)), (1,), -1
        )
    motif = cv2.resize(random.random((random.integers(4, 16),) * 2), (GROUND, GROUND)) > 0.55
    ground[(holes == 0) | motif] = thread


def make_ground(random: Generator, textures: Sequence[Frame]) -> Frame:
    """Wood, stone, or cloth with a weave, a print or a mess on it."""
    ground: Frame = np.full((GROUND, GROUND, 3), _tint(random), np.uint8)
    if textures and random.random() < 0.55:
        ground = cv2.resize(pick(random, textures), (GROUND, GROUND), interpolation=cv2.INTER_AREA)
    kind, step, ink = random.integers(7), int(random.integers(4, 40)), _tint(random)
    drawn = ground.copy()
    if kind < 2:
        motif = cv2.resize(
            random.random((random.integers(2, 7),) * 2), (step, step), interpolation=cv2.INTER_CUBIC
        )
        drawn[np.tile(motif > random.uniform(0.45, 0.8), (GROUND // step + 1,) * 2)[:GROUND, :GROUND]] = ink
    elif kind < 4:
        for _ in range(random.integers(10, 150)):
            at, size = random.integers(0, GROUND, 2), int(random.integers(2, 30))
            if (shape := random.random()) < 0.35:
                cv2.ellipse(
                    drawn,
                    at.tolist(),
                    (size, int(random.integers(1, size))),
                    random.uniform(0, 180),
                    0,
                    360,
                    _tint(random),
                    -1,
                )
            elif shape < 0.8:
                cv2.fillPoly(
                    drawn,
                    [(at + random.normal(size=(random.integers(3, 6), 2)) * size).astype(np.int32)],
                    _tint(random),
                )
            else:
                cv2.putText(
                    drawn,
                    str(random.integers(1000)),
                    at.tolist(),
                    cv2.FONT_HERSHEY_SIMPLEX,
                    size / 30,
                    _tint(random),
                    2,
                )
    elif kind == 4:
        _lace(random, drawn)
    mixed = cv2.addWeighted(ground, 1 - (share := random.uniform(0.3, 1)), drawn, share, 0).astype(np.float32)
    for cells in (3, 20, 100, GROUND):
        grain = random.normal(size=(cells, max(3, cells // random.choice([1, 1, 8])))).astype(np.float32)
        mixed *= 1 + cv2.resize(grain, (GROUND, GROUND))[..., None] * random.uniform(0, 0.42) ** 2
    return np.asarray(mixed.clip(0, 255), np.uint8)


def _view(random: Generator, picture: Frame, side: int, zoom: float, at: Array) -> tuple[Frame, Array]:
    warp = cv2.getRotationMatrix2D(
        (float(at[0]), float(at[1])), random.choice([0, 90, 180, 270]) + random.normal(0, 6), zoom
    )
    warp[:, 2] += np.subtract(side / 2, at)
    return cv2.warpAffine(picture, warp, (side, side), borderValue=(128, 128, 128)), warp


def _ground(random: Generator, grounds: Sequence[Frame], side: int) -> Frame:
    warp = cv2.getRotationMatrix2D((0, 0), random.uniform(0, 360), random.uniform(0.6, 1.8))
    warp[:, 2] = random.uniform(-GROUND, 0, 2)
    return cv2.warpAffine(pick(random, grounds), warp, (side, side), borderMode=cv2.BORDER_REFLECT)


def lay(random: Generator, picture: Frame, sprite: Sprite, at: Array, size: float, shadow: Array) -> Box:
    """The box that it really has, which depends on how it is turned."""
    side = 2 * round(size)
    pixels = cv2.blur(sprite.pixels, (2, 2)) if size < SPRITE / 2 else sprite.pixels
    warp = cv2.getRotationMatrix2D(((SPRITE - 1) / 2,) * 2, random.uniform(0, 360), size / SPRITE * 1.15)
    warp[:, 2] = warp[:, 2] + np.full(2, side / 2 - (SPRITE - 1) / 2)
    die = cv2.warpAffine(pixels, warp, (side, side))
    cover = np.ascontiguousarray(die[..., 3])
    cast = cv2.warpAffine(cover, np.array([[1, 0, shadow[0] * size], [0, 1, shadow[1] * size]]), (side, side))
    soft = 1 + round(shadow[3] * size)
    keep = (1 - cv2.blur(cv2.max(cast, cover), (soft, soft)) * np.float32(shadow[2] / 255)) * (
        1 - cover / np.float32(255)
    )
    left, top = (round(value) - side // 2 for value in at)
    under = picture[max(top, 0) : max(top + side, 0), max(left, 0) : max(left + side, 0)]
    part = np.s_[max(-top, 0) : max(-top, 0) + under.shape[0], max(-left, 0) : max(-left, 0) + under.shape[1]]
    under[:] = np.minimum(under * keep[part][..., None] + die[part][..., :3], 255)
    x, y, wide, high = cv2.boundingRect((cover > 127).view(np.uint8))
    return Box(left + x, top + y, left + x + wide, top + y + high)


def any_shadow(random: Generator) -> Array:
    return np.array([*random.normal(0, 0.14, 2), random.uniform(0.1, 0.75), random.uniform(0.05, 0.4)])


def spoil(random: Generator, picture: Frame, blur: float) -> Frame:
    """Coloured light, exposure, focus, noise and JPEG."""
    if random.random() < 0.7:
        picture = cv2.GaussianBlur(picture, (0, 0), random.uniform(0.3, blur))
    warmth = np.exp(random.normal(0.1, 0.2) * np.array([-1.3, -0.2, 0.3]) + random.normal(0, 0.04, 3))
    light = cv2.resize(random.normal(1, 0.12, (2, 2)).astype(np.float32), picture.shape[1::-1])[..., None]
    levels = picture * light * (warmth * random.uniform(0.45, 1.2)).astype(np.float32) + random.uniform(
        -12, 20
    )
    levels += random.standard_normal((*picture.shape[:2], 1), np.float32) * random.uniform(0, 5)
    picture = levels.clip(0, 255).astype(np.uint8)
    if random.random() < 0.5:
        packed = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(40, 95))])[1]
        picture = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    return picture


def _jittered(random: Generator, box: Box) -> Box:
    x, y = np.add(box.middle, random.normal(0, 0.04, 2) * box.size).tolist()
    return Box(x, y, x, y).grown(box.size / 2 * math.exp(random.normal(0, 0.08)))


@dataclass(frozen=True)
class Stock:
    sprites: Sequence[Sprite]
    grounds: Sequence[Frame]
    photos: Sequence[Photo]

    def _photo(self, random: Generator) -> Photo:
        """Of three, the one with most dice: many photographs hold only one, seen from the side."""
        return max((pick(random, self.photos) for _ in range(3)), key=lambda p: len(p.dice))

    def crop(self, random: Generator) -> tuple[Frame, int]:
        """For the network that reads faces."""
        if self.photos and (chance := random.random()) < 0.14 and (photo := self._photo(random)).dice:
            label, box = pick(random, photo.dice)
            if chance < 0.015:
                x, y = (random.random(2) * photo.picture.shape[1::-1]).tolist()
                label, box = NOTHING, Box(x, y, x, y).grown(random.uniform(10, 45))
            if box.size >= SMALLEST_REAL and not (
                label == NOTHING and any(box.overlap(b) > 0.15 for _, b in photo.dice)
            ):
                return spoil(
                    random, cut_out(photo.picture, _jittered(random, box), random.uniform(0, 360)), 0.7
                ), label
        size = random.uniform(26, CROP * 1.2)
        side = round(size * CROP_MARGIN * 1.35)
        picture, shadow, middle = (
            _ground(random, self.grounds, side),
            any_shadow(random),
            np.full(2, side / 2),
        )
        for angle in random.uniform(0, math.tau, random.choice(3, p=[0.6, 0.3, 0.1])):
            beside = middle + size * random.uniform(0.9, 1.15) * np.array([math.cos(angle), math.sin(angle)])
            lay(random, picture, pick(random, self.sprites), beside, size, shadow)
        label, box = NOTHING, Box(*middle, *middle).grown(size / 2)
        if random.random() > 0.05:
            sprite = pick(random, self.sprites)
            label, box = sprite.label, lay(random, picture, sprite, middle, size, shadow)
        return cut_out(spoil(random, picture, size / 55), _jittered(random, box)), label

    def scene(self, random: Generator) -> tuple[Frame, list[Box]]:
        """For the network that finds dice."""
        size = math.exp(random.uniform(*np.log(FINDER_SIZES)))
        picture, boxes, shadow = _ground(random, self.grounds, SCENE), list[Box](), any_shadow(random)
        if self.photos and random.random() < 0.3 and (photo := pick(random, self.photos)).dice:
            target = pick(random, photo.dice)[1]
            zoom = size / target.size
            source = cv2.blur(photo.picture, (2, 2)) if zoom < 0.6 else photo.picture
            picture, warp = _view(
                random, source, SCENE, zoom, target.middle + random.normal(0, 0.3, 2) * SCENE / zoom
            )
            for _, box in photo.dice:
                corners = (
                    np.array([box[:2], box[2:], (box.left, box.bottom), (box.right, box.top)]) @ warp[:, :2].T
                    + warp[:, 2]
                )
                boxes.append(Box(*corners.min(axis=0), *corners.max(axis=0)).grown(-0.03 * size))
        for _ in range(random.integers(0, int(2 + (SCENE / size) ** 2 / (6 if boxes else 2.2)))):
            at = random.uniform(0, SCENE, 2)
            if boxes and random.random() < 0.45:  # thrown dice huddle
                angle = random.uniform(0, math.tau)
                at = boxes[-1].middle + size * random.uniform(0.95, 1.2) * np.array(
                    [math.cos(angle), math.sin(angle)]
                )
            if all(math.dist(at, box.middle) > 0.9 * size for box in boxes):
                boxes.append(
                    lay(
                        random,
                        picture,
                        pick(random, self.sprites),
                        at,
                        size * random.uniform(0.78, 1.2),  # a handful is of mixed kinds
                        shadow,
                    )
                )
        return spoil(random, picture, 0.9), boxes
