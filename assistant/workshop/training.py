"""Fine-tuning the figure model through Ultralytics."""

import hashlib
import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from rich.console import Console
from rich.progress import Progress

from assistant.errors import UserError
from assistant.storage import read_text, write_file
from assistant.vision.capture.pictures import read_picture
from assistant.vision.detection.model import STRIDE
from assistant.vision.detection.ultralytics_offline import import_ultralytics, load_checkpoint
from assistant.workshop import dataset

# The ResNet's stem, and then each of its three stages, as Ultralytics names layers to freeze.
STAGES = (["0.m.0", "0.m.1"], ["0.m.4"], ["0.m.5"], ["0.m.6"])
PRUNING_PICTURES = 128
AUGMENTING = {
    "mosaic": 0.0,
    "close_mosaic": 0,
    "scale": 0.0,
    "translate": 0.0,
    "hsv_h": 0.04,
    "hsv_s": 0.3,
    "hsv_v": 0.25,
}


@dataclass(frozen=True)
class Recipe:
    data: Path
    start: Path
    epochs: int = 3
    batch: int = 8
    rate: float = 0.0005
    freeze: int = 3
    prune: float = 0
    seed: int = 0
    blend: float = 0


def train(
    recipe: Recipe, out: Path, device: str | None = None, tell: Callable[[float], None] | None = None
) -> Path:
    """Goes on from the last whole epoch if `out` holds an unfinished run. `tell` hears what share is done."""
    import_ultralytics("training")
    from assistant.workshop import network
    from assistant.workshop.trainer import Trainer

    data = dataset.open_dataset(recipe.data)
    pictures = data.checked(data.train)
    data.checked(data.val)
    run, result = out.resolve() / "run", out / "figures.safetensors"
    model = network.slimmed(network.load(recipe.start))
    _claim(out, recipe)
    last = run / "weights" / "last.pt"
    done = load_checkpoint(last).ckpt["epoch"] + 1 if last.exists() else 0
    if not done:
        if recipe.prune:
            from assistant.workshop.pruning import prune

            prune(model, dataset.sample(pictures, PRUNING_PICTURES), recipe.prune)
        network.save_checkpoint(model, run / "start.pt")
    if done < recipe.epochs:
        settings = (
            {"resume": str(last)} if done else {"model": str(run / "start.pt"), **_settings(recipe, pictures)}
        )
        settings |= {"data": str(recipe.data.resolve()), "save_dir": str(run), "device": device or ""}
        try:
            trainer = Trainer(overrides=settings)
        except ValueError as error:  # such as a device that is not there
            raise UserError(f"training cannot start: {str(error).strip().splitlines()[0]}") from error
        _run(trainer, tell)
    network.save_weights(
        network.blended(network.load(last), network.load(run / "start.pt"), recipe.blend), result
    )
    return result


def _claim(out: Path, recipe: Recipe) -> None:
    """A run is resumed only by the command that began it, and nothing else is written over."""
    start = hashlib.sha256(recipe.start.read_bytes()).hexdigest()
    # A finished run may be blended afresh.
    wanted = repr(vars(recipe) | {"data": str(recipe.data.resolve()), "start": start, "blend": None})
    note = out / "run" / "recipe.txt"
    if read_text(note) != wanted if note.exists() else (out / "figures.safetensors").exists():
        raise UserError(f"{out}: holds a model trained with other settings; choose another folder")
    write_file(note, wanted.encode())


def _settings(recipe: Recipe, pictures: list[Path]) -> dict[str, Any]:
    def side(path: Path) -> int:
        return int(max(read_picture(path).shape))

    return AUGMENTING | {
        "imgsz": STRIDE
        * max(2, math.ceil(min(1280, median(map(side, pictures[:: len(pictures) // 50 + 1]))) / STRIDE)),
        "epochs": recipe.epochs,
        "batch": recipe.batch,
        "nbs": recipe.batch,
        "lr0": recipe.rate,
        "warmup_epochs": 0,
        "weight_decay": 0.01,
        "freeze": [layer for stage in STAGES[: recipe.freeze] for layer in stage],
        "seed": recipe.seed,
        "box": 4.0,
        "cls": 1.0,
        "dfl": 1.0,
        "pose": 5.0,
        "kobj": 0.2,
        "amp": False,  # its check downloads a model
        "plots": False,
        "val": False,
    }


def _run(trainer: Any, tell: Callable[[float], None] | None) -> None:
    with Progress(console=Console(stderr=True), disable=tell is not None) as progress:
        task = progress.add_task("Training", total=None if trainer.ddp else 1)

        def stepped(trainer: Any) -> None:
            loss = f"Training, loss {float(sum(trainer.tloss.values())):.3f}"
            progress.update(task, completed=trainer.done, description=loss)
            if tell:
                tell(trainer.done)

        if not trainer.ddp:  # there, each GPU has a process of its own
            trainer.add_callback("on_train_batch_end", stepped)
        trainer.train()
