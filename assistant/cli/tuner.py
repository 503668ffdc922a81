"""Fine-tuning for the page, in a process of its own, so that play never loads PyTorch."""

import importlib.util
import json
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

from assistant.errors import UserError
from assistant.game.teaching.teacher import Tuner


def tuner_if_installed() -> Tuner | None:
    return _tune if importlib.util.find_spec("ultralytics") else None


def _tune(folder: Path, tell: Callable[[str], None], stop: threading.Event) -> str:
    command = [sys.executable, "-m", "assistant", "workshop", "tune", str(folder.resolve()), "--json"]
    with (
        tempfile.TemporaryFile("w+", errors="replace") as complaints,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=complaints, text=True) as process,
    ):
        verdict = ""
        for line in process.stdout or ():
            if stop.is_set():
                return ""  # with its output shut, it tidies up and ends
            if line.startswith("{"):
                news = json.loads(line)
                verdict = news.get("verdict", "")
                tell(f"Fine-tuning: {news['done']:.0%}")
        if process.wait():
            complaints.seek(0)
            raise UserError(f"Fine-tuning failed. {''.join(complaints.readlines()[-1:]).strip()}")
    return verdict
