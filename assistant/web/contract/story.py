"""The battle report, and the records of named toys."""

from pydantic import BaseModel

from assistant.web.contract.base import Post

GETS: dict[str, type[BaseModel]] = {}
POSTS: dict[str, Post] = {}
UPLOADS: dict[str, type[BaseModel] | None] = {}
