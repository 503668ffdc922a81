"""The ChArUco board, and measuring a lens from pictures of it."""

from collections.abc import Iterable

import cv2
import numpy as np

from assistant.errors import UserError
from assistant.vision.calibration.optics import Array, Optics
from assistant.vision.capture.pictures import Frame

SQUARES = 7, 9
# Another dictionary than the table's markers, so that the board may lie among them.
BOARD = cv2.aruco.CharucoBoard(SQUARES, 1.0, 0.7, cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_5X5_50))
FEWEST_PICTURES, FEWEST_CORNERS, MOST_PICTURES = 6, 16, 40
WORST_ERROR_PIXELS = 1.5


def board_picture(square_px: int) -> Array:
    return np.asarray(BOARD.generateImage((SQUARES[0] * square_px, SQUARES[1] * square_px)))


def measure_lens(frames: Iterable[Frame]) -> tuple[Optics, int, float]:
    """Also returns how many pictures were used, and the error left over in pixels."""
    detector = cv2.aruco.CharucoDetector(BOARD)
    views, sizes = [], set()
    for frame in frames:
        corners, ids, _, _ = detector.detectBoard(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY))
        if ids is not None and len(ids) >= FEWEST_CORNERS:
            views.append(
                (np.asarray(BOARD.getChessboardCorners())[np.ravel(ids)], np.reshape(corners, (-1, 2)))
            )
            sizes.add((frame.shape[1], frame.shape[0]))
    if len(views) < FEWEST_PICTURES:
        raise UserError(
            f"the board was found in {len(views)} pictures; at least {FEWEST_PICTURES} are needed"
        )
    if len(sizes) > 1:
        raise UserError("the pictures of the board must all be of one size, from one camera")
    views = views[:: -(-len(views) // MOST_PICTURES)]
    (size,) = sizes
    board, seen = zip(*views, strict=True)
    # The sixth-order term fits noise, and then runs wild in the corners that the board never reached.
    error, camera, distortion, _, _ = cv2.calibrateCamera(
        board, seen, size, np.eye(3), np.zeros(5), flags=cv2.CALIB_FIX_K3
    )
    if not error <= WORST_ERROR_PIXELS:
        raise UserError(f"the pictures disagree by {error:.1f} pixels; keep the board flat and in focus")
    (fx, _, cx), (_, fy, cy), _ = np.asarray(camera).tolist()
    k1, k2, p1, p2, k3 = np.ravel(distortion).tolist()
    optics = Optics(version=1, size=size, focal=(fx, fy), centre=(cx, cy), distortion=(k1, k2, p1, p2, k3))
    return optics, len(views), float(error)
