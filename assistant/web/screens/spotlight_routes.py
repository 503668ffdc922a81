"""Who is playing, the countdown, what the big screen mirrors, and "predict, then reveal"."""

from collections import Counter

from flask import Blueprint, Response

from assistant.errors import UserError
from assistant.game.published import Published
from assistant.game.session import StaleError
from assistant.game.storage import codec
from assistant.language import Message
from assistant.rules.core.dice import Purpose
from assistant.rules.core.legal import refusal
from assistant.web.contract import spotlight
from assistant.web.contract.play import Doing
from assistant.web.contract.wire import body, reply
from assistant.web.guards import for_viewers
from assistant.web.play.offers import percent
from assistant.web.room import Room
from assistant.web.screens.spotlight import Poll


def spotlight_state(room: Room) -> spotlight.Spotlight:
    now, shared = room.session.now, room.spotlight
    in_class = room.settings.now.audience == "class"
    poll = shared.poll(now) if in_class else None
    return spotlight.Spotlight(
        chosen=shared.chosen,
        count=shared.count(now),
        predicting=in_class and shared.predicting,
        poll=_shown(poll, now) if poll else None,
    )


def _shown(poll: Poll, now: Published) -> spotlight.Poll:
    told, votes = poll.result(now), Counter(poll.votes.values())
    outcome = getattr(told.event, "outcome", None) if told else None
    revealed = poll.revealed or told is not None
    answers = (
        spotlight.Answer(
            label=label,
            votes=votes[index] if revealed else None,
            share=float(chance) if revealed else None,
            percent=percent(chance) if revealed else None,
            happened=outcome is not None and poll.predictions.label_of(outcome) == label,
        )
        for index, (label, chance) in enumerate(poll.predictions.odds)
    )
    return spotlight.Poll(
        key=f"{poll.game}/{poll.revision}/{poll.pair}",
        question=poll.question,
        figures=poll.pair,
        answers=tuple(answers),
        voters=len(poll.votes),
        revealed=revealed,
        action=codec.encode(poll.action) if poll.revision == now.revision else None,
    )


def _poll_about(now: Published, asked: Doing) -> Poll:
    """Of several attacks, it is about the first."""
    if asked.revision != now.revision:
        raise StaleError
    rules, guide = now.game.rules, now.game.guide(now.situation)
    action = codec.decode(rules, asked.action)
    if (attack := guide.first_attack(action)) is None or refusal(rules, now.state, action):
        raise UserError(Message("poll-no-attack"))
    (preview,) = guide.previews([attack])
    title = guide.words.purpose(Purpose(attack.kind, (attack.attacker, attack.target)))
    return Poll(
        now.name,
        now.revision,
        action,
        attack,
        Message("poll-about", deed=title, terms=preview.text),
        guide.predictions(attack),
        now.history.top.act,
    )


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("spotlight", __name__, url_prefix="/api")
    session, shared = room.session, room.spotlight

    @routes.post("/preferences")
    def prefer() -> Response:
        room.settings.change(**body(spotlight.Preferences).model_dump())
        return reply()

    @routes.post("/spotlight/choose")
    def choose() -> Response:
        shared.chosen = body(spotlight.Choosing).figures
        room.projecting.wake()
        return reply()

    @routes.post("/spotlight/count")
    def count() -> Response:
        asked, now = body(spotlight.Counting), session.now
        if asked.revision == now.revision:
            shared.set_count(now, asked.count)
        return reply()

    @routes.post("/poll/predict")
    def predict() -> Response:
        shared.predicting = body(spotlight.Predicting).on
        shared.ask(None)
        return reply()

    @routes.post("/poll/ask")
    def ask() -> Response:
        shared.ask(_poll_about(session.now, body(Doing)))
        return reply()

    @routes.post("/poll/vote")
    @for_viewers
    def vote() -> Response:
        asked = body(spotlight.Vote)
        shared.vote(session.now, asked.voter, asked.answer)
        return reply()

    @routes.post("/poll/<any(reveal, close):step>")
    def end(step: str) -> Response:
        shared.reveal() if step == "reveal" else shared.ask(None)
        return reply()

    return routes
