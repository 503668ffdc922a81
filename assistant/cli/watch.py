"""The command that follows a table for scripts."""

from contextlib import closing
from typing import Annotated

import typer

from assistant.cli.output import AsJson
from assistant.cli.pictures import LensFile, MarkerMm, ProfileFile, SpanMm
from assistant.cli.teaching import CollectionFolder, ModelFile, detector_for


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
) -> None:
    """Report the table each time that it has changed and come to rest."""
    from assistant.cli.survey import calibrator
    from assistant.cli.watching import follow, shots

    calibration_of = calibrator(marker_mm, profile, lens_file, span_mm)
    with closing(shots(source)) as stream:
        raise typer.Exit(follow(source, stream, calibration_of, detector_for(model, collection), as_json))
