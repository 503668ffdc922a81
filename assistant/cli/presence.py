"""How a second start finds the copy that is already serving a data folder."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from assistant.errors import UserError
from assistant.language import Message
from assistant.storage import Lock, locked

# An empty file with the port after this in its name, so that it can be made on a full disk.
SERVING = ".serving-"
PATIENCE_S = 120  # for a copy that is starting or stopping


class Presence:
    """The first copy to use a folder holds its lock, and says where it serves."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock: Lock | None = None
        self._taken = self._try_lock()

    def port_of_another(self) -> int | None:
        """None if this is the only copy. It waits for one that is starting or stopping."""
        deadline = time.monotonic() + PATIENCE_S
        while self._taken:
            for sign in self.folder.glob(f"{SERVING}*"):
                with suppress(ValueError):
                    return int(sign.name.removeprefix(SERVING))
            if time.monotonic() > deadline:
                raise UserError(Message("start-stuck"))
            time.sleep(0.1)
            self._taken = self._try_lock()
        return None

    @contextmanager
    def serving(self, port: int) -> Iterator[None]:
        if self._lock:
            with suppress(OSError):
                (self.folder / f"{SERVING}{port}").touch()
        try:
            yield
        finally:
            self._take_signs_down()

    def close(self) -> None:
        if self._lock:
            self._lock.close()

    def _try_lock(self) -> bool:
        """Whether another copy has it."""
        try:
            self._lock = locked(self.folder)
        except OSError:  # opening the games will say why
            return False
        self._take_signs_down()  # a killed copy leaves its own
        return self._lock is None

    def _take_signs_down(self) -> None:
        with suppress(OSError):
            for sign in list(self.folder.glob(f"{SERVING}*")) if self._lock else ():
                sign.unlink()
