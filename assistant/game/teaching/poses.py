"""Telling the camera what the game knows of poses. It is read from the state, so it follows undo too."""

from typing import Any

from assistant.game.published import Commit, Published
from assistant.game.session import Session
from assistant.situation import Situation
from assistant.table import KnownPoses, Pose, Sighting
from assistant.vision.live import LiveTable


def known_poses(situation: Situation[Any]) -> KnownPoses:
    labels: dict[Sighting, Pose] = {}
    doomed: set[Sighting] = set()
    for number, toy in situation.toys.items():
        down = situation.state.figures[number].down
        if down and toy.lying:
            labels[toy.look] = Pose.FALLEN
        elif down:
            doomed.add(toy.look)
        elif not toy.lying and (toy.look.pose is Pose.FALLEN or toy.look == situation.line_up.get(number)):
            labels[toy.look] = Pose.STANDING  # the players have said so, or began the game with it there
    return KnownPoses(labels, frozenset(doomed), not situation.state.started)


def share_poses(session: Session, live: LiveTable) -> None:
    """Only in games whose casualties lie where they fell: in the others a toy may lie for any reason."""

    def tell(now: Published) -> None:
        stay = now.game.rules.combat.casualties == "stay"
        live.know(known_poses(now.situation) if stay else KnownPoses())

    def follow(commit: Commit) -> None:
        tell(commit.after)

    tell(session.now)
    session.subscribe(follow)
