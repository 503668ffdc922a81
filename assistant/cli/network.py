"""This machine's addresses, and the ports that are listened on."""

import errno
import os
import re
import socket
from collections.abc import Iterable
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


def listen(port: int | None, host: str = "127.0.0.1") -> socket.socket:
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0, host)
        cause = (
            "is in use"
            if error.errno == errno.EADDRINUSE
            else f"cannot be used ({os.strerror(error.errno or 0)})"
        )
        raise UserError(f"port {port} {cause}; give another with --port") from error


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
