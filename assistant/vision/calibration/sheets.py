"""The printable markers: one to a page, with a ruler that shows whether the printer scaled them."""

import numpy as np
from fpdf import FPDF
from PIL import Image

from assistant.errors import UserError, plain_number
from assistant.language import Message
from assistant.printing import RULER_MM, document, draw_ruler, printed
from assistant.vision.calibration.charuco import board_picture
from assistant.vision.calibration.markers import CELLS, IDS, pattern
from assistant.vision.calibration.paper import Paper

SIZES_MM = (30, 150)  # the largest leaves a white border on both papers
BOARD_MM = 175


def board_sheet(paper: Paper) -> bytes:
    pdf = document(paper, "lens board")
    pdf.add_page()
    pdf.image(Image.fromarray(board_picture(280)), (pdf.w - BOARD_MM) / 2, 18, BOARD_MM)
    pdf.set_xy(25, 250)
    pdf.set_font("Helvetica", size=10)
    advice = "Stick it to something flat. Photograph it a dozen times, tilted, in every part of the view."
    pdf.multi_cell(pdf.w - 50, 5, advice, align="C")
    return bytes(pdf.output())


def marker_sheets(paper: Paper, marker_mm: float) -> bytes:
    if not SIZES_MM[0] <= marker_mm <= SIZES_MM[1]:
        raise UserError("a printed marker must be from {} to {} mm wide".format(*SIZES_MM))
    pdf = document(paper, "markers")
    for marker in IDS:
        pdf.add_page()
        _draw_marker(pdf, marker, marker_mm)
        pdf.set_y(198)
        pdf.set_font("Helvetica", "B", 15)
        pdf.cell(0, 8, printed(Message("sheet-heading", marker=marker)), align="C")
        pdf.set_xy(25, 208)
        pdf.set_font("Helvetica", size=10)
        pdf.multi_cell(pdf.w - 50, 5, printed(Message("sheet-advice", mm=plain_number(marker_mm))), align="C")
        draw_ruler(pdf, (pdf.w - RULER_MM) / 2, 245)
    return bytes(pdf.output())


def _draw_marker(pdf: FPDF, marker: int, side: float) -> None:
    left, top, cell = (pdf.w - side) / 2, 105 - side / 2, side / CELLS
    border = min(cell, 20)
    with pdf.local_context(draw_color=200, line_width=0.15):
        pdf.rect(left - border, top - border, side + 2 * border, side + 2 * border)
    # One path, since viewers show hairlines between cells that are filled one at a time.
    with pdf.new_path() as path:
        path.style.fill_color = "#000000"
        path.style.stroke_color = None
        for row, column in np.argwhere(~pattern(marker)).tolist():
            path.rectangle(left + column * cell, top + row * cell, cell, cell)
