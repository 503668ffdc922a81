"""python -m tests.benchmarks.released FOLDER: do games that earlier releases saved keep their results?

For each NAME in the folder's `expected.json`, a copy of NAME.sqlite is resumed and NAME.json is imported. The
figures must be as expected, and the rolls as in NAME.csv. `tests/samples/v1/released` is such a folder.
"""

import csv
import json
import shutil
import sys
import tempfile
from contextlib import closing
from io import BytesIO, StringIO
from itertools import zip_longest
from pathlib import Path
from random import Random

from assistant.errors import UserError
from assistant.game import commands, report
from assistant.game.published import Published
from assistant.game.session import Session
from assistant.game.storage.exchange import export_game, import_game
from assistant.game.storage.saves import Saves
from assistant.presentation.overview import overview

WAYS = ("resumed", "imported", "imported and exported again")


def differences(folder: Path, name: str, way: str) -> list[str]:
    expected = json.loads((folder / "expected.json").read_text())[name]
    with tempfile.TemporaryDirectory() as data, closing(Saves(Path(data))) as saves:
        with closing(Session(saves, Path(data) / "house-rules.toml", Random(0))) as session:
            if way == "resumed":
                shutil.copyfile(folder / f"{name}.sqlite", Path(data) / "kept.sqlite")
                now = session.submit(commands.Resume("kept"))
            else:
                now = _imported(session, (folder / f"{name}.json").read_bytes())
                now = _imported(session, export_game(now).encode()) if "again" in way else now
        figures = [
            {"id": f.id, "side": f.side, "tags": sorted(f.tags), "down": f.down, "placed": f.placed}
            for f in now.state.figures.values()
        ]
        headline = str(overview(now.game.guide(now.situation)).headline)
        report.write_csv(report.rolls(now), table := StringIO(newline=""))
    old = list(csv.reader(StringIO((folder / f"{name}.csv").read_bytes().decode(), newline="")))
    # Columns have since been added, at the end.
    rolls = [row[: len(old[0])] for row in csv.reader(StringIO(table.getvalue(), newline=""))]
    pairs = [
        (expected.get("headline", headline), headline),
        *zip_longest(expected["figures"], figures),
        *zip_longest(old, rolls),
    ]
    return [f"was {was}\n    now {today}" for was, today in pairs if was != today]


def _imported(session: Session, content: bytes) -> Published:
    return session.submit(commands.Resume(import_game(session.saves, BytesIO(content), "game.json")))


def main(folder: Path) -> int:
    names, failed = list(json.loads((folder / "expected.json").read_text())), 0
    for name in names:
        for way in WAYS:
            try:
                found = differences(folder, name, way)
            except UserError as error:
                found = [str(error)]
            print(f"{name}, {way}: {'DIFFERS' if found else 'the same'}", *found[:3], sep="\n    ")
            failed += bool(found)
    print(f"{len(names)} games, {len(WAYS)} ways each: {failed} differ")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
