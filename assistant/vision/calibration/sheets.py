"""The printable markers: one to a page, with a ruler that shows whether the printer scaled them."""

import numpy as np

from assistant.errors import UserError, plain_number
from assistant.language import Message
from assistant.printing import RULER_MM, Sheet, document, draw_ruler, printed, rectangle
from assistant.vision.calibration.charuco import board_picture
from assistant.vision.calibration.markers import CELLS, IDS, pattern
from assistant.vision.calibration.paper import Paper

SIZES_MM = (30, 150)  # the largest leaves a white border on both papers
BOARD_MM = 175


def board_sheet(paper: Paper) -> bytes:
    sheet = Sheet(paper)
    sheet.show(board_picture(280).astype(np.uint8), (sheet.width - BOARD_MM) / 2, 18, BOARD_MM)
    advice = "Stick it to something flat. Photograph it a dozen times, tilted, in every part of the view."
    sheet.write_paragraph(advice, 253.5)
    return document("lens board", [sheet])


def marker_sheets(paper: Paper, marker_mm: float) -> bytes:
    if not SIZES_MM[0] <= marker_mm <= SIZES_MM[1]:
        raise UserError("a printed marker must be from {} to {} mm wide".format(*SIZES_MM))
    return document("markers", (_marker_sheet(paper, marker, marker_mm) for marker in IDS))


def _marker_sheet(paper: Paper, marker: int, side: float) -> Sheet:
    sheet = Sheet(paper)
    left, top, cell = (sheet.width - side) / 2, 105 - side / 2, side / CELLS
    border = min(cell, 20)
    cut = rectangle(left - border, top - border, side + 2 * border, side + 2 * border)
    sheet.stroke(cut, 0.15, grey=0.78, closed=True)
    black = np.argwhere(~pattern(marker)).tolist()
    sheet.fill(rectangle(left + column * cell, top + row * cell, cell, cell) for row, column in black)
    heading = printed(Message("sheet-heading", marker=marker))
    sheet.write_centred(heading, sheet.width / 2, 205, 15, bold=True)
    sheet.write_paragraph(printed(Message("sheet-advice", mm=plain_number(side))), 212)
    draw_ruler(sheet, (sheet.width - RULER_MM) / 2, 245)
    return sheet
