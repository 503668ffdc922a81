"""Serving a table and opening its page, for the tests and for the manual's pictures."""

from random import Random

from assistant.cli import rooms
from assistant.cli.certificate import keep_certificate
from assistant.cli.network import listen
from assistant.cli.servers import serving
from assistant.geometry import Point
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import Toy
from assistant.practice.table import Layout
from assistant.storage import write_json
from assistant.web import create_app
from assistant.web.guards import Lan, Origins
from tests.browser.fake_camera import QUIET
from tests.browser.player import Player
from tests.network import LAPTOP
from tests.tools import chromium, until

PHONES_SEE = "laptop.test"
LAPTOP_BY_NAME = "lan.test"  # a browser would trust its number, a loopback's, as it does HTTPS
NAMES = f"--host-resolver-rules=MAP {PHONES_SEE} 127.0.0.1, MAP {LAPTOP_BY_NAME} {LAPTOP}"


def launch(driver):
    """The headless shell is the same engine with no window round it, and is quicker."""
    program = chromium("chromium-headless-shell")
    return driver.chromium.launch(executable_path=program, args=[*QUIET, NAMES, "--disable-gpu"])


def armies(gap_mm, files=10, moulds=("sword", "spear", "bow")):
    """Practice toys in two blocks, with a rank of each mould from the front."""
    return [
        Toy(mould, colour, Point(way * (gap_mm / 2 + 44 * rank), 38 * (file - (files - 1) / 2)), facing)
        for colour, way, facing in ((RED, -1, 20), (BLUE, 1, 160))
        for rank, mould in enumerate(moulds)
        for file in range(files)
    ]


def wait_until_set_out(live):
    """Practice toys, terrain and parts reach the game one after another, and each redraws the page."""
    until(lambda: live.tracker and live.tracker.snapshot and not live.surveying, 90)
    live.catch_up()


class Visits:
    def __init__(self, stack, browser, detector, folder):
        self.stack, self.browser, self.detector, self.folder = stack, browser, detector, folder
        self.errors = []

    def __call__(self, camera=None, size=(1366, 768), seed=1, toys=None, script=None, **settings):
        """Serves the practice table, or a real one through `camera`, with seeded dice, and opens the page.

        Unless it is given `moves_on`, the game waits for its button. Unless `played` is false, set-up skips
        to its last step. `script` runs in each page first.
        """
        stack = self.stack
        if toys:
            write_json(self.folder / "practice" / "toys.json", Layout(version=1, toys=toys))
        if camera:
            room = rooms.real_room(self.folder, self.detector, camera, Random(seed))
        else:
            room = rooms.practice_room(self.folder, self.detector, Random(seed))
        room.settings.change(**{"moves_on": False, "played": True} | settings)
        stack.enter_context(rooms.running(room))
        plain, secure = stack.enter_context(listen(0)), stack.enter_context(listen(0))
        port, secure_port = plain.getsockname()[1], secure.getsockname()[1]
        lan = Lan((origins := Origins(f"http://{PHONES_SEE}:{port}", f"https://{PHONES_SEE}:{secure_port}"),))
        app = create_app(room, lan)
        keep_certificate(certificate := self.folder / "https" / "certificate.pem", ["127.0.0.1"])
        stack.enter_context(serving(app, [plain]))
        stack.enter_context(serving(app, [secure], certificate))

        def join(path="", size=(390, 800), role=None, locale="en-US"):
            """A phone is told apart from the laptop by the name that it asks for."""
            origin = {None: f"http://127.0.0.1:{port}", "viewer": origins.plain, "player": origins.secure}[
                role
            ]
            viewport = {"width": size[0], "height": size[1]}
            context = self.browser.new_context(
                viewport=viewport, ignore_https_errors=role == "player", locale=locale
            )
            page = stack.enter_context(context).new_page()
            page.on("pageerror", lambda error: self.errors.append(str(error)))
            page.on("console", lambda line: self.errors.append(line.text) if line.type == "warning" else None)
            page.on("request", lambda asked: f"{origin}/" in asked.url or self.errors.append(asked.url))
            if script:
                page.add_init_script(script)
            page.goto(f"{origin}/{path}" + (f"?token={lan.tokens[role]}" if role else ""))
            return Player(page)

        if room.practice:
            wait_until_set_out(room.live)
        player = join(size=size)
        player.join, player.room = join, room
        return player
