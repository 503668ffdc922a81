"""The game as the page shows it: worded, judged, and placed in the picture's pixels."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import Any

from assistant.game import codec, recalibration
from assistant.game.codec import Json
from assistant.game.history import History
from assistant.rules.core.act import Event
from assistant.rules.core.actions import Declare
from assistant.rules.core.dice import Request
from assistant.rules.core.distance import between, spoken
from assistant.rules.core.game import Game, planned
from assistant.rules.core.options import Choice, Number
from assistant.rules.core.overview import endings, overview, refusal, rings
from assistant.rules.core.prompt import Alert, Offer, Preview
from assistant.rules.core.state import Figure, State
from assistant.vision.calibration.mapping import plan_view
from assistant.web.drawing import Drawing
from assistant.web.room import Room

LOG_LENGTH = 80


class Viewer:
    """Builds each view once, however many tabs ask for it."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._cached = lru_cache(maxsize=32)(self._build)

    def version(self) -> str:
        return f"{self._room.session.version}.{hash(self._room.live.calibration)}"

    def view(self, chosen: tuple[int, ...], step: int | None = None) -> str:
        """With `step`, the game as it was after so many actions."""
        with self._room.session.lock:
            return self._cached(self.version(), chosen, step)

    def _build(self, version: str, chosen: tuple[int, ...], step: int | None) -> str:
        session = self._room.session
        game, history = session.referee.game, session.referee.history
        replay, (guide, ghosts) = None, session.guide()
        if step is not None:
            steps = list(session.referee.whole().steps())[::-1]
            replay = {"step": min(max(0, step), len(steps) - 1), "last": len(steps) - 1}
            history, guide, ghosts = History(steps[replay["step"]]), [], []
        state = history.state
        calibration, live = (plan_view(state.area), False) if replay else self._room.mapping()
        if live:
            state = recalibration.as_calibrated(state, calibration.area, calibration.earlier)
        figures = [state.figures[figure] for figure in chosen if figure in state.figures]
        prompt = overview(game, state)
        alerts = [] if replay else guide or [*prompt.alerts, *session.questions(), *_time_up(game, history)]
        drawing = Drawing(calibration, live)
        marks = [*ghosts, *prompt.marks, *(rings(game, state, figures[0]) if len(figures) == 1 else [])]
        words = Wording(game, state)
        view = {
            "version": version,
            "revision": history.revision,
            "replay": replay,
            "notice": session.notice,
            "game": _game(game, state),
            "started": state.started,
            "ending": state.ending and asdict(state.ending),
            "sides": [asdict(side) for side in state.sides],
            "units": state.units,
            "table": drawing.table(game, state, marks, () if replay else session.newcomers),
            "prompt": {name: getattr(prompt, name) for name in ("headline", "hint", "stage", "side")},
            "offers": [words.offer(offer) for offer in prompt.offers],
            "alerts": [words.alert(alert) for alert in alerts],
            "plan": words.plan(),
            "chosen": words.chosen(figures),
            "endings": [words.offer(offer) for offer in endings(state)]
            if state.started and not state.ending
            else [],
            "waiting": history.waiting and _request(history.waiting.request),
            "real_rolls": _real_rolls(history),
            "can_undo": bool(history.waiting or history.top.before),
            "redo": history.undone and {"has_dice": bool((e := history.undone[-1].entry) and e.throws)},
            "latest": [_event(event) for event in _latest(history)],
            "log": [_event(event) for event in islice(_log(history), LOG_LENGTH)],
        }
        return json.dumps(view)


class Wording:
    def __init__(self, game: Game[Any], state: State[Any]) -> None:
        self._game, self._state = game, state

    def offer(self, offer: Offer) -> Json:
        # What is yet to be filled in cannot be judged.
        judged = not (offer.ask and offer.ask.kind == "point")
        refused = refusal(self._game, self._state, offer.action) if judged else None
        return {
            "label": offer.label,
            "action": codec.encode(offer.action),
            "preview": _preview(offer.preview),
            "figures": offer.figures,
            "ask": offer.ask and asdict(offer.ask),
            "primary": offer.primary,
            "at_once": offer.at_once,
            "refusal": refused and {"reason": refused[0], "allowable": refused[1]},
        }

    def alert(self, alert: Alert) -> Json:
        offers = [self.offer(offer) for offer in alert.offers]
        return asdict(replace(alert, offers=(), preview=Preview())) | {
            "offers": offers,
            "preview": _preview(alert.preview),
        }

    def plan(self) -> Json:
        plan = planned(self._game, self._state)
        rows = [
            asdict(attack) | {"preview": _preview(preview)}
            for attack, preview in zip(plan, self._game.preview(self._state, plan), strict=True)
        ]
        return {"rows": rows, "reset": self._state.plan is not None and codec.encode(Declare(None))}

    def chosen(self, figures: Sequence[Figure]) -> Json:
        game, state = self._game, self._state
        distance = None
        if len(figures) == 2 and all(figure.placed for figure in figures):
            measured, hand = between(state, *figures), game.hand(state, figures[0].side)
            hidden = state.started and not state.ending and game.hides_distances(state)
            distance = {
                "text": "No measuring before a charge!" if hidden else spoken(state, measured.inches, hand),
                "error": "" if hidden or not measured.error else f"± {spoken(state, measured.error, hand)}",
            }
        offers = game.offers(state, figures) if figures and not state.ending else []
        return {
            "ids": [f.id for f in figures],
            "distance": distance,
            "offers": [self.offer(o) for o in offers],
        }


def _time_up(game: Game[Any], history: History) -> list[Alert]:
    state = history.state
    minutes = game.minutes(state) if state.started and not state.ending else None
    if minutes is None:
        return []
    if (left := minutes - history.played_s / 60) > 0:
        return [Alert(f"About {max(1, round(left))} min of play left.", kind="advice")]
    return [Alert("Time is up! Who has won?", offers=tuple(endings(state)), kind="question")]


def _game(game: Game[Any], state: State[Any]) -> Json:
    options = [
        asdict(option) | {"value": state.options[option.key]}
        for option in game.options
        if isinstance(option, Choice)
        or (isinstance(option, Number) and (option.side or 0) < len(state.sides))
    ]
    return {
        "key": game.key,
        "title": game.title,
        "credit": game.credit,
        "tags": [asdict(tag) for tag in game.tags],
        "presets": [{"label": label, "tags": sorted(tags)} for label, tags in game.presets.items()],
        "options": options,
    }


def percent(chance: Fraction) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < chance < Fraction(1, 200) or Fraction(199, 200) <= chance < 1:
        return "under 1%" if chance < Fraction(1, 2) else "over 99%"
    return f"{int(chance * 100 + Fraction(1, 2))}%"


def _preview(preview: Preview) -> Json:
    odds = [
        {"label": label, "share": float(chance), "percent": percent(chance), "exact": str(chance)}
        for label, chance in preview.odds
    ]
    return {"text": preview.text, "detail": preview.detail, "odds": odds, "ruling": preview.ruling}


def _request(request: Request) -> Json:
    return request.roll._asdict() | {"side": request.side, "purpose": request.purpose}


def _event(event: Event) -> Json:
    dice = [_request(rolled.request) | asdict(rolled.throw) for rolled in event.dice]
    return asdict(replace(event, dice=())) | {"dice": dice}


def _real_rolls(history: History) -> list[Json]:
    """Those of the last action, which can still be corrected."""
    rolls = enumerate((history.waiting or history.top).rolled)
    real = [(index, rolled) for index, rolled in rolls if rolled.throw.source != "app" and rolled.throw.faces]
    return [_request(request) | {"faces": throw.faces, "index": index} for index, (request, throw) in real]


def _log(history: History) -> Iterator[Event]:
    """Newest first."""
    yield from reversed(history.waiting.events if history.waiting else ())
    for step in history.steps():
        yield from reversed(step.events)


def _latest(history: History) -> Sequence[Event]:
    """What the last thing to happen had to say. It stays up while players get on with the next."""
    if history.waiting:
        return history.waiting.events
    return next((step.events for step in islice(history.steps(), 5) if step.events), ())[-LOG_LENGTH:]
