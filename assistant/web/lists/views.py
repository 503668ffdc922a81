"""Army lists, and the units on the table, as the page shows them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from assistant.errors import UserError
from assistant.game.lists.army import Pick, limit_of, listed, points_of, suggested_picks
from assistant.game.lists.library import Opened
from assistant.game.lists.list_file import MOST_LISTED, ArmyList
from assistant.game.lists.mustering import is_scattered
from assistant.language import Message, Text
from assistant.presentation.custom.card import Card
from assistant.presentation.custom.narrator import CustomNarrator
from assistant.rules.core.scenario import Role
from assistant.rules.core.zones import role_of
from assistant.rules.custom.design import Design, Member, TroopType, UnitType
from assistant.rules.custom.squads import Squad, cost
from assistant.web.contract.lists import (
    Lists,
    MusteredUnit,
    ShelvedList,
    SideArmy,
    Soldier,
    TroopChoice,
    UnitChoice,
)

SUGGESTED = Message("lists-suggested")


Found = Iterable[tuple[str, Path, Opened | UserError]]


def lists(words: CustomNarrator, side: int, files: Found) -> Lists:
    role = role_of(words.state, side)
    return Lists(
        lists=tuple(_shelved(words.design, role, files)),
        choices=tuple(_unit_choice(words, kind) for kind in words.design.units),
        limit=limit_of(words.design, role),
        most_units=MOST_LISTED,
    )


def _shelved(design: Design, role: Role | None, files: Found) -> Iterable[ShelvedList]:
    def entry(key: str, title: Text, army_list: ArmyList, picks: Sequence[Pick]) -> ShelvedList:
        return ShelvedList(
            key=key,
            title=title,
            points=points_of(design, picks),
            limit=army_list.points or limit,
            figures=sum(len(pick.troops) for pick in picks),
            content=army_list.model_copy(update={"units": listed(picks)}),
        )

    usual, limit = suggested_picks(design, role), limit_of(design, role)
    blank = ArmyList(version=1, title=design.title, game=design.title, units=listed(usual))
    yield entry("", SUGGESTED, blank, usual)
    for key, path, found in files:
        if isinstance(found, UserError):
            yield ShelvedList(key=key, title=path.name, problem=found.text)
        else:
            yield entry(key, found[0].title, *found)


def _unit_choice(words: CustomNarrator, kind: UnitType) -> UnitChoice:
    def troop_choice(member: Member) -> TroopChoice:
        troop = words.design.troop(frozenset({member.key}))
        return TroopChoice(
            name=member.name,
            label=words.names.label(troop.name),
            icon=troop.picture,
            points=troop.points,
            least=member.count,
            most=member.most or member.count,
        )

    return UnitChoice(
        name=kind.name,
        label=words.names.title(kind.name),
        points=kind.points,
        rules=tuple(Card(words.design, words.names, words.ruler()).unit(kind)),
        troops=tuple(map(troop_choice, kind.troops)),
    )


def army(
    words: CustomNarrator, side: int, squads: Sequence[Squad], spare: Sequence[int], files: Found
) -> SideArmy:
    known = list(_shelved(words.design, role_of(words.state, side), files))
    units = tuple(_mustered(words, squad) for squad in squads)
    have = Counter((squad.kind, squad.name, *sorted(squad.troops)) for squad in squads)
    same = next((each for each in reversed(known) if each.content and _roll(each.content) == have), None)
    return SideArmy(
        units=units,
        points=sum(unit.points for unit in units),
        limit=(same or known[0]).limit,
        title=same.title if same else "",
        spare=tuple(spare),
    )


def _roll(army_list: ArmyList) -> Counter[tuple[str, ...]]:
    """Each unit's kind, name and troops."""
    return Counter(
        (
            unit.kind.casefold(),
            unit.name,
            *sorted(t.name.casefold() for t in unit.troops for _ in range(t.count)),
        )
        for unit in army_list.units
    )


def _mustered(words: CustomNarrator, squad: Squad) -> MusteredUnit:
    design, label, state = words.design, words.names.label, words.state
    kind = next((kind for kind in design.units if kind.key == squad.kind), None)
    troops = [design.troop(frozenset({key})) for key in squad.troops]

    def leaders_first(soldier: tuple[int, TroopType]) -> tuple[bool, str]:
        return not soldier[1].leader, soldier[1].key

    return MusteredUnit(
        label=words.names.title(kind.name) if kind else Message("lists-mixed"),
        name=squad.name,
        points=cost(design, kind, Counter(squad.troops)) if kind else sum(troop.points for troop in troops),
        figures=tuple(
            Soldier(id=figure, troop=label(troop.name), icon=troop.picture)
            for figure, troop in sorted(zip(squad.figures, troops, strict=True), key=leaders_first)
        ),
        scattered=is_scattered(design, state, squad),
    )
