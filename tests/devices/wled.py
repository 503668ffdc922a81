"""A strip that takes DDP and Adalight by the rules of WLED's e131.cpp and wled_serial.cpp."""

import socket

TIMEOUT_S = 2.5  # then it goes back to its own effect
PUSH, QUERY, REPLY, STORAGE, TIMECODE = 1, 2, 4, 8, 16
CONTROL, CONFIG, STATUS = 246, 250, 251


class Wled:
    def __init__(self, leds):
        self._buffer = [(0, 0, 0)] * leds
        self.frames = []
        self.refused = 0

    def _put(self, index, colour):
        if index < len(self._buffer):
            self._buffer[index] = tuple(colour)

    def _show(self):
        self.frames.append(list(self._buffer))


class DdpReceiver(Wled):
    """On loopback, with WLED's "skip out-of-sequence packets" turned on."""

    def __init__(self, leds, port=0):
        super().__init__(leds)
        self._socket = socket.socket(type=socket.SOCK_DGRAM)
        self._socket.bind(("127.0.0.1", port))
        self._socket.setblocking(False)
        self.port = self._socket.getsockname()[1]
        self.address = f"127.0.0.1:{self.port}"
        self.packets, self._last_pushed = [], 0

    @property
    def leds(self):
        """What it shows, once it has read whatever has come."""
        while True:
            try:
                self.packets.append(self._socket.recv(1460))
            except BlockingIOError:
                return self.frames[-1] if self.frames else None
            self.refused += not self._take(self.packets[-1])

    def close(self):
        self._socket.close()

    def _is_late(self, sequence):
        last = self._last_pushed
        if not (sequence and last):
            return False
        return last - 5 < sequence < last if last > 5 else not last <= sequence <= last + 10

    def _take(self, packet):
        if len(packet) < 10:
            return False
        flags, sequence, kind, destination = packet[0], packet[1] & 15, packet[2], packet[3]
        offset, length = int.from_bytes(packet[4:8], "big"), int.from_bytes(packet[8:10], "big")
        data = packet[14 if flags & TIMECODE else 10 :]
        if destination in (CONTROL, CONFIG, STATUS) or flags & (QUERY | REPLY) or len(data) < length:
            return False
        if flags & (STORAGE | PUSH) == STORAGE or self._is_late(sequence):
            return False
        width = 4 if kind >> 3 & 7 == 3 else 3
        for led in range(length // width):
            self._put(offset // width + led, data[led * width :][:3])
        if flags & PUSH:
            self._last_pushed = sequence or self._last_pushed
            self._show()
        return True


class SerialWled(Wled):
    """A port. Any byte outside a frame is counted as refused, since WLED would take it for a command."""

    def __init__(self, leds=30, greeting=b"Ada\r\n"):
        super().__init__(leds)
        self._greeting, self._unsaid, self._waiting = greeting, b"", b""
        self.heard = self.opened = 0

    def open(self):
        self._unsaid = self._greeting
        self.opened += 1

    def read(self, _):
        said, self._unsaid = self._unsaid, b""
        return said

    def write(self, data):
        self.heard += len(data)
        self._waiting += data
        while len(self._waiting) >= 6:
            high, low, check = self._waiting[3:6]
            if not (self._waiting.startswith(b"Ada") and check == high ^ low ^ 0x55):
                self._waiting, self.refused = self._waiting[1:], self.refused + 1
                continue
            count = high * 256 + low + 1
            if len(self._waiting) < 6 + 3 * count:
                return
            for led in range(count):
                self._put(led, self._waiting[6 + 3 * led :][:3])
            self._waiting = self._waiting[6 + 3 * count :]
            self._show()

    def close(self):
        pass
