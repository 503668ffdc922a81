"""The game as the page shows it."""

from typing import Literal

from assistant.game.settings import Audience
from assistant.presentation.icons import Icon
from assistant.rules.core.state import TerrainKind
from assistant.web.contract.base import Model, Text
from assistant.web.contract.dice import Handful, RealRoll
from assistant.web.contract.offers import Alert, Chosen, Offer, Plan, Rule
from assistant.web.contract.results import Event, Line, Result, Series
from assistant.web.contract.scenarios import ChosenScenario
from assistant.web.contract.setup import Question
from assistant.web.contract.table import Table


class Tag(Model):
    key: str
    label: Text
    icon: Icon | None
    group: str


class Preset(Model):
    label: Text
    icon: Icon
    tags: tuple[str, ...]


class ChoiceOption(Model):
    key: str
    label: Text
    choices: dict[str, Text]
    value: str


class NumberOption(Model):
    key: str
    label: Text
    default: float
    least: float
    most: float
    whole: bool
    side: int | None
    value: float
    inches: bool  # it is a length


class Game(Model):
    key: str
    title: Text
    credit: Text
    icon: Icon
    card: tuple[Rule, ...]
    terrain: tuple[TerrainKind, ...]
    tape: bool
    pool: bool  # any dice may be rolled
    opponent: bool
    tags: tuple[Tag, ...]
    presets: tuple[Preset, ...]
    questions: tuple[Question, ...]
    options: tuple[ChoiceOption | NumberOption, ...]


class Side(Model):
    name: str  # as it is stored
    label: Text  # as it is shown
    points: int | None  # in a game that scores them
    team: int
    colour: str
    real_dice: bool
    named: bool
    computer: Literal["", "easy", "hard"]


class Ending(Model):
    winners: tuple[int, ...]


class Prompt(Model):
    headline: Text
    hint: Text
    stage: Text
    side: int | None
    tokens: int | None
    countdown: float  # seconds until the big button presses itself; 0 if it will not


class Tip(Model):
    text: Text
    march: bool


class Replay(Model):
    step: int
    last: int


class Redo(Model):
    has_dice: bool


class View(Model):
    version: str
    revision: int
    replay: Replay | None
    notice: Text
    export_problem: Text  # empty when the game can be exported
    game: Game
    scenario: ChosenScenario | None
    started: bool
    ending: Ending | None
    sides: tuple[Side, ...]
    units: Literal["local", "inches", "cm", "hands"]
    table: Table
    prompt: Prompt
    offers: tuple[Offer, ...]
    alerts: tuple[Alert, ...]
    plan: Plan
    chosen: Chosen
    endings: tuple[Offer, ...]
    waiting: Handful | None
    real_rolls: tuple[RealRoll, ...]
    can_undo: bool
    redo: Redo | None
    audience: Audience
    moves_on: bool
    tip: Tip | None
    can_hint: bool
    hint: Alert | None  # only when it is asked for
    result: Result | None
    lines: tuple[Line, ...]
    chart: tuple[Series, ...]
    latest: tuple[Event, ...]
    log: tuple[Event, ...]
