"""How near to a toy a strip's row and column cross, over random strips and poor cameras."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import numpy as np

from assistant.game.session import Session
from assistant.game.storage.saves import Saves
from tests.strips import Rig, any_strip, any_webcam

TOYS = 25


def main(strips):
    seconds, misses = [], {"found": [], "tapped": []}
    for random in map(Random, range(strips)):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            with closing(Session(Saves(folder / "games"), folder / "rules.toml", random)) as session:
                rig = Rig(session, folder, any_strip(random), any_webcam(random))
                took = rig.find()
                if rig.placing.layout:
                    seconds.append(took)
                    misses["found"] += [(rig.strip.pitch, miss) for miss in rig.misses(random, TOYS)]
                rig.tell(random)
                misses["tapped"] += [(rig.strip.pitch, miss) for miss in rig.misses(random, TOYS)]
    print(f"Found {len(seconds)} of {strips}, in {np.percentile(seconds, (0, 50, 100)).round()} s")
    for way, pairs in misses.items():
        pitches, leds = np.transpose(pairs)
        for pitch in np.unique(pitches.round(1)):
            these = leds[pitches.round(1) == pitch]
            print(
                f"{way}, {pitch} mm apart: {(these <= 1).sum()} of {len(these)} within one LED; "
                f"median {np.median(these):.2f}, worst {these.max():.2f}"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
