"""Narrowing the ResNet's blocks: the channels that stay are refitted to do the work of those that go."""

from collections.abc import Sequence
from typing import Any

import cv2
import torch
from rich.console import Console
from rich.progress import track

from assistant.vision.capture.pictures import Frame
from assistant.workshop.network import blocks, keep_channels

TAPS = 9  # of a 3 x 3 kernel
PLACES_A_PICTURE = 400
LANE = 16  # processors work on channels in groups, so other widths save nothing


@torch.no_grad()  # type: ignore[untyped-decorator]
def prune(model: Any, pictures: Sequence[Frame], share: float) -> None:
    """Take away `share` of the full width inside every block."""
    model.eval()
    for block in track(blocks(model), "Pruning", console=Console(stderr=True)):
        width = max(LANE, round(block.conv2.out_channels * (1 - share) / LANE) * LANE)
        if width < block.conv1.out_channels:
            _narrow(block, *_spread(model, block, pictures), width)


class _SeenError(Exception):
    """Ends a pass early, with the input of the layer that was wanted."""


def _stop(_layer: Any, inputs: Any) -> None:
    raise _SeenError(inputs[0])


def _spread(model: Any, block: Any, pictures: Sequence[Frame]) -> tuple[Any, Any]:
    """The mean and the covariance of the patches that the block's second convolution sees."""
    random, patches = torch.Generator().manual_seed(0), []
    with block.conv2.register_forward_pre_hook(_stop):
        for picture in pictures:
            try:
                model(torch.from_numpy(cv2.dnn.blobFromImage(picture, 1 / 255, swapRB=True)))
            except _SeenError as seen:
                every = torch.nn.functional.unfold(seen.args[0], 3, padding=1)[0].T
                patches.append(every[torch.randperm(len(every), generator=random)[:PLACES_A_PICTURE]])
    sample = torch.cat(patches)
    return sample.mean(dim=0).double(), sample.T.cov().double()


def _narrow(block: Any, mean: Any, covariance: Any, width: int) -> None:
    """The optimal brain surgeon, a whole channel at a time."""
    before = block.conv2.weight.flatten(1).double()
    weights, kept = before.clone(), list(range(block.conv1.out_channels))
    matters = (block.bn2.weight / (block.bn2.running_var + block.bn2.eps).sqrt())[:, None]
    inverse = (covariance + torch.eye(len(mean)) * covariance.diag().mean() * 0.003).inverse()
    while len(kept) > width:
        count = len(mean) // TAPS
        own = inverse.view(count, TAPS, count, TAPS)[kept, :, kept].inverse()
        parts = (weights * matters).view(-1, count, TAPS)[:, kept].transpose(0, 1)
        least = int((parts @ own * parts).sum(dim=(1, 2)).argmin())
        gone = slice(TAPS * kept[least], TAPS * (kept.pop(least) + 1))
        instead = own[least] @ inverse[gone]
        weights -= weights[:, gone] @ instead
        inverse -= inverse[:, gone] @ instead
    block.bn2.running_mean += ((weights - before) @ mean).float()
    block.conv2.weight.data = weights.view_as(block.conv2.weight).float()
    keep_channels(block, kept)
