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


def placed(mistake: Mistake, design: Any) -> Text:
    """For the editor, with the troop and the attack that it is in. `design` is as the editor sent it."""
    match mistake.field:
        case ("troops",):
            return mistake.in_form if design.get("troops") else Message("design-no-troops")
        case ("troops", int(number), *rest):
            troop = design["troops"][number]
            called = name_of(troop) or Message("editor-new-troop", number=number + 1)
            if rest[:1] != ["attacks"] or len(rest) < 2:
                return Message("design-in-troop", troop=called, mistake=mistake.in_form)
            number = int(rest[1])
            attack = name_of(troop["attacks"][number]) or Message("design-unnamed-attack", number=number + 1)
            return Message("design-in-attack", troop=called, attack=attack, mistake=mistake.in_form)
    return mistake.in_form
