"""The manual's commands and examples run, and its links lead somewhere."""

import doctest
import re
import shlex
import subprocess
import sys
import urllib.request
from pathlib import Path

import cv2
import numpy as np
import pytest
from typer.main import get_command
from typer.testing import CliRunner

from assistant.cli import app
from assistant.practice.tray import draw_tray
from assistant.vision.teaching.collection import Collection
from tests.scenes import battle

ROOT = Path(__file__).parents[1]
PAGES = [
    path
    for folder in (".", "docs", "models", "firmware", "calibration")
    for path in (ROOT / folder).glob("*.md")
]
README, COMMANDS = ((ROOT / name).read_text(encoding="utf-8") for name in ("README.md", "docs/commands.md"))


@pytest.mark.parametrize(
    "command", re.findall(r"(?:&& |`|^    )tabletop((?: demo| play)[^`\n]*|$)", README, re.M)
)
def test_the_readmes_commands_serve_the_page(command, tmp_path):
    words = [*shlex.split(command), "--no-browser", "--port", "0", "--data-dir", tmp_path]
    with subprocess.Popen(
        [sys.executable, "-m", "assistant", *words], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http\S+", server.stdout.readline())[0]
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
                assert b"Tabletop Assistant" in page.read()
        finally:
            server.terminate()
    assert server.returncode == 0


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^    (pip install.*pytest.*)$", README, re.M)
    assert command in (ROOT / ".ci/run").read_text().replace(" -qq", "")


@pytest.mark.parametrize("command", re.findall(r"^    tabletop (odds .*)", README + COMMANDS, re.M))
def test_the_examples_of_odds(command):
    assert "%" in CliRunner().invoke(app, shlex.split(command)).stdout


def test_the_manuals_game_file_can_be_played(tmp_path):
    page = (ROOT / "docs/own-games.md").read_text(encoding="utf-8")
    (tmp_path / "snow.toml").write_text(re.search("```toml\n(.*?)```", page, re.S)[1])
    words = shlex.split(re.search(r"^    tabletop (simulate .*)", page, re.M)[1])
    for game, title in ((words[1], "Squad Skirmish"), (str(tmp_path / "snow.toml"), "Snowball Fight")):
        assert title in CliRunner().invoke(app, ["simulate", game, *words[2:]]).stdout


def test_the_manuals_scenario_file_can_be_played(tmp_path):
    page = (ROOT / "docs/scenarios.md").read_text(encoding="utf-8")
    (path := tmp_path / "bridge.toml").write_text(re.search("```toml\n(.*?)```", page, re.S)[1])
    result = CliRunner().invoke(app, ["simulate", "ed", "--scenario", str(path), "--games", "1"])
    assert "Hold the Bridge" in result.stdout and "hard (Trolls)" in result.stdout


def test_the_python_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cv2.imwrite("table.jpg", battle()[1])
    cv2.imwrite("tray.jpg", draw_tray([(6, 4), (10, 7)], np.random.default_rng(0)))
    result = doctest.testfile(str(ROOT / "docs/commands.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 3 and not result.failed


def test_every_command_and_flag_is_in_the_manual():
    def names(command):
        yield from (flag for option in command.params for flag in option.opts if flag.startswith("--"))
        for name, inner in getattr(command, "commands", {}).items():
            yield from (name, *names(inner))

    manual = " ".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert [name for name in names(get_command(app)) if name not in manual] == []


def test_the_example_of_a_collection_opens_even_with_stray_spaces_in_its_name(tmp_path):
    (example,) = re.findall(r"```json(.*?)```", (ROOT / "docs/formats.md").read_text(encoding="utf-8"), re.S)
    for name in ("My toys", " My\N{NO-BREAK SPACE}toys "):
        (tmp_path / "collection.json").write_text(example.replace("My toys", name), encoding="utf-8")
        index = Collection(tmp_path).index
        assert (index.name, [tap.toy for tap in index.taps]) == ("My toys", [True])


def test_the_source_files_that_the_architecture_names_are_there():
    names = re.findall(r"`([\w/]+(?:\.py|/))`", (ROOT / "docs/architecture.md").read_text(encoding="utf-8"))
    names = [name.removeprefix("assistant/") for name in names]
    assert names and [name for name in names if not any(ROOT.glob(f"assistant/**/{name}"))] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links(page):
    targets = re.findall(r"\]\(([^)#:]+)[#)]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
    for target, section in re.findall(r"\]\(([^)#:]*)#([^)]+)\)", page.read_text(encoding="utf-8")):
        text = (page.parent / target if target else page).read_text(encoding="utf-8")
        headings = re.findall(r"^#+ (.*)", text, re.M)
        assert section in [re.sub(r"[^\w -]", "", words).lower().replace(" ", "-") for words in headings]
