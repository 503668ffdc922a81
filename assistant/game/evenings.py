"""Noting how far the players have got, so that the next start need not open their table to know."""

from contextlib import suppress

from assistant.errors import WriteError
from assistant.game.published import Published
from assistant.game.session import Session
from assistant.game.settings import SettingsFile


def note_progress(session: Session, settings: SettingsFile) -> None:
    def note(now: Published) -> None:
        with suppress(WriteError):  # then set-up only asks again
            settings.change(played=settings.now.played or now.state.started, unfinished=now.state.in_play)

    note(session.now)
    session.subscribe(lambda commit: note(commit.after))
