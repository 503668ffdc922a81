"""What commands print: tables for people, JSON for scripts, and one line for an error."""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, for scripts.")]


def complain(problem: object) -> None:
    print(f"tabletop: {problem}", file=sys.stderr)


def print_json(value: Mapping[str, object]) -> None:
    print(json.dumps(value), flush=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(*headings, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, highlight=False).print(table)
