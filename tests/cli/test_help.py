"""What `tabletop --help` shows a player."""

import re

from typer.main import get_command
from typer.testing import CliRunner

from assistant.cli import app


def test_the_help_lists_what_a_player_needs_and_only_names_the_rest():
    listing, rest = CliRunner().invoke(app, ["--help"]).stdout.partition("Commands:")[2].split("\n\n")
    listed = re.findall(r"^  (\S+)", listing, re.MULTILINE)
    assert listed[:2] == ["demo", "play"] and "workshop" not in listed and "..." not in listing
    assert set(get_command(app).commands) <= {*listed, *re.findall(r"[\w-]+", rest)}
    assert "render" in CliRunner().invoke(app, ["workshop", "--help"]).stdout
