"""Fetching a model that the players have agreed to, while play goes on."""

import logging
import threading
from pathlib import Path

from assistant.downloads import Fetch
from assistant.errors import UserError, as_sentence
from assistant.language import Message, Text


class Fetcher:
    def __init__(self, fetch: Fetch) -> None:
        self.progress: float | None = None  # while it is being fetched
        self.problem: Text = ""
        self._fetch, self._lock, self._stopped = fetch, threading.Lock(), False

    def fetch(self, folder: Path | None) -> None:
        """With no folder, it is downloaded."""
        with self._lock:
            if self.progress is None:
                self.progress, self.problem = 0, ""
                threading.Thread(target=self._run, args=(folder,), daemon=True).start()

    def stop(self) -> None:
        self._stopped = True

    def _tell(self, share: float) -> None:
        if self._stopped:
            raise UserError(Message("download-stopped"))
        self.progress = share

    def _run(self, folder: Path | None) -> None:
        try:
            self._fetch(folder, self._tell)
        except UserError as error:
            self.problem = as_sentence(error.text)
        except Exception:  # the page must not be left at its progress bar
            logging.getLogger(__name__).exception("fetching a model failed")
            self.problem = Message("download-not-set-up")
        self.progress = None
