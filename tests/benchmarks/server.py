"""The real server, in a process of its own."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]


@contextmanager
def serving(*words, checkout=CHECKOUT):
    """Runs `play` or `demo` on an empty data folder. Gives the process's id, and its port."""
    with tempfile.TemporaryDirectory() as folder:
        command = [
            sys.executable,
            "-m",
            "assistant",
            *words,
            "--no-browser",
            "--port",
            "0",
            "--data-dir",
            folder,
        ]
        settings = os.environ | {"PYTHONPATH": str(checkout), "no_proxy": "127.0.0.1"}
        with subprocess.Popen(
            command, cwd=checkout, env=settings, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                address = re.search(r":(\d+)/", server.stdout.readline())
                assert address, f"{checkout} did not start"
                yield server.pid, int(address[1])
            finally:
                server.terminate()
