"""Reading and writing the small files that users keep."""

import os
import tempfile
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from assistant.errors import UserError

Model = TypeVar("Model", bound=BaseModel)


def read_text(path: Path) -> str:
    try:
        return decoded(path.read_bytes(), str(path))
    except OSError as error:
        raise UserError(f"{path}: cannot be read ({error.strerror})") from error


def decoded(content: bytes, name: str) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(f"{name}: is not UTF-8 text; save it with the UTF-8 encoding") from error


def read_json(path: Path, model: type[Model], what: str) -> Model:
    return parse_json(read_text(path), str(path), model, what)


def parse_json(text: str, name: str, model: type[Model], what: str) -> Model:
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        for problem in error.errors():
            found = problem["input"]
            if problem["loc"] == ("version",) and isinstance(found, int) and found > 1:
                raise UserError(f"{name}: this {what} is from a newer release; upgrade to use it") from error
        raise UserError(f"{name}: is not a valid {what} ({first_problem(error)})") from error


def first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    where = ".".join(str(part) for part in problem["loc"])
    return f"{where}: {problem['msg']}" if where else problem["msg"]


def write_json(path: Path, value: BaseModel) -> None:
    write_file(path, (value.model_dump_json(indent=2) + "\n").encode())


def write_file(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as scratch:
            draft = Path(scratch) / "draft"
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise UserError(f"{path}: cannot be written ({error.strerror})") from error
