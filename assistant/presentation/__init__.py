"""The rules' states and events as words, buttons, marks and lights. It decides nothing."""

from typing import Any

from assistant.errors import UserError
from assistant.language import Message
from assistant.presentation import ed, measure, monkey, yazan
from assistant.presentation.guide import Presenter

_REGISTERED: tuple[Presenter[Any], ...] = (ed.PRESENTER, monkey.PRESENTER, yazan.PRESENTER, measure.PRESENTER)
PRESENTERS = {presenter.rules.key: presenter for presenter in _REGISTERED}


def game_named(key: str) -> Presenter[Any]:
    if key.lower() not in PRESENTERS:
        raise UserError(Message("game-unknown", name=key, choices=", ".join(PRESENTERS)))
    return PRESENTERS[key.lower()]
