"""What Yazan's rules ask of the players, and offer for the units that they tap."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import islice

from assistant.geometry import Point
from assistant.presentation.forecasts import by_losses
from assistant.presentation.guide import Guide, ghost, roll_offer, turn_offers, unit_outline, with_victory
from assistant.presentation.icons import Icon
from assistant.presentation.prompts import SOON, Alert, Ask, Mark, Offer, Predictions, Preview, Prompt
from assistant.presentation.yazan.about import ABOUT
from assistant.presentation.yazan.narrator import worded
from assistant.rules.core.actions import Correct, Declare, Resolve
from assistant.rules.core.dice import Outcome
from assistant.rules.core.odds import Chance, estimate, odds
from assistant.rules.core.state import Attack, Figure
from assistant.rules.yazan import contests, exchanges, movement, turn, units
from assistant.rules.yazan.combat import COMBAT
from assistant.rules.yazan.contests import TROOPS, Charge, Melee, Volley
from assistant.rules.yazan.ground import SetGround, ground_of
from assistant.rules.yazan.movement import MOVES
from assistant.rules.yazan.units import Play, Unit

LABELS = {"melee": "Fight!", "fire": "Fire!", "charge": "Charge!"}
ICONS: Mapping[str, Icon] = {"melee": "sword", "fire": "rifle", "charge": "charge"}
MOST_LISTED = 6
# The odds of a fight with more figures than this are estimated, or a tap would wait for them.
MOST_EXACT = 60

Forecast = tuple[str, tuple[tuple[str, Fraction | float], ...]]


def _forecast(found: Mapping[Outcome, Chance], span: str) -> Forecast:
    theirs = sum(float(chance) * outcome.target_lost for outcome, chance in found.items())
    ours = sum(float(chance) * outcome.attacker_lost for outcome, chance in found.items())
    return f"Expect to take {theirs:.1f}{f' and lose {ours:.1f}' if ours else ''}{span}", ABOUT.summed(found)


@lru_cache(maxsize=256)
def _chances(contest: Volley | Melee | Charge, finish: bool) -> Forecast:
    if isinstance(contest, Volley):
        return (
            _forecast(estimate(contest), "") if contest.firers > MOST_EXACT else _forecast(odds(contest), "")
        )
    a, b, span = contest.attacker, contest.target, ""
    if finish and isinstance(contest, Melee):
        if max(a.count, b.count) <= contests.MOST_TO_FINISH:
            return _forecast(contests.to_the_finish(a, b), " in all")
        span = " in the first round"
    return (
        _forecast(estimate(contest), span)
        if a.count + b.count > MOST_EXACT
        else _forecast(odds(contest), span)
    )


class YazanGuide(Guide[Play]):
    @cached_property
    def _units(self) -> list[Unit]:
        return list(units.all_units(self.state).values())

    def prompt(self) -> Prompt:
        state, play = self.state, self.state.play
        marks, alerts = self._outlines(), []
        if play.side is None:
            chosen = (
                Offer(f"{side.name} first", turn.Begin(index), icon="flag")
                for index, side in enumerate(state.sides)
            )
            choices = (Offer("Roll for it", turn.Begin(), primary=True, icon="dice"), *chosen)
            return Prompt(
                "Who goes first?",
                offers=choices,
                marks=tuple(marks),
                spoken=("Press to see who goes first.",),
            )
        for unit in (unit for unit in self._units if unit.side == play.side):
            if movement.is_charging(state, unit):
                marks += [ghost(figure, figure.origin) for figure in unit.figures if figure.origin]
            elif movement.went_over(state, unit, MOVES[unit.troop]) and not movement.charge_objection(
                state, unit
            ):
                yes = (Offer("It is a charge", movement.SoundCharge(unit.ids[0]), icon="charge"),)
                alerts.append(Alert("That is a little far. Is it a charge?", unit.ids, yes, "question"))
        away = (state.figures[figure] for figure in play.starts if figure in state.figures)
        marks += [ghost(figure, play.starts[figure.id]) for figure in away if figure.active]
        for unit in [unit for unit in self._units if unit.key.number < 0][-1:]:
            kinds = tuple(
                Offer(ABOUT.tags[t].label, Correct(unit.ids, tag=t), icon=self.words.icon({t}))
                for t in TROOPS
                if t != unit.troop
            )
            alerts.append(Alert(f"These reinforcements count as {unit.troop}.", unit.ids, kinds, "advice"))
        offers = turn_offers(roll_offer(self.plan), turn.EndTurn())
        hint = "Each unit moves, charges or fires. Tap one to see what it can do."
        name, first_turns = state.sides[play.side].name, play.turn <= len(state.sides)
        spoken = [f"{name}'s turn.", *["Move your units, and then press."] * first_turns]
        spoken += [f"{name} can attack{f' with {len(self.plan)} more' * bool(play.done)}."] * bool(self.plan)
        # A unit that has moved can still be moved elsewhere, so only fighting and firing use up a turn.
        spent = all(turn.hindrance(state, unit.key) for unit in self._units if unit.side == play.side)
        countdown = SOON if spent and state.army(play.side) and state.plan is None else 0
        if play.done and not (self.plan or countdown):
            spoken.append("Press to end the turn.")
        prompt = Prompt(
            f"{name}'s turn", hint, self.words.stage(), play.side, offers, tuple(alerts), tuple(marks)
        )
        return with_victory(self.words, replace(prompt, spoken=tuple(spoken), countdown=countdown))

    def offers(self, chosen: Sequence[Figure]) -> list[Offer]:
        state = self.state
        if not state.started:
            alike = len({(figure.side, units.troop_of(figure)) for figure in chosen}) == 1
            label = "Make these one unit" if len(chosen) > 1 else "Make it a unit of its own"
            return [Offer(label, units.Band(tuple(figure.id for figure in chosen)), icon="flag")] * alike
        if len(chosen) > 2 or not all(figure.active for figure in chosen):
            return []
        unit = units.unit_of(state, chosen[0].id)
        if len(chosen) == 2:
            return self._pair_offers(unit, chosen) if state.foes(*chosen) else []
        attacks = islice(COMBAT.attacks(state, chosen[0]), MOST_LISTED)
        return [*map(self._attack_offer, attacks), *self._orders(unit, chosen[0])]

    def previews(self, attacks: Sequence[Attack]) -> list[Preview]:
        state, previews, rolled = self.state, [], set(self.state.play.rolled)
        for attack in attacks:
            unit, target = exchanges.parties(state, attack)
            if not (unit.figures and target.figures):
                previews.append(Preview())
                continue
            terms = exchanges.terms(state, attack.kind, unit, target, rolled)
            rolled |= {unit.key, target.key} if attack.kind == "melee" else set()
            expected, chances = _chances(terms.contest, state.options["melee"] == "finish")
            text, ruling = worded(self.words, terms)
            previews.append(Preview(f"{attack.kind.capitalize()}: {text}", chances, ruling, expected))
        return previews

    def predictions(self, attack: Attack) -> Predictions:
        """A volley nearly always hits something, so the question is how many."""
        terms = exchanges.terms(self.state, attack.kind, *exchanges.parties(self.state, attack), set())
        return (
            by_losses(odds(terms.contest))
            if isinstance(terms.contest, Volley)
            else super().predictions(attack)
        )

    def ranges(self, figure: Figure) -> list[tuple[float, str]]:
        troop = units.troop_of(figure)
        fire = [(contests.FIRE_RANGE, "fire")] * (troop != "cavalry")
        return fire + [(movement.charge_length(troop), "charge")] * (troop != "gun" and not figure.origin)

    def badges(self) -> Mapping[int, list[str]]:
        """On one figure of each unit."""
        return {
            max(unit.figures, key=lambda figure: figure.at.y).id: self._badges(unit) for unit in self._units
        }

    def advice(self) -> tuple[list[Alert], list[Mark]]:
        text = "Like figures that stand within an inch make a unit. Choose some to group them otherwise."
        grouping = self.state.figures and self.state.options["units"] == "groups"
        return [Alert(text, kind="advice")] if grouping else [], self._outlines()

    def arrival(self, at: Point) -> str:
        return "Reinforcements" if movement.at_edge(self.state, at) else "Add"

    def _outlines(self) -> list[Mark]:
        return [unit_outline(unit.figures) for unit in self._units]

    def _badges(self, unit: Unit) -> list[str]:
        state, play = self.state, self.state.play
        level, fort, _ = ground_of(state, unit)
        shown = {
            "charging": unit.side == play.side and movement.is_charging(state, unit),
            "loses a turn": play.marked.get(unit.key) in (turn.BEFORE, turn.LOST),
            "no defence": turn.defenceless(state, unit.key),
            "in melee": unit.key in play.engaged,
            "fired": play.done.get(unit.key) == "fire",
            "fort": fort,
            "hill" if level == 1 else f"level {level}": level > 0,
        }
        return [badge for badge, on in shown.items() if on]

    def _attack_offer(self, attack: Attack) -> Offer:
        (preview,) = self.previews([attack])
        return Offer(
            LABELS[attack.kind],
            Resolve((attack,)),
            preview,
            (attack.target,),
            primary=True,
            icon=ICONS[attack.kind],
        )

    def _pair_offers(self, unit: Unit, pair: Sequence[Figure]) -> list[Offer]:
        every = [Attack(kind, pair[0].id, pair[1].id) for kind in COMBAT.kinds]
        legal = [attack for attack in every if not COMBAT.objection(self.state, attack)]
        found = list(map(self._attack_offer, legal or every))
        ours, theirs = set(unit.ids), set(units.unit_of(self.state, pair[1].id).ids)
        planned = [attack for attack in self.plan if attack.attacker in ours]
        for new in (attack for attack in legal if planned and attack.kind == planned[0].kind):
            # A unit rolls in the first melee that it is in, and still faces the others.
            others = (
                a for a in self.plan if a not in planned or (a.kind == "melee" and a.target not in theirs)
            )
            if planned[0].target not in theirs:
                found.append(Offer("Aim at this one", Declare((new, *others)), at_once=True, icon="target"))
        return found

    def _orders(self, unit: Unit, figure: Figure) -> list[Offer]:
        state, found = self.state, []
        if movement.allowance(state, unit) and not self.situation.in_view(figure.id):
            where = Ask("to", "point", "Tap where this figure goes; the rest follow.")
            found.append(
                Offer("Move the unit…", movement.March(figure.id, figure.at), ask=where, icon="feet")
            )
        if not (movement.charge_objection(state, unit) or movement.is_charging(state, unit)):
            found.append(Offer("Move as a charge", movement.SoundCharge(figure.id), icon="charge"))
        level, fort, _ = ground_of(state, unit)
        found.append(
            Offer(
                "It is in no fort" if fort else "It is in a fort",
                SetGround(figure.id, level, not fort),
                icon="fort",
            )
        )
        found.append(Offer("It is higher up", SetGround(figure.id, level + 1, fort), icon="hill"))
        return found + [Offer("It is lower down", SetGround(figure.id, level - 1, fort), icon="hill")] * (
            level > 0
        )
