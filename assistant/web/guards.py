"""Keeping other web sites out, and turning errors into messages."""

from typing import TypeVar
from urllib.parse import urlsplit

from flask import Flask, Response, abort, jsonify, request
from pydantic import BaseModel, ConfigDict, ValidationError
from werkzeug.exceptions import HTTPException

from assistant.errors import UserError
from assistant.game.referee import StaleError
from assistant.rules.core.act import Refusal
from assistant.storage import first_problem

LOCAL_NAMES = ("localhost", "127.0.0.1")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'; "
        "base-uri 'none'; form-action 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # there are children in the pictures
}


class Body(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


Wanted = TypeVar("Wanted", bound=Body)


def body(model: type[Wanted]) -> Wanted:
    try:
        return model.model_validate_json(request.get_data())
    except ValidationError as error:
        raise UserError(f"The request is not well formed ({first_problem(error)}).") from error


def install(app: Flask) -> None:
    @app.before_request
    def keep_out() -> None:
        # A site can point its own name at this machine, but cannot change the name that it asked for.
        if urlsplit(request.host_url).hostname not in LOCAL_NAMES:
            abort(403, "Open this page as localhost.")
        if request.origin not in (None, request.host_url.rstrip("/")):
            abort(403, "Another site may not use this one.")
        if request.method == "POST" and not request.is_json:
            abort(415, "Send JSON.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response

    @app.errorhandler(UserError)
    def explain(error: UserError) -> tuple[Response, int]:
        stale = isinstance(error, StaleError)
        return jsonify(
            error=str(error), allowable=isinstance(error, Refusal), stale=stale
        ), 409 if stale else 400

    @app.errorhandler(HTTPException)
    def explain_http(error: HTTPException) -> tuple[Response, int]:
        return jsonify(error=error.description), error.code or 500
