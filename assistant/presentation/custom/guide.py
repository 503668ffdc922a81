"""What a game from a file asks of the players."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import islice

from assistant.geometry import INCH, Point, circle
from assistant.presentation.custom.narrator import terms
from assistant.presentation.guide import Guide, roll_offer, sight_marks, unit_outline
from assistant.presentation.icons import Icon
from assistant.presentation.prompts import AFTER_A_LOOK, AT_ONCE, SOON, Alert, Mark, Offer, Preview, Prompt
from assistant.presentation.wording import count
from assistant.rules.core.actions import Declare, Resolve
from assistant.rules.core.distance import between
from assistant.rules.core.state import Attack, Figure
from assistant.rules.custom import ground
from assistant.rules.custom.contests import Opposed
from assistant.rules.custom.odds import exact_odds
from assistant.rules.custom.play import Play, actions_left, wounds_left
from assistant.rules.custom.turns import Begin, CustomTurns, EndStep

MOST_LISTED = 6
VERBS = {"move": " moves", "shoot": " shoots", "fight": " fights", None: "'s turn"}
HINTS = {
    "sides": "Move any of your figures, and then roll their attacks.",
    "units": "Move one unit, and then roll its attacks.",
    "actions": "Each figure's move or attack takes an action.",
}


class CustomGuide(Guide[Play]):
    @cached_property
    def _turns(self) -> CustomTurns:
        turns = self.game.rules.turns
        assert isinstance(turns, CustomTurns)
        return turns

    def prompt(self) -> Prompt:
        state, play, design = self.state, self.state.play, self._turns.design
        stage = self.words.stage() + f" of {design.victory.turns}" * bool(design.victory.turns)
        marks = tuple(self._marks())
        if (side := play.side) is None:
            begin = (Offer("Begin the turn", Begin(), primary=True, icon="dice"),)
            spoken = (f"{self.words.stage()}.",)
            return Prompt("A new turn", "", stage, None, begin, (), marks, spoken, AT_ONCE)
        headline, roll, order = (
            self.words.sides([side]) + VERBS[play.phase],
            roll_offer(self.plan),
            design.turn.order,
        )
        if play.phase in ("shoot", "fight"):
            offers = (roll or Offer("No attacks: go on", EndStep(), primary=True),)
            hint = "To change an attack, tap the attacker and then its target."
            return Prompt(
                headline, hint, stage, side, offers, (), marks, countdown=SOON * (state.plan is None)
            )
        end = Offer("Done moving" if play.phase else "Done", EndStep(), primary=not roll, icon="tick")
        left = actions_left(state, side) if order == "actions" else None
        ready = any(self.game.rules.movement.allowances(state, state.army(side))) and left != 0
        said = [f"{headline}.", *[f"{self.words.sides([side])} can attack."] * bool(roll)]
        if order == "units":
            fresh = {play.unit(figure.id) for figure in state.army(side)} - play.spent
            said = [f"{self.words.sides([side])}, {count(len(fresh), 'unit')} to go."]
        elif left is not None:
            said = [f"{self.words.sides([side])}: {count(left, 'action')} left."]
        hint, countdown = HINTS.get(order, "Move any of your figures."), 0 if roll or ready else AFTER_A_LOOK
        return Prompt(
            headline,
            hint,
            stage,
            side,
            (roll, end) if roll else (end,),
            (),
            marks,
            tuple(said),
            countdown,
            left,
        )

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

    def ranges(self, figure: Figure) -> list[tuple[float, str]]:
        weapons = self._turns.design.troop(figure.tags).attacks
        bands = [(band.range, f"needs {band.needs}") for weapon in weapons for band in weapon.bands]
        return bands + [(weapon.range, weapon.name) for weapon in weapons]

    def sight(self, start: Point, end: Point) -> list[Mark]:
        kinds = ground.blockers(self._turns.design)
        return sight_marks(self.state, kinds, start, end) if kinds else []

    def badges(self) -> Mapping[int, list[str]]:
        state, play, design = self.state, self.state.play, self._turns.design
        found = {f.id: ["done"] for f in state.figures.values() if play.unit(f.id) in play.spent}
        for figure in (
            state.figures[n] for n in play.wounds if n in state.figures and state.figures[n].active
        ):
            left = f"{count(wounds_left(design, state, figure), 'wound')} left"
            found[figure.id] = ["wounded", left, *found.get(figure.id, [])]
        return found

    def advice(self) -> tuple[list[Alert], list[Mark]]:
        unmarked = self._turns.design.victory.points and not ground.objectives(self.state)
        text = "Three objectives will be put across the middle, unless you draw your own under Tools."
        return [Alert(text, kind="advice")] if unmarked else [], self._marks()

    def _marks(self) -> list[Mark]:
        state, design, marks = self.state, self._turns.design, []
        if design.turn.order == "units":
            marks += [unit_outline(unit) for unit in self._turns.units(state) if len(unit) > 1]
        for spot in ground.objectives(state):
            team = ground.holder(design, state, spot)
            side = None if team is None else state.members({team})[0]
            label = "" if side is None else f"{self.words.sides([side])} holds it"
            marks.append(Mark("zone", tuple(circle(spot, design.victory.hold_within * INCH)), label, side))
        return marks

    def _preview(self, attack: Attack) -> Preview:
        state, combat = self.state, self._turns.combat
        contest, weapon = combat.contest(state, attack), combat.weapon(state, attack)
        distance = between(state, state.figure(attack.attacker), state.figure(attack.target))
        text = f"{weapon.name}: {self.words.distance(distance, weapon.range)}, {terms(contest)}"
        chances: tuple[tuple[str, Fraction], ...] = self.game.about.summed(exact_odds(contest))
        dice = (contest.attack.number, contest.defence.number) if isinstance(contest, Opposed) else ()
        return Preview(text, chances, dice=dice)

    def _offer(self, attack: Attack) -> Offer:
        """In a phase all attacks are rolled together, so choosing one only changes the plan."""
        weapon, preview = self._turns.combat.weapon(self.state, attack), self._preview(attack)
        if self.state.play.phase in ("shoot", "fight"):
            plan = (*(other for other in self.plan if other.attacker != attack.attacker), attack)
            return Offer("Aim at this one", Declare(plan), preview, (attack.target,), icon="target")
        icon: Icon = "target" if weapon.kind == "shoot" else "sword"
        return Offer(
            f"{weapon.name}!", Resolve((attack,)), preview, (attack.target,), primary=True, icon=icon
        )
