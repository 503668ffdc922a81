"""What the models of typed files share. They forgive letter case, spaces, and numbers in quotation marks."""

import re
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from assistant.rules.core.state import MAX_NAME


def _word(value: object) -> object:
    return value.strip().casefold() if isinstance(value, str) else value


def _line(value: object) -> object:
    return " ".join(value.split()) if isinstance(value, str) else value


def _number(value: object) -> object:
    """`true` is no number, and one in quotation marks is."""
    if isinstance(value, bool):
        return str(value)
    return int(value) if isinstance(value, str) and re.fullmatch("[0-9]{1,2}", value) else value


Word, Line, Number = BeforeValidator(_word), BeforeValidator(_line), BeforeValidator(_number)
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME), Line]
Inches = Annotated[float, Field(ge=0.5, le=60), Number]


class Part(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        json_schema_serialization_defaults_required=True,
        serialize_by_alias=True,
    )
