"""Arrows and melee: who may attack whom, and what comes of it."""

from collections import Counter
from collections.abc import Sequence

from assistant.errors import UserError
from assistant.rules.core.act import Act, Tone
from assistant.rules.core.distance import Reading, between, spoken, told
from assistant.rules.core.game import basic_objection
from assistant.rules.core.odds import odds, summary
from assistant.rules.core.prompt import Preview
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.ed import contests
from assistant.rules.ed.turn import Play, Step, finish_part, limit

BANDS = tuple(band for band, _ in contests.ARROW_BANDS)


def _parties(state: State[Play], attack: Attack) -> tuple[Figure, Figure, Reading]:
    attacker, target = state.figure(attack.attacker), state.figure(attack.target)
    return attacker, target, between(state, attacker, target)


def objection(state: State[Play], attack: Attack) -> str | None:
    play = state.play
    attacker, _, distance = _parties(state, attack)
    if reason := basic_objection(state, attack):
        return reason
    if attack.kind != play.step:
        return "A turn goes in order: everyone moves, then arrows fly, then comes the melee."
    if attacker.side not in play.acting:
        return f"It is {state.names(play.acting)}'s go to attack."
    if attacker.id in play.attacked:
        return "A figure has only one attack a turn."
    if (most := limit(play.step, attacker)) is None:
        return "Only an archer can shoot."
    if not distance.within(most):
        return f"Too far: {told(state, distance, most)}, and it reaches {spoken(state, most)}."
    return None


def propose(state: State[Play]) -> list[Attack]:
    """Everyone who can attack does, spread over the targets so that few attacks are wasted."""
    play = state.play
    if play.step not in (Step.ARROW, Step.MELEE):
        return []
    attacks: list[Attack] = []
    aimed_at = Counter(dict.fromkeys(play.struck, 99))

    def worth(attack: Attack) -> tuple[float, float]:
        distance = _parties(state, attack)[2]
        hits = (7 - contests.arrow_needs(distance.judged)) / 6
        return hits * 0.4 ** aimed_at[attack.target], -distance.inches

    for figure in state.army(play.waiting[0]):
        if most := limit(play.step, figure):
            near = (e for e in state.enemies(figure) if between(state, figure, e).within(most))
            legal = [a for e in near if not objection(state, a := Attack(play.step.value, figure.id, e.id))]
            if legal:
                attacks.append(max(legal, key=worth))
                aimed_at[attacks[-1].target] += 1
    return attacks


def _risk(state: State[Play], attack: Attack, beset: set[int]) -> tuple[bool, str, str]:
    """Whether a melee attacker can fall, why not, and our ruling if one applies. Adds to `beset`."""
    attacker, target, distance = _parties(state, attack)
    safe = contests.out_of_reach(distance.judged, attacker.tags, target.tags)
    first = target.id not in beset
    if not (safe and state.options["first_attacker"] == "reachable"):
        beset.add(target.id)
    if safe:
        return False, "the spearman is out of reach", ""
    if first:
        return True, "", ""
    once = state.options["outnumbered"] == "one_roll"
    ruling = (
        f"an outnumbered figure rolls {'once for all attackers' if once else 'afresh against each attacker'}"
    )
    return False, "only the first attacker is at risk", ruling


def _arrow_terms(state: State[Play], distance: Reading) -> tuple[str, str]:
    between_bands = distance.judged < 1 or any(band < distance.judged < band + 1 for band in BANDS)
    ruling = "a distance that the table leaves out counts as the next band up" if between_bands else ""
    return f"{told(state, distance, *BANDS)}, needs {contests.arrow_needs(distance.judged)}", ruling


def _melee_range(state: State[Play], attacker: Figure, distance: Reading) -> str:
    return told(state, distance, contests.REACH, contests.reach(attacker.tags))


def preview(state: State[Play], attacks: Sequence[Attack]) -> list[Preview]:
    previews, beset = [], set(state.play.beset)
    for attack in attacks:
        attacker, _, distance = _parties(state, attack)
        if attack.kind == Step.ARROW:
            text, ruling = _arrow_terms(state, distance)
            contest = contests.arrow(distance.judged)
        else:
            at_risk, why_safe, ruling = _risk(state, attack, beset)
            text = f"{_melee_range(state, attacker, distance)}, higher d10 wins{why_safe and '; '}{why_safe}"
            contest = contests.melee(at_risk, state.options, state.play.defence.get(attack.target))
        previews.append(Preview(text, summary(odds(contest)), ruling))
    return previews


def resolve(act: Act[Play], attacks: Sequence[Attack], names: dict[int, str]) -> None:
    state, play = act.state, act.state.play
    attacking = play.step in (Step.ARROW, Step.MELEE)
    if not (attacks or attacking):
        raise UserError("It is not the time for attacks.")
    for attack in attacks:  # all are declared before any is rolled
        if reason := objection(state, attack):
            act.refuse(reason, attack.attacker, attack.target, allowed=attack.allowed)
        play.attacked.add(attack.attacker)
    for attack in attacks:
        verb = "shoots at" if attack.kind == Step.ARROW else "attacks"
        title = f"{names[attack.attacker]} {verb} {names[attack.target]}"
        if state.figures[attack.target].down or attack.target in play.struck:
            ruling = "all attacks are declared before any is rolled"
            act.say(
                "Wasted: the target has already fallen",
                title,
                "miss",
                (attack.attacker, attack.target),
                ruling,
            )
        else:
            (_shoot if attack.kind == Step.ARROW else _fight)(act, attack, title)
    if attacking:
        finish_part(act)


def _shoot(act: Act[Play], attack: Attack, title: str) -> None:
    state = act.state
    attacker, target, distance = _parties(state, attack)
    terms, ruling = _arrow_terms(state, distance)
    outcome, (face,) = act.contest(contests.arrow(distance.judged), (attacker.side, target.side), title)
    if outcome.target_lost:
        at_once = state.options["arrows"] == "simultaneous" and state.play.step is Step.ARROW
        (state.play.struck.add if at_once else act.fell)(target.id)
        if "bow" in target.tags and target.side in state.play.waiting[1:]:
            ruling = f"an archer who is hit {'still shoots' if at_once else 'does not shoot'} back"
    tone: Tone = "hit" if outcome.target_lost else "miss"
    act.say(f"{terms}, rolled {face}: {outcome.label}", title, tone, (attacker.id, target.id), ruling)


def _fight(act: Act[Play], attack: Attack, title: str) -> None:
    state, play = act.state, act.state.play
    attacker, target, distance = _parties(state, attack)
    at_risk, why_safe, ruling = _risk(state, attack, play.beset)
    contest = contests.melee(at_risk, state.options, play.defence.get(target.id))
    outcome, rolls = act.contest(contest, (attacker.side, target.side), title)
    blow, parry = rolls if len(rolls) == 2 else (rolls[0], play.defence[target.id])
    if state.options["outnumbered"] == "one_roll":
        play.defence[target.id] = parry
    result = f"parried, but {why_safe}"
    if loser := target if outcome.target_lost else attacker if outcome.attacker_lost else None:
        act.fell(loser.id)
        result = f"{state.sides[loser.side].name} falls"
    elif blow == parry:
        result, ruling = "a tie, nobody falls", "in a tie neither is lower, so neither falls"
    text = f"{_melee_range(state, attacker, distance)}, rolled {blow} against {parry}: {result}"
    act.say(text, title, "hit" if loser else "miss", (attacker.id, target.id), ruling)
