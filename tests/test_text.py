"""What reaches the terminal."""

import re
import sys
from pathlib import Path

import pytest

from assistant import installing
from assistant.cli import output
from tests.cli.test_pictures import tabletop

RAW, SPELT = "a\x1b]0;title\x07\nb", r"a\x1b]0;title\x07\nb"


def test_only_one_module_prints():
    sources = Path(output.__file__).parents[1].rglob("*.py")
    assert [path.name for path in sources if re.search(r"\bprint\(", path.read_text("utf-8"))] == [
        "output.py"
    ]


def test_lines_complaints_and_tables_spell_control_characters_out(capsys):
    output.say(RAW)
    output.complain(RAW)
    output.print_table(["Name"], [[RAW]])
    said = "".join(capsys.readouterr())
    assert said.count(SPELT) == 3 and "\x07" not in said


@pytest.mark.skipif(sys.platform == "win32", reason="no file can have such a name")
def test_a_files_name_and_a_game_files_text_are_spelt_out(tmp_path):
    assert SPELT in tabletop("markers", "--out", tmp_path / RAW).stdout
    (tmp_path / "game.toml").write_text('version = 1\n"a\\u001b]0;title\\u0007" = 1')
    said = tabletop("simulate", tmp_path / "game.toml").stderr
    assert r"\x1b" in said and "\x1b" not in said


def test_advice_on_installing_suits_a_uv_tool_or_else_pip(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    assert str(installing.advice("train")).endswith(': pip install ".[train]"')
    (tmp_path / "uv-receipt.toml").touch()
    assert re.search(r': uv tool install --python 3\.\d+ "\.\[train]"$', str(installing.advice("train")))
    assert str(installing.advice(also="numpy<3")).endswith(' . --with "numpy<3"')
