"""This machine's own loopback, standing in for the room's network."""

import socket

import pytest

from assistant.web.guards import Lan, Origins

LAPTOP = "127.0.0.2"  # as phones know it


def lan_addresses():
    try:
        socket.create_server((LAPTOP, 0)).close()
    except OSError:
        pytest.skip(f"needs a second loopback address: sudo ifconfig lo0 alias {LAPTOP}")
    return [LAPTOP]


def pretend_lan():
    """For Flask's test client, which opens no socket."""
    return Lan((Origins("http://192.168.1.9:8077", "https://192.168.1.9:8078"),))
