"""This machine's addresses, and the ports that are listened on."""

import errno
import os
import re
import socket
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from ipaddress import IPv4Address, IPv4Network

from assistant.errors import UserError

USUAL_PORT = 8077
# Adapters that lead to virtual machines, containers and VPNs, and not to the phones in the room.
VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|docker|lxc|lxd|podman|tap|tun|utun|veth|virbr|wg|zt)"
    r"|hyper-v|tailscale|vbox|virtualbox|vmnet|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)
VIRTUALBOX = IPv4Network("192.168.56.0/24")


def _bound(host: str, port: int, or_any: bool) -> socket.socket:
    try:
        listener = socket.create_server((host, port))
    except OSError:
        if not or_any:
            raise
        listener = socket.create_server((host, 0))
    # Connections inherit this. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def listen(port: int | None) -> socket.socket:
    """For this machine alone."""
    try:
        return _bound("127.0.0.1", USUAL_PORT if port is None else port, or_any=port is None)
    except OSError as error:
        cause = (
            "is in use"
            if error.errno == errno.EADDRINUSE
            else f"cannot be used ({os.strerror(error.errno or 0)})"
        )
        raise UserError(f"port {port} {cause}; give another with --port") from error


@contextmanager
def listen_on_each(addresses: Iterable[str], port: int) -> Iterator[dict[str, socket.socket]]:
    """By name, and not as 0.0.0.0, which would clash with the page's own listener on the same port.

    Where the port is taken, it is any free one. An adapter that is down is left out.
    """
    with ExitStack() as stack:
        listeners = {}
        for address in addresses:
            with suppress(OSError):
                listeners[address] = stack.enter_context(_bound(address, port, or_any=True))
        yield listeners


def lan_addresses() -> list[str]:
    import ifaddr  # slow to import, and seldom wanted

    return likeliest_first(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def likeliest_first(found: Iterable[tuple[str, str]]) -> list[str]:
    """Given adapters' names and addresses, the addresses, with the one that a phone can reach first."""

    def doubts(entry: tuple[str, str]) -> tuple[bool, bool, bool, bool, IPv4Address]:
        adapter, ip = entry[0], IPv4Address(entry[1])
        virtual = bool(VIRTUAL_ADAPTER.search(adapter)) or ip in VIRTUALBOX
        return ip.is_link_local, virtual, not ip.is_private, not str(ip).startswith("192.168."), ip

    ranked = (ip for _, ip in sorted(found, key=doubts) if not IPv4Address(ip).is_loopback)
    return list(dict.fromkeys(ranked))
