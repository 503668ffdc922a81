"""Offering a download to whoever is at the laptop, and their answer."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import Field

from assistant.downloads import HubFile
from assistant.game.fetching import Fetcher
from assistant.language import listed
from assistant.web.contract.base import Body, Model, Text
from assistant.web.contract.limits import LIMITS


class Download(Model):
    percent: int | None  # None unless it is being fetched
    problem: Text
    name: str
    file: Text
    mb: int

    @classmethod
    def of(cls, fetcher: Fetcher, *files: HubFile, **more: bool) -> Self:
        progress = fetcher.progress
        return cls(
            percent=None if progress is None else round(100 * progress),
            problem=fetcher.problem,
            name=files[0].repository,
            file=listed(file.name for file in files),
            mb=sum(file.megabytes for file in files),
            **more,
        )


class Fetching(Body):
    # None to download
    folder: Annotated[str, Field(max_length=LIMITS.path, pattern=r"^[^\x00]*[^\x00\s][^\x00]*$")] | None

    @property
    def path(self) -> Path | None:
        return Path(self.folder.strip().strip('"')) if self.folder else None  # Windows copies one in quotes
