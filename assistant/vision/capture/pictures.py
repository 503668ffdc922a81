"""The one path from a picture file to pixels."""

import io
import math
import re
import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

import cv2
import numpy as np
import pillow_heif
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError
from PIL.Image import open as open_image  # bound now: importing Ultralytics patches Image.open

from assistant.errors import UserError, reason
from assistant.language import Message, Text
from assistant.storage import write_file

# Upright, 8 bits a channel, in OpenCV's blue-green-red order.
Frame = NDArray[Any]

MAX_MEGAPIXELS = 80
SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".tif", ".tiff", ".bmp", ".gif"}
# Naming the formats keeps Pillow from handing a file to an outside program, as it does with EPS.
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "TIFF", "BMP", "GIF")
SIGNATURES = (b"\xff\xd8", b"\x89PNG", b"II*\0", b"MM\0*", b"GIF8", b"WEBP", b"ftypheic", b"ftypmif1")
STRIP_ROWS = 32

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
        raise UserError(Message("picture-missing", name=str(path))) from error
    except OSError as error:
        raise UserError(Message("error-cannot-read", name=str(path), reason=reason(error))) from error


def check_size(name: Text, width: int, height: int, megapixels: int = MAX_MEGAPIXELS) -> None:
    if width * height > megapixels * 1_000_000:
        raise UserError(
            Message(
                "picture-too-large", name=name, width=str(width), height=str(height), megapixels=megapixels
            )
        )


def decode_picture(
    file: BinaryIO, name: Text, megapixels: int = MAX_MEGAPIXELS, enough: float = math.inf
) -> Frame:
    """A picture of many more pixels than are `enough` is shrunk as it is read, though never below that."""
    start = file.read(16)
    if not start:
        raise UserError(Message("picture-empty", name=name))
    try:
        with warnings.catch_warnings(action="ignore"), open_image(file, formats=FORMATS) as image:
            check_size(name, *image.size, megapixels)
            if (shrink := _shrink(image, enough)) > 1:  # only a JPEG heeds this
                image.draft(None, (image.width // shrink, image.height // shrink))
            image.load()  # which turns a TIFF by itself
            frame = _as_frame(image, _shrink(image, enough))
            orientation = image.getexif().get(ExifTags.Base.Orientation)
        del image  # before turning makes a copy
        return _upright(frame, orientation)
    except UnidentifiedImageError as error:
        if any(start.startswith(mark, offset) for mark in SIGNATURES for offset in (0, 4, 8)):
            raise UserError(Message("picture-damaged", name=name)) from error
        raise NotAPictureError(Message("picture-unknown", name=name)) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise UserError(Message("picture-damaged", name=name)) from error


def _shrink(image: Image.Image, enough: float) -> int:
    return max(1, int(math.sqrt(image.width * image.height / enough)))


def _as_frame(image: Image.Image, shrink: int) -> Frame:
    """In strips, since each of Pillow's steps would otherwise make a whole copy."""
    frame = np.empty((math.ceil(image.height / shrink), math.ceil(image.width / shrink), 3), np.uint8)
    as_rgb = _converter(image)
    for top in range(0, len(frame), STRIP_ROWS):
        bottom = min((top + STRIP_ROWS) * shrink, image.height)
        strip = as_rgb(image.crop((0, top * shrink, image.width, bottom)))
        strip = strip.reduce(shrink) if shrink > 1 else strip
        cv2.cvtColor(np.asarray(strip), cv2.COLOR_RGB2BGR, frame[top : top + STRIP_ROWS])
    return frame


def _converter(image: Image.Image) -> Callable[[Image.Image], Image.Image]:
    if image.mode == "CMYK" and (inks := image.info.get("icc_profile")):
        with suppress(ImageCms.PyCMSError):  # a broken profile costs only some accuracy of colour
            screen = ImageCms.createProfile("sRGB")
            return ImageCms.buildTransform(io.BytesIO(inks), screen, "CMYK", "RGB").apply
    return _as_rgb


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip instead of scale
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")  # which would copy it


def _upright(frame: Frame, orientation: object) -> Frame:
    """EXIF's orientations 5 to 8 are 1 to 4 with rows and columns exchanged."""
    if orientation in (5, 6, 7, 8):
        frame = cv2.transpose(frame)
    for orientations, axis in (((2, 6), 1), ((3, 7), -1), ((4, 8), 0)):
        if orientation in orientations:
            cv2.flip(frame, axis, frame)
    return frame


def pictures_in(folder: Path) -> list[Path]:
    """In the order a file manager shows them: 2 before 10."""

    def order(path: Path) -> list[str]:
        return [part.zfill(20) for part in re.split(r"(\d+)", path.name.casefold())]

    try:
        found = [p for p in folder.iterdir() if p.suffix.lower() in SUFFIXES and not p.name.startswith(".")]
    except OSError as error:
        raise UserError(Message("error-cannot-read", name=str(folder), reason=reason(error))) from error
    if not found:
        raise UserError(Message("picture-none-in-folder", name=str(folder)))
    return sorted(found, key=order)


def encode(frame: Frame, suffix: str = ".jpg") -> bytes:
    quality = [cv2.IMWRITE_JPEG_QUALITY, 88] if suffix in (".jpg", ".jpeg") else []
    return cv2.imencode(suffix, frame, quality)[1].tobytes()


def write_picture(path: Path, frame: Frame) -> None:
    suffix = path.suffix.lower()
    if suffix not in (".jpg", ".jpeg", ".png", ".webp"):
        raise UserError(f"{path}: name the picture to write .jpg, .png or .webp")
    write_file(path, encode(frame, suffix))
