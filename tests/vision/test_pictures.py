import io
import struct
import zlib

import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps

from assistant.errors import UserError
from assistant.practice.scene import draw
from assistant.vision.capture.pictures import MAX_MEGAPIXELS, decode_picture, pictures_in, read_picture
from tests.scenes import SMALL, scattered


@pytest.fixture(scope="module")
def frame():
    return np.ascontiguousarray(draw(SMALL, scattered(8, apart=65, reach=(190, 85)))[180:540, 320:960])


def image(frame):
    return Image.fromarray(frame[..., ::-1])


def turned(frame, path, orientation, undo, **options):
    exif = Image.Exif()
    exif[0x0112] = orientation
    image(frame).transpose(undo).save(path, exif=exif.tobytes(), **options)


SAVERS = {
    "a.jpg": lambda frame, path: image(frame).save(path, quality=92),
    "progressive.JPEG": lambda frame, path: image(frame).save(path, progressive=True, quality=92),
    "alpha.png": lambda frame, path: image(frame).convert("RGBA").save(path),
    "deep.png": lambda frame, path: cv2.imwrite(str(path), frame.astype(np.uint16) * 257),
    "a.webp": lambda frame, path: image(frame).save(path, quality=92),
    "a.heic": lambda frame, path: image(frame).save(path, quality=92),
    "cmyk.jpg": lambda frame, path: image(frame).convert("CMYK").save(path, quality=92),
    "a.tiff": lambda frame, path: image(frame).save(path),
    "turned.jpg": lambda frame, path: turned(frame, path, 6, Image.Transpose.ROTATE_90, quality=92),
    "turned.heic": lambda frame, path: turned(frame, path, 8, Image.Transpose.ROTATE_270, quality=92),
    "mirrored.png": lambda frame, path: turned(frame, path, 2, Image.Transpose.FLIP_LEFT_RIGHT),
    "really a png.jpg": lambda frame, path: image(frame).save(path, "PNG"),
    "bataille d'été ½.png": lambda frame, path: image(frame).save(path),
}


@pytest.mark.parametrize("name", SAVERS)
def test_every_form_of_a_picture_gives_the_same_figures(name, frame, detector, tmp_path):
    SAVERS[name](frame, tmp_path / name)
    expected, found = (
        sorted(detector.detect(f), key=lambda d: d.base) for f in (frame, read_picture(tmp_path / name))
    )
    assert len(expected) >= 8
    assert [figure.pose for figure in found] == [figure.pose for figure in expected]
    assert np.allclose([f.base for f in found], [f.base for f in expected], atol=2.5)


@pytest.mark.parametrize("kind", ["PNG", "TIFF", "JPEG", "HEIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_turned_as_pillow_turns_it(orientation, kind):
    (exif := Image.Exif())[0x0112] = orientation
    noise = np.random.default_rng(0).integers(0, 255, (70, 66, 3), np.uint8)
    image(noise).save(file := io.BytesIO(), kind, exif=exif.tobytes())
    expected = np.asarray(ImageOps.exif_transpose(Image.open(file)))[..., ::-1]
    assert np.array_equal(decode_picture(io.BytesIO(file.getvalue()), "a"), expected)


@pytest.mark.parametrize("name", ["a.jpg", "turned.jpg", "alpha.png", "cmyk.jpg", "a.heic"])
@pytest.mark.parametrize("spare", [3.9, 4, 9, 16, 30])
def test_a_picture_with_pixels_to_spare_is_shrunk_but_not_below_enough(name, spare, frame, tmp_path):
    SAVERS[name](frame, tmp_path / name)
    enough = frame.size / 3 / spare
    found = decode_picture(io.BytesIO((tmp_path / name).read_bytes()), name, enough=enough)
    assert enough <= found.size / 3 < 4 * enough
    assert cv2.absdiff(found, cv2.resize(frame, found.shape[1::-1], interpolation=cv2.INTER_AREA)).mean() < 3


def test_16_bit_grey_is_scaled_and_not_clipped(tmp_path):
    cv2.imwrite(str(tmp_path / "a.png"), np.full((4, 4), 100 * 257, np.uint16))
    assert (read_picture(tmp_path / "a.png") == 100).all()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
@pytest.mark.parametrize("kept", [30, 3000])
def test_a_cut_off_picture(kind, kept, frame, tmp_path):
    whole = io.BytesIO()
    image(frame).save(whole, kind)
    (tmp_path / "cut").write_bytes(whole.getvalue()[:kept])
    with pytest.raises(UserError, match="cut: the picture is cut off"):
        read_picture(tmp_path / "cut")


@pytest.mark.parametrize(
    ("content", "why"), [(None, "no such file"), (b"", "empty"), (b"a list", "not a picture")]
)
def test_files_that_are_no_picture(content, why, tmp_path):
    if content is not None:
        (tmp_path / "a.jpg").write_bytes(content)
    with pytest.raises(UserError, match=f"a.jpg: .*{why}"):
        read_picture(tmp_path / "a.jpg")


def test_too_large_is_refused_from_the_header_alone(tmp_path):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 30_000, 30_000, 8, 2, 0, 0, 0))
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b""))
    assert MAX_MEGAPIXELS >= 50
    with pytest.raises(UserError, match=f"30000 x 30000 pixels; the limit is {MAX_MEGAPIXELS} megapixels"):
        read_picture(tmp_path / "a.png")


def test_a_folder_is_in_counting_order_without_its_litter(tmp_path):
    for name in ("10.jpg", "2.JPG", "._2.JPG", "Thumbs.db"):
        (tmp_path / name).touch()
    assert [path.name for path in pictures_in(tmp_path)] == ["2.JPG", "10.jpg"]
