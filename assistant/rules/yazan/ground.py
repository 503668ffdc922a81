"""Hills and forts, and who they favour."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from assistant.rules.core.actions import Action
from assistant.rules.core.state import State
from assistant.rules.core.terrain import SAME_HEIGHT_MM, index_of, under
from assistant.rules.core.units import Key, Unit
from assistant.rules.yazan.units import UNITS, Ground, Play

Height = TypeVar("Height", int, float)


@dataclass(frozen=True)
class SetGround(Action, name="set_ground"):
    figure: int
    level: int
    fort: bool


def set_ground(state: State[Play], action: SetGround) -> None:
    key = UNITS.of(state, action.figure).key
    state.play.ground[key] = Ground(action.level, action.fort)


def _median(levels: Iterable[Height]) -> Height:
    ordered = sorted(levels)
    return ordered[(len(ordered) - 1) // 2]


def ground_of(state: State[Play], unit: Unit) -> Ground:
    """Where most of its figures are."""
    if unit.key in state.play.ground or not (state.terrain and unit.figures):
        return state.play.ground.get(unit.key, Ground(0, False))
    found = under(state.terrain, [figure.at for figure in unit.figures])
    in_fort = sum(bool(pieces.forts) for pieces in found)
    return _on(state, [pieces.hills | pieces.forts for pieces in found], 2 * in_fort > len(found))


def _on(state: State[Play], pieces: list[frozenset[int]], fort: bool) -> Ground:
    """`pieces` are those under each figure."""
    index = index_of(state.terrain)
    mm = _median(map(index.height, pieces)) if state.version >= 3 else None
    return Ground(_median(map(index.level, pieces)), fort, mm)


def favours(own: Ground, other: Ground) -> bool:
    if own.mm is None or other.mm is None:
        return own.fort or own.level > other.level
    return own.fort or own.mm > other.mm + SAME_HEIGHT_MM


def of_chargers(state: State[Play], at_start: Unit, target: Unit) -> Ground:
    """Chargers leave their ground behind, and keep only the height of a hill that their target is on too.

    It does not depend on where they stop, so a charge rolls alike whether it is declared or moved.
    """
    play, ceiling = state.play, ground_of(state, target)
    if said := play.left_ground.get(at_start.key) or play.ground.get(at_start.key):
        return Ground(min(said.level, ceiling.level), False)
    own = under(state.terrain, [figure.at for figure in at_start.figures])
    theirs = {
        hill for pieces in under(state.terrain, [f.at for f in target.figures]) for hill in pieces.hills
    }
    level, _, mm = _on(state, [pieces.hills & theirs for pieces in own], False)
    return Ground(
        min(level, ceiling.level), False, None if mm is None or ceiling.mm is None else min(mm, ceiling.mm)
    )


def leave(state: State[Play], key: Key) -> None:
    """What the players said of a unit's ground holds only where it stood."""
    if (said := state.play.ground.pop(key, None)) and state.version >= 2:
        state.play.left_ground.setdefault(key, said)


def come_back(state: State[Play], key: Key) -> None:
    if said := state.play.left_ground.pop(key, None):
        state.play.ground[key] = said
