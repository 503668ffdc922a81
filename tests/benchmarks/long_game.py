"""python -m tests.benchmarks.long_game [SEED]: how well a long rendered game is followed."""

import math
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np

from assistant.geometry import Footprint, Point, gap
from assistant.practice.moulds import BASE_RADIUS
from assistant.practice.table import footprint
from assistant.scenes.view import View
from assistant.table import Pose
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import load_model
from tests.filming import Film
from tests.scenes import scattered

VIEW = View((1920, 1080), 1400, 20)
MARKERS = ((-590, -300, 6), (585, -295, -11), (540, 275, 17), (-545, 280, -4))
REACH = 460, 270
FIGURES, CHANGES, LAMP_AT, BUMP_AT = 60, 200, 70, 130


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


def play(seed):
    random, counts, delays, errors = Random(seed), Counter(), [], []
    film = Film(Detector(load_model()), VIEW, scattered(FIGURES, seed, 0, 50, REACH), MARKERS)
    colours = {number: toy.colour for number, toy in zip(film.ids(), film.toys, strict=True)}
    for step in range(CHANGES):
        if step in (LAMP_AT, BUMP_AT):
            reports = len(film.reports)
            film.bump() if step == BUMP_AT else setattr(film, "lamp", True)
            film.rest(3)
            counts["reports caused by the lamp or the bump"] += len(film.reports) - reports
        before, were, changes = film.ids(), film.toys, next_change(random, film.toys)
        reports = len(film.reports)
        film.handle(changes)
        left = film.time_s
        film.rest()
        ids = film.ids()
        delays.append(film.reports[-1][0] - left if len(film.reports) > reports else math.inf)
        for index in (index for index in changes if changes[index].at != were[index].at):
            counts["moves"] += 1
            counts["moves given to the very figure"] += ids[index] is not None and ids[index] == before[index]
            counts["moves given to it or a look-alike"] += colours.get(ids[index]) == changes[index].colour
        most_fallen = max(sum(toy.fallen for toy in toys) for toys in (were, film.toys))
        for _, listed in film.reports[reports:]:
            counts["wrongly gone"] += max(0, FIGURES - len(listed))
            counts["wrongly new"] += max(0, len(listed) - FIGURES)
            counts["wrongly fallen"] += max(
                0, sum(s.pose is Pose.FALLEN for s in listed.values()) - most_fallen
            )
        counts["tables with a figure out of place or pose"] += None in ids
        if None in ids:
            print(
                "after change", step, "wrong:", [toy for toy, n in zip(film.toys, ids, strict=True) if not n]
            )
        errors += covered(film, ids) if step % 10 == 9 else []
    for name, count in counts.items():
        print(f"{name}: {count}")
    actual, stated = np.array(errors).T
    print(f"reported after the hand left: median {np.median(delays):.1f} s, longest {max(delays):.1f} s")
    print(f"19 gaps in 20 are within {np.percentile(actual, 95):.2f} mm")
    print(f"the stated error, typically {np.median(stated):.1f} mm, covers {np.mean(actual <= stated):.1%}")
    return film


if __name__ == "__main__":
    play(int(sys.argv[1]) if len(sys.argv) > 1 else 0)
