"""Models from requests, and into responses."""

from typing import TypeVar

from flask import Response, jsonify, request
from pydantic import BaseModel, ValidationError

from assistant.errors import UserError
from assistant.language import Message
from assistant.storage import first_problem
from assistant.web.contract.base import Body

Wanted = TypeVar("Wanted", bound=Body)


def body(model: type[Wanted]) -> Wanted:
    try:
        return model.model_validate_json(request.get_data())
    except ValidationError as error:
        raise UserError(Message("refused-malformed", problem=first_problem(error))) from error


def reply(model: BaseModel | None = None) -> Response:
    # Not pydantic's own JSON, which refuses the lone surrogates that a file's name may hold.
    return jsonify(None if model is None else model.model_dump())
