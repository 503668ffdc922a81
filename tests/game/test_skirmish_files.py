"""Version 2 of the game file: units, special rules and points, as people write them."""

import re

import pytest

from assistant.errors import UserError
from assistant.game.designs.game_file import GAME_FILE, parse, render
from tests.test_formats import V1, V2

SAMPLE = (V2 / "game.toml").read_text(encoding="utf-8")
WITHOUT_UNITS = (V1 / "game.toml").read_text(encoding="utf-8").replace("version = 1", "version = 2")
RULE = '\n[[rules]]\nname = "Odd"\nwhen = "{}"\nif = {{ {} }}\nthen = {{ {} }}\n'


def refusal(text):
    with pytest.raises(UserError) as refused:
        parse(text)
    return str(refused.value)


def test_the_kept_sample_opens_and_the_editors_copy_of_it_is_the_same_game():
    design = parse(SAMPLE)
    assert (design.die, design.moves.charge, design.army.points, design.morale.rout) == (8, 1.5, 150, "fight")
    assert [(each.name, each.count, each.most) for each in design.units[0].troops] == [
        ("Warden", 3, 8),
        ("Reeve", 0, 1),
    ]
    assert design.troops[2].base.depth == 60 and design.rules[0].if_.any[1].any[1].led
    assert design.rules[0].if_.moved is False and design.rules[1].then.ward == 7
    assert parse(render(design)) == design


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE.replace("\n", "\r\n").encode("utf-16"),
        re.sub(r"\b(\w+) =", lambda key: f"{key[1].upper().replace('_', '-')} =", SAMPLE).encode(),
        re.sub(r"= ([\d.]+)\b", r'= "\1"', SAMPLE).encode(),
        SAMPLE.replace('"turn_end"', '" Turn_End"').replace("hit = 1", "hit = +1").encode(),
    ],
    ids=["PowerShell", "capitals", "quoted numbers", "choices"],
)
def test_as_people_save_and_type_it(content):
    assert parse(GAME_FILE.text_of(content, "ours.toml")) == parse(SAMPLE)


def test_a_name_is_known_in_any_case():
    assert parse(SAMPLE.replace('["Dug in"]', '[" dug  IN"]').replace('near = "Warden"', 'near = "warden"'))


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ('["Dug in"]', '["Dug inn"]', "units \"Watch\", rules cannot be 'Dug inn'; allowed: the name of one"),
        ('["Dug in"]', '["Dug in", "dug in"]', 'units "Watch", rules "dug in" is given twice'),
        ('["Second wind"]', '["Wind"]', "troops \"Reeve\", rules cannot be 'Wind'"),
        ('["Good aim"]', '["Dug in"]', "\"Sling\", rules cannot be 'Dug in'; allowed: a rule whose when is"),
        ('{ name = "Boar rider" }', '{ name = "Boar" }', 'units "Sounder", troops "Boar", name cannot be'),
        ('enemy = "Boar rider"', 'enemy = "Pig"', "\"Good aim\", if, any number 2, enemy cannot be 'Pig'"),
        ('near = "Warden"', 'near = "Watch"', "if, near cannot be 'Watch'"),
        ('"Sounder"', '"WATCH"', 'units "watch" is given twice'),
        ('name = "Dug in"', 'name = "Good aim"', 'rules "good aim" is given twice'),
        ('"Reeve", count', '"Warden", count', 'units "Watch", troops "warden" is given twice'),
        ("ward = 7", "dice = 1", 'then, dice means nothing where when is "defend"; allowed: hit, save, ward'),
        ("on_objective = true", "charged = true", 'if, charged means nothing where when is "turn_end"'),
        ("ward = 7", "save = 0", 'rules "Dug in", then has no effect'),
        ("ward = 7", "wart = 7", 'rules "Dug in", then, wart is not a key'),
        ("in_cover = true", "cover = true", 'rules "Dug in", if, cover is not a key'),
        ("{ within = 6 }", "{}", "if, any number 1 is empty"),
        (
            "{ led = true }",
            "{ any = [{ led = true }] }",
            "any is nested too deeply; allowed: 2 levels of any",
        ),
        ("{ led = true }", "{ any = [" * 2000 + "] }" * 2000, "nested too deeply"),
        ("{ within = 6 }", "{ within = 6 }, " * 4 + "{ within = 6 }", "if, any cannot be 6 of them"),
        ("[victory]", RULE.format("move", "", "move = 1") * 38 + "[victory]", "rules cannot be 41 of them"),
        ("save = 6", "save = 9", 'troops "Warden", save cannot be 9; allowed: from 2 to 8'),
        ("morale = 5", "morale = 9", 'troops "Warden", morale cannot be 9; allowed: from 2 to 8'),
        ("ward = 7", "ward = 9", "then, ward cannot be 9; allowed: from 2 to 8"),
        ("die = 8", "die = 100", "die cannot be 100; allowed: a whole number from 4 to 20"),
        ("most = 8", "most = 2", 'troops "Warden", most cannot be 2; allowed: a whole number from 3 to 50'),
        ("most = 8", "most = 50", 'units "Watch", troops add up to 51 figures; allowed: from 1 to 50'),
        ("count = 3", "count = 0", 'units "Watch", troops add up to 0 figures'),
        ("count = 2", "count = 0", "units, count gives a suggested army of 0 figures"),
        ("needs = 3", "opposed = true", 'attacks "Tusks", opposed cannot be true in a game with [[units]]'),
        ('kind = "fight"', 'kind = "shoot"', "moves, charge has no fight to end in"),
        ("points = 6\n", "", "victory, stay_held means nothing in this game"),
        ("points = 6\nstay_held = true", "", '"Second wind", then, points means nothing in this game'),
        (", depth = 60", "", 'troops "Boar rider", base, depth is missing'),
    ],
    ids=lambda words: words[:24],
)
def test_a_mistake_names_its_key(clean, typed, message):
    assert message in refusal(SAMPLE.replace(clean, typed))


@pytest.mark.parametrize(
    ("clean", "typed", "key"),
    [
        ("move = 5", "move = 5\nleader = true", 'troops "Knight", leader'),
        ("move = 5", "move = 5\nmorale = 4", 'troops "Knight", morale'),
        ("needs = 5", "needs = 5\nblast = 2", 'attacks "Bow", blast'),
        ("[victory]", "[fights]\nstrike_back = true\n[victory]", "fights, strike_back"),
        ("[victory]", '[morale]\nrout = "first"\n[victory]', "morale, rout"),
        ("[victory]", RULE.format("morale", "", "morale = 1") + "[victory]", 'rules "Odd", when'),
        ("[victory]", RULE.format("move", "led = true", "move = 1") + "[victory]", "if, led"),
        ("[victory]", RULE.format("attack", "", "blast = 1") + "[victory]", "then, blast"),
    ],
    ids=lambda words: words[-16:],
)
def test_what_only_units_have_is_not_passed_over_in_silence(clean, typed, key):
    said = refusal(WITHOUT_UNITS.replace(clean, typed, 1))
    assert f"{key} means nothing in this game; allowed: only in a game with [[units]]" in said
