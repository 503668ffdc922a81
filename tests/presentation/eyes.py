"""A person at the table, who has only the words and the toys, and will not guess at what is not plain."""

import math
import re
from typing import NamedTuple

from shapely import Point as Spot
from shapely import Polygon

from assistant.geometry import INCH, Point

BASE_MM = 22
MOULDS = {
    "archer": {"bow"},
    "spearman": {"spear"},
    "warrior": {"sword"},
    "soldier": {"bow", "spear", "sword"},
    "rider": {"rider"},
    "gun": {"gun"},
}
PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
NUMBERS = [
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
]
# Red began at the left end of the picture, so its own left is up that. Blue's are the opposite.
WAYS = {
    "front": (1, 0),
    "forward": (1, 0),
    "back": (-1, 0),
    "behind": (-1, 0),
    "left": (0, -1),
    "right": (0, 1),
}
WAY = f"({'|'.join(WAYS)})"
END = f"(?:farthest|on their far) {WAY}"
KIND = "(Red's|Blue's|my) (fallen )?(archer|spearm[ae]n|warrior|soldier|rider|gun)s?"


class Seen(NamedTuple):
    side: str
    mould: str
    at: Point
    lying: bool = False
    name: str = ""

    def way(self, word):
        return Point(*(part if self.side == "Red" else -part for part in WAYS[word]))

    def lead(self, other, word):
        """How much farther that way the other is, and how far it is to one side."""
        (x, y), way = (other.at.x - self.at.x, other.at.y - self.at.y), self.way(word)
        return x * way.x + y * way.y, abs(x * way.y - y * way.x)


def millimetres(words):
    near, length = re.fullmatch("(nearly |just over )?(.*)", words).groups()
    whole = {"half": 0.5, "an": 1}.get(first := length.split()[0]) or NUMBERS.index(first)
    nudge = {"nearly ": -1, "just over ": 1, None: 0}[near] * (0.12 if whole < 2 else 0.2)
    return (whole + 0.5 * ("and a half" in length) + nudge) * INCH


def _place(words):
    return PLACES.index(words) if words in PLACES else NUMBERS.index(words.split()[1]) - 1


def _counted(toys, way, place):
    ordered = sorted(toys, key=lambda toy: -toys[0].lead(toy, way)[0])
    for other in ordered[:place] + ordered[place + 1 :]:
        along, across = ordered[place].lead(other, way)
        in_line = abs(along) > max(0.6 * BASE_MM, 1.5 * across)
        assert in_line or abs(along) > BASE_MM + 0.1 * across, f"which is farther {way} is not plain"
    return ordered[place]


def _nearest(toys, distance):
    best, *others = sorted(toys, key=distance)
    assert all(distance(other) > 1.1 * distance(best) + BASE_MM for other in others), "two are as near"
    return best


def _rows(toys):
    rows = []
    for toy in sorted(toys, key=lambda toy: -toys[0].lead(toy, "front")[0]):
        if not rows or rows[-1][-1].lead(toy, "back")[0] > 0.6 * BASE_MM:
            rows.append([])
        rows[-1].append(toy)
    return rows


class Eyes:
    """The computer plays Blue."""

    def __init__(self, toys, terrain=(), just_moved=None):
        self.toys, self._terrain, self._just_moved = toys, terrain, just_moved

    def find(self, words):
        if named := [toy for toy in self.toys if toy.name == words]:
            (only,) = named
            return only
        *kind, rest = re.fullmatch(f"{KIND} ?(.*)", words).groups()
        like = self._like(*kind)
        if not rest:
            (only,) = like
            return only
        if rest == "that you just moved":
            assert self._just_moved in like
            return self._just_moved
        if found := re.fullmatch("nearest (.*)", rest):
            marks = self._landmarks(found[1])
            like = [toy for toy in like if Spot(toy.at) not in marks]
            return _nearest(like, lambda toy: min(mark.distance(Spot(toy.at)) for mark in marks))
        if found := re.fullmatch(f"just (?:in )?{WAY}(?: of)? (.*)", rest):
            mark = self.find(found[2])
            that_way = [(lead, t) for t in like if (lead := mark.lead(t, found[1]))[0] > 0.7 * lead[1]]
            # Being off to one side counts against a toy more than being farther on.
            (cost, best), *others = sorted((lead[0] + 2 * lead[1], t) for lead, t in that_way)
            assert all(other > cost + BASE_MM / 2 for other, _ in others), "two could be meant"
            return best
        if found := re.fullmatch(END, rest):
            return _counted(like, found[1], 0)
        if found := re.fullmatch(f"at their {WAY} {WAY}", rest):
            best, *others = sorted(
                like, key=lambda t: -sum(like[0].lead(t, way)[0] for way in found.groups())
            )
            for other in others:
                least, most = sorted(other.lead(best, way)[0] for way in found.groups())
                assert least > -BASE_MM / 2 and most > BASE_MM, "two could be in that corner"
            return best
        place, way, among = re.fullmatch(f"(.*?) from (?:the|their) {WAY} ?(.*)", rest).groups()
        if found := re.fullmatch(r"in the (.*) row of \w+", among):
            like = _rows(like)[_place(found[1])]
        elif found := re.fullmatch(r"among the (\w+) nearest (.*)", among):
            mark, count = self.find(found[2]), NUMBERS.index(found[1])
            ordered = sorted((t for t in like if t != mark), key=lambda toy: math.dist(toy.at, mark.at))
            _nearest(ordered[count - 1 :], lambda toy: math.dist(toy.at, mark.at))
            like = ordered[:count]
        elif among:
            count, end = re.fullmatch(rf"among the (\w+) {END}", among).groups()
            ordered, count = sorted(like, key=lambda t: -like[0].lead(t, end)[0]), NUMBERS.index(count)
            assert ordered[count].lead(ordered[count - 1], end)[0] > BASE_MM, "the group has no plain edge"
            like = ordered[:count]
        return _counted(like, way, _place(place))

    def to_tip(self, line):
        found = []
        for words in re.split(", | and ", re.match(r"(?:Tip|Take off) (.*?)\.", line)[1]):
            if not (file := re.fullmatch(r"the (\w+) behind it", words)):
                found.append(self.find(words))
                continue
            for _ in range(NUMBERS.index(file[1])):
                last = found[-1]
                friends = (t for t in self.toys if t.side == last.side and not t.lying)
                behind = [
                    t for t in friends if (lead := last.lead(t, "back"))[0] > 0 and lead[1] < BASE_MM + 6
                ]
                found.append(min(behind, key=lambda toy: last.lead(toy, "back")))
        return found

    def destination(self, toy, words):
        if found := re.fullmatch("(.*?) towards (.*)", words):
            return toy.at.towards(self.find(found[2]).at, millimetres(found[1]))
        x, y = toy.at
        for length, word in re.findall(f"(?:^| and )(.*?) (?:to their )?{WAY}", words):
            x, y = x + millimetres(length) * toy.way(word).x, y + millimetres(length) * toy.way(word).y
        return Point(x, y)

    def _like(self, side, fallen, noun):
        side, moulds = "Blue" if side == "my" else side[:-2], MOULDS[noun.replace("men", "man")]
        return [
            toy for toy in self.toys if (toy.side, toy.lying) == (side, bool(fallen)) and toy.mould in moulds
        ]

    def _landmarks(self, words):
        if found := re.fullmatch(r"(the|an?) (\w+)", words):
            shapes = [Polygon(outline) for kind, outline in self._terrain if kind == found[2]]
            assert (len(shapes) == 1) == (found[1] == "the")
            return shapes
        found = re.fullmatch(f"one of {KIND}", words)
        return [Spot(toy.at) for toy in (self._like(*found.groups()) if found else [self.find(words)])]
