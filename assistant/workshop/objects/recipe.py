"""From rendered tables to the object head's three files."""

from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import track

from assistant.scenes.generator import Supplies
from assistant.vision.detection.backbone import Backbone
from assistant.vision.detection.manifest import shipped_model
from assistant.vision.detection.objects import PROJECTION
from assistant.workshop.dice.scenes import Photo
from assistant.workshop.objects.examples import load_examples, make_examples
from assistant.workshop.objects.projection import fit_projection
from assistant.workshop.objects.training import train

PROJECTION_TABLES = 400


def build(
    out: Path,
    backbone: Backbone,
    count: int,
    epochs: int,
    seed: int,
    supplies: Supplies,
    photos: Sequence[Photo],
) -> Path:
    """The examples stay in `out`, since they take longer to make than to train on."""
    console, head = Console(stderr=True), out / "objects.onnx"
    tables = [
        load_examples(make_examples(out / "examples", number, seed, backbone, supplies, photos))
        for number in track(range(count), "Making examples", console=console)
    ]
    train([example for table in tables for example in table], epochs, seed, head, shipped_model("objects"))
    with console.status("Fitting the projection"):
        fit_projection(tables[:PROJECTION_TABLES], out / PROJECTION)
    return head
