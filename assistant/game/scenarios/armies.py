"""What a scenario comes to in one game."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from random import Random
from typing import Any

from assistant.game.opponent import tactics_for
from assistant.language import english
from assistant.presentation.guide import Presenter
from assistant.rules import custom
from assistant.rules.core.scenario import MOST_GROUPS, ForGame, Scenario, Troops


def name_of(game: Presenter[Any]) -> str:
    """As a scenario's [[games]] know it."""
    return english(game.about.title) if game.rules.key == custom.KEY else game.rules.key


def suited(scenario: Scenario, game: Presenter[Any]) -> Scenario:
    """With this game's limit of turns, an army for every side, and nothing about other games."""
    usual, tags = tactics_for(game.rules, "easy", Random()).army(), {tag.key for tag in game.rules.tags}
    name = name_of(game)
    own = next(
        (each for each in scenario.games if each.name.casefold() == name.casefold()), ForGame(name=name)
    )
    sides = []
    for role, given in zip(scenario.sides, [*own.armies, *[()] * len(scenario.sides)], strict=False):
        army = given or role.army or _scaled(usual, role.strength)
        known = (each.model_copy(update={"tags": tuple(t for t in each.tags if t in tags)}) for each in army)
        sides.append(role.model_copy(update={"army": tuple(known)[:MOST_GROUPS]}))
    return scenario.model_copy(
        update={"turns": own.turns or scenario.turns, "sides": tuple(sides), "games": ()}
    )


def _scaled(army: Sequence[Troops], per_cent: int) -> list[Troops]:
    """What rounding takes from one kind goes to the next."""
    totals = [0, *((total * per_cent + 50) // 100 for total in accumulate(troops.count for troops in army))]
    counts = [after - before for before, after in pairwise(totals)] if totals[-1] else [1]
    return [troops.model_copy(update={"count": n}) for troops, n in zip(army, counts, strict=False) if n]
