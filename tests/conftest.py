import logging
import os
from logging.handlers import BufferingHandler

import platformdirs
import pytest
from hypothesis import settings

# Importing `assistant` turns ONNX Runtime's telemetry off, here before any test can import that directly.
from assistant.vision.detection import download
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import load_model
from tests.full_disk import disk  # noqa: F401 (a fixture)
from tests.language.pseudo import pseudo, pseudo_folder  # noqa: F401 (fixtures)
from tests.tools import lacking

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# Kept between runs. Files appear here whole or not at all, so parallel runs can share it.
CACHE = platformdirs.user_cache_path("tabletop-assistant", appauthor=False) / "tests"
LONG_FOLDERS = ("browser", "workshop")


def pytest_configure(config):
    """Workers already fill the cores, so more threads would only fight over them."""
    if getattr(config.option, "numprocesses", None):
        os.environ.update(dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "TABLETOP_THREADS"), "1"))


def pytest_itemcollected(item):
    if item.path.parent.name in LONG_FOLDERS:
        item.add_marker(pytest.mark.long)


@pytest.fixture(scope="session")
def detector():
    return Detector(load_model())


@pytest.fixture(scope="session", autouse=True)
def no_backbone(tmp_path_factory):
    """No test depends on what the developer has fetched."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLETOP_MODELS", str(tmp_path_factory.mktemp("no-models")))
        yield


@pytest.fixture(scope="session")
def published_folder():
    """Holds the backbone's weights as their makers publish them."""
    from huggingface_hub import hf_hub_download

    folder = CACHE / download.REVISION
    if not (folder / download.FILE).exists():
        try:
            hf_hub_download(
                download.REPOSITORY, download.FILE, revision=download.REVISION, local_dir=folder, token=False
            )
        except Exception as error:  # of the network, the hub or the disk
            lacking(
                f"needs {download.REPOSITORY}: connect to huggingface.co, "
                f"or put its {download.FILE} in {folder} ({type(error).__name__})"
            )
    return folder


@pytest.fixture(scope="session")
def backbone_folder(published_folder, tmp_path_factory):
    """With TABLETOP_MODELS set to this, the backbone has been fetched."""
    folder = tmp_path_factory.mktemp("models")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLETOP_MODELS", str(folder))
        download.fetch(published_folder)
    return folder


@pytest.fixture(scope="session")
def finder(backbone_folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLETOP_MODELS", str(backbone_folder))
        return download.load_finder()


@pytest.fixture(autouse=True)
def no_slip_in_a_message():
    """A message that is not given one of its variables only logs that, so that play goes on."""
    logger, slips = logging.getLogger("assistant.language"), BufferingHandler(1000)
    logger.addHandler(slips)
    yield
    logger.removeHandler(slips)
    assert not [slip.getMessage() for slip in slips.buffer]
