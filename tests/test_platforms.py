"""What goes wrong on other systems, brought about on this one."""

import mimetypes
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest
from flask import Flask

import assistant.web
from assistant.cli.network import likeliest_first
from assistant.game.storage.journal import file_uri
from assistant.web import guards

NO_RUNTIME = """
import sys
class Windows:
    def find_spec(self, name, *_):
        if name == "cv2":
            raise ImportError("DLL load failed while importing cv2: The specified module could not be found.")
sys.meta_path.insert(0, Windows())
from assistant.cli import main
main()
"""


def test_a_missing_windows_runtime_gets_one_line_with_the_remedy():
    done = subprocess.run(
        [sys.executable, "-c", NO_RUNTIME, "detect", "a.jpg"], capture_output=True, text=True
    )
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "Visual C++" in line


def test_onnx_runtime_stores_no_id_for_telemetry(tmp_path):
    home = {name: str(tmp_path) for name in ("HOME", "XDG_CACHE_HOME")}
    script = (
        "import os, numpy; from assistant.vision.detection.model import load_model; "
        "assert os.environ['ORT_DISABLE_TELEMETRY'] == '1'; "
        "load_model().find(numpy.zeros((64, 64, 3), 'uint8'))"
    )
    plain = {name: value for name, value in os.environ.items() if name not in ("ORT_DISABLE_TELEMETRY", "CI")}
    subprocess.run([sys.executable, "-c", script], env=plain | home, check=True)
    assert list(tmp_path.iterdir()) == []


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them():
    mimetypes.add_type("text/plain", ".js")
    app = Flask(assistant.web.__name__)
    guards.install(app, None)
    assert app.test_client().get("/static/main.js", buffered=True).mimetype == "text/javascript"


@pytest.mark.skipif(sys.platform == "win32", reason="only elsewhere is //tmp/x a local folder")
def test_sqlite_opens_a_path_on_a_network_share(tmp_path):
    share = PureWindowsPath(f"/{tmp_path}/50% é?#.sqlite")
    assert share.drive.startswith("\\\\")
    with closing(sqlite3.connect(f"{file_uri(share)}?mode=rwc", uri=True)) as db:
        db.execute("CREATE TABLE t (x)")
    assert [path.name for path in tmp_path.iterdir()] == [share.name]
    assert file_uri(PureWindowsPath(r"C:\a b\c")) == "file:///C:/a%20b/c"


@pytest.mark.parametrize("real", ["192.168.178.20", "10.0.0.7", "172.20.10.2", "131.111.8.42"])
def test_the_first_code_is_for_the_real_network(real):
    adapters = [
        ("lo", "127.0.0.1"),
        ("Bluetooth", "169.254.3.4"),
        ("Ethernet 2", "192.168.56.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.17.1"),
        ("docker0", "172.17.0.1"),
        ("utun3", "10.0.0.2"),
        ("Wi-Fi", real),
    ]
    ranked = likeliest_first(adapters)
    assert (ranked[0], ranked[-1], len(ranked)) == (real, "169.254.3.4", 6)
