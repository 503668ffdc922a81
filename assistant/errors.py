"""The one kind of error that people are meant to read."""


class UserError(Exception):
    """Something the user can put right. The message names the cause and is shown as it is."""


class WriteError(UserError):
    """The disk is at fault, as when it is full, and not what was to be written."""
