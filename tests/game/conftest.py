from contextlib import ExitStack, closing
from random import Random

import pytest

from assistant.game.session import Session
from assistant.game.storage.saves import Saves


@pytest.fixture
def open_session(tmp_path):
    """Each call starts the program afresh on the same folder, unless another is named."""

    def start(seed=0, folder="games"):
        stack.close()
        saves = stack.enter_context(closing(Saves(tmp_path / folder)))
        return stack.enter_context(closing(Session(saves, tmp_path / "house-rules.toml", Random(seed))))

    with ExitStack() as stack:
        yield start
