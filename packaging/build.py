"""Builds bundles: `python packaging/build.py windows|linux --out DIR`. See docs/install.md.

It needs only Python and the internet, on x86-64 Linux, since it first fetches its own tools.
"""

import argparse
import hashlib
import os
import platform
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tabletop-assistant" / "build"


def rerun_among_tools() -> None:
    """Returns only in the environment that has the build's tools."""
    lock = HERE / "locks" / "tools.txt"
    tools = CACHE / f"tools-{hashlib.sha256(lock.read_bytes() + sys.version.encode()).hexdigest()[:12]}"
    if Path(sys.prefix) == tools:
        return
    python, ready = tools / "bin" / "python", tools / "ready"
    if not ready.exists():
        venv.create(tools, clear=True, with_pip=True)
        install = ["install", "-qq", "--no-compile", "--require-hashes", "-r", str(lock)]
        subprocess.run([python, "-m", "pip", *install], check=True)
        ready.touch()
    os.execv(python, [str(python), "-E", *sys.argv])


def main() -> None:
    parser = argparse.ArgumentParser(description="Writes each system's bundle into DIR, as one archive.")
    parser.add_argument("systems", nargs="+", choices=("windows", "linux"))
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    asked = parser.parse_args()
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        sys.exit("Bundles are built on x86-64 Linux. On Windows, WSL will do.")
    try:
        asked.out.mkdir(parents=True, exist_ok=True)
        rerun_among_tools()
        from bundle import build

        build(list(dict.fromkeys(asked.systems)), asked.out.resolve())
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The bundle was not built: {error}")


if __name__ == "__main__":
    main()
