"""The umpire's word on random games of The Monkey's Rules."""

import pytest

from tests.umpire.games import agree, seldom
from tests.umpire.players import MonkeyPlayers

OWN_CHECKS = (
    *("fight", "charge", "fell short", "shoot", "spell", "revived", "catapult", "knock", "dazed defender"),
    *("placing", "double move", "way round", "actions left", "refused: placing", "refused: obstacle"),
    *("refused: dazed", "refused: stuck", "refused: barred", "refused: figure's actions"),
)


def test_the_umpire_agrees_on_a_few_games(tmp_path):
    assert agree(MonkeyPlayers, 6, tmp_path)["casualty"] > 20


@pytest.mark.long
def test_the_umpire_agrees_on_300_games(tmp_path):
    assert not seldom(agree(MonkeyPlayers, 300, tmp_path), *OWN_CHECKS)
