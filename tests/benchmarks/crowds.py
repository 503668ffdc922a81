"""How the cost of a redraw, a tap and a roll grows from 40 figures to 400.

    python -m tests.benchmarks.crowds [--against DIR] [--repeats N] [--only TEXT]

It goes through the routes alone, so the same file can measure a checkout of an earlier commit.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import assistant
from assistant.cli import rooms
from assistant.web import create_app

FEW, MANY = 40, 400
PITCH = 26  # millimetres between bases, which are 22 across
# A measurement that has taken so long makes do with the repeats that it has had.
PATIENCE_S = 10
MONKEY_KINDS = (
    "two-footed armed missile",
    "two-footed armed",
    "two-footed armed magical",
    "two-footed armed mounted",
    "two-footed medical",
    "four-footed winged armed",
    "two-footed armed armoured",
)


class Page:
    """Does what the page does, for side 0."""

    def __init__(self, client):
        self.client, self.own, self.places, self.revision = client, [], {}, 0

    def view(self, **query):
        answer = self.client.get("/api/view", query_string=query)
        assert answer.status_code == 200, answer.text
        return answer

    def start_over(self, game):
        assert self.client.post("/api/games/new", json={"name": game}).status_code == 200
        self.revision = self.view().json["revision"]

    def post(self, route, **body):
        """Counts the revisions, since asking for them would cost a redraw."""
        answer = self.client.post(f"/api/{route}", json={"revision": self.revision, **body})
        assert answer.status_code == 200, (route, answer.text)
        self.revision += 1

    def do(self, what, forced=False, **fields):
        self.post("act", action={"do": what, **fields}, forced=forced)

    def big_button(self):
        return next(offer["action"] for offer in self.view().json["offers"] if offer["primary"])

    def muster(self, places, kinds=("",), forced=False):
        """Two armies that mirror each other in y = 0."""
        placed = []
        for side, facing in enumerate((-1, 1)):
            for index, kind in enumerate(kinds):
                at = [(x, facing * y) for x, y in places[index :: len(kinds)]]
                self.do("add", forced, side=side, at=at, tags=kind.split() or None)
                placed += at
        self.own = list(range(1, len(places) + 1))
        self.places = dict(enumerate(placed, 1))

    def lay_table(self, places):
        right, far = (max(lengths) + 150 for lengths in zip(*places, strict=True))
        self.do("set_area", corners=box(-150, -far, right, far))


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def ranks(count, depth, front, pitch=PITCH):
    """One army's places, file by file, with its first rank `front` from the middle of the table."""
    return [(n // depth * pitch, front + n % depth * pitch) for n in range(count)]


def ed(page, places, kinds, step):
    page.start_over("ed")
    page.lay_table(places)
    page.muster(places, kinds)
    page.do("start")
    page.do("initiative", first=0)
    page.do("end_move")
    page.do("end_move")
    assert page.big_button()["attacks"][0]["kind"] == step


def ed_arrows(page, count):
    """Half are archers, and all of those are in range."""
    ed(page, ranks(count, 5, front=110), ("bow", ""), "arrow")


def ed_melee(page, count):
    """Two lines that touch."""
    ed(page, ranks(count, 1, front=11), ("spear", "", ""), "melee")


def monkey(page, count):
    """Every kind of toy, placed, with the front ranks touching and all within reach."""
    places = ranks(count, 4, front=12)
    page.start_over("monkey")
    page.lay_table(places)
    page.do("start")
    page.muster(places, MONKEY_KINDS, forced=True)
    page.do("roll_round")
    if page.view().json["prompt"]["side"] != 0:
        page.do("end_turn")


def yazan(page, places, units):
    """Side 0 has a hill under its left, and side 1 a fort on the right."""
    page.start_over("yazan")
    page.lay_table(places)
    page.do("set_options", options={"units": units})
    right, far = (max(lengths) + 20 for lengths in zip(*places, strict=True))
    page.do("add_terrain", terrain={"kind": "hill", "outline": box(-20, -far, right * 0.6, -10)})
    page.do("add_terrain", terrain={"kind": "fort", "outline": box(right * 0.4, 10, right, far)})
    page.muster(places)
    page.do("start")
    page.do("begin", first=0)


def yazan_fives(page, count):
    """Rows of five, two deep, and too far apart to join."""
    corners = [(unit // 2 * 7 * PITCH, 35 + unit % 2 * 55) for unit in range(count // 5)]
    yazan(page, [(x + n * PITCH, y) for x, y in corners for n in range(5)], "groups")


def yazan_big_units(page, count):
    yazan(page, ranks(count, 4, front=35), "groups")


def yazan_singles(page, count):
    yazan(page, ranks(count, 4, front=35), "single")


def measure(page, count):
    """Every figure has a trail."""
    places = ranks(count, 5, front=150, pitch=40)
    page.start_over("measure")
    page.lay_table(places)
    page.muster(places)
    page.do("start")
    page.places = {figure: (x + 10, y * 0.7) for figure, (x, y) in page.places.items()}
    for figure, place in page.places.items():
        page.do("move", figure=figure, to=place)


BATTLES = {
    "ed, arrows": ed_arrows,
    "ed, melee": ed_melee,
    "monkey": monkey,
    "yazan, fives": yazan_fives,
    "yazan, big units": yazan_big_units,
    "yazan, singles": yazan_singles,
    "measure": measure,
}


@contextmanager
def fresh_page():
    with tempfile.TemporaryDirectory() as folder:
        room = rooms.real_room(Path(folder), None, "none", Random(0))
        with closing(room.session):
            yield Page(create_app(room).test_client())


def milliseconds(work):
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def medians(trial, repeats):
    deadline, trials = time.monotonic() + PATIENCE_S, [trial()]
    while len(trials) < repeats and time.monotonic() < deadline:
        trials.append(trial())
    return {name: median(costs[name] for costs in trials) for name in trials[0]}


def costs_of(battle, figures, repeats):
    with fresh_page() as page:
        battle(page, figures // 2)
        button = page.big_button()
        assert battle is measure or button["attacks"]
        untapped = iter(Random(0).sample(page.own, len(page.own)))

        def look():
            # A nudge makes a table that has never been drawn, which undo and redo would not.
            figure = next(untapped)
            x, y = page.places[figure]
            page.do("correct", figures=[figure], at=(x + 0.5, y))
            redraw = milliseconds(page.view)
            return {"redraw": redraw, "tap": milliseconds(partial(page.view, chosen=figure))}

        def roll():
            cost = milliseconds(lambda: (page.post("act", action=button), page.view()))
            page.post("undo")
            page.view()  # a roll is always made from a view
            return {"roll": cost}

        looks = medians(look, min(repeats, len(page.own)))
        return looks if battle is measure else looks | medians(roll, repeats)


def costs_in(checkout, names, repeats):
    """This file, run as a script so that only `assistant` comes from the checkout."""
    done = subprocess.run(
        [sys.executable, __file__, "--baseline", "--repeats", str(repeats), "--only", *names],
        env=os.environ | {"PYTHONPATH": str(checkout)},
        stdout=subprocess.PIPE,
        check=True,
    )
    source, costs = json.loads(done.stdout)
    if Path(source).resolve().parents[1] != checkout:
        sys.exit(f"{checkout}: was not measured; assistant came from {source}")
    return costs


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", type=Path, metavar="DIR", help="a checkout of an earlier commit")
    parser.add_argument("--repeats", type=int, default=9)
    parser.add_argument("--only", nargs="+", default=[""], metavar="TEXT", help="how battles' names begin")
    parser.add_argument("--baseline", action="store_true", help=argparse.SUPPRESS)
    asked = parser.parse_args()
    names = [name for name in BATTLES if name.startswith(tuple(asked.only))]
    if not names:
        parser.error(f"the battles are: {'; '.join(BATTLES)}")
    if asked.against and not (asked.against / "assistant").is_dir():
        parser.error(f"{asked.against} is not a checkout")
    if asked.baseline:
        costs = {name: costs_of(BATTLES[name], FEW, asked.repeats) for name in names}
        print(json.dumps([assistant.__file__, costs]))
        return
    old = asked.against and costs_in(asked.against.resolve(), names, asked.repeats)
    headings = [f"{FEW} (ms)", f"{MANY} (ms)", f"{MANY}/{FEW}"]
    headings += [f"old {FEW} (ms)", f"{FEW}/old", f"{MANY}/old"] if old else []
    print(" " * 24 + "".join(f"{heading:>13}" for heading in headings))
    for name in names:
        few, many = (costs_of(BATTLES[name], figures, asked.repeats) for figures in (FEW, MANY))
        for cost in few:
            row = [few[cost], many[cost], many[cost] / few[cost]]
            if old:
                before = old[name][cost]
                row += [before, few[cost] / before, many[cost] / before]
            print(f"{name:18}{cost:6}" + "".join(f"{number:13.2f}" for number in row), flush=True)


if __name__ == "__main__":
    main()
