import threading
from contextlib import contextmanager

from assistant.vision.capture.camera import Camera


@contextmanager
def reading(opener):
    """A camera with its reader running."""
    camera, stop = Camera(), threading.Event()
    camera.choose(opener)
    thread = threading.Thread(target=camera.run, args=(stop,))
    thread.start()
    try:
        yield camera
    finally:
        stop.set()
        thread.join()
