"""A player's action, whether it comes from the page or from the tower's button."""

from assistant.game.commands import Do
from assistant.game.session import Session
from assistant.presentation.overview import big_button
from assistant.rules.core.actions import Action, Resolve, Start
from assistant.vision.live import LiveTable


class Controls:
    def __init__(self, session: Session, live: LiveTable) -> None:
        self._session, self._live = session, live

    def act(self, action: Action, revision: int, forced: bool = False) -> None:
        if isinstance(action, (Start, Resolve, *self._session.now.game.rules.turns.actions)):
            self._live.catch_up()
        self._session.submit(Do(revision, action, forced))

    def press_big_button(self, child: bool) -> None:
        revision = self._session.now.revision
        self._live.catch_up()
        now = self._session.now
        if offer := big_button(now.game.guide(now.situation, child)):
            self._session.submit(Do(revision, offer.action))
