"""What `detect` and `measure` print: one report a picture, and a bad file costs only its own."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import groupby
from pathlib import Path

from assistant.cli.output import complain, print_json, print_table, say
from assistant.errors import UserError
from assistant.geometry import Footprint, gap, inches
from assistant.queries.figures import LandOf, find_figures
from assistant.table import Detection, Pose, Sighting
from assistant.vision.capture.addresses import public_name
from assistant.vision.capture.pictures import SUFFIXES, Frame, pictures_in, write_picture
from assistant.vision.capture.sources import Stills, frames, is_live, open_source
from assistant.vision.detection.annotate import annotate
from assistant.vision.detection.detector import Detector


def first_frame(spec: str) -> tuple[str, Frame]:
    with closing(open_source(spec)) as source:
        return source.name if source.live else spec, next(frames(source))[1]


def board_frames(specs: Sequence[str]) -> Iterator[Frame]:
    """Every picture, and one frame for each second of a video."""
    for spec in specs:
        if is_live(spec):
            raise UserError(f"{public_name(spec)}: record the board first, as pictures or a video")
        for name in _pictures_of(spec):
            with closing(open_source(name)) as source:
                if isinstance(source, Stills):
                    yield next(frames(source))[1]
                else:
                    yield from (next(second)[1] for _, second in groupby(frames(source), lambda s: int(s[0])))


def each_picture(specs: Sequence[str], report: Callable[[str, Frame], None]) -> int:
    """Returns the exit status."""
    failures = 0

    @contextmanager
    def carrying_on() -> Iterator[None]:
        nonlocal failures
        try:
            yield
        except UserError as error:
            complain(error)
            failures += 1

    for spec in specs:
        with carrying_on():
            for picture in _pictures_of(spec):
                with carrying_on():
                    report(*first_frame(picture))
    return 1 if failures else 0


def _pictures_of(spec: str) -> list[str]:
    return list(map(str, pictures_in(Path(spec)))) if os.path.isdir(spec) else [spec]


def survey(
    specs: Sequence[str],
    detector: Detector,
    land_of: LandOf | None,
    out: Path | None,
    as_json: bool,
    careful: bool = False,
) -> int:
    """Returns the exit status."""
    if out and out.suffix.lower() in SUFFIXES and (len(specs) > 1 or len(_pictures_of(specs[0])) > 1):
        raise UserError(f"{out}: for several pictures, give --annotate a folder")
    written: set[Path] = set()

    def report(name: str, frame: Frame) -> None:
        found = find_figures(detector, name, frame, land_of, careful)
        if as_json:
            print_json({"source": name, "figures": found.as_json()})
        else:
            _print_for_people(name, found.detections, found.sightings)
        if out:
            write_picture(
                _annotated_path(out, name, written), annotate(frame, found.detections, found.calibration)
            )

    return each_picture(specs, report)


def _annotated_path(out: Path, name: str, written: set[Path]) -> Path:
    path, number = out, 1
    while path.suffix.lower() not in SUFFIXES or path in written:
        path = out / f"{Path(name).stem}-annotated{f'-{number}' if number > 1 else ''}.jpg"
        number += 1
    if path.resolve() == Path(name).resolve():
        raise UserError(f"{path}: the annotated picture would replace the original; give it another name")
    written.add(path)
    return path


def _print_for_people(name: str, found: Sequence[Detection], seen: Sequence[Sighting]) -> None:
    fallen = sum(figure.pose is Pose.FALLEN for figure in found)
    say(f"{name}: {len(found) - fallen} standing, {fallen} fallen")
    headings = ["Figure", "Pose", "Confidence", "Base (px)"]
    rows = [
        [
            str(number),
            figure.pose.value,
            f"{figure.confidence:.0%}",
            f"{figure.base.x:.0f}, {figure.base.y:.0f}",
        ]
        for number, figure in enumerate(found, 1)
    ]
    if seen:
        headings += ["Base (mm)", "Nearest, edge to edge"]
        prints = [Footprint(sighting.at, sighting.radius, sighting.head) for sighting in seen]
        for row, own in zip(rows, prints, strict=True):
            gaps = [(gap(own, other), number) for number, other in enumerate(prints, 1) if other is not own]
            nearest = f"{inches(min(gaps)[0]):.1f} in to {min(gaps)[1]}" if gaps else ""
            row += [f"{own.at.x:.1f}, {own.at.y:.1f}", nearest]
    if rows:
        print_table(headings, rows)
