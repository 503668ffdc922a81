"""The practice table is set out for each game, and seen as any other table is."""

from collections import Counter
from random import Random

import pytest

from assistant.cli import rooms
from assistant.game.commands import NewGame
from assistant.rules.yazan.units import UNITS
from tests.tools import until


@pytest.mark.long
def test_yazans_rules_get_units_of_each_troop_and_eds_game_gets_its_own_toys_back(detector, tmp_path):
    room = rooms.practice_room(tmp_path, detector, Random(0))

    def parts():
        figures = room.session.now.situation.present().figures.values()
        return Counter((figure.side, *figure.tags) for figure in figures)

    def units():
        found = UNITS.every(room.session.now.situation.present()).values()
        return Counter((unit.side, unit.troop, len(unit.figures)) for unit in found)

    eds = {(side, *tags): n for side in (0, 1) for tags, n in ((["bow"], 2), (["spear"], 1), ([], 2))}
    yazans = {(side, *unit): 1 for side in (0, 1) for unit in (("infantry", 4), ("cavalry", 2), ("gun", 1))}
    with rooms.running(room):
        until(lambda: parts() == eds)
        room.session.submit(NewGame("yazan"))
        until(lambda: units() == yazans)
        room.session.submit(NewGame("ed"))
        until(lambda: parts() == eds)
