"""The games that can be started, and those that are saved."""

from pydantic import RootModel

from assistant.presentation.icons import Icon
from assistant.web.contract.base import Model


class Listing(Model):
    key: str
    title: str
    credit: str
    icon: Icon
    summary: str
    problem: str  # with its file


class Catalogue(RootModel[tuple[Listing, ...]], frozen=True):
    pass


class Save(Model):
    name: str
    played: float
    title: str
    summary: str
    problem: str


class Saves(Model):
    saves: tuple[Save, ...]
    older: int  # how many more there are


class Imported(Model):
    name: str
