import gc
import logging
import os
from logging.handlers import BufferingHandler

import platformdirs
import pytest
from hypothesis import HealthCheck, settings

# Importing `assistant` turns ONNX Runtime's telemetry off, here before any test can import that directly.
from assistant.errors import UserError
from assistant.storage import write_file
from assistant.vision.detection import download
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import load_model
from tests.full_disk import disk  # noqa: F401 (a fixture)
from tests.language.pseudo import pseudo, pseudo_folder  # noqa: F401 (fixtures)
from tests.memo import memoise
from tests.schedule import is_clockless, place_in_queue
from tests.tools import lacking

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
    max_examples=60,
    database=None,
)
settings.load_profile("seeded")

# Kept between runs. Files appear here whole or not at all, so parallel runs can share it.
CACHE = platformdirs.user_cache_path("tabletop-assistant", appauthor=False) / "tests"
LONG_FOLDERS = ("browser", "workshop")
THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM", "TABLETOP_THREADS")


def pytest_configure(config):
    config.addinivalue_line("markers", "clockless: a long test that may be kept waiting for the processor")
    config.option.loadscopereorder = False  # it would take the file with the most tests for the slowest
    if getattr(config.option, "numprocesses", None):  # workers fill the cores, so threads would only fight
        os.environ.update(dict.fromkeys(THREAD_COUNTS, "1"))


def pytest_itemcollected(item):
    if item.path.parent.name in LONG_FOLDERS:
        item.add_marker(pytest.mark.long)
    if item.get_closest_marker("long") and is_clockless(item.nodeid):
        item.add_marker("clockless")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: place_in_queue(item.nodeid))


def pytest_collection_finish():
    """Or the garbage collector would go through every imported module again and again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def no_picture_read_twice():
    with pytest.MonkeyPatch.context() as patch:
        memoise(patch)
        yield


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
    folder = CACHE / download.REVISION
    if not (folder / download.FILE).exists():
        try:
            write_file(folder / download.FILE, download.WEIGHTS.get(None))
        except UserError as error:
            lacking(
                f"needs {download.REPOSITORY}: connect to huggingface.co, "
                f"or put its {download.FILE} in {folder} ({error})"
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
