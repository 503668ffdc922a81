"""The game as the page shows it. It reads only what has been published, so it holds up no writer."""

import threading
from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any, NamedTuple

from assistant.game.cues import alerts_and_ghosts
from assistant.game.opponent import hints
from assistant.game.published import Published
from assistant.game.settings import Audience
from assistant.game.storage.exchange import export_problem
from assistant.game.sync import recalibration
from assistant.game.sync.follower import Queries
from assistant.language import reader
from assistant.presentation.guide import Guide
from assistant.presentation.overview import endings, overview, rings
from assistant.presentation.prompts import Mark
from assistant.rules.core.options import Choice
from assistant.rules.measure import RollPool
from assistant.vision.calibration.mapping import Calibration, plan_view
from assistant.web.contract import view
from assistant.web.contract.offers import Rule
from assistant.web.play import offers, results
from assistant.web.room import Room
from assistant.web.scenarios import view as scenarios
from assistant.web.setup.guide_routes import questions
from assistant.web.table.drawing import drawing_for


class Stamp(NamedTuple):
    """All that a view depends on."""

    now: Published
    calibration: Calibration | None
    minutes_left: int | None
    audience: Audience
    moves_on: bool
    practice: bool

    @property
    def version(self) -> str:
        return ".".join(map(str, (self.now.serial, hash(self.calibration), *self[2:])))


class Viewer:
    """Builds each view once, however many tabs ask for it."""

    def __init__(self, room: Room, plan: bool = False) -> None:
        """With `plan`, the table is always drawn from above, and never on the camera's picture."""
        self._room, self._plan = room, plan
        self._sheet = lru_cache(maxsize=4)(Sheet)

    def stamp(self) -> Stamp:
        room, now, settings = self._room, self._room.session.now, self._room.settings.now
        minutes_left, practice = now.clock.minutes_left(room.session.time_now()), room.practice is not None
        calibration = None if self._plan else room.live.calibration
        return Stamp(now, calibration, minutes_left, settings.audience, settings.moves_on, practice)

    def view(self, chosen: tuple[int, ...], step: int | None = None, hinted: bool = False) -> str:
        """With `step`, the game as it was after so many actions."""
        return self._sheet(self.stamp(), step).json(chosen, hinted)


class Sheet:
    """The views of one moment. A tap adds only what depends on the chosen figures."""

    def __init__(self, stamp: Stamp, step: int | None) -> None:
        self._stamp, self._step = stamp, step
        self._building = threading.Lock()
        self._plain: view.View | None = None
        self._hinted: view.View | None = None
        self._json = lru_cache(maxsize=16)(self._with_chosen)

    def json(self, chosen: tuple[int, ...], hinted: bool) -> str:
        if hinted:
            self._with_hint()  # thinking holds up no other screen
        with self._building:
            return self._json(chosen, hinted, reader.get())

    def _shown(self) -> view.View:
        self._plain = self._plain or self._build()
        return self._plain

    def _with_hint(self) -> view.View:
        with self._building:
            shown = self._shown()
        if self._hinted is None and shown.can_hint:
            alert, marks = hints.hint(self._guide, _players_acting(self._guide)[0], shown.revision)
            self._hinted = self._marked(shown, marks).model_copy(
                update={"hint": offers.alert(self._guide, alert)}
            )
        return self._hinted or shown

    def _marked(self, shown: view.View, marks: Iterable[Mark]) -> view.View:
        drawn = shown.table.marks + tuple(map(self._drawing.mark, marks))
        return shown.model_copy(update={"table": shown.table.model_copy(update={"marks": drawn})})

    def _with_chosen(self, chosen: tuple[int, ...], hinted: bool, language: str) -> str:
        """The reader's `language` is given only so that each has its own place in the cache."""
        shown = (self._hinted if hinted else None) or self._shown()
        guide = self._guide
        if figures := [guide.state.figures[figure] for figure in chosen if figure in guide.state.figures]:
            marks = rings(guide, figures[0]) if len(figures) == 1 else []
            if len(figures) == 2 and all(figure.placed for figure in figures):
                marks = guide.sight(figures[0].at, figures[1].at)
            shown = self._marked(shown, marks).model_copy(update={"chosen": offers.chosen(guide, figures)})
        return shown.model_dump_json()

    def _build(self) -> view.View:
        now, calibration, minutes_left, audience, moves_on, practice = self._stamp
        history, position, queries, replay = now.history, now.position, now.queries, None
        if self._step is not None:
            step = history.step(self._step)
            position, queries, calibration = now.positions.at(step.last), Queries(), None
            replay = view.Replay(step=step.number, last=history.top.number)
        if not calibration:
            queries = replace(queries, undeclared=(), cleared=())
        situation = position.situation
        if practice and not situation.state.started:  # each toy is given its part, whichever ring it has
            queries = replace(queries, doubts=())
        if calibration:
            situation = recalibration.as_calibrated(situation, calibration.area, calibration.earlier)
        guide = self._guide = now.game.guide(situation, audience == "child")
        state, prompt = guide.state, overview(guide)
        self._drawing = (
            drawing_for(calibration, situation.hills, True)
            if calibration
            else drawing_for(plan_view(state.area), (), False)
        )
        alerts, ghosts = ([], []) if replay else alerts_and_ghosts(guide, prompt, queries, minutes_left)
        newcomers = [seen for addition in queries.newcomers for seen in addition.seen]
        undone = None if replay else history.undone
        held = any(alert.kind != "advice" and not alert.optional for alert in alerts)
        counts = moves_on and not (replay or held or position.waiting or undone)
        tip = guide.tip() if practice and not replay and guide.computer is None else None
        return view.View(
            version=self._stamp.version,
            revision=history.revision,
            replay=replay,
            notice=now.notice,
            export_problem=export_problem(now),
            game=_game(guide),
            scenario=scenarios.chosen(guide),
            started=state.started,
            ending=view.Ending(winners=state.ending.winners) if state.ending else None,
            sides=tuple(
                view.Side(**asdict(side), label=guide.words.side(n), points=guide.words.score(n))
                for n, side in enumerate(state.sides)
            ),
            units=situation.units,
            table=self._drawing.draw(
                guide, [*ghosts, *prompt.marks], newcomers, queries.missing if state.started else ()
            ),
            prompt=view.Prompt(
                headline=prompt.headline,
                hint=prompt.hint,
                stage=prompt.stage,
                side=prompt.side,
                tokens=prompt.tokens,
                countdown=prompt.countdown * counts,
            ),
            offers=tuple(offers.offer(guide, offer) for offer in prompt.offers),
            alerts=tuple(offers.alert(guide, alert) for alert in alerts),
            plan=offers.plan(guide),
            chosen=offers.chosen(guide, []),
            endings=tuple(offers.offer(guide, offer) for offer in endings(guide)),
            waiting=None if replay else results.waiting(guide, now),
            real_rolls=() if replay else results.real_rolls(guide, now),
            can_undo=not replay and bool(history.waiting or history.top.before),
            redo=view.Redo(has_dice=undone.step.act.has_dice) if undone else None,
            audience=audience,
            moves_on=moves_on,
            tip=view.Tip(**vars(tip)) if tip else None,
            can_hint=bool(_players_acting(guide)) and not (replay or position.waiting),
            hint=None,
            result=results.result(now.name, position),
            lines=() if replay else results.lines(guide, now, prompt, alerts),
            chart=results.chart(guide, position),
            latest=tuple(map(results.event, position.latest)),
            log=tuple(map(results.event, reversed(position.log))),
        )


def _players_acting(guide: Guide[Any]) -> list[int]:
    """Those that the computer could advise."""
    state = guide.state
    acting = guide.game.rules.turns.acting(state) if state.in_play and guide.game.about.opponent else ()
    return [side for side in acting if not state.sides[side].computer and guide.computer is None]


def _game(guide: Guide[Any]) -> view.Game:
    rules, about, state = guide.game.rules, guide.game.about, guide.state
    options: list[view.ChoiceOption | view.NumberOption] = []
    for option in rules.options:
        (label, choices, inches), value = about.option(option), state.options[option.key]
        if isinstance(option, Choice):
            options.append(
                view.ChoiceOption(key=option.key, label=label, choices=dict(choices), value=str(value))
            )
        elif (option.side or 0) < len(state.sides):
            options.append(view.NumberOption(**vars(option), label=label, value=float(value), inches=inches))
    return view.Game(
        key=rules.key,
        title=about.title,
        credit=about.credit,
        icon=about.icon,
        terrain=rules.terrain,
        tape=about.tape,
        pool=RollPool in rules.turns.actions,
        opponent=about.opponent,
        card=tuple(Rule(icon=icon, text=text) for icon, text in guide.words.card()),
        tags=tuple(view.Tag(key=key, group=group, **about.tags[key]._asdict()) for key, group in rules.tags),
        presets=tuple(
            view.Preset(label=label, icon=guide.words.icon(tags), tags=tuple(sorted(tags)))
            for label, tags in about.presets.items()
        ),
        questions=questions(guide.game),
        options=tuple(options),
    )
