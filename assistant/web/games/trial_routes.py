"""Is this a fair fight?"""

from collections.abc import Callable

from flask import Blueprint, Response

from assistant.game.opponent.trial import FEWEST, GAMES, Tally
from assistant.language import Message, Text
from assistant.web.contract.designs import Share, Trial
from assistant.web.contract.wire import reply
from assistant.web.room import Room


def verdict(tally: Tally, named: Callable[[tuple[int, ...]], Text]) -> Text:
    """Only all the games give a yes or a no."""
    favourite, played = tally.favourite, tally.wins.total()
    if tally.decided < FEWEST:
        return Message("fairness-too-few") if played < 2 * FEWEST else Message("fairness-mostly-draws")
    if favourite is None:
        return Message("fairness-too-close")
    if played < GAMES:
        return (
            Message("fairness-favours-so-far", sides=named(favourite))
            if favourite
            else Message("fairness-fair-so-far")
        )
    return Message("fairness-favours", sides=named(favourite)) if favourite else Message("fairness-fair")


def trial_state(room: Room) -> Trial | None:
    now = room.session.now
    if not (tally := room.trial.tally(now)) or max(map(max, tally.teams)) >= len(now.state.sides):
        return None
    words = now.game.narrator(now.situation)
    shares = [Share(label=words.sides(team), side=team[0], games=tally.wins[team]) for team in tally.teams]
    draws = Share(label=Message("fairness-draws"), side=None, games=tally.wins[()])
    return Trial(
        shares=(*shares, draws),
        played=tally.wins.total(),
        planned=GAMES,
        running=tally.running,
        verdict=verdict(tally, words.sides),
    )


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("trial", __name__, url_prefix="/api/trial")

    @routes.post("/<any(start, stop):step>")
    def order(step: str) -> Response:
        room.trial.start(room.session.now) if step == "start" else room.trial.stop()
        return reply()

    return routes
