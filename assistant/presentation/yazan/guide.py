"""What Yazan's rules ask of the players, and offer for the units that they tap."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import islice
from typing import Literal, NamedTuple

from assistant.geometry import Point
from assistant.language import Message, Text, listed
from assistant.presentation.about import summed
from assistant.presentation.forecasts import by_losses
from assistant.presentation.guide import (
    AIM_HERE,
    ROLL_FOR_IT,
    WHO_GOES_FIRST,
    Guide,
    ghost,
    march_offer,
    roll_offer,
    turn_offers,
    unit_outline,
    with_victory,
)
from assistant.presentation.icons import Icon
from assistant.presentation.phrases import sentence, terrain_name
from assistant.presentation.prompts import (
    SOON,
    Alert,
    Badge,
    Mark,
    Offer,
    Predictions,
    Preview,
    Prompt,
    Spoken,
)
from assistant.presentation.yazan.about import ABOUT
from assistant.presentation.yazan.narrator import NOUNS, worded
from assistant.rules.core.actions import Correct, Declare, Resolve
from assistant.rules.core.dice import Outcome
from assistant.rules.core.odds import Chance, estimate, needed, odds
from assistant.rules.core.phases import Begin
from assistant.rules.core.state import Attack, Figure
from assistant.rules.core.units import Unit, units_apart
from assistant.rules.yazan import contests, exchanges, movement, turn, units
from assistant.rules.yazan.combat import COMBAT
from assistant.rules.yazan.contests import TROOPS, Charge, Melee, Volley
from assistant.rules.yazan.ground import SetGround, ground_of
from assistant.rules.yazan.movement import MOVES
from assistant.rules.yazan.units import UNITS, Play

ICONS: Mapping[str, Icon] = {"melee": "clash", "fire": "burst", "charge": "charge"}
MOST_LISTED = 6
# The odds of a fight with more figures than this are estimated, or a tap would wait for them.
MOST_EXACT = 60

Span = Literal["once", "all", "first"]  # one exchange, a melee to the finish, or only its first round


class Forecast(NamedTuple):
    theirs: float  # expected losses
    ours: float
    span: Span
    odds: tuple[tuple[Text, Fraction | float], ...]


def _forecast(found: Mapping[Outcome, Chance], span: Span) -> Forecast:
    theirs = sum(float(chance) * outcome.target_lost for outcome, chance in found.items())
    ours = sum(float(chance) * outcome.attacker_lost for outcome, chance in found.items())
    return Forecast(theirs, ours, span, summed(found))


@lru_cache(maxsize=256)
def _chances(contest: Volley | Melee | Charge, finish: bool) -> Forecast:
    span: Span = "once"
    if isinstance(contest, Volley):
        figures = contest.firers
    else:
        a, b = contest.attacker, contest.target
        figures = a.count + b.count
        if finish and isinstance(contest, Melee):
            if max(a.count, b.count) <= contests.MOST_TO_FINISH:
                return _forecast(contests.to_the_finish(a, b), "all")
            span = "first"
    return _forecast(estimate(contest), span) if figures > MOST_EXACT else _forecast(odds(contest), span)


def _reaches(troop: str) -> dict[str, float]:
    """In inches, of each kind of attack that it has."""
    fire = {} if troop == "cavalry" else {"fire": contests.FIRE_RANGE}
    charge = {} if troop == "gun" else {"charge": movement.charge_length(troop)}
    return {"melee": units.CONTACT, **fire, **charge}


class YazanGuide(Guide[Play]):
    @cached_property
    def _units(self) -> list[Unit]:
        return list(UNITS.every(self.state).values())

    def prompt(self) -> Prompt:
        state, play = self.state, self.state.play
        marks, alerts = self._outlines(), []
        if play.side is None:
            chosen = (
                Offer(
                    Message("offer-side-first", side=self.words.side(side)),
                    Begin(side),
                    icon="flag",
                    side=side,
                )
                for side in range(len(state.sides))
            )
            choices = (Offer(ROLL_FOR_IT, Begin(), primary=True, icon="dice"), *chosen)
            return Prompt(
                WHO_GOES_FIRST,
                offers=choices,
                marks=tuple(marks),
                spoken=(Message("yazan-press-for-first"),),
            )
        for unit in (unit for unit in self._units if unit.side == play.side):
            if movement.is_charging(state, unit):
                marks += [ghost(figure, figure.origin) for figure in unit.figures if figure.origin]
            elif movement.went_over(state, unit, MOVES[unit.troop]) and not movement.charge_objection(
                state, unit
            ):
                yes = (Offer(Message("yazan-is-charge"), movement.SoundCharge(unit.ids[0]), icon="thumb"),)
                question = Message("yazan-is-it-charge")
                alerts.append(Alert(question, unit.ids, yes, "question", spoken=Spoken("charge")))
        away = (state.figures[figure] for figure in play.starts if figure in state.figures)
        marks += [ghost(figure, play.starts[figure.id]) for figure in away if figure.active]
        for unit in [unit for unit in self._units if unit.key.number < 0][-1:]:
            kinds = tuple(
                Offer(ABOUT.tags[t].label, Correct(unit.ids, tag=t), icon=self.words.icon({t}))
                for t in TROOPS
                if t != unit.troop
            )
            alerts.append(
                Alert(Message("yazan-count-as", troop=NOUNS[unit.troop]), unit.ids, kinds, "advice")
            )
        offers = turn_offers(roll_offer(self.plan), turn.EndTurn())
        hint = Message("yazan-hint")
        side, first_turns = self.words.side(play.side), play.turn <= len(state.sides)
        headline = Message("prompt-turn", side=side)
        spoken = [sentence(headline), *[Message("yazan-move-then-press")] * first_turns]
        if self.plan:
            more = Message("yazan-can-attack-more", side=side, count=len(self.plan))
            spoken.append(more if play.done else Message("prompt-can-attack", side=side))
        # A unit that has moved can still be moved elsewhere, so only fighting and firing use up a turn.
        spent = all(turn.hindrance(state, unit.key) for unit in self._units if unit.side == play.side)
        countdown = SOON if spent and state.army(play.side) and state.plan is None else 0
        if play.done and not (self.plan or countdown):
            spoken.append(Message("yazan-press-to-end"))
        prompt = Prompt(headline, hint, self.words.stage(), play.side, offers, tuple(alerts), tuple(marks))
        return with_victory(self.words, replace(prompt, spoken=tuple(spoken), countdown=countdown))

    def offers(self, chosen: Sequence[Figure]) -> list[Offer]:
        state = self.state
        if not state.started:
            alike = len({(figure.side, units.troop_of(figure)) for figure in chosen}) == 1
            label = Message("offer-make-unit", count=len(chosen))
            return [Offer(label, units.Band(tuple(figure.id for figure in chosen)), icon="band")] * alike
        if len(chosen) > 2 or not all(figure.active for figure in chosen):
            return []
        unit = UNITS.of(state, chosen[0].id)
        if len(chosen) == 2:
            return self._pair_offers(unit, chosen) if state.foes(*chosen) else []
        attacks = islice(COMBAT.attacks(state, chosen[0]), MOST_LISTED)
        return [*map(self._attack_offer, attacks), *self._orders(unit, chosen[0])]

    def previews(self, attacks: Sequence[Attack]) -> list[Preview]:
        state, previews, rolled = self.state, [], set(self.state.play.rolled)
        for attack in attacks:
            unit, target = UNITS.parties(state, attack)
            if not (unit.figures and target.figures):
                previews.append(Preview())
                continue
            terms = exchanges.terms(state, attack.kind, unit, target, rolled)
            rolled |= {unit.key, target.key} if attack.kind == "melee" else set()
            forecast = _chances(terms.contest, state.options["melee"] == "finish")
            text, ruling = worded(self.words, terms)
            text = Message(f"yazan-preview-{attack.kind}", terms=text)
            expected = self._expected(forecast, unit, target)
            previews.append(Preview(text, forecast.odds, ruling, expected, needs=needed(terms.contest)))
        return previews

    def predictions(self, attack: Attack) -> Predictions:
        """A volley nearly always hits something, so the question is how many."""
        terms = exchanges.terms(self.state, attack.kind, *UNITS.parties(self.state, attack), set())
        return (
            by_losses(odds(terms.contest))
            if isinstance(terms.contest, Volley)
            else super().predictions(attack)
        )

    def ranges(self, figure: Figure) -> list[tuple[float, Text]]:
        rings = ("fire",) if figure.origin else ("fire", "charge")
        reaches = _reaches(units.troop_of(figure))
        return [(reaches[kind], Message(f"yazan-mark-{kind}")) for kind in rings if kind in reaches]

    def badges(self) -> Mapping[int, list[Badge]]:
        """On one figure of each unit."""
        return {
            max(unit.figures, key=lambda figure: figure.at.y).id: self._badges(unit) for unit in self._units
        }

    def advice(self) -> tuple[list[Alert], list[Mark]]:
        text = Message("yazan-advice-units", gap=self.words.ruler().stated(units.LINK))
        grouping = self.state.figures and self.state.options["units"] == "groups"
        return [Alert(text, kind="advice")] if grouping else [], self._outlines()

    def arrival(self, at: Point, side: int) -> Text:
        if movement.at_edge(self.state, at):
            return Message("yazan-reinforcements-for", side=self.words.side(side))
        return super().arrival(at, side)

    def _expected(self, forecast: Forecast, unit: Unit, target: Unit) -> Text:
        losses = [(target, forecast.theirs), *[(unit, forecast.ours)] * bool(forecast.ours)]
        each = (Message("yazan-to-lose", side=self.words.side(u.side), lost=round(n, 1)) for u, n in losses)
        return Message("yazan-expect", losses=listed(each), span=forecast.span)

    def _outlines(self) -> list[Mark]:
        return [unit_outline(unit.figures) for unit in self._units]

    def _badges(self, unit: Unit) -> list[Badge]:
        state, play = self.state, self.state.play
        level, fort, _ = ground_of(state, unit)
        shown = {
            Badge(Message("yazan-badge-charging"), "charge"): unit.side == play.side
            and movement.is_charging(state, unit),
            Badge(Message("yazan-badge-loses-turn"), "rest"): play.marked.get(unit.key)
            in (turn.BEFORE, turn.LOST),
            Badge(Message("yazan-badge-no-defence"), "dazed"): turn.defenceless(state, unit.key),
            Badge(Message("yazan-badge-in-melee"), "sword"): unit.key in play.engaged,
            Badge(Message("yazan-badge-fired"), "tick"): play.done.get(unit.key) == "fire",
            Badge(terrain_name("fort")): fort,
            Badge(Message("yazan-badge-level", level=level)): level > 0,
        }
        return [badge for badge, on in shown.items() if on]

    def _attack_offer(self, attack: Attack) -> Offer:
        (preview,) = self.previews([attack])
        return Offer(
            Message(f"yazan-attack-{attack.kind}"),
            Resolve((attack,)),
            preview,
            (attack.target,),
            primary=True,
            icon=ICONS[attack.kind],
        )

    def _pair_offers(self, unit: Unit, pair: Sequence[Figure]) -> list[Offer]:
        target, reaches = UNITS.of(self.state, pair[1].id), _reaches(unit.troop)
        every = [Attack(kind, pair[0].id, pair[1].id) for kind in reaches]
        legal = [attack for attack in every if not COMBAT.objection(self.state, attack)]
        found = list(map(self._attack_offer, legal))
        if not legal:  # players may allow one anyway, most likely the one that misses by least
            apart = units_apart(self.state, unit.figures, target.figures).inches
            every.sort(key=lambda attack: max(0, apart - reaches[attack.kind]))
            found = [replace(self._attack_offer(attack), primary=False) for attack in every]
        ours, theirs = set(unit.ids), set(target.ids)
        planned = [attack for attack in self.plan if attack.attacker in ours]
        for new in (attack for attack in legal if planned and attack.kind == planned[0].kind):
            # A unit rolls in the first melee that it is in, and still faces the others.
            others = (
                a for a in self.plan if a not in planned or (a.kind == "melee" and a.target not in theirs)
            )
            if planned[0].target not in theirs:
                found.append(Offer(AIM_HERE, Declare((new, *others)), at_once=True, icon="target"))
        return found

    def _orders(self, unit: Unit, figure: Figure) -> list[Offer]:
        state, found = self.state, []
        if movement.allowance(state, unit) and not self.situation.in_view(figure.id):
            found.append(march_offer(figure))
        if not (movement.charge_objection(state, unit) or movement.is_charging(state, unit)):
            found.append(
                Offer(Message("yazan-move-as-charge"), movement.SoundCharge(figure.id), icon="bugle")
            )
        level, fort, _ = ground_of(state, unit)
        found.append(
            Offer(
                Message("yazan-in-no-fort") if fort else Message("yazan-in-fort"),
                SetGround(figure.id, level, not fort),
                icon="fort",
            )
        )
        found.append(Offer(Message("yazan-higher"), SetGround(figure.id, level + 1, fort), icon="up"))
        return found + [Offer(Message("yazan-lower"), SetGround(figure.id, level - 1, fort), icon="down")] * (
            level > 0
        )
