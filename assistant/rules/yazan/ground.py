"""Hills and forts, and who they favour."""

from collections.abc import Iterable
from dataclasses import dataclass

from assistant.rules.core.actions import Action
from assistant.rules.core.state import State
from assistant.rules.core.terrain import index_of, under
from assistant.rules.yazan.units import Ground, Key, Play, Unit, unit_of

OPEN = Ground(0, False)


@dataclass(frozen=True)
class SetGround(Action, name="set_ground"):
    figure: int
    level: int
    fort: bool


def set_ground(state: State[Play], action: SetGround) -> None:
    key = unit_of(state, action.figure).key
    state.play.ground[key] = Ground(action.level, action.fort)


def _median(levels: Iterable[int]) -> int:
    ordered = sorted(levels)
    return ordered[(len(ordered) - 1) // 2]


def ground_of(state: State[Play], unit: Unit) -> Ground:
    """Where most of its figures are."""
    if unit.key in state.play.ground or not (state.terrain and unit.figures):
        return state.play.ground.get(unit.key, OPEN)
    found = under(state.terrain, [figure.at for figure in unit.figures])
    in_fort = sum(bool(pieces.forts) for pieces in found)
    level = index_of(state.terrain).level
    return Ground(_median(level(pieces.hills | pieces.forts) for pieces in found), 2 * in_fort > len(found))


def favours(own: Ground, other: Ground) -> bool:
    return own.fort or own.level > other.level


def of_chargers(state: State[Play], at_start: Unit, target: Unit) -> Ground:
    """Chargers leave their ground behind, and keep only the height of a hill that their target is on too.

    It does not depend on where they stop, so a charge rolls alike whether it is declared or moved.
    """
    play, level = state.play, ground_of(state, target).level
    if said := play.left_ground.get(at_start.key) or play.ground.get(at_start.key):
        return Ground(min(said.level, level), False)
    own = under(state.terrain, [figure.at for figure in at_start.figures])
    theirs = {
        hill for pieces in under(state.terrain, [f.at for f in target.figures]) for hill in pieces.hills
    }
    shared = (index_of(state.terrain).level(pieces.hills & theirs) for pieces in own)
    return Ground(min(level, _median(shared)), False)


def leave(state: State[Play], key: Key) -> None:
    """What the players said of a unit's ground holds only where it stood."""
    if (said := state.play.ground.pop(key, None)) and state.version >= 2:
        state.play.left_ground.setdefault(key, said)


def come_back(state: State[Play], key: Key) -> None:
    if said := state.play.left_ground.pop(key, None):
        state.play.ground[key] = said
