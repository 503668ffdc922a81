"""Arrows and melee: who may attack whom, and what comes of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from assistant.rules.core import neighbours
from assistant.rules.core.act import Act
from assistant.rules.core.attacks import basic_objection
from assistant.rules.core.dice import Contest, Outcome, Purpose
from assistant.rules.core.distance import between
from assistant.rules.core.objections import Objection, RuleError
from assistant.rules.core.reading import Reading
from assistant.rules.core.rules import Combat
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.ed import contests
from assistant.rules.ed.events import EdWhy, Fought, Safety, Shot, Wasted
from assistant.rules.ed.movement import TRIP
from assistant.rules.ed.turn import Play, Step, finish_part, limit

BANDS = tuple(band for band, _ in contests.ARROW_BANDS)
# Each attack already aimed at a target makes another worth this share as much.
SHARED_TARGET = 0.4


class Terms(NamedTuple):
    """An attack before its dice are rolled."""

    distance: Reading
    contest: Contest
    safety: Safety | None = None


class EdCombat(Combat[Play]):
    kinds = (Step.ARROW.value, Step.MELEE.value)
    pooled = (*kinds, TRIP)
    casualties = "stay"

    def objection(self, state: State[Play], attack: Attack) -> Objection | None:
        play = state.play
        if objection := basic_objection(state, attack):
            return objection
        attacker, target = _parties(state, attack)
        if attack.kind != play.step:
            return Objection(EdWhy.OUT_OF_STEP)
        if attacker.side not in play.acting:
            return Objection(EdWhy.OTHERS_ATTACK, play.acting)
        if attacker.id in play.attacked:
            return Objection(EdWhy.ONE_ATTACK)
        if (most := limit(play.step, attacker)) is None:
            return Objection(EdWhy.NO_BOW)
        distance = between(state, attacker, target)
        return None if distance.within(most) else Objection(EdWhy.OUT_OF_REACH, (), distance, most)

    def attacks(self, state: State[Play], figure: Figure) -> Iterator[Attack]:
        if most := limit(state.play.step, figure):
            (near,) = neighbours.within(state, [figure], state.enemies(figure.side), most)
            every = (Attack(state.play.step.value, figure.id, enemy.id) for enemy in near)
            yield from (attack for attack in every if not self.objection(state, attack))

    def propose(self, state: State[Play]) -> list[Attack]:
        """Everyone who can attack does, spread over the targets so that few attacks are wasted."""
        play = state.play
        if play.step not in (Step.ARROW, Step.MELEE):
            return []
        army, enemies = state.army(play.waiting[0]), state.enemies(play.waiting[0])
        ready = [(f, most) for f in army if f.id not in play.attacked and (most := limit(play.step, f))]
        inches = neighbours.rounded(neighbours.gaps([figure for figure, _ in ready], enemies))
        # How many faces hit each target. Of equals, the nearer is a hair better.
        band = np.searchsorted(BANDS[:-1], inches - state.number("tolerance") - 1e-9)
        hits = (7 - np.array([needs for _, needs in contests.ARROW_BANDS]))[band] - inches * 1e-6
        fresh = np.array([SHARED_TARGET ** (99 * (enemy.id in play.struck)) for enemy in enemies])
        attacks, leeway = [], neighbours.leeway(state, [*army, *enemies])
        for row, (figure, most) in enumerate(ready):
            worth = np.where(inches[row] <= most + leeway, hits[row] * fresh, 0)
            while enemies and worth[best := int(worth.argmax())] > 0:
                if between(state, figure, enemies[best]).within(most):
                    attacks.append(Attack(play.step.value, figure.id, enemies[best].id))
                    fresh[best] *= SHARED_TARGET
                    break
                worth[best] = 0
        return attacks

    def resolve(self, act: Act[Play], attacks: Sequence[Attack]) -> None:
        state, play = act.state, act.state.play
        attacking = play.step in (Step.ARROW, Step.MELEE)
        if not (attacks or attacking):
            raise RuleError(EdWhy.NOT_ATTACKING)
        for attack in attacks:  # all are declared before any is rolled
            if objection := self.objection(state, attack):
                act.refuse(objection, attack.attacker, attack.target, allowed=attack.allowed)
            play.attacked.add(attack.attacker)
        for attack in attacks:
            if state.figures[attack.target].down or attack.target in play.struck:
                if attack.kind == Step.ARROW and state.version >= 3:  # its die is in the same handful
                    _loose(act, attack)
                act.log(Wasted((attack.attacker, attack.target), attack.kind))
            else:
                (_shoot if attack.kind == Step.ARROW else _fight)(act, attack)
        if attacking:
            finish_part(act)


COMBAT = EdCombat()


def _parties(state: State[Play], attack: Attack) -> tuple[Figure, Figure]:
    return state.figure(attack.attacker), state.figure(attack.target)


def terms(state: State[Play], attack: Attack, beset: set[int]) -> Terms:
    """Adds a melee's target to `beset`, once its first attacker has come."""
    attacker, target = _parties(state, attack)
    distance = between(state, attacker, target)
    if attack.kind == Step.ARROW:
        arrow = contests.arrow if state.version >= 3 else contests.arrow_by_face
        return Terms(distance, arrow(contests.arrow_needs(distance.judged)))
    out_of_reach = contests.out_of_reach(distance.judged, attacker.tags, target.tags)
    safety = Safety.OUT_OF_REACH if out_of_reach else Safety.NOT_FIRST if target.id in beset else None
    if not (out_of_reach and state.options["first_attacker"] == "reachable"):
        beset.add(target.id)
    reroll = state.options["melee_tie"] == "reroll"
    return Terms(distance, contests.melee(not safety, reroll, state.play.defence.get(target.id)), safety)


def _loose(act: Act[Play], attack: Attack) -> tuple[Reading, Outcome]:
    attacker, target = _parties(act.state, attack)
    distance, contest, _ = terms(act.state, attack, act.state.play.beset)
    purpose = Purpose(attack.kind, (attacker.id, target.id))
    return distance, act.contest(contest, (attacker.side, target.side), purpose)[0]


def _shoot(act: Act[Play], attack: Attack) -> None:
    state, play = act.state, act.state.play
    target, (distance, outcome), replies = state.figures[attack.target], _loose(act, attack), None
    request, throw = act.rolled[-1]
    face = throw.value if request.roll.hit_on is None else next(iter(throw.faces), None)
    if outcome.target_lost:
        at_once = state.options["arrows"] == "simultaneous" and play.step is Step.ARROW
        (play.struck.add if at_once else act.fell)(target.id)
        replies = at_once if "bow" in target.tags and target.side in play.waiting[1:] else None
    act.log(Shot((attack.attacker, target.id), distance, face, outcome, replies))


def _fight(act: Act[Play], attack: Attack) -> None:
    state, play = act.state, act.state.play
    attacker, target = _parties(state, attack)
    distance, contest, safety = terms(state, attack, play.beset)
    pair = attacker.id, target.id
    outcome, rolls = act.contest(contest, (attacker.side, target.side), Purpose(attack.kind, pair))
    blow, parry = rolls if len(rolls) == 2 else (rolls[0], play.defence[target.id])
    if state.options["outnumbered"] == "one_roll":
        play.defence[target.id] = parry
    if loser := target if outcome.target_lost else attacker if outcome.attacker_lost else None:
        act.fell(loser.id)
    act.log(Fought(pair, distance, safety, blow, parry, outcome))
