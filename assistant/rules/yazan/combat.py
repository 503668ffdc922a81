"""Fire, melee and charges between units. An attack names one figure of each."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from assistant.errors import UserError
from assistant.geometry import gap
from assistant.rules.core.act import Act
from assistant.rules.core.distance import between, spoken, told
from assistant.rules.core.game import basic_objection
from assistant.rules.core.odds import odds, summary
from assistant.rules.core.prompt import Preview
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.yazan import contests, movement, turn, units
from assistant.rules.yazan.contests import FIRE_RANGE, Charge, Force, Melee, Volley
from assistant.rules.yazan.units import CONTACT, Key, Play, Unit

VERBS = {"fire": "fires at", "melee": "fights", "charge": "charges"}


def _parties(state: State[Play], attack: Attack) -> tuple[Unit, Unit]:
    return units.unit_of(state, attack.attacker), units.unit_of(state, attack.target)


def _in_range(state: State[Play], figures: Sequence[Figure], of: Sequence[Figure]) -> list[Figure]:
    """All of them if none is, which is a volley that the players have allowed anyway."""
    near = [f for f in figures if any(between(state, f, other).within(FIRE_RANGE) for other in of)]
    return near or list(figures)


def objection(state: State[Play], attack: Attack) -> str | None:
    return basic_objection(state, attack) or _unit_objection(state, attack.kind, *_parties(state, attack))


def _unit_objection(state: State[Play], kind: str, unit: Unit, target: Unit) -> str | None:
    play = state.play
    if kind == "melee":
        if reason := turn.not_its_turn(state, unit.side):
            return reason
        if not ((unit.key, target.key) in play.engaged or units.touching(state, unit, target)):
            return "A melee starts when a unit is moved to touch an enemy."
        if movement.is_charging(state, unit):
            return "This unit is charging."
        return "Both units have fought this turn." if {unit.key, target.key} <= play.rolled else None
    if kind == "charge":
        if reason := movement.charge_objection(state, unit):
            return reason
        run, most = (
            units.closest(state, movement.at_start(unit), target.figures)[0],
            movement.charge_length(unit.troop),
        )
        if run.within(CONTACT):
            return "They were already touching: that is a melee."
        if run.within(most + CONTACT) or units.touching(state, unit, target):
            return None
        return f"Too far: {told(state, run, most)}, and it charges {spoken(state, most)}."
    if unit.troop == "cavalry":
        return "Cavalry cannot fire."
    if reason := turn.hindrance(state, unit.key):
        return reason
    if movement.has_moved(state, unit) or unit.key in play.charging:
        return "A unit that moves or charges cannot also fire."
    distance = units.closest(state, unit.figures, target.figures)[0]
    if distance.within(CONTACT):
        return "They are touching: that is a melee."
    if not distance.within(FIRE_RANGE):
        return f"Too far: {told(state, distance, FIRE_RANGE)}, and fire reaches {spoken(state, FIRE_RANGE)}."
    return None


def possible(state: State[Play], unit: Unit, kinds: Sequence[str], among: Sequence[Unit]) -> list[Attack]:
    """What a unit may do, nearest target first."""
    enemies = [other for other in among if state.foes(unit.figures[0], other.figures[0])]
    near = sorted(
        ((units.closest(state, unit.figures, e.figures), e) for e in enemies), key=lambda n: n[0][0].inches
    )
    return [
        Attack(kind, own.id, other.id)
        for kind in kinds
        for (distance, own, other), enemy in near
        if (kind != "fire" or distance.within(FIRE_RANGE))
        and (kind != "melee" or distance.within(CONTACT) or (unit.key, enemy.key) in state.play.engaged)
        and not _unit_objection(state, kind, unit, enemy)
    ]


def propose(state: State[Play]) -> list[Attack]:
    """Charges and fire, and last the melees, which nobody can decline."""
    everyone = list(units.all_units(state).values())
    chosen, melees, rolled = [], [], set(state.play.rolled)
    for unit in (unit for unit in everyone if unit.side == state.play.side):
        if movement.is_charging(state, unit):
            charges = possible(state, unit, ["charge"], everyone)
            chosen += [attack for attack in charges[:1] if units.touching(state, *_parties(state, attack))]
            continue
        legal = possible(state, unit, ["melee", "fire"], everyone)
        chosen += [attack for attack in legal[:1] if attack.kind == "fire"]
        for attack in (attack for attack in legal if attack.kind == "melee"):
            if not (pair := {party.key for party in _parties(state, attack)}) <= rolled:
                melees.append(attack)
                rolled |= pair
    return chosen + melees


def _force(state: State[Play], unit: Unit, against: Unit, rolled: set[Key]) -> Force:
    rolls = not turn.defenceless(state, unit.key) and unit.key not in rolled
    return Force(len(unit.figures), unit.troop, units.favoured(state, unit, against), rolls)


def _contest(
    state: State[Play], kind: str, unit: Unit, target: Unit, rolled: set[Key]
) -> Volley | Melee | Charge:
    if kind == "fire":
        firers = _in_range(state, unit.figures, target.figures)
        force = Force(len(firers), unit.troop, units.favoured(state, unit, target))
        return contests.volley(force, len(_in_range(state, target.figures, firers)), state.options)
    if kind == "charge":  # a unit rolls against every charge, whatever else it has fought
        return Charge(
            replace(_force(state, unit, target, set()), rolls=True), _force(state, target, unit, set())
        )
    spent = set() if state.options["melee"] == "finish" else rolled
    return Melee(_force(state, unit, target, spent), _force(state, target, unit, spent))


def _pool(count: int, needs: int) -> str:
    return f"{count} {'die needs' if count == 1 else 'dice need'} {needs}" if count else "no dice"


def _terms(contest: Volley | Melee | Charge) -> str:
    if isinstance(contest, Volley):
        return _pool(contest.firers, contest.needs)
    a, b = contest.attacker, contest.target
    if isinstance(contest, Charge):
        return (
            f"defenders first, {_pool(b.dice, b.needs(a))}; then survivors roll twice, needing {a.needs(b)}"
        )
    return f"{_pool(a.dice, a.needs(b))}, against {_pool(b.dice, b.needs(a))}"


def _ruling(state: State[Play], contest: Volley | Melee | Charge, unit: Unit, target: Unit) -> str:
    if isinstance(contest, Volley):
        return "a fort helps fire as higher ground does" if units.ground_of(state, unit).fort else ""
    if turn.defenceless(state, target.key):
        return "when a unit that charged cannot defend"
    if isinstance(contest, Charge):
        return "a charge is one exchange" if state.options["after_charge"] == "return" else ""
    return "a hit removes one figure, not the whole unit" if len(unit.ids + target.ids) > 2 else ""


@lru_cache(maxsize=256)
def _chances(contest: Volley | Melee | Charge, finish: bool) -> tuple[str, tuple[tuple[str, Fraction], ...]]:
    found, span = None, ""
    if finish and isinstance(contest, Melee):
        small = max(contest.attacker.count, contest.target.count) <= contests.MOST_TO_FINISH
        found = contests.to_the_finish(contest.attacker, contest.target) if small else None
        span = " in all" if small else " in the first round"
    found = found or odds(contest)
    theirs = sum(float(chance) * outcome.target_lost for outcome, chance in found.items())
    ours = sum(float(chance) * outcome.attacker_lost for outcome, chance in found.items())
    return f"Expect to take {theirs:.1f}{f' and lose {ours:.1f}' if ours else ''}{span}", summary(found)


def preview(state: State[Play], attacks: Sequence[Attack]) -> list[Preview]:
    previews, rolled = [], set(state.play.rolled)
    for attack in attacks:
        unit, target = _parties(state, attack)
        if not (unit.figures and target.figures):
            previews.append(Preview())
            continue
        contest = _contest(state, attack.kind, unit, target, rolled)
        rolled |= {unit.key, target.key} if attack.kind == "melee" else set()
        expected, chances = _chances(contest, state.options["melee"] == "finish")
        terms = _range(state, attack.kind, unit, target) + _terms(contest)
        text = f"{attack.kind.capitalize()}: {terms}"
        previews.append(Preview(text, chances, _ruling(state, contest, unit, target), expected))
    return previews


def _range(state: State[Play], kind: str, unit: Unit, target: Unit) -> str:
    if kind != "fire":
        return ""
    return f"{told(state, units.closest(state, unit.figures, target.figures)[0], FIRE_RANGE)}, "


def resolve(act: Act[Play], attacks: Sequence[Attack], names: dict[int, str]) -> None:
    state = act.state
    units.fix(state)
    trial = state.fork()
    for attack in attacks:  # refused before any die is rolled, or not at all
        if reason := objection(trial, attack):
            act.refuse(reason, attack.attacker, attack.target, allowed=attack.allowed)
        _note(trial.play, attack.kind, *_parties(trial, attack))
    for attack in attacks:
        unit, target = _parties(state, attack)
        title = f"{names[attack.attacker]} {VERBS[attack.kind]} {names[attack.target]}"
        if unit.key == target.key:
            raise UserError("A unit cannot attack itself.")
        if not (unit.figures and target.figures):
            act.say("Called off: the unit is already gone", title, "miss", (attack.attacker, attack.target))
        elif attack.kind == "charge":
            _charge(act, attack, title)
        else:
            _exchange(act, attack, title)
            if attack.kind == "melee":
                _fight_on(act, attack, title)
        disengage(act)


def _note(play: Play, kind: str, unit: Unit, target: Unit) -> None:
    play.done.setdefault(unit.key, kind)
    if kind == "melee":
        play.rolled |= {unit.key, target.key}


def _exchange(act: Act[Play], attack: Attack, title: str) -> bool:
    """False if nobody had any dice."""
    state = act.state
    unit, target = _parties(state, attack)
    contest = _contest(state, attack.kind, unit, target, state.play.rolled)
    terms, ruling = (
        _range(state, attack.kind, unit, target) + _terms(contest),
        _ruling(state, contest, unit, target),
    )
    _note(state.play, attack.kind, unit, target)
    outcome, _ = act.contest(contest, (unit.side, target.side), title)
    losses = []
    for loser, by, count in ((target, unit, outcome.target_lost), (unit, target, outcome.attacker_lost)):
        nearest = sorted(loser.figures, key=lambda f: min(gap(f.footprint, o.footprint) for o in by.figures))
        for figure in nearest[:count]:
            act.fell(figure.id)
        losses += [f"{state.sides[loser.side].name} loses {count}"] * bool(count)
    text = f"{terms[0].upper()}{terms[1:]}: {' and '.join(losses) or 'no losses'}"
    act.say(text, title, "hit" if losses else "miss", (attack.attacker, attack.target), ruling)
    return isinstance(contest, Volley) or bool(contest.attacker.dice or contest.target.dice)


def _fight_on(act: Act[Play], attack: Attack, title: str) -> None:
    state = act.state
    unit, target = _parties(state, attack)
    state.play.engaged |= {(unit.key, target.key), (target.key, unit.key)}
    while state.options["melee"] == "finish" and all(party.figures for party in _parties(state, attack)):
        if not _exchange(act, replace(attack, kind="melee"), title):
            return


def _charge(act: Act[Play], attack: Attack, title: str) -> None:
    state, play = act.state, act.state.play
    unit, target = _parties(state, attack)
    for figure in movement.at_start(unit):
        play.starts.setdefault(figure.id, figure.at)
    if stays := state.options["after_charge"] == "fight_on":
        movement.close_in(act, unit, target)
    _exchange(act, attack, title)
    play.marked[unit.key] = turn.BEFORE
    if stays:
        play.rolled |= {unit.key, target.key}
        _fight_on(act, attack, title)


def disengage(act: Act[Play]) -> None:
    """A melee ends when a unit is gone, and chargers that are in none go back."""
    state, play = act.state, act.state.play
    left = units.all_units(state)
    play.engaged = {pair for pair in play.engaged if all(key in left for key in pair)}
    for unit in left.values():
        if (due := [f for f in unit.figures if f.id in play.starts]) and not units.is_engaged(
            state, unit.key
        ):
            movement.go_back(act, due)


def end_turn(act: Act[Play], plan: Sequence[Attack], names: dict[int, str]) -> None:
    state, play = act.state, act.state.play
    if play.side is None:
        raise UserError("Settle who goes first.")
    resolve(act, [attack for attack in plan if attack.kind != "fire"], names)
    # Melees are compulsory, whatever the plan says, and a loss can leave a unit facing another enemy.
    while due := [attack for attack in propose(state) if attack.kind != "fire"]:
        resolve(act, due[:1], names)
    for unit in units.all_units(state).values():
        if movement.is_charging(state, unit):
            play.marked[unit.key] = turn.BEFORE
            ruling = "a charge may touch nobody, and the unit then stays where it is"
            act.say("It loses its next turn.", f"{names[unit.ids[0]]} charged", "plain", unit.ids[:1], ruling)
    turn.next_turn(state)
