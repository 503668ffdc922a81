"""Army lists, and matching one to the toys."""

from typing import Annotated

from pydantic import BaseModel, JsonValue, WithJsonSchema

from assistant.game.lists.list_file import ArmyList
from assistant.presentation.icons import Icon
from assistant.web.contract.base import Body, Model, Named, Post, Text
from assistant.web.contract.designs import Kept
from assistant.web.contract.play import Turn


class TroopChoice(Model):
    name: str  # as a list has it
    label: Text
    icon: Icon
    points: int
    least: int
    most: int


class UnitChoice(Model):
    name: str
    label: Text
    points: int  # besides those of its figures
    rules: tuple[Text, ...]  # its troops, their attacks and its special rules
    troops: tuple[TroopChoice, ...]


class ShelvedList(Model):
    key: str  # empty for the suggested list
    title: Text
    points: int = 0
    limit: int | None = None
    figures: int = 0
    content: ArmyList | None = None
    problem: Text = ""  # why it has no content


class Lists(Model):
    """Those of the game in play, the suggested one first. A game without units has none."""

    lists: tuple[ShelvedList, ...] = ()
    choices: tuple[UnitChoice, ...] = ()
    limit: int | None = None
    most_units: int = 0


class Soldier(Model):
    id: int
    troop: Text
    icon: Icon


class MusteredUnit(Model):
    label: Text
    name: str
    points: int
    figures: tuple[Soldier, ...]
    scattered: bool  # its toys do not stand together


class SideArmy(Model):
    units: tuple[MusteredUnit, ...]
    points: int
    limit: int | None
    title: Text  # of the list that it is, if it is one
    spare: tuple[int, ...]  # figures in none of its units


class SideArmies(Model):
    sides: tuple[SideArmy, ...] = ()


class ListDrafting(Body):
    content: Annotated[dict[str, JsonValue], WithJsonSchema({"tsType": "ArmyList"})]
    key: str | None  # of the list that it replaces


class Mustering(Turn):
    side: int
    key: str


class Exchanging(Turn):
    figures: tuple[int, int]


GETS: dict[str, type[BaseModel]] = {"/api/lists": Lists, "/api/lists/armies": SideArmies}
POSTS: dict[str, Post] = {
    "/api/lists/save": Post(ListDrafting, Kept),
    "/api/lists/delete": Post(Named),
    "/api/lists/use": Post(Mustering),
    "/api/lists/exchange": Post(Exchanging),
}
UPLOADS: dict[str, type[BaseModel] | None] = {"/api/lists/import": Kept}
