"""The flags that tell of raised ground."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli.output import complain
from assistant.errors import UserError

if TYPE_CHECKING:
    from assistant.queries.figures import Calibrator, LandOf
    from assistant.table import Hill
    from assistant.vision.capture.pictures import Frame
    from assistant.vision.detection.land import Land

MOST_HILLS, MOST_CORNERS = 60, 200

Hills = Annotated[
    list[str] | None,
    typer.Option(
        "--hill",
        metavar="X,Y,X,Y,X,Y[,...]@MM",
        help="Raised ground: the corners of its top in the first picture, and its height. Give one for each.",
    ),
]
CameraMm = Annotated[
    float | None, typer.Option(help="The height of the lens above the table, for --hill from straight above.")
]
Top = tuple[list[tuple[float, float]], float]


def _top(text: str) -> Top:
    from shapely import Polygon

    def refused(why: str) -> typer.BadParameter:
        return typer.BadParameter(f"{text[:60]}: {why}", param_hint="--hill")

    corners, _, height = text.partition("@")
    try:
        *numbers, mm = map(float, [*corners.split(","), height.strip().lower().removesuffix("mm")])
    except ValueError:
        raise refused(
            "give the top's corners and then its height, such as 10,10,90,10,90,70,10,70@30"
        ) from None
    if len(numbers) % 2 or not 6 <= len(numbers) <= 2 * MOST_CORNERS or not all(map(math.isfinite, numbers)):
        raise refused(f"a top has from 3 to {MOST_CORNERS} corners, each an X and a Y in pixels")
    if not Polygon(pixels := list(zip(numbers[::2], numbers[1::2], strict=True))).is_valid:
        raise refused("the corners must go round the top, and its sides must not cross")
    if not 0 < mm < math.inf:
        raise refused("the height must be more than 0 mm")
    return pixels, mm


def with_hills(flags: Sequence[str] | None, camera_mm: float | None, calibrate: "Calibrator") -> "LandOf":
    """The hills are placed by the first picture, and stay there."""
    from assistant.vision.calibration.ground import hill_from
    from assistant.vision.calibration.viewpoint import at_height, viewpoint
    from assistant.vision.detection.land import Land

    if len(flags or ()) > MOST_HILLS:
        raise typer.BadParameter(f"give at most {MOST_HILLS}", param_hint="--hill")
    tops, hills = [_top(text) for text in flags or ()], list["Hill"]()

    def land_of(frame: "Frame") -> "Land":
        calibration = calibrate(frame)
        calibration = calibration if camera_mm is None else at_height(calibration, camera_mm)
        if tops and not hills:
            try:
                hills.extend([hill_from(calibration, pixels, height) for pixels, height in tops])
            except UserError as error:
                raise typer.BadParameter(str(error), param_hint="--hill") from error
            if not viewpoint(calibration).height_known:
                complain(
                    "from so nearly straight above, the picture does not tell how high the camera is; "
                    "give --camera-mm, or toys on hills have a large error"
                )
        # They are the user's word, whatever the terrain model makes of them.
        return Land(calibration, tuple(hills), tuple(hill.outline for hill in hills))

    return land_of
