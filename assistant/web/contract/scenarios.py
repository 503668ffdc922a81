"""Choosing, loading and saving scenarios, and how the chosen one stands."""

from typing import Literal

from pydantic import BaseModel, RootModel

from assistant.presentation.icons import Icon
from assistant.web.contract.base import Body, Model, Named, Outline, Pair, Post, Text
from assistant.web.contract.designs import Kept
from assistant.web.contract.offers import Rule
from assistant.web.contract.play import Turn


class Patch(Model):
    """On a small map, in per cent of the table."""

    kind: Literal["zone", "goal", "terrain"]
    points: Outline
    role: int | None


class Spot(Model):
    at: Pair
    icon: Icon


class ScenarioCard(Model):
    key: str
    title: Text
    summary: Text = ""
    author: str = ""
    ours: bool = False
    chosen: bool = False
    patches: tuple[Patch, ...] = ()
    spots: tuple[Spot, ...] = ()
    problem: Text = ""  # with its file


class ScenarioCards(RootModel[tuple[ScenarioCard, ...]], frozen=True):
    pass


class Mission(Model):
    """Of one side."""

    role: Text  # empty if the sides are alike
    goal: Text
    suggested: Text  # its army, in set-up
    strays: tuple[int, ...]  # in set-up, figures that are not in their zones
    deployed: bool


class ChosenScenario(Model):
    title: Text
    summary: Text
    icon: Icon
    ours: bool
    card: tuple[Rule, ...]
    missions: tuple[Mission, ...]
    deployment: Text  # in set-up, whether the armies are in their zones
    marked: Text  # in set-up, how to choose the figure that is escorted
    waiting: tuple[int, ...]  # figures that have yet to arrive
    turn: int
    turns: int | None
    points: int | None  # that win, if a score is kept


class ChoosingScenario(Turn):
    key: str | None


class Swapping(Turn):
    what: Literal["roles", "ends"]


class SavingTable(Body):
    title: str


GETS: dict[str, type[BaseModel]] = {"/api/scenarios": ScenarioCards}
POSTS: dict[str, Post] = {
    "/api/scenarios/choose": Post(ChoosingScenario),
    "/api/scenarios/swap": Post(Swapping),
    "/api/scenarios/deploy": Post(Turn),
    "/api/scenarios/save": Post(SavingTable, Kept),
    "/api/scenarios/delete": Post(Named),
}
UPLOADS: dict[str, type[BaseModel] | None] = {"/api/scenarios/import": Kept}
