"""Single fights, with dice that the test chooses."""

from dataclasses import replace

from assistant.game.commands import GiveDice, NewGame
from assistant.game.designs.library import game_at
from assistant.rules.core.actions import Add, Correct, Move, SetOptions, SetSides, Start
from assistant.rules.monkey.turn import EndTurn, RollRound
from assistant.web.play.results import result
from tests.game.playing import do, press, state
from tests.rules.table import BLUE, RED, at


def begin(session, name, red, blue, tags=None, **options):
    game = game_at(name)
    session.submit(NewGame(game.rules.key, game.source))
    do(session, SetSides(tuple(replace(side, real_dice=True) for side in state(session).sides)))
    do(session, SetOptions(options), Add(RED, red, tags), Add(BLUE, blue, tags), Start())


def rolled(session, action, *throws):
    do(session, action)
    for faces in throws:
        press(session, GiveDice, faces)
    return result(session.now.name, session.now.position)


def facing_each_other(session, gap, **options):
    """Two fairies in Monkey's game, so many inches apart, on Red's turn."""
    begin(session, "monkey", (at(13, 5),), (at(40, 5),), frozenset({"two-footed", "magical"}), **options)
    rolled(session, RollRound(), (6,), (1,))
    do(session, Move(1, at(13, 5)), EndTurn(), Move(2, at(40, 5)), EndTurn())
    do(session, Correct((1, 2), radius=12.7), Correct((2,), at=at(14 + gap, 5)))
    rolled(session, RollRound(), (6,), (1,))
