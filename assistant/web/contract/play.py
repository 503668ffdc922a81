"""The requests that play the game."""

from typing import Annotated, Literal

from pydantic import JsonValue, WithJsonSchema

from assistant.web.contract.base import Body


class Turn(Body):
    revision: int


class Doing(Turn):
    # Which actions there are depends on the game, so its codec checks this.
    action: Annotated[dict[str, JsonValue], WithJsonSchema({"tsType": "Action | OfferedAction"})]
    forced: bool = False


class Redoing(Turn):
    new_dice: bool = False


class Guessing(Turn):
    by: Literal["colour", "end"]


class RulesFile(Turn):
    name: str
    text: str
