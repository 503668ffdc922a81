"""Loading the backbone for play, and fetching it when the players agree."""

import logging
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from assistant.downloads import Progress
from assistant.errors import UserError, as_sentence
from assistant.language import Message, Text
from assistant.vision.detection import download
from assistant.vision.live import LiveTable


class Fetcher:
    def __init__(self, live: LiveTable) -> None:
        self.loading, self.in_use = True, False
        self.progress: float | None = None  # while it is being fetched
        self.problem: Text = ""
        self._live = live
        self._orders: queue.SimpleQueue[Path | None] = queue.SimpleQueue()
        self._lock = threading.Lock()

    def fetch(self, folder: Path | None) -> None:
        """With no folder, it is downloaded."""
        with self._lock:
            if self.progress is None and not self.in_use:
                self.progress, self.problem = 0, ""
                self._orders.put(folder)

    def run(self, stop: threading.Event, loaded: Callable[[], None]) -> None:
        """The loop, for a thread of its own. `loaded` is called once it is known whether there is one."""

        def tell(share: float) -> None:
            if stop.is_set():
                raise UserError(Message("download-stopped"))
            self.progress = share

        self._load()
        self.loading = False
        loaded()
        while not stop.is_set():
            with suppress(queue.Empty):
                self._fetch(self._orders.get(timeout=0.3), tell)

    def _fetch(self, folder: Path | None, tell: Progress) -> None:
        try:
            download.fetch(folder, tell)
            self._load()
        except UserError as error:
            self.problem = as_sentence(error.text)
        except Exception:  # the page must not be left at its progress bar
            logging.getLogger(__name__).exception("fetching the backbone failed")
            self.problem = Message("download-not-set-up")
        self.progress = None

    def _load(self) -> None:
        try:
            if finder := download.load_finder():
                self._live.use_finder(finder)
                self.in_use = True
        except UserError as error:
            self.problem = error.text
            logging.getLogger(__name__).warning("%s", error)
