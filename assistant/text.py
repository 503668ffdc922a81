"""Showing text that came from a user, a file's name or a device."""

import re

# Control characters, line breaks, what reverses the text after it, and a file name's undecodable bytes.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    r"""Each character that a terminal or a spreadsheet would obey is spelt out, as `\x1b` is."""
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
