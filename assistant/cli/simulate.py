"""The command that plays the computer against itself."""

from collections import Counter
from itertools import islice
from typing import Annotated, get_args

import typer

from assistant.cli.output import AsJson, print_json, print_table, say
from assistant.errors import UserError


def simulate(
    game: Annotated[str, typer.Argument(help="ed, monkey, yazan, giants, squads, warbands, or a game file.")],
    scenario: Annotated[
        str | None, typer.Option(help="One of ours, such as king-of-the-hill, or a scenario file.")
    ] = None,
    sides: Annotated[str, typer.Option(help="Two of random, easy and hard, with a comma.")] = "hard,hard",
    games: Annotated[int, typer.Option(min=1, max=100_000, help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Play the computer against itself, with equal armies or with those of a scenario."""
    from rich.console import Console
    from rich.progress import track

    from assistant.game.designs.library import game_at
    from assistant.game.opponent.simulation import equal_armies, set_up, winners
    from assistant.game.opponent.tactics import Level
    from assistant.game.scenarios.library import scenario_at

    known: dict[str, Level] = {level: level for level in get_args(Level)}
    words = sides.lower().replace(",", " ").split()
    if len(words) != 2 or not known.keys() >= {*words}:
        raise UserError(f"--sides cannot be {sides}; give two of {', '.join(known)}, such as hard,easy")
    named = game_at(game)
    rules = named.rules
    table = equal_armies(rules) if scenario is None else set_up(rules, scenario_at(scenario, named))
    played = islice(winners(rules, table, [known[word] for word in words], seed), games)
    bar = Console(stderr=True)
    results = Counter(
        track(played, "Playing", games, console=bar, transient=True, disable=not bar.is_terminal)
    )
    wins, draws = [results[side,] for side in range(2)], results[()] + results[None]
    if as_json:
        print_json({"games": games, "wins": wins, "draws": draws, "stalls": results[None]})
        return
    say(named.about.title)
    if table.scenario:
        say(table.scenario.title)
        words = [f"{word} ({role.name})" for word, role in zip(words, table.scenario.sides, strict=False)]
    rows = [*zip(words, wins, strict=True), ("a draw", results[()])]
    rows += [("stalled", results[None])] if results[None] else []
    print_table(["Winner", "Games", "Share"], ([name, str(n), f"{n / games:.0%}"] for name, n in rows))
