"""The games that can be started, and those that are saved."""

from pydantic import RootModel

from assistant.presentation.icons import Icon
from assistant.web.contract.base import Model, Text


class Listing(Model):
    key: str
    title: Text
    credit: Text
    icon: Icon
    summary: Text
    problem: Text  # with its file


class Catalogue(RootModel[tuple[Listing, ...]], frozen=True):
    pass


class Save(Model):
    name: str
    played: float
    title: Text
    summary: Text
    problem: Text


class Saves(Model):
    saves: tuple[Save, ...]
    older: int  # how many more there are


class Imported(Model):
    name: str
