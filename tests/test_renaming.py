"""On Windows a scanner holds whatever is new, and a file keeps the rights of the folder that it began in."""

import ast
import json
import os
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from assistant import downloads, storage
from assistant.errors import WriteError
from assistant.game.session import Session
from assistant.game.storage.saves import Saves
from assistant.vision.calibration.profiles import rename_streams
from assistant.vision.teaching.collection import Collection

V1 = Path(__file__).parent / "samples" / "v1"


@pytest.fixture
def renamed(monkeypatch):
    """Each rename is refused twice. This lists those that then went through."""
    replace, tried, done = os.replace, [], []

    def held(old, new):
        tried.append(old)
        if tried.count(old) <= 2:
            raise PermissionError(13, "Access is denied")
        replace(old, new)
        done.append((Path(old), Path(new)))

    monkeypatch.setattr(os, "replace", held)
    monkeypatch.setattr(os, "rename", held)
    monkeypatch.setattr(storage, "HELD_PAUSES_S", (0, 0))
    return done


def a_file(folder):
    storage.write_file(folder / "settings.json", b"{}")


def a_download(folder):
    downloads.keep({"voice.onnx": b"weights", "voice.json": b"{}"})


def a_game(folder):
    with closing(Session(Saves(folder), folder / "house-rules.toml", Random(0))):
        pass


def a_collection(folder):
    lesson = Collection(V1 / "collection").lesson()
    Collection.create(folder / "toys", "Toys", lesson).keep_lesson(lesson)


def an_old_profile_of_a_stream(folder):
    profile = json.loads((V1 / "profile.json").read_text()) | {"camera": "rtsp://me:secret@127.0.0.1/table"}
    (folder / "secret.json").write_text(json.dumps(profile))
    rename_streams(folder)
    assert not (folder / "secret.json").exists()


@pytest.mark.parametrize("write", [a_file, a_download, a_game, a_collection, an_old_profile_of_a_stream])
def test_a_write_waits_for_the_scanner_and_begins_in_its_own_folder(write, renamed, tmp_path, monkeypatch):
    monkeypatch.setenv("TABLETOP_MODELS", str(tmp_path))
    write(tmp_path)
    assert renamed and all(new.exists() and old.is_relative_to(new.parent) for old, new in renamed)


def test_a_file_that_stays_held_is_left_whole(renamed, tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "HELD_PAUSES_S", (0,))
    (tmp_path / "settings.json").write_text("old")
    with pytest.raises(WriteError, match=r"settings\.json: cannot be written"):
        a_file(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_only_storage_renames():
    def renames(call):
        """A string's `replace` takes two arguments, and a path's one."""
        name, count = ast.unparse(call.func), len(call.args)
        by_path = name.endswith((".rename", ".replace")) and count == 1 and not call.keywords
        return by_path or name in ("os.rename", "os.replace", "shutil.move")

    texts = {path: path.read_text(encoding="utf-8") for path in Path(storage.__file__).parent.rglob("*.py")}
    found = {
        path.name
        for path, text in texts.items()
        if any(word in text for word in (".rename(", ".replace(", "shutil.move("))
        and any(renames(node) for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call))
    }
    assert found == {"storage.py"}
