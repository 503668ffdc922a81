"""What a bundle's launcher (packaging/launcher) asks for: a log, and messages to show in a window."""

import logging
import os
import re
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path

from assistant.cli.output import COMPLAINTS
from assistant.installing import LOG
from assistant.language import Text, reader
from assistant.text import printable

CRASHED = 70  # on this exit status, the launcher checks every file and says where the log is
LOG_BYTES = 500_000
_LIKE_AN_ADDRESS = re.compile(r"\w\w:[/\\]|\w:.*@|\?.*=")  # of a stream, or a phone's link
_PIPE = os.environ.pop("TABLETOP_LAUNCHER", "")  # to the launcher, after a double click


def is_windowed() -> bool:
    return bool(_PIPE)


def without_secrets(text: str) -> str:
    """People send a log to strangers. Any part of an address may be a secret, as may the user's name."""
    for given in sys.argv[1:]:
        if _LIKE_AN_ADDRESS.search(given):  # its password may have spaces in it
            text = text.replace(re.sub("^--[a-z-]+=", "", given), "(an address)")
    text = re.sub(r"\S+", lambda word: "(an address)" if _LIKE_AN_ADDRESS.search(word[0]) else word[0], text)
    home = os.path.expanduser("~")  # noqa: PTH111 (this one never raises)
    return text.replace(home, "~").replace(repr(home)[1:-1], "~") if Path(home).name else text


class _Entry(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return "\n".join(map(printable, without_secrets(super().format(record)).split("\n")))


def keep_log() -> None:
    """Only a bundle has one."""
    if LOG:
        handler = RotatingFileHandler(LOG, maxBytes=LOG_BYTES, backupCount=1, encoding="utf-8", delay=True)
        handler.setFormatter(_Entry("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
        for logger in (logging.getLogger(), COMPLAINTS):
            logger.addHandler(handler)
        logging.raiseExceptions = False  # the disk may be full


def show(message: Text) -> None:
    """In a window, and in the system's language."""
    from assistant.language.catalogue import best_tag

    before = reader.set(best_tag([os.environ.get("TABLETOP_LANGUAGE", "")[:2]]))
    pipe = int(_PIPE)
    if sys.platform == "win32":
        import msvcrt

        pipe = msvcrt.open_osfhandle(pipe, os.O_WRONLY)
    os.write(pipe, printable(str(message)).encode())
    reader.reset(before)
