"""What is slow to make is kept and used again, but never once what it was made from has changed."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from assistant.errors import UserError
from assistant.storage import read_text, write_file


def digest(files: Iterable[Path]) -> str:
    contents = (hashlib.sha256(path.read_bytes()).digest() for path in files)
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12]


def claim(note: Path, folders: Iterable[Path | None], settings: object = "") -> None:
    """The `note` says what the pictures beside it were made from: these folders' files, and settings."""
    listings = (sorted(folder.rglob("[!.]*")) if folder else [] for folder in folders)
    wanted = f"{[digest(filter(Path.is_file, paths)) for paths in listings]} {settings}\n"
    if note.exists() and read_text(note) != wanted:
        raise UserError(
            f"{note.parent}: what is there was made from other meshes, pictures or settings; "
            "give the same ones again, or another --seed or --out"
        )
    write_file(note, wanted.encode())
