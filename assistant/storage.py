"""Reading and writing the small files that users keep."""

import errno
import os
import re
import shutil
import sqlite3
import sys
import time
import tomllib
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar
from uuid import uuid4

from pydantic import BaseModel, ValidationError, ValidatorFunctionWrapHandler, WrapValidator
from pydantic_core import ErrorDetails, PydanticCustomError

from assistant.errors import UserError, WriteError, about, plain_number, reason
from assistant.language import Message, Text, listed

Model = TypeVar("Model", bound=BaseModel)
Lock = sqlite3.Connection

# Begins the name of whatever is still being written.
DRAFT = ".tabletop-draft-"
# After a full disk refuses a write that play can do without, it is tried again this much later.
RETRY_S = 5
# On Windows a virus scanner or an indexer holds a new file for a moment, and it cannot be renamed meanwhile.
HELD_PAUSES_S = (0.05, 0.2, 0.5, 1) if sys.platform == "win32" else ()

# What a value should be, for each of pydantic's types of error.
_SHOULD_BE = {
    kind: wanted
    for kinds, wanted in {
        "int_type int_parsing int_from_float": Message("wanted-whole-number"),
        "int_parsing_size": Message("wanted-smaller-number"),
        "float_type float_parsing finite_number": Message("wanted-number"),
        "bool_type bool_parsing": Message("wanted-bool"),
        "string_type string_unicode": Message("wanted-text"),
        "list_type tuple_type set_type frozen_set_type named_tuple_type arguments_type": Message(
            "wanted-list"
        ),
        "dict_type model_type dataclass_type": Message("wanted-fields"),
    }.items()
    for kind in kinds.split()
}
# Its types of error for passing a bound, each with what its context calls the bound.
_BOUNDS = {
    "greater_than": "gt",
    "greater_than_equal": "ge",
    "less_than": "lt",
    "less_than_equal": "le",
    "too_short": "min_length",
    "too_long": "max_length",
    "string_too_short": "min_length",
    "string_too_long": "max_length",
}
# Pydantic puts these in a path to say which of a field's types it tried, or that a key is wrong.
_TYPE_TRIED = re.compile(r"str|int|float|bool|[\w-]*\[.*\]")


def read_text(path: Path) -> str:
    try:
        return decoded(path.read_bytes(), str(path))
    except OSError as error:
        raise UserError(Message("error-cannot-read", name=str(path), reason=reason(error))) from error


def decoded(content: bytes, name: Text) -> str:
    """Notepad's "Unicode" and PowerShell's `>` write UTF-16, and begin with a mark that says so."""
    try:
        return content.decode("utf-16" if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(Message("error-not-utf8", name=name)) from error


def parse_toml(text: str) -> dict[str, Any]:
    """A line that is pasted from a web page may have no-break spaces, which look just like others."""
    return tomllib.loads(text.removeprefix("\ufeff").replace("\xa0", " "))


def toml_mistake(error: Exception) -> Text:
    """The parser knows only English, so the place is given apart from what it says."""
    if not (found := re.fullmatch(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", str(error))):
        return str(error)
    says, line, column = found.groups()
    if line:
        return Message("error-toml-at", says=says, line=line, column=column)
    return Message("error-toml-at-end", says=says)


def read_json(path: Path, model: type[Model], what: Text) -> Model:
    """`what` is the kind of file: a message with a `remedy`, for when it cannot be mended."""
    return parse_json(read_text(path), str(path), model, what)


def parse_json(text: str, name: str, model: type[Model], what: Text) -> Model:
    if not text.strip():
        raise UserError(Message("file-empty", name=name, what=what))
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        problems = error.errors()
        for problem in problems:
            found = problem["input"]
            if problem["loc"] == ("version",) and isinstance(found, int) and found > 1:
                raise UserError(Message("file-too-new", name=name, what=what)) from error
        if problems[0]["type"] == "json_invalid":
            raise UserError(
                Message("file-unparsed", name=name, what=what, fault=_fault(problems[0]))
            ) from error
        raise UserError(
            Message("file-invalid", name=name, what=what, problem=first_problem(error))
        ) from error


def first_problem(error: ValidationError) -> Text:
    """In plain words, such as "taps.0.box is missing"."""
    problems = error.errors()
    first, where = problems[0], _path(problems[0])
    if first["type"] == "value_error":  # from our own validators, in their own words
        said = reason(first["ctx"]["error"])
        return about(where, said) if where else said
    # A field that may be of several types has a problem for each.
    wanted = listed(dict.fromkeys(_should_be(each) for each in problems if _path(each) == where), "or")
    return at_fault(where, Message("fault-should-be", wanted=wanted) if wanted else _fault(first))


def at_fault(field: Text, fault: Text) -> Text:
    """With no `field`, the fault is of the whole."""
    if field:
        return Message("fault-of-field", field=field, fault=fault)
    return Message("fault-of-whole", fault=fault)


def described(wanted: Text) -> WrapValidator:
    """For `Annotated`: whatever is wrong with the field, the message says all that it should be."""

    def validate(value: Any, usual: ValidatorFunctionWrapHandler) -> Any:
        try:
            return usual(value)
        except ValidationError as error:
            raise PydanticCustomError("described", "should be {wanted}", {"wanted": wanted}) from error

    return WrapValidator(validate)


def _path(problem: ErrorDetails) -> str:
    return ".".join(part for part in map(str, problem["loc"]) if not _TYPE_TRIED.fullmatch(part))


def _should_be(problem: ErrorDetails) -> Text:
    kind, context = problem["type"], problem.get("ctx", {})
    if kind in _BOUNDS:
        return Message(f"wanted-bound-{kind.replace('_', '-')}", bound=plain_number(context[_BOUNDS[kind]]))
    if kind in ("literal_error", "enum"):
        values = listed(context["expected"].rsplit(" or ", 1), "or")
        quoted = kind == "literal_error" and problem["input"] in re.findall(r"\d+", context["expected"])
        return Message("wanted-unquoted", wanted=values) if quoted else values
    wanted: Text = context["wanted"] if kind == "described" else _SHOULD_BE.get(kind, "")
    return wanted


def _fault(problem: ErrorDetails) -> Text:
    match problem["type"]:
        case "json_invalid":
            return _syntax_fault(problem["input"], problem["ctx"]["error"])
        case "missing" | "missing_argument":
            return Message("fault-missing")
        case "extra_forbidden" | "unexpected_keyword_argument" | "unexpected_positional_argument":
            return Message("fault-extra")
        case _:
            return Message("fault-form")


def _syntax_fault(text: str | bytes, parser_says: str) -> Text:
    if not text.strip():
        return Message("fault-empty")
    if parser_says.startswith("EOF"):
        return Message("fault-cut-short")
    if not (place := re.search(r"line (\d+) column (\d+)", parser_says)):
        return Message("fault-not-json")
    line = int(place[1]) - (place[2] == "0")  # column 0 is the end of the line before
    return Message("fault-not-json-at", line=str(line))


def as_json(value: BaseModel) -> bytes:
    return (value.model_dump_json(indent=2) + "\n").encode()


def write_json(path: Path, value: BaseModel) -> None:
    write_file(path, as_json(value))


def write_file(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    write_files({path: content})


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Files that belong together. None is replaced until there has been room for all."""
    with ExitStack() as stack:
        drafts = {}
        for path, content in contents.items():
            drafts[path] = stack.enter_context(draft_for(path))
            drafts[path].write_bytes(content)
            _flush(drafts[path])
        for path, draft in drafts.items():
            with writing(path):
                rename(draft, path)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """A failure to write within the block is reported as one to write `path`."""
    try:
        yield
    except OSError as error:
        raise WriteError(Message("error-cannot-write", name=str(path), reason=reason(error))) from error


@contextmanager
def draft_for(path: Path) -> Iterator[Path]:
    """An unused name beside `path`, for a file or a folder. Whatever still has it after the block is deleted.

    It is not in a temporary folder, since on Windows a file keeps that folder's owner-only rights for good.
    """
    draft = _draft_in(path.parent)
    try:
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            yield draft
    finally:
        _delete(draft)


def _draft_in(folder: Path) -> Path:
    return folder / f"{DRAFT}{uuid4().hex}"


def put_in_place(draft: Path, path: Path) -> None:
    _flush(draft)
    rename(draft, path)


def _flush(draft: Path) -> None:
    """Some file systems find only now that they have no room."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())


def rename(old: Path, new: Path) -> None:
    """A file, which replaces any of that name, or a folder."""
    for pause_s in HELD_PAUSES_S:
        with suppress(PermissionError):
            old.replace(new)
            return
        time.sleep(pause_s)
    old.replace(new)


def locked(folder: Path) -> Lock | None:
    """Holds it against other copies of the program until closed. None if one of them has it.

    SQLite's lock works on every system, and goes with the process however that ends.
    """
    folder.mkdir(parents=True, exist_ok=True)
    _check_writable(folder)
    with ExitStack() as stack:
        try:
            lock = sqlite3.connect(folder / ".lock", timeout=0, check_same_thread=False)
            stack.callback(lock.close)
            lock.execute("PRAGMA journal_mode = MEMORY")  # so that it needs no room on the disk
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                return None
            (folder / ".lock").open("ab").close()  # the system names the cause, where SQLite does not
            raise OSError(str(error)) from error
        stack.pop_all()
    return lock


def _check_writable(folder: Path) -> None:
    """SQLite would not say. A full folder passes, so that games can be deleted from it."""
    try:
        (trial := _draft_in(folder)).touch(exist_ok=False)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
    else:
        _delete(trial)


def delete_drafts(*folders: Path) -> None:
    """Those that a killed program left. Nothing else may be writing in these folders."""
    for folder in folders:
        for draft in list(folder.glob(f"{DRAFT}*")):
            _delete(draft)


def _delete(draft: Path) -> None:
    shutil.rmtree(draft, ignore_errors=True)
    with suppress(OSError):
        draft.unlink()
