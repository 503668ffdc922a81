"""The object head, and training it. The backbone stays as published, so a laptop's CPU is enough."""

import math
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from numpy.random import Generator
from onnx import numpy_helper
from rich.console import Console
from rich.progress import track
from torch import nn
from torch.nn import functional

from assistant.vision.detection.backbone import KEPT_BLOCKS, PATCH
from assistant.vision.detection.backbone_graph import WIDTH
from assistant.vision.detection.manifest import write_model
from assistant.vision.detection.objects import CELL
from assistant.workshop.muon import Muon
from assistant.workshop.objects.examples import (
    BOX,
    CENTRALITY,
    FALLEN,
    FIGURE,
    POINTS,
    WEIGHT,
    Example,
)
from assistant.workshop.onnx_files import as_onnx

FEATURES = WIDTH * len(KEPT_BLOCKS)
PATCHES_A_STEP = 3456
RATE, TUNING_RATE = 0.006, 0.001  # from nothing, and from a head that is trained already
BLEND = 0.25  # of the starting weights, averaged back in against forgetting


def _layer(before: int, after: int, kernel: int = 3) -> Any:
    return nn.Sequential(
        nn.Conv2d(before, after, kernel, padding=kernel // 2, bias=False), nn.BatchNorm2d(after), nn.ReLU()
    )


class Head(nn.Module):  # type: ignore[misc]
    """For each cell: a score, a box, a base and a top, and the log odds of a figure and of its lying down."""

    def __init__(self, usual: Any, spread: Any) -> None:
        super().__init__()
        self.register_buffer("usual", usual)
        self.register_buffer("spread", spread)
        self.narrow = _layer(FEATURES, 96, 1)
        self.near, self.far = _layer(96, 96), _layer(96, 96)
        split = PATCH // CELL
        self.finer = nn.Sequential(_layer(96, 48 * split**2, 1), nn.PixelShuffle(split), _layer(48, 48))
        self.answer = nn.Conv2d(48, 11, 1)
        self.answer.bias.data[0] = -3

    def forward(self, features: Any) -> Any:
        inputs = ((features - self.usual) / self.spread).permute(0, 3, 1, 2)
        if self.training:  # it learns from renders, so it must not lean on any one feature
            inputs = functional.dropout2d(inputs, 0.2)
        hidden = self.narrow(inputs)
        hidden = hidden + self.near(hidden)
        return self.answer(self.finer(hidden + self.far(hidden))).permute(0, 2, 3, 1)


def load_head(path: Path) -> Head:
    """From an exported one. Exporting folds each normalisation into its kernel, so only the bias is left."""
    graph = onnx.load(path).graph
    stored = {each.name: torch.tensor(numpy_helper.to_array(each)) for each in graph.initializer}
    *inner, last = ([stored[name] for name in n.input[1:]] for n in graph.node if n.op_type == "Conv")
    head = Head(*(stored[node.input[1]] for node in graph.node if node.op_type in ("Sub", "Div")))
    layers = head.narrow, head.near, head.far, head.finer[0], head.finer[2]
    for (convolution, norm, _), (kernel, bias) in zip(layers, inner, strict=True):
        convolution.weight.data, norm.bias.data = kernel, bias
        norm.running_var -= norm.eps
    head.answer.weight.data, head.answer.bias.data = last
    return head


def _new_head(examples: list[Example]) -> Head:
    sample = torch.from_numpy(
        np.vstack([features[::5, ::5].reshape(-1, FEATURES) for features, _ in examples])
    )
    return Head(sample.float().mean(0), sample.float().std(0))


def _iou(a: Any, b: Any) -> Any:
    halves = a[:, 2:].clamp(max=3).exp() / 2, b[:, 2:].exp() / 2
    high = torch.minimum(a[:, :2] + halves[0], b[:, :2] + halves[1])
    common = (high - torch.maximum(a[:, :2] - halves[0], b[:, :2] - halves[1])).clamp(min=0).prod(1)
    return common / (4 * halves[0].prod(1) + 4 * halves[1].prod(1) - common)


def _loss(output: Any, target: Any) -> Any:
    owned = target[..., WEIGHT] > 0
    said, true = output[owned], target[owned]
    iou = _iou(said[:, 1:5], true[:, BOX])
    # Quality focal loss: a score says how well that cell's own box fits.
    quality = torch.zeros_like(output[..., 0])
    quality[owned] = true[:, CENTRALITY] * (iou.detach() / 0.75).clamp(max=1)
    entropy = functional.binary_cross_entropy_with_logits
    score = entropy(output[..., 0], quality, reduction="none") * (output[..., 0].sigmoid() - quality).abs()
    size = true[:, BOX][:, 2:].mean(1).exp()
    missed = (said[:, 5:9] - true[:, POINTS]).abs() @ torch.tensor([4, 4, 1.0, 1]) / size
    each = (
        2 * (1 - iou)
        + (said[:, 1:5] - true[:, BOX]).abs().mean(1)
        + missed
        + entropy(said[:, 9], true[:, FIGURE], reduction="none") / 2
        + entropy(said[:, 10], true[:, FALLEN], reduction="none") * true[:, FIGURE] * 2
    )
    return (score.sum() / 3 + each @ true[:, WEIGHT]) / (true[:, WEIGHT].sum() + 20)


def _batches(examples: list[Example], random: Generator) -> list[list[Example]]:
    by_size = defaultdict(list)
    for index in random.permutation(len(examples)):
        by_size[len(examples[index][0])].append(examples[index])
    batches = [
        alike[start : start + PATCHES_A_STEP // side**2]
        for side, alike in by_size.items()
        for start in range(0, len(alike), PATCHES_A_STEP // side**2)
    ]
    return [batches[index] for index in random.permutation(len(batches))]


def train(examples: list[Example], epochs: int, seed: int, out: Path, start: Path | None = None) -> None:
    """Goes on from the head in `start`, if there is one. Writes an ONNX file with its manifest."""
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    head = (load_head(start) if start else _new_head(examples)).to(memory_format=torch.channels_last)
    for module in head.modules():
        if start and isinstance(module, nn.BatchNorm2d):
            module.eval()
    rate = TUNING_RATE if start else RATE
    optimiser = Muon(list(head.parameters()), rate, 0.05)
    batches = [batch for _ in range(epochs) for batch in _batches(examples, random)]
    for step, batch in enumerate(track(batches, "Training", console=Console(stderr=True))):
        pace = min((step + 1) / 30, (1 + math.cos(math.pi * step / len(batches))) / 2)
        optimiser.param_groups[0]["lr"] = rate * pace
        features, target = (torch.from_numpy(np.stack(part)).float() for part in zip(*batch, strict=True))
        optimiser.zero_grad()
        _loss(head(features), target).backward()
        optimiser.step()
    if start:
        for now, before in zip(head.parameters(), load_head(start).parameters(), strict=True):
            now.data.lerp_(before.data, BLEND)
    _export(head, out)


def _export(head: Head, out: Path) -> None:
    content = as_onnx(head, (1, 8, 8, FEATURES), ("features", "cells"), rows_axis=1)
    write_model(out, content, ["object"], ["base", "top"])
