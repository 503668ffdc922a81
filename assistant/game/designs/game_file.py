"""The game file: TOML that people make in the page, edit by hand and share. See docs/own-games.md."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import ValidationError

from assistant.errors import UserError
from assistant.game.house_rules import plain
from assistant.presentation import game_named
from assistant.presentation.custom import presenter_of
from assistant.presentation.guide import Presenter
from assistant.rules import custom
from assistant.rules.custom.design import Design
from assistant.rules.custom.play import Play
from assistant.storage import decoded, parse_toml

VERSION = 1
EXAMPLES = Path(__file__).with_name("examples")
MOST_BYTES = 50_000
TOO_LARGE = f"is larger than a game file may be; the limit is {MOST_BYTES // 1000} kB"
DEEPEST = 8
HEAD = "# A game for Tabletop Assistant. Lengths are in inches, and a key that is left out has its default.\n"
SCHEMA = Design.model_json_schema()


def text_of(content: bytes, name: str) -> str:
    """Read one byte more than the limit, so that a longer file is known and never held."""
    if len(content) > MOST_BYTES:
        raise UserError(f"{name}: {TOO_LARGE}")
    return decoded(content, name)


def game_of(text: str, name: str) -> Presenter[Play]:
    try:
        return _presenter(text)
    except UserError as error:
        raise UserError(f"{name}: {error}") from error


def saved_game(key: str, source: str) -> Presenter[Any]:
    """A game from a file is saved with its own copy of that."""
    return game_of(source, "its game file") if key == custom.KEY else game_named(key)


@lru_cache(maxsize=32)  # the same text is the same game, for a rematch
def _presenter(text: str) -> Presenter[Play]:
    ours = {path.read_text(encoding="utf-8"): path.stem for path in EXAMPLES.glob("*.toml")}
    return presenter_of(parse(text), text, ours.get(text.replace("\r\n", "\n"), ""))


def parse(text: str) -> Design:
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise UserError(TOO_LARGE)
    try:
        return checked(parse_toml(text))
    except (ValueError, RecursionError) as error:
        raise UserError(
            f'{error}; a line should look like name = "Archer" or move = 6, with straight quotes'
        ) from error


def checked(document: object) -> Design:
    document = _in_plain_case(document, 0)
    if (
        isinstance(document, dict)
        and isinstance(version := document.get("version"), int)
        and version > VERSION
    ):
        raise UserError(f"version {version} is from a newer release; upgrade to use it")
    try:
        design = Design.model_validate(document)
    except ValidationError as error:
        # A misspelt key is also a missing one, and the spelling is the better clue.
        problem = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        raise UserError(_explained(problem["type"], problem["loc"], problem["input"], document)) from error
    if mistake := next(_mistakes(design), None):
        raise UserError(mistake)
    return design


def render(design: Design) -> str:
    return HEAD + tomli_w.dumps(design.model_dump(exclude_none=True, exclude_defaults=True))


def _in_plain_case(value: object, depth: int) -> object:
    if depth > DEEPEST:
        raise UserError("is nested more deeply than any game file")
    if isinstance(value, list):
        return [_in_plain_case(part, depth + 1) for part in value]
    if not isinstance(value, dict):
        return value
    keys = list(map(plain, value))
    if len(set(keys)) < len(keys):
        raise UserError(f"{_repeated(keys)} is given twice")
    return {key: _in_plain_case(part, depth + 1) for key, part in zip(keys, value.values(), strict=True)}


def _repeated(names: Sequence[str]) -> str | None:
    return next((name for index, name in enumerate(names) if name in names[:index]), None)


def _resolved(schema: dict[str, Any]) -> dict[str, Any]:
    schema = schema.get("anyOf", [schema])[0]
    resolved: dict[str, Any] = (
        SCHEMA["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    )
    return resolved


def _explained(kind: str, path: Sequence[str | int], given: object, document: Any) -> str:
    """Such as: troops "Archer", attacks "Bow", needs cannot be 11; allowed: a whole number from 2 to 10."""
    schema, held = SCHEMA, document
    names: list[str] = []
    for part in path:
        if isinstance(part, int):
            schema, held = _resolved(schema["items"]), held[part]
            name = held.get("name") if isinstance(held, dict) else None
            names[-1] += f' "{name[:30]}"' if isinstance(name, str) else f" number {part + 1}"
        elif part not in schema.get("properties", {}):
            return (
                f"{', '.join([*names, part[:40]])} is not a key; allowed: {', '.join(schema['properties'])}"
            )
        else:
            schema, held = _resolved(schema["properties"][part]), held.get(part)
            names.append(part)
    shown = f"{len(given)} of them" if isinstance(given, list) else repr(given)[:40]
    fault = "is missing" if kind == "missing" else f"cannot be {shown}"
    return f"{', '.join(names) or 'it'} {fault}; allowed: {_allowed(schema)}"


def _allowed(schema: dict[str, Any]) -> str:
    if choices := [schema["const"]] if "const" in schema else schema.get("enum"):
        return ", ".join(f'"{choice}"' if isinstance(choice, str) else str(choice) for choice in choices)
    match schema["type"]:
        case "integer" | "number":
            whole = "whole " * (schema["type"] == "integer")
            return f"a {whole}number from {schema['minimum']:g} to {schema['maximum']:g}"
        case "string":
            return f"text of {schema.get('minLength', 0)} to {schema['maxLength']} characters, in quotes"
        case "array":
            return f"a list of {schema.get('minItems', 0)} to {schema['maxItems']}"
        case "boolean":
            return "true or false"
    return f"a table with {', '.join(schema['properties'])}"


def _mistakes(design: Design) -> Iterator[str]:
    """Those that no single key shows."""
    turn, victory = design.turn, design.victory
    if name := _repeated([troop.key for troop in design.troops]):
        yield f'troops "{name}" is given twice; allowed: each name once'
    if phase := _repeated(turn.phases):
        yield f'turn, phases has "{phase}" twice; allowed: each of "move", "shoot" and "fight" once'
    if not (victory.last_standing or victory.points or victory.turns):
        yield "victory has no way to win; allowed: last_standing = true, points or turns"
    if not any(troop.count for troop in design.troops):
        yield "troops, count is 0 for all of them; allowed: at least one figure"
    for troop in design.troops:
        if name := _repeated([weapon.name.casefold() for weapon in troop.attacks]):
            yield f'troops "{troop.name}", attacks "{name}" is given twice; allowed: each name once'
        for weapon in troop.attacks:
            where = f'troops "{troop.name}", attacks "{weapon.name}"'
            if weapon.opposed == bool(weapon.needs) or (weapon.opposed and weapon.bands):
                yield f"{where} is rolled one way; allowed: needs and any bands, or else opposed = true"
            if (most := max(weapon.needs or 0, 0, *(band.needs for band in weapon.bands))) > weapon.sides:
                yield f"{where}, needs cannot be {most}; allowed: from 2 to {weapon.sides}, its sides"
            if any(band.range >= weapon.range for band in weapon.bands):
                yield f"{where}, bands has a range too long; allowed: less than its range of {weapon.range:g}"
            if turn.order == "phases" and weapon.kind not in turn.phases:
                yield f'{where}, kind cannot be "{weapon.kind}"; allowed: one that is in turn, phases'
