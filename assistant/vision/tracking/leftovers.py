"""Without the backbone: looking for a missing figure in changes that no network accounts for."""

from dataclasses import replace

from assistant.vision.detection.candidates import Candidate
from assistant.vision.detection.measuring import colour_in
from assistant.vision.detection.outline import outlined_at
from assistant.vision.tracking.identity import Identities
from assistant.vision.tracking.settings import TrackerSettings
from assistant.vision.tracking.tracks import Look, Track


def leftovers(look: Look, identities: Identities, settings: TrackerSettings) -> list[Track]:
    """Only the toys that were pointed out need this: the pose model may never see them."""
    pointed = [
        t for t in identities.present + identities.absent if t.id and (t.said or t.handled) and t.chance < 0.5
    ]
    if not pointed:
        return []
    size = max(track.box.size for track in pointed)
    known = [track.box for track in identities.present if track.id or track.chance > 0.5]
    found = []
    for change in look.grid.rectangles(look.changed & look.zone & ~look.covered):
        seen = outlined_at(look.frame, change.middle, size) if size / 3 < change.size < 4 * size else None
        if seen and all(seen.box.inside(box) < 0.5 for box in known):
            hint = Candidate(
                colour_in(look.frame, seen.box, look.light(seen.box)),
                seen,
                model_scores=(settings.least_hint,),
            )
            found.append(replace(Track.of(hint, look.frame, look.calibration), arrived_s=look.time_s))
            known.append(seen.box)
    return found
