"""Every value of the tracker that is set by hand. All else is fitted: see `detection/weights.py`.

Lengths are in millimetres or in sizes of a figure. Levels are compared as logarithms, so as ratios.
"""

# The background model.
GRID_CELLS = 480  # along the longer side of the small picture that frames are compared in
DARK_NOISE = 60  # added to both sides of a ratio, or noise in the darkest colours would count
LEAST_CHANGE = 0.06
TREMBLE_CELLS = 0.6  # how far the picture may sway without counting as changed
SPARKLE_SHARE = 0.04  # a change in less than this of a figure-sized square is noise
LIGHT_FIGURES = 2.5  # a change that is broader than this is one of light
MOST_LIGHT = 2  # a lamp or a shadow changes a place by up to this factor
EDGES_KEPT = 0.6  # with this share of its edges left, a thing is in plain view: not covered, and in focus

# Hands.
LEAST_EDGE = 0.035
LIGHT_TINT = 0.15  # light changes the three colours alike, to within this
HAND_THICKNESS_MM = 22
HAND_LENGTH_MM = 90
HUDDLE_SHARE = 0.3  # a blob with more than this share of edges, or of table, is toys and not a hand
FEWEST_IN_ARMY = 3  # and so is one with this many toys in plain view on it

# When to look.
SETTLE_S = 0.4  # a place must be still for this long before it is read
CLEARANCE_FIGURES = 0.8  # and be this far from any hand or motion
IN_HAND_S = 3  # a player holds a toy, or holds still, for up to this long
PATIENCE_S = 60  # an arm that never stirs is a book, and a blur that lasts is the camera's best
DRIFT_CHECK_S = 10

# The world model.
USUAL_FIGURE_MM = 40  # until some have been seen
SURE = 1.4  # log odds that need no question
OTHER_COLOUR = 2  # as "colours apart", which no toy is from its own gallery in any light
GALLERY_VIEWS = 6
MOST_TOYS = 1000
