"""What a change that the camera saw does to the game. It never changes how many have fallen."""

import math

from assistant.rules.core import roster
from assistant.rules.core.act import ARRIVED_MM, Act
from assistant.rules.core.actions import See
from assistant.rules.core.game import Game
from assistant.rules.core.state import Figure, Play
from assistant.table import JITTER_MM, Pose, Sighting


def see(game: Game[Play], act: Act[Play], action: See) -> None:
    state = act.state
    act.by_camera = True
    for change in action.changes:
        before = state.figure(change.figure)
        if change.sighting and action.put_back:
            turned = before.look is None or before.look.pose is not change.sighting.pose
            lying = change.sighting.pose is Pose.FALLEN if turned else before.lying
            state.change(before.id, look=change.sighting, lying=lying)
        elif change.sighting:
            _follow(game, act, before, change.sighting)
        else:  # a casualty that is tidied away need not be tipped over too
            state.change(before.id, unseen=True, lying=before.lying or before.down)
        if state.started and not state.ending:
            game.notice(act, before, state.figures[before.id])


def _stood_up_in_place(figure: Figure, seen: Sighting) -> bool:
    """A toy is stood up somewhere along where it lay, which is no move."""
    return math.dist(seen.at, figure.at) <= max(ARRIVED_MM, 3 * figure.radius)


def _follow(game: Game[Play], act: Act[Play], figure: Figure, seen: Sighting) -> None:
    state, look = act.state, figure.look
    # Only a change of pose counts, so that a player's "it is standing really" outlives later frames.
    turned = look is None or look.pose is not seen.pose or (figure.unseen and figure.down)
    lying = seen.pose is Pose.FALLEN if turned else figure.lying
    state.change(figure.id, look=seen, unseen=False, lying=lying)
    if not state.started and seen.pose is Pose.STANDING and look and look.pose is Pose.FALLEN:
        state.change(figure.id, radius=seen.radius)  # a base cannot be measured while it lies
    if look and math.dist(look.at, seen.at) <= JITTER_MM and not (turned and (figure.down or figure.lying)):
        return
    state.change(figure.id, error=seen.error)
    if figure.down:
        state.change(figure.id, at=seen.at, head=seen.head)
    elif lying and state.started and figure.placed:
        return  # knocked over by accident: it keeps its place until it is stood up
    elif figure.lying and figure.placed and not figure.sent and _stood_up_in_place(figure, seen):
        state.change(figure.id, at=seen.at)
    elif figure.sent or look is None:
        if math.dist(seen.at, figure.at) <= ARRIVED_MM:
            state.change(figure.id, at=seen.at, sent=False)
    elif math.dist(seen.at, figure.at) > JITTER_MM or not figure.placed:
        roster.move(game, act, figure.id, seen.at)
