"""Is this a fair fight?"""

from flask import Blueprint, Response

from assistant.game.opponent.trial import GAMES
from assistant.web.contract.designs import Share, Trial
from assistant.web.contract.wire import reply
from assistant.web.room import Room


def trial_state(room: Room) -> Trial | None:
    now = room.session.now
    if not (tally := room.trial.tally(now)) or max(map(max, tally.teams)) >= len(now.state.sides):
        return None
    words, favourite = now.game.narrator(now.situation), tally.favourite
    if favourite is None:
        verdict = "Too few games to tell yet." if tally.running else "Too close to call, on these games."
    else:
        verdict = f"No: it favours {words.sides(favourite)}." if favourite else "Yes, it is a fair fight."
    shares = [Share(label=words.sides(team), side=team[0], games=tally.wins[team]) for team in tally.teams]
    draws = Share(label="Draws", side=None, games=tally.wins[()])
    return Trial(
        shares=(*shares, draws),
        played=tally.wins.total(),
        planned=GAMES,
        running=tally.running,
        verdict=verdict,
    )


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("trial", __name__, url_prefix="/api/trial")

    @routes.post("/<any(start, stop):step>")
    def order(step: str) -> Response:
        room.trial.start(room.session.now) if step == "start" else room.trial.stop()
        return reply()

    return routes
