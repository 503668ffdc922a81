"""The battle report, and the records of named toys."""

from pydantic import BaseModel

from assistant.web.contract.base import Body, Model, Named, Post, Text


class ToyRecord(Model):
    name: Text
    battles: int
    wins: int
    felled: int
    survived: int
    hero: int


class Story(Model):
    photographs: bool  # the players have asked for them in this game's report
    can_photograph: bool
    records: tuple[ToyRecord, ...]
    problem: Text  # with the file of records


class Photographs(Body):
    wanted: bool


GETS: dict[str, type[BaseModel]] = {"/api/story": Story}
POSTS: dict[str, Post] = {"/api/story/photographs": Post(Photographs), "/api/story/forget": Post(Named)}
UPLOADS: dict[str, type[BaseModel] | None] = {}
