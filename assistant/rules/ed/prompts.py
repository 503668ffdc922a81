"""What Ed's game asks of the players at each step."""

from collections import Counter

from assistant.geometry import circle
from assistant.rules.core.actions import Resolve
from assistant.rules.core.distance import chains, spoken
from assistant.rules.core.odds import odds, summary
from assistant.rules.core.prompt import Alert, Mark, Offer, Preview, Prompt
from assistant.rules.core.state import Attack, State
from assistant.rules.ed import contests
from assistant.rules.ed.movement import MOVE, EndMove, RollTrips, WentRound, can_go_round
from assistant.rules.ed.turn import FAR_APART, Initiative, Play, Step, closest_enemies


def prompt(state: State[Play], plan: tuple[Attack, ...], names: dict[int, str]) -> Prompt:
    play = state.play
    stage = f"Turn {play.turn}"
    if play.step is Step.INITIATIVE:
        return Prompt("Who goes first?", stage=stage, offers=_initiative_offers(state))
    side, who = play.waiting[0], state.names(play.acting)
    if play.trips:
        return _trip_prompt(state, stage, names)
    if play.step is Step.MOVE:
        hint = f"Move any of your figures up to {spoken(state, MOVE)}."
        done = (Offer("Done moving", EndMove(), primary=True),)
        if len(play.acting) > 1:
            return Prompt("Everyone moves", f"The armies are far apart. {hint}", stage, None, done)
        return Prompt(f"{who} moves", hint, stage, side, done)
    verb, noun = ("shoots", "arrow") if play.step is Step.ARROW else ("fights", "melee")
    label = f"Roll {len(plan)} {noun}{'s' * (len(plan) > 1)}" if plan else "No attacks: go on"
    hint = "To change an attack, tap the attacker and then its target."
    return Prompt(f"{who} {verb}", hint, stage, side, (Offer(label, Resolve(plan), primary=True),))


def _initiative_offers(state: State[Play]) -> tuple[Offer, ...]:
    method = state.options["initiative"]
    if method == "rotate":
        return (Offer("Begin the turn", Initiative(), primary=True),)
    sides = [side for side in range(len(state.sides)) if state.army(side)]
    chosen = tuple(
        Offer(f"{state.sides[s].name} first", Initiative(s), primary=method == "choose") for s in sides
    )
    return chosen if method == "choose" else (Offer("Roll for it", Initiative(), primary=True), *chosen)


def _trip_prompt(state: State[Play], stage: str, names: dict[int, str]) -> Prompt:
    play = state.play
    preview = Preview(f"Falls on {contests.TRIPS_ON} or more", summary(odds(contests.trip)))
    alerts = tuple(
        Alert(
            f"{names[trip.mover]} crossed a fallen figure beside {names[trip.enemy]}.",
            (trip.mover, trip.body),
            (Offer("I went round", WentRound(trip.mover, trip.body)),) if can_go_round(state, trip) else (),
            "question",
            preview,
        )
        for trip in play.trips
    )
    marks = tuple(Mark("limit", tuple(circle(trip.at, 14, 16)), "trip?") for trip in play.trips)
    roll = (Offer("Roll for trips", RollTrips(), primary=True),)
    return Prompt("Mind the fallen!", "", stage, play.waiting[0], roll, alerts, marks)


def advice(state: State[Play]) -> list[Alert]:
    armies = {side: [f for f in state.army(side) if not f.unseen] for side in range(len(state.sides))}
    if not all(armies.values()):
        return []
    notes = []
    if len(Counter(len(army) for army in armies.values())) > 1:
        notes.append("The armies are meant to have the same number of figures.")
    if (apart := closest_enemies(state)) and apart.inches < FAR_APART:
        notes.append(
            f"The armies are {spoken(state, apart.inches)} apart; Ed suggests {spoken(state, FAR_APART)}."
        )
    notes += [
        f"{state.sides[side].name}'s army is meant to start together."
        for side, army in armies.items()
        if len(chains(army, MOVE)) > 1
    ]
    return [Alert(note, kind="advice") for note in notes]
