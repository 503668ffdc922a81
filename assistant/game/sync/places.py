"""Knowing a toy by where it stands, when its key cannot say whose it is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import scipy
from scipy.spatial.distance import cdist

from assistant.geometry import Point
from assistant.table import SAME_COLOUR, Sighting

# Nobody puts a toy back more exactly than this, and the light is not what it was last week.
BACK_MM = 15
NO_MATCH = 1e12  # more than any sum of squared millimetres


@dataclass(frozen=True)
class Place:
    at: Point
    look: Sighting | None = None  # of the toy that belongs there, which may still be where it was seen
    within: float = BACK_MM


def filled(places: Mapping[int, Place], sightings: Sequence[Sighting]) -> dict[int, Sighting]:
    """The toy in each place that has one: as many as can be, by the least sum of squared distances."""
    if not (places and sightings):
        return {}
    numbers, spots = list(places), np.array([seen.at for seen in sightings])
    costs = np.full((len(places), len(sightings)), NO_MATCH)
    for row, place in enumerate(places.values()):
        look = place.look
        away = cdist([place.at, look.at if look else place.at], spots).min(axis=0)
        for column in np.flatnonzero(away <= place.within).tolist():
            seen = sightings[column]
            if look and look.toy and look.toy == seen.toy:
                costs[row, column] = 0
            elif look is None or look.colour.difference(seen.colour) < SAME_COLOUR:
                costs[row, column] = away[column] ** 2
    pairs = zip(*scipy.optimize.linear_sum_assignment(costs), strict=True)
    return {numbers[row]: sightings[int(column)] for row, column in pairs if costs[row, column] < NO_MATCH}
