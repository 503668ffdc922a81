"""What a list comes to in a game: its units, their figures and their points."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from assistant.game.designs.mistakes import LARGEST_ARMY
from assistant.game.files.mistakes import Field, Mistake, cannot_be
from assistant.game.lists.list_file import MOST_LISTED, ArmyList, ListedTroop, ListedUnit
from assistant.language import Message
from assistant.rules.core.scenario import Role
from assistant.rules.core.state import State
from assistant.rules.custom.design import Design, UnitType
from assistant.rules.custom.play import Play
from assistant.rules.custom.squads import Muster, Squad, cost, suggested


class Pick(NamedTuple):
    """One unit of a list."""

    kind: UnitType
    counts: Mapping[str, int]  # by troop key, for every troop that it may have
    name: str = ""

    @property
    def troops(self) -> list[str]:
        """A key for each figure."""
        return list(Counter(self.counts).elements())


def picks_of(army_list: ArmyList, design: Design) -> list[Pick]:
    """A list that this game does not allow is a `Mistake`. One that only costs too much is not."""
    picks = [_pick(army_list, ("units", n), unit, design) for n, unit in enumerate(army_list.units)]
    if (figures := sum(len(pick.troops) for pick in picks)) > LARGEST_ARMY:
        text = Message("list-file-too-many", count=figures, most=LARGEST_ARMY)
        raise Mistake(text, ("units",), Message("lists-too-many", count=figures, most=LARGEST_ARMY))
    return picks


def _pick(army_list: ArmyList, field: Field, unit: ListedUnit, design: Design) -> Pick:
    kind = next((each for each in design.units if each.key == unit.kind.casefold()), None)
    if kind is None:
        raise cannot_be(army_list, (*field, "kind"), unit.kind, _quoted(each.name for each in design.units))
    members = {member.key: member for member in kind.troops}
    counts = {key: member.count for key, member in members.items()}
    for number, troop in enumerate(unit.troops):
        at = (*field, "troops", number)
        if (member := members.get(troop.name.casefold())) is None:
            raise cannot_be(army_list, (*at, "name"), troop.name, _quoted(each.name for each in kind.troops))
        least, most = member.count, member.most or member.count
        if not least <= troop.count <= most:
            allowed = Message("wanted-whole-between", least=least, most=most) if least < most else str(least)
            raise cannot_be(army_list, (*at, "count"), troop.count, allowed)
        counts[member.key] = troop.count
    return Pick(kind, counts, unit.name)


def _quoted(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)


def suggested_picks(design: Design, role: Role | None = None) -> list[Pick]:
    """The units that a scenario gives the side, or else the game's."""
    kinds = {kind.key: kind for kind in design.units}
    given = [(kinds.get((each.unit or "").casefold()), each.count) for each in (role.army if role else ())]
    units = [kind for kind, count in given if kind for _ in range(count)]
    return [
        Pick(kind, {member.key: member.count for member in kind.troops})
        for kind in units or suggested(design)
    ]


def points_of(design: Design, picks: Iterable[Pick]) -> int:
    return sum(cost(design, pick.kind, pick.counts) for pick in picks)


def limit_of(design: Design, role: Role | None) -> int | None:
    """A side to which a scenario gives half the usual army has half the points."""
    usual, given = (points_of(design, suggested_picks(design, each)) for each in (None, role))
    return design.army.points and (design.army.points * given // usual if usual else design.army.points)


def listed(picks: Sequence[Pick]) -> tuple[ListedUnit, ...]:
    """With every troop spelt out, as the game's file spells it."""
    return tuple(
        ListedUnit(
            kind=kind.name,
            name=name,
            troops=tuple(ListedTroop(name=each.name, count=counts[each.key]) for each in kind.troops),
        )
        for kind, counts, name in picks[:MOST_LISTED]
    )


def mustered_again(state: State[Any], renumbered: Mapping[int, int]) -> list[Muster]:
    """For a rematch: the units that lists gave the last game, with their fallen."""
    play, squads = state.play, defaultdict(list)
    for number, (kind, name) in play.mustered.items() if isinstance(play, Play) else ():
        ids = [n for n in play.members[number] if n in renumbered and play.numbers.get(n) == number]
        if figures := [f for f in map(state.figure, ids) if f.side == state.figure(ids[0]).side]:
            troops = tuple(min(figure.tags, default="") for figure in figures)
            squads[figures[0].side].append(
                Squad(kind, tuple(renumbered[f.id] for f in figures), troops, name)
            )
    return [Muster(side, tuple(units)) for side, units in squads.items()]
