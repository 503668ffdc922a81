"""Asking Hugging Face for a file by plain HTTPS, which gets through where its own library's Xet does not."""

import os
import ssl
from collections.abc import Callable
from http import HTTPStatus
from http.client import HTTPException
from urllib.parse import quote
from urllib.request import HTTPSHandler, OpenerDirector, ProxyHandler, Request, build_opener, getproxies

import truststore

TIMEOUT_S = 15
CHUNK = 2**18


def offline() -> bool:
    """Hugging Face's own switches, read as its library reads them."""
    told = os.environ.get("HF_HUB_OFFLINE") or os.environ.get("TRANSFORMERS_OFFLINE", "")
    return told.lower() in ("1", "on", "yes", "true")


def address(repository: str, revision: str, path: str) -> str:
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    return f"{hub.rstrip('/')}/{repository}/resolve/{revision}/{quote(path)}"


def download(url: str, size: int, progress: Callable[[float], None]) -> bytes:
    """No more than `size` bytes. A broken connection is taken up again, so long as each try gets farther."""
    opener, content = _opener(), bytearray()
    while (had := len(content)) < size:
        request = Request(url, headers={"User-Agent": "tabletop-assistant"})
        if had:
            request.add_header("Range", f"bytes={had}-")
        try:
            with opener.open(request, timeout=TIMEOUT_S) as answer:
                if answer.status != HTTPStatus.PARTIAL_CONTENT:
                    content.clear()
                while len(content) < size:
                    if not (chunk := answer.read1(min(CHUNK, size - len(content)))):
                        raise ConnectionError("the answer was cut short")
                    content += chunk
                    progress(min(len(content) / size, 0.99))
        except (OSError, HTTPException):
            if len(content) <= had:
                raise
    return bytes(content)


def _opener() -> OpenerDirector:
    """With the system's proxy and certificates, as a school's network needs, unless others are named."""
    proxies = getproxies()
    if "all" in proxies:
        proxies = dict.fromkeys(("http", "https"), proxies["all"]) | proxies
    named = os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR")
    trust = ssl.create_default_context() if named else truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return build_opener(ProxyHandler(proxies), HTTPSHandler(context=trust))
