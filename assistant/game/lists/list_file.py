"""The army list: TOML that people make in the page, edit by hand and share. See docs/army-lists.md."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from assistant.game.files.format import Format
from assistant.game.files.mistakes import Mistake, repeated, where
from assistant.language import Message
from assistant.rules.core.schema import Line, Name, Number, Part
from assistant.rules.core.state import MAX_NAME
from assistant.rules.custom.design import LARGEST_UNIT, LONGEST_TITLE, MOST_IN_MIX

MOST_LISTED = 40
Title = Annotated[str, Field(min_length=1, max_length=LONGEST_TITLE), Line]


class ListedTroop(Part):
    name: Name
    count: Annotated[int, Field(ge=0, le=LARGEST_UNIT), Number]


class ListedUnit(Part):
    kind: Name  # one of the game's units
    name: Annotated[str, Field(max_length=MAX_NAME), Line] = ""
    troops: Annotated[tuple[ListedTroop, ...], Field(max_length=MOST_IN_MIX)] = ()


class ArmyList(Part):
    version: Annotated[Literal[1], Number]
    title: Title
    game: Title
    points: Annotated[int, Field(ge=1, le=20_000), Number] | None = None  # in place of the game's limit
    units: Annotated[tuple[ListedUnit, ...], Field(min_length=1, max_length=MOST_LISTED)]


def _troops_twice(army_list: ArmyList) -> Iterator[Mistake]:
    for number, unit in enumerate(army_list.units):
        field, names = ("units", number, "troops"), [troop.name.casefold() for troop in unit.troops]
        if (twin := repeated(names)) is not None:
            text = Message("game-file-name-twice", where=where(army_list, field), name=names[twin])
            yield Mistake(text, field)


LIST_FILE = Format(
    "list",
    ArmyList,
    version=1,
    head="# An army list for Tabletop Assistant. The game's own file says what each unit costs.\n",
    between_keys=_troops_twice,
    labels={
        "title": Message("lists-name"),
        "points": Message("lists-limit"),
        "units": Message("editor-units"),
        "units.name": Message("lists-unit-name"),
    },
)
