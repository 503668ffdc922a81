"""The laptop's own voice, in the language of whoever asks."""

from typing import Annotated

from pydantic import Field

from assistant.web.contract.base import Body, Model
from assistant.web.contract.downloads import Download
from assistant.web.contract.limits import LIMITS


class Voice(Model):
    ready: bool  # for this screen
    download: Download | None = None  # for the laptop only


class Saying(Body):
    """The answer is a WAV file, or nothing if it cannot be said, or else 202: ask again in a moment."""

    text: Annotated[str, Field(max_length=LIMITS.spoken)]
