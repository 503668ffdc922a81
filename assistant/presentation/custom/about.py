"""The fixed words of a game from a file."""

from assistant.language import Message
from assistant.presentation.about import About, RollName, TagName
from assistant.presentation.custom.names import Names
from assistant.rules.custom.design import Design
from assistant.rules.custom.turns import ACTIONS


def about_of(design: Design, names: Names) -> About:
    attack = RollName(Message("handful-higher-total-wins"), Message("noun-attack"))
    rolls = {weapon.key: attack for weapon in design.weapons}
    return About(
        "custom",
        *names.heading(design),
        tags={troop.key: TagName(names.label(troop.name), troop.picture) for troop in design.troops},
        icon=design.troops[0 if design.units else -1].picture,
        rolls=rolls | {ACTIONS: RollName(Message("handful-so-many-actions"))},
        tape=True,
    )
