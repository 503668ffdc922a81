"""Which candidates are figures: by the networks' scores, the players' taps, and each other."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

import numpy as np
from scipy.special import expit

from assistant.table import Box, Pixel
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.appearance import compare
from assistant.vision.detection.boxes import Array
from assistant.vision.detection.candidates import Candidate, overlaps, scores_of
from assistant.vision.detection.weights import Features, Weigher

CERTAIN = 20.0  # as log odds
ROUNDS = 3  # each knows what the one before believed of the rest


@dataclass(frozen=True, eq=False)
class Example:
    """A small picture of something that was pointed out, which is how a tap is kept."""

    picture: Frame
    box: Box
    toy: bool

    @classmethod
    def cut(cls, frame: Frame, box: Box, toy: bool) -> "Example":
        rows, columns = box.grown(1.5 * box.size).slices
        return cls(frame[rows, columns].copy(), box.shifted(-columns.start, -rows.start), toy)


Studied = dict[Example, Candidate]  # what the networks make of each, oldest first


def _most(values: Array) -> Array:
    return np.asarray(np.fmax.reduce(values, axis=1, initial=0))


def figure_odds(
    weigh: Weigher,
    candidates: Sequence[Candidate],
    taps: Studied,
    known: Sequence[Candidate] = (),
    there: Sequence[float] = (),
    outside: Sequence[float] = (),
    arrived: Sequence[bool] = (),
) -> Array:
    """The log odds that each is one whole figure, and not one that is `known` already.

    Each of those is still `there`, in its box, by some chance. For each candidate, `outside` is how many
    figures beyond the play area it is, and `arrived` is whether it came after the first picture.
    """
    if not (count := len(candidates)):
        return np.zeros(0)
    everyone, own = [*candidates, *known], np.eye(count, count + len(known), dtype=bool)
    tapped = [candidate for example, candidate in taps.items() if example.toy]
    looks = [each.appearance for each in candidates], [each.appearance for each in (*everyone, *tapped)]
    alike = compare(weigh, *looks)
    cosines = {name: values for name, values in alike.items() if name.startswith("cosine")}
    kin, to_taps = np.hsplit(expit(alike["kin"]), [len(everyone)])
    twins, twin_taps = np.hsplit(expit(alike["like"]), [len(everyone)])
    boxes = overlaps(*([each.box for each in group] for group in (candidates, everyone)))
    apart = ~own & (boxes["overlap"] < 0.1)  # a thing is no witness for a part of itself
    sizes = np.log([each.box.area + 1 for each in (*everyone, *tapped)]) / 2
    middles = np.array([complex(*each.box.middle) for each in everyone])
    scores = {name: each for name, each in scores_of(everyone).items() if not name.endswith("fallen")}
    features: Features = {
        **{name: score[:count] for name, score in scores.items()},
        "like a tap": _most(to_taps),
        "twin of a tap": _most(twin_taps),
        **{f"{name} to a tap": _most(values[:, len(everyone) :]) ** 4 for name, values in cosines.items()},
        "long": np.log([each.appearance.length / each.appearance.width for each in candidates]),
        "outside": np.log1p(outside) if len(outside) else 0,
    }
    later = np.array([*(arrived or [False] * count), *[False] * len(known)])
    odds = weigh("figure 0", features, candidates)
    for number in range(1, ROUNDS):
        believed, present = (np.append(expit(odds), rest) for rest in (np.ones(len(known)), there))
        army, weights = kin * believed * apart, np.append(believed**3, np.full(len(tapped), 2)) + 1e-9
        size = np.average(sizes, weights=weights)
        larger, near = (
            sizes[:count] - size,
            1 / (1 + (abs(middles[:count, None] - middles) / np.exp(size) / 2) ** 4),
        )
        better = ~own & (np.append(odds, np.full(len(known), CERTAIN)) > odds[:, None])
        # How well each network knows the toys of this table says how much its silence means.
        witnesses = army**2 + believed**3 / len(everyone) / 10 + 1e-9
        usual = {
            name: witnesses @ scores[name] / witnesses.sum(axis=1)
            for name in ("model", "head_figure", "close_up")
        }
        context = {
            "last round": odds,
            "like a figure": _most(army),
            "twin of a figure": _most(twins * believed * apart),
            **{
                f"{name} to a figure": _most(values * np.hstack([believed**2 * apart, np.ones_like(to_taps)]))
                for name, values in cosines.items()
            },
            "its army": np.log1p(army.sum(axis=1)),
            "its army, near": np.log1p((army * near).sum(axis=1)),
            "figures near": np.log1p((believed * apart * near).sum(axis=1)),
            "its like that are not": np.log1p((kin * (1 - believed) * apart).sum(axis=1)),
            **{f"its army's {name}": score for name, score in usual.items()},
            **{f"{name} under its army's": (usual[name] - scores[name][:count]).clip(0) for name in usual},
            "larger": larger.clip(0),
            "smaller": (-larger).clip(0),
            "unlike its army's size": (army * abs(sizes[:count, None] - sizes[: len(everyone)])).sum(axis=1)
            / (army.sum(axis=1) + 0.1),
            "covered by figures": (boxes["inside"] * present * ~own).sum(axis=1).clip(max=2),
            "figures within": (boxes["round"] ** 2 * present * ~own).sum(axis=1).clip(max=3),
            **{f"{name} a better": _most(share * present * better) for name, share in boxes.items()},
            # What stood on the table before the toys came, and is like none of them, is scenery.
            "before the toys": ~later[:count]
            * (believed @ later / (believed.sum() + 3))
            * (1 - _most(army * later)),
        }
        odds = weigh(f"figure {number}", {**features, **context}, candidates)
    said = same_sort(weigh, candidates, list(taps.values()) if len(tapped) < len(taps) else [])
    if not said.size:
        return odds
    to_toys, to_wrong = (_most(said[:, [example.toy is toy for example in taps]]) for toy in (True, False))
    return np.where(to_wrong > np.maximum(0.5, to_toys), -CERTAIN, odds)


def first_pose(weigh: Weigher, candidates: Sequence[Candidate]) -> Array:
    """The log odds that each is lying down, by the networks alone."""
    return weigh("first pose", scores_of(candidates), candidates)


def same_sort(weigh: Weigher, some: Sequence[Candidate], others: Sequence[Candidate]) -> Array:
    """For each with each, the chance that what players say of one holds for the other."""
    alike = compare(weigh, *([each.appearance for each in group] for group in (some, others)))
    return np.asarray(expit((alike["kin"] + alike["like"]) / 2))


class _Boxed(Protocol):
    @property
    def box(self) -> Box: ...


Boxed = TypeVar("Boxed", bound=_Boxed)


def under_finger(pixel: Pixel, things: Sequence[Boxed]) -> Boxed | None:
    touched = (each for each in things if each.box.holds(pixel))
    return min(touched, key=lambda each: math.dist(each.box.middle, pixel), default=None)
