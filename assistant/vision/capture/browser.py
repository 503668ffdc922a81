"""A web page as the camera: the laptop's own browser, or a phone on a stand. Frames stay in memory."""

import secrets
import threading
import time

from assistant.errors import UserError
from assistant.language import Message
from assistant.vision.capture.names import LAPTOP, PHONE
from assistant.vision.capture.pictures import Frame

SILENCE_S = 3.0


def is_browser(name: str) -> bool:
    return name.startswith((LAPTOP, PHONE))


class BrowserCamera:
    """A source that is given its frames, by one page at a time, and keeps only the newest."""

    live = True

    def __init__(self, name: str) -> None:
        self.name = name
        self._arrived = threading.Condition()
        self._newest: tuple[float, Frame] | None = None
        self._sender = ""
        self._closed = False

    def admit(self) -> str:
        """The key that a page sends its frames with. It shuts out whichever page had the last one."""
        self._sender = secrets.token_hex(8)
        return self._sender

    def is_sender(self, key: str) -> bool:
        return bool(key) and key == self._sender

    def put(self, frame: Frame) -> None:
        with self._arrived:
            self._newest = time.monotonic(), frame
            self._arrived.notify_all()

    def read(self) -> tuple[float, Frame]:
        with self._arrived:
            self._closed = False
            self._arrived.wait_for(lambda: self._newest is not None or self._closed, SILENCE_S)
            shot, self._newest = self._newest, None
        if shot is None:
            raise UserError(
                Message("source-phone-silent")
                if self.name.startswith(PHONE)
                else Message("source-browser-silent")
            )
        return shot

    def close(self) -> None:
        """Also wakes a `read` that is waiting, so that the next camera need not."""
        with self._arrived:
            self._newest, self._closed = None, True
            self._arrived.notify_all()
