"""The one path from a picture file to pixels."""

import io
import re
import warnings
from pathlib import Path
from typing import Any, BinaryIO

import cv2
import numpy as np
import pillow_heif
from numpy.typing import NDArray
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError
from PIL.Image import open as open_image  # bound now: importing Ultralytics patches Image.open

from assistant.errors import UserError
from assistant.storage import write_file

# Upright, 8 bits a channel, in OpenCV's blue-green-red order.
Frame = NDArray[Any]

MAX_MEGAPIXELS = 80
SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".tif", ".tiff", ".bmp", ".gif"}
# Naming the formats keeps Pillow from handing a file to an outside program, as it does with EPS.
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "TIFF", "BMP", "GIF")
SIGNATURES = (b"\xff\xd8", b"\x89PNG", b"II*\0", b"MM\0*", b"GIF8", b"WEBP", b"ftypheic", b"ftypmif1")
STRIP_ROWS = 32
DAMAGED = "the picture is cut off or damaged"

pillow_heif.register_heif_opener()
Image.MAX_IMAGE_PIXELS = None  # `check_size` is stricter, and says why


class NotAPictureError(UserError):
    pass


def read_picture(path: Path) -> Frame:
    """Decode by content, whatever the file is called, and turn it as its EXIF says."""
    try:
        with path.open("rb") as file:
            return decode_picture(file, str(path))
    except FileNotFoundError as error:
        raise UserError(f"{path}: no such file") from error
    except OSError as error:
        raise UserError(f"{path}: cannot be read ({error.strerror})") from error


def check_size(name: str, width: int, height: int, megapixels: int = MAX_MEGAPIXELS) -> None:
    if width * height > megapixels * 1_000_000:
        raise UserError(
            f"{name}: too large at {width} x {height} pixels; the limit is {megapixels} megapixels"
        )


def decode_picture(file: BinaryIO, name: str, megapixels: int = MAX_MEGAPIXELS) -> Frame:
    start = file.read(16)
    if not start:
        raise UserError(f"{name}: the file is empty")
    try:
        with warnings.catch_warnings(action="ignore"), open_image(file, formats=FORMATS) as image:
            check_size(name, *image.size, megapixels)
            ImageOps.exif_transpose(image, in_place=True)
            return _as_frame(_as_rgb(image))
    except UnidentifiedImageError as error:
        if any(start.startswith(mark, offset) for mark in SIGNATURES for offset in (0, 4, 8)):
            raise UserError(f"{name}: {DAMAGED}") from error
        raise NotAPictureError(f"{name}: not a picture (JPEG, PNG, WebP, HEIC, TIFF, BMP or GIF)") from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise UserError(f"{name}: {DAMAGED}") from error


def _as_frame(image: Image.Image) -> Frame:
    """In strips, since the two whole copies that Pillow would make take longer than decoding a JPEG."""
    frame = np.empty((image.height, image.width, 3), np.uint8)
    for top in range(0, image.height, STRIP_ROWS):
        rows = frame[top : top + STRIP_ROWS]
        cv2.cvtColor(np.asarray(image.crop((0, top, image.width, top + len(rows)))), cv2.COLOR_RGB2BGR, rows)
    return frame


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip instead of scale
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.mode == "CMYK" and (inks := image.info.get("icc_profile")):
        try:
            screen = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(inks), screen, outputMode="RGB") or image
        except ImageCms.PyCMSError:
            image = image.convert("RGB")  # a broken profile costs only some accuracy of colour
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")  # which would copy it


def pictures_in(folder: Path) -> list[Path]:
    """In the order a file manager shows them: 2 before 10."""

    def order(path: Path) -> list[str]:
        return [part.zfill(20) for part in re.split(r"(\d+)", path.name.casefold())]

    try:
        found = [p for p in folder.iterdir() if p.suffix.lower() in SUFFIXES and not p.name.startswith(".")]
    except OSError as error:
        raise UserError(f"{folder}: cannot be read ({error.strerror})") from error
    if not found:
        raise UserError(f"{folder}: the folder holds no pictures")
    return sorted(found, key=order)


def encode(frame: Frame, suffix: str = ".jpg") -> bytes:
    quality = [cv2.IMWRITE_JPEG_QUALITY, 88] if suffix in (".jpg", ".jpeg") else []
    return cv2.imencode(suffix, frame, quality)[1].tobytes()


def write_picture(path: Path, frame: Frame) -> None:
    suffix = path.suffix.lower()
    if suffix not in (".jpg", ".jpeg", ".png", ".webp"):
        raise UserError(f"{path}: name the picture to write .jpg, .png or .webp")
    write_file(path, encode(frame, suffix))
