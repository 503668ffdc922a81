"""The fixed words of Ed's game."""

from assistant.language import Message
from assistant.presentation.about import About, RollName, TagName
from assistant.rules.ed.contests import TRIPS_ON

ABOUT = About(
    "ed",
    Message("ed-title"),
    Message("ed-credit"),
    Message("ed-summary"),
    lengths=("lone_radius",),
    tags={"bow": TagName(Message("ed-tag-bow"), "bow"), "spear": TagName(Message("ed-tag-spear"), "spear")},
    icon="bow",
    rolls={
        "arrow": RollName(Message("ed-needs-arrow"), Message("noun-arrow")),
        "melee": RollName(Message("ed-needs-melee"), Message("noun-fight")),
        "trip": RollName(Message("ed-needs-trip", face=TRIPS_ON), Message("noun-trip")),
    },
)
