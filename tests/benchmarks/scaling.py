"""How much more it costs to have ten times the figures, the terrain, or the points of an outline.

    python -m tests.benchmarks.scaling [--repeats N] [--games GAME...] [--of WHAT...] [--all-at-once]

It goes through the page's routes, and counts processor time. Its status is 1 if a ratio is over the aim.
"""

import argparse
import gc
import math
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import median

from assistant.cli import rooms
from assistant.game.opponent import tactics_for
from assistant.web import create_app

AIM = 15
GAMES = ("ed", "monkey", "yazan", "giants", "squads", "warbands", "measure")
WIDTH, DEPTH = 1830, 1220  # six feet by four
SMALL = {"figures": 40, "packed": 0, "loose": 0, "scrum": 0, "terrain": 6, "points": 0, "scribble": 0}
TENFOLD = {
    **dict.fromkeys(("figures", "packed", "loose", "scrum"), (40, 400)),
    "terrain": (6, 60),
    **dict.fromkeys(("points", "scribble"), (200, 2000)),
}
TROOPS = {
    "ed": ("bow", "", "spear", "bow"),
    "monkey": ("two-footed armed missile", "two-footed armed", "two-footed armed magical", "four-footed"),
    "yazan": ("infantry", "infantry", "gun", "cavalry"),
    "giants": ("archer", "warrior", "spearman", "giant"),
    "squads": ("rifleman", "scout", "rifleman", "gunner"),
    "warbands": ("archer", "spearman", "archer", "rider"),
    "measure": ("",),
}
EXAMPLES = "giants", "squads", "warbands"
OPENING = {"ed": "initiative"} | dict.fromkeys(("yazan", *EXAMPLES), "begin")


def scribble(points):
    """Round and round, so that its crossings grow with the square of its points."""
    return [
        (
            900 + 60 * math.cos(0.3 * n) + 70 * math.sin(0.011 * n),
            610 + 60 * math.sin(0.3 * n) + 50 * math.cos(0.017 * n),
        )
        for n in range(points)
    ]


def shaky(points):
    """A wall with a dozen bays, between the armies, drawn by a hand that shakes by 3 mm."""
    random, along = Random(0), [600 + 1200 * n / points for n in range(points // 2)]
    edge = [(x, 25 + 10 * math.sin(x / 8) + random.uniform(-3, 3)) for x in along]
    return [(x, 610 - y) for x, y in edge] + [(x, 610 + y) for x, y in edge[::-1]]


def pieces(count):
    """Each in a cell of its own, on a grid over the whole table."""
    cells = Random(0).sample([(x, y) for x in range(12) for y in range(7)], 60)[:count]
    corners = ((0, 0), (50, -10), (75, 20), (60, 55), (10, 50))
    return [[(40 + 150 * x + dx, 70 + 170 * y + dy) for dx, dy in corners] for x, y in cells]


def files(count):
    """One army's places, in rows of five from the middle of its front outwards and backwards."""
    blocks = sorted(((x, y) for x in range(-4, 5) for y in range(6)), key=lambda at: abs(at[0]) + 2 * at[1])
    return [[(855 + 190 * x + 30 * n, 60 + 85 * y) for n in range(5)] for x, y in blocks[: count // 5]]


def packed(count):
    """One body, five deep, with 4 mm between bases."""
    return [[(915 + 26 * (n // 5 - count // 10), 60 + 26 * (n % 5)) for n in range(count)]] if count else []


def scrum(count):
    """Five ranks that alternate with the enemy's, so that every figure touches one."""
    ranks = [(13 + 26 * rank) * (-1) ** rank for rank in range(5)]
    return [[(915 + 26 * (n - count // 10), y) for n in range(count // 5)] for y in ranks if count]


def loose(count):
    """Too far apart to make units."""
    places = sorted(product(range(-11, 12), range(9)), key=lambda at: abs(at[0]) + 2 * at[1])[:count]
    return [
        [(915 + 76 * x + 38 * (y % 2), 40 + 68 * y) for x, y in places[kind::4]]
        for kind in range(4 * bool(count))
    ]


class Table:
    """Does what the page does, for the first side."""

    def __init__(self, room, game):
        self.room, self.client, self.game = room, create_app(room).test_client(), game
        name = f"example:{game}" if game in EXAMPLES else game
        assert self.client.post("/api/games/new", json={"name": name}).status_code == 200

    @property
    def now(self):
        return self.room.session.now

    def view(self, **query):
        answer = self.client.get("/api/view", query_string=query)
        assert answer.status_code == 200, answer.text
        return answer

    def post(self, route, **body):
        answer = self.client.post(f"/api/{route}", json={"revision": self.now.revision, **body})
        assert answer.status_code == 200, (route, answer.text)

    def do(self, what, forced=False, **fields):
        self.post("act", action={"do": what, **fields}, forced=forced)

    def lay_out(self, rows, terrain):
        self.do("set_area", corners=[(0, 0), (WIDTH, 0), (WIDTH, DEPTH), (0, DEPTH)])
        kinds = [kind for kind in self.now.game.rules.terrain if kind != "objective"]
        for number, outline in enumerate(terrain):
            self.do("add_terrain", terrain={"kind": kinds[number % len(kinds)], "outline": outline})
        if self.game == "monkey":  # whose toys would otherwise wait in reserve
            self.do("start")
        for side, facing in enumerate((-1, 1)):
            for number, row in enumerate(rows):
                tags = TROOPS[self.game][number % len(TROOPS[self.game])].split() or None
                self.do("add", True, side=side, at=[(x, 610 + facing * y) for x, y in row], tags=tags)

    def begin(self):
        if self.game == "monkey":
            while self.now.state.play.side != 0 or self.now.state.play.left < 2:
                self.do("roll_round" if self.now.state.play.side is None else "end_turn")
            return
        self.do("start")
        if self.game in OPENING:
            self.do(OPENING[self.game], first=0)

    def on_to_the_attacks(self):
        for _ in range(2 * (self.game in ("ed", "giants"))):
            self.do("end_move" if self.game == "ed" else "end_step")

    def roll(self):
        """The big button, or else the first attack that a tapped figure offers."""
        figures = iter(self.now.state.army(0))
        offers = self.view().json["offers"]
        while not (rolls := [offer["action"] for offer in offers if offer["action"].get("attacks")]):
            offers = self.view(chosen=next(figures).id).json["chosen"]["offers"]
        return rolls[0]


def costs_of(game, sizes, repeats):
    """In milliseconds, each the median of some tries on tables that differ by a nudge."""
    costs = defaultdict(list)

    def timed(name, *steps):
        gc.collect()
        began = time.process_time()
        for step in steps:
            step()
        costs[name].append((time.process_time() - began) * 1000)

    def think():
        tactics_for(table.now.game.rules, "hard", Random(0)).choose(table.now.state, 0, False)

    def nudge(by):
        figure = table.now.state.figures[1]
        table.do("correct", figures=[1], at=(figure.at.x + by, figure.at.y))

    with tempfile.TemporaryDirectory() as folder:
        room = rooms.real_room(Path(folder), None, "none", Random(0))
        with closing(room.session):
            table = Table(room, game)
            outline = shaky(sizes["points"]) or scribble(sizes["scribble"])
            formed = (form(sizes[form.__name__] // 2) for form in (packed, loose, scrum))
            rows = next(filter(None, formed), None) or files(sizes["figures"] // 2)
            table.lay_out(rows, pieces(min(60 - bool(outline), sizes["terrain"])))
            for n in range(repeats if outline else 0):
                piece = {
                    "kind": "fort" if game == "giants" else "obstacle",
                    "outline": [(x + n, y) for x, y in outline],
                }
                last = len(table.now.state.terrain) - 1 if n else None
                timed("outline", partial(table.do, "add_terrain", terrain=piece, replaces=last), table.view)
            table.begin()
            for n in range(repeats):
                nudge(0.1)
                if game != "measure":
                    timed("hard moves", think)
                table.view()
                x, y = table.now.state.figures[n % 5 + 1].at
                timed("tap", partial(table.view, chosen=n % 5 + 1))
                timed(
                    "move", partial(table.do, "move", True, figure=n % 5 + 1, to=(x + 60, y - 30)), table.view
                )
                table.post("undo")
            table.on_to_the_attacks()
            for _ in range(repeats * (game != "measure")):
                nudge(0.1)
                if game in ("ed", "giants"):
                    timed("hard attacks", think)
                roll = table.roll()
                timed("roll", partial(table.post, "act", action=roll), table.view)
                table.post("undo")
    return {name: median(each) for name, each in costs.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--of", nargs="+", choices=TENFOLD, default=list(TENFOLD))
    parser.add_argument("--all-at-once", action="store_true", help="time the largest table instead")
    asked, worst = parser.parse_args(), 0
    for game in asked.games:
        if asked.all_at_once:
            costs = costs_of(game, SMALL | {"figures": 400, "terrain": 60, "points": 2000}, asked.repeats)
            print(f"{game:8}", ", ".join(f"{name} {ms:.0f} ms" for name, ms in costs.items()), flush=True)
        for what in () if asked.all_at_once else asked.of:
            few, many = (costs_of(game, SMALL | {what: size}, asked.repeats) for size in TENFOLD[what])
            worst = max(worst, *(many[name] / few[name] for name in few))
            cells = (f"{name} {many[name] / few[name]:.1f} ({many[name]:.0f} ms)" for name in few)
            print(f"{game:8}{what:9}", ", ".join(cells), flush=True)
    if not asked.all_at_once:
        print(f"The worst is {worst:.1f} times{', MISSED' * (worst > AIM)}.")
    return worst > AIM


if __name__ == "__main__":
    sys.exit(main())
