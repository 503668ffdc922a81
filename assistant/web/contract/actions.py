"""The actions that the page makes up itself. All others reach it inside offers."""

from assistant.rules.core import actions
from assistant.rules.core.actions import Action
from assistant.rules.measure import RollPool
from assistant.situation import NameToy, SetUnits


def page_actions() -> dict[str, type]:
    """By the name that `do` gives."""
    kinds: tuple[type[Action], ...] = (
        *(actions.SetSides, actions.SetOptions, SetUnits, NameToy, actions.AddTerrain, actions.RemoveTerrain),
        *(actions.Add, actions.Remove, actions.Correct, actions.Move, actions.Declare, RollPool),
    )
    return {kind.name: kind for kind in kinds}
