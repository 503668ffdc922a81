"""Rolls, results, speech and the chart, as the page is sent them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any
from zlib import crc32

from assistant.game.history import Step
from assistant.game.pooling import Pool
from assistant.game.position import Position
from assistant.game.published import Published
from assistant.language import Message, Text, joined
from assistant.presentation import speech
from assistant.presentation.guide import Guide
from assistant.presentation.narrator import Told
from assistant.presentation.prompts import Alert, Prompt
from assistant.presentation.summary import Summary
from assistant.rules.core.dice import Request, Rolled
from assistant.web.contract import dice, results


def _roll(request: Request, purpose: Text) -> dice.Roll:
    number, sides, hit_on, _ = request.roll
    return dice.Roll(number=number, sides=sides, hit_on=hit_on, side=request.side, purpose=purpose)


def waiting(guide: Guide[Any], now: Published) -> dice.Handful | None:
    if not (pool := now.pool):
        return None
    asked = guide.words.handful(pool.requests)
    return dice.Handful(
        **vars(_roll(pool.request, asked.purpose)),
        order=asked.order,
        needs=asked.needs,
        figures=tuple(
            dict.fromkeys(figure for request in pool.requests for figure in request.purpose.figures)
        ),
        summable=len(pool.requests) == 1 or pool.roll.hit_on is not None,
        so_far=_pooled(now.position.rolled),
    )


def real_rolls(guide: Guide[Any], now: Published) -> tuple[dice.RealRoll, ...]:
    purposes = guide.words.told_apart([request for request, _ in now.correctable])
    return tuple(
        dice.RealRoll(**vars(_roll(request, purpose)), faces=throw.faces, value=throw.value, key=request.key)
        for (request, throw), purpose in zip(now.correctable, purposes, strict=True)
    )


@lru_cache(maxsize=256)
def event(told: Told) -> results.Event:
    rolls = tuple(
        dice.Rolled(
            **vars(_roll(request, purpose)), faces=throw.faces, value=throw.value, source=throw.source
        )
        for (request, throw), purpose in zip(told.dice, told.purposes, strict=True)
    )
    return results.Event(
        text=told.text,
        title=told.title,
        tone=told.tone,
        figures=told.event.figures,
        dice=rolls,
        ruling=told.ruling,
    )


def _pooled(rolls: Iterable[Rolled]) -> tuple[dice.Rolled, ...]:
    pools: dict[tuple[object, ...], list[Rolled]] = {}
    for request, throw in rolls:
        like = request.side, request.roll.sides, request.roll.hit_on, bool(throw.faces)
        pools.setdefault(like, []).append(Rolled(request, throw))
    return tuple(
        dice.Rolled(
            **vars(_roll(Pool(tuple(request for request, _ in pool)).request, "")),
            faces=tuple(face for _, throw in pool for face in throw.faces),
            value=sum(throw.value for _, throw in pool),
            source=pool[0].throw.source,
        )
        for pool in pools.values()
    )


def _key(game: str, summary: Summary) -> str:
    """A corrected die makes another result of the same number."""
    return f"{game}/{summary.number}/{crc32(repr((summary.headline, summary.dice)).encode())}"


def _totals(told: Told) -> tuple[results.Total, ...]:
    """Of the rolls that stood, after any tie and before any save."""
    last = {rolled.request.roll.role: rolled for rolled in told.dice if not rolled.request.roll.hit_on}
    if not told.totals or len(last) < 2:  # a defence may have been rolled in an earlier fight
        return ()
    return tuple(
        results.Total(figure=figure, dice=_pooled([last[role]])[0], total=total, won=total > min(told.totals))
        for role, (figure, total) in enumerate(zip(told.event.figures, told.totals, strict=True))
    )


def _shortfall(told: Told) -> results.Shortfall | None:
    if told.share is None:
        return None
    figure, target = told.event.figures
    return results.Shortfall(figure=figure, target=target, share=told.share)


def result(game: str, position: Position) -> results.Result | None:
    if position.waiting or not ((summary := position.summary) and summary.last in position.latest):
        return None
    flights = (
        results.Flight(
            kind=told.strike,
            attacker=told.event.figures[0],
            target=next(iter(told.event.figures[1:]), None),
            hit=told.tone == "hit",
        )
        for told in summary.attacks
        if told.strike
    )
    return results.Result(
        number=summary.number,
        key=_key(game, summary),
        headline=summary.headline,
        losses=joined([summary.losses, summary.aside], ". "),
        tone=summary.tone,
        flights=tuple(flights),
        victims=summary.victims,
        dice=_pooled(summary.dice),
        totals=_totals(summary.attacks[0]) if len(summary.attacks) == 1 else (),
        shortfall=None if summary.attacks else _shortfall(summary.last),
    )


def lines(
    guide: Guide[Any], now: Published, prompt: Prompt, alerts: Sequence[Alert]
) -> tuple[results.Line, ...]:
    position, summary = now.position, now.position.summary
    if now.pool:
        said = [speech.dice_line(guide.words.handful(now.pool.requests), f"dice/{now.revision}")]
    else:
        hold_prompt = not (position.quiet or guide.state.ending) or bool(now.situation.ordered)
        said = speech.script(guide, prompt, alerts, hold_prompt, handled := _last_handled(now.history.top))
        if summary and summary.last in position.latest and not (position.quiet or now.history.undone):
            key, to_tip = _key(now.name, summary), any(alert.kind == "task" for alert in alerts)
            if summary.tone == "warning":
                said.insert(0, speech.breach_line(guide, summary, key, position.latest, handled))
            else:
                said.insert(0, speech.result_line(now.situation, summary, key, to_tip))
    named = (replace(line, keys=tuple(f"{now.name}/{key}" for key in line.keys)) for line in said)
    return tuple(results.Line(**vars(line)) for line in named)


def _last_handled(step: Step) -> frozenset[int]:
    """The figures whose toys were the last to be moved, tipped or stood up, since the last press."""
    moment = step.last
    while moment is not step.act and moment.position and moment.parent and moment.parent.position:
        before, after = moment.parent.position.situation.toys, moment.position.situation.toys
        if handled := frozenset(n for n in before.keys() & after if after[n].was_handled(before[n])):
            return handled
        moment = moment.parent
    return frozenset()


def chart(guide: Guide[Any], position: Position) -> tuple[results.Series, ...]:
    faces: dict[int, Counter[int]] = {}
    for (_, sides, face), times in position.tally.items():
        faces.setdefault(sides, Counter())[face] += times
    series = [
        results.Series(
            title=Message("series-faces", count=counts.total(), sides=sides),
            kind="faces",
            labels=tuple(str(face) for face in range(1, sides + 1)),
            rolled=tuple(counts[face] for face in range(1, sides + 1)),
            expected=(counts.total() / sides,) * sides,
        )
        for sides, counts in sorted(faces.items(), key=lambda item: -item[1].total())[:1]
    ]
    if position.hits:
        armies = range(len(guide.state.sides))
        rolled, expected = zip(*(position.hits.get(side, (0, 0)) for side in armies), strict=True)
        names = tuple(map(guide.words.side, armies))
        series.append(
            results.Series(
                title=Message("series-hits"), kind="hits", labels=names, rolled=rolled, expected=expected
            )
        )
    return tuple(series)
