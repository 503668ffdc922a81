"""How a game stands, in enough words to tell one save from another."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from functools import reduce
from typing import Any

from assistant.language import Message, Text
from assistant.presentation.narrator import Narrator, verdict_for
from assistant.presentation.phrases import usual_side_name
from assistant.rules.core.state import MAX_SIDES

VERDICT = r"(?P<verdict>A draw!|(?P<winners>.+?) wins?!)"
STORED = re.compile(rf"(?:(?P<stage>Turn|Round) (?P<number>[0-9]{{1,9}}):|{VERDICT}) (?P<armies>.+ left\))")
STORED_ARMY = re.compile(r"(.+) \(([0-9]{1,9}) left\)")
# The first releases gave only the sides, and who won.
STORED_EARLY = re.compile(rf"(?P<armies>.+? against .+?)(?:: {VERDICT})?")
LONGEST_STORED = 1000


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
    found = len(stored) < LONGEST_STORED and (STORED.fullmatch(stored) or STORED_EARLY.fullmatch(stored))
    if not found or len(parts := found["armies"].split(" against ")) > MAX_SIDES:
        return stored
    if found.re is STORED_EARLY:
        sides = against(map(usual_side_name, parts))
        return (
            Message("standing-won", sides=sides, verdict=_verdict(found, parts))
            if found["verdict"]
            else sides
        )
    counts = [(army[1], int(army[2])) for army in map(STORED_ARMY.fullmatch, parts) if army]
    if len(counts) < len(parts):
        return stored
    armies = _armies([(usual_side_name(name), left) for name, left in counts])
    if found["verdict"]:
        return Message("standing-over", verdict=_verdict(found, dict(counts)), armies=armies)
    stage = Message(f"stage-{found['stage'].lower()}", number=int(found["number"]))
    return Message("standing-in-play", stage=stage, armies=armies)


def _verdict(found: re.Match[str], sides: Container[str]) -> Text:
    named = found["winners"] or ""
    winners = [named] if named in sides else re.split(", | and ", named)
    return verdict_for([usual_side_name(name) for name in winners if name])


def _armies(armies: Sequence[tuple[Text, int]]) -> Text:
    return against(Message("standing-army", side=side, left=left) for side, left in armies)
