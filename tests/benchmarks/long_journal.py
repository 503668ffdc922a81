"""python -m tests.benchmarks.long_journal: an action, and resuming, in games of 50 and of 5,000 actions."""

import itertools
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from assistant.cli import rooms
from assistant.game import commands
from assistant.game.storage import codec
from assistant.rules.core.actions import Add, Move, Resolve, Start
from assistant.web import create_app
from tests.benchmarks.timing import seconds
from tests.game.playing import do, state
from tests.rules.table import at


def script(session):
    """Thirty a side shuffle about out of range, turn after turn."""
    do(
        session,
        *(
            Add(side, tuple(at(x + n % 3 * 1.5, 2 + n // 3 * 2.5) for n in range(30)))
            for side, x in enumerate((2, 40))
        ),
        Start(),
    )
    for count in itertools.count():
        prompt = session.now.game.guide(session.now.situation).prompt()
        figure = state(session).figures[1 + count % 30 + 30 * (prompt.side or 0)]
        to = figure.at._replace(y=figure.at.y + (12 if count // 30 % 2 else -12))
        onwards = next(offer.action for offer in prompt.offers if not isinstance(offer.action, Resolve))
        yield onwards if count % 5 == 0 else Move(figure.id, to)


def measure(key, folder):
    room = rooms.real_room(folder, None, "none", Random(0))
    page, session, costs = create_app(room).test_client(), room.session, []
    with closing(session):
        session.submit(commands.NewGame(key))
        actions = script(session)

        def round_trip():
            action = codec.encode(next(actions))
            assert (
                page.post(
                    "/api/act",
                    json={"revision": session.now.revision, "action": action, "forced": True},
                ).status_code
                == 200
            )
            page.get("/api/view")

        for length in (50, 5000):
            while session.now.revision < length:
                do(session, next(actions), forced=True)
            costs.append(seconds(lambda: [round_trip() for _ in range(100)], 1) / 100)
    resume = seconds(lambda: rooms.real_room(folder, None, "none").session.close(), 3)
    print(
        f"{key}: {costs[0] * 1000:.0f} ms at 50, {costs[1] / costs[0]:.2f} times that at 5,000;",
        f"resumed in {resume:.2f} s",
    )


if __name__ == "__main__":
    for key in ("ed", "monkey", "yazan"):
        with tempfile.TemporaryDirectory() as scratch:
            measure(key, Path(scratch))
