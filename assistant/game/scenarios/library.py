"""The scenarios that can be played: ours, and the players' own folder."""

import os
from pathlib import Path
from typing import Any, get_args

from assistant.errors import UserError
from assistant.game.files.shelf import Shelf
from assistant.game.scenarios.armies import suited
from assistant.game.scenarios.scenario_file import SCENARIO_FILE
from assistant.presentation.guide import Presenter
from assistant.rules.core.actions import ChooseScenario
from assistant.rules.core.scenario import Ours, Scenario

EXAMPLES = Path(__file__).with_name("examples")
OURS: dict[str, Ours] = {name: name for name in get_args(Ours)}


def scenario_at(name: str, game: Presenter[Any]) -> ChooseScenario:
    """One of ours by its name, or else a scenario file by its path."""
    ours = OURS.get("-".join(name.lower().replace("_", " ").split()))
    path = EXAMPLES / f"{ours}.toml" if ours else Path(name)
    if not path.suffix and not os.path.isfile(path):
        raise UserError(
            f"there is no scenario called {name}; choose from {', '.join(OURS)}, or a scenario file"
        )
    return ChooseScenario(suited(SCENARIO_FILE.opened(SCENARIO_FILE.read(path), path.name), game), ours)


class Scenarios(Shelf[Scenario]):
    def __init__(self, folder: Path) -> None:
        super().__init__(SCENARIO_FILE, folder, EXAMPLES)

    def paths(self) -> dict[str, Path]:
        """Ours come simplest first."""
        return {f"example:{name}": EXAMPLES / f"{name}.toml" for name in OURS} | super().paths()

    def choice(self, key: str, game: Presenter[Any]) -> ChooseScenario:
        return ChooseScenario(suited(self.open(key), game), OURS.get(key.removeprefix("example:")))
