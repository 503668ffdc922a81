"""Every threshold of the tracker. Lengths are in millimetres or in sizes of a figure, never in pixels."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TrackerSettings:
    # The background model. Levels are compared as logarithms, so these are ratios less one.
    grid_cells: int = 480  # along the longer side of the small picture that frames are compared in
    least_change: float = 0.06
    least_edge: float = 0.035
    tremble_cells: float = 0.6  # how far the picture may sway without counting as changed
    sparkle_share: float = 0.04  # a change in less than this of a figure-sized square is noise
    light_figures: float = 2.5  # a change that is broader than this is one of light
    new_light: float = 1.6  # a table that has brightened this many times over is surveyed again
    settle_s: float = 0.4  # a place must be still for this long before it is read
    clearance_figures: float = 0.8  # and be this far from any hand or motion
    context_figures: float = 0.6  # a change is read with this much round it

    # Occlusion.
    hand_thickness_mm: float = 22
    hand_area_mm2: float = 3500
    finger_mm: float = 90
    arm_half_width_mm: float = 45
    light_tint: float = 0.15
    deepest_shadow: float = 0.7
    seen_through: float = 0.6  # the correlation of old and new detail that shows a shadow, not a sleeve
    huddle_edges: float = 0.3  # a blob with more than this share of edges is toys, not a hand
    # A thing that never stirs is, in the end, a book or a box; sooner if it does not reach in from the edge.
    arm_patience_s: float = 60
    loose_patience_s: float = 3

    # Tracks.
    usual_figure_mm: float = 40
    changed_share: float = 0.12  # of a figure's box, before anything is taken to have happened there
    unread_share: float = 0.3  # with this much changed or covered, it may have been moved
    replaced_share: float = 0.4  # with this much changed, a new colour is another toy and not a new light
    # The share of a figure's edges that are where they were: if nothing has touched it; if only its
    # neighbours or its shadow have changed; and by chance.
    untouched: float = 0.8
    still_there: float = 0.6
    unrelated: float = 0.4
    same_colour: float = 20  # in CIELAB
    same_place_figures: float = 0.3
    nested_share: float = 0.6  # of a box that is inside another, for the two to be one toy
    least_hint: float = 0.05  # the chance that is enough for the like of a figure that has gone missing
    just_now_s: float = 20  # a figure that left, and a thing that came, this long ago may be one
    same_thing: float = 0.7  # the likeness of a thing that was picked up to one that was put down
    least_figure: float = 0.3  # and the least chance, by the object head, that it is no die or clutter
    gone_after_s: float = 3  # a figure is in the air, not gone, for this long
    newcomer_wait_s: float = 5  # for a hand to uncover the place that it may have come from
    most_tracks: int = 1000

    # Log odds of a pose, before the toy is looked at. They come from how games go, and are not fitted.
    carried_figures: float = 2  # a toy that is put down this far off was moved rather than tipped over
    carried_odds: float = 1.5
    in_place_odds: float = 0.5  # one that has changed where it stood may well have fallen
    doomed_odds: float = 2.5  # and more so if the game has asked for that
    set_up_odds: float = 1.2  # toys are set out standing

    # Revising beliefs.
    disbelief: float = 0.35  # a figure is believed from a chance of a half, until it falls below this
    doubt: float = 0.25  # a chance this near to a half is looked at again
    most_looks: int = 4
    most_reviewed: int = 4  # at a time
    look_again_s: float = 0.5
    patrol_s: float = 20  # when all is quiet, one part of the picture is read this often
    patrol_grid: tuple[int, int] = 4, 3

    area_margin_figures: float = 2  # the backbone looks this far beyond the play area
    hand_busy_s: float = 1.5  # a hand that has stirred this lately may be about to put a toy down

    # The camera.
    drift_check_s: float = 10
    retry_lost_s: float = 0.5
