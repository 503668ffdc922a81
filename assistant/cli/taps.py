"""Tapping toys from the command line, and fetching the backbone that finds their like, or a voice."""

import math
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli.output import complain, say
from assistant.cli.teaching import detector_for, examples_in
from assistant.table import Pixel

if TYPE_CHECKING:
    from assistant.downloads import Fetch
    from assistant.vision.detection.detector import Detector
    from assistant.vision.detection.objects import ObjectFinder

MOST_TAPS = 50


def _pixel(text: str) -> Pixel:
    try:
        x, y = map(float, text.strip().strip("()").split(","))
    except ValueError:
        x = y = math.nan
    if not (0 <= x < 1e5 and 0 <= y < 1e5):
        raise typer.BadParameter(f"give a pixel as X,Y, such as 320,240, and not {text}", param_hint="--tap")
    return Pixel(x, y)


Taps = Annotated[
    list[str] | None,
    typer.Option(
        "--tap", metavar="X,Y", help="A pixel on a standing toy in the first picture; it finds all like it."
    ),
]


def pixels_of(taps: list[str] | None) -> list[Pixel]:
    if len(taps or ()) > MOST_TAPS:
        raise typer.BadParameter(f"give at most {MOST_TAPS}", param_hint="--tap")
    return list(map(_pixel, taps or ()))


def missed(tap: Pixel) -> None:
    complain(f"no toy was found at {tap.x:g},{tap.y:g}")


def fetch(
    folder: Annotated[
        Path | None,
        typer.Option("--from", help="A folder with the published files, in place of a download."),
    ] = None,
    voice: Annotated[
        str | None,
        typer.Option(
            metavar="en|de|es", help="Get a voice (about 64 MB) instead, for a browser that has none."
        ),
    ] = None,
) -> None:
    """Download DINOv2-small (88 MB, once), with which a tap on one toy finds all like it, or a voice."""
    from assistant.voice.voices import VOICES

    if voice is None:
        path = _fetch_backbone(folder)
    elif chosen := VOICES.get(voice.lower()):
        path = _with_bar(chosen.name, chosen.fetch, folder)
    else:
        raise typer.BadParameter(f"give one of {', '.join(VOICES)}", param_hint="--voice")
    say(f"Wrote {path}")


def _fetch_backbone(folder: Path | None) -> Path:
    from assistant.vision.detection import download

    return _with_bar(download.REPOSITORY, download.fetch, folder)


def _with_bar(name: str, get: "Fetch", folder: Path | None) -> Path:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(name, total=1)
        return get(folder, lambda done: bar.update(task, completed=done))


def finder_for(tapping: bool) -> "ObjectFinder | None":
    """Taps need the backbone to do well, so someone at a terminal is asked for it."""
    from assistant.vision.detection import download

    if tapping and not download.backbone_path().exists():
        size = download.WEIGHTS.megabytes
        question = f"Taps work far better with {download.REPOSITORY}. Download it ({size} MB, once)?"
        if sys.stdin and sys.stdin.isatty() and sys.stderr.isatty() and typer.confirm(question, err=True):
            _fetch_backbone(None)
        else:
            complain("taps will miss unusual toys until you run: tabletop fetch")
    return download.load_finder()


def tapped_detector(model: Path | None, collection: Path | None, taps: list[str] | None) -> "Detector":
    from assistant.vision.detection.inference import Networks
    from assistant.vision.detection.tapped import TappedDetector

    pixels, detector, examples = pixels_of(taps), detector_for(model, collection), examples_in(collection)
    if not (pixels or examples):
        return detector
    return TappedDetector(Networks(detector, finder_for(True)), pixels, missed, examples)
