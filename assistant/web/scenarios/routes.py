"""Choosing, loading and saving scenarios."""

from flask import Blueprint, Response

from assistant.game.commands import Do
from assistant.game.scenarios import deploying
from assistant.game.scenarios.library import Scenarios
from assistant.game.scenarios.saving import table_as_scenario
from assistant.language import Message
from assistant.rules.core import zones
from assistant.rules.core.actions import ChooseScenario
from assistant.web.contract.designs import Kept
from assistant.web.contract.play import Turn
from assistant.web.contract.scenarios import ChoosingScenario, SavingTable, ScenarioCards, Swapping
from assistant.web.contract.wire import body, reply
from assistant.web.files import add_file_routes
from assistant.web.room import Room
from assistant.web.scenarios.view import card


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("scenarios", __name__, url_prefix="/api/scenarios")
    session, shelf = room.session, Scenarios(room.folder / "scenarios")

    def lay(choice: ChooseScenario, revision: int) -> Response:
        """The practice toys go to their zones. Real ones stay put, so the zones come to them."""
        present = session.now.situation.present()
        session.submit(Do(revision, choice if room.practice else deploying.nearest_way(present, choice)))
        return reply()

    @routes.get("")
    def cards() -> Response:
        return reply(ScenarioCards(tuple(card(shelf, key, session.now.state) for key in shelf.paths())))

    @routes.post("/choose")
    def choose() -> Response:
        """With no key, the game is played with none."""
        asked = body(ChoosingScenario)
        return lay(
            shelf.choice(asked.key, session.now.game) if asked.key else ChooseScenario(None), asked.revision
        )

    @routes.post("/swap")
    def swap() -> Response:
        asked, state = body(Swapping), session.now.state
        scenario, ours, first = state.scenario, state.progress.ours, state.progress.first
        if asked.what == "roles":
            return lay(ChooseScenario(scenario, ours, (first + 1) % len(zones.teams(state))), asked.revision)
        session.submit(Do(asked.revision, ChooseScenario(scenario, ours, first, not state.progress.turned)))
        return reply()

    @routes.post("/deploy")
    def deploy() -> Response:
        revision, now = body(Turn).revision, session.now
        for side in range(len(now.state.sides)) if not now.state.started else ():
            for action in list(deploying.deployment(now.game.rules, now.situation.present(), side)):
                now = session.submit(Do(revision, action))
                revision = now.revision
        return reply()

    @routes.post("/save")
    def save() -> Response:
        """The sides' names become the players' own, so they are put into their language for good."""
        now = session.now
        words = now.game.narrator(now.situation)
        names = [str(words.side(side)) for side in range(len(now.state.sides))]
        text = table_as_scenario(now.game, now.situation.present(), body(SavingTable).title, names)
        return reply(Kept(key=shelf.add(text, Message("file-unnamed"))))

    add_file_routes(routes, shelf, "/scenario.toml")
    return routes
