"""The fitted weights by which evidence is weighed. `tabletop workshop fit` makes them.

Each question, such as "is this a figure?", has a small network of its own that turns named features into log
odds. There is one set of them for each source of features: with the backbone, and without.
"""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike
from pydantic import BaseModel

from assistant.language import Message
from assistant.storage import read_json
from assistant.vision.detection.boxes import Array
from assistant.vision.detection.manifest import shipped_model

Features = Mapping[str, ArrayLike]  # they broadcast to one shape, which is that of the answer
# Given a question, its features and what they are about, the log odds. Only fitting looks at the last.
Weigher = Callable[[str, Features, object], Array]

WIDEST = 8  # standard deviations. A real table can be far from any that was fitted on


def standardised(rows: Array, mean: ArrayLike, spread: ArrayLike) -> Array:
    rows = (rows - np.asarray(mean, np.float32)) / np.asarray(spread, np.float32)
    return np.where(np.isnan(rows), 0, rows.clip(-WIDEST, WIDEST))


class Scorer(BaseModel):
    """Logistic regression, with one small hidden layer beside it for what depends on what."""

    features: list[str]
    mean: list[float]
    spread: list[float]
    linear: list[float]
    bias: float
    hidden: list[list[float]]  # for each unit: a weight for each feature, its bias, and its own weight

    def __call__(self, features: Features) -> Array:
        """A feature that is missing or not a number says nothing. A user's model may offer no layers."""
        shape = np.broadcast_shapes(*map(np.shape, features.values()))
        inputs = np.empty((len(self.features), *shape), np.float32)
        for index, (name, usual) in enumerate(zip(self.features, self.mean, strict=True)):
            inputs[index] = features.get(name, usual)
        rows = standardised(inputs.reshape(len(inputs), -1).T, self.mean, self.spread)
        units = np.reshape(self.hidden, (-1, len(inputs) + 2))
        odds = rows @ self.linear + self.bias + np.tanh(rows @ units[:, :-2].T + units[:, -2]) @ units[:, -1]
        return np.asarray(odds.reshape(shape))


class Weights(BaseModel):
    version: Literal[1] = 1
    with_backbone: dict[str, Scorer] = {}
    without: dict[str, Scorer] = {}

    def scorers(self, backbone: bool) -> dict[str, Scorer]:
        return self.with_backbone if backbone else self.without

    def weigher(self, backbone: bool) -> Weigher:
        return lambda question, features, _: self.scorers(backbone)[question](features)


@cache
def load_weights(path: Path | None = None) -> Weights:
    return read_json(path or shipped_model().with_name("tracker.json"), Weights, Message("file-weights"))
