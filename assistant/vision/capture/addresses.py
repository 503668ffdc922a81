"""Naming a stream without its address, whose user, path or query may each hold a password."""

import hashlib
import os
import re

# What a slip in typing leaves of one, too: "rtsp:/host", "user:password@host" or "host/video?key=value".
_LIKE_AN_ADDRESS = re.compile(r"\w\w:[/\\]|(?<!^.):.*@|\?.*=")
# With an @ after the host, there is no telling where a password ends, and the host is not shown either.
_HOST = re.compile(r"\w+://(?:[^/?#]*@)?((?:[\w.-]+|\[[0-9a-fA-F:]+\])(?::[0-9]{1,5})?)(?:[/?#][^@]*)?")
_USER = re.compile(r"(?<=://)[^/]*@")
_CREDENTIAL = re.compile(r"(?:user|usr|login|pw|pass|token|key|auth|secret|sig)\w*=[^&;/]*", re.IGNORECASE)


def is_address(spec: str) -> bool:
    return bool(_LIKE_AN_ADDRESS.search(spec)) and not os.path.exists(spec)  # noqa: PTH110


def public_name(spec: str) -> str:
    """Such as "Stream 3fa2 at 192.168.1.5:554". Anything but an address is its own name."""
    return stream_name(spec) if is_address(spec) else spec


def stream_name(address: str) -> str:
    """The digits tell a recorder's channels apart. They are the same after a change of password."""
    kept = _CREDENTIAL.sub("", _USER.sub("", address))
    digits, host = hashlib.sha256(kept.encode(errors="replace")).hexdigest()[:4], _HOST.fullmatch(address)
    return f"Stream {digits} at {host[1]}" if host else f"Stream {digits}"
