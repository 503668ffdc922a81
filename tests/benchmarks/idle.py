"""python -m tests.benchmarks.idle: the CPU that play takes on an idle table. Linux only.

It watches a noisy 1080p table, sent as Motion JPEG as a webcam sends it, while its page is polled as a
browser polls it.
"""

import json
import os
import threading
import time
import urllib.request
from argparse import ArgumentParser
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from pathlib import Path

from assistant.practice.scene import MARKER_MM, draw
from assistant.vision.capture.pictures import encode
from tests.benchmarks.game_film import TAPS
from tests.benchmarks.long_game import MARKERS, REACH, VIEW
from tests.benchmarks.server import CHECKOUT, serving
from tests.scenes import noisy, scattered

POLL_S, WARM_UP_S, PATIENCE_S = 0.1, 10, 300


@contextmanager
def camera(picture, fps):
    """Gives its address."""
    jpegs = [encode(noisy(picture, number)) for number in range(3)]

    class Stream(BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(
                b"HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=f\r\n\r\n"
            )
            with suppress(ConnectionError):
                for jpeg in cycle(jpegs):
                    head = b"--f\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(jpeg)
                    self.wfile.write(head + jpeg + b"\r\n")
                    time.sleep(-time.monotonic() % (1 / fps))

    with ThreadingHTTPServer(("127.0.0.1", 0), Stream) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/table.mjpeg"
        server.shutdown()


class Page:
    def __init__(self, address):
        self._address, self._opener = address, urllib.request.build_opener(urllib.request.ProxyHandler({}))
        self.pulse, self.view, self.pictures = {}, {}, 0

    def ask(self, path, **body):
        sent = json.dumps(body).encode() if body else None
        request = urllib.request.Request(self._address + path, sent, {"Content-Type": "application/json"})
        with self._opener.open(request, timeout=PATIENCE_S) as answer:
            return answer.read()

    def poll(self):
        last, self.pulse = self.pulse, json.loads(self.ask("api/pulse"))
        if self.pulse["version"] != last.get("version"):
            self.view = json.loads(self.ask("api/view"))
        if self.pulse["frame"] not in (None, last.get("frame")):
            self.ask("api/frame.jpg")
            self.pictures += 1
        time.sleep(POLL_S)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not (self.poll() or condition()):
            assert time.monotonic() < deadline, f"it is stuck at {self.pulse['camera']}"

    def stay(self, seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.poll()

    def is_settled(self):
        return self.pulse["camera"]["status"] == "settled" and not self.pulse["camera"].get("surveying")


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def share_of_a_core(checkout, source, toys, seconds):
    with serving("play", "--camera", source, checkout=checkout) as (pid, port):
        page = Page(f"http://127.0.0.1:{port}/")
        page.until(lambda: page.pulse["frame"])
        page.ask("api/calibrate/markers", marker_mm=MARKER_MM)
        page.until(page.is_settled)
        if tapped := "backbone" in page.pulse and not page.pulse["backbone"]["lacking"]:
            for toy in [toy for toy in toys if not toy.fallen][:TAPS]:
                page.ask("api/taps/at", pixel=VIEW.project([*toy.at, 8])[:2].tolist())
            page.until(page.is_settled)
        page.stay(WARM_UP_S)
        began, used, page.pictures = time.monotonic(), cpu_seconds(pid), 0
        page.stay(seconds)
        share = (cpu_seconds(pid) - used) / (time.monotonic() - began)
        assert page.is_settled(), page.pulse["camera"]
        print(
            f"{checkout}: {share:.1%} of a core, {'with' if tapped else 'without'} the backbone and taps; "
            f"{len(page.view['table']['figures'])} figures, "
            f"{page.pictures / seconds:.1f} pictures a second to the page",
            flush=True,
        )
        return share


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="another checkout to compare this one with")
    parser.add_argument("--seconds", type=float, default=60, help="for which each is measured")
    parser.add_argument("--fps", type=float, default=30, help="of the camera")
    asked = parser.parse_args()
    toys = scattered(60, 0, 0.1, 55, REACH)
    with camera(draw(VIEW, toys, MARKERS), asked.fps) as source:
        ours = share_of_a_core(CHECKOUT.resolve(), source, toys, asked.seconds)
        if asked.against:
            theirs = share_of_a_core(asked.against.resolve(), source, toys, asked.seconds)
            print(f"this checkout takes {ours / theirs:.2f} of the other's CPU")
