"""What to ask of the players when the toys and the game disagree."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np
import shapely

from assistant.geometry import Point
from assistant.language import Message, Text
from assistant.presentation import computer
from assistant.presentation.directions import Directions
from assistant.presentation.guide import Guide, ghost
from assistant.presentation.icons import Icon
from assistant.presentation.prompts import Alert, Mark, Offer, Spoken
from assistant.rules.core.actions import Correct, Remove, Swap
from assistant.rules.core.moves import Journey
from assistant.rules.core.state import Figure, Play
from assistant.situation import GO_ON, TABLE_MARGIN_MM, AddToys, Confirm, CountMoves, MarkScenery
from assistant.table import Pose

# With more toys out of place than this, the screen is quicker than directions to each.
FEW_MISSING = 3


def _away(guide: Guide[Play]) -> list[Figure]:
    """A casualty that is to be lifted off need not be moved first."""
    stay = guide.game.rules.combat.casualties == "stay"
    figures = (guide.state.figures[figure] for figure, toy in guide.situation.toys.items() if toy.errand)
    return [figure for figure in figures if guide.situation.is_away(figure) and (stay or not figure.down)]


def to_tip(guide: Guide[Play]) -> list[int]:
    figures = guide.situation.state.figures  # with those that were taken away in set-up
    return [n for n, toy in guide.situation.toys.items() if figures[n].down and not toy.lying]


def to_carry(guide: Guide[Play]) -> list[int]:
    return [f.id for f in _away(guide) if not (f.down or guide.situation.is_asked_back(f))]


def to_put_back(guide: Guide[Play]) -> list[int]:
    """A casualty that has yet to be tipped is asked for as that."""
    back = (figure for figure in _away(guide) if guide.situation.is_asked_back(figure))
    return [figure.id for figure in back if not figure.down or guide.situation.toys[figure.id].lying]


def is_requested(guide: Guide[Play], figures: Iterable[int]) -> bool:
    """Whether they are all the computer's."""
    return all(guide.situation.is_computers(guide.state.figures[figure]) for figure in figures)


def tasks(guide: Guide[Play]) -> list[Alert]:
    """Toys that have yet to catch up with the game. Each goes when the camera sees it done."""

    def task(text: Text, figures: list[int], icon: Icon, *more: Offer) -> Alert:
        ordered = Directions(guide).in_order(figures)
        done = Offer(Message("toys-done"), Confirm(ordered), icon="tick")
        return Alert(text, ordered, (done, *more), "task", icon=icon)

    found, name, toys = [], guide.words.name, guide.situation.toys
    text: Text
    if back := to_put_back(guide):
        text = Message("toys-put-back", toy=name(back[0]), count=len(back))
        if any(toys[n].lying and toys[n].asked_back is Pose.STANDING for n in back):
            text = Message("toys-stand-back", toy=name(back[0]), count=len(back))
        found.append(task(text, back, "place", *_leaving(guide, back)))
    if upright := to_tip(guide):
        text = Message("toys-tip", toy=name(upright[0]), count=len(upright))
        if guide.game.rules.combat.casualties != "stay":
            text = Message("toys-take-off", toy=name(upright[0]), count=len(upright))
        found.append(task(text, upright, "fallen"))
    if away := to_carry(guide):
        text = Message("toys-carry", count=len(away))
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
    label = Message("toys-count-moves", count=len(moved))
    return [Offer(label, CountMoves(moved), icon="trail")] if moved and guide.state.in_play else []


def destinations(guide: Guide[Play]) -> list[Mark]:
    marks = []
    for figure in _away(guide):
        way = guide.situation.toys[figure.id].look.at, figure.at
        marks += [ghost(figure, figure.at, Message("toys-fell-here") if figure.down else "")]
        marks += [Mark("trail", way, side=figure.side)]
    return marks


def too_far(guide: Guide[Play], journey: Journey) -> Alert:
    (figure, _, length, limit), words = journey, guide.words
    brief = Message("toys-too-far", toy=words.name(figure.id))
    text = brief if guide.child else words.overrun(figure.id, length, limit)
    spoken = Spoken("far", words.too_far(length.inches - limit, figure.side))
    return Alert(text, (figure.id,), spoken=spoken, icon="ruler")


def _has_fallen(figure: int) -> Offer:
    return Offer(Message("toys-has-fallen"), Correct((figure,), down=True), icon="fallen")


def questions(guide: Guide[Play]) -> list[Alert]:
    state, words, found = guide.state, guide.words, []
    stay = guide.game.rules.combat.casualties == "stay"
    lying = [n for n, toy in guide.situation.toys.items() if stay and toy.lying and state.figures[n].active]
    for figure in (n for n in lying if not guide.situation.is_asked_back(state.figures[n])):
        one = (figure,)
        offers = Offer(Message("toys-is-fine"), Confirm(one), icon="upright"), _has_fallen(figure)
        text = Message("toys-lying", toy=words.name(figure))
        found.append(Alert(text, one, offers, "question", spoken=Spoken("lying")))
    movers = [f for f in state.figures.values() if f.origin and f.active and f.id not in lying]
    spots = shapely.points(np.array([mover.at for mover in movers]).reshape(-1, 2))
    for mover, mm in zip(movers, np.ravel(shapely.distance(shapely.Polygon(state.area), spots)), strict=True):
        if mm > TABLE_MARGIN_MM:
            one = (mover.id,)
            offers = Offer(Message("toys-has-left"), Remove(one), icon="bin"), _has_fallen(mover.id)
            text = Message("toys-off-table", toy=words.name(mover.id))
            found.append(Alert(text, one, offers, "question", spoken=Spoken("off-table")))
    return found


def newcomer_question(guide: Guide[Play], likely: AddToys) -> Alert:
    seen, directions = likely.seen, Directions(guide)
    at, order = seen[0].at, sorted(range(len(guide.state.sides)), key=lambda side: side != likely.side)
    offers = (
        *(Offer(guide.arrival(at, side), AddToys(side, seen), icon="plus", side=side) for side in order),
        Offer(Message("toys-not-figures", count=len(seen)), MarkScenery(seen), icon="bin"),
    )
    where = Message("way-clear")
    if near := directions.landmark(at):
        where = Message("way-near", length=directions.length(math.dist(at, near[1])), landmark=near[0])
    spoken = Spoken("new", where, subject=seen[0].toy or str(at))
    return Alert(Message("toys-new", count=len(seen)), offers=offers, kind="question", spoken=spoken)


def doubt_question(guide: Guide[Play], pair: tuple[int, int]) -> Alert:
    text = Message("toys-doubt", first=guide.words.name(pair[0]), second=guide.words.name(pair[1]))
    return Alert(
        text, pair, (Offer(Message("toys-swap"), Swap(pair), icon="swap"),), "question", optional=True
    )


def mould_question(guide: Guide[Play], group: tuple[int, ...]) -> Alert:
    """The first of these was given a part, and the others with it."""
    first, others = guide.state.figures[group[0]], group[1:]
    offers = (
        Offer(Message("toys-mould-right"), GO_ON, icon="thumb"),
        Offer(Message("toys-only-that-one"), Correct(others, tags=guide.game.rules.default_tags), icon="one"),
    )
    text = Message("toys-same-mould", count=len(others), noun=guide.words.noun(first))
    return Alert(text, group, offers, "question", optional=True)


def pose_questions(guide: Guide[Play], unsure: Iterable[int]) -> list[Alert]:
    """A toy that is taken to be lying down has a question already, which stays until it is answered."""
    return [
        Alert(
            Message("toys-unsure", toy=guide.words.name(figure)),
            (figure,),
            (Offer(Message("toys-is-standing"), Confirm((figure,)), icon="upright"), _has_fallen(figure)),
            "question",
            spoken=Spoken("unsure"),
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
    marks = [ghost(f, places[f.id], _ghost_label(guide, f)) for f in figures]
    go_on = (Offer(Message("toys-go-on"), GO_ON, icon="skip"),)
    spoken = Spoken("missing", subject="all")
    if not state.started:
        text = Message("toys-missing-parts", count=len(figures))
        return Alert(text, (), go_on, "question", spoken=spoken), marks
    if len(places) <= FEW_MISSING:
        directions, (figure, at) = Directions(guide, absent=places.keys()), min(places.items())
        order = Message("say-put-on", toy=directions.any_like(figure), place=directions.place(figure, at))
        spoken = Spoken("one-missing", order, subject=str(figure))
    text = Message("toys-missing", count=len(figures))
    return Alert(text, tuple(places), go_on, "question", spoken=spoken), marks


def _ghost_label(guide: Guide[Play], figure: Figure) -> Text:
    noun = guide.words.noun(figure)
    return Message("toys-fallen-ghost", noun=noun) if figure.down else noun
