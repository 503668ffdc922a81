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
from assistant.game.saves import Saves
from assistant.game.session import Session
from assistant.rules.core.actions import Remove, See
from tests.game.test_random_play import Players


def opened(folder):
    return closing(Session(Saves(folder / "games"), folder / "house-rules.toml", Random(0)))


def mark(session):
    history = session.referee.history
    return (
        f"{session.referee.journal.path.stem} {history.entries} {hash(tuple(history.state.figures.values()))}"
    )


def play_until_killed(folder, seed, pipe):
    with opened(folder) as session:
        while True:
            players = Players(session.referee, seed)
            os.write(pipe, f"{mark(session)}\n".encode())
            state = players.state
            if state.ending or (state.started and session.referee.history.entries > 150):
                session.new_game(players.random.choice(["ed", "monkey", "yazan"]))
            elif session.referee.history.waiting:
                session.referee.give_dice(session.referee.history.revision)
            else:
                for action in (
                    [players.pick()] if state.started else [Remove(tuple(state.figures)), *players.set_up()]
                ):
                    with suppress(UserError):
                        if isinstance(action, See):
                            session.referee.record(action)
                        else:
                            session.act(action, session.referee.history.revision)
                    os.write(pipe, f"{mark(session)}\n".encode())
            seed += 1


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
            assert not session.notice, session.notice
            name, entries, _ = last.split()
            if session.referee.journal.path.stem != name:  # it was beginning another game
                session.resume(name)
            history = session.referee.history
            # One more may have reached the disk and not been acknowledged.
            assert mark(session) == last or history.entries > int(entries), f"{last} became {mark(session)}"
            assert session.referee.whole().state == history.state
            cut_short += history.entries > int(entries)
    assert len(list((folder / "games").glob("*.sqlite"))) > 2, "too little was played"
    print(f"resumed {times} times; {cut_short} of them between saving an action and acknowledging it")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
