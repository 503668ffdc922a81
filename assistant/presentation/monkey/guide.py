"""What The Monkey's Rules ask of the players, and offer for the figures that they tap."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import islice
from statistics import median

from assistant.geometry import Point, circle
from assistant.language import Message, Text, joined
from assistant.presentation.about import result_name, summed
from assistant.presentation.guide import AIM_HERE, DONE, REACH, Guide, roll_offer, turn_offers, with_victory
from assistant.presentation.icons import Icon
from assistant.presentation.lengths import Ruler
from assistant.presentation.monkey.about import ABOUT, BARRED, DAZED, DICE, STUCK, TO_PLACE
from assistant.presentation.monkey.narrator import CATAPULT_RULING, duel_rulings, duel_terms
from assistant.presentation.monkey.steps import next_step
from assistant.presentation.prompts import (
    AFTER_A_LOOK,
    SOON,
    Alert,
    Ask,
    Badge,
    Mark,
    Offer,
    Preview,
    Prompt,
    Spoken,
)
from assistant.rules.core import score
from assistant.rules.core.actions import Action, Correct, Declare, End, Move, Orders, Resolve, SetOptions
from assistant.rules.core.attacks import planned
from assistant.rules.core.odds import odds
from assistant.rules.core.state import Attack, Figure
from assistant.rules.monkey import USUAL_HAND, catapults, contests, placing, turn
from assistant.rules.monkey.attacks import COMBAT, Cast, duel_of
from assistant.rules.monkey.contests import KINDS, Duel
from assistant.rules.monkey.turn import EndTurn, Play, RollRound

LABELS = {kind: Message(f"monkey-offer-{kind}") for kind in KINDS}
ICONS: Mapping[str, Icon] = {
    "fight": "clash",
    "charge": "charge",
    "shoot": "arrow",
    "spell": "bolt",
    "revive": "rise",
}
# With more than this, the players tap the target.
MOST_LISTED = 16
SMALL_TOY_MM, SMALL_HAND = 15, 3.0


@lru_cache(maxsize=256)
def _chances(duel: Duel) -> tuple[tuple[Text, Fraction], ...]:
    if duel.kind == "revive" and not duel.tied.again:  # after a tie, too, the patient stays down
        duel = replace(duel, tied=duel.lost)
    return summed(odds(duel))


class MonkeyGuide(Guide[Play]):
    @cached_property
    def plan(self) -> tuple[Attack, ...]:
        """A child has one fight at a time."""
        return planned(COMBAT, self.state)[: 1 if self.child else None]

    def prompt(self) -> Prompt:
        state, play, stage = self.state, self.state.play, self.words.stage()
        if play.side is None:
            everyone, how = Message("monkey-everyone-rolls"), Message("monkey-round-hint")
            roll = (Offer(Message("monkey-roll-round"), RollRound(), primary=True, icon="dice"),)
            return with_victory(self.words, Prompt(everyone, how, stage, None, roll, countdown=SOON))
        own = [
            f for f in state.figures.values() if f.side == play.side and f.id not in state.progress.waiting
        ]
        marks = (
            [Mark("blast", tuple(circle(*play.blast)), Message("monkey-mark-blast"))] if play.blast else []
        )
        hint: Text = Message("monkey-move-hint") if play.left else ""
        if play.left and not (own and all(figure.placed for figure in own)):
            marks.append(self._zone(play.side))
            hint = joined([Message("monkey-bring-on-hint"), hint if state.army(play.side) else ""])
        kinds = ABOUT.presets.items()
        alerts = tuple(
            Alert(
                Message("monkey-what-is-it"),
                (figure,),
                tuple(
                    Offer(name, Correct((figure,), tags=tags), icon=self.words.icon(tags))
                    for name, tags in kinds
                ),
                "question",
                spoken=Spoken("undescribed"),
            )
            for figure in sorted(play.undescribed & state.figures.keys())[-1:]
        )
        headline = Message("monkey-actions-left", side=self.words.side(play.side), count=play.left)
        offers = turn_offers(self._next_step(play.side), EndTurn())
        countdown = 0 if play.left else AFTER_A_LOOK
        prompt = Prompt(
            headline, hint, stage, play.side, offers, alerts, tuple(marks), (), countdown, play.left
        )
        return with_victory(self.words, prompt)

    def offers(self, chosen: Sequence[Figure]) -> list[Offer]:
        figure = chosen[0]
        if (
            not self.state.started
            or len(chosen) > 2
            or figure.down
            or figure.id in self.state.progress.waiting
        ):
            return []
        if not figure.placed:
            return self._placing_offers(figure)
        if "catapult" in figure.tags:
            return self._catapult_offers(figure, chosen[1:])
        if len(chosen) == 2:
            return self._pair_offers(figure, chosen[1])
        return [
            self._attack_offer(attack) for attack in islice(COMBAT.attacks(self.state, figure), MOST_LISTED)
        ]

    def previews(self, attacks: Sequence[Attack]) -> list[Preview]:
        return list(map(self._preview, attacks))

    def first_attack(self, action: Action) -> Attack | None:
        return (
            Attack("spell", action.caster, action.target)
            if isinstance(action, Cast)
            else super().first_attack(action)
        )

    def ranges(self, figure: Figure) -> list[tuple[float, Text]]:
        return [(turn.stride(self.state, figure), REACH)]

    def badges(self) -> Mapping[int, list[Badge]]:
        state, play = self.state, self.state.play
        spent = {n for n in state.figures.keys() & play.spent if play.spent[n] and play.left}
        worn = {
            TO_PLACE: {f.id for f in state.figures.values() if not f.placed and f.side == play.side}
            - state.progress.waiting.keys(),
            DAZED: play.dazed.keys(),
            BARRED: play.barred.keys(),
            STUCK: play.stuck,
            DONE: {
                n for n in spent - play.stuck - play.dazed.keys() if turn.hindrance(state, state.figures[n])
            },
        }
        wearers = (n for n in state.figures.keys() & set().union(*worn.values()) if not state.figures[n].down)
        return {figure: [badge for badge, figures in worn.items() if figure in figures] for figure in wearers}

    def advice(self) -> tuple[list[Alert], list[Mark]]:
        state = self.state
        ends = tuple(
            Offer(
                Message("monkey-other-end", side=self.words.side(side)),
                placing.OtherEnd(side),
                icon="swap",
                side=side,
            )
            for side in range(len(state.sides))
        )
        # In a scenario with a goal, the toys begin on the table.
        own_way = not score.decides(state)
        alerts = [Alert(Message("monkey-reserves"), offers=ends, kind="advice")] * own_way
        sizes = [figure.radius for figure in state.figures.values() if figure.id in self.situation.toys]
        if sizes and median(sizes) < SMALL_TOY_MM and state.number("hand") == USUAL_HAND:
            ruler = Ruler("local" if self.situation.units == "hands" else self.situation.units)
            label = Message("monkey-use-short-hand", length=ruler.stated(SMALL_HAND))
            smaller = Offer(label, SetOptions({"hand": SMALL_HAND}), icon="ruler")
            text = Message("monkey-long-hand", length=ruler.stated(USUAL_HAND))
            alerts.append(Alert(text, offers=(smaller,), kind="advice"))
        return alerts, [self._zone(side) for side in range(len(state.sides)) if not state.scenario]

    def arrival(self, at: Point, side: int) -> Text:
        return Message("offer-place-for", side=self.words.side(side))

    def secrecy(self, figures: Sequence[Figure]) -> Text:
        """A catapult cannot charge, and nobody charges a friend or the fallen."""
        state, (first, *others) = self.state, figures
        chargeable = all(other.active and state.foes(first, other) for other in others)
        hidden = state.in_play and state.options["ranges"] == "hidden"
        return (
            Message("monkey-no-measuring") if hidden and chargeable and "catapult" not in first.tags else ""
        )

    def _next_step(self, side: int) -> Offer | None:
        match step := next_step(self.situation, side, self.plan):
            case Resolve(attacks=(attack,)):
                pair, kind = (attack.attacker, attack.target), attack.kind
                return Offer(LABELS[kind], step, figures=pair, primary=True, icon=ICONS[kind])
            case Resolve():
                return roll_offer(step.attacks)
            case catapults.Fire():
                target = next(enemy for enemy in self.state.enemies(side) if enemy.at == step.at)
                pair = step.catapult, target.id
                return Offer(Message("monkey-fire"), step, figures=pair, primary=True, icon="boulder")
            case Orders():
                movers = tuple(move.figure for move in step.moves)
                if self.state.figures[movers[0]].placed:
                    return Offer(
                        Message("monkey-move-closer"), step, figures=movers, primary=True, icon="feet"
                    )
                label = Message("monkey-bring-on", toy=self.words.name(movers[0]), count=len(movers))
                return Offer(label, step, figures=movers, primary=True, icon="place")
            case End():
                return Offer(Message("monkey-stalemate"), step, primary=True, icon="equal")
        return None

    def _zone(self, side: int) -> Mark:
        label = Message("monkey-mark-zone", side=self.words.side(side))
        return Mark("zone", placing.zone(self.state, side), label, side)

    def _preview(self, attack: Attack) -> Preview:
        duel = duel_of(self.state, attack)
        chances = _chances(duel)
        detail = [Message("monkey-dice-for", dice=joined((DICE[die] for die in duel.attack), ", "))]
        if result_name(duel.won.result) not in dict(chances):
            detail.append(Message("monkey-too-few-dice"))
        rulings = duel_rulings(duel, self.state.figures[attack.target].tags, self.state.options)
        text = Message(f"monkey-preview-{attack.kind}", terms=duel_terms(duel))
        dice = len(duel.attack), len(duel.defence)
        return Preview(text, chances, joined(rulings, "; "), joined(detail, ". "), dice)

    def _attack_offer(self, attack: Attack) -> Offer:
        label, preview, target = LABELS[attack.kind], self._preview(attack), (attack.target,)
        if attack.kind != "spell":
            return Offer(label, Resolve((attack,)), preview, target, primary=True, icon=ICONS[attack.kind])
        words = None if self.child else Ask("words", "words", Message("monkey-ask-spell"))
        return Offer(
            label,
            Cast(attack.attacker, attack.target),
            preview,
            target,
            words,
            primary=True,
            icon=ICONS["spell"],
        )

    def _pair_offers(self, figure: Figure, target: Figure) -> list[Offer]:
        state, plan = self.state, self.plan
        if not target.placed or not (target.down or state.foes(figure, target)):
            return []
        kinds = [
            kind for kind in KINDS if (kind == "revive") == target.down and contests.able(figure.tags, kind)
        ]
        possible = [Attack(kind, figure.id, target.id) for kind in kinds]
        possible.sort(key=lambda attack: bool(COMBAT.objection(state, attack)))
        found = list(map(self._attack_offer, possible))
        for old in (attack for attack in plan if attack.attacker == figure.id and attack.target != target.id):
            if not COMBAT.objection(state, new := Attack(old.kind, figure.id, target.id)):
                changed = Declare(tuple(new if attack == old else attack for attack in plan))
                found.append(Offer(AIM_HERE, changed, at_once=True, icon="target"))
        return found

    def _placing_offers(self, figure: Figure) -> list[Offer]:
        elsewhere = Offer(
            Message("monkey-place-elsewhere"),
            Move(figure.id, figure.at),
            ask=Ask("to", "point", Message("monkey-tap-entrance")),
            icon="tap",
        )
        here = Offer(Message("monkey-place-here"), Move(figure.id, figure.at), primary=True, icon="pin")
        return [here, elsewhere] if self.situation.in_view(figure.id) else [elsewhere]

    def _catapult_offers(self, figure: Figure, targets: Sequence[Figure]) -> list[Offer]:
        """One that must wait for its turn may be fired at a figure anyway, but never twice."""
        if turn.hindrance(self.state, figure) and (figure.id in self.state.play.spent or not targets):
            return []
        text = Message("monkey-on-target-with", face=self.state.number("catapult_hit"))
        preview = Preview(text, summed(odds(catapults.scatter(self.state))), CATAPULT_RULING)
        shot = catapults.Fire(figure.id, targets[0].at if targets else figure.at)
        if targets:
            label, target = Message("monkey-fire-at-it"), (targets[0].id,)
            return [Offer(label, shot, preview, target, primary=True, icon="boulder")]
        aim = Ask("at", "point", Message("monkey-tap-aim"))
        landing = Ask("at", "point", Message("monkey-tap-landing"))
        return [
            Offer(Message("monkey-fire-at"), shot, preview, ask=aim, primary=True, icon="target"),
            Offer(Message("monkey-own-scatter"), replace(shot, landed=True), ask=landing, icon="splash"),
        ]
