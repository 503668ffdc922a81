"""How a game stands, in enough words to tell one save from another."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Any

from assistant.language import Message, Text
from assistant.presentation.narrator import Narrator, verdict_for
from assistant.presentation.phrases import usual_side_name
from assistant.rules.core.state import MAX_SIDES

STORED = re.compile(
    r"(?:(?P<stage>Turn|Round) (?P<number>[0-9]{1,9}):|A draw!|(?P<winners>.+?) wins?!) (?P<armies>.+)"
)
STORED_ARMY = re.compile(r"(.+) \(([0-9]{1,9}) left\)")


def against(parties: Iterable[Text]) -> Text:
    return reduce(lambda first, second: Message("standing-against", first=first, second=second), parties)


def standing(words: Narrator[Any]) -> Text:
    state = words.state
    if not state.started:
        return ""
    left = Counter(figure.side for figure in state.figures.values() if not figure.down)
    armies = _armies([(words.side(side), left[side]) for side in range(len(state.sides))])
    if state.ending:
        return Message("standing-over", verdict=words.verdict(state.ending.winners), armies=armies)
    return Message("standing-in-play", stage=words.stage(), armies=armies)


def stored_standing(stored: str) -> Text:
    """Every save holds its standing in English, so it is read back from that, with no need of a replay."""
    if not (found := STORED.fullmatch(stored)):
        return stored
    parts = [STORED_ARMY.fullmatch(army) for army in found["armies"].split(" against ")]
    if not all(parts) or len(parts) > MAX_SIDES:
        return stored
    armies = _armies([(usual_side_name(part[1]), int(part[2])) for part in parts if part])
    if found["stage"]:
        number = int(found["number"])
        turn, round = Message("stage-turn", number=number), Message("stage-round", number=number)
        return Message("standing-in-play", stage=turn if found["stage"] == "Turn" else round, armies=armies)
    named = found["winners"] or ""
    winners = [named] if any(part and part[1] == named for part in parts) else re.split(", | and ", named)
    verdict = verdict_for([usual_side_name(name) for name in winners if name])
    return Message("standing-over", verdict=verdict, armies=armies)


def _armies(armies: Sequence[tuple[Text, int]]) -> Text:
    return against(Message("standing-army", side=side, left=left) for side, left in armies)
