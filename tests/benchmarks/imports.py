"""python -m tests.benchmarks.imports: the server's peak memory for imports at the limit, and far over it.

Each file goes to a fresh `tabletop play`, which then resumes it and writes its report. Linux only.
"""

import http.client
import itertools
import json
import re
import time
from pathlib import Path

from assistant.game.storage.exchange import MOST_ENTRIES, MOST_MB
from assistant.rules.core.state import MAX_FIGURES
from tests.benchmarks.server import serving

EACH = MAX_FIGURES // 2
PLACES = {n + 1: [n % EACH % 40 * 30, n % EACH // 40 * 30 + 250 * (n // EACH)] for n in range(MAX_FIGURES)}


def act(do, kind="act", throws=(), **fields):
    return {"kind": kind, "action": {"do": do, **fields}, "throws": throws}


def look(x, y):
    return {"at": [x, y], "radius": 11.2, "pose": "standing", "colour": [41.5, 12.4, -47.2], "error": 1.5}


def muster(**fields):
    places = list(PLACES.values())
    for side in (0, 1):
        yield act("add", side=side, seen=[look(*at) for at in places[side * EACH :][:EACH]], **fields)
    yield act("start")


def moves():
    """As many entries as there may be, each of which makes a new table."""
    yield from (*muster(), act("begin", first=0))
    for count in itertools.count():
        x, y = PLACES[figure := 1 + count % EACH]
        yield act("move", figure=figure, to=[x, y + count % 17])


def sightings():
    """As many bytes as there may be, of what the camera saw."""
    yield from (*muster(), act("begin", first=0))
    for count in itertools.count():
        figures = [1 + (count * 3 + n) % EACH for n in range(3)]
        seen = [{"figure": n, "sighting": look(PLACES[n][0], PLACES[n][1] + count % 7 * 8)} for n in figures]
        yield act("see", "auto", changes=seen)


def arrows():
    """As many bytes as there may be, of rolls for the report. All miss."""
    yield from muster(tags=["bow"])
    while True:
        yield from (act("initiative", first=0), act("end_move"), act("end_move"))
        for own, other in ((0, EACH), (EACH, 0)):
            volley = [{"kind": "arrow", "attacker": own + n, "target": other + n} for n in range(1, EACH + 1)]
            yield act("resolve", throws=[[1, [1], "app"]] * EACH, attacks=volley)


def exported(game, entries, most_entries=MOST_ENTRIES, most_mb=MOST_MB):
    """In format 1, which costs more to import than format 2, since it is converted too."""
    lines, size = [], 100
    for number, entry in enumerate(itertools.islice(entries, most_entries)):
        line = json.dumps({"time": number, **entry}, separators=(",", ":"))
        if (size := size + len(line) + 1) > most_mb * 1e6:
            break
        lines.append(line)
    return f'{{"version":1,"game":"{game}","entries":[{",".join(lines)}]}}'.encode(), len(lines)


def measure(name, content, entries):
    found = []
    with serving("play", "--camera", "none") as (pid, port):

        def ask(what, path, body=None, kind="application/json"):
            began, connection = time.monotonic(), http.client.HTTPConnection("127.0.0.1", port)
            connection.request("POST" if body else "GET", f"/api/{path}", body, {"Content-Type": kind})
            answer = (response := connection.getresponse()).read()
            peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]
            found.append(
                f"{what} {int(peak) / 1000:.0f} MB ({response.status}, {time.monotonic() - began:.0f} s)"
            )
            return answer

        ask("idle", "view")
        saved = json.loads(ask("import", "games/import", content, "application/octet-stream"))
        if "name" in saved:
            ask("resume", "games/resume", json.dumps(saved))
            ask("report", "report.html")
            ask("CSV", "rolls.csv")
    print(f"{name}, {entries:,} entries, {len(content) / 1e6:.0f} MB: {'; '.join(found)}", flush=True)


if __name__ == "__main__":
    measure("too many entries", *exported("yazan", moves(), 10**6))
    measure("too many bytes", *exported("yazan", sightings(), 10**6, 10 * MOST_MB))
    measure("moves", *exported("yazan", moves()))
    measure("sightings", *exported("yazan", sightings()))
    measure("arrows", *exported("ed", arrows()))
