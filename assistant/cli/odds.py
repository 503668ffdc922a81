"""The command that gives exact odds."""

from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.output import AsJson, print_json, print_table
from assistant.errors import UserError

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
    if action.lower() not in rules.odds_actions:
        raise UserError(
            f"{rules.key} has no action called {action}; choose from {', '.join(rules.odds_actions)}"
        )
    if inches is not None and not 0 <= inches <= 10_000:
        raise UserError("--range must be from 0 to 10000 inches")
    if attacker_higher and target_higher:
        raise UserError("only one of the two can be higher")
    question = Question(
        action.lower(), inches, attacker, target, attacker_fort, target_fort, attacker_higher, target_higher
    )
    found = rules.odds(question, (load(house_rules) if house_rules else default_rules())[rules.key])
    if as_json:
        outcomes = [
            {
                "attacker_lost": o.attacker_lost,
                "target_lost": o.target_lost,
                "chance": str(chance),
                "label": o.label,
            }
            for o, chance in found.items()
        ]
        print_json({"outcomes": outcomes})
        return
    print(f"{rules.title}, {rules.credit}")
    rows = (
        [o.label, str(o.attacker_lost), str(o.target_lost), f"{float(chance):.2%}", str(chance)]
        for o, chance in found.items()
    )
    print_table(["Outcome", "Attacker loses", "Target loses", "Chance", "Exactly"], rows)
