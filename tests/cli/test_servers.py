"""Large bodies, through the real servers."""

import http.client
import json
import socket
import ssl
import tempfile
import tracemalloc
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import numpy as np
import pytest

from assistant.cli import rooms
from assistant.cli.certificate import keep_certificate
from assistant.cli.network import listen
from assistant.cli.servers import serving_http, serving_https
from assistant.vision.capture.pictures import encode
from assistant.web import create_app
from assistant.web.phone_app import create_phone_app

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
    with listen(0) as listener, serving_http(create_app(room), listener):
        yield listener.getsockname()[1]


@pytest.fixture(scope="module")
def phone_server(room, tmp_path_factory):
    certificate = tmp_path_factory.mktemp("https") / "certificate.pem"
    keep_certificate(certificate, ["127.0.0.1"])
    with serving_https(create_phone_app(room, "token"), "127.0.0.1", 0, certificate) as port:
        yield port, ssl.create_default_context(cafile=certificate)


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
    connection.putrequest("POST", path)
    for name, value in {
        "Content-Type": "application/octet-stream",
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
        "spoken": "",
    }


@contextmanager
def keeping_at_most(megabytes):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tempfile, "TemporaryFile", None)  # where Waitress would spill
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
@pytest.mark.parametrize("body", [b"no size\r\n", b"1" * 65_537], ids=["no size", "endless line"])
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
