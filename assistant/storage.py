"""Reading and writing the small files that users keep."""

import os
import re
import shutil
import sys
import time
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar
from uuid import uuid4

from pydantic import BaseModel, ValidationError, ValidatorFunctionWrapHandler, WrapValidator
from pydantic_core import ErrorDetails, PydanticCustomError

from assistant.errors import UserError, WriteError

Model = TypeVar("Model", bound=BaseModel)

# What to do about each kind of file, other than mending it.
REMEDIES = {
    "settings file": "delete it to go back to the usual settings",
    "table profile": "delete it and calibrate again",
    "lens file": "measure the lens again with tabletop lens",
    "collection": "teach the toys again in a new collection",
    "model manifest": "reinstall or export the model again",
    "memory of the toys": "just play on, and the toys are learnt afresh",
    "file of weights": "reinstall",
    "practice table": "delete it to set the toys out afresh",
}
# Begins the name of whatever is still being written.
DRAFT = ".tabletop-draft-"
# After a full disk refuses a write that play can do without, it is tried again this much later.
RETRY_S = 5
NOT_UTF8 = "is not UTF-8 text; save it with the UTF-8 encoding"

# What a value should be, for each of pydantic's types of error. The braces are filled from its context.
_SHOULD_BE = {
    kind: words
    for kinds, words in {
        "int_type int_parsing int_from_float": "a whole number",
        "int_parsing_size": "a smaller number",
        "float_type float_parsing finite_number": "a number",
        "bool_type bool_parsing": "true or false",
        "string_type string_unicode": "text",
        "list_type tuple_type set_type frozen_set_type named_tuple_type arguments_type": "a list",
        "dict_type model_type dataclass_type": "a set of named fields",
        "literal_error enum expected": "{expected}",
        "greater_than": "more than {gt:g}",
        "greater_than_equal": "at least {ge:g}",
        "less_than": "less than {lt:g}",
        "less_than_equal": "at most {le:g}",
        "too_short": "a list of {min_length} or more",
        "too_long": "a list of {max_length} or fewer",
        "string_too_short": "{min_length} or more characters long",
        "string_too_long": "at most {max_length} characters long",
    }.items()
    for kind in kinds.split()
}
# Pydantic puts these in a path to say which of a field's types it tried, or that a key is wrong.
_TYPE_TRIED = re.compile(r"str|int|float|bool|[\w-]*\[.*\]")


def read_text(path: Path) -> str:
    try:
        return decoded(path.read_bytes(), str(path))
    except OSError as error:
        raise UserError(f"{path}: cannot be read ({error.strerror})") from error


def decoded(content: bytes, name: str) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(f"{name}: {NOT_UTF8}") from error


def parse_toml(text: str) -> dict[str, Any]:
    """A line that is pasted from a web page may have no-break spaces, which look just like others."""
    return tomllib.loads(text.removeprefix("\ufeff").replace("\xa0", " "))


def read_json(path: Path, model: type[Model], what: str) -> Model:
    return parse_json(read_text(path), str(path), model, what)


def parse_json(text: str, name: str, model: type[Model], what: str) -> Model:
    remedy = REMEDIES.get(what, "replace it with a good copy")
    if not text.strip():
        raise UserError(f"{name}: is empty; {remedy}")
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        problems = error.errors()
        for problem in problems:
            found = problem["input"]
            if problem["loc"] == ("version",) and isinstance(found, int) and found > 1:
                raise UserError(f"{name}: this {what} is from a newer release; upgrade to use it") from error
        unparsed = problems[0]["type"] == "json_invalid"
        cause = _fault(problems[0]) if unparsed else f"is not a valid {what} ({first_problem(error)})"
        raise UserError(f"{name}: {cause}; mend it, or {remedy}") from error


def first_problem(error: ValidationError) -> str:
    """In plain words, such as "taps.0.box is missing"."""
    problems = error.errors()
    first, where = problems[0], _path(problems[0])
    if first["type"] == "value_error":  # from our own validators, in their own words
        return f"{where}{where and ': '}{first['ctx']['error']}"
    # A field that may be of several types has a problem for each.
    wanted = [words for problem in problems if _path(problem) == where and (words := _should_be(problem))]
    fault = f"should be {' or '.join(dict.fromkeys(wanted))}" if wanted else _fault(first)
    return f"{where or 'it'} {fault}"


def described(expected: str) -> WrapValidator:
    """For `Annotated`: whatever is wrong with the field, the message says all that it should be."""

    def validate(value: Any, usual: ValidatorFunctionWrapHandler) -> Any:
        try:
            return usual(value)
        except ValidationError as error:
            raise PydanticCustomError("expected", "should be {expected}", {"expected": expected}) from error

    return WrapValidator(validate)


def _path(problem: ErrorDetails) -> str:
    return ".".join(part for part in map(str, problem["loc"]) if not _TYPE_TRIED.fullmatch(part))


def _should_be(problem: ErrorDetails) -> str:
    words = _SHOULD_BE.get(problem["type"], "").format_map(problem.get("ctx", {}))
    quoted = problem["type"] == "literal_error" and problem["input"] in re.findall(r"\d+", words)
    return f"{words}, with no quotation marks" if quoted else words


def _fault(problem: ErrorDetails) -> str:
    match problem["type"]:
        case "json_invalid":
            return _syntax_fault(problem["input"], problem["ctx"]["error"])
        case "missing" | "missing_argument":
            return "is missing"
        case "extra_forbidden" | "unexpected_keyword_argument" | "unexpected_positional_argument":
            return "does not belong there"
        case _:
            return "is not in the right form"


def _syntax_fault(text: str | bytes, parser_says: str) -> str:
    if not text.strip():
        return "is empty"
    if parser_says.startswith("EOF"):
        return "is cut short"
    if not (place := re.search(r"line (\d+) column (\d+)", parser_says)):
        return "is not JSON"
    line = int(place[1]) - (place[2] == "0")  # column 0 is the end of the line before
    return f"is not JSON: something is wrong at line {line}"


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
                _replace(draft, path)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """A failure to write within the block is reported as one to write `path`."""
    try:
        yield
    except OSError as error:
        raise WriteError(f"{path}: cannot be written ({error.strerror or error})") from error


@contextmanager
def draft_for(path: Path) -> Iterator[Path]:
    """An unused name beside `path`, for a file or a folder. Whatever still has it after the block is deleted.

    It is not in a temporary folder, since on Windows a file keeps that folder's owner-only rights for good.
    """
    draft = path.parent / f"{DRAFT}{uuid4().hex}"
    try:
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            yield draft
    finally:
        _delete(draft)


def put_in_place(draft: Path, path: Path) -> None:
    _flush(draft)
    _replace(draft, path)


def _flush(draft: Path) -> None:
    """Some file systems find only now that they have no room."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())


def _replace(draft: Path, path: Path) -> None:
    """On Windows a virus scanner or an indexer holds a new file for a moment."""
    for pause_s in (0.05, 0.2, 0.5, 1) if sys.platform == "win32" else ():
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause_s)
    draft.replace(path)


def delete_drafts(*folders: Path) -> None:
    """Those that a killed program left. Nothing else may be writing in these folders."""
    for folder in folders:
        for draft in list(folder.glob(f"{DRAFT}*")):
            _delete(draft)


def _delete(draft: Path) -> None:
    shutil.rmtree(draft, ignore_errors=True)
    with suppress(OSError):
        draft.unlink()
