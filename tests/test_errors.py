"""An error that can reach the page is a phrase, and not English that no catalogue can change."""

import ast
import errno
import math
from pathlib import Path

import pytest

import assistant
from assistant.errors import UserError, plain_number, reason
from assistant.language import Message
from assistant.language.catalogue import catalogue_for

ROOT = Path(assistant.__file__).parent
FOLDERS = ("devices", "game", "practice", "presentation", "vision", "web")
MODULES = ("storage.py", "cli/rooms.py", "cli/tuner.py")
# Functions whose errors only a command can meet.
TERMINAL_ONLY = {
    "game/designs/library.py": {"game_at"},
    "game/opponent/simulation.py": {"set_up"},
    "game/scenarios/library.py": {"scenario_at"},
    "vision/calibration/charuco.py": {"measure_lens"},
    "vision/calibration/sheets.py": {"marker_sheets"},
    "vision/capture/pictures.py": {"write_picture"},
    "vision/detection/ultralytics_offline.py": {"import_ultralytics", "load_checkpoint"},
}
RAISERS = {"UserError", "WriteError", "NotAPictureError", "DamagedFrameError", "Refused", "Mistake", "abort"}


def is_string(node, constants):
    """Whether this expression is a string that is made on the spot, and so cannot be a phrase."""
    match node:
        case ast.Constant(str(text)):
            return bool(text)
        case ast.JoinedStr() | ast.Call(ast.Name("str") | ast.Attribute(attr="format" | "join")):
            return True
        case ast.Name(name):
            return name in constants
        case ast.IfExp(_, first, second) | ast.BinOp(first, _, second):
            return is_string(first, constants) or is_string(second, constants)
        case ast.BoolOp(_, values):
            return any(is_string(value, constants) for value in values)
    return False


def plain_errors(source):
    """The names of the functions and classes that have one."""
    module = ast.parse(source)
    assigned = (node for node in module.body if isinstance(node, ast.Assign) and is_string(node.value, ()))
    constants = {ast.unparse(node.targets[0]) for node in assigned}
    return {
        getattr(part, "name", "the module")
        for part in module.body
        for call in ast.walk(part)
        if isinstance(call, ast.Call) and ast.unparse(call.func) in RAISERS
        if any(is_string(given, constants) for given in (*call.args, *(each.value for each in call.keywords)))
    }


def test_only_errors_for_the_terminal_are_plain_english():
    paths = [
        *(path for folder in FOLDERS for path in (ROOT / folder).rglob("*.py")),
        *map(ROOT.joinpath, MODULES),
    ]
    found = {path.relative_to(ROOT).as_posix(): plain_errors(path.read_text("utf-8")) for path in paths}
    assert {name: functions for name, functions in found.items() if functions} == TERMINAL_ONLY


@pytest.mark.parametrize(
    ("call", "plain"),
    [
        ('UserError("No.")', True),
        ('WriteError(f"{path}: no")', True),
        ('abort(404, description="No.")', True),
        ("UserError(str(error))", True),
        ("UserError(NO)", True),
        ('UserError(problem or "No.")', True),
        ('UserError(Message("no", name=str(path)))', False),
        ("abort(404)", False),
    ],
)
def test_plain_english_is_known_however_it_is_written(call, plain):
    assert bool(plain_errors(f'NO = "No."\ndef act():\n    raise {call}')) == plain


def test_the_commonest_of_the_systems_reasons_are_phrases():
    assert reason(OSError(errno.ENOSPC, "Kein Platz")) == Message("error-disk-full")
    assert reason(OSError(errno.EISDIR, "Is a directory", "name")) == "Is a directory"
    assert reason(UserError(Message("error-stale"))) == Message("error-stale")


@pytest.mark.parametrize("value", [0, -2.5, 1234.5678, 100_000, 1e300, 1e-9, math.inf, math.nan])
def test_any_number_that_a_user_gives_can_be_said_back(value):
    assert str(plain_number(value)) == f"{value:g}"


def test_a_number_has_the_readers_decimal_mark():
    assert plain_number(1234.5).render(catalogue_for("de")) == "1234,5"
