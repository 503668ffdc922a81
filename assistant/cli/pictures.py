"""Commands that work on single pictures, and those that write sheets to print."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli.hills import CameraMm, Hills, with_hills
from assistant.cli.output import AsJson, say
from assistant.cli.taps import Taps, tapped_detector
from assistant.cli.teaching import CollectionFolder, ModelFile
from assistant.errors import UserError

if TYPE_CHECKING:
    from assistant.vision.calibration.paper import Paper

Images = Annotated[
    list[str], typer.Argument(help="Pictures or folders; a video, camera or stream gives its first frame.")
]
Annotate = Annotated[
    Path | None, typer.Option(help="Write an annotated picture to this file, or for several to this folder.")
]
MarkerMm = Annotated[float | None, typer.Option(help="The side of a marker's black square.")]
ProfileFile = Annotated[Path | None, typer.Option(help="Use a saved table profile instead of markers.")]
LensFile = Annotated[Path | None, typer.Option("--lens", help="A lens file, from tabletop lens.")]
SpanMm = Annotated[
    float | None, typer.Option(help="Taped from the top left corner of marker 0 to that of marker 2.")
]
PdfFile = Annotated[Path, typer.Option(help="The PDF to write.")]
PaperName = Annotated[str, typer.Option(help="a4 or letter.")]


def _paper(name: str) -> "Paper":
    from assistant.vision.calibration.paper import Paper

    if name.lower() not in list(Paper):
        raise UserError(f"--paper must be a4 or letter, not {name}")
    return Paper(name.lower())


def markers(
    out: PdfFile = Path("markers.pdf"),
    paper: PaperName = "a4",
    marker_mm: MarkerMm = None,
    board: Annotated[
        bool, typer.Option("--board", help="Write the board for tabletop lens instead.")
    ] = False,
) -> None:
    """Write the four calibration markers to print."""
    from assistant.storage import write_file
    from assistant.vision.calibration.markers import DEFAULT_MARKER_MM
    from assistant.vision.calibration.sheets import board_sheet, marker_sheets

    if board:
        write_file(out, board_sheet(_paper(paper)))
        say(f"Wrote {out}. It may be printed at any size.")
        return
    side = DEFAULT_MARKER_MM if marker_mm is None else marker_mm
    write_file(out, marker_sheets(_paper(paper), side))
    say(f"Wrote {out}. Print it at actual size: each black square should be {side:g} mm wide.")


def tower_template(out: PdfFile = Path("tower.pdf"), paper: PaperName = "a4") -> None:
    """Write the dice tower's template, to print on card and cut out."""
    from assistant.devices.tower_template import template
    from assistant.storage import write_file

    write_file(out, template(_paper(paper)))
    say(f"Wrote {out}. Print it at actual size, on one side only, and check its ruler against a real one.")


def lens(
    images: Annotated[list[str], typer.Argument(help="Pictures, a folder or a video of the printed board.")],
    out: Annotated[Path, typer.Option(help="The lens file to write.")],
) -> None:
    """Measure a camera's lens from pictures of the board that markers --board writes."""
    from assistant.cli.survey import board_frames
    from assistant.storage import write_json
    from assistant.vision.calibration.charuco import measure_lens

    optics, used, error = measure_lens(board_frames(images))
    write_json(out, optics)
    say(f"Wrote {out}, from {used} pictures that agree to {error:.2f} pixels.")


def calibrate(
    image: Annotated[
        str, typer.Argument(help="A picture, video, camera or stream showing the four markers.")
    ],
    marker_mm: Annotated[float, typer.Option(help="The side of a marker's black square.")],
    out: Annotated[Path, typer.Option(help="The table profile to write.")],
    lens_file: LensFile = None,
    span_mm: SpanMm = None,
) -> None:
    """Save a table profile, for pictures from the same camera that show no markers."""
    from assistant.cli.survey import first_frame
    from assistant.queries.figures import calibrator, naming
    from assistant.vision.calibration.drift import DriftMonitor
    from assistant.vision.calibration.profiles import save_profile

    calibration_of = calibrator(marker_mm, None, lens_file, span_mm)
    name, frame = first_frame(image)
    with naming(name):
        calibration = calibration_of(frame)
    save_profile(out, name, calibration, DriftMonitor(calibration, frame).landmarks)
    say(f"Wrote {out}")


def detect(
    images: Images,
    as_json: AsJson = False,
    model: ModelFile = None,
    annotate: Annotate = None,
    collection: CollectionFolder = None,
    taps: Taps = None,
) -> None:
    """Find the figures in pictures, and say which have fallen."""
    from assistant.cli.survey import survey

    raise typer.Exit(survey(images, tapped_detector(model, collection, taps), None, annotate, as_json))


def measure(
    images: Images,
    marker_mm: MarkerMm = None,
    profile: ProfileFile = None,
    as_json: AsJson = False,
    model: ModelFile = None,
    annotate: Annotate = None,
    lens_file: LensFile = None,
    span_mm: SpanMm = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Take one look, as play does, and not four.")
    ] = False,
    collection: CollectionFolder = None,
    taps: Taps = None,
    hills: Hills = None,
    camera_mm: CameraMm = None,
) -> None:
    """Find the figures and say where each stands, in millimetres."""
    from assistant.cli.survey import survey
    from assistant.queries.figures import calibrator

    land_of = with_hills(hills, camera_mm, calibrator(marker_mm, profile, lens_file, span_mm))
    raise typer.Exit(
        survey(
            images,
            tapped_detector(model, collection, taps),
            land_of,
            annotate,
            as_json,
            careful=not quick,
        )
    )
