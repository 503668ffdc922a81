"""The command that gives exact odds."""

from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.output import AsJson, print_json, say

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
    from assistant.presentation import game_named
    from assistant.queries.odds import Question, outcomes

    named = game_named(game)
    question = Question(
        action.lower(), inches, attacker, target, attacker_fort, target_fort, attacker_higher, target_higher
    )
    found = outcomes(
        named, question, (load(house_rules) if house_rules else default_rules())[named.rules.key]
    )
    if as_json:
        print_json({"outcomes": [{**outcome, "chance": str(outcome["chance"])} for outcome in found]})
        return
    say(f"{named.about.title}, {named.about.credit}")
    # Printed plainly: a table would take seconds to lay out thousands of rows, and cut long fractions short.
    width = max(len("Outcome"), *(len(outcome["label"]) for outcome in found))
    say(f"{'Outcome':{width}}  Attacker loses  Target loses   Chance  Exactly")
    for o in found:
        losses, chance = f"{o['attacker_lost']:14}  {o['target_lost']:12}", o["chance"]
        say(f"{o['label']:{width}}  {losses}  {float(chance):7.2%}  {chance}")
