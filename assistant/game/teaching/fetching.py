"""Loading the backbone for play, as soon as there is one."""

import logging
from collections.abc import Callable
from pathlib import Path

from assistant.downloads import Progress
from assistant.errors import UserError
from assistant.game.fetching import Fetcher
from assistant.vision.detection import download
from assistant.vision.live import LiveTable


class BackboneFetcher(Fetcher):
    def __init__(self, live: LiveTable) -> None:
        super().__init__(self._fetch_and_load)
        self.loading, self.in_use = True, False
        self._live = live

    def fetch(self, folder: Path | None) -> None:
        if not self.in_use:
            super().fetch(folder)

    def begin(self, loaded: Callable[[], None]) -> None:
        """For a thread of its own. `loaded` is called once it is known whether there is one."""
        self._load()
        self.loading = False
        loaded()

    def _fetch_and_load(self, folder: Path | None, progress: Progress) -> Path:
        path = download.fetch(folder, progress)
        self._load()
        return path

    def _load(self) -> None:
        try:
            if finder := download.load_finder():
                self._live.use_finder(finder)
                self.in_use = True
        except UserError as error:
            self.problem = error.text
            logging.getLogger(__name__).warning("%s", error)
