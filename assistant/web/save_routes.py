"""Starting and resuming games, taking one elsewhere, and its report."""

from dataclasses import asdict

from flask import Blueprint, Response, jsonify, render_template, request

from assistant.game import exchange, report, tally
from assistant.rules import GAMES
from assistant.rules.core import act
from assistant.web.guards import Body, body, upload
from assistant.web.room import Room

MOST_SAVES_LISTED = 100


class Named(Body):
    name: str


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("saves", __name__, url_prefix="/api")
    session = room.session

    def download(text: str, mimetype: str, suffix: str) -> Response:
        response = Response(text, mimetype=mimetype)
        response.headers.set(
            "Content-Disposition", "attachment", filename=session.referee.journal.path.stem + suffix
        )
        return response

    @routes.get("/catalogue")
    def catalogue() -> Response:
        shown = ("key", "title", "credit", "summary")
        return jsonify([{name: getattr(game, name) for name in shown} for game in GAMES.values()])

    @routes.get("/games")
    def games() -> Response:
        with session.lock:
            saves = [session.saves.describe(name) for name in session.saves.names()[:MOST_SAVES_LISTED]]
            current = session.referee.journal.path.stem
        return jsonify(saves=[asdict(save) for save in saves if save.name != current])

    @routes.post("/games/new")
    def new_game() -> Response:
        with session.lock:
            played = session.referee.history.state.started
            session.new_game(body(Named).name)
        if room.practice and played:
            room.practice.reset()
        return jsonify()

    @routes.post("/games/resume")
    def resume() -> Response:
        session.resume(body(Named).name)
        return jsonify()

    @routes.post("/games/import")
    def import_game() -> Response:
        return jsonify(
            name=exchange.import_game(session.saves, upload(), request.args.get("name", "the file")[:100])
        )

    @routes.get("/game.json")
    def export_game() -> Response:
        with session.lock:
            return download(exchange.export_game(session.referee.journal), "application/json", ".json")

    @routes.get("/rolls.csv")
    def rolls() -> Response:
        with session.lock:
            return download(report.as_csv(report.rolls(session.referee.whole())), "text/csv", "-rolls.csv")

    @routes.get("/report.html")
    def battle_report() -> Response:
        with session.lock:
            game, history = session.referee.game, session.referee.whole()
            state, rows = history.state, report.rolls(history)
            page = render_template(
                "report.html",
                game=game,
                state=state,
                verdict=act.verdict(state, state.ending.winners) if state.ending else "Not finished",
                losses=act.tally(state),
                minutes=round(history.played_s / 60),
                luck=report.luck(rows),
                histograms=tally.histograms(history.top.tally),
                rows=rows,
            )
            return download(page, "text/html", "-report.html")

    return routes
