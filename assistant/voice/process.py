"""Running one voice in a process of its own.

There it can neither hold up the game nor end it: loading a voice stops every other thread for a while,
and espeak-ng, which Piper pronounces with, exits when it cannot read its data.
"""

import base64
import json
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from assistant.errors import UserError, reason
from assistant.language import Message

PROGRAM = Path(__file__).with_name("synthesis.py")
PATIENCE_S = 120

if sys.platform == "win32":
    FLAGS = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
else:
    FLAGS = 0


class VoiceProcess:
    """It ends when its input does, and so with this program, however that ends."""

    def __init__(self, model: Path) -> None:
        command = [sys.executable, "-I" if sys.flags.isolated else "-P", str(PROGRAM), str(model)]
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, creationflags=FLAGS
            )
        except OSError as error:
            raise UserError(Message("voice-failed", reason=reason(error))) from error
        self.say("a")  # so that a voice which can say nothing is told from a line that it cannot say

    def say(self, text: str) -> bytes:
        """As a WAV file. After an error it is closed."""
        process, last_words = self._process, b""
        assert process.stdin and process.stdout
        watchdog = threading.Timer(PATIENCE_S, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            with suppress(OSError):  # it has ended, and what it printed says why
                process.stdin.write(f"{json.dumps(text)}\n".encode())
                process.stdin.flush()
            for line in process.stdout:
                if line.startswith(b"wav ") and line.endswith(b"\n"):
                    return base64.b64decode(line[4:])
                last_words = line.strip()[:300] or last_words
        finally:
            watchdog.cancel()
        self.close()
        why = last_words.decode(errors="replace") or str(process.returncode)
        raise UserError(Message("voice-failed", reason=why))

    def close(self) -> None:
        with suppress(OSError), self._process:  # which closes its pipes, and waits for it
            self._process.kill()
