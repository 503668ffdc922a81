"""Which lines are made, and what comes of a voice that fails. A program that echoes stands in for Piper."""

import threading
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from assistant.errors import UserError
from assistant.voice import process, speaker
from assistant.voice.speaker import MOST_KEPT, Speaker
from tests.tools import until

ECHO = """
import base64, json, os, sys
for text in map(json.loads, sys.stdin):
    print(text, file=open(sys.argv[1], "a", encoding="utf-8"), flush=True)
    print("a library's remark", end="")
    if text == "crash":
        os._exit(3)
    while text == "hang":
        pass
    print("\\nwav", base64.b64encode(text.encode()).decode(), flush=True)
"""


@pytest.fixture
def made(tmp_path, monkeypatch):
    """Gives the lines that have been made, without each start's trial."""
    (program := tmp_path / "echo.py").write_text(ECHO)
    monkeypatch.setattr(process, "PROGRAM", program)
    monkeypatch.setattr(speaker, "VOICES", {"en": SimpleNamespace(checked=lambda: tmp_path / "made")})
    return lambda: [line for line in (tmp_path / "made").read_text("utf-8").splitlines() if line != "a"]


@contextmanager
def running(ours):
    stop = threading.Event()
    (thread := threading.Thread(target=ours.run, args=(stop,))).start()
    try:
        yield lambda text: until(lambda: (sound := ours.sound("en", text)) is not None and [sound])[0]
    finally:
        stop.set()
        thread.join()


def test_the_latest_line_is_made_first_each_once_and_none_that_is_no_longer_asked_for(made, monkeypatch):
    ours, clock = Speaker(), SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(speaker, "time", clock)
    assert ours.sound("en", "stale") is None
    clock.monotonic = lambda: 10
    assert ours.sound("en", "earlier") is ours.sound("en", "Zoë 🐉") is None
    with running(ours) as say:
        assert say("Zoë 🐉") == say("Zoë 🐉") == "Zoë 🐉".encode()
        until(lambda: not ours._asked)
        assert say("last") == b"last"
    assert made() == ["Zoë 🐉", "earlier", "last"]


def test_a_flood_of_lines_is_not_kept():
    ours = Speaker()
    assert not any(ours.sound("en", str(number)) for number in range(1000))
    assert len(ours._asked) == MOST_KEPT


def test_a_line_that_crashes_the_voice_or_hangs_it_is_the_only_one_lost(made, monkeypatch):
    with running(Speaker()) as say:
        assert [say("crash"), say("next")] == [b"", b"next"]
        with monkeypatch.context() as patch:
            patch.setattr(process, "PATIENCE_S", 0.05)
            assert say("hang") == b""
        assert say("last") == b"last"


def test_a_voice_that_cannot_start_says_why_and_is_tried_again(made):
    process.PROGRAM.write_text("raise SystemExit('no phontab')")
    with running(Speaker()) as say:
        with pytest.raises(UserError, match="the game goes on without it: no phontab"):
            say("hello")
        process.PROGRAM.write_text(ECHO)
        assert say("hello") == b"hello"
