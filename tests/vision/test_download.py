"""Getting the backbone, as `tabletop fetch` does it."""

import os
import socket
import threading

import cv2
import numpy as np
import onnx
import pytest
from werkzeug import Request, Response
from werkzeug.serving import make_server

from assistant.errors import UserError
from assistant.vision.detection import download, onnx_file
from assistant.vision.detection.backbone_graph import _Graph
from assistant.vision.detection.runtime import open_session
from tests.cli.test_pictures import tabletop
from tests.tools import lacking


@pytest.fixture
def models(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLETOP_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


def test_a_download_tells_how_far_it_is_and_leaves_what_a_folder_does(backbone_folder, models):
    assert download.load_finder() is None
    shares = []
    try:
        path = download.fetch(None, shares.append)
    except UserError as error:
        lacking(str(error))
    assert shares == sorted(shares) and any(0 < share < 1 for share in shares) and shares[-1] == 1
    assert list(models.iterdir()) == [path]
    assert path.read_bytes() == (backbone_folder / path.name).read_bytes()
    assert download.load_finder()


@pytest.mark.skipif(os.name != "posix", reason="needs Unix permissions")
def test_a_named_folder_can_be_read_by_every_account(published_folder, models):
    usual = os.umask(0o077)
    try:
        path = download.fetch(published_folder)
    finally:
        os.umask(usual)
    assert [each.stat().st_mode & 0o777 for each in (models, path)] == [0o755, 0o644]


@pytest.mark.parametrize(
    ("size", "message"),
    [(None, "cannot be read"), (1000, "checksum is wrong"), (download.BYTES, "checksum is wrong")],
)
def test_a_folder_without_the_published_file_is_refused(size, message, models, tmp_path):
    if size:
        with (tmp_path / download.FILE).open("wb") as file:
            file.truncate(size)
    with pytest.raises(UserError, match=message):
        download.fetch(tmp_path)
    assert not models.exists()


def test_with_no_network_it_says_what_else_to_do(models, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # ours, and not listening
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        done = tabletop("fetch")
    assert done.returncode == 1 and "Check the connection" in done.stderr and not models.exists()


def test_offline_mode_is_named(models, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    done = tabletop("fetch")
    assert done.returncode == 1 and "HF_HUB_OFFLINE" in done.stderr and "connection" not in done.stderr


def test_a_hub_that_offers_xet_is_asked_by_plain_http_and_with_no_token(models, monkeypatch):
    """A hub of our own, with a file of the right size. Whatever used Xet would ask it for a token."""
    asked = []

    @Request.application
    def hub(request):
        asked.append((request.path.rpartition("/")[2], request.headers.get("Authorization")))
        headers = {"ETag": download.SHA256, "X-Repo-Commit": download.REVISION, "X-Xet-Hash": "0" * 64}
        headers["X-Xet-Refresh-Route"] = f"{request.host_url}xet-token"
        return Response(bytes(download.BYTES), headers=headers)

    server = make_server("127.0.0.1", 0, hub)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    monkeypatch.delenv("HF_HUB_DISABLE_XET", raising=False)
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("HF_TOKEN", "made-up")
    done = tabletop("fetch")
    server.shutdown()
    assert "its checksum is wrong" in done.stderr and not models.exists()
    assert set(asked) == {(download.FILE, None)}


@pytest.mark.parametrize("size", [(3, 5), (14, 9)])
def test_the_graph_resizes_the_position_embeddings_as_opencv_does(size):
    planes, graph = np.random.default_rng(0).random((1, 2, 7, 7), np.float32), _Graph({})
    names = "like", graph.resized(planes, "like")
    model = graph.model(*(onnx_file.variable(name, [1, 2, "rows", "columns"]) for name in names))
    (found,) = open_session(model).run(None, {"like": np.zeros((1, 2, *size), "f")})
    wanted = [cv2.resize(plane, size[::-1], interpolation=cv2.INTER_CUBIC) for plane in planes[0]]
    assert np.allclose(found[0], wanted, atol=1e-4)


def test_the_graph_is_written_as_the_onnx_package_would_write_it(backbone_folder):
    ours = (backbone_folder / download.GRAPH).read_bytes()
    model = onnx.load_from_string(ours)
    model.DiscardUnknownFields()
    onnx.checker.check_model(model)
    assert model.SerializeToString() == ours


def test_a_damaged_backbone_says_how_to_mend_it(models):
    models.mkdir()
    download.backbone_path().write_text("junk")
    with pytest.raises(UserError, match="is damaged; get it again with: tabletop fetch"):
        download.load_finder()
