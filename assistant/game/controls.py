"""A player's action, whether it comes from the page or from the tower's button."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from assistant.errors import UserError
from assistant.game.commands import Do
from assistant.game.lists.mustering import Quartermaster
from assistant.game.opponent import tactics_for
from assistant.game.published import Published
from assistant.game.session import Session, StaleError
from assistant.game.strokes import enclosed, terrain_outline
from assistant.language import Message
from assistant.presentation.overview import big_button
from assistant.rules.core.actions import Action, AddTerrain, Resolve, Start
from assistant.rules.core.state import State
from assistant.situation import ComputerGo, Confirm, Overlook
from assistant.vision.live import LiveTable

MOST_LOOKED_BACK = 200  # actions, in which the computer looks for a standoff


class Controls:
    def __init__(self, session: Session, live: LiveTable) -> None:
        self._session, self._live = session, live

    def act(self, action: Action, revision: int, forced: bool = False) -> None:
        turns = self._session.now.game.rules.turns
        if isinstance(action, (Start, Resolve, ComputerGo, Confirm, *turns.actions)):
            self._live.catch_up()
        self._submit(action, revision, forced)

    def press_big_button(self, child: bool) -> None:
        revision = self._session.now.revision
        self._live.catch_up()
        now = self._session.now
        if offer := big_button(now.game.guide(now.situation, child)):
            self._submit(offer.action, revision, False)

    def _submit(self, action: Action, revision: int, forced: bool) -> None:
        if isinstance(action, ComputerGo):
            action, forced = self._computers_choice(revision), False
        elif isinstance(action, Start):
            revision = Quartermaster(self._session, self._live).before_start(revision)
        elif isinstance(action, AddTerrain):
            outline = terrain_outline(action.terrain.outline)
            action = replace(action, terrain=replace(action.terrain, outline=outline))
        elif isinstance(action, Overlook):
            action = Overlook(enclosed(action.outline))
        self._session.submit(Do(revision, action, forced))

    def _computers_choice(self, revision: int) -> Action:
        """It thinks outside the session's lock, so the page and the camera go on meanwhile."""
        now = self._session.now
        if revision != now.revision:
            raise StaleError
        if (side := now.game.guide(now.situation).computer) is None:
            raise UserError(Message("error-not-computers-go"))
        state, level = now.state, now.state.sides[side].computer or "easy"
        tactics = tactics_for(now.game.rules, level, Random(revision), now.situation.clutter())
        return tactics.choose(
            state, side, side in now.situation.ordered, islice(_past(now), MOST_LOOKED_BACK)
        )


def _past(now: Published) -> Iterator[State[Any]]:
    step = now.history.top
    while step.before:
        step = step.before
        yield now.positions.at(step.last).situation.state
