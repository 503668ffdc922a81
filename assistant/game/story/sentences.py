"""A chapter of a battle, in a few sentences for someone who knows none of the rules."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from assistant.game.story.chances import TurningPoint
from assistant.game.story.chronicle import Battle, Chapter, Fall
from assistant.language import Message, Text, joined, listed
from assistant.presentation.guide import Presenter
from assistant.presentation.phrases import Unstopped, counted, sentence
from assistant.rules.core.victory import survivors
from assistant.situation import NEAR_ENOUGH_MM

# An army advances or falls back if this share of its marching takes it towards the enemy, or away.
STRAIGHT = 0.3
MOST_NAMED = 6
MOST_RETOLD = 3  # sentences of the turning point
RARE = 5  # luck that comes less than once in so many tries
AHEAD = 0.6  # a chance of winning


def title(chapter: Chapter) -> Text:
    if chapter.first == chapter.last:
        return chapter.first
    return Message("story-turns", first=chapter.first, last=chapter.last)


def sentences(game: Presenter[Any], battle: Battle, chapter: Chapter) -> list[Text]:
    found = [*_moves(battle, chapter), *_fighting(battle, chapter)]
    found += [sentence(Unstopped(aside)) for aside in dict.fromkeys(chapter.asides)]
    found += _scoring(game, battle, chapter)
    return found or [Message("story-quiet")]


def toys(battle: Battle, figures: Sequence[int], role: str = "object") -> Text:
    """Such as "Sir Bob and 2 Blue archers", as the object of a sentence or as its subject."""
    words, state = battle.words, battle.situation.state
    named = [figure for figure in figures if figure in battle.situation.names][:MOST_NAMED]
    kinds: dict[tuple[int, Text], list[int]] = {}
    for figure in (state.figures[number] for number in figures if number not in named):
        kinds.setdefault((figure.side, words.toy(figure)), []).append(figure.id)
    parts: list[Text] = [Message("story-named-toy", toy=words.name(figure), role=role) for figure in named]
    for (side, noun), alike in kinds.items():
        own = words.side(side)
        typed = isinstance(own, str)
        toy = Message("name-of-figure", side=own, noun=noun)
        parts.append(
            Message("story-toys", count=len(alike), side=own, typed=typed, noun=noun, toy=toy, role=role)
        )
    return listed(parts)


def line_up(battle: Battle) -> list[Text]:
    state = battle.line_up.after.state
    found: list[Text] = []
    for side in range(len(state.sides)):
        own = [figure for figure in state.figures.values() if figure.side == side]
        kinds = Counter(map(battle.words.toy, own))
        army = listed(counted(count, noun) for noun, count in kinds.most_common())
        found += [Message("story-brings", side=battle.words.side(side), army=army)] * bool(own)
    return found


def outcome(battle: Battle) -> Text:
    """Why it ended, if the rules say."""
    words, ending = battle.words, battle.situation.state.ending
    if (why := words.why_it_ended()) or not (ending and (winners := ending.winners)):
        return why
    if survivors(words.state) == winners:
        return Message("prompt-only-left", sides=words.sides(winners), count=len(winners))
    points = [words.score(side) or 0 for side in range(len(words.state.sides))]
    if battle.ended_by_rule and points[winners[0]] == max(points) > min(points):
        return Message("scenario-ended-most-points", side=words.sides(winners), count=len(winners))
    return ""


def turning(battle: Battle, course: Sequence[Mapping[int, float]], point: TurningPoint | None) -> Text:
    state = battle.situation.state
    if point:
        swing = Message(
            "story-turning",
            stage=title(battle.chapters[point.chapter]),
            side=battle.words.sides(state.members({point.team})),
            before=percent(point.before),
            after=percent(point.after),
        )
        return joined([swing, *islice(_fighting(battle, battle.chapters[point.chapter]), MOST_RETOLD)])
    team, chance = max(course[-1].items(), key=lambda item: item[1])
    won = state.ending.winners if state.ending else ()
    if won and state.sides[won[0]].team != team:
        return Message("story-against-the-odds", side=battle.words.sides(won))
    if chance < AHEAD:
        return Message("story-level")
    return Message("story-always-ahead", side=battle.words.sides(state.members({team})))


def percent(chance: float) -> int:
    """An estimate is never sure."""
    return min(99, max(1, round(100 * chance)))


def luck(battle: Battle) -> Text:
    if not (luckiest := battle.luckiest):
        return ""
    side, times = battle.words.side(luckiest.side), 1 / max(luckiest.chance, 1e-15)
    if times < RARE:
        odds = Message("story-luck-common", side=side, percent=percent(luckiest.chance))
    else:
        odds = Message("story-luck-rare", side=side, times=round(float(f"{times:.2g}")))
    return joined([sentence(Unstopped(luckiest.told.gist)), odds])


def hero(battle: Battle) -> list[Text]:
    if (number := battle.hero) is None:
        return []
    falls = [(chapter, fall) for chapter in battle.chapters for fall in chapter.marks.falls]
    victims = battle.felled_by({number})
    together = any(number in fall.by and len(fall.by) > 1 for _, fall in falls)
    found: list[Text] = [Message("story-hero-felled", victims=toys(battle, victims), together=together)]
    fell = [chapter for chapter, fall in falls if fall.figure == number]
    if battle.situation.state.figures[number].down and fell:
        return [*found, Message("story-hero-fell", stage=title(fell[-1]))]
    return [*found, Message("story-hero-stands", over=bool(battle.situation.state.ending))]


def _moves(battle: Battle, chapter: Chapter) -> Iterator[Text]:
    state, arrivals = battle.situation.state, Counter(figure.side for figure in chapter.arrivals)
    for side, count in sorted(arrivals.items()):
        yield Message("story-arrives", side=battle.words.side(side), count=count)
    ways: dict[str, list[int]] = {}
    for side in range(len(state.sides)):
        foes = [foe.at for foe in chapter.before.state.enemies(side)]
        ends = [
            (legs[0][0], legs[-1][-1])
            for figure, legs in chapter.marks.legs.items()
            if state.figures[figure].side == side and math.dist(legs[0][0], legs[-1][-1]) > NEAR_ENOUGH_MM
        ]
        if ends:
            gaps = [[min((math.dist(at, foe) for foe in foes), default=0) for at in pair] for pair in ends]
            gain = sum(start - end for start, end in gaps) / sum(math.dist(*pair) for pair in ends)
            way = "on" if gain > STRAIGHT else "back" if gain < -STRAIGHT else "about"
            ways.setdefault(way, []).append(side)
    for way, sides in ways.items():
        yield Message("story-moves", sides=battle.words.sides(sides), count=len(sides), way=way)


def _doer(battle: Battle, falls: Sequence[Fall]) -> Text:
    """Of falls that are told in one sentence."""
    by, names = falls[0].by, battle.situation.names
    if named := [names[figure] for figure in by if figure in names]:
        return Message("story-with-comrades", toy=named[0]) if len(by) > 1 else named[0]
    if all(fall.by == by[:1] for fall in falls):
        return toys(battle, by, "subject")
    return battle.words.side(battle.situation.state.figures[by[0]].side)


def _fighting(battle: Battle, chapter: Chapter) -> Iterator[Text]:
    figures, names, falls = battle.situation.state.figures, battle.situation.names, chapter.marks.falls
    deeds: dict[tuple[int, int, str], list[Fall]] = {}  # by side, named toy and kind of strike
    for fall in falls:
        if fall.strike:
            named = next((figure for figure in fall.by if figure in names), 0)
            deeds.setdefault((figures[fall.by[0]].side, named, fall.strike), []).append(fall)
    for (_, _, strike), own in deeds.items():
        victims = toys(battle, [fall.figure for fall in own])
        yield Message("story-fells", doer=_doer(battle, own), victims=victims, strike=strike)
    for fled in (True, False):
        if others := [fall.figure for fall in falls if not fall.strike and fall.fled == fled]:
            yield Message("story-lost", toys=toys(battle, others, "subject"), count=len(others), fled=fled)
    for side in sorted(chapter.attacks.keys() - {side for side, _, _ in deeds}):
        yield Message("story-in-vain", side=battle.words.side(side), count=chapter.attacks[side])


def _scoring(game: Presenter[Any], battle: Battle, chapter: Chapter) -> Iterator[Text]:
    before, after = game.narrator(chapter.before), game.narrator(chapter.after)
    for side in range(len(chapter.before.state.sides)):
        if (gain := (after.score(side) or 0) - (before.score(side) or 0)) > 0:
            yield Message("story-scores", side=battle.words.side(side), count=gain)
