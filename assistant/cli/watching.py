"""The work behind `watch`."""

import math
import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from dataclasses import replace

from assistant.cli.output import complain, print_json, say
from assistant.errors import UserError
from assistant.geometry import inches
from assistant.language import Text
from assistant.queries.figures import figure_json
from assistant.vision.capture.addresses import public_name
from assistant.vision.capture.camera import Camera
from assistant.vision.capture.pictures import Frame
from assistant.vision.capture.sources import is_live, open_source, opener_of
from assistant.vision.tracking.change_log import Change, ChangeLog
from assistant.vision.tracking.toy import FARTHEST_HIDDEN_MM, Toy
from assistant.vision.tracking.tracker import Tracker

# How long, on the source's clock, to look for the markers before giving up.
MARKER_SEARCH_S = 10.0

Shots = Generator[tuple[float, Frame] | UserError, None, None]


def shots(spec: str) -> Shots:
    """A recording gives every frame; a live source gives the newest each time, and reconnects."""
    if is_live(spec):
        yield from _live_shots(spec)
        return
    with closing(open_source(spec)) as source:
        while True:
            try:
                if (shot := source.read()) is None:
                    return
                yield shot
            except UserError as error:
                yield error


def _live_shots(spec: str) -> Shots:
    camera, stop = Camera(), threading.Event()
    camera.choose(opener_of(spec))
    reader = threading.Thread(target=camera.run, args=(stop,), daemon=True)
    reader.start()
    shot, began, told = None, None, False
    try:
        while True:
            if fresh := camera.wait(shot, 0.5):
                shot, began, told = fresh, began or fresh.time_s, False
                yield shot.time_s - began, shot.frame
            elif camera.problem and not told:
                told = True
                complain(f"{camera.name}: no new pictures are coming; trying again")
    finally:
        stop.set()
        reader.join(6)


def follow(
    spec: str,
    stream: Iterable[tuple[float, Frame] | UserError],
    start: Callable[[Frame], Tracker],
    as_json: bool,
) -> int:
    """Returns the exit status."""
    name, log = public_name(spec), ChangeLog()
    tracker, failure, status, tried_at = None, None, 0, -math.inf
    problem: Text = ""
    starved: Text = ""
    # A recording waits for the networks, so that it gives the same reports on any machine.
    with ThreadPoolExecutor(1) if is_live(spec) else nullcontext() as worker:
        for shot in stream:
            if isinstance(shot, UserError):
                complain(shot)
                status = 1
                continue
            time_s, frame = shot
            if tracker is None:
                if time_s > MARKER_SEARCH_S and failure:
                    break
                if time_s - tried_at < 0.25:
                    continue
                try:
                    tried_at, tracker = time_s, start(frame)
                except UserError as error:
                    failure = error
                    continue
            tracker.feed(time_s, frame, worker)
            if tracker.problem and not problem:
                complain(f"{name}, at {time_s:.1f} s: {tracker.problem}")
            if not starved and (starved := tracker.detail.problem):
                complain(f"{name}: {starved}")
            problem, first = tracker.problem, log.listed is None
            if (changes := log.update(tracker)) is not None:
                _report(
                    time_s, sorted(tracker.world.listed, key=lambda toy: toy.number), changes, as_json, first
                )
    if tracker is None:
        raise UserError(f"{name}: {failure}")
    return 1 if problem else status


def _report(
    time_s: float, listed: Sequence[Toy], changes: Sequence[Change], as_json: bool, first: bool
) -> None:
    if as_json:
        figures = [
            {
                "id": toy.number,
                **figure_json(replace(toy.detection, confidence=toy.confidence), toy.sighting),
                **({"error_mm": max(toy.sighting.error, FARTHEST_HIDDEN_MM)} if toy.behind else {}),
                "hidden": not toy.in_view,
                "unsure": toy.unsure,
            }
            for toy in listed
        ]
        told = [{key: value for key, value in change._asdict().items() if value} for change in changes]
        print_json({"time_s": round(time_s, 2), "figures": figures, "changes": told})
    else:
        words = [f"{c.id} {c.what}" + (f" {inches(c.mm):.1f} in" if c.mm else "") for c in changes]
        words = words or ["measured again"]
        say(f"{time_s:7.1f} s  {len(listed)} figures" + ("" if first else f": {', '.join(words)}"))
