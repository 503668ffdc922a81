"""Keeping each toy's part, such as Archer, and its name, while all the toys are moved at once.

Look-alikes cannot be followed through that. So each part waits at a place, for the toy that is put there.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from assistant.game.sync.places import Place, filled
from assistant.game.sync.remapping import Remap, mapped
from assistant.geometry import Point
from assistant.rules.core.actions import Action, Correct
from assistant.rules.core.rules import Rules
from assistant.situation import NameToy, Situation
from assistant.table import ARMY_COLOUR, Pose, Sighting

UNLIKE_SIZE = 1.6  # times as wide


def look_alike(one: Sighting, other: Sighting | None) -> bool:
    if other is None or one.colour.difference(other.colour) >= ARMY_COLOUR:
        return False
    return max(one.radius, other.radius) < UNLIKE_SIZE * min(one.radius, other.radius)


@dataclass(frozen=True)
class Parts:
    """By the figure that had each."""

    places: Mapping[int, Place] = field(default_factory=dict)
    tags: Mapping[int, frozenset[str]] = field(default_factory=dict)
    bystanders: frozenset[Sighting] = frozenset()  # other toys that have yet to be touched
    names: Mapping[int, str] = field(default_factory=dict)

    @classmethod
    def of(cls, rules: Rules[Any], situation: Situation[Any], looks: Mapping[int, Sighting]) -> "Parts":
        """`looks` says where each toy belongs."""
        figures = situation.state.figures
        names = {n: situation.names[n] for n in looks if n in figures and n in situation.names}
        marked = (n for n in looks if n in figures and (figures[n].tags != rules.default_tags or n in names))
        tags = {n: figures[n].tags for n in marked}
        others = frozenset(toy.look for n, toy in situation.toys.items() if toy.look != looks.get(n))
        return cls({n: Place(looks[n].at, looks[n]) for n in tags}, tags, others, names)

    def of_look_alikes(self, situation: Situation[Any], looks: Mapping[int, Sighting]) -> "Parts":
        """A toy that is like none with another part or name is known again anywhere, and needs no place."""
        figures, names = situation.state.figures, situation.names

        def has_double(part: int) -> bool:
            return any(
                (figures[n].tags, names.get(n)) != (self.tags[part], names.get(part))
                and look_alike(look, looks[part])
                for n, look in looks.items()
                if n in figures
            )

        kept = [part for part in self.places if has_double(part)]
        return Parts(
            {n: self.places[n] for n in kept},
            {n: self.tags[n] for n in kept},
            self.bystanders,
            {n: self.names[n] for n in kept if n in self.names},
        )

    def carried_over(self, action: Action) -> "Parts":
        """Into the coordinates of a new calibration."""
        if not isinstance(action, Remap):
            return self
        places = mapped(self.places, action.homography)
        return Parts(places, self.tags, names=self.names)

    def takers(self, situation: Situation[Any]) -> dict[int, int]:
        """The figure that stands at each part's place."""
        standing = {
            toy.look: figure
            for figure, toy in situation.toys.items()
            if not toy.unseen and toy.look.pose is Pose.STANDING
        }
        own = {situation.look(figure) for figure in self.places}
        free = [look for look in standing if look in own or look not in self.bystanders]
        return {part: standing[look] for part, look in filled(self.places, free).items()}

    def missing(self, takers: Mapping[int, int]) -> dict[int, Point]:
        return {part: place.at for part, place in self.places.items() if part not in takers}

    def all_given(self, situation: Situation[Any]) -> bool:
        """Whether as many figures have each part as had it. A name goes only to the toy on its ghost."""
        given = Counter(figure.tags for figure in situation.present().figures.values())
        return not self.names and Counter(self.tags.values()) <= given

    def handed_out(
        self, rules: Rules[Any], situation: Situation[Any], takers: Mapping[int, int], take_off: bool
    ) -> list[Action]:
        """Only those with takers: with `take_off`, the rest are taken off their figures."""
        wanted = dict.fromkeys(self.tags if take_off else (), rules.default_tags) | {
            n: self.tags[part] for part, n in takers.items()
        }
        figures = situation.state.figures
        changed = {n: tags for n, tags in wanted.items() if n in figures and figures[n].tags != tags}
        kinds = dict.fromkeys(changed.values())
        names = dict.fromkeys(self.names, "") | {
            n: self.names[p] for p, n in takers.items() if p in self.names
        }
        return [
            *(Correct(tuple(n for n in changed if changed[n] == tags), tags=tags) for tags in kinds),
            *(
                NameToy(n, name)
                for n, name in names.items()
                if n in figures and situation.names.get(n, "") != name
            ),
        ]
