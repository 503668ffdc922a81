"""That a person at the table can find each toy and each place from the words alone."""

import math
from random import Random

import pytest

from assistant.geometry import Point, centre
from assistant.presentation.aloud import aloud
from assistant.presentation.directions import Directions
from assistant.rules.core.state import Terrain
from assistant.situation import Situation, Toy
from assistant.table import Colour, Pose, Sighting
from tests.presentation.eyes import Eyes, Seen
from tests.rules.table import BLUE, RED, Table

MOULDS = {"bow": "bow", "spear": "spear", "": "sword"}


class Scene:
    """Two armies in blocks, which can then be scattered and knocked over."""

    def __init__(self, ranks, files=6):
        self.table, self.names, self.heads = Table("ed"), {}, {}
        for side, front, way in ((RED, 16, -2), (BLUE, 26, 2)):
            for rank, tags in enumerate(ranks):
                for file in range(files):
                    self.table.add(side, front + way * rank, 8 + 1.6 * file, tags)
        self.state = self.table.state
        self.line_up = {n: self._look(figure) for n, figure in self.state.figures.items()}

    def scatter(self, random, mm):
        """Towards each other, so that the armies mingle. Toys are solid."""
        figures = self.state.figures
        for n, figure in figures.items():
            x, y = figure.at.x + (mm if figure.side == RED else -mm), figure.at.y
            spots = (Point(x + random.uniform(-mm, mm), y + random.uniform(-mm, mm)) for _ in range(50))
            free = (
                at for at in spots if all(math.dist(at, f.at) > 23 for f in figures.values() if f.id != n)
            )
            self.state.change(n, at=next(free, figure.at))

    def fell(self, figure, angle=0):
        x, y = self.state.figures[figure].at
        self.heads[figure] = Point(x + 40 * math.cos(angle), y + 40 * math.sin(angle))

    def _look(self, figure):
        head = self.heads.get(figure.id)
        return Sighting(figure.at, 11, Pose.FALLEN if head else Pose.STANDING, Colour(0, 0, 0), head)

    def directions(self, **more):
        toys = {n: Toy(self._look(figure), n in self.heads) for n, figure in self.state.figures.items()}
        situation = Situation(self.state, "inches", toys, line_up=self.line_up, names=self.names)
        return Directions(self.table.game.guide(situation), **more)

    def seen(self, number):
        figure = self.state.figures[number]
        side, at = ("Red", "Blue")[figure.side], centre([figure.at, self.heads.get(number, figure.at)])
        return Seen(side, MOULDS["".join(figure.tags)], at, number in self.heads, self.names.get(number, ""))

    @property
    def eyes(self):
        terrain = [(piece.kind, piece.outline) for piece in self.state.terrain]
        return Eyes([self.seen(n) for n in self.state.figures], terrain)


def random_scene(random):
    """From a parade to a scrum, of 24 toys."""
    ranks = random.choice([["", "bow"], ["", ""], ["bow", "spear", ""]])
    scene = Scene(ranks, 12 // len(ranks))
    scene.scatter(random, random.choice([2, 15, 60, 130]))
    for figure in random.sample(sorted(scene.state.figures), random.randrange(7)):
        scene.fell(figure, random.uniform(0, math.tau))
    for kind in random.sample(["hill", "hill", "wood"], random.randrange(3)):
        x, y = random.uniform(200, 800), random.uniform(0, 500)
        outline = Point(x, y), Point(x + 120, y), Point(x + 120, y + 90), Point(x, y + 90)
        scene.state.terrain += (Terrain(kind, outline),)
    scene.names = dict.fromkeys(random.sample(sorted(scene.state.figures), random.randrange(3)), "Robin")
    return scene


def heard(text):
    words = str(aloud(text)).removesuffix(".")
    return words if words.startswith(("Red", "Blue", "Robin")) else words[0].lower() + words[1:]


def test_each_description_is_of_exactly_one_toy():
    toys = marked = 0
    for seed in range(60):
        scene = random_scene(Random(seed))
        directions, eyes = scene.directions(), scene.eyes
        for figure in scene.state.figures:
            toys += 1
            if "screen" in (words := heard(directions.one(figure))):
                marked += 1
            else:
                assert eyes.find(words) == scene.seen(figure), (seed, words)
    assert marked < 0.06 * toys  # nearly all in scrums of a dozen like toys


@pytest.mark.parametrize("seed", range(30))
def test_toys_can_be_tipped_as_they_are_named_or_all_at_the_end(seed):
    scene = random_scene(random := Random(seed))
    wanted = random.sample(sorted(scene.state.figures.keys() - scene.heads.keys()), 4)
    text, named = scene.directions().several(wanted, 3)
    if "screen" not in (words := heard(text)):
        assert scene.eyes.to_tip(f"Tip {words}.") == [scene.seen(n) for n in named]
        if "behind it" not in words:
            for figure, phrase in zip(named, words.replace(" and ", ", ").split(", "), strict=True):
                assert scene.eyes.find(phrase) == scene.seen(figure)
                scene.fell(figure)


@pytest.mark.parametrize("seed", range(30))
def test_a_way_leads_to_within_a_base_of_the_place(seed):
    scene = random_scene(random := Random(seed))
    figure, other = random.sample(sorted(scene.state.figures.keys() - scene.heads.keys()), 2)
    start, mark = scene.seen(figure).at, scene.seen(other).at
    anywhere = Point(*(mm + random.uniform(-150, 150) for mm in start))
    for end in anywhere, mark.towards(start, min(25, math.dist(mark, start) / 2)):
        words = heard(scene.directions().way(figure, start, end))
        assert math.dist(scene.eyes.destination(scene.seen(figure), words), end) < 20, words


def test_a_file_of_casualties_is_one_phrase():
    scene = Scene(["bow"] * 3)
    words = "Blue's archer at their front left and the two behind it"
    assert heard(scene.directions().several([24, 30, 36], 3)[0]) == words
    scene.names = {24: "Robin"}
    assert heard(scene.directions().several([24, 30, 36], 3)[0]) == "Robin and the two behind it"


def test_two_centimetres_do_not_make_a_toy_the_front_one():
    scene = Scene(["bow"], files=3)
    at = scene.state.figures[2].at
    scene.state.change(2, at=at._replace(x=at.x + 20))
    assert heard(scene.directions().one(2)) == "Red's archer second from their left"
    assert heard(scene.directions(just_moved={2}).one(2)) == "Red's archer that you just moved"
    assert "just moved" not in heard(scene.directions(just_moved={1, 2}).one(2))
    scene.state.change(2, at=at._replace(x=at.x + 50))
    assert heard(scene.directions().one(2)) == "Red's archer farthest forward"
