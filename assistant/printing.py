"""What printed sheets share: the document, and a ruler that shows whether the printer scaled them."""

import datetime

from fpdf import FPDF

from assistant.geometry import INCH
from assistant.language import Message, Phrase, english

RULER_MM = 150


def document(paper: str, title: str) -> FPDF:
    """In millimetres. `paper` is a4 or letter."""
    pdf = FPDF(unit="mm", format=paper)
    pdf.set_title(f"Tabletop Assistant {title}")
    pdf.set_creation_date(datetime.datetime(2026, 1, 1, tzinfo=datetime.UTC))  # the same bytes every time
    pdf.set_auto_page_break(False)
    return pdf


def printed(phrase: Phrase) -> str:
    """A PDF's own fonts have only Latin-1, so a language that needs more gets English."""
    words = str(phrase)
    return words if max(words) <= "\xff" else english(phrase)


def draw_ruler(pdf: FPDF, left: float, level: float) -> None:
    pdf.set_line_width(0.15)
    pdf.set_font("Helvetica", size=8)
    pdf.line(left, level, left + RULER_MM, level)
    for mm in range(RULER_MM + 1):
        pdf.line(left + mm, level, left + mm, level - (5 if mm % 10 == 0 else 3 if mm % 5 == 0 else 2))
        if mm % 10 == 0:
            pdf.text(left + mm - 1, level - 6, "15 cm" if mm == RULER_MM else str(mm // 10))
    for quarter in range(21):
        x = left + quarter * INCH / 4
        pdf.line(x, level, x, level + (2 if quarter % 4 else 5))
        if quarter % 4 == 0:
            pdf.text(
                x - 1,
                level + 8.5,
                printed(Message("sheet-five-inches")) if quarter == 20 else str(quarter // 4),
            )
