"""The models that are too large to ship: where they are kept, and getting them when the user asks."""

import hashlib
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from typing import TypeVar

import platformdirs

from assistant.errors import UserError, reason
from assistant.language import Message, Text
from assistant.storage import write_files

Progress = Callable[[float], None]  # is told the share that is done
Fetch = Callable[[Path | None, Progress], Path]  # gets a model, from a folder or else from the internet
Loaded = TypeVar("Loaded")

PACKAGED = Path(__file__).parent / "_models"  # a bundle comes with its downloads here


def models_folder() -> Path:
    """Where downloads go. It is the same for every data folder."""
    usual = platformdirs.user_data_path("tabletop-assistant", appauthor=False) / "models"
    return Path(os.environ.get("TABLETOP_MODELS") or usual).expanduser()


def copies(name: str) -> list[Path]:
    """Those that there are, the package's own first."""
    return [path for folder in (PACKAGED, models_folder()) if os.path.isfile(path := folder / name)]


def load_first(paths: list[Path], load: Callable[[Path], Loaded]) -> Loaded:
    """A damaged copy gives way to the next, so that a download mends a bundle too."""
    for path in paths[:-1]:
        with suppress(UserError):
            return load(path)
    return load(paths[-1])


def keep(contents: Mapping[str, bytes]) -> list[Path]:
    """Writes these files into the folder of models."""
    folder = models_folder()
    new_folders = [each for each in (folder, *folder.parents) if not os.path.isdir(each)]
    files = {folder / name: content for name, content in contents.items()}
    write_files(files)
    # A classroom's accounts may share a folder that is named, though play keeps all else private.
    if os.environ.get("TABLETOP_MODELS"):
        with suppress(OSError):  # as on a memory stick, which has no rights
            for each in (*files, *new_folders):
                each.chmod(0o644 if each in files else 0o755)
    return list(files)


@dataclass(frozen=True)
class HubFile:
    """One exact file on Hugging Face."""

    repository: str
    revision: str
    path: str
    size: int
    checksum: str
    algorithm: str = "sha256"

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name

    @property
    def megabytes(self) -> int:
        return round(self.size / 1e6)

    def get(self, folder: Path | None, progress: Progress = lambda _: None) -> bytes:
        """From a folder that holds it, or else from Hugging Face."""
        return self._download(progress) if folder is None else self.read(_from_home(folder))

    def read(self, source: Path) -> bytes:
        """From a folder that holds it, or from the file itself."""
        path = source / self.name if os.path.isdir(source) else source
        try:
            return self._checked(path.read_bytes() if path.stat().st_size == self.size else b"", str(path))
        except OSError as error:
            raise UserError(Message("error-cannot-read", name=str(path), reason=reason(error))) from error

    def _checked(self, content: bytes, name: Text) -> bytes:
        if hashlib.new(self.algorithm, content, usedforsecurity=False).hexdigest() != self.checksum:
            raise UserError(
                Message("download-checksum", name=name, file=self.name, repository=self.repository)
            )
        return content

    def _download(self, progress: Progress) -> bytes:
        from assistant import hub

        def failed(remedy: Text) -> Message:
            return Message("download-failed", repository=self.repository, remedy=remedy, file=self.name)

        if hub.offline():
            raise UserError(failed(Message("download-offline")))
        try:
            content = hub.download(
                hub.address(self.repository, self.revision, self.path), self.size, progress
            )
        except (OSError, HTTPException, ValueError) as error:  # the last is of a mistyped HF_ENDPOINT
            raise UserError(failed(Message("download-check-connection"))) from error
        return self._checked(content, Message("download-name"))


def _from_home(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:  # it begins with a tilde, but names no user
        return path
