"""Hands, arms and whatever else lies over the table and hides it."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from assistant.vision.calibration.mapping import Array
from assistant.vision.tracking import settings
from assistant.vision.tracking.background import (
    NEIGHBOURS,
    Difference,
    largest_channel,
    log_levels,
    without_specks,
)
from assistant.vision.tracking.grid import grown


@dataclass(frozen=True)
class Cover:
    mask: Array
    from_edge: bool  # as an arm must

    def is_hand(self, time_s: float, stirred: Array) -> bool:
        patience = settings.PATIENCE_S if self.from_edge else settings.IN_HAND_S
        return bool(time_s - stirred[self.mask].max() < patience)


def _edges(levels: Array) -> Array:
    across, down = (cv2.Sobel(levels, cv2.CV_32F, dx, 1 - dx, scale=1 / 8) for dx in (1, 0))
    return largest_channel(cv2.magnitude(across, down))


def _seen_through(before: Array, now: Array, figure: float) -> Array:
    """Where the table's own detail still shows, as it does in a shadow and not under a sleeve."""
    window = (max(5, round(figure / 2)) | 1,) * 2
    old, new = (
        grey - cv2.blur(grey, (5, 5))
        for grey in (cv2.cvtColor(side, cv2.COLOR_BGR2GRAY) for side in (before, now))
    )
    both, first, second = (cv2.blur(product, window) for product in (old * new, old * old, new * new))
    noise = (settings.LEAST_EDGE / 8) ** 2
    return np.asarray(both > settings.EDGES_KEPT * np.sqrt((first + noise) * (second + noise)))


def _could_be_light(difference: Difference) -> Array:
    """Light changes every colour by about the same share."""
    change = difference.now - difference.before
    most, least = largest_channel(change), -largest_channel(-change)
    return np.asarray((most - least < settings.LIGHT_TINT) & (least > -math.log(settings.MOST_LIGHT)))


def find_covers(
    difference: Difference, first: Array, figure: float, mm_a_cell: float, familiar: Array
) -> list[Cover]:
    """Changes too thick to be toys, with an outline too sharp to be light, that are here and not gone.

    `first` is the first picture, `figure` a figure's size in cells, and `familiar` masks figures and markers.
    """
    reach = round(settings.HAND_LENGTH_MM / mm_a_cell)
    least_area = max(reach**2 / 2, 3 * figure**2)
    if np.count_nonzero(difference.changed) < least_area / 3:
        return []
    # Its outline is in the new picture alone. The outline of what has been taken away is in the old one.
    old, new = _edges(difference.before), _edges(difference.now)
    arrived = (new - cv2.dilate(old, NEIGHBOURS) > settings.LEAST_EDGE) & ~familiar
    left_behind = (old - cv2.dilate(new, NEIGHBOURS) > settings.LEAST_EDGE) & ~familiar
    # Where the colour is as light could make it, only a sharp outline close by shows that it is an arm.
    near_outline = grown(without_specks(arrived), reach / 2)
    solid = difference.changed & (near_outline | ~_could_be_light(difference))
    solid &= ~_seen_through(difference.before, difference.now, figure)
    filled = cv2.morphologyEx(solid.view(np.uint8), cv2.MORPH_CLOSE, NEIGHBOURS)
    thickness = max(settings.HAND_THICKNESS_MM / mm_a_cell, figure * settings.CLEARANCE_FIGURES)
    across = max(3, round(thickness)) | 1
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (across, across))
    count, labels, stats, _ = cv2.connectedComponentsWithStats(cv2.morphologyEx(filled, cv2.MORPH_OPEN, disc))
    _, pieces = cv2.connectedComponents(filled)
    covers, (rows, columns) = [], labels.shape
    for label in range(1, count):
        left, top, width, height, area = stats[label].tolist()
        from_edge = min(left, top, columns - left - width, rows - top - height) <= 1
        if area < least_area / (3 if from_edge else 1):
            continue
        near = np.s_[max(0, top - reach) : top + height + reach, max(0, left - reach) : left + width + reach]
        blob = labels[near] == label
        around, inner = grown(blob, 2), ~grown(~blob, 1)
        outline = np.count_nonzero(arrived[near] & around)
        if outline < 2 * np.sqrt(area) or outline < np.count_nonzero(left_behind[near] & around & ~inner) / 2:
            continue
        shows = _seen_through(log_levels(first[near]), difference.now[near], figure)
        if shows[blob].mean() > settings.HUDDLE_SHARE:
            continue  # the table shows between toys, or is back from under an arm that was not noticed
        # Fingers are too thin to have survived, and of an arm like the table only the outline shows.
        joined = np.isin(pieces, np.unique(pieces[near][blob]))
        on_an_arm = from_edge or joined[[0, -1]].any() or joined[:, [0, -1]].any()
        if not on_an_arm and (new[near][inner] > settings.LEAST_EDGE).mean() > settings.HUDDLE_SHARE:
            continue  # a hand is smooth; this is a huddle of toys, with their shadows
        mask = joined if from_edge else joined & grown(labels == label, reach)
        covers.append(
            Cover(cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_CLOSE, disc).view(bool), from_edge)
        )
    return covers
