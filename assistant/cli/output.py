"""What commands print: tables for people, JSON for scripts, and one line for an error.

All of it comes through here, since names may hold characters that a terminal would obey.
"""

import json
import logging
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

import typer

from assistant.text import printable

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, for scripts.")]
# These have been printed already, and go only to a bundle's log.
COMPLAINTS = logging.getLogger("complaints")
COMPLAINTS.addHandler(logging.NullHandler())
COMPLAINTS.propagate = False


class _Complaint(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        return f"tabletop: {printable(record.message)}"


def log_as_complaints() -> None:
    (handler := logging.StreamHandler()).setFormatter(_Complaint())
    logging.basicConfig(handlers=[handler])


def say(line: object) -> None:
    print(printable(str(line)), flush=True)


def complain(problem: object) -> None:
    print(f"tabletop: {printable(str(problem))}", file=sys.stderr)
    COMPLAINTS.error("%s", problem)


def print_json(value: Mapping[str, object]) -> None:
    say(json.dumps(value))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(*headings, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*map(printable, row))
    Console(markup=False, highlight=False).print(table)
