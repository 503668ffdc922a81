"""How the parts of a dataclass go into JSON, and come back."""

import base64
from typing import Annotated, Any, TypeVar

import numpy as np
from pydantic import Field, GetPydanticSchema, PlainSerializer, PlainValidator
from pydantic_core import core_schema

from assistant.vision.detection.boxes import Array

Part = TypeVar("Part")


def _packed(array: Array) -> tuple[str, tuple[int, ...], str]:
    short = array.astype("<c8" if np.iscomplexobj(array) else "<f2")
    return short.dtype.str, short.shape, base64.b64encode(short.tobytes()).decode()


def _unpacked(packed: Any) -> Array:
    match packed:
        case ["<c8" | "<f2" as kind, [*shape], str(text)] if all(type(side) is int for side in shape):
            array = np.frombuffer(base64.b64decode(text), kind).reshape(shape)
            return array.astype(np.promote_types(kind, np.float32))
    raise ValueError("should be an array")


Numbers = Annotated[Array, PlainValidator(_unpacked), PlainSerializer(_packed)]
Unstored = Annotated[Part, GetPydanticSchema(lambda *_: core_schema.any_schema()), Field(exclude=True)]
