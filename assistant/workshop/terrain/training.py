"""The terrain model, a small U-Net, and training it from nothing on a laptop's CPU."""

import math
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch
from rich.console import Console
from rich.progress import track
from torch import nn
from torch.nn import functional

from assistant.scenes.generator import Supplies
from assistant.vision.detection.manifest import write_model
from assistant.vision.detection.terrain import CLASSES, STRIDE, levels_of
from assistant.workshop.muon import Muon
from assistant.workshop.onnx_files import as_onnx
from assistant.workshop.terrain.examples import Colourist, make_example

WIDTHS = 16, 32, 48, 64, 96  # each stage halves the picture
BATCH, RATE = 12, 0.007
CLASS_WEIGHTS = 1.0, 1.5, 1.0  # a book that is missed is worse than a needless question


def _layer(before: int, after: int, kernel: int = 3, stride: int = 1) -> Any:
    convolution = nn.Conv2d(before, after, kernel, stride, kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU())


class UNet(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.stem = _layer(3, WIDTHS[0], stride=2)
        self.down = nn.ModuleList(
            nn.Sequential(_layer(a, b, stride=2), _layer(b, b)) for a, b in pairwise(WIDTHS)
        )
        self.bottom = nn.Sequential(*(_layer(WIDTHS[-1], WIDTHS[-1]) for _ in range(2)))
        self.narrow = nn.ModuleList(_layer(a, b, 1) for a, b in pairwise(WIDTHS[:0:-1]))
        self.up = nn.ModuleList(_layer(width, width) for width in WIDTHS[-2:0:-1])
        self.answer = nn.Sequential(nn.Conv2d(WIDTHS[1], len(CLASSES) * 4, 1), nn.PixelShuffle(2))

    def forward(self, levels: Any) -> Any:
        stages = [self.stem(levels)]
        for stage in self.down:
            stages.append(stage(stages[-1]))
        hidden = stages[-1] + self.bottom(stages.pop())
        for narrow, up in zip(self.narrow, self.up, strict=True):
            hidden = up(functional.interpolate(narrow(hidden), scale_factor=2.0) + stages.pop())
        return self.answer(hidden)


def _loss(said: Any, classes: Any) -> Any:
    """Cross-entropy, and the Dice loss so that small things count."""
    true = functional.avg_pool2d(functional.one_hot(classes, len(CLASSES)).permute(0, 3, 1, 2).float(), 2)
    chances = said.softmax(1)
    dice = 2 * (chances * true).sum((0, 2, 3)) / ((chances + true).sum((0, 2, 3)) + 1)
    return functional.cross_entropy(said, true, torch.tensor(CLASS_WEIGHTS)) + (1 - dice[1:].mean()) / 2


def train(out: Path, count: int, steps: int, seed: int, supplies: Supplies) -> Path:
    """The examples stay in `out`. Writes an ONNX file with its manifest."""
    torch.manual_seed(seed)
    random, console = np.random.default_rng(seed), Console(stderr=True)
    numbers = track(range(count), "Making examples", console=console)
    examples = [make_example(out / "examples", number, seed, supplies) for number in numbers]
    colourist, network = Colourist(random, supplies), UNet().to(memory_format=torch.channels_last)
    optimiser = Muon(list(network.parameters()), RATE, 0.05)
    for step in track(range(steps), "Training", console=console):
        pace = min((step + 1) / 30, (1 + math.cos(math.pi * step / steps)) / 2)
        optimiser.param_groups[0]["lr"] = RATE * pace
        if step % 2 == 0:
            pictures, labels = zip(
                *(colourist.coloured(examples[n]) for n in random.integers(count, size=BATCH)), strict=True
            )
            levels = torch.from_numpy(np.stack(list(map(levels_of, pictures)))).permute(0, 3, 1, 2)
            classes = torch.from_numpy(np.stack(labels)).long()
        else:  # colouring is as slow as learning, so each batch is shown again, mirrored and in other colours
            levels, classes = levels[:, random.permutation(3)].flip(3), classes.flip(2)
        with torch.autocast("cpu", torch.bfloat16):
            said = network(levels.contiguous(memory_format=torch.channels_last))
        optimiser.zero_grad()
        _loss(said.float(), classes).backward()
        optimiser.step()
    return export(network, out / "terrain.onnx")


def export(network: UNet, path: Path) -> Path:
    content = as_onnx(network, (1, 3, STRIDE, STRIDE), ("levels", "odds"), rows_axis=2)
    write_model(path, content, list(CLASSES), [])
    return path
