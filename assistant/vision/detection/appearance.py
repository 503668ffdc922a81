"""How a thing looks, and how alike two things are."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy
from scipy.spatial.distance import squareform
from scipy.special import expit

from assistant.table import Colour
from assistant.vision.detection.boxes import Array
from assistant.vision.detection.stored import Numbers
from assistant.vision.detection.weights import Weigher


@dataclass(frozen=True, eq=False)
class Appearance:
    embeddings: dict[str, Numbers]  # of length 1, from some layers of whichever networks there are
    colour: Colour
    monochrome: bool  # the camera gave no colours
    outline: Numbers  # see `Silhouette.spectrum`
    length: float  # of its box's longer side. These three are in millimetres, or pixels with no calibration
    width: float
    spread: float  # of its silhouette, along its longest way


def _embedding(looks: Appearance, name: str, like: Array) -> Array:
    """Not a number if it was seen through other networks."""
    own = looks.embeddings.get(name)
    return own if own is not None and own.shape == like.shape else np.full(like.shape, np.nan)


def resemblance(some: Sequence[Appearance], others: Sequence[Appearance]) -> dict[str, Array]:
    """Features of each of `some` with each of `others`. Neither may be empty."""

    def both(name: str) -> tuple[Array, Array]:
        first, second = (np.array([getattr(each, name) for each in group]) for group in (some, others))
        return first[:, None], second[None]

    features = {}
    for name, usual in (others[-1].embeddings | some[-1].embeddings).items():
        a, b = (
            np.array([_embedding(each, name, usual) for each in group], np.float32)
            for group in (some, others)
        )
        features[f"cosine {name}"] = cosines = a @ b.T
        features[f"distance {name}"] = np.log(1.01 - cosines)  # which tells near twins apart
    apart, in_colour = np.subtract(*both("colour")), ~np.logical_or(*both("monochrome"))
    a, b = (
        spectra.squeeze(axis).transpose(1, 0, 2)
        for axis, spectra in zip((1, 0), both("outline"), strict=True)
    )
    turns = np.fft.irfft(a @ b.conj().transpose(0, 2, 1), axis=0) * 2 * (len(a) - 1)
    chroma = sum(np.hypot(colours[..., 1], colours[..., 2]) for colours in both("colour")) / 2
    return features | {
        "outlines apart": np.log(1.01 - turns.max(axis=0)),
        "lightness apart": np.log1p(abs(apart[..., 0]) / 10),
        "hue apart": np.log1p(np.hypot(apart[..., 1], apart[..., 2]) / 5) * in_colour,
        "colours apart": (np.linalg.norm(apart * [0.7, 1, 1], axis=-1) * in_colour / 40).clip(max=2) ** 2,
        "chroma": np.log1p(chroma / 10) * in_colour,
        "in colour": in_colour,
        **{f"{name} apart": abs(np.log(np.divide(*both(name)))) for name in ("length", "width", "spread")},
    }


def compare(weigh: Weigher, some: Sequence[Appearance], others: Sequence[Appearance]) -> dict[str, Array]:
    """Their `resemblance`, and two log odds that follow from it.

    "kin" is of being toys of one army, or clutter of one sort, and "like" of one mould and one paint.
    """
    if not (some and others):
        return defaultdict(lambda: np.zeros((len(some), len(others))))
    alike, about = resemblance(some, others), (some, others)
    return alike | {"kin": weigh("kin", alike, about), "like": weigh("mould", alike, about)}


def by_mould(weigh: Weigher, toys: Sequence[Appearance], least: float) -> list[int]:
    """A group for each, if there are several. Those of a group are twins by at `least` these log odds.

    An army shows how alike its toys are whatever their moulds, so each pair is judged against that.
    """
    if len(toys) < 2:
        return []
    alike, others = compare(weigh, toys, toys), 1 - np.eye(len(toys))
    army = expit(alike["kin"]) ** 2 * others + 1e-6 * others
    army /= army.sum(axis=1, keepdims=True)
    measures = {
        name: -values
        for name, values in alike.items()
        if name.startswith("distance") or name.endswith("apart")
    }
    features: dict[str, Array] = {}
    for name, values in (measures | {"like": alike["like"]}).items():
        usual, best = (army * values).sum(axis=1), np.where(others, values, -np.inf).max(axis=1)
        features |= {
            name: values,
            f"{name}, over their armies'": values - (usual + usual[:, None]) / 2,
            f"{name}, under their best": values - (best + best[:, None]) / 2,
        }
    like = weigh("mould among", features, (toys, toys))
    tree = scipy.cluster.hierarchy.linkage(squareform(expit(-(like + like.T) / 2), checks=False), "average")
    return [int(group) for group in scipy.cluster.hierarchy.fcluster(tree, expit(-least), "distance")]
