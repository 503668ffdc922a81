"""Guessing whose figure is whose, from colour or from which end of the table it stands at."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, Literal

import cv2
import numpy as np
import scipy

from assistant.errors import UserError
from assistant.geometry import Point
from assistant.language import Message
from assistant.rules.core.state import Figure, Side
from assistant.situation import AddToys, Grouping, Regroup, Situation
from assistant.table import Colour, Sighting

# Armies whose colours differ by less than this are told apart by where they stand.
DISTINCT = 14
# An army is of one colour if four toys in five are this near its usual one.
ONE_COLOUR = 20
# A group with less than this much of an equal share is a few odd toys, and no army.
FAIR_SHARE = 1 / 3
# Up to a CIELAB hue in degrees: a name, and a ring colour that shows on any table.
HUES = (
    (12, "Pink", "#e0509a"),
    (48, "Red", "#d8372f"),
    (72, "Orange", "#e07b1a"),
    (108, "Yellow", "#d4ad12"),
    (195, "Green", "#2f9e44"),
    (308, "Blue", "#2f6fd8"),
    (335, "Purple", "#8e4fd0"),
    (360, "Pink", "#e0509a"),
)
SPARE = tuple(HUES[index][1:] for index in (1, 5, 4, 3, 6, 2))
# In CIELAB, how far a thin ring must be from another side's, and from a wooden table.
RINGS_APART, OFF_WOOD, WOOD = 55, 28, "#d0b28a"


def colour_name(colour: Colour) -> tuple[str, str]:
    chroma = math.hypot(colour.a, colour.b)
    if chroma < (25 if colour.light < 20 else 13):  # a camera tints what is black
        shades = ((28, "Black", "#30343c"), (68, "Grey", "#7d8590"), (math.inf, "White", "#e8e8e8"))
        return next((name, ring) for below, name, ring in shades if colour.light < below)
    hue = math.degrees(math.atan2(colour.b, colour.a)) % 360
    if 48 < hue < 108 and chroma < 42:
        return ("Tan", "#c09a5b") if colour.light > 40 else ("Brown", "#8a5a2b")
    return next((name, ring) for up_to, name, ring in HUES if hue <= up_to)


def _lab(ring: str) -> tuple[float, ...]:
    rgb = np.array([[list(bytes.fromhex(ring[1:]))]], np.float32) / 255
    return tuple(cv2.cvtColor(rgb, cv2.COLOR_RGB2Lab)[0, 0].tolist())


def _told_apart(rings: Sequence[str]) -> list[str]:
    """A ring that is too like an earlier one, or like wood, gives way to the nearest that is not."""
    taken: list[str] = []

    def room(ring: str) -> float:
        others = (math.dist(_lab(ring), _lab(other)) / RINGS_APART for other in taken)
        return min(1, math.dist(_lab(ring), _lab(WOOD)) / OFF_WOOD, *others)

    for own in rings:
        choices = sorted((own, *(hue[2] for hue in HUES)), key=lambda ring: math.dist(_lab(ring), _lab(own)))
        taken.append(max(choices, key=room))
    return taken


def with_another(sides: tuple[Side, ...]) -> tuple[Side, ...]:
    names = {side.name for side in sides}
    name, ring = next((spare for spare in SPARE if spare[0] not in names), SPARE[0])
    return *sides, Side(name, len(sides), ring)


def guess(situation: Situation[Any], by: Grouping) -> Regroup:
    state, colours = situation.state, {figure: toy.look.colour for figure, toy in situation.toys.items()}
    figures = [figure for figure in state.figures.values() if not situation.is_unseen(figure.id)]
    count = len(state.sides)
    if len(figures) < count:
        raise UserError(Message("error-no-figures"))
    coloured = all(figure.id in colours for figure in figures)
    if by == "colour" and not coloured:
        raise UserError(Message("error-no-colours"))
    groups = _by_colour(figures, colours, count) if by != "end" and coloured else []
    if by != "colour":
        plain = groups and _fair(groups) and _distinct(groups, colours)
        groups = _with_odd_ones_placed(groups, colours) if plain else _by_end(figures, count)
    # Keep each group on the side that most of it already has, so that names and dice stay put.
    places: dict[int, list[Figure]] = {}
    for group in sorted(groups, key=len, reverse=True):
        free = [side for side in range(count) if side not in places]
        places[max(free, key=lambda side: sum(figure.side == side for figure in group))] = group
    groups = [places[side] for side in range(count)]
    names = (
        [colour_name(_colour(group, colours)) for group in groups]
        if coloured and _distinct(groups, colours)
        else []
    )
    if len({name for name, _ in names}) < count:
        names = list(SPARE[:count])
    else:
        names = list(zip((name for name, _ in names), _told_apart([ring for _, ring in names]), strict=True))
    sides = tuple(
        replace(side, name=side.name if side.named else name, colour=ring)
        for side, (name, ring) in zip(state.sides, names, strict=True)
    )
    return Regroup(sides, tuple(tuple(figure.id for figure in group) for group in groups), by)


def additions(situation: Situation[Any], newcomers: Sequence[Sighting]) -> list[AddToys]:
    """Each on its likeliest side: the army that is plainly of its colour, or else that began nearest."""
    if not newcomers:
        return []
    state, colours = situation.state, {figure: toy.look.colour for figure, toy in situation.toys.items()}
    armies: dict[int, list[Figure]] = {}
    for figure in map(state.figure, colours):
        armies.setdefault(figure.side, []).append(figure)
    groups, began = list(armies.values()), situation.line_up
    distinct = len(groups) > 1 and _distinct(groups, colours)
    usual = {side: _colour(army, colours) for side, army in armies.items() if distinct}
    homes = [(began[n].at if n in began else f.at, f.side) for n, f in state.figures.items()]
    joining: dict[int, list[Sighting]] = {}
    for seen in newcomers:
        side = _plainly(seen.colour, usual)
        joining.setdefault(_nearest(seen.at, homes) if side is None else side, []).append(seen)
    return [AddToys(side, tuple(joining[side])) for side in sorted(joining)]


def _plainly(colour: Colour, armies: Mapping[int, Colour]) -> int | None:
    """The army whose colour is twice as near as any other's."""
    ranked = sorted((colour.difference(usual), army) for army, usual in armies.items())
    return ranked[0][1] if ranked and 2 * ranked[0][0] < ranked[1][0] else None


def _nearest(at: Point, neighbours: Sequence[tuple[Point, int]]) -> int:
    return min(((math.dist(at, spot), army) for spot, army in neighbours), default=(0, 0))[1]


def _with_odd_ones_placed(groups: list[list[Figure]], colours: Mapping[int, Colour]) -> list[list[Figure]]:
    """A toy that is not plainly of one army's colour belongs with those that it stands among."""
    usual = {army: _colour(group, colours) for army, group in enumerate(groups)}
    plain = [(figure, _plainly(colours[figure.id], usual)) for group in groups for figure in group]
    neighbours = [(figure.at, army) for figure, army in plain if army is not None]
    dealt: list[list[Figure]] = [[] for _ in groups]
    for figure, army in plain:
        dealt[_nearest(figure.at, neighbours) if army is None else army].append(figure)
    return dealt if all(dealt) else groups


def _fair(groups: list[list[Figure]]) -> bool:
    return min(map(len, groups)) >= FAIR_SHARE * sum(map(len, groups)) / len(groups)


def _colour(group: list[Figure], colours: Mapping[int, Colour]) -> Colour:
    return Colour(*np.median([colours[figure.id] for figure in group], axis=0).tolist())


def _distinct(groups: list[list[Figure]], colours: Mapping[int, Colour]) -> bool:
    """Whether each group is of one colour, unlike the others."""
    usual = [_colour(group, colours) for group in groups]
    spread = max(
        np.percentile([colours[figure.id].difference(colour) for figure in group], 80)
        for group, colour in zip(groups, usual, strict=True)
    )
    apart = min(a.difference(b) for a, b in combinations(usual, 2))
    return bool(spread < ONE_COLOUR and apart > max(DISTINCT, 2 * spread))


def _by_colour(figures: list[Figure], colours: Mapping[int, Colour], count: int) -> list[list[Figure]]:
    own = (colours[figure.id] for figure in figures)
    return _cluster(figures, [(colour.light / 2, colour.a, colour.b) for colour in own], count)


def _by_end(figures: list[Figure], count: int) -> list[list[Figure]]:
    """Armies are long and thin, so the empty ground between them says more than their centres do."""
    places: list[tuple[float, ...]] = [figure.at for figure in figures]
    by_gaps = _cluster(figures, places, count, "single")
    return by_gaps if _fair(by_gaps) else _cluster(figures, places, count)


def _cluster(
    figures: list[Figure],
    points: list[tuple[float, ...]],
    count: int,
    how: Literal["ward", "single"] = "ward",
) -> list[list[Figure]]:
    tree = scipy.cluster.hierarchy.linkage(np.array(points), how)
    labels = scipy.cluster.hierarchy.cut_tree(tree, [count]).ravel()
    return [[f for f, label in zip(figures, labels, strict=True) if label == group] for group in range(count)]
