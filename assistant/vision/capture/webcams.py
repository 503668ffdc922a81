"""Webcams, through the system's own driver."""

import platform
from dataclasses import dataclass

import cv2

from assistant.errors import UserError
from assistant.language import Message
from assistant.vision.capture import macos
from assistant.vision.capture.pictures import Frame
from assistant.vision.capture.video import MJPG, Capture, has_backend

# The enumerator also knows GStreamer and Media Foundation, which OpenCV's headless wheels lack.
BACKENDS = {"Linux": cv2.CAP_V4L2, "Windows": cv2.CAP_DSHOW, "Darwin": cv2.CAP_AVFOUNDATION}
FOCUS_FRAMES = 40
# V4L2 gives 1 or 0. DirectShow gives flags: 1 is automatic, 2 manual, and 3 automatic as OpenCV sets it.
AUTOFOCUS_ON = (1, 3)


@dataclass(frozen=True)
class Webcam:
    index: int
    name: str


def backend() -> int | None:
    """OpenCV's driver for this system's webcams, if it was built with it."""
    wanted = BACKENDS.get(platform.system())
    return wanted if wanted is not None and has_backend(wanted) else None


def webcams() -> list[Webcam]:
    if (driver := backend()) is None:
        return []
    try:
        from cv2_enumerate_cameras import enumerate_cameras  # on Windows for ARM, importing it fails

        listed = enumerate_cameras(driver)
    except (ImportError, OSError):
        return []
    return sorted((Webcam(camera.index, camera.name) for camera in listed), key=lambda camera: camera.index)


def webcam_name(index: int) -> str | None:
    return next((camera.name for camera in webcams() if camera.index == index), None)


class WebcamCapture(Capture):
    """Lets the camera find its focus and then holds it, or it would hunt after every hand.

    Exposure is left alone: the tracker allows for it, and a lamp going on would ruin a held one.
    """

    def __init__(self, index: int) -> None:
        if (driver := backend()) is None:
            raise UserError(Message("source-no-driver", index=index))
        name = webcam_name(index)
        macos.ask_for_camera()
        capture = cv2.VideoCapture(index, driver)
        # Uncompressed 1080p exceeds USB 2, so most webcams deliver it quickly only as MJPG.
        capture.set(cv2.CAP_PROP_FOURCC, MJPG)
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, 1920)
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 1080)
        if capture.get(cv2.CAP_PROP_FOURCC) != MJPG:  # DirectShow forgets it when the size is set
            capture.set(cv2.CAP_PROP_FOURCC, MJPG)
        problem = (
            Message("source-busy", index=index, name=name) if name else Message("source-absent", index=index)
        )
        super().__init__(name or f"camera {index}", capture, problem)
        self._count, self._focus_held = 0, False

    @property
    def format(self) -> str:
        """What the camera settled on, which may not be what was asked for."""
        code = int(self._capture.get(cv2.CAP_PROP_FOURCC)) % 2**32
        letters = code.to_bytes(4, "little").decode("ascii", "ignore").strip()
        return letters if letters.isalnum() else ""

    @property
    def focusing(self) -> bool:
        return self._count <= FOCUS_FRAMES

    def read(self) -> tuple[float, Frame] | None:
        if self._count == FOCUS_FRAMES and self._capture.get(cv2.CAP_PROP_AUTOFOCUS) in AUTOFOCUS_ON:
            self._focus_held = self._capture.set(cv2.CAP_PROP_AUTOFOCUS, 0)
        self._count += 1
        return super().read()

    def close(self) -> None:
        if self._focus_held:  # the setting outlives the program
            self._capture.set(cv2.CAP_PROP_AUTOFOCUS, 1)
        super().close()
