"""The collection in use, and keeping what is stored in it the same as what the camera goes by."""

import threading
from collections.abc import Callable, Sequence

from assistant.errors import UserError
from assistant.game.settings import SettingsFile
from assistant.language import Text
from assistant.vision.detection.figures import Example
from assistant.vision.live import LiveTable
from assistant.vision.teaching.collection import FIRST_NAME, MOST_LEARNT, Collection, Shelf


class CollectionKeeper:
    def __init__(
        self, shelf: Shelf, live: LiveTable, settings: SettingsFile, study: Callable[[bool], None]
    ) -> None:
        """`study` is called for each collection that is taken up, with whether to read the table afresh."""
        self.shelf = shelf
        self.lock = threading.RLock()  # held for any change to the collection, or to the camera's examples
        self.collection: Collection | None = None
        self.changes = 0  # counts the times that examples were stored
        self._live, self._settings, self._study = live, settings, study
        self._unopened: Text = ""
        try:
            if self.key:
                self._take_up(shelf.open(self.key))
        except UserError as error:
            self._unopened = error.text

    @property
    def key(self) -> str | None:
        return self._settings.now.collection

    @property
    def warning(self) -> Text:
        collection = self.collection
        return collection.warning if collection else self._unopened

    def use(self, key: str | None) -> None:
        with self.lock:
            collection = None if key is None else self.shelf.open(key)
            self._settings.change(collection=key)
            self._take_up(collection)

    def delete(self, key: str) -> None:
        with self.lock:
            if key == self.key:
                self.use(None)
            self.shelf.delete(key)

    def forget_damaged(self) -> None:
        with self.lock:
            if self.collection:
                self.collection.forget_damaged()

    def begun(self) -> Collection:
        """The one in use, or else a new one. One that will not open is never passed over."""
        with self.lock:
            if self.collection is None:
                if self.key in self.shelf.listed():
                    raise UserError(self._unopened)
                name = self.shelf.free_name(FIRST_NAME)
                collection = Collection.create(self.shelf.place_for(name), name)
                try:
                    self._settings.change(collection=collection.folder.name)
                except UserError:
                    self.shelf.delete(collection.folder.name)
                    raise
                self.collection, self._unopened = collection, ""
                self._study(False)
            return self.collection

    def keep(self, examples: Sequence[Example], tapped: Example | None = None) -> None:
        """Stores these in place of all before. Until something is tapped, no picture is stored."""
        with self.lock:
            collection = self.begun() if tapped else self.collection
            kept = collection.keep_examples(examples, tapped) if collection else examples[-MOST_LEARNT:]
            self.changes += 1
            if list(kept) != list(self._live.examples):
                self._live.remember(kept)

    def _take_up(self, collection: Collection | None) -> None:
        self.collection, self._unopened = collection, ""
        self._live.remember(collection.examples() if collection else [])
        self._study(True)
