"""python -m tests.benchmarks.long_game [SEED]: how well a game session follows a long rendered game."""

import math
from argparse import ArgumentParser
from collections import Counter
from contextlib import closing
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np

from assistant.geometry import Footprint, Point, gap
from assistant.practice.moulds import BASE_RADIUS
from assistant.practice.table import footprint
from assistant.scenes.view import View
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.download import load_finder
from assistant.vision.detection.model import load_model
from tests.arms import any_arm
from tests.benchmarks.game_film import GameFilm
from tests.scenes import scattered

VIEW = View((1920, 1080), 1400, 20)
MARKERS = ((-590, -300, 6), (585, -295, -11), (540, 275, 17), (-545, 280, -4))
REACH = 460, 270
FIGURES, CHANGES = 60, 200
LAMP_AT, BUMP_AT = 0.35, 0.65  # of the way through
# A hand that pauses has to be known by its looks, and not by its motion.
LINGER_S = 0.3, 0.3, 1.0
DEATHS = "wrongly fallen", "wrongly gone", "gone while in the hand"


def next_change(random, toys):
    """One toy moved, up to five neighbours shoved together, one tipped, or one stood up."""
    while True:
        index, kind = random.randrange(len(toys)), random.random()
        toy, turn = toys[index], random.uniform(0, math.tau)
        if toy.fallen or kind < 0.15:
            changes = {index: replace(toy, fallen=not toy.fallen)}
        else:
            friends = [i for i, other in enumerate(toys) if other.colour == toy.colour and not other.fallen]
            group = sorted(friends, key=lambda i: math.dist(toys[i].at, toy.at))[
                : random.randint(2, 5) if kind < 0.35 else 1
            ]
            far = random.uniform(20, 150)
            step = far * math.cos(turn), far * math.sin(turn)
            changes = {
                i: replace(
                    toys[i], at=Point(*np.add(toys[i].at, step).tolist()), facing=45 * random.randrange(8)
                )
                for i in group
            }
        after = [changes.get(i, other) for i, other in enumerate(toys)]
        inside = all(abs(t.at.x) < REACH[0] and abs(t.at.y) < REACH[1] for t in changes.values())
        if inside and all(
            gap(footprint(t), footprint(o)) > 2 for t in changes.values() for o in after if o is not t
        ):
            return changes


def covered(film, ids):
    """For each two standing figures within 24 inches, whether the stated error covers the true gap."""
    listed = film.listed()
    standing = [(toy, listed[n]) for toy, n in zip(film.toys, ids, strict=True) if n and not toy.fallen]
    for (a, seen_a), (b, seen_b) in combinations(standing, 2):
        if (true := math.dist(a.at, b.at) - 2 * BASE_RADIUS) < 610:
            measured = gap(Footprint(seen_a.at, seen_a.radius), Footprint(seen_b.at, seen_b.radius))
            yield abs(measured - true), math.hypot(seen_a.error, seen_b.error)


class WatchedGame(GameFilm):
    """Sets the game against the truth after every frame, since a death that is taken back was still shown."""

    def __init__(self, *arguments):
        self.were, self.in_hand, self.faults, self._wrong = [], set(), Counter(), {}
        super().__init__(*arguments)

    def feed(self, frame):
        reported = super().feed(frame)
        wrong = dict(self._wrongs()) if self.state.started else {}
        for which in wrong.keys() - self._wrong:
            self.faults[wrong[which]] += 1
            print(f"at {self.time_s:.1f} s, {wrong[which]}: {which}, with {self.arm}", flush=True)
        self._wrong = wrong
        return reported

    def _wrongs(self):
        fallen = [self.place(toy) for toy in (*self.were, *self.toys) if toy.fallen]
        now = self.room.session.now
        for figure in now.state.figures.values():
            toy = now.situation.toys[figure.id]
            if toy.unseen or figure.down:
                yield figure.id, "gone while in the hand" if figure.id in self.in_hand else "wrongly gone"
            elif toy.lying and all(math.dist(toy.look.at, at) > BASE_RADIUS * 2 for at in fallen):
                yield figure.id, "wrongly fallen"
        yield from ((seen.at, "wrongly new") for new in now.queries.newcomers for seen in new.seen)


def edge_for(random, at):
    """Players mostly reach from the nearer long side."""
    if random.random() < 0.25:
        return "left" if at.x < 0 else "right"
    return "top" if (at.y < 0) == (random.random() < 0.8) else "bottom"


def play(film, seed, count):
    # The arms have their own dice, so that a seed's changes do not depend on how arms are drawn.
    random, players, counts, delays, errors = Random(seed), Random(-seed - 1), Counter(), [], []
    film.start()
    colours = {number: toy.colour for number, toy in zip(film.ids(), film.toys, strict=True) if number}
    print(f"{len(film.state.figures)} figures at the start, {len(colours)} of {FIGURES} right", flush=True)
    lamp_at, bump_at = round(count * LAMP_AT), round(count * BUMP_AT)
    for step in range(count):
        film.were = film.toys
        if step in (lamp_at, bump_at):
            reports = len(film.reports)
            film.bump() if step == bump_at else setattr(film, "lamp", True)
            film.rest(3)
            counts["reports caused by the lamp or the bump"] += len(film.reports) - reports
        before, changes, reports = film.ids(), next_change(random, film.toys), len(film.reports)
        film.arm = any_arm(players, edge_for(players, next(iter(changes.values())).at))
        film.in_hand = {before[index] for index in changes}
        film.handle(changes, players.choice(LINGER_S))
        left = film.time_s
        film.rest()
        film.in_hand = set()
        ids = film.ids()
        delays.append(max(0, film.reports[-1][0] - left) if len(film.reports) > reports else math.inf)
        for index in (index for index in changes if changes[index].at != film.were[index].at):
            counts["moves"] += 1
            counts["moves given to the very figure"] += ids[index] is not None and ids[index] == before[index]
            counts["moves given to it or a look-alike"] += colours.get(ids[index]) == changes[index].colour
        counts["tables with a figure out of place or pose"] += None in ids
        if astray := [toy for toy, n, was in zip(film.toys, ids, before, strict=True) if was and not n]:
            print(
                f"after change {step}, at {film.time_s:.1f} s, wrong: {astray}, with {film.arm}", flush=True
            )
        errors += covered(film, ids) if step % 10 == 9 or step == count - 1 else []
    report(film.faults, counts, delays, errors)


def report(faults, counts, delays, errors):
    print(f"false deaths: {sum(faults[name] for name in DEATHS)} (the aim is none)")
    for name in (*DEATHS, "wrongly new"):
        print(f"{name}: {faults[name]}")
    for name, count in counts.items():
        share = f", {count / counts['moves']:.1%}" if name.startswith("moves given") else ""
        print(f"{name}: {count}{share}")
    actual, stated = np.array(errors).T
    print(f"reported after the hand left: median {np.median(delays):.1f} s, longest {max(delays):.1f} s")
    print(f"19 gaps in 20 are within {np.percentile(actual, 95):.2f} mm")
    print(f"the stated error, typically {np.median(stated):.1f} mm, covers {np.mean(actual <= stated):.1%}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--changes", type=int, default=CHANGES)
    parser.add_argument("--no-backbone", action="store_true")
    asked = parser.parse_args()
    finder = None if asked.no_backbone else load_finder()
    print("with the backbone and four taps" if finder else "with no backbone")
    toys = scattered(FIGURES, asked.seed, 0, 50, REACH)
    with closing(WatchedGame(Detector(load_model()), VIEW, toys, MARKERS, finder)) as game:
        play(game, asked.seed, asked.changes)
