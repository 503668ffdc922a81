"""However a command is told to stop, it tidies up: a webcam gets its autofocus back, and a clip is closed."""

import _thread
import signal
import sys
import time

if sys.platform == "win32":
    import ctypes

    CTRL_CLOSE_EVENT = 2

    def _on_console_event(event: int) -> bool:
        if event == CTRL_CLOSE_EVENT:
            _thread.interrupt_main()
            time.sleep(5)  # Windows ends the process as soon as this returns, and waits no longer than that
        return False

    _HANDLER = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(_on_console_event)  # must outlive the call


def stop_as_ctrl_c_does() -> None:
    """For `kill`, and for closing the terminal."""
    signal.signal(signal.SIGTERM, _stop_once)
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_HANDLER, True)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as nohup leaves it
        signal.signal(signal.SIGHUP, _stop_once)


def _stop_once(number: int, _frame: object) -> None:
    """A shell or a launcher passes on a second one, which must not cut the tidying short."""
    signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt
