"""Keeping the data folder from the machine's other accounts: it holds pictures, and a stream's password."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from assistant.cli.output import complain

OURS = {"games", "profiles", "collections", "clips", "https", "rules", "practice", "models"}
OURS |= {"lists", "scenarios"}
OURS |= {"settings.json", "world.json", "house-rules.toml", "house-rules.bak"}
OURS |= {"events.db", "events.db-journal", "records.json"}
FOR_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def private_data_folder(given: Path | None) -> Path:
    """From now on, whatever this process writes is its owner's alone, and so is what is there already."""
    folder = (given or platformdirs.user_data_path("tabletop-assistant", appauthor=False)).expanduser()
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)  # which Python honours on Windows too
        found = list(_ours(folder)) if os.name == "posix" else []
    except OSError:  # the first write says why
        found = []
    os.umask(FOR_OTHERS)
    if exposed := [path for path in found if not _made_private(path)]:
        complain(f"{exposed[0]}: other accounts can read it, and that cannot be changed on this disk")
    return folder


def _ours(folder: Path) -> Iterator[Path]:
    """`--data-dir` may name a folder that holds other things too, and those are left as they are."""
    names = {path.name for path in folder.iterdir() if not path.name.startswith(".")}
    if names <= OURS:
        yield folder
    for name in sorted(names & OURS - {"models"}):  # the download is public, and may be shared
        yield folder / name
        yield from (path for path in (folder / name).rglob("*") if not path.is_symlink())


def _made_private(path: Path) -> bool:
    try:
        if (mode := path.stat().st_mode) & FOR_OTHERS:
            path.chmod(stat.S_IMODE(mode) & ~FOR_OTHERS)
        return not path.stat().st_mode & FOR_OTHERS
    except OSError as error:
        return isinstance(error, FileNotFoundError)
