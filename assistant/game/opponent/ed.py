"""How the computer plays Ed's game."""

from assistant.game.opponent.manoeuvre import Manoeuvre
from assistant.game.opponent.skirmish import Enemies, Reach, Skirmish, Weapon
from assistant.game.opponent.tactics import Losses, losses
from assistant.rules.core.actions import Action, Resolve
from assistant.rules.core.distance import NUDGE_INCHES, moved
from assistant.rules.core.scenario import Troops
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.ed import attacks, contests
from assistant.rules.ed.movement import MOVE, EndMove, RollTrips, WentRound, can_go_round
from assistant.rules.ed.turn import Initiative, Play, Step, limit

# What each adds to the worth of a figure.
BOW, SPEAR = 1.5, 0.3


class EdTactics(Skirmish[Play]):
    gangs_up = True

    def decide(self, state: State[Play], side: int, ordered: bool, waited: int) -> Action:
        play, army = state.play, state.army(side)
        if play.trips:
            own = (trip for trip in play.trips if state.figures[trip.mover].side == side)
            return next((WentRound(t.mover, t.body) for t in own if can_go_round(state, t)), RollTrips())
        if play.step is not Step.MOVE:
            return Resolve(tuple(self.attacks(Enemies(self, state, side), army, waited)))
        if ordered:
            return EndMove()
        plan = Manoeuvre(self, Enemies(self, state, side), side, waited)
        return plan.orders(plan.move([f for f in army if moved(state, f).inches <= NUDGE_INCHES]))

    def army(self) -> list[Troops]:
        return [Troops(count=4, tags=tags) for tags in ((), ("bow",), ("spear",))]

    def opening(self, first: int | None) -> Action:
        return Initiative(first)

    def goes_first(self, state: State[Play], side: int) -> bool:
        return state.play.order[0] == side

    def worth(self, state: State[Play], figure: Figure) -> float:
        return 1 + BOW * ("bow" in figure.tags) + SPEAR * ("spear" in figure.tags)

    def stride(self, figure: Figure) -> float:
        return MOVE

    def reaches(self, attacker: Figure, target: Figure) -> list[Reach]:
        found = [Reach(contests.REACH, losses(contests.melee(True, False)))]
        if "spear" in attacker.tags:
            found.append(Reach(contests.SPEAR_REACH, losses(contests.melee("spear" in target.tags, False))))
        if "bow" in attacker.tags:
            found += [Reach(inches, losses(contests.arrow(needs))) for inches, needs in contests.ARROW_BANDS]
        return found

    def weapons(self, state: State[Play], figure: Figure) -> list[Weapon]:
        most = limit(state.play.step, figure)
        return [Weapon(state.play.step.value, most)] if most and figure.id not in state.play.attacked else []

    def expected(self, state: State[Play], attack: Attack, beset: bool) -> Losses:
        if attack.target in state.play.struck:
            return Losses(0, 0)
        met = {attack.target} if beset or attack.target in state.play.beset else set()
        return losses(attacks.terms(state, attack, met).contest)

    def forecast(self, state: State[Play], attack: Attack) -> Losses:
        return self.expected(state, attack, False)
