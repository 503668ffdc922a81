"""Which language each request is answered in, and the catalogue that the page words itself from."""

from flask import Flask, request

from assistant.language import ENGLISH, Message, reader
from assistant.language.catalogue import best_tag, catalogue_for, languages, source


def _tag(default: str | None) -> str:
    """A screen's own choice comes first, then the command's, and then the browser's."""
    if asked := request.headers.get("X-Language") or request.args.get("language"):
        return best_tag([asked])
    # The laptop's page and the big screen share a browser, so each has a cookie of its own.
    chosen = request.cookies.get(f"language-{request.path.strip('/')}")
    return best_tag(request.accept_languages.values(), chosen if chosen in languages() else default)


def _for_page(language: str) -> dict[str, object]:
    names = {code: Message("language-name").render(catalogue_for(code)) for code in languages()}
    return {"names": names, "sources": [source(code) for code in dict.fromkeys((language, ENGLISH))]}


def install(app: Flask, default: str | None) -> None:
    @app.before_request
    def choose() -> None:
        reader.set(_tag(default))

    @app.teardown_request
    def forget(_: BaseException | None) -> None:
        reader.set(ENGLISH)

    @app.context_processor
    def for_templates() -> dict[str, object]:
        return {
            "t": Message,
            "locale": reader.get(),
            "catalogue": catalogue_for(reader.get()),
            "for_page": _for_page,
        }
