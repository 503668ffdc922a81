"""Fitting one scorer to its lessons. Import this only where PyTorch is installed."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from scipy.special import expit

from assistant.scenes.mesh import Array
from assistant.vision.detection.weights import Scorer, standardised
from assistant.vision.tracking.association import marginals
from assistant.workshop.following.lessons import Lesson

# Hidden units, steps and learning rate: for one answer at a time, and for an assignment.
SCHEDULES = {False: (12, 250, 0.03), True: (24, 400, 0.05)}
MOST_ROWS = 60_000
# A scorer that cannot count on any one feature, or on exact values, carries over better to real tables.
DROPOUT, NOISE, DECAY = 0.05, 0.25, 3.0


def fit(lessons: Sequence[Lesson], assignment: bool) -> Scorer:
    """By maximum likelihood: of each answer alone or, for an `assignment`, of all of a lesson's together."""
    random, names = np.random.default_rng(0), list(lessons[0].features)
    rows = np.vstack([np.column_stack([each.features[name].ravel() for name in names]) for each in lessons])
    answers = np.concatenate([each.answers.ravel() for each in lessons])
    if not assignment:
        chosen = random.permutation(len(rows))[:MOST_ROWS]
        rows, answers = rows[chosen], answers[chosen]
    mean, spread = np.nanmean(rows, axis=0), np.nanstd(rows, axis=0) + 0.02
    inputs, messages = torch.from_numpy(standardised(rows, mean, spread)), np.ones(len(rows))
    toys, things = _places(lessons) if assignment else (None, None)
    width, steps, rate = SCHEDULES[assignment]
    torch.manual_seed(0)
    linear, hidden, out = (
        torch.nn.Linear(len(names), 1),
        torch.nn.Linear(len(names), width),
        torch.nn.Linear(width, 1, False),
    )
    optimiser = torch.optim.Adam(
        [part for layer in (linear, hidden, out) for part in layer.parameters()], rate
    )
    spoilt = [
        (inputs + NOISE * torch.randn_like(inputs)) * (torch.rand_like(inputs) > DROPOUT) for _ in range(4)
    ]
    for step in range(steps):
        optimiser.param_groups[0]["lr"] = rate * min(1, 2 * (1 - step / steps))
        shown = spoilt[step % len(spoilt)]
        odds = (linear(shown) + out(torch.tanh(hidden(shown))))[:, 0]
        said = odds.detach().numpy().astype(float)
        chances = (
            expit(said) if toys is None or things is None else marginals(said, toys, things, messages, 3)
        )
        penalty = linear.weight.square().sum() + 2 * hidden.weight.square().sum() + out.weight.square().sum()
        optimiser.zero_grad()
        # This has the gradient of the log loss, in both cases.
        (odds @ torch.from_numpy(chances - answers).float() + DECAY * penalty).backward()
        optimiser.step()

    def listed(values: Array | torch.Tensor) -> Any:
        return np.round(np.array(values.tolist()), 4).tolist()

    units = torch.column_stack([hidden.weight, hidden.bias, out.weight[0]])
    return Scorer(
        features=names,
        mean=listed(mean),
        spread=listed(spread),
        linear=listed(linear.weight[0]),
        bias=round(linear.bias.item(), 4),
        hidden=listed(units),
    )


def _places(lessons: Sequence[Lesson]) -> Array:
    """Each pair's toy and thing, numbered through all the lessons."""
    shapes = np.array([each.answers.shape for each in lessons])
    firsts = np.cumsum(shapes, axis=0) - shapes
    return np.hstack(
        [
            np.indices(shape).reshape(2, -1) + first[:, None]
            for shape, first in zip(shapes, firsts, strict=True)
        ]
    )
