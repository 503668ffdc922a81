"""Teaching from pictures, and the detector that a command's options ask for."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli.output import complain, say

if TYPE_CHECKING:
    from assistant.vision.detection.detector import Detector
    from assistant.vision.detection.figures import Example

ModelFile = Annotated[
    Path | None, typer.Option("--model", help="Another .onnx model, or a .pt with the train extra.")
]
CollectionFolder = Annotated[
    Path | None, typer.Option("--collection", help="The folder of a collection of taught toys.")
]


def detector_for(model: Path | None, collection: Path | None) -> "Detector":
    from assistant.vision.detection.detector import Detector
    from assistant.vision.detection.model import load_model
    from assistant.vision.teaching.collection import Collection
    from assistant.vision.teaching.taught_model import TaughtModel

    if collection is None:
        return Detector(load_model(model))
    kept = Collection(collection)
    detector = TaughtModel(load_model(model), kept).detector()
    kept.examples()  # so that one warning covers the taps too
    if kept.warning:
        complain(kept.warning)
    return detector


def examples_in(collection: Path | None) -> "list[Example]":
    from assistant.vision.teaching.collection import Collection

    return Collection(collection).examples() if collection else []


def teach(
    empty: Annotated[str, typer.Argument(help="A picture of the table with no toys.")],
    standing: Annotated[str, typer.Argument(help="The same view, with the toys standing apart.")],
    fallen: Annotated[str, typer.Argument(help="The same view, with all of them lying down.")],
    out: Annotated[Path, typer.Option(help="The collection's folder, which must be new.")],
    name: Annotated[
        str | None, typer.Option(help="What the page calls it; the folder's name unless given.")
    ] = None,
    model: ModelFile = None,
) -> None:
    """Make a collection of taught toys from three pictures."""
    from assistant.cli.survey import first_frame
    from assistant.queries.figures import naming
    from assistant.table import Pose
    from assistant.vision.teaching.collection import LONGEST_NAME, Collection, Lesson
    from assistant.vision.teaching.lesson import fallen_toys, standing_toys

    (_, table), (first, up), (second, down) = map(first_frame, (empty, standing, fallen))
    detector = detector_for(model, None)
    with naming(first):
        upright, scale = standing_toys(table, up, detector)
    with naming(second):
        lying = fallen_toys(table, up, down, detector, scale)
    pictures, toys = {Pose.STANDING: up, Pose.FALLEN: down}, {Pose.STANDING: upright, Pose.FALLEN: lying}
    name = out.resolve().name[:LONGEST_NAME] if name is None else name
    Collection.create(out, name, Lesson(table, pictures, toys, scale))
    say(f"Wrote {out}: {len(upright)} toys standing and {len(lying)} fallen")
