"""python -m tests.benchmarks.rings [NAME...]: how well the projector aligns, in a closed loop, on many rigs.

Each ring is measured from a screenshot of `/light`, carried to the table by the rig's true optics.
"""

import math
import tempfile
import time
from argparse import ArgumentParser
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np

from assistant.geometry import Point
from assistant.practice.blocks import Block
from assistant.practice.table import footprint
from assistant.scenes.view import View
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import load_model
from tests.browser.closed_loop import FPS, RING_MM, Laptop, Loop, ring_errors, served
from tests.projection import HILL, TELEVISION, Projector, Rig
from tests.scenes import scattered

GIVE_UP_S, WATCH_S = 30, 3
HILLS = HILL, Block(Point(-210, 70), (150, 150), 70)
# How each differs from a projector a little aslant, the right way up, 0.15 s late, over 12 toys on wood.
RIGS = {
    "plain": {},
    "overhead": {"projector": Projector(slant=0)},
    "steep": {"projector": Projector(slant=42, bearing=90, span_mm=1300)},
    "sideways": {"projector": Projector(turn=92, span_mm=1700)},
    "upside-down": {"projector": Projector(turn=183, bearing=20)},
    "mirrored": {"projector": Projector(mirrored=True, turn=-8)},
    "short-throw": {"projector": Projector(throw=0.55, slant=25, span_mm=1300, hot_spot=0.6)},
    "small": {"projector": Projector(span_mm=800)},
    "large": {"projector": Projector((1920, 1080), span_mm=2000)},
    "dim": {"projector": Projector(brightness=0.4), "cloth": "patterned"},
    "glaring": {"projector": Projector(brightness=6, black=0.03)},
    "blurred": {"projector": Projector((1024, 768), blur=2)},
    "cloth": {"cloth": "patterned"},
    "hills": {"projector": Projector(slant=30, bearing=120), "hills": HILLS},
    "low-camera": {"view": View((1600, 900), 1150, 42), "hills": HILLS[:1]},
    "prompt": {"delay_s": 0},
    "late": {"delay_s": 0.7},
    "television": {"projector": TELEVISION},
    "television-turned": {"projector": replace(TELEVISION, turn=180, brightness=2)},
    "crowd": {"toys": 30, "view": View()},
    "all-at-once": {
        "projector": Projector(slant=35, bearing=250, turn=175, mirrored=True, span_mm=1250),
        **{"cloth": "patterned", "hills": HILLS, "toys": 30, "view": View(), "delay_s": 0.4},
    },
}


def standing(count, hills):
    """Where a whole ring has level ground, and is in no hill's shadow."""

    def is_clear(toy):
        return all(
            hill.room(footprint(toy))
            > (20 if hill.shape.contains(footprint(toy).spine) else hill.height + 20)
            for hill in hills
        )

    spots = scattered(46, fallen=0, apart=60, reach=(330, 175))
    return [toy for toy in spots if is_clear(toy)][:count]


def measured(detector, toys=12, delay_s=0.15, **rigging):
    """Seconds to align, each toy's error, and words on whatever else is amiss."""
    rig = Rig(standing(toys, rigging.get("hills", ())), **rigging)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Loop(rig, delay_s)) as loop,
        served(Path(folder), detector, loop.stream) as (room, address),
    ):
        (laptop := Laptop(address)).set_up(rig)
        loop.wait_frames(FPS)
        before = room.session.now.situation.present().figures
        loop.screen.project(address + "light")
        began = time.monotonic()
        while laptop.light != "aligned" and time.monotonic() < began + GIVE_UP_S:
            loop.wait_frames(0)
        took = time.monotonic() - began if laptop.light == "aligned" else math.inf
        loop.wait_frames(WATCH_S * FPS)
        errors = ring_errors(rig, loop.screen.shown())
        after = room.session.now.situation.present().figures
        moved = sum(n not in after or math.dist(f.at, after[n].at) > RING_MM for n, f in before.items())
        amiss = [
            f"{len(before)} of {len(rig.toys)} toys were found with no light"
            * (len(before) != len(rig.toys)),
            f"{len(after.keys() - before.keys())} false figures" * bool(after.keys() - before.keys()),
            f"{moved} figures moved or lost" * bool(moved),
            "not settled" * (not laptop.settled),
            laptop.ask("api/pulse")["light"]["note"],
        ]
        return took, np.array(errors), "; ".join(filter(None, amiss))


def summary(errors):
    near = errors[errors < 20]
    spread = f"median {np.median(near):.1f}, worst {near.max():.1f} mm" if len(near) else "no rings"
    return f"{(errors <= RING_MM).sum()} of {len(errors)} within {RING_MM} mm; {len(near)} ringed, {spread}"


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of rigs, from {', '.join(RIGS)}")
    names = parser.parse_args().names or list(RIGS)
    if unknown := set(names) - RIGS.keys():
        parser.error(f"there is no rig called {unknown.pop()}")
    detector, every = Detector(load_model()), []
    for name in names:
        took, errors, amiss = measured(detector, **RIGS[name])
        every.append(errors)
        print(f"{name:18} aligned in {took:4.1f} s; {summary(errors)}. {amiss}", flush=True)
    print(f"In all, {summary(np.concatenate(every))} (the aim is 19 in 20)")
