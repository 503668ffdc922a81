"""The umpire's word on random games of Ed's."""

import pytest

from tests.umpire.games import agree, seldom
from tests.umpire.players import EdPlayers

OWN_CHECKS = (
    *(f"arrow needs {face}" for face in (3, 4, 5, 6)),
    *(
        "at risk",
        "not first",
        "safe spear",
        "tripped",
        "no trip",
        "went round",
        "left too long",
        "refused: one attack",
    ),
)


def test_the_umpire_agrees_on_a_few_games(tmp_path):
    assert agree(EdPlayers, 6, tmp_path)["casualty"] > 20


@pytest.mark.long
def test_the_umpire_agrees_on_300_games(tmp_path):
    assert not seldom(agree(EdPlayers, 300, tmp_path), *OWN_CHECKS)
