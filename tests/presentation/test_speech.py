"""How things are said, and what the big button does."""

from random import Random

import pytest

from assistant.presentation import PRESENTERS
from assistant.presentation.aloud import aloud
from assistant.presentation.overview import big_button
from assistant.rules.core.actions import Resolve, SetOptions
from assistant.rules.core.legal import refusal
from assistant.rules.monkey.turn import EndTurn, RollRound
from assistant.situation import Situation
from tests.rules.table import BLUE, RED, Table


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("3 hits of 10", "Three hits of ten."),
        ("2, 4 and 21 win!", "Two, four and 21 win!"),
        ("1.5 or 2,5 of 1,000 with 3d6.", "1.5 or 2,5 of 1,000 with 3d6."),
    ],
)
def test_only_small_whole_numbers_are_spelled(text, said):
    assert str(aloud(text)) == said


@pytest.mark.parametrize(
    ("units", "inches", "words"),
    [
        *(
            ("inches", 0.2, "a little"),
            ("inches", 0.6, "half an inch"),
            ("inches", 1.4, "an inch and a half"),
        ),
        *(("inches", 2.2, "2 inches"), ("cm", 2, "5 centimetres"), ("hands", 7.5, "a hand")),
    ],
)
def test_lengths_are_said_with_no_decimals(units, inches, words):
    narrator = PRESENTERS["ed"].narrator(Situation(Table("ed").state, units))
    assert str(narrator.too_far(inches, RED)) == f"{words} too far"
    assert "." not in str(narrator.roughly.length(inches))


def test_monkeys_big_button_is_legal_and_never_ends_a_turn_that_could_go_on():
    table, random = Table("monkey"), Random(0)
    for number in range(8):
        table.add(
            number % 2, 3 + 40 * (number % 2), 3 + 3 * number, "two-footed armed" + " missile" * (number < 2)
        )
    table.do(SetOptions({"victory": "last_standing"}))
    table.start()
    kinds = []
    while not table.state.ending:
        action = big_button(table.guide).action
        assert not refusal(table.rules, table.state, action) and len(kinds) < 400
        if isinstance(action, EndTurn) and table.play.left:
            own = [f for f in table.state.figures.values() if f.side == table.play.side and not f.down]
            assert all(f.placed and not [*table.rules.combat.attacks(table.state, f)] for f in own)
        kinds.append(type(action))
        table.state = table.outcome(action, iter(lambda: random.randint(1, 6), None))
    assert {RollRound, Resolve, EndTurn} < {*kinds}


def test_only_what_could_be_charged_is_kept_secret():
    table = Table("monkey")
    table.start()
    table.do(RollRound(), 6, 1)
    medic, friend, catapult = (
        table.add(RED, 2, y, tags) for y, tags in ((2, "medical"), (5, "armed"), (9, "catapult"))
    )
    table.do(EndTurn())
    enemy = table.add(BLUE, 45, 5)
    pairs = ((medic, enemy), (medic, friend), (catapult, enemy))
    assert [bool(table.guide.secrecy([table.state.figures[n] for n in pair])) for pair in pairs] == [
        True,
        False,
        False,
    ]
