"""Games of Monkey's that are played by the big button alone, in the child's mode."""

from collections import Counter
from itertools import cycle, islice
from random import Random

from assistant.game.opponent.simulation import applied
from assistant.game.position import FIRST_SIDES
from assistant.geometry import Point
from assistant.presentation.monkey import PRESENTER
from assistant.presentation.monkey.about import PRESETS
from assistant.presentation.overview import overview
from assistant.rules.core.actions import (
    Add,
    AddTerrain,
    Correct,
    End,
    Orders,
    Resolve,
    SetArea,
    SetOptions,
    Start,
)
from assistant.rules.core.state import Terrain
from assistant.rules.monkey import RULES
from assistant.situation import Situation

ARMIES = {
    "toy box": ("Knight", "Fairy", "Warrior", "Catapult", "Dragon", "Archer", "Medic", "Animal"),
    "walkers": ("Warrior", "Walker"),
}
# Width and depth in millimetres, toys a side, their radius, obstacles, and house rules.
TABLES = {
    "carpet": (900, 600, 6, 20, 0, {}),
    "books": (1200, 750, 6, 15, 4, {}),
    "floor": (2000, 1200, 10, 25, 2, {}),
    "small hands": (900, 600, 8, 11, 1, {"hand": 3.0}),
}
FIGHTS = ("fight", "charge", "shoot", "spell", "revive", "fire")
MOST_STEPS = 1500


def laid_out(table, army, random, **options):
    """Each side's toys stand anywhere in its own third of the table."""
    width, depth, count, radius, obstacles, house = TABLES[table]
    corners = Point(0, 0), Point(width, 0), Point(width, depth), Point(0, depth)
    actions = [SetArea(corners), SetOptions(house | options)]
    for _ in range(obstacles):
        x, y = random.uniform(width / 3, 2 * width / 3 - 80), random.uniform(-20, depth - 130)
        outline = tuple(Point(x + a, y + b) for a, b in ((0, 0), (80, 0), (80, 150), (0, 150)))
        actions.append(AddTerrain(Terrain("obstacle", outline)))
    places = [(x, y) for x in range(50, width // 3 - 30, 70) for y in range(50, depth - 40, 70)]
    for side in range(2):
        kinds = list(islice(cycle(ARMIES[army]), count))
        for kind, (x, y) in zip(random.sample(kinds, count), random.sample(places, count), strict=True):
            actions.append(Add(side, (Point(width - x if side else x, y),), frozenset(PRESETS[kind].split())))
    state = RULES.new_state(FIRST_SIDES)
    for action in (*actions, Correct(tuple(range(1, 2 * count + 1)), radius=radius), Start()):
        state = applied(RULES, state, action, random)
    return state


def kind_of(state, action):
    if isinstance(action, Orders):
        return "move" if state.figures[action.moves[0].figure].placed else "bring on"
    return action.attacks[0].kind if isinstance(action, Resolve) else action.name


def steps(state, random):
    """The state before and after each, and whether it needs a press. The rules refuse any that is illegal."""
    for _ in range(MOST_STEPS):
        prompt = overview(PRESENTER.guide(Situation(state, "hands"), child=True))
        (action,) = (offer.action for offer in prompt.offers if offer.primary)
        before, state = state, applied(RULES, state, action, random)
        yield before, action, state, not prompt.countdown
        if state.ending:
            return
    raise AssertionError("the game does not end")


def played(table, army, seed, **options):
    """How many presses there were of each kind, and how many up to and with the first fight."""
    random, counts, first = Random(f"{table}/{army}/{seed}"), Counter(), None
    for before, action, after, pressed in steps(laid_out(table, army, random, **options), random):
        kind = kind_of(before, action)
        short = kind == "charge" and action.attacks[0].attacker in after.play.stuck
        kind = "draw" if action == End() else kind
        counts["short" if short else kind] += pressed
        if kind in FIGHTS[:4] and not short:
            first = first or counts.total()
    return counts, first


def arriving(counts):
    return counts["charge"] / (counts["charge"] + counts["short"])


def fighting(counts):
    return sum(counts[kind] for kind in FIGHTS) / counts.total()
