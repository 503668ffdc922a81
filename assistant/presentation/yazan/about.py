"""The fixed words of Yazan's rules."""

from assistant.language import Message
from assistant.presentation.about import About, RollName, TagName

ABOUT = About(
    "yazan",
    Message("yazan-title"),
    Message("yazan-credit"),
    Message("yazan-summary"),
    tags={
        "infantry": TagName(Message("yazan-tag-infantry"), "rifle"),
        "cavalry": TagName(Message("yazan-tag-cavalry"), "horse"),
        "gun": TagName(Message("yazan-tag-gun"), "cannon"),
    },
    icon="cannon",
    rolls={"fire": RollName("", Message("noun-volley")), "melee": RollName("", Message("noun-melee"))},
)
