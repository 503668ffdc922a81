"""Army lists, and matching one to the toys."""

from pydantic import BaseModel

from assistant.web.contract.base import Post

GETS: dict[str, type[BaseModel]] = {}
POSTS: dict[str, Post] = {}
UPLOADS: dict[str, type[BaseModel] | None] = {}
