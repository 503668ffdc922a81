"""The one kind of error that people are meant to read, and the phrases that errors share."""

import errno

from assistant.language import Message, Phrase, Text

_COMMON_REASONS = {
    errno.ENOSPC: Message("error-disk-full"),
    errno.EDQUOT: Message("error-quota"),
    errno.ENOENT: Message("error-not-there"),
    errno.EACCES: Message("error-no-permission"),
    errno.EROFS: Message("error-read-only"),
}


class UserError(Exception):
    """Something the user can put right. The message names the cause and is shown as it is."""

    def __init__(self, text: Text) -> None:
        """One that can reach the page is a phrase, and stays one for as long as it is kept."""
        super().__init__(text)
        self.text = text


class WriteError(UserError):
    """The disk is at fault, as when it is full, and not what was to be written."""


def about(name: Text, problem: Text) -> Text:
    """A problem with a file, after its name."""
    return Message("error-about", name=name, problem=problem)


def as_sentence(problem: Text) -> Text:
    return Message("error-sentence", problem=problem)


def reason(error: Exception) -> Text:
    """The phrase that it was raised with, or else the system's words, of which we word a few."""
    if error.args and isinstance(error.args[0], Phrase):
        return error.args[0]
    if isinstance(error, OSError) and error.errno:
        return _COMMON_REASONS.get(error.errno) or error.strerror or str(error)
    return str(error)


def plain_number(value: float) -> Text:
    """As `:g` writes it, but with the reader's decimal mark. A user may give any number, even infinity."""
    written = f"{value:g}"
    return Message("error-number", value=float(written)) if written.strip("-.0123456789") == "" else written
