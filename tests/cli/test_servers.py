"""Large bodies and stalled connections, through the real server."""

import http.client
import json
import socket
import ssl
import tempfile
import tracemalloc
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
import pytest
from flask import Flask

from assistant.cli import rooms, servers
from assistant.cli.certificate import keep_certificate
from assistant.cli.network import listen
from assistant.cli.servers import serving
from assistant.language import ENGLISH
from assistant.language.catalogue import catalogue_for
from assistant.vision.capture.pictures import encode
from assistant.web import create_app
from assistant.web.guards import Lan
from tests.tools import until

MB = 1_000_000
PIECE = bytes(MB // 10)
EXPORTED = (Path(__file__).parents[1] / "samples/v1/exported.json").read_bytes()
IMPORT, FRAME = "/api/games/import", "/api/sender/frame"
WAYS = ["length", "expect", "chunks", "one chunk"]


@pytest.fixture(scope="module")
def room(detector, tmp_path_factory):
    room = rooms.real_room(tmp_path_factory.mktemp("room"), detector, "none", Random(0))
    with closing(room.session):
        yield room


@pytest.fixture(scope="module")
def laptop_port(room):
    with listen(0) as listener, serving(create_app(room), [listener]):
        yield listener.getsockname()[1]


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    keep_certificate(path := tmp_path_factory.mktemp("https") / "certificate.pem", ["127.0.0.1"])
    return path


@pytest.fixture(scope="module")
def phone_server(room, certificate):
    app = create_app(room, Lan((), {"camera": "token"}))
    with listen(0) as listener, serving(app, [listener], certificate):
        yield listener.getsockname()[1], ssl.create_default_context(cafile=certificate)


@pytest.fixture
def laptop(laptop_port):
    with closing(http.client.HTTPConnection("127.0.0.1", laptop_port, timeout=60)) as connection:
        yield connection


@pytest.fixture
def phone(phone_server):
    port, trust = phone_server
    with closing(http.client.HTTPSConnection("127.0.0.1", port, timeout=60, context=trust)) as connection:
        yield connection


def begin(connection, path, headers, token="token"):
    connection.putrequest("POST", path, skip_host=True)
    for name, value in {
        "Content-Type": "application/octet-stream",
        "Host": "laptop.test" if isinstance(connection, http.client.HTTPSConnection) else "localhost",
        "X-Camera-Token": token,
        **headers,
    }.items():
        connection.putheader(name, value)
    connection.endheaders()


def post(connection, path, pieces, way, token="token"):
    """Sends the whole body before it reads the answer, as browsers do."""
    size = sum(map(len, pieces))
    headers = {"Transfer-Encoding": "chunked"} if "chunk" in way else {"Content-Length": size}
    begin(connection, path, headers | ({"Expect": "100-continue"} if way == "expect" else {}), token)
    if way == "chunks":
        pieces = (b"%x\r\n%s\r\n" % (len(piece), piece) for piece in [*pieces, b""])
    elif way == "one chunk":
        pieces = [b"%x\r\n" % size, *pieces, b"\r\n0\r\n\r\n"]
    for piece in pieces:
        connection.send(piece)
    with connection.getresponse() as answer:
        return answer.status, json.load(answer)


def zeros(megabytes):
    return [PIECE] * (megabytes * 10)


def too_large(limit_mb):
    return 413, {
        "error": f"That is too large: the limit is {limit_mb} MB.",
        "allowable": False,
        "stale": False,
        "field": [],
        "spoken": "",
    }


@contextmanager
def keeping_at_most(megabytes):
    catalogue_for(ENGLISH)  # or the first refusal would load it, and that would be counted
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tempfile, "TemporaryFile", None)  # nor on disk
        tracemalloc.start()
        try:
            yield
            assert tracemalloc.get_traced_memory()[1] < megabytes * MB
        finally:
            tracemalloc.stop()


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    ("path", "megabytes"), [(IMPORT, 31), ("/api/photo?marker_mm=80", 45), (IMPORT, 400)]
)
def test_too_large_an_upload_is_refused_in_json_and_not_kept(path, megabytes, way, laptop):
    with keeping_at_most(40 if "chunk" in way else 5):
        assert post(laptop, path, zeros(megabytes), way) == too_large(30)
    assert post(laptop, IMPORT, [EXPORTED], way)[0] == 200


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("megabytes", [9, 45])
def test_too_large_a_frame_is_refused_in_json_and_not_kept(megabytes, way, phone):
    with keeping_at_most(14 if "chunk" in way else 5):
        assert post(phone, FRAME, zeros(megabytes), way) == too_large(8)


@pytest.mark.parametrize("way", ["length", "chunks"])
def test_a_frame_without_the_token_is_not_kept_either(way, phone):
    with keeping_at_most(14):
        assert post(phone, FRAME, zeros(45), way, token="stale")[0] == 403


def test_any_other_request_is_told_its_own_limit(laptop):
    assert post(laptop, "/api/act", zeros(45), "length") == too_large(1)


@pytest.mark.parametrize("way", ["length", "chunks"])
def test_an_upload_may_be_just_as_large_as_the_limit(way, laptop):
    whole = EXPORTED.ljust(30 * MB)
    assert post(laptop, IMPORT, [whole], way)[0] == 200
    assert post(laptop, IMPORT, [whole, b" "], way) == too_large(30)


@pytest.mark.parametrize("way", WAYS)
def test_frames_arrive_whole_on_one_connection(way, phone, room):
    key = post(phone, "/api/sender/start", [b'{"label": "Back"}'], way)[1]["key"]
    picture = encode(np.random.default_rng(0).integers(0, 255, (300, 400, 3), np.uint8), ".png")
    first = phone.sock
    for _ in range(2):
        assert post(phone, f"{FRAME}?key={key}", [picture[:999], picture[999:]], way)[0] == 200
    assert phone.sock is first


@pytest.mark.parametrize("server", ["laptop", "phone"])
@pytest.mark.parametrize("body", [b"no size\r\n", b"1" * 20_000], ids=["no size", "endless line"])
def test_broken_chunks_are_refused(server, body, request, caplog):
    connection = request.getfixturevalue(server)
    begin(connection, FRAME, {"Transfer-Encoding": "chunked"})
    connection.send(body)
    with connection.sock.makefile("rb") as answer:
        assert b" 400 " in answer.read().splitlines()[0]
    assert not caplog.records


def test_a_phone_that_leaves_in_the_middle_of_a_frame_is_no_news(phone, caplog):
    begin(phone, FRAME, {"Content-Length": MB})
    phone.send(PIECE)
    phone.sock.shutdown(socket.SHUT_WR)
    while phone.sock.recv(MB):
        pass
    assert not caplog.records


STALLS = {
    "silent": b"",
    "half a header": b"GET /small HTTP/1.1\r\nHost: loc",
    "half a body": b"POST /small HTTP/1.1\r\nHost: localhost\r\nContent-Length: 900\r\n\r\n{",
    "half a chunk": b"POST /small HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n90\r\n{",
    "never reads": b"GET /large HTTP/1.1\r\nHost: localhost\r\n\r\n",
}
HALF_A_HANDSHAKE = b"\x16\x03\x01\x02\x00\x01"


@contextmanager
def stalled(stall, count, certificate):
    """Gives a good connection and so many stalled ones. The server must stop though they do not."""
    app, begun = Flask(__name__), []
    app.add_url_rule("/small", "small", lambda: "fine", methods=["GET", "POST"])
    app.add_url_rule("/large", "large", lambda: begun.append(1) or (PIECE for _ in range(200)))
    trust = certificate and ssl.create_default_context(cafile=certificate)
    with ExitStack() as stack, listen(0) as listener:
        with serving(app, [listener], certificate) as thread:
            address, links = listener.getsockname(), []
            for _ in range(count):
                link = stack.enter_context(socket.create_connection(address, timeout=30))
                if trust and stall in STALLS:
                    link = stack.enter_context(trust.wrap_socket(link, server_hostname=address[0]))
                link.sendall(STALLS.get(stall, HALF_A_HANDSHAKE if stall == "half a handshake" else b""))
                links.append(link)
            until(lambda: stall != "never reads" or len(begun) == count)
            kind = (
                partial(http.client.HTTPSConnection, context=trust) if trust else http.client.HTTPConnection
            )
            yield stack.enter_context(closing(kind(*address, timeout=30))), links
        assert not thread.is_alive()


@pytest.mark.parametrize(
    ("stall", "secure"), [*product(STALLS, (False, True)), ("no handshake", True), ("half a handshake", True)]
)
def test_more_stalled_connections_than_threads_delay_nobody(stall, secure, certificate, caplog):
    count = servers.THREADS + 2 if stall == "never reads" else 5 * servers.THREADS
    with stalled(stall, count, certificate if secure else None) as (good, links):
        good.request("POST", "/small", b"{}")
        assert good.getresponse().read() == b"fine"
        for link in links * (stall != "never reads"):  # it did not wait for them to be given up
            link.setblocking(False)
            with pytest.raises((BlockingIOError, ssl.SSLWantReadError)):
                link.recv(1)
    assert not caplog.records


@pytest.mark.parametrize("stall", ["silent", "half a header", "half a body"])
def test_a_stalled_connection_is_cut_in_the_end(stall, monkeypatch):
    monkeypatch.setattr(servers, "PATIENCE_S", 0)
    with stalled(stall, 1, None) as (_, (link,)):
        assert link.recv(1) == b""


def test_a_long_answer_arrives_whole_and_the_connection_goes_on():
    with stalled("silent", 0, None) as (good, _):
        for method, path, expected in (
            ("GET", "/large", PIECE * 200),
            ("HEAD", "/small", b""),
            ("GET", "/small", b"fine"),
        ):
            good.request(method, path)
            assert good.getresponse().read() == expected


def test_no_header_can_claim_another_address_or_https(laptop):
    claims = {"X-Forwarded-For": "192.168.1.20", "X-Forwarded-Proto": "https", "Origin": "http://localhost"}
    laptop.request("GET", "/api/share", headers={"Host": "localhost", **claims})
    with laptop.getresponse() as answer:
        assert answer.status == 200
