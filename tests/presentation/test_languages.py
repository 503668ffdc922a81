"""One game, read in several languages and units."""

import pickle
from contextlib import contextmanager
from dataclasses import replace

import pytest

from assistant.game.designs.game_file import EXAMPLES, game_of
from assistant.game.designs.library import game_at
from assistant.game.position import FIRST_SIDES
from assistant.game.sync.sides import HUES
from assistant.language import Message, english, reader
from assistant.presentation.custom.names import Names
from assistant.presentation.lengths import Ruler
from assistant.presentation.phrases import counted
from assistant.presentation.standing import stored_standing
from assistant.rules.core.actions import End, SetSides
from assistant.rules.core.dice import Purpose, Request, Roll
from assistant.rules.core.state import Side
from assistant.rules.monkey import catapults
from assistant.situation import Situation
from tests.rules.table import BLUE, RED, Table


@contextmanager
def reading(tag):
    token = reader.set(tag)
    try:
        yield
    finally:
        reader.reset(token)


def card(game, units="local"):
    table = Table(game)
    return " ".join(str(rule.text) for rule in table.game.narrator(Situation(table.state, units)).card())


@pytest.mark.parametrize(
    ("units", "tag", "said"),
    [
        ("local", "en", "6.0 inches"),
        ("local", "en-GB", "6.0 inches"),
        ("local", "en-AU", "15.2 cm"),
        ("local", "de-DE", "15,2 cm"),
        ("inches", "en-AU", "6.0 inches"),
        ("cm", "en-US", "15.2 cm"),
    ],
)
def test_units_go_by_the_readers_region_unless_players_have_chosen(units, tag, said):
    with reading(tag):
        assert str(Ruler(units).measured(6)) == said


@pytest.mark.parametrize("name", ["ed", "yazan", "giants", "squads", "warbands"])
def test_a_rules_card_is_in_the_units_of_play(name):
    game = game_at(name)
    assert game.about.units == "local" and "inches" in card(game) and " cm" not in card(game)
    with reading("en-AU"):
        assert " cm" in card(game) and "inch" not in card(game)
        assert " cm" not in card(game, "inches")


def test_cards_keep_their_wording_in_inches():
    assert "at up to 6, 12, 18 or 24 inches. Figures within an inch fight" in card("ed")
    assert "Guns move 2 inches, infantry 4 and cavalry 12." in card("yazan")


def test_the_card_gives_defence_dice_where_they_are_rolled():
    assert "Giant moves 8 inches, has 3 wounds, defends with 2 dice and saves on 5." in card(
        game_at("giants")
    )
    unopposed = game_at("squads").source.replace("opposed = true", "needs = 4")
    assert "defends" not in card(game_of(unopposed, "mine.toml"))


def test_points_are_given_with_the_verdict():
    table = Table(game_at("squads"))
    for side, x in ((RED, 5), (BLUE, 30), (BLUE, 33)):
        table.add(side, x, 5)
    table.start()
    table.play.points |= {RED: 8, BLUE: 1}
    table.do(End((RED,)))
    assert (
        str(table.prompt.hint) == table.told == "Red: 8 points, 1 left, 0 lost; Blue: 1 point, 2 left, 0 lost"
    )
    assert Table("ed").guide.words.points(RED) is None


@pytest.mark.parametrize(
    "name", [*sorted({name for _, name, _ in HUES}), "Black", "Grey", "White", "Tan", "Brown", "Side 7"]
)
def test_only_a_side_that_players_have_not_named_is_translated(name):
    table = Table("ed")
    table.do(SetSides((Side(name, 0), replace(FIRST_SIDES[1], named=True), Side("Orcs", 2))))
    usual, named, old = map(table.guide.words.side, range(3))
    assert isinstance(usual, Message) and str(usual) == name
    assert (named, old) == ("Blue", "Orcs")


@pytest.mark.parametrize(
    ("stored", "is_phrase"),
    [
        ("Turn 2: Red (1 left) against Blue (2 left)", True),
        ("Round 12: Sir Bob (3 left) against Tan (0 left) against Side 7 (1 left)", True),
        ("Red wins! Red (1 left) against Blue (0 left)", True),
        ("Mum and Dad wins! Mum and Dad (1 left) against Blue (0 left)", True),
        ("Red and Green win! Red (1 left) against Blue (0 left) against Green (2 left)", True),
        ("A draw! Red (0 left) against Blue (0 left)", True),
        ("Turn 1: Us against them (1 left) against Blue (2 left)", False),
        ("Red against Blue", True),
        ("Red against Blue: A draw!", True),
        ("Side 0 against Side 1 against Side 2: Side 0 and Side 2 win!", True),
        ("", False),
    ],
)
def test_a_saves_stored_summary_is_read_back_as_a_phrase_or_else_left_as_it_is(stored, is_phrase):
    read = stored_standing(stored)
    assert str(read) == stored and isinstance(read, Message) == is_phrase


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_an_example_is_worded_from_the_catalogue_until_it_is_edited(path):
    ours, edited = game_at(path.stem), game_of(path.read_text() + "# Mine\n", "mine.toml")
    assert isinstance(ours.about.title, Message) and isinstance(edited.about.title, str)
    for part in ("title", "credit", "summary"):
        assert english(getattr(ours.about, part)) == english(getattr(edited.about, part))
    assert card(ours) == card(edited)


def test_a_name_from_a_users_file_is_changed_only_in_english():
    noun = pickle.loads(pickle.dumps(Names().noun("Wolf")))
    assert str(counted(2, noun)) == "2 wolves"
    with reading("de"):
        assert str(counted(2, noun)) == "2 Wolf"


def request(side, purpose):
    return Request(Roll(1), side, purpose, "")


def test_a_catapults_drift_is_not_explained_by_its_own_name():
    table = Table("monkey")
    asked = table.guide.words.handful([request(RED, Purpose(catapults.DRIFT, (table.add(RED, 5, 5),)))])
    assert f"{asked.purpose}: {asked.needs}" == "How far it drifts: a low one lands nearest"


def test_rolls_that_can_be_corrected_are_told_apart():
    table = Table("yazan")
    red, other, blue = table.add(RED, 5, 5), table.add(RED, 5, 15), table.add(BLUE, 9, 5)
    fight = Purpose("melee", (red, blue))
    volleys = [request(RED, Purpose("fire", (each, blue))) for each in (red, other)]
    assert [
        *map(str, table.guide.words.told_apart([*volleys, request(RED, fight), request(BLUE, fight)]))
    ] == [
        "Red infantry fires at Blue infantry (1 of 2)",
        "Red infantry fires at Blue infantry (2 of 2)",
        "Red infantry fights Blue infantry: Red's roll",
        "Red infantry fights Blue infantry: Blue's roll",
    ]
