"""Adding, moving, removing and correcting figures."""

from collections.abc import Iterable, Sequence

from assistant.geometry import Point
from assistant.rules.core import actions
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action, Base
from assistant.rules.core.events import Corrected, Held
from assistant.rules.core.objections import Objection, RuleError, Why
from assistant.rules.core.rules import Movement, Rules
from assistant.rules.core.state import MAX_FIGURES, Figure, Play, State

RADIUS_RANGE = (2, 150)


def perform(rules: Rules[Play], act: Act[Play], action: Action) -> bool:
    """False if the action is not one of these."""
    state = act.state
    match action:
        case actions.Add():
            add(rules, act, action.side, list(map(Base, action.at)), action.tags)
        case actions.Move():
            head = _head_at(state.figure(action.figure), action.to)  # one that is dragged lies as it did
            move(rules.movement, act, action.figure, action.to)
            state.change(action.figure, head=head)
            if not state.figures[action.figure].measured:  # a player has said where it is
                state.change(action.figure, error=0)
        case actions.Orders():
            act.require_play()
            if not action.moves:
                state.side(action.side)
                act.log(Held((), action.side))
            for each in action.moves:
                move(rules.movement, act, each.figure, each.to)
                act.sent.add(each.figure)
        case actions.Remove():
            for figure in [state.figure(figure) for figure in dict.fromkeys(action.figures)]:
                del state.figures[figure.id]
        case actions.Correct():
            for figure_id in action.figures:
                _correct(rules, act, state.figure(figure_id), action)
        case actions.Swap():
            _swap(rules, act, *map(state.figure, action.figures))
        case _:
            return False
    return True


def move(movement: Movement[Play], act: Act[Play], figure_id: int, to: Point) -> None:
    state = act.state
    figure = state.figure(figure_id)
    if figure.down or not state.in_play or figure.id in state.progress.waiting:
        _shift(state, figure, to)
    else:
        origin = (figure.origin or figure.at) if figure.placed else None
        blind = figure.blind if figure.origin else not figure.measured
        movement.judge(act, state.change(figure.id, origin=origin, at=to, head=None, blind=blind))


def _head_at(figure: Figure, to: Point) -> Point | None:
    return figure.head and Point(figure.head.x + to.x - figure.at.x, figure.head.y + to.y - figure.at.y)


def _shift(state: State[Play], figure: Figure, to: Point) -> None:
    state.change(figure.id, at=to, head=_head_at(figure, to))


def add(
    rules: Rules[Play], act: Act[Play], side: int, bases: Sequence[Base], tags: frozenset[str] | None
) -> list[Figure]:
    state = act.state
    state.side(side)
    if len(state.figures) + len(bases) > MAX_FIGURES:
        raise RuleError(Why.TOO_MANY_FIGURES)
    tags = rules.default_tags if tags is None else _tagged(rules, frozenset(), tags)
    new = [
        Figure(number, side, base.at, base.radius, tags, error=base.error)
        for number, base in enumerate(bases, state.next_id)
    ]
    state.figures.update((figure.id, figure) for figure in new)
    state.next_id += len(new)
    if state.in_play:
        rules.turns.admit(act, new)
    return new


def _tagged(rules: Rules[Play], tags: frozenset[str], extra: Iterable[str]) -> frozenset[str]:
    groups = dict(rules.tags)
    for tag in sorted(extra):
        if tag not in groups:
            raise RuleError(Objection(Why.UNKNOWN_TAG, key=tag))
        tags = frozenset(kept for kept in tags if not groups[tag] or groups[kept] != groups[tag]) | {tag}
    return tags


def _correct(rules: Rules[Play], act: Act[Play], figure: Figure, fix: actions.Correct) -> None:
    state = act.state
    if fix.marks:
        tags = figure.tags if fix.tags is None else _tagged(rules, frozenset(), fix.tags)
        state.change(figure.id, tags=_tagged(rules, tags, [fix.tag] if fix.tag else []) - {fix.untag})
        rules.turns.described(act, figure)
    if fix.side is not None:
        state.side(fix.side)
        state.change(figure.id, side=fix.side)
    if fix.radius is not None:
        if not RADIUS_RANGE[0] <= fix.radius <= RADIUS_RANGE[1]:
            raise RuleError(Why.BASE_SIZE)
        state.change(figure.id, radius=fix.radius)
    if fix.at is not None:
        _shift(state, figure, fix.at)
        state.change(figure.id, error=0)
    if fix.down is not None and fix.down != figure.down:
        (act.fell if fix.down else act.stand)(figure.id)
        if state.started:
            act.log(Corrected((figure.id,), fix.down))


def _swap(rules: Rules[Play], act: Act[Play], a: Figure, b: Figure) -> None:
    for figure, other in ((a, b), (b, a)):
        act.state.change(figure.id, error=other.error)
        if figure.origin or other.origin:
            move(rules.movement, act, figure.id, other.at)
        else:
            _shift(act.state, figure, other.at)
