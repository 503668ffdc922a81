"""The two dice networks, and training them. Small enough for a laptop's CPU."""

import io
import math
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from rich.progress import track
from safetensors.torch import load_file, save
from torch import nn
from torch.nn import functional

from assistant.errors import UserError
from assistant.practice.dice import render
from assistant.storage import write_file
from assistant.table import Box
from assistant.vision.capture.pictures import pictures_in, read_picture
from assistant.vision.detection.boxes import Array
from assistant.vision.detection.manifest import write_model
from assistant.vision.dice.reader import CLASSES, COCKED, CROP, FINDER_STRIDE, OTHER, as_batch
from assistant.workshop.dice.scenes import SCENE, Stock, load_photos, make_ground
from assistant.workshop.muon import orthogonal

BATCH = {"faces": 64, "finder": 16}
# A numeral takes more learning than pips do.
LABELS = [*range(6)] * 3 + [*range(6, COCKED)] * 4 + [COCKED] * 5 + [OTHER] * 5
SAMPLES_A_SPRITE, MOST_SPRITES = 10, 24_000


def _layers(*plan: tuple[int, int, int]) -> list[Any]:
    """Each step of the plan is channels, stride and dilation."""
    layers, before = [], 3
    for channels, stride, spread in plan:
        layers += [
            nn.Conv2d(before, channels, 3, stride, spread, spread, bias=False),
            nn.BatchNorm2d(channels),
            nn.ReLU(True),
        ]
        before = channels
    return layers


def network(part: str) -> Any:
    if part == "finder":
        body = _layers((16, 2, 1), (32, 2, 1), (32, 1, 1), (64, 2, 1), (64, 1, 1), (64, 1, 2))
        head = nn.Conv2d(64, 5, 1)
        head.bias.data = torch.tensor([-4, 0.5, 0.5, 1.3, 1.3])
        return nn.Sequential(*body, head)
    body = _layers(
        (16, 1, 1), (32, 2, 1), (32, 1, 1), (64, 2, 1), (64, 1, 1), (96, 2, 1), (128, 1, 1), (160, 2, 1)
    )
    # Each crop is brought to one brightness and contrast first.
    return nn.Sequential(
        nn.GroupNorm(1, 3), *body, nn.Flatten(), nn.Linear(160 * (CROP // 16) ** 2, len(CLASSES))
    )


def _cells(boxes: Sequence[Box]) -> Array:
    """What the finder should say of each cell, and last how much its box counts."""
    wanted = np.zeros((6, *(SCENE // FINDER_STRIDE,) * 2), np.float32)
    rows, columns = np.indices(wanted.shape[1:])
    for box in boxes:
        x, y = np.divide(box.middle, FINDER_STRIDE)
        sizes = np.maximum([box.right - box.left, box.bottom - box.top], 1) / FINDER_STRIDE
        nearness = np.exp(
            -((columns + 0.5 - x) ** 2 + (rows + 0.5 - y) ** 2) / (2 * (0.25 + 0.12 * sizes.mean()) ** 2)
        )
        own = nearness > np.maximum(wanted[0], 0.1)
        said = [
            nearness,
            x - columns,
            y - rows,
            *(np.full(own.shape, np.log(size)) for size in sizes),
            nearness,
        ]
        wanted[:, own] = np.array(said)[:, own]
    return wanted


def _loss(part: str, model: Any, stock: Stock, random: Generator) -> Any:
    draw: Any = stock.scene if part == "finder" else stock.crop
    pictures, labels = zip(*(draw(random) for _ in range(BATCH[part])), strict=True)
    said = model(torch.from_numpy(as_batch(list(pictures))).contiguous(memory_format=torch.channels_last))
    if part == "faces":
        return functional.cross_entropy(said, torch.tensor(labels), label_smoothing=0.02)
    wanted = torch.from_numpy(np.stack([_cells(boxes) for boxes in labels]))
    score = functional.binary_cross_entropy_with_logits(said[:, 0], wanted[:, 0], reduction="none")
    hard = (
        said[:, 0].sigmoid() - wanted[:, 0]
    ).abs()  # or plain table, which is nearly every cell, would swamp it
    boxes = (said[:, 1:] - wanted[:, 1:5]).abs().sum(dim=1) * wanted[:, 5]
    return ((score * hard).sum() + 0.5 * boxes.sum()) / (wanted[:, 5].sum() + 1)


class _Muon:
    """Momentum whose steps are made orthogonal. It suits short training runs."""

    def __init__(self, weights: Sequence[Any]) -> None:
        self._weights = [(weight, torch.zeros_like(weight)) for weight in weights]

    def step(self, rate: float) -> None:
        for weight, momentum in self._weights:
            matrix = orthogonal(weight.grad.lerp(momentum.lerp_(weight.grad, 0.1), 0.9).flatten(1))
            weight.data.mul_(1 - 0.03 * rate).sub_(matrix.reshape(weight.shape), alpha=rate)


def gather(random: Generator, samples: int, fonts: Path, photos: Path | None, grounds: Path | None) -> Stock:
    typefaces = sorted(path for path in fonts.rglob("*") if path.suffix.lower() in (".ttf", ".otf"))
    if not typefaces:
        raise UserError(f"{fonts}: the folder holds no .ttf or .otf fonts")
    textures = [read_picture(path) for path in pictures_in(grounds)] if grounds else []
    count = min(MOST_SPRITES, max(len(LABELS), samples // SAMPLES_A_SPRITE))
    return Stock(
        [render(random, LABELS[n % len(LABELS)], typefaces) for n in track(range(count), "Rendering dice")],
        [make_ground(random, textures) for _ in range(min(1200, count // 4))],
        load_photos(photos) if photos else [],
    )


def train(part: str, stock: Stock, samples: int, random: Generator, start: Path | None, out: Path) -> None:
    """Writes the weights, the ONNX file and its manifest into the folder `out`."""
    torch.manual_seed(int(random.integers(2**31)))
    model = network(part).to(memory_format=torch.channels_last)
    if start:
        try:
            model.load_state_dict(load_file(start))
        except Exception as error:  # PyTorch and safetensors each have their own errors
            raise UserError(f"{start}: missing, damaged, or not weights for the {part} network") from error
    matrices = [weight for weight in model.parameters() if weight.ndim == 4 and min(weight.shape[:2]) >= 16]
    others = [weight for weight in model.parameters() if all(weight is not matrix for matrix in matrices)]
    muon, adam = _Muon(matrices), torch.optim.AdamW(others, weight_decay=0.01)
    steps = math.ceil(samples / BATCH[part])
    for step in track(range(steps), f"Training the {part}"):
        pace = min(1, (step + 1) / 40, 0.01 + (1 - step / steps) / 0.7) * (0.2 if start else 1)
        adam.param_groups[0]["lr"] = 0.002 * pace
        model.zero_grad()
        _loss(part, model, stock, random).backward()
        adam.step()
        muon.step(0.03 * pace)
        if step % 500 == 499:  # a run that is stopped can be taken up again from these
            _save(model, out / f"dice-{part}.safetensors")
    _save(model, out / f"dice-{part}.safetensors")
    export(part, model, out / f"dice-{part}.onnx")


def _save(model: Any, path: Path) -> None:
    write_file(path, save({name: value.contiguous() for name, value in model.state_dict().items()}))


def export(part: str, model: Any, path: Path) -> None:
    free = {0: "count"} | ({2: "height", 3: "width"} if part == "finder" else {})
    content = io.BytesIO()
    example = (torch.zeros(1, 3, CROP, CROP),)
    with warnings.catch_warnings():
        # Group normalisation checks that a batch is not a single number, which holds for every input.
        warnings.simplefilter("ignore", torch.jit.TracerWarning)
        torch.onnx.export(
            model.eval(),
            example,
            content,
            input_names=["images"],
            dynamic_axes={"images": free},
            opset_version=18,
            dynamo=False,
        )
    write_model(path, content.getvalue(), ["die"] if part == "finder" else list(CLASSES), [])
