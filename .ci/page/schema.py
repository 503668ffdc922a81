"""Prints the JSON schemas that the page's declarations are made from, by the name of their module."""

import json
from collections.abc import Iterable, Mapping

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue

from assistant.web.contract.actions import page_actions
from assistant.web.contract.base import Body, Failure
from assistant.web.contract.limits import Limits
from assistant.web.contract.routes import GETS, POSTS, UPLOADS

Schemas = dict[type | None, JsonSchemaValue]


class Untitled(GenerateJsonSchema):
    """A title on a field would become a type of its own."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def mode(kind: type) -> JsonSchemaMode:
    """A field with a default may be left out of a request, and is always in an answer."""
    return "validation" if issubclass(kind, Body) else "serialization"


def described(kinds: Iterable[tuple[type, JsonSchemaMode]]) -> tuple[Schemas, JsonSchemaValue]:
    """A reference to each, and the definitions that those refer to."""
    inputs: list[tuple[type, JsonSchemaMode, TypeAdapter[object]]] = [
        (kind, how, TypeAdapter(kind)) for kind, how in dict.fromkeys(kinds)
    ]
    references, definitions = TypeAdapter.json_schemas(inputs, schema_generator=Untitled)
    return {kind: reference for (kind, _), reference in references.items()}, definitions


def record(fields: Mapping[str, JsonSchemaValue], title: str = "") -> JsonSchemaValue:
    schema = {"type": "object", "properties": fields, "required": list(fields)}
    return schema | {"title": title} if title else schema


def contract() -> JsonSchemaValue:
    posted = (kind for post in POSTS.values() for kind in post)
    kinds = (*GETS.values(), *posted, *UPLOADS.values(), Failure, Limits)
    schemas, definitions = described((kind, mode(kind)) for kind in kinds if kind)
    schemas[None] = {"type": "null"}
    nothing = {"tsType": "Record<string, never>"}
    posts = {
        path: record({"body": schemas[body] if body else nothing, "answer": schemas[answer]})
        for path, (body, answer) in POSTS.items()
    }
    return definitions | record(
        {
            "gets": record({path: schemas[answer] for path, answer in GETS.items()}, "Gets"),
            "posts": record(posts, "Posts"),
            "uploads": record({path: schemas[answer] for path, answer in UPLOADS.items()}, "Uploads"),
            "failure": schemas[Failure],
            "limits": schemas[Limits],
        },
        "Contract",
    )


def actions() -> JsonSchemaValue:
    named = page_actions()
    schemas, definitions = described((kind, "validation") for kind in named.values())
    union = [{"allOf": [record({"do": {"const": name}}), schemas[kind]]} for name, kind in named.items()]
    return definitions | {"title": "Action", "anyOf": union}


if __name__ == "__main__":
    print(json.dumps({"contract": contract(), "actions": actions()}))
