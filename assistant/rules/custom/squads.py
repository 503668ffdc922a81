"""The units of a game from a file: those of an army list, and those that figures make by how they stand."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from assistant.rules.core import neighbours
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.objections import RuleError, Why
from assistant.rules.core.state import MAX_NAME, Figure, State
from assistant.rules.core.units import Unit, Units
from assistant.rules.custom.design import Design, UnitType
from assistant.rules.custom.events import CustomWhy
from assistant.rules.custom.play import Play

# With no units in the file, like figures that begin within this many inches take their go together.
LINK = 2.0


@dataclass(frozen=True)
class Squad:
    """A unit of an army list, with the figures that play it."""

    kind: str  # the key of its type; empty if it is of none
    figures: tuple[int, ...]
    troops: tuple[str, ...]  # the key of each figure's
    name: str = ""  # the players' own

    def without(self, figures: Container[int]) -> "Squad":
        kept = [pair for pair in zip(self.figures, self.troops, strict=True) if pair[0] not in figures]
        return replace(self, figures=tuple(n for n, _ in kept), troops=tuple(troop for _, troop in kept))


@dataclass(frozen=True)
class Muster(Action, name="muster"):
    """These are all of a side's units. Any figure that is left out joins those that it stands with."""

    side: int
    squads: tuple[Squad, ...]


def units_of(design: Design) -> Units:
    if design.units:
        return Units(lambda figure: "", lambda state: design.army.coherency, partial(_kin, design))
    return Units(lambda figure: design.troop(figure.tags).key, lambda state: LINK)


def _kin(design: Design, figure: Figure) -> frozenset[str]:
    """Its troop, those that some unit mixes with that, and so on."""
    kin = {design.troop(figure.tags).key}
    mixes = [{member.key for member in kind.troops} for kind in design.units]
    while more := {troop for mix in mixes if mix & kin for troop in mix} - kin:
        kin |= more
    return frozenset(kin)


def suggested(design: Design) -> list[UnitType]:
    """Each unit of the suggested army."""
    return [kind for kind in design.units for _ in range(kind.count)]


def cost(design: Design, kind: UnitType, counts: Mapping[str, int]) -> int:
    """`counts` is by the troops' keys."""
    return kind.points + sum(troop.points * counts.get(troop.key, 0) for troop in design.troops)


def muster(design: Design, act: Act[Play], action: Muster) -> None:
    state, play = act.state, act.state.play
    if state.started:
        raise RuleError(CustomWhy.UNITS_FIXED)
    state.side(action.side)
    listed = [state.figure(figure).id for squad in action.squads for figure in squad.figures]
    kinds, troops = {"", *(kind.key for kind in design.units)}, {troop.key for troop in design.troops}
    if not design.units:
        raise RuleError(Why.UNKNOWN_ACTION)
    if len(set(listed)) < len(listed) or not all(
        squad.kind in kinds
        and 0 < len(squad.figures) == len(squad.troops)
        and troops.issuperset(squad.troops)
        and len(squad.name) <= MAX_NAME
        for squad in action.squads
    ):
        raise RuleError(CustomWhy.BAD_MUSTER)
    for figure in state.figures.values():
        if figure.side == action.side:
            play.numbers.pop(figure.id, None)
    for squad in action.squads:
        play.mustered[play.enrol(squad.figures)] = squad.kind, " ".join(squad.name.split())
        for number, troop in zip(squad.figures, squad.troops, strict=True):
            state.change(number, side=action.side, tags=frozenset({troop}))


def squads_of(design: Design, state: State[Play], mustered: bool = False) -> dict[int, list[Squad]]:
    """By side. With `mustered`, those that figures only make by how they stand are left out."""
    found: dict[int, list[Squad]] = {side: [] for side in range(len(state.sides))}
    for key, unit in sorted(units_of(design).every(state).items()):
        if key.number in state.play.mustered or not mustered:
            kind, troops = type_of(design, state, unit), (design.troop(f.tags).key for f in unit.figures)
            found[key.side].append(
                Squad(kind.key if kind else "", unit.ids, tuple(troops), name_of(state, unit))
            )
    return found


def name_of(state: State[Play], unit: Unit) -> str:
    return state.play.mustered.get(unit.key.number, ("", ""))[1]


def everyone(design: Design, state: State[Play], unit: Unit) -> Sequence[Figure]:
    """With its fallen."""
    return units_of(design).enrolled(state, unit.key) if unit.key.number > 0 else unit.figures


def type_of(design: Design, state: State[Play], unit: Unit) -> UnitType | None:
    """The one that its list gave it, or else the likest of those that allow all its troops."""
    if listed := state.play.mustered.get(unit.key.number, ("", ""))[0]:
        return next(kind for kind in design.units if kind.key == listed)
    counts = Counter(design.troop(figure.tags).key for figure in everyone(design, state, unit))

    def misfit(kind: UnitType) -> int:
        return sum(max(0, m.count - counts[m.key], counts[m.key] - (m.most or m.count)) for m in kind.troops)

    allowing = (kind for kind in design.units if counts.keys() <= {member.key for member in kind.troops})
    return min(allowing, key=misfit, default=None)


def on_tray(design: Design, state: State[Play], unit: Unit) -> bool:
    return any(kind.tray for kind in design.units) and bool(
        (kind := type_of(design, state, unit)) and kind.tray
    )


def stragglers(design: Design, state: State[Play], unit: Unit) -> list[Figure]:
    """Those that are out of coherency: not in the unit's largest chain. A tray holds its figures together."""
    link = design.army.coherency + state.number("tolerance")
    chains = neighbours.chains(unit.figures, link) if len(unit.figures) > 1 else []
    if len(chains) < 2 or on_tray(design, state, unit):
        return []
    body = max(chains, key=lambda chain: (len(chain), any(design.troop(f.tags).leader for f in chain)))
    return [figure for chain in chains if chain is not body for figure in chain]


def form(design: Design, state: State[Play]) -> None:
    """As the game starts. With no units in the file, their numbers give the order in which they pass."""
    units = [unit.ids for unit in units_of(design).proposed(state)]
    absent = [] if design.units else [(figure.id,) for figure in state.figures.values() if not figure.active]
    for figures in sorted(units + absent):
        state.play.enrol(figures)


def part_from_foes(state: State[Play]) -> None:
    """A figure that is corrected to another side leaves its unit, so that the two do not share a go."""
    sides: dict[int, Counter[int]] = {}
    for figure in state.figures.values():
        sides.setdefault(state.play.unit(figure.id), Counter())[figure.side] += 1
    for number, counts in sides.items():
        for side, _ in counts.most_common()[1:]:
            own = [f.id for f in state.figures.values() if (state.play.unit(f.id), f.side) == (number, side)]
            state.play.enrol(own)
