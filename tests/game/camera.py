"""A table of toys, seen by a camera that makes no mistakes unless it is told to."""

from dataclasses import replace

from assistant.game.commands import See
from assistant.game.cues import alerts_and_ghosts
from assistant.game.sync.follower import Sight
from assistant.geometry import Point
from assistant.presentation.overview import overview
from assistant.table import Colour, Pose, Sighting, Snapshot, Tracked
from tests.game.playing import do, state
from tests.rules.table import RADIUS, at

RED_PLASTIC, BLUE_PLASTIC, GREEN_PLASTIC = Colour(45, 60, 40), Colour(45, 15, -55), Colour(50, -45, 35)
AREA = (at(0, 0), at(48, 0), at(48, 30), at(0, 30))


def toy(colour, x, y):
    return Sighting(at(x, y), RADIUS, Pose.STANDING, colour)


class Toys:
    """Each change is shown to the session at once. Toys are numbered from 1, in the order given."""

    def __init__(self, session, red=(), blue=()):
        self.session = session
        toys = [toy(RED_PLASTIC, *spot) for spot in red] + [toy(BLUE_PLASTIC, *spot) for spot in blue]
        self.toys = dict(enumerate(toys, 1))
        self.keys = {number: f"toy{number}" for number in self.toys}
        self.moulds, self.doubts, self.undeclared, self.cleared = {}, [], (), ()
        self.show()

    def seen(self, number):
        return replace(self.toys[number], toy=self.keys[number])

    def show(self, hidden=(), unsure=(), area=AREA, earlier=(), behind=()):
        figures = tuple(
            Tracked(self.seen(n), n in (*hidden, *behind), n in unsure, self.moulds.get(n, 0), n in behind)
            for n in self.toys
        )
        doubts = tuple((self.keys[a], self.keys[b]) for a, b in self.doubts)
        self.session.submit(
            See(Sight(Snapshot(figures, (), doubts, self.undeclared, self.cleared), area, earlier))
        )

    def confuse(self, a, b):
        """From the next look on, each has the other's key."""
        self.keys[a], self.keys[b] = self.keys[b], self.keys[a]

    def forget(self):
        """From the next look on, every toy has a key that the game has never heard of."""
        self.keys = {number: f"{key}+" for number, key in self.keys.items()}

    def move(self, spots, doubts=()):
        self.doubts = [*(pair for pair in self.doubts if not spots.keys() & pair), *doubts]
        self.toys |= {number: replace(self.toys[number], at=at(*spot)) for number, spot in spots.items()}
        self.show()

    def tip(self, number):
        was = self.toys[number]
        base = Point(was.at.x + 8, was.at.y)
        self.toys[number] = replace(was, at=base, pose=Pose.FALLEN, head=Point(base.x + 40, base.y))
        self.show()

    def drag_lying(self, number, x, y):
        self.toys[number] = replace(self.toys[number], at=at(x, y), pose=Pose.FALLEN, head=at(x + 1.5, y))
        self.show()

    def stand(self, number):
        self.toys[number] = replace(self.toys[number], pose=Pose.STANDING, head=None)
        self.show()

    def lift(self, *numbers):
        for number in numbers:
            del self.toys[number]
        self.show()

    def put(self, colour, x, y):
        number = len(self.keys) + 1
        self.toys[number], self.keys[number] = toy(colour, x, y), f"toy{number}"
        self.show()

    def figure(self, number):
        return state(self.session).figures[number]

    @property
    def guide(self):
        now = self.session.now
        return now.game.guide(now.situation)

    @property
    def prompt(self):
        return overview(self.guide)

    @property
    def alerts(self):
        return alerts_and_ghosts(self.guide, self.prompt, self.session.now.queries, None)[0]

    @property
    def ghosts(self):
        """Of toys that are to be put back."""
        return alerts_and_ghosts(self.guide, self.prompt, self.session.now.queries, None)[1]

    @property
    def said(self):
        return " ".join(str(alert.text) for alert in self.alerts)

    def answer(self, label):
        offers = [
            offer for alert in self.alerts for offer in alert.offers if str(offer.label).startswith(label)
        ]
        do(self.session, offers[0].action)
        self.show()
