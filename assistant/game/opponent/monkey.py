"""How the computer plays The Monkey's Rules: one action at a time, whichever is worth most."""

import heapq
import math
from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np

from assistant.game.opponent.detours import Detours
from assistant.game.opponent.tactics import PATIENCE, Aim, Losses, Tactics, caution, losses, steps
from assistant.geometry import INCH, Point
from assistant.rules.core import neighbours
from assistant.rules.core.actions import Action, Move, Orders, Resolve
from assistant.rules.core.distance import NUDGE_INCHES, apart
from assistant.rules.core.floor import Mask
from assistant.rules.core.legal import refusal
from assistant.rules.core.neighbours import Bases
from assistant.rules.core.odds import odds
from assistant.rules.core.outlines import Array
from assistant.rules.core.scenario import Troops
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.monkey import catapults, contests, movement, placing, turn
from assistant.rules.monkey.attacks import TOUCHING, duel_of
from assistant.rules.monkey.categories import dice_of, flies
from assistant.rules.monkey.contests import Duel, Result
from assistant.rules.monkey.turn import Play

# Nobody may measure before a charge, so the computer judges by eye too, and is out by up to this share.
EYE = {"random": 0.0, "easy": 0.35, "hard": 0.1}
# What an attack counts for if it must wait for another action, or for another turn; and a threat.
NEXT_ACTION, NEXT_TURN, FEAR = 0.6, 0.2, 0.35
EAGERNESS, FRESH_FIGURE = 0.004, 0.25
# What a goal counts for, when each move costs an attack; and how many inches a guard can follow.
GOALS, FOLLOWS = 0.18, 5
# Finding a route is slow, so it gives up moving and charging once this many have come to nothing.
MOST_ROUTES = 40
# A healer stops this many inches from a fallen friend.
BEDSIDE = 0.3
ARMY = (
    *(
        "two-footed armed mounted",
        "two-footed armed magical",
        "four-footed winged armed",
        "two-footed armed missile",
    ),
    *("two-footed armed armoured", "two-footed armed", "two-footed armed", "four-footed"),
)
Option = tuple[float, Action]
Tags = frozenset[str]


@lru_cache(maxsize=256)
def _revives(duel: Duel) -> float:
    return sum(float(chance) for outcome, chance in odds(duel).items() if outcome.result is Result.REVIVED)


@lru_cache(maxsize=4096)
def _losses(
    kind: str, attacker: Tags, target: Tags, dazed: bool, options: tuple[tuple[str, str | float], ...]
) -> Losses:
    return losses(contests.duel(kind, attacker, target, dazed, dict(options)))


class MonkeyTactics(Tactics[Play]):
    def decide(self, state: State[Play], side: int, ordered: bool, waited: int) -> Action:
        action = _Go(self, state, side, waited).best()
        return action or (turn.EndTurn() if ordered or state.play.spent else Orders(side, ()))

    def army(self) -> list[Troops]:
        return [Troops(tags=tuple(tags.split())) for tags in ARMY]

    def opening(self, first: int | None) -> Action:
        """Its dice give the actions too, so they cannot be done without."""
        return turn.RollRound()

    def worth(self, state: State[Play], figure: Figure) -> float:
        return len(dice_of(figure.tags, state.options)) / 2 + 0.4 * bool(figure.tags & {"missile", "magical"})

    def forecast(self, state: State[Play], attack: Attack) -> Losses:
        return losses(duel_of(state, attack))

    def aims(self, state: State[Play], orders: Orders) -> list[Aim]:
        """None says that an enemy will be in reach, since players may not measure that."""
        (move,) = orders.moves
        if not (figure := state.figures[move.figure]).placed:
            return ["reinforce"]
        there = state.fork().change(figure.id, at=move.to)
        if any(
            apart(there, body) <= TOUCHING * INCH < apart(figure, body) for body in _patients(state, figure)
        ):
            return ["heal"]
        return super().aims(state, orders)


def _patients(state: State[Play], healer: Figure) -> list[Figure]:
    fallen = state.figures.values() if contests.able(healer.tags, "revive") else ()
    return [body for body in fallen if body.down and body.placed and not state.foes(healer, body)]


class _Go:
    """One choice. Each figure offers its options best first, and only the best are put to the rules."""

    def __init__(self, tactics: MonkeyTactics, state: State[Play], side: int, waited: int) -> None:
        self._tactics, self._state, self._side, self._level = tactics, state, side, tactics.level
        self._enemies, self._floor = Bases(state.enemies(side)), tactics.floor(state)
        self._fear, self._boldness = FEAR * caution(waited), 0.3 + 0.7 * caution(waited // 2)
        self._detours = Detours(state, self._enemies, not self._fear)
        self._chance = np.random.default_rng(tactics.random.getrandbits(32))
        self._options, self._routes = tuple(state.options.items()), 0
        self._strides = np.array([turn.stride(state, enemy) for enemy in self._enemies.figures])
        self._goals = tactics.goals(state, side)
        self._worth = np.array([tactics.worth(state, enemy) for enemy in self._enemies.figures])
        self._bounties = np.array([self._goals.bounty(enemy) for enemy in self._enemies.figures])
        self._eye: dict[int, float] = {}  # how many times too far things seem from each figure
        self._nets: dict[tuple[str, Tags, float, bool], Array] = {}

    def best(self) -> Action | None:
        state = self._state
        own = [
            f
            for f in state.figures.values()
            if f.side == self._side and not (f.down or turn.hindrance(state, f))
        ]
        offers = [self._moves(figure) for figure in own]
        for figure in (figure for figure in own if figure.placed):
            if "catapult" in figure.tags:
                offers.append(self._shots(figure))
            else:
                kinds = (kind for kind in contests.KINDS if contests.able(figure.tags, kind))
                offers += [
                    self._revivals(figure) if k == "revive" else self._attacks(figure, k) for k in kinds
                ]
        ranked = heapq.merge(*offers, key=lambda option: -option[0])
        return next((action for _, action in ranked if self._can(action)), None)

    def _can(self, action: Action) -> bool:
        state, rules = self._state, self._tactics.rules
        charge = (
            action.attacks[0] if isinstance(action, Resolve) and action.attacks[0].kind == "charge" else None
        )
        if charge or isinstance(action, Orders):
            self._routes += 1
            if self._routes > MOST_ROUTES:
                return False
        if refusal(rules, state, action):
            return False
        if not charge:
            return True
        charger, target = state.figures[charge.attacker], state.figures[charge.target]
        run, stop = movement.run_up(state, charger, target)
        if self._level == "hard" and run.inches * self._eye[charger.id] > turn.stride(state, charger):
            return False  # it sees that it would have to go round
        return bool(self._floor.is_clear(np.array(stop), charger.radius, [charger.id, target.id]))

    def _ranked(self, worth: Array, possible: Mask) -> Iterator[tuple[float, int]]:
        """Those that gain anything, each with its index."""
        worth = (
            self._chance.random(len(worth)) ** len(worth) if self._level == "random" else worth
        ) * possible
        good = (worth > 0).nonzero()[0]
        return ((float(worth[n]), int(n)) for n in good[(-worth[good]).argsort(kind="stable")])

    def _net(self, kind: str, figure: Figure, theirs: bool = False) -> Array:
        """What it gains by attacking each enemy, or with `theirs` what each gains by attacking it."""
        if (key := (kind, figure.tags, bounty := self._goals.bounty(figure), theirs)) not in self._nets:
            own, dazed = self._tactics.worth(self._state, figure) * bounty, self._state.play.dazed
            pairs = [
                (enemy.tags, figure.tags, False) if theirs else (figure.tags, enemy.tags, enemy.id in dazed)
                for enemy in self._enemies.figures
            ]
            found = {
                pair: _losses(kind, *pair, self._options)
                if contests.able(pair[0], kind) and "catapult" not in pair[0]
                else (0, 0)
                for pair in set(pairs)
            }
            lost, taken = np.array([found[pair] for pair in pairs], float).reshape(-1, 2).T
            attacker, target = (self._worth, own) if theirs else (own, self._worth * self._bounties)
            self._nets[key] = taken * target - lost * attacker * self._boldness
        return self._nets[key]

    def _best_net(self, figure: Figure, theirs: bool = False) -> Array:
        """Of the attacks that reach as far as a move."""
        if (key := ("best", figure.tags, self._goals.bounty(figure), theirs)) not in self._nets:
            nets = [self._net(kind, figure, theirs) for kind in ("charge", "shoot", "spell")]
            self._nets[key] = np.max(nets, axis=0, initial=0)
        return self._nets[key]

    @cached_property
    def _leeway(self) -> float:
        return neighbours.leeway(self._state, list(self._state.figures.values()))

    def _attacks(self, figure: Figure, kind: str) -> Iterator[Option]:
        state, enemies = self._state, self._enemies
        inches, stride = enemies.inches_from(figure.at, figure.radius)[0], turn.stride(state, figure)
        moving = np.zeros(len(inches))  # what a charge gains or gives up by where it ends
        if kind == "charge":
            self._eye[figure.id] = 1 + EYE[self._level] * self._chance.uniform(-1, 1)
            seems = inches * self._eye[figure.id]
            possible = (inches > TOUCHING) & ((seems <= stride) | (self._level == "random"))
            if possible.any():  # with room for the toy, if it were to run straight
                ways = enemies.spots[possible] - figure.at
                runs = np.minimum(inches[possible], stride) * INCH / np.hypot(*ways.T)
                stops = figure.at + ways * runs[:, None]
                here, *there = GOALS * self._goals.prize(figure, np.array([figure.at, *stops]), 0)
                moving[possible] = np.array(there) - here
                possible[possible] = self._floor.is_clear(stops, figure.radius, [figure.id])
        else:
            possible = inches <= (TOUCHING if kind == "fight" else stride) + self._leeway
        if possible.any():
            worth = 1 / (1 + inches / 10) if self._level == "easy" else self._net(kind, figure) + moving
            for gain, n in self._ranked(worth, possible):
                yield gain, Resolve((Attack(kind, figure.id, enemies.figures[n].id),))

    def _revival(self, healer: Figure, body: Figure) -> float:
        duel = duel_of(self._state, Attack("revive", healer.id, body.id))
        return _revives(duel) * self._tactics.worth(self._state, body)

    def _revivals(self, healer: Figure) -> Iterator[Option]:
        most = turn.stride(self._state, healer) + self._leeway
        near = [body for body in _patients(self._state, healer) if apart(healer, body) <= most * INCH]
        worth = np.array([self._revival(healer, body) for body in near])
        for gain, n in self._ranked(worth, np.ones(len(near), bool)):
            yield gain, Resolve((Attack("revive", healer.id, near[n].id),))

    @cached_property
    def _blasts(self) -> Array:
        """What a shot at each enemy is worth, less any friends who would fall with it."""
        state, enemies = self._state, self._enemies
        every = Bases([figure for figure in state.figures.values() if figure.active])
        blast = state.number("catapult_blast") * turn.hand(state, self._side) + state.number("tolerance")
        allies = state.members({state.sides[self._side].team})
        worth = [self._tactics.worth(state, f) * (-1 if f.side in allies else 1) for f in every.figures]
        struck = neighbours.rounded(every.inches_from(enemies.spots, 0) * INCH) <= blast
        gains: Array = struck @ worth * (7 - state.number("catapult_hit")) / 6
        return gains

    def _shots(self, catapult: Figure) -> Iterator[Option]:
        most = self._state.number("catapult_range") * turn.hand(self._state, self._side) or math.inf
        possible = self._enemies.inches_from(catapult.at, catapult.radius)[0] <= most + self._leeway
        for gain, n in self._ranked(self._blasts, possible):
            yield gain, catapults.Fire(catapult.id, self._enemies.figures[n].at)

    def _moves(self, figure: Figure) -> Iterator[Option]:
        state, enemies, stride = self._state, self._enemies, turn.stride(self._state, figure)
        if figure.placed:
            nearest = enemies.inches_from(figure.at, 0)[0].argsort()[:2]
            ways = [
                np.subtract(enemies.figures[n].at.towards(figure.at, 3 * INCH), figure.at) for n in nearest
            ]
            ways += [*(self._goals.towards(figure.at) - figure.at)]
            if state.play.round > PATIENCE:  # no charge reaches one that is walled in by the fallen
                for enemy in (enemies.figures[n] for n in nearest):
                    ring = enemy.footprint.ring(figure.radius + 0.8 * TOUCHING * INCH)
                    ways += [*(np.array(ring) - figure.at)]
            bedsides = self._bedsides(figure, stride * 0.9)
            detour = self._detours.step(Bases([figure]), stride * 0.9, hops=flies(figure.tags))
            spots = np.array(
                [*(figure.at + steps(stride * 0.9, ways if detour is None else [detour])), *bedsides]
            )
            scores = self._standing(figure, spots)
            if detour is not None:
                scores = -EAGERNESS * np.hypot(*(spots - figure.at - detour).T) / INCH
            scores[len(spots) - len(bedsides) :] += self._hope(figure) * np.array([*bedsides.values()])
            scores, fits = scores - scores[0], self._floor.fits(spots, figure.radius, [figure.id])
            fits &= np.hypot(*(spots - figure.at).T) > NUDGE_INCHES * INCH  # or it may cost nothing, for ever
            if figure.origin and (paid := state.play.strides.get(figure.id)):  # a second move goes farther
                fits &= np.hypot(*(spots - figure.origin).T) > (paid * stride + self._leeway) * INCH
        else:
            spots = np.array([figure.at, *self._entrances])
            fits = self._floor.fits(spots, figure.radius, [figure.id])
            # Where its toy waits, it needs no room for fingers.
            fits[0] = placing.in_zone(state, figure) and self._floor.is_clear(
                spots[0], figure.radius, [figure.id]
            )
            scores = self._standing(figure, spots)
            scores += FRESH_FIGURE * self._tactics.worth(state, figure) - scores[fits].max(initial=-1e6)
        for gain, n in self._ranked(scores, fits):
            yield gain, Orders(figure.side, (Move(figure.id, Point(*spots[n].round(1).tolist())),))

    def _bedsides(self, healer: Figure, inches: float) -> dict[Point, float]:
        """Places in reach from which to revive a friend, each with what that is worth."""
        found = {}
        if self._level == "hard" and self._state.options["revival_range"] == "touching":
            for body in sorted(
                _patients(self._state, healer), key=lambda body: math.dist(body.at, healer.at)
            )[:3]:
                for end in filter(None, (body.at, body.head)):
                    spot = end.towards(healer.at, body.radius + healer.radius + BEDSIDE * INCH)
                    if apart(healer, body) > TOUCHING * INCH and math.dist(spot, healer.at) <= inches * INCH:
                        found[spot] = self._revival(healer, body)
        return found

    @cached_property
    def _entrances(self) -> list[Point]:
        """Places across its end, each with room to either side."""
        anyone = next(figure for figure in self._state.figures.values() if figure.side == self._side)
        spots = placing.entrances(self._state, anyone)
        return [Point(x + by, y + by) for x, y in spots for by in (0, 45, -45)]

    def _hope(self, figure: Figure) -> float:
        """What an attack counts for after a move."""
        play = self._state.play
        return NEXT_ACTION if figure.placed and play.left > 1 and not play.spent.get(figure.id) else NEXT_TURN

    def _standing(self, figure: Figure, spots: Array) -> Array:
        """What it is worth for the figure to be at each spot. The first is where it is."""
        play = self._state.play
        prize = GOALS * self._goals.prize(figure, spots, FOLLOWS * (play.left > 1))
        if self._goals.leads(figure):  # it dares more as time goes by
            prize *= 1 + play.round / 2
        if not self._enemies.figures:
            return prize
        inches = self._enemies.inches_from(spots, figure.radius)
        approach: Array = -EAGERNESS * inches.min(1)
        if self._level != "hard":
            return approach * 5 + prize
        hopes = (self._best_net(figure) * (inches <= turn.stride(self._state, figure) * 0.9)).max(1)
        reach = ((inches <= self._strides) + 0.6 * (inches <= 2 * self._strides)) / 1.6
        hope = hopes * self._hope(figure)
        hope[0] = hopes[0] * NEXT_TURN  # an attack from here is weighed as an attack
        worth: Array = hope - self._fear * (self._best_net(figure, theirs=True) * reach).max(1) + approach
        return worth + prize
