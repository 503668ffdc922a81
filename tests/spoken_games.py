"""All that the page says in a whole game against the computer, on a table that a camera watches."""

from contextlib import closing
from dataclasses import replace
from random import Random

from assistant.game import throws
from assistant.game.commands import GiveDice, NewGame
from assistant.game.controls import Controls
from assistant.game.opponent import tactics_for
from assistant.game.opponent.simulation import equal_armies
from assistant.game.session import Session
from assistant.game.storage.saves import Saves
from assistant.geometry import INCH
from assistant.presentation.overview import big_button
from assistant.presentation.toys import to_carry, to_tip
from assistant.rules.core.actions import AddTerrain, Correct, End, SetSides, Start
from assistant.situation import ComputerGo, SetUnits
from tests.game.camera import Toys
from tests.game.playing import do, press, state
from tests.game.test_opponent import NoCamera
from tests.game.test_spoken import Ear

MOST_STEPS = 3000


def spoken_in(key, seed, units, folder):
    """Red is a person with real dice, who moves the toys for both sides as they are asked for."""
    random = Random(f"{key}/{seed}")
    with (
        closing(Saves(folder / "games")) as saves,
        closing(Session(saves, folder / "house-rules.toml", Random(seed))) as session,
    ):
        session.submit(NewGame(key))
        toys = _set_out(session, units)
        ear, controls = Ear(toys), Controls(session, NoCamera())
        person = tactics_for(session.now.game.rules, "easy", random)
        do(session, Start())
        for _ in range(MOST_STEPS):
            yield from ear.news()
            now, guide = session.now, toys.guide
            if now.pool:
                press(session, GiveDice, throws.rolled(now.pool.roll, random).faces)
            elif fallen := to_tip(guide):
                (toys.tip if now.game.rules.combat.casualties == "stay" else toys.lift)(fallen[0])
            elif now.state.ending:
                return
            elif away := to_carry(guide):
                _carry(toys, next(line.figures for line in ear.lines if set(line.figures) & set(away)))
            elif (offer := big_button(guide)) and isinstance(offer.action, End):
                do(session, offer.action)
            elif guide.computer is not None:
                controls.act(ComputerGo(), now.revision)
            elif now.game.rules.turns.acting(now.state):
                do(session, person.choose(now.state, 0, 0 in now.situation.ordered, ()))
            else:
                do(session, person.opening(None))
    raise AssertionError("the game does not end")


def _set_out(session, units):
    table = equal_armies(session.now.game.rules)
    armies = [list(table.army(side)) for side in range(2)]
    toys = Toys(session, *([(f.at.x / INCH, f.at.y / INCH) for f in army] for army in armies))
    do(session, *(Correct((n,), tags=f.tags) for n, f in enumerate(armies[0] + armies[1], 1)))
    red, blue = state(session).sides
    sides = replace(red, real_dice=True), replace(blue, computer="easy")
    do(session, *map(AddTerrain, table.terrain), SetSides(sides), SetUnits(units))
    return toys


def _carry(toys, figures):
    for n in figures:
        toys.stand(n)
    toys.move({n: (toys.figure(n).at.x / INCH, toys.figure(n).at.y / INCH) for n in figures})
