"""python -m tests.benchmarks.viewers: an action's round trip with one viewer and with thirty."""

import http.client
import itertools
import json
import multiprocessing
import random
import threading
import time
from statistics import mean, median

from tests.benchmarks.server import serving
from tests.benchmarks.timing import seconds

POLL_S = 0.7  # as in the page


def ask(connection, path, body=None):
    connection.request(
        "POST" if body else "GET", path, body and json.dumps(body), {"Content-Type": "application/json"}
    )
    return connection.getresponse().read()


def watch(port):
    """As the page does, and fetching the picture every time, which only a player's phone would."""
    connection, version = http.client.HTTPConnection("127.0.0.1", port), None
    time.sleep(random.uniform(0, POLL_S))
    while True:
        if json.loads(ask(connection, "/api/pulse"))["version"] != version:
            version = json.loads(ask(connection, "/api/view"))["version"]
        ask(connection, "/api/frame.jpg")
        time.sleep(POLL_S)


def crowd(port, count):
    for _ in range(count):
        threading.Thread(target=watch, args=(port,)).start()
    time.sleep(3600)


def round_trips(port):
    connection, units = http.client.HTTPConnection("127.0.0.1", port), itertools.cycle(["cm", "inches"])
    view = json.loads(ask(connection, "/api/view"))

    def act():
        ask(
            connection,
            "/api/act",
            {"revision": view["revision"], "action": {"do": "set_units", "units": next(units)}},
        )
        view.update(json.loads(ask(connection, "/api/view")))

    return [time.sleep(0.2) or seconds(act, 1) for _ in range(60)]


if __name__ == "__main__":
    found = []
    with serving("demo") as (_, port):
        for count in (1, 30):
            viewers = multiprocessing.Process(target=crowd, args=(port, count))
            viewers.start()
            time.sleep(5)
            found.append(round_trips(port))
            viewers.terminate()
    for name, typical in (("median", median), ("mean", mean)):
        one, thirty = map(typical, found)
        print(f"{name}: {one * 1000:.1f} ms with one viewer, {thirty / one:.2f} times that with thirty")
