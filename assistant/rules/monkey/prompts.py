"""What The Monkey's Rules ask of the players, and offer for the figures that they tap."""

from collections.abc import Sequence
from statistics import median

from assistant.geometry import circle
from assistant.rules.core.actions import Correct, Declare, Move, Resolve, SetOptions
from assistant.rules.core.distance import HAND_INCHES
from assistant.rules.core.overview import turn_offers, victory_question
from assistant.rules.core.prompt import Alert, Ask, Mark, Offer, Prompt
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.monkey import attacks, catapults, placing, turn
from assistant.rules.monkey.categories import PRESETS
from assistant.rules.monkey.contests import KINDS
from assistant.rules.monkey.turn import EndTurn, Play, RollRound

LABELS = {"fight": "Fight!", "charge": "Charge!", "shoot": "Shoot!", "spell": "Cast it!", "revive": "Revive!"}
# With more than this, the players tap the target.
MOST_LISTED = 16
SMALL_TOY_MM, SMALL_HAND = 15, 3.0


def prompt(state: State[Play], plan: tuple[Attack, ...]) -> Prompt:
    play = state.play
    alerts = tuple(victory_question(state))
    if play.side is None:
        hint = "The highest goes first, and your roll is how many actions you get."
        roll = (Offer("Roll for the round", RollRound(), primary=True),)
        return Prompt("Everyone rolls", hint, f"Round {play.round + 1}", None, roll, alerts)
    own = [figure for figure in state.figures.values() if figure.side == play.side]
    marks = [Mark("blast", tuple(circle(*play.blast)), "it landed here")] if play.blast else []
    hint = "Move a figure, or tap one to see what it can do." if play.left else ""
    if play.left and not (own and all(figure.placed for figure in own)):
        marks.append(placing.zone(state, play.side))
        hint = f"Bring a figure on at your end. {hint if state.army(play.side) else ''}".strip()
    for figure in sorted(play.unnamed & state.figures.keys())[-1:]:
        kinds = tuple(Offer(label, Correct((figure,), tags=tags)) for label, tags in PRESETS.items())
        alerts += (Alert("What is this one?", (figure,), kinds, "question"),)
    offers = turn_offers(plan, EndTurn())
    headline = f"{state.sides[play.side].name}: {play.left or 'no'} action{'s' * (play.left != 1)} left"
    return Prompt(headline, hint, f"Round {play.round}", play.side, offers, alerts, tuple(marks))


def offers(state: State[Play], chosen: Sequence[Figure], plan: tuple[Attack, ...]) -> list[Offer]:
    figure = chosen[0]
    if not state.started or len(chosen) > 2 or figure.down:
        return []
    if not figure.placed:
        return _placing_offers(figure)
    if "catapult" in figure.tags:
        return _catapult_offers(state, figure, chosen[1:])
    if len(chosen) == 2:
        return _pair_offers(state, figure, chosen[1], plan)
    # In no order of distance, which would give away whether a charge reaches.
    others = [other for other in state.figures.values() if other.id != figure.id]
    every = (
        Attack(kind, figure.id, other.id) for kind in sorted(KINDS, key="charge".__eq__) for other in others
    )
    legal = [attack for attack in every if not attacks.objection(state, attack)]
    return [_attack_offer(state, attack) for attack in legal[:MOST_LISTED]]


def _attack_offer(state: State[Play], attack: Attack) -> Offer:
    label, preview, target = LABELS[attack.kind], attacks.preview(state, attack), (attack.target,)
    if attack.kind != "spell":
        return Offer(label, Resolve((attack,)), preview, target, primary=True)
    words = Ask("words", "words", "What does the spell do?")
    return Offer(label, attacks.Cast(attack.attacker, attack.target), preview, target, words, primary=True)


def _pair_offers(state: State[Play], figure: Figure, target: Figure, plan: tuple[Attack, ...]) -> list[Offer]:
    if not target.placed or not (target.down or state.foes(figure, target)):
        return []
    kinds = [kind for kind in KINDS if (kind == "revive") == target.down and attacks.able(figure, kind)]
    possible = [Attack(kind, figure.id, target.id) for kind in kinds]
    possible.sort(key=lambda attack: bool(attacks.objection(state, attack)))
    found = [_attack_offer(state, attack) for attack in possible]
    for old in (attack for attack in plan if attack.attacker == figure.id and attack.target != target.id):
        if not attacks.objection(state, new := Attack(old.kind, figure.id, target.id)):
            changed = Declare(tuple(new if attack == old else attack for attack in plan))
            found.append(Offer("Aim at this one", changed, at_once=True))
    return found


def _placing_offers(figure: Figure) -> list[Offer]:
    where = Ask("to", "point", "Tap where it comes on.")
    elsewhere = Offer("Place it…", Move(figure.id, figure.at), ask=where)
    here = Offer("Place it here", Move(figure.id, figure.at), primary=True)
    return [here, elsewhere] if figure.look and not figure.unseen else [elsewhere]


def _catapult_offers(state: State[Play], figure: Figure, targets: Sequence[Figure]) -> list[Offer]:
    preview = catapults.preview(state)
    if targets:
        return [Offer("Fire at it!", catapults.Fire(figure.id, targets[0].at), preview, primary=True)]
    aim, landing = Ask("at", "point", "Tap where to aim."), Ask("at", "point", "Tap where it landed.")
    return [
        Offer("Fire at…", catapults.Fire(figure.id, figure.at), preview, ask=aim, primary=True),
        Offer("We rolled our own: it landed…", catapults.Fire(figure.id, figure.at, True), ask=landing),
    ]


def badges(state: State[Play], figure: Figure) -> list[str]:
    play = state.play
    spent = play.spent.get(figure.id, 0) and turn.hindrance(state, figure) and play.left
    shown = {
        "to place": not figure.placed and figure.side == play.side,
        "dazed": figure.id in play.dazed,
        "cannot shoot": figure.id in play.barred,
        "stuck": figure.id in play.stuck,
        "done": spent and figure.id not in play.stuck and figure.id not in play.dazed,
    }
    return [badge for badge, on in shown.items() if on and not figure.down]


def advice(state: State[Play]) -> tuple[list[Alert], list[Mark]]:
    ends = tuple(Offer(f"{s.name}: other end", placing.OtherEnd(i)) for i, s in enumerate(state.sides))
    text = (
        "The battle starts with an empty table: these toys wait in reserve, and placing one takes an action."
    )
    alerts = [Alert(text, offers=ends, kind="advice")]
    sizes = [figure.radius for figure in state.figures.values() if figure.look]
    if sizes and median(sizes) < SMALL_TOY_MM and state.number("hand") == HAND_INCHES:
        smaller = Offer(f"Use a {SMALL_HAND:g}-inch hand", SetOptions({"hand": SMALL_HAND}))
        text = f"Distances are in hands of {HAND_INCHES:g} inches, which is long for toys this small."
        alerts.append(Alert(text, offers=(smaller,), kind="advice"))
    return alerts, [placing.zone(state, side) for side in range(len(state.sides))]
