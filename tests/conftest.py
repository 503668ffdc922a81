import pytest
from hypothesis import settings

# Importing `assistant` turns ONNX Runtime's telemetry off, here before any test can import that directly.
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import load_model

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def detector():
    return Detector(load_model())
