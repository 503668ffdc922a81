"""The editor's words for the keys and the parts of a game file."""

from typing import Any

from assistant.game.files.mistakes import Mistake, name_of
from assistant.language import Message, Text

LABELS = {
    "title": Message("editor-game-title"),
    "author": Message("editor-author"),
    "summary": Message("editor-summary"),
    "troops.name": Message("editor-troop"),
    "move": Message("editor-move"),
    "wounds": Message("editor-wounds"),
    "troops.save": Message("editor-save-on"),
    "defence": Message("editor-defence"),
    "count": Message("editor-count"),
    "points": Message("editor-cost"),
    "morale": Message("editor-morale"),
    "width": Message("editor-width"),
    "depth": Message("editor-depth"),
    "attacks.name": Message("editor-attack"),
    "attacks.range": Message("editor-range"),
    "dice": Message("editor-dice"),
    "attacks.needs": Message("editor-needs"),
    "damage": Message("editor-damage"),
    "pierce": Message("editor-pierce"),
    "blast": Message("editor-blast"),
    "bands.range": Message("editor-within"),
    "bands.needs": Message("editor-it-needs"),
    "units.name": Message("editor-unit"),
    "units.troops": Message("editor-made-of"),
    "units.points": Message("editor-extra-cost"),
    "units.troops.count": Message("editor-least"),
    "most": Message("editor-most"),
    "army.points": Message("editor-army-points"),
    "coherency": Message("editor-coherency"),
    "test_at": Message("editor-test-at"),
    "rush": Message("editor-rush"),
    "charge": Message("editor-charge"),
    "rules.name": Message("editor-rule"),
    "within": Message("editor-if-within"),
    "beyond": Message("editor-if-beyond"),
    "action_dice": Message("editor-action-dice"),
    "cover": Message("editor-cover"),
    "save": Message("editor-betters-save"),
    "height": Message("editor-height"),
    "slows": Message("editor-slows"),
    "victory.points": Message("editor-points"),
    "hold_within": Message("editor-hold-within"),
    "turns": Message("editor-turns"),
} | {
    f"then.{key}": Message(f"editor-then-{key}")
    for key in (
        "dice",
        "hit",
        "pierce",
        "damage",
        "blast",
        "save",
        "ward",
        "move",
        "morale",
        "heal",
        "points",
    )
}


def placed(mistake: Mistake, design: Any) -> Text:
    """For the editor, with the part that it is in. `design` is as the editor sent it."""
    match mistake.field:
        case ("troops",) if not design.get("troops"):
            return Message("design-no-troops")
        case (str(table), int(number), *rest) if table in design:
            part = design[table][number]
            called = name_of(part) or Message("design-unnamed", table=table, number=number + 1)
            match rest:
                case ["attacks", int(number), *_] if "attacks" in part:
                    unnamed = Message("design-unnamed-attack", number=number + 1)
                    attack = name_of(part["attacks"][number]) or unnamed
                    return Message("design-in-attack", troop=called, attack=attack, mistake=mistake.in_form)
            return Message("design-in-troop", troop=called, mistake=mistake.in_form)
    return mistake.in_form
