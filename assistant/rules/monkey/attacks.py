"""Fights, charges, shots, spells and revivals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from assistant.errors import UserError
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import between, nearest, told
from assistant.rules.core.game import basic_objection
from assistant.rules.core.odds import odds, summary
from assistant.rules.core.prompt import Preview
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.monkey import contests, movement, turn
from assistant.rules.monkey.contests import Duel
from assistant.rules.monkey.turn import Play

TOUCHING = 0.5
MAX_WORDS = 200
BARRED_TURNS, DAZED_TURNS = 2, 1
VERBS = {
    "fight": "fights",
    "charge": "charges",
    "shoot": "shoots at",
    "spell": "casts a spell on",
    "revive": "tries to revive",
}


@dataclass(frozen=True)
class Cast(Action):
    caster: int
    target: int
    words: str = ""  # what the spell does


def _parties(state: State[Play], attack: Attack) -> tuple[Figure, Figure]:
    return state.figure(attack.attacker), state.figure(attack.target)


def _duel(state: State[Play], attack: Attack) -> Duel:
    attacker, target = _parties(state, attack)
    return contests.duel(
        attack.kind, attacker.tags, target.tags, target.id in state.play.dazed, state.options
    )


def able(figure: Figure, kind: str) -> bool:
    return kind not in contests.NEEDS or bool(figure.tags & contests.NEEDS[kind][0])


def objection(state: State[Play], attack: Attack) -> str | None:
    attacker, target = _parties(state, attack)
    if attack.kind != "revive":
        if reason := basic_objection(state, attack):
            return reason
    elif not (attacker.active and target.placed and target.down):
        return "It takes a standing figure to revive a fallen one."
    if reason := turn.hindrance(state, attacker):
        return reason
    if "catapult" in attacker.tags:
        return "A catapult only moves or fires."
    if not able(attacker, attack.kind):
        return contests.NEEDS[attack.kind][1]
    if attack.kind == "shoot" and attacker.id in state.play.barred:
        return "It lost a shot, so it cannot shoot for two turns."
    return _out_of_place(state, attack.kind, attacker, target)


def _out_of_place(state: State[Play], kind: str, attacker: Figure, target: Figure) -> str | None:
    """No distance is given away: the target may be charged next."""
    distance = between(state, attacker, target)
    if kind == "charge":
        return "They are already touching: fight instead." if distance.within(TOUCHING) else None
    if kind == "fight" or (kind == "revive" and state.options["revival_range"] == "touching"):
        return None if distance.within(TOUCHING) else f"To {kind}, they must be touching (our ruling)."
    most = turn.stride(state, attacker)
    return (
        None if distance.within(most) else f"Too far: it reaches {turn.length(state, attacker.side, most)}."
    )


def propose(state: State[Play]) -> list[Attack]:
    """One attack a figure, while actions last. Never a charge, which would say that it reaches."""
    attacks: list[Attack] = []
    aimed_at: Counter[int] = Counter()
    for figure in [] if state.play.side is None else state.army(state.play.side):
        if len(attacks) >= state.play.left:
            break
        enemies = sorted(nearest(figure, state.enemies(figure)), key=lambda enemy: aimed_at[enemy.id])
        # A lost shot or spell costs less than a lost fight.
        options = (Attack(k, figure.id, e.id) for k in ("shoot", "spell", "fight") for e in enemies)
        if attack := next((a for a in options if able(figure, a.kind) and not objection(state, a)), None):
            attacks.append(attack)
            aimed_at[attack.target] += 1
    return attacks


def _terms(duel: Duel) -> str:
    count, doubled = len(duel.attack), " doubled" * (duel.times > 1)
    return f"{count} {'die' if count == 1 else 'dice'} against {len(duel.defence)}{doubled}"


@lru_cache(maxsize=256)
def _preview(kind: str, duel: Duel) -> Preview:
    detail = f"For {', '.join(duel.attack)}"
    return Preview(
        f"{kind.capitalize()}: {_terms(duel)}", summary(odds(duel)), "; ".join(duel.rulings), detail
    )


def preview(state: State[Play], attack: Attack) -> Preview:
    return _preview(attack.kind, _duel(state, attack))


def cast(act: Act[Play], action: Cast, names: dict[int, str]) -> None:
    if len(words := " ".join(action.words.split())) > MAX_WORDS:
        raise UserError(f"A spell can have at most {MAX_WORDS} characters.")
    if action.caster == action.target:
        raise UserError("A figure cannot be its own target.")
    act.state.plan = None
    resolve(act, [Attack("spell", action.caster, action.target)], names, words)


def resolve(act: Act[Play], attacks: Sequence[Attack], names: dict[int, str], words: str = "") -> None:
    state, trial = act.state, act.state.fork()
    excused = []
    for attack in attacks:  # refused before any die is rolled, or not at all
        if reason := objection(trial, attack):
            act.refuse(reason, attack.attacker, attack.target, allowed=attack.allowed)
        excused.append(bool(reason))
        turn.spend(trial, trial.figure(attack.attacker))
    for attack, allowed in zip(attacks, excused, strict=True):
        title = f"{names[attack.attacker]} {VERBS[attack.kind]} {names[attack.target]}"
        if not allowed and (reason := objection(state, attack)):
            act.say(f"Called off, at no cost. {reason}", title, "miss", (attack.attacker, attack.target))
            continue
        turn.close_moves(state)
        turn.spend(state, state.figure(attack.attacker))
        if attack.kind != "charge":
            _exchange(act, attack, names, title + (f": “{words}”" if words else ""))
        elif (run := _run_up(act, attack, title)) is not None:
            _exchange(act, attack, names, title, f"{run}, ")


def _run_up(act: Act[Play], attack: Attack, title: str) -> str | None:
    """How far it was, if the charge gets there."""
    state = act.state
    charger, target = _parties(state, attack)
    gap, stop = movement.run_up(state, charger, target)
    most = turn.stride(state, charger)
    act.send(charger.id, stop)
    far = told(state, gap, most, hand=turn.hand(state, charger.side))
    if gap.within(most):
        return far
    state.play.stuck.add(charger.id)
    text = f"{far}, and it moves {turn.length(state, charger.side, most)}: it falls short and is stuck"
    act.say(text, title, "miss", (charger.id, target.id), "a charge that falls short goes its full move")
    return None


def _resister(state: State[Play], reviver: Figure) -> int:
    """The next opponent round the table."""
    count = len(state.sides)
    others = [(reviver.side + step) % count for step in range(1, count)]
    return min(others, key=lambda side: state.sides[side].team == state.sides[reviver.side].team)


def _exchange(act: Act[Play], attack: Attack, names: dict[int, str], title: str, lead: str = "") -> None:
    state, play = act.state, act.state.play
    attacker, target = _parties(state, attack)
    duel = _duel(state, attack)
    against = _resister(state, attacker) if attack.kind == "revive" else target.side
    outcome, (blow, parry) = act.contest(duel, (attacker.side, against), title)
    result, rulings = outcome.label, list(duel.rulings)
    if loser := target if outcome.target_lost else attacker if outcome.attacker_lost else None:
        act.fell(loser.id)
        result = f"{names[loser.id]} falls"
    elif outcome == contests.REVIVED:
        act.stand(target.id)
    elif outcome == contests.BARRED:
        turn.penalise(state, play.barred, attacker, BARRED_TURNS)
        result = "a miss, and no shooting for two turns"
    elif outcome == contests.DAZED:
        turn.penalise(state, play.dazed, attacker, DAZED_TURNS)
        result = "the spell backfires, and the caster is dazed for a turn"
    elif blow == parry * duel.times:
        rulings.append("in a tie nobody loses")
    text = f"{lead}{_terms(duel)}, rolled {blow} against {parry * duel.times}: {result}"
    struck = loser or outcome == contests.REVIVED
    act.say(text, title, "hit" if struck else "miss", (attacker.id, target.id), "; ".join(rulings))
