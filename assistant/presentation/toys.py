"""What to ask of the players when the toys and the game disagree."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np
import shapely

from assistant.geometry import INCH, Point
from assistant.presentation import computer
from assistant.presentation.directions import Directions
from assistant.presentation.guide import Guide, ghost
from assistant.presentation.icons import Icon
from assistant.presentation.prompts import Alert, Mark, Offer
from assistant.rules.core.actions import Correct, Remove, Swap
from assistant.rules.core.state import Figure, Play
from assistant.situation import GO_ON, TABLE_MARGIN_MM, AddToys, Confirm, CountMoves, MarkScenery
from assistant.table import Pose


def _away(guide: Guide[Play]) -> list[Figure]:
    """A casualty that is to be lifted off need not be moved first."""
    stay = guide.game.rules.combat.casualties == "stay"
    figures = (guide.state.figures[figure] for figure, toy in guide.situation.toys.items() if toy.errand)
    return [figure for figure in figures if guide.situation.is_away(figure) and (stay or not figure.down)]


def to_tip(guide: Guide[Play]) -> list[int]:
    return [n for n, toy in guide.situation.toys.items() if guide.state.figures[n].down and not toy.lying]


def to_carry(guide: Guide[Play]) -> list[int]:
    return [f.id for f in _away(guide) if not (f.down or guide.situation.is_asked_back(f))]


def to_put_back(guide: Guide[Play]) -> list[int]:
    """A casualty that has yet to be tipped is asked for as that."""
    back = (figure for figure in _away(guide) if guide.situation.is_asked_back(figure))
    return [figure.id for figure in back if not figure.down or guide.situation.toys[figure.id].lying]


def put_back_order(guide: Guide[Play], figures: Sequence[int], name: Callable[[int], object]) -> str:
    toys = [guide.situation.toys[figure] for figure in figures]
    verb = "Stand" if any(toy.lying and toy.asked_back is Pose.STANDING for toy in toys) else "Put"
    if len(figures) == 1:
        return f"{verb} {name(figures[0])} back on its ghost."
    return f"{verb} these {len(figures)} toys back on their ghosts."


def is_requested(guide: Guide[Play], figures: Iterable[int]) -> bool:
    """Whether they are all the computer's."""
    return all(guide.situation.is_computers(guide.state.figures[figure]) for figure in figures)


def errand_inches(guide: Guide[Play], figure: Figure) -> float:
    return math.dist(guide.situation.toys[figure.id].look.at, figure.at) / INCH


def tasks(guide: Guide[Play]) -> list[Alert]:
    """Toys that have yet to catch up with the game. Each goes when the camera sees it done."""

    def task(text: str, figures: list[int], icon: Icon, *more: Offer) -> Alert:
        ordered = Directions(guide).in_order(figures)
        return Alert(text, ordered, (Offer("Done", Confirm(ordered), icon="tick"), *more), "task", icon=icon)

    found = []
    if back := to_put_back(guide):
        found.append(
            task(put_back_order(guide, back, guide.words.name), back, "place", *_leaving(guide, back))
        )
    if upright := to_tip(guide):
        who = guide.words.name(upright[0]) if len(upright) == 1 else f"these {len(upright)}"
        stay = guide.game.rules.combat.casualties == "stay"
        found.append(task(f"Tip over {who}." if stay else f"Take {who} off the table.", upright, "fallen"))
    if away := to_carry(guide):
        text = "Move it to its ghost." if len(away) == 1 else "Move them to their ghosts."
        if is_requested(guide, away):
            text = computer.request(guide, away)
        found.append(task(text, away, "place"))
    return found


def _leaving(guide: Guide[Play], figures: Sequence[int]) -> list[Offer]:
    """The computer's toys must go back, or it would have a move for nothing."""
    situation = guide.situation
    moved = tuple(
        n
        for n in figures
        if not (situation.toys[n].lying or situation.is_unseen(n) or is_requested(guide, [n]))
    )
    label = "Count it as a move" if len(moved) == 1 else "Count them as moves"
    return [Offer(label, CountMoves(moved), icon="trail")] if moved and guide.state.in_play else []


def destinations(guide: Guide[Play]) -> list[Mark]:
    marks = []
    for figure in _away(guide):
        way = guide.situation.toys[figure.id].look.at, figure.at
        marks += [ghost(figure, figure.at, "it fell here" * figure.down)]
        marks += [Mark("trail", way, side=figure.side)]
    return marks


def _has_fallen(figure: int) -> Offer:
    return Offer("It has fallen", Correct((figure,), down=True), icon="fallen")


def questions(guide: Guide[Play]) -> list[Alert]:
    state, words, found = guide.state, guide.words, []
    stay = guide.game.rules.combat.casualties == "stay"
    lying = [n for n, toy in guide.situation.toys.items() if stay and toy.lying and state.figures[n].active]
    for figure in (n for n in lying if not guide.situation.is_asked_back(state.figures[n])):
        one = (figure,)
        offers = Offer("It is fine", Confirm(one), icon="upright"), _has_fallen(figure)
        text = f"{words.name(figure)} is lying down but still in the game. Stand it up?"
        found.append(Alert(text, one, offers, "question"))
    movers = [f for f in state.figures.values() if f.origin and f.active and f.id not in lying]
    spots = shapely.points(np.array([mover.at for mover in movers]).reshape(-1, 2))
    for mover, mm in zip(movers, np.ravel(shapely.distance(shapely.Polygon(state.area), spots)), strict=True):
        if mm > TABLE_MARGIN_MM:
            one = (mover.id,)
            offers = Offer("It has left the game", Remove(one), icon="bin"), _has_fallen(mover.id)
            text = f"{words.name(mover.id)} is off the table. Will it be put back?"
            found.append(Alert(text, one, offers, "question"))
    return found


def newcomer_question(guide: Guide[Play], likely: AddToys) -> Alert:
    sides, seen = guide.state.sides, likely.seen
    many = len(seen) > 1
    order = sorted(range(len(sides)), key=lambda side: side != likely.side)
    offers = (
        *(
            Offer(guide.arrival(seen[0].at, side), AddToys(side, seen), icon="plus", side=side)
            for side in order
        ),
        Offer("Not figures" if many else "Not a figure", MarkScenery(seen), icon="bin"),
    )
    text = f"There are {len(seen)} new things" if many else "There is something new"
    return Alert(f"{text} on the table.", offers=offers, kind="question")


def doubt_question(guide: Guide[Play], pair: tuple[int, int]) -> Alert:
    both = " and ".join(map(str, map(guide.words.name, pair)))
    text = f"{both} look alike and both moved. If their rings are the wrong way round, swap them."
    return Alert(text, pair, (Offer("Swap them", Swap(pair), icon="swap"),), "question", optional=True)


def mould_question(guide: Guide[Play], group: tuple[int, ...]) -> Alert:
    """The first of these was given a part, and the others with it."""
    first, others = guide.state.figures[group[0]], group[1:]
    more = "1 more looks" if len(others) == 1 else f"{len(others)} more look"
    offers = (
        Offer("That is right", GO_ON, icon="thumb"),
        Offer("Only that one", Correct(others, tags=guide.game.rules.default_tags), icon="one"),
    )
    text = f"{more} like this {guide.words.noun(first)}, and got the same part."
    return Alert(text, group, offers, "question", optional=True)


def pose_questions(guide: Guide[Play], unsure: Iterable[int]) -> list[Alert]:
    """A toy that is taken to be lying down has a question already, which stays until it is answered."""
    return [
        Alert(
            f"Has {guide.words.name(figure)} been knocked over? The camera cannot tell.",
            (figure,),
            (Offer("It is standing", Confirm((figure,)), icon="upright"), _has_fallen(figure)),
            "question",
        )
        for figure in unsure
        if not guide.situation.toys[figure].lying
    ]


def putting_back(
    guide: Guide[Play], places: Mapping[int, Point], parts: Mapping[int, frozenset[str]]
) -> tuple[Alert, list[Mark]]:
    """`places` has where each missing toy belongs, and in set-up `parts` has the tags that wait there."""
    state = guide.situation.state
    figures = [replace(f, tags=parts.get(f.id, f.tags)) for f in map(state.figure, places)]
    marks = [ghost(f, places[f.id], str(guide.words.noun(f)) + ", fallen" * f.down) for f in figures]
    why = "" if state.started else ", so that it keeps its part"
    text = f"Put each toy back on its ghost{why}: {len(figures)} to go."
    go_on, spoken = (Offer("Go on as the table is", GO_ON, icon="skip"),), "Put each toy back on its ghost."
    return Alert(text, tuple(places) if state.started else (), go_on, "question", spoken=spoken), marks
