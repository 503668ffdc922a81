"""What is wrong with a design, said two ways: by the keys of a file, and by the fields of the editor."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic_core import ErrorDetails

from assistant.errors import UserError, plain_number
from assistant.language import Message, Text, joined
from assistant.rules.custom.design import AttackType, Design
from assistant.storage import at_fault

Field = tuple[str | int, ...]
Schema = dict[str, Any]
SCHEMA = Design.model_json_schema()
LONGEST_NAME = 30
# The editor's label for each key that is typed in. One that several parts have comes after its part.
LABELS = {
    "title": Message("editor-game-title"),
    "author": Message("editor-author"),
    "summary": Message("editor-summary"),
    "troops.name": Message("editor-troop"),
    "move": Message("editor-move"),
    "wounds": Message("editor-wounds"),
    "save": Message("editor-save-on"),
    "defence": Message("editor-defence"),
    "count": Message("editor-count"),
    "attacks.name": Message("editor-attack"),
    "attacks.range": Message("editor-range"),
    "dice": Message("editor-dice"),
    "attacks.needs": Message("editor-needs"),
    "damage": Message("editor-damage"),
    "bands.range": Message("editor-within"),
    "bands.needs": Message("editor-it-needs"),
    "action_dice": Message("editor-action-dice"),
    "cover": Message("editor-cover"),
    "height": Message("editor-height"),
    "slows": Message("editor-slows"),
    "points": Message("editor-points"),
    "hold_within": Message("editor-hold-within"),
    "turns": Message("editor-turns"),
}


class Mistake(UserError):
    """Its `text` is for someone who edits the file."""

    def __init__(self, text: Text, field: Field, in_editor: Text) -> None:
        super().__init__(text)
        self.field, self.in_editor = field, in_editor

    def placed(self, design: Any) -> Text:
        """For the editor, with the troop and the attack that it is in. `design` is as the editor sent it."""
        match self.field:
            case ("troops", int(number), *rest):
                troop = design["troops"][number]
                called = _name(troop) or Message("editor-new-troop", number=number + 1)
                if rest[:1] != ["attacks"] or len(rest) < 2:
                    return Message("design-in-troop", troop=called, mistake=self.in_editor)
                number = int(rest[1])
                attack = _name(troop["attacks"][number]) or Message(
                    "design-unnamed-attack", number=number + 1
                )
                return Message("design-in-attack", troop=called, attack=attack, mistake=self.in_editor)
        return self.in_editor


def _name(part: object) -> str:
    name = part.get("name") if isinstance(part, dict) else None
    return name[:LONGEST_NAME].strip() if isinstance(name, str) else ""


def repeated(names: Sequence[str]) -> int | None:
    """The place of the first that has come before."""
    return next((index for index, name in enumerate(names) if name in names[:index]), None)


def in_one_key(problem: ErrorDetails, document: Any) -> Mistake:
    """Such as: troops "Archer", attacks "Bow", needs cannot be 11; allowed: a whole number from 2 to 10."""
    schema, held, field, given = SCHEMA, document, problem["loc"], problem["input"]
    names: list[Text] = []
    for part in field:
        if isinstance(part, int):
            schema, held, key = _resolved(schema["items"]), held[part], names.pop()
            names.append(
                f'{key} "{held["name"][:LONGEST_NAME]}"'
                if isinstance(held, dict) and isinstance(held.get("name"), str)
                else Message("game-file-numbered", key=key, number=part + 1)
            )
        elif part not in schema.get("properties", {}):
            where, keys = joined([*names, part[:40]], ", "), ", ".join(schema["properties"])
            text = Message("game-file-unknown-key", where=where, allowed=keys)
            return Mistake(text, field, Message("design-unreadable"))
        else:
            schema, held = _resolved(schema["properties"][part]), held.get(part)
            names.append(part)
    if problem["type"] == "missing":
        fault = Message("fault-missing")
    elif isinstance(given, list):
        fault = Message("game-file-cannot-be-many", count=len(given))
    else:
        fault = Message("game-file-cannot-be", value=repr(given)[:40])
    text = Message("game-file-wrong", problem=at_fault(joined(names, ", "), fault), allowed=_allowed(schema))
    return Mistake(text, field, _in_editor(problem["type"], field, schema))


def _resolved(schema: Schema) -> Schema:
    schema = schema.get("anyOf", [schema])[0]
    resolved: Schema = SCHEMA["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    return resolved


def _allowed(schema: Schema) -> Text:
    if choices := [schema["const"]] if "const" in schema else schema.get("enum"):
        return ", ".join(f'"{choice}"' if isinstance(choice, str) else str(choice) for choice in choices)
    match schema["type"]:
        case "integer":
            return Message("wanted-whole-between", least=schema["minimum"], most=schema["maximum"])
        case "number":
            least, most = f"{schema['minimum']:g}", f"{schema['maximum']:g}"  # with a point, as in the file
            return Message("wanted-number-between", least=least, most=most)
        case "string":
            return Message("wanted-text-between", least=schema.get("minLength", 0), most=schema["maxLength"])
        case "array":
            return Message("wanted-list-between", least=schema.get("minItems", 0), most=schema["maxItems"])
        case "boolean":
            return Message("wanted-bool")
    return Message("wanted-table", keys=", ".join(schema["properties"]))


def _label(field: Field) -> Text:
    keys = [part for part in field if isinstance(part, str)]
    return LABELS.get(keys[-1]) or LABELS[".".join(keys[-2:])]


def _in_editor(kind: str, field: Field, schema: Schema) -> Text:
    """Only typing and taking parts away can make a mistake there. Anything else is a draft gone bad."""
    if kind == "too_long":
        return Message("design-too-many", most=schema["maxItems"])
    if field == ("troops",):
        return Message("design-no-troops")
    if not ("maximum" in schema or "maxLength" in schema):
        return Message("design-unreadable")
    label = _label(field)
    if kind in ("missing", "string_too_short"):
        return Message("design-fill-in", field=label)
    if schema["type"] == "string":
        return Message("design-too-long", field=label, most=schema["maxLength"])
    if schema["type"] == "integer":
        return Message("design-whole-number", field=label, least=schema["minimum"], most=schema["maximum"])
    return Message("design-number", field=label, least=schema["minimum"], most=schema["maximum"])


def between_keys(design: Design) -> Iterator[Mistake]:
    """Those that no single key shows."""
    turn, victory = design.turn, design.victory
    if (twin := repeated([troop.key for troop in design.troops])) is not None:
        text = Message("game-file-troop-twice", troop=design.troops[twin].key)
        yield Mistake(text, ("troops", twin, "name"), Message("design-troop-twice"))
    if (twin := repeated(turn.phases)) is not None:
        text = Message("game-file-phase-twice", phase=turn.phases[twin])
        yield Mistake(text, ("turn", "phases"), Message("design-phase-twice"))
    if not (victory.last_standing or victory.points or victory.turns):
        text = Message("game-file-no-victory")
        yield Mistake(text, ("victory", "last_standing"), Message("design-no-victory"))
    if not any(troop.count for troop in design.troops):
        yield Mistake(Message("game-file-no-figures"), ("troops", 0, "count"), Message("design-no-figures"))
    for number, troop in enumerate(design.troops):
        field, where = ("troops", number, "attacks"), f'troops "{troop.name}", attacks'
        names = [attack.name.casefold() for attack in troop.attacks]
        if (twin := repeated(names)) is not None:
            text = Message("game-file-attack-twice", where=f'{where} "{names[twin]}"')
            yield Mistake(text, (*field, twin, "name"), Message("design-attack-twice"))
        for index, attack in enumerate(troop.attacks):
            yield from _in_attack(design, attack, (*field, index), f'{where} "{attack.name}"')


def _in_attack(design: Design, attack: AttackType, field: Field, where: str) -> Iterator[Mistake]:
    needs, bands = (*field, "needs"), {(*field, "bands", n): band for n, band in enumerate(attack.bands)}
    if attack.opposed == bool(attack.needs) or (attack.opposed and attack.bands):
        plainly = (
            Message("design-opposed") if attack.opposed else Message("design-fill-in", field=_label(needs))
        )
        yield Mistake(Message("game-file-rolled-one-way", where=where), needs, plainly)
    numbers = {needs: attack.needs or 0} | {(*at, "needs"): band.needs for at, band in bands.items()}
    hardest, most = max(numbers.items(), key=lambda each: each[1])
    if most > attack.sides:
        text = Message("game-file-needs", where=where, needs=most, sides=attack.sides)
        yield Mistake(text, hardest, Message("design-needs", needs=most, sides=attack.sides))
    for at, band in bands.items():
        if band.range >= attack.range:
            wrong, reach = (*at, "range"), plain_number(attack.range)
            text = Message("game-file-band", where=where, range=f"{attack.range:g}")
            yield Mistake(text, wrong, Message("design-band", field=_label(wrong), range=reach))
    if design.turn.order == "phases" and attack.kind not in design.turn.phases:
        text = Message("game-file-kind", where=where, kind=attack.kind)
        yield Mistake(text, (*field, "kind"), Message("design-no-phase"))
