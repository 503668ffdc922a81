"""What Ed's game asks of the players at each step."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache

from assistant.geometry import circle
from assistant.presentation.ed.about import ABOUT
from assistant.presentation.ed.narrator import FALLS_ON, SAFE, arrow_terms, melee_terms
from assistant.presentation.guide import Guide
from assistant.presentation.prompts import Alert, Mark, Offer, Preview, Prompt
from assistant.rules.core.actions import Declare, Resolve
from assistant.rules.core.dice import Contest
from assistant.rules.core.neighbours import chains
from assistant.rules.core.odds import odds
from assistant.rules.core.state import Attack, Figure
from assistant.rules.ed import attacks as combat
from assistant.rules.ed import contests
from assistant.rules.ed.movement import MOVE, EndMove, RollTrips, WentRound, can_go_round
from assistant.rules.ed.turn import FAR_APART, Initiative, Play, Step, closest_enemies, fielded


@cache
def _chances(contest: Contest) -> tuple[tuple[str, Fraction], ...]:
    return ABOUT.summed(odds(contest))


class EdGuide(Guide[Play]):
    def prompt(self) -> Prompt:
        play = self.state.play
        stage = f"Turn {play.turn}"
        if play.step is Step.INITIATIVE:
            return Prompt("Who goes first?", stage=stage, offers=self._initiative_offers())
        side, who = play.waiting[0], self.words.sides(play.acting)
        if play.trips:
            return self._trip_prompt(stage)
        if play.step is Step.MOVE:
            hint = f"Move any of your figures up to {self.words.length(MOVE)}."
            done = (Offer("Done moving", EndMove(), primary=True),)
            if len(play.acting) > 1:
                return Prompt("Everyone moves", f"The armies are far apart. {hint}", stage, None, done)
            return Prompt(f"{who} moves", hint, stage, side, done)
        verb, noun = ("shoots", "arrow") if play.step is Step.ARROW else ("fights", "melee")
        plan = self.plan
        label = f"Roll {len(plan)} {noun}{'s' * (len(plan) > 1)}" if plan else "No attacks: go on"
        hint = "To change an attack, tap the attacker and then its target."
        return Prompt(f"{who} {verb}", hint, stage, side, (Offer(label, Resolve(plan), primary=True),))

    def offers(self, chosen: Sequence[Figure]) -> list[Offer]:
        state = self.state
        if not state.started or len(chosen) != 2 or not state.foes(*chosen):
            return []
        attacker, target = chosen
        step = state.play.step
        if step not in (Step.ARROW, Step.MELEE):
            attack = Attack("arrow" if "bow" in attacker.tags else "melee", attacker.id, target.id)
            return [Offer("Attack now", Resolve((attack,)), self.previews([attack])[0])]
        attack = Attack(step.value, attacker.id, target.id)
        plan = (*(other for other in self.plan if other.attacker != attacker.id), attack)
        label = "Shoot at this one" if step is Step.ARROW else "Attack this one"
        preview = self.previews([other for other in plan if other.target == target.id])[-1]
        return [Offer(label, Declare(plan), preview, at_once=True)]

    def previews(self, attacks: Sequence[Attack]) -> list[Preview]:
        previews, beset = [], set(self.state.play.beset)
        for attack in attacks:
            distance, contest, safety = combat.terms(self.state, attack, beset)
            if attack.kind == Step.ARROW:
                text, ruling = arrow_terms(self.words, distance)
            else:
                text, ruling = melee_terms(self.words, self.state.figures[attack.attacker], distance, safety)
                text += f", higher d10 wins{f'; {SAFE[safety]}' if safety else ''}"
            previews.append(Preview(text, _chances(contest), ruling))
        return previews

    def ranges(self, figure: Figure) -> list[tuple[float, str]]:
        if self.state.play.step is Step.ARROW and "bow" in figure.tags:
            return [(limit, f"needs {needs}") for limit, needs in contests.ARROW_BANDS]
        return [(contests.reach(figure.tags), "reach")]

    def badges(self) -> Mapping[int, list[str]]:
        return {figure: ["hit"] for figure in self.state.play.struck}

    def advice(self) -> tuple[list[Alert], list[Mark]]:
        state, length = self.state, self.words.length
        armies = [state.army(side) for side in range(len(state.sides))]
        if not all(armies):
            return [], []
        notes = ["The armies are meant to have the same number of figures."] * (
            len(set(map(len, armies))) > 1
        )
        if (apart := closest_enemies(state, state.figures.values())) and apart.inches < FAR_APART:
            notes.append(f"The armies are {length(apart.inches)} apart; Ed suggests {length(FAR_APART)}.")
        notes += [
            f"{side.name}'s army is meant to start together."
            for side, army in zip(state.sides, armies, strict=True)
            if len(chains(army, MOVE)) > 1
        ]
        return [Alert(note, kind="advice") for note in notes], []

    def _initiative_offers(self) -> tuple[Offer, ...]:
        state, method = self.state, self.state.options["initiative"]
        if method == "rotate":
            return (Offer("Begin the turn", Initiative(), primary=True),)
        chosen = tuple(
            Offer(f"{state.sides[side].name} first", Initiative(side), primary=method == "choose")
            for side in fielded(state)
        )
        return chosen if method == "choose" else (Offer("Roll for it", Initiative(), primary=True), *chosen)

    def _trip_prompt(self, stage: str) -> Prompt:
        state, play, name = self.state, self.state.play, self.words.name
        alerts = tuple(
            Alert(
                f"{name(trip.mover)} crossed a fallen figure beside {name(trip.enemy)}.",
                (trip.mover, trip.body),
                (Offer("I went round", WentRound(trip.mover, trip.body)),) * can_go_round(state, trip),
                "question",
                Preview(FALLS_ON, _chances(contests.trip)),
            )
            for trip in play.trips
        )
        marks = tuple(Mark("limit", tuple(circle(trip.at, 14, 16)), "trip?") for trip in play.trips)
        roll = (Offer("Roll for trips", RollTrips(), primary=True),)
        return Prompt("Mind the fallen!", "", stage, play.waiting[0], roll, alerts, marks)
