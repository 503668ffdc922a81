"""What a cheap camera does to the light that reaches it."""

import cv2
import numpy as np

from assistant.scenes.mats import clouds
from assistant.scenes.mesh import Array, Random


def developed(linear: Array) -> Array:
    """An 8-bit picture from a faultless camera."""
    return np.asarray((np.sqrt(linear.clip(0, 1)) * 255 + 0.5).astype(np.uint8))


def _shaken(picture: Array, random: Random) -> Array:
    streak, end = np.zeros((5, 5), np.float32), random.integers(-2, 3, 2)
    cv2.line(streak, (2 - end // 2).tolist(), (2 + end // 2).tolist(), (1,))
    return np.asarray(cv2.filter2D(picture, -1, streak / streak.sum()))


def through_any_camera(linear: Array, random: Random) -> Array:
    between, size = random.uniform, linear.shape[1::-1]
    picture = np.sqrt(linear.clip(0)) * (1 + clouds(random, 3, 3, size) * between(0, 0.15))
    exposure = (between(0.33, 0.66) / (picture.mean() + 0.02)) ** between(0.3, 1)
    exposure *= between(1.1, 1.5) if random.random() < 0.12 else 1  # white paper, nearly burnt out
    cast = 1 + between(-0.08, 0.08, 3)
    if random.random() < 0.25:  # lamplight, or shade, that the white balance has not undone
        cast *= np.exp(np.array([-1, -0.15, 0.6]) * between(-0.2, 0.55))
    picture *= (exposure * cast).astype(np.float32)
    grey = (picture[..., :1] + picture[..., 1:2] + picture[..., 2:]) / 3  # far quicker than `mean`
    picture = (grey + (picture - grey) * between(0.5, 1.35)).clip(0, 1) ** between(0.75, 1.5)
    picture = (picture - 0.45) * between(0.75, 1.25) + 0.45
    picture += (cv2.GaussianBlur(picture, (0, 0), 0.8) - picture) * between(0, 1)
    if random.random() < 0.15:
        picture = _shaken(picture, random)
    if random.random() < 0.25:  # a cheap lens puts red and blue in slightly different places
        fringe = np.array([[1, 0, between(-0.7, 0.7)], [0, 1, between(-0.7, 0.7)]])
        picture[..., 0] = cv2.warpAffine(picture[..., 0], fringe, size, borderMode=cv2.BORDER_REPLICATE)
    soft = cv2.GaussianBlur(picture, (0, 0), between(1.2, 2))
    if random.random() < 0.25:  # out of focus, most of all far from one row
        rows = abs(np.linspace(0, 1, size[1], dtype=np.float32) - between(-0.5, 1.5))
        picture += (soft - picture) * rows.clip(0, 1)[:, None, None]
    elif random.random() < 0.45:
        picture += (picture - soft) * between(0, 1.3)
    picture += random.standard_normal(grey.shape, np.float32) * between(0, 0.16) ** 2
    blotches = random.standard_normal((size[1] // 2, size[0] // 2, 3), np.float32)
    picture += cv2.resize(blotches, size) * between(0, 0.15) ** 2
    exposed = (picture.clip(0, 1) * 255 + 0.5).astype(np.uint8)
    packed = cv2.imencode(".jpg", exposed, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(45, 100))])[1]
    return np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
