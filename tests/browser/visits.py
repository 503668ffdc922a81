"""Serving a table and opening its page, for the tests and for the manual's pictures."""

import logging
import threading
from random import Random

from werkzeug.serving import make_server

from assistant.cli import rooms
from assistant.geometry import Point
from assistant.practice.scene import Toy
from assistant.practice.table import BLUE, RED, Layout
from assistant.storage import write_json
from assistant.web import create_app
from assistant.web.guards import Lan
from tests.browser.fake_camera import QUIET
from tests.browser.player import Player
from tests.tools import chromium

PHONES_SEE = "laptop.test"


def launch(driver):
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    return driver.chromium.launch(
        executable_path=chromium(), args=[*QUIET, f"--host-resolver-rules=MAP {PHONES_SEE} 127.0.0.1"]
    )


def armies(gap_mm, files=10, moulds=("sword", "spear", "bow")):
    """Practice toys in two blocks, with a rank of each mould from the front."""
    return [
        Toy(mould, colour, Point(way * (gap_mm / 2 + 44 * rank), 38 * (file - (files - 1) / 2)), facing)
        for colour, way, facing in ((RED, -1, 20), (BLUE, 1, 160))
        for rank, mould in enumerate(moulds)
        for file in range(files)
    ]


class Visits:
    def __init__(self, stack, browser, detector, folder):
        self.stack, self.browser, self.detector, self.folder = stack, browser, detector, folder
        self.errors = []

    def __call__(self, camera=None, size=(1366, 768), seed=1, toys=None, script=None, **settings):
        """Serves the practice table, or a real one through `camera`, with seeded dice, and opens the page.

        Unless it is given `moves_on`, the game waits for its button. `script` runs in each page first.
        """
        stack = self.stack
        if toys:
            write_json(self.folder / "practice" / "toys.json", Layout(version=1, toys=toys))
        if camera:
            room = rooms.real_room(self.folder, self.detector, camera, Random(seed))
        else:
            room = rooms.practice_room(self.folder, self.detector, Random(seed))
        room.settings.change(**{"moves_on": False} | settings)
        stack.enter_context(rooms.running(room))
        lan = Lan(("http://192.168.1.9:8077/",))
        server = make_server("127.0.0.1", 0, create_app(room, lan), threaded=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        stack.callback(server.server_close)
        stack.callback(server.shutdown)

        def join(path="", size=(390, 800), role=None):
            """A phone is told apart from the laptop by the name that it asks for."""
            address = f"http://{PHONES_SEE if role else '127.0.0.1'}:{server.port}/{path}"
            page = stack.enter_context(self.browser.new_page(viewport={"width": size[0], "height": size[1]}))
            page.on("pageerror", lambda error: self.errors.append(str(error)))
            page.on("console", lambda line: self.errors.append(line.text) if line.type == "warning" else None)
            page.on("request", lambda asked: f":{server.port}/" in asked.url or self.errors.append(asked.url))
            if script:
                page.add_init_script(script)
            page.goto(lan.link(address, role) if role else address)
            return Player(page)

        player = join(size=size)
        player.join, player.room = join, room
        return player
