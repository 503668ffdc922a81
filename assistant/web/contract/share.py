"""The links that phones join by."""

from pydantic import RootModel

from assistant.web.contract.base import Model


class Links(Model):
    """For one of this machine's addresses."""

    player: str
    viewer: str
    camera: str | None


class Networks(RootModel[tuple[Links, ...] | None], frozen=True):
    """None when phones may not join."""
