"""How well games were followed: whole tables, kinds, and the field's HOTA and IDF1."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from assistant.scenes.mesh import Array
from assistant.table import Detection, Pose
from assistant.vision.detection.candidates import overlaps
from assistant.workshop.evaluation import SAME_FIGURE

ALPHAS = np.arange(0.05, 1, 0.05)  # the overlaps that HOTA is averaged over


class Table(NamedTuple):
    """At one moment: each toy by its true number, and each figure by the tracker's."""

    true: Mapping[int, Detection]
    found: Mapping[int, Detection]

    def overlaps(self) -> Array:
        return overlaps(*([each.box for each in side.values()] for side in self))["overlap"]

    def pairs(self) -> list[tuple[int, int]]:
        fits, true, found = self.overlaps(), list(self.true), list(self.found)
        chosen = zip(*linear_sum_assignment(fits * (fits >= SAME_FIGURE), maximize=True), strict=True)
        return [(true[row], found[column]) for row, column in chosen if fits[row, column] >= SAME_FIGURE]


def counted(tables: Sequence[Table], kinds: Mapping[int, object]) -> Counter[str]:
    """Of one game. The counts of several games add up."""
    counts, first_kinds = Counter[str](), dict[int, object]()
    for table in tables:
        pairs = table.pairs()
        posed = Counter(table.true[t].pose for t, f in pairs if table.true[t].pose is table.found[f].pose)
        counts.update(table.true[t].pose.value for t, _ in pairs)
        counts.update({f"{pose} right": count for pose, count in posed.items()})
        counts.update(tables=1, toys=len(table.true), figures=len(table.found), found=len(pairs))
        counts["tables right"] += posed.total() == len(table.true) == len(table.found)
        counts["same kind"] += sum(first_kinds.setdefault(f, kinds[t]) == kinds[t] for t, f in pairs)
    counts.update(_identities(tables))
    return counts


def _identities(tables: Sequence[Table]) -> dict[str, float]:
    """What HOTA (Luiten and others, 2021) and IDF1 (Ristani and others, 2016) are made of."""
    shape = [1 + max((number for table in tables for number in table[side]), default=0) for side in (0, 1)]
    seen = [
        np.bincount([n for table in tables for n in table[side]], minlength=shape[side]) for side in (0, 1)
    ]
    either, together, near = seen[0][:, None] + seen[1], np.zeros(shape), np.zeros(shape)
    for table in tables:
        fits, cells = table.overlaps(), np.ix_(list(table.true), list(table.found))
        together[cells] += fits / (fits.sum(axis=0) + fits.sum(axis=1, keepdims=True) - fits + 1e-9)
        near[cells] += fits >= 0.5
    aligned, matches = together / np.maximum(either - together, 1e-9), np.zeros((len(ALPHAS), *shape))
    for table in tables:
        fits, true, found = (
            table.overlaps(),
            np.array(list(table.true), int),
            np.array(list(table.found), int),
        )
        rows, columns = linear_sum_assignment(aligned[np.ix_(true, found)] * fits, maximize=True)
        matches[:, true[rows], found[columns]] += fits[rows, columns] >= ALPHAS[:, None]
    associated = (matches**2 / np.maximum(either - matches, 1)).sum(axis=(1, 2))
    return {
        "same id": near[linear_sum_assignment(near, maximize=True)].sum(),
        **{f"matched {n}": count for n, count in enumerate(matches.sum(axis=(1, 2)))},
        **{f"associated {n}": total for n, total in enumerate(associated)},
    }


def summary(counts: Counter[str]) -> dict[str, float]:
    def share(part: str, whole: str) -> float:
        return counts[part] / max(1, counts[whole])

    both = counts["toys"] + counts["figures"]
    hota = (
        math.sqrt(counts[f"associated {n}"] / max(1, both - counts[f"matched {n}"]))
        for n in range(len(ALPHAS))
    )
    figures = {
        "tables": counts["tables"],
        "tables_right": counts["tables right"],
        "recall": share("found", "toys"),
        "precision": share("found", "figures"),
        **{f"{pose}_right": share(f"{pose} right", pose) for pose in Pose},
        "same_kind": share("same kind", "found"),
        "hota": sum(hota) / len(ALPHAS),
        "idf1": 2 * counts["same id"] / max(1, both),
    }
    return {name: round(float(value), 3) for name, value in figures.items()}
