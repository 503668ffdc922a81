"""The closed loop: screenshots of `/light` are thrown on a rig, whose camera is a real room's stream."""

import json
import math
import queue
import threading
import time
import urllib.request
from base64 import b64decode
from collections import deque
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random

import cv2
import numpy as np
from playwright.sync_api import sync_playwright

from assistant.cli import rooms
from assistant.cli.network import listen
from assistant.cli.servers import serving
from assistant.practice.scene import MARKER_MM
from assistant.vision.capture.pictures import encode
from assistant.web import create_app
from tests.browser.visits import launch
from tests.tools import until

FPS = 12
PATIENCE_S = 90
LULL_S = 0.3
RING_MM = 3  # how far a ring may be from its base
LIT = 64  # of 255, in a pixel's brightest colour


class Screen:
    """The Chromium that feeds the projector. It has its own thread, so the light never waits for a test."""

    def __init__(self, size):
        self.errors, self._size = [], size
        self._shots = deque([(-math.inf, None)], maxlen=200)  # each with when it came
        self._jobs, self._cast, self._cast_at = queue.SimpleQueue(), None, math.inf
        self._browser = self.page = None
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def do(self, job):
        """Playwright may be used only in its own thread."""
        self._jobs.put((job, answer := Future()))
        return answer.result(PATIENCE_S)

    def open(self, address, size=(1366, 768)):
        """In a window that the projector does not show. Use the page only through `do`."""

        def opened():
            page = self._browser.new_page(viewport={"width": size[0], "height": size[1]}, locale="en-US")
            page.on("pageerror", lambda error: self.errors.append(str(error)))
            page.goto(address)
            return page

        return self.do(opened)

    def project(self, address):
        self.page = self.open(address, self._size)
        self.do(self._start_casting)

    def evaluate(self, script):
        return self.do(lambda: self.page.evaluate(script))

    def click(self):
        self.do(lambda: self.page.keyboard.press("PageDown"))

    def shown(self, ago_s=0):
        """The screenshot of that moment, or None before the first."""
        then = time.monotonic() - ago_s
        shots = list(self._shots)
        png = next((png for when, png in reversed(shots) if when <= then), shots[0][1])
        return png and _decoded(png)

    def close(self):
        self._jobs.put(None)
        self._thread.join(PATIENCE_S)

    def _start_casting(self):
        self._cast = self.page.context.new_cdp_session(self.page)
        self._cast.on("Page.screencastFrame", self._take)
        self._cast.send("Page.startScreencast", {"format": "png"})

    def _take(self, frame):
        if frame["data"] != self._shots[-1][1]:
            self._cast_at = time.monotonic()
            self._shots.append((self._cast_at, frame["data"]))
        self._cast.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    def _run(self):
        with sync_playwright() as driver, closing(launch(driver)) as self._browser:
            while True:
                try:
                    if (asked := self._jobs.get(timeout=0.02)) is None:
                        return
                except queue.Empty:
                    self._listen()
                    continue
                job, answer = asked
                try:
                    answer.set_result(job())
                except Exception as error:  # for the thread that asked
                    answer.set_exception(error)

    def _listen(self):
        """A busy Chromium drops frames, and may drop the last. Starting again makes it send that one."""
        if self._cast and time.monotonic() > self._cast_at + LULL_S:
            self._cast_at = math.inf
            self._cast.send("Page.stopScreencast")
            self._cast.send("Page.startScreencast", {"format": "png"})
        elif self._cast:
            self.page.wait_for_timeout(0)  # Playwright delivers events only while it is being called


@lru_cache(maxsize=2)
def _decoded(png):
    return cv2.imdecode(np.frombuffer(b64decode(png), np.uint8), cv2.IMREAD_COLOR)


class Loop:
    """A rig, the Chromium that shines on it `delay_s` late, and its camera as Motion JPEG at `stream`."""

    def __init__(self, rig, delay_s=0.15):
        self.rig, self.delay_s, self.frames = rig, delay_s, 0
        self.screen, self.frame = Screen(rig.projector.size), rig.film(None, time.monotonic())
        self._closed, self._filming, loop = False, threading.Lock(), self

        class Stream(BaseHTTPRequestHandler):
            def do_GET(self):
                with suppress(ConnectionError):
                    loop._send(self.wfile)

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Stream)
        self.stream = f"http://127.0.0.1:{self._server.server_port}/table.mjpeg"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def wait_frames(self, count):
        """Until the camera has taken so many more."""
        last = self.frames + count
        until(lambda: self.frames > last, PATIENCE_S)

    def close(self):
        self._closed = True
        self._server.shutdown()
        self._server.server_close()
        self.screen.close()

    def _send(self, out):
        out.write(b"HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=f\r\n\r\n")
        while not self._closed:
            with self._filming:
                self.frame = self.rig.film(self.screen.shown(self.delay_s), time.monotonic())
            jpeg = encode(self.frame)
            out.write(
                b"--f\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n" % (len(jpeg), jpeg)
            )
            self.frames += 1
            time.sleep(-time.monotonic() % (1 / FPS))


@contextmanager
def served(folder, detector, stream, seed=1):
    """A real room with seeded dice, whose game waits for its button. Gives it, and its address."""
    room = rooms.real_room(folder, detector, stream, Random(seed), marker_mm=MARKER_MM)
    room.settings.change(moves_on=False, played=True)
    with rooms.running(room), listen(0) as listener, serving(create_app(room), [listener]):
        yield room, f"http://127.0.0.1:{listener.getsockname()[1]}/"


class Laptop:
    """What the main page would ask of the server."""

    def __init__(self, address):
        self.address, self._opener = address, urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def ask(self, path, **body):
        sent = json.dumps(body).encode() if body else None
        request = urllib.request.Request(self.address + path, sent, {"Content-Type": "application/json"})
        with self._opener.open(request, timeout=PATIENCE_S) as answer:
            return json.load(answer)

    def change(self, path, **body):
        return self.ask(path, revision=self.ask("api/view")["revision"], **body)

    @property
    def light(self):
        return self.ask("api/pulse")["light"]["state"]

    @property
    def settled(self):
        camera = self.ask("api/pulse")["camera"]
        return camera["status"] == "settled" and not camera["surveying"]

    def set_up(self, rig):
        """Waits for the markers to calibrate the table and for its toys to be read. Declares its hills."""
        until(lambda: self.settled, PATIENCE_S)
        for hill in rig.hills:
            pixels = rig.outline(hill).tolist()
            self.change("api/terrain/raise", kind="hill", pixels=pixels, height_mm=hill.height)
        until(lambda: self.settled, PATIENCE_S)


def rings(rig, screenshot):
    """The middle of each whole ring that a screenshot throws on the ground."""
    count, labels = cv2.connectedComponents(np.uint8(screenshot.max(axis=2) > LIT))
    rows, columns = np.nonzero(labels)
    points, owners, found = rig.ground(np.column_stack([columns, rows])), labels[rows, columns], []
    for own in (points[owners == label] for label in range(1, count)):
        # The circle that fits best: x² + y² = 2ax + 2by + c.
        middle = np.linalg.lstsq(np.column_stack([2 * own, np.ones(len(own))]), (own**2).sum(axis=1))[0][:2]
        out = own - middle
        radii, sectors = np.hypot(*out.T), np.floor(np.arctan2(*out.T) / math.pi * 6) % 12
        if 8 < radii.mean() < 40 and radii.min() > radii.mean() / 2 and len(set(sectors)) == 12:
            found.append(middle)
    return found


def ring_errors(rig, screenshot):
    """Millimetres from each standing toy's base to the nearest ring."""
    found = [] if screenshot is None or not screenshot.any() else rings(rig, screenshot)
    bases = [toy.at for toy in rig.toys if not toy.fallen]
    return [min((math.dist(at, ring) for ring in found), default=math.inf) for at in bases]
