from contextlib import closing
from random import Random

import pytest

from assistant.cli import rooms
from assistant.web import create_app
from tests.network import pretend_lan


@pytest.fixture
def room(detector, tmp_path):
    room = rooms.real_room(tmp_path, detector, "none", Random(0))
    with closing(room.session):
        yield room


@pytest.fixture
def lan():
    return pretend_lan()


@pytest.fixture
def app(room, lan):
    app = create_app(room, lan)
    app.testing = True  # so that a server error is raised
    return app


@pytest.fixture
def client(app):
    return app.test_client()
