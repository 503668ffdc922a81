"""What cameras are called. A name is stored in English, since a calibration is filed under it."""

import re
from dataclasses import replace

from assistant.language import Message, Series, Text, joined

PHOTOS = "Photos from a phone"
# A browser's camera has one of these and then the browser's label for it, which is the same at every visit.
LAPTOP, PHONE = "Browser: ", "Phone: "
UNNAMED = Message("source-unnamed")


def shown_name(name: str) -> Text:
    """A name that we made up is shown in the reader's language."""
    if name == PHOTOS:
        return Message("source-photos")
    if name.startswith(LAPTOP):
        return Message("source-browser", label=name.removeprefix(LAPTOP))
    if name.startswith(PHONE):
        return Message("source-phone", label=name.removeprefix(PHONE))
    if numbered := re.fullmatch(r"camera (\d+)", name):
        return Message("source-numbered", index=numbered[1])
    if stream := re.fullmatch(r"Stream ([0-9a-f]{4})(?: at (\S+))?", name):
        digits, host = stream.groups()
        if host:
            return Message("source-stream-at", digits=digits, host=host)
        return Message("source-stream", digits=digits)
    return name


def unnamed(text: Text, name: str | None) -> Text:
    """For a phone: a camera's name may be a path on the laptop, or say where a stream is to be found."""
    if not name or name == PHOTOS:
        return text
    if text == shown_name(name):
        return UNNAMED
    match text:
        case str():
            first, *rest = text.split(name)
            return joined([first, *(part for after in rest for part in (UNNAMED, after))], "")
        case Series():
            return replace(text, parts=tuple(unnamed(part, name) for part in text.parts))
        case Message():
            values = {key: unnamed(v, name) if isinstance(v, Text) else v for key, v in text.variables}
            return text.given(**values)
    return text
