"""What the page is told of fine-tuning, which runs in another process."""

import json
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from assistant.cli import tuner
from assistant.errors import UserError
from assistant.language import Message
from assistant.vision.teaching.collection import Collection
from assistant.vision.teaching.verdict import Verdict

SAMPLE = Path(__file__).parents[1] / "samples/v1/collection"


def test_its_progress_and_verdict_are_phrases(monkeypatch):
    news = [{"done": 0.25}, {"done": 1, "own": [5, 2], "others": [10, 20], "verdict": "In English."}]
    script, start = f"print({chr(10).join(map(json.dumps, news))!r})", subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda _, **how: start([sys.executable, "-c", script], **how))
    told = []
    verdict = tuner._tune(SAMPLE, told.append, threading.Event())
    assert told == [Message("tuning-progress", percent=percent) for percent in (25, 100)]
    assert verdict == Verdict((5, 2), (10, 20)).text
    assert str(verdict).endswith("it made 2 mistakes, against 5 before. It got worse at other toys.")


def test_too_few_toys_are_refused_before_it_starts(tmp_path):
    collection = Collection(shutil.copytree(SAMPLE, tmp_path / "toys"))
    collection.change(fallen=collection.index.fallen[:2])
    with pytest.raises(UserError) as refused:
        tuner._tune(collection.folder, print, threading.Event())
    assert refused.value.text == Message("tuning-too-few", least=3)
