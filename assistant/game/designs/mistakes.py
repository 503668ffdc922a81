"""The mistakes in a game file that no single key shows."""

from collections.abc import Iterator

from assistant.errors import plain_number
from assistant.game.designs.labels import LABELS
from assistant.game.files.mistakes import Field, Mistake, label_of, repeated
from assistant.language import Message
from assistant.rules.custom.design import AttackType, Design


def between_keys(design: Design) -> Iterator[Mistake]:
    turn, victory = design.turn, design.victory
    if (twin := repeated([troop.key for troop in design.troops])) is not None:
        text = Message("game-file-troop-twice", troop=design.troops[twin].key)
        yield Mistake(text, ("troops", twin, "name"), Message("design-troop-twice"))
    if (twin := repeated(turn.phases)) is not None:
        text = Message("game-file-phase-twice", phase=turn.phases[twin])
        yield Mistake(text, ("turn", "phases"), Message("design-phase-twice"))
    if not (victory.last_standing or victory.points or victory.turns):
        text = Message("game-file-no-victory")
        yield Mistake(text, ("victory", "last_standing"), Message("design-no-victory"))
    if not any(troop.count for troop in design.troops):
        yield Mistake(Message("game-file-no-figures"), ("troops", 0, "count"), Message("design-no-figures"))
    for number, troop in enumerate(design.troops):
        field, where = ("troops", number, "attacks"), f'troops "{troop.name}", attacks'
        names = [attack.name.casefold() for attack in troop.attacks]
        if (twin := repeated(names)) is not None:
            text = Message("game-file-attack-twice", where=f'{where} "{names[twin]}"')
            yield Mistake(text, (*field, twin, "name"), Message("design-attack-twice"))
        for index, attack in enumerate(troop.attacks):
            yield from _in_attack(design, attack, (*field, index), f'{where} "{attack.name}"')


def _in_attack(design: Design, attack: AttackType, field: Field, where: str) -> Iterator[Mistake]:
    needs, bands = (*field, "needs"), {(*field, "bands", n): band for n, band in enumerate(attack.bands)}
    if attack.opposed == bool(attack.needs) or (attack.opposed and attack.bands):
        plainly = (
            Message("design-opposed")
            if attack.opposed
            else Message("design-fill-in", field=label_of(needs, LABELS))
        )
        yield Mistake(Message("game-file-rolled-one-way", where=where), needs, plainly)
    numbers = {needs: attack.needs or 0} | {(*at, "needs"): band.needs for at, band in bands.items()}
    hardest, most = max(numbers.items(), key=lambda each: each[1])
    if most > attack.sides:
        text = Message("game-file-needs", where=where, needs=most, sides=attack.sides)
        yield Mistake(text, hardest, Message("design-needs", needs=most, sides=attack.sides))
    for at, band in bands.items():
        if band.range >= attack.range:
            wrong, reach = (*at, "range"), plain_number(attack.range)
            text = Message("game-file-band", where=where, range=f"{attack.range:g}")
            yield Mistake(text, wrong, Message("design-band", field=label_of(wrong, LABELS), range=reach))
    if design.turn.order == "phases" and attack.kind not in design.turn.phases:
        text = Message("game-file-kind", where=where, kind=attack.kind)
        yield Mistake(text, (*field, "kind"), Message("design-no-phase"))
