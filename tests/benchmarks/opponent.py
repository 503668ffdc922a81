"""python -m tests.benchmarks.opponent: how often `hard` wins, and its thinking beside the speed baseline."""

import time
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from random import Random

import numpy as np

from assistant.game.designs.library import game_at
from assistant.game.opponent import tactics_for
from assistant.game.opponent.simulation import applied, equal_armies, play_out, winners
from assistant.geometry import Point
from assistant.rules.core.actions import Add, Remove
from tests.benchmarks.timing import seconds

GAMES = ("ed", "monkey", "yazan", "giants", "squads", "warbands")
AIMS = {"random": 0.8, "easy": 0.6}


def strength(name, level, games):
    rules = game_at(name).rules
    results = Counter(islice(winners(rules, equal_armies(rules), ["hard", level], 0), games))
    share = results[0,] / games
    return f"{name} against {level}: {share:.1%}, {results[()]} draws{', MISSED' * (share < AIMS[level])}"


def longest_thought(name):
    """In a whole game of 30 figures a side."""
    rules, random, thoughts = game_at(name).rules, Random(0), []
    state = equal_armies(rules)
    kinds = [figure.tags for figure in state.army(0)]
    state = applied(rules, state, Remove(tuple(state.figures)), random)
    for number, tags in enumerate(sorted(islice(cycle(kinds), 30), key=sorted)):
        x, y = 70 + 70 * (number // 15), 60 + 36 * (number % 15) + 30 * (number % 15 // 5)
        for side, at in enumerate((Point(x, y), Point(1200 - x, 750 - y))):
            state = applied(rules, state, Add(side, (at,), tags), random)

    class Timed:
        def __getattr__(self, name):
            return getattr(tactics_for(rules, "hard", random), name)

        def choose(self, *asked):
            began = time.perf_counter()
            choice = tactics_for(rules, "hard", random).choose(*asked)
            thoughts.append(time.perf_counter() - began)
            return choice

    play_out(rules, state, [Timed()] * 2, 0, random, lambda: False)
    return max(thoughts)


def baseline():
    from tests.benchmarks.speed import baseline_model

    yolo, frame = baseline_model(), np.random.default_rng(0).integers(0, 255, (1080, 1920, 3), np.uint8)
    return seconds(lambda: yolo.predict(frame, imgsz=[1088, 1920], max_det=1000, verbose=False), 3)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    if games := parser.parse_args().games:
        with ProcessPoolExecutor() as pool:
            for job in [pool.submit(strength, name, level, games) for name in GAMES for level in AIMS]:
                print(job.result(), flush=True)
    frame = baseline()
    print(f"baseline {frame:.2f} s")
    for name in GAMES:
        print(
            f"{name}: its longest thought is {longest_thought(name) / frame:.2f} of the baseline", flush=True
        )
