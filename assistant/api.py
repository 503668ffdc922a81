"""The Python interface. Each function returns what the command of its name prints with `--json`."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from assistant.errors import UserError

__all__ = ["UserError", "detect", "measure", "odds", "read_dice"]

_Picture = str | PathLike[str]


@cache
def _detector() -> Any:
    from assistant.vision.detection.detector import Detector
    from assistant.vision.detection.model import load_model

    return Detector(load_model())


def _figures(picture: _Picture, marker_mm: float | None) -> list[dict[str, Any]]:
    from assistant.cli.survey import calibrator, figure_json, find_figures
    from assistant.vision.capture.pictures import read_picture

    calibrate = None if marker_mm is None else calibrator(marker_mm, None)
    found, seen, _ = find_figures(
        _detector(), str(picture), read_picture(Path(picture)), calibrate, bool(calibrate)
    )
    return list(map(figure_json, found, seen))


def detect(picture: _Picture) -> list[dict[str, Any]]:
    """The figures in a picture file."""
    return _figures(picture, None)


def measure(picture: _Picture, *, marker_mm: float) -> list[dict[str, Any]]:
    """The same, with places in millimetres, from the four markers in the picture."""
    return _figures(picture, marker_mm)


def read_dice(picture: _Picture) -> list[dict[str, Any]]:
    """The dice in a picture file."""
    from assistant.cli.dice import die_json
    from assistant.vision.capture.pictures import read_picture
    from assistant.vision.dice.reader import load_dice_reader

    return [die_json(die) for die in load_dice_reader().read(read_picture(Path(picture)))]


def odds(
    game: str,
    action: str,
    *,
    attacker: str = "",
    target: str = "",
    inches: float | None = None,
    house_rules: Mapping[str, object] | None = None,
    **ground: bool,
) -> list[dict[str, Any]]:
    """The outcomes of one attack, each `chance` a Fraction. `ground` is such as `target_fort=True`."""
    from assistant.cli.odds import outcomes
    from assistant.rules import game_named
    from assistant.rules.core import options
    from assistant.rules.core.odds import Question

    rules = game_named(game)
    chosen = options.defaults(rules.options) | options.checked(rules.options, house_rules or {})
    found = outcomes(rules, Question(action.lower(), inches, attacker, target, **ground), chosen)
    return [outcome | {"chance": Fraction(outcome["chance"])} for outcome in found]
