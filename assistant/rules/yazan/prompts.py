"""What Yazan's rules ask of the players, and offer for the units that they tap."""

from collections.abc import Sequence

from shapely import MultiPoint

from assistant.geometry import Point
from assistant.rules.core.actions import Correct, Declare, Resolve
from assistant.rules.core.overview import ghost, turn_offers, victory_question
from assistant.rules.core.prompt import Alert, Ask, Mark, Offer, Prompt
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.yazan import combat, movement, turn, units
from assistant.rules.yazan.contests import TROOPS
from assistant.rules.yazan.movement import MOVES
from assistant.rules.yazan.units import Play, SetGround, Unit

LABELS = {"melee": "Fight!", "fire": "Fire!", "charge": "Charge!"}
MOST_LISTED = 6
OUTLINE_MM = 12


def outlines(state: State[Play]) -> list[Mark]:
    marks = []
    for unit in units.all_units(state).values():
        hull = MultiPoint([figure.at for figure in unit.figures]).convex_hull
        edge = hull.buffer(max(figure.radius for figure in unit.figures) + OUTLINE_MM, quad_segs=4)
        marks.append(Mark("unit", tuple(Point(x, y) for x, y in edge.exterior.coords[:-1]), side=unit.side))
    return marks


def prompt(state: State[Play], plan: tuple[Attack, ...]) -> Prompt:
    play = state.play
    marks, alerts = outlines(state), victory_question(state)
    if play.side is None:
        chosen = (Offer(f"{side.name} first", turn.Begin(index)) for index, side in enumerate(state.sides))
        choices = (Offer("Roll for it", turn.Begin(), primary=True), *chosen)
        return Prompt("Who goes first?", offers=choices, marks=tuple(marks))
    for unit in units.all_units(state).values():
        if movement.is_charging(state, unit):
            marks += [ghost(figure, figure.origin) for figure in unit.figures if figure.origin]
        elif movement.went_over(state, unit, MOVES[unit.troop]) and not movement.charge_objection(
            state, unit
        ):
            yes = (Offer("It is a charge", movement.SoundCharge(unit.ids[0])),)
            alerts.append(Alert("That is a little far. Is it a charge?", unit.ids, yes, "question"))
        marks += [
            ghost(figure, play.starts[figure.id]) for figure in unit.figures if figure.id in play.starts
        ]
    for unit in units.proposed(state)[-1:]:
        kinds = tuple(Offer(t.capitalize(), Correct(unit.ids, tag=t)) for t in TROOPS if t != unit.troop)
        alerts.append(Alert(f"These reinforcements count as {unit.troop}.", unit.ids, kinds, "advice"))
    offers = turn_offers(plan, turn.EndTurn())
    hint = "Each unit moves, charges or fires. Tap one to see what it can do."
    headline = f"{state.sides[play.side].name}'s turn"
    return Prompt(headline, hint, f"Turn {play.turn}", play.side, offers, tuple(alerts), tuple(marks))


def offers(state: State[Play], chosen: Sequence[Figure], plan: tuple[Attack, ...]) -> list[Offer]:
    if not state.started:
        alike = len({(figure.side, units.troop_of(figure)) for figure in chosen}) == 1
        label = "Make these one unit" if len(chosen) > 1 else "Make it a unit of its own"
        return [Offer(label, units.Band(tuple(figure.id for figure in chosen)))] * alike
    if len(chosen) > 2 or not all(figure.active for figure in chosen):
        return []
    unit = units.unit_of(state, chosen[0].id)
    if len(chosen) == 2:
        return _pair_offers(state, unit, chosen, plan) if state.foes(*chosen) else []
    legal = combat.possible(state, unit, list(LABELS), list(units.all_units(state).values()))
    return [
        *(_attack_offer(state, attack) for attack in legal[:MOST_LISTED]),
        *_orders(state, unit, chosen[0]),
    ]


def _attack_offer(state: State[Play], attack: Attack) -> Offer:
    preview = combat.preview(state, [attack])[0]
    return Offer(LABELS[attack.kind], Resolve((attack,)), preview, (attack.target,), primary=True)


def _pair_offers(
    state: State[Play], unit: Unit, pair: Sequence[Figure], plan: tuple[Attack, ...]
) -> list[Offer]:
    every = [Attack(kind, pair[0].id, pair[1].id) for kind in LABELS]
    legal = [attack for attack in every if not combat.objection(state, attack)]
    found = [_attack_offer(state, attack) for attack in legal or every]
    planned = [attack for attack in plan if attack.attacker in unit.ids]
    for new in (attack for attack in legal if planned and attack.kind == planned[0].kind):
        target = units.unit_of(state, new.target)
        # A unit rolls in the first melee that it is in, and still faces the others.
        others = (a for a in plan if a not in planned or (a.kind == "melee" and a.target not in target.ids))
        if planned[0].target not in target.ids:
            found.append(Offer("Aim at this one", Declare((new, *others)), at_once=True))
    return found


def _orders(state: State[Play], unit: Unit, figure: Figure) -> list[Offer]:
    found = []
    if movement.allowance(state, unit) and (figure.look is None or figure.unseen):
        where = Ask("to", "point", "Tap where this figure goes; the rest follow.")
        found.append(Offer("Move the unit…", movement.March(figure.id, figure.at), ask=where))
    if not (movement.charge_objection(state, unit) or movement.is_charging(state, unit)):
        found.append(Offer("Move as a charge", movement.SoundCharge(figure.id)))
    level, fort = units.ground_of(state, unit)
    found.append(
        Offer("It is in no fort" if fort else "It is in a fort", SetGround(figure.id, level, not fort))
    )
    found.append(Offer("It is higher up", SetGround(figure.id, level + 1, fort)))
    return found + [Offer("It is lower down", SetGround(figure.id, level - 1, fort))] * (level > 0)


def badges(state: State[Play], figure: Figure) -> list[str]:
    """On one figure of each unit."""
    unit, play = units.unit_of(state, figure.id), state.play
    if not figure.active or figure.id != max(unit.figures, key=lambda member: member.at.y).id:
        return []
    level, fort = units.ground_of(state, unit)
    shown = {
        "charging": movement.is_charging(state, unit),
        "loses a turn": play.marked.get(unit.key) in (turn.BEFORE, turn.LOST),
        "no defence": turn.defenceless(state, unit.key),
        "in melee": units.is_engaged(state, unit.key),
        "fired": play.done.get(unit.key) == "fire",
        "fort": fort,
        "hill" if level == 1 else f"level {level}": level > 0,
    }
    return [badge for badge, on in shown.items() if on]
