"""Choosing, loading and saving scenarios."""

from pydantic import BaseModel

from assistant.web.contract.base import Post

GETS: dict[str, type[BaseModel]] = {}
POSTS: dict[str, Post] = {}
UPLOADS: dict[str, type[BaseModel] | None] = {}
