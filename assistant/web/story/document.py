"""The battle report: one file that needs no script and no network."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from flask import render_template

from assistant.game import report, tally
from assistant.game.published import Published
from assistant.game.story import chances, sentences
from assistant.game.story.album import Album, Photograph
from assistant.game.story.chronicle import Battle, Chapter, began, chronicle
from assistant.game.story.records import Record, same
from assistant.language import Message, Text
from assistant.presentation.standing import against
from assistant.rules.core import escorts, zones
from assistant.rules.core.state import Side
from assistant.text import printable
from assistant.web.story.glyphs import glyphs
from assistant.web.story.pictures import GOALS, Picture, picture

FONT = Path(__file__).parents[1] / "static" / "fonts" / "fredoka.woff2"
POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; form-action 'none'"
MOST_ROLLS = 500  # the CSV has them all
MOST_PORTRAITS = 40  # of one army, on the first page
MOST_THROWS = 6  # of the luckiest roll
LONG = 8  # in a story of more chapters, the quiet ones are shown small
PLAIN_COLOURS = "#d8372f", "#2f6fd8", "#1b7a4b", "#c99a00", "#8a3fc4", "#e8590c"
GAMMA, LIGHTEST = 2.2, 0.5  # of a colour's luminance
CHART = 600, 200  # its width and height


class Toy(NamedTuple):
    name: Text
    called: str  # by the players
    side: int
    glyph: str
    portrait: bytes | None
    down: bool


class Army(NamedTuple):
    name: Text
    role: Text
    colour: str
    ink: str  # that can be read on that
    toys: list[int]
    left: int
    points: int | None
    won: bool


class Page(NamedTuple):
    """A chapter, as it is shown."""

    turn: int
    title: Text
    picture: Picture
    quiet: bool  # nobody attacked, fell or scored
    sentences: list[Text]
    standing: list[tuple[int, int | None]]  # each side's figures and points at its end


class Band(NamedTuple):
    """A team's share of the chart."""

    sides: list[int]
    outline: str


def _data(content: bytes, kind: str = "image/jpeg") -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


@cache
def _font() -> str:
    return _data(FONT.read_bytes(), "font/woff2")


def _colours(sides: Sequence[Side]) -> Iterator[tuple[str, str]]:
    """Each side's, dark enough for paper, and an ink that can be read on it. Old saves may have all grey."""
    own = [side.colour for side in sides]
    for colour in own if len(set(own)) == len(own) else PLAIN_COLOURS[: len(own)]:
        levels = np.array(list(bytes.fromhex(colour[1:])))
        light = float((levels / 255) ** GAMMA @ (0.2126, 0.7152, 0.0722))
        levels = levels * (LIGHTEST / max(light, LIGHTEST)) ** (1 / GAMMA)
        yield f"#{levels.astype(np.uint8).tobytes().hex()}", "#1b2140" if light > 0.3 else "#fff"


def _date(time: float | None) -> Text:
    """An imported game may give any time at all."""
    try:
        day = datetime.fromtimestamp(time) if time else None
    except (OverflowError, OSError, ValueError):
        day = None
    return Message("story-date", day=day.day, month=day.month, year=str(day.year)) if day else ""


def _toys(battle: Battle, portraits: dict[int, bytes]) -> dict[int, Toy]:
    words, names = battle.words, battle.situation.names
    return {
        n: Toy(
            words.name(n), names.get(n, ""), f.side, glyphs()[words.icon(f.tags)], portraits.get(n), f.down
        )
        for n, f in battle.situation.state.figures.items()
    }


def _armies(now: Published, battle: Battle) -> Iterator[Army]:
    words, state = now.game.narrator(now.situation), now.situation.present()
    for index, (colour, ink) in enumerate(_colours(state.sides)):
        own = [figure for figure in state.figures.values() if figure.side == index]
        own.sort(key=lambda figure: (figure.id not in battle.situation.names, figure.down))
        won = bool(state.ending and index in state.ending.winners)
        left, toys = sum(not figure.down for figure in own), [figure.id for figure in own]
        part, points = zones.role_of(state, index), words.score(index)
        role = words.scenario.name(part.name) if words.scenario and part else ""
        yield Army(words.side(index), role, colour, ink, toys, left, points, won)


def _marked(battle: Battle) -> dict[int, Text]:
    """What the scenario calls each figure that it marks, such as "King"."""
    scenario, marked = battle.words.scenario, escorts.marked(battle.situation.state).values()
    return {figure.id: scenario.name(scenario.escorted(figure.side)) for figure in marked if scenario}


def _page(now: Published, battle: Battle, chapter: Chapter, photographs: Sequence[Photograph]) -> Page:
    state = chapter.after.state
    sides = range(len(state.sides))
    left = Counter(figure.side for figure in state.figures.values() if not figure.down)
    photograph = next((each for each in photographs if each.stamp == chapter.stamp), None)
    narrators = map(now.game.narrator, (chapter.before, chapter.after))
    before, after = ([words.score(side) for side in sides] for words in narrators)
    opening = chapter is battle.line_up
    return Page(
        chapter.turn,
        Message("story-line-up") if opening else sentences.title(chapter),
        picture(battle, chapter, photograph),
        not (opening or chapter.attacks or chapter.marks.falls or before != after),
        sentences.line_up(battle) if opening else sentences.sentences(now.game, battle, chapter),
        [(left[side], after[side]) for side in sides],
    )


def _bands(now: Published, course: list[dict[int, float]]) -> Iterator[Band]:
    """Stacked from the top, so that each team's is as deep as its chance."""
    (width, height), state = CHART, now.state
    across, above = [width * n / (len(course) - 1) for n in range(len(course))], [0.0] * len(course)
    for team in dict.fromkeys(side.team for side in state.sides):
        below = [y + height * chance.get(team, 0) for y, chance in zip(above, course, strict=True)]
        edge = [*zip(across, above, strict=True), *reversed([*zip(across, below, strict=True)])]
        yield Band(list(state.members({team})), " ".join(f"{x:.0f},{y:.0f}" for x, y in edge))
        above = below


def _rolls(now: Published) -> tuple[list[report.Luck], list[report.Row], int]:
    """Each side's luck, the first rolls, and how many there are."""
    first: list[report.Row] = []
    count = 0

    def noted() -> Iterator[report.Row]:
        nonlocal count
        for count, row in enumerate(report.rolls(now), 1):
            first.extend([row] * (count <= MOST_ROLLS))
            yield row

    return report.luck(noted()), first, count


def document(now: Published, album: Album | None, records: Sequence[Record]) -> str:
    """With no `album`, it has nothing from the camera."""
    battle = chronicle(now)
    words, state = battle.words, now.state
    photographs = list(album.photographs.values()) if album and album.asked else []
    course = chances.course(now.game, battle)
    named = {same(name): number for number, name in battle.situation.names.items() if number in state.figures}
    teams = dict.fromkeys(side.team for side in state.sides)
    luck, rolls, roll_count = _rolls(now)
    page = render_template(
        "report.html",
        policy=POLICY,
        font=_font(),
        data=_data,
        glyphs=glyphs(),
        game=now.game.about,
        sides=against(words.sides(state.members({team})) for team in teams),
        verdict=words.verdict(state.ending.winners) if state.ending else Message("report-unfinished"),
        long=len(battle.chapters) > LONG,
        turns=battle.turns,
        fought=any(chapter.attacks for chapter in battle.chapters),
        scenario=words.scenario,
        outcome=sentences.outcome(battle),
        marked=_marked(battle),
        over=bool(state.ending),
        date=_date(began(now)),
        minutes=round(now.history.played / 60),
        toys=_toys(battle, album.portraits if album else {}),
        armies=list(_armies(now, battle)),
        most_portraits=MOST_PORTRAITS,
        pages=[_page(now, battle, each, photographs) for each in (battle.line_up, *battle.chapters)],
        goals=GOALS,
        chart=CHART,
        bands=list(_bands(now, course)) if course else [],
        turning=(turning := chances.turning_point(battle, course)),
        turning_words=sentences.turning(battle, course, turning) if course else "",
        luckiest=battle.luckiest,
        luckiest_words=sentences.luck(battle),
        most_throws=MOST_THROWS,
        hero=battle.hero,
        hero_words=sentences.hero(battle),
        victims=battle.felled_by({battle.hero}) if battle.hero else [],
        records=[(named[same(record.name)], record) for record in records if same(record.name) in named],
        luck=luck,
        histograms=tally.histograms(now.position.tally),
        rolls=rolls,
        roll_count=roll_count,
    )
    return "\n".join(printable(line.strip()) for line in page.split("\n") if line.strip())
