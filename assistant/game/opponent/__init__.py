"""The computer as a player. It is given the state of a game, and never its dice."""

from collections.abc import Sequence
from random import Random
from typing import Any

from assistant.errors import UserError
from assistant.game.opponent.custom import CustomTactics
from assistant.game.opponent.ed import EdTactics
from assistant.game.opponent.monkey import MonkeyTactics
from assistant.game.opponent.squads import UnitTactics
from assistant.game.opponent.tactics import Level, Tactics
from assistant.game.opponent.yazan import YazanTactics
from assistant.geometry import Footprint
from assistant.language import Message
from assistant.rules.core.rules import Rules
from assistant.rules.custom.unit_combat import UnitCombat

TACTICS: dict[str, type[Tactics[Any]]] = {
    "ed": EdTactics,
    "monkey": MonkeyTactics,
    "yazan": YazanTactics,
    "custom": CustomTactics,
}


def tactics_for(
    rules: Rules[Any], level: Level, random: Random, clutter: Sequence[Footprint] = ()
) -> Tactics[Any]:
    if rules.key not in TACTICS:
        raise UserError(Message("error-no-tactics"))
    kind = UnitTactics if isinstance(rules.combat, UnitCombat) else TACTICS[rules.key]
    return kind(rules, level, random, clutter)
