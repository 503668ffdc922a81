"""Commands that make models."""

from pathlib import Path
from typing import Annotated

import typer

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
