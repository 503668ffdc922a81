"""How the computer plays Ed's game."""

from collections.abc import Sequence

from assistant.game.opponent.skirmish import Reach, Skirmish
from assistant.game.opponent.tactics import Choice, Losses, Troops, losses
from assistant.rules.core.actions import Action, Resolve
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.ed import attacks, contests
from assistant.rules.ed.movement import MOVE, EndMove, RollTrips
from assistant.rules.ed.turn import Initiative, Play, Step

# What each adds to the worth of a figure.
BOW, SPEAR = 1.5, 0.3


class EdTactics(Skirmish[Play]):
    gangs_up = True

    def choose(self, state: State[Play], side: int, ordered: bool) -> Choice:
        play = state.play
        if play.trips:
            return Choice(RollTrips())
        if play.step is not Step.MOVE:
            chosen = tuple(self.attacks(state, state.army(side), play.turn))
            return Choice(Resolve(chosen), "attack", chosen[0]) if chosen else Choice(Resolve(()))
        if ordered:
            return Choice(EndMove())
        return self.moves(
            state, side, [figure for figure in state.army(side) if not figure.origin], play.turn
        )

    def army(self) -> list[Troops]:
        return [Troops(4, frozenset(tags)) for tags in ((), ("bow",), ("spear",))]

    def opening(self, first: int | None) -> Action:
        return Initiative(first)

    def goes_first(self, state: State[Play], side: int) -> bool:
        return state.play.order[0] == side

    def worth(self, figure: Figure) -> float:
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

    def expected(self, state: State[Play], attack: Attack, earlier: Sequence[Attack]) -> Losses:
        if attack.target in state.play.struck:
            return Losses(0, 0)
        beset = {*state.play.beset, *(other.target for other in earlier)}
        return losses(attacks.terms(state, attack, beset).contest)
