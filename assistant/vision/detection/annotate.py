"""Drawing what was found onto a copy of the picture."""

import math
from collections.abc import Sequence

import cv2

from assistant.table import Detection, Pose
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.capture.pictures import Frame

INKS = {Pose.STANDING: (80, 220, 60), Pose.FALLEN: (40, 140, 255)}


def annotate(frame: Frame, figures: Sequence[Detection], calibration: Calibration | None) -> Frame:
    """Figures are numbered from 1, as in the printed table."""
    picture = frame.copy()
    scale = max(1.0, max(frame.shape[:2]) / 1920)
    thick = round(2 * scale)
    if calibration:
        outline = calibration.to_pixels(calibration.area).round().astype("int32")
        cv2.polylines(picture, [outline], True, (255, 200, 0), thick, cv2.LINE_AA)
    for number, figure in enumerate(figures, 1):
        ink = INKS[figure.pose]
        left, top, right, bottom = (round(side) for side in figure.box)
        cv2.rectangle(picture, (left, top), (right, bottom), ink, thick)
        if not math.isnan(figure.base.x):
            cv2.circle(picture, (round(figure.base.x), round(figure.base.y)), thick + 1, (255, 255, 255), -1)
        label = f"{number} fallen" if figure.pose is Pose.FALLEN else str(number)
        where = (left, max(top - 4, round(14 * scale)))
        for colour, weight in (((0, 0, 0), 2 * thick), (ink, thick // 2)):
            cv2.putText(
                picture, label, where, cv2.FONT_HERSHEY_SIMPLEX, scale / 2, colour, weight, cv2.LINE_AA
            )
    return picture
