"""Making the sound of the lines that screens ask for, one at a time, with nobody kept waiting."""

import logging
import threading
import time
from typing import NamedTuple, TypeVar

from assistant.errors import UserError
from assistant.voice.process import VoiceProcess
from assistant.voice.voices import VOICES

MOST_LETTERS = 600
STALE_S = 1.5  # a screen that still wants a line has asked again by then
MOST_KEPT = 32  # lines that wait, and likewise sounds

Kept = TypeVar("Kept")


class Line(NamedTuple):
    language: str
    text: str


class Speaker:
    def __init__(self) -> None:
        self._asked: dict[Line, float] = {}  # when, the latest last
        self._made: dict[Line, bytes | UserError] = {}
        self._news = threading.Condition()
        self._processes: dict[str, VoiceProcess] = {}  # each is started by its language's first line

    def sound(self, language: str, text: str) -> bytes | None:
        """A WAV file, or nothing for a line that cannot be said. None means to ask again in a moment."""
        line = Line(language, text)
        with self._news:
            made = self._made.pop(line, None)
            if isinstance(made, UserError):  # it is forgotten, since the voice may yet be mended
                raise made
            if made is None:
                _remember(self._asked, line, time.monotonic())
                self._news.notify()
            else:
                _remember(self._made, line, made)
            return made

    def run(self, stop: threading.Event) -> None:
        """The loop, for a thread of its own."""
        while not stop.is_set():
            if line := self._next():
                made = self._make(line)
                with self._news:
                    self._asked.pop(line, None)
                    _remember(self._made, line, made)
        while self._processes:
            self._processes.popitem()[1].close()

    def _next(self) -> Line | None:
        """The latest, so that a result never waits behind the line that it interrupted."""
        with self._news:
            if not self._news.wait_for(lambda: self._asked, timeout=0.3):
                return None
            line, when = self._asked.popitem()
        return line if time.monotonic() - when < STALE_S else None

    def _make(self, line: Line) -> bytes | UserError:
        language, text = line
        try:
            if language not in self._processes:
                self._processes[language] = VoiceProcess(VOICES[language].checked())
            return self._processes[language].say(text)
        except UserError as error:
            logging.getLogger(__name__).warning("%s", error)
            # A voice that has worked is started afresh for the next line, and only this one is lost.
            return b"" if self._processes.pop(language, None) else error


def _remember(lines: dict[Line, Kept], line: Line, value: Kept) -> None:
    lines.pop(line, None)
    lines[line] = value
    if len(lines) > MOST_KEPT:
        del lines[next(iter(lines))]
