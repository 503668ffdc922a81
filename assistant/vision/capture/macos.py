"""What macOS asks of a program that uses a camera. On other systems these only wait, or do nothing."""

import platform
import threading
import time

from assistant.errors import UserError
from assistant.language import Message

# Apple's AVAuthorizationStatus.
NOT_ASKED, ALLOWED = 0, 3
ANSWER_S = 60


def ask_for_camera() -> None:
    """OpenCV would ask too, but it fails without waiting for the answer."""
    if platform.system() != "Darwin":
        return
    from AVFoundation import AVCaptureDevice, AVMediaTypeVideo  # it comes with the enumerator

    if AVCaptureDevice.authorizationStatusForMediaType_(AVMediaTypeVideo) == NOT_ASKED:
        answered, deadline = threading.Event(), time.monotonic() + ANSWER_S
        AVCaptureDevice.requestAccessForMediaType_completionHandler_(
            AVMediaTypeVideo, lambda _allowed: answered.set()
        )
        while not answered.is_set() and time.monotonic() < deadline:
            idle(0.1)
    if AVCaptureDevice.authorizationStatusForMediaType_(AVMediaTypeVideo) != ALLOWED:
        raise UserError(Message("source-macos"))


def idle(seconds: float) -> None:
    """Sleep. macOS learns of a newly plugged camera only when the main thread turns its run loop."""
    if platform.system() == "Darwin":
        from Foundation import NSDate, NSRunLoop

        NSRunLoop.currentRunLoop().runUntilDate_(NSDate.date())
    time.sleep(seconds)
