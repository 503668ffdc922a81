"""What a game from a file asks of the players."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import islice

from assistant.geometry import INCH, Point, circle
from assistant.language import Message, Text
from assistant.presentation.about import summed
from assistant.presentation.custom.narrator import CustomNarrator, terms
from assistant.presentation.guide import (
    AIM_HERE,
    BEGIN_TURN,
    CHANGE_ATTACK,
    DONE,
    DONE_MOVING,
    NO_ATTACKS,
    Guide,
    roll_offer,
    sight_marks,
    unit_outline,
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
)
from assistant.rules.core.actions import Declare, Resolve
from assistant.rules.core.distance import between
from assistant.rules.core.odds import needed
from assistant.rules.core.state import Attack, Figure
from assistant.rules.custom import ground
from assistant.rules.custom.contests import Opposed
from assistant.rules.custom.design import AttackType
from assistant.rules.custom.odds import exact_odds
from assistant.rules.custom.play import Play, actions_left, wounds_left
from assistant.rules.custom.turns import Begin, CustomTurns, EndStep

MOST_LISTED = 6
# As many as a troop may have attacks, so that each has its own.
ICONS: Mapping[str, tuple[Icon, ...]] = {
    "shoot": ("arrow", "burst", "boulder", "bolt"),
    "fight": ("clash", "axe", "hammer", "claws"),
}


class CustomGuide(Guide[Play]):
    @cached_property
    def _turns(self) -> CustomTurns:
        turns = self.game.rules.turns
        assert isinstance(turns, CustomTurns)
        return turns

    def _name(self, weapon: AttackType) -> Text:
        assert isinstance(self.words, CustomNarrator)
        return self.words.names.label(weapon.name)

    def prompt(self) -> Prompt:
        state, play, design = self.state, self.state.play, self._turns.design
        stage, marks = self.words.stage(), tuple(self._marks())
        if design.victory.turns:
            stage = Message("stage-turn-of", number=play.turn, last=design.victory.turns)
        if (side := play.side) is None:
            begin = (Offer(BEGIN_TURN, Begin(), primary=True, icon="dice"),)
            spoken = (sentence(self.words.stage()),)
            return Prompt(Message("custom-new-turn"), "", stage, None, begin, (), marks, spoken, AT_ONCE)
        name, roll, order = self.words.side(side), roll_offer(self.plan), design.turn.order
        headline = {
            "move": Message("prompt-moves", side=name),
            "shoot": Message("prompt-shoots", side=name),
            "fight": Message("prompt-fights", side=name),
            None: Message("prompt-turn", side=name),
        }[play.phase]
        if play.phase in ("shoot", "fight"):
            offer, countdown = roll or Offer(NO_ATTACKS, EndStep(), primary=True), SOON * (state.plan is None)
            return Prompt(headline, CHANGE_ATTACK, stage, side, (offer,), (), marks, countdown=countdown)
        end = Offer(
            DONE_MOVING if play.phase else Message("custom-done"),
            EndStep(),
            primary=not roll,
            icon="hourglass",
        )
        left = actions_left(state, side) if order == "actions" else None
        ready = any(self.game.rules.movement.allowances(state, state.army(side))) and left != 0
        said = [sentence(headline), *[Message("prompt-can-attack", side=name)] * bool(roll)]
        if order == "units":
            fresh = {play.unit(figure.id) for figure in state.army(side)} - play.spent
            said = [Message("custom-units-to-go", side=name, count=len(fresh))]
        elif left is not None:
            said = [Message("custom-actions-left", side=name, count=left)]
        hint, countdown = Message(f"custom-hint-{order}"), 0 if roll or ready else AFTER_A_LOOK
        offers = (roll, end) if roll else (end,)
        return Prompt(headline, hint, stage, side, offers, (), marks, tuple(said), countdown, left)

    def offers(self, chosen: Sequence[Figure]) -> list[Offer]:
        state, combat, figure = self.state, self._turns.combat, chosen[0]
        if not state.started or len(chosen) > 2 or not figure.active:
            return []
        if len(chosen) == 1:
            return list(map(self._offer, islice(combat.attacks(state, figure), MOST_LISTED)))
        every = [
            Attack(w.key, figure.id, chosen[1].id) for w in self._turns.design.troop(figure.tags).attacks
        ]
        legal = [attack for attack in every if not combat.objection(state, attack)]
        return list(map(self._offer, legal or every)) if state.foes(*chosen) else []

    def previews(self, attacks: Sequence[Attack]) -> list[Preview]:
        return list(map(self._preview, attacks))

    def ranges(self, figure: Figure) -> list[tuple[float, Text]]:
        weapons = self._turns.design.troop(figure.tags).attacks
        bands = [
            (band.range, Message("mark-needs", face=band.needs))
            for weapon in weapons
            for band in weapon.bands
        ]
        return [*bands, *((weapon.range, self._name(weapon)) for weapon in weapons)]

    def sight(self, start: Point, end: Point) -> list[Mark]:
        kinds = ground.blockers(self._turns.design)
        return sight_marks(self.state, kinds, start, end) if kinds else []

    def badges(self) -> Mapping[int, list[Badge]]:
        state, play, design = self.state, self.state.play, self._turns.design
        found = {f.id: [DONE] for f in state.figures.values() if play.unit(f.id) in play.spent}
        for figure in (
            state.figures[n] for n in play.wounds if n in state.figures and state.figures[n].active
        ):
            left = Badge(Message("custom-badge-wounds-left", count=wounds_left(design, state, figure)))
            found[figure.id] = [
                Badge(Message("custom-badge-wounded"), "heart"),
                left,
                *found.get(figure.id, []),
            ]
        return found

    def advice(self) -> tuple[list[Alert], list[Mark]]:
        unmarked = self._turns.design.victory.points and not ground.objectives(self.state)
        text = Message("custom-advice-objectives")
        return [Alert(text, kind="advice")] if unmarked else [], self._marks()

    def _marks(self) -> list[Mark]:
        state, design, marks = self.state, self._turns.design, []
        if design.turn.order == "units":
            marks += [unit_outline(unit) for unit in self._turns.units(state) if len(unit) > 1]
        for spot in ground.objectives(state):
            team = ground.holder(design, state, spot)
            side = None if team is None else state.members({team})[0]
            label = "" if side is None else Message("custom-holds", side=self.words.side(side))
            marks.append(Mark("zone", tuple(circle(spot, design.victory.hold_within * INCH)), label, side))
        return marks

    def _preview(self, attack: Attack) -> Preview:
        state, combat = self.state, self._turns.combat
        contest, weapon = combat.contest(state, attack), combat.weapon(state, attack)
        distance = between(state, state.figure(attack.attacker), state.figure(attack.target))
        far = self.words.distance(distance, weapon.range)
        text = Message("custom-preview", weapon=self._name(weapon), distance=far, terms=terms(contest))
        dice = (contest.attack.number, contest.defence.number) if isinstance(contest, Opposed) else ()
        return Preview(text, summed(exact_odds(contest)), dice=dice, needs=needed(contest))

    def _offer(self, attack: Attack) -> Offer:
        """In a phase all attacks are rolled together, so choosing one only changes the plan."""
        weapon, preview = self._turns.combat.weapon(self.state, attack), self._preview(attack)
        weapons = self._turns.design.troop(self.state.figure(attack.attacker).tags).attacks
        icon = ICONS[weapon.kind][[each for each in weapons if each.kind == weapon.kind].index(weapon)]
        if self.state.play.phase in ("shoot", "fight"):
            plan = (*(other for other in self.plan if other.attacker != attack.attacker), attack)
            return Offer(AIM_HERE, Declare(plan), preview, (attack.target,), icon=icon)
        label = Message("custom-attack-with", weapon=self._name(weapon))
        return Offer(label, Resolve((attack,)), preview, (attack.target,), primary=True, icon=icon)
