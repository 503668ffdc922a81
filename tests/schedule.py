"""Keeping every core at work to the end of a run. Each name is the start of a path under tests/."""

# These go first, so that no worker is still in one when the others have finished. See `pytest --durations`.
SLOWEST = (
    "bundles/",
    "browser/test_screens",
    "browser/test_closed_loop",
    "browser/test_by_ear",
    "vision/test_terrain",
    "workshop/",
    "umpire/",
    "game/test_nothing_lost",
    "game/test_choices",
    "vision/",
)
# Their long tests have no timeout and no thread that keeps time, so they pass however slowly they are run.
# `.ci/run` gives them only the time that the others spend waiting for a browser, a camera or a board.
CLOCKLESS = (
    "game/",
    "umpire/",
    "vision/",
    "workshop/",
    "test_limits",
    "web/test_any_request",
    "web/test_languages",
    "web/test_scenarios",
)
BUT = ("vision/test_webcams",)


def place_in_queue(test):
    name = test.removeprefix("tests/")
    return next((place for place, start in enumerate(SLOWEST) if name.startswith(start)), len(SLOWEST))


def is_clockless(test):
    name = test.removeprefix("tests/")
    return name.startswith(CLOCKLESS) and not name.startswith(BUT)
