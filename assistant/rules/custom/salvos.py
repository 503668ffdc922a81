"""One unit's attack on another: who takes part, the dice, and the casualties."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from assistant.rules.core import neighbours
from assistant.rules.core.act import Act
from assistant.rules.core.dice import Dice, Purpose
from assistant.rules.core.distance import apart, between
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.core.units import Unit, units_apart
from assistant.rules.custom import ground, squads
from assistant.rules.custom.contests import Salvo, Volley
from assistant.rules.custom.design import AttackType, Design, TroopType
from assistant.rules.custom.events import Attacked, Terms
from assistant.rules.custom.play import Play, wounds_left
from assistant.rules.custom.special import Party
from assistant.rules.custom.terms import body_of, edge_of, volley_of

REROLL, SAVE, WARD = "reroll", "save", "ward"
# A figure that takes part, with its weapon and the inches to its target.
Armed = tuple[TroopType, AttackType, float]


def weapons(troop: TroopType, kind: str) -> list[AttackType]:
    return [weapon for weapon in troop.attacks if weapon.kind == kind]


def armed(design: Design, state: State[Play], kind: str, unit: Unit, target: Unit) -> Iterator[Armed]:
    """Each uses the first of its weapons that reaches. A tray is one piece, as near as its nearest figure."""
    out = {figure.id for figure in squads.stragglers(design, state, unit)}
    able = [f for f in unit.figures if f.id not in out and weapons(design.troop(f.tags), kind)]
    if not able:
        return
    places = unit.figures if (tray := squads.on_tray(design, state, unit)) else able
    pairs = sorted(
        zip(places, neighbours.nearest(places, target.figures), strict=True), key=lambda p: apart(*p)
    )

    def reach(figure: Figure, nearest: Figure) -> float | None:
        seen = nearest if kind == "fight" else _nearest_seen(design, state, figure, nearest, target.figures)
        return between(state, figure, seen).judged if seen else None

    if tray:
        front = next((inches for pair in pairs if (inches := reach(*pair)) is not None), None)
        reaches = [(figure, front) for figure in able]
    else:
        reaches = sorted(((pair[0], reach(*pair)) for pair in pairs), key=lambda each: each[0].id)
    for figure, inches in reaches:
        troop = design.troop(figure.tags)
        if inches is not None and (
            weapon := next((w for w in weapons(troop, kind) if inches <= w.range), None)
        ):
            yield troop, weapon, inches


def _nearest_seen(
    design: Design, state: State[Play], figure: Figure, nearest: Figure, targets: Sequence[Figure]
) -> Figure | None:
    if not ground.block(design, state, figure.at, nearest.at):
        return nearest
    return ground.nearest_seen(design, state, figure, targets)


def victims(design: Design, state: State[Play], target: Unit, by: Unit) -> list[Figure]:
    """The wounded first, leaders last, the cheap before the dear, and the rear before the front."""
    gaps = neighbours.gaps(target.figures, by.figures).min(1).round(1).tolist()

    def order(each: tuple[Figure, float]) -> tuple[float, ...]:
        (figure, mm), troop = each, design.troop(each[0].tags)
        return troop.leader, not state.play.wounds.get(figure.id), troop.points, -mm, figure.id

    return [figure for figure, _ in sorted(zip(target.figures, gaps, strict=True), key=order)]


def commonest_save(design: Design, troops: Sequence[TroopType]) -> int | None:
    """Of two that are as common, the better."""
    counts = Counter(troop.save for troop in troops)
    return max(counts, key=lambda save: (counts[save], -(save or design.die + 1)))


def terms(
    design: Design, state: State[Play], kind: str, unit: Unit, target: Unit, reply: bool = False
) -> Terms:
    """In an attack that the players have allowed though nobody reaches, all use their first weapon."""
    ours, theirs = (Party(design, state, each.figures, each) for each in (unit, target))
    ours.attacks(theirs, kind, reply)
    taking_part = list(armed(design, state, kind, unit, target))
    if not (taking_part or reply):
        taking_part = [(troop, w, w.range) for troop in ours.troops for w in weapons(troop, kind)[:1]]
    alike: dict[tuple[str, str, int], list[Armed]] = {}
    for troop, weapon, inches in taking_part:
        alike.setdefault((troop.key, weapon.key, weapon.needs_at(inches) or 0), []).append(
            (troop, weapon, inches)
        )
    dice, rules, save = Counter[tuple[str, Volley]](), list[str](), commonest_save(design, theirs.troops)
    for (*_, needs), ((troop, weapon, _), *others) in alike.items():
        edge = edge_of(ours, troop, weapon, theirs)
        one = volley_of(weapon, needs, body_of(0, save, weapon, edge), edge, len(target.figures))
        dice[weapon.name, replace(one, roll=one.roll._replace(number=1))] += one.roll.number * (
            1 + len(others)
        )
        rules += [rule.name for rule in edge.rules]
    order = victims(design, state, target, unit)
    volleys = tuple(replace(one, roll=one.roll._replace(number=number)) for (_, one), number in dice.items())
    return Terms(
        kind,
        units_apart(state, unit.figures, target.figures),
        Salvo(volleys, tuple(wounds_left(design, state, figure) for figure in order)),
        tuple(name for name, _ in dice),
        max(alike, key=lambda each: len(alike[each]), default=[""])[0],
        tuple(figure.id for figure in order),
        tuple(dict.fromkeys(rules)),
        reply,
    )


def roll(act: Act[Play], attack: Attack, agreed: Terms) -> int:
    """Returns the wounds that it does."""
    state, pair = act.state, (attack.attacker, attack.target)
    sides, units = [state.figure(n).side for n in pair], tuple(str(state.play.unit(n)) for n in pair)

    def dice(kind: str, weapon: str) -> Dice:
        return lambda each: act.roll(each, sides[each.role], Purpose(kind, pair, units, weapon))

    named = list(zip(agreed.weapons, agreed.salvo.volleys, strict=True))
    hits = [volley.hits(dice(attack.kind, name), dice(REROLL, name)) for name, volley in named]
    wounds = left = agreed.salvo.wounds_from(
        [
            v.target.unsaved(n, dice(SAVE, name), dice(WARD, name))
            for n, (name, v) in zip(hits, named, strict=True)
        ]
    )
    for figure, own in zip(agreed.victims, agreed.salvo.wounds, strict=True):
        if left >= own:
            act.fell(figure)
        elif left > 0:
            state.play.wounds[figure] = state.play.wounds.get(figure, 0) + left
        left -= own
    act.log(Attacked(pair, agreed, sum(hits), agreed.salvo.outcome(wounds)))
    return wounds
