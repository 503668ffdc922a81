"""USB sockets in software, where pyserial would ask the system."""

import errno
from types import SimpleNamespace

import serial
from serial.tools import list_ports

CH340, CP2102, UNO = (0x1A86, 0x7523, None), (0x10C4, 0xEA60, "0001"), (0x2341, 0x0043, "85735313")


class Cable:
    def __init__(self, usb, name):
        self._usb, self._name, self._plugged = usb, name, usb.plugged[name]
        self._usb.held.append(self._plugged)
        getattr(self._plugged.end, "open", lambda: None)()

    def _end(self):
        if self._usb.plugged.get(self._name) is not self._plugged:
            raise serial.SerialException("device disconnected")
        return self._plugged.end

    def read(self, size):
        return self._end().read(size)

    def write(self, data):
        self._end().write(data)

    def close(self):
        self._usb.held.remove(self._plugged)


class Usb:
    def __init__(self, monkeypatch):
        self.plugged, self.held = {}, []
        monkeypatch.setattr(list_ports, "comports", lambda: list(self.plugged.values()))
        monkeypatch.setattr(serial, "Serial", self._open)

    def plug(self, name, chip, socket, end):
        """It leaves wherever it was."""
        self.unplug(end)
        vid, pid, number = chip
        port = SimpleNamespace(
            device=name,
            description="USB Serial",
            vid=vid,
            pid=pid,
            serial_number=number,
            location=socket,
            end=end,
        )
        self.plugged = self.plugged | {name: port}
        return end

    def unplug(self, end):
        self.plugged = {name: port for name, port in self.plugged.items() if port.end is not end}

    def _open(self, name, *_, **__):
        if name not in self.plugged:
            raise serial.SerialException(errno.ENOENT, "could not open port")
        if any(port is self.plugged[name] for port in self.held):
            raise serial.SerialException(errno.EAGAIN, "could not lock port")
        return Cable(self, name)
