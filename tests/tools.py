"""Optional tools: a test that lacks one skips and says what to install, except in CI, where it fails."""

import importlib.util
import os
import shutil
import time

import pytest

# PyTorch and its exporter warn about their own future.
EXPORTER_WARNINGS = (
    *(f"ignore::{kind}Warning" for kind in ("Deprecation", "Future", "User", "Runtime")),
    "ignore:Converting a tensor|Iterating over a tensor",
)


def lacking(advice):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)


def need_ultralytics():
    if importlib.util.find_spec("ultralytics") is None:
        lacking('needs Ultralytics: pip install ".[train]"')


def chromium(*preferred):
    names = (*preferred, "chromium", "chromium-browser", "google-chrome", "chrome")
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    return found or lacking("needs Chromium: install it on PATH, or set CHROMIUM to its program")


def c_compiler():
    return shutil.which("cc") or shutil.which("gcc") or lacking("needs a C compiler: install gcc")


def until(condition, patience_s=30):
    """Waits for another thread or process. The patience only keeps a failure from hanging."""
    deadline = time.monotonic() + patience_s
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result
