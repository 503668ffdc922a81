"""Is this a fair fight? The computer plays the armies on the table against each other, in the background."""

import logging
import math
import threading
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random

from assistant.errors import UserError
from assistant.game.opponent import tactics_for
from assistant.game.opponent.simulation import MOST_A_SIDE, winners
from assistant.game.published import Published
from assistant.language import Message
from assistant.rules.core.objections import RuleError
from assistant.rules.core.state import State

GAMES = 100
# A fight is fair if no team wins more often than its equal share by this much.
FAIR_WITHIN = 0.1
FEWEST = 10
MOST_FIGURES = 2 * MOST_A_SIDE


@dataclass(frozen=True)
class Tally:
    game: str
    teams: tuple[tuple[int, ...], ...]  # the sides of each
    wins: Counter[tuple[int, ...]] = field(default_factory=Counter)  # by team; a draw is nobody's
    running: bool = True

    @property
    def decided(self) -> int:
        return sum(self.wins[team] for team in self.teams)

    @property
    def favourite(self) -> tuple[int, ...] | None:
        """On the games so far. It is () in a fair fight, and None if luck could explain a team's lead."""
        if (decided := self.decided) < FEWEST:
            return None
        best, even = max(self.teams, key=lambda team: self.wins[team]), 1 / len(self.teams)
        lead = self.wins[best] / decided - even
        if lead <= FAIR_WITHIN + 1e-9:
            return ()
        return best if lead > 2 * math.sqrt(even * (1 - even) / decided) else None


class Trial:
    """One at a time."""

    def __init__(self) -> None:
        self._tally: Tally | None = None
        self._stop, self._lock = threading.Event(), threading.Lock()

    def tally(self, now: Published) -> Tally | None:
        tally = self._tally
        return tally if tally and tally.game == now.name else None

    def start(self, now: Published) -> None:
        state = now.situation.present()
        tactics_for(now.game.rules, "hard", Random())
        if state.ending or len(teams := sorted(state.teams_left())) < 2:
            raise UserError(Message("error-trial-armies"))
        if (figures := sum(not figure.down for figure in state.figures.values())) > MOST_FIGURES:
            raise UserError(Message("error-trial-size", most=MOST_FIGURES, figures=figures))
        with self._lock:
            self._stop.set()
            self._stop, self._tally = (
                threading.Event(),
                Tally(now.name, tuple(state.members({team}) for team in teams)),
            )
            threading.Thread(
                target=self._run, args=(now, state, self._tally, self._stop), daemon=True
            ).start()

    def stop(self) -> None:
        with self._lock:
            self._stop.set()
            self._tally = self._tally and replace(self._tally, running=False)

    def _run(self, now: Published, state: State[object], tally: Tally, stop: threading.Event) -> None:
        try:
            for won in islice(
                winners(now.game.rules, state, ["hard"] * len(state.sides), now.serial, stop.is_set), GAMES
            ):
                tally = replace(tally, wins=tally.wins + Counter([won or ()]))
                self._show(tally, stop)
        except RuleError:
            logging.getLogger(__name__).exception("the computer could not play this table")
        finally:
            self._show(replace(tally, running=False), stop)

    def _show(self, tally: Tally, stop: threading.Event) -> None:
        with self._lock:
            if not stop.is_set():
                self._tally = tally
