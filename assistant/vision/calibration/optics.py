"""A lens that has been measured in full, with a ChArUco board."""

from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field

from assistant.errors import UserError, plain_number
from assistant.language import Message
from assistant.storage import read_json

Array = NDArray[Any]
Positive = Annotated[float, Field(gt=0)]


class Optics(BaseModel):
    """OpenCV's pinhole model, in pixels of the pictures that it was measured from."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    version: Literal[1]
    size: tuple[Positive, Positive]
    focal: tuple[Positive, Positive]
    centre: tuple[float, float]
    distortion: tuple[float, float, float, float, float]  # k1, k2, p1, p2, k3

    def fits(self, size: tuple[int, int]) -> bool:
        return abs(size[0] / size[1] * self.size[1] / self.size[0] - 1) <= 0.01

    def check_fits(self, size: tuple[int, int]) -> None:
        if not self.fits(size):
            (width, height), (lens_width, lens_height) = (
                map(plain_number, each) for each in (size, self.size)
            )
            raise UserError(
                Message(
                    "fit-lens-size", width=width, height=height, lensWidth=lens_width, lensHeight=lens_height
                )
            )

    def _camera(self, size: tuple[int, int]) -> tuple[Array, Array]:
        zoom = size[0] / self.size[0]
        return np.array(self.focal) * zoom, (np.array(self.centre) + 0.5) * zoom - 0.5

    def _bent(self, rays: Array) -> Array:
        k1, k2, p1, p2, k3 = self.distortion
        # The polynomial means nothing beyond the picture's corners, so it is held at its value there.
        corner = np.linalg.norm(np.array(self.size) / 2 / self.focal) * 1.25
        shrink = np.minimum(1, corner / np.maximum(np.linalg.norm(rays, axis=-1, keepdims=True), 1e-9))
        x, y = np.moveaxis(rays * shrink, -1, 0)
        r2 = x * x + y * y
        radial = 1 + r2 * (k1 + r2 * (k2 + r2 * k3))
        bent = [
            x * radial + 2 * p1 * x * y + p2 * (r2 + 2 * x * x),
            y * radial + p1 * (r2 + 2 * y * y) + 2 * p2 * x * y,
        ]
        return np.asarray(np.stack(bent, axis=-1) / shrink)

    def distort(self, pixels: Array, size: tuple[int, int]) -> Array:
        focal, centre = self._camera(size)
        return np.asarray(self._bent((pixels - centre) / focal) * focal + centre)

    def undistort(self, pixels: Array, size: tuple[int, int]) -> Array:
        focal, centre = self._camera(size)
        rays = seen = (pixels - centre) / focal
        for _ in range(15):
            rays = rays + seen - self._bent(rays)
        return np.asarray(rays * focal + centre)


def unbent(pixels: Array, size: tuple[int, int], optics: Optics | None) -> Array:
    return optics.undistort(pixels, size) if optics else pixels


def load_optics(path: Path | None) -> Optics | None:
    return read_json(path, Optics, Message("file-lens")) if path else None
