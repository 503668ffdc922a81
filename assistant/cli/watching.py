"""The work behind `watch`."""

import math
import threading
from collections.abc import Generator, Iterable
from contextlib import closing

from assistant.cli.output import complain, print_json
from assistant.cli.survey import Calibrator, figure_json
from assistant.errors import UserError
from assistant.geometry import inches
from assistant.table import Sighting, Status
from assistant.vision.capture.camera import Camera
from assistant.vision.capture.pictures import Frame
from assistant.vision.capture.sources import is_live, open_source, opener_of, public_name
from assistant.vision.detection.detector import Detector
from assistant.vision.tracking.roster import Roster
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
                complain(f"{camera.name}: no pictures are coming; trying again")
    finally:
        stop.set()
        reader.join(6)


def follow(
    spec: str,
    stream: Iterable[tuple[float, Frame] | UserError],
    calibrate: Calibrator,
    detector: Detector,
    as_json: bool,
) -> int:
    """Returns the exit status."""
    name, roster = public_name(spec), Roster()
    tracker, failure, status, tried_at, problem = None, None, 0, -math.inf, ""
    listed: dict[int, Sighting] = {}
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
                tried_at, tracker = time_s, Tracker(detector, calibrate(frame))
            except UserError as error:
                failure = error
                continue
        tracker.feed(time_s, frame)
        if tracker.problem and not problem:
            complain(f"{name}, at {time_s:.1f} s: {tracker.problem}")
        problem = tracker.problem
        if not problem and roster.update(time_s, tracker.tracks, tracker.status is Status.SETTLED):
            listed = _report(time_s, roster, listed, as_json)
    if tracker is None:
        raise UserError(f"{name}: {failure}")
    return 1 if problem else status


def _report(time_s: float, roster: Roster, before: dict[int, Sighting], as_json: bool) -> dict[int, Sighting]:
    entries = {number: entry for number, entry in roster.entries.items() if entry.listed}
    now = {number: entry.reported.sighting for number, entry in entries.items()}
    changes = [
        change
        for n in sorted(now.keys() | before.keys())
        for change in _changes(n, before.get(n), now.get(n))
    ]
    if as_json:
        figures = [
            {"id": number, **figure_json(entry.track.detection, entry.track.sighting), "hidden": entry.unseen}
            for number, entry in entries.items()
        ]
        print_json({"time_s": round(time_s, 2), "figures": figures, "changes": changes})
    else:
        told = [
            f"{c['id']} {c['what']}" + (f" {inches(float(c['mm'])):.1f} in" if "mm" in c else "")
            for c in changes
        ]
        print(f"{time_s:7.1f} s  {len(now)} figures" + (f": {', '.join(told)}" if before else ""), flush=True)
    return now


def _changes(number: int, before: Sighting | None, now: Sighting | None) -> list[dict[str, str | float]]:
    if before is None or now is None:
        return [{"id": number, "what": "placed" if now else "removed"}]
    if now.pose is not before.pose:
        return [{"id": number, "what": "tipped" if now.head else "stood up"}]
    return (
        []
        if now is before
        else [{"id": number, "what": "moved", "mm": round(math.dist(now.at, before.at), 1)}]
    )
