"""Judging from features: whether a toy is still there, whether it has fallen, and whether a thing is new."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from scipy.special import expit

from assistant.table import Box, Pose
from assistant.vision.calibration.mapping import Array
from assistant.vision.detection.appearance import compare
from assistant.vision.detection.base_points import Lean, misfit
from assistant.vision.detection.candidates import PAIRED, Candidate, overlaps, scores_of
from assistant.vision.detection.figures import Boxed, Studied, first_pose
from assistant.vision.detection.weights import Features, Weigher
from assistant.vision.tracking.observation import Observation, Thing
from assistant.vision.tracking.templates import Template
from assistant.vision.tracking.toy import Toy, View


def stacked(rows: Sequence[Mapping[str, float]]) -> dict[str, Array]:
    return {name: np.array([row[name] for row in rows]) for name in rows[0]}


def of_being_there(weigh: Weigher, toy: Toy, seen: Observation, toys: Sequence[Toy]) -> dict[str, float]:
    box, twin = toy.box, twin_of(toy.box, seen.things)
    overlap, changed = twin.box.overlap(box) if twin else 0, not seen.first
    views = [view.candidate.appearance for view in toy.gallery]
    alike = compare(weigh, views, [twin.candidate.appearance] if twin else [])
    like, kin = (alike[name].max() if twin else 0 for name in ("like", "kin"))
    away = math.dist(twin.candidate.detection.base, toy.detection.base) if twin else math.inf
    later = [other for other in toys if other.in_view and other is not toy and other.since >= toy.since]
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
        "twin is no kin": min(0, kin),
        **{f"twin's {name}": alike[name].min() if twin else 0 for name in ("colours apart", "hue apart")},
        "another toy in its place": max((other.box.overlap(box) for other in later), default=0) ** 2,
        "twin's novelty": twin.novelty * overlap if twin else 0,
        "twin's base": math.exp(-8 * away / box.size),
        "was lifted": toy.there < 0,
    }


def twin_of(box: Box, things: Sequence[Boxed]) -> Boxed | None:
    twin = max(things, key=lambda thing: thing.box.overlap(box), default=None)
    return twin if twin and twin.box.overlap(box) > PAIRED else None


def having_fallen(
    weigh: Weigher, pairs: Sequence[tuple[Toy, Thing]], toys: list[Toy], moves: Features, lean: Lean | None
) -> Array:
    """For each toy that has been found in a new place. All the `toys` show how its twins look."""
    views, found = [view for toy in toys for view in toy.gallery], [thing.candidate for _, thing in pairs]
    alike = compare(weigh, [each.appearance for each in found], [view.candidate.appearance for view in views])
    rows = [
        _of_having_fallen(toy, found[n], views, {name: alike[name][n] for name in alike}, lean)
        for n, (toy, _) in enumerate(pairs)
    ]
    features = {**stacked(rows), **moves, "first pose": first_pose(weigh, found)}
    odds, stood = weigh("pose 0", features, found), np.array([not toy.lies for toy, _ in pairs])
    # Casualties are tipped over several at a time, and an army that advances stays on its feet.
    for name, chances in (("others fell", expit(odds) * stood), ("others did not", expit(-odds) * stood)):
        features[name] = np.log1p(chances.sum() - chances)
    return weigh("pose 1", features | {"last round": odds}, found)


def _of_having_fallen(
    toy: Toy, found: Candidate, views: Sequence[View], alike: Mapping[str, Array], lean: Lean | None
) -> dict[str, float]:
    like, stands = alike["like"], np.array([view.pose is Pose.STANDING for view in views])
    mine = np.array([any(view is own for own in toy.gallery) for view in views])
    own = np.flatnonzero(mine & stands if (mine & stands).any() else mine).tolist()
    twins = [index for index in np.argsort(-like).tolist() if stands[index]][:3] or own
    features = {name: float(score[0]) for name, score in scores_of([found]).items()}
    for whose, indices in (("its own", own), ("its twins'", twins)):
        standing = [views[index].candidate for index in indices]
        usual = scores_of(standing)
        features |= {
            f"{whose} {name}": float(usual[name].mean()) for name in usual if name.endswith("fallen")
        }
        for name in ("length", "width", "spread"):
            ratios = [getattr(found.appearance, name) / getattr(each.appearance, name) for each in standing]
            features[f"{whose} {name}"] = float(np.median(np.log(ratios)))
        features[f"like {whose}"] = float(like[indices].max())
        # Likeness is fitted to see past a fall, and the plain distances are not.
        features |= {
            f"{name} from {whose}": float(values[indices].min())
            for name, values in alike.items()
            if name.startswith(("distance", "outlines"))
        }
    size = math.sqrt(found.box.area + 1)
    slant = float(np.linalg.norm(lean.of(np.array(found.box.middle), size))) / size if lean else 0
    overhead = math.exp(-2 * slant)  # only from above is a turn of the toy one of its picture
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
    weigh: Weigher, things: Sequence[Thing], toys: Sequence[Toy], taps: Studied, episode: int
) -> dict[str, Array]:
    """In a battle, when the toys are known already."""
    seen, known = ([each.candidate.appearance for each in group] for group in (things, toys))
    known += [candidate.appearance for example, candidate in taps.items() if example.toy]
    boxes = overlaps([thing.box for thing in things], [toy.box for toy in toys if toy.there > 0])
    scores, alike = scores_of([thing.candidate for thing in things]), compare(weigh, seen, known)
    missing = [n for n, toy in enumerate(toys) if toy.there < 0]
    closest = np.logaddexp(0, (alike["kin"] + alike["like"]) / 2).max(axis=1)
    return {
        **{name: score for name, score in scores.items() if not name.endswith("fallen")},
        **{f"{name} a toy": share.max(axis=1, initial=0) for name, share in boxes.items()},
        **{name: alike[name].max(axis=1) for name in ("kin", "like")},
        "covered by toys": boxes["inside"].sum(axis=1).clip(max=2),
        "figure": np.array([thing.odds for thing in things]),
        "novelty": np.array([thing.novelty for thing in things]),
        "came earlier": np.array([thing.since < episode for thing in things]),
        "like a toy, after taps": closest * (len(known) > len(toys)),
        "like one that is missing": np.logaddexp(0, alike["like"][:, missing]).max(axis=1, initial=0),
        "toys moved": np.log1p(sum(toy.there > 0 and toy.since == episode for toy in toys)),
        "larger": np.log([each.length / np.median([toy.length for toy in known]) for each in seen]).clip(0),
    }
