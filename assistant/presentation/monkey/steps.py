"""Which step the big button takes next: whatever leads soonest to a fight."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import chain, islice
from random import Random

import numpy as np

from assistant.geometry import INCH
from assistant.presentation.monkey.spots import SAFE_STRIDE, Spots
from assistant.rules.core import neighbours
from assistant.rules.core.actions import End, Move, Orders, Resolve
from assistant.rules.core.attacks import planned
from assistant.rules.core.legal import refusal
from assistant.rules.core.odds import odds
from assistant.rules.core.state import Attack, Figure
from assistant.rules.monkey import RULES, contests, movement, turn
from assistant.rules.monkey.attacks import COMBAT, duel_of
from assistant.rules.monkey.catapults import Fire
from assistant.rules.monkey.contests import Duel
from assistant.rules.monkey.turn import MOST_ACTIONS, Play
from assistant.situation import Situation

Step = Resolve | Fire | Orders | End

# Nobody may measure before a charge. So the button judges by eye, and a gap seems from so many times
# as wide as it is to so many. Like a child, it is hopeful.
EYE = 0.65, 1.15
# Of a revival. A fair chance is worth a walk, and a slim one a single try while there is anything else to do.
FAIR_CHANCE, SLIM_CHANCE = 0.08, 0.01
SMALL_ARMY = 3
# Routes are slow to find, so only so many pairs of figures are looked at.
MOST_PAIRS = 16


@lru_cache(maxsize=256)
def _revives(duel: Duel) -> float:
    return float(odds(duel).get(contests.REVIVED, 0))


def next_step(situation: Situation[Play], side: int, plan: tuple[Attack, ...]) -> Step | None:
    """None if nothing useful is left in this turn. A draw if nobody can ever get at anybody."""
    state = situation.state
    if (step := Steps(situation, side, plan).best()) or state.play.spent or not state.enemies(side):
        return step
    for each in range(len(state.sides)):
        fresh = state.fork()
        fresh.plan, fresh.play = None, Play(state.play.round, (each,), {each: MOST_ACTIONS}, state.play.homes)
        if Steps(replace(situation, state=fresh), each, planned(COMBAT, fresh)).best():
            return None
    return End()


class Steps:
    """For the side whose turn it is. Each method gives legal steps of one kind, best first."""

    def __init__(self, situation: Situation[Play], side: int, plan: tuple[Attack, ...]) -> None:
        self._situation, self._side, self._plan = situation, side, plan
        self._state = state = situation.state
        own = (figure for figure in state.figures.values() if figure.side == side and not figure.down)
        able = [figure for figure in own if not turn.hindrance(state, figure)]
        self._reserves = [figure for figure in able if not figure.placed]
        self._catapults = [figure for figure in able if figure.placed and "catapult" in figure.tags]
        self._fighters = [figure for figure in able if figure.placed and "catapult" not in figure.tags]
        self._enemies = state.enemies(side)

    def best(self) -> Step | None:
        state, attacks = self._state, [Resolve(self._plan)] * bool(self._plan)
        army = state.army(self._side)
        wanted = max(SMALL_ARMY, len(self._enemies)) - len(army)
        steps: Iterator[Step] = chain(
            attacks if state.plan else (),  # the players' own choice
            self._revivals(FAIR_CHANCE),
            self._errands_of_mercy(),
            attacks,
            self._charges(),
            self._shots(spare_friends=True),
            (
                step
                for step in self._revivals(SLIM_CHANCE)
                if step.attacks[0].attacker not in state.play.spent
            ),
            self._run_ups(),
            self._entrances(wanted if self._fighters and self._enemies else state.play.left),
            self._marches(),
            self._entrances(state.play.left),
            self._revivals(SLIM_CHANCE),
            self._shots(spare_friends=any("catapult" not in figure.tags for figure in army)),
        )
        return next(steps, None)

    @cached_property
    def _spots(self) -> Spots:
        return Spots(self._situation)

    def _pairs(self, ours: Sequence[Figure], theirs: Sequence[Figure]) -> list[tuple[Figure, Figure, float]]:
        """With how many moves apart each is as the crow flies. Nearest first, and the unmeasured last."""
        strides = np.array([turn.stride(self._state, figure) * INCH for figure in ours])
        moves = neighbours.gaps(ours, theirs) / strides[:, None]
        unsure = np.logical_or.outer([not f.measured for f in ours], [not f.measured for f in theirs])
        order = np.lexsort((moves.ravel(), unsure.ravel()))[:MOST_PAIRS]
        rows, columns = np.divmod(order, max(1, len(theirs)))
        return [(ours[r], theirs[c], float(moves[r, c])) for r, c in zip(rows, columns, strict=True)]

    @cached_property
    def _foes(self) -> list[tuple[Figure, Figure, float]]:
        return self._pairs(self._fighters, self._enemies)

    def _patients(self, least: float) -> Iterator[tuple[Figure, Figure, float]]:
        """Healers, and the fallen friends whom they have more than the least chance to revive."""
        state = self._state
        for healer in (figure for figure in self._fighters if contests.able(figure.tags, "revive")):
            fallen = [f for f in state.figures.values() if f.down and f.placed and not state.foes(healer, f)]
            for _, body, moves in self._pairs([healer], fallen):
                if _revives(duel_of(state, Attack("revive", healer.id, body.id))) > least:
                    yield healer, body, moves

    def _revivals(self, least: float) -> Iterator[Resolve]:
        for healer, body, _ in self._patients(least):
            if not COMBAT.objection(self._state, revival := Attack("revive", healer.id, body.id)):
                yield Resolve((revival,))

    def _errands_of_mercy(self) -> Iterator[Orders]:
        """A healer goes to a friend whom it can try to revive in this turn."""
        near = (trio for trio in self._patients(FAIR_CHANCE) if trio[2] < SAFE_STRIDE)
        for healer, body, _ in islice(near, MOST_PAIRS):
            if self._has_two_actions(healer) and (move := self._spots.beside(healer, body, 1)):
                yield Orders(self._side, (move,))

    def _shots(self, spare_friends: bool) -> Iterator[Fire]:
        """At an enemy with no friend in the blast, and with the fewest where the shot may drift."""
        state, enemies = self._state, neighbours.Bases(self._enemies)
        if not (self._catapults and self._enemies):
            return
        hand, active = turn.hand(state, self._side), [f for f in state.figures.values() if f.active]
        friends = neighbours.Bases([f for f in active if not state.foes(self._catapults[0], f)])
        blast = state.number("catapult_blast") * hand + neighbours.leeway(state, active)
        drift = blast + 6 * state.number("catapult_drift") * hand
        ours, theirs = friends.inches_from(enemies.spots, 0), enemies.inches_from(enemies.spots, 0)
        struck = (ours <= blast).sum(1)
        order = np.lexsort((-(theirs <= blast).sum(1), (ours <= drift).sum(1), struck))
        reach = state.number("catapult_range") * hand or np.inf
        for catapult in self._catapults:
            in_range = enemies.inches_from(catapult.at, 0)[0] + enemies.radii / INCH
            aims = (n for n in order if not (spare_friends and struck[n]))
            aims = (n for n in aims if in_range[n] - catapult.radius / INCH <= reach)
            shots = (Fire(catapult.id, self._enemies[n].at) for n in islice(aims, MOST_PAIRS))
            yield from (shot for shot in shots if not refusal(RULES, state, shot))

    def _seems(self, figure: Figure, enemy: Figure) -> float:
        """How many times as far off as it is. That holds for a round, so the button does not flicker."""
        if self._state.options["ranges"] == "shown":
            return 1
        return Random(f"{self._state.play.round}/{figure.id}/{enemy.id}").uniform(*EYE)

    def _charges(self) -> Iterator[Resolve]:
        state = self._state
        for figure, enemy, moves in self._foes:
            charge, seems = Attack("charge", figure.id, enemy.id), self._seems(figure, enemy)
            if moves * seems > 1 or COMBAT.objection(state, charge):
                continue
            run, stop = movement.run_up(state, figure, enemy)
            looks_near = run._replace(inches=run.inches * seems).within(turn.stride(state, figure))
            if looks_near and self._spots.has_room(figure, enemy, stop):
                yield Resolve((charge,))

    def _run_ups(self) -> Iterator[Orders]:
        """Moves that each leave an action for a charge."""
        near = (
            (figure, enemy)
            for figure, enemy, moves in self._foes
            if moves <= 1 + SAFE_STRIDE and self._has_two_actions(figure)
        )
        yield from self._together(near, 1, self._state.play.left // MOST_ACTIONS * MOST_ACTIONS)

    def _marches(self) -> Iterator[Orders]:
        """A catapult goes too, if its range is short and it has found nothing to fire at."""
        state = self._state
        reach = state.number("catapult_range") / state.number("catapult_move")
        engines = (trio for trio in self._pairs(self._catapults, self._enemies) if 0 < reach / 2 < trio[2])
        pairs = ((figure, enemy) for figure, enemy, _ in chain(self._foes, engines))
        yield from self._together(pairs, MOST_ACTIONS, state.play.left)

    def _together(
        self, pairs: Iterable[tuple[Figure, Figure]], strides: int, actions: int
    ) -> Iterator[Orders]:
        """As many as there are actions for go at one press. With no room to charge, one walks right up."""
        spots, moves = self._spots, dict[int, Move]()
        for figure, enemy in pairs:
            most = min(strides, actions - MOST_ACTIONS * len(moves))
            if most <= 0 or figure.id in moves:
                continue
            if move := spots.nearer(figure, enemy, most) or spots.beside(figure, enemy, most):
                moves[figure.id] = move
                if refusal(RULES, self._state, Orders(self._side, tuple(moves.values()))):
                    del moves[figure.id]  # its way takes more actions than the others have left it
        if moves:
            yield Orders(self._side, tuple(moves.values()))

    def _entrances(self, most: int) -> Iterator[Orders]:
        """The swiftest leads."""
        if self._reserves and most > 0:
            leader = max(
                self._reserves, key=lambda f: ("catapult" not in f.tags, turn.stride(self._state, f))
            )
            line = sorted(self._reserves, key=lambda figure: figure is not leader)
            if moves := tuple(islice(self._spots.entrances(line), min(most, self._state.play.left))):
                yield Orders(self._side, moves)

    def _has_two_actions(self, figure: Figure) -> bool:
        return not turn.hindrance(self._state, figure, MOST_ACTIONS)
