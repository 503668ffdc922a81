"""Downloading over real networks: ones that break, have a proxy, or have certificates of their own."""

import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from ssl import PROTOCOL_TLS_SERVER, SSLContext

import pytest

from assistant import hub
from assistant.cli.certificate import keep_certificate

FILE = bytes(range(250)) * 4


class Hub(BaseHTTPRequestHandler):
    """Like the real one, it sends the client on to where the file is."""

    def do_GET(self):
        self.server.asked.append(self.path)
        if "resolve" in self.path:
            self.send_response(302)
            self.send_header("Location", "/stored")
            return self.end_headers()
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if self.server.resumes else 0
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(FILE) - start))
        self.end_headers()
        return self.wfile.write(FILE[start:][: self.server.shares.pop(0)])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "localhost")  # with none set, the system's own proxy would be used
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.resumes, server.shares = [], True, [len(FILE)]
        server.address = f"127.0.0.1:{server.server_port}"
        monkeypatch.setenv("HF_ENDPOINT", f"http://{server.address}/")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def download(size=1000):
    return hub.download(hub.address("maker/model", "main", "é.onnx"), size, lambda _: None)


@pytest.mark.parametrize(("resumes", "shares"), [(True, [400, 400, 400]), (False, [400, 1000])])
def test_a_broken_download_is_taken_up_again(server, resumes, shares):
    server.resumes, server.shares = resumes, list(shares)
    assert download() == FILE
    assert server.asked == ["/maker/model/resolve/main/%C3%A9.onnx", "/stored"] * len(shares)


def test_one_that_gets_no_farther_is_given_up(server):
    server.shares = [400, 0]
    with pytest.raises(ConnectionError):
        download()


def test_no_more_is_read_than_the_file_should_have(server):
    assert download(size=10) == FILE[:10]


@pytest.mark.parametrize("variable", ["http_proxy", "all_proxy"])
def test_a_proxy_is_used(server, monkeypatch, variable):
    monkeypatch.setenv(variable, f"http://{server.address}")
    assert download() == FILE
    assert server.asked[-1] == f"http://{server.address}/stored"  # only a proxy is told the whole address


def test_a_certificate_is_trusted_only_once_it_is_named(server, monkeypatch, tmp_path):
    keep_certificate(tmp_path / "ours.pem", ["127.0.0.1"])
    context = SSLContext(PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "ours.pem")
    server.finish_request = lambda plain, client: serve_securely(context, plain, client, server)
    monkeypatch.setenv("HF_ENDPOINT", f"https://{server.address}")
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(OSError, match=r"(?i)certificate"):
        download()
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ours.pem"))
    assert download() == FILE


def serve_securely(context, plain, client, server):
    with context.wrap_socket(plain, server_side=True) as secure:
        Hub(secure, client, server)
