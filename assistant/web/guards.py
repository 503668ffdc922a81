"""Who may do what, keeping other web sites out, and turning errors into messages."""

import mimetypes
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import IO, Literal, NamedTuple, TypeVar, cast, get_args
from urllib.parse import urlsplit

from flask import Flask, Response, abort, g, redirect, render_template, request
from werkzeug import Response as AnyResponse
from werkzeug.exceptions import HTTPException, InternalServerError, NotFound, RequestEntityTooLarge
from werkzeug.wsgi import LimitedStream

from assistant.errors import UserError
from assistant.game.positions import Refused
from assistant.game.session import StaleError
from assistant.game.storage.exchange import MOST_MB
from assistant.language import Message, Phrase, Text
from assistant.web.contract.base import Failure
from assistant.web.contract.wire import reply

LOCAL_NAMES = ("localhost", "127.0.0.1")
MAX_JSON_MB, MAX_FRAME_MB, MAX_UPLOAD_MB = 1, 8, MOST_MB
UPLOAD_LIMITS_MB = {
    **dict.fromkeys(("/api/games/import", "/api/designs/import", "/api/photo"), MAX_UPLOAD_MB),
    **dict.fromkeys(("/api/lists/import", "/api/scenarios/import"), MAX_UPLOAD_MB),
    "/api/sender/frame": MAX_FRAME_MB,
}
READING = ("GET", "HEAD")
PAGES = ("/", "/projector", "/light")
# These hold nothing private. A phone loads them before it can send the token that follows its link's #.
CAMERA_PAGE = ("sender.page", "static")
STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
PICTURE_TYPES = ("image/jpeg", "image/png", "image/webp")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'; "
        "base-uri 'none'; form-action 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # there are children in the pictures
}

Guest = Literal["player", "viewer", "camera"]
Role = Literal["host", Guest]
Route = TypeVar("Route", bound=Callable[..., object])


def _new_tokens() -> dict[Guest, str]:
    return {role: secrets.token_urlsafe(16) for role in get_args(Guest)}


class Origins(NamedTuple):
    """Where one of this machine's addresses is served."""

    plain: str
    secure: str


@dataclass(frozen=True)
class Lan:
    """The tokens are new each time that phones are let in."""

    networks: tuple[Origins, ...]
    tokens: dict[Guest, str] = field(default_factory=_new_tokens)

    def link(self, network: Origins, role: Guest) -> str:
        """Viewers are spared the certificate's warning, and so anyone on the network can see what they do."""
        start = {
            "player": f"{network.secure}/?token=",
            "viewer": f"{network.plain}/?token=",
            "camera": f"{network.secure}/camera#",
        }
        return start[role] + self.tokens[role]

    def role_of(self, token: str) -> Guest | None:
        given = token.encode(errors="replace")
        return next(
            (r for r, ours in self.tokens.items() if secrets.compare_digest(given, ours.encode())), None
        )


def most_bytes(path: str) -> int:
    """In the body of a request."""
    return UPLOAD_LIMITS_MB.get(path, MAX_JSON_MB) * 1_000_000


def host_only(route: Route) -> Route:
    """For whatever names a path, an address or a device of this machine, gives out a token,
    or shows more than the play area.
    """
    route.host_only = True  # type: ignore[attr-defined]
    return route


def for_viewers(route: Route) -> Route:
    """For a vote, which changes nothing in the game."""
    route.for_viewers = True  # type: ignore[attr-defined]
    return route


def upload() -> IO[bytes]:
    if (length := request.content_length) is None:
        return request.stream
    # Left to itself, the stream would take reading to the end of a body of just the limit for going past it.
    return cast(IO[bytes], LimitedStream(request.stream, length))


def upload_name() -> Text:
    return request.args.get("name", "")[:100] or Message("file-unnamed")


def _cookie() -> str:
    return f"token-{request.environ.get('SERVER_PORT')}"  # browsers share cookies between ports


def _role(lan: Lan | None) -> Role:
    # A site can point its own name at this machine, but cannot change the name that it asked for.
    local = request.remote_addr == "127.0.0.1" and urlsplit(request.host_url).hostname in LOCAL_NAMES
    if local and not (lan and "token" in request.args):
        return "host"
    if lan is None:
        here = request.remote_addr == "127.0.0.1"
        abort(403, Message("refused-not-localhost") if here else Message("refused-no-phones"))
    if request.blueprint == "sender" and request.is_secure:
        if lan.role_of(request.headers.get("X-Camera-Token", "")) != "camera":
            abort(403, Message("refused-camera-code"))
        return "camera"
    role = lan.role_of(request.args.get("token") or request.cookies.get(_cookie(), ""))
    if role is None or role == "camera":
        abort(403, Message("refused-guest-code"))
    if role == "player" and not request.is_secure:
        abort(403, Message("refused-not-https"))
    return role


def _explained(error: HTTPException) -> Phrase:
    """Werkzeug's own descriptions are in English only."""
    given: object = error.description
    if isinstance(given, Phrase):
        return given
    match error:
        case RequestEntityTooLarge():
            return Message("refused-too-large", mb=(request.max_content_length or 0) // 1_000_000)
        case NotFound():
            return Message("refused-not-found")
        case InternalServerError():
            return Message("refused-server-fault")
    return Message("refused-request")


def install(app: Flask, lan: Lan | None) -> None:
    # On Windows these come from the registry, where other programs change them, and no script would load.
    for suffix, kind in STATIC_TYPES.items():
        mimetypes.add_type(kind, suffix)

    @app.before_request
    def keep_strangers_out() -> AnyResponse | None:
        if request.is_secure and request.endpoint in CAMERA_PAGE:
            return None
        g.role = _role(lan)
        route = app.view_functions.get(request.endpoint or "")
        if g.role in ("player", "viewer") and hasattr(route, "host_only"):
            abort(403, Message("refused-laptop-only"))
        if g.role == "viewer" and request.method not in READING and not hasattr(route, "for_viewers"):
            abort(403, Message("refused-viewer"))
        if request.path in PAGES and g.role != "host" and "token" in request.args:
            answer = redirect(request.path)  # so that the token is not left on show
            token = request.args["token"]
            answer.set_cookie(_cookie(), token, secure=request.is_secure, httponly=True, samesite="Lax")
            return answer
        return None

    @app.before_request
    def keep_other_sites_out() -> None:
        request.max_content_length = most_bytes(request.path)
        if request.origin not in (None, request.host_url.rstrip("/")):
            abort(403, Message("refused-other-site"))
        # No form, on any site, can send either of these.
        sent = request.method in READING or request.mimetype in (
            "application/json",
            "application/octet-stream",
        )
        if not sent:
            abort(415, Message("refused-content-type"))

    @app.after_request
    def add_headers(response: Response) -> Response:
        # Here, and not route by route, so that no route can forget it.
        if g.get("role") == "viewer" and response.mimetype in PICTURE_TYPES:
            response = reply(Failure(error=Message("refused-picture")))
            response.status_code = 403
        response.headers.update(HEADERS)
        if "policy" in g:  # the battle report holds its own styles and pictures, and may run no script
            response.headers["Content-Security-Policy"] = g.policy
        return response

    @app.errorhandler(UserError)
    def explain(error: UserError) -> tuple[Response, int]:
        if isinstance(error, Refused):
            return reply(Failure(error=error.text, spoken=error.spoken, allowable=error.allowable)), 400
        stale = isinstance(error, StaleError)
        return reply(Failure(error=error.text, stale=stale)), 409 if stale else 400

    @app.errorhandler(HTTPException)
    def explain_http(error: HTTPException) -> tuple[Response, int]:
        why, code = _explained(error), error.code or 500
        if request.path in PAGES and request.method in READING:  # a person reads this one, and not a script
            return Response(render_template("refused.html", reason=why)), code
        return reply(Failure(error=why)), code
