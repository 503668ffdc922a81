"""Giving the practice toys the parts that they look like, and the game its terrain: it needs no set-up."""

from collections.abc import Callable
from typing import Any

from assistant.game import commands
from assistant.game.scenarios.deploying import staging
from assistant.game.session import Session
from assistant.geometry import Point
from assistant.presentation.guide import Presenter
from assistant.rules.core.state import Terrain

# By game, and then by what the toy holds.
PARTS = {
    "ed": {"bow": "bow", "spear": "spear", "sword": ""},
    "monkey": {
        "bow": "two-footed armed missile",
        "spear": "two-footed armed armoured",
        "sword": "two-footed armed",
    },
    "yazan": {"spear": "infantry", "rider": "cavalry", "gun": "gun"},
}
# In a game from a file, the troops that each toy could pass for, by their pictures.
PICTURES = {"bow": ("bow", "rifle"), "spear": ("giant", "spear", "cannon"), "sword": ("sword",)}


class Casting:
    def __init__(self, session: Session, holds: Callable[[Point], str | None]) -> None:
        """`holds` says what the toy at a place holds, as a player would see."""
        self._session, self._holds = session, holds
        self._game = ""
        self._staging: tuple[object, ...] = ()
        self._given: dict[int, frozenset[str]] | None = None

    def cast(self, terrain: Callable[[], tuple[Terrain, ...]]) -> None:
        """After each look at the table. A rematch keeps its parts, and so does a toy that was marked."""
        now = self._session.now
        rules = now.game.rules
        if now.name != self._game:
            marked = any(figure.tags != rules.default_tags for figure in now.state.figures.values())
            self._game, self._given = now.name, None if marked else {}
            self._session.submit(commands.LayOut(terrain()))
        elif self._staging != staging(now.state) and self._given is None:  # the toys are set out afresh
            self._given = {number: figure.tags for number, figure in now.state.figures.items()}
        self._staging = staging(now.state)
        if self._given is None or now.state.started or now.queries.parts:
            return
        for figure, toy in now.situation.toys.items():
            if held := self._holds(toy.look.at):
                tags, was = _part(now.game, held), self._given.get(figure)
                if tags != was:  # a figure may pass to another toy when they are all set out afresh
                    self._given[figure] = tags
                    self._session.submit(commands.Recall(now.name, figure, tags, was))


def _part(game: Presenter[Any], held: str) -> frozenset[str]:
    if (part := PARTS.get(game.rules.key, {}).get(held)) is not None:
        return frozenset(part.split())
    if game.source and held in game.about.tags:
        return frozenset({held})
    tags = game.about.tags.items() if game.source else ()
    pictures = PICTURES.get(held, ())
    alike = (frozenset({key}) for picture in pictures for key, name in tags if name.icon == picture)
    return next(alike, game.rules.default_tags)
