"""What Ed's game asks of the players at each step."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache

from assistant.geometry import circle
from assistant.presentation.ed.about import ABOUT
from assistant.presentation.ed.narrator import FALLS_ON, SAFE, arrow_terms, melee_terms
from assistant.presentation.guide import Guide
from assistant.presentation.icons import Icon
from assistant.presentation.prompts import (
    AFTER_A_LOOK,
    AT_ONCE,
    SOON,
    Alert,
    Mark,
    Offer,
    Preview,
    Prompt,
    Tip,
)
from assistant.presentation.wording import count
from assistant.rules.core.actions import Declare, Resolve
from assistant.rules.core.dice import Contest
from assistant.rules.core.neighbours import chains
from assistant.rules.core.odds import odds
from assistant.rules.core.state import Attack, Figure
from assistant.rules.ed import attacks as combat
from assistant.rules.ed import contests
from assistant.rules.ed.movement import MOVE, EndMove, RollTrips, WentRound, can_go_round
from assistant.rules.ed.turn import FAR_APART, Initiative, Play, Step, closest_enemies, fielded

ICONS: Mapping[str, Icon] = {Step.ARROW: "bow", Step.MELEE: "sword"}


@cache
def _chances(contest: Contest) -> tuple[tuple[str, Fraction], ...]:
    return ABOUT.summed(odds(contest))


class EdGuide(Guide[Play]):
    def prompt(self) -> Prompt:
        play, stage = self.state.play, self.words.stage()
        if play.step is Step.INITIATIVE:
            countdown = 0 if self.state.options["initiative"] == "choose" else AT_ONCE
            spoken = (f"{stage}.", *["Who goes first?"] * (not countdown))
            offers = self._initiative_offers()
            return Prompt("Who goes first?", stage=stage, offers=offers, spoken=spoken, countdown=countdown)
        if play.trips:
            return self._trip_prompt(stage)
        return self._move_prompt(stage) if play.step is Step.MOVE else self._attack_prompt(stage)

    def tip(self) -> Tip | None:
        state, play = self.state, self.state.play
        if not state.started:
            return Tip("The camera has found these toys as it would yours. Press the big button.")
        if play.turn > 1 or play.attacked or play.step is Step.INITIATIVE:
            return None
        if play.step is not Step.MOVE:
            return Tip("Each arrow shows who attacks whom. Watch the dice, and then tip over whoever falls.")
        if any(figure.origin for figure in state.figures.values()) or any(
            side.computer for side in state.sides
        ):
            return Tip("Drag any of your toys, and each move is measured. Then press the big button.")
        march = play.together and any("bow" in figure.tags for figure in state.figures.values())
        return Tip("Drag an archer towards the enemy, to bring him into range.", march)

    def offers(self, chosen: Sequence[Figure]) -> list[Offer]:
        state = self.state
        if not state.started or len(chosen) != 2 or not state.foes(*chosen):
            return []
        attacker, target = chosen
        step = state.play.step
        if step not in (Step.ARROW, Step.MELEE):
            attack = Attack("arrow" if "bow" in attacker.tags else "melee", attacker.id, target.id)
            return [
                Offer("Attack now", Resolve((attack,)), self.previews([attack])[0], icon=ICONS[attack.kind])
            ]
        attack = Attack(step.value, attacker.id, target.id)
        plan = (*(other for other in self.plan if other.attacker != attacker.id), attack)
        label = "Shoot at this one" if step is Step.ARROW else "Attack this one"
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

    def _move_prompt(self, stage: str) -> Prompt:
        play = self.state.play
        hint, side = f"Move any of your figures up to {self.words.length(MOVE)}.", play.waiting[0]
        together = len(play.acting) > 1
        headline = "Everyone moves" if together else f"{self.words.sides(play.acting)} moves"
        how = [f"Up to {self.words.roughly.length(MOVE)}. Press when you are done."] * (play.turn == 1)
        done = (Offer("Done moving", EndMove(), primary=True, icon="tick"),)
        hint = f"The armies are far apart. {hint}" if together else hint
        return Prompt(headline, hint, stage, None if together else side, done, spoken=(f"{headline}.", *how))

    def _attack_prompt(self, stage: str) -> Prompt:
        play, plan = self.state.play, self.plan
        verb, noun = ("shoots", "arrow") if play.step is Step.ARROW else ("fights", "melee")
        label = f"Roll {count(len(plan), noun)}" if plan else "No attacks: go on"
        roll = Offer(label, Resolve(plan), primary=True, icon=ICONS[play.step] if plan else "next")
        hint = "To change an attack, tap the attacker and then its target."
        # Players who have changed the plan may want to change more.
        countdown = SOON if self.state.plan is None else 0
        headline = f"{self.words.sides(play.acting)} {verb}"
        return Prompt(headline, hint, stage, play.waiting[0], (roll,), countdown=countdown)

    def _initiative_offers(self) -> tuple[Offer, ...]:
        state, method = self.state, self.state.options["initiative"]
        if method == "rotate":
            return (Offer("Begin the turn", Initiative(), primary=True),)
        chosen = tuple(
            Offer(
                f"{state.sides[side].name} first", Initiative(side), primary=method == "choose", icon="flag"
            )
            for side in fielded(state)
        )
        roll = Offer("Roll for it", Initiative(), primary=True, icon="dice")
        return chosen if method == "choose" else (roll, *chosen)

    def _trip_prompt(self, stage: str) -> Prompt:
        state, play, name = self.state, self.state.play, self.words.name
        alerts = tuple(
            Alert(
                f"{name(trip.mover)} crossed a fallen figure beside {name(trip.enemy)}.",
                (trip.mover, trip.body),
                (Offer("I went round", WentRound(trip.mover, trip.body), icon="feet"),)
                * can_go_round(state, trip),
                "question",
                Preview(FALLS_ON, _chances(contests.trip)),
                optional=True,
            )
            for trip in play.trips
        )
        marks = tuple(Mark("limit", tuple(circle(trip.at, 14, 16)), "trip?") for trip in play.trips)
        roll = (Offer("Roll for trips", RollTrips(), primary=True, icon="dice"),)
        countdown = AFTER_A_LOOK if any(alert.offers for alert in alerts) else SOON
        spoken = (f"{self.words.sides(play.acting)} stepped over the fallen.",)
        return Prompt("Mind the fallen!", "", stage, play.waiting[0], roll, alerts, marks, spoken, countdown)
