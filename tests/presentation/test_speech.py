"""What is said, and that a listener can find the toys that it means."""

from random import Random

import pytest

from assistant.geometry import Point
from assistant.presentation import PRESENTERS
from assistant.presentation.directions import Directions
from assistant.presentation.overview import big_button, overview
from assistant.presentation.speech import script
from assistant.presentation.wording import spelled
from assistant.rules.core.actions import Resolve, SetOptions
from assistant.rules.core.legal import refusal
from assistant.rules.monkey.turn import EndTurn, RollRound
from assistant.situation import Situation, Toy
from assistant.table import Colour, Pose, Sighting
from tests.browser.ears import Seen, meant
from tests.rules.table import BLUE, RED, Table

MOULDS = {"bow": "bow", "spear": "spear", "": "sword"}


def with_toys(table, **more):
    toys = {
        n: Toy(Sighting(f.at, 11, Pose.STANDING, Colour(0, 0, 0)), False)
        for n, f in table.state.figures.items()
    }
    return table.game.guide(Situation(table.state, "inches", toys, **more))


def blocks(ranks):
    table = Table("ed")
    for side, front, way in ((RED, 10, -2), (BLUE, 30, 2)):
        for rank, tags in enumerate(ranks):
            for file in range(6):
                table.add(side, front + way * rank, 2 + 1.6 * file, tags)
    return table


def spoken(guide):
    prompt = overview(guide)
    return [line.text for line in script(guide, prompt, prompt.alerts, hold_prompt=True)]


def test_a_file_of_casualties_is_one_phrase():
    table = blocks(["bow"] * 3)
    table.start()
    for figure in (24, 30, 36):
        table.state.change(figure, down=True)
    assert spoken(with_toys(table)) == ["Tip Blue's front left archer and the two behind him."]
    assert spoken(with_toys(table, names={24: "Robin"})) == ["Tip Robin and the two behind him."]


@pytest.mark.parametrize("seed", range(40))
def test_a_listener_finds_exactly_the_toys_that_are_meant(seed):
    random, table = Random(seed), blocks(["", "bow", "bow", "spear"])
    if seed % 2:  # a scrum
        for figure in list(table.state.figures.values()):
            table.state.change(figure.id, at=Point(*(mm + random.uniform(-70, 70) for mm in figure.at)))
    figures = table.state.figures
    toys = {n: Seen(("Red", "Blue")[f.side], MOULDS["".join(f.tags)], f.at) for n, f in figures.items()}
    directions = Directions(with_toys(table))
    words, named = directions.several(directions.in_order(random.sample(sorted(figures), 3)), 3)
    if "rank" not in words or not seed % 2:  # this listener knows only straight ranks
        assert len(named) == 3 and set(meant(spelled(words), list(toys.values()))) == {toys[n] for n in named}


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
