"""The compiled sketch in simavr, on the far end of a pseudo-terminal."""

import os
import shutil
import subprocess
import threading
from pathlib import Path

from tests.tools import lacking

FIRMWARE = Path(__file__).parents[2] / "firmware"
FIRST_SKETCH = Path(__file__).parents[1] / "samples" / "firmware-1" / "tower.ino"


def build(out, *edits, sketch=FIRMWARE / "tower" / "tower.ino"):
    if not (shutil.which("arduino-builder") and Path("/usr/include/simavr").exists()):
        lacking("needs the AVR tools: see the top of firmware/simulator/build")
    source = sketch.read_text()
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    (out / "tower").mkdir()
    (out / "tower" / "tower.ino").write_text(source)
    subprocess.run([FIRMWARE / "simulator" / "build", out / "built", out / "tower" / "tower.ino"], check=True)
    return out / "built"


class Simulator:
    def __init__(self, built):
        import tty

        board, self._host = os.openpty()
        tty.setraw(self._host)
        self.port = os.ttyname(self._host)
        self.pulses, self.frames, self.faults = [], [], []
        self.lost = 0  # serial bytes that came while the strip was being written
        self._process = subprocess.Popen(
            [built / "harness", built / "tower.ino.elf", str(board)],
            pass_fds=[board],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            bufsize=1,
        )
        os.close(board)
        self._reader = threading.Thread(target=self._listen)
        self._reader.start()

    def _listen(self):
        for line in self._process.stdout:
            kind, _, rest = line.strip().partition(" ")
            if kind == "servo":
                self.pulses.append(int(rest))
            elif kind == "leds":
                green, red, blue = (bytes.fromhex(rest)[part::3] for part in range(3))
                self.frames.append(list(zip(red, green, blue, strict=True)))
            elif kind == "lost":
                self.lost += 1
            elif kind == "bad-timing":
                self.faults.append(rest)

    @property
    def openings(self):
        return sum(abs(pulse - 2000) < 10 for pulse in self.pulses)

    def tell(self, *lines):
        print(*lines, sep="\n", file=self._process.stdin)

    def close(self):
        self._process.terminate()
        self._reader.join()
        self._process.communicate()
        os.close(self._host)
