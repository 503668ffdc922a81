"""Which of an action's throws answer which of its rolls. A die belongs to the roll that it was thrown for.

A correction can change how many dice a later roll takes. That roll keeps the dice that it has: it asks only
for those that it lacks, and any that are left over are named as unused.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from assistant.errors import UserError
from assistant.game.throws import dealt
from assistant.language import Message
from assistant.rules.core.dice import Request, Roll, Rolled, Throw

# None is a roll that must be waited for.
DiceSource = Callable[[Request], Throw | None]
_KEY = re.compile(r"(.*)/(\d+)d(\d+)(?:/(\d+)\+)?(?:/after (\d+))?", re.DOTALL)


class Part(NamedTuple):
    """What a key says: the roll's name, some of its dice, and how many of them come before those."""

    name: str
    roll: Roll
    after: int = 0

    @property
    def key(self) -> str:
        needs = f"/{self.roll.hit_on}+" if self.roll.hit_on else ""
        return f"{self.name}/{self.roll}{needs}" + f"/after {self.after}" * bool(self.after)


def part_of(key: str) -> Part:
    found = _KEY.fullmatch(key)
    if found:
        name, number, sides, hit_on, after = found.groups()
        part = Part(name, Roll(int(number), int(sides), int(hit_on) if hit_on else None), int(after or 0))
        if part.key == key and part.roll.number:
            return part
    raise UserError(Message("entry-no-roll"))


class DiceWanted(Exception):
    def __init__(self, request: Request) -> None:
        self.request = request


class Filing:
    """For one run of an action. `more` gives what is not filed.

    Dice are refiled only with `random`, which a replay lacks: it finds each under the key that play gave it.
    """

    def __init__(
        self, filed: Mapping[str, Throw], more: DiceSource | None = None, random: Random | None = None
    ) -> None:
        self._more, self._random = more, random
        self._left: dict[str, dict[Part, Throw]] = defaultdict(dict)  # by name, those not yet used
        for key, throw in filed.items():
            part = part_of(key)
            self._left[part.name][part] = throw
        self.used: list[Rolled] = []
        self.changes: dict[str, Throw | None] = {}  # for the journal

    def throw(self, request: Request) -> Throw:
        """A `Thrower`."""
        roll, name, throws, after = request.roll, part_of(request.key).name, [], 0
        left = self._left[name]
        while after < roll.number:
            wanted = Part(name, Roll(roll.number - after, roll.sides, roll.hit_on), after)
            part = self._fitting(wanted) or self._refiled(wanted) or wanted
            asked = request._replace(roll=roll._replace(number=part.roll.number), key=part.key)
            throws.append(left.pop(part) if part in left else self._new(asked))
            if not throws[-1].answers(asked.roll):
                raise UserError(Message("entry-dice-misfit", roll=str(asked.roll)))
            self.used.append(Rolled(asked, throws[-1]))
            after += part.roll.number
        faces = sum((throw.faces for throw in throws), ()) if all(throw.faces for throw in throws) else ()
        return Throw(sum(throw.value for throw in throws), faces, throws[0].source)

    def unused(self) -> list[tuple[Roll, Throw]]:
        """The real dice that no roll has taken."""
        left = (each for throws in self._left.values() for each in throws.items())
        return [(part.roll, throw) for part, throw in left if throw.source != "app"]

    def _new(self, request: Request) -> Throw:
        if not (self._more and (throw := self._more(request))):
            raise DiceWanted(request)
        self.changes[request.key] = throw
        return throw

    def _next(self, wanted: Part) -> list[Part]:
        left = self._left[wanted.name]
        return [part for part in left if (part.after, part.roll.sides) == (wanted.after, wanted.roll.sides)]

    def _fitting(self, wanted: Part) -> Part | None:
        number, _, hit_on, _ = wanted.roll
        fit = (
            part for part in self._next(wanted) if part.roll.hit_on == hit_on and part.roll.number <= number
        )
        return max(fit, key=lambda part: part.roll.number, default=None)

    def _refiled(self, wanted: Part) -> Part | None:
        """Dice that are too many for the roll as it now is, or that were read against another number."""
        if self._random is None:
            return None
        left = self._left[wanted.name]
        for old in self._next(wanted):
            throw, hits = left[old], old.roll.hit_on is not None and old.roll.hit_on == wanted.roll.hit_on
            if not throw.answers(old.roll) or not (throw.faces or hits):
                continue  # a total cannot be taken apart
            count = min(old.roll.number, wanted.roll.number)
            parts = [wanted._replace(roll=wanted.roll._replace(number=count))]
            if spare := old.roll.number - count:
                parts.append(Part(old.name, wanted.roll._replace(number=spare), old.after + count))
            del left[old]
            self.changes[old.key] = None
            shares = dealt(throw, [part.roll for part in parts], self._random)
            for part, share in zip(parts, shares, strict=True):
                left[part] = self.changes[part.key] = share
            return parts[0]
        return None
