"""What is wrong with a file, said two ways: by its keys, and by the fields of a form in the page."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic_core import ErrorDetails

from assistant.errors import UserError
from assistant.language import Message, Text, joined, listed
from assistant.storage import at_fault

Field = tuple[str | int, ...]
Schema = dict[str, Any]
# A form's label for each key that is typed in. A key that several parts have comes after its part: "a.key".
Labels = Mapping[str, Text]
LONGEST_NAME, LONGEST_QUOTE = 30, 40


class Mistake(UserError):
    """Its `text` is for someone who edits the file, and `in_form` for someone who fills in the page."""

    def __init__(self, text: Text, field: Field, in_form: Text = "") -> None:
        super().__init__(text)
        self.field, self.in_form = field, in_form or text


def repeated(names: Sequence[str]) -> int | None:
    """The place of the first that has come before."""
    firsts: dict[str, int] = {}
    return next((index for index, name in enumerate(names) if firsts.setdefault(name, index) != index), None)


def name_of(part: object) -> str:
    name = part.get("name") if isinstance(part, dict) else getattr(part, "name", None)
    return name[:LONGEST_NAME].strip() if isinstance(name, str) else ""


def where(document: object, field: Field) -> Text:
    """The way to a key, in a model or in what was read: troops "Archer", attacks "Bow", needs."""
    names: list[Text] = []
    held: Any = document
    for part in field:
        if isinstance(part, int):
            held, key = held[part] if part < len(held or ()) else None, names.pop()
            numbered = Message("game-file-numbered", key=key, number=part + 1)
            names.append(joined([key, f'"{name}"'], " ") if (name := name_of(held)) else numbered)
        else:
            held = held.get(part) if isinstance(held, dict) else getattr(held, part, None)
            names.append(part[:LONGEST_QUOTE])
    return joined(names, ", ")


def cannot_be(document: object, field: Field, value: object, allowed: Text, in_form: Text = "") -> Mistake:
    """Such as: troops "Archer", attacks "Bow", needs cannot be 11; allowed: a whole number from 2 to 10."""
    if isinstance(value, list | tuple):
        fault = Message("game-file-cannot-be-many", count=len(value))
    else:
        fault = Message("game-file-cannot-be", value=repr(value)[:LONGEST_QUOTE])
    return wrong(document, field, fault, allowed, in_form)


def wrong(document: object, field: Field, fault: Text, allowed: Text, in_form: Text = "") -> Mistake:
    problem = at_fault(where(document, field), fault)
    return Mistake(Message("game-file-wrong", problem=problem, allowed=allowed), field, in_form)


def label_of(field: Field, labels: Labels) -> Text:
    keys = [part for part in field if isinstance(part, str)]
    endings = (".".join(keys[start:]) for start in range(len(keys)))
    return next((labels[ending] for ending in endings if ending in labels), "")


def in_one_key(problem: ErrorDetails, document: object, whole: Schema, labels: Labels) -> Mistake:
    """From one of pydantic's errors, and the JSON schema of the whole file."""
    kind, field, choices = problem["type"], Field(), [whole]
    for part in problem["loc"]:
        inner = [each for schema in choices for each in _choices(_inside(schema, part), whole)]
        if inner:  # if not, it is pydantic's name for the type that it tried
            field, choices = (*field, part), inner
    if kind == "extra_forbidden":
        field = (*field, problem["loc"][-1])
        keys = ", ".join(dict.fromkeys(key for schema in choices for key in schema.get("properties", ())))
        text = Message("game-file-unknown-key", where=where(document, field), allowed=keys)
        return Mistake(text, field, Message("design-unreadable"))
    allowed = listed(dict.fromkeys(map(_allowed, choices)), "or")
    in_form = _in_form(kind, label_of(field, labels), choices[0])
    if kind == "missing":
        return wrong(document, field, Message("fault-missing"), allowed, in_form)
    return cannot_be(document, field, problem["input"], allowed, in_form)


def _inside(schema: Schema, part: str | int) -> Schema | None:
    if isinstance(part, int):
        places = schema.get("prefixItems", ())
        found = places[part] if part < len(places) else schema.get("items")
    else:
        found = schema.get("properties", {}).get(part, part != "[key]" and schema.get("additionalProperties"))
    return found if isinstance(found, dict) else None


def _choices(schema: Schema | None, whole: Schema) -> list[Schema]:
    """Each type that a key may have."""
    if schema is None or schema.get("type") == "null":
        return []
    if "$ref" in schema:
        return _choices(whole["$defs"][schema["$ref"].rpartition("/")[2]], whole)
    if several := schema.get("anyOf") or schema.get("oneOf"):
        return [each for part in several for each in _choices(part, whole)]
    return [schema]


def _allowed(schema: Schema) -> Text:
    match schema:
        case {"const": choice}:
            return _allowed({"enum": [choice]})
        case {"enum": choices}:
            return ", ".join(f'"{choice}"' if isinstance(choice, str) else str(choice) for choice in choices)
        case {"type": "integer", "minimum": least, "maximum": most}:
            return Message("wanted-whole-between", least=least, most=most)
        case {"type": "number", "minimum": least, "maximum": most}:
            return Message("wanted-number-between", least=f"{least:g}", most=f"{most:g}")  # as in the file
        case {"type": "string", "maxLength": most}:
            return Message("wanted-text-between", least=schema.get("minLength", 0), most=most)
        case {"type": "array", "maxItems": most}:
            return Message("wanted-list-between", least=schema.get("minItems", 0), most=most)
        case {"properties": keys}:
            return Message("wanted-table", keys=", ".join(keys))
    return {
        "boolean": Message("wanted-bool"),
        "integer": Message("wanted-whole-number"),
        "number": Message("wanted-number"),
        "string": Message("wanted-text"),
        "array": Message("wanted-list"),
    }.get(schema.get("type", ""), Message("wanted-fields"))


def _in_form(kind: str, label: Text, schema: Schema) -> Text:
    """Only typing, adding and taking away can make a mistake there. Anything else is a draft gone bad."""
    if kind == "too_long":
        return Message("design-too-many", most=schema["maxItems"])
    if not label:
        return Message("design-unreadable")
    if kind == "too_short":
        return Message("design-too-few", field=label)
    if kind in ("missing", "string_too_short"):
        return Message("design-fill-in", field=label)
    match schema:
        case {"maxLength": most}:
            return Message("design-too-long", field=label, most=most)
        case {"type": "integer", "minimum": least, "maximum": most}:
            return Message("design-whole-number", field=label, least=least, most=most)
        case {"minimum": least, "maximum": most}:
            return Message("design-number", field=label, least=least, most=most)
    return Message("design-unreadable")
