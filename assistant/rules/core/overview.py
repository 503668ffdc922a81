"""Everything to show for a state: the game's own prompt, and what all games show alike."""

import math
from dataclasses import replace
from typing import NoReturn

from shapely import Point as Spot
from shapely import Polygon

from assistant.errors import UserError
from assistant.geometry import INCH, Point, circle
from assistant.pathfinding import route_length
from assistant.rules.core.act import Act, Refusal, tally, verdict
from assistant.rules.core.actions import Action, Confirm, Correct, End, Remove, Resolve, Start
from assistant.rules.core.dice import Request
from assistant.rules.core.distance import Reading, moved, spoken, told
from assistant.rules.core.engine import perform
from assistant.rules.core.game import Game
from assistant.rules.core.options import VICTORY
from assistant.rules.core.prompt import Alert, Mark, Offer, Prompt
from assistant.rules.core.state import Attack, Figure, Play, State

# Markers lie at the corners, so armies on the edge of the table may stand somewhat outside them.
TABLE_MARGIN_MM = 100
AREA_MARGIN_MM = 20
# Less than this is a nudge, which is not worth a warning.
NUDGE_INCHES = 0.5


def on_table(state: State[Play], at: Point) -> bool:
    return Polygon(state.area).distance(Spot(at)) <= TABLE_MARGIN_MM


def in_area(state: State[Play], at: Point) -> bool:
    """Stricter than `on_table`: toys that are out of play wait just outside."""
    return Polygon(state.area).distance(Spot(at)) <= AREA_MARGIN_MM


def overview(game: Game[Play], state: State[Play]) -> Prompt:
    if not state.started:
        alerts, marks = game.advice(state)
        hint = "Put the figures on the table. Tap some to say what they are, or whose."
        start = Offer(game.start_label, Start(), primary=True)
        return Prompt("Set up", hint, offers=(start,), alerts=tuple(alerts), marks=tuple(marks))
    tasks = _tasks(game, state)
    if state.ending:
        return Prompt(verdict(state, state.ending.winners), tally(state), "Game over", alerts=tuple(tasks))
    prompt = game.prompt(state)
    alerts, marks = _moves(game, state)
    marks += [
        mark
        for figure in state.figures.values()
        if figure.sent and figure.look
        for mark in (
            ghost(figure, figure.at, "here"),
            Mark("trail", (figure.look.at, figure.at), side=figure.side),
        )
    ]
    alerts = [*tasks, *_questions(game, state), *prompt.alerts, *alerts]
    return replace(prompt, alerts=tuple(alerts), marks=prompt.marks + tuple(marks))


def ghost(figure: Figure, at: Point, label: str = "") -> Mark:
    """Where a toy should be put."""
    return Mark("ghost", tuple(circle(at, figure.radius + 3, 24)), label, figure.side)


def turn_offers(plan: tuple[Attack, ...], end_turn: Action) -> tuple[Offer, ...]:
    """Roll whatever is planned, or end the turn."""
    end = Offer("End turn", end_turn, primary=not plan)
    roll = Offer(f"Roll {len(plan)} attack{'s' * (len(plan) > 1)}", Resolve(plan), primary=True)
    return (roll, end) if plan else (end,)


def endings(state: State[Play]) -> list[Offer]:
    teams = [state.members({team}) for team in sorted({side.team for side in state.sides})]
    return [*(Offer(verdict(state, team), End(team)) for team in teams), Offer("A draw", End())]


def victory_question(state: State[Play]) -> list[Alert]:
    """For a game whose author leaves the ending to the players."""
    if (winners := state.survivors()) is None:
        return []
    text = (
        f"Only {state.names(winners)} {'are' if len(winners) > 1 else 'is'} left."
        if winners
        else "Nobody is left."
    )
    offer = Offer(verdict(state, winners), End(winners), primary=True)
    return [Alert(f"{text} End the game, or bring more toys on?", offers=(offer,), kind="question")]


def finish_if_won(act: Act[Play]) -> None:
    """For a game with the `VICTORY` house rule."""
    if act.state.options[VICTORY.key] == "last_standing" and (winners := act.state.survivors()) is not None:
        act.finish(winners, "the last side standing wins")


def rings(game: Game[Play], state: State[Play], figure: Figure) -> list[Mark]:
    """How far a chosen figure can go and can reach."""
    if not state.started or state.ending or not figure.active or game.hides_distances(state):
        return []
    marks = [
        Mark("reach", tuple(circle(figure.at, figure.radius + length * INCH)), label)
        for length, label in game.ranges(state, figure)
    ]
    if 0 < (allowance := game.allowance(state, figure)) < math.inf:
        marks.append(Mark("reach", tuple(circle(figure.origin or figure.at, allowance * INCH)), "move"))
    return marks


class _DiceWantedError(Exception):
    pass


def refusal(game: Game[Play], state: State[Play], action: Action) -> tuple[str, bool] | None:
    """Why an action would be refused, and whether the players can allow it anyway."""

    def stop(_: Request) -> NoReturn:
        raise _DiceWantedError

    try:
        perform(game, Act(state, stop), action)
    except _DiceWantedError:
        return None
    except UserError as error:
        return str(error), isinstance(error, Refusal)
    return None


def travelled(game: Game[Play], state: State[Play], figure: Figure) -> tuple[list[Point], Reading]:
    route = game.route(state, figure)
    return route, moved(state, figure, route_length(route))


def _moves(game: Game[Play], state: State[Play]) -> tuple[list[Alert], list[Mark]]:
    alerts, marks = [], []
    for figure in state.figures.values():
        if not (figure.origin and figure.active):
            continue
        route, length = travelled(game, state, figure)
        allowance = game.allowance(state, figure)
        hand = game.hand(state, figure.side)
        if allowance and not length.within(allowance):
            text = f"{game.name(state, figure)} went {told(state, length, allowance, hand=hand)}"
            alerts.append(Alert(f"{text}; the limit is {spoken(state, allowance, hand)}.", (figure.id,)))
            marks.append(Mark("limit", tuple(circle(figure.origin, allowance * INCH))))
            marks.append(Mark("overrun", tuple(route), spoken(state, length.inches, hand)))
        elif allowance and length.inches >= 0.3:
            marks.append(Mark("trail", tuple(route), spoken(state, length.inches, hand), figure.side))
    return alerts, marks


def _tasks(game: Game[Play], state: State[Play]) -> list[Alert]:
    """Toys that have yet to catch up with the game. Each goes when the camera sees it done."""
    tasks = []
    followed = [figure for figure in state.figures.values() if figure.look]
    if upright := tuple(figure.id for figure in followed if figure.down and not figure.lying):
        who = game.name(state, state.figures[upright[0]]) if len(upright) == 1 else f"these {len(upright)}"
        text = f"Tip over {who}." if game.fallen_stay else f"Take {who} off the table."
        tasks.append(Alert(text, upright, (Offer("Done", Confirm(upright)),), "task"))
    if away := tuple(figure.id for figure in followed if figure.sent):
        text = "Move it to its ghost." if len(away) == 1 else "Move them to their ghosts."
        tasks.append(Alert(text, away, (Offer("Done", Confirm(away)),), "task"))
    return tasks


def _questions(game: Game[Play], state: State[Play]) -> list[Alert]:
    questions = []
    for figure in state.figures.values():
        name, one = game.name(state, figure), (figure.id,)
        if figure.active and figure.lying and game.fallen_stay:
            offers = Offer("It is fine", Confirm(one)), Offer("It has fallen", Correct(one, down=True))
            questions.append(
                Alert(f"{name} is lying down but still in the game. Stand it up?", one, offers, "question")
            )
        elif figure.active and figure.origin and not on_table(state, figure.at):
            offers = (
                Offer("It has left the game", Remove(one)),
                Offer("It has fallen", Correct(one, down=True)),
            )
            questions.append(Alert(f"{name} is off the table. Will it be put back?", one, offers, "question"))
    return questions
