"""Many tests start from the very same picture. What a network or SIFT makes of one is worked out only once.

The key is every byte of the model and of its input, so a test gets just what it would have got anyway.
"""

import hashlib
import threading
from collections import OrderedDict

import numpy as np

from assistant.vision.calibration import landmarks
from assistant.vision.detection import backbone, model, objects, runtime, terrain

MOST_BYTES = 200_000_000

_kept, _lock = OrderedDict(), threading.Lock()
_held = 0


def _fingerprint(value):
    if not isinstance(value, np.ndarray):
        return value
    return value.shape, value.dtype.str, hashlib.sha256(np.ascontiguousarray(value)).digest()


def _once(work, *inputs):
    """`work` gives some arrays. Those that have gone longest unused are forgotten."""
    global _held
    key = tuple(map(_fingerprint, inputs))
    with _lock:
        arrays = _kept.get(key)
    arrays = arrays or work()
    with _lock:
        if _kept.pop(key, None) is None:
            _held += sum(array.nbytes for array in arrays)
        _kept[key] = arrays
        while _held > MOST_BYTES:
            _held -= sum(array.nbytes for array in _kept.popitem(last=False)[1])
    return [array.copy() for array in arrays]


class _Session:
    def __init__(self, content):
        self._session, self._digest = runtime.open_session(content), hashlib.sha256(content).digest()

    def __getattr__(self, name):
        return getattr(self._session, name)

    def run(self, names, feed):
        inputs = self._digest, tuple(names or ()), *feed, *feed.values()
        return _once(lambda: self._session.run(names, feed), *inputs)


def memoise(patch):
    features = landmarks._features
    patch.setattr(landmarks, "_features", lambda *given: _once(lambda: features(*given), "SIFT", *given))
    for module in (backbone, model, objects, terrain):
        patch.setattr(module, "open_session", _Session)
