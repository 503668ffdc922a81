"""Fights, charges, shots, spells and revivals."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assistant.rules.core import neighbours
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.attacks import basic_objection, in_turn, require_measured
from assistant.rules.core.dice import Purpose
from assistant.rules.core.distance import apart, between
from assistant.rules.core.objections import Objection, RuleError, Why
from assistant.rules.core.reading import Reading
from assistant.rules.core.rules import Combat
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.monkey import contests, movement, placing, turn
from assistant.rules.monkey.contests import KINDS, Duel, able
from assistant.rules.monkey.events import Duelled, FellShort, MonkeyWhy
from assistant.rules.monkey.turn import Play

TOUCHING = 0.5
MAX_WORDS = 200
BARRED_TURNS, DAZED_TURNS = 2, 1
UNABLE = {"shoot": MonkeyWhy.NO_MISSILE, "spell": MonkeyWhy.NO_MAGIC, "revive": MonkeyWhy.NO_HEALER}


@dataclass(frozen=True)
class Cast(Action, name="cast"):
    caster: int
    target: int
    words: str = ""  # what the spell does


class MonkeyCombat(Combat[Play]):
    kinds = KINDS
    casualties = "stay"

    def objection(self, state: State[Play], attack: Attack) -> Objection | None:
        if (
            (objection := self._plain_objection(state, attack))
            or attack.kind != "charge"
            or state.version < 3
        ):
            return objection
        charger, target = _parties(state, attack)
        return None if movement.route(state, charger, charger.at, target.at) else Objection(MonkeyWhy.NO_WAY)

    def _plain_objection(self, state: State[Play], attack: Attack) -> Objection | None:
        attacker, target = _parties(state, attack)
        if attack.kind != "revive":
            if objection := basic_objection(state, attack):
                return objection
        elif not (attacker.active and target.placed and target.down):
            return Objection(MonkeyWhy.NO_PATIENT)
        return _inability(state, attacker, attack.kind) or _out_of_place(state, attack.kind, attacker, target)

    def attacks(self, state: State[Play], figure: Figure) -> Iterator[Attack]:
        """Charges last, and in no order of distance, which would give away whether one reaches.

        Routes are too slow to find for a whole army, so a charge may yet prove to have none.
        """
        for kind in sorted(KINDS, key="charge".__eq__):
            if _inability(state, figure, kind):
                continue
            fallen = [other for other in state.figures.values() if other.down]
            targets = fallen if kind == "revive" else state.enemies(figure.side)
            if kind not in ("charge", "revive"):
                (near,) = neighbours.within(state, [figure], targets, _reach(state, figure, kind))
                targets = list(near)
            every = (Attack(kind, figure.id, target.id) for target in targets)
            yield from (attack for attack in every if not self._plain_objection(state, attack))

    def propose(self, state: State[Play]) -> list[Attack]:
        """One attack a figure, while actions last. Never a charge, which would say that it reaches."""
        if (side := state.play.side) is None or not state.play.left:
            return []
        army, enemies = state.army(side), state.enemies(side)
        attacks: list[Attack] = []
        aimed_at: Counter[int] = Counter()
        farthest = max((max(TOUCHING, turn.stride(state, figure)) for figure in army), default=0)
        for figure, near in zip(army, neighbours.within(state, army, enemies, farthest), strict=True):
            # A lost shot or spell costs less than a lost fight.
            kinds = [kind for kind in ("shoot", "spell", "fight") if not _inability(state, figure, kind)]
            if kinds == ["fight"]:
                (near,) = neighbours.within(state, [figure], enemies, TOUCHING)
            targets = sorted(near, key=lambda e: (aimed_at[e.id], apart(figure, e))) if kinds else []
            options = (Attack(kind, figure.id, enemy.id) for kind in kinds for enemy in targets)
            if attack := next((option for option in options if not self.objection(state, option)), None):
                attacks.append(attack)
                aimed_at[attack.target] += 1
                if len(attacks) == state.play.left:
                    break
        return attacks

    def new_objection(
        self, state: State[Play], attack: Attack, excused: Objection | None
    ) -> Objection | None:
        return None if excused and state.version < 3 else super().new_objection(state, attack, excused)

    def resolve(self, act: Act[Play], attacks: Sequence[Attack], words: str = "") -> None:
        for attack in in_turn(self, act, attacks, _spend):
            movement.close_moves(act)
            _spend(act.state, attack)
            if attack.kind != "charge":
                _exchange(act, attack, words)
            elif run := _run_up(act, attack):
                _exchange(act, attack, run=run)


COMBAT = MonkeyCombat()


def _parties(state: State[Play], attack: Attack) -> tuple[Figure, Figure]:
    return state.figure(attack.attacker), state.figure(attack.target)


def _spend(state: State[Play], attack: Attack) -> None:
    turn.spend(state, state.figure(attack.attacker))


def duel_of(state: State[Play], attack: Attack) -> Duel:
    attacker, target = _parties(state, attack)
    dazed = target.id in state.play.dazed
    return contests.duel(attack.kind, attacker.tags, target.tags, dazed, state.options)


def _inability(state: State[Play], attacker: Figure, kind: str) -> Objection | None:
    """Why a figure can make no such attack now, on anyone."""
    if objection := turn.hindrance(state, attacker):
        return objection
    if "catapult" in attacker.tags:
        return Objection(MonkeyWhy.CATAPULT_ONLY_FIRES)
    if not able(attacker.tags, kind):
        return Objection(UNABLE[kind])
    return Objection(MonkeyWhy.BARRED) if kind == "shoot" and attacker.id in state.play.barred else None


def _needs_contact(state: State[Play], kind: str) -> bool:
    return kind == "fight" or (kind == "revive" and state.options["revival_range"] == "touching")


def _reach(state: State[Play], attacker: Figure, kind: str) -> float:
    return TOUCHING if _needs_contact(state, kind) else turn.stride(state, attacker)


def _out_of_place(state: State[Play], kind: str, attacker: Figure, target: Figure) -> Objection | None:
    """No distance is given away: the target may be charged next."""
    distance = between(state, attacker, target)
    if kind == "charge":
        if distance.within(TOUCHING):
            return Objection(MonkeyWhy.ALREADY_TOUCHING)
        contact = target.at.towards(attacker.at, attacker.radius + target.radius)
        return placing.obstructed(state, attacker, target.at) and placing.obstructed(state, attacker, contact)
    if distance.within(most := _reach(state, attacker, kind)):
        return None
    if _needs_contact(state, kind):
        return Objection(MonkeyWhy.NOT_TOUCHING, key=kind)
    return Objection(MonkeyWhy.OUT_OF_REACH, (attacker.side,), limit=most)


def cast(act: Act[Play], action: Cast) -> None:
    if len(words := " ".join(action.words.split())) > MAX_WORDS:
        raise RuleError(MonkeyWhy.LONG_SPELL)
    if action.caster == action.target:
        raise RuleError(Why.OWN_TARGET)
    act.state.plan, spell = None, [Attack("spell", action.caster, action.target)]
    require_measured(COMBAT, act, spell)
    COMBAT.resolve(act, spell, words)


def _run_up(act: Act[Play], attack: Attack) -> Reading | None:
    """How far it was, if the charge gets there."""
    state = act.state
    charger, target = _parties(state, attack)
    run, stop = movement.run_up(state, charger, target)
    act.send(charger.id, stop)
    if run.within(most := turn.stride(state, charger)):
        return run
    state.play.stuck.add(charger.id)
    act.log(FellShort((charger.id, target.id), run, most))
    return None


def _resister(state: State[Play], reviver: Figure) -> int:
    """The next opponent round the table."""
    count = len(state.sides)
    others = [(reviver.side + step) % count for step in range(1, count)]
    return min(others, key=lambda side: state.sides[side].team == state.sides[reviver.side].team)


def _exchange(act: Act[Play], attack: Attack, words: str = "", run: Reading | None = None) -> None:
    state, play = act.state, act.state.play
    attacker, target = _parties(state, attack)
    duel, pair = duel_of(state, attack), (attacker.id, target.id)
    against = _resister(state, attacker) if attack.kind == "revive" else target.side
    outcome, (blow, parry) = act.contest(
        duel, (attacker.side, against), Purpose(attack.kind, pair, (), words)
    )
    if loser := target if outcome.target_lost else attacker if outcome.attacker_lost else None:
        act.fell(loser.id)
        if state.version >= 3:  # at once, since the next of these attacks may revive it
            turn.forgive(play, loser.id)
    elif outcome == contests.REVIVED:
        act.stand(target.id)
    elif outcome == contests.BARRED:
        turn.penalise(state, play.barred, attacker, BARRED_TURNS)
    elif outcome == contests.DAZED:
        turn.penalise(state, play.dazed, attacker, DAZED_TURNS)
    act.log(Duelled(pair, duel, blow, parry, outcome, words, run))
