"""Marking one archer marks the others of its mould."""

import pytest

from assistant.game import commands
from assistant.rules.core.actions import Correct, Start
from tests.game.camera import Toys
from tests.game.playing import do, press, state


@pytest.fixture
def toys(open_session):
    """Red's 1 to 3 and Blue's 7 are of one mould, and Red's 4 and 5 of another. The rest are unknown."""
    toys = Toys(open_session(), red=[(5, 4 * n) for n in range(1, 7)], blue=[(40, 5), (40, 10), (40, 15)])
    toys.moulds = {1: 1, 2: 1, 3: 1, 4: 2, 5: 2, 7: 1}
    toys.show()
    return toys


def tagged(toys, tag):
    return {figure.id for figure in state(toys.session).figures.values() if tag in figure.tags}


def test_the_others_of_its_side_and_mould_are_marked_in_one_step(toys):
    do(toys.session, Correct((2,), tag="bow"))
    (card,) = (alert for alert in toys.alerts if alert.kind == "question")
    assert tagged(toys, "bow") == {*card.figures} == {1, 2, 3} and card.optional
    assert str(card.text) == "2 more look like this archer, and got the same part."
    press(toys.session, commands.Undo)
    assert not tagged(toys, "bow") and "same part" not in toys.said
    do(toys.session, Correct((3,), tag="spear"))
    assert tagged(toys, "spear") == {1, 2, 3}


@pytest.mark.parametrize(("answer", "archers"), [("That is right", {1, 2, 3}), ("Only that one", {1})])
def test_the_players_confirm_or_refuse(answer, archers, toys):
    do(toys.session, Correct((1,), tag="bow"))
    toys.answer(answer)
    assert tagged(toys, "bow") == archers and "same part" not in toys.said
    do(toys.session, Correct((1,), untag="bow"), Correct((1,), tag="spear"))
    assert tagged(toys, "spear") == archers


def test_further_tags_go_to_the_same_group_but_for_one_that_was_corrected(toys):
    toys.session.submit(commands.NewGame("monkey"))
    toys.show()
    do(toys.session, Correct((1,), tag="missile"), Correct((1,), tag="armoured"))
    assert tagged(toys, "missile") == tagged(toys, "armoured") == {1, 2, 3}
    do(toys.session, Correct((2,), untag="missile"), Correct((1,), tag="medical"))
    assert tagged(toys, "missile") == tagged(toys, "medical") == {1, 3}


def test_one_of_the_others_is_corrected_alone(toys):
    do(toys.session, Correct((1,), tag="bow"), Correct((2,), untag="bow"), Correct((3,), untag="bow"))
    do(toys.session, Correct((2,), tag="spear"))
    assert (tagged(toys, "bow"), tagged(toys, "spear")) == ({1}, {2})


def test_one_that_was_missed_overwrites_no_part(toys):
    do(toys.session, Correct((1,), tag="bow"))
    toys.moulds[6] = 1
    toys.show()
    do(toys.session, Correct((6,), tag="spear"))
    assert (tagged(toys, "bow"), tagged(toys, "spear")) == ({1, 2, 3}, {6})


def test_nothing_spreads_from_a_recall_an_unknown_mould_several_figures_or_in_play(toys):
    toys.session.submit(commands.Recall(toys.session.now.name, 4, frozenset({"bow"})))
    do(toys.session, Correct((8,), tag="bow"), Correct((1, 6), tag="bow"), Start(), Correct((2,), tag="bow"))
    assert tagged(toys, "bow") == {1, 2, 4, 6, 8}
