import json
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from assistant.cli import app


@pytest.mark.parametrize(
    ("words", "target_loses"),
    [
        ("ed arrow --range 6.1", "1/2"),
        ("ed melee --range 1.2 --attacker spear --target sword", "9/20"),
        (
            "monkey charge --attacker two-footed,armed,mounted --target two-footed,armed,magical",
            "23105/31104",
        ),
        ("yazan melee --attacker 4:infantry --target 4:infantry --target-fort", "671/1296"),
        ("Yazan Fire --attacker 1:Gun --target 3:cavalry --attacker-higher", "1/2"),
    ],
)
def test_odds_for_scripts(words, target_loses):
    outcomes = json.loads(CliRunner().invoke(app, ["odds", *words.split(), "--json"]).stdout)["outcomes"]
    assert sum(Fraction(outcome["chance"]) for outcome in outcomes) == 1
    assert sum(Fraction(o["chance"]) for o in outcomes if o["target_lost"]) == Fraction(target_loses)


def test_odds_go_by_a_house_rules_file(tmp_path):
    (tmp_path / "ours.toml").write_text('[ed]\nmelee_tie = "reroll"')
    shown = (
        CliRunner().invoke(app, ["odds", "ed", "melee", "--house-rules", str(tmp_path / "ours.toml")]).stdout
    )
    assert shown.count("50.00%") == 2 and "Edward Golupski" in shown
