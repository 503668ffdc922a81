"""The command that gives exact odds."""

from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from assistant.cli.output import AsJson, print_json, print_table
from assistant.errors import UserError

if TYPE_CHECKING:
    from assistant.rules.core.game import Game
    from assistant.rules.core.odds import Question
    from assistant.rules.core.options import Options

Party = Annotated[
    str, typer.Option(help="Ed: sword, spear or bow. Monkey: tags with commas. Yazan: 4:infantry.")
]


def odds(
    game: Annotated[str, typer.Argument(help="ed, monkey or yazan.")],
    action: Annotated[str, typer.Argument(help="Such as arrow, melee, charge or fire.")],
    inches: Annotated[float | None, typer.Option("--range", help="Inches, edge to edge.")] = None,
    attacker: Party = "",
    target: Party = "",
    attacker_fort: Annotated[bool, typer.Option("--attacker-fort")] = False,
    target_fort: Annotated[bool, typer.Option("--target-fort")] = False,
    attacker_higher: Annotated[bool, typer.Option("--attacker-higher")] = False,
    target_higher: Annotated[bool, typer.Option("--target-higher")] = False,
    house_rules: Annotated[Path | None, typer.Option(help="A house-rules file to go by.")] = None,
    as_json: AsJson = False,
) -> None:
    """Give the exact odds of one attack."""
    from assistant.game.house_rules import default_rules, load
    from assistant.rules import game_named
    from assistant.rules.core.odds import Question

    rules = game_named(game)
    question = Question(
        action.lower(), inches, attacker, target, attacker_fort, target_fort, attacker_higher, target_higher
    )
    found = outcomes(rules, question, (load(house_rules) if house_rules else default_rules())[rules.key])
    if as_json:
        print_json({"outcomes": found})
        return
    print(f"{rules.title}, {rules.credit}")
    rows = (
        [
            o["label"],
            str(o["attacker_lost"]),
            str(o["target_lost"]),
            f"{float(Fraction(o['chance'])):.2%}",
            o["chance"],
        ]
        for o in found
    )
    print_table(["Outcome", "Attacker loses", "Target loses", "Chance", "Exactly"], rows)


def outcomes(rules: "Game[Any]", question: "Question", options: "Options") -> list[dict[str, Any]]:
    if rules.odds_actions and question.action not in rules.odds_actions:
        choices = ", ".join(rules.odds_actions)
        raise UserError(f"{rules.key} has no action called {question.action}; choose from {choices}")
    if question.inches is not None and not 0 <= question.inches <= 10_000:
        raise UserError("--range must be from 0 to 10000 inches")
    if question.attacker_higher and question.target_higher:
        raise UserError("only one of the two can be higher")
    return [
        {
            "attacker_lost": o.attacker_lost,
            "target_lost": o.target_lost,
            "chance": str(chance),
            "label": o.label,
        }
        for o, chance in rules.odds(question, options).items()
    ]
