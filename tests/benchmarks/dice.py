"""python -m tests.benchmarks.dice FONTS GROUNDS: rendered handfuls of mixed dice, to choose weights on.

Give it fonts and pictures of tables that the dice models were not trained with.
"""

import math
import sys
from collections import Counter
from pathlib import Path

import cv2
import numpy as np

from assistant.practice.dice import render
from assistant.vision.capture.pictures import pictures_in, read_picture
from assistant.vision.dice.reader import FACES, OTHER, load_dice_reader
from assistant.workshop.dice.scenes import any_shadow, lay, make_ground, spoil

PICTURES, DICE, SIDE = 120, 9, 480


def handful(seed, fonts, grounds):
    """The picture, and each die's box and label. Most of them touch another."""
    random = np.random.default_rng([seed, 12])
    picture = cv2.resize(make_ground(random, grounds), (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
    size, shadow, dice = random.uniform(34, 70), any_shadow(random), []
    while len(dice) < DICE:
        at, angle = random.uniform(size, SIDE - size, 2), random.uniform(0, math.tau)
        if dice and random.random() < 0.6:
            at = dice[-1][0].middle + size * np.array([math.cos(angle), math.sin(angle)])
        if abs(at - SIDE / 2).max() < SIDE / 2 - size and all(
            math.dist(at, b.middle) > 0.95 * size for b, _ in dice
        ):
            label = int(
                random.choice([random.integers(6), random.integers(6, len(FACES)), OTHER], p=[0.4, 0.4, 0.2])
            )
            sprite = render(random, label, fonts)
            dice.append((lay(random, picture, sprite, at, size * random.uniform(0.8, 1.15), shadow), label))
    return spoil(random, picture, 1.2), dice


def score(reader, handfuls):
    counts = {6: Counter(), 10: Counter()}
    false = 0
    for picture, dice in handfuls:
        read = reader.read(picture)
        false += sum(all(die.box.overlap(box) < 0.3 for box, _ in dice) for die in read)
        for box, label in (die for die in dice if die[1] != OTHER):
            sides, value = FACES[label]
            die = next((die for die in read if die.box.overlap(box) >= 0.3), None)
            verdict = (
                "unsure" if die and die.value is None else "right" if die and die.value == value else "wrong"
            )
            counts[sides].update(["dice", verdict if die else "missed"])
    return {f"d{sides}": dict(sorted(count.items())) for sides, count in counts.items()} | {"false": false}


if __name__ == "__main__":
    fonts = sorted(Path(sys.argv[1]).rglob("*.[to]tf"))
    grounds = list(map(read_picture, pictures_in(Path(sys.argv[2]))))
    print(score(load_dice_reader(), [handful(seed, fonts, grounds) for seed in range(PICTURES)]))
