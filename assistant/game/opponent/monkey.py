"""How the computer plays The Monkey's Rules: one action at a time, whichever is worth most."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from assistant.game.opponent.tactics import (
    Array,
    Choice,
    Floor,
    Tactics,
    Troops,
    caution,
    inches_between,
    losses,
    steps,
)
from assistant.geometry import INCH, Point
from assistant.rules.core.actions import Action, Move, Orders, Resolve
from assistant.rules.core.distance import apart
from assistant.rules.core.legal import refusal
from assistant.rules.core.odds import odds
from assistant.rules.core.state import Figure, State
from assistant.rules.monkey import catapults, contests, placing, turn
from assistant.rules.monkey.attacks import duel_of
from assistant.rules.monkey.categories import dice_of
from assistant.rules.monkey.contests import Duel, Result
from assistant.rules.monkey.turn import Play

# Nobody may measure before a charge, so the computer judges by eye too, and is out by up to this share.
EYE = {"random": 0.0, "easy": 0.35, "hard": 0.1}
# What an attack counts for if it must wait for another action, or for another turn; and a threat.
NEXT_ACTION, NEXT_TURN, FEAR = 0.6, 0.2, 0.35
EAGERNESS, FRESH_FIGURE = 0.004, 0.25
ARMY = (
    *(
        "two-footed armed mounted",
        "two-footed armed magical",
        "four-footed winged armed",
        "two-footed armed missile",
    ),
    *("two-footed armed armoured", "two-footed armed", "two-footed armed", "four-footed"),
)
Option = tuple[float, Choice]


@lru_cache(maxsize=256)
def _revives(duel: Duel) -> float:
    return sum(float(chance) for outcome, chance in odds(duel).items() if outcome.result is Result.REVIVED)


class MonkeyTactics(Tactics[Play]):
    def choose(self, state: State[Play], side: int, ordered: bool) -> Choice:
        own = [
            f for f in state.figures.values() if f.side == side and not (f.down or turn.hindrance(state, f))
        ]
        enemies, floor = state.enemies(side), self.floor(state)
        options: list[Option] = []
        for figure in own:
            options += self._attacks(state, figure, enemies) if figure.placed else []
            options += self._moves(state, figure, enemies, floor) if not figure.origin else []
        if self.level == "random":
            options = [(self.random.random(), choice) for _, choice in options]
        ranked = (choice for worth, choice in sorted(options, key=lambda option: -option[0]) if worth > 0)
        return next((c for c in ranked if not refusal(self.rules, state, c.action)), Choice(turn.EndTurn()))

    def army(self) -> list[Troops]:
        return [Troops(1, frozenset(tags.split())) for tags in ARMY]

    def opening(self, first: int | None) -> Action:
        """Its dice give the actions too, so they cannot be done without."""
        return turn.RollRound()

    def _worth(self, state: State[Play], figure: Figure) -> float:
        return len(dice_of(figure.tags, state.options)) / 2 + 0.4 * bool(figure.tags & {"missile", "magical"})

    def _net(self, state: State[Play], duel: Duel, attacker: Figure, target: Figure) -> float:
        if duel.kind == "revive":
            return _revives(duel) * self._worth(state, target) * (-1 if state.foes(attacker, target) else 1)
        lost = losses(duel)
        boldness = 0.3 + 0.7 * caution(state.play.round // 2)
        return (
            lost.target * self._worth(state, target) - lost.attacker * self._worth(state, attacker) * boldness
        )

    def _best(self, state: State[Play], attacker: Figure, target: Figure) -> float:
        """Of the attacks that reach as far as its move."""
        kinds = [kind for kind in ("charge", "shoot", "spell") if contests.able(attacker.tags, kind)]
        duels = (_duel(kind, attacker.tags, target.tags, tuple(state.options.items())) for kind in kinds)
        return (
            0
            if "catapult" in attacker.tags
            else max(0, *(self._net(state, d, attacker, target) for d in duels))
        )

    def _attacks(self, state: State[Play], figure: Figure, enemies: Sequence[Figure]) -> Iterator[Option]:
        if "catapult" in figure.tags:
            for enemy in enemies:
                yield self._worth(state, enemy) / 3, Choice(catapults.Fire(figure.id, enemy.at), "attack")
        for attack in self.rules.combat.attacks(state, figure):
            target = state.figures[attack.target]
            inches = apart(figure, target) / INCH * (1 + EYE[self.level] * self.random.uniform(-1, 1))
            if attack.kind == "charge" and inches > turn.stride(state, figure) and self.level != "random":
                continue
            worth = self._net(state, duel_of(state, attack), figure, target)
            if self.level == "easy" and attack.kind != "revive":
                worth = 1 / (1 + inches / 10)
            yield worth, Choice(Resolve((attack,)), "attack", attack)

    def _moves(
        self, state: State[Play], figure: Figure, enemies: Sequence[Figure], floor: Floor
    ) -> Iterator[Option]:
        if figure.placed:
            nearest = sorted(enemies, key=lambda enemy: apart(figure, enemy))[:2]
            ways = [np.subtract(enemy.at.towards(figure.at, 3 * INCH), figure.at) for enemy in nearest]
            spots = figure.at + steps(turn.stride(state, figure) * 0.9, ways)
        else:
            spots = np.array([figure.at, *self._entrances(state, figure)])
        scores = self._standing(state, figure, spots, enemies) if enemies else np.zeros(len(spots))
        scores = (
            scores - scores[0]
            if figure.placed
            else scores - scores[1:].max() + FRESH_FIGURE * self._worth(state, figure)
        )
        fits = floor.fits(spots, figure.radius, [figure.id]) & (np.arange(len(spots)) > 0)
        order = (
            self.random.sample(range(len(spots)), len(spots))
            if self.level == "random"
            else np.argsort(-scores)
        )
        for index in [index for index in order if fits[index]][:3]:
            move = Move(figure.id, Point(*spots[index].round(1).tolist()))
            yield (
                float(scores[index]),
                Choice(Orders(figure.side, (move,)), "approach" if figure.placed else "reinforce"),
            )

    def _entrances(self, state: State[Play], figure: Figure) -> list[Point]:
        """Where its toy waits, and places across its end, each with room to either side."""
        spots = [
            Point(x + dx, y + dy)
            for x, y in placing.entrances(state, figure)
            for dx, dy in ((0, 0), (45, 45), (-45, -45))
        ]
        return [*spots, figure.at] if placing.in_zone(state, figure) else spots

    def _standing(self, state: State[Play], figure: Figure, spots: Array, enemies: Sequence[Figure]) -> Array:
        """What it is worth for the figure to be at each spot."""
        inches = inches_between(spots, figure.radius, enemies)
        approach: Array = -EAGERNESS * inches.min(1)
        if self.level != "hard":
            return approach * 5
        again = figure.placed and state.play.left > 1 and not state.play.spent.get(figure.id)
        hopes = np.array([self._best(state, figure, enemy) for enemy in enemies]) * (
            inches <= turn.stride(state, figure) * 0.9
        )
        reach = np.array([turn.stride(state, enemy) for enemy in enemies])
        threats = (
            np.array([self._best(state, enemy, figure) for enemy in enemies])
            * ((inches <= reach) + 0.6 * (inches <= 2 * reach))
            / 1.6
        )
        hope = hopes.max(1) * (NEXT_ACTION if again else NEXT_TURN)
        hope[0] = min(hope[0], hopes[0].max() * NEXT_TURN)  # an attack from here is weighed as an attack
        worth: Array = hope - FEAR * caution(state.play.round) * threats.max(1) + approach
        return worth


@lru_cache(maxsize=1024)
def _duel(
    kind: str, attacker: frozenset[str], target: frozenset[str], options: tuple[tuple[str, str | float], ...]
) -> Duel:
    return contests.duel(kind, attacker, target, False, dict(options))
