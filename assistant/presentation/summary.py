"""All that came of one action, in one line."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from assistant.language import Message, Text, joined
from assistant.presentation.narrator import Narrator, Told, Tone
from assistant.presentation.phrases import Unstopped
from assistant.presentation.scenario_words import News
from assistant.rules.core.dice import Rolled
from assistant.rules.core.events import CalledOff, Unused


@dataclass(frozen=True)
class Summary:
    number: int  # counts up through a game
    headline: Text
    losses: Text  # if the headline does not give them
    aside: Text  # what came to nothing, and what followed, and the scenario's news
    tone: Tone
    attacks: tuple[Told, ...]
    victims: tuple[int, ...]
    dice: tuple[Rolled, ...]
    last: Told  # of the events that it sums up
    hits: int | None = None  # if the headline counts them


def sum_up(words: Narrator[Any], told: Sequence[Told], victims: Sequence[int], number: int) -> Summary | None:
    """None if nothing needs saying. A win is left to the prompt."""
    called_off = sum(isinstance(each.event, CalledOff) for each in told)
    asides = [Message("summary-called-off", count=called_off)] * bool(called_off)
    asides += [
        Message("event-unused", count=each.event.number) for each in told if isinstance(each.event, Unused)
    ]
    staged = [Unstopped(each.gist) for each in told if each.gist and isinstance(each.event, News)]
    aside = joined([*asides, *staged], ". ")
    if not (worth := [each for each in told if each.gist and not isinstance(each.event, News)]):
        tone: Tone = "miss" if asides else "plain"
        return Summary(number, aside, "", "", tone, (), (), (), told[-1]) if aside else None
    attacks = tuple(each for each in told if each.strike)
    dice = tuple(rolled for each in told for rolled in each.dice)
    lost = Counter(words.state.figures[figure].side for figure in victims)
    losses = joined(
        (Message("event-loses", side=words.side(side), count=lost[side]) for side in sorted(lost)), ", "
    )
    tone = "hit" if any(each.tone == "hit" for each in told) else "miss"
    hits = None
    throwers = {(request.side, request.roll.role) for request, _ in dice}
    if len(throwers) == 1 and all(request.roll.hit_on for request, _ in dice):
        hits, thrown = sum(throw.value for _, throw in dice), sum(request.roll.number for request, _ in dice)
        headline: Text = Message("summary-hits", hits=hits, thrown=thrown)
    elif len(attacks) > 1 or len(victims) > 1:
        harmless = Message("summary-only-wounds") if tone == "hit" else Message("event-nobody-falls")
        headline, losses = losses or harmless, ""
    else:
        last = (attacks or worth)[-1]
        headline, losses, tone = Unstopped(last.gist), "", last.tone
    later = [each for each in told[told.index(attacks[0]) :] if each in worth] if attacks else ()
    news = (
        each.gist for each in later if each.gist and each.tone == "plain" and not (each.strike or each.dice)
    )
    aside = joined([aside, *map(Unstopped, news)], ". ")  # such as a rout, or the score
    return Summary(number, headline, losses, aside, tone, attacks, tuple(victims), dice, told[-1], hits)
