"""The games. Pure: no input or output, clock or random numbers."""

from typing import Any

from assistant.errors import UserError
from assistant.rules.core.game import Game
from assistant.rules.ed import Ed
from assistant.rules.measure import Measure
from assistant.rules.monkey import Monkey
from assistant.rules.yazan import Yazan

_REGISTERED: tuple[Game[Any], ...] = (Ed(), Monkey(), Yazan(), Measure())
GAMES = {game.key: game for game in _REGISTERED}


def game_named(key: str) -> Game[Any]:
    if key.lower() not in GAMES:
        raise UserError(f"there is no game called {key}; choose from {', '.join(GAMES)}")
    return GAMES[key.lower()]
