"""python -m tests.benchmarks.light: what the projector costs, and whether it keeps up with the page.

The same game of Ed's, with the same dice and at the same pace, is played without `/light` and then with it.
The main page is open in both. The server has a process of its own, apart from the rig and Chromium.
"""

import math
import multiprocessing
import tempfile
import threading
import time
from argparse import ArgumentParser
from collections import defaultdict
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import NamedTuple

from assistant.game.commands import NewGame
from assistant.geometry import Point
from assistant.language import english
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import Toy
from assistant.presentation.toys import to_tip
from assistant.rules.ed.turn import Step
from assistant.table import Status
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import load_model
from tests.browser.by_light import Hand
from tests.browser.closed_loop import PATIENCE_S, Laptop, Loop, served
from tests.projection import Rig
from tests.tools import until

STEP_S, WARM_UP_S = 4, 5
STRIDE_MM, MOVES_A_TURN = 45, 3
# Notes when each kind of mark comes: the prompt's words change, or there are more of the others.
WATCH = """(selectors) => {
    window.arrivals = [];
    const last = {};
    const look = () => Object.entries(selectors).forEach(([kind, selector]) => {
        const found = document.querySelectorAll(selector);
        const now = kind === "prompt" ? found[0]?.textContent : found.length;
        const came = kind === "prompt" ? now && now !== last[kind] : now > last[kind];
        if (came) arrivals.push([kind, Date.now() / 1000]);
        last[kind] = now;
    });
    look();
    const anything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(look).observe(document, anything);
}"""
IN_PAGE = {"prompt": "#prompt h2", "trail": ".mark.trail", "burst": ".figure.down"}
IN_LIGHT = {kind: f"[data-kind={kind}]" for kind in IN_PAGE}


class Report(NamedTuple):
    cpu_s: float
    commits: list  # the kind of mark that each brought, and when
    settlings: list  # whenever the table came to rest
    to_tip: list  # places
    moving: list  # the places of the toys that may move
    over: bool


def serve(stream, pipe):
    """In the server's process. Sends its address, and then a report whenever it is asked."""
    commits, settlings, published, watching_s = [], [], [], 0

    def watch_status():
        nonlocal watching_s
        was = None
        while not time.sleep(0.02):
            if (now := room.live.status) is Status.SETTLED and was is not now:
                settlings.append(time.time())
            was, watching_s = now, time.thread_time()

    def marks(now):
        figures = now.state.figures.values()
        prompt = english(now.game.guide(now.situation).prompt().headline) if now.state.in_play else ""
        return {
            "prompt": prompt,
            "trail": sum(bool(f.origin) for f in figures),
            "burst": sum(f.down for f in figures),
        }

    def note(commit):
        if commit.after.position is not commit.before.position:
            published.append((time.time(), commit))

    with (
        tempfile.TemporaryDirectory() as folder,
        served(Path(folder), Detector(load_model()), stream) as made,
    ):
        room, address = made
        room.session.submit(NewGame("ed"))
        room.session.subscribe(note)
        threading.Thread(target=watch_status, daemon=True).start()
        pipe.send(address)
        while pipe.recv():
            while published:
                when, commit = published.pop(0)
                old, new = marks(commit.before), marks(commit.after)
                commits += [(k, when) for k in new if new[k] != old[k] and (k == "prompt" or new[k] > old[k])]
            # This thread and the watcher are the benchmark's own.
            now, cpu_s = room.session.now, time.process_time() - time.thread_time() - watching_s
            figures, play = now.state.figures, now.state.play
            movers = now.state.in_play and play.step is Step.MOVE and not play.trips
            tipping = [figures[n].at for n in to_tip(now.game.guide(now.situation))]
            moving = [f.at for f in figures.values() if movers and f.active and f.side in play.acting]
            pipe.send(Report(cpu_s, commits, settlings, tipping, moving, bool(now.state.ending)))


@contextmanager
def server(stream):
    """Gives its address, and a way to ask for its report."""
    spawning = multiprocessing.get_context("spawn")
    ours, theirs = spawning.Pipe()
    (process := spawning.Process(target=serve, args=(stream, theirs), daemon=True)).start()
    theirs.close()
    try:
        yield ours.recv(), lambda: ours.send(True) or ours.recv()
    finally:
        ours.send(False)
        process.join(PATIENCE_S)


def armies():
    return [
        Toy(mould, colour, Point(way * x, 62 * (file - 2)), facing)
        for colour, way, facing in ((RED, -1, 20), (BLUE, 1, 160))
        for mould, x in (("sword", 120), ("spear", 240))
        for file in range(5)
    ]


class Script:
    """Each step tips a casualty, advances a toy or presses the big button."""

    def __init__(self, loop, laptop, page):
        self.rig, self.hand, self.laptop, self.screen, self.page = (
            loop.rig,
            Hand(loop),
            laptop,
            loop.screen,
            page,
        )
        self.steps, self._moved = [], set()  # each step's name, and when it was done

    def step(self, report):
        movers = [
            n for n in sorted(map(self._index, report.moving)) if self._ahead(n) and n not in self._moved
        ]
        if report.to_tip:
            self.hand.tip(min(map(self._index, report.to_tip)))
            self.steps.append(("tip", time.time()))
        elif movers and len(self._moved) < MOVES_A_TURN:
            self._moved.add(movers[0])
            self.hand.put(movers[0], self._ahead(movers[0]))
            self.steps.append(("move", time.time()))
        elif sum("press" in name for name, _ in self.steps) % 2:
            self._moved.clear()
            self.steps.append(("press in the page", time.time()))
            self.screen.do(lambda: self.page.keyboard.press("PageDown"))
        else:
            self._moved.clear()
            self.steps.append(("press elsewhere", time.time()))
            offer = next(offer for offer in self.laptop.ask("api/view")["offers"] if offer["primary"])
            self.laptop.change("api/act", action=offer["action"])

    def _index(self, at):
        return min(
            range(len(self.rig.toys)), key=lambda n: math.dist(self.rig.place(self.rig.toys[n].at), at)
        )

    def _ahead(self, index):
        toy = self.rig.toys[index]
        for mm in (2 * STRIDE_MM + 10, STRIDE_MM):
            at = Point(toy.at.x + (mm if toy.colour == RED else -mm), toy.at.y)
            if at.x * toy.at.x > 0 and self.hand.room(index, replace(toy, at=at)) > 10:
                return at
        return None


def played(steps, projector):
    """The share of a core, the script's steps, the server's report, and when marks reached each page."""
    with closing(Loop(Rig(armies()))) as loop, server(loop.stream) as (address, report):
        (laptop := Laptop(address)).set_up(loop.rig)
        screen, pages = loop.screen, {"page": (loop.screen.open(address), IN_PAGE)}
        if projector:
            screen.project(address + "light")
            until(lambda: laptop.light == "aligned", PATIENCE_S)
            pages["light"] = screen.page, IN_LIGHT
        time.sleep(WARM_UP_S)
        for page, selectors in pages.values():
            screen.do(lambda page=page, selectors=selectors: page.evaluate(WATCH, selectors))
        script, began, first = Script(loop, laptop, pages["page"][0]), time.monotonic(), report()
        while len(script.steps) < steps and not (now := report()).over:
            script.step(now)
            time.sleep(max(0, began + len(script.steps) * STEP_S - time.monotonic()))
        last = report()
        share = (last.cpu_s - first.cpu_s) / (time.monotonic() - began)
        arrivals = {
            name: screen.do(lambda p=page: p.evaluate("arrivals")) for name, (page, _) in pages.items()
        }
        return share, script.steps, last, arrivals


def settling(steps, report):
    """Seconds from the hand's leaving until the table came to rest for good; and presses that stirred it."""
    waits, stirred = [], 0
    for name, when in steps:
        rests = [rest - when for rest in report.settlings if 0 < rest - when < STEP_S - 1.2]
        if "press" in name:
            stirred += bool(rests)
        else:
            waits.append(max(rests, default=math.inf))
    return waits, stirred


def lateness(steps, report, arrivals):
    """By the mark and its cause, the seconds from each commit until the page had it, and the light."""
    found = defaultdict(list)
    for kind, when in report.commits:
        if cause := next((name for name, at in reversed(steps) if at <= when), None):
            # A subscriber may hear of a commit just after a page that was quick to ask.
            waits = (
                min(
                    (at - when for k, at in arrivals[name] if k == kind and -0.02 < at - when < STEP_S - 0.5),
                    default=math.inf,
                )
                for name in ("page", "light")
            )
            found[kind, cause].append(tuple(waits))
    return found


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=40, help=f"of {STEP_S} seconds each")
    most, shares, scripts = parser.parse_args().steps, [], []
    for projector in (False, True):
        share, steps, report, arrivals = played(most, projector)
        waits, stirred = settling(steps, report)
        shares.append(share)
        scripts.append([name for name, _ in steps])
        print(
            f"{'With' if projector else 'Without'} the projector: {share:.1%} of a core. Settled "
            f"{median(waits):.2f} s after the hand left (median of {len(waits)}; worst {max(waits):.2f} s). "
            f"{stirred} of {len(steps) - len(waits)} presses unsettled the table",
            flush=True,
        )
    assert scripts[0] == scripts[1], f"the two games differed: {scripts}"
    print(f"The projector costs {shares[1] / shares[0]:.2f} times the CPU (the aim is at most 1.3)")
    for (kind, cause), pairs in sorted(lateness(steps, report, arrivals).items()):
        page, light = (median(waits) * 1000 for waits in zip(*pairs, strict=True))
        later = sum(light_s > page_s for page_s, light_s in pairs)
        print(
            f"A {kind} after a {cause}: page {page:.0f} ms, light {light:.0f} ms; "
            f"later in {later} of {len(pairs)}"
        )
