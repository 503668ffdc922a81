"""The mistakes in a game file that no single key shows."""

from collections.abc import Iterator, Sequence

from assistant.errors import plain_number
from assistant.game.designs.labels import LABELS
from assistant.game.files.mistakes import Field, Mistake, cannot_be, label_of, repeated, where, wrong
from assistant.language import Message, Text
from assistant.rules.core.abilities import CONDITIONS, EFFECTS, NO_EFFECT, Ability, Condition
from assistant.rules.core.state import MAX_FIGURES
from assistant.rules.custom.design import LARGEST_UNIT, AttackType, Design, Morale, TroopType, UnitType

LARGEST_ARMY = MAX_FIGURES // 2
Found = Iterator[Mistake]


def between_keys(design: Design) -> Found:
    """Names come first, since a name that is used twice makes other keys look wrong."""
    yield from _twice(design, ("troops",), design.troops, Message("design-troop-twice"))
    yield from _twice(design, ("units",), design.units, Message("design-unit-twice"))
    yield from _twice(design, ("rules",), design.rules, Message("design-rule-twice"))
    yield from _in_whole(design)
    for number, troop in enumerate(design.troops):
        yield from _in_troop(design, troop, ("troops", number))
    for number, unit in enumerate(design.units):
        yield from _in_unit(design, unit, ("units", number))
    for number, rule in enumerate(design.rules):
        yield from _in_rule(design, rule, ("rules", number))
    yield from _in_suggested_army(design)


def _twice(design: Design, field: Field, parts: Sequence[object], in_form: Text) -> Found:
    """`parts` are names, or have them."""
    names = [str(getattr(part, "name", part)).casefold() for part in parts]
    if (twin := repeated(names)) is not None:
        text = Message("game-file-name-twice", where=where(design, field), name=names[twin])
        yield Mistake(text, field if isinstance(parts[twin], str) else (*field, twin, "name"), in_form)


def _unknown(
    design: Design, field: Field, name: str, known: Sequence[TroopType | Ability], table: str
) -> Found:
    if name.casefold() not in {each.key for each in known}:
        allowed = Message("game-file-a-name-in", table=table)
        yield cannot_be(design, field, name, allowed, Message("design-no-such", table=table, name=name))


def _named_rules(design: Design, field: Field, names: Sequence[str]) -> Found:
    for name in names:
        yield from _unknown(design, field, name, design.rules, "rules")
    yield from _twice(design, field, names, Message("design-named-twice"))


def _needs_units(design: Design, field: Field, used: object) -> Found:
    if used and not design.units:
        yield Mistake(
            Message("game-file-needs-units", where=where(design, field)), field, Message("design-needs-units")
        )


def _needs_points(design: Design, field: Field, used: object) -> Found:
    if used and not design.victory.points:
        text = Message("game-file-needs-points", where=where(design, field))
        yield Mistake(text, field, Message("design-needs-points"))


def _above_die(design: Design, field: Field, needs: int | None) -> Found:
    if needs and needs > design.die:
        in_form = Message("design-needs", needs=needs, sides=design.die)
        yield cannot_be(design, field, needs, Message("game-file-up-to-die", sides=design.die), in_form)


def _in_whole(design: Design) -> Found:
    turn, victory = design.turn, design.victory
    if (twin := repeated(turn.phases)) is not None:
        text = Message("game-file-phase-twice", phase=turn.phases[twin])
        yield Mistake(text, ("turn", "phases"), Message("design-phase-twice"))
    if not (victory.last_standing or victory.points or victory.turns):
        text = Message("game-file-no-victory")
        yield Mistake(text, ("victory", "last_standing"), Message("design-no-victory"))
    if design.moves.charge and not any(weapon.kind == "fight" for weapon in design.weapons):
        yield Mistake(Message("game-file-no-fight"), ("moves", "charge"), Message("design-no-fight"))
    yield from _needs_points(design, ("victory", "stay_held"), victory.stay_held)
    yield from _needs_units(design, ("fights", "strike_back"), design.fights.strike_back)
    for key, usual in Morale():
        yield from _needs_units(design, ("morale", key), getattr(design.morale, key) != usual)


def _in_suggested_army(design: Design) -> Found:
    if design.units:
        figures = sum(unit.count * member.count for unit in design.units for member in unit.troops)
        if not 1 <= figures <= LARGEST_ARMY:
            text = Message("game-file-suggested", count=figures, most=LARGEST_ARMY)
            yield Mistake(
                text, ("units", 0, "count"), Message("design-suggested", count=figures, most=LARGEST_ARMY)
            )
    elif not any(troop.count for troop in design.troops):
        yield Mistake(Message("game-file-no-figures"), ("troops", 0, "count"), Message("design-no-figures"))


def _in_troop(design: Design, troop: TroopType, field: Field) -> Found:
    yield from _above_die(design, (*field, "save"), troop.save)
    yield from _needs_units(design, (*field, "leader"), troop.leader)
    yield from _needs_units(design, (*field, "morale"), troop.morale)
    yield from _above_die(design, (*field, "morale"), troop.morale)
    yield from _named_rules(design, (*field, "rules"), troop.rules)
    yield from _twice(design, (*field, "attacks"), troop.attacks, Message("design-attack-twice"))
    for number, attack in enumerate(troop.attacks):
        yield from _in_rolling(design, attack, (*field, "attacks", number))
        yield from _in_attack(design, attack, (*field, "attacks", number))


def _in_rolling(design: Design, attack: AttackType, field: Field) -> Found:
    place, needs = where(design, field), (*field, "needs")
    bands = {(*field, "bands", number): band for number, band in enumerate(attack.bands)}
    if attack.opposed and design.units:
        text = Message("game-file-opposed-units", where=place)
        yield Mistake(text, (*field, "opposed"), Message("design-opposed-units"))
    if attack.opposed == bool(attack.needs) or (attack.opposed and attack.bands):
        unfilled = Message("design-fill-in", field=label_of(needs, LABELS))
        text = Message("game-file-rolled-one-way", where=place)
        yield Mistake(text, needs, Message("design-opposed") if attack.opposed else unfilled)
    numbers = {needs: attack.needs or 0} | {(*at, "needs"): band.needs for at, band in bands.items()}
    hardest, most = max(numbers.items(), key=lambda each: each[1])
    if most > attack.sides:
        text = Message("game-file-needs", where=place, needs=most, sides=attack.sides)
        yield Mistake(text, hardest, Message("design-needs", needs=most, sides=attack.sides))
    for at, band in bands.items():
        if band.range >= attack.range:
            too_long, reach = (*at, "range"), plain_number(attack.range)
            text = Message("game-file-band", where=place, range=f"{attack.range:g}")
            yield Mistake(
                text, too_long, Message("design-band", field=label_of(too_long, LABELS), range=reach)
            )


def _in_attack(design: Design, attack: AttackType, field: Field) -> Found:
    if design.turn.order == "phases" and attack.kind not in design.turn.phases:
        text = Message("game-file-kind", where=where(design, field), kind=attack.kind)
        yield Mistake(text, (*field, "kind"), Message("design-no-phase"))
    yield from _needs_units(design, (*field, "blast"), attack.blast > 1)
    yield from _named_rules(design, (*field, "rules"), attack.rules)
    for rule in design.rules:
        if rule.when != "attack" and rule.key in map(str.casefold, attack.rules):
            allowed, in_form = Message("game-file-attack-rule"), Message("design-attack-rule", name=rule.name)
            yield cannot_be(design, (*field, "rules"), rule.name, allowed, in_form)


def _in_unit(design: Design, unit: UnitType, field: Field) -> Found:
    troops = (*field, "troops")
    for number, member in enumerate(unit.troops):
        yield from _unknown(design, (*troops, number, "name"), member.name, design.troops, "troops")
        if member.most and member.most < member.count:
            allowed = Message("wanted-whole-between", least=member.count, most=LARGEST_UNIT)
            in_form = Message("design-most", least=member.count)
            yield cannot_be(design, (*troops, number, "most"), member.most, allowed, in_form)
    yield from _twice(design, troops, unit.troops, Message("design-named-twice"))
    least = sum(member.count for member in unit.troops)
    most = sum(member.most or member.count for member in unit.troops)
    if not least or most > LARGEST_UNIT:
        figures = least and most
        text = Message("game-file-unit-size", where=where(design, troops), count=figures, most=LARGEST_UNIT)
        largest = max(enumerate(unit.troops), key=lambda each: each[1].most or each[1].count)
        key = "most" if least and largest[1].most else "count"
        yield Mistake(
            text, (*troops, largest[0], key), Message("design-unit-size", count=figures, most=LARGEST_UNIT)
        )
    yield from _named_rules(design, (*field, "rules"), unit.rules)


def _in_rule(design: Design, rule: Ability, field: Field) -> Found:
    then, fitting = (*field, "then"), EFFECTS[rule.when]
    yield from _needs_units(design, (*field, "when"), rule.when == "morale")
    yield from _in_condition(design, rule, rule.if_, (*field, "if"))
    if not (effects := [key for key, value in rule.then if value != getattr(NO_EFFECT, key)]):
        yield wrong(
            design, then, Message("game-file-no-effect"), ", ".join(fitting), Message("design-no-effect")
        )
    for key in effects:
        yield from _unfitting(design, rule, (*then, key), fitting)
    yield from _above_die(design, (*then, "ward"), rule.then.ward)
    yield from _needs_units(design, (*then, "blast"), rule.then.blast)
    yield from _needs_points(design, (*then, "points"), rule.then.points)


def _in_condition(design: Design, rule: Ability, condition: Condition, field: Field) -> Found:
    for key, value in condition.asked:
        yield from _unfitting(design, rule, (*field, key), CONDITIONS[rule.when])
        yield from _needs_units(design, (*field, key), key == "led")
        if key in ("enemy", "near"):
            yield from _unknown(design, (*field, key), str(value), design.troops, "troops")
    for number, choice in enumerate(condition.any):
        at = (*field, "any", number)
        if choice == Condition():  # it would always hold, and so would the whole
            allowed = ", ".join(CONDITIONS[rule.when])
            yield wrong(design, at, Message("fault-empty"), allowed, Message("design-no-condition"))
        yield from _in_condition(design, rule, choice, at)


def _unfitting(design: Design, rule: Ability, field: Field, fitting: Sequence[str]) -> Found:
    if field[-1] not in fitting:
        fault = Message("game-file-unfitting", when=rule.when)
        yield wrong(design, field, fault, ", ".join(fitting), Message("design-unfitting"))
