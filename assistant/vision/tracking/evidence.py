"""The features by which the world model judges one toy: whether it is there, has fallen, or is new."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from assistant.table import Box, Pose
from assistant.vision.calibration.mapping import Array
from assistant.vision.detection.appearance import kinship, likeness
from assistant.vision.detection.base_points import Lean, misfit
from assistant.vision.detection.candidates import PAIRED, Candidate, overlaps, scores_of
from assistant.vision.detection.figures import Boxed, Studied
from assistant.vision.detection.weights import Weigher
from assistant.vision.tracking.observation import Observation, Thing
from assistant.vision.tracking.templates import Template
from assistant.vision.tracking.toy import Toy, View


def stacked(rows: Sequence[Mapping[str, float]]) -> dict[str, Array]:
    return {name: np.array([row[name] for row in rows]) for name in rows[0]}


def of_being_there(weigh: Weigher, toy: Toy, seen: Observation) -> dict[str, float]:
    box, twin = toy.box, twin_of(toy.box, seen.things)
    overlap, changed = twin.box.overlap(box) if twin else 0, not seen.first
    views = [view.candidate.appearance for view in toy.gallery]
    like = likeness(weigh, views, [twin.candidate.appearance]).max() if twin else 0
    return toy.template.compared(Template.of(seen.frame, box)) | {
        "changed": seen.grid.share(seen.changed, box) * changed,
        "middle of its box changed": seen.grid.share(seen.changed, box.grown(-min(box.centred[2:]) / 4))
        * changed,
        "changed round it": seen.grid.share(seen.changed, box.grown(box.size / 2)) * changed,
        "first look": seen.first,
        "twin": overlap,
        "exact twin": overlap**4,
        "twin is like it": max(0, like),
        "twin is unlike it": min(0, like),
        "twin's novelty": twin.novelty * overlap if twin else 0,
        "twin's base": math.exp(-8 * math.dist(twin.candidate.detection.base, toy.detection.base) / box.size)
        if twin
        else 0,
        "was lifted": toy.there < 0,
    }


def twin_of(box: Box, things: Sequence[Boxed]) -> Boxed | None:
    twin = max(things, key=lambda thing: thing.box.overlap(box), default=None)
    return twin if twin and twin.box.overlap(box) > PAIRED else None


def of_having_fallen(
    weigh: Weigher, toy: Toy, found: Candidate, views: Sequence[View], like: Array, lean: Lean | None
) -> dict[str, float]:
    """`views` are all the toys', since its twins show how it would look. `like` is its likeness to each."""
    stands = np.array([view.pose is Pose.STANDING for view in views])
    own = [view.candidate for view in toy.gallery if view.pose is Pose.STANDING] or [toy.candidate]
    twins = [views[index].candidate for index in np.argsort(-like) if stands[index]][:3] or own
    features = {name: float(score[0]) for name, score in scores_of([found]).items()}
    for whose, standing in (("its own", own), ("its twins'", twins)):
        usual = scores_of(standing)
        features |= {
            f"{whose} {name}": float(usual[name].mean()) for name in usual if name.endswith("fallen")
        }
        for name in ("length", "width", "spread"):
            ratios = [getattr(found.appearance, name) / getattr(each.appearance, name) for each in standing]
            features[f"{whose} {name}"] = float(np.median(np.log(ratios)))
        features[f"like {whose}"] = float(
            likeness(weigh, [found.appearance], [e.appearance for e in standing]).max()
        )
    size = math.sqrt(found.box.area + 1)
    slant = float(np.linalg.norm(lean.of(np.array(found.box.middle), size))) / size if lean else 0
    overhead = math.exp(
        -2 * slant
    )  # the more slanting the view, the less a turn of the toy is one of its picture
    return features | {
        "like a casualty": float(np.logaddexp(0, like[~stands]).max(initial=0)),
        "off upright": min(1, misfit(found.detection, lean)) if lean else 0,
        "overhead": overhead,
        "longer, from above": overhead * abs(features["its own length"]),
        "like its twins, from above": overhead * features["like its twins'"],
        "was lying": toy.lies,
        "asked to fall": bool(toy.prior and toy.prior.asked is Pose.FALLEN),
        "not asked to": bool(toy.prior and not toy.prior.asked) * (-1 if toy.lies else 1),
    }


def of_being_new(
    weigh: Weigher, things: Sequence[Thing], toys: Sequence[Toy], taps: Studied
) -> dict[str, Array]:
    """In a battle, when the toys are known already."""
    seen, known = ([each.candidate.appearance for each in group] for group in (things, toys))
    known += [candidate.appearance for example, candidate in taps.items() if example.toy]
    boxes = overlaps([thing.box for thing in things], [toy.box for toy in toys if toy.there > 0])
    scores, like = scores_of([thing.candidate for thing in things]), likeness(weigh, seen, known)
    return {
        **{name: score for name, score in scores.items() if not name.endswith("fallen")},
        **{f"{name} a toy": share.max(axis=1, initial=0) for name, share in boxes.items()},
        "figure": np.array([thing.odds for thing in things]),
        "novelty": np.array([thing.novelty for thing in things]),
        "kin": kinship(weigh, seen, known).max(axis=1),
        "like": like.max(axis=1),
        "like one that is missing": np.logaddexp(
            0, like[:, [n for n, toy in enumerate(toys) if toy.there < 0]]
        ).max(axis=1, initial=0),
        "larger": np.log([each.length / np.median([toy.length for toy in known]) for each in seen]).clip(0),
    }
