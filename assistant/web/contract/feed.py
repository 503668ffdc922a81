"""The feed of events. It is public: docs/events.md describes every field."""

from assistant.game.feed.events import Facts
from assistant.web.contract.base import Model, Text


class FeedEvent(Model, Facts):
    id: int
    text: Text


class FeedPage(Model):
    events: tuple[FeedEvent, ...]
    more: bool  # there are later ones, which did not fit
    last: int  # the newest id that there is
