"""Opening the page in the user's browser."""

import webbrowser

from assistant.cli import launcher
from assistant.language import Message


def open_page(address: str, light: bool = False) -> None:
    """With `light`, the projector's too."""
    if not webbrowser.open(address) and launcher.is_windowed():
        launcher.show(Message("start-no-browser", address=address))
    if light:
        webbrowser.open_new(f"{address}light")
