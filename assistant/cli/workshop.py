"""Commands that make models."""

from pathlib import Path
from typing import Annotated

import typer

from assistant.errors import UserError

app = typer.Typer(help="Make models (needs the train extra).", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def export(
    weights: Annotated[Path, typer.Argument(help="A .safetensors or an Ultralytics .pt file.")],
    out: Annotated[Path, typer.Option(help="The .onnx or .pt file to write.")],
    network: Annotated[
        Path | None, typer.Option(help="The network for NAME.safetensors; NAME-pose.yaml unless given.")
    ] = None,
) -> None:
    """Export weights to ONNX, with a manifest beside it."""
    from assistant.workshop.export import export as export_weights

    export_weights(weights, network, out)
    print(f"Wrote {out}")


@app.command()
def dice(
    part: Annotated[str, typer.Argument(help="finder or faces.")],
    out: Annotated[Path, typer.Option(help="The folder to write the model into.")],
    fonts: Annotated[Path, typer.Option(help="A folder of fonts for the d10's numerals.")],
    samples: Annotated[int, typer.Option(min=1, help="How many pictures to train on.")] = 100_000,
    photos: Annotated[Path | None, typer.Option(help="Real dice: a folder with images/ and labels/.")] = None,
    grounds: Annotated[
        Path | None, typer.Option(help="A folder of pictures of tables, with no dice.")
    ] = None,
    start: Annotated[Path | None, typer.Option(help="A .safetensors file to go on from.")] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Train one of the two networks that read dice."""
    import numpy as np

    from assistant.vision.ultralytics_offline import import_ultralytics

    if part not in ("finder", "faces"):
        raise UserError(f"there is no part called {part}; choose from finder, faces")
    import_ultralytics("training")
    from assistant.workshop.dice.training import gather, train

    random = np.random.default_rng(seed)
    train(part, gather(random, samples, fonts, photos, grounds), samples, random, start, out)
    print(f"Wrote dice-{part}.onnx in {out}")
