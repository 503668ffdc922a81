"""Adding, moving, removing and correcting figures."""

from collections.abc import Iterable
from dataclasses import replace

from assistant.errors import UserError
from assistant.geometry import Point
from assistant.rules.core import actions
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.game import Game
from assistant.rules.core.state import MAX_FIGURES, Figure, Play, State
from assistant.table import Pose

RADIUS_RANGE = (2, 150)


def perform(game: Game[Play], act: Act[Play], action: Action) -> bool:
    """False if the action is not one of these."""
    state = act.state
    match action:
        case actions.Add():
            _add(game, act, action)
        case actions.Remove():
            for figure in [state.figure(figure) for figure in dict.fromkeys(action.figures)]:
                del state.figures[figure.id]
                if figure.look and not figure.unseen:  # or the camera would bring it straight back
                    state.scenery += (figure.look,)
        case actions.MarkScenery():
            state.scenery += action.seen
        case actions.Correct():
            for figure_id in action.figures:
                _correct(game, act, state.figure(figure_id), action)
        case actions.Swap():
            _swap(game, act, *map(state.figure, action.figures))
        case actions.Confirm():
            for figure in map(state.figure, action.figures):
                state.change(figure.id, lying=figure.down, sent=False)
        case _:
            return False
    return True


def move(game: Game[Play], act: Act[Play], figure_id: int, to: Point) -> None:
    state = act.state
    figure = state.figure(figure_id)
    if figure.down or not state.started or state.ending:
        _shift(state, figure, to)
    else:
        origin = (figure.origin or figure.at) if figure.placed else None
        game.judge_move(act, state.change(figure.id, origin=origin, at=to, sent=False))


def _shift(state: State[Play], figure: Figure, to: Point) -> None:
    head = figure.head and Point(figure.head.x + to.x - figure.at.x, figure.head.y + to.y - figure.at.y)
    state.change(figure.id, at=to, head=head, sent=False)


def _add(game: Game[Play], act: Act[Play], action: actions.Add) -> None:
    state = act.state
    state.side(action.side)
    if len(state.figures) + len(action.at) + len(action.seen) > MAX_FIGURES:
        raise UserError(f"A game can have at most {MAX_FIGURES} figures.")
    tags = game.default_tags if action.tags is None else _tagged(game, frozenset(), action.tags)
    new = [Figure(0, action.side, at, tags=tags) for at in action.at] + [
        Figure(0, action.side, s.at, s.radius, tags, lying=s.pose is Pose.FALLEN, look=s, error=s.error)
        for s in action.seen
    ]
    new = [replace(figure, id=number) for number, figure in enumerate(new, state.next_id)]
    state.figures.update((figure.id, figure) for figure in new)
    state.next_id += len(new)
    if state.started and not state.ending:
        game.admit(act, new)


def _tagged(game: Game[Play], tags: frozenset[str], extra: Iterable[str]) -> frozenset[str]:
    groups = {tag.key: tag.group for tag in game.tags}
    for tag in sorted(extra):
        if tag not in groups:
            raise UserError(f"A figure in this game can be {', '.join(groups)}, but not {tag}.")
        tags = frozenset(kept for kept in tags if not groups[tag] or groups[kept] != groups[tag]) | {tag}
    return tags


def _correct(game: Game[Play], act: Act[Play], figure: Figure, fix: actions.Correct) -> None:
    state = act.state
    tags = figure.tags if fix.tags is None else _tagged(game, frozenset(), fix.tags)
    state.change(figure.id, tags=_tagged(game, tags, [fix.tag] if fix.tag else []) - {fix.untag})
    if fix.tags is not None or fix.tag or fix.untag:
        game.described(act, figure)
    if fix.side is not None:
        state.side(fix.side)
        state.change(figure.id, side=fix.side)
        state.grouping = "hand"
    if fix.radius is not None:
        if not RADIUS_RANGE[0] <= fix.radius <= RADIUS_RANGE[1]:
            raise UserError("A base must be from 4 to 300 mm across.")
        state.change(figure.id, radius=fix.radius, radius_typed=True)
    if fix.at is not None:
        _shift(state, figure, fix.at)
        state.change(figure.id, error=0)
    if fix.down is not None and fix.down != figure.down:
        (act.fell if fix.down else act.stand)(figure.id)
        if not figure.look:
            state.change(figure.id, lying=fix.down)
        if state.started:
            now = "counts as fallen" if fix.down else "is back in the game"
            act.say(f"{game.name(state, figure)} {now}.", "Correction", figures=[figure.id])


def _swap(game: Game[Play], act: Act[Play], a: Figure, b: Figure) -> None:
    for figure, other in ((a, b), (b, a)):
        act.state.change(
            figure.id, look=other.look, unseen=other.unseen, lying=other.lying, error=other.error
        )
        if figure.origin or other.origin:
            move(game, act, figure.id, other.at)
        else:
            _shift(act.state, figure, other.at)
