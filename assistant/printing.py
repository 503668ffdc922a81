"""What printed sheets share: drawing in millimetres, and a ruler that shows a printer's scaling."""

import io
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray
from PIL import ImageFont
from pydyf import PDF, Array, Dictionary, Stream, String

from assistant.geometry import INCH
from assistant.language import Message, Phrase, english

Line = Iterable[Sequence[float]]  # its points, in millimetres across the sheet and down it

PAPERS_MM = {"a4": (210, 297), "letter": (8.5 * INCH, 11 * INCH)}
POINT_MM = INCH / 72  # the unit of a PDF, and of a font's size
RULER_MM = 150
FONTS = ("Helvetica", "Helvetica-Bold")  # every PDF reader has them


class Sheet:
    """One page. A grey is from 0 for black to 1 for white."""

    def __init__(self, paper: str) -> None:
        self.width, self.height = PAPERS_MM[paper]
        self.ink = Stream(compress=True)
        self.pictures: dict[str, Stream] = {}
        self.ink.set_matrix(72 / INCH, 0, 0, -72 / INCH, 0, self.height / POINT_MM)

    def stroke(
        self, line: Line, width: float, grey: float = 0, dashes: Sequence[float] = (), closed: bool = False
    ) -> None:
        self.ink.set_color_rgb(grey, grey, grey, stroke=True)
        self.ink.set_line_width(width)
        self.ink.set_dash(dashes, 0)
        self._trace(line)
        if closed:
            self.ink.close()
        self.ink.stroke()

    def fill(self, outlines: Iterable[Line], grey: float = 0) -> None:
        """As one path, since viewers show hairlines between shapes that are filled one at a time."""
        self.ink.set_color_rgb(grey, grey, grey)
        for outline in outlines:
            self._trace(outline)
        self.ink.fill()

    def _trace(self, line: Line) -> None:
        for number, (x, y) in enumerate(line):
            (self.ink.line_to if number else self.ink.move_to)(x, y)

    def write(self, words: str, left: float, level: float, size: float, bold: bool = False) -> None:
        self.ink.set_color_rgb(0, 0, 0)
        self.ink.begin_text()
        self.ink.set_font_size(FONTS[bold], size * POINT_MM)
        self.ink.set_text_matrix(1, 0, 0, -1, left, level)
        self.ink.show_text_string(words.encode("latin-1"))
        self.ink.end_text()

    def write_centred(self, words: str, middle: float, level: float, size: float, bold: bool = False) -> None:
        """Pillow's own font is about as wide as Helvetica, whose widths only the reader knows."""
        width = ImageFont.load_default(100).getlength(words) / 100 * size * POINT_MM * (1.07 if bold else 1)
        self.write(words, middle - width / 2, level, size, bold)

    def write_paragraph(self, words: str, level: float) -> None:
        for row, line in enumerate(textwrap.wrap(words, 95)):
            self.write_centred(line, self.width / 2, level + 5 * row, 10)

    def show(self, greys: NDArray[np.uint8], left: float, top: float, width: float) -> None:
        rows, columns = greys.shape
        name, height = f"Picture{len(self.pictures)}", width * rows / columns
        about = {"Subtype": "/Image", "ColorSpace": "/DeviceGray", "BitsPerComponent": 8}
        self.pictures[name] = Stream([greys.tobytes()], about | {"Width": columns, "Height": rows}, True)
        with self._mapped(width, 0, 0, -height, left, top + height):
            self.ink.draw_x_object(name)

    @contextmanager
    def upwards(self, x: float, y: float) -> Iterator[None]:
        """Within the block, lengths are from this place, and what runs across is drawn up the sheet."""
        with self._mapped(0, -1, 1, 0, x, y):
            yield

    @contextmanager
    def _mapped(self, *matrix: float) -> Iterator[None]:
        self.ink.push_state()
        self.ink.set_matrix(*matrix)
        yield
        self.ink.pop_state()


def rectangle(left: float, top: float, width: float, height: float) -> Line:
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)


def document(title: str, sheets: Iterable[Sheet]) -> bytes:
    pdf, written = PDF(), io.BytesIO()
    pdf.info["Title"] = String(f"Tabletop Assistant {title}")
    font = {"Type": "/Font", "Subtype": "/Type1", "Encoding": "/WinAnsiEncoding"}
    fonts = Dictionary({name: Dictionary(font | {"BaseFont": f"/{name}"}) for name in FONTS})
    for sheet in sheets:
        for stream in (sheet.ink, *sheet.pictures.values()):
            pdf.add_object(stream)
        pictures = Dictionary({name: picture.reference for name, picture in sheet.pictures.items()})
        page = {
            "Type": "/Page",
            "Parent": pdf.pages.reference,
            "MediaBox": Array([0, 0, sheet.width / POINT_MM, sheet.height / POINT_MM]),
            "Resources": Dictionary({"Font": fonts, "XObject": pictures}),
            "Contents": sheet.ink.reference,
        }
        pdf.add_page(Dictionary(page))
    pdf.write(written, version=b"1.4")
    return written.getvalue()


def printed(phrase: Phrase) -> str:
    """A PDF's own fonts have only Latin-1, so a language that needs more gets English."""
    words = str(phrase)
    return words if max(words) <= "\xff" else english(phrase)


def draw_ruler(sheet: Sheet, left: float, level: float) -> None:
    def mark(x: float, length: float) -> None:
        sheet.stroke([(x, level), (x, level + length)], 0.15)

    sheet.stroke([(left, level), (left + RULER_MM, level)], 0.15)
    for mm in range(RULER_MM + 1):
        mark(left + mm, -5 if mm % 10 == 0 else -3 if mm % 5 == 0 else -2)
        if mm % 10 == 0:
            sheet.write("15 cm" if mm == RULER_MM else str(mm // 10), left + mm - 1, level - 6, 8)
    for quarter in range(21):
        x = left + quarter * INCH / 4
        mark(x, 2 if quarter % 4 else 5)
        if quarter % 4 == 0:
            number = printed(Message("sheet-five-inches")) if quarter == 20 else str(quarter // 4)
            sheet.write(number, x - 1, level + 8.5, 8)
