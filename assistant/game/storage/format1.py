"""Converting games of format 1, with the results that they had.

Format 1 stored what the camera saw, and its dice in the order rolled. So the sightings are read once, as
they were at that time, and each entry is played under version 1 of the rules.
"""

import json
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from assistant.errors import UserError, WriteError, about
from assistant.game import house_rules
from assistant.game.entries import Entry
from assistant.game.referee import Referee
from assistant.game.storage import codec
from assistant.game.storage.format1_sightings import RULES, Change, See, observed
from assistant.game.storage.journal import Journal
from assistant.game.sync.remapping import Remap
from assistant.geometry import Area, Homography
from assistant.language import Message
from assistant.rules.core.actions import Action, SetOptions
from assistant.rules.core.dice import Throw
from assistant.rules.core.objections import RuleError
from assistant.situation import AddToys
from assistant.storage import first_problem

# These are part of the format: never change one.
SAME_TOY_MM = 15
LONGEST_PAUSE_S = 600


class Line(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    time: float
    kind: Literal["act", "auto", "undo", "redo"]
    action: dict[str, Any] | None = None
    throws: list[codec.StoredThrow] = []
    forced: bool = False


@dataclass(frozen=True)
class _Remap:
    homography: Homography
    area: Area
    seen: tuple[Change, ...] = ()


def convert_save(old: Journal, referee: Referee) -> None:
    rows = old.select("SELECT time, kind, action, throws, forced FROM entries ORDER BY id")
    for number, (time, kind, action, throws, forced) in enumerate(rows, 1):
        try:
            stored = {"action": action and json.loads(action), "throws": json.loads(throws)}
            enter(referee, stored | {"time": time, "kind": kind, "forced": forced})
        except WriteError:
            raise
        except (UserError, ValueError, TypeError) as error:
            cause = error.text if isinstance(error, UserError) else Message("entry-unread")
            damage = Message("save-damaged-at", entry=str(number), problem=cause)
            raise UserError(about(old.path.name, damage)) from error


def enter(referee: Referee, stored: object) -> None:
    try:
        line = Line.model_validate(stored)
    except ValidationError as error:
        raise UserError(first_problem(error)) from error
    history, started = referee.history, referee.position.situation.state.started
    played = round(history.played + started * min(LONGEST_PAUSE_S, max(0, line.time - history.time)), 3)
    action = _action(referee, line.action) if line.action and line.kind in ("act", "auto") else None
    throws = (Throw(*throw) for throw in line.throws)
    entry = Entry(line.kind, RULES, action, {}, line.forced, line.time, played)
    referee.enter(entry, lambda _: next(throws, None), replaying=True)


def _action(referee: Referee, stored: dict[str, Any]) -> Action:
    rules, situation = referee.game.rules, referee.position.situation
    match stored.get("do"):
        case "see":
            try:
                return observed(rules, situation, codec.validated(See, stored))
            except RuleError as error:
                raise UserError(referee.game.narrator(situation).explain(error.objection)) from error
        case "remap":
            remap: _Remap = codec.validated(_Remap, stored)
            seen = tuple((change.figure, change.sighting) for change in remap.seen if change.sighting)
            return Remap(remap.homography, remap.area, seen, SAME_TOY_MM)
        case "add" if stored.get("seen"):
            return codec.decode(rules, stored | {"do": AddToys.name})
        case "add":
            return codec.decode(rules, {"at": []} | stored)
    action = codec.decode(rules, stored)
    return (
        SetOptions(house_rules.checked(rules.options, action.options))
        if isinstance(action, SetOptions)
        else action
    )
