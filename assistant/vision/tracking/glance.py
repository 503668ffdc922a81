"""One picture and the figures in it. It is cheap to take, so slow work can be done on it later."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from assistant.table import Box, Sighting
from assistant.vision.calibration.ground import Ground
from assistant.vision.capture.pictures import Frame
from assistant.vision.tracking.settings import EDGES_KEPT
from assistant.vision.tracking.templates import Template


@dataclass(frozen=True)
class Glance:
    frame: Frame | None = None  # the clean plate, since what is cut from it is stored
    ground: Ground | None = None
    scale: float = 1  # at which the figure model is shown the picture
    boxes: Mapping[Sighting, Box] = field(default_factory=dict)
    templates: Mapping[Sighting, Template] = field(default_factory=dict)

    def showing(self, seen: Sighting | None) -> tuple[Frame, Box] | None:
        """The picture and a figure's box in it, if nothing is in the way."""
        if self.frame is None or seen is None or (box := self.boxes.get(seen)) is None:
            return None
        clear = self.templates[seen].kept_in(Template.of(self.frame, box)) > EDGES_KEPT
        return (self.frame, box) if clear else None
