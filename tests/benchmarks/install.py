"""python -m tests.benchmarks.install: a plain install's size, and the time to its first page. Linux only.

Each checkout is installed afresh with uv, as the README says, and with pip. Sizes are `du`'s. The starts take
turns, each with a fresh data folder, and the first of each, which compiles the Python, is left out.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
import urllib.request
from argparse import ArgumentParser
from pathlib import Path
from statistics import median

CHECKOUT = Path(__file__).resolve().parents[2]
PATIENCE_S = 120
STEPS = "the HTML", "the first view", "CPU by then"
# A checkout on the path would be run in place of the install, and users' Pythons keep what they compile.
PLAIN = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")}


def installed(checkout, home, installer):
    """Gives its size in MB."""
    python = home / "bin/python"
    commands = {
        "uv": [["uv", "venv", "-q", "-p", sys.executable, home], ["uv", "pip", "install", "-qp", python]],
        "pip": [[sys.executable, "-m", "venv", home], [python, "-m", "pip", "install", "-qq"]],
    }
    create, install = commands[installer]
    subprocess.run(create, check=True, env=PLAIN)
    afresh = ["--reinstall-package", "tabletop-assistant"] if installer == "uv" else []
    subprocess.run([*install, *afresh, checkout], check=True, env=PLAIN)
    return int(subprocess.check_output(["du", "-sk", home]).split()[0]) / 1024


def cpu_seconds(pid):
    """With its children's, since a bundle's executable may only start another."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    children = Path(f"/proc/{pid}/task/{pid}/children")
    theirs = sum(map(cpu_seconds, children.read_text().split())) if children.exists() else 0
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK") + theirs


def start(command, work):
    """Seconds for each of the steps. A browser asks only once it has been given the address."""
    opener, data = urllib.request.build_opener(urllib.request.ProxyHandler({})), tempfile.mkdtemp(dir=work)
    words, began = [command, "--no-browser", "--port", "0", "--data-dir", data], time.monotonic()
    with subprocess.Popen(words, cwd=work, env=PLAIN, stdout=subprocess.PIPE, text=True) as running:
        try:
            address, times = re.search(r"http://\S+", running.stdout.readline())[0], []
            for path in ("", "api/view"):
                with opener.open(address + path, timeout=PATIENCE_S) as answer:
                    assert answer.read()
                times.append(time.monotonic() - began)
            return *times, cpu_seconds(running.pid)
        finally:
            running.terminate()


def report(what, unit, figures):
    """With each as a ratio of the other checkout's, if there is one."""
    other = figures.get("the other")
    told = (
        f"{name} {figure:.{2 if unit == 's' else 0}f} {unit}" + (f" ({figure / other:.3f})" if other else "")
        for name, figure in figures.items()
    )
    print(f"{what}: {', '.join(told)}", flush=True)


def main(work, checkouts, bundle, starts):
    for installer in ("pip", "uv"):
        sizes = {
            name: installed(each, work / installer / name, installer) for name, each in checkouts.items()
        }
        report(f"size with {installer}", "MB", sizes)
    commands = {name: work / "uv" / name / "bin/tabletop" for name in checkouts}
    commands |= {"the bundle": bundle.resolve()} if bundle else {}
    rounds = [{name: start(command, work) for name, command in commands.items()} for _ in range(starts + 1)]
    for number, step in enumerate(STEPS):
        report(step, "s", {name: median(each[name][number] for each in rounds[1:]) for name in commands})
    report("the first view, at the very first start", "s", {name: rounds[0][name][1] for name in commands})


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="another checkout to compare this one with")
    parser.add_argument("--bundle", type=Path, help="an unpacked bundle's executable, to time as well")
    parser.add_argument("--starts", type=int, default=9, help="of each, whose median is given")
    asked = parser.parse_args()
    others = {"the other": asked.against.resolve()} if asked.against else {}
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), {"this checkout": CHECKOUT, **others}, asked.bundle, asked.starts)
