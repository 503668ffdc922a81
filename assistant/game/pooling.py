"""Like rolls, such as ten arrows that each need a 4, thrown as one handful of real dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from assistant.game import throws
from assistant.game.filing import Filing
from assistant.game.history import Moment
from assistant.game.positions import Positions
from assistant.rules.core.dice import ATTACKER, Purpose, Request, Roll, Source, Throw


@dataclass(frozen=True)
class Pool:
    requests: tuple[Request, ...]  # the first is the one that the rules are waiting for

    @property
    def roll(self) -> Roll:
        return self.requests[0].roll._replace(number=sum(request.roll.number for request in self.requests))

    @property
    def request(self) -> Request:
        """All of them as one."""
        return self.requests[0]._replace(roll=self.roll)

    def rolled(self, random: Random) -> dict[str, Throw]:
        return {request.key: throws.rolled(request.roll, random) for request in self.requests}

    def dealt(
        self, faces: Sequence[int], value: int | None, source: Source, random: Random
    ) -> dict[str, Throw]:
        """Dice for the first roll alone are taken too."""
        first = self.requests[0]
        alone = len(faces) == first.roll.number if faces else first.roll.hit_on is None
        if alone or len(self.requests) == 1:
            return {first.key: throws.given(first.roll, faces, value, source)}
        whole = throws.given(self.roll, faces, value, source)
        shares = throws.dealt(whole, [request.roll for request in self.requests], random)
        return {request.key: share for request, share in zip(self.requests, shares, strict=True)}


def pool_of(positions: Positions, waiting: Moment, kinds: Sequence[str]) -> Pool:
    """The waiting roll, and the later ones of its action that are like it, if its kind is one of `kinds`.

    They are found by playing the action on as if every attack failed, which calls off no later one. So a
    die may turn out not to be needed. A unit's dice wait if earlier losses could make them fewer.
    """
    first = positions.at(waiting).waiting
    assert first and waiting.parent
    asked: dict[tuple[Purpose, int], Request] = {}
    unsettled: dict[str, Purpose] = {}  # the first open exchange of each unit
    certain: list[Request] = []

    def failure(request: Request) -> Throw | None:
        roll = request.roll
        if request.purpose.kind not in kinds or (request.purpose, roll.role) in asked:
            return None  # whether a fight has another round depends on the dice
        asked[request.purpose, roll.role] = request
        earlier = {unsettled.setdefault(unit, request.purpose) for unit in request.purpose.parties}
        if roll.number == 1 or earlier <= {request.purpose}:
            certain.append(request)
        return Throw(roll.values[0 if roll.role == ATTACKER else -1])

    filing = Filing(waiting.throws, failure, Random(0))
    positions.work_out(waiting, positions.at(waiting.parent), filing, replaying=True)
    return Pool(tuple(r for r in certain if _kind(r) == _kind(first)) or (first,))


def _kind(request: Request) -> tuple[object, ...]:
    return request.side, request.purpose.kind, request.roll.sides, request.roll.hit_on
