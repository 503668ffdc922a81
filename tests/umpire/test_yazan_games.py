"""The umpire's word on random games of Yazan's."""

import pytest

from tests.umpire.games import agree, seldom
from tests.umpire.players import YazanPlayers

OWN_CHECKS = (
    *(f"fire needs {face}" for face in (3, 4, 5)),
    *("some out of range", "melee", "charge", "charged nobody", "dice for ground", "defenceless"),
    *("choice of casualty", "another of the unit", "reinforcement", "knock", "left too long"),
    *("refused: lost turn", "refused: engaged", "refused: one thing"),
)


def test_the_umpire_agrees_on_a_few_games(tmp_path):
    assert agree(YazanPlayers, 6, tmp_path)["casualty"] > 20


@pytest.mark.long
def test_the_umpire_agrees_on_300_games(tmp_path):
    assert not seldom(agree(YazanPlayers, 300, tmp_path), *OWN_CHECKS)
