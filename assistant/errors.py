"""The one kind of error that people are meant to read."""

from assistant.language import Text


class UserError(Exception):
    """Something the user can put right. The message names the cause and is shown as it is."""

    def __init__(self, text: Text) -> None:
        """One that can reach the page is a phrase, and stays one for as long as it is kept."""
        super().__init__(text)
        self.text = text


class WriteError(UserError):
    """The disk is at fault, as when it is full, and not what was to be written."""
