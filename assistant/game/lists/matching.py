"""Which toy is which figure of a list, by where the toys stand and what is known of them.

Every cost is in millimetres: how much farther from its unit a toy may stand, before it goes to another.
"""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cache
from itertools import product
from statistics import median

import numpy as np
import scipy
from scipy.spatial.distance import cdist

from assistant.game.lists.army import Pick
from assistant.rules.core import neighbours
from assistant.rules.core.neighbours import Matrix
from assistant.rules.core.state import Figure
from assistant.rules.custom.design import Design
from assistant.rules.custom.squads import Squad

# For giving a toy another troop than it has: from the players, or only from the last matching.
MARKED, GUESSED = 1000, 40
BASE = 4  # for each millimetre that its base is too wide or too narrow
MOULD = 20  # for a troop of which the unit has not as many as it has such toys
ROUNDS = 4


@dataclass(frozen=True)
class Toys:
    """Of one side."""

    figures: Sequence[Figure]
    moulds: Mapping[int, int]  # by figure, where the camera knows
    guessed: Set[int] = frozenset()  # those whose troop a list gave them


def matched(design: Design, picks: Sequence[Pick], toys: Toys) -> tuple[Squad, ...]:
    """Spare toys are left out. With too few, units are short of figures, or are left out."""
    if not toys.figures:
        return ()
    spots, misfit = np.array([figure.at for figure in toys.figures]), _misfits(design, toys)
    groups = _by_clusters(design, picks, toys, spots, misfit)
    for _ in range(ROUNDS):
        places = [(unit, troop) for unit in groups for troop in picks[unit].troops]
        centres = {unit: spots[group].mean(0) for unit, group in groups.items()}
        costs = cdist(spots, [centres[unit] for unit, _ in places])
        costs += np.transpose([misfit[troop] for _, troop in places])
        groups = {}
        for toy, place in zip(*scipy.optimize.linear_sum_assignment(costs), strict=True):
            groups.setdefault(places[place][0], []).append(int(toy))
    return tuple(_squad(picks[unit], groups[unit], toys, misfit) for unit in sorted(groups))


def _misfits(design: Design, toys: Toys) -> dict[str, Matrix]:
    """How badly each toy suits each troop. Every toy begins as the first, so that says nothing."""
    has = np.array([design.troop(figure.tags).key for figure in toys.figures])
    sure = np.array([GUESSED if figure.id in toys.guessed else MARKED for figure in toys.figures])
    sure[has == design.troops[0].key] = 1
    across = np.array([2 * figure.radius for figure in toys.figures])
    usual = median(across)
    return {
        troop.key: sure * (has != troop.key)
        + BASE * abs(across - ((troop.base.width + troop.base.depth) / 2 if troop.base else usual))
        for troop in design.troops
    }


def _by_clusters(
    design: Design, picks: Sequence[Pick], toys: Toys, spots: Matrix, misfit: Mapping[str, Matrix]
) -> dict[int, list[int]]:
    """A first guess. The unit and the cluster that are most alike are paired, until one of them runs out."""
    rows = {figure.id: row for row, figure in enumerate(toys.figures)}
    chains = neighbours.chains(toys.figures, design.army.coherency)
    clusters = [tuple(rows[figure.id] for figure in chain) for chain in chains]
    waiting = {unit: tuple(pick.troops) for unit, pick in enumerate(picks)}

    def costs(troops: tuple[str, ...], cluster: tuple[int, ...]) -> Matrix:
        return np.transpose([misfit[troop][[*cluster]] for troop in troops])

    @cache
    def unlikeness(pair: tuple[tuple[str, ...], tuple[int, ...]]) -> tuple[int, float]:
        each = costs(*pair)
        matched = each[scipy.optimize.linear_sum_assignment(each)]
        return abs(len(pair[0]) - len(pair[1])), float(matched.mean())

    groups = {}
    while waiting and clusters:
        troops, cluster = min(product(dict.fromkeys(waiting.values()), clusters), key=unlikeness)
        del waiting[unit := next(unit for unit in waiting if waiting[unit] == troops)]
        # From one end of a cluster that holds several units, so that the rest stays in one piece.
        own = spots[[*cluster]]
        end = own[cdist(own, [own.mean(0)]).argmax()]
        taken, _ = scipy.optimize.linear_sum_assignment(costs(troops, cluster) + cdist(own, [end]))
        groups[unit] = [cluster[index] for index in taken]
        clusters.remove(cluster)
        if rest := tuple(toy for toy in cluster if toy not in groups[unit]):
            clusters.append(rest)
    return groups


def _squad(pick: Pick, group: list[int], toys: Toys, misfit: Mapping[str, Matrix]) -> Squad:
    """Among four toys of one mould and one of another, the odd one is the unit's one leader."""
    ids, troops = [toys.figures[toy].id for toy in group], pick.troops
    moulds = [toys.moulds.get(figure, 0) for figure in ids]
    alike = Counter(moulds)
    odd = [[abs(alike[mould] - pick.counts[troop]) / len(troops) for troop in troops] for mould in moulds]
    costs = np.transpose([misfit[troop][group] for troop in troops]) + MOULD * np.array(odd)
    places = sorted(zip(*reversed(scipy.optimize.linear_sum_assignment(costs)), strict=True))
    return Squad(
        pick.kind.key,
        tuple(ids[toy] for _, toy in places),
        tuple(troops[place] for place, _ in places),
        pick.name,
    )
