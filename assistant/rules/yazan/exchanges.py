"""Rolling volleys, melees and charges, and taking their losses."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.rules.core import neighbours
from assistant.rules.core.act import Act
from assistant.rules.core.dice import Purpose
from assistant.rules.core.distance import apart
from assistant.rules.core.moves import log_overruns
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.core.units import Key, Unit, units_apart
from assistant.rules.yazan import contests, ground, movement, turn, units
from assistant.rules.yazan.contests import FIRE_RANGE, Charge, Force, Melee, Volley
from assistant.rules.yazan.events import Exchanged, Terms
from assistant.rules.yazan.units import UNITS, Play


def _in_range(state: State[Play], figures: Sequence[Figure], of: Sequence[Figure]) -> list[Figure]:
    """All of them if none is, which is a volley that the players have allowed anyway."""
    if len(figures) == 1:
        return list(figures)
    reached = neighbours.within(state, figures, of, FIRE_RANGE)
    return [figure for figure, near in zip(figures, reached, strict=True) if any(near)] or list(figures)


def _from_its_start(state: State[Play], kind: str) -> bool:
    """Under the first version of the rules, a charge was fought from wherever the chargers stood."""
    return kind == "charge" and state.version >= 2


def terms(state: State[Play], kind: str, unit: Unit, target: Unit, rolled: set[Key]) -> Terms:
    """`rolled` are the units that have had their melee dice this turn."""
    if _from_its_start(state, kind):
        own = ground.of_chargers(state, movement.at_start(state, unit), target)
    else:
        own = ground.ground_of(state, unit)
    other, defenceless = ground.ground_of(state, target), turn.defenceless(state, target.key)
    ours = Force(len(unit.figures), unit.troop, ground.favours(own, other))
    theirs = Force(len(target.figures), target.troop, ground.favours(other, own), not defenceless)
    contest: Volley | Melee | Charge
    distance = None
    if kind == "fire":
        firers, distance = (
            _in_range(state, unit.figures, target.figures),
            units_apart(state, unit.figures, target.figures),
        )
        firing = Force(len(firers), unit.troop, ours.favoured)
        contest = contests.volley(firing, len(_in_range(state, target.figures, firers)), state.options)
    elif kind == "charge":  # a unit rolls against every charge, whatever else it has fought
        contest = Charge(ours, theirs)
    else:
        spent = set() if state.options["melee"] == "finish" else rolled
        contest = Melee(
            replace(ours, rolls=not turn.defenceless(state, unit.key) and unit.key not in spent),
            replace(theirs, rolls=not defenceless and target.key not in spent),
        )
    return Terms(contest, distance, (own.fort, other.fort), defenceless)


def note(play: Play, kind: str, unit: Unit, target: Unit) -> None:
    play.done.setdefault(unit.key, kind)
    if kind == "melee":
        play.rolled |= {unit.key, target.key}


def fight(act: Act[Play], attack: Attack) -> None:
    state = act.state
    unit, target = UNITS.parties(state, attack)
    if attack.kind == "charge":
        _charge(act, attack)
    else:
        log_overruns(movement.MOVEMENT, act, unit.figures)
        _exchange(act, attack, attack.kind)
        if attack.kind == "melee":
            _fight_on(act, attack)
    disengage(act, (unit.key, target.key))


def _exchange(act: Act[Play], attack: Attack, kind: str) -> bool:
    """False if nobody had any dice."""
    state = act.state
    unit, target = UNITS.parties(state, attack)
    agreed, pair = terms(state, kind, unit, target, state.play.rolled), (attack.attacker, attack.target)
    note(state.play, kind, unit, target)
    # The dice are the units': which figures stand for them may change with earlier losses.
    between = tuple(f"{party.key.number}{party.troop}" for party in (unit, target))
    outcome, _ = act.contest(agreed.contest, (unit.side, target.side), Purpose(attack.kind, pair, between))
    if _from_its_start(state, kind):
        unit = movement.at_start(state, unit)
    for loser, by, count in ((target, unit, outcome.target_lost), (unit, target, outcome.attacker_lost)):
        if count:
            gaps = map(apart, loser.figures, neighbours.nearest(loser.figures, by.figures))
            for _, figure in sorted(zip(gaps, loser.ids, strict=True))[:count]:
                act.fell(figure)
    act.log(Exchanged(pair, attack.kind, agreed, outcome))
    contest = agreed.contest
    return isinstance(contest, Volley) or bool(contest.attacker.dice or contest.target.dice)


def _fight_on(act: Act[Play], attack: Attack) -> None:
    state = act.state
    units.engage(state.play, *(party.key for party in UNITS.parties(state, attack)))
    while state.options["melee"] == "finish" and all(party.figures for party in UNITS.parties(state, attack)):
        if not _exchange(act, attack, "melee"):
            return


def _charge(act: Act[Play], attack: Attack) -> None:
    state, play = act.state, act.state.play
    unit, target = UNITS.parties(state, attack)
    play.charging.add(unit.key)
    log_overruns(movement.MOVEMENT, act, unit.figures)
    for figure in unit.figures:
        play.starts.setdefault(figure.id, figure.origin or figure.at)
    if stays := state.options["after_charge"] == "fight_on":
        movement.close_in(act, unit, target)
    _exchange(act, attack, "charge")
    play.marked[unit.key] = turn.BEFORE
    if stays:
        play.rolled |= {unit.key, target.key}
        _fight_on(act, attack)


def disengage(act: Act[Play], changed: Sequence[Key] | None = None) -> None:
    """A melee ends when a unit is gone, and chargers that are in none go back.

    With `changed`, only those units can have gone.
    """
    state, play = act.state, act.state.play
    for key in changed or list(play.engaged):
        if key in play.engaged and not UNITS.at(state, key).figures:
            for other in play.engaged.pop(key):
                if left := play.engaged.pop(other) - {key}:
                    play.engaged[other] = left
    waiting = (figure for number in play.starts if (figure := state.figures.get(number)) and figure.active)
    if due := {key for figure in waiting if (key := UNITS.key_of(state, figure)) not in play.engaged}:
        for unit in UNITS.every(state).values():
            if unit.key in due:
                movement.go_back(act, unit)
