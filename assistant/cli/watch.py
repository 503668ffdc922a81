"""The command that follows a table for scripts."""

from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli.hills import CameraMm, Hills, with_hills
from assistant.cli.output import AsJson
from assistant.cli.pictures import LensFile, MarkerMm, ProfileFile, SpanMm
from assistant.cli.taps import Taps, finder_for, missed, pixels_of
from assistant.cli.teaching import CollectionFolder, ModelFile, detector_for, examples_in
from assistant.table import Pixel

if TYPE_CHECKING:
    from concurrent.futures import Future

    from assistant.vision.capture.pictures import Frame


def watch(
    source: Annotated[
        str, typer.Argument(help="A camera's number, a stream's address, a video or a folder.")
    ],
    marker_mm: MarkerMm = None,
    profile: ProfileFile = None,
    as_json: AsJson = False,
    model: ModelFile = None,
    lens_file: LensFile = None,
    span_mm: SpanMm = None,
    collection: CollectionFolder = None,
    taps: Taps = None,
    all_standing: Annotated[
        bool,
        typer.Option(
            "--all-standing", help="Every figure in the first picture is standing; --tap says so too."
        ),
    ] = False,
    hills: Hills = None,
    camera_mm: CameraMm = None,
) -> None:
    """Report the table each time that it has changed and come to rest."""
    from assistant.cli.watching import follow, shots
    from assistant.queries.figures import calibrator
    from assistant.vision.detection.inference import Networks
    from assistant.vision.tracking.tracker import Tap, Tracker

    pixels = pixels_of(taps)
    land_of = with_hills(hills, camera_mm, calibrator(marker_mm, profile, lens_file, span_mm))
    examples = examples_in(collection)
    networks = Networks(detector_for(model, collection), finder_for(bool(pixels or examples)))

    def tell(tap: Pixel, found: "Future[bool]") -> None:
        if not found.result():
            missed(tap)

    def start(frame: "Frame") -> Tracker:
        land = land_of(frame)
        tracker = Tracker(networks, land.calibration, all_standing=all_standing or bool(pixels))
        tracker.world.reshape(land)
        tracker.remember(examples)
        for tap in map(Tap, pixels):
            tap.done.add_done_callback(partial(tell, tap.pixel))
            tracker.tap(tap)
        return tracker

    with closing(shots(source)) as stream:
        raise typer.Exit(follow(source, stream, start, as_json))
