"""Letting phones in, through real sockets."""

import http.client
import socket
import ssl
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlsplit

import pytest

from assistant.cli import rooms
from assistant.cli.network import listen
from assistant.cli.servers import serving
from assistant.cli.serving import Venue
from assistant.errors import UserError
from tests.network import LAPTOP, lan_addresses


@pytest.fixture
def port():
    """One that is free for phones, as is the next."""
    (address,) = lan_addresses()
    while True:
        with listen(0) as listener, suppress(OSError, OverflowError):
            found = listener.getsockname()[1]
            for each in (found, found + 1):
                socket.create_server((address, each)).close()
            return found


@pytest.fixture
def venue(port, detector, tmp_path):
    with (
        listen(port) as listener,
        closing(Venue(rooms.USUAL, tmp_path, detector, "real", port, lan_addresses)) as venue,
        serving(venue, [listener]),
    ):
        yield venue


def links(venue):
    return {role: urlsplit(venue.lan.link(venue.lan.networks[0], role)) for role in venue.lan.tokens}


def status(link, folder):
    if link.scheme == "https":
        trust = ssl.create_default_context(cafile=folder / "https" / "certificate.pem")
        connection = http.client.HTTPSConnection(link.netloc, context=trust)
    else:
        connection = http.client.HTTPConnection(link.netloc)
    with closing(connection):
        connection.request("GET", f"/api/view?{link.query}" if link.query else link.path)
        with connection.getresponse() as answer:
            return answer.status


def assert_closed(*ports):
    for port in ports:
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection((LAPTOP, port))


def test_phones_join_on_the_pages_port_and_the_next_each_time_and_only_while_invited(venue, port, tmp_path):
    for _ in range(2):
        assert_closed(port, port + 1)
        venue.invite(True)
        given = links(venue)
        assert {role: (link.scheme, link.port) for role, link in given.items()} == {
            "viewer": ("http", port),
            "player": ("https", port + 1),
            "camera": ("https", port + 1),
        }
        assert [status(link, tmp_path) for link in given.values()] == [200] * 3
        venue.invite(False)


def test_a_port_that_another_program_has_is_passed_over(venue, port, tmp_path):
    with ExitStack() as stack:
        stack.enter_context(socket.create_server((LAPTOP, port + 1)))
        venue.invite(True)
        assert status(links(venue)["player"], tmp_path) == 200


def test_if_the_certificate_cannot_be_stored_no_port_is_left_open(venue, port, tmp_path):
    (tmp_path / "https").touch()
    with pytest.raises(UserError, match="cannot be written"):
        venue.invite(True)
    assert venue.lan is None
    assert_closed(port, port + 1)
