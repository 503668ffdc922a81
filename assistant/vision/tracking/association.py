"""The one assignment: which of the things in view is which of the toys that may have moved.

It is a conditional random field. Each round's chances tell the next how the neighbours have moved.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy
from scipy.special import expit

from assistant.table import Pose
from assistant.vision.calibration.ground import Ground
from assistant.vision.calibration.mapping import Array
from assistant.vision.detection.appearance import compare
from assistant.vision.detection.candidates import overlaps
from assistant.vision.detection.figures import CERTAIN, ROUNDS, first_pose
from assistant.vision.detection.weights import Weigher
from assistant.vision.tracking.observation import Thing
from assistant.vision.tracking.settings import OTHER_COLOUR, SURE
from assistant.vision.tracking.toy import Toy


@dataclass(frozen=True)
class Assignment:
    pairs: dict[int, int]  # a thing for some of the toys, by their places in the lists
    sure: bool  # of all of those
    doubts: list[tuple[int, int]]  # toys that could as well have each other's
    features: dict[str, Array]  # of each toy with each thing


def marginals(odds: Array, rows: Array, columns: Array, messages: Array, passes: int = 30) -> Array:
    """The chance of each pair, if no row or column can be in two. By belief propagation, on `messages`."""
    weights = np.exp(odds.clip(-CERTAIN, CERTAIN))
    for _ in range(passes):
        wanted = weights * messages
        claims = weights / (1 + np.bincount(rows, wanted)[rows] - wanted)
        messages[:] = 1 / (1 + np.bincount(columns, claims)[columns] - claims)
    return np.asarray(weights * messages / (1 + np.bincount(rows, weights * messages)[rows]))


def assign(
    weigh: Weigher,
    toys: Sequence[Toy],
    unread: Sequence[bool],
    things: Sequence[Thing],
    are_toys: Sequence[bool],
    ground: Ground,
    episode: int,
) -> Assignment:
    """A toy that is `unread` is under a hand, so nothing is known of whether it is still there."""
    size = float(np.median([toy.gallery[0].candidate.appearance.length for toy in toys]))
    feet = [thing.candidate.detection.base for thing in things]
    heights = ground.heights(feet)
    old = (
        ground.to_table([toy.box.middle for toy in toys], [toy.sighting.height for toy in toys])
        @ [1, 1j]
        / size
    )
    new, bases = (
        ground.to_table(each, heights) @ [1, 1j] / size for each in ([t.box.middle for t in things], feet)
    )
    steps = bases - np.array([complex(*toy.sighting.at) for toy in toys])[:, None] / size
    lying = expit(first_pose(weigh, [thing.candidate for thing in things]))
    was_lying = np.array([toy.lies for toy in toys])[:, None]
    turned, far = abs(lying - was_lying), np.log1p(abs(new - old[:, None]))
    there = np.array([toy.there for toy in toys])[:, None] * ~np.array(unread)[:, None]
    missing = np.array([toy.there < 0 for toy in toys])
    long_gone = missing & [toy.since < episode and not toy.behind for toy in toys]
    looks = _looks(weigh, toys, things)
    features = {
        **looks,
        **_expected(toys, bases, size, lying),
        "far": far,
        "base far": np.log1p(abs(steps)),
        "same place": np.exp(-(abs(4 * steps) ** 2)),
        "falls": lying * ~was_lying,
        "stands up": (1 - lying) * was_lying,
        "stays down": lying * was_lying,
        "far, turned": far * turned,
        "far, was lying": far * was_lying,
        "like, turned": looks["like"] * turned,
        "there": np.logaddexp(0, there),
        "unread": np.array(unread)[:, None],
        "long gone": long_gone[:, None],
        "figure": np.clip([thing.odds for thing in things], -2 * SURE - 3, 2 * SURE),
        "seen": np.array([max(thing.candidate.scores[:4]) for thing in things]),
        "novelty": np.array([thing.novelty for thing in things]),
        "toys gone": np.log1p(expit(-there).sum()),
        "new figures": np.log1p(sum(expit(thing.odds) * thing.novelty for thing in things)),
        "came earlier": np.array([thing.since < episode for thing in things]),
    }
    features |= _hough(steps, expit(-there) * expit(features["figure"]) * expit(looks["kin"]))
    shared = overlaps(*[[thing.box for thing in things]] * 2)
    rows, columns = np.indices(steps.shape).reshape(2, -1)
    for number in range(ROUNDS):
        odds = weigh(f"match {number}", features, (toys, things))
        chances = marginals(odds.ravel(), rows, columns, np.ones(odds.size)).reshape(odds.shape)
        features |= _shared_motion(chances, old, steps, expit(looks["kin"]))
        taken = chances.sum(axis=0) - chances  # by some other toy
        features |= {
            f"{name} a taken": taken @ (share - np.diag(share.diagonal())).T for name, share in shared.items()
        }
    # A thing that cannot be clutter has only to be likelier one that is still about than a recruit.
    odds = odds + SURE * np.outer(missing & ~long_gone, are_toys)
    odds = np.where(looks["colours apart"] > OTHER_COLOUR, -CERTAIN, odds)
    chosen = zip(*scipy.optimize.linear_sum_assignment(odds.clip(0), maximize=True), strict=True)
    pairs = {int(row): int(column) for row, column in chosen if odds[row, column] > 0}
    own = odds[np.ix_(list(pairs), list(pairs.values()))]
    lead = own.diagonal() + own.diagonal()[:, None] - own - own.T
    doubts = np.array(list(pairs), int)[np.argwhere(np.triu(lead < SURE, 1))]
    whole = {name: np.broadcast_to(values, odds.shape) for name, values in features.items()}
    sure = all(chances[pair] > expit(2 * SURE) for pair in pairs.items())
    return Assignment(pairs, sure, [(a, b) for a, b in doubts.tolist()], whole)


def _looks(weigh: Weigher, toys: Sequence[Toy], things: Sequence[Thing]) -> dict[str, Array]:
    views = [view.candidate.appearance for toy in toys for view in toy.gallery]
    seen = [thing.candidate.appearance for thing in things]
    counts = np.array([len(toy.gallery) for toy in toys])
    firsts, alike = np.cumsum(counts) - counts, compare(weigh, views, seen)
    like, kin = alike["like"], alike["kin"]
    old, new = (np.log([each.length * each.width for each in group]) for group in (views, seen))
    larger = new - old[:, None]
    return {
        "like": np.maximum.reduceat(like, firsts),
        "like at first": like[firsts],
        "like on average": np.add.reduceat(like, firsts) / counts[:, None],
        "kin": np.maximum.reduceat(kin, firsts),
        **{
            name: np.minimum.reduceat(alike[name], firsts)
            for name in alike
            if name.startswith(("hue", "colours", "lightness", "distance"))
        },
        "larger": np.minimum.reduceat(larger, firsts).clip(0),
        "smaller": np.minimum.reduceat(-larger, firsts).clip(0),
    }


def _expected(toys: Sequence[Toy], bases: Array, size: float, lying: Array) -> dict[str, Array]:
    """What the game knows. Places are in sizes of a figure."""
    idle, beyond, sent, off_goal, asked = np.zeros((5, len(toys), len(bases)))
    for row, toy in enumerate(toys):
        if not (prior := toy.prior):
            continue
        if prior.asked:
            asked[row] = lying if prior.asked is Pose.FALLEN else 1 - lying
        if prior.sent:
            sent[row], off_goal[row] = 1, abs(bases - complex(*prior.sent) / size)
        elif prior.reach:
            gone = abs(bases - complex(*prior.reach[0]) / size)
            beyond[row] = np.log1p((gone - prior.reach[1] / size).clip(0))
        else:
            idle[row] = np.log1p(abs(bases - complex(*toy.sighting.at) / size))
    # Goals may be only a base apart, so a thing on one toy's goal must not count as on its neighbour's too.
    nearest = off_goal.min(axis=0, where=sent > 0, initial=np.inf)
    arrived = sent / (1 + off_goal**4) * np.exp(-4 * (off_goal**2 - nearest**2).clip(0))
    return {
        "out of turn": idle,
        "beyond its reach": beyond,
        "sent": sent,
        "where sent": arrived,
        "as asked": asked,
    }


def _hough(steps: Array, weights: Array) -> dict[str, Array]:
    """How many other pairs have the same step. This sees past a rank that has taken another's place."""
    cells = (np.stack([steps.real, steps.imag]) * 5).clip(-250, 250).round().astype(int)
    cells -= cells.min(axis=(1, 2), keepdims=True)
    votes, features = np.zeros(cells.max(axis=(1, 2)) + 1), dict[str, Array]()
    np.add.at(votes, tuple(cells), weights)
    for name, blur in (("the same step", 1), ("a like step", 3)):
        blurred = scipy.ndimage.gaussian_filter(votes, blur, mode="constant")
        others = blurred[tuple(cells)] * 2 * np.pi * blur**2 - weights
        share = others / (weights.max(axis=1).sum() - weights.max(axis=1, keepdims=True) + 0.5)
        features |= {name: np.log1p(others.clip(0)), f"{name}, as a share": share.clip(0, 2)}
    return features


def _shared_motion(chances: Array, places: Array, steps: Array, kin: Array) -> dict[str, Array]:
    """How well each step fits those of the rest of an army, and those of the nearest neighbours."""
    moved = chances.sum(axis=1)
    usual = (chances * steps).sum(axis=1) / (moved + 1e-9)
    apart, others = abs(places - places[:, None]), moved * (1 - np.eye(len(places)))
    features: dict[str, Array] = {}
    for name, weights in (
        ("army", others * (kin @ chances.T + 0.1) / (1 + (apart / 12) ** 4)),
        ("neighbours", others / (0.5 + (apart / 2) ** 4)),
    ):
        total = weights.sum(axis=1, keepdims=True)
        off, trust = abs(steps - (weights @ usual)[:, None] / (total + 1e-9)), total / (total + 1)
        features |= {
            f"with its {name}": trust,
            f"off its {name}": trust * np.log1p(off),
            f"off its {name}, squared": trust * off**2 / (1 + (off / 6) ** 2),
        }
    # An average is no use where groups go different ways, so each toy also votes for its own likeliest step.
    votes = np.zeros(steps.shape)
    for row, column in enumerate(chances.argmax(axis=1)):
        leeway = (0.3 + 0.08 * apart[:, row, None]) ** 2  # a rank may wheel
        off = abs(steps - steps[row, column])
        votes += others[:, row, None] * np.exp(-(off**2) / leeway) * 0.1 / leeway
    return features | {"in step": np.log1p(votes)}
