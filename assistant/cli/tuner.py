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
from assistant.language import Message, Text
from assistant.vision.teaching.collection import Collection
from assistant.vision.teaching.verdict import Verdict, need_enough_toys


def tuner_if_installed() -> Tuner | None:
    return _tune if importlib.util.find_spec("ultralytics") else None


def _tune(folder: Path, tell: Callable[[Text], None], stop: threading.Event) -> Text:
    index = Collection(folder).index
    need_enough_toys(min(len(index.standing), len(index.fallen)))  # the process could say so only in English
    command = [sys.executable, "-m", "assistant", "workshop", "tune", str(folder.resolve()), "--json"]
    with (
        tempfile.TemporaryFile("w+", errors="replace") as complaints,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=complaints, text=True) as process,
    ):
        verdict: Text = ""
        for line in process.stdout or ():
            if stop.is_set():
                return ""  # with its output shut, it tidies up and ends
            if line.startswith("{"):
                news = json.loads(line)
                verdict = Verdict(news["own"], news["others"]).text if "verdict" in news else ""
                tell(Message("tuning-progress", percent=round(100 * news["done"])))
        if process.wait():
            complaints.seek(0)
            raise UserError(Message("tuning-failed", details="".join(complaints.readlines()[-1:]).strip()))
    return verdict
