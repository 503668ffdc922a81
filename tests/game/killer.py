"""python -m tests.game.killer FOLDER TIMES: plays, is killed, resumes, and checks what was acknowledged.

It is a program of its own because it forks, which a test runner with threads must not.
"""

import os
import signal
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from assistant.errors import UserError
from assistant.game import commands, position
from assistant.game.session import Session
from assistant.game.storage.saves import Saves
from tests.game.players import Players
from tests.game.playing import press


def opened(folder):
    return closing(Session(Saves(folder / "games"), folder / "house-rules.toml", Random(0)))


def mark(now):
    figures = [(f.id, f.side, f.at, f.down, f.placed, sorted(f.tags)) for f in now.state.figures.values()]
    return f"{now.name} {now.history.entries} {hash(repr(figures))}"


def play_until_killed(folder, seed, pipe):
    with opened(folder) as session:
        os.write(pipe, f"{mark(session.now)}\n".encode())
        session.subscribe(lambda commit: os.write(pipe, f"{mark(commit.after)}\n".encode()))
        while True:
            players, now = Players(session, seed := seed + 1), session.now
            if now.state.ending or (now.state.started and now.history.entries > 150):
                session.submit(commands.NewGame(players.random.choice(["ed", "monkey", "yazan"])))
            elif now.position.waiting:
                press(session, commands.GiveDice)
            elif now.state.started:
                players.play_on()
            else:
                with suppress(UserError):
                    for action in players.set_up():
                        players.do(action)


def replayed(now):
    """From the first entry, with no checkpoint."""
    moments, moment = [], now.history.now
    while moment.parent:
        moments.append(moment)
        moment = moment.parent
    found = position.opening(now.game)
    for moment in reversed(moments):
        found = now.positions.work_out(moment, found, None, replaying=True)
    return found.situation


def main(folder, times):
    random, cut_short = Random(0), 0
    for number in range(times):
        reading, writing = os.pipe()
        if not (child := os.fork()):
            play_until_killed(folder, number * 1000, writing)
        os.close(writing)
        with os.fdopen(reading) as acknowledged:
            first = [acknowledged.readline() for _ in range(random.randint(1, 40))][-1]
            time.sleep(random.uniform(0, 0.01))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL, "it died of something else"
            last = [first, *acknowledged][-1].strip()
        with opened(folder) as session:
            assert not session.now.notice, session.now.notice
            scratch = [path.name for path in (folder / "games").iterdir() if path.suffix != ".sqlite"]
            assert scratch == [".lock"], scratch
            name, entries, _ = last.split()
            now = session.submit(commands.Resume(name))
            # More may have reached the disk and not been acknowledged.
            assert mark(now) == last or now.history.entries > int(entries), f"{last} became {mark(now)}"
            assert replayed(now) == now.situation
            cut_short += now.history.entries > int(entries)
    assert len(list((folder / "games").glob("*.sqlite"))) > 2, "too little was played"
    print(f"resumed {times} times; {cut_short} of them between saving an action and acknowledging it")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
