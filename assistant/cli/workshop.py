"""Commands that make models."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli.output import print_json, say
from assistant.errors import UserError

if TYPE_CHECKING:
    from assistant.vision.detection.inference import Networks

app = typer.Typer(help="Make models (needs the train extra).", no_args_is_help=True, rich_markup_mode=None)

Data = Annotated[Path, typer.Argument(help="A dataset's data.yaml, or the folder that holds it.")]
Device = Annotated[
    str | None, typer.Option(help="cpu, mps, or GPUs such as 0,1; a GPU if there is one, unless given.")
]
Figures = Annotated[Path | None, typer.Option(help="A folder of your own meshes of toys.")]
Scenery = Annotated[Path | None, typer.Option(help="A folder of meshes that are not toys.")]
Grounds = Annotated[Path | None, typer.Option(help="A folder of pictures of tables, with no toys.")]
Photos = Annotated[Path | None, typer.Option(help="Real dice: a folder with images/ and labels/.")]


@app.command()
def render(
    out: Annotated[Path, typer.Option(help="The dataset's folder. Scenes that are already there are kept.")],
    count: Annotated[int, typer.Option(min=2, help="How many scenes.")] = 1000,
    size: Annotated[int, typer.Option(min=64, max=2048, help="The side of each picture, in pixels.")] = 320,
    figures: Figures = None,
    scenery: Scenery = None,
    grounds: Grounds = None,
    battles: Annotated[
        float, typer.Option(min=0, max=1, help="The share of scenes that are two armies from above.")
    ] = 0.25,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes; one a core unless given.")] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Render labelled scenes of toys into an Ultralytics dataset."""
    from assistant.workshop.rendering import render as render_scenes
    from assistant.workshop.reuse import claim
    from assistant.workshop.supplies import read_supplies

    supplies = read_supplies(figures, scenery, grounds)
    claim(out / f"made-from-{size}-{seed}.txt", (figures, scenery, grounds), battles)
    made = render_scenes(out, count, size, seed, battles, supplies, workers or os.cpu_count() or 1)
    say(f"Rendered {made} scenes into {out}" + (f"; {count - made} were there" if made < count else ""))


@app.command()
def train(
    data: Data,
    out: Annotated[Path, typer.Option(help="The folder for the run. Give it again to resume.")],
    start: Annotated[
        Path | None, typer.Option(help="A .safetensors or .pt file; the shipped weights unless given.")
    ] = None,
    epochs: Annotated[int, typer.Option(min=1, help="How many times to go through the pictures.")] = 3,
    batch: Annotated[int, typer.Option(min=1, help="Pictures in one step.")] = 8,
    rate: Annotated[float, typer.Option(min=0, max=1, help="The highest learning rate.")] = 0.0005,
    freeze: Annotated[
        int, typer.Option(min=0, max=4, help="How many of the ResNet's stem and three stages to leave alone.")
    ] = 3,
    prune: Annotated[
        float, typer.Option(min=0, max=0.9, help="First take this share out of the ResNet's blocks.")
    ] = 0,
    blend: Annotated[
        float, typer.Option(min=0, max=1, help="Last, average this share of the starting weights back in.")
    ] = 0,
    device: Device = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31)] = 0,
) -> None:
    """Fine-tune the figure model on a dataset."""
    from assistant.vision.detection.manifest import shipped_weights
    from assistant.workshop.training import Recipe
    from assistant.workshop.training import train as train_model

    recipe = Recipe(data, start or shipped_weights(), epochs, batch, rate, freeze, prune, seed, blend)
    say(f"Wrote {train_model(recipe, out, device)}")


@app.command()
def evaluate(
    data: Data,
    model: Annotated[
        Path | None, typer.Option(help="An .onnx or .pt file; the shipped one unless given.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Count a model's mistakes on the pictures that a dataset sets aside."""
    from assistant.vision.detection.model import load_model
    from assistant.workshop.evaluation import evaluate as evaluate_model

    summary = evaluate_model(load_model(model), data).summary()
    if as_json:
        print_json(summary)
        return
    for name, value in summary.items():
        say(f"{name.replace('_', ' '):16}{'-' if value is None else value}")


@app.command()
def export(
    weights: Annotated[Path, typer.Argument(help="A .safetensors or an Ultralytics .pt file.")],
    out: Annotated[Path, typer.Option(help="The .onnx or .pt file to write.")],
    network: Annotated[
        Path | None, typer.Option(help="The network for NAME.safetensors; NAME-pose.yaml unless given.")
    ] = None,
    int8: Annotated[
        Path | None, typer.Option(metavar="DATA", help="Quantise to 8 bits, to suit this dataset's pictures.")
    ] = None,
) -> None:
    """Export weights to ONNX, with a manifest beside it."""
    from assistant.workshop.export import export as export_weights

    export_weights(weights, network, out, int8)
    say(f"Wrote {out}")


@app.command()
def tune(
    collection: Annotated[Path, typer.Argument(help="The folder of a collection of taught toys.")],
    count: Annotated[int, typer.Option(min=6, help="How many pictures to cut from it.")] = 200,
    device: Device = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31)] = 0,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print progress and the verdict as JSON lines.")
    ] = False,
) -> None:
    """Fine-tune on a collection's pictures, and keep the result in it only if it does better."""
    from rich.console import Console
    from rich.progress import Progress

    from assistant.vision.teaching.collection import Collection
    from assistant.workshop.tuning import tune as tune_model

    with Progress(console=Console(stderr=True), disable=as_json, redirect_stdout=False) as progress:
        task = progress.add_task("Fine-tuning", total=1)

        def tell(done: float) -> None:
            progress.update(task, completed=done)
            if as_json:
                print_json({"done": round(done, 3)})

        verdict = tune_model(Collection(collection), count, seed, device, tell)
        tell(1)
    if as_json:
        print_json({"done": 1, "kept": verdict.kept, **vars(verdict), "verdict": str(verdict.text)})
    else:
        say(verdict.text)


@app.command()
def objects(
    out: Annotated[Path, typer.Option(help="The folder to write into. Examples that are there are kept.")],
    count: Annotated[int, typer.Option(min=4, help="How many tables to render.")] = 1462,
    epochs: Annotated[int, typer.Option(min=1, help="How many times to go through them.")] = 14,
    figures: Figures = None,
    scenery: Scenery = None,
    grounds: Grounds = None,
    photos: Photos = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31)] = 0,
) -> None:
    """Train the object head and fit the likeness projection, with which a tap finds toys."""
    from assistant.vision.detection.ultralytics_offline import import_ultralytics

    import_ultralytics("training")
    from assistant.vision.detection.download import load_backbone
    from assistant.workshop.dice.scenes import load_photos
    from assistant.workshop.objects.recipe import build
    from assistant.workshop.reuse import claim
    from assistant.workshop.supplies import read_supplies

    if (backbone := load_backbone()) is None:
        raise UserError("the object head is trained on DINOv2-small's features; get it with: tabletop fetch")
    supplies, dice_photos = read_supplies(figures, scenery, grounds), load_photos(photos) if photos else []
    claim(out / "examples" / f"made-from-{seed}.txt", (figures, scenery, grounds, photos))
    head = build(out, backbone, count, epochs, seed, supplies, dice_photos)
    say(f"Wrote {head}, its manifest and its projection")


@app.command()
def terrain(
    out: Annotated[Path, typer.Option(help="The folder to write into. Examples that are there are kept.")],
    count: Annotated[int, typer.Option(min=1, help="How many tables to render.")] = 2400,
    steps: Annotated[int, typer.Option(min=1, help="How many batches to train on.")] = 7500,
    grounds: Grounds = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31)] = 0,
) -> None:
    """Train the terrain model, which finds books, boxes and walls."""
    from assistant.vision.detection.ultralytics_offline import import_ultralytics

    import_ultralytics("training")
    from assistant.workshop.reuse import claim
    from assistant.workshop.supplies import read_supplies
    from assistant.workshop.terrain.training import train

    supplies = read_supplies(None, None, grounds)
    claim(out / "examples" / f"made-from-{seed}.txt", (grounds,))
    say(f"Wrote {train(out, count, steps, seed, supplies)} and its manifest")


Games = Annotated[
    Path, typer.Argument(help="A folder for games and recordings. Those that are there are kept.")
]


def _networks(backbone: bool) -> "Networks":
    from assistant.vision.detection.detector import Detector
    from assistant.vision.detection.download import load_finder
    from assistant.vision.detection.inference import Networks
    from assistant.vision.detection.model import load_model

    if backbone and not (finder := load_finder()):
        raise UserError("this needs DINOv2-small; get it with: tabletop fetch")
    return Networks(Detector(load_model()), finder if backbone else None)


@app.command()
def follow(
    folder: Games,
    games: Annotated[int, typer.Option(min=1, help="How many games.")] = 24,
    seed: Annotated[
        int, typer.Option(min=0, help="The first game's. Those under 1000 are fitted on.")
    ] = 1000,
    backbone: Annotated[bool, typer.Option(help="Whether the download is used.")] = True,
    weights: Annotated[Path | None, typer.Option(help="From fit; the shipped ones unless given.")] = None,
) -> None:
    """Score the tracker on whole rendered games, as one line of JSON."""
    from assistant.vision.detection.weights import load_weights
    from assistant.workshop.following.recipe import record, replay, scores

    scorers = load_weights(weights).scorers(backbone)
    print_json(scores(replay(record(folder, range(seed, seed + games), _networks(backbone)), scorers)))


@app.command()
def fit(
    folder: Games,
    out: Annotated[Path, typer.Option(help="The file of weights to write.")],
    games: Annotated[int, typer.Option(min=1, max=1000, help="How many games.")] = 160,
    passes: Annotated[int, typer.Option(min=1, help="How many times to replay them and fit again.")] = 2,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="Start from the truth, not from the shipped weights.")
    ] = False,
) -> None:
    """Fit the weights by which the tracker and taps weigh evidence, with the download and without."""
    from assistant.storage import write_file
    from assistant.vision.detection.ultralytics_offline import import_ultralytics
    from assistant.vision.detection.weights import Weights, load_weights
    from assistant.workshop.following.recipe import record, refit

    import_ultralytics("fitting")
    weights = Weights() if afresh else load_weights().model_copy(deep=True)
    for backbone in (True, False):
        recorded, scorers = record(folder, range(games), _networks(backbone)), weights.scorers(backbone)
        for _ in range(passes):
            scorers |= refit(recorded, scorers)
    write_file(out, f"{weights.model_dump_json()}\n".encode())
    say(f"Wrote {out}")


@app.command()
def dice(
    part: Annotated[str, typer.Argument(help="finder or faces.")],
    out: Annotated[Path, typer.Option(help="The folder to write the model into.")],
    fonts: Annotated[Path, typer.Option(help="A folder of fonts for the d10's numerals.")],
    samples: Annotated[int, typer.Option(min=1, help="How many pictures to train on.")] = 100_000,
    photos: Photos = None,
    grounds: Annotated[
        Path | None, typer.Option(help="A folder of pictures of tables, with no dice.")
    ] = None,
    start: Annotated[Path | None, typer.Option(help="A .safetensors file to go on from.")] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Train one of the two networks that read dice."""
    import numpy as np

    from assistant.vision.detection.ultralytics_offline import import_ultralytics

    if part not in ("finder", "faces"):
        raise UserError(f"there is no part called {part}; choose from finder, faces")
    import_ultralytics("training")
    from assistant.workshop.dice.training import gather, train

    random = np.random.default_rng(seed)
    train(part, gather(random, samples, fonts, photos, grounds), samples, random, start, out)
    say(f"Wrote dice-{part}.onnx in {out}")
