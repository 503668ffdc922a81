"""Believing a doubtful figure because an army of its colour and size stands on the same table.

Seen from straight above, a miniature of one colour on a round base is hardly more than a disc.
"""

from collections.abc import Sequence
from functools import cache

from assistant.table import Box, Colour, Detection
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.measuring import colour_in

# The lowest score at which anything is considered, however much else speaks for it.
LEAST_HINT = 0.05
SURE = 0.8
FEWEST_MATCHES = 3
SAME_PLASTIC = 8.0  # in CIELAB; two armies differ by 25 or more
SAME_SIZE = 1.4


def same_mould(a: Box, b: Box, colours: tuple[Colour, Colour]) -> bool:
    return 1 / SAME_SIZE < a.size / b.size < SAME_SIZE and colours[0].difference(colours[1]) < SAME_PLASTIC


def army_matches(doubts: Sequence[Detection], known: Sequence[Detection], frame: Frame) -> list[Detection]:
    """The doubtful figures that stand clear of the known ones, and match several sure ones."""

    @cache
    def colour(box: Box) -> Colour:
        return colour_in(frame, box)

    def alike(a: Box, b: Box) -> bool:
        return same_mould(a, b, (colour(a), colour(b)))

    believed: list[Detection] = []
    for doubt in doubts:
        if any(figure.box.overlap(doubt.box) > 0.05 for figure in (*known, *believed)):
            continue  # more likely a part of that figure
        if sum(f.confidence > SURE and alike(f.box, doubt.box) for f in known) >= FEWEST_MATCHES:
            believed.append(doubt)
    return believed


def with_army_matches(found: Sequence[Detection], frame: Frame, least: float) -> list[Detection]:
    """The figures that score over `least`, and the weaker ones that those vouch for."""
    known = [figure for figure in found if figure.confidence > least]
    return known + army_matches([figure for figure in found if figure.confidence <= least], known, frame)
