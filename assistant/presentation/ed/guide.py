"""What Ed's game asks of the players at each step."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache

from assistant.geometry import circle
from assistant.language import Message, Text, joined
from assistant.presentation.about import summed
from assistant.presentation.directions import Directions
from assistant.presentation.ed.narrator import FALLS_ON, SAFE, arrow_terms, melee_terms
from assistant.presentation.guide import (
    BEGIN_TURN,
    CHANGE_ATTACK,
    DONE_MOVING,
    NO_ATTACKS,
    REACH,
    ROLL_FOR_IT,
    WHO_GOES_FIRST,
    Guide,
)
from assistant.presentation.icons import Icon
from assistant.presentation.phrases import sentence
from assistant.presentation.prompts import (
    AFTER_A_LOOK,
    AT_ONCE,
    SOON,
    Alert,
    Badge,
    Mark,
    Offer,
    Preview,
    Prompt,
    Tip,
)
from assistant.rules.core.actions import Declare, Resolve
from assistant.rules.core.dice import Contest
from assistant.rules.core.neighbours import chains
from assistant.rules.core.odds import needed, odds
from assistant.rules.core.state import Attack, Figure
from assistant.rules.ed import attacks as combat
from assistant.rules.ed import contests
from assistant.rules.ed.movement import MOVE, EndMove, RollTrips, WentRound, can_go_round
from assistant.rules.ed.turn import FAR_APART, Initiative, Play, Step, closest_enemies, fielded

ICONS: Mapping[str, Icon] = {Step.ARROW: "arrow", Step.MELEE: "clash"}


@cache
def _chances(contest: Contest) -> tuple[tuple[Text, Fraction], ...]:
    return summed(odds(contest))


class EdGuide(Guide[Play]):
    def prompt(self) -> Prompt:
        play, stage = self.state.play, self.words.stage()
        if play.step is Step.INITIATIVE:
            countdown = 0 if self.state.options["initiative"] == "choose" else AT_ONCE
            spoken = (sentence(stage), *[WHO_GOES_FIRST] * (not countdown))
            offers = self._initiative_offers()
            return Prompt(WHO_GOES_FIRST, stage=stage, offers=offers, spoken=spoken, countdown=countdown)
        if play.trips:
            return self._trip_prompt(stage)
        return self._move_prompt(stage) if play.step is Step.MOVE else self._attack_prompt(stage)

    def tip(self) -> Tip | None:
        state, play = self.state, self.state.play
        if not state.started:
            return Tip(Message("ed-tip-start"))
        if play.turn > 1 or play.attacked or play.step is Step.INITIATIVE:
            return None
        if play.step is not Step.MOVE:
            return Tip(Message("ed-tip-attacks"))
        if any(figure.origin for figure in state.figures.values()) or any(
            side.computer for side in state.sides
        ):
            return Tip(Message("ed-tip-move"))
        if state.scenario:  # the archers may not be at the ends
            return Tip(Message("ed-tip-move"))
        march = play.together and any("bow" in figure.tags for figure in state.figures.values())
        return Tip(Message("ed-tip-archer"), march)

    def offers(self, chosen: Sequence[Figure]) -> list[Offer]:
        state = self.state
        if not state.started or len(chosen) != 2 or not state.foes(*chosen):
            return []
        attacker, target = chosen
        step = state.play.step
        if step not in (Step.ARROW, Step.MELEE):
            attack = Attack("arrow" if "bow" in attacker.tags else "melee", attacker.id, target.id)
            return [
                Offer(
                    Message("ed-attack-now"),
                    Resolve((attack,)),
                    self.previews([attack])[0],
                    icon=ICONS[attack.kind],
                )
            ]
        attack = Attack(step.value, attacker.id, target.id)
        plan = (*(other for other in self.plan if other.attacker != attacker.id), attack)
        label = Message("ed-shoot-this") if step is Step.ARROW else Message("ed-attack-this")
        preview = self.previews([other for other in plan if other.target == target.id])[-1]
        return [Offer(label, Declare(plan), preview, at_once=True, icon="target")]

    def previews(self, attacks: Sequence[Attack]) -> list[Preview]:
        previews, beset = [], set(self.state.play.beset)
        for attack in attacks:
            distance, contest, safety = combat.terms(self.state, attack, beset)
            if attack.kind == Step.ARROW:
                text, ruling = arrow_terms(self.words, distance)
            else:
                text, ruling = melee_terms(self.words, self.state.figures[attack.attacker], distance, safety)
                text = joined(
                    [Message("ed-melee-terms", distance=text), SAFE[safety] if safety else ""], "; "
                )
            previews.append(Preview(text, _chances(contest), ruling, needs=needed(contest)))
        return previews

    def ranges(self, figure: Figure) -> list[tuple[float, Text]]:
        if self.state.play.step is Step.ARROW and "bow" in figure.tags:
            return [(limit, Message("mark-needs", face=needs)) for limit, needs in contests.ARROW_BANDS]
        return [(contests.reach(figure.tags), REACH)]

    def badges(self) -> Mapping[int, list[Badge]]:
        return {figure: [Badge(Message("ed-badge-hit"), "target")] for figure in self.state.play.struck}

    def advice(self) -> tuple[list[Alert], list[Mark]]:
        state, length = self.state, self.words.length
        armies = [state.army(side) for side in range(len(state.sides))]
        if state.scenario or not all(armies):  # a scenario says where they stand, and how many
            return [], []
        notes = [Message("ed-advice-numbers")] * (len(set(map(len, armies))) > 1)
        if (apart := closest_enemies(state, state.figures.values())) and apart.inches < FAR_APART:
            notes.append(Message("ed-advice-apart", apart=length(apart.inches), suggested=length(FAR_APART)))
        notes += [
            Message("ed-advice-together", side=self.words.side(side))
            for side, army in enumerate(armies)
            if len(chains(army, MOVE)) > 1
        ]
        return [Alert(note, kind="advice") for note in notes], []

    def _move_prompt(self, stage: Text) -> Prompt:
        play = self.state.play
        words, together = self.words, len(play.acting) > 1
        headline = (
            Message("ed-everyone-moves")
            if together
            else Message("prompt-moves", side=words.sides(play.acting))
        )
        hint = joined(
            [Message("ed-far-apart") if together else "", Message("ed-move-hint", move=words.length(MOVE))]
        )
        how = [Message("ed-move-spoken", move=words.roughly.length(MOVE))] * (play.turn == 1)
        done = (Offer(DONE_MOVING, EndMove(), primary=True, icon="hourglass"),)
        side = None if together else play.waiting[0]
        return Prompt(headline, hint, stage, side, done, spoken=(sentence(headline), *how))

    def _attack_prompt(self, stage: Text) -> Prompt:
        play, plan = self.state.play, self.plan
        side = self.words.sides(play.acting)
        if play.step is Step.ARROW:
            headline, label = Message("prompt-shoots", side=side), Message("ed-roll-arrows", count=len(plan))
        else:
            headline, label = Message("prompt-fights", side=side), Message("ed-roll-melees", count=len(plan))
        roll = Offer(
            label if plan else NO_ATTACKS,
            Resolve(plan),
            primary=True,
            icon=ICONS[play.step] if plan else "next",
        )
        # Players who have changed the plan may want to change more.
        countdown = SOON if self.state.plan is None else 0
        return Prompt(headline, CHANGE_ATTACK, stage, play.waiting[0], (roll,), countdown=countdown)

    def _initiative_offers(self) -> tuple[Offer, ...]:
        state, method = self.state, self.state.options["initiative"]
        if method == "rotate":
            return (Offer(BEGIN_TURN, Initiative(), primary=True),)
        chosen = tuple(
            Offer(
                Message("offer-side-first", side=self.words.side(side)),
                Initiative(side),
                primary=method == "choose",
                icon="flag",
                side=side,
            )
            for side in fielded(state)
        )
        roll = Offer(ROLL_FOR_IT, Initiative(), primary=True, icon="dice")
        return chosen if method == "choose" else (roll, *chosen)

    def _trip_prompt(self, stage: Text) -> Prompt:
        state, play, name = self.state, self.state.play, self.words.name
        alerts = tuple(
            Alert(
                Message("ed-crossed", toy=name(trip.mover), enemy=name(trip.enemy)),
                (trip.mover, trip.body),
                (Offer(Message("ed-went-round"), WentRound(trip.mover, trip.body), icon="round"),)
                * can_go_round(state, trip),
                "question",
                Preview(FALLS_ON, _chances(contests.trip)),
                optional=True,
            )
            for trip in play.trips
        )
        marks = tuple(
            Mark("limit", tuple(circle(trip.at, 14, 16)), Message("ed-mark-trip")) for trip in play.trips
        )
        roll = (Offer(Message("ed-roll-trips"), RollTrips(), primary=True, icon="dice"),)
        countdown = AFTER_A_LOOK if any(alert.offers for alert in alerts) else SOON
        spoken = (Message("ed-side-stepped-over", side=self.words.sides(play.acting)),)
        if len({trip.mover for trip in play.trips}) == 1:
            spoken = (Message("ed-steps-over", toy=Directions(self).one(play.trips[0].mover)),)
        return Prompt(
            Message("ed-mind-the-fallen"), "", stage, play.waiting[0], roll, alerts, marks, spoken, countdown
        )
