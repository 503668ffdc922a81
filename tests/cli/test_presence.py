"""A second start finds the first."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from assistant.cli import presence
from assistant.cli.presence import Presence
from assistant.errors import UserError


def test_a_second_copy_waits_to_hear_where_the_first_serves(tmp_path):
    with closing(Presence(tmp_path)) as first, closing(Presence(tmp_path)) as second:
        assert first.port_of_another() is None
        with ThreadPoolExecutor() as threads:
            heard = threads.submit(second.port_of_another)
            with first.serving(8123):
                assert heard.result() == 8123


def test_it_takes_the_place_of_one_that_was_stopping(tmp_path):
    with closing(first := Presence(tmp_path)), first.serving(8123):
        second = Presence(tmp_path)
    with closing(second):
        assert second.port_of_another() is None
        with second.serving(8124), closing(Presence(tmp_path)) as third:
            assert third.port_of_another() == 8124


def test_the_port_of_one_that_was_killed_is_forgotten(tmp_path, monkeypatch):
    monkeypatch.setattr(presence, "PATIENCE_S", 0)
    (tmp_path / f"{presence.SERVING}8123").touch()
    with closing(Presence(tmp_path)) as first, closing(Presence(tmp_path)) as second:
        assert first.port_of_another() is None
        with pytest.raises(UserError, match="does not answer"):
            second.port_of_another()
