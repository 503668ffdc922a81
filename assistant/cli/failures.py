"""Saying why a command failed, in words that its user can act on."""

import errno
import sqlite3
import sys

from assistant.cli import launcher
from assistant.cli.output import COMPLAINTS, complain
from assistant.errors import UserError, as_sentence, reason
from assistant.installing import LOG
from assistant.language import Message, Text, joined

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
NO_RIGHT = (errno.EACCES, errno.EPERM, errno.EROFS)


def fail(error: Exception) -> int:
    """Gives the exit status. A fault of our own is raised again, but for in a bundle, where it is logged."""
    if cause := _cause(error):
        complain(cause)
        if launcher.is_windowed():
            launcher.show(joined((Message("start-failed"), as_sentence(cause), _remedy(error))))
        return 1
    if not LOG:
        raise error
    COMPLAINTS.error("unexpected", exc_info=error)
    return launcher.CRASHED


def _cause(error: Exception) -> Text:
    if isinstance(error, UserError):
        return error.text
    if isinstance(error, OSError) and error.errno in NO_ROOM:
        sys.stdout = None  # or Python would try again as it exits
        return Message("error-cannot-write", name=str(error.filename or "the output"), reason=reason(error))
    if isinstance(error, ImportError) and "DLL load failed" in str(error):
        return Message("start-no-library", library=str(error).strip(), bundle=bool(LOG))
    return ""


def _remedy(error: BaseException | None) -> Text:
    if error is None:
        return ""
    number = error.errno if isinstance(error, OSError) else None
    if number in NO_ROOM or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
        return Message("start-make-room")
    return Message("start-get-rights") if number in NO_RIGHT else _remedy(error.__cause__)
