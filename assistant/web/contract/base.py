"""What every model of the contract shares."""

from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, InstanceOf, JsonValue, PlainSerializer, WithJsonSchema

from assistant.language import Phrase


class Model(BaseModel):
    """Something that the server sends."""

    model_config = ConfigDict(frozen=True, extra="forbid", json_schema_serialization_defaults_required=True)


class Body(BaseModel):
    """Something that the page sends. Unknown fields pass, since it adds a revision to every change."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


def _sendable(text: str | Phrase) -> str:
    """A file's name may hold what no UTF-8 can."""
    return str(text).encode(errors="replace").decode()


# It is put into the language of whoever asked as it is sent.
Text = Annotated[
    str | InstanceOf[Phrase], PlainSerializer(_sendable, str), WithJsonSchema({"type": "string"})
]
Pair = tuple[float, float]
Outline = tuple[Pair, ...]
# An encoded action, which the page sends back without looking inside.
OfferedAction = Annotated[dict[str, JsonValue], WithJsonSchema({"tsType": "OfferedAction"})]


class Failure(Model):
    """The answer to any request that fails."""

    error: Text
    spoken: Text = ""  # the same for the ear, or for a child, if the rules said it
    allowable: bool = False  # the players may allow it anyway
    stale: bool = False  # the game has moved on from the request's revision
    field: tuple[str | int, ...] = ()  # the path to a mistake in a design, such as ("troops", 0, "move")


class Named(Body):
    name: str


class Post(NamedTuple):
    body: type[Body] | None = None
    answer: type[BaseModel] | None = None
