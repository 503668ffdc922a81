"""python -m tests.benchmarks.photos: the memory that reading a photo of 79 megapixels takes. Linux only."""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import ExifTags, Image

from assistant.vision.live import PHOTO_PIXELS
from tests.scenes import battle

READ = """
import re, sys
from assistant.vision.capture.pictures import decode_picture

def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])

before = peak()
decode_picture(open(sys.argv[1], "rb"), "photo", enough=float(sys.argv[2]))
print(round((peak() - before) / 1000), end="")
"""

if __name__ == "__main__":
    photo = Image.fromarray(battle()[1]).resize((11840, 6660))
    (turned := Image.Exif())[ExifTags.Base.Orientation] = 6
    with tempfile.TemporaryDirectory() as folder:
        for name, mode in (("photo.jpg", "RGB"), ("photo.png", "RGBA")):
            photo.convert(mode).save(path := Path(folder, name), exif=turned, compress_level=1)
            sent, whole = (
                subprocess.check_output([sys.executable, "-c", READ, path, enough], text=True)
                for enough in (str(PHOTO_PIXELS), "inf")
            )
            print(f"{name}: {sent} MB more when sent to the page, {whole} MB when read whole")
