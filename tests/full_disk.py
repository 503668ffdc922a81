"""A disk that really refuses writes.

Where SMALL_DISK names a small file system, that is filled. Otherwise the system limits the size of any file
that this process and its children write, which takes no privileges.
"""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

from assistant.errors import UserError

SMALL_DISK = os.environ.get("SMALL_DISK")
SAYS_SO = re.compile("disk is (nearly )?full|No space left|File too large|No usable temporary", re.I)
BLOCK = 4096


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @contextmanager
    def full(self, room: int = 0) -> Iterator[None]:
        if SMALL_DISK:
            with tempfile.TemporaryFile(dir=SMALL_DISK) as filler:
                os.posix_fallocate(filler.fileno(), 0, max(1, shutil.disk_usage(SMALL_DISK).free - room))
                yield
            return
        resource = pytest.importorskip("resource")
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)

    def contents(self) -> dict[str, object]:
        """Of every file. An empty folder counts only if it is hidden, as a draft is."""
        found = (path for path in self.folder.rglob("*") if path.is_file() or path.name.startswith("."))
        return {str(path.relative_to(self.folder)): path.is_file() and path.read_bytes() for path in found}

    def refuses_until_there_is_room(
        self, attempt: Callable[[], object], known: Callable[[], object] = str
    ) -> None:
        """With more room each time, so that each of its writes fails in turn. Then no file may have changed,
        nor what is `known` in memory."""
        room = 0
        while True:
            before = known(), self.contents()
            try:
                with self.full(room):
                    attempt()
                break
            except UserError as error:
                said = str(error)
            assert SAYS_SO.search(said) and not re.search("damaged|cannot be played|draft", said), said
            assert (known(), self.contents()) == before, f"with room for {room} bytes"
            room += max(BLOCK, room // 2 // BLOCK * BLOCK)
            assert room < 20e6, "it never fitted"
        assert room, "it was not refused"


@pytest.fixture
def disk(tmp_path, monkeypatch):
    """The system's temporary folder is on it too."""
    # Some releases of Python would leave a module's compiled file cut short.
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    with tempfile.TemporaryDirectory(dir=SMALL_DISK or tmp_path) as folder:
        monkeypatch.setattr(tempfile, "tempdir", folder)
        yield Disk(Path(folder))
