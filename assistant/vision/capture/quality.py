"""Whether the picture is good enough to referee from, in plain words."""

import cv2
import numpy as np

from assistant.vision.capture.pictures import Frame

DARKEST = 55  # the brightest twentieth of the picture should be above this grey
FEWEST_PIXELS = 22
# Blurring a sharp picture flattens its strongest edges to under half; a blurred one hardly changes.
LEAST_SHARPNESS = 1.35


def problems(frame: Frame, figure_px: float | None) -> list[str]:
    grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
    if (shrink := max(grey.shape) / 1920) > 1:
        grey = cv2.resize(grey, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
    found = []
    if np.percentile(grey[::8, ::8], 95) < DARKEST:
        found.append("The picture is dark. Switch on a lamp, or open the curtains.")
    elif (soft := _strongest_edges(grey, 2.1)) > 2 and _strongest_edges(grey, 0.7) / soft < LEAST_SHARPNESS:
        found.append("The picture is blurred. Focus the camera on the table, and wipe its lens.")
    if figure_px and figure_px < FEWEST_PIXELS:
        found.append(
            f"The figures are only {figure_px:.0f} pixels across and need about 30. "
            "Move the camera closer, or use a smaller play area or larger toys."
        )
    return found


def _strongest_edges(grey: Frame, blur: float) -> float:
    smooth = cv2.GaussianBlur(grey.astype(np.float32), (0, 0), blur)
    across, down = (cv2.Sobel(smooth, cv2.CV_32F, dx, 1 - dx, scale=1 / 8) for dx in (1, 0))
    return float(np.percentile(cv2.magnitude(across, down)[::2, ::2], 99.95))
